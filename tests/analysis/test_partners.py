"""Partners, pairs and counts of losses, against brute force."""

import random
import shutil
from array import array
from itertools import permutations
from pathlib import Path

import pytest
from command_line import refusal, reply, tarse
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import Oracle, modes, random_word_set, seeds, with_random_vocabulary
from tree_games import SAMPLES, TINY, UNLIMITED, WEIGHTED, list_options, medium

from tarse import Solver
from tarse.analysis.openers import checkpoint
from tarse.analysis.openers.job import job_for
from tarse.analysis.openers.partners import Scale, partners_of
from tarse.analysis.openers.ranking import Request, rank_openers
from tarse.calls.cancel import Deadline
from tarse.calls.progress import reporting_to
from tarse.engine._search import FORBIDDEN_LOSS, NO_CUTOFF
from tarse.engine.search import Search
from tarse.rules.moves import Move


class Game:
    """A word set under some settings, with the oracle's verdict on any plan."""

    def __init__(self, words, **rules):
        self.words, self.settings = words, UNLIMITED._replace(**rules)
        self.limit = self.settings.guess_limit
        self.penalty = FORBIDDEN_LOSS
        if not words.uniform:
            self.penalty = max(self.settings.loss_cost - self.limit, 1)
        self.oracle = Oracle(words, self.settings.mode, self.penalty)
        self.choices = self.oracle.choices(words.answers, words.guesses)

    def cost(self, plan):
        return self.oracle.rating(
            self.outcome(self.words.answers, self.words.guesses, self.limit, plan)
        )

    def outcome(self, candidates, legal, left, plan):
        """A fixed word that the mode forbids is left out."""
        if not (plan := [word for word in plan if word in legal]):
            return self.oracle.best(candidates, legal, left)
        lost, guesses = 0, sum(self.oracle.weight[word] for word in candidates)
        for pattern, part in self.oracle.split(plan[0], candidates).items():
            if part != plan[:1]:
                then = self.oracle.legal_after(legal, Move(plan[0], pattern))
                after = self.outcome(tuple(part), then, left - 1, plan[1:])
                lost, guesses = lost + after[0], guesses + after[1]
        return lost, guesses

    def ranking(self, plans, after=()):
        """The name, the mean and the losses of each plan, best first."""
        weight = self.oracle.weight
        places = sorted(
            (self.cost((*after, *plan)), [(-weight[word], word) for word in plan], plan)
            for plan in plans
        )
        rows = {}
        for cost, _, plan in places:
            losses = cost // FORBIDDEN_LOSS if self.words.uniform else None
            row = ",".join(plan), None if losses else cost / sum(weight.values()), losses
            rows.setdefault(frozenset(plan) if self.settings.mode == "normal" else plan, row)
        return list(rows.values())

    def ranked(self, top=None, **request):
        ranking = rank_openers(self.settings, self.words, Request(top, **request))
        assert ranking.proven
        assert all(each.exact for each in ranking.openers)
        return [(each.word, each.mean, each.losses) for each in ranking.openers]


def random_game(seed, mode, fixed, guesses=16):
    rng = random.Random(seed)
    alphabet = rng.choice(["abc", "abcde", "abcdefgh"])
    words = random_word_set(rng, rng.choice([3, 4, 5, 6]), alphabet, guesses, 12)
    if rng.random() < 0.4:
        words = with_random_vocabulary(rng, words)
    rules = {"max_guesses": fixed + rng.randrange(4), "loss_cost": rng.choice([1, 7, 100])}
    return rng, Game(words, mode=mode, **rules)


@settings(max_examples=120)
@given(seeds, modes, st.integers(1, 2))
def test_no_bound_is_above_the_cost_and_a_cutoff_hides_no_cost_below_it(seed, mode, count):
    rng, game = random_game(seed, mode, count + 1)
    *fixed, _ = rng.sample(game.words.guesses, min(count + 1, len(game.words.guesses)))
    opening, clock = job_for(game.settings, game.words).opening(), Deadline(None)
    scale = Scale(opening, game.settings.loss_cost)
    partners = partners_of(
        Search(threads=1, memory=1, loss_cost=game.settings.loss_cost), scale, fixed
    )
    words = {n: word for n, word in enumerate(game.words.guesses) if word not in fixed}
    costs = {guess: game.cost([*fixed, word]) for guess, word in words.items()}
    bounds = partners.bounds(array("I", costs), NO_CUTOFF, clock)
    for guess, cost in costs.items():
        assert bounds[guess] <= cost <= partners.played(guess)
        below = {each: bound for each, bound in bounds.items() if bound < cost}
        assert partners.bounds(array("I", costs), cost, clock) == below
        if cost < scale.cutoff(None):
            cutoff = rng.randint(bounds[guess], cost)
            assert cutoff <= partners.cost(guess, cutoff, clock) <= cost
            assert partners.cost(guess, cost + 1, clock, rng.choice([0, bounds[guess]])) == cost


@settings(max_examples=100)
@given(seeds, modes, st.integers(0, 2))
def test_partners_and_losses_agree_with_the_oracle(seed, mode, count):
    rng, game = random_game(seed, mode, count + 1)
    after = tuple(rng.sample(game.words.guesses, min(count, len(game.words.guesses) - 1)))
    only = tuple(word for word in game.words.guesses if word not in after)
    asked = {"after": after, "checkpoint": False}
    assert game.ranked(only=only, **asked) == game.ranking(zip(only), after)
    if expected := game.ranking(zip(set(game.choices) - {*after}), after):
        for top in (1, 3):
            assert game.ranked(top, **asked) == expected[:top]


def test_in_hard_mode_a_word_outside_the_vocabulary_can_beat_the_best_play():
    game = Game(TINY.replace(suggested=TINY.answers), mode="hard", max_guesses=7)
    assert game.cost(["fuzzy", "clamp"]) < game.cost(["fuzzy"])
    only = ("fuzzy", "clamp", "forms", "night", "tarse", "salet", "blown")
    expected = game.ranking(permutations(only, 2))
    for top in range(1, 20):
        assert game.ranked(top, pairs=True, only=only) == expected[:top]
    expected = game.ranking(zip(only[1:]), only[:1])
    assert game.ranked(2, after=only[:1], only=only[1:]) == expected[:2]


@settings(max_examples=100)
@given(seeds, modes)
def test_pairs_agree_with_the_oracle(seed, mode):
    rng, game = random_game(seed, mode, 2, guesses=11)
    only = game.words.guesses if rng.random() < 0.3 else ()
    if expected := game.ranking(permutations(only or game.choices, 2)):
        for top in (1, 4, None):
            assert game.ranked(top, pairs=True, only=only, checkpoint=False) == expected[:top]


def solver_of(words, **options):
    answers = (
        words.answers if words.uniform else dict(zip(words.answers, words.weights, strict=True))
    )
    return Solver(answers=answers, guesses=words.guesses, time_limit=None, **options)


@pytest.mark.parametrize("words", [TINY, WEIGHTED], ids=["uniform", "weighted"])
@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
def test_a_figure_is_that_of_the_tree_of_the_same_plan(words, mode):
    solver = solver_of(words, mode=mode, max_guesses=5, threads=2)
    plans = {pair.word: pair for pair in solver.openers(6, pairs=True).openers}
    for after in ("clamp", "light,clamp"):
        ranking = solver.openers(all=True, after=after)
        plans |= {f"{after},{each.word}": each for each in ranking.openers[::4]}
    for plan, figures in plans.items():
        tree = solver.tree(opener=plan)
        assert (figures.mean, figures.total_guesses) == (tree.mean, tree.total_guesses)
        assert figures.losses == (tree.losses if words.uniform else None)


def test_the_worst_case_puts_the_partner_with_the_shortest_longest_game_first():
    solver = solver_of(TINY, objective="worst-case", threads=1)
    ranking = solver.openers(all=True, after="clamp")
    places = [(each.longest_game, each.total_guesses) for each in ranking.openers]
    assert places == sorted(places)
    assert places[0][0] < places[-1][0]
    for each in ranking.openers:
        limit = each.longest_game
        assert Game(TINY, max_guesses=limit).cost(["clamp", each.word]) == each.total_guesses
        assert Game(TINY, max_guesses=limit - 1).cost(["clamp", each.word]) > FORBIDDEN_LOSS


class StopError(Exception):
    pass


def stop_at(step):
    def listen(progress):
        if progress.done == step:
            raise StopError

    return reporting_to(listen)


def first_step(request, words=TINY):
    """A ranking, and how many words were settled when it began to search."""
    steps = []
    with reporting_to(steps.append):
        ranking = rank_openers(UNLIMITED, words, request)
    return ranking, next((step.done for step in steps if step.total), None)


def test_pairs_go_on_from_their_checkpoint_and_it_serves_other_tops():
    expected = rank_openers(UNLIMITED, TINY, Request(30, pairs=True, checkpoint=False))
    with stop_at(9), pytest.raises(StopError):
        rank_openers(UNLIMITED, TINY, Request(5, pairs=True))
    for top, settled in (5, 9), (2, None):
        ranking, step = first_step(Request(top, pairs=True))
        assert (ranking.openers, ranking.proven, step) == (expected.openers[:top], True, settled)
    assert rank_openers(UNLIMITED, TINY, Request(30, pairs=True)) == expected


def test_each_ranking_has_its_own_checkpoint(home):
    for asked in ({}, {"pairs": True}, {"after": ("clamp",)}, {"after": ("clamp", "forms")}):
        ranking = rank_openers(UNLIMITED, TINY, Request(2, **asked))
        assert first_step(Request(2, **asked)) == (ranking, None)
    assert len(list(home.rglob("*.jsonl"))) == 4


def test_no_damaged_or_unchecked_line_of_pairs_is_believed(home):
    expected = rank_openers(UNLIMITED, TINY, Request(3, pairs=True))
    (path,) = home.rglob("*.jsonl")
    text, best = path.read_text(), expected.openers[0].word
    damaged = text.replace(best, "fuzzy,jiffy")
    for changed in damaged, damaged.replace('"check"', '"was"'):
        path.write_text(changed)
        assert rank_openers(UNLIMITED, TINY, Request(3, pairs=True)) == expected


def test_a_checkpoint_of_version_2_opens(home, monkeypatch):
    monkeypatch.setattr(checkpoint, "_engine_id", lambda *_: b"sample")
    expected = rank_openers(UNLIMITED, TINY, Request(3, pairs=True))
    (path,) = home.rglob("*.jsonl")
    shutil.copy(Path(SAMPLES, "checkpoint-2.jsonl"), path)
    assert first_step(Request(3, pairs=True)) == (expected, None)


@pytest.mark.parametrize("asked", [{"after": ("aback",)}, {"pairs": True}])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_with_no_time_a_plan_has_the_figure_of_real_play(asked, mode):
    words, rules = medium(), UNLIMITED._replace(mode=mode)
    ranking = rank_openers(rules._replace(time_limit=0), words, Request(1, **asked))
    (guessed,) = ranking.openers
    assert (ranking.proven, guessed.exact) == (False, False)
    plan = [*asked.get("after", ()), *guessed.word.split(",")]
    assert guessed.mean >= solver_of(words, mode=mode).tree(opener=plan).mean


def test_losses_that_there_was_no_time_to_count_are_null_and_unproven(monkeypatch):
    rules, steps = UNLIMITED._replace(max_guesses=2, time_limit=1000), []
    # Time runs out once every opener is known to lose.
    monkeypatch.setattr(Deadline, "left", lambda *_: 0 if len(TINY.guesses) in steps else 1000)
    with reporting_to(lambda progress: steps.append(progress.done)):
        ranking = rank_openers(rules, TINY, Request())
    assert (ranking.proven, ranking.proven_places) == (False, 0)
    assert len(ranking.openers) == len(TINY.guesses)
    assert {(each.winnable, each.losses) for each in ranking.openers} == {(False, None)}


def test_out_of_time_the_promising_losers_come_before_words_that_were_never_tried():
    rules = UNLIMITED._replace(max_guesses=2)
    (best,) = rank_openers(rules, medium(), Request(1, checkpoint=False)).openers
    with stop_at(20), pytest.raises(StopError):
        rank_openers(rules, medium(), Request(1))
    ranking = rank_openers(rules._replace(time_limit=0), medium(), Request(1))
    assert ranking == ((best._replace(exact=False, losses=None),), False, 0, ())


def test_the_best_partner_of_stare():
    ranking = reply("openers --words classic --after STARE --top 1 --threads 1")
    (best,) = ranking["openers"]
    assert (best["word"], best["total_guesses"], ranking["proven"]) == ("colin", 8408, True)


def test_the_most_wins_in_three_guesses():
    out = tarse("openers --words classic --max-guesses 3 --only trace,slate,tarse").out
    assert [line.split() for line in out.splitlines()[:4]] == [
        ["opener", "wins", "losses"],
        ["1", "tarse", "1,399", "910", "unwinnable"],
        ["2", "slate", "1,393", "916", "unwinnable"],
        ["3", "trace", "1,391", "918", "unwinnable"],
    ]
    assert "Proven" in out


def test_the_command_prints_pairs(tmp_path):
    lines = tarse("openers --pairs --top 2", *list_options(tmp_path, TINY)).out.splitlines()
    best = Game(TINY).ranked(1, pairs=True)[0][0]
    assert (lines[0].split()[0], lines[1].split()[1]) == ("pair", best)
    assert lines[-1] == "Proven, among all pairs."


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("--after qqqqq", "unknown_word"),
        ("--after ,", "bad_option"),
        ("--after stare,stare", "bad_option"),
        ("--after stare --only stare,colin", "bad_option"),
        ("--after stare --pairs", "bad_option"),
        ("--after stare,colin --max-guesses 2", "bad_option"),
        ("--pairs --max-guesses 1", "bad_option"),
        ("--pairs --only stare", "bad_option"),
        ("--pairs --all", "too_large"),
    ],
)
def test_bad_requests(arguments, code):
    assert refusal(f"openers --words classic {arguments}")["code"] == code
