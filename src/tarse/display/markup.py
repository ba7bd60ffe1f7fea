"""The pieces that results are drawn with.

Text is escaped unless it is `Html`. Styles are inline and text takes the colour around it, so a
piece suits a light or a dark notebook, also one that is not trusted and drops style sheets.
"""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from tarse.calls.records import Notice, percent
from tarse.rules.moves import Move
from tarse.rules.spelling import Spelling

COLOR_NAMES = {"B": "absent", "Y": "elsewhere", "G": "correct"}
NOTABLE_LOSS = 0.001  # a smaller chance of losing gets no column

_WON, _LOST = "#2f8f5f", "#d1503f"
# Each colour has its own shape too: underlined, round, or plain.
_TILES = {
    "G": "background-color:#22734d;color:#fff;border-radius:16%;text-decoration:underline",
    "Y": "background-color:#f1c040;color:#271d02;border-radius:50%",
    "B": "background-color:#63676a;color:#fff;border-radius:16%",
}
_TILE = "display:inline-block;width:1.7em;line-height:1.7;margin:1px;text-align:center"
_CELL = "padding:.2em .5em;white-space:nowrap;vertical-align:middle"
# A notebook would stripe the rows, and give each column the same width.
_TABLE = "border-collapse:collapse;table-layout:auto;margin:.6em 0;font-size:inherit"
_ROW = "background-color:transparent"


class Html(str):
    """Markup, as against text."""


def joined(*children: str) -> Html:
    return Html("".join(each if isinstance(each, Html) else escape(each) for each in children))


def element(name: str, *children: str, **attributes: str) -> Html:
    """In an attribute's name, `_` stands for `-`."""
    given = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(value)}"'
        for key, value in attributes.items()
    )
    return Html(f"<{name}{given}>{joined(*children)}</{name}>")


def picture(*children: str, notices: Iterable[Notice] = ()) -> Html:
    """A whole result. Its classes keep a notebook from reading `$...$` in it as mathematics."""
    notes = (paragraph(element("em", notice.message)) for notice in notices)
    classes = "tex2jax_ignore mathjax_ignore"
    return element("div", *children, *notes, class_=classes, style="overflow-x:auto")


def paragraph(*children: str) -> Html:
    style = "margin:.5em 0;max-width:46em"
    return element("p", *children, style=style) if any(children) else Html()


def bold(text: str) -> Html:
    """Its own direction keeps a Hebrew or Arabic word from drawing in the figures after it."""
    return element("b", text, dir="auto")


def listed(label: str, words: Sequence[str], count: int) -> Html:
    """A paragraph with some of `count` words, if any may be shown."""
    items = (
        joined(", " if place else ": ", element("bdi", word)) for place, word in enumerate(words)
    )
    more = count - len(words)
    return paragraph(label, *items, f" and {more:,} more" if words and more else "")


def tiles(move: Move, spelling: Spelling) -> Html:
    letters = list(zip(spelling.tiles(move.word), move.pattern, strict=True))
    label = ", ".join(f"{letter} {COLOR_NAMES[color]}" for letter, color in letters)
    return element(
        "span",
        *(element("b", letter, style=f"{_TILE};{_TILES[color]}") for letter, color in letters),
        role="img",
        aria_label=f"{move.word}: {label}",
        title=str(move),
        dir="auto",
        style="display:inline-flex",
    )


def board(moves: Sequence[Move], spelling: Spelling) -> Html:
    return joined(*(element("div", tiles(move, spelling)) for move in moves))


def table(columns: Iterable[tuple[str, Sequence[str]]], words: Iterable[str] = ()) -> Html:
    """Each column is a heading and its cells. Those headed by `words` are aligned left."""
    heads, cells = zip(*columns, strict=True)
    if not cells[0]:
        return Html()
    styles = [f"{_CELL};text-align:{'left' if head in words else 'right'}" for head in heads]

    def row(name: str, texts: Iterable[str]) -> Html:
        pairs = zip(texts, styles, strict=True)
        return element("tr", *(element(name, text, style=css) for text, css in pairs), style=_ROW)

    body = (row("td", texts) for texts in zip(*cells, strict=True))
    return element(
        "table", element("thead", row("th", heads)), element("tbody", *body), style=_TABLE
    )


def chart(won: Mapping[int, int], losses: int, chances: Mapping[int, float] | None = None) -> Html:
    """A bar for each number of guesses, with its games and its share of them, or its chance."""
    span = range(min(won, default=1), max(won, default=0) + 1)
    games = sum(won.values()) + losses
    shares = {n: count / games for n, count in won.items()} if chances is None else chances
    rows = [(str(n), won.get(n, 0), shares.get(n, 0), _WON) for n in span]
    if losses:
        rows.append(("lost", losses, 1 - sum(shares.values()), _LOST))
    if not rows:
        return Html()
    labels, counts, parts, colors = zip(*rows, strict=True)
    share = "share" if chances is None else "chance"
    bars = [_bar(part, max(parts), color) for part, color in zip(parts, colors, strict=True)]
    columns = {"guesses": labels, "games": [f"{count:,}" for count in counts], share: bars}
    return table(columns.items(), [share])


def _bar(share: float, largest: float, color: str) -> Html:
    figure = element("span", percent(share), style="display:inline-block;width:4em")
    width = max(share / largest * 100, 1) if share else 0
    bar = element("div", style=f"height:1.1em;width:{width:.1f}%;background-color:{color}")
    track = "display:inline-block;width:20em;max-width:calc(100vw - 18em);vertical-align:middle"
    return joined(figure, element("div", bar, style=track))
