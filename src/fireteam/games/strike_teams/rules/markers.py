"""What happens to turrets and markers as figures come and go (S39, S41)."""

from mypy_extensions import i64

from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.config import HEROES, Figure
from fireteam.games.strike_teams.rules.events import CaseDropped, TurretRemoved
from fireteam.games.strike_teams.rules.marker_objectives import case_of, replace_marker
from fireteam.games.strike_teams.rules.objectives import stage_objectives
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import Marker, PendingHit, StrikeState, Turret


def first_markers(state: StrikeState) -> tuple[Marker, ...]:
    """The markers of the stage in play, as they are set out."""
    return tuple([marker for each in stage_objectives(state) for marker in each.first_markers()])


def set_out_markers(state: StrikeState, events: list[Event] | None) -> None:
    """S41: they replace the last stage's. A hero who stands on a case picks it up."""
    state.markers = first_markers(state)
    for hero in state.config.figures_by_side[HEROES]:
        if state.is_on_map(hero):
            _meet_markers(state, hero, events)


def end_move(state: StrikeState, figure: Figure, square: i64, events: list[Event] | None) -> None:
    """Put the figure on the square where she stops, whether she moved, was pushed or respawned."""
    state.place(figure, square)
    if len(state.turrets) or len(state.markers):
        _meet_markers(state, figure, events)


def _meet_markers(state: StrikeState, figure: Figure, events: list[Event] | None) -> None:
    for turret in state.turrets:
        if turret.square == state.square_of(figure) and turret.owner.side != figure.side:
            _remove_turret(state, turret, events)
    for objective in stage_objectives(state):
        objective.on_arrival(state, figure, events)


def leave_markers(
    state: StrikeState, figure: Figure, square: i64, events: list[Event] | None
) -> None:
    """A figure that is defeated on the square loses her turrets, and drops her case there."""
    for turret in state.turrets:
        if turret.owner is figure:
            _remove_turret(state, turret, events)
    if (case := case_of(state, figure)) is not None:
        replace_marker(state, case, Marker(case.objective, square))
        if events is not None:
            events.append(CaseDropped(figure.id, square_name(square)))


def _remove_turret(state: StrikeState, turret: Turret, events: list[Event] | None) -> None:
    """No pending hit of its own lands."""
    state.turrets = tuple([each for each in state.turrets if each is not turret])
    state.pending = tuple(
        [
            each
            for each in state.pending
            if not (isinstance(each, PendingHit) and each.ability is turret.ability)
        ]
    )
    if events is not None:
        events.append(TurretRemoved(turret.owner.id, turret.ability.id, square_name(turret.square)))
