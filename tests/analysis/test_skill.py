"""The skill of a move and of a game, in a rating and in a review."""

import random
import statistics

import pytest
from command_line import reply, tarse
from oracle import Oracle, random_word_set

from tarse import BadOptionError, Solver
from tarse.engine.search import Search
from tarse.rules.modes import MODES

CLASSIC = "--words classic --time-limit none"
ATCH = ["batch", "latch", "patch", "watch", "catch", "hatch", "match"]


@pytest.fixture
def lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a7.txt").write_text("\n".join(ATCH))
    (tmp_path / "a4.txt").write_text("batch\ncatch\nhatch\nmatch\n")


def test_the_known_skills():
    moist = reply("rate moist crane:BBBBB --no-rank", CLASSIC)
    assert (round(moist["skill"]), moist["rank"], moist["proven"]) == (91, None, True)
    assert round(reply("rate adieu --no-rank", CLASSIC)["skill"]) == 80
    assert "Skill 91/100" in tarse("rate moist crane:BBBBB --no-rank", CLASSIC).out


def test_without_its_rank_a_rating_is_the_same_and_ranks_no_runner_up(monkeypatch):
    solver = Solver(words="classic", time_limit=None, threads=1)
    ranked, best, tops = solver.rate("might", "light:BGGGG"), Search.best, []

    def counting(search, position, top=1, seconds=None):
        tops.append(top)
        return best(search, position, top, seconds)

    monkeypatch.setattr(Search, "best", counting)
    assert solver.rate("might", "light:BGGGG", rank=False) == ranked._replace(rank=None)
    assert (ranked.rank > 1, tops) == (True, [1])
    with pytest.raises(BadOptionError, match="`rank` must be True or False"):
        solver.rate("might", rank="no")


def test_skill_is_measured_against_a_guess_that_tells_nothing():
    scales = set()
    for seed in range(60):
        rng = random.Random(seed)
        words = random_word_set(rng, 3, "abcdef", 14, 12)
        weights = rng.choice([None, rng.choices(range(1, 9), k=len(words.answers))])
        left, loss_cost, mode = rng.randint(1, 3), rng.choice([1, 5, 7, 100]), rng.choice(MODES)
        words = words.replace(weights=weights, guesses=[*words.guesses, "xyz"])
        answers = dict(zip(words.answers, weights, strict=True)) if weights else words.answers
        rules = {"max_guesses": left, "loss_cost": loss_cost, "mode": mode}
        solver = Solver(answers=answers, guesses=words.guesses, time_limit=None, threads=1, **rules)
        penalty = max(loss_cost - left, 1)
        oracle = Oracle(words, mode, None if solver.word_set.uniform else penalty)
        total = sum(weights or [1] * len(answers))
        costs = {
            word: (guesses + lost * penalty) / total
            for word in words.guesses
            for lost, guesses in [oracle.outcome(words.answers, words.guesses, left, word)]
        }
        best = costs[oracle.ranking(words.answers, words.guesses, left)[0][0]]
        scales.add(scale := min(1, costs["xyz"] - best))
        for word, cost in costs.items():
            expected = min(100, max(0, 100 * (1 - (cost - best) / scale)))
            assert solver.rate(word, rank=False).skill == pytest.approx(expected, abs=1e-6), seed
    assert min(scales) < 0.5 < max(scales) == 1


def test_a_repeated_guess_scores_nothing_and_a_game_has_the_mean_of_its_moves():
    review = reply("review", "crane " * 6, "--answer moist", CLASSIC)
    first, *others = (move["skill"] for move in review["moves"])
    assert (round(first), others) == (99, [0] * 5)
    assert review["skill"] == pytest.approx(statistics.fmean([first, *others]))


def test_the_best_word_of_a_vocabulary_has_its_own_figures(lists):
    review = reply("review clomp:YBBBY patch:GGGGG --answers a7.txt --vocabulary answers")
    first = review["moves"][0]
    assert (first["best"], round(first["best_expected_guesses"], 3)) == ("batch", 17.286)
    assert first["best_loss_probability"] == pytest.approx(1 / 7)
    assert (first["skill"], review["par"]) == (100, first["expected_guesses"])
    assert review["par"] + review["inaccuracy"] - review["luck"] == pytest.approx(2)


def test_a_last_guess_ranks_after_the_candidates_of_the_vocabulary(lists):
    assert reply("rate climb --answers a7.txt --vocabulary a4.txt --max-guesses 1")["rank"] == 5


def test_a_review_shows_the_expected_guesses_that_a_rating_gives(lists):
    rated = reply("rate batch --answers a7.txt --hard")
    rows = tarse("review batch patch --answer patch --answers a7.txt --hard").out.splitlines()
    assert rated["loss_probability"] > 0.1
    assert f"{rated['expected_guesses']:.2f}" in rows[3].split()


def test_half_a_point_rounds_up_as_on_the_page():
    command = "review adieu crown light --answer night", CLASSIC
    assert reply(*command)["moves"][2]["skill"] == 62.5
    text = tarse(*command).out
    assert (text.splitlines()[5].split()[3], text.split()[-3]) == ("63", "63")
