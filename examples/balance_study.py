"""A balance study: what does Hydra's income do to the Heroes' chances?

python examples/balance_study.py [GAMES]
"""

import sys
import tempfile
from pathlib import Path

import fireteam

games = int(sys.argv[1]) if len(sys.argv) > 1 else 400
with tempfile.TemporaryDirectory() as folder:
    for income in 4, 8, 12:
        pack = Path(folder, f"income-{income}.toml")
        pack.write_text(f'extends = "standard"\ncharacters.hydra.income = {income}\n')
        # One seed for every pack, so that the games differ by the change and not by chance.
        # Only the score is wanted, so no stronger bot need check a verdict.
        results = fireteam.simulate("strike-teams", games=games, pack=pack, check_games=0)
        heroes = results.side_score("heroes")
        print(f"Hydra income {income:2}: the Heroes score {heroes}")
