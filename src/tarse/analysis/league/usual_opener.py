"""A player's usual opener, from the colours of their first rows.

Each word is a hypothesis: the player opens with it, but for a share of days. Its rival is that
they open with any word at all. A row that the word would make counts for it, and the more so the
fewer other words would. A word is named only if it far outweighs that rival, and outweighs all the
other words together.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from tarse.analysis.rows import RowWords
from tarse.engine.position import IndexedPosition, narrowed
from tarse.engine.scoring import Measure, scores
from tarse.rules.patterns import color
from tarse.words.bundled import familiar_words

LATEST_ROWS = 40  # enough to tell any two words apart, and few enough to follow a change
_LEAST_ROWS = 5
_OTHER_DAYS = 0.2
_LEAST_ODDS = 3000  # against opening with any word
_LEAST_CHANCE = 0.5  # among all words
_LEAST_SHARE = 0.5  # of the rows; the word must fit more
_HOPELESS = 15  # behind the leader, in log odds
# Between words that fit the same rows, people prefer one that they know and that tells much.
_FAMILIAR_ODDS = 10
_ODDS_PER_BIT = 2
_SAMPLE_STEP = 8  # every eighth answer is enough to measure that


class FirstRow(NamedTuple):
    answer: str
    pattern: str  # which some word makes on it


class UsualOpener(NamedTuple):
    word: str
    patterns: tuple[str, ...]  # those that it got, since the player took it up


class OpenerFinder:
    """Players share days and patterns, so one finder serves a whole league."""

    def __init__(self, opening: IndexedPosition) -> None:
        self._opening = opening
        self._evidence = lru_cache(4096)(self._weigh)

    def usual(self, rows: Sequence[FirstRow]) -> UsualOpener | None:
        """`rows` are oldest first."""
        if len(latest := rows[-LATEST_ROWS:]) < _LEAST_ROWS:
            return None
        gains: dict[str, float] = defaultdict(float)
        for words, gain in map(self._evidence, latest):
            for word in words:
                gains[word] += gain
        base, least = len(latest) * math.log(_OTHER_DAYS), max(gains.values()) - _HOPELESS
        odds = {
            word: self._chances[word] * math.exp(base + gain)
            for word, gain in gains.items()
            if gain > least
        }
        best = max(odds, key=odds.__getitem__)
        if odds[best] < max(_LEAST_ODDS, _LEAST_CHANCE * sum(odds.values())):
            return None
        fits = [color(answer, best) == pattern for answer, pattern in rows]
        if sum(fits[-LATEST_ROWS:]) <= _LEAST_SHARE * len(latest):
            return None
        # Going back in time, the habit began where the rows that fit lead the others by most.
        leads = list(accumulate(1 if fit else -1 for fit in reversed(fits)))
        since = len(rows) - 1 - leads.index(max(leads))
        kept = (row.pattern for row, fit in zip(rows[since:], fits[since:], strict=True) if fit)
        return UsualOpener(best, tuple(kept))

    def _weigh(self, row: FirstRow) -> tuple[tuple[str, ...], float]:
        """The words that make the row, and the log of the odds that it gives each over the rest."""
        words = RowWords(guesses := self._opening.guesses, row.answer).making(row.pattern)
        # Someone who opens with any word may pick good ones, or may not.
        by_chance = max(sum(map(self._chances.__getitem__, words)), len(words) / len(guesses))
        return words, math.log1p((1 - _OTHER_DAYS) / (_OTHER_DAYS * by_chance))

    @cached_property
    def _chances(self) -> dict[str, float]:
        """How likely each word is to be someone's opener. An unlisted answer is nobody's."""
        opening, familiar = self._opening, familiar_words()
        sample = narrowed(opening, list(range(0, len(opening), _SAMPLE_STEP)))
        minus_bits = scores(sample, Measure.ENTROPY, threads=1)
        odds = {
            word: _ODDS_PER_BIT**-score * (_FAMILIAR_ODDS if word in familiar else 1)
            for word, score in zip(opening.guesses, minus_bits, strict=True)
        }
        total = sum(odds.values())
        return defaultdict(float, {word: each / total for word, each in odds.items()})
