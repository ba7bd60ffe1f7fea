"""`tarse daily`: compute and store the day's best opener.

The search takes up to 60 s by default. The stored result is read back, unless the
history before the day has changed, or it is unproven and this run has more time.
"""

from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.parser import JSON, argument, options
from tarse.cli.progress import watched

ARGUMENTS = [
    argument("--html", "DIR", "also write the result to DIR/index.html"),
    JSON,
    *options("daily_opener"),
]


def run(form: str, **given: Any) -> None:
    output.show(watched(tarse.daily_opener, fetch=True, **given), form, _text)


def _text(daily: tarse.Daily) -> str:
    entropy = daily.entropy
    pool = output.counted(entropy.pool, "unused answer")
    rows = [
        (
            "To learn the most",
            entropy.word,
            f"{entropy.bits:.4f} bits ({entropy.rating}) on {pool}",
        ),
    ]
    for aim, best in ("To win soonest", daily.optimal), ("In hard mode", daily.hard):
        if best is not None:
            proof = "proven best" if best.proven else "the best found, not proven"
            mean = f"{best.expected_guesses:.4f} expected guesses"
            rows.append((aim, best.word, f"{mean} ({proof})"))
    bold = [(aim, output.styled(word, "bold"), figures) for aim, word, figures in rows]
    return f"Puzzle {daily.number:,}, {daily.date}\n{output.table((), bold, '<<<')}"
