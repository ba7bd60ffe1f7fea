"""Playing by any strategy that only ranks the guesses of one position."""

from collections.abc import Callable, Sequence

from tarse.calls.cancel import check_cancelled
from tarse.calls.errors import BadOptionError
from tarse.calls.options import words
from tarse.engine.boards.together import Together
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Cost, Verdict
from tarse.engine.search import Search
from tarse.rules.patterns import is_win
from tarse.settings import Settings
from tarse.strategies.frequency import Frequency
from tarse.strategies.greedy import Elimination, Entropy, Minimax
from tarse.strategies.lookahead import Lookahead
from tarse.strategies.protocol import Outcomes
from tarse.strategies.sampled import Sampled

# On several boards these sum their measure over the boards. Any other plays the nearest board.
_GREEDY = {"entropy": Entropy, "elimination": Elimination, "minimax": Minimax}


def _ranker(settings: Settings) -> Callable[[IndexedPosition, int], Sequence[str]]:
    threads, size = settings.threads, settings.shortlist
    match settings.strategy:
        case "sampled":
            return Sampled(threads, settings.sample_size, size, settings.seed).rank
        case "frequency":
            return Frequency(threads, size).rank
        case "lookahead":
            limit = settings.guess_limit
            return Lookahead(limit, threads, settings.depth, size, settings.seconds()).rank
        case str(name):
            return _GREEDY[name](threads).rank
        case own:
            return own.rank


class Heuristic:
    """The strategy of the settings. `search` only settles whether the game can be won."""

    proves = False

    def __init__(self, settings: Settings, search: Search) -> None:
        self._rank, self._summed = _ranker(settings), _GREEDY.get(str(settings.strategy))
        self._search, self._seconds = search, settings.seconds()
        self._threads = settings.thread_count

    def judge(self, boards: Together, top: int) -> Verdict:
        choices = tuple(map(Cost, self._best(boards, top)))
        if len(boards.boards) == 1:
            return Verdict(choices, False, self._search.winnable(boards.boards[0], self._seconds))
        hopeless = boards.hopeless and boards.uniform
        return Verdict(choices, False, False if hopeless else boards.surely_winnable or None)

    def choose(self, boards: Together) -> tuple[str, bool]:
        return self._best(boards, 1)[0], False

    def play_out(self, position: IndexedPosition, guess: str) -> Outcomes:
        """Games that share their moves so far share the next guess, so each is chosen once."""
        for pattern, part in position.split(guess).items():
            if is_win(pattern) or not part.guesses_left:
                yield from ((answer, 1 if answer == guess else None) for answer in part.candidates)
            else:
                later = self.play_out(part, self._ranked(part, 1)[0])
                yield from ((answer, guesses and guesses + 1) for answer, guesses in later)

    def _best(self, boards: Together, top: int) -> list[str]:
        if len(boards.boards) == 1:
            return self._ranked(boards.boards[0], top)
        spell = boards.word_index.spell
        if len(boards.distinct) >= boards.guesses_left:  # none can be spared for information
            return list(spell(boards.playable[:top]))
        ranked = sorted({board.candidates[0] for board in boards.boards if len(board) == 1})
        if len(ranked) < top and self._summed:
            ranked += spell(boards.best_guesses(self._summed.measure, top, self._threads))
        elif len(ranked) < top:
            nearest = max(boards.boards, key=lambda b: (len(b) > 1, b.weights[0] / sum(b.weights)))
            ranked += self._ranked(nearest, min(top, len(nearest.guesses)))
        return list(dict.fromkeys(ranked))[:top]

    def _ranked(self, position: IndexedPosition, top: int) -> list[str]:
        """The strategy may be a user's own, so its reply is checked."""
        check_cancelled()
        ranked = list(words("rank", self._rank(position, top)))[:top]
        if not ranked:
            raise BadOptionError("the strategy gave no guess")
        if position.mode != "normal" and (illegal := set(ranked).difference(position.guesses)):
            raise BadOptionError(f"the strategy gave {min(illegal)!r}, which is not legal here")
        return ranked
