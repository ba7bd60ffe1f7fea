"""The forecast's parameters. `scripts/fit_forecast.py` fits them, and writes their file.

Each fit has a date and has seen only the days before it. A forecast uses no fit that is dated
after its day, so a backtest never plays a day that its parameters were fitted to.
"""

import datetime
import json
import os
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from tarse.forecast.appeal import Features
from tarse.forecast.shares import Belief
from tarse.forecast.word_classes import EXTENDED, OTHER

FITS_FILE = os.path.join(os.path.dirname(__file__), "data", "fits.json")

# Repeats were announced for this day. Earlier days say nothing of them, so a fit starts here.
REPEATS_FROM = datetime.date(2026, 2, 2)


class Fit(NamedTuple):
    """What the days before `date` showed."""

    date: datetime.date
    listed: Features  # the weights of appeal on the answer list, and among repeats
    unlisted: Features  # and among the other unused words
    hazard: float  # the daily chance of a change of course
    beliefs: Mapping[str, Belief]  # about each of `shares.CHOICES`, on the morning of `date`

    def weights(self, word_class: str) -> Features:
        return self.unlisted if word_class in (EXTENDED, OTHER) else self.listed


@cache
def bundled_fits() -> tuple[Fit, ...]:
    """Oldest first. The first is dated at the game's launch."""
    with open(FITS_FILE, encoding="ascii") as file:
        fits = json.load(file)["fits"]
    return tuple(
        Fit(
            datetime.date.fromisoformat(fit["date"]),
            Features(**fit["listed"]),
            Features(**fit["unlisted"]),
            fit["hazard"],
            {name: Belief(*belief) for name, belief in fit["beliefs"].items()},
        )
        for fit in fits
    )
