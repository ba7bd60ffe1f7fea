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
    """A fixed guess, or a pair, with its cost. One that cannot win every game has only `losses`."""

    word: str
    total_guesses: int | None
    mean: float | None
    winnable: bool | None  # None if time ran out before that was settled
    exact: bool
    longest_game: int | None = None  # only where the objective is the worst case
    losses: int | None = None  # on a uniform set, unless time ran out before they were counted


class Openers(NamedTuple):
    """Fixed guesses, best first. `proven` says that every place is."""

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
        return Opener(cost.word, None, None, False if cost.exact else None, False)
    opener = Opener(cost.word, cost.total_guesses, cost.expected_guesses, True, cost.exact)
    return opener._replace(losses=0) if uniform else opener


class TieOrder:
    """A sort key: a possible answer, then the likelier word, then the alphabet, word by word."""

    def __init__(self, opening: IndexedPosition) -> None:
        self._opening = opening

    def __call__(self, name: str) -> list[tuple[int, str]]:
        return [(self._places.get(word, len(self._places)), word) for word in name.split(",")]

    @cached_property
    def _places(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self._opening.candidates)}


class Standings:
    """The race between the plans of `words` for the first `top` places."""

    def __init__(self, opening: IndexedPosition, words: Sequence[str], top: int) -> None:
        self.top = top
        self._uniform, self._tie = opening.uniform, TieOrder(opening)
        self._findings: dict[str, Finding | None] = dict.fromkeys(words)
        self._costs: list[Cost] = []  # best first
        self.hopeless: list[str] = []  # the words with no plan that wins every game

    def add(self, finding: Finding) -> None:
        """Take in a finding, unless it is about another word or says nothing new."""
        if finding.word not in self._findings or self.is_settled(finding.word, finding.ceiling):
            return
        before, self._findings[finding.word] = self._findings[finding.word], finding
        if not finding.costs and finding.ceiling is None:
            self.hopeless.append(finding.word)
        known = {cost.word for cost in before.costs} if before else ()
        for cost in finding.costs:
            if cost.word not in known:
                insort(self._costs, cost, key=self._cost_order)

    @property
    def leader(self) -> Cost | None:
        return self._costs[0] if self._costs else None

    @property
    def ceiling(self) -> float | None:
        """The cost of the last place. It only falls, so a plan past it is out for good."""
        return self._costs[self.top - 1].expected_guesses if len(self._costs) >= self.top else None

    def is_settled(self, word: str, ceiling: float | None) -> bool:
        finding = self._findings[word]
        return finding is not None and finding.settles(ceiling)

    def unsettled(self) -> list[str]:
        """The words that may still take a place."""
        ceiling, findings = self.ceiling, self._findings.items()
        return [word for word, finding in findings if not (finding and finding.settles(ceiling))]

    def proven_places(self) -> int:
        """How many places, from the first, no unsettled word could still take."""
        ceilings = [finding.ceiling if finding else 0.0 for finding in self._findings.values()]
        floor = min((ceiling for ceiling in ceilings if ceiling is not None), default=None)
        if floor is None:
            return self.top
        return sum(cost.expected_guesses <= floor for cost in self._costs[: self.top])

    def openers(self, unproven: Sequence[Cost], hopeless: Sequence[str]) -> tuple[Opener, ...]:
        """The best of the exact costs and some `unproven` ones; then `hopeless` words."""
        costs = [*self._costs[: self.top], *unproven]
        if len(costs) > 1:
            costs.sort(key=self._cost_order)
        openers = [opener_of(cost, self._uniform) for cost in costs]
        winning = [opener for opener in openers if opener.winnable]
        # Hopeless words were the more promising, so those that only may lose give way to them.
        room = max(self.top - len(winning) - len(hopeless), 0)
        doubtful = [opener for opener in openers if not opener.winnable][:room]
        losing = [Opener(word, None, None, False, False) for word in hopeless[: self.top]]
        return (*winning, *doubtful, *losing)[: self.top]

    def has_costs(self, word: str) -> bool:
        return bool((finding := self._findings[word]) and finding.costs)

    def exact_count(self) -> int:
        return len(self._costs)

    def _cost_order(self, cost: Cost) -> tuple[float, list[tuple[int, str]]]:
        return cost.expected_guesses, self._tie(cost.word)
