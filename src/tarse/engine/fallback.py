"""What stands in for a search that is cut short: real play after the best guesses by entropy.

Play is greedy at first. While time lasts it is redone by searches that try a few guesses in each
position, and then more. Work that cannot be interrupted is sized in guess-answer pairs.
"""

from collections.abc import Iterable

from tarse.calls.cancel import Deadline
from tarse.engine._search import Games
from tarse.engine.costing import Charge, Costing
from tarse.engine.position import IndexedPosition, narrowed
from tarse.engine.scoring import Measure, best_guesses, entropy_shortlist

_GREEDY_PAIRS = 40_000_000  # for each turn of a playout
_LEAST_RANKED_PAIRS = 250_000_000  # every pair of any bundled five-letter position
_RANKED_PAIRS_PER_SECOND = 150_000_000  # of the time limit, for each thread
_SECONDS_PER_PAIR = 2e-9
_SECONDS_PER_GAME = 7e-7
_QUICKLY_PLAYED_PAIRS = 60_000_000
_USUAL_TOP = 5
_SURE_GAMES = 75_000  # guesses are played out, whatever the clock says, until they make so many
_MOST_RANKED_PAIRS = 2_000_000_000  # past this, only some of the guesses are ranked, on a sample:
_SAMPLED_CANDIDATES = 2_000
BREADTHS = (2, 6, 20, 60)


def greedy_width(position: IndexedPosition, top: int = 1) -> int:
    """How many guesses greedy play looks at, if `top` guesses are to be played out."""
    pairs = _GREEDY_PAIRS * _USUAL_TOP // max(top, _USUAL_TOP) // position.word_index.pair_cost
    return max(pairs // len(position), 64)


def shortlist(costing: Costing, top: int, seconds: float | None) -> list[int]:
    """The guesses to play out. The first is `entropy`'s choice."""
    position, threads = costing.position, costing.threads
    if seconds is not None and _pairs(position) > _MOST_RANKED_PAIRS:
        count = max(_ranked_pairs(position, seconds, threads) // 4 // _SAMPLED_CANDIDATES, top)
        among = position.word_index.spell(
            position.legal_ids[:: len(position.legal_ids) // count or 1]
        )
        places = range(0, len(position), len(position) // _SAMPLED_CANDIDATES or 1)
        sample = narrowed(position, list(places))
        words = list(best_guesses(sample, Measure.ENTROPY, top, among, threads))
    else:
        words = entropy_shortlist(position, top, _ranked_pairs(position, seconds, threads), threads)
    return list(position.word_index.indices(words))


def played(
    costing: Costing,
    guesses: Iterable[int],
    known: dict[int, Charge],
    top: int,
    deadline: Deadline,
    breadths: Iterable[int] = BREADTHS,
) -> dict[int, Charge]:
    """The cheapest play found after each guess, for as many of them as there is time for."""
    position, charges = costing.position, dict(known)
    width, sure = greedy_width(position, top), _SURE_GAMES // max(len(position), 300)
    for guess in guesses:
        if guess not in charges and not (len(charges) > sure and deadline.is_set()):
            games = costing.play(guess, width if charges else greedy_width(position), 0)
            charges[guess] = costing.charge(games)
    for breadth in breadths:
        for guess in sorted(charges, key=charges.__getitem__):
            if games_found := replayed(costing, guess, width, deadline, breadth):
                charges[guess] = min(charges[guess], costing.charge(games_found))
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
    spent = (top + ranked) * play_seconds(position, top)
    if ranked:
        pairs = min(_pairs(position), _ranked_pairs(position, seconds, costing.threads))
        spent += pairs * position.word_index.pair_cost * _SECONDS_PER_PAIR
    return spent / costing.threads


def play_seconds(position: IndexedPosition, top: int) -> float:
    """About how long one thread takes over greedy play after one of `top` guesses."""
    pairs = min(_pairs(position), len(position) * greedy_width(position, top))
    return (
        pairs * _SECONDS_PER_PAIR + len(position) * _SECONDS_PER_GAME
    ) * position.word_index.pair_cost


def _pairs(position: IndexedPosition) -> int:
    return len(position) * len(position.legal_ids)


def _ranked_pairs(position: IndexedPosition, seconds: float | None, threads: int) -> int:
    allowed = int((seconds or 0) * threads * _RANKED_PAIRS_PER_SECOND)
    return max(allowed, _LEAST_RANKED_PAIRS) // position.word_index.pair_cost
