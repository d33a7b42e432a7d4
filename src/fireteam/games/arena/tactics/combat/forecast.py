"""How an exchange of fire would go, if each unit in turn took its best shot. No dice are rolled."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.arena.rules.state import NOBODY
from fireteam.games.arena.tactics.combat.profiles import Weapon
from fireteam.games.arena.tactics.combat.shots import DIRECT, Shot
from fireteam.games.arena.tactics.combat.tables import Tables
from fireteam.games.arena.tactics.combat.teams import Fighter, Teams
from fireteam.games.arena.tactics.combat.threats import Threats
from fireteam.games.arena.tactics.ground.spots import Spot

# A unit that is less likely than this to be alive neither fires nor is fired at.
_NEGLIGIBLE: Final = 0.03


class Forecast:
    """It plays volleys on the teams' fighters. Each tells whether anyone fired."""

    def __init__(self, teams: Teams) -> None:
        self._teams: Final = teams
        self._tables: Final[Tables] = teams.tables
        self._threats: Threats | None = None

    def start_again(self) -> None:
        for fighter in self._teams.ours:
            fighter.start_again()
        for fighter in self._teams.theirs:
            fighter.start_again()

    def finish_turn(self, advances: bool) -> None:
        """Our units that still may, fire: after moving if need be, if the team `advances`.

        One that is left with its move takes cover, unless it is on the point. A cloaked unit
        fires only in an advance.
        """
        ours, theirs = self._teams.ours, self._teams.theirs
        for fighter in ours:
            may_attack = fighter.may_attack and (advances or not fighter.profile.is_cloaked)
            has_acted = may_attack and self._act(
                fighter, ours, theirs, advances and fighter.may_move
            )
            if fighter.may_move and not (advances and has_acted):
                self._take_cover(fighter)
            if not (has_acted or fighter.unit.attacked):
                self._cloak(fighter)

    def our_volley(self) -> bool:
        return self._volley(self._teams.ours, self._teams.theirs)

    def their_volley(self) -> bool:
        return self._volley(self._teams.theirs, self._teams.ours)

    def _volley(self, shooters: vec[Fighter], targets: vec[Fighter]) -> bool:
        has_fired = False
        for shooter in shooters:
            if shooter.alive > _NEGLIGIBLE and self._act(shooter, shooters, targets, True):
                has_fired = True
            else:
                self._cloak(shooter)
        return has_fired

    def _cloak(self, fighter: Fighter) -> None:
        if fighter.profile.kind.can_cloak:
            fighter.stance = self._tables.stances.of(fighter.profile.cloaked, fighter.stance.spot)

    def _take_cover(self, fighter: Fighter) -> None:
        if self._tables.point.approach(fighter.home).is_on:
            return
        for enemy in self._teams.theirs:
            if self._tables.shots.at(enemy.home, fighter.stance) is not None:
                fighter.stance = self._threats_to(fighter).refuge(fighter.stance)
                return

    def _threats_to(self, fighter: Fighter) -> Threats:
        if fighter.profile.is_cloaked:
            return self._teams.threats(fighter)
        threats = self._threats
        if threats is None:
            threats = self._threats = self._teams.threats(fighter)
        return threats

    def _act(
        self, fighter: Fighter, allies: vec[Fighter], enemies: vec[Fighter], may_move: bool
    ) -> bool:
        """It heals if most of that would be of use, and otherwise fires if it can."""
        if fighter.profile.heal > 0.0:
            patient = neediest(fighter, allies, may_move)
            if patient is not None and 2.0 * restored(fighter, patient) > fighter.profile.heal:
                patient.health += fighter.alive * restored(fighter, patient)
                patient.whole = i64(patient.health + 0.5)
                return True
        return self._fire(fighter, enemies, may_move)

    def _fire(self, shooter: Fighter, targets: vec[Fighter], may_move: bool) -> bool:
        """At the target whose firepower it would do most to remove.

        If that may be gone already, the next best takes that share of the shot.
        """
        best: Shot | None = None
        spare: Shot | None = None
        target = spare_target = shooter
        most = next_most = 0.0
        for each in targets:
            if each.alive > _NEGLIGIBLE:
                shot = self._tables.shots.at(shooter.stance, each.stance)
                if shot is not None and (may_move or shot.level == DIRECT):
                    weapon = weapon_of(shot, may_move)
                    value = weapon.chance * weapon.odds.progress[each.whole] + 1e-9
                    value *= each.alive * each.profile.firepower
                    if value > most:
                        spare, spare_target, next_most = best, target, most
                        best, target, most = shot, each, value
                    elif value > next_most:
                        spare, spare_target, next_most = shot, each, value
        if best is None:
            return False
        profile, is_gone = shooter.profile, 1.0 - target.alive
        stance = shooter.stance
        if may_move and best.after is not best.shooter:
            if not stance.profile.is_cloaked:
                self._draw_reactions(shooter, best.after.spot, targets)
            stance = best.after
        if stance.profile is not profile.uncloaked:
            stance = self._tables.stances.of(profile.uncloaked, stance.spot)
        shooter.stance = stance
        weapon = weapon_of(best, may_move)
        self._hit(shooter, weapon, target, targets)
        if spare is not None and is_gone > _NEGLIGIBLE and not profile.hits_many:
            weapon = weapon_of(spare, may_move)
            spare_target.hit(weapon.odds, shooter.alive * weapon.chance * is_gone, 0)
        if may_move and best.away <= profile.move + profile.passing_reach:
            self._hit_in_passing(shooter, target)
        if target.unit.entry.builds != NOBODY:
            _remove_what_it_built(target, targets)
        return True

    def _draw_reactions(self, mover: Fighter, end: Spot, enemies: vec[Fighter]) -> None:
        for enemy in enemies:
            if enemy.may_react and self._covers(enemy, end):
                enemy.may_react = False
                mover.hit(enemy.profile.reaction, enemy.alive, 0)

    def _hit(self, shooter: Fighter, weapon: Weapon, target: Fighter, team: vec[Fighter]) -> None:
        profile, chance = shooter.profile, shooter.alive * weapon.chance
        target.hit(weapon.odds, chance, profile.burn if target.profile.kind.can_burn else 0)
        if profile.hits_many or profile.area.mean > 0.0:
            for other in team:
                if other is target:
                    continue
                if profile.hits_many and self._covers(shooter, other.stance.spot):
                    burn = profile.burn if other.profile.kind.can_burn else 0
                    other.hit(weapon.odds, chance, burn)
                elif other.stance.spot.distance_to(target.stance.spot) <= profile.area_reach:
                    other.hit(profile.area, chance, 0)

    def _hit_in_passing(self, shooter: Fighter, target: Fighter) -> None:
        profile = shooter.profile
        if profile.passing.mean > 0.0 and not profile.kind.passing_uses_attack:
            target.hit(profile.passing, shooter.alive, 0)

    def _covers(self, fighter: Fighter, spot: Spot) -> bool:
        here = fighter.stance.spot
        is_in_range = here.distance_to(spot) <= fighter.profile.reach
        return is_in_range and self._tables.ground.sees(here, spot)


def weapon_of(shot: Shot, may_move: bool) -> Weapon:
    """A unit that could move but need not fires steady."""
    if may_move and (shot.level != DIRECT or shot.after is not shot.shooter):
        return shot.weapon
    profile = shot.shooter.profile
    return profile.lob if shot.is_lob else profile.weapon(shot.away, may_move)


def restored(healer: Fighter, ally: Fighter) -> float:
    """A30: the health that it would give back."""
    if ally is healer or ally.profile.kind.is_built:
        return 0.0
    return min(healer.profile.heal, float(ally.profile.kind.health) - ally.health)


def neediest(healer: Fighter, allies: vec[Fighter], may_move: bool) -> Fighter | None:
    """Of the hurt allies that are near enough, heeding no terrain, the one with most to gain."""
    reach = healer.profile.heal_reach + (healer.profile.move if may_move else 0.0)
    best: Fighter | None = None
    most = 0.0
    for ally in allies:
        gain = ally.alive * restored(healer, ally)
        if gain > most and healer.stance.spot.distance_to(ally.stance.spot) <= reach:
            best, most = ally, gain
    return best


def _remove_what_it_built(builder: Fighter, team: vec[Fighter]) -> None:
    """A31: that lasts no longer than its builder does."""
    for fighter in team:
        if fighter.unit.index == builder.unit.entry.builds:
            fighter.alive = min(fighter.alive, builder.alive)
