"""Reviews in a notebook: of a game, of a grid without words, and of many games."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tarse.calls.records import counted, percent
from tarse.display.markup import (
    NOTABLE_LOSS,
    Html,
    bold,
    chart,
    element,
    joined,
    listed,
    paragraph,
    picture,
    table,
    tiles,
)
from tarse.rules.moves import Move
from tarse.rules.share import squares

if TYPE_CHECKING:
    from tarse import GridReview, Review, Reviews

_WORDS_SHOWN = 8
_GAMES_SHOWN = 20
_HABITS_SHOWN = 3
_REVEAL = "The answer is hidden, and reveal=True shows it."


def review_picture(review: Review) -> str:
    return picture(
        paragraph(_day(review), _scores(review.skill, review.luck_percentile)),
        _moves(review),
        element("ol", *(_comment(review, row) for row in range(review.guesses))),
        _own_game(review),
        *map(paragraph, review.notes),
        paragraph(element("b", _shown(review, review.advice))),
        notices=review.notices,
    )


def _day(review: Review) -> str:
    placing = review.placing
    if not (placing and review.date) or placing.reason in ("practice", "not_daily"):
        return ""
    if placing.certainty == "checked":
        return f"Puzzle {placing.number:,}, {placing.date}. "
    doubt = "" if review.outcome == "unfinished" else f"{placing.message.capitalize()}. "
    return f"{doubt}It is judged as a game of {review.date}. "


def _scores(skill: float, luck: float) -> Html:
    return joined("Skill ", bold(f"{skill:.0f}"), "/100, luck ", bold(f"{luck:.0f}"), "/100.")


def _shown(review: Review, text: str) -> str:
    """A word or a sentence with its offensive words masked, but for those of the game itself."""
    played = {review.answer, *(move.word for move in review.moves)}

    def masked(found: re.Match[str]) -> str:
        word = found[0].lower()
        shown = word if word in played else review.presentation.masked(word)
        return found[0] if shown == word else found[0][0] + shown[1:]

    return re.sub(r"\w+", masked, text)


def _moves(review: Review) -> Html:
    moves, spelling = review.moves, review.presentation.spelling
    columns: list[tuple[str, Sequence[str]]] = [
        ("guess", [tiles(Move(move.word, move.pattern), spelling) for move in moves]),
        ("skill", [f"{move.skill:.0f}" for move in moves]),
        ("luck", [f"{move.luck_percentile:.0f}" for move in moves]),
        ("expected", [f"{move.expected_guesses:.2f}" for move in moves]),
        ("loses", [percent(move.loss_probability) for move in moves]),
        ("best", [_shown(review, move.best) + "?" * (not move.proven) for move in moves]),
        ("expected", [f"{move.best_expected_guesses:.2f}" for move in moves]),
        ("loses", [percent(move.best_loss_probability) for move in moves]),
    ]
    may_lose = any(move.loss_probability >= NOTABLE_LOSS for move in moves)
    return table([each for each in columns if may_lose or each[0] != "loses"], ["guess", "best"])


def _comment(review: Review, row: int) -> Html:
    move = review.moves[row]
    comment = paragraph(_shown(review, move.comment))
    if review.outcome == "won" and row == review.guesses - 1:
        return element("li", comment)
    words = [word for word in move.words if word not in review.presentation.hidden]
    left = listed(f"{move.remaining:,} left", words[:_WORDS_SHOWN], move.remaining)
    return element("li", comment, element("small", left))


def _own_game(review: Review) -> Html:
    if review.answer_hidden:
        return paragraph(_REVEAL)
    if not review.solver_moves:
        return Html()
    answer = f"The answer was {review.answer}. " if review.outcome == "lost" else ""
    words = [_shown(review, move.word) for move in review.solver_moves]
    return listed(f"{answer}tarse's own game", words, len(words))


def grid_picture(review: GridReview) -> str:
    day = f"Puzzle {review.number:,}, {review.date}. " if review.date else ""
    outcome = f"Won in {review.guesses}." if review.outcome == "won" else "Lost."
    rows = []
    for row in review.rows:
        count = "" if row.fitting is None else f" could be {counted(row.fitting, 'word')}"
        words = [
            word if word == review.answer else review.presentation.masked(word)
            for word in row.words[:_WORDS_SHOWN]
        ]
        rows.append(listed(squares(row.pattern) + count, words, len(row.words)))
    answer = f" The answer was {review.answer}." if review.answer else ""
    notes = [*review.notes, _REVEAL if review.answer_hidden else ""]
    return picture(paragraph(day, outcome, answer), *rows, *map(paragraph, notes))


def reviews_picture(reviews: Reviews) -> str:
    totals = [
        f"{counted(reviews.played, 'game')}, {reviews.wins:,} won. "
        f"Streak {reviews.current_streak:,}, longest {reviews.longest_streak:,}. ",
        "A day has been missed since. " * reviews.streak_over,
    ]
    if reviews.skill is not None and reviews.luck_percentile is not None:
        totals.append(_scores(reviews.skill, reviews.luck_percentile))
    if versus := reviews.versus.days:
        totals.append(
            f" Against tarse, over {counted(versus, 'game')}: {reviews.versus.mean_guesses:.2f} "
            f"guesses to its {reviews.solver_mean_guesses:.2f}."
        )
    return picture(
        paragraph(*totals),
        chart(reviews.distribution, reviews.losses),
        _habits(reviews),
        _last_games(reviews),
        notices=reviews.notices,
    )


def _habits(reviews: Reviews) -> Html:
    habits = reviews.habits[:_HABITS_SHOWN]
    columns = {
        "habit": [habit.name for habit in habits],
        "times": [f"{habit.times:,}" for habit in habits],
        "guesses lost": [f"{habit.cost:.2f}" for habit in habits],
    }
    return table(columns.items(), ["habit"])


def _last_games(reviews: Reviews) -> Html:
    games = [entry for entry in reviews.entries if entry.outcome][-_GAMES_SHOWN:]
    figures = [game.figures for game in games]
    columns = {
        "game": [str(game.date or game.place) for game in games],
        "guesses": [str(len(g.guesses) if g.outcome == "won" else g.outcome) for g in games],
        "tarse": [str((each and each.solver_guesses) or "-") for each in figures],
        "skill": [f"{each.skill:.0f}" if each else "-" for each in figures],
        "luck": [f"{each.luck_percentile:.0f}" if each else "-" for each in figures],
    }
    part = f"The last {len(games)} games:" if len(games) < reviews.played else ""
    return joined(paragraph(part), table(columns.items(), ["game"]))
