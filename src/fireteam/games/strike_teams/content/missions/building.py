"""From a completed draw to a plain map and mission, such as a pack might hold (S44)."""

from fireteam.engine.events import Json
from fireteam.files.validation import validate
from fireteam.games.strike_teams.content.maps import board_of
from fireteam.games.strike_teams.content.mission_tables import ScenarioObjective
from fireteam.games.strike_teams.content.missions.assembly import assembled_map
from fireteam.games.strike_teams.content.missions.draw import CompletedDraw
from fireteam.games.strike_teams.content.missions.placing import Placer
from fireteam.games.strike_teams.content.missions.scaling import forces, head_start
from fireteam.games.strike_teams.content.missions.seeded import pick, seeded
from fireteam.games.strike_teams.content.models import Map, Mission, StrikePack
from fireteam.games.strike_teams.rules.squares import column_of, row_of, square_name

_LONGEST_PROSE = 1000


def map_and_mission(pack: StrikePack, draw: CompletedDraw) -> tuple[Map, Mission]:
    """Or `BadFile`, if the pack's tiles cannot hold the mission."""
    team, enemy = len(draw.heroes) - 1, forces(pack, draw)
    figures = sum(each.get("figures", 1) for each in enemy.values())
    white_points = max(figures, pack.scaling.white_points[team])
    layout = assembled_map(pack, draw.seed, pack.scaling.tiles[team], white_points)
    builder = _StageBuilder(pack, draw, layout)
    stages = [builder.stage(ident) for ident in draw.scenarios]
    mission = {
        "name": draw.name or pack.scenarios[draw.scenarios[-1]].name,
        "description": _introduction(pack, draw) if draw.description is None else draw.description,
        "characters": draw.cast(),
        "loadouts": draw.loadouts,
        "forces": enemy,
        "head_start": head_start(pack, draw),
        "stages": stages,
    }
    return builder.with_objects(), validate(Mission, mission, "draw")


def _introduction(pack: StrikePack, draw: CompletedDraw) -> str:
    def listed(idents: list[str]) -> str:
        *others, last = (pack.characters[ident].name for ident in idents)
        return f"{', '.join(others)} and {last}" if others else last

    return f"{listed(draw.heroes)} against {listed([draw.villain, *draw.henchmen])}."


class _StageBuilder:
    """Makes a mission's stages, which must be asked for in order."""

    def __init__(self, pack: StrikePack, draw: CompletedDraw, layout: Map) -> None:
        self._pack, self._layout, self._team = pack, layout, len(draw.heroes) - 1
        board = board_of(layout, pack, pack.options.wall_corners_block)
        self._placer = Placer(board, seeded(draw.seed, "markers"))
        self._rows = [list(row) for row in layout.rows]
        heroes = [ident for ident in pack.characters if ident in draw.heroes]
        self._by_role = {
            "hero": pick(seeded(draw.seed, "hunted"), heroes),
            "villain": draw.villain,
            "henchmen": draw.henchmen[0],
        }

    def stage(self, ident: str) -> Json:
        card = self._pack.scenarios[ident]
        objectives = [self._objective(each) for each in card.objectives]
        self._placer.end_stage()
        story = card.description
        for role, character in self._by_role.items():
            story = story.replace(f"{{{role}}}", self._pack.characters[character].name)
        return {
            "name": card.name,
            "description": story[:_LONGEST_PROSE],
            "rounds": card.rounds,
            "objectives": objectives,
        }

    def with_objects(self) -> Map:
        """The map, with the objects that the stages want demolished."""
        return self._layout.model_copy(update={"rows": ["".join(row) for row in self._rows]})

    def _objective(self, entry: ScenarioObjective) -> Json:
        found = entry.model_dump(exclude={"place", "exit"}, exclude_unset=True)
        if entry.kind == "defeat":
            found["target"] = self._by_role[str(entry.target)]
        if entry.place is None:
            return found
        placer, count = self._placer, entry.place.count[self._team]
        is_route = entry.kind == "escort"
        squares = placer.scattered(entry.place, 1 if is_route else count)
        if entry.exit:
            [end] = placer.scattered(entry.exit, 1)
            if is_route:
                squares = placer.route(squares[0], end, count)
            else:
                found["exit"] = square_name(end)
        if entry.kind == "demolish":
            for at in squares:
                self._rows[row_of(at)][column_of(at)] = self._pack.objects[str(entry.target)].symbol
        return {**found, "squares": [square_name(at) for at in squares]}
