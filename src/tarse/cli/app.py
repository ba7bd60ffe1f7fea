"""The list of commands, and the way from a command line to one of them."""

import errno
import os
import sys
from importlib import import_module
from typing import Any

import tarse
from tarse import InputError, TarseError
from tarse.cli import output
from tarse.cli.parser import Parser, is_pattern, options

COMMANDS = {
    "suggest": "Show the best next guesses",
    "hint": "Give a hint about the answer",
    "practice": "Play a hidden word, or drills from a journal",
    "rate": "Give one word's expected guesses and its rank",
    "find": "List the answers that fit loose clues",
    "solve": "Play tarse's own game against an answer",
    "sheet": "List the best second guess for each pattern of an opener",
    "color": "Colour guesses against an answer",
    "review": "Measure the skill and the luck in a game",
    "league": "Work out standings from a group chat's export",
    "bench": "Play every answer, and count the guesses",
    "tree": "Work out a whole strategy",
    "verify": "Replay a tree, without the engine",
    "openers": "Rank first guesses",
    "book": "Regenerate the opening book",
    "backtest": "Play real days, knowing only earlier ones",
    "history": "Keep the past answers: sync, import or list",
    "daily": "Compute and store the day's best opener",
    "serve": "Start the web page and the API",
}
_INTERRUPTED = 130
_BROKEN_PIPE = 141


def run(arguments: list[str]) -> int:
    """Run a command line, and return its exit status."""
    output.prepare_streams()
    try:
        status = _with_errors_shown(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        output.notice("Interrupted.")
        return _INTERRUPTED
    except OSError as error:
        _discard_output()
        if _is_broken_pipe(error):
            return _BROKEN_PIPE
        output.notice(f"tarse: error: {error}")
        return 1
    return status


def _with_errors_shown(arguments: list[str]) -> int:
    try:
        return _dispatch(arguments)
    except TarseError as error:
        failure = error
    except MemoryError:
        failure = TarseError("out of memory: try a smaller --memory")
    except OSError as error:
        if _is_broken_pipe(error):
            raise
        failure = TarseError(str(error))
    message = output.error_text(failure)
    if "--json" in arguments:
        output.print_json({"error": failure.to_dict()["error"] | {"message": message}})
    output.notice(f"tarse: error: {message}")
    return 2 if isinstance(failure, InputError) else 1


def _is_broken_pipe(error: OSError) -> bool:
    """Windows calls a write to a closed pipe an invalid argument."""
    invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and invalid)


def _discard_output() -> None:
    """Python flushes standard output as it exits, which would fail all over again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _dispatch(words: list[str]) -> int:
    """The options belong to the command, wherever they stand."""
    if "_ARGCOMPLETE" in os.environ:
        _complete()
    name, words = _pop_operand(words, COMMANDS)
    command = import_module(f"tarse.cli.commands.{name or 'play'}")
    arguments, act = command.ARGUMENTS, command.run
    if name is None:
        listed = "\n".join(f"  {name:10}{summary}" for name, summary in COMMANDS.items())
        prog, usage = "tarse", "tarse [MOVE ...] [options]\n       tarse COMMAND ..."
        text = "A Wordle solver that proves its guess is the best one.\n"
        text += "With no command, it plays a game along with you."
        text += f"\n\ncommands (each has its own --help):\n{listed}"
    else:
        prog, usage, text = f"tarse {name}", None, f"{COMMANDS[name]}."
    if actions := getattr(command, "ACTIONS", None):
        action, words = _pop_operand(words, actions)
        if action is not None:
            prog, (text, arguments, act) = f"{prog} {action}", actions[action]
    parser = Parser(arguments, prog=prog, usage=usage, description=text, epilog=_epilog(command))
    try:
        given = parser.parse(words)
    except SystemExit:  # --help has been printed
        return 0
    forms = [form for form in ("json", "csv") if given.pop(form, False)]
    if not forms and any(each.name == "--polite" for each in arguments):
        given.setdefault("polite", True)  # a program gets every word, unless it asks otherwise
    return act(forms[0] if forms else "text", **given) or 0


def _epilog(command: Any) -> str:
    """A command's docstring, after its first line."""
    return str(command.__doc__).partition("\n")[2]


def _pop_operand(words: list[str], names: dict[str, Any]) -> tuple[str | None, list[str]]:
    """The first word that is neither an option nor its value, if it is one of `names`."""
    place = 0
    while place < len(words) and words[place].startswith("-"):
        place += 2 if _takes_a_value(words[place]) else 1
    word, later = "".join(words[place : place + 1]), words[place + 1 :]
    if word in names:
        return word, words[:place] + later
    if word and ":" not in word and " " not in word and not any(map(is_pattern, later)):
        from difflib import get_close_matches

        close = get_close_matches(word.lower(), names, n=1)
        hint = f"did you mean {close[0]}?" if close else f"choose from {', '.join(names)}"
        kind = "neither a command nor a move like crane:BBYBG" if names is COMMANDS else "no action"
        raise tarse.BadOptionError(f"{word!r} is {kind}; {hint}")
    return None, words


def _takes_a_value(flag: str) -> bool:
    switches = [each.name for each in options() if "metavar" not in each.details]
    switches += ["--", "--json", "--csv", "--hints", "--version", "--help", "-h"]
    return flag not in switches and "=" not in flag


def _complete() -> None:
    """Answer the shell's request for completions, and exit."""
    import argcomplete

    play = import_module("tarse.cli.commands.play")
    parser = Parser([each for each in play.ARGUMENTS if each.name != "moves"], prog="tarse")
    commands, typed = parser.add_subparsers(), os.environ.get("COMP_LINE", "").split()
    for name, summary in COMMANDS.items():
        module = import_module(f"tarse.cli.commands.{name}") if name in typed else None
        actions = getattr(module, "ACTIONS", {})
        arguments = module.ARGUMENTS if module and not actions else ()
        command = commands.add_parser(name, help=summary, arguments=arguments)
        if actions:
            inner = command.add_subparsers()
            for action, (text, arguments, _) in actions.items():
                inner.add_parser(action, help=text, arguments=arguments)
    argcomplete.autocomplete(parser, exit_method=sys.exit)
