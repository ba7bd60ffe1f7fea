"""What the findings so far say about the order of the openers."""

from bisect import insort
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from tarse.analysis.openers.job import Finding
from tarse.calls.records import Document, Notice, brief, document
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Cost


class Opener(NamedTuple):
    """A first guess with its cost. One that cannot win every game has no figures."""

    word: str
    total_guesses: int | None
    mean: float | None
    winnable: bool | None  # None if time ran out before that was settled
    exact: bool
    longest_game: int | None = None  # only where the objective is the worst case


class Openers(NamedTuple):
    """First guesses, best first. `proven` says that every place is."""

    openers: tuple[Opener, ...]
    proven: bool
    proven_places: int
    notices: tuple[Notice, ...] = ()

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "openers", "proven")


def opener_of(cost: Cost, uniform: bool) -> Opener:
    if uniform and cost.total_guesses is None:
        return Opener(cost.word, None, None, False if cost.exact else None, cost.exact)
    return Opener(cost.word, cost.total_guesses, cost.expected_guesses, True, cost.exact)


class Standings:
    """The race between `words` for the first `top` places."""

    def __init__(self, opening: IndexedPosition, words: Sequence[str], top: int) -> None:
        self.top = top
        self._opening = opening
        self._findings: dict[str, Finding | None] = dict.fromkeys(words)
        self._costs: list[Cost] = []  # best first

    @cached_property
    def _places(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self._opening.candidates)}

    def add(self, finding: Finding) -> None:
        """Take in a finding, unless it is about another word or says nothing new."""
        if finding.word not in self._findings:
            return
        if self.is_settled(finding.word, None if finding.cost else finding.ceiling):
            return
        self._findings[finding.word] = finding
        if finding.cost:
            insort(self._costs, finding.cost, key=self._cost_order)

    @property
    def leader(self) -> Cost | None:
        return self._costs[0] if self._costs else None

    @property
    def ceiling(self) -> float | None:
        """The cost of the last place. It only falls, so an opener past it is out for good."""
        return self._ceiling(self.top)

    def is_settled(self, word: str, ceiling: float | None) -> bool:
        finding = self._findings[word]
        return finding is not None and finding.settles(ceiling)

    def unsettled(self) -> list[str]:
        """The words that may still take a place."""
        ceiling, findings = self.ceiling, self._findings.items()
        return [word for word, finding in findings if not (finding and finding.settles(ceiling))]

    def proven_places(self) -> int:
        """How many places, from the first, no unsettled opener could still take."""
        if not all(self._findings.values()):
            return 0
        limits = [
            finding.ceiling if finding else 0.0
            for word, finding in self._findings.items()
            if not self.is_settled(word, None)
        ]
        if not limits:
            return min(self.top, len(self._findings))
        floor = min(limit or 0.0 for limit in limits)
        return sum(cost.expected_guesses <= floor for cost in self._costs[: self.top])

    def openers(self, unproven: Sequence[Cost], uniform: bool) -> tuple[Opener, ...]:
        """The best of the exact costs and some `unproven` ones; then the unwinnable openers."""
        costs = [*self._costs[: self.top], *unproven]
        if len(costs) > 1:
            costs.sort(key=self._cost_order)
        hopeless = [
            word
            for word, finding in self._findings.items()
            if finding and not finding.cost and finding.ceiling is None
        ]
        openers = [opener_of(cost, uniform) for cost in costs]
        openers.sort(key=lambda opener: opener.mean is None)
        openers += [Opener(w, None, None, False, True) for w in sorted(hopeless, key=self._tie)]
        return tuple(openers[: self.top])

    def exact_count(self) -> int:
        return len(self._costs)

    def _ceiling(self, places: int) -> float | None:
        return self._costs[places - 1].expected_guesses if len(self._costs) >= places else None

    def _cost_order(self, cost: Cost) -> tuple[float, int, str]:
        return cost.expected_guesses, *self._tie(cost.word)

    def _tie(self, word: str) -> tuple[int, str]:
        """A possible answer, then the likelier word, then the alphabet."""
        return self._places.get(word, len(self._places)), word
