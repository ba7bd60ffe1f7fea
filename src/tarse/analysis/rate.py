"""What one guess costs, and where it stands among all the others."""

from contextlib import suppress
from typing import NamedTuple

from tarse.analysis.comparison import beats, compared, loses_more
from tarse.analysis.reasons import explaining
from tarse.analysis.reasons.kinds import Reason
from tarse.calls.cancel import Deadline, cancelled_by, check_cancelled
from tarse.calls.errors import CancelledError, in_row
from tarse.calls.progress import report
from tarse.calls.records import Document, Notice, brief, document
from tarse.engine.boards.together import Together
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Cost
from tarse.engine.scoring import figures
from tarse.play.book import book_entry
from tarse.play.checks import check_legal, check_unfinished
from tarse.play.game import Game
from tarse.play.vocabulary import hidden_words, masked
from tarse.rules.moves import Move

_FIRST_TOP = 8
# With more candidates than this, no rank but the first is settled in a time that anyone waits.
_MANY_CANDIDATES = 2000


class Rating(NamedTuple):
    """A suggestion's figures, and how the guess compares. Equally good guesses share a rank."""

    word: str
    entropy: float
    expected_remaining: float
    worst_case: int
    win_probability: float
    expected_guesses: float
    loss_probability: float
    exact: bool
    total_guesses: int | None
    best: str
    best_expected_guesses: float
    inaccuracy: float
    rank: int | None  # None if it was not asked for, or time ran out before it was settled
    proven: bool  # both costs are exact, and no guess is better than `best`
    notices: tuple[Notice, ...]
    skill: float
    reason: Reason | None  # this and the next two are None unless they were asked for
    comment: str | None
    better: str | None  # the word that the comment offers instead

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "word", "expected_guesses", "best", "inaccuracy", "skill", "rank")


def rate(
    game: Game, word: str, moves: list[Move], rank: bool = True, explain: bool = False
) -> Rating:
    check_unfinished(moves, game.settings.guess_limit)
    with in_row(len(moves) + 1):
        check_legal(word := game.word(word), [moves], game.settings.mode)
    report("Searching")
    (position, _), deadline = game.position(moves), Deadline(game.seconds)
    cost = game.search.cost(position, word, deadline.part(2))
    hurried = game.replace(time_limit=deadline.part(1))
    verdict = hurried.policy.judge(Together([position]), 1)
    comparison = compared(game, position, cost, verdict, deadline.part(2))
    best = cost if beats(position, cost, comparison.best) else comparison.best
    why = explaining.explain(game, moves, comparison, deadline.part(2)) if explain else None
    place = None
    if rank:
        is_first = verdict.proven and best.word == word
        place = 1 if is_first else _rank(game, position, cost, deadline)
    return Rating(
        **figures(position, word)._asdict(),
        **cost._asdict(),
        best=masked(best.word, hidden_words(game.settings)),
        best_expected_guesses=best.expected_guesses,
        inaccuracy=comparison.inaccuracy,
        rank=place,
        proven=comparison.proven,
        notices=game.notices,
        skill=comparison.skill,
        reason=why and why.reason,
        comment=why and why.comment,
        better=why and why.better,
    )


def _rank(game: Game, position: IndexedPosition, cost: Cost, deadline: Deadline) -> int | None:
    """One more than the guesses that are proven better, once all the others are proven not."""

    def place_among(best: tuple[Cost, ...]) -> int:
        """The best come in order, so those ahead of this guess end at the first that is not."""
        for place, other in enumerate(best, 1):
            if not (beats(position, other, cost) or loses_more(position, cost, other)):
                return place
        return len(best) + 1

    if not cost.exact:
        return None
    if position is game.opening and (entry := book_entry(game.settings, game.word_set)):
        known = entry.costs(len(position))[: entry.proven]
        if (place := place_among(known)) <= len(known):
            return place
    if game.seconds is not None and len(position) > _MANY_CANDIDATES:
        return None
    with suppress(CancelledError), cancelled_by(deadline):
        top = _FIRST_TOP
        while (place := place_among(game.search.best(position, top).costs)) > top:
            top *= 4
        return place
    check_cancelled()  # it may have been the caller's flag, and not the deadline
    return None
