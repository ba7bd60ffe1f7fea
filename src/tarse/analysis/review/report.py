"""A review: its figures, the notes that explain them, and its summary to share."""

import datetime
import math
from statistics import fmean
from typing import NamedTuple

from tarse.analysis.playing import SolverMove
from tarse.analysis.reasons.kinds import Reason
from tarse.analysis.reasons.phrases import listed
from tarse.analysis.review.luck import combined_luck
from tarse.analysis.review.placing import DateSource, Outcome, Placing
from tarse.calls.records import Document, Notice, brief, document
from tarse.play.vocabulary import Presentation
from tarse.rules.modes import Mode
from tarse.rules.share import score_text, squares

# Past this many guesses, a sum is ruled by what a loss counts as, and explains nothing.
_MOST_CHARGE = 0.5


class ReviewedMove(NamedTuple):
    """A move with its figures. Expected guesses count from this move on, itself included."""

    word: str
    pattern: str
    candidates: int  # before the move
    remaining: int  # after it
    best: str
    expected_guesses: float
    best_expected_guesses: float
    inaccuracy: float
    luck: float
    loss_probability: float  # after this guess, with the best play
    proven: bool  # both costs are exact, and no guess is better than `best`
    winnable: bool | None  # before the move
    widened: bool  # after the move, no listed answer fits
    skill: float
    luck_percentile: float
    likely: int  # of the candidates after the move
    words: tuple[str, ...]  # the likeliest of those
    mean_guesses: float  # as the cost, but a lost game counts only the guesses made in it
    best_mean_guesses: float
    best_loss_probability: float
    cost: float  # the guesses that it gave away, if a loss is one guess past the limit
    reason: Reason
    comment: str
    better: str | None  # the word that the comment offers instead


class Review(NamedTuple):
    """A game, move by move. `guesses + final_value = par + inaccuracy - luck`."""

    moves: tuple[ReviewedMove, ...]
    outcome: Outcome
    final_value: float  # 0 for a won game
    solver_moves: tuple[SolverMove, ...]  # tarse's own game, if the answer is known
    loss_cost: int
    max_guesses: int
    mode: Mode
    date: datetime.date | None  # the day whose words were used, or whose puzzle it was
    number: int | None  # of that day's puzzle, if the game fits it
    solver_guesses: int | None  # tarse's, with a loss as one past the limit
    advice: str  # the one thing to do differently
    notices: tuple[Notice, ...] = ()
    date_source: DateSource | None = None
    placing: Placing | None = None
    answer: str | None = None  # if it is known, and may be shown
    answer_hidden: bool = False  # it is known, but the game was lost and nobody asked for it
    presentation: Presentation = Presentation()

    @property
    def par(self) -> float:
        return min(self.moves[0].best_expected_guesses, self.moves[0].expected_guesses)

    @property
    def guesses(self) -> int:
        return len(self.moves)

    @property
    def inaccuracy(self) -> float:
        return math.fsum(move.inaccuracy for move in self.moves)

    @property
    def luck(self) -> float:
        return math.fsum(move.luck for move in self.moves)

    @property
    def skill(self) -> float:
        return fmean(move.skill for move in self.moves)

    @property
    def luck_percentile(self) -> float:
        return combined_luck([move.luck_percentile for move in self.moves])

    @property
    def balance(self) -> str | None:
        """The game's length as a sum that adds up as shown, unless it came near a loss."""
        charges = (move.expected_guesses - move.mean_guesses for move in self.moves)
        if self.outcome != "won" or max(charges) >= _MOST_CHARGE:
            return None
        par, lost = round(self.par, 2), round(self.inaccuracy, 2)
        saved = round(par + lost - self.guesses, 2)
        chance = f"- {saved:.2f} saved" if saved > 0 else f"+ {abs(saved):.2f} lost"
        made = "1 guess" if self.guesses == 1 else f"{self.guesses} guesses"
        return f"{made} = {par:.2f} par + {lost:.2f} inaccuracy {chance} by chance"

    @property
    def proven(self) -> bool:
        return all(move.proven for move in self.moves)

    @property
    def widened(self) -> bool:
        return any(move.widened for move in self.moves)

    @property
    def notes(self) -> list[str]:
        """Sentences that explain what is unusual in the figures."""
        return _notes(self)

    @property
    def summary(self) -> str:
        """Text to post: colours and figures, but no letter of any guess."""
        return _summary(self)

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "outcome", "guesses", "skill", "luck_percentile", "proven")

    def _repr_html_(self) -> str:
        from tarse.display.review import review_picture

        return review_picture(self)


def _notes(review: Review) -> list[str]:
    rows = list(enumerate(review.moves, 1))
    widened = [row for row, move in rows if move.widened]
    unwinnable = [row for row, move in rows if move.winnable is False]
    risky = [row for row, move in rows if move.loss_probability >= 0.005]
    unproven = [row for row, move in rows if not move.proven]
    sentences = []
    if widened == [len(rows)] and review.outcome == "won":
        sentences.append("The answer is not on this word set's list, so the win counts as luck.")
    elif widened:
        sentences.append(
            f"The answer is not on this word set's list. After move {widened[0]} no listed answer "
            "fits, so from there on every valid guess counts as a candidate."
        )
    if unwinnable:
        sentences.append(
            f"At {_moves(unwinnable)}, no play could be sure of a win: the best guess is the one "
            "that loses least often."
        )
    if risky:
        sentences.append(
            f"The game could be lost after {_moves(risky)}. Skill weighs a loss as "
            f"{review.loss_cost} guesses, so a needless risk lowers it sharply."
        )
    if review.outcome == "unfinished":
        sentences.append(
            f"The game is not over: {review.final_value:.2f} more guesses are expected."
        )
    if unproven:
        sentences.append(
            f"Not proven at {_moves(unproven)}: the figures there are for the best play found "
            "in the time."
        )
    return sentences


def _summary(review: Review) -> str:
    guesses = None if review.outcome == "lost" else review.guesses
    score = score_text(guesses, review.max_guesses, review.mode != "normal")
    is_sure = review.placing is not None and review.placing.date is not None
    title = f"Wordle {review.number:,}" if is_sure and review.number is not None else "Wordle"
    lines = [
        f"{title} {score}" + (" so far" if review.outcome == "unfinished" else ""),
        f"Skill {_points(review.skill)}/100, luck {_points(review.luck_percentile)}/100",
        "",
    ]
    for move in review.moves:
        skill, luck = _points(move.skill), _points(move.luck_percentile)
        lines.append(f"{squares(move.pattern)} 🎯 {skill} 🍀 {luck}")
    return "\n".join(lines)


def _points(score: float) -> int:
    """A half rounds up, as it does on the page."""
    return int(score + 0.5)


def _moves(rows: list[int]) -> str:
    return f"move{'s' * (len(rows) > 1)} {listed([*map(str, rows)])}"
