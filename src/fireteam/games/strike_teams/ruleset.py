"""The parts of Strike Teams, gathered for the rest of Fireteam."""

from functools import cached_property
from pathlib import Path

from fireteam.engine.protocols.campaigns import Campaigns
from fireteam.engine.protocols.content import Content
from fireteam.engine.protocols.drawing import Drawing
from fireteam.engine.protocols.encoding import Encoding
from fireteam.engine.protocols.explanations import Explanations
from fireteam.engine.protocols.previews import Previews
from fireteam.engine.protocols.puzzles import Puzzles
from fireteam.engine.protocols.tactics import Tactics
from fireteam.engine.protocols.workshop import WorkshopSupport
from fireteam.engine.ruleset import MAIN_WEIGHTS, Ruleset
from fireteam.engine.state import State


class StrikeTeamsRuleset(Ruleset):
    id = "strike-teams"
    title = "Strike Teams"
    sides = ("heroes", "mastermind")
    default_pack = "quick-start"
    superseded_packs = ("standard", "reference", "clockwork")
    folder = Path(__file__).parent

    def weights_name(self, position: State) -> str:
        """The older packs' rules have a network of their own, which plays them better."""
        from fireteam.games.strike_teams.rules.state import as_strike

        config = as_strike(position).config
        has_effects = (
            config.has_runs or config.has_stun or config.has_turrets or config.has_triggers
        )
        has_options = config.respawn_at_any_time or config.mastermind_wins_ties
        return (
            MAIN_WEIGHTS
            if has_effects or has_options or config.has_markers
            else "basic-weights.npz"
        )

    @cached_property
    def content(self) -> Content:
        from fireteam.games.strike_teams.content import CONTENT

        return CONTENT

    @cached_property
    def previews(self) -> Previews:
        from fireteam.games.strike_teams.previews import PREVIEWS

        return PREVIEWS

    @cached_property
    def explanations(self) -> Explanations:
        from fireteam.games.strike_teams.explanations import EXPLANATIONS

        return EXPLANATIONS

    @cached_property
    def drawing(self) -> Drawing:
        from fireteam.games.strike_teams.drawing import DRAWING

        return DRAWING

    @cached_property
    def tactics(self) -> Tactics:
        from fireteam.games.strike_teams.tactics.strike_tactics import StrikeTactics

        return StrikeTactics()

    @cached_property
    def encoding(self) -> Encoding:
        from fireteam.games.strike_teams.encoding import ENCODING

        return ENCODING

    @cached_property
    def workshop(self) -> WorkshopSupport:
        from fireteam.games.strike_teams.workshop.support import StrikeWorkshop

        return StrikeWorkshop()

    @cached_property
    def puzzles(self) -> Puzzles:
        from fireteam.games.strike_teams.puzzles.finding import StrikePuzzles

        return StrikePuzzles()

    @cached_property
    def campaigns(self) -> Campaigns:
        from fireteam.games.strike_teams.campaigns import CAMPAIGNS

        return CAMPAIGNS


RULESET = StrikeTeamsRuleset()
