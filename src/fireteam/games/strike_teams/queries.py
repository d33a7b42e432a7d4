"""A game's map, cards and figures, and the rules' own answers about them, for bot authors."""

from collections.abc import Mapping
from dataclasses import replace

from immutabledict import immutabledict

from fireteam.engine.errors import FireteamError, quoted, unknown
from fireteam.engine.game import Game
from fireteam.engine.notation import normalized
from fireteam.games.strike_teams.query_results import (
    AttackOdds,
    CharacterInfo,
    FigureInfo,
    MapInfo,
    MarkerInfo,
    MissionInfo,
    PathInfo,
    TaskInfo,
    TurretInfo,
)
from fireteam.games.strike_teams.rules.abilities import NO_TARGET
from fireteam.games.strike_teams.rules.combat import hit_of, usable_reactions
from fireteam.games.strike_teams.rules.config import SIDES, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, as_rule, hits_of
from fireteam.games.strike_teams.rules.movement import cheapest_routes, power_destinations
from fireteam.games.strike_teams.rules.objectives import stage_objectives
from fireteam.games.strike_teams.rules.payment import ability_cost, budget, is_ready
from fireteam.games.strike_teams.rules.powers import power_named
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance, square_name, square_named
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.throwing import thrown_object
from fireteam.games.strike_teams.rules.turrets import turret_target
from fireteam.games.strike_teams.setup_info import (
    character_infos,
    map_info,
    mission_info,
    square_names,
)

_ANY_COST = 1_000_000


class Queries:
    """A read-only view of a game of Strike Teams, which follows it as it is played.

    A *place* is a square, such as "c3", or the id of a figure on the map. An `origin` is a square
    to ask from, as if the figure stood there. No question depends on whose turn it is.
    """

    def __init__(self, game: Game) -> None:
        if not isinstance(game, Game) or not isinstance(game.position, StrikeState):
            given = game.ruleset.title if isinstance(game, Game) else type(game).__name__
            raise FireteamError(f"these queries need a game of Strike Teams, not {given}")
        self._state = game.position
        self._config = game.position.config

    @property
    def map(self) -> MapInfo:
        return map_info(self._config)

    @property
    def characters(self) -> Mapping[str, CharacterInfo]:
        """Those who take part, by id, with their cards."""
        return character_infos(self._config)

    @property
    def mission(self) -> MissionInfo:
        return mission_info(self._config)

    @property
    def figures(self) -> Mapping[str, FigureInfo]:
        """Every figure as it is now, by id, the defeated ones included."""
        return immutabledict({each.id: self.figure(each.id) for each in self._config.figures})

    def figure(self, figure: str) -> FigureInfo:
        state, found = self._state, self._figure(figure)
        character = found.character
        cards = {key: card for key, card in character.abilities.items() if key}
        has_run = state.ran & found.bit != 0
        return FigureInfo(
            found.id,
            found.name,
            character.id,
            SIDES[found.side],
            square_name(state.square_of(found)) if state.is_on_map(found) else None,
            state.wounds[found.index],
            character.health,
            budget(state, character),
            state.can_be_attacked(found),
            tuple(
                key
                for key, card in cards.items()
                if is_ready(state, card) and not (card.is_run and has_run)
            ),
            state.is_stunned(found),
            ability_cost(state, found, character.powers[0]),
            immutabledict({key: ability_cost(state, found, card) for key, card in cards.items()}),
        )

    @property
    def turrets(self) -> tuple[TurretInfo, ...]:
        """S39: those on the map now."""
        found = []
        for turret in self._state.turrets:
            owner, values = turret.owner, turret.ability.turret
            assert values is not None
            enemy = turret_target(self._state, owner, turret.square, values.range)
            place = owner.id, turret.ability.id, square_name(turret.square)
            found.append(
                TurretInfo(*place, values.strength, values.range, enemy.id if enemy else None)
            )
        return tuple(found)

    @property
    def markers(self) -> tuple[MarkerInfo, ...]:
        """S41: the captives still held, the cases not delivered, and the escorts."""
        state = self._state
        objectives = self._config.stages[state.stage].objectives
        return tuple(
            MarkerInfo(
                each.objective.marker_kind(),
                objectives.index(each.objective),
                square_name(state.square_of(each.carrier) if each.carrier else each.square),
                each.carrier.id if each.carrier else None,
            )
            for each in state.markers
        )

    def tasks(self, side: str) -> tuple[TaskInfo, ...]:
        """S41: what the side can do next about those markers."""
        name = normalized(str(side))
        if name not in SIDES:
            raise FireteamError(unknown("side", name, SIDES))
        return tuple(
            TaskInfo(
                task.verb,
                square_name(task.square),
                task.reach,
                task.cost,
                task.swing,
                tuple(each.id for each in self._config.figures if task.figures & each.bit),
                task.stays,
                task.is_blocked,
            )
            for objective in stage_objectives(self._state)
            for task in objective.tasks(self._state, SIDES.index(name))
        )

    def score(self) -> Mapping[str, int]:
        """Each side's points if the stage in play were scored now."""
        return immutabledict(zip(SIDES, score_now(self._state), strict=True))

    def distance(self, first: str, second: str) -> int:
        """S9: between two places, whatever the walls."""
        return distance(self._place(first), self._place(second))

    def has_sight(self, first: str, second: str) -> bool:
        """S10: whether no wall blocks the line between two places."""
        return self._config.board.line(self._place(first), self._place(second)) is not None

    def neighbours(self, place: str) -> tuple[str, ...]:
        """S11: the adjacent squares."""
        return square_names(self._config.board.neighbours(self._place(place)))

    def reachable(
        self, figure: str, points: int | None = None, *, origin: str | None = None
    ) -> Mapping[str, int]:
        """S12, S13: the cost of advancing to each other square where the figure could stop.

        The cheapest come first. It may spend `points`: by default, all that it can pay now.
        """
        found = self._figure(figure)
        if points is None:
            points = budget(self._state, found.character)
        elif not isinstance(points, int) or points < 0:
            raise FireteamError(f"points should be a whole number from 0, not {points!r}")
        routes = cheapest_routes(self._moved(found, origin), found, min(points, _ANY_COST))
        return immutabledict({square_name(route.square): route.cost for route in routes})

    def cheapest_path(
        self, figure: str, destination: str, *, origin: str | None = None
    ) -> PathInfo | None:
        """S12, S13: at any cost. None if there is no way, or if a figure stands there."""
        found, goal = self._figure(figure), self._place(destination)
        for route in cheapest_routes(self._moved(found, origin), found, _ANY_COST, goal):
            if route.square == goal:
                return PathInfo(found.id, tuple(route.names()), route.cost)
        return None

    def destinations(self, figure: str, card: str, *, origin: str | None = None) -> tuple[str, ...]:
        """S14, S35: where a card that moves, or "run" or "march", could stop, nearest first.

        Its cost, and whether it may be used now, are not checked.
        """
        found = self._figure(figure)
        power = power_named(found, normalized(str(card)))
        if power.move is None:
            raise FireteamError(f"{power.name} does not move its user")
        return square_names(power_destinations(self._moved(found, origin), found, power.move))

    def attack_odds(
        self, attacker: str, target: str, card: str | None = None, *, origin: str | None = None
    ) -> AttackOdds | None:
        """S16 to S21: the primary attack or a card, on a figure or on the object in a square.

        None if it would not hit that target. Its cost, and whether it is spent, are not checked.
        For a card that moves its user first, `origin` is where the move ends.
        """
        state, figure = self._state, self._figure(attacker)
        power = power_named(figure, card and normalized(str(card)))
        if not (power.counts_as_attack or power.turret):
            raise FireteamError(f"{power.name} makes no attack")
        name = normalized(str(target))
        if name not in self._config.figure_by_id:
            self._place(name)
        aimed = self._config.target_by_id.get(name, NO_TARGET)
        use = AbilityUse(figure, power, self._origin(figure, origin), aimed)
        if not all(as_rule(each).could_hit(state, use) for each in power.effects if each.attack):
            return None
        if power.heaviest and thrown_object(state, power.heaviest, use.origin, aimed) == NOWHERE:
            return None
        odds = {each.target: each for each in map(self._odds, hits_of(state, use))}
        found = odds.pop(name, None)
        return replace(found, others=tuple(odds.values())) if found and odds else found

    def pending_attack(self) -> AttackOdds | None:
        """S18: the hit that is waiting for its target to react or pass."""
        pending = self._state.pending_hit() if self._state.result is None else None
        return None if pending is None else self._odds(hit_of(self._state, pending))

    def _odds(self, hit: Hit) -> AttackOdds:
        state, target = self._state, hit.target
        if target is None:
            name, needed = square_name(hit.square), state.object_strength(hit.square)
        else:
            name, needed = target.id, target.character.health - state.wounds[target.index]
        usable = usable_reactions(state, target) if target else []
        reactions = immutabledict({each.id: damage(hit, each.defense) for each in usable})
        obstruction = hit.figures_crossed + hit.cover
        return AttackOdds(name, hit.strength, obstruction, damage(hit), needed, reactions)

    def _figure(self, name: str) -> Figure:
        figures = self._config.figure_by_id
        found = figures.get(str(name)) or figures.get(normalized(str(name)))
        if found is None:
            raise FireteamError(unknown("figure", str(name), figures))
        return found

    def _place(self, name: str) -> int:
        board, word = self._config.board, str(name)
        square = square_named(word)
        if square == NOWHERE and word not in self._config.figure_by_id:
            word = normalized(word)
            square = square_named(word)
        if figure := self._config.figure_by_id.get(word):
            return self._origin(figure, None)
        if not board.holds(square):
            last = square_name(board.size - 1)
            raise FireteamError(f"{quoted(word)} is not a figure, or a square from a1 to {last}")
        return square

    def _origin(self, figure: Figure, origin: str | None) -> int:
        if origin is None:
            if not self._state.is_on_map(figure):
                raise FireteamError(f"{figure.name} is defeated, and not on the map")
            return self._state.square_of(figure)
        square = self._place(origin)
        other = self._state.figure_at(square)
        if square in self._config.board.solid or other not in (None, figure):
            why = f"{other.name} stands there" if other else "it is solid"
            raise FireteamError(f"{figure.name} cannot stand on {square_name(square)}: {why}")
        return square

    def _moved(self, figure: Figure, origin: str | None) -> StrikeState:
        moved = self._state.copy()
        moved.place(figure, self._origin(figure, origin))
        return moved
