"""What a script cares about. Worth is measured in Objective Points."""

import tomllib
from collections.abc import Callable
from importlib.resources import files
from typing import Final

FILE: Final = "tastes.toml"
WEIGHTS: Final[dict[str, float]] = tomllib.loads(
    files("fireteam.games.strike_teams").joinpath("tactics", FILE).read_text(encoding="utf-8")
)
"""The veteran's, tuned by self-play with `benchmarks/tastes.py`."""


class Tastes:
    """`weight` gives each of `WEIGHTS` by name, as it is or varied."""

    def __init__(self, weight: Callable[[str], float]) -> None:
        # Attacking and defending.
        self.henchman_point = weight("henchman_point")  # his defeat, while it counts for a point
        self.last_henchman = weight("last_henchman")  # and more for each one already counted
        self.henchman = weight("henchman")  # his absence, for its own sake
        self.blocker = weight("blocker")  # and more if he is in a raider's way
        self.graze = weight("graze")  # wounds that leave him standing, as a share of all that
        self.lost_activation = weight("lost_activation")  # anyone else's defeat, beyond its point
        self.wound = weight("wound")  # wounds that leave her standing, as a share of that
        self.focus = weight("focus")  # how much more the last wounds count than the first
        self.futile = weight("futile")  # their share when she cannot be defeated in time
        self.finish = weight("finish")  # how much more they count when she can be defeated now
        self.drain = weight("drain")  # each AP that a reaction costs the other side
        self.strip = weight("strip")  # the share of blocked wounds that count: the card is spent
        self.parry = weight("parry")  # wounds prevented, against the same wounds dealt
        self.rest = weight("rest")  # wounds healed, likewise
        self.vigour = weight("vigour")  # each AP of income that resting gives up
        # Raiding.
        self.raid = weight("raid")  # objectives within reach, against points in hand
        self.last_raid = weight("last_raid")  # the same once the enemy has no turn left
        self.friction = weight("friction")  # the AP that a raider loses to each enemy turn
        self.haste = weight("haste")  # each step nearer to her next objective
        self.hunt = weight("hunt")  # each step nearer to the enemy, with no objective left
        self.control = weight("control")  # standing on a control square, as a share of its points
        # Taking cover.
        self.caution = weight("caution")  # wounds that she may suffer next turn, against real ones
        self.fear = weight("fear")  # and her defeat
        self.boldness = weight("boldness")  # the share of danger that counts while she can retreat
        self.shyness = weight("shyness")  # a henchman's defeat next turn, against a real one
        # Getting in the way.
        self.plug = weight("plug")  # standing in a raider's lane, where it is one square wide
        self.harry = weight("harry")  # standing beside it
        self.muster = weight("muster")  # each step nearer to where a raider is going
        self.second_lane = weight("second_lane")  # the lane to her second site, against her first
        self.respawn = weight("respawn")  # a henchman's return
        # Saving.
        self.hero_thrift = weight("hero_thrift")  # each point that a hero keeps for her next turn
        self.thrift = weight("thrift")  # the same for the Mastermind's characters
        self.command = weight("command")  # and more if it is a CP
        self.guard = weight("guard")  # affording her best reaction, by its defense for each AP
        self.first_dodge = weight("first_dodge")  # a group's affording one reaction
        self.second_dodge = weight("second_dodge")  # and another
        # Choosing.
        self.patience = weight("patience")  # errands rank by worth / (cost + this)
        self.follow_through = weight("follow_through")  # favour for the henchman now acting
        self.whim = 0.03  # the size of the seeded noise on every square and target
        self.grudge = 0.0  # how far the seed may scale the worth of each enemy
        self.wanderlust = 0.0  # the chance that the seed gives an objective away, or forgets it

    def __reduce__(self) -> tuple[object, ...]:
        return veteran_tastes, (), self.__getstate__()


def veteran_tastes() -> Tastes:
    return Tastes(lambda name: WEIGHTS[name])


def rookie_tastes() -> Tastes:
    """A first game's habits: shoot what is near, spend everything, and think of no reply."""
    tastes = veteran_tastes()
    tastes.caution = tastes.fear = tastes.shyness = tastes.focus = tastes.rest = 0.0
    tastes.plug = tastes.harry = tastes.blocker = tastes.last_henchman = 0.0
    tastes.hero_thrift = tastes.thrift = tastes.command = 0.0
    tastes.guard = tastes.first_dodge = tastes.second_dodge = 0.0
    tastes.futile = 1.0
    tastes.raid = tastes.last_raid = tastes.finish = tastes.second_lane = 0.0
    tastes.whim = 0.2
    return tastes
