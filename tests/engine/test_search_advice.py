"""A stated cost against what following the advice gives, and searches that go on from others."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import ALPHABETS, Oracle, modes, random_word_set, seeds, with_random_vocabulary

from tarse.calls.cancel import cancelled_by
from tarse.calls.errors import CancelledError
from tarse.engine._search import Engine
from tarse.engine.position import opening_position
from tarse.engine.search import Search
from tarse.rules.patterns import is_win
from tarse.words.bundled import bundled_list
from tarse.words.word_set import WordSet

AMPLE = 1000  # seconds


class Limited(Engine):
    """Time is up once `allowed` nodes are searched, so that a cut falls alike on any machine."""

    allowed = 10**12

    def _limits(self, seconds, nodes):
        left = self.allowed - self.nodes
        return (seconds, min(nodes or left, left)) if left > 0 else (0, 0)

    def cost(self, problem, guess, cutoff, seconds, nodes=0):
        return super().cost(problem, guess, cutoff, *self._limits(seconds, nodes))

    def rank(self, problem, first, places, cutoff, seconds, nodes=0, **more):
        return super().rank(problem, first, places, cutoff, *self._limits(seconds, nodes), **more)

    def play(self, problem, guess, width, cutoff, seconds, breadth=0):
        # A narrow play is so rough that it is seldom the best.
        seconds = self._limits(seconds, 0)[0]
        return super().play(problem, guess, width, cutoff, seconds, min(breadth, 1))


def limited_search(nodes, **rules):
    search = Search(threads=1, memory=0.01, **rules)
    search._engine = Limited(1, 2**20, True)
    search._engine.allowed = nodes
    return search


def followed(search, position, guess):
    """The weight lost, and weight times guesses made, with every later guess asked for afresh."""
    lost, guesses = 0, sum(position.weights)
    for pattern, part in position.split(guess).items():
        if is_win(pattern):
            continue
        later = sum(part.weights), 0
        if part.guesses_left:
            later = followed(search, part, search.best(part).costs[0].word)
        lost, guesses = lost + later[0], guesses + later[1]
    return lost, guesses


@settings(max_examples=300)
@given(
    seeds,
    modes,
    st.sampled_from([1, 5, 7, 9, 20, 100]),
    st.sampled_from(["average", "worst-case"]),
    st.sampled_from([0, 0, 3, 30, 300, 10**12]),
)
def test_following_the_advice_gives_an_exact_cost_and_no_more_than_any_other(
    seed, mode, loss_cost, objective, nodes
):
    rng = random.Random(seed)
    word_set = random_word_set(rng, rng.choice([3, 4, 5]), rng.choice(ALPHABETS[2:]), 60, 45)
    if rng.random() < 0.2:
        word_set = with_random_vocabulary(rng, word_set)
    limit, rules = rng.randint(3, 6), {"loss_cost": loss_cost, "objective": objective}
    position = opening_position(word_set, mode, limit)
    if rng.random() < 0.4:
        position = max(position.split(rng.choice(word_set.guesses)).values(), key=len)
    weight = sum(position.weights)
    penalty = max(loss_cost - (position.guesses_left if word_set.uniform else limit), 1)
    for cost in limited_search(nodes, **rules).best(position, 2, AMPLE).costs:
        lost, guesses = followed(Search(threads=1, memory=1, **rules), position, cost.word)
        mean = (guesses + penalty * lost) / weight
        if cost.exact:
            assert mean == pytest.approx(cost.expected_guesses, rel=1e-12)
        elif not (word_set.uniform and lost < round(cost.loss_probability * weight)):
            assert mean <= cost.expected_guesses * (1 + 1e-12)


@settings(max_examples=60)
@given(seeds, modes, st.sampled_from([1, 4, 20]))
def test_a_search_in_many_short_calls_never_gets_worse_and_ends_as_the_oracle(seed, mode, step):
    rng = random.Random(seed)
    word_set = random_word_set(rng, 4, rng.choice(ALPHABETS[2:]), 28, 18)
    oracle = Oracle(word_set, mode, None if word_set.uniform else 100 - 4)
    (best, _), *_ = oracle.ranking(word_set.answers, word_set.guesses, 4)
    search, costs = limited_search(0), []
    while not (verdict := search.best(opening_position(word_set, mode, 4), 2, AMPLE)).proven:
        first = verdict.costs[0]
        costs.append((first.loss_probability * word_set.uniform, first.expected_guesses))
        search._engine.allowed = search.nodes + step * len(costs)
    assert costs == sorted(costs, reverse=True)
    assert verdict.costs[0].word == best


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_an_exact_cost_keeps_the_losses_of_its_own_play_when_the_table_forgets_it(mode):
    words = [word for word in bundled_list("guesses") if word[1] == "a" and word[3] == "e"][::5]
    weights = [10 ** (place % 4) for place in range(len(words))]
    position = opening_position(WordSet("lossy", words, words, weights), mode, 4)
    search = Search(threads=1, memory=0.001)
    (first,) = search.best(position).costs
    assert first.exact
    assert first.loss_probability > 0
    assert search.best(position, 1, 0).costs == (first,)


def skewed():
    """Hard mode with every word as a candidate: a few are likely, and the past tenses are next."""
    words, likely = bundled_list("guesses"), set(bundled_list("classic"))
    weights = [5000 if word in likely else 60 if word.endswith("ed") else 1 for word in words]
    return opening_position(WordSet("skewed", words, words, weights), "hard")


@pytest.fixture(scope="module")
def opening():
    return skewed()


@pytest.fixture(scope="module")
def alone(opening):
    """The verdict of one long search, and its nodes."""
    search = Search(threads=1)
    return search.best(opening.split("crane")["BYBBY"], 5, AMPLE), search.nodes


def test_short_searches_and_a_long_one_take_about_the_nodes_of_the_long_one(opening, alone):
    verdict, nodes = alone
    search = Search(threads=1)
    search._engine = Limited(1, 2**25)
    for tenths in range(1, 5):
        search._engine.allowed = nodes * tenths // 10
        assert not search.with_rules().best(opening.split("crane")["BYBBY"], 5, AMPLE).proven
    search._engine.allowed = 10**12
    again = search.best(opening.split("crane")["BYBBY"], 5, AMPLE)
    assert (again.costs[0].word, again.proven) == (verdict.costs[0].word, True)
    assert search.nodes < 1.3 * nodes
    assert search.best(opening.split("crane")["BYBBY"], 5, 0).proven


def test_a_cancelled_search_leaves_what_it_found_sound(opening, alone):
    class Soon:
        def is_set(self):
            return search.nodes > until

    search, position = Search(threads=1), opening.split("crane")["BYBBY"]
    for until in (100, alone[1] // 20, alone[1] // 5):  # noqa: B007
        with pytest.raises(CancelledError), cancelled_by(Soon()):
            search.best(position, 5, AMPLE)
    verdict = search.best(position, 5, AMPLE)
    assert (verdict.costs[0].word, verdict.proven) == (alone[0].costs[0].word, True)


def test_the_leaders_heed_the_losses_that_the_head_does_not_show(opening, alone):
    class Unproving(Engine):
        def rank(self, problem, first, places, cutoff, seconds, assumed=0, **more):
            seconds = 0 if assumed else seconds
            return super().rank(problem, first, places, cutoff, seconds, assumed=assumed, **more)

    search, position = Search(threads=1), opening.split("crane")["BYBBY"]
    search._engine = Unproving(1, 2**25)
    found = search.best(position, 1, AMPLE)
    best, chosen = (search.cost(position, v.costs[0].word) for v in (alone[0], found))
    assert not found.proven
    assert chosen.expected_guesses <= best.expected_guesses + 0.01
