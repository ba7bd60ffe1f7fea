"""The fewest guesses on average: by exact search, and on open boards by looking ahead."""

from collections.abc import Callable

from tarse.calls.errors import BadOptionError
from tarse.engine.boards.together import Together
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Verdict
from tarse.engine.search import Search
from tarse.rules.patterns import is_win
from tarse.settings import MOVE_SECONDS, Settings
from tarse.strategies.protocol import Outcomes

# The work that a second buys on several boards. A fast core does it in about half of that.
_PLAYOUT_WORK = 60e6
_ENDGAME_WORK = 100e6
# With no time limit there still has to be an end, as no search could solve their opening.
_UNLIMITED_SECONDS = 30.0
# A bench has thousands of moves to make.
_BENCH_SHARE = 0.15


class Optimal:
    """Searches each position within the time limit. The verdict on `opening` is `first_move`'s."""

    proves = True

    def __init__(
        self,
        settings: Settings,
        search: Search,
        opening: IndexedPosition,
        first_move: Callable[[int], Verdict],
    ) -> None:
        if settings.boards > 1 and settings.objective != "average":
            raise BadOptionError(f"`objective` {settings.objective} works on one board only")
        self._settings, self._search, self._seconds = settings, search, settings.seconds()
        self._opening, self._first_move = opening, first_move

    def judge(self, boards: Together, top: int) -> Verdict:
        if len(boards.boards) > 1:
            seconds = _UNLIMITED_SECONDS if self._seconds is None else self._seconds
            return self._look_ahead(boards, top, seconds, self._seconds)
        (position,) = boards.boards
        if position is self._opening:
            return self._first_move(top)
        return self._search.best(position, top, self._seconds)

    def choose(self, boards: Together) -> tuple[str, bool]:
        """Several boards are limited by work and not by the clock, so that games repeat."""
        if len(boards.boards) == 1:
            choices, proven, _ = self.judge(boards, 1)
        elif boards.known is not None:
            return boards.word_index.words[boards.known], boards.known_is_best
        else:
            seconds = MOVE_SECONDS if self._seconds is None else self._seconds
            share = 1 if boards.boards[0] is self._opening else _BENCH_SHARE
            choices, proven, _ = self._look_ahead(boards, 1, seconds * share, None)
        return choices[0].word, proven

    def play_out(self, position: IndexedPosition, guess: str) -> Outcomes:
        if self._settings.objective == "worst-case":
            # A part may use all the guesses that the longest game needs, so plan them together.
            yield from self._planned(position, guess, 0)
            return
        for pattern, part in position.split(guess).items():
            if is_win(pattern) or not part.guesses_left:
                yield from ((answer, 1 if answer == guess else None) for answer in part.candidates)
            else:
                yield from self._planned(part, self.choose(Together([part]))[0], 1)

    def _planned(self, position: IndexedPosition, guess: str, made: int) -> Outcomes:
        for answer, guesses in self._search.plan(position, guess, self._seconds).games.items():
            yield answer, made + len(guesses) if guesses[-1] == answer else None

    def _look_ahead(
        self, boards: Together, top: int, work: float, seconds: float | None
    ) -> Verdict:
        from tarse.engine.boards.ranking import Effort, rank_boards

        effort = Effort(
            _PLAYOUT_WORK * work, _ENDGAME_WORK * work, seconds, lambda: self._search.stopped
        )
        loss_cost, threads = self._settings.loss_cost, self._settings.thread_count
        return rank_boards(boards, top, effort, loss_cost, threads)
