from tests.games.arena.support import WALL, play, refusal, table


def test_a_path_may_return_to_its_start_but_must_have_length():
    game = table(red_pyro=(5, 5), blu_pyro=(30, 9))
    assert refusal(game, "move red-pyro 5,5 5,5").rule == "A9"
    assert play(game, "move red-pyro 6,5 6,5 5,5")["units"]["red-pyro"] == [5, 5]


def test_a_slanted_path_of_exactly_the_move_distance_is_legal():
    game = table(red_pyro=(5, 5), blu_pyro=(30, 9))
    assert refusal(game, "move red-pyro 8,9.01").rule == "A9"
    game.play("move red-pyro 5.3,5.4 8,9")


def test_a_base_fits_a_gap_of_exactly_its_width():
    game = table(red_pyro=(5, 5), blu_pyro=(7, 4), blu_scout=(7, 6))
    assert refusal(game, "move red-pyro 9,5.01").highlight == ("9,5.01", "blu-scout")
    game.play("move red-pyro 9,5")


def test_a_runner_stays_on_the_table_at_every_corner():
    game = table(red_scout=(2, 2), blu_pyro=(30, 9))
    assert refusal(game, "move red-scout 0.49,2 2,3").rule == "A10"
    assert refusal(game, "move red-scout -999999999,999999999").rule == "A10"


def test_nobody_lands_deep_inside_terrain():
    block = [[4, 0], [9, 0], [9, 9], [4, 9]]
    game = table([block], red_scout=(3, 2), red_soldier=(3, 5), blu_pyro=(30, 9))
    assert refusal(game, "move red-scout 6,2").rule == "A13"
    assert refusal(game, "jump red-soldier 6,5").rule == "A15"


def test_enemies_block_a_jump():
    game = table([WALL], red_soldier=(5, 5), blu_scout=(7, 5))
    assert refusal(game, "jump red-soldier 9,5").rule == "A10"


def test_only_a_jumper_jumps():
    assert refusal(table(red_scout=(2, 2), blu_pyro=(30, 9)), "jump red-scout 3,3").rule == "A15"


def test_a_path_has_at_most_sixty_four_corners():
    game = table(red_scout=(5, 5), blu_heavy=(30, 9))
    zigzag = " 5.1,5 5,5" * 32
    assert "64" in refusal(game, f"move red-scout{zigzag} 5,5.1").message
    game.play(f"move red-scout{zigzag}")
