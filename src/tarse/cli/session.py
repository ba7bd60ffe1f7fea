"""The conversation of the interactive solver: read a line, change the moves, show the advice."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby, pairwise
from typing import Any

from tarse import (
    Advice,
    BadMoveError,
    ContradictionError,
    InputError,
    Move,
    Solver,
    UnknownWordError,
    remember_opener,
)
from tarse.cli import output
from tarse.cli.advice_view import (
    MATCHES_SHOWN,
    advice_text,
    board_text,
    candidates_text,
    matches_text,
    rating_text,
)
from tarse.cli.hint_view import HintSteps, hint_text
from tarse.cli.parser import is_pattern
from tarse.cli.progress import watched
from tarse.cli.prompt import Prompt
from tarse.cli.thinking import Thinking, can_think_on

Typed = Sequence[str | Move]

_HELP = """\
  crane bbybg    your guess and its colours: g green, y yellow, b grey
  bbybg          the colours that the suggested word got (00102 and --y-g too)
  3 bbybg        the colours that the third suggestion got
  crane, 3       a guess now and its colours next; Enter takes the suggestion
  edit 2 ...     give row 2 new colours, a new word, or both
  undo, undo 2   take back the last row, or row 2
  fix            accept a "did you mean"
  list, list 50  show all the candidates, or the likeliest 50
  rate moist     the expected guesses of a word of your own
  hint           a clue to the answer; hint word shows the word
  find e___y     answers of a shape; find ____e ar st: with a, r, and no s, t
  ban salet      the game refuses this word; allow WORD is the opposite
  opener crane   always open with this word, or a pair; opener alone forgets it
  review         the skill and the luck in the game so far
  new, quit      start again, or leave

  expected       expected guesses, with this one (~ if not exact)
  bits           the information that the guess gives
  leaves         the candidates that it leaves on average"""
_BOARDS_HELP = "Give the colours of each unsolved board, with commas between: crane bbybg,gbbbb"


class Session:
    """One game at the prompt. A line that is refused changes nothing.

    Moves that contradict each other stay on the board, since any of the rows may be the wrong one.
    """

    def __init__(self, solver: Solver, top: int, show: int | None, hints: bool = False) -> None:
        self._solver = solver
        self._top = top
        self._show = show
        self._hints = hints  # no word is shown until a hint asks for it
        self._steps = HintSteps()
        self._hinted = ""  # the word, if a hint gave it in this position
        self._moves: list[Move] = []
        self._outcomes: dict[tuple[Move, ...], Advice | ContradictionError] = {}
        self._thinking: dict[tuple[Move, ...], Thinking] = {}
        self._input = Prompt()
        self._commands: dict[str, Callable[[list[str]], None]] = {
            name: command
            for names, command in {
                "undo u back": self._undo,
                "edit e": self._edit,
                "fix f y yes": self._fix,
                "list l all": self._list,
                "rate": self._rate,
                "hint": self._hint,
                "find": self._find,
                "ban": lambda words: self._mend_list(words, "ban", "allow"),
                "allow": lambda words: self._mend_list(words, "allow", "ban"),
                "opener": self._opener,
                "review": self._review,
                "new": self._new,
                "help h ?": self._help,
                "quit q exit": self._quit,
            }.items()
            for name in names.split()
        }

    def run(self, moves: Typed) -> None:
        """Play until the game is solved, the player quits or the input ends."""
        self._change(moves)
        if not (self._input.is_piped or self._solved):
            hint = "Type your guess and its colours (crane bbybg), or the colours alone. ? is help."
            print(output.styled(hint if self._solver.settings.boards == 1 else _BOARDS_HELP, "dim"))
        with suppress(EOFError):
            while not self._solved:
                words = self._read(self._prompt(), self._thinking.get(tuple(self._moves)))
                try:
                    self._obey(words)
                except InputError as error:
                    self._complain(error)
            self._offer_review()

    def _offer_review(self) -> None:
        if self._solver.settings.boards == 1 and not self._solver.settings.adversary:
            if self._input.is_piped:
                print(f"To review it: tarse review {' '.join(map(str, self._moves))}", flush=True)
            reply = self._input.read("Review this game? [y/N] ")
            if reply.strip().lower() in ("y", "yes", "review"):
                self._review([])

    @property
    def _outcome(self) -> Advice | ContradictionError:
        return self._outcomes[tuple(self._moves)]

    @property
    def _solved(self) -> bool:
        return isinstance(self._outcome, Advice) and self._outcome.solved

    @property
    def _suggested(self) -> list[str]:
        outcome = self._outcome
        return [each.word for each in outcome.suggestions] if isinstance(outcome, Advice) else []

    @property
    def _default(self) -> str:
        """The word that colours alone are taken to be of."""
        outcome = self._outcome
        if isinstance(outcome, Advice) and outcome.opener:
            return outcome.opener.word
        return self._hinted if self._hints else "".join(self._suggested[:1])

    def _prompt(self) -> str:
        if not (isinstance(self._outcome, Advice) and self._outcome.guesses_left):
            return "fix, edit or undo> " if self._outcome.corrections else "edit, undo or new> "
        word = f" [{self._default}]" if self._default else ""
        settings = self._solver.settings
        endless = settings.adversary and not settings.max_guesses
        return f"{len(self._moves) + 1}{'' if endless else f'/{settings.guess_limit}'}{word}> "

    def _read(self, prompt: str, thinking: Thinking | None = None) -> list[str]:
        """The words of a line. Colours with spaces between them make one, after any number."""
        typed, length = self._input.read(prompt, thinking).split(), self._solver.word_set.length
        words: list[str] = []
        for are_tiles, group in groupby(typed, partial(is_pattern, length=1)):
            run = list(group)
            first = len(run) % length if are_tiles else len(run)
            words += run[:first]
            words += ["".join(run[at : at + length]) for at in range(first, len(run), length)]
        return words

    def _complain(self, error: InputError) -> None:
        if isinstance(error, UnknownWordError) and "valid guess" in str(error):
            error.hint = "if the game took it, type allow and the word"
        self._input.complain(error)

    def _obey(self, words: list[str]) -> None:
        # In a game of four letters, `undo` with colours after it is a move.
        is_move = len(words) > 1 and self._is_colors(words[1]) and len(words[0]) == len(words[1])
        command = self._commands.get(words[0].lower().lstrip("/:")) if words else None
        if command and not is_move:
            command(words[1:])
        elif words or self._default:
            self._add(words)

    def _add(self, words: list[str]) -> None:
        earlier = self._moves
        if len(words) == 2 and words[0] in self._solver.word_set.guesses:
            words = [":".join(words)]  # Primel's 10211 would pass for colours
        if isinstance(self._outcome, ContradictionError):
            # No row can follow a contradiction, so this is another try at the last one.
            *earlier, last = earlier
            default = last.word
        else:
            default = self._default or (self._suggestion(1) if self._is_colors(words[0]) else "")
        if words and words[0].isdecimal() and len(words[0]) < 4 and not self._is_colors(words[0]):
            words = [self._suggestion(int(words[0])), *words[1:]]
        if moves := self._completed(words, default):
            self._change([*earlier, *moves])

    def _suggestion(self, number: int) -> str:
        if self._hints:
            raise BadMoveError("type your guess and its colours, such as crane bbybg")
        if not self._suggested:
            raise BadMoveError("there is no suggestion now: type edit, undo or new")
        if not 1 <= number <= len(self._suggested):
            raise BadMoveError(
                f"{number} is neither a suggestion's number (1 to {len(self._suggested)}) "
                f"nor {self._solver.word_set.length} colours"
            )
        return self._suggested[number - 1]

    def _completed(self, words: list[str], default: str) -> list[str]:
        """The moves on a line. A missing word is `default`, and missing colours are asked for."""
        if not words or self._is_colors(words[0]):
            words = [default, *words]
        if len(words) == 1 and ":" not in words[0]:
            word = self._word(words[0])
            while reply := self._read(f"colours of {word}> "):
                if self._is_colors(reply[0]):
                    return [word, *self._joined(reply)]
                if [each.lower().lstrip("/:") for each in reply] in (["undo"], ["u"], ["back"]):
                    break  # this takes back the word, which is no row yet
                if reply[0].lower() in self._commands or len(reply) > 1 or ":" in reply[0]:
                    self._obey(reply)  # the player has moved on
                    break
                self._complain(BadMoveError(self._colors_wanted(reply[0])))
            return []
        return self._joined(words)

    def _joined(self, words: list[str]) -> list[str]:
        """With several boards, spaces between patterns do as well as commas."""
        joined = words[:1]
        for before, word in pairwise(words):
            if self._is_colors(word) and self._is_colors(before.rpartition(":")[2]):
                joined[-1] = f"{joined[-1].rstrip(',')},{word}"
            else:
                joined.append(word)
        return joined

    def _word(self, text: str) -> str:
        try:
            return self._solver.word(text)
        except InputError:
            if is_pattern(text):
                raise BadMoveError(self._colors_wanted(text)) from None
            raise

    def _colors_wanted(self, text: str) -> str:
        return f"{text!r} is not {self._solver.word_set.length} colours: g green, y yellow, b grey"

    def _is_colors(self, text: str) -> bool:
        return is_pattern(text, self._solver.word_set.length)

    def _change(self, typed: Typed) -> None:
        moves = list(self._solver.moves(typed))
        key = tuple(moves)
        if key not in self._outcomes:  # after an undo, the advice is the same as it was
            try:
                self._outcomes[key] = watched(self._first_advice, moves)
            except ContradictionError as error:
                self._outcomes[key] = error
        self._moves, self._hinted = moves, ""
        outcome = self._outcome
        if isinstance(outcome, Advice) and self._hints and not (outcome.solved or outcome.lost):
            counts = hint_text(self._solver.hint(moves))
            print(f"\n{board_text(self._solver, moves)}\n\n{counts}".replace("\n\n\n", "\n"))
        elif isinstance(outcome, Advice):
            print(f"\n{advice_text(self._solver, moves, outcome, self._show)}")
        else:
            print(f"\n{board_text(self._solver, moves)}\n", flush=True)
            self._complain(outcome)
        if outcome.corrections:
            print(output.styled("Type fix to accept that.", "dim"))
        print(flush=True)

    def _first_advice(self, moves: list[Move], **options: Any) -> Advice:
        if not can_think_on():
            return self._solver.suggest(moves, top=self._top, **options)
        advice = next(self._solver.think(moves, top=self._top, **options))
        if advice.improvable and not self._hints:
            self._thinking[tuple(moves)] = Thinking(self._solver, moves, self._top, advice)
        return advice

    def _row(self, text: str) -> int:
        """The index of the row that `text` numbers."""
        if not self._moves:
            raise BadMoveError("there are no rows yet")
        if text not in map(str, range(1, len(self._moves) + 1)):
            raise BadMoveError(f"{text!r} is not a row: give a number up to {len(self._moves)}")
        return int(text) - 1

    def _undo(self, words: list[str]) -> None:
        index = self._row(words[0] if words else str(len(self._moves)))
        self._change(self._moves[:index] + self._moves[index + 1 :])

    def _edit(self, words: list[str]) -> None:
        if not words or not words[0].isdecimal() or self._is_colors(words[0]):
            words = [str(len(self._moves)), *words]
        index = self._row(words[0])
        old = self._moves[index]
        words = words[1:] or self._read(f"row {index + 1} was {old}; now> ")
        if len(words) == 1 and ":" not in words[0] and not self._is_colors(words[0]):
            words = [self._word(words[0]), old.pattern]
        if words:
            self._replace(index, self._completed(words, old.word))

    def _fix(self, _: list[str]) -> None:
        if not self._outcome.corrections:
            raise BadMoveError("there is no correction to accept; edit changes any row")
        likeliest = self._outcome.corrections[0]
        self._replace(likeliest.row - 1, [Move(likeliest.word, likeliest.pattern)])

    def _replace(self, index: int, moves: Typed) -> None:
        self._change([*self._moves[:index], *moves, *self._moves[index + 1 :]])

    def _list(self, words: list[str]) -> None:
        if isinstance(self._outcome, ContradictionError):
            raise self._outcome
        count = words[0] if words else ""
        show = int(count) if count.isdecimal() and len(count) < 10 else None
        print(candidates_text(self._outcome, show), flush=True)

    def _rate(self, words: list[str]) -> None:
        if not words:
            raise BadMoveError("rate needs a word, as in: rate moist")
        for word in words:
            print(rating_text(watched(self._solver.rate, word, self._moves)), flush=True)

    def _hint(self, words: list[str]) -> None:
        is_daily = self._solver.settings.follows_history
        real = {"today": True, "fallback": True, "fetch": True} if is_daily else {}
        ask = partial(watched, self._solver.hint, self._moves, **real)
        self._hinted = self._steps.show(ask, len(self._moves), words).word or ""

    def _new(self, _: list[str]) -> None:
        self._steps = HintSteps()
        self._change([])

    def _find(self, words: list[str]) -> None:
        shape, has, lacks = [*words, "", "", ""][:3]
        matches = self._solver.find(shape, has=has.strip("_"), not_=lacks)
        print(matches_text(matches._replace(candidates=matches.candidates[:MATCHES_SHOWN])))

    def _mend_list(self, words: list[str], name: str, opposite: str) -> None:
        """Each undoes the other. With no word, ban is of the suggestion."""
        words = " ".join(words).lower().replace(",", " ").split() or [self._default] * (
            name == "ban"
        )
        if not any(words):
            raise BadMoveError(f"{name} needs a word, as in: {name} salet")
        own, others = (getattr(self._solver.settings, each) for each in (name, opposite))
        kept = [word for word in others if word.lower() not in words]
        self._switch(**{name: (*own, *words), opposite: kept})

    def _opener(self, words: list[str]) -> None:
        self._switch(opener=words)
        remember_opener(self._solver.settings.opener)
        print("That opener is remembered." if words else "No opener is remembered now.")

    def _switch(self, **options: object) -> None:
        solver = self._solver.replace(**options)
        solver.moves(self._moves)
        self._solver, self._outcomes, self._thinking = solver, {}, {}
        self._change(self._moves)

    def _review(self, _: list[str]) -> None:
        from tarse.cli.day_question import asked_day
        from tarse.cli.review_view import review_text

        given = {"played_on": self._solver.settings.day, "fetch": True}
        given |= asked_day(self._solver, self._moves, **given)
        review: Any = watched(self._solver.review, self._moves, **given)
        print(f"\n{review_text(review, self._solver.word_set.spelling)}", flush=True)

    def _help(self, _: list[str]) -> None:
        print(_HELP)
        if self._solver.settings.boards > 1:
            print(_BOARDS_HELP)

    def _quit(self, _: list[str]) -> None:
        raise EOFError
