"""Every kernel build against plain Python."""

import math
import platform
import random
from array import array
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import ALPHABETS, WIDE_ALPHABET, lengths, random_word_set, seeds, split

from tarse.calls.errors import BadOptionError
from tarse.engine._lexicon import supported_kernels
from tarse.engine.position import narrowed, opening_position
from tarse.engine.scoring import Measure, best_guesses, figures, scores
from tarse.engine.word_index import active_kernel
from tarse.rules.modes import MODES, broken_rule
from tarse.rules.moves import Move
from tarse.rules.patterns import color, pattern_code
from tarse.words.bundled import fixed_set
from tarse.words.word_set import WordSet

alphabets = st.sampled_from([*ALPHABETS, WIDE_ALPHABET])


def random_position(seed, length, alphabet, guesses, answers, mode="normal"):
    word_set = random_word_set(random.Random(seed), length, alphabet, guesses, answers)
    return opening_position(word_set, mode)


def part_weights(position, guess):
    weight = dict(zip(position.candidates, position.weights, strict=True))
    return [[weight[word] for word in part] for part in split(guess, weight).values()]


@pytest.mark.parametrize("length", range(2, 11))
@settings(max_examples=8)
@given(seed=seeds, alphabet=alphabets)
def test_patterns_both_ways(kernel, length, seed, alphabet):
    word_index = random_position(seed, length, alphabet, 90, 1).word_index
    words, lexicon = word_index.words, word_index.lexicon
    for index, word in list(enumerate(words))[::3]:
        assert list(lexicon.row(index)) == [pattern_code(color(word, other)) for other in words]
        assert list(lexicon.patterns(index, word_index.everything)) == [
            pattern_code(color(other, word)) for other in words
        ]


@settings(max_examples=40)
@given(seeds, lengths, alphabets, st.sampled_from(MODES))
def test_split_gives_the_parts_and_their_legal_guesses(kernel, seed, length, alphabet, mode):
    position = random_position(seed, length, alphabet, 100, 30, mode)
    words, moves, rng = position.guesses, [], random.Random(seed)
    for _ in range(3):
        guess = rng.choice(position.guesses)
        parts = position.split(guess)
        assert {pattern: list(part.candidates) for pattern, part in parts.items()} == split(
            guess, position.candidates
        )
        pattern, position = rng.choice(list(parts.items()))
        moves.append(Move(guess, pattern))
        assert list(position.guesses) == [w for w in words if not broken_rule(w, moves, mode)]


@settings(max_examples=25)
@given(seeds, lengths, alphabets, st.sampled_from([1, 2, 9, 40, 300]))
def test_measures(kernel, seed, length, alphabet, answers):
    position = random_position(seed, length, alphabet, max(answers + 50, 70), answers)
    among, total = position.guesses[:70], sum(position.weights)
    found = {measure: scores(position, measure, among) for measure in Measure}
    for index, guess in enumerate(among):
        parts = part_weights(position, guess)
        entropy = -sum(sum(part) / total * math.log2(sum(part) / total) for part in parts)
        remaining = sum(sum(part) * len(part) for part in parts) / total
        expected = [-entropy, remaining, max(map(sum, parts)), -len(parts)]
        assert [found[measure][index] for measure in Measure] == pytest.approx(expected, abs=1e-9)
        assert figures(position, guess)[:3] == pytest.approx(
            (entropy, remaining, max(map(len, parts)))
        )


def test_threads_share_out_every_guess(kernel):
    position = opening_position(fixed_set("classic")).split("tarse")["BBBBB"]
    assert scores(position, Measure.ENTROPY, threads=3) == scores(
        position, Measure.ENTROPY, threads=1
    )


@settings(max_examples=30)
@given(seeds, lengths, alphabets, st.sampled_from(Measure), st.integers(1, 80))
def test_ties_go_to_a_candidate_then_the_likelier_then_the_alphabet(
    seed, length, alphabet, measure, top
):
    position = random_position(seed, length, alphabet, 60, 6)
    score = dict(zip(position.guesses, scores(position, measure), strict=True))
    weight = dict(zip(position.candidates, position.weights, strict=True))
    expected = sorted(score, key=lambda word: (score[word], -weight.get(word, 0), word))
    assert list(best_guesses(position, measure, top)) == expected[:top]


def clashes_below(position, limit, *seconds, start=0):
    guesses = position.word_index.everything[:]
    totals = array("I", [start]) * len(guesses)
    candidates, weights = position.candidate_ids, position.weight_array
    position.word_index.lexicon.add_clashes(candidates, weights, guesses, totals, limit, *seconds)
    return dict(zip(guesses, totals, strict=True))


def check_clashes(position, patterns):
    """At limits from loose to tight, exactly the guesses below the limit come back."""
    weights, expected = position.weights, []
    for codes in patterns:
        heaviest = dict(zip(codes[::-1], weights[::-1], strict=True))
        expected.append(sum(weights) - sum(heaviest.values()))
    ordered = sorted(expected)
    for limit in {sum(weights), ordered[len(ordered) // 5] + 1, ordered[0] + 1, ordered[0]} - {0}:
        found = clashes_below(position, limit)
        assert found == {guess: clash for guess, clash in enumerate(expected) if clash < limit}


@settings(max_examples=40)
@given(seeds, lengths, alphabets, st.sampled_from([1, 3, 4, 7, 12, 25, 32, 33, 47, 65, 97, 130]))
def test_clashes(kernel, seed, length, alphabet, answers):
    position = random_position(seed, length, alphabet, 250, answers)
    check_clashes(
        position,
        [[color(word, guess) for word in position.candidates] for guess in position.guesses],
    )


def kernel_patterns(position):
    """Plain Python is too slow for these sizes; the pattern kernel is checked above."""
    lexicon = position.word_index.lexicon
    return list(zip(*map(lexicon.row, position.candidate_ids), strict=True))


@settings(max_examples=60)
@given(seeds, st.integers(3, 5), alphabets, st.sampled_from([4, 6, 10, 16, 25, 40, 70]))
def test_the_sieve_never_drops_a_guess_below_the_limit(kernel, seed, length, alphabet, answers):
    position = random_position(seed, length, alphabet, 2500, 2500)
    rng = random.Random(seed)
    if rng.random() < 0.7:
        position = max(position.split(rng.choice(position.guesses)).values(), key=len)
    position = narrowed(position, rng.sample(range(len(position)), min(answers, len(position))))
    check_clashes(position, kernel_patterns(position))


@pytest.mark.parametrize("answers", [255, 256, 257, 700, 2048, 2049])
@pytest.mark.parametrize("length", [5, 7])
def test_clashes_of_many_candidates(kernel, length, answers):
    words = random_position(answers, length, "abcdefghij", 4000, 1).guesses
    position = opening_position(WordSet("many", words, words[:answers]))
    lexicon = position.word_index.lexicon
    found = clashes_below(position, answers)
    assert len(position) == answers
    for guess in range(0, len(words), 37):
        assert found[guess] == answers - len(set(lexicon.patterns(guess, position.candidate_ids)))


def test_clashes_add_to_their_totals_while_there_is_time():
    position = random_position(1, 5, "abcde", 250, 40)
    clashes = clashes_below(position, sum(position.weights))
    limit = sorted(clashes.values())[100] + 3
    added = {guess: clash + 3 for guess, clash in clashes.items() if clash + 3 < limit}
    assert clashes_below(position, limit, start=3) == added
    assert clashes_below(position, limit, 0, start=3) == dict.fromkeys(clashes, 3)


@settings(max_examples=40)
@given(seeds, lengths, alphabets, st.integers(2, 12))
def test_a_stand_in_splits_at_least_as_finely(kernel, seed, length, alphabet, answers):
    position = random_position(seed, length, alphabet, 900, answers)
    patterns = kernel_patterns(position)
    stand_ins = position.word_index.lexicon.stand_ins(position.candidate_ids, 0)
    for guess, stand_in in enumerate(stand_ins):
        both = zip(patterns[stand_in], patterns[guess], strict=True)
        assert len(set(both)) == len(set(patterns[stand_in]))
        assert stand_ins[stand_in] == stand_in


@settings(max_examples=25)
@given(seeds, lengths, alphabets, st.integers(2, 5))
def test_a_hard_mode_stand_in_splits_binds_and_is_legal_alike(
    kernel, seed, length, alphabet, answers
):
    position = random_position(seed, length, alphabet, 150, answers, "hard")
    words = position.guesses
    after = [
        {part.candidates: set(part.guesses) for part in position.split(word).values()}
        for word in words
    ]
    stand_ins = position.word_index.lexicon.stand_ins(position.candidate_ids, MODES.index("hard"))
    for guess, stand_in in enumerate(stand_ins):
        assert after[guess] == after[stand_in]
        assert all(
            (words[guess] in legal) == (words[stand_in] in legal)
            for parts in after
            for legal in parts.values()
        )


def test_stand_ins_remove_most_guesses_after_a_good_opener(kernel):
    position = opening_position(fixed_set("classic")).split("tarse")["BBBBB"]
    assert len(set(position.word_index.lexicon.stand_ins(position.candidate_ids, 0))) < 5000


def test_a_word_number_out_of_range_is_refused():
    lexicon = opening_position(fixed_set("classic")).word_index.lexicon
    with pytest.raises(IndexError):
        lexicon.patterns(0, array("I", [14855]))


@pytest.mark.parametrize("length", [3, 5, 9])
def test_a_table_of_patterns_either_way_round(kernel, length):
    position = random_position(length, length, "abcde", 90, 37)
    guesses, answers = position.legal_ids[::-1], position.candidate_ids
    rows = [position.word_index.lexicon.patterns(guess, answers) for guess in guesses]
    for by_guess, expected in (True, rows), (False, zip(*rows, strict=True)):
        table = position.word_index.lexicon.table(guesses, answers, by_guess)
        assert list(table) == [code for row in expected for code in row]


def test_scoring_under_a_time_limit(monkeypatch):
    opening = opening_position(fixed_set("classic"))
    exact = best_guesses(opening, Measure.ENTROPY, 20_000)
    monkeypatch.setattr("tarse.engine.scoring.PAIRS_PER_SECOND", 20_000)
    assert best_guesses(opening, Measure.ENTROPY, 20_000, seconds=1000) == exact

    # The clock jumps past the deadline once the sample has been scored.
    clock = SimpleNamespace(monotonic=iter([0, 2000]).__next__)
    monkeypatch.setattr("tarse.engine.scoring.time", clock)
    rough = best_guesses(opening, Measure.ENTROPY, 20_000, seconds=1000)
    assert rough != exact
    assert sorted(rough) == sorted(exact)
    assert exact[0] in rough[:50]


def test_with_time_to_score_few_guesses_they_come_from_all_over_the_list(monkeypatch):
    opening = opening_position(fixed_set("classic"))
    exact = best_guesses(opening, Measure.PARTS, 20_000)
    monkeypatch.setattr("tarse.engine.scoring.PAIRS_PER_SECOND", 500)
    clock = SimpleNamespace(monotonic=iter([0, 2000]).__next__)
    monkeypatch.setattr("tarse.engine.scoring.time", clock)
    rough = best_guesses(opening, Measure.PARTS, 20_000, seconds=1000)
    assert sorted(rough) == sorted(exact)
    assert rough[0] in exact[:300]


def test_an_unknown_kernel_is_named(monkeypatch):
    monkeypatch.setenv("TARSE_KERNEL", "mmx")
    with pytest.raises(BadOptionError, match=f"'mmx'.*{supported_kernels()[-1]}"):
        active_kernel()


def test_arm_has_its_own_vector_code_under_the_portable_name_too(monkeypatch):
    monkeypatch.setenv("TARSE_KERNEL", "portable")
    on_arm = platform.machine().lower() in ("aarch64", "arm64")
    assert active_kernel() == ("neon" if on_arm else "portable")
