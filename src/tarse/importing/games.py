"""Played games in a table, one to a row.

A cell is known by what it holds: a date, words, colours or a score. So a table needs no header.
Where it has one, that also tells the answer from the guesses, and names the columns to leave out.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tarse.calls.errors import BadFileError
from tarse.importing.dates import dated_table, days_of, is_dated, number_in
from tarse.importing.journal_format import WrittenGame
from tarse.importing.table import Table, has_title
from tarse.importing.text import Text
from tarse.rules.moves import is_pattern, read_pattern
from tarse.rules.patterns import is_win
from tarse.rules.spelling import Spelling, is_word, letters

_MOST_ROWS = 50_000  # with the blank ones
_PLAY = "play"  # the role of a column whose cells are known by what they hold
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_ROLES = {
    "date": r"(print |puzzle |played )?date|day|played( on)?|when|timestamp",
    "answer": r"(wordle |the )?(answers?|solutions?|target|secret)( word)?",
    "number": r"(puzzle|wordle)( ?(number|no|num))?|number|no|num|days ?since ?launch",
    "mode": r"mode|hard( ?mode)?",
    "result": r"result|score|outcome|status|won|win|solved",
    _PLAY: r"(\w+ )?(guess(es)?|words|moves?|try|tries|attempts?|patterns?|colou?rs?|feedback)"
    rf"|(\w+ )?word|opener|starter|{'|'.join(_ORDINALS)}|st|nd|rd|th|row|g",
}
_TOTALS = r"(grand )?totals?|average|mean|sum|count"
_PUZZLE = r"(?i)(?:\bwordle ?#?|#)(\d)(?:[,. ](?=\d{3}\b))?(?=\d{2,3}\b(?![-/.]\d))"
_SCORE = re.compile(r"(?:(\d\d?)(?:\.0)?|x)(?:/\d\d?)?(\*?)")
_OUTCOMES: dict[str, Literal["won", "lost"]] = {
    **dict.fromkeys(("won", "win", "solved", "yes", "true", "w", "y"), "won"),
    **dict.fromkeys(("lost", "loss", "lose", "fail", "failed", "no", "false", "l", "n"), "lost"),
}
_MODES = {
    **dict.fromkeys(("hard", "yes", "true", "y", "1", "*", "x"), "hard"),
    **dict.fromkeys(("normal", "easy", "regular", "no", "false", "n", "0"), "normal"),
    "ultra": "ultra",
}
_BLANK = re.compile(r"(?i)[-–—>→.?]{1,2}|#?n/?a|null|none")


class GameWords(NamedTuple):
    """What tells the words of a game from the other cells of its table."""

    length: int
    is_valid: Callable[[str], bool]

    def fit(self, token: str) -> bool:
        return is_word(token) and len(letters(Spelling().spell(token))) == self.length

    def is_pattern(self, token: str) -> bool:
        colors = is_pattern(token) and len(read_pattern(token)) == self.length
        return colors and not self.is_valid(token)


class _Row(NamedTuple):
    """A row's tokens, by what they are."""

    number: int
    whole: str
    tokens: dict[str, list[str]]


def table_games(
    text: Text, words: GameWords, bare: bool = False
) -> tuple[list[WrittenGame], list[str]]:
    """The games, and notes that account for every other row. A `bare` table has no other."""
    content = re.sub(_PUZZLE, r"#\1", text.content)  # so that its comma divides no cell
    table = dated_table(text._replace(content=content), _MOST_ROWS, nested=True)
    roles, rows = _roles(table), list[_Row]()
    for number, cells in table.sample:
        if table.separator and not bare and _is_header(cells, words):
            if rows or table.header:
                table.skip(number, " ".join(cells), "as a title")
            table.header = cells
            roles = _roles(table)
            continue
        row = _Row(number, " ".join(cells), _tokens(_in_order(cells, table.header), roles, words))
        if not (bare and row.tokens["guess"]) and (reason := _no_game(row, words, not rows)):
            table.skip(number, row.whole, reason, doubtful=reason == "as no game")
        else:
            rows.append(row)
    dated = [row for row in rows if row.tokens["date"] or row.tokens["number"]]
    days = days_of(table, [_written_day(table, row) for row in dated])
    day_of = {row.number: day for row, day in zip(dated, days, strict=True)}
    games = [_game(table, row)._replace(date=day_of.get(row.number)) for row in rows]
    _check_not_one_game(table, games)
    notes = table.account(len(games), "game")
    if not games:
        raise BadFileError(f"{text.name} has no games" + "".join(f" ({note})" for note in notes))
    return games, list(dict.fromkeys(notes))


def _role(title: str) -> str | None:
    if title.strip() == "#":
        return "number"
    return next((role for role, titles in _ROLES.items() if has_title([title], titles)), None)


def _is_header(cells: Sequence[str], words: GameWords) -> bool:
    """A title may be a guess too, as DATE and GUESS are, so one title makes no header."""
    titled = sum(_role(cell) is not None for cell in cells)
    if any(is_dated(cell) or ":" in cell for cell in cells):
        return False
    if any(len(each) > 1 and all(map(words.is_valid, each)) for each in map(str.split, cells)):
        return titled == len(cells) > 1
    return titled == len(cells) or (titled > 1 and not all(map(words.fit, filter(None, cells))))


def _roles(table: Table) -> list[str | None]:
    """What each column holds. One with another title is left out, if the guesses have theirs."""
    roles = [_role(title) if title.strip() else _PLAY for title in table.header]
    lone = [at for at, title in enumerate(table.header) if title.strip().lower() == "word"]
    if lone and roles.count(_PLAY) > 1 and "answer" not in roles:
        roles[lone[0]] = "answer"
    if _PLAY not in roles:
        return [role or _PLAY for role in roles]
    if unread := [title for title, role in zip(table.header, roles, strict=True) if not role]:
        table.notes.append(f"{table.name}: left out the columns {', '.join(unread)!r:.80}")
    return roles


def _in_order(cells: Sequence[str], header: Sequence[str]) -> list[str]:
    """The cells, with those of columns such as `Guess 2` or `third` in the order of play."""
    turns = {at: turn for at, title in enumerate(header) if (turn := _turn(title))}
    ordered = [*cells, *[""] * (len(header) - len(cells))]
    moved = [ordered[at] for at in sorted(turns, key=turns.__getitem__)]
    for at, cell in zip(turns, moved, strict=True):
        ordered[at] = cell
    return ordered


@lru_cache(256)
def _turn(title: str) -> int | None:
    if _role(title) != _PLAY and not title.isdecimal():
        return None
    named = (turn for turn, name in enumerate(_ORDINALS, 1) if name in title.lower())
    figure = re.search("[0-9]{1,2}", title)
    return int(figure[0]) if figure else next(named, None)


def _tokens(
    cells: Sequence[str], roles: Sequence[str | None], words: GameWords
) -> dict[str, list[str]]:
    # Guesses that are not in quotation marks take more cells than their title does.
    wide = max((at for at, role in enumerate(roles) if role == _PLAY), default=len(roles))
    roles = [*roles[:wide], *[_PLAY] * (len(cells) - len(roles)), *roles[wide:]]
    tokens: dict[str, list[str]] = defaultdict(list)
    for cell, role in zip(cells, roles, strict=False):
        if role in (_PLAY, "date"):
            for token in re.findall(r'[^\s,;:|"]+', cell):
                tokens[_kind(token, role, words)].append(token)
        elif role and cell and not _BLANK.fullmatch(cell):
            tokens[role].append(cell)
    return tokens


def _kind(token: str, role: str, words: GameWords) -> str:
    if words.is_valid(token):
        return "guess"
    if words.is_pattern(token):
        return "pattern"
    if is_dated(token):
        return "date"
    if number_in(token) is not None and (token[0] == "#" or role == "date"):
        return "number"
    if words.fit(token):
        return "guess"
    if token.isdigit():
        return "figure"
    if _SCORE.fullmatch(lower := token.lower()) or lower in ("won", "lost"):
        return "result"
    if lower in ("hard", "*"):
        return "mode"
    return "blank" if _BLANK.fullmatch(token) or lower == "wordle" else "guess"


def _no_game(row: _Row, words: GameWords, above: bool) -> str | None:
    """Why a row is skipped. One that is mostly a game is not, so that its fault is named."""
    guesses, dated = row.tokens["guess"], row.tokens["date"] or row.tokens["number"]
    if not guesses:
        return "with no guesses" if dated else "as a title" if above else "as no game"
    if len(guesses) == 1 and has_title(guesses, _TOTALS) and row.whole != guesses[0] and not dated:
        return None if row.tokens["pattern"] else "as a total"
    if row.tokens["pattern"]:
        return None
    fitting = sum(map(words.fit, guesses))
    if above and not fitting == len(guesses) > 1 and re.search(r"(?i)\bwordles?\b", row.whole):
        return "as a title"
    if fitting * 2 >= len(guesses) or (dated and not above):
        return None
    return "as a title" if above else "as no game"


def _written_day(table: Table, row: _Row) -> tuple[int, str, int | None]:
    dates, numbers = row.tokens["date"], row.tokens["number"]
    if len(dates) > 1:
        raise table.fault(row.number, f"it has two dates, {dates[0]!r} and {dates[1]!r}")
    if (number := number_in(numbers[0]) if numbers else None) is None and numbers:
        raise table.fault(row.number, f"{numbers[0]!r:.40} is not a puzzle number")
    return row.number, "".join(dates), number


def _game(table: Table, row: _Row) -> WrittenGame:
    tokens = row.tokens
    guesses, patterns = tokens["guess"], tokens["pattern"]
    if patterns and len(patterns) != len(guesses):
        counts = f"it has {len(guesses)} guesses, but the colours of {len(patterns)}"
        raise table.fault(row.number, counts)
    if not (tokens["date"] or tokens["number"]):
        for figure in (each for each in tokens["figure"] if each != str(len(guesses))):
            fix = "if it is the puzzle's number, put # before it or give its column that title"
            raise table.fault(row.number, f"{figure!r:.40} is not a guess: {fix}")
    outcome, mode = None, None
    for result in tokens["result"]:
        outcome = _outcome(table, row, result.lower())
        mode = "hard" if result.endswith("*") else mode
    for name in tokens["mode"]:
        if not (mode := _MODES.get(name.lower())):
            raise table.fault(row.number, f"{name!r:.40} is not a mode, such as hard")
    return WrittenGame(
        place=f"{table.unit} {row.number}",
        guesses=tuple(guesses),
        patterns=tuple(map(read_pattern, patterns)),
        answer=next(iter(tokens["answer"]), None),
        outcome=outcome,
        mode=mode,
    )


def _outcome(table: Table, row: _Row, result: str) -> Literal["won", "lost"] | None:
    count, score = len(row.tokens["guess"]), _SCORE.fullmatch(result)
    if result in _OUTCOMES:
        return _OUTCOMES[result]
    if not score:
        raise table.fault(row.number, f"{result!r:.40} is not a result, such as 4/6 or X/6")
    if not score[1] or (int(score[1]), count) == (7, 6):
        return "lost"
    if "/" in result and int(score[1]) != count:
        raise table.fault(row.number, f"it says {result}, but its guesses number {count}")
    return "won" if "/" in result else None  # a bare figure may count the guesses of a loss


def _check_not_one_game(table: Table, games: Sequence[WrittenGame]) -> None:
    """Hardly anyone wins in one guess. Such rows are one game's guesses, or a list of words."""
    lone = [game for game in games if len(game.guesses) == 1 and game.outcome is None]
    all_green = all(game.patterns and is_win(game.patterns[0]) for game in lone)
    if len(lone) > 1 and len(lone) * 2 > len(games) and not all_green:
        raise BadFileError(
            f"{table.name} has only one guess in each {table.unit}, from {lone[0].place}: put all "
            f"the guesses of a game in one {table.unit}, or add 1/6 to a win in one guess"
        )
