"""Words and figures as a comment writes them."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from tarse.play.vocabulary import masked
from tarse.rules.spelling import Spelling


class Names(NamedTuple):
    """How to write words: `hidden` ones are offensive, and `covered` is a lost game's answer."""

    spelling: Spelling
    hidden: Collection[str]
    covered: str | None

    def of(self, word: str) -> str:
        return "another word" if word == self.covered else self.capitals(masked(word, self.hidden))

    def all_of(self, items: Iterable[str]) -> str:
        return listed([*map(self.capitals, items)])

    def may_show(self, candidates: Iterable[str]) -> bool:
        """While an answer is covered no candidates are shown, so that none stands out."""
        return self.covered is None and not any(word in self.hidden for word in candidates)

    def capitals(self, text: str) -> str:
        return "".join(self.spelling.tiles(text))


def average(count: float) -> str:
    return f"{count:.1f}".removesuffix(".0") if count < 10 else f"{count:,.0f}"


def percent(share: float) -> str:
    """A small share keeps two digits, and none is rounded to 0% or 100%."""
    if 0 < share < 0.0001:
        return "under 0.01%"
    if 0.99 < share < 1:
        return "over 99%"
    return f"{100 * share:.2g}%" if share < 0.03 else f"{share:.0%}"


def chance(share: float) -> str:
    """Such as `a 25% chance` or `an 8% chance`."""
    if (figure := percent(share))[0].isalpha():
        return f"a chance of {figure}"
    return f"{'an' if figure.startswith(('8', '11', '18')) else 'a'} {figure} chance"


def listed(items: Sequence[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last
