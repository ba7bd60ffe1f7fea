"""Trees as other solvers publish them: a game on each line, or nested JSON."""

import re
from itertools import islice
from typing import Any

from tarse.analysis.trees.tree import BrokenTreeError, Node, too_deep
from tarse.calls.errors import BadMoveError
from tarse.calls.limits import MAX_GUESSES
from tarse.rules.patterns import color, is_win, parse_pattern
from tarse.rules.spelling import Spelling, is_word, letters, spelling_of

_BETWEEN_GUESSES = re.compile(r'[\s,;"]+')
_LINES_SAMPLED = 50


def is_paths(text: str) -> bool:
    """Whether the text starts as games do: `salet,brond,aback`, or the opener alone."""
    lines = islice(re.finditer(r"(?m)^[ \t]*+([^\s#][^#\n]{0,800})", text), _LINES_SAMPLED)
    games = [_guesses(line[1]) for line in lines]
    alike = [guesses for guesses in games if _could_be_a_game(guesses)]
    return len(alike) * 2 > len(games) and any(len(each) > 1 for each in alike) and "," in text


def _could_be_a_game(guesses: list[str]) -> bool:
    """Prose has words and commas too, but its words differ in length. A game may have one slip."""
    size = len(letters(guesses[0])) if guesses else 0
    odd = sum(not is_word(word) or len(letters(word)) != size for word in guesses)
    return bool(guesses) and is_word(guesses[0]) and odd <= 1 and odd * 3 <= len(guesses)


def parse_paths(text: str, name: str) -> Node:
    """Each line has the guesses of one game. The last is its answer, which gives the patterns."""
    spelling, root = spelling_of(text), None
    for number, line in enumerate(text.split("\n"), 1):
        if guesses := _guesses(line.partition("#")[0]):
            if len(guesses) > MAX_GUESSES:
                raise too_deep(f"{name}, line {number}")
            guesses = spelling.spell_all(guesses)
            root = root or Node(guesses[0], {})
            _add_game(root, guesses, f"{name}, line {number}")
    assert root is not None
    return root


def _guesses(line: str) -> list[str]:
    return list(filter(None, _BETWEEN_GUESSES.split(line, MAX_GUESSES + 1)))


def _add_game(node: Node, guesses: list[str], place: str) -> None:
    answer = guesses[-1]
    for guess in guesses:
        if not is_word(guess) or len(letters(guess)) != len(letters(guesses[0])):
            raise BrokenTreeError(f"{place}: {guess[:20]!r} stands where a guess should")
    for guess, following in zip(guesses, [*guesses[1:], None], strict=True):
        if guess != node.guess:
            raise BrokenTreeError(
                f"{place}: it plays {guess} where an earlier game, with the same moves so far, "
                f"plays {node.guess}"
            )
        pattern = color(answer, guess)
        if following is None:
            node.branches.setdefault(pattern, None)
        else:
            branch = node.branches[pattern] = node.branches.get(pattern) or Node(following, {})
            node = branch


def is_nested(document: Any) -> bool:
    return isinstance(document, dict) and "guess" in document and "map" in document


def parse_nested(node: Any, name: str, guesses_left: int = MAX_GUESSES) -> Node:
    """`{"guess": ..., "map": {pattern: node}}`, where a word is a node that wins at once."""
    if guesses_left == 0:
        raise too_deep(name)
    match node:
        case str(guess) if is_word(guess):
            return Node(guess, {"G" * len(letters(Spelling().spell(guess))): None})
        case {"guess": str(guess), "map": dict(after)} if is_word(guess):
            branches: dict[str, Node | None] = {}
            for key, branch in after.items():
                try:
                    pattern = parse_pattern(key)
                except BadMoveError:
                    raise BrokenTreeError(f"{name}: {key[:20]!r} is not a pattern") from None
                if pattern in branches:
                    raise BrokenTreeError(f"{name}: {guess} has a second branch for {pattern}")
                # Under the winning pattern, a file repeats the guess that won.
                won = is_win(pattern) and branch in (guess, None)
                branches[pattern] = None if won else parse_nested(branch, name, guesses_left - 1)
            return Node(guess, branches)
    raise BrokenTreeError(f'{name}: a node is neither a word nor a "guess" with a "map"')
