"""What a script cares about. Worth is measured in Objective Points."""

from collections.abc import Callable


class Tastes:
    """The veteran's weights, each passed through `vary`. `benchmarks/tastes.py` tunes them."""

    def __init__(self, vary: Callable[[float], float]) -> None:
        # Attacking and defending.
        self.henchman_point = vary(0.45)  # a henchman's defeat, while it counts towards a point
        self.last_henchman = vary(0.26)  # and more for each one already counted towards it
        self.henchman = vary(0.15)  # his absence, for its own sake
        self.blocker = vary(0.11)  # and more if he is in a raider's way
        self.graze = vary(0.6)  # wounds that leave him standing, as a share of all that
        self.lost_activation = vary(1.1)  # the defeat of a hero or villain, beyond its point
        self.wound = vary(0.55)  # wounds that leave her standing, as a share of that
        self.focus = vary(0.77)  # how much more the last wounds count than the first
        self.futile = vary(0.25)  # their share when she cannot be defeated in time
        self.finish = vary(1.0)  # and how much more they count when she can be defeated now
        self.drain = vary(0.093)  # each AP that a reaction costs the other side
        self.strip = vary(0.47)  # the share of blocked wounds that count, as the card is then spent
        self.parry = vary(0.91)  # wounds prevented, against the same wounds dealt
        self.rest = vary(0.49)  # wounds healed, likewise
        self.vigour = vary(0.035)  # each AP of income that resting gives up
        # Raiding.
        self.raid = vary(0.29)  # objectives within reach, against points in hand
        self.last_raid = vary(0.8)  # the same once the enemy has no turn left to interfere
        self.friction = vary(1.8)  # the AP that a raider expects to lose to each enemy turn
        self.haste = vary(0.036)  # each step nearer to her next objective
        self.hunt = vary(0.028)  # each step nearer to the enemy, with no objective left
        self.control = vary(1.0)  # standing on a control square, as a share of its points
        # Taking cover.
        self.caution = vary(0.25)  # wounds that she may suffer next turn, against real ones
        self.fear = vary(0.28)  # and her defeat
        self.boldness = vary(0.28)  # the share of danger that counts while she can still retreat
        self.shyness = vary(0.15)  # a henchman's defeat next turn, against a real one
        # Getting in the way.
        self.plug = vary(0.09)  # standing in a raider's lane, where it is one square wide
        self.harry = vary(0.052)  # standing beside it
        self.muster = vary(0.036)  # each step nearer to where a raider is going
        self.second_lane = vary(0.37)  # the lane to her second objective, against her first
        self.respawn = vary(0.23)  # a henchman's return
        # Saving.
        self.hero_thrift = vary(0.096)  # each point that a hero carries into her next activation
        self.thrift = vary(0.064)  # the same for the Mastermind's characters
        self.command = vary(0.025)  # and more if it is a CP
        self.guard = vary(0.045)  # affording her best reaction, for each defense it gives an AP
        self.first_dodge = vary(0.12)  # a group's affording one reaction
        self.second_dodge = vary(0.14)  # and another
        # Choosing.
        self.patience = vary(2.8)  # errands rank by worth / (cost + this)
        self.follow_through = vary(0.58)  # preference for the henchman whose go it is
        self.whim = 0.03  # the size of the seeded noise on every square and target
        self.grudge = 0.0  # how far the seed may scale the worth of each enemy
        self.wanderlust = 0.0  # the chance that the seed gives an objective away, or forgets it


def rookie_tastes() -> Tastes:
    """A first game's habits: shoot what is near, spend everything, and think of no reply."""
    tastes = Tastes(float)
    tastes.caution = tastes.fear = tastes.shyness = tastes.focus = tastes.rest = 0.0
    tastes.plug = tastes.harry = tastes.blocker = tastes.last_henchman = 0.0
    tastes.hero_thrift = tastes.thrift = tastes.command = 0.0
    tastes.guard = tastes.first_dodge = tastes.second_dodge = 0.0
    tastes.futile = 1.0
    tastes.raid = tastes.last_raid = tastes.finish = tastes.second_lane = 0.0
    tastes.whim = 0.2
    return tastes
