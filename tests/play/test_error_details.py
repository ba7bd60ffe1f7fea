"""An error names its cause in fields too, from which the page words it."""

import pytest

from tarse import InputError, Solver

HARD = {"mode": "hard", "earlier": "crane"}


@pytest.mark.parametrize(
    ("moves", "options", "details"),
    [
        ("crnae:BBBBB", {}, {"word": "crnae"}),
        ("cran:BBBB", {}, {"word": "cran", "length": 5}),
        (
            "crane:BGYBB brood:BGBBB",
            {"mode": "hard"},
            {**HARD, "word": "brood", "letter": "a", "copies": 1},
        ),
        (
            "crane:BGYBB adopt:BBBBB",
            {"mode": "hard"},
            {**HARD, "word": "adopt", "letter": "r", "place": 2},
        ),
        ("crane:BBBBB chomp:BBBBB", {"mode": "ultra"}, {**HARD, "word": "chomp", "mode": "ultra"}),
        ("", {"opener": "CRNAE"}, {"option": "opener", "word": "crnae"}),
        ("", {"opener": "crane,salet", "max_guesses": 1}, {"option": "opener"}),
        ("", {"ban": "crnae"}, {"option": "ban", "word": "crnae"}),
        ("", {"ban": "crane", "allow": "crane"}, {"option": "ban", "word": "crane"}),
        ("", {"allow": "cranes"}, {"option": "allow", "word": "cranes"}),
    ],
)
def test_a_refused_word_or_option(moves, options, details):
    with pytest.raises(InputError) as raised:
        Solver(words="classic", **options).suggest(moves)
    assert raised.value.to_dict()["error"]["details"] == details


def test_an_illegal_guess_on_several_boards_names_the_board_of_its_details():
    moves = "crane:GGGGG,BGYBB,GBBBB brood:BGBBB,BBBBB"
    with pytest.raises(InputError) as raised:
        Solver(boards=3, mode="hard").suggest(moves)
    error = raised.value.to_dict()["error"]
    assert (error["board"], error["details"]["letter"]) == (2, "a")


@pytest.mark.parametrize(
    ("clues", "details"),
    [
        ({"shape": "______"}, {"option": "shape", "length": 5}),
        ({"has": "a7"}, {"option": "has", "letter": "7"}),
    ],
)
def test_a_refused_clue(clues, details):
    with pytest.raises(InputError) as raised:
        Solver(words="classic").find(**clues)
    assert raised.value.to_dict()["error"]["details"] == details
