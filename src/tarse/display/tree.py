"""A tree to browse: as a page that needs no other file, or in a notebook."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from importlib.resources import files
from itertools import repeat
from typing import TYPE_CHECKING, Any

from tarse.display.markup import (
    COLOR_NAMES,
    Html,
    board,
    bold,
    chart,
    element,
    joined,
    paragraph,
    picture,
)
from tarse.rules.patterns import color, is_win

if TYPE_CHECKING:
    from tarse import Tree

_FRAME = "width:100%;max-width:46em;height:32em;border:1px solid #8886;resize:vertical"


def tree_page(tree: Tree) -> str:
    weights = _weights(tree)
    widened = (paragraph(each.message) for each in tree.notices if each.code == "widened")
    return _page(tree, weights, _overview(tree, weights), *widened)


def tree_picture(tree: Tree) -> str:
    """The branches are in a frame, which a notebook that is not trusted leaves out."""
    weights = _weights(tree)
    page = _page(tree, weights)
    frame = element("iframe", srcdoc=page, sandbox="allow-scripts", title="Branches", style=_FRAME)
    return picture(_overview(tree, weights), frame, notices=tree.notices)


def _weights(tree: Tree) -> dict[str, int]:
    words = tree.terms.word_set
    weights = zip(words.answers, words.weights or repeat(1), strict=False)
    return {answer: weight for answer, weight in weights if answer in tree.paths}


def _overview(tree: Tree, weights: dict[str, int]) -> Html:
    terms, won, whole = tree.terms, Counter[int](), sum(weights.values())
    for answer, path in tree.paths.items():
        if path[-1] == answer:
            won[len(path)] += weights[answer]
    chances = None if terms.word_set.uniform else {n: won[n] / whole for n in won}
    notes = [
        f"The {tree.strategy} strategy for {tree.game}. The guess limit is {terms.max_guesses}."
    ]
    if terms.moves:
        notes.append("These figures and the chart leave out the moves above.")
    if terms.loss_cost and tree.losses:
        notes.append(f"A lost game counts as {terms.loss_cost:,} guesses.")
    return joined(
        board(terms.moves, terms.word_set.spelling),
        paragraph(bold(tree.opener), f": {tree.summary}"),
        paragraph(" ".join(notes)),
        chart(tree.distribution, tree.losses, chances),
    )


def _page(tree: Tree, weights: dict[str, int], *overview: Html) -> str:
    title = f"The tree from {''.join(map(tree.terms.word_set.spelling.capital, tree.opener))}"
    # With no `<`, nothing in the data can end its element.
    data = json.dumps(_data(tree, weights), ensure_ascii=False, separators=(",", ":"))
    return _asset("tree.html").format(
        title=joined(title),
        style=element("style", Html(_asset("tree.css"))),
        overview=element("header", element("h1", title), *overview) if overview else "",
        data=element(
            "script", Html(data.replace("<", "\\u003c")), type="application/json", id="data"
        ),
        script=element("script", Html(_asset("tree.js")), type="module"),
    )


def _asset(name: str) -> str:
    return files(__package__).joinpath("data", name).read_text(encoding="utf-8")


def _data(tree: Tree, weights: dict[str, int]) -> dict[str, object]:
    """The `Data` of tree.js."""
    words = tree.terms.word_set
    lost = [answer for answer in weights if tree.paths[answer][-1] != answer]
    tiles = {*words.alphabet, *"".join(words.guesses)}  # the alphabet has no final forms
    return {
        "root": _play(tree.root, weights, lost),
        "moves": tree.terms.moves,
        "weighted": not words.uniform,
        "locale": "tr" if words.spelling.turkish and not words.spelling.fold_accents else "en",
        "capitals": {tile: words.spelling.capital(tile) for tile in sorted(tiles)},
        "colors": COLOR_NAMES,
    }


def _play(node: Any, weights: dict[str, int], lost: list[str]) -> list[object]:
    """A `Node` as a `Play` of tree.js. `lost` has the answers that reach it and are never won."""
    parts = defaultdict(list)
    for answer in lost:
        parts[color(answer, node.guess)].append(answer)
    after = {
        pattern: _play(branch, weights, parts[pattern])
        if branch
        else {"lost": [(answer, weights[answer]) for answer in parts[pattern]]}
        for pattern, branch in node.branches.items()
        if not is_win(pattern)
    }
    weight = weights[node.guess] if len(after) < len(node.branches) else 0
    return [node.guess, weight, after] if after else [node.guess, weight]
