import pytest

from tests.other_browsers import offline

PROGRAMS = {"firefox": ["firefox-esr"], "webkit": ["WebKitWebDriver", "Xvfb"]}


@pytest.mark.browser
@pytest.mark.parametrize("name", PROGRAMS)
def test_a_whole_game_of_each_kind_is_played_by_mouse_without_a_page_error(name, tmp_path):
    if obstacle := offline.obstacle(*PROGRAMS[name]):
        pytest.skip(obstacle)
    played = offline.run_module("tests.other_browsers.whole_games", name, tmp_path)
    print(played.stdout)
    assert played.returncode == 0, f"pictures of the tables are in {tmp_path}"
