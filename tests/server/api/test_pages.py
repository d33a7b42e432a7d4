import re

import pytest

from fireteam.games import RULESETS
from fireteam.server.api.routes.pages import rules_html

RULES = {"strike-teams": ("S", 26), "arena": ("A", 22)}


@pytest.mark.parametrize("game", RULES)
def test_each_rule_has_one_anchor(game):
    letter, last = RULES[game]
    anchors = re.findall(r' id="(\w+)"', rules_html(RULESETS[game]))
    assert len(anchors) == len(set(anchors))
    assert set(anchors) >= {f"{letter}{number}" for number in range(1, last + 1)}


@pytest.mark.parametrize("game", RULES)
def test_the_rules_link_to_no_file_that_the_server_lacks(game):
    assert re.findall(r'href="[^"#]+\.md', rules_html(RULESETS[game])) == []
