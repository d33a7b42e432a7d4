"""Random packs for both games, as tables. Numbers come from the packs' own schemas."""

import math
import string
from functools import cache

from fireteam.games import RULESETS
from fireteam.games.strike_teams.rules.squares import square_at, square_name

NAMES = ["Plain", 'A "quoted" \\ name', "Ünï 名前 🎲", "x" * 60, "<b>&"]


@cache
def _definitions(game):
    schema = RULESETS[game].content.pack_model.model_json_schema()
    return {**schema["$defs"], **schema["properties"]}


class _Maker:
    """`wildness` is the chance that each value or count is at one of its bounds."""

    game = ""

    def __init__(self, rng):
        self.rng = rng
        self.wildness = rng.choice([0, 0.1, 0.5, 0.9])

    def is_wild(self):
        return self.rng.random() < self.wildness

    def between(self, least, most, usual=8):
        if self.is_wild():
            return self.rng.choice([least, most, most, self.rng.randint(least, most)])
        return self.rng.randint(least, min(most, least + usual))

    def made(self, name):
        """A value of the schema's definition, without the tables that hold ids."""
        return self._value(_definitions(self.game)[name])

    def _value(self, schema):
        rng = self.rng
        if "$ref" in schema:
            return self.made(schema["$ref"].rpartition("/")[2])
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self._value(rng.choice(options))
        if "enum" in schema or "const" in schema:
            return rng.choice(schema.get("enum") or [schema["const"]])
        kind = schema["type"]
        if kind == "object" and "properties" in schema:
            values = {key: self._value(each) for key, each in schema["properties"].items()}
            return {key: value for key, value in values.items() if value is not None}
        if kind in ("integer", "number"):
            least, most = schema["minimum"], schema["maximum"]
            if kind == "integer":
                return self.between(least, most)
            return self.between(round(50 * least), round(50 * most), 400) / 50
        if kind == "string" and "\\x00" in schema.get("pattern", ""):
            return rng.choice(NAMES)
        return rng.random() < 0.5 if kind == "boolean" else None


def _box(left, top, right, bottom):
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


def _rounded(outline):
    return [[round(min(max(c, -50), 250), 2) for c in corner] for corner in outline]


class _ArenaMaker(_Maker):
    game = "arena"

    def pack(self):
        base = self.made("base") if self.is_wild() else 1
        classes = {f"c{n}": self._class() for n in range(self.between(1, 100, 4))}
        rosters = {
            side: self.rng.choices(list(classes), k=self.between(1, 10, 3))
            for side in ("red", "blu")
        }
        return {
            "base": base,
            "classes": classes,
            "rosters": rosters,
            "options": self.made("Options"),
            "maps": {f"m{n}": self._map(base) for n in range(self.rng.randint(1, 2))},
        }

    def _class(self):
        """One that a roster may list: it moves, and has a cloak if it backstabs."""
        card = self.made("Class")
        card["move"] = card["move"] or 0.1
        unfit = ["build", *([] if "cloak" in card else ["backstab"])]
        return {key: value for key, value in card.items() if key not in unfit}

    def _map(self, base):
        rng = self.rng
        width, height = (
            self.between(1, 200) if self.is_wild() else rng.randint(8, 36) for _ in "xy"
        )
        depth = rng.choice([base, 2 * base, 4 * base, width / 3, width])
        red, blu = _box(0, 0, depth, height), _box(width - depth, 0, width, height)
        if self.is_wild():
            red = self._star(depth / 2, height / 2, max(depth, height), self.between(3, 2000))
        makers = [self._posts, self._walls, self._blobs, self._cell, lambda *_: []]
        terrain = rng.choice(makers)(width, height, base)
        return {
            "size": [width, height],
            "terrain": [_rounded(outline) for outline in terrain],
            "spawns": {"red": _rounded(red), "blu": _rounded(blu)},
        }

    def _star(self, x, y, radius, corners):
        dent = self.rng.choice([1, 0.9, 0.3])
        turns = [(math.tau * n / corners, radius * dent ** (n % 2)) for n in range(corners)]
        return [[x + away * math.cos(turn), y + away * math.sin(turn)] for turn, away in turns]

    def _posts(self, width, height, base):
        count, uniform = self.between(1, 666, 20), self.rng.uniform
        return [self._star(uniform(0, width), uniform(0, height), 0.1, 3) for _ in range(count)]

    def _walls(self, width, height, base):
        """Each has a door at one end, which a base may just fit or just miss."""
        count = self.between(1, 60, 3)
        door = base + self.rng.choice([-base, -0.01, 0, 0.01, base])
        places = [(width * (n + 1) / (count + 1), n % 2) for n in range(count)]
        return [_box(x, door * odd, x + 0.01, height - door * (1 - odd)) for x, odd in places]

    def _blobs(self, width, height, base):
        count, uniform = self.rng.randint(1, 5), self.rng.uniform
        radius, corners = 1 + min(width, height) / 5, self.between(3, 2000 // count)
        centres = [(uniform(0, width), uniform(0, height)) for _ in range(count)]
        return [self._star(x, y, radius, corners) for x, y in centres]

    def _cell(self, width, height, base):
        """Four walls round the middle of the table, among posts."""
        left, top = width / 2 - base, height / 2 - base
        right, bottom = left + 2 * base, top + 2 * base
        upright = [_box(x, top, x + 0.1, bottom) for x in (left, right)]
        level = [_box(left, y, right, y + 0.1) for y in (top, bottom)]
        return [*upright, *level, *self._posts(width, height, base)[:660]]


_EFFECTS = ("move", "heal", "gain", "attack", "throw", "area", "turret", "push", "stun")


def _agreeing(effects):
    """Without those that need another effect, or cannot share a card with one."""
    attacks = bool(effects.keys() & {"attack", "area"})
    unfit = ["turret"] if attacks else [] if "turret" in effects else ["push", "stun"]
    unfit += [] if "attack" in effects else ["throw"]
    if attacks and "heal" in effects:
        effects["heal"]["range"] = 0
    return {key: value for key, value in effects.items() if key not in unfit}


class _StrikeMaker(_Maker):
    game = "strike-teams"

    def pack(self):
        characters = self._characters()
        letters = [letter for letter in string.ascii_lowercase if letter not in "gwx"]
        objects = {
            f"thing-{letter}": {**self.made("ObjectKind"), "symbol": letter}
            for letter in letters[: self.between(0, 23, 2)]
        }
        owners = list(characters)
        owners = [self.rng.choice(owners)] if self.is_wild() else owners
        count = self.between(0, 200, 12)
        enemies = [ident for ident, each in characters.items() if each["role"] != "hero"]
        return {
            "options": self.made("Options"),
            "characters": characters,
            "cards": {f"card-{n}": self._card(owners) for n in range(count)},
            "objects": objects,
            "maps": {f"m{n}": self._map(characters, objects) for n in range(2)},
            "missions": {f"job-{n}": self._mission(enemies, list(objects)) for n in range(2)},
        }

    def _characters(self):
        characters = {
            f"hero-{n}": {**self.made("CharacterCard"), "role": "hero", "figures": 1}
            for n in range(self.between(1, 4))
        }
        left = self.between(1, 24)
        while left:
            enemy = {**self.made("CharacterCard"), "role": self.rng.choice(["villain", "henchmen"])}
            enemy["figures"] = min(left, enemy["figures"] if enemy["role"] == "henchmen" else 1)
            characters[f"foe{len(characters)}-x"] = enemy
            left -= enemy["figures"]
        return characters

    def _card(self, owners):
        card = {**self.made("ActionCard"), "owner": self.rng.choice(owners)}
        effects = {key: card.pop(key, None) for key in _EFFECTS}
        effects = {key: value for key, value in effects.items() if value}
        defend, modify = card.pop("defend", None), card.pop("modify", None)
        when = card.pop("when", None)
        if not any(effects.get("gain", {}).values()):
            effects.pop("gain", None)
        if card["timing"] == "continuous" and (defend or modify):
            lasting = {"modify": modify} if modify else {"defend": defend}
            return {**card, "cost": 0, "slots": 0, **lasting}
        if card["timing"] == "reaction" and defend:
            return {**card, "defend": defend}
        if card["timing"] == "triggered" and when:
            unfit = ["move", "throw", "turret", *([] if when == "wounded" else ["attack"])]
            effects = _agreeing({key: effects[key] for key in effects if key not in unfit})
            effects.get("heal", {})["range"] = 0
            return {**card, "cost": 0, "when": when, **(effects or {"gain": {"ap": 1}})}
        effects = _agreeing(effects) or {"move": self.made("MovementPower")}
        return {**card, "timing": "action", **effects}

    def _map(self, characters, objects):
        rng = self.rng
        points = "".join(
            ("G" if c["role"] == "hero" else "W") * c["figures"] for c in characters.values()
        )
        width = self.between(1, 64, 14)
        height = max(self.between(1, 64, 14), math.ceil(len(points) / width))
        symbols = ["#", "G", "W", "X", *(kind["symbol"] for kind in objects.values())]
        weights = [rng.choice([0, 0.01, 5]) if self.is_wild() else 0.03 for _ in symbols]
        squares = rng.choices([".", *symbols], [1, *weights], k=width * height)
        for place, point in zip(rng.sample(range(len(squares)), len(points)), points, strict=True):
            squares[place] = point
        share = rng.choice([0, 0.5, 1]) if self.is_wild() else 0.05
        walls = [
            f"{square_name(square_at(x, y))}-{square_name(square_at(x + across, y + down))}"
            for across, down in [(1, 0), (0, 1)]
            for x in range(width - across)
            for y in range(height - down)
            if rng.random() < share
        ]
        rows = ["".join(squares[y * width : (y + 1) * width]) for y in range(height)]
        return {"rows": rows, "walls": walls}

    def _mission(self, enemies, objects):
        def objective():
            made = self.made("ObjectiveEntry")
            # Markers need squares, and each of these missions is played on both maps.
            if made["kind"] in ("rescue", "steal", "escort"):
                made["kind"] = "spawn-points"
            targets = {"defeat": enemies, "demolish": objects}.get(made["kind"])
            if targets == []:
                return {**made, "kind": "control"}
            return {**made, "target": self.rng.choice(targets)} if targets else made

        stages = [
            {
                **self.made("ScenarioCard"),
                "objectives": [objective() for _ in range(self.between(0, 6, 2))],
            }
            for _ in range(self.between(1, 3))
        ]
        return {**self.made("Mission"), "stages": stages}


def random_pack(game, rng):
    """Every value is within its bounds. An Arena map may still be refused, as for want of room."""
    maker = _ArenaMaker(rng) if game == "arena" else _StrikeMaker(rng)
    return {"game": game, **maker.pack()}
