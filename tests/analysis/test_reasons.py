"""The reason and the comment of each move, and a game's advice."""

import itertools
import random
import re

import pytest
from claims import CLAIMS, Turn, check_comment
from command_line import reply, tarse
from oracle import color

from tarse import Solver
from tarse.analysis.reasons.clues import broken_clues
from tarse.analysis.reasons.kinds import FAULTS
from tarse.rules.modes import broken_rule
from tarse.rules.moves import Move
from tarse.words.bundled import bundled_list, familiar_words, offensive_words

CLASSIC = bundled_list("classic")
FAMILIES = [word for word in CLASSIC if re.search("ill$|ight$|atch$|^sha.e|ound$|^.o.er", word)]
PRAISE = {"best", "good", "unlucky"}
RARE_CLUES = ["sassy:YYGBG dusty:BBGBG", "sease:YYYYB aster:GGBGB", "rower:BGBGG corer:BGBGG"]
DAY = "2026-08-21"


@pytest.fixture(scope="module")
def classic():
    return Solver(words="classic", time_limit=None, threads=1)


def weighted(mode):
    """A few likely words and many rare ones, with too few guesses to win them all."""
    answers = sorted({*FAMILIES, *CLASSIC[::40]})
    weights = {word: [200, 90, 40, 3, 1][at % 5] for at, word in enumerate(answers)}
    lists = {"answers": weights, "guesses": CLASSIC[::4], "max_guesses": 5}
    return Solver(**lists, mode=mode, time_limit=None, threads=1)


def play(solver, rng):
    """A game by a player who mostly plays a word that fits, or nearly fits."""
    words, mode = solver.word_set, solver.settings.mode
    answer, left, moves = rng.choice(rng.choice([FAMILIES, words.answers])), words.answers, []
    guess = rng.choice(["crane", "slate"] if words.uniform else left[:4])
    while True:
        moves.append(Move(guess, color(answer, guess)))
        if guess == answer or len(moves) == solver.settings.guess_limit:
            return moves
        before, left = left, [word for word in left if color(word, guess) == moves[-1].pattern]
        tries = rng.choices(rng.choice([left, left, left, before, words.guesses]), k=40)
        guess = next((word for word in tries if not broken_rule(word, moves, mode)), left[0])


def test_every_claim_of_every_comment_in_500_games(classic):
    solvers = [classic, classic.replace(mode="hard"), weighted("normal"), weighted("hard")]
    games = [(solver, play(solver, random.Random(n))) for solver in solvers for n in range(125)]
    games += [(classic, classic.moves(moves)) for moves in RARE_CLUES]
    reasons, claims = set(), set()
    for solver, moves in games:
        review = solver.review(moves, practice=True)
        for count, move in enumerate(review.moves):
            claims.update(check_comment(Turn(solver, moves[:count], move)))
            reasons.add(move.reason)
            assert (move.reason in PRAISE) == (move.better is None) == (move.skill >= 94.5)
            assert move.inaccuracy < 0.1 or move.reason in FAULTS
        worst = max(review.moves, key=lambda move: move.inaccuracy)
        assert (worst.better.upper() if worst.better else "Change nothing") in review.advice
    assert reasons == PRAISE | FAULTS.keys()
    assert len(claims) == len(CLAIMS) - 2  # the next two tests have those


def test_a_word_that_has_been_the_answer_is_unlikely_for_that_reason():
    solver = Solver(history={"2026-08-01": "petal"}, date=DAY, time_limit=None)
    moves = solver.moves("metal:BGGGG")
    rating = solver.rate("petal", moves, rank=False, explain=True)
    assert rating.comment.startswith("PETAL has been the answer before, so it had only ")
    check_comment(Turn(solver, moves, rating))


def test_a_guess_may_be_best_for_the_sake_of_unlikely_words():
    answers = {"drill": 96, "frill": 2, "grill": 2}
    solver = Solver(answers=answers, guesses=["fudge"], max_guesses=2, time_limit=None)
    rating = solver.rate("fudge", rank=False, explain=True)
    assert rating.comment == "FUDGE was a perfect choice: it guards against the unlikely words."
    check_comment(Turn(solver, [], rating))


def test_a_false_claim_is_noticed(classic):
    move = classic.review("crane:BBBBB moist:BBBBB", practice=True).moves[1]
    earlier = classic.moves("crane:BBBBB")
    check_comment(Turn(classic, earlier, move))
    for comment in (move.comment.replace("leaves ", "leaves 1"), "MOIST was silly."):
        with pytest.raises(AssertionError):
            check_comment(Turn(classic, earlier, move._replace(comment=comment)))


@pytest.mark.parametrize(
    ("moves", "reason", "comment"),
    [
        ("adieu:BBBBB", "opener", "ADIEU leaves 123 words on average, while CRATE, which tests C"),
        ("light:BGGGG might:BGGGG", "family", "MIGHT can leave 7 _IGHT words, while "),
        ("light:BGGGG night:GGGGG", "family", "NIGHT won, but it can leave 7 _IGHT words"),
        ("crane:GBBBB mucho:BBYBY", "ignored_clue", "MUCHO moves the green C out of place 1, and"),
        ("sease:YYYYB fuzzy:BBBBG", "passed_win", "FUZZY lacks the yellow S of SEASE, so it could"),
        ("sease:YYYYB asset:YGGYB", "unlucky", "ASSET was a perfect choice: it had a 50% chance"),
        ("tarse:BBBBB", "unlucky", "TARSE was a perfect choice: only bad luck left 226 words"),
    ],
)
def test_a_comment(classic, moves, reason, comment):
    move = classic.review(moves, practice=True).moves[-1]
    assert (move.reason, move.comment[: len(comment)]) == (reason, comment)


def test_a_guess_breaks_a_clue_exactly_when_it_does_not_fit():
    words = ["".join(each) for each in itertools.product("abc", repeat=4)]
    for answer, earlier in itertools.product(words[::7], words[::5]):
        move = Move(earlier, color(answer, earlier))
        for guess in words:
            assert bool(broken_clues(guess, [move])) == (color(guess, earlier) != move.pattern)


def test_the_better_word_is_familiar_where_that_is_nearly_as_good(classic):
    first = classic.review("adieu:BBBBB", practice=True).moves[0]
    assert (first.best, first.better in familiar_words()) == ("tarse", True)
    assert classic.rate(first.better, rank=False).inaccuracy < 0.1


def test_a_rating_explains_a_move_as_a_review_does(classic):
    reviewed = classic.review("crane:BBBBB moist:BBBBB", practice=True).moves[1]
    command = "rate moist crane:BBBBB --no-rank --words classic --time-limit none"
    rated = reply(command, "--explain")
    assert [rated[key] for key in ("reason", "comment", "better")] == list(reviewed[-3:])
    assert reviewed.comment in tarse(command, "--explain").out
    assert reply(command)["comment"] is None


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_no_sentence_gives_away_a_covered_answer(classic, mode):
    spoiled_if_shown = 0
    for seed in range(6):
        rng = random.Random(seed)
        answer = rng.choice(FAMILIES)
        solver = classic.replace(mode=mode, history={DAY: answer}, date=DAY)
        moves = [Move("crane", color(answer, "crane"))]
        while len(moves) < 6:
            others = [w for w in FAMILIES if w != answer and not broken_rule(w, moves, mode)]
            moves.append(Move(guess := rng.choice(others or ["crane"]), color(answer, guess)))
        covered, shown = (solver.review(moves, date=DAY, reveal=each) for each in (False, True))
        text = " ".join([covered.advice, *(move.comment for move in covered.moves)])
        assert covered.answer_hidden
        assert not re.search(f"{answer.upper()}|_|\\?|cannot tell", text)
        assert answer not in [move.better for move in covered.moves]
        assert [m.reason for m in covered.moves] == [m.reason for m in shown.moves]
        spoiled_if_shown += any(answer.upper() in move.comment for move in shown.moves)
    assert spoiled_if_shown > 1


def test_a_polite_comment_names_no_offensive_word():
    """No listed answer fits these moves, so every valid word that does is a candidate."""
    solver = Solver(words="classic", time_limit=None)
    moves = "whomp:BYBBB ditch:BGGGG hitch:BGGGG fangs:BBBBB"
    (rude,) = offensive_words().intersection(solver.position(moves).candidates)
    for polite in (False, True):
        rated = [solver.rate(w, moves, explain=True, polite=polite) for w in ("fuzzy", "titch")]
        text = " ".join(f"{each.comment} {each.better}" for each in rated)
        assert (rude in text.lower()) != polite
