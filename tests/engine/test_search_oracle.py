"""The exact search against brute force, on random small games."""

import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import (
    ALPHABETS,
    Oracle,
    costs_by_table,
    lengths,
    modes,
    random_word_set,
    seeds,
    with_random_vocabulary,
)

from tarse.engine._lexicon import supported_kernels
from tarse.engine._search import FORBIDDEN_LOSS, Engine
from tarse.engine.position import opening_position
from tarse.engine.search import Search
from tarse.rules.modes import MODES
from tarse.rules.moves import Move
from tarse.rules.patterns import pattern_text
from tarse.words.bundled import bundled_list
from tarse.words.word_set import WordSet

# Threads, bytes of table, and whether every speed-up is forced on. 128 bytes hold four entries.
ENGINES = [(1, 2**20, False), (1, 2**20, True), (2, 2**20, True), (1, 128, True), (2, 128, True)]


class Game:
    def __init__(self, seed, length, alphabet, mode, left, loss_cost):
        rng = random.Random(seed)
        self.word_set = random_word_set(
            rng, length, alphabet, rng.randint(8, 30), rng.randint(1, 16)
        )
        if rng.random() < 0.35:
            self.word_set = with_random_vocabulary(rng, self.word_set)
        self.mode, self.left, self.loss_cost = mode, left, loss_cost
        self.penalty = max(loss_cost - left, 1)
        self.oracle = Oracle(self.word_set, mode, None if self.word_set.uniform else self.penalty)
        self.start = self.word_set.answers, self.word_set.guesses
        self.weight = sum(self.oracle.weight.values())

    def __repr__(self):
        return f"Game({vars(self.word_set)}, {self.mode}, {self.left}, {self.loss_cost})"

    def expected_guesses(self, outcome):
        return pytest.approx((outcome[1] + self.penalty * outcome[0]) / self.weight, rel=1e-12)

    def searches(self, objective="average"):
        """The opening position with a fresh search, on every kernel build and engine."""
        for kernel in supported_kernels():
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("TARSE_KERNEL", kernel)
                position = opening_position(self.word_set, self.mode, self.left)
            for engine in ENGINES:
                search = Search(
                    threads=1, memory=0.01, loss_cost=self.loss_cost, objective=objective
                )
                search._engine = Engine(*engine)
                yield position, search


games = st.builds(
    Game,
    seeds,
    lengths,
    st.sampled_from(ALPHABETS),
    modes,
    st.sampled_from([1, 2, 3, 3, 3, 4, 4, 6]),
    st.sampled_from([1, 7, 100, 1_000_000]),
)


@settings(max_examples=150)
@given(games, st.integers(1, 6))
def test_best_guesses_and_their_costs(game, top):
    expected = game.oracle.ranking(*game.start, game.left)[:top]
    uniform = game.word_set.uniform
    winnable = not uniform or expected[0][1][0] == 0
    for position, search in game.searches():
        assert position.guesses == game.oracle.choices(*game.start)
        verdict = search.best(position, top)
        assert [cost.word for cost in verdict.costs] == [word for word, _ in expected]
        for cost, (_, (lost, guesses)) in zip(verdict.costs, expected, strict=True):
            assert cost.exact
            assert cost.expected_guesses == game.expected_guesses((lost, guesses))
            assert cost.total_guesses == (guesses if uniform and not lost else None)
            if uniform or game.loss_cost == 1_000_000:
                assert cost.loss_probability == lost / game.weight
        assert verdict.proven
        assert verdict.winnable is winnable
        assert search.winnable(position) is winnable


@settings(max_examples=60)
@given(games)
def test_the_cost_of_every_guess_against_a_ceiling(game):
    outcomes = {w: game.oracle.outcome(*game.start, game.left, w) for w in game.word_set.guesses}
    for position, search in game.searches():
        for guess, outcome in outcomes.items():
            exact = (outcome[1] + game.penalty * outcome[0]) / game.weight
            assert search.cost_within(position, guess, exact - 0.5 / game.weight) is None
            within = search.cost_within(position, guess, exact)
            assert (within is None) == (game.word_set.uniform and outcome[0] > 0)
            assert search.cost(position, guess).expected_guesses == game.expected_guesses(outcome)


def check_every_bound(word_set, mode, left, loss_cost, top, objective="average", sampled=0):
    """A bound that is too high seldom changes a small game's result, so each is checked itself."""
    search, audit = Search(threads=1, memory=0.01, loss_cost=loss_cost, objective=objective), []
    search._engine = Engine(1, 2**20, True, audit)
    search.best(opening_position(word_set, mode, left), top)
    assert not sampled or len(audit) > sampled
    audit = audit[:: len(audit) // sampled] if sampled else audit
    penalty = FORBIDDEN_LOSS if word_set.uniform else max(loss_cost - left, 1)
    oracles = {
        (no_loss, shortest): Oracle(word_set, mode, 2**80 if no_loss else penalty, shortest)
        for no_loss in (False, True)
        for shortest in (False, True)
    }
    words = word_set.guesses
    for found in audit:
        oracle = oracles[found["no_loss"], found["shortest"]]
        # Hard mode demands only what the last move does, and ultra mode drops no guess early.
        offered = {*found["offered"], *found["candidates"]}
        before = sorted(words[i] for i in offered) if mode == "ultra" else words
        move = Move(words[found["guess"]], pattern_text(found["code"], word_set.length))
        candidates = tuple(sorted(words[i] for i in found["candidates"]))
        legal = oracle.legal_after(tuple(before), move)
        cost = oracle.rating(oracle.best(candidates, legal, found["left"]))
        assert found["lower"] <= cost
        if found["solved"]:
            assert found["lower"] >= (min(cost, FORBIDDEN_LOSS) if found["no_loss"] else cost)
    return len(audit)


@settings(max_examples=200)
@given(games, st.sampled_from(["average", "average", "worst-case"]))
def test_every_bound_found_on_the_way_is_true(game, objective):
    check_every_bound(game.word_set, game.mode, max(game.left, 4), game.loss_cost, 30, objective)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("ending", "weighted"), [("atch", False), ("aker", True), ("ills", True)])
def test_every_bound_is_true_in_a_family_of_real_words(mode, ending, weighted):
    """There, what a guess reveals decides which guesses can still tell the family apart."""
    rng, words = random.Random(ending), bundled_list("guesses")
    answers = [word for word in words if word.endswith(ending)][:9]
    answers += rng.sample([word for word in words if word.endswith(ending[2:])], 4)
    guesses, answers = sorted({*answers, *rng.sample(words, 40)}), sorted(set(answers))
    weights = [int(10 ** rng.uniform(0, 5)) for _ in answers] if weighted else None
    assert check_every_bound(WordSet("family", guesses, answers, weights), mode, 4, 100, 99) > 5


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("weighted", [False, True])
def test_every_bound_is_true_in_a_family_with_two_free_places(mode, weighted):
    """There, it is the majority's answers that show the losses."""
    rng, words = random.Random(mode), bundled_list("guesses")
    answers = sorted(rng.sample([w for w in words if w[1] == "a" and w.endswith("ed")], 26))
    guesses = sorted({*answers, *rng.sample([w for w in words if {*"ad"} <= {*w}], 8)})
    weights = [int(10 ** rng.uniform(2, 4)) for _ in answers] if weighted else None
    word_set = WordSet("family", guesses, answers, weights)
    assert check_every_bound(word_set, mode, 4, 100, 6, sampled=100)


@pytest.mark.parametrize("mode", MODES)
def test_the_bounds_are_true_where_supersets_list_only_some_guesses(mode):
    """With three letters, two facts say nearly all that a pattern does, so the caps are tight."""
    rng = random.Random(1)
    guesses = sorted({"".join(rng.choices("abcdefgh", range(8, 0, -1), k=3)) for _ in range(110)})
    answers = sorted(rng.sample(guesses, len(guesses) * 2 // 3))
    weights = [int(10 ** rng.uniform(0, 1)) for _ in answers]
    assert check_every_bound(WordSet("short", guesses, answers, weights), mode, 3, 100, 99) > 100


@pytest.mark.parametrize("mode", MODES)
def test_the_bounds_are_true_where_supersets_cap_the_parts_of_a_uniform_position(mode):
    rng = random.Random(2)
    guesses = sorted({"".join(rng.choices("abcdefgh", range(8, 0, -1), k=3)) for _ in range(110)})
    word_set = WordSet("short", guesses, sorted(rng.sample(guesses, len(guesses) * 2 // 3)))
    assert check_every_bound(word_set, mode, 4, 100, 99) > 50


@pytest.mark.parametrize(
    ("answers", "left", "decades"),
    [(36, 3, 0), (40, 3, 9), (130, 2, 6), (75, 2, 1), (300, 2, 1), (540, 2, 2)],
)
def test_games_that_reach_the_sieve_the_sorting_network_and_the_tables(
    kernel, answers, left, decades
):
    word_set, expected = large_game(answers, left, decades)
    position, weight = opening_position(word_set, "normal", left), sum(word_set.weights)
    for eager in (False, True):
        search = Search(threads=1)
        search._engine = Engine(1, 2**20, eager)
        found = {cost.word: cost.expected_guesses for cost in search.best(position, 8).costs}
        assert list(found.values()) == [cost / weight for cost in sorted(expected.values())[:8]]
        assert found == {word: expected[word] / weight for word in found}


@cache
def large_game(answers, left, decades):
    """Real words, many of them alike. With no decades the weights are equal."""
    rng, words = random.Random(answers), bundled_list("guesses")
    alike = [word for word in words if word[1] == "a" and word[3] == "e"]
    chosen = sorted({*rng.sample(alike, answers // 3), *rng.sample(words, answers - answers // 3)})
    weights = [int(10 ** (decades * rng.random() ** 3)) for _ in chosen]
    weights[0] = 10**decades
    word_set = WordSet("large", sorted({*chosen, *rng.sample(words, 450)}), chosen, weights)
    assert sum(weights) < 2**31
    return word_set, costs_by_table(word_set, left, 100 - left)


def oracle_games(oracle, candidates, legal, left, guess):
    games = dict.fromkeys(candidates, (guess,))
    for pattern, part in oracle.split(guess, candidates).items():
        if part != [guess] and left > 1:
            after = tuple(part), oracle.legal_after(legal, Move(guess, pattern)), left - 1
            for word, rest in oracle_games(oracle, *after, oracle.ranking(*after)[0][0]).items():
                games[word] += rest
    return games


@settings(max_examples=120)
@given(games, st.integers(0, 100))
def test_a_plan_is_the_oracles_down_to_its_ties(game, pick):
    guess = game.word_set.guesses[pick % len(game.word_set.guesses)]
    expected = oracle_games(game.oracle, *game.start, game.left, guess)
    for position, search in game.searches():
        assert search.plan(position, guess) == (expected, True)


@settings(max_examples=60)
@given(games)
def test_worst_case_costs_what_following_its_advice_gives(game):
    oracle = Oracle(game.word_set, game.mode, game.oracle.penalty, shortest=True)
    expected = oracle.ranking(*game.start, game.left)[:3]
    for position, search in game.searches("worst-case"):
        verdict = search.best(position, 3)
        assert [(cost.word, cost.expected_guesses) for cost in verdict.costs] == [
            (word, game.expected_guesses(outcome)) for word, outcome in expected
        ]
        assert verdict.proven
        assert search.cost(position, expected[0][0]) == verdict.costs[0]


@settings(max_examples=40)
@given(games)
def test_a_worst_case_plan_has_the_shortest_longest_game_and_then_the_lowest_mean(game):
    strict = Oracle(game.word_set, game.mode)
    turns = next((n for n in range(1, game.left + 1) if not strict.best(*game.start, n)[0]), None)
    oracle = game.oracle if turns is None else strict
    word, outcome = oracle.ranking(*game.start, turns or game.left)[0]
    for position, search in game.searches("worst-case"):
        verdict = search.best(position, 3, whole_plan=True)
        assert (verdict.costs[0].word, verdict.proven) == (word, True)
        assert verdict.costs[0].expected_guesses == game.expected_guesses(outcome)
        played = search.plan(position, word).games
        assert sum(oracle.weight[answer] * len(played[answer]) for answer in played) == outcome[1]
        assert max(map(len, played.values())) == turns or turns is None


def test_worst_case_keeps_the_last_digit_of_large_weights():
    words = ["abb", "bdb", "cad", "cae", "cba", "cbe", "cca"]
    weights = [1, 2, 1_000_000_006, 1, 1_000_000_004, 1, 4]
    position = opening_position(WordSet("large", words, words, weights))
    assert Search(objective="worst-case").best(position).costs[0].word == "cba"


@settings(max_examples=40)
@given(games)
def test_with_no_time_the_costs_are_of_real_play(game):
    for position, search in game.searches():
        verdict = search.best(position, 3, 0)
        assert verdict.proven == (game.left == 1)
        for cost in verdict.costs:
            outcome = game.oracle.outcome(*game.start, game.left, cost.word)
            lost = round(cost.loss_probability * game.weight)
            guesses = round(cost.expected_guesses * game.weight - game.penalty * lost)
            assert game.oracle.rating((lost, guesses)) >= game.oracle.rating(outcome)
        if verdict.winnable is not None and game.word_set.uniform:
            assert verdict.winnable == (game.oracle.best(*game.start, game.left)[0] == 0)


@settings(max_examples=80)
@given(games.filter(lambda game: game.left > 1 and not game.word_set.uniform), st.integers(0, 100))
def test_the_best_guess_is_proven_from_any_real_play(game, pick):
    """Every search that the proof can do without is refused, and play is of any quality."""

    class Sparing(Engine):
        def cost(self, problem, guess, cutoff, seconds, nodes=0):
            return None if nodes else super().cost(problem, guess, cutoff, seconds)

        def rank(self, problem, first, places, cutoff, seconds, nodes=0, **more):
            if "assumed" not in more and (nodes or pick % 3):
                return [], False
            return super().rank(problem, first, places, cutoff, seconds, nodes and 1, **more)

        def play(self, problem, guess, width, cutoff, seconds, breadth=0):
            if breadth:
                return super().play(problem, guess, 1, cutoff, seconds * (pick % 2), 1)
            return super().play(problem, guess, width, cutoff, seconds)

        def greedy(self, problem, width):
            return position.word_index.index(ranking[pick % len(ranking)][0])

    ranking = game.oracle.ranking(*game.start, game.left)
    position = opening_position(game.word_set, game.mode, game.left)
    search = Search(threads=1, memory=0.01, loss_cost=game.loss_cost)
    search._engine = Sparing(1, 2**20, True)
    verdict = search.best(position, 1, 1000)
    assert (verdict.costs[0].word, verdict.proven) == (ranking[0][0], True)
    assert round(verdict.costs[0].expected_guesses * game.weight) >= game.oracle.rating(
        ranking[0][1]
    ) * (1 - 1e-12)
