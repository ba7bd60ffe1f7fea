"""Several boards against brute force over every combination of answers."""

import math
import random
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import count, product

import pytest

from tarse.engine.boards.ranking import Effort, rank_boards
from tarse.engine.boards.sampling import Sampling
from tarse.engine.boards.together import Together
from tarse.engine.position import opening_position, position_after
from tarse.rules.moves import Move
from tarse.rules.patterns import color
from tarse.words.bundled import fixed_set
from tarse.words.word_set import WordSet

AMPLE = Effort(playouts=1e5, endgame=1e11)


def brute_force(boards, guesses, left, loss_cost):
    """For each first guess, the expected guesses and the chance of a loss under the best play.

    A world is the answers still to be found. With no `loss_cost`, fewer losses come first.
    `guesses` is the vocabulary: other words are played only on a board that has none of it left.
    """
    pattern = cache(color)

    def playable(worlds):
        each_board = map(set, zip(*(answers for answers, _ in worlds), strict=True))
        return set(guesses).union(*(words for words in each_board if words.isdisjoint(guesses)))

    def order(cost):
        guesses_in_wins, losses = cost
        return (
            (losses, guesses_in_wins) if loss_cost is None else guesses_in_wins + losses * loss_cost
        )

    def play(worlds, guess, made):
        parts = defaultdict(list)
        for answers, weight in worlds:
            seen = tuple(pattern(answer, guess) for answer in answers)
            parts[seen].append((tuple(a for a in answers if a != guess), weight))
        costs = [best(tuple(part), made + 1) for part in parts.values()]
        return sum(cost[0] for cost in costs), sum(cost[1] for cost in costs)

    @cache
    def best(worlds, made):
        weight = sum(weight for _, weight in worlds)
        if not worlds[0][0]:
            return made * weight, 0
        if made == left:
            return 0, weight
        return min((play(worlds, guess, made) for guess in playable(worlds)), key=order)

    worlds = tuple(
        (tuple(word for word, _ in each), math.prod(weight for _, weight in each))
        for each in product(*(zip(b.candidates, b.weights, strict=True) for b in boards))
    )
    total = sum(weight for _, weight in worlds)
    costs = {guess: play(worlds, guess, 0) for guess in playable(worlds)}
    shares = {g: (Fraction(c[0], total), Fraction(c[1], total)) for g, c in costs.items()}
    return shares, {guess: order(cost) for guess, cost in costs.items()}


def small_game(seed, weighted, mode="normal", listed=None):
    """Two or three boards after one move, some of them twins, with few guesses to spare."""
    rng = random.Random(seed)
    alphabet = rng.choice(["abcdefg", "абвгдежзи", "abcde"])
    every = ["".join(word) for word in product(alphabet, repeat=rng.choice([2, 3]))]
    guesses = sorted(rng.sample(every, 16))
    answers = sorted(rng.sample(guesses, 12))
    if seed % 2:
        # Families that differ in one letter, where a word that cannot win is often best.
        answers = sorted(rng.sample([first + end for first in "abcdef" for end in ("xy", "zz")], 9))
        guesses = sorted({*answers, *("".join(rng.sample("abcdefxz", 3)) for _ in range(6))})
    weights = [rng.choice([1, 2, 5, 40]) for _ in answers] if weighted else None
    size = rng.choice([2, 2, 3])
    suggested = listed and sorted(rng.sample(guesses, listed))
    word_set = WordSet("small", guesses, answers, weights, suggested=suggested)
    opening = opening_position(word_set, mode, size + rng.choice([1, 2, 2, 3, 4]))
    while True:
        opener, *hidden = [rng.choice(guesses), *rng.choices(answers, k=size)]
        boards = [position_after(opening, Move(opener, color(word, opener))) for word in hidden]
        if opener not in hidden and math.prod(map(len, boards)) <= 130:
            return boards, suggested or guesses


@pytest.mark.parametrize("weighted", [False, True])
def test_the_endgame_agrees_with_brute_force(weighted):
    kinds = set()
    for seed in range(48):
        boards, guesses = small_game(seed, weighted)
        together, left = Together(boards), boards[0].guesses_left
        loss_cost = [left + 1, 12, 100][seed % 3]
        shares, order = brute_force(boards, guesses, left, loss_cost if weighted else None)
        # With weights, the loss cost counts the move already made.
        ranking = rank_boards(together, 3, AMPLE, loss_cost + weighted, 1)
        assert ranking.proven
        for word, expected, loss, _, exact in ranking.costs:
            in_wins, losses = shares[word]
            assert exact
            assert expected == pytest.approx(float(in_wins + losses * loss_cost), abs=1e-7)
            if loss_cost == 100:  # a cheap loss can tie with a longer win
                assert loss == pytest.approx(float(losses))
        best = sorted(guesses, key=lambda g: (order[g], -together.figures(g).win_probability, g))
        assert [guess.word for guess in ranking.costs] == best[:3]
        assert ranking.winnable == (weighted or not shares[best[0]][1])
        kinds.add("losses" if shares[best[0]][1] else "no losses")
        kinds.add("candidate" if together.figures(best[0]).win_probability else "probe")
        kinds.add("twins" if len(together.distinct) < len(boards) else "no twins")
    assert len(kinds) == 6


@pytest.mark.parametrize("weighted", [False, True])
def test_a_vocabulary_binds_the_first_guess_and_all_later_ones(weighted):
    kinds = set()
    for seed in range(40):
        boards, vocabulary = small_game(seed, weighted, listed=[2, 5, 8][seed % 3])
        together, left = Together(boards), boards[0].guesses_left
        shares, order = brute_force(boards, vocabulary, left, 100 if weighted else None)
        ranking = rank_boards(together, 3, AMPLE, 100 + weighted, 1)
        for word, expected, _, _, exact in ranking.costs:
            assert exact
            assert expected == pytest.approx(float(shares[word][0] + 100 * shares[word][1]))
        assert ranking.proven or together.known is not None
        if ranking.proven:
            assert order[ranking.costs[0].word] == min(order.values())
        estimated = rank_boards(together, 20, Effort(1e4, 0), 100, 1)
        assert {guess.word for guess in estimated.costs} <= shares.keys()
        kinds.add((ranking.proven, ranking.costs[0].word in vocabulary))
    assert len(kinds) == 4


def test_a_search_cut_short_claims_only_what_is_true():
    proofs = set()
    for seed in range(24):
        boards, guesses = small_game(seed, weighted=True)
        shares, order = brute_force(boards, guesses, boards[0].guesses_left, 100)
        for work in (0, 3_000, 8_000, 15_000, 30_000):
            ranking = rank_boards(Together(boards), 3, Effort(1e4, work), 101, 1)
            assert len({guess.word for guess in ranking.costs}) == 3
            proofs.add((ranking.proven, ranking.costs[0].exact))
            if ranking.proven:
                assert order[ranking.costs[0].word] == min(order.values())
            for word, expected, _, _, exact in ranking.costs:
                if exact:
                    assert expected == pytest.approx(float(shares[word][0] + 100 * shares[word][1]))
    assert len(proofs) == 4


@pytest.mark.parametrize("mode", ["hard", "ultra"])
def test_hard_modes_suggest_legal_guesses_and_prove_nothing(mode):
    for seed in range(20):
        boards, _ = small_game(seed, weighted=False, mode=mode)
        together = Together(boards)
        ranking = rank_boards(together, 3, AMPLE, None, 1)
        assert ranking.proven == together.hopeless
        assert all(any(each.word in b.guesses for b in boards) for each in ranking.costs)


def test_playouts_estimate_a_game_that_has_no_choices_left():
    """Two twins of two words: one guess if both have the guessed word, and else two."""
    opening = opening_position(WordSet("pair", ["ab", "cd"], ["ab", "cd"], [3, 1]))
    sampling = Sampling(Together([opening, opening]), 2, 1, math.inf)
    estimates = sampling.estimates(2, 1e6, lambda: False)
    assert estimates == {0: pytest.approx(2 - 9 / 16), 1: pytest.approx(2 - 1 / 16)}


@pytest.mark.parametrize("after", [0, 20])
def test_stopping_ends_unlimited_work_with_every_suggestion_estimated(after):
    opening, asked = opening_position(fixed_set("original"), max_guesses=9), count()
    effort = Effort(1e15, 1e15, None, stopped=lambda: next(asked) >= after)
    ranking = rank_boards(Together([opening] * 4), 5, effort, None, 1)
    assert not ranking.proven
    assert len({guess.word for guess in ranking.costs}) == 5
    assert all(5 < guess.expected_guesses < 9 for guess in ranking.costs)
    assert after < next(asked) < after + 5


def test_with_no_time_a_long_guess_list_is_thinned_and_every_board_keeps_a_candidate(monkeypatch):
    monkeypatch.setattr("tarse.engine.boards.sampling.PAIRS_PER_SECOND", 1_000_000)
    parts = opening_position(fixed_set("classic"), max_guesses=37).split("salet").values()
    together = Together(sorted(parts, key=len)[-32:])
    ranking = rank_boards(together, 5, Effort(0, 0, 0), None, 1)
    assert len({guess.word for guess in ranking.costs}) == 5
    assert all(32 <= guess.expected_guesses < 37 for guess in ranking.costs)
