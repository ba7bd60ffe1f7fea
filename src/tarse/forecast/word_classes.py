"""The forecast's classes of words, and what is left of each as the days use words up."""

import datetime
import math
from collections import Counter

from tarse.forecast.appeal import ERA_ENDS, trait_groups
from tarse.history.answers import BUNDLED_THROUGH, History, undated_answers
from tarse.rules.calendar import puzzle_number
from tarse.words.bundled import bundled_list
from tarse.words.word_set import WordSet

# Words never used: on the answer list, else on `extended`, else on neither.
LISTED, EXTENDED, OTHER = "listed", "extended", "other"
# Words used before, by the last time: in one of the first two eras, or later.
REPEATS = FIRST_ERA, SECOND_ERA, LATER = "first era", "second era", "later"
CLASSES = (LISTED, EXTENDED, OTHER, *REPEATS)

_ERA_FLAGS = {"1": FIRST_ERA, "2": SECOND_ERA}


class Classifier:
    """Sorts words into `CLASSES`, as it is told of the answers of `history` in order.

    `history` ends before `day`. A bundled answer that it does not date counts as used throughout.
    """

    def __init__(self, lists: WordSet, history: History, day: datetime.date) -> None:
        self._guesses = lists.guesses
        self._classes = dict.fromkeys(bundled_list("extended"), EXTENDED)
        self._classes.update(dict.fromkeys(lists.answers, LISTED))
        dated = {word for date, word in history.days.items() if date <= BUNDLED_THROUGH}
        undated = set(undated_answers(day)) - dated
        self._classes.update(dict.fromkeys(undated, LATER))
        for traits, words in trait_groups().items():
            if name := _ERA_FLAGS.get(traits.flags[-1]):
                self._classes.update(dict.fromkeys(undated.intersection(words), name))

    def of(self, word: str) -> str:
        return self._classes.get(word, OTHER)

    def use(self, word: str, date: datetime.date) -> None:
        number = puzzle_number(date)
        self._classes[word] = REPEATS[(number >= ERA_ENDS[0]) + (number >= ERA_ENDS[1])]

    def members(self) -> dict[str, list[str]]:
        """The words of each class but `OTHER`, which has all the other guesses."""
        members: dict[str, list[str]] = {name: [] for name in CLASSES if name != OTHER}
        for word in filter(self._classes.__contains__, self._guesses):
            members[self._classes[word]].append(word)
        return members


class Stock:
    """The appeals of a class's words, and how many of them unknown days have probably taken.

    Unknown days run a clock, and a word of appeal `a` outlasts a time `t` with chance
    `exp(-a t)`. So appealing words go first, as they do on known days.
    """

    def __init__(self, words: list[str], appeals: list[float]) -> None:
        self._appeals = dict(zip(words, appeals, strict=True))
        self._counts = Counter(appeals)
        self._time = 0.0
        self._total: float | None = None

    @property
    def total(self) -> float:
        """The expected appeal of the words that are left."""
        if self._total is None:
            self._total = sum(count * self.left(appeal) for appeal, count in self._counts.items())
        return max(0.0, self._total)

    def left(self, appeal: float) -> float:
        """A word's appeal, discounted by the chance that it has gone."""
        return appeal * math.exp(-appeal * self._time)

    def take(self, word: str) -> None:
        """Remove a word that is known to have been picked."""
        if appeal := self._appeals.pop(word, None):
            self._total = self.total - self.left(appeal)
            self._counts[appeal] -= 1

    def lose(self, picks: float) -> None:
        """Let `picks` unknown words go. For many picks, call this in steps."""
        # The 1 keeps the clock from racing when next to nothing is left.
        self._time += picks / (self.total + 1)
        self._total = None
