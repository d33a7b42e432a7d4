"""What a step does besides its move and its hits: stuns, triggers, turrets and markers."""

from collections.abc import Sequence
from typing import Literal

from fireteam.engine.events import Event
from fireteam.games.strike_teams.previews.marker_views import turret_marker
from fireteam.games.strike_teams.previews.messages import StepOutcome
from fireteam.games.strike_teams.previews.ranges import turret_range
from fireteam.games.strike_teams.previews.warnings import escorts_going_on
from fireteam.games.strike_teams.rules import events as kinds
from fireteam.games.strike_teams.rules.config import HEROES
from fireteam.games.strike_teams.rules.events import price
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import StrikeState

LONGEST_LINE = 75


class _Teller:
    """Adds words to an outcome's line, sentences to its details, and marks to its board."""

    def __init__(self, state: StrikeState, after: StrikeState, outcome: StepOutcome) -> None:
        self.state, self.after, self.outcome, self.names = state, after, outcome, state.names()
        self.shot = [shot["figure"] for shot in outcome["shots"]]
        """The figures whose wounds the step's own shots already show."""
        self.is_full = False
        self.cause = ""
        """The name of the triggered card or turret that is at work."""

    def _tag(self, figure: str, text: str, tone: Literal["target", "friend", "stun"]) -> None:
        piece = self.state.config.figure_by_id[figure]
        state = self.after if self.after.is_on_map(piece) else self.state
        square = square_name(state.square_of(piece))
        self.outcome["tags"].append({"square": square, "text": text, "tone": tone})

    def say(self, words: str, sentence: str = "", rule: str = "") -> None:
        """Once the line has had no room for some words, the rest go in the details too."""
        line = self.outcome["line"]
        if words and words not in line:
            self.is_full = self.is_full or len(line) + len(words) >= LONGEST_LINE
            if not self.is_full:
                self.outcome["line"] += f" {words}"
            elif not sentence:
                self.outcome["sentences"].append(words)
        if sentence:
            self.outcome["sentences"].append(f"{sentence} {rule}")

    def tell(self, event: Event) -> None:
        match event:
            case kinds.CardTriggered(name=name):
                self.cause = name
                self.say("", f"That triggers {name} for {self.names[event.figure]}.", event.rule)
            case kinds.TurretFired() if not self.shot:
                self.cause = "Turret"
            case kinds.Wounded():
                self._wound(event)
            case kinds.Healed(healed=healed) if self.cause and healed:
                self._tag(event.figure, f"+{healed}", "friend")
                self.say(f"{self.cause} heals {healed}.")
            case kinds.Gained(ap=ap, cp=cp) if ap or cp:
                gain = price(ap, cp)
                self._tag(event.figure, f"+{ap} AP" if ap else f"+{cp} CP", "friend")
                words = f"{self.cause}: +{gain}." if self.cause else f"Gains {gain}."
                self.say(words, f"{self.names[event.figure]} gains {gain}.", event.rule)
            case kinds.Stunned(figure=figure):
                self._tag(figure, "Stun", "stun")
                sentence = f"If wounded, {self.names[figure]} is stunned."
                self.say(f"{self.cause} stuns." if self.cause else "Stuns.", sentence, event.rule)
            case _:
                self._tell_marker(event)

    def _wound(self, event: kinds.Wounded) -> None:
        if event.figure in self.shot:
            self.shot.remove(event.figure)
        elif self.cause:
            name, is_defeat = self.names[event.figure], event.wounds >= event.health
            result = f"defeats {name}" if is_defeat else f"deals {event.damage} to {name}"
            self._tag(event.figure, f"−{event.damage}", "target")
            detail = f"{name}: {event.sum}." if self.outcome["shots"] else ""
            is_return = event.figure == self.outcome["figure"]
            words = f"Takes {event.damage} back." if is_return else f"{self.cause} {result}."
            self.say(words, detail, event.rule)
            if is_defeat and is_return:
                self.outcome["warning"] = (
                    f"{self.cause} would strike back, and defeat the attacker."
                )

    def _tell_marker(self, event: Event) -> None:
        outcome = self.outcome
        match event:
            case kinds.ObjectThrown(square=square):
                outcome["thrown"] = [square, event.at]
                thing = f"the {self.names[event.material]} on {square}"
                self.say("", f"It throws {thing}, which becomes rubble.", event.rule)
            case kinds.TurretSet():
                owner = self.state.config.figure_by_id[event.figure]
                if turret := self.after.turret_of(owner.character.abilities[event.card]):
                    outcome["turret"] = turret_marker(self.after, turret)
                    covered = sorted(turret_range(self.after, turret))
                    outcome["covered"] = [square_name(square) for square in covered]
                    again = f"The turret attacks again whenever {owner.name} activates."
                    self.say("", again, event.rule)
            case kinds.TurretRemoved(square=square):
                outcome["squares"].append(square)
                self.say("Removes a turret.", f"The turret on {square} is removed.", event.rule)
            case kinds.CaseTaken():
                self.say("Picks up the case.")
            case kinds.CaseDelivered():
                self.say("Delivers the case.")
            case kinds.CaseDropped():
                self.say("The case drops.")


def add_side_effects(
    state: StrikeState, after: StrikeState, events: Sequence[Event], outcome: StepOutcome
) -> None:
    teller = _Teller(state, after, outcome)
    for event in events:
        teller.tell(event)
    if after.turns() == state.turns():
        change = escorts_going_on(after) - escorts_going_on(state)
        if change > 0 and state.turn == HEROES:
            teller.say("The escort can go on.")
        elif change < 0 and state.turn != HEROES:
            teller.say("Stops the escort.")
