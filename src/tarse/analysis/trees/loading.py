"""Reading a tree file, and working out what a text tree leaves unsaid."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tarse.analysis.trees.json_format import TreeFile, json_document, tree_file
from tarse.analysis.trees.other_formats import is_nested, is_paths, parse_nested, parse_paths
from tarse.analysis.trees.replay import fitting
from tarse.analysis.trees.text_format import parse_tree_text
from tarse.analysis.trees.tree import Node
from tarse.calls.errors import BadFileError, BadOptionError
from tarse.calls.limits import MAX_WORDS
from tarse.importing.table import check_count
from tarse.importing.text import read_text
from tarse.rules.moves import Move
from tarse.rules.patterns import is_win
from tarse.words.bundled import FIXED_SETS, fixed_set

# The tree of the longest list that tarse takes is several times the size of that list.
MAX_TREE_BYTES = 100_000_000
# A tree with no wasted guess has fewer than two nodes for each answer.
_MOST_NODES = 2 * MAX_WORDS


class TextTree(NamedTuple):
    """A tree that does not name its game."""

    tree: Node
    first_number: int  # of its first guess in the game


def load_tree(path: str, encoding: str | None = None) -> TreeFile | TextTree:
    """A tree in any format that can be read, whatever its file is called."""
    name, text, *_ = read_text(path, encoding, MAX_TREE_BYTES)
    if re.match(r"(?i)\s*+(digraph .{0,12}\{|<!doctype html)", text):
        raise BadFileError(f"{name} is a drawing: save the tree as json or text")
    # Counted before anything is parsed, so that a refusal is quick.
    check_count(name, max(text.count("{") / 2, text.count("[")), _MOST_NODES, "nodes")
    check_count(name, text.count(",") + text.count("\n"), _MOST_NODES * 10, "values and lines")
    if start := re.match(r"\s*+(export default\s*+)?(?=[{[])", text):
        document = json_document(text[start.end() :].rstrip("; \n") if start[1] else text, name)
        if is_nested(document):
            return TextTree(parse_nested(document, name), 1)
        return tree_file(document, name)
    games = islice(re.finditer(r"(?m)^[ \t]*+[^\s#]", text), MAX_WORDS + 1)
    check_count(name, sum(1 for _ in games), MAX_WORDS, "games")
    if is_paths(text):
        return TextTree(parse_paths(text, name), 1)
    return TextTree(*parse_tree_text(text, name))


def after_moves(text_tree: TextTree, moves: Sequence[Move]) -> Node:
    """The part of a text tree that follows `moves`. It may spell them out, or start after them."""
    tree, number = text_tree
    if number > len(moves) + 1:
        raise BadOptionError(
            f"the tree starts at guess {number}: give the moves before it, "
            "as in `tarse verify FILE crane:BBYBG`"
        )
    for move in moves[number - 1 :]:
        branch = tree.branches.get(move.pattern)
        if tree.guess.lower() != move.word or branch is None:
            raise BadOptionError(f"the tree has no play after the move {move}")
        tree = branch
    return tree


def nearest_fixed_set(tree: Node, moves: Sequence[Move]) -> str | None:
    """The fixed word set whose answers the tree wins, give or take a few."""
    won = set(_wins(tree))
    gaps = {name: len(won ^ set(fitting(fixed_set(name).answers, moves))) for name in FIXED_SETS}
    nearest = min(gaps, key=gaps.__getitem__)
    return nearest if gaps[nearest] <= len(won) // 10 else None


def _wins(tree: Node) -> Iterator[str]:
    for pattern, branch in tree.branches.items():
        if is_win(pattern):
            yield tree.guess.lower()
        elif branch:
            yield from _wins(branch)
