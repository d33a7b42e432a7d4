"""Reading a game file's `[position]`. `rules/snapshot.py` writes one."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypeVar

from pydantic import ConfigDict, Field, StringConstraints

from fireteam.engine.errors import Fault, quoted, unknown
from fireteam.files.validation import ONE_LINE, Id, Model, Normalized, Numeric
from fireteam.games.strike_teams.content.cards import Points
from fireteam.games.strike_teams.content.field_types import Place
from fireteam.games.strike_teams.position import StrikePosition
from fireteam.games.strike_teams.rules.config import SIDES, Figure, GameConfig
from fireteam.games.strike_teams.rules.invariants import position_faults
from fireteam.games.strike_teams.rules.markers import first_markers
from fireteam.games.strike_teams.rules.respawn_options import is_time_to_ask
from fireteam.games.strike_teams.rules.snapshot import henchmen_ever_defeated
from fireteam.games.strike_teams.rules.squares import NOWHERE, ROW, square_name, square_named
from fireteam.games.strike_teams.rules.state import (
    Marker,
    PendingHit,
    PendingReinforcements,
    Turret,
)
from fireteam.games.strike_teams.rules.turn import pass_turn_if_over
from fireteam.games.strike_teams.rules.turrets import set_turret

T = TypeVar("T")
Side = Annotated[Literal["heroes", "mastermind"], Normalized]
Count = Annotated[int, Field(ge=0), Numeric]
Score = Annotated[int, Field(ge=0, le=1_000_000), Numeric]
Ids = Annotated[list[Id], Field(max_length=200)]
Places = Annotated[list[Place], Field(max_length=ROW * ROW)]


class _PositionModel(Model):
    """Few games have a `[position]`, so no time goes on these models until one does."""

    model_config = ConfigDict(defer_build=True, use_attribute_docstrings=False)


class AwardEntry(_PositionModel):
    """What one objective scored."""

    title: Annotated[str, StringConstraints(max_length=100, pattern=ONE_LINE)] = "Objective"
    heroes: Score = 0
    mastermind: Score = 0


class HitEntry(_PositionModel):
    """A hit that has yet to land. Without a `card` it is the primary attack."""

    attacker: Id
    target: Id
    card: Id | None = None
    effect: Id = "attack"


class TurretEntry(_PositionModel):
    """The turret that a figure set with a card."""

    owner: Id
    card: Id
    square: Place


class MarkerEntry(_PositionModel):
    """A marker of the stage's objective with that number, or of its first that has this kind."""

    kind: Annotated[Literal["captive", "case", "escort"], Normalized]
    objective: Annotated[int, Field(ge=1, le=6), Numeric] | None = None
    square: Place | None = None
    carrier: Id | None = None


class PositionTable(_PositionModel):
    """A game file's `[position]`. With only the first seven keys, a turn is about to start."""

    turn: Side = "mastermind"
    stage: Annotated[int, Field(ge=1, le=3), Numeric] = 1
    round: Annotated[int, Field(ge=1, le=12), Numeric] = 1
    figures: dict[Id, Place]
    ap: dict[Id, Points] = Field(default_factory=dict)
    command: dict[Side, Points] = Field(default_factory=dict)
    wounds: dict[Id, Count] = Field(default_factory=dict)

    turns: Annotated[int, Field(ge=1), Numeric] = 1
    activated: Ids = Field(default_factory=list)
    active: Id | None = None
    acting: Id | None = None
    finished: Ids = Field(default_factory=list)
    attacked: Ids = Field(default_factory=list)
    respawned: Ids = Field(default_factory=list)
    protected: Ids = Field(default_factory=list)
    ran: Ids = Field(default_factory=list)
    stunned: Ids = Field(default_factory=list)
    newly_stunned: Ids = Field(default_factory=list)
    spent: dict[Id, Ids] = Field(default_factory=dict)
    spent_earlier: dict[Id, Ids] = Field(default_factory=dict)
    spawns: Places | None = None
    rubble: Places = Field(default_factory=list)
    turrets: Annotated[list[TurretEntry], Field(max_length=200)] = Field(default_factory=list)
    markers: Annotated[list[MarkerEntry], Field(max_length=100)] | None = None
    defeated_this_stage: Ids = Field(default_factory=list)
    defeated_earlier: Ids = Field(default_factory=list)
    henchman_defeats: Count | None = None
    awards: list[AwardEntry] = Field(default_factory=list)
    pending: Annotated[list[HitEntry], Field(max_length=100)] = Field(default_factory=list)
    reinforcing: bool | None = None
    winner: Annotated[Literal["heroes", "mastermind", "draw"], Normalized] | None = None
    resigned: bool = False


def read_position(config: GameConfig, table: PositionTable, faults: list[Fault]) -> StrikePosition:
    """The position. It can be played only if this adds nothing to `faults`."""
    reader = _PositionReader(StrikePosition(config))
    reader.read_map(table)
    reader.read_round(table)
    reader.read_turrets(table)
    reader.read_markers(table)
    reader.read_score(table)
    reader.read_pending(table)
    # A name that was not understood would make the checks of the whole position misleading.
    found = reader.faults or position_faults(reader.state)
    faults += [Fault(f"position.{fault.key}", fault.message) for fault in found]
    if not found:
        pass_turn_if_over(reader.state, None)
        if table.reinforcing is None and is_time_to_ask(reader.state):
            reader.state.push(PendingReinforcements())
    return reader.state


class _PositionReader:
    """Fills in a position. Each name that it does not know becomes a fault, and is left out."""

    def __init__(self, state: StrikePosition) -> None:
        self.state = state
        self.config = state.config
        self.faults: list[Fault] = []

    def _named(self, key: str, kind: str, name: str | None, known: Mapping[str, T]) -> T | None:
        if name is not None and name not in known:
            self.faults.append(Fault(key, unknown(kind, name, filter(None, known))))
        return None if name is None else known.get(name)

    def _figure(self, key: str, name: str | None) -> Figure | None:
        return self._named(key, "figure", name, self.config.figure_by_id)

    def _figure_bits(self, key: str, names: Iterable[str]) -> int:
        return sum({figure.bit for name in names if (figure := self._figure(key, name))})

    def _card_bits(self, key: str, spent: Mapping[str, list[str]]) -> int:
        bits = 0
        for ident, names in spent.items():
            where = f"{key}.{ident}"
            if character := self._named(where, "character", ident, self.config.character_by_id):
                cards = {name: card.bit for name, card in character.abilities.items() if card.bit}
                for name in names:
                    bits |= self._named(where, "card that can be spent:", name, cards) or 0
        return bits

    def _square(self, key: str, name: str) -> int:
        board, square = self.config.board, square_named(name)
        if board.holds(square):
            return square
        why = f"{quoted(name)} is not a square from a1 to {square_name(board.size - 1)}"
        self.faults.append(Fault(key, why))
        return NOWHERE

    def read_map(self, table: PositionTable) -> None:
        state = self.state
        for ident, name in table.figures.items():
            if figure := self._figure(f"figures.{ident}", ident):
                state.place(figure, self._square(f"figures.{ident}", name))
        for ident, wounds in table.wounds.items():
            if figure := self._figure(f"wounds.{ident}", ident):
                state.wounds[figure.index] = min(wounds, figure.character.health)
        if table.spawns is not None:
            state.spawns = tuple(sorted({self._square("spawns", name) for name in table.spawns}))
        for square in {self._square("rubble", name) for name in table.rubble} - {NOWHERE}:
            state.make_rubble(square)

    def read_round(self, table: PositionTable) -> None:
        state, characters = self.state, self.config.character_by_id
        state.stage, state.round = table.stage - 1, table.round
        state.turn, state.turns_begun = SIDES.index(table.turn), table.turns
        for ident, ap in table.ap.items():
            if character := self._named(f"ap.{ident}", "character", ident, characters):
                state.ap[character.index] = ap
        for side, cp in table.command.items():
            state.command[SIDES.index(side)] = cp
        state.active = self._named("active", "character", table.active, characters)
        begun = [
            self._named("activated", "character", each, characters) for each in table.activated
        ]
        state.activated = sum({each.bit for each in [state.active, *begun] if each})
        state.acting = self._figure("acting", table.acting)
        state.finished = self._figure_bits("finished", table.finished)
        state.attacked = self._figure_bits("attacked", table.attacked)
        state.respawned = self._figure_bits("respawned", table.respawned)
        state.protected = self._figure_bits("protected", table.protected)
        state.ran = self._figure_bits("ran", table.ran)
        state.newly_stunned = self._figure_bits("newly_stunned", table.newly_stunned)
        state.stunned = self._figure_bits("stunned", table.stunned) | state.newly_stunned
        state.spent_this_round = self._card_bits("spent", table.spent)
        state.spent = state.spent_this_round | self._card_bits("spent_earlier", table.spent_earlier)

    def read_turrets(self, table: PositionTable) -> None:
        for index, entry in enumerate(table.turrets):
            key = f"turrets.{index}"
            square = self._square(f"{key}.square", entry.square)
            if owner := self._figure(f"{key}.owner", entry.owner):
                cards = {each.id: each for each in owner.character.powers if each.turret}
                card = self._named(f"{key}.card", "card that sets a turret:", entry.card, cards)
                if card and self.state.turret_of(card):
                    self.faults.append(Fault(key, f"{card.name} has only one turret; remove this"))
                elif card:
                    set_turret(self.state, Turret(owner, card, square))

    def read_markers(self, table: PositionTable) -> None:
        """Without the key, they are as their stage sets them out."""
        state = self.state
        if state.stage >= len(self.config.stages):
            return
        if table.markers is None:
            state.markers = first_markers(state)
            return
        found = [self._marker(f"markers.{at}", entry) for at, entry in enumerate(table.markers)]
        state.markers = tuple(filter(None, found))

    def _marker(self, key: str, entry: MarkerEntry) -> Marker | None:
        objectives = [
            each
            for number, each in enumerate(self.config.stages[self.state.stage].objectives, 1)
            if each.marker_kind() == entry.kind and entry.objective in (None, number)
        ]
        if not objectives:
            which = "no objective" if entry.objective is None else f"no objective {entry.objective}"
            self.faults.append(Fault(key, f"this stage has {which} with a {entry.kind} marker"))
        elif (entry.square is None) == (entry.carrier is None):
            self.faults.append(Fault(key, "should have either a square or a carrier"))
        elif entry.square is not None:
            return Marker(objectives[0], self._square(f"{key}.square", entry.square))
        else:
            return Marker(objectives[0], NOWHERE, self._figure(f"{key}.carrier", entry.carrier))
        return None

    def read_score(self, table: PositionTable) -> None:
        state = self.state
        lately = self._figure_bits("defeated_this_stage", table.defeated_this_stage)
        state.defeated_this_stage = lately
        state.defeated = lately | self._figure_bits("defeated_earlier", table.defeated_earlier)
        defeats = table.henchman_defeats
        state.henchman_defeats = henchmen_ever_defeated(state) if defeats is None else defeats
        state.awards = tuple((each.title, each.heroes, each.mastermind) for each in table.awards)
        state.result, state.resigned = table.winner, table.resigned

    def read_pending(self, table: PositionTable) -> None:
        if table.reinforcing:
            self.state.push(PendingReinforcements())
        hits = [self._hit(f"pending.{index}", entry) for index, entry in enumerate(table.pending)]
        for hit in filter(None, reversed(hits)):
            self.state.push(hit)

    def _hit(self, key: str, entry: HitEntry) -> PendingHit | None:
        attacker = self._figure(f"{key}.attacker", entry.attacker)
        defender = self._figure(f"{key}.target", entry.target)
        if attacker is None or defender is None:
            return None
        ability = self._named(f"{key}.card", "card", entry.card or "", attacker.character.abilities)
        if ability is None:
            return None
        effects = {effect.key: effect for effect in ability.effects}
        effect = self._named(f"{key}.effect", f"effect of {ability.name}:", entry.effect, effects)
        return None if effect is None else PendingHit(attacker, ability, effect, defender)
