"""Declaring a command's arguments, and parsing them into the library's keywords."""

import argparse
from collections.abc import Sequence
from typing import Any, NamedTuple, NoReturn

import tarse
from tarse.cli.output import terminal_width

_METAVARS = {
    "whole": "N",
    "text": "NAME",
    "source": "FILE",
    "seconds": "SECONDS",
    "day": "YYYY-MM-DD",
}


class Argument(NamedTuple):
    name: str  # a flag, or the keyword of an operand
    details: dict[str, Any]  # for argparse
    group: str = ""


def argument(name: str, metavar: str | None, text: str, **details: Any) -> Argument:
    """With no `metavar`, it is a switch."""
    takes = {"metavar": metavar} if metavar else {"action": "store_true"}
    return Argument(name, {"help": text, **takes, **details})


def options(call: str | None = None) -> list[Argument]:
    """The flags of the library's options: all of them, or those that one of its calls takes."""
    arguments = []
    for name, option in tarse.Settings.options(call).items():
        added = [_flag(name, option, getattr(tarse.Settings(), name))]
        if name == "polite":
            shown = {"action": "store_false", "dest": name}
            added.append(argument("--no-polite", None, "show them in text too", **shown))
        if name == "mode":
            hard = {"action": "store_const", "const": "hard", "dest": name}
            added.append(argument("--hard", None, "short for --mode hard", **hard))
        arguments += [each._replace(group=option.group) for each in added]
    return arguments


def _flag(name: str, option: "tarse.Option", default: object) -> Argument:
    flag, text = name.replace("_", "-"), option.help
    if option.kind == "flag" and default:
        return argument(f"--no-{flag}", None, f"do not {text}", action="store_false", dest=name)
    if option.kind == "flag":
        return argument(f"--{flag}", None, text)
    if option.kind == "words":
        return argument(f"--{flag}", "W,W", text, action="append")
    text = ": ".join(filter(None, [text, ", ".join(option.choices)]))
    text += "" if default in (None, "auto") else f" (default: {default})"
    if option.kind == "choice":
        return argument(f"--{flag}", "NAME", text, type=str.lower, choices=option.choices)
    read = {"whole": int, "seconds": _seconds}.get(option.kind, str)
    return argument(f"--{flag}", _METAVARS[option.kind], text, type=read)


CSV = argument("--csv", None, "print the table as CSV")
JSON = argument("--json", None, "print one JSON document")
MOVES = argument(
    "moves", "MOVE", "a guess and its colours, such as crane:BBYBG (G green, Y yellow)", nargs="*"
)


class Parser(argparse.ArgumentParser):
    """Raises `BadOptionError` instead of exiting. An argument that is not given is absent."""

    def __init__(self, arguments: Sequence[Argument] = (), **details: Any) -> None:
        def formatter(prog: str) -> argparse.HelpFormatter:
            width = min(terminal_width(), 100) - 2  # argparse would import `shutil` for this
            return argparse.RawDescriptionHelpFormatter(prog, max_help_position=28, width=width)

        # An abbreviation would stop working on the day that another option came to share it.
        super().__init__(allow_abbrev=False, formatter_class=formatter, **details)
        self._arguments = {each.name: each.details for each in arguments}
        titles = dict.fromkeys(each.group for each in arguments if each.group)
        groups = {title: self.add_argument_group(title) for title in titles}
        for name, more, title in arguments:
            groups.get(title, self).add_argument(name, **{"default": argparse.SUPPRESS, **more})
        shapes = {"*": "[{} ...]", "+": "{} ...", "?": "[{}]", None: "{}"}
        operands = [more for name, more, _ in arguments if name[0] != "-"]
        usages = [shapes[more.get("nargs")].format(more["metavar"]) for more in operands]
        self.usage = self.usage or " ".join(["%(prog)s", *usages, "[options]"])

    def error(self, message: str) -> NoReturn:
        message = message.removeprefix("argument ")
        raise tarse.BadOptionError(f"{message} (see `{self.prog} --help`)")

    def parse(self, words: list[str]) -> dict[str, Any]:
        """Options may stand anywhere among the operands."""
        if "moves" in self._arguments:
            words = self._shielded(words)
        # The intermixed parser loses track of `--`.
        return vars((self.parse_args if "--" in words else self.parse_intermixed_args)(words))

    def _shielded(self, words: list[str]) -> list[str]:
        """Put a space before a pattern such as `--y-g`, so that it is not taken for an option."""
        shielded, operand, is_value = [], "", False
        for word in words:
            flag = self._arguments.get(word) if word.startswith("-") else None
            if word == "--" and not (len(operand) == 2 and operand.isalpha()):
                continue  # not the pattern of a two-letter word, and moves need no such marker
            if not is_value and flag is None:
                operand = word
                word = f" {word}" if word.startswith("-") and is_pattern(word) else word
            is_value = flag is not None and "metavar" in flag
            shielded.append(word)
        return shielded


def solver_and_rest(
    given: dict[str, Any], strategies: Sequence[str] = ()
) -> "tuple[tarse.Solver, dict[str, Any]]":
    """A solver with the given settings, and the other arguments, which are for its call."""
    settings = {name: given.pop(name) for name in tarse.Settings.options() if name in given}
    solver = tarse.Solver(**settings)
    solver.settings.check_strategy(settings, strategies)
    return solver, given


def is_pattern(text: str, length: int | None = None) -> bool:
    try:
        first, *_ = tarse.read_pattern(text).split(",")
    except tarse.BadMoveError:
        return False
    return length in (None, len(first))


def _seconds(text: str) -> float | None:
    try:
        return None if text.lower() == "none" else float(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is neither seconds nor 'none'") from None
