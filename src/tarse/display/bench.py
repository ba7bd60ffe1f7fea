"""A bench in a notebook."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tarse.calls.records import counted
from tarse.display.markup import bold, chart, listed, paragraph, picture

if TYPE_CHECKING:
    from tarse import Bench

_LOST_WORDS_SHOWN = 10


def bench_picture(bench: Bench) -> str:
    answers = (game.split("+") for game in bench.lost_words[:_LOST_WORDS_SHOWN])
    shown = ["+".join(map(bench.presentation.masked, each)) for each in answers]
    games = f"{bench.strategy}, {counted(bench.games, 'game')} from "
    return picture(
        paragraph(games, bold(bench.opener), ": ", *_figures(bench)),
        chart(bench.distribution, bench.losses, bench.chances if bench.weighted else None),
        listed("Lost", shown, len(bench.lost_words)) if shown else "",
        notices=bench.notices,
    )


def _figures(bench: Bench) -> list[str]:
    if bench.mean is None:
        return ["none won."]
    each = "win" if bench.losses or bench.weighted else "game"
    whole = "weighted by likelihood" if bench.weighted else f"{bench.total_guesses:,} in all"
    lost = f"{bench.losses:,}" if bench.losses else "none"
    return [bold(f"{bench.mean:.4f}"), f" guesses a {each}, {whole}, {lost} lost."]
