"""Par, inaccuracy and luck, from the search's costs.

A position's value is the expected number of guesses still needed with the best play. A move's
inaccuracy is its cost less the value before it, and its luck is its cost less one and less the
value after it. Summed over a game the values cancel, so

    guesses + value at the end = par + Σ inaccuracy - Σ luck

whatever the values are. It holds, therefore, for a search cut short and for a set that widens.
"""

from collections.abc import Sequence

from tarse.analysis.comparison import compared, gap, mild_gap, rounded
from tarse.analysis.playing import solve
from tarse.analysis.reasons.explaining import Result, explain
from tarse.analysis.reasons.phrases import Names
from tarse.analysis.review.habits import advice_for
from tarse.analysis.review.luck import luck_percentile
from tarse.analysis.review.placing import Outcome
from tarse.analysis.review.report import Review, ReviewedMove
from tarse.calls.cancel import Deadline
from tarse.calls.progress import report
from tarse.engine.costing import loss_penalty
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Cost, Verdict
from tarse.play.advice import likely_count
from tarse.play.first_move import stored_verdict
from tarse.play.game import Game
from tarse.play.vocabulary import hidden_words, masked, presentation_of
from tarse.rules.moves import Move
from tarse.rules.patterns import is_win
from tarse.settings import MOVE_SECONDS

REVIEW_SECONDS = 10.0
_WORDS_LISTED = 20
_PARTS_OF_THE_TIME = 8  # tarse's own game gets at least one


def review_game(
    game: Game, moves: Sequence[Move], answer: str | None, covered: str | None = None
) -> Review:
    """Review checked moves within the game's time limit in all. No sentence names `covered`.

    The moves are searched from the last to the first, each with an equal share of the time that
    is left. The late ones need next to none, so nearly all of it goes to the first two.
    """
    settings, hidden = game.settings, hidden_words(game.settings)
    positions = [game.position(moves[:count]) for count in range(len(moves) + 1)]
    report("Reviewing", 0, len(moves))
    whole = Deadline(seconds := settings.seconds(REVIEW_SECONDS))
    deadline = Deadline(seconds and seconds * (1 - 1 / _PARTS_OF_THE_TIME))
    outcome, final_value = _ending(game, moves, positions[-1][0], deadline.part(len(moves) + 1))
    reviewed: list[ReviewedMove] = []
    value = final_value
    for index in reversed(range(len(moves))):
        report("Reviewing", len(reviewed), len(moves))
        move, (before, _), (after, widened) = moves[index], *positions[index : index + 2]
        share = Deadline(deadline.part(index + 1))
        verdict, played = _costs(game, before, move.word, share)
        comparison = compared(game, before, played, verdict, share.part(2))
        best, penalty = comparison.best, loss_penalty(before, settings.loss_cost)
        cost = max(0.0, mild_gap(played, best, penalty)) if comparison.inaccuracy else 0.0
        result = Result(move.pattern, luck_percentile(before, move))
        why = explain(game, moves[:index], comparison, share.left(), result, covered)
        reviewed.append(
            ReviewedMove(
                *move,
                candidates=len(before),
                remaining=len(after),
                best=masked(best.word, hidden),
                expected_guesses=played.expected_guesses,
                best_expected_guesses=best.expected_guesses,
                inaccuracy=comparison.inaccuracy,
                luck=rounded(played.expected_guesses - 1 - value),
                loss_probability=played.loss_probability,
                proven=comparison.proven,
                winnable=verdict.winnable,
                widened=widened,
                skill=comparison.skill,
                luck_percentile=result.luck_percentile,
                likely=likely_count(after),
                words=tuple(word for word in after.candidates if word not in hidden)[
                    :_WORDS_LISTED
                ],
                mean_guesses=played.expected_guesses - penalty * played.loss_probability,
                best_mean_guesses=best.expected_guesses - penalty * best.loss_probability,
                best_loss_probability=best.loss_probability,
                cost=cost,
                **why._asdict(),
            )
        )
        value = min(best.expected_guesses, played.expected_guesses)
    reviewed.reverse()
    own = None
    if answer is not None:  # the last `best` is the opener
        own = solve(game.replace(time_limit=whole.part(2)), answer, [best.word])
    return Review(
        moves=tuple(reviewed),
        outcome=outcome,
        final_value=final_value,
        solver_moves=own.moves if own else (),
        loss_cost=settings.loss_cost,
        max_guesses=settings.guess_limit,
        mode=settings.mode,
        date=settings.day if settings.follows_history else None,
        number=None,
        solver_guesses=own.guesses + (not own.solved) if own else None,
        advice=advice_for(reviewed, outcome, Names(game.word_set.spelling, hidden, covered)),
        notices=game.notices,
        presentation=presentation_of(settings, game.word_set),
    )


def _ending(
    game: Game, moves: Sequence[Move], position: IndexedPosition, seconds: float | None
) -> tuple[Outcome, float]:
    if is_win(moves[-1].pattern):
        return "won", 0.0
    if position.guesses_left == 0:
        last, _ = game.position(moves[:-1])
        return "lost", float(loss_penalty(last, game.settings.loss_cost))
    return "unfinished", game.search.best(position, 1, seconds).costs[0].expected_guesses


def _costs(
    game: Game, position: IndexedPosition, guess: str, deadline: Deadline
) -> tuple[Verdict, Cost]:
    """The position's verdict, and the cost of the guess that was played there."""
    if position is game.opening:
        verdict = _opening_verdict(game, deadline.part(2))
    else:
        verdict = game.search.best(position, 1, deadline.part(2))
    known = {cost.word: cost for cost in verdict.costs}
    # Both get the same chance to become exact: else the longer search would seem the better guess.
    # Good guesses take the least time, so the best goes first and leaves the rest to the other.
    words = dict.fromkeys((verdict.costs[0].word, guess))
    inexact = [word for word in words if word not in known or not known[word].exact]
    for done, word in enumerate(inexact):
        cost = game.search.cost(position, word, deadline.part(len(inexact) - done))
        if word not in known or cost.exact or gap(cost, known[word]) <= 0:
            known[word] = cost
    return verdict._replace(costs=(known[verdict.costs[0].word],)), known[guess]


def _opening_verdict(game: Game, seconds: float | None) -> Verdict:
    """All that is stored about the first move, or else the opener that `suggest` would give."""
    if stored := stored_verdict(game.settings, game.word_set):
        return stored
    if game.word_set.name == "nyt" and seconds is not None:
        seconds = min(seconds, MOVE_SECONDS)
    return game.replace(time_limit=seconds).first_move()
