"""A review as text."""

import textwrap

from tarse import Review, Reviews, Spelling
from tarse.cli import output
from tarse.cli.drawing import tiles

_WORDS_SHOWN = 8
_HABITS_SHOWN = 3
_NOTABLE_LOSS = 0.001
_TERMS = "par: what the best play takes; inaccuracy: what your moves added to that"
_PLAIN = str.maketrans({"⬛": "B", "🟨": "Y", "🟩": "G", "🎯": "skill", "🍀": "luck"})


def review_text(review: Review, spelling: Spelling) -> str:
    summary = output.symbol(review.summary, review.summary.translate(_PLAIN))
    terms = review.balance and output.styled(_TERMS, "dim")
    paragraphs = [
        _day(review) + _scores(review.skill, review.luck_percentile),
        _doubt(review),
        _moves(review, spelling),
        _comments(review),
        "\n".join(filter(None, [_own_game(review), review.balance, terms])),
        *(textwrap.fill(note, _width()) for note in review.notes),
        output.styled(textwrap.fill(review.advice, _width()), "bold"),
        f"{output.styled('To share:', 'dim')}\n{summary}",
    ]
    return "\n\n".join(filter(None, paragraphs))


def reviews_text(reviews: Reviews) -> str:
    rows = [
        [
            str(entry.date or ""),
            entry.guesses[-1],
            str(len(entry.guesses) if entry.outcome == "won" else entry.outcome),
            str((figures and figures.solver_guesses) or "-"),
            output.points(figures.skill) if figures else "-",
            output.points(figures.luck_percentile) if figures else "-",
        ]
        for entry in reviews.entries
        for figures in [entry.figures]
    ]
    versus = reviews.versus
    lines = [
        f"{output.counted(reviews.played, 'game')}, {reviews.wins:,} won. "
        f"Streak {reviews.current_streak:,}, longest {reviews.longest_streak:,}."
        + " A day has been missed since."
        * reviews.streak_over
    ]
    if reviews.skill is not None and reviews.luck_percentile is not None:
        lines.append(_scores(reviews.skill, reviews.luck_percentile))
    if reviews.mean_guesses:
        lines[-1] += f" {reviews.mean_guesses:.2f} guesses a win."
    if versus.days:
        lines.append(
            f"Against tarse, over {output.counted(versus.days, 'game')}: "
            f"{versus.mean_guesses:.2f} guesses to its {reviews.solver_mean_guesses:.2f}."
        )
    habits = [
        [habit.name, f"{habit.times:,}", f"{habit.cost:.2f}"]
        for habit in reviews.habits[:_HABITS_SHOWN]
    ]
    paragraphs = [
        output.table(("day", "last word", "guesses", "tarse", "skill", "luck"), rows, "<<"),
        "\n".join(lines),
        output.histogram(reviews.distribution, reviews.losses),
        output.table(("habit", "times", "guesses lost"), habits, "<") if habits else "",
    ]
    return "\n\n".join(filter(None, paragraphs))


def _scores(skill: float, luck: float) -> str:
    return f"Skill {output.points(skill)}/100, luck {output.points(luck)}/100."


def _day(review: Review) -> str:
    placing = review.placing
    if placing and placing.date and placing.certainty == "checked":
        return f"Puzzle {placing.number:,}, {placing.date}. "
    return f"Played on {placing.date}. " if placing and placing.date else ""


def _doubt(review: Review) -> str:
    """Why the game's day is not certain, where a day was used all the same."""
    placing = review.placing
    if not (placing and review.date and review.outcome != "unfinished"):
        return ""
    if placing.certainty == "checked" or placing.reason in ("practice", "not_daily"):
        return ""
    text = f"{placing.message.capitalize()}."
    if not placing.date:
        text += f" It is judged by the words of {review.date}."
    if placing.choices:
        text += " Give its day with --date, or say --practice."
    return textwrap.fill(text, _width())


def _own_game(review: Review) -> str:
    if review.answer_hidden:
        lost = (review.solver_guesses or 0) > review.max_guesses
        took = "lost too" if lost else f"took {review.solver_guesses}"
        return f"tarse {took}. The answer is hidden, and --reveal shows it."
    own = ", ".join(move.word for move in review.solver_moves)
    answer = f"The answer was {review.answer}. " if review.outcome == "lost" else ""
    return own and f"{answer}tarse's own game: {own}."


def _moves(review: Review, spelling: Spelling) -> str:
    moves = review.moves
    columns = {
        "": [str(row) for row in range(1, len(moves) + 1)],
        "guess": [tiles(move.word, move.pattern, spelling) for move in moves],
        "skill": [
            output.styled(output.points(move.skill), "red" if move.skill < 99.5 else "green")
            for move in moves
        ],
        "luck": [output.points(move.luck_percentile) for move in moves],
        "expected": [f"{move.expected_guesses:.2f}" for move in moves],
        "loses": [output.percent(move.loss_probability) for move in moves],
        "best": [move.best + "?" * (not move.proven) for move in moves],
        "expected ": [f"{move.best_expected_guesses:.2f} " for move in moves],
        "loses ": [f"{output.percent(move.best_loss_probability)} " for move in moves],
    }
    key = "expected: guesses from there on, on average, with the best play after it"
    if max(move.loss_probability for move in moves) < _NOTABLE_LOSS:
        del columns["loses"], columns["loses "]
    else:
        key += f"\nloses: the chance of losing even so, which counts as {review.loss_cost} guesses"
    table = output.table(list(columns), zip(*columns.values(), strict=True), "><")
    return f"{table}\n{output.styled(key, 'dim')}"


def _comments(review: Review) -> str:
    """Each move's comment, and under it the words that were left."""
    lines = []
    for row, move in enumerate(review.moves, 1):
        lines.append(output.wrapped([f"{row}.", *move.comment.split()], indent=3, separator=" "))
        if row == len(review.moves) and review.outcome == "won":
            break
        likely = f", {move.likely:,} likely" * (move.likely < move.remaining * 0.9)
        more = move.remaining - len(shown := move.words[:_WORDS_SHOWN])
        heading = f"{move.remaining:,} left{likely}{':' if shown else '.'}"
        words = [heading, *shown, *[f"and {more:,} more"] * bool(shown and more)]
        lines.append(output.styled("   " + output.wrapped(words, indent=3, separator=" "), "dim"))
    return "\n".join(lines)


def _width() -> int:
    return min(output.terminal_width(), 80)
