"""What a played plan allowed, and what a better one gains."""

from fireteam.engine.protocols.explanations import Difference, Variation
from fireteam.engine.state import DRAW
from fireteam.engine.wording import percent, tenths
from fireteam.games.arena.explanations.facts import (
    Hit,
    average_of,
    damage_text,
    gap_between,
    hits_in,
    names_of,
    odds_text,
    on_unit,
    threats_to,
)
from fireteam.games.arena.explanations.objectives import (
    healing_difference,
    point_difference,
    trap_difference,
)
from fireteam.games.arena.explanations.positioning import protection
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.lengths import length_text
from fireteam.games.arena.rules.state import Unit, arena_state

# Smaller differences than these explain nothing.
_LEAST_DAMAGE = 2.0
_LEAST_CHANCE = 0.2


def differences(played: Variation, better: Variation) -> list[Difference]:
    pair = _Comparison(played, better)
    found = [
        pair.draw(),
        point_difference(played, better),
        pair.defeat_chance() or pair.damage_dealt(),
        pair.damage_suffered(),
        pair.fire_drawn(),
        trap_difference(played, better),
        healing_difference(played, better),
        pair.next_attacks(),
        pair.threats(),
    ]
    return [each for each in found if each]


def _loss(hits: list[Hit]) -> float:
    """Roughly the health that the hits take: no victim loses more than it has."""
    health = {hit.victim.id: hit.victim for hit in reversed(hits)}
    return sum(min(average_of(on_unit(hits, unit)), unit.health) for unit in health.values())


def _is_more(hits: list[Hit], others: list[Hit]) -> bool:
    """Whether they do clearly more damage than the others, with or without the excess."""
    return min(_loss(hits) - _loss(others), average_of(hits) - average_of(others)) >= _LEAST_DAMAGE


def _defeat_chance(hit: Hit) -> float:
    return hit.odds["defeat_with_burn"]


class _Comparison:
    """Each method looks for one kind of difference in the better plan's favour."""

    def __init__(self, played: Variation, better: Variation) -> None:
        self.played, self.better = played, better
        self.side = SIDES.index(played.side)
        self.enemy = SIDES[1 - self.side]
        self.end, self.better_end = arena_state(played.plan.end), arena_state(better.plan.end)
        self.hits, self.better_hits = (hits_in(each.plan, each.side) for each in (played, better))

    def draw(self) -> Difference | None:
        if self.played.reply.end.winner() != DRAW or self.better.reply.end.winner() == DRAW:
            return None
        quiet = f"nobody has been hurt for {self.end.mode.quiet_limit} turns"
        return Difference(f"That allowed a draw, once {quiet}.", "avoids that draw", True)

    def defeat_chance(self) -> Difference | None:
        """The better plan has a likely defeat of a unit against which the played one had none."""
        for hit in sorted(self.better_hits, key=_defeat_chance, reverse=True):
            victim, made = hit.victim, on_unit(self.hits, hit.victim)
            best = max(map(_defeat_chance, made), default=0.0)
            is_likely_together = len(made) > 1 and average_of(made) >= victim.health
            if _defeat_chance(hit) - best < _LEAST_CHANCE or is_likely_together:
                continue
            left = self.end.units[victim.index]
            if not left.on_table:
                continue
            allowed = f"{victim.name} was not attacked, and kept its {left.health} health."
            if made:
                allowed = (
                    f"No attack on {victim.name} had better than {percent(best)} to defeat it."
                )
            elif left.health != arena_state(self.played.plan.start).units[victim.index].health:
                allowed = f"{victim.name} was not attacked."
            gain = f"has {hit.attacker.name} hit {victim.name} ({odds_text(hit.odds)})"
            if victim.health != arena_state(self.better.plan.start).units[victim.index].health:
                gain += f", if earlier rolls leave it on {victim.health} health"
            return Difference(allowed, gain, True)
        return None

    def damage_dealt(self) -> Difference | None:
        if not _is_more(self.better_hits, self.hits):
            return None
        used = {hit.attacker.id for hit in self.hits}
        unused = [hit.attacker for hit in self.better_hits if hit.attacker.id not in used]
        allowed = f"{names_of(unused)} made no attack." if unused else ""
        if self.hits:
            dealt = f"The attacks were worth {tenths(average_of(self.hits))} damage on average."
            allowed = f"{allowed} {dealt}".strip()
        victims = names_of(hit.victim for hit in self.better_hits)
        return Difference(allowed, f"hits {victims} ({damage_text(self.better_hits)})", True)

    def damage_suffered(self) -> Difference | None:
        many, few = (hits_in(each.reply, self.enemy) for each in (self.played, self.better))
        units = [unit for unit in self._in_both() if on_unit(many, unit)]
        if not units or not _is_more(many, few):
            return None
        unit = max(units, key=lambda each: _loss(on_unit(many, each)) - _loss(on_unit(few, each)))
        hits, fewer = on_unit(many, unit), on_unit(few, unit)
        if not _is_more(hits, fewer):
            return None
        attackers = names_of(hit.attacker for hit in hits)
        strongest = max(hits, key=lambda hit: hit.odds["average"]).attacker
        verb = "hit" if len({hit.attacker.id for hit in hits}) > 1 else "hits"
        reply = f"In the best reply, {attackers} {verb} {unit.name} ({damage_text(hits)})."
        allowed = f"{self._exposure(unit, strongest)} {reply}"
        if self.better_end.result is not None:
            return Difference(allowed, "can end the game before any reply", True)
        if fewer:
            gain = f"lets the best reply do less to {unit.name} ({damage_text(fewer)})"
            return Difference(allowed, gain, True)
        totals = f"{tenths(average_of(few))} damage on average, not {tenths(average_of(many))}"
        reply = f"'s attacks come to {totals}" if few else " makes no attack"
        how = protection(self.end, self.better_end, unit, strongest)
        return Difference(allowed, f"{how}, and the best reply{reply}", True)

    def _in_both(self) -> list[Unit]:
        """The side's units that both plans leave on the table, as the played one leaves them."""
        team = self.end.team(self.side)
        return [unit for unit in team if self.better_end.units[unit.index].on_table]

    def _exposure(self, unit: Unit, enemy: Unit | None = None) -> str:
        """Its health, and whom it is open to; or how far off that enemy is, if it must move."""
        verb = "was left" if self.played.plan.start.is_reaction() else "ended"
        threats = threats_to(self.end, unit)
        where = f", open to {names_of(threats)}" if threats else ""
        if enemy and all(each.id != enemy.id for each in threats):
            where = f", {length_text(gap_between(self.end, unit, enemy))} in from {enemy.name}"
        return f"{unit.name} {verb} on {unit.health} health{where}."

    def fire_drawn(self) -> Difference | None:
        drawn = hits_in(self.played.plan, self.enemy)
        if not drawn or any(position.is_reaction() for position in self.better.plan.positions):
            return None
        movers, guns = names_of(h.victim for h in drawn), names_of(h.attacker for h in drawn)
        allowed = f"{movers} drew fire from {guns} ({damage_text(drawn)})."
        return Difference(allowed, "draws no reaction fire", True)

    def next_attacks(self) -> Difference | None:
        few, more = (hits_in(each.next_turn, each.side) for each in (self.played, self.better))
        if not _is_more(more, few) or not _is_more(self.better_hits + more, self.hits + few):
            return None
        worth = f"attacks worth {tenths(average_of(few))} damage on average" if few else "no attack"
        victims = names_of(hit.victim for hit in more)
        return Difference(
            f"After the best reply, the best next turn has {worth}.",
            f"prepares to hit {victims} next turn ({damage_text(more)})",
            True,
        )

    def threats(self) -> Difference | None:
        if self.better_end.result is not None:
            return None
        for unit in self._in_both():
            if threats_to(self.end, unit) and not threats_to(self.better_end, unit):
                gain = f"leaves {unit.name} where no enemy can attack it without moving"
                return Difference(self._exposure(unit), gain, False)
        return None
