"""`vocabulary`, `ban` and `allow`, from the options to the advice."""

import random

import pytest
from command_line import refusal, reply, tarse
from hypothesis import given, settings
from oracle import Oracle, modes, random_words, seeds

from tarse import Solver, color
from tarse.rules.modes import broken_rule
from tarse.rules.moves import Move
from tarse.settings import STRATEGIES
from tarse.words.bundled import bundled_list, familiar_words
from tarse.words.word_set import WordSet

CLASSIC = "--words classic --time-limit none"


def random_game(rng):
    """A solver's options, and the word set that they should come to."""
    *words, extra = random_words(rng, "abcde", 3, 40)[:14]
    weights = {word: rng.randint(1, 9) for word in rng.sample(words, min(8, len(words)))}
    ban = rng.sample(words, min(2, len(weights) - 1))
    vocabulary = rng.choice(["all", "answers", rng.sample(words, len(words) // 2 + 1)])
    listed = {"all": [*words, extra], "answers": weights}.get(str(vocabulary), vocabulary)
    answers = sorted(set(weights) - set(ban))
    expected = WordSet(
        "", sorted([*words, extra]), answers, [weights[word] for word in answers]
    ).replace(suggested=sorted(set(listed) - set(ban)))
    options = {"answers": weights, "guesses": words, "vocabulary": vocabulary}
    return options | {"ban": ban, "allow": extra}, expected


@given(seeds, modes)
@settings(max_examples=60)
def test_advice_agrees_with_the_oracle(seed, mode):
    rng = random.Random(seed)
    options, words = random_game(rng)
    solver = Solver(**options, mode=mode, max_guesses=4, loss_cost=9, time_limit=None, threads=1)
    answer, played = rng.choice(words.answers), rng.choice(words.guesses)
    for moves in [[], [Move(played, color(answer, played))]][: 1 + (played != answer)]:
        left = 4 - len(moves)
        fitting = [w for w in words.answers if all(color(w, m.word) == m.pattern for m in moves)]
        legal = tuple(word for word in words.guesses if not broken_rule(word, moves, mode))
        oracle = Oracle(words, mode, penalty=None if solver.word_set.uniform else 9 - left)
        (word, (lost, guesses)), *_ = oracle.ranking(tuple(fitting), legal, left)
        advice = solver.suggest(moves)
        assert sorted(each.word for each in advice.candidates) == fitting
        assert (advice.suggestions[0].word, advice.proven) == (word, True)
        whole = sum(oracle.weight[each] for each in fitting)
        expected = (guesses + (9 - left) * lost) / whole
        assert advice.suggestions[0].expected_guesses == pytest.approx(expected)


@pytest.mark.parametrize("strategy", STRATEGIES)
@given(seeds, modes)
@settings(max_examples=10)
def test_every_strategy_keeps_to_the_vocabulary(strategy, seed, mode):
    options, words = random_game(random.Random(seed))
    solver = Solver(**options, mode=mode, strategy=strategy, max_guesses=3, sample_size=2)
    for answer in words.answers:
        moves = [move[:2] for move in solver.solve(answer).moves]
        for count, (word, _) in enumerate(moves):
            candidates = solver.position(moves[:count]).candidates
            only = set(candidates).isdisjoint(words.suggested)
            assert word in words.suggested or (only and word in candidates)


def test_the_answers_alone_have_their_known_total_and_any_word_may_be_played():
    game = f"--vocabulary answers {CLASSIC}"
    assert reply("tree --opener crane", game)["total_guesses"] == 7959
    advice = reply("suggest adieu:BBBBY", game)
    assert {each["word"] for each in advice["suggestions"]} <= set(bundled_list("classic"))


def test_in_the_daily_game_the_answers_are_the_plausible_ones():
    history = {"2026-01-01": "qajaq"}
    words = Solver(vocabulary="answers", history=history, date="2026-01-02").word_set.suggested
    assert {"qajaq", *bundled_list("extended"), *bundled_list("past-answers")} <= set(words)
    assert {"sater", "tarse", "stilb"}.isdisjoint(words)
    assert len(words) < 4000


def test_familiar_has_every_extended_word_and_past_answer():
    history = {"2026-01-01": "qajaq", "2026-01-02": "xylyl"}
    words = Solver(vocabulary="familiar", history=history, date="2026-01-02").word_set.suggested
    assert {"qajaq", *bundled_list("extended"), *bundled_list("past-answers")} <= set(words)
    assert {"xylyl", "stilb", "doilt"}.isdisjoint(words)


def test_the_familiar_guess_is_found_beyond_the_suggestions():
    solver = Solver(words="classic", time_limit=None, threads=1)
    ranked = solver.suggest("crane:BBBYB", top=60).suggestions
    best = next(each for each in ranked if each.word in familiar_words())
    assert ranked.index(best) > 0
    assert solver.suggest("crane:BBBYB", top=1).familiar == best


def test_a_banned_word_gives_way_to_the_best_of_the_rest():
    advice = reply("suggest crane:BBBBB --ban SLOTH --show all", CLASSIC)
    assert (advice["remaining"], advice["proven"]) == (262, True)
    assert "sloth" not in str(advice)
    widened = reply("suggest sease:YYYYB --ban asset,essay --ban eyass --show all", CLASSIC)
    assert widened["widened"]
    assert {"asset", "essay", "eyass"}.isdisjoint(str(widened).split("'"))


def test_no_stored_first_move_is_of_another_vocabulary():
    game = "suggest --words classic --time-limit 0 --top 1"
    assert reply(game)["proven"]
    for option in ("--ban tarse", "--vocabulary answers"):
        advice = reply(game, option)
        assert (advice["proven"], advice["suggestions"][0]["word"] == "tarse") == (False, False)


def test_an_allowed_word_can_be_played_and_can_win():
    assert refusal("suggest qwert:BBBBB", CLASSIC)["code"] == "unknown_word"
    assert reply("suggest qwert:GGGGG --allow QWERT", CLASSIC)["solved"]


def test_a_vocabulary_file_may_be_any_dictionary(tmp_path):
    (path := tmp_path / "mine.txt").write_text("a\nessay\nhouse\nqwert\nelephant\n")
    run = tarse("suggest sease:YYYYB --json --vocabulary", path, CLASSIC)
    assert run.json["suggestions"][0]["word"] == "essay"
    assert "left out 1 word" in run.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--ban slaet", "--ban has a word that is not in the game: 'slaet'"),
        ("--allow toolong", "no word of 5 letters"),
        ("--ban crane --allow crane", "both --ban and --allow"),
        ("--vocabulary familar", "familar"),
    ],
)
def test_bad_words_are_named(options, cause):
    assert cause in refusal("suggest", options, CLASSIC)["message"]
