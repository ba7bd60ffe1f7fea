"""What a player is told about a game of any number of boards."""

from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from tarse.calls.cancel import Deadline
from tarse.calls.errors import ContradictionError, Correction, in_row
from tarse.calls.progress import report
from tarse.calls.records import Document, Notice, brief, document
from tarse.engine.boards.together import Together
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Cost
from tarse.engine.scoring import figures
from tarse.play.checks import Rows, check_legal, joined, solved
from tarse.play.choices import best_choices, familiar_choice, fixed_guess
from tarse.play.corrections import did_you_mean, likelier_corrections, smallest_corrections
from tarse.play.game import Game
from tarse.play.vocabulary import Presentation, hidden_words, presentation_of
from tarse.rules.moves import Move

_LIKELY_PERCENT = 95


class Candidate(NamedTuple):
    """An answer that is still possible."""

    word: str
    probability: float


class Suggestion(NamedTuple):
    """A guess with its figures. The last four come from `optimal` only."""

    word: str
    entropy: float
    expected_remaining: float
    worst_case: int
    win_probability: float
    expected_guesses: float | None = None
    loss_probability: float | None = None
    exact: bool | None = None
    total_guesses: int | None = None

    def to_dict(self) -> Document:
        return document(self, self._fields[5:] if self.expected_guesses is None else ())


class Board(NamedTuple):
    """One of several boards."""

    remaining: int
    candidates: tuple[Candidate, ...]
    widened: bool
    solved: bool
    likely: int = 0

    def __repr__(self) -> str:
        return brief(self, "remaining", "widened", "solved")


class Advice(NamedTuple):
    """Candidates come likeliest first and suggestions best first. `boards` is for several."""

    remaining: int
    candidates: tuple[Candidate, ...]
    suggestions: tuple[Suggestion, ...]  # none once the game is over
    proven: bool
    winnable: bool | None  # None if time ran out before that was settled
    widened: bool
    solved: bool
    corrections: tuple[Correction, ...]
    boards: tuple[Board, ...] = ()
    notices: tuple[Notice, ...] = ()
    likely: int = 0  # the fewest candidates that hold 95% of the probability
    guesses_left: int = 0
    familiar: Suggestion | None = None  # the best familiar guess, if the best guess is not one
    opener: Suggestion | None = None  # the player's fixed guess for this move, without a cost
    improvable: bool = False  # a longer search may prove the best guess, or find a better one
    presentation: Presentation = Presentation()

    @property
    def lost(self) -> bool:
        """Whether the guesses have run out."""
        return not (self.solved or self.suggestions or self.guesses_left)

    def to_dict(self, show: int | None = 20) -> Document:
        """The JSON form, with at most `show` candidates in each list of them."""
        boards = tuple(board._replace(candidates=board.candidates[:show]) for board in self.boards)
        shown = self._replace(candidates=self.candidates[:show], boards=boards)
        return document(shown, () if boards else ("boards",))

    def __repr__(self) -> str:
        best = " ".join(suggestion.word for suggestion in self.suggestions[:5])
        return brief(self, "remaining", "proven", "solved").replace(">", f" best=[{best}]>")

    def _repr_html_(self) -> str:
        from tarse.display.advice import advice_picture

        return advice_picture(self)


class Part(NamedTuple):
    """The candidates that give one pattern. `words` are the likeliest few."""

    pattern: str
    count: int  # type: ignore[assignment]
    probability: float
    words: tuple[str, ...]


class Split(NamedTuple):
    """How a guess divides the candidates, likeliest part first."""

    guess: Suggestion
    remaining: int
    parts: tuple[Part, ...]

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "remaining", "parts")


def suggest(game: Game, rows: Rows, top: int) -> Advice:
    """The best `top` guesses after checked moves. Each board widens on its own."""
    deadline = Deadline(game.seconds)
    advice, boards = advice_on(game, rows)
    if boards is None:
        return advice
    advice, costs = with_suggestions(game, advice, boards, top)
    familiar, fixed = familiar_choice(game, rows, costs, deadline.left()), fixed_guess(game, rows)
    return advice._replace(
        familiar=familiar and _suggestion(boards, familiar),
        opener=None if fixed is None else _suggestion(boards, Cost(fixed)),
    )


def advice_on(game: Game, rows: Rows) -> tuple[Advice, Together | None]:
    """All that needs no search, and the unsolved boards if a guess is left."""
    read = {
        own: _read(game, rows, rows.index(list(own))) for own in dict.fromkeys(map(tuple, rows))
    }
    positions, boards, doubts = zip(*(read[tuple(own)] for own in rows), strict=True)
    corrections = tuple(
        _whole_row(each, rows, board) for board, found in enumerate(doubts) for each in found
    )
    unsolved = [position for position, own in zip(positions, rows, strict=True) if not solved(own)]
    advice = Advice(
        remaining=sum(map(len, unsolved)) if len(rows) > 1 else boards[0].remaining,
        candidates=() if len(rows) > 1 else boards[0].candidates,
        suggestions=(),
        proven=False,
        winnable=not unsolved,
        widened=(widened := any(board.widened for board in boards)),
        solved=not unsolved,
        corrections=corrections,
        boards=boards if len(rows) > 1 else (),
        notices=(*game.notices, *_notices(rows, widened, corrections)),
        likely=sum(board.likely for board in boards if len(rows) == 1 or not board.solved),
        guesses_left=min(position.guesses_left for position in positions),
        presentation=presentation_of(game.settings, game.word_set, rows),
    )
    if not unsolved:
        return advice, None
    together = Together(unsolved)
    if len(rows) > 1:
        words, hidden = (
            together.word_index.spell(list(together.chances)),
            hidden_words(game.settings),
        )
        listed = map(Candidate, words, together.chances.values())
        advice = advice._replace(candidates=tuple(c for c in listed if c.word not in hidden))
    return advice, together if together.guesses_left else None


def with_suggestions(
    game: Game, advice: Advice, boards: Together, top: int
) -> tuple[Advice, tuple[Cost, ...]]:
    report("Searching")
    (choices, proven, winnable), improvable = best_choices(game, boards, top)
    suggestions = [_suggestion(boards, choice) for choice in choices]
    useful = [each for each in suggestions[1:] if each.win_probability or each.entropy]
    hidden = () if choices else (Notice("offensive", "Only offensive words fit these colours."),)
    advice = advice._replace(
        suggestions=(*suggestions[:1], *useful),
        proven=proven,
        improvable=improvable,
        winnable=winnable,
        notices=advice.notices + hidden,
    )
    return advice, choices


def likely_count(position: IndexedPosition) -> int:
    """The fewest candidates that hold 95% of the probability."""
    held = list(accumulate(position.weights))
    return bisect_left(held, _LIKELY_PERCENT * held[-1], key=lambda weight: 100 * weight) + 1


def _suggestion(boards: Together, cost: Cost) -> Suggestion:
    suggestion = Suggestion(cost.word, *boards.figures(cost.word))
    return suggestion._replace(**cost.known()) if cost.known() else suggestion


def split(game: Game, guess: str, moves: list[Move], show: int) -> Split:
    with in_row(len(moves) + 1):
        check_legal(guess := game.word(guess), [moves], game.settings.mode)
    position, _ = game.position(moves)
    total, hidden = sum(position.weights), hidden_words(game.settings)
    parts = [
        Part(pattern, len(part), sum(part.weights) / total, words[:show])
        for pattern, part in position.split(guess).items()
        for words in [tuple(word for word in part.candidates if word not in hidden)]
    ]
    parts.sort(key=lambda part: (-part.probability, part.pattern))
    return Split(Suggestion(guess, *figures(position, guess)), len(position), tuple(parts))


def _read(
    game: Game, rows: Rows, board: int
) -> tuple[IndexedPosition, Board, tuple[Correction, ...]]:
    """A board's position and candidates, and the recolourings worth asking about."""
    # A guess may break one of several boards' hints, so the mode says nothing about its colours.
    moves, lenient = rows[board], game.replace(mode="normal") if len(rows) > 1 else game
    try:
        position, widened = lenient.position(moves)
    except ContradictionError as error:
        raise (error if len(rows) == 1 else _on_board(error, rows, board)) from None
    if not moves or solved(moves):
        doubts: tuple[Correction, ...] = ()
    elif widened:
        doubts = smallest_corrections(lenient.opening, moves)
    else:
        doubts = likelier_corrections(lenient.opening, moves, position)
    total = sum(position.weights)
    candidates = map(Candidate, position.candidates, [each / total for each in position.weights])
    hidden = hidden_words(game.settings)
    shown = tuple(
        (each for each in candidates if each.word not in hidden) if hidden else candidates
    )
    listed = Board(len(position), shown, widened, solved(moves), likely_count(position))
    return position if lenient.opening is game.opening else game.position(moves)[0], listed, doubts


def _whole_row(correction: Correction, rows: Rows, board: int) -> Correction:
    """One board's correction, as a replacement for the whole move."""
    mended = [list(own) for own in rows]
    mended[board][correction.row - 1] = Move(correction.word, correction.pattern)
    pattern = joined(mended)[correction.row - 1].pattern
    return correction._replace(pattern=pattern, board=board + 1 if len(rows) > 1 else None)


def _on_board(error: ContradictionError, rows: Rows, board: int) -> ContradictionError:
    corrections = tuple(_whole_row(each, rows, board) for each in error.corrections)
    message = f"on board {board + 1}, {error}"
    if corrections:
        message = f"no word fits board {board + 1}: {did_you_mean(corrections[0], joined(rows))}"
    error = ContradictionError(message, corrections)
    error.board = board + 1
    return error


def _notices(rows: Rows, widened: bool, corrections: tuple[Correction, ...]) -> list[Notice]:
    wider = "No listed answer fits, so the candidates are now all the valid words that do."
    notices = [Notice("widened", wider)] if widened else []
    if corrections:
        question = did_you_mean(corrections[0], joined(rows))
        reason = "" if widened else "Only unlikely words fit these colours. "
        notices.append(Notice("miscolored", reason + question[0].upper() + question[1:]))
    return notices
