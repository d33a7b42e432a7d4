"""An Arena bot: it tries each choice on a copy, and keeps the one that leaves it healthiest.

fireteam simulate arena --bots examples/greedy_bot.py:Greedy,random --games 20 --swap
"""


class Greedy:
    def start(self, seat, rng, budget):
        self.seat, self.rng = seat, rng

    def choose(self, game):
        return max(game.choices(self.seat), key=lambda step: self.worth(game, step))

    def worth(self, game, step):
        side, trial = game.waiting, game.copy()
        trial.play(step)
        while trial.waiting == "dice":
            trial.roll(self.rng)
        health = trial.state()["health"]
        lead = sum(health[unit] * (1 if unit.startswith(side) else -1) for unit in health)
        return lead + self.rng.random()
