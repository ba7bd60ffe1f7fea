"""The review of share text that came without its words: what each row could have been."""

import datetime
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from tarse.analysis.review.days import Days
from tarse.analysis.review.given import Ending, Evidence
from tarse.analysis.rows import RowWords
from tarse.calls.errors import BadOptionError
from tarse.calls.records import Document, brief, document
from tarse.play.vocabulary import Presentation, familiar_in, hidden_words, masked, presentation_of
from tarse.rules.calendar import ONE_DAY, puzzle_number
from tarse.rules.modes import Mode
from tarse.rules.patterns import GREEN, is_win
from tarse.rules.spelling import letters


class GridRow(NamedTuple):
    """A row's squares, and the guesses that make them."""

    pattern: str
    fitting: int | None  # how many; None while the answer is hidden
    words: tuple[str, ...]  # those that most people know come first
    familiar: int  # how many of `words` those are


class GridReview(NamedTuple):
    """What can be known of a game from its squares alone."""

    date: datetime.date | None
    outcome: Ending
    mode: Mode
    answer: str | None
    answer_hidden: bool  # then so is all that follows from it
    fits: bool | None  # if not, the grid is probably another day's, and no word is named
    rows: tuple[GridRow, ...]
    notes: tuple[str, ...]
    presentation: Presentation

    @property
    def number(self) -> int | None:
        return None if self.date is None else puzzle_number(self.date)

    @property
    def guesses(self) -> int:
        return len(self.rows)

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "date", "outcome", "guesses", "fits")

    def _repr_html_(self) -> str:
        from tarse.display.review import grid_picture

        return grid_picture(self)


def review_grid(evidence: Evidence, days: Days, reveal: bool) -> GridReview:
    """The grid may be a friend's, so it does not show that its reader has finished that day."""
    game, day, patterns = evidence.game, evidence.date, evidence.patterns
    outcome: Ending = "won" if is_win(patterns[-1]) else "lost"
    blank = tuple(GridRow(pattern, None, (), 0) for pattern in patterns)
    shown = presentation_of(game.settings, game.word_set)
    review = GridReview(day, outcome, game.settings.mode, None, False, None, blank, (), shown)
    if (answer := evidence.answer) is None:
        if day is None:
            raise BadOptionError("the share text has no puzzle number: give its `answer` or `date`")
        # Yesterday's game may still be on, past midnight or in another time zone.
        if not reveal and (outcome == "lost" or day >= days.today - ONE_DAY):
            return review._replace(answer_hidden=True)
        if (answer := days.answer(day)) is None:
            raise days.why_unknown(day)

    guesses = RowWords(game.word_set.guesses, answer)
    rows = [guesses.making(pattern) for pattern in patterns]
    if not all(rows):
        whose = "that answer" if evidence.answer else "that day's answer"
        note = f"No word makes row {rows.index(()) + 1} against {whose}"
        return review._replace(
            fits=False,
            rows=tuple(r._replace(fitting=len(w)) for r, w in zip(blank, rows, strict=True)),
            notes=(f"{note}, so the grid is probably another day's.",),
        )
    if review.mode != "normal":
        # The game stars a share if hard mode is on by then, even if it was off during play.
        hard = _in_hard_mode(rows, patterns, answer)
        rows, review = (hard, review) if all(hard) else (rows, review._replace(mode="normal"))
    familiar, hidden = familiar_in(game.word_set, game.past_answers), hidden_words(game.settings)

    def row(pattern: str, words: Sequence[str]) -> GridRow:
        known = {word for word in words if word in familiar or word == answer}
        ordered = sorted(words, key=lambda word: word not in known)
        return GridRow(pattern, len(words), tuple(masked(w, hidden) for w in ordered), len(known))

    return review._replace(answer=answer, fits=True, rows=tuple(map(row, patterns, rows)))


def _in_hard_mode(
    rows: Sequence[tuple[str, ...]], patterns: Sequence[str], answer: str
) -> list[tuple[str, ...]]:
    """Each row's words that are part of some whole game in hard mode.

    A guess's coloured letters are those that it shares with the answer, wherever they stand. So
    the rule is that each row keeps the greens of the last, and shares at least the same letters.
    """
    greens = [{at for at, tile in enumerate(pattern) if tile == GREEN} for pattern in patterns]
    if any(earlier - later for earlier, later in pairwise(greens)):
        return [() for _ in rows]
    copies = Counter(letters(answer)).items()

    @cache
    def shared(word: str) -> frozenset[tuple[str, int]]:
        """Each letter, with which copy of it that is."""
        return frozenset((x, nth) for x, most in copies for nth in range(min(most, word.count(x))))

    possible = [set(map(shared, words)) for words in rows]
    for at in range(1, len(rows)):
        possible[at] = {
            each for each in possible[at] if any(map(each.issuperset, possible[at - 1]))
        }
    for at in reversed(range(len(rows) - 1)):
        possible[at] = {each for each in possible[at] if any(map(each.issubset, possible[at + 1]))}
    return [
        tuple(word for word in words if shared(word) in kept)
        for words, kept in zip(rows, possible, strict=True)
    ]
