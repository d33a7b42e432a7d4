import base64
import csv
import io
import re
from collections import Counter
from dataclasses import replace
from itertools import takewhile

import pytest

import fireteam
from fireteam.lab.comparison.compare import compare
from fireteam.lab.matches.tallies import GameRow, Tally, Totals
from fireteam.lab.simulation.results import Results
from fireteam.lab.simulation.simulate import simulate
from tests.lab.support import duel, with_lines

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def skewed(tmp_path_factory):
    pack = duel(tmp_path_factory.mktemp("pack"), health=28, name=MARKUP, knight=MARKUP)
    return simulate("arena", games=100, pack=pack, details=True, check_with="veteran", workers=1)


def test_a_report_finds_a_planted_imbalance_and_its_cause(skewed):
    assert "<h1>The balance favours RED</h1>" in skewed.html()
    knight, rogue = skewed.units["red-knight"], skewed.units["blu-rogue"]
    assert knight.survival.low > rogue.survival.high
    assert knight.dealt == rogue.taken > 14
    assert rogue.defeats * 100 == pytest.approx(skewed.wins["red"])
    assert skewed.cautions == []


def test_a_report_is_self_contained_and_keeps_a_packs_text_as_text(skewed):
    page = skewed.html()
    assert MARKUP not in page
    assert "&lt;img" in page
    assert not re.search(r"<script|@import|url\(", page)
    assert all(link.startswith(("#", "data:")) for link in re.findall(r'href="([^"]*)"', page))


def test_heat_lies_where_the_units_stood(skewed):
    cells = [key.split() for key in skewed.tally.totals.heat if key.startswith("dealt")]
    assert {side for _, side, _, _ in cells} == {"red", "blu"}
    assert all((int(x) < 4) == (side == "red") for _, side, x, _ in cells)


def test_each_sample_is_the_game_that_it_claims_to_be(skewed):
    files = re.findall(r'"data:application/toml;base64,([^"]*)"', skewed.html())
    rows = list(skewed.rows())
    assert max(len(sample.steps) for sample in skewed.samples) == max(r["steps"] for r in rows)
    for sample, file in zip(skewed.samples, files, strict=True):
        game, row = fireteam.loads(base64.b64decode(file)), rows[sample.number - 1]
        assert (game.winner, len(game.steps)) == (row["winner"], row["steps"])
    assert 'href="/replay/1"' in skewed.html(lambda index: f"/replay/{index}")


def test_every_card_that_a_game_reports_is_one_that_the_report_lists():
    results = simulate("strike-teams", "random", 20, details=True, check_with="random", workers=1)
    used = {key.split()[1] for key in results.tally.totals.counts if key.startswith("used ")}
    assert used
    assert used <= set(results.abilities)
    assert "Cards and abilities" in results.html()


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@sum(a1)", " =1", "\t1"])
def test_no_cell_is_a_formula(skewed, name):
    bot = replace(skewed.match.bots[0], name=name)
    text = Results(replace(skewed.match, bots=(bot, bot)), skewed.tally).csv()
    assert next(csv.DictReader(io.StringIO(text)))["red_bot"] == f"'{name}"


def results_of(match, rows, distinct=200, check=None):
    return Results(
        match, Tally(Totals(fingerprints=set(range(distinct))), uncompressed=rows), check
    )


def test_each_reason_for_doubt_is_told_when_it_holds(skewed):
    match, even = skewed.match, [GameRow("red", 9, 3), GameRow("blu", 9, 3)] * 100
    stalled = [GameRow("draw", 9, 3, ending="stalled")] * 20
    rookies = replace(match, bots=(fireteam.bot_named("rookie"),) * 2)
    doubtful = {
        "Few games": results_of(match, even[:10]),
        "Few distinct": results_of(match, even, distinct=12),
        "Games that open alike: 101 of the first 200": Results(
            match, Tally(Totals(openings=Counter(usual=101, other=99)), uncompressed=even)
        ),
        "Quiet-turn": results_of(match, even + stalled),
        "Unfinished": results_of(match, [*even, GameRow("draw", 9, 3, ending="cut off")]),
        "Bots of different strength": results_of(
            match, even, check=results_of(rookies, [GameRow("red", 9, 3)] * 200)
        ),
    }
    assert results_of(match, even).cautions == []
    for start, results in doubtful.items():
        [caution] = results.cautions
        assert caution.startswith(start)


def test_games_in_which_nobody_can_be_hurt_are_counted_as_stalled(tmp_path):
    pack = duel(tmp_path)
    pack.write_text(pack.read_text().replace("range = 20", "range = 0.5"))
    settings = {"pack": pack, "options": {"quiet_turns": 2}, "workers": 1}
    assert simulate("arena", "random", 3, details=True, **settings).to_json()["stalled"] == 3


def test_compare_finds_nothing_between_a_pack_and_its_copy(tmp_path):
    copy = duel(tmp_path, file="copy.toml", name="Copy")
    found = compare("arena", duel(tmp_path), copy, games=40, workers=1)
    assert (found.difference.value, found.differs, found.changes) == (0, False, {})
    assert "No difference" in str(found)


def test_compare_finds_a_planted_change(tmp_path):
    tougher = duel(tmp_path, 28, "tougher.toml")
    found = compare("arena", duel(tmp_path), tougher, games=60, details=True, workers=1)
    assert found.difference.low > 0.1
    assert found.changes == {"classes.knight.health": (12, 28)}
    assert "towards RED" in found.html()


@pytest.fixture(scope="module")
def standard(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    results = simulate(
        "strike-teams", games=30, details=True, check_games=0, save=folder, workers=1
    )
    return results, [fireteam.load(path) for path in sorted(folder.iterdir())]


def test_a_hero_who_fell_and_came_back_has_not_survived(standard):
    results, games = standard
    came_back = 0
    for hero in ("cap", "iron-man"):
        standing = [game for game in games if hero in game.position.standing()]
        unbeaten = sum(f"respawn {hero}" not in game.dumps() for game in standing)
        assert results.units[hero].survival.value == unbeaten / 30
        came_back += len(standing) - unbeaten
    assert came_back
    assert "Never defeated" in results.html()


def test_games_that_open_alike_are_not_called_distinct(standard):
    results, games = standard
    first_turns = Counter(tuple(takewhile("end".__ne__, map(str, game.steps))) for game in games)
    assert results.variety.distinct_openings == len(first_turns)
    assert results.variety.commonest_opening == max(first_turns.values())


def test_veterans_vary_their_openings_and_games(standard):
    assert standard[0].variety.distinct_openings >= 4
    assert standard[0].variety.distinct_games >= 24


@pytest.mark.parametrize(
    ("wins", "games", "red", "blu"),
    [(77, 80, "96.2%", "3.8%"), (1001, 2000, "50.0%", "50.0%"), (3999, 4000, "99.9%", "0.1%")],
)
def test_the_sides_scores_add_up_and_only_a_sweep_is_100(skewed, wins, games, red, blu):
    results = results_of(
        replace(skewed.match, details=False),
        [GameRow("red", 9, 3)] * wins + [GameRow("blu", 9, 3)] * (games - wins),
    )
    assert [str(results.side_score(side)).split()[0] for side in ("red", "blu")] == [red, blu]
    assert f"<strong>{red}</strong>" in results.html()


def test_a_comparison_shows_a_unit_that_only_one_pack_has(tmp_path):
    lane = duel(tmp_path)
    twins = with_lines(lane, 'rosters.blu = ["knight"]')
    page = compare("arena", lane, twins, games=2, details=True, workers=1).html()
    assert (page.count("absent → "), page.count(" → absent")) == (3, 3)
