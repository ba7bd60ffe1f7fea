"""What stands in for a search that is cut short: real play after the best guesses by entropy.

Play is greedy at first. While time lasts it is redone by searches that try a few guesses in each
position, and then more. Work that cannot be interrupted is sized in guess-answer pairs.
"""

from collections.abc import Collection, Iterable

from tarse.calls.cancel import Deadline
from tarse.engine._search import Games
from tarse.engine.budget import Budget, Step
from tarse.engine.costing import Charge, Costing
from tarse.engine.position import IndexedPosition
from tarse.engine.scoring import Measure, best_guesses, scores

_GREEDY_PAIRS = 40_000_000  # for each turn of a playout
_EXACTLY_RANKED_PAIRS = 250_000_000  # every pair of any bundled five-letter position
_SECONDS_PER_PAIR = 2e-9
_SECONDS_PER_GAME = 7e-7
_QUICKLY_PLAYED_PAIRS = 60_000_000
_USUAL_TOP = 5
_SURE_GAMES = 75_000  # guesses are played out, whatever the clock says, until they make so many
BREADTHS = (2, 6, 20, 60)


def greedy_width(position: IndexedPosition, top: int = 1) -> int:
    """How many guesses greedy play looks at, if `top` guesses are to be played out."""
    pairs = _GREEDY_PAIRS * _USUAL_TOP // max(top, _USUAL_TOP) // position.word_index.pair_cost
    return max(pairs // len(position), 64)


def shortlist(costing: Costing, top: int, seconds: float | None) -> list[int]:
    """The guesses to play out, less those that tell nothing. The first is `entropy`'s choice."""
    position, allowed = costing.position, _ranking_seconds(costing, seconds)
    best = best_guesses(position, Measure.ENTROPY, top, None, costing.threads, allowed)
    parts = scores(position, Measure.PARTS, best, threads=1)
    telling = [word for word, minus in zip(best[1:], parts[1:], strict=True) if minus < -1]
    return list(position.word_index.indices([best[0], *telling]))


def play_out(
    costing: Costing,
    charges: dict[int, Charge],
    guesses: Collection[int],
    top: int,
    deadline: Deadline,
    breadths: Iterable[int] = BREADTHS,
) -> dict[int, Charge]:
    """Lower `charges` to the cheapest play found after the guesses that there is time for."""
    position = costing.position
    width, sure = greedy_width(position, top), _SURE_GAMES // max(len(position), 300)
    for done, guess in enumerate(guesses):
        if guess not in charges and (done <= sure or not deadline.is_set()):
            games = costing.play(guess, width if done else greedy_width(position), 0)
            charges[guess] = costing.charge(games)
    inexact = [guess for guess in guesses if guess in charges and not charges[guess].exact]
    for breadth in breadths:
        for guess in sorted(inexact, key=charges.__getitem__):
            if again := replayed(costing, guess, width, deadline, breadth):
                charges[guess] = min(charges[guess], costing.charge(again))
    return charges


def replayed(
    costing: Costing, guess: int, width: int, deadline: Deadline, breadth: int, goal: int = -1
) -> Games | None:
    """Play by a search of some breadth, unless there is no time to begin it."""
    ending = len(costing.position) * _SECONDS_PER_GAME * costing.position.word_index.pair_cost
    if _pairs(costing.position) > _GREEDY_PAIRS:
        ending = play_seconds(costing.position, 1) / costing.threads
    if deadline.left(ending) == 0 or costing.engine.stopped:
        return None
    return costing.play(guess, width, deadline.left(ending), breadth, goal)


def reserve(costing: Costing, top: int, seconds: float | None, ranked: bool = True) -> float:
    """The seconds that greedy play of `top` guesses takes, with a shortlist if `ranked`."""
    position = costing.position
    if ranked and costing.by_weighted_mean and _pairs(position) <= _QUICKLY_PLAYED_PAIRS:
        return 0.0  # that is done before the proof
    scoring = _pairs(position) * _SECONDS_PER_PAIR / costing.threads
    playing = (top + ranked) * play_seconds(position, top) / costing.threads
    return playing + ranked * (_ranking_seconds(costing, seconds) or scoring)


def play_seconds(position: IndexedPosition, top: int) -> float:
    """About how long one thread takes over greedy play after one of `top` guesses."""
    pairs = min(_pairs(position), len(position) * greedy_width(position, top))
    seconds = pairs * _SECONDS_PER_PAIR + len(position) * _SECONDS_PER_GAME
    return seconds * position.word_index.pair_cost


def _pairs(position: IndexedPosition) -> int:
    return len(position) * len(position.legal_ids)


def _ranking_seconds(costing: Costing, seconds: float | None) -> float | None:
    """The time limit for the shortlist, which only a very large position has."""
    large = _pairs(costing.position) * costing.position.word_index.pair_cost > _EXACTLY_RANKED_PAIRS
    return Budget(seconds).until(Step.SHORTLIST).seconds if large else None
