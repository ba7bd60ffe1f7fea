"""A league in the terminal."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rich.cells import set_cell_size

import tarse
from tarse import Player
from tarse.cli import output

_SCORES = range(1, 7)
_FIGURES = "name games wins mean_guesses rating rating_error current_streak longest_streak"
_OPENER = "opener opener_games opener_expected_guesses opener_exact opener_luck_percentile"
COLUMNS = (*_FIGURES.split(), *(f"won_in_{n}" for n in _SCORES), *_OPENER.split(), "is_solver")
_NAME_WIDTH = 20
_MOST_LISTED = 5
_WHY = {
    "repeat": ("repeat", None),
    "quotation": ("quotation", None),
    "unreadable": ("unreadable", "unreadable"),
    "not_over": ("of a day not over", "of days not over"),
}


def league_rows(league: tarse.League) -> list[dict[str, Any]]:
    """For CSV. tarse comes last."""
    return [
        player._asdict()
        | {f"won_in_{n}": player.distribution.get(n, 0) for n in _SCORES}
        | {"is_solver": player is league.solver}
        for player in _everyone(league)
    ]


def summary_text(league: tarse.League) -> str:
    summary = league.summary or "No day of this league is over in every time zone yet."
    return summary.replace("±", output.symbol("±", "+/-"))


def uncounted_text(league: tarse.League) -> str:
    lines = [*_other_days(league), *map(_uncounted_line, league.uncounted)]
    return "\n".join([*lines, _account(league)])


def league_text(league: tarse.League) -> str:
    if not league.days:
        return _account(league)
    dates = " to ".join(sorted({str(league.days[0].date), str(league.days[-1].date)}))
    span = f"{output.counted(len(league.days), 'day')}, {dates}"
    mark = f"each mark is up to {output.counted(league.trend_days, 'day')}"
    unreadable = [_uncounted_line(each) for each in league.uncounted if each.why == "unreadable"]
    account = [_account(league), *[*_other_days(league), *unreadable][:_MOST_LISTED]]
    if league.uncounted or len(account) > _MOST_LISTED:
        account.append("--uncounted lists them all.")
    sections = {
        f"Standings: {span}": _standings(league),
        f"Guesses, and the rating over time: {mark}": _form(league),
        "Usual openers": _openers(league),
        "Head to head: days with fewer guesses, less days with more": _head_to_head(league),
        "Results": "\n".join(map(output.paragraph, account)),
    }
    parts = [f"{output.styled(title, 'bold')}\n{text}" for title, text in sections.items() if text]
    return "\n\n".join([*parts, "--summary gives a message to paste into the chat."])


def _standings(league: tarse.League) -> str:
    rows = [
        [
            _rank(league, rank, player),
            _name(player),
            "-" if player.rating is None else f"{player.rating:+z.2f}",
            "" if player.rating is None else f"{player.rating_error:.2f}",
            f"{player.mean_guesses:.2f}",
            *(f"{count:,}" for count in (player.games, player.wins)),
            *(f"{count:,}" for count in (player.current_streak, player.longest_streak)),
        ]
        for rank, player in enumerate(_everyone(league), 1)
    ]
    error = output.symbol("±", "+/-")
    header = ["", "player", "rating", error, "mean", "games", "wins", "streak", "longest"]
    note = "A rating is the guesses saved a game, beside the group on the same days. A loss is 7."
    return f"{output.table(header, rows, '><')}\n{output.styled(output.paragraph(note), 'dim')}"


def _form(league: tarse.League) -> str:
    """The lines of all players share one scale."""
    players, marks = _everyone(league), output.symbol("▁▂▃▄▅▆▇█", "12345678")
    values = [value for player in players for value in player.trend if value is not None]
    low, high = min(values, default=0), max(values, default=0)

    def mark(value: float | None) -> str:
        return " " if value is None else marks[round(7 * (value - low) / (high - low or 1))]

    rows = [
        [
            _name(player),
            *(str(player.distribution.get(n, 0)) for n in _SCORES),
            str(player.games - player.wins),
            "".join(map(mark, player.trend)),
        ]
        for player in players
    ]
    header = ["", *map(str, _SCORES), "X", f"{low:+z.2f} to {high:+z.2f}" if values else ""]
    return output.table(header, rows, "<>>>>>>><")


def _head_to_head(league: tarse.League) -> str:
    """The rivals go by their ranks, and there are as many as fit the terminal."""
    players = _everyone(league)
    rivals = {record.rival for player in players for record in player.head_to_head}
    ranks = {
        None if player is league.solver else player.name: _rank(league, rank, player) or "tarse"
        for rank, player in enumerate(players, 1)
    }
    columns = [name for name in ranks if name in rivals]
    rows = []
    for rank, player in enumerate(players, 1):
        leads = {each.rival: f"{each.ahead - each.behind:+}" for each in player.head_to_head}
        cells = ["0" if (lead := leads.get(name, "")) == "+0" else lead for name in columns]
        rows.append([_rank(league, rank, player), _name(player), *cells])
    header = ["", "", *map(ranks.__getitem__, columns)]
    width = max((len(cell) for row in [header, *rows] for cell in row[2:]), default=0) + 2
    step = max(1, (output.terminal_width() - _NAME_WIDTH - 6) // width)
    return "\n\n".join(
        output.table(
            header[:2] + header[at : at + step], [r[:2] + r[at : at + step] for r in rows], "><"
        )
        for at in range(2, len(header), step)
    )


def _openers(league: tarse.League) -> str:
    rows = [
        [
            _name(player),
            player.opener.upper(),
            f"{'' if player.opener_exact else '~'}{player.opener_expected_guesses:.2f}",
            f"{player.opener_games:,}",
            f"{player.opener_luck_percentile:.0f}",
        ]
        for player in league.players
        if player.opener
    ]
    header = ["", "opener", "expected", "games", "luck, of 100"]
    return output.table(header, rows, "<<") if rows else ""


def _account(league: tarse.League) -> str:
    whys = Counter[str](each.why for each in league.uncounted)
    parts = [f"{league.counted:,} counted"]
    parts += [f"{league.outside_span:,} outside the days chosen"] * bool(league.outside_span)
    parts += [output.counted(whys[why], *nouns) for why, nouns in _WHY.items() if whys[why]]
    return ", ".join(parts) + "."


def _other_days(league: tarse.League) -> list[str]:
    reason = "counted, but the grid is probably another day's"
    return [
        _line(game.line, game.file, game.player, day.number, reason)
        for day in league.days
        for game in day.games
        if game.fits is False
    ]


def _uncounted_line(each: Any) -> str:
    return _line(each.line, each.file, each.player, each.number, each.reason)


def _line(line: int, file: str, player: str | None, number: int | None, reason: str) -> str:
    place = f"{output.printable(file)}, line {line}" if file else f"Line {line}"
    whose = ", ".join(filter(None, [player, None if number is None else f"#{number:,}"]))
    return f"{place} ({whose}): {reason}" if whose else f"{place}: {reason}"


def _everyone(league: tarse.League) -> Sequence[Player]:
    return [*league.players, *filter(None, [league.solver])]


def _rank(league: tarse.League, rank: int, player: Player) -> str:
    return "" if player is league.solver else str(rank)


def _name(player: Player) -> str:
    """The library gives names with no control characters."""
    if output.width_of(name := player.name) <= _NAME_WIDTH:
        return name
    return set_cell_size(name, _NAME_WIDTH - 1) + output.symbol("…", "~")
