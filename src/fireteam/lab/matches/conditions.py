"""The map, mission and house rules that a match is played with."""

from __future__ import annotations

import json
from collections.abc import Container
from dataclasses import dataclass

from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.packs import load_pack
from fireteam.files.setups import Setup
from fireteam.files.validation import validate
from fireteam.lab.matches.match import Match

ALTERNATE = "alternate"
_DRAWN = "drawn"


@dataclass(frozen=True)
class Conditions:
    """`map` is an id, or the table that was given in its place.

    `options` has every option's value, and `house_rules` those that differ from the built-in
    pack's that the match is built on.
    `mission` and `first` are None in a game that has no such choice. `chosen` has the `draw` or
    the `teams`, if either was given.
    """

    map: str | Json
    mission: str | None
    first: str | None
    options: Json
    house_rules: Json
    chosen: Json

    @property
    def map_name(self) -> str:
        return self.map if isinstance(self.map, str) else "(given as a table)"

    @property
    def place(self) -> str:
        """All but the house rules, such as `map yard, red first`."""
        parts = [f"map {self.map_name}"]
        if self.mission is not None:
            parts.append(f"mission {self.mission}")
        for key, table in self.chosen.items():
            values = (f"{name}={json.dumps(value)}" for name, value in table.items())
            parts.append(" ".join([key, *values]))
        if self.first is not None:
            parts.append(
                "each side first in turn" if self.first == ALTERNATE else f"{self.first} first"
            )
        return ", ".join(parts)

    @property
    def rules(self) -> str:
        return f"house rules {self._listed()}" if self.house_rules else "no house rules"

    def _listed(self, without: Container[str] = ()) -> str:
        rules = self.house_rules.items()
        return " ".join(f"{key}={json.dumps(value)}" for key, value in rules if key not in without)

    def is_unplayed(self, key: str) -> bool:
        """Whether this dotted key of a pack belongs to a map or mission other than these."""
        table, _, rest = key.partition(".")
        played = {"maps": self.map, "missions": self.mission}
        return table in played and rest.partition(".")[0] != played[table]

    def to_json(self) -> Json:
        return {
            "map": self.map,
            "mission": self.mission,
            "first_side": self.first,
            "options": self.options,
            **self.chosen,
        }

    def columns(self, without: Container[str] = ()) -> Json:
        """The cells that end each row of a CSV file, `without` rules that have their own column."""
        mission = {} if self.mission is None else {"mission": self.mission}
        chosen = {key: json.dumps(table) for key, table in self.chosen.items()}
        return {"map": self.map_name, **mission, **chosen, "house_rules": self._listed(without)}

    def __str__(self) -> str:
        return f"{self.place}, {self.rules}"


def conditions_of(match: Match) -> Conditions:
    setup = match.setup()
    choices = setup.ruleset.content.setup_keys
    pack_options = setup.pack.values.options
    model = type(pack_options)
    options = validate(
        model, pack_options.model_dump() | setup.keys.get("options", {})
    ).model_dump()
    base = setup.pack.base
    defaults = (load_pack(setup.ruleset, base).values.options if base else model()).model_dump()
    first = ALTERNATE if len(match.cached_setups) > 1 else match.starting_side(0)
    return Conditions(
        setup.keys["map"] if isinstance(setup.keys.get("map"), dict) else _chosen(setup, "map"),
        _chosen(setup, "mission") if "mission" in choices else None,
        first if "first" in choices else None,
        options,
        {key: value for key, value in options.items() if value != defaults[key]},
        {key: setup.keys[key] for key in ("draw", "teams") if key in setup.keys},
    )


def _chosen(setup: Setup, kind: str) -> str:
    """The id of the map or mission: the one named, or else the pack's first."""
    if "draw" in setup.keys:
        return _DRAWN
    return normalized(str(setup.keys.get(kind, next(iter(setup.pack.data[f"{kind}s"])))))
