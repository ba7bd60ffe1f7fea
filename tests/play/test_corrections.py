import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tarse import Solver
from tarse.calls.errors import ContradictionError, Correction
from tarse.play.corrections import FAR_LIKELIER, slips
from tarse.rules.moves import Move
from tarse.rules.patterns import color

WORDS = ["".join(word) for word in itertools.product("abc", repeat=3)]
PATTERNS = ["".join(pattern) for pattern in itertools.product("BYG", repeat=3)]


def game_of(answers, weights=None, guesses=None, **settings):
    weighted = dict(zip(answers, weights, strict=True)) if weights else answers
    lists = {"answers": weighted, "guesses": guesses or answers}
    return Solver(**lists, strategy="entropy", threads=1, **settings)


@pytest.mark.parametrize(
    ("word", "given", "actual", "count"),
    [
        ("title", "BYYYG", "YYBYG", 1),
        ("title", "BYYYG", "YBYYG", 2),
        ("title", "BYYYG", "YYBYB", 2),
        ("title", "BBYBB", "GBBBB", 2),
        ("eerie", "YBBBG", "BYBBG", 1),
        ("crane", "BBBBB", "BBBBB", 0),
    ],
)
def test_slips(word, given, actual, count):
    assert slips(word, given, actual) == count


@given(
    st.dictionaries(st.sampled_from(WORDS), st.integers(1, 9), min_size=1, max_size=12),
    st.lists(
        st.builds(Move, st.sampled_from(WORDS), st.sampled_from(PATTERNS[:-1])),
        min_size=1,
        max_size=3,
    ),
)
def test_corrections_are_the_smallest_recolourings_likeliest_first(weights, moves):
    def weight(moves):
        fits = (a for a in weights if all(color(a, word) == pattern for word, pattern in moves))
        return sum(map(weights.get, fits))

    answers = sorted(weights)
    game = game_of(answers, [weights[answer] for answer in answers], WORDS)
    try:
        advice = game.suggest(moves)
        corrections = advice.corrections
        assert advice.widened == (weight(moves) == 0)
    except ContradictionError as error:
        corrections = error.corrections
    if weight(moves):
        assert corrections == ()
        return
    mends = {
        Correction(row, word, pattern): (slips(word, given, pattern), left)
        for row, (word, given) in enumerate(moves, 1)
        for pattern in (PATTERNS if row == len(moves) else PATTERNS[:-1])
        if (left := weight([*moves[: row - 1], (word, pattern), *moves[row:]]))
    }
    if mends:
        fewest = min(mends.values())[0]
        assert set(corrections) == {mend for mend in mends if mends[mend][0] == fewest}
        left = [mends[correction][1] for correction in corrections]
        assert left == sorted(left, reverse=True)


@pytest.mark.parametrize(("weight", "asked"), [(FAR_LIKELIER - 1, False), (FAR_LIKELIER, True)])
def test_a_far_likelier_recolouring_is_offered(weight, asked):
    game = game_of(["abb", "cca"], [weight, 1], ["abb", "add", "cca"])
    advice = game.suggest([Move("add", "YBB")])
    assert not advice.widened
    assert advice.corrections == ((Correction(1, "add", "GBB"),) if asked else ())


def test_neither_a_win_nor_two_slips_are_offered_while_a_word_fits():
    game = game_of(["abb", "abc", "acd"], [1, 10**6, 10**6])
    assert game.suggest([Move("abc", "GGB")]).corrections == ()


def test_a_correction_keeps_the_later_guesses_legal():
    moves = [Move("abc", "BBB"), Move("def", "BBB")]
    lists = ["axy"], None, ["abc", "axy", "def", "xyz"]
    assert game_of(*lists).suggest(moves).corrections == (Correction(1, "abc", "GBB"),)
    assert game_of(*lists, mode="hard").suggest(moves).corrections == ()


def test_two_miscoloured_rows_are_both_named():
    game = Solver(words="classic")
    with pytest.raises(ContradictionError, match="more than one row") as caught:
        game.suggest("salet:BBYYY title:BYYYG geese:BBYBG")
    assert caught.value.corrections == ()
    assert "row 2 as title:YYBYG" in str(caught.value)
    assert "row 3 as geese:BYBBG" in str(caught.value)
