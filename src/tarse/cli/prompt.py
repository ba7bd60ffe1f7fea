"""Reading a player's lines, at a terminal or from a pipe."""

import io
import sys
from collections.abc import Iterator
from contextlib import nullcontext, suppress

from tarse import InputError, TooLargeError
from tarse.cli import output
from tarse.cli.thinking import Thinking

_MOST_PIPED = 1_000_000


def piped_lines() -> Iterator[str]:
    """The lines of standard input, without blank ones and comments."""
    left = _MOST_PIPED
    _accept_any_bytes()
    while sys.stdin and (line := sys.stdin.readline(left + 1)):
        if (left := left - len(line)) < 0:
            raise TooLargeError(f"standard input is past the limit of {_MOST_PIPED:,} characters")
        if text := line.lstrip("\ufeff").partition("#")[0].strip():
            yield text


class Prompt:
    """A piped line is echoed, so that the output reads as it would at a terminal."""

    def __init__(self) -> None:
        self.is_piped = not output.is_terminal(sys.stdin)
        self._piped = piped_lines()
        if not self.is_piped:
            _accept_any_bytes()
            with suppress(ImportError):
                import readline  # noqa: F401  (importing it gives `input` editing and history)

    def read(self, prompt: str, thinking: Thinking | None = None) -> str:
        """It raises `EOFError` at the end of the input."""
        if self.is_piped:
            line = next(self._piped, None)
            if line is None:
                raise EOFError
            print(prompt + output.printable(line), flush=True)
            return line
        try:
            with thinking.at_prompt(prompt) if thinking else nullcontext():
                return input(prompt)
        except (EOFError, KeyboardInterrupt):
            print()
            raise

    def complain(self, error: InputError) -> None:
        text = output.error_text(error)
        if self.is_piped:
            output.notice(f"tarse: error: {text}")
        else:
            print(output.styled(output.paragraph(output.printable(text)), "red"))


def _accept_any_bytes() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
