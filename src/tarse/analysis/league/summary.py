"""The standings as a message for the chat.

It has figures alone. An opener stays out too, as with it a player's first row gives away letters of
every answer to come.
"""

import datetime

from tarse.analysis.league.records import Player
from tarse.analysis.league.standings import Standings

_MOST_PLAYERS = 20
_KEY = "Guesses saved a game, beside the group on the same days (mean in games played)."


def summary_text(table: Standings) -> str | None:
    if not (days := list(table.difficulty)):
        return None
    span = " to ".join(map(_day, dict.fromkeys([days[0], days[-1]])))
    listed = table.players[:_MOST_PLAYERS]
    lines = [f"Wordle league, {span}", ""]
    lines += [f"{rank}. {_line(player)}" for rank, player in enumerate(listed, 1)]
    if more := len(table.players) - len(listed):
        lines.append(f"and {more:,} more")
    if table.solver:
        lines.append(f"Solver {_line(table.solver)}")
    return "\n".join([*lines, "", _KEY])


def _line(player: Player) -> str:
    record = f"({player.mean_guesses:.2f} in {player.games:,})"
    if player.rating is None:
        return f"{player.name}: {record}"
    return f"{player.name}: {player.rating:+z.2f} ±{player.rating_error:.2f} {record}"


def _day(day: datetime.date) -> str:
    return f"{day.day} {day:%b %Y}"
