"""One-ply measures of a guess's split, on the kernels."""

import math
import os
import time
from array import array
from collections.abc import Sequence
from enum import IntEnum
from operator import mul
from typing import NamedTuple

from tarse.engine._lexicon import lowest
from tarse.engine.cpu_quota import cpu_quota
from tarse.engine.position import IndexedPosition, narrowed
from tarse.rules.patterns import pattern_text

# A slow core scores about so many guess-answer pairs a second, on words of up to five letters.
PAIRS_PER_SECOND = 150_000_000
# Scoring under a time limit may always take this long, so that small lists are ranked exactly.
_LEAST_SECONDS = 0.15
_LEAST_SAMPLE = 300  # candidates; on fewer, most guesses tie


class Measure(IntEnum):
    """A function of a split, signed so that lower is better."""

    ENTROPY = 0  # minus the Shannon entropy, in bits
    REMAINING = 1  # the expected number of candidates in the answer's part
    LARGEST_PART = 2  # the weight of the heaviest part
    PARTS = 3  # minus the number of parts


class Figures(NamedTuple):
    """What a guess does to a position."""

    entropy: float
    expected_remaining: float
    worst_case: int
    win_probability: float


def all_cores() -> int:
    """The cores that this process may use, and no more than its CPU quota can keep busy."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return math.ceil(min(cores or 1, cpu_quota()))


def scores(
    position: IndexedPosition,
    measure: Measure,
    among: Sequence[str] | None = None,
    threads: int | None = None,
) -> "array[float]":
    """The measure of each guess in `among`, or else in `position.guesses`."""
    return _scores(position, measure, _chosen(position, among), threads)


def best_guesses(
    position: IndexedPosition,
    measure: Measure,
    top: int,
    among: Sequence[str] | None = None,
    threads: int | None = None,
    seconds: float | None = None,
) -> tuple[str, ...]:
    """The best `top` guesses by a measure, of `among` or else of all legal ones.

    Where `seconds` may be too few, a sample of the candidates first puts the guesses in order.
    Those that there is then no time to score follow the others, in that order.
    """
    guesses, candidates = _chosen(position, among), position.candidate_ids
    if seconds is None:
        values = _scores(position, measure, guesses, threads)
        return position.word_index.spell(lowest(values, guesses, candidates, top))
    seconds = max(seconds, _LEAST_SECONDS)
    deadline = time.monotonic() + seconds
    pairs = len(position) * len(guesses) * position.word_index.pair_cost
    if pairs <= _LEAST_SECONDS * PAIRS_PER_SECOND:
        return best_guesses(position, measure, top, among, threads)
    if pairs > seconds * PAIRS_PER_SECOND:
        guesses = _roughly_ordered(position, measure, guesses, threads, seconds)
    values = _scores(position, measure, guesses, threads, deadline - time.monotonic())
    scored = len(values) - values.count(math.inf)
    best = lowest(values[:scored], guesses[:scored], candidates, top)
    return position.word_index.spell([*best, *guesses[scored:top]])


def lowest_scoring(position: IndexedPosition, values: "array[float]", top: int) -> tuple[str, ...]:
    """The `top` of `position.guesses` with the lowest `values`, an array of doubles.

    Ties go to a possible answer, then the likelier word, then the alphabet.
    """
    return position.word_index.spell(
        lowest(values, position.legal_ids, position.candidate_ids, top)
    )


def figures(position: IndexedPosition, guess: str) -> Figures:
    word_index = position.word_index
    codes, sizes, weights = word_index.lexicon.parts(
        word_index.index(guess), position.candidate_ids, position.weight_array
    )
    total = sum(weights)
    shares = [weight / total for weight in weights]
    return Figures(
        entropy=math.fsum([share * math.log2(1 / share) for share in shares]),
        expected_remaining=math.fsum(map(mul, shares, sizes)),
        worst_case=max(sizes),
        win_probability=shares[-1] if codes[-1] == 3**word_index.length - 1 else 0.0,
    )


def heavy_parts(position: IndexedPosition, guess: str, least_weight: float) -> dict[str, int]:
    """The weight of each part that has at least so much, by pattern. It makes no positions."""
    word_index = position.word_index
    codes, _, weights = word_index.lexicon.parts(
        word_index.index(guess), position.candidate_ids, position.weight_array
    )
    return {
        pattern_text(code, word_index.length): weight
        for code, weight in zip(codes, weights, strict=True)
        if weight >= least_weight
    }


def _roughly_ordered(
    position: IndexedPosition,
    measure: Measure,
    guesses: "array[int]",
    threads: int | None,
    seconds: float,
) -> "array[int]":
    """By their scores on a sample. If even that is too much, evenly spaced ones are put first."""
    pairs = seconds * PAIRS_PER_SECOND / 4 / position.word_index.pair_cost
    size = max(pairs / len(guesses), _LEAST_SAMPLE)
    step = math.ceil(min(size, len(position)) * len(guesses) / pairs - 1e-9)
    scored, sample = guesses[::step], _sample(position, len(position) / size)
    rough = _scores(sample, measure, scored, threads, seconds / 2)
    ordered = array("I", lowest(rough, scored, position.candidate_ids, len(scored)))
    for start in range(1, step):
        ordered += guesses[start::step]
    return ordered


def _sample(position: IndexedPosition, step: float) -> IndexedPosition:
    return narrowed(position, list(range(0, len(position), math.ceil(step))))


def _chosen(position: IndexedPosition, among: Sequence[str] | None) -> "array[int]":
    return position.legal_ids if among is None else position.word_index.indices(tuple(among))


def _scores(
    position: IndexedPosition,
    measure: Measure,
    guesses: "array[int]",
    threads: int | None,
    seconds: float = math.inf,
) -> "array[float]":
    candidates, weights = position.candidate_ids, position.weight_array
    return position.word_index.lexicon.scores(
        measure, candidates, weights, guesses, threads or all_cores(), seconds
    )
