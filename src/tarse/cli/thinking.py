"""Thinking on while the prompt waits, with its news on a line below the one being typed."""

import os
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from tarse import Advice, CancelledError, Move, Solver
from tarse.cli import output

# Down and up again, which scrolls if need be; save the cursor; go down; and clear that line.
_TO_LINE_BELOW = "\x1bD\x1bM\x1b7\x1bD\r\x1b[K"
_BACK = "\x1b8"
_CLEAR_BELOW = "\x1b[J"


def can_think_on() -> bool:
    """Only for a person at a terminal that can move its cursor. A script gets steady advice."""
    live = output.is_terminal(sys.stdin) and output.is_terminal(sys.stdout)
    return live and os.environ.get("TERM") != "dumb"


class Thinking:
    """The longer searches of one position. The advice that was `shown` stays the player's."""

    def __init__(self, solver: Solver, moves: Sequence[Move], top: int, shown: Advice) -> None:
        self._solver, self._moves, self._top = solver, moves, top
        self._shown = self._latest = shown
        self._searching = True
        self._line = ""  # the news that is on the screen

    @contextmanager
    def at_prompt(self, prompt: str) -> Iterator[None]:
        """Search while the block reads a line. The next block goes on from there."""
        cancel, self._line = threading.Event(), ""
        self._show(prompt)
        thread = threading.Thread(target=self._search, args=(prompt, cancel), name="tarse-thinking")
        thread.start()
        try:
            yield
        finally:
            cancel.set()
            thread.join()
            _write(_CLEAR_BELOW)

    def _search(self, prompt: str, cancel: threading.Event) -> None:
        if not self._searching:
            return
        with suppress(CancelledError):
            for advice in self._solver.think(self._moves, top=self._top, cancel=cancel):
                self._latest = advice
                self._show(prompt)
            self._searching = False
            self._show(prompt)

    def _show(self, prompt: str) -> None:
        readline, width = sys.modules.get("readline"), output.terminal_width()
        typed = readline.get_line_buffer() if readline else ""
        # A line that has wrapped may be in the way. One that ends was typed at the last prompt.
        if typed.endswith("\n") or len(prompt + typed) < width:
            text, style = news(self._shown, self._latest, self._searching)
            if text != self._line:
                _write(_TO_LINE_BELOW + output.styled(text[: width - 1], style) + _BACK)
            self._line = text


def news(shown: Advice, latest: Advice, searching: bool) -> tuple[str, str]:
    """What the longer searches have made of the word shown, and the style to say it in."""
    first, best = shown.suggestions[0], latest.suggestions[0]
    figures = {each.word: each.expected_guesses for each in latest.suggestions}
    tied = figures.get(first.word) == best.expected_guesses
    tick = output.symbol("✓ ", "")
    if best.word != first.word and (latest.proven or not tied):
        lead = f"{tick}Proven best" if latest.proven else "Better" + " so far" * searching
        figure = f"{best.expected_guesses:.3f} expected guesses"
        return f"{lead}: {best.word}, {figure}. To play it, type the word.", "yellow"
    if latest.proven:
        return f"{tick}Proven: no guess is better than {first.word}.", "green"
    return ("Still searching..." if searching else "The search found no better guess."), "dim"


def _write(text: str) -> None:
    print(text, end="", flush=True)
