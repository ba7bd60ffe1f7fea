"""Habits: the kinds of choice that cost a player guesses, and what each has cost in all."""

import datetime
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tarse.rules.moves import Move
from tarse.rules.patterns import GREEN, GREY, color
from tarse.rules.spelling import letters

LEAST_COST = 0.005  # a move that gives away fewer guesses is as good as the best

# By its code, each habit's name and advice. A name may have the move's `{word}`.
HABITS = {
    "opener": ("Opening with {word}", "A stronger opener saves a little every day."),
    "early_try": (
        "Going for the answer too soon",
        "With many words left, first test the letters that tell them apart.",
    ),
    "ignored_clue": (
        "Overlooking a clue",
        "A grey letter, or a yellow in its old place, tells you nothing new.",
    ),
    "passed_win": (
        "Passing up a chance to win",
        "A word that could be the answer would have told you as much.",
    ),
    "double_letter": ("Doubling a letter", "Different letters usually rule out more words."),
    "weaker_word": (
        "Picking a weaker word",
        "Another word of the same kind was likelier, or split the rest better.",
    ),
}


class Slip(NamedTuple):
    """A move that gave guesses away, with a loss counted as one guess past the limit."""

    date: datetime.date | None
    word: str
    best: str
    cost: float
    habit: str


class Habit(NamedTuple):
    """`cost` is in guesses, over all games."""

    code: str
    name: str
    advice: str
    cost: float
    times: int
    costliest: Slip


def habit_of(word: str, best: str, earlier: Sequence[Move]) -> str:
    """The first habit that tells a move from the best one."""
    if not earlier:
        return "opener"
    could_win, best_could_win = _fits(word, earlier), _fits(best, earlier)
    if could_win and not best_could_win:
        return "early_try"
    if _wasted(word, earlier) > _wasted(best, earlier):
        return "ignored_clue"
    if best_could_win and not could_win:
        return "passed_win"
    return "double_letter" if len(set(letters(word))) < len(set(letters(best))) else "weaker_word"


def habits_of(slips: Iterable[Slip]) -> tuple[Habit, ...]:
    """The slips added up by habit, costliest first."""
    groups: dict[tuple[str, str], list[Slip]] = defaultdict(list)
    for slip in slips:
        groups[slip.habit, HABITS[slip.habit][0].format(word=slip.word.upper())].append(slip)
    habits = (
        Habit(
            code=code,
            name=name,
            advice=HABITS[code][1],
            cost=math.fsum(slip.cost for slip in group),
            times=len(group),
            costliest=max(group, key=lambda slip: slip.cost),
        )
        for (code, name), group in groups.items()
    )
    return tuple(sorted(habits, key=lambda habit: (-habit.cost, habit.name)))


def _fits(word: str, earlier: Sequence[Move]) -> bool:
    return all(color(word, move.word) == move.pattern for move in earlier)


def _wasted(word: str, earlier: Sequence[Move]) -> int:
    """The tiles that can only come out as they did before: ruled out, or not in that place."""

    def is_ruled_out(letter: str, place: int, move: Move) -> bool:
        tiles = list(zip(letters(move.word), move.pattern, strict=True))
        absent = {tile for each, tile in tiles if each == letter} == {GREY}
        return absent or (tiles[place][0] == letter and tiles[place][1] != GREEN)

    return sum(
        any(is_ruled_out(letter, place, move) for move in earlier)
        for place, letter in enumerate(letters(word))
    )
