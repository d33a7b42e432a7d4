"""What a played plan allowed, and what a better one gains."""

from collections.abc import Sequence

from fireteam.engine.events import Event
from fireteam.engine.protocols.explanations import Difference, Line, Variation
from fireteam.engine.wording import listed
from fireteam.games.strike_teams.explanations.facts import (
    deeds_in,
    defeats_in,
    events_in,
    figures_text,
    goals_from,
    health_text,
    lead_of,
    points_destroyed_in,
    points_text,
    score_text,
    wounds_in,
)
from fireteam.games.strike_teams.previews.ranges import threats_to
from fireteam.games.strike_teams.rules.config import HEROES, SIDES, Figure
from fireteam.games.strike_teams.rules.events import Wounded, count
from fireteam.games.strike_teams.rules.payment import ability_cost, budget
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import as_strike

# Smaller differences than these explain nothing.
_FEWEST_WOUNDS = 2
_FEWEST_AP = 2


def differences(played: Variation, better: Variation) -> list[Difference]:
    pair = _Comparison(played, better)
    found = [
        pair.points_destroyed(played.plan, better.plan, ""),
        pair.deeds_done(),
        pair.defeats_suffered(),
        pair.points_lost(),
        pair.defeats_dealt(played.plan, better.plan, ""),
        pair.points_destroyed(played.next_turn, better.next_turn, " next turn"),
        pair.defeats_dealt(played.next_turn, better.next_turn, " next turn"),
        pair.wounds_suffered(),
        pair.score(),
        pair.wounds_dealt(),
        pair.wounds_left(),
        pair.figures_on_map(),
        pair.ap_kept(),
        pair.steps_to_goal(),
        pair.threats(),
    ]
    return [each for each in found if each]


def _harm(line: Line, figures: list[Figure]) -> int:
    wounds = wounds_in(line)
    return sum(wounds[figure.id] for figure in figures)


def _adds_to(few: Sequence[object], more: Sequence[object]) -> bool:
    return bool(few) and all(each in more for each in few)


def _weight(defeated: list[Figure]) -> tuple[int, int]:
    """Heroes and villains count before any number of henchmen."""
    return sum(not figure.character.is_group for figure in defeated), len(defeated)


class _Comparison:
    """Each method looks for one kind of difference in the better plan's favour."""

    def __init__(self, played: Variation, better: Variation) -> None:
        self.played, self.better = played, better
        self.side = SIDES.index(played.side)
        self.end, self.better_end = as_strike(played.plan.end), as_strike(better.plan.end)
        self.own = self.end.config.figures_by_side[self.side]
        self.enemies = self.end.config.figures_by_side[1 - self.side]

    def points_destroyed(self, played: Line, better: Line, when: str) -> Difference | None:
        few, more = points_destroyed_in(played), points_destroyed_in(better)
        if self.side != HEROES or len(more) <= len(few):
            return None
        if not when:
            missed = points_text([square for square in more if square not in few])
            gain = (
                f"also destroys {missed}"
                if _adds_to(few, more)
                else f"destroys {points_text(more)}"
            )
            return Difference(f"Nobody destroyed {missed}.", gain, True)
        if len(as_strike(better.end).spawns) >= len(as_strike(played.end).spawns):
            return None
        only = f"only {points_text(few)}" if few else "no white point"
        return Difference(
            f"After the best reply, the best next turn destroys {only}.",
            f"prepares to destroy {points_text(more)}{when}",
            True,
        )

    def deeds_done(self) -> Difference | None:
        few, more = (deeds_in(events_in(each.plan, Event)) for each in (self.played, self.better))
        missed = [deed for deed in more if deed not in few]
        if self.side != HEROES or len(more) <= len(few) or not missed:
            return None
        gain = f"also {listed(missed)}" if _adds_to(few, more) else listed(more)
        return Difference(f"Nothing in this turn {missed[0]}.", gain, True)

    def defeats_dealt(self, played: Line, better: Line, when: str) -> Difference | None:
        few, more = defeats_in(played, self.enemies), defeats_in(better, self.enemies)
        if _weight(more) <= _weight(few):
            return None
        if not when:
            missed = figures_text([figure for figure in more if figure not in few])
            gain = (
                f"also defeats {missed}" if _adds_to(few, more) else f"defeats {figures_text(more)}"
            )
            return Difference(f"Nobody defeated {missed}.", gain, True)
        if defeats_in(self.played.plan, self.enemies):
            return None
        only = f"only {figures_text(few)}" if few else "nobody"
        return Difference(
            f"After the best reply, the best next turn defeats {only}.",
            f"prepares to defeat {figures_text(more)}{when}",
            True,
        )

    def _lost(self, variation: Variation) -> list[Figure]:
        """The side's figures that fall to the hit that it answers, or in the reply."""
        lost = defeats_in(variation.plan, self.own) + defeats_in(variation.reply, self.own)
        return [figure for figure in self.own if figure in lost]

    def defeats_suffered(self) -> Difference | None:
        lost, fewer = self._lost(self.played), self._lost(self.better)
        saved = [each for each in lost if each not in fewer and self.better_end.is_on_map(each)]
        if not saved or _weight(lost) <= _weight(fewer):
            return None
        if at_once := defeats_in(self.played.plan, saved):
            allowed = f"The hit defeated {figures_text(at_once)}."
        else:
            first = min(saved, key=lambda figure: figure.character.is_group)
            allowed = f"{self._exposure(first)} {self._attack_on(first, 'defeat')} {first.name}."
        return Difference(allowed, f"keeps {figures_text(saved)} on the map", True)

    def wounds_suffered(self) -> Difference | None:
        played, better = self.played.reply, self.better.reply
        if self._lost(self.played) or self._lost(self.better):
            return None
        if _harm(played, self.own) - _harm(better, self.own) < _FEWEST_WOUNDS:
            return None
        many, few = wounds_in(played), wounds_in(better)
        figure = max(self.own, key=lambda each: many[each.id] - few[each.id])
        wounds, fewer = count(many[figure.id], "wound"), few[figure.id]
        attack = self._attack_on(figure, "deal")
        return Difference(
            f"{self._exposure(figure)} {attack} {wounds} to {figure.name}.",
            f"holds the best reply to {count(fewer, 'wound')} on {figure.name}"
            if fewer
            else f"spares {figure.name} any wound in the best reply",
            True,
        )

    def _attack_on(self, figure: Figure, verb: str) -> str:
        """As in "In the best reply, Hydra Soldier 2 deals"."""
        hits = [each for each in events_in(self.played.reply, Wounded) if each.figure == figure.id]
        ids = {hit.attacker for hit in hits if hit.damage}
        attackers = [enemy for enemy in self.enemies if enemy.id in ids]
        return f"In the best reply, {figures_text(attackers)} {verb}{'s' * (len(attackers) == 1)}"

    def _exposure(self, figure: Figure) -> str:
        """Where the played plan left her, who can attack her there, and whether she can react."""
        state, character = self.end, figure.character
        if not state.is_on_map(figure):
            return f"{figure.name} was off the map."
        verb = "was left" if self.played.plan.start.is_reaction() else "ended"
        text = f"{figure.name} {verb} on {square_name(state.square_of(figure))}"
        if threats := threats_to(state, figure):
            text += f" within reach of {figures_text(threats)}"
        details = []
        if wounds := state.wounds[figure.index]:
            details.append(health_text(figure, wounds))
        costs = [ability_cost(state, figure, each) for each in character.reactions]
        if costs and budget(state, character) < min(costs):
            names = listed((each.name for each in character.reactions), "or")
            details.append(f"{'too few' if state.ap[character.index] else 'no'} AP for {names}")
        return f"{text}, with {listed(details)}." if details else f"{text}."

    def points_lost(self) -> Difference | None:
        many, few = points_destroyed_in(self.played.reply), points_destroyed_in(self.better.reply)
        if len(many) <= len(few):
            return None
        return Difference(
            f"The best reply destroys {points_text(many)}.",
            f"holds the best reply to {points_text(few)}"
            if few
            else "keeps every remaining white point standing through the best reply",
            True,
        )

    def score(self) -> Difference | None:
        played, better = as_strike(self.played.next_turn.end), as_strike(self.better.next_turn.end)
        if lead_of(better, self.side) <= lead_of(played, self.side):
            return None
        if played.result is not None and better.result is not None:
            ending = (
                "The game ended" if self.end.result else "As the coach plays it out, the game ends"
            )
            allowed, verb = f"{ending} at {score_text(played)}.", "ends the game at"
        else:
            allowed = f"After the best reply and one more turn, the score is {score_text(played)}."
            verb = "leads to a score of"
        return Difference(allowed, f"{verb} {score_text(better)}", True)

    def wounds_dealt(self) -> Difference | None:
        few, more = _harm(self.played.plan, self.enemies), _harm(self.better.plan, self.enemies)
        if more - few < _FEWEST_WOUNDS or defeats_in(self.better.plan, self.enemies):
            return None
        wounds = wounds_in(self.better.plan)
        victims = figures_text([figure for figure in self.enemies if wounds[figure.id]])
        dealt = f"The enemy took only {count(few, 'wound')}." if few else "No enemy was wounded."
        return Difference(dealt, f"deals {more} wounds to {victims}", True)

    def _on_map_in_both(self) -> list[Figure]:
        ends = self.end, self.better_end
        return [figure for figure in self.own if all(end.is_on_map(figure) for end in ends)]

    def wounds_left(self) -> Difference | None:
        for figure in self._on_map_in_both():
            many, few = self.end.wounds[figure.index], self.better_end.wounds[figure.index]
            if many > few:
                return Difference(
                    f"{figure.name} was left with {health_text(figure, many)}.",
                    f"leaves {figure.name} with {figure.character.health - few} health",
                    True,
                )
        return None

    def figures_on_map(self) -> Difference | None:
        few, more = (sum(map(end.is_on_map, self.own)) for end in (self.end, self.better_end))
        if more <= few or defeats_in(self.played.plan, self.own):
            return None
        return Difference(
            f"The side was left with {count(few, 'figure')} on the map.",
            f"ends with {count(more, 'figure')} on the map",
            True,
        )

    def ap_kept(self) -> Difference | None:
        characters = self.end.config.characters_by_side[self.side]
        extra = [self.better_end.ap[each.index] - self.end.ap[each.index] for each in characters]
        if sum(extra) < _FEWEST_AP or self.end.result is not None:
            return None
        character = characters[extra.index(max(extra))]
        return Difference(
            f"The AP of {character.name} ended at {self.end.ap[character.index]}.",
            f"keeps {self.better_end.ap[character.index]} AP for {character.name}",
            False,
        )

    def steps_to_goal(self) -> Difference | None:
        for figure in self._on_map_in_both():
            far, near = goals_from(self.end, figure), goals_from(self.better_end, figure)
            if far and near and near[0].steps < far[0].steps:
                return Difference(
                    f"{figure.name} was still {far[0].steps} steps from {far[0].text}.",
                    f"brings {figure.name} within {count(near[0].steps, 'step')} of {near[0].text}",
                    False,
                )
        return None

    def threats(self) -> Difference | None:
        for figure in self._on_map_in_both():
            if threats_to(self.end, figure) and not threats_to(self.better_end, figure):
                gain = f"leaves {figure.name} where no enemy can attack without moving"
                return Difference(self._exposure(figure), gain, False)
        return None
