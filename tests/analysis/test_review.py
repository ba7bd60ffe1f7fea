import datetime
import itertools
import math
import re
import statistics
from functools import cache
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tarse import Solver
from tarse.analysis.review import measure
from tarse.analysis.review.placing import UnfinishedGameError
from tarse.calls import cancel
from tarse.calls.errors import BadMoveError, BadOptionError, IllegalGuessError
from tarse.engine.search import Search
from tarse.play.advice import suggest
from tarse.play.game import Game
from tarse.rules.modes import MODES, broken_rule
from tarse.rules.moves import Move
from tarse.rules.patterns import color
from tarse.rules.share import BadShareError
from tarse.settings import Settings
from tarse.words.bundled import bundled_list
from tarse.words.word_set import WordSet

# Words that differ in few letters make for long games, traps and losses.
WORDS = [word for word in bundled_list("classic") if re.search("ill$|ight$|atch$|^sha.e", word)]
ILL = ["drill", "frill", "grill"]
DAY = datetime.date(2024, 4, 6)


@cache
def search():
    return Search(threads=1, memory=4)


def game_of(guesses, answers, weights=None, /, **options):
    words = WordSet("custom", sorted(guesses), answers, weights)
    settings = Settings(**{"time_limit": None, "book": False, **options})
    return Game(settings, word_set=words, search=search())


def review_game(game, guesses, answer):
    moves = game.moves([(guess, color(answer, guess)) for guess in guesses])
    return measure.review_game(game, moves, answer)


@st.composite
def games(draw, time_limits=(None,)):
    guesses = draw(st.lists(st.sampled_from(WORDS), min_size=3, max_size=20, unique=True))
    answers = sorted(guesses[draw(st.integers(0, 2)) :])
    weights = st.lists(st.integers(1, 50), min_size=len(answers), max_size=len(answers))
    return game_of(
        guesses,
        answers,
        draw(st.none() | weights),
        mode=draw(st.sampled_from(MODES)),
        max_guesses=draw(st.integers(1, 6)),
        time_limit=draw(st.sampled_from(time_limits)),
    )


def play(game, answer, choose):
    moves = []
    while len(moves) < game.settings.guess_limit and answer not in [move.word for move in moves]:
        guess = choose(moves)
        moves.append(Move(guess, color(answer, guess)))
    return [move.word for move in moves]


@given(games(time_limits=(None, 0)), st.data())
def test_guesses_are_par_plus_inaccuracy_less_luck(game, data):
    def any_legal_guess(moves):
        legal = [w for w in game.word_set.guesses if not broken_rule(w, moves, game.settings.mode)]
        return data.draw(st.sampled_from(legal))

    answer = data.draw(st.sampled_from(game.word_set.guesses))
    guesses = play(game, answer, any_legal_guess)[: data.draw(st.sampled_from([6, 6, 1, 2]))]
    document = review_game(game, guesses, answer).to_dict()
    moves = document["moves"]
    total = document["par"] + sum(move["inaccuracy"] - move["luck"] for move in moves)
    assert total == pytest.approx(len(guesses) + document["final_value"], abs=1e-9)
    assert (document["final_value"] == 0) == (guesses[-1] == answer)
    assert all(move["inaccuracy"] >= 0 and math.isfinite(move["luck"]) for move in moves)


@given(games(), st.data())
def test_optimal_play_has_no_inaccuracy(game, data):
    answer = data.draw(st.sampled_from(game.word_set.guesses))
    guesses = play(game, answer, lambda moves: suggest(game, [moves], 1).suggestions[0].word)
    reviewed = review_game(game, guesses, answer)
    assert [(m.best, m.inaccuracy, m.proven) for m in reviewed.moves] == [
        (guess, 0, True) for guess in guesses
    ]
    assert {reviewed.skill, *(move.skill for move in reviewed.moves)} == {100}
    assert [move.word for move in reviewed.solver_moves] == guesses
    assert reviewed.par == suggest(game, [[]], 1).suggestions[0].expected_guesses


def test_over_all_answers_luck_cancels_and_inaccuracy_is_what_was_lost():
    game = game_of(WORDS, WORDS[::2], max_guesses=12)

    def first_candidate(moves):
        return game.position(moves)[0].candidates[0]

    reviews = [review_game(game, play(game, a, first_candidate), a) for a in WORDS[::2]]
    assert sum(each.luck for each in reviews) == pytest.approx(0, abs=1e-9)
    lost = sum(len(each.moves) - each.par for each in reviews)
    assert sum(each.inaccuracy for each in reviews) == pytest.approx(lost)
    assert lost > 1


def test_a_small_game_worked_by_hand():
    # FUDGE tells the three apart, so par is 2. CRANE tells nothing, and so costs one more.
    reviewed = review_game(game_of([*ILL, "fudge", "crane"], ILL), ["crane", *ILL[:2]], "frill")
    assert reviewed.par == 2
    assert [(m.candidates, m.remaining) for m in reviewed.moves] == [(3, 3), (3, 2), (2, 1)]
    assert [m.inaccuracy for m in reviewed.moves] == [1, 0, 0]
    assert [m.luck for m in reviewed.moves] == [0, -0.5, 0.5]
    assert reviewed.notes == []


def test_a_lost_game_in_an_unwinnable_position_is_explained():
    reviewed = review_game(game_of(ILL, ILL, max_guesses=2), ILL[:2], "grill")
    assert (reviewed.outcome, [m.winnable for m in reviewed.moves]) == ("lost", [False, False])
    # The last guess was a coin toss between a win and a loss.
    assert reviewed.moves[1].luck == -(reviewed.loss_cost - 1) / 2
    unwinnable, lost = reviewed.notes
    assert "moves 1 and 2, no play could be sure" in unwinnable
    assert f"weighs a loss as {reviewed.loss_cost} guesses" in lost
    assert reviewed.summary.startswith("Wordle X/2\n")


def test_an_answer_outside_the_list_widens_the_set():
    game = game_of([*ILL, "fudge", "krill", "trill"], ILL)
    reviewed = review_game(game, ["fudge", "trill", "krill"], "krill")
    assert [(m.remaining, m.widened) for m in reviewed.moves] == [(2, True), (1, True), (1, True)]
    assert "After move 1 no listed answer fits" in reviewed.notes[0]
    assert "the win counts as luck" in review_game(game, ["krill"], "krill").notes[0]


def test_the_time_goes_to_the_early_moves_and_is_never_overdrawn(monkeypatch):
    class SlowSearch:
        """Uses up all its time on any position of three candidates, and proves nothing there."""

        now = 0.0

        def with_rules(self, **rules):
            return self

        def best(self, position, top, seconds):
            verdict = search().best(position, top)
            if len(position) < 3:
                return verdict
            self.now += seconds
            return verdict._replace(costs=(verdict.costs[0]._replace(exact=False),), proven=False)

        def cost(self, position, guess, seconds):
            self.now += seconds * (len(position) == 3)
            return search().cost(position, guess)._replace(exact=len(position) < 3)

    slow = SlowSearch()
    monkeypatch.setattr(cancel, "time", SimpleNamespace(monotonic=lambda: slow.now))
    game = game_of([*ILL, "crane"], ILL, time_limit=10)
    game.search = slow
    moves = [Move(guess, color("grill", guess)) for guess in ["crane", *ILL]]
    reviewed = measure.review_game(game, moves, None)
    assert slow.now == pytest.approx(10 * 7 / 8)  # the rest is for tarse's own game
    assert [move.proven for move in reviewed.moves] == [False, False, True, True]
    assert "Not proven at moves 1 and 2" in reviewed.notes[-1]


def by_day(guesses, answer="grill", share=None, answer_given=None, **options):
    lists = {"answers": ILL, "guesses": [*ILL, "fudge", "crane"]}
    solver = Solver(**lists, history={DAY: answer}, time_limit=None, threads=1)
    return solver.review(guesses, share=share, answer=answer_given, **options)


def test_share_text_gives_the_day_and_the_mode_and_its_summary_spoils_nothing():
    share = "Wordle 1,022 2/6*\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"
    reviewed = by_day(["DRILL", "grill"], share=share)
    assert (reviewed.number, reviewed.mode) == (1022, "hard")
    assert reviewed.summary.splitlines() == [
        "Wordle 1,022 2/6*",
        "Skill 100/100, luck 57/100",
        "",
        "⬛🟩🟩🟩🟩 🎯 100 🍀 33",
        "🟩🟩🟩🟩🟩 🎯 100 🍀 75",
    ]


def test_a_days_answer_need_not_be_on_any_list():
    reviewed = by_day(["fudge", "prill"], answer="prill", date=DAY)
    assert (reviewed.outcome, reviewed.moves[0].widened) == ("won", True)


@pytest.mark.parametrize(
    ("guesses", "source", "error", "cause"),
    [
        (["drill"], {"date": DAY}, UnfinishedGameError, "#1022"),
        (["drill"], {"date": DAY, "max_guesses": 1}, UnfinishedGameError, "all 6"),
        (["drill"], {"share": "Wordle 1,022 X/1"}, UnfinishedGameError, "all 6"),
        (["crane"] * 6, {"date": DAY, "max_guesses": 7}, UnfinishedGameError, "all 7"),
        (["grill"], {"share": "Wordle 1,022 2/6"}, BadShareError, "2 guesses, not 1"),
        (["drill"], {"share": "Wordle 1,022 2/6"}, BadShareError, "2 guesses, not 1"),
        (["drill", "frill"], {"share": "Wordle 1,022 2/6"}, BadShareError, r"#1,022 \(2024-04-06"),
        (["drill:BBBBB"], {"answer_given": "grill"}, BadMoveError, "gets BGGGG"),
        (["crane"] * 6, {"share": "Wordle 1,022 6/6"}, BadShareError, "was won"),
        (
            ["crane", "grill"],
            {"share": "Wordle 1022 2/6 ⬛⬛⬛⬛⬛🟩🟩🟩🟩🟩"},
            BadShareError,
            "row 1",
        ),
        (["drill", "crane", "grill"], {"share": "Wordle 1,022 3/6*"}, IllegalGuessError, "hard"),
        (["grill", "drill"], {"date": DAY}, BadMoveError, "after the game was won"),
        ([], {"date": DAY}, BadMoveError, "no guesses"),
        (["grill"], {}, BadOptionError, "needs the colours"),
    ],
)
def test_games_that_are_not_reviewed(guesses, source, error, cause):
    with pytest.raises(error, match=cause):
        by_day(guesses, **source)


def test_skill_falls_as_inaccuracy_grows_and_luck_averages_fifty():
    game = game_of(WORDS, WORDS[::2], max_guesses=12)

    def last_candidate(moves):
        return game.position(moves)[0].candidates[-1]

    reviews = [review_game(game, play(game, a, last_candidate), a) for a in WORDS[::2]]
    moves = [move for each in reviews for move in each.moves]
    scores = sorted({(round(move.inaccuracy, 9), round(move.skill, 6)) for move in moves})
    assert len(scores) > 1
    assert all(100 >= one[1] > other[1] >= 0 for one, other in itertools.pairwise(scores))
    first = [each.moves[0].luck_percentile for each in reviews]
    assert statistics.fmean(first) == pytest.approx(50)
    assert max(reviews, key=lambda each: each.luck_percentile).guesses == 1
    for each in reviews:
        guesses, par, lost, sign, saved = re.findall(r"[\d.]+|-|\+(?= [\d.]+ lost)", each.balance)
        assert float(par) + float(lost) + float(sign + saved) == pytest.approx(int(guesses))


def test_the_chance_of_losing_stands_apart_from_the_guesses():
    reviewed = review_game(game_of([*ILL, "fudge"], ILL, max_guesses=2), ILL[:2], "grill")
    first = reviewed.moves[0]
    assert (first.mean_guesses, first.loss_probability) == pytest.approx((5 / 3, 1 / 3))
    assert (first.best_mean_guesses, first.best_loss_probability) == (2, 0)
    assert (first.words, first.likely, reviewed.balance) == (("frill", "grill"), 2, None)


@pytest.mark.parametrize(
    "played",
    ["drill:BGGGG grill:GGGGG", "drill bgggg grill ggggg", [("drill", "02222"), "grill:22222"]],
)
def test_moves_need_no_answer(played):
    assert by_day(played).moves == by_day("drill, grill", date=DAY).moves


def test_a_lost_game_given_as_moves_names_no_answer():
    reviewed = by_day(["crane:BGBBB"] * 6, date=DAY)
    assert (reviewed.outcome, reviewed.solver_moves, reviewed.number) == ("lost", (), 1022)


def test_the_share_decides_the_mode():
    assert by_day("drill crane grill", share="Wordle 1,022 3/6", mode="hard").mode == "normal"


@pytest.mark.parametrize(
    "rows",
    [
        "⬛🟩🟩🟩🟩 >!DRILL!< (2)\n🟩🟩🟩🟩🟩 >!GRILL!<",
        "||⬛🟩🟩🟩🟩 DRILL (2)\n🟩🟩🟩🟩🟩 GRILL||",
        "⬜🟩🟩🟩🟩 ||DRILL|| (2) 🟩🟩🟩🟩🟩 ||GRILL||",
    ],
)
def test_a_scoredle_share_is_reviewed_from_its_own_words(rows):
    reviewed = by_day((), share=f"Scoredle 2/6*\n\n14,855\n{rows}")
    assert ([move.word for move in reviewed.moves], reviewed.mode) == (["drill", "grill"], "hard")


def test_a_scoredle_share_without_its_winning_word():
    share = "Scoredle 2/6\n\n14,855\n{} (2)\n🟩🟩🟩🟩🟩"
    assert by_day((), share=share.format("⬛⬛⬛🟨⬛ FUDGE")).moves[-1].word == "grill"
    with pytest.raises(BadShareError, match="leaves the winning word out"):
        by_day((), share=share.format("⬛🟩🟩🟩🟩 DRILL"))


def test_an_answer_dates_the_game_by_the_last_day_that_had_it():
    history = {"2021-07-01": "essay", "2021-08-01": "essay", "2021-09-01": "cigar"}
    solver = Solver(words="known", history=history, time_limit=0, threads=1)
    reviewed = solver.review("sease essay", answer="essay")
    assert (str(reviewed.date), reviewed.number) == ("2021-08-01", 43)
    reviewed = solver.review("sease essay", answer="essay", date="2021-08-02")
    assert (str(reviewed.date), reviewed.number) == ("2021-08-02", None)
