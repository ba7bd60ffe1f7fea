"""`optimal` against Absurdle: the shortest win."""

from tarse.calls.errors import BadOptionError
from tarse.engine.adversary import AdversarySearch, Line
from tarse.engine.boards.together import Together
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Cost, Verdict
from tarse.engine.scoring import Measure, best_guesses
from tarse.settings import Settings
from tarse.strategies.protocol import Outcomes
from tarse.words.word_set import WordSet


def check_adversary(settings: Settings, word_set: WordSet) -> None:
    if settings.boards > 1:
        message = "`adversary` plays one board, and `boards` asks for several"
        raise BadOptionError(message).about(option="boards")
    if not word_set.uniform:
        message = "`adversary` counts words, so it needs answers with no weights"
        raise BadOptionError(message).about(option="adversary")


class AgainstAdversary:
    """A guess's `expected_guesses` is the length of the shortest game found from it."""

    proves = True

    def __init__(self, settings: Settings) -> None:
        self._seconds, self._threads = settings.seconds(), settings.threads

    def judge(self, boards: Together, top: int) -> Verdict:
        """The others are the guesses that leave the fewest words, and not always the next best."""
        (position,) = boards.boards
        search = AdversarySearch(self._seconds, self._threads)
        best = search.shortest(position)
        lines = [best]
        if top > 1:
            others = best_guesses(
                position, Measure.LARGEST_PART, top, None, self._threads, self._seconds
            )
            others = tuple(guess for guess in others if guess != best.guesses[0])[: top - 1]
            lines += [search.shortest_with(position, guess) for guess in others]
        lines.sort(key=lambda line: len(line.guesses))
        fits = len(lines[0].guesses) <= position.guesses_left
        choices = tuple(_cost(line, position.guesses_left) for line in lines)
        return Verdict(choices, best.proven, fits if fits or best.proven else None)

    def choose(self, boards: Together) -> tuple[str, bool]:
        choices, proven, _ = self.judge(boards, 1)
        return choices[0].word, proven

    def play_out(self, position: IndexedPosition, guess: str) -> Outcomes:
        raise BadOptionError("with `adversary` there is only one game to play")


def _cost(line: Line, guesses_left: int) -> Cost:
    length = len(line.guesses)
    return Cost(line.guesses[0], float(length), float(length > guesses_left), None, line.proven)
