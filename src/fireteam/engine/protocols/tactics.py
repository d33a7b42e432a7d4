"""What a game knows about playing itself well. Bots see a game only through this."""

from math import inf
from random import Random
from time import monotonic

from fireteam.engine.errors import OutOfTime
from fireteam.engine.state import State
from fireteam.engine.steps import Step


def check_time(deadline: float) -> None:
    """Raise `OutOfTime` if the deadline, a time of `monotonic`, has passed."""
    if deadline < inf and monotonic() >= deadline:
        raise OutOfTime


class Script:
    """An instant policy. All its variety comes from the `Random` that it was made with."""

    def choose(self, position: State, seat: str, deadline: float = inf) -> Step:
        """A legal step for `seat`, which is the waiting side or one of its `deciders()`.

        It leaves the position as it was. It may be handed any position at any time, so it must
        check that whatever it planned earlier still applies. A step can take seconds in a very
        large pack, so it calls `check_time` as it goes.
        """
        raise NotImplementedError


class Tactics:
    """A game's scripts, candidate steps and measures, for any valid pack."""

    def rookie(self, rng: Random) -> Script:
        """Plausible, and beatable in a first game."""
        raise NotImplementedError

    def veteran(self, rng: Random) -> Script:
        """As strong as a script can be."""
        raise NotImplementedError

    def explorer(self, rng: Random) -> Script:
        """A veteran with weights drawn from `rng`. `elite` makes candidate plans with many."""
        raise NotImplementedError

    def horizon(self) -> int:
        """How many further turns search plays after the one that it is planning."""
        return 3

    def budget(self) -> int:
        """The steps that search can try in about two seconds, compiled: its default for a turn."""
        return 20_000

    def feature_names(self) -> list[str]:
        raise NotImplementedError

    def features(self, position: State) -> list[float]:
        """Measures of an unfinished position, from which the first side's chance is fitted.

        Search asks at every turn's end and for every outcome of a roll, so they must be cheap.
        """
        raise NotImplementedError

    def reason(self, position: State, step: Step) -> str:
        """What this legal step achieves, in a plain sentence."""
        raise NotImplementedError
