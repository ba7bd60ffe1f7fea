"""Trees in the text format of github.com/alex1770/wordle.

Each game is a line of guesses, each followed by its pattern and its number in the game. What a
line shares with the one above is left blank:

    groin BYYGG3 robin GGGGG4
          BYYYY3 minor GGGGG4
          GGGGG3
"""

import re
from collections.abc import Iterator

from tarse.analysis.trees.tree import BrokenTreeError, Node, too_deep
from tarse.calls.errors import BadFileError
from tarse.calls.limits import MAX_GUESSES
from tarse.rules.spelling import is_word, letters

_PATTERN = re.compile(r"([BYG]+)([1-9][0-9]{0,3})")


def tree_text(tree: Node, first_number: int = 1) -> str:
    """`first_number` is the number of the tree's first guess in the game."""
    return "".join(_pieces(tree, first_number, 0))


def _pieces(tree: Node, number: int, column: int) -> Iterator[str]:
    yield f"{tree.guess} "
    column += len(letters(tree.guess)) + 1
    for place, pattern in enumerate(sorted(tree.branches)):
        label = f"{pattern}{number}"
        yield " " * column + label if place else label
        if branch := tree.branches[pattern]:
            yield " "
            yield from _pieces(branch, number + 1, column + len(label) + 1)
        else:
            yield "\n"


def parse_tree_text(text: str, name: str) -> tuple[Node, int]:
    """The tree and the number of its first guess. The numbers give the shape; spacing is free."""
    lines = [
        (f"{name}, line {number}", tokens)
        for number, line in enumerate(text.split("\n"), 1)
        if (tokens := line.partition("#")[0].split(None, 2 * MAX_GUESSES + 4))
    ]
    if not lines or len(lines[0][1]) < 2 or not _PATTERN.fullmatch(lines[0][1][1].upper()):
        raise BadFileError(
            f"{name} is not a tree: it is not JSON, "
            "and does not start as 'tarse BBBBB1' or 'salet,brond,aback' does"
        )
    place, tokens = lines[0]
    root = _node(tokens.pop(0), place)
    first_number = _pattern(tokens[0], place)[1]
    path = [root]
    for place, tokens in lines:
        _add_line(path, tokens, first_number, place)
    return root, first_number


def _add_line(path: list[Node], tokens: list[str], first_number: int, place: str) -> None:
    """Graft a line on to `path`, the guesses of the line above, and leave its own there."""
    for index in range(0, len(tokens), 2):
        pattern, number = _pattern(tokens[index], place)
        depth = number - first_number + 1
        if index == 0 and 0 < depth < len(path):
            del path[depth:]
        if depth != len(path):
            raise BrokenTreeError(f"{place}: {pattern}{number} follows no guess number {number}")
        node = path[-1]
        if pattern in node.branches:
            raise BrokenTreeError(f"{place}: {node.guess} has a second branch for {pattern}")
        node.branches[pattern] = None
        if index + 1 < len(tokens):
            path.append(_node(tokens[index + 1], place))
            node.branches[pattern] = path[-1]
    if len(tokens) % 2 == 0:
        raise BrokenTreeError(f"{place}: {path[-1].guess} has no pattern")


def _node(token: str, place: str) -> Node:
    if not is_word(token):
        raise BrokenTreeError(f"{place}: {token[:20]!r} stands where a guess should")
    return Node(token, {})


def _pattern(token: str, place: str) -> tuple[str, int]:
    match = _PATTERN.fullmatch(token.upper())
    if not match:
        raise BrokenTreeError(f"{place}: {token[:20]!r} stands where a numbered pattern should")
    if int(match[2]) > MAX_GUESSES:
        raise too_deep(place)
    return match[1], int(match[2])
