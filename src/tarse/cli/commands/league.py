"""`tarse league`: standings from a chat export.

It reads exports of WhatsApp, Telegram, Slack and Discord, and text with `Name: share` in it.
Nothing leaves this computer, and nothing is stored. Today's games count from tomorrow.
"""

import sys
from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.league_view import COLUMNS, league_rows, league_text, summary_text, uncounted_text
from tarse.cli.parser import CSV, JSON, argument, options, solver_and_rest
from tarse.cli.progress import watched

ARGUMENTS = [
    argument("source", "FILE", "the chat's export, or - for standard input"),
    argument("--from", "YYYY-MM-DD", "the first day (default: the chat's)", dest="start"),
    argument("--to", "YYYY-MM-DD", "the last day (default: yesterday)", dest="end"),
    argument("--summary", None, "print only the summary to paste into the chat"),
    argument("--uncounted", None, "list only what is not counted, each with its line"),
    JSON,
    CSV,
    *options("league"),
]


def run(form: str, summary: bool = False, uncounted: bool = False, **given: Any) -> None:
    if summary + uncounted + (form != "text") > 1:
        raise tarse.BadOptionError("give only one of --summary, --uncounted, --json and --csv")
    solver, asked = solver_and_rest(given)
    if asked["source"] == "-":
        asked["source"] = sys.stdin.buffer
    league = watched(solver.league, **asked)
    if form == "csv":
        output.print_csv(league_rows(league), COLUMNS)
        output.announce(league.notices)
    else:
        text = summary_text if summary else uncounted_text if uncounted else league_text
        output.show(league, form, text)
    if solver.settings.history is None and any(
        each.code == "no_answers" for each in league.notices
    ):
        output.notice("`tarse history sync` fetches them.")
