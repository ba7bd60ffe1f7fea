"""A day's result: what the daily job finds, how it is stored and how it is shown."""

import datetime
import math
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar, get_type_hints

from tarse.calls.errors import StorageError, newer_version
from tarse.calls.records import Document, Notice, brief, document
from tarse.engine.results import Cost, Verdict
from tarse.history.answers import behind_message
from tarse.rules.calendar import puzzle_number
from tarse.rules.modes import Mode

RESULT_VERSION = 1
DAILY_SECONDS = 60.0
GOOD_BITS = 4.5
AVERAGE_BITS = 3.5


class DailyResult(NamedTuple):
    """The openers of one day."""

    day: datetime.date
    entropy_word: str  # the opener with the highest entropy on `unused`
    bits: float
    pool: int  # the size of `unused`
    costs: tuple[Cost, ...]  # the best openers on `nyt`, best first
    proven: bool
    days_known: int  # how many earlier days the history had
    days_behind: int
    forecast: str  # the `fingerprint` of the `nyt` set that `costs` are for
    hard_costs: tuple[Cost, ...] = ()  # the same in hard mode; older results have none
    hard_proven: bool = False
    seconds: float = 0.0  # the longest time limit of the runs behind it

    def openers(self, mode: Mode) -> Verdict | None:
        """They hold for six guesses, and the default objective and loss cost."""
        if mode == "hard" and self.hard_costs:
            return Verdict(self.hard_costs, self.hard_proven, True)
        return Verdict(self.costs, self.proven, True) if mode == "normal" else None

    def improvable(self, seconds: float) -> bool:
        """Whether a search of that long may prove an opener, or find a better one."""
        return seconds > self.seconds and not (self.proven and self.hard_proven)

    def merged(self, stored: "DailyResult | None") -> "DailyResult":
        """What a store keeps when it is given this, and has `stored`.

        Of one forecast, that is each mode's better openers. Otherwise it is the result from the
        fuller history, or else the newer one.
        """
        if stored is None:
            return self
        if self.forecast != stored.forecast:
            return self if self.days_known >= stored.days_known else stored
        both = self, stored
        normal = min(both, key=lambda each: _badness(each.costs, each.proven))
        hard = min(both, key=lambda each: _badness(each.hard_costs, each.hard_proven))
        return (self if self.days_known > stored.days_known else stored)._replace(
            costs=normal.costs,
            proven=normal.proven,
            hard_costs=hard.hard_costs,
            hard_proven=hard.hard_proven,
            seconds=max(self.seconds, stored.seconds),
        )


def _badness(costs: tuple[Cost, ...], proven: bool) -> tuple[bool, bool, list[float]]:
    return not costs, not proven, [cost.expected_guesses for cost in costs]


_Record = TypeVar("_Record", Cost, DailyResult)


class EntropyOpener(NamedTuple):
    """The opener that tells most about the `pool` of listed answers not yet used."""

    word: str
    bits: float
    rating: Literal["good", "average", "bad"]
    pool: int


class OptimalOpener(NamedTuple):
    word: str
    expected_guesses: float
    proven: bool


class Daily(NamedTuple):
    """A day's best openers. `computed` is false if they were read back from the store."""

    date: datetime.date
    number: int
    entropy: EntropyOpener
    optimal: OptimalOpener
    days_behind: int
    computed: bool
    notices: tuple[Notice, ...] = ()
    updating: bool = False  # a server has a result from a fuller history on the way
    hard: OptimalOpener | None = None  # `optimal` for hard mode, which older results lack

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "number", "optimal")


def rating(bits: float) -> Literal["good", "average", "bad"]:
    return "good" if bits >= GOOD_BITS else "average" if bits >= AVERAGE_BITS else "bad"


def daily_of(result: DailyResult, computed: bool = False) -> Daily:
    day, best = result.day, result.costs[0]
    entropy = EntropyOpener(result.entropy_word, result.bits, rating(result.bits), result.pool)
    optimal = OptimalOpener(best.word, best.expected_guesses, result.proven)
    behind = result.days_behind
    notices = (Notice("stale_history", behind_message(behind)),) if behind else ()
    daily = Daily(day, puzzle_number(day), entropy, optimal, behind, computed, notices)
    if not result.hard_costs:
        return daily
    hard = result.hard_costs[0]
    return daily._replace(hard=OptimalOpener(hard.word, hard.expected_guesses, result.hard_proven))


def to_record(result: DailyResult) -> dict[str, Any]:
    """The stored form. It has no nested arrays, which Firestore refuses."""
    return {
        **result._asdict(),
        "version": RESULT_VERSION,
        "day": result.day.isoformat(),
        "costs": [cost._asdict() for cost in result.costs],
        "hard_costs": [cost._asdict() for cost in result.hard_costs],
    }


def from_record(record: Any) -> DailyResult:
    try:
        if record["version"] > RESULT_VERSION:
            raise newer_version("a stored daily result", record["version"], RESULT_VERSION)
        # Older records lack these. A proof is taken to have had the usual time.
        seconds = DAILY_SECONDS if record["proven"] else 0.0
        record = {"hard_costs": (), "hard_proven": False, "seconds": seconds} | record
        fields = {name: record[name] for name in DailyResult._fields}
        fields["day"] = datetime.date.fromisoformat(record["day"])
        for name in ("costs", "hard_costs"):
            fields[name] = tuple(_checked(Cost(**cost)) for cost in record[name])
        if not fields["costs"]:
            raise ValueError("it has no opener")
        return _checked(DailyResult(**fields))
    except (KeyError, TypeError, ValueError) as error:
        raise StorageError(f"a stored daily result is damaged ({error!r})") from None


_types_of: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def _checked(record: _Record) -> _Record:
    """The record, if each field has its declared type. JSON may write a float as a whole number."""
    for (name, declared), value in zip(_types_of(type(record)).items(), record, strict=True):
        kind = int | float if declared is float else tuple if name.endswith("costs") else declared
        if not isinstance(value, kind) or (type(value) is float and not math.isfinite(value)):
            raise ValueError(f"its {name} is {value!r:.40}")
    return record
