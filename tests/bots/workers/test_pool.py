import asyncio

import fireteam
from fireteam.bots.ladder import bot_named
from fireteam.bots.workers.host import Player
from fireteam.bots.workers.pool import Thinkers
from tests.bots.support import PATIENCE, children


def test_a_stalled_bot_holds_up_no_other_table_and_closing_ends_every_process(tmp_path):
    (tmp_path / "slow.py").write_text(
        "import time\nclass Slow:\n    def choose(self, game): time.sleep(3600)"
    )
    game, before = fireteam.new_game("strike-teams", "reference"), children()

    async def play():
        thinkers = Thinkers(1)
        slow = Player(bot_named(f"{tmp_path}/slow.py:Slow"), "mastermind", 0, 3600, "random")
        stuck = asyncio.create_task(thinkers.decide(slow, game))
        try:
            quick = await thinkers.decide(
                Player(bot_named("random"), "mastermind", 0, PATIENCE), game
            )
            hurried = Player(slow.entrant, "mastermind", 0, 0.01, "random")
            behind = await thinkers.decide(hurried, game)
            assert not stuck.done()
        finally:
            thinkers.close()
        return quick, behind, await stuck

    quick, behind, stuck = asyncio.run(play())
    assert quick.fault is None
    assert behind.fault == "every worker was busy"
    assert stuck.step in game.choices()
    assert children() <= before
