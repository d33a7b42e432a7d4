"""The parts of Arena, gathered for the rest of Fireteam."""

from functools import cached_property
from pathlib import Path

from fireteam.engine.protocols.content import Content
from fireteam.engine.protocols.drawing import Drawing
from fireteam.engine.protocols.encoding import Encoding
from fireteam.engine.protocols.explanations import Explanations
from fireteam.engine.protocols.previews import Previews
from fireteam.engine.protocols.puzzles import Puzzles
from fireteam.engine.protocols.tactics import Tactics
from fireteam.engine.protocols.workshop import WorkshopSupport
from fireteam.engine.ruleset import Ruleset


class ArenaRuleset(Ruleset):
    id = "arena"
    title = "Arena"
    sides = ("red", "blu")
    has_dice = True
    default_pack = "classic"
    superseded_packs = ("standard", "reference")
    folder = Path(__file__).parent

    @cached_property
    def content(self) -> Content:
        from fireteam.games.arena.content import CONTENT

        return CONTENT

    @cached_property
    def previews(self) -> Previews:
        from fireteam.games.arena.previews import PREVIEWS

        return PREVIEWS

    @cached_property
    def explanations(self) -> Explanations:
        from fireteam.games.arena.explanations import EXPLANATIONS

        return EXPLANATIONS

    @cached_property
    def drawing(self) -> Drawing:
        from fireteam.games.arena.drawing import DRAWING

        return DRAWING

    @cached_property
    def tactics(self) -> Tactics:
        from fireteam.games.arena.tactics.arena_tactics import ArenaTactics

        return ArenaTactics()

    @cached_property
    def encoding(self) -> Encoding:
        from fireteam.games.arena.encoding import ENCODING

        return ENCODING

    @cached_property
    def workshop(self) -> WorkshopSupport:
        from fireteam.games.arena.workshop.support import ArenaWorkshop

        return ArenaWorkshop()

    @cached_property
    def puzzles(self) -> Puzzles:
        from fireteam.games.arena.puzzles.finding import ArenaPuzzles

        return ArenaPuzzles()


RULESET = ArenaRuleset()
