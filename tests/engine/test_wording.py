import pytest

from fireteam.engine.wording import listed, percent, tenths


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (0.001, "<1%"), (0.125, "13%"), (0.999, ">99%"), (1, "100%")],
)
def test_a_chance_is_never_rounded_to_a_certainty_and_halves_go_up(chance, text):
    assert percent(chance) == text


def test_an_exact_half_of_a_tenth_goes_up():
    assert [tenths(number) for number in (12.25, 12.24, 7.0)] == ["12.3", "12.2", "7.0"]


def test_words_are_listed_with_one_joiner():
    assert [listed("a"), listed("ab", "or"), listed("abc")] == ["a", "a or b", "a, b and c"]
