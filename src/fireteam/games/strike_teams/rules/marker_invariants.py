"""What is true of the turrets and markers of every position that play can reach (S39, S41)."""

from collections.abc import Iterator

from fireteam.engine.errors import Fault
from fireteam.games.strike_teams.rules.config import HEROES
from fireteam.games.strike_teams.rules.marker_objectives import CASE, ESCORT, case_of, markers_of
from fireteam.games.strike_teams.rules.objectives import stage_objectives
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import Marker, StrikeState


def turret_faults(state: StrikeState) -> Iterator[Fault]:
    for turret in state.turrets:
        owner, name = turret.owner, square_name(turret.square)
        if not state.is_on_map(owner):
            yield Fault("turrets", f"{owner.name} is not on the map, and so has no turret")
        elif turret.square in state.config.board.solid:
            yield Fault("turrets", f"{name} is solid; choose a floor square")
        elif state.side_at(turret.square) == 1 - owner.side:
            yield Fault("turrets", f"an enemy stands on {name}, which removes the turret there")


def marker_faults(state: StrikeState) -> Iterator[Fault]:
    for index, marker in enumerate(state.markers):
        if why := _why_misplaced(state, marker, index):
            yield Fault(f"markers.{index}", why)
    for number, objective in enumerate(stage_objectives(state), 1):
        found, most = len(markers_of(state, objective)), len(objective.first_markers())
        if found > most:
            yield Fault("markers", f"objective {number} has only {most}, and {found} are listed")
        elif found == 0 and objective.marker_kind() == ESCORT:
            yield Fault("markers", f"should include the escort of objective {number}")


def _why_misplaced(state: StrikeState, marker: Marker, index: int) -> str:
    objective, carrier, kind = marker.objective, marker.carrier, marker.objective.marker_kind()
    if carrier is not None:
        if kind != CASE or carrier.side != HEROES:
            return "only a case is carried, and only by a hero"
        if not state.is_on_map(carrier):
            return f"{carrier.name} is not on the map, and so carries nothing"
        if case_of(state, carrier) is not marker:
            return f"{carrier.name} carries one case at a time"
        if state.square_of(carrier) == objective.exit:
            return f"{carrier.name} is on the exit, and so has delivered it"
        return ""
    name = square_name(marker.square)
    if kind == CASE:
        is_floor = marker.square not in state.config.board.solid and marker.square != objective.exit
        return "" if is_floor else f"{name} is solid or is the exit; choose another square"
    if marker.square not in objective.squares:
        squares = ", ".join([square_name(each) for each in objective.squares])
        return f"the {kind} should be on one of its objective's squares: {squares}"
    earlier = [each.square for each in state.markers[:index] if each.objective is objective]
    return f"{name} is listed twice" if marker.square in earlier else ""
