"""The review of a grid without words, as text."""

from tarse import GridReview
from tarse.cli import output

_WORDS_SHOWN = 20
_HIDDEN = (
    "The words that fit these rows would give the answer away. "
    "Once you have finished that puzzle, --reveal shows them."
)


def grid_text(review: GridReview) -> str:
    day = f"Puzzle {review.number:,}, {review.date}. " if review.date else ""
    result = f"Won in {review.guesses}" if review.outcome == "won" else "Lost"
    mode = "" if review.mode == "normal" else " in hard mode"
    answer = f" The answer was {review.answer}." if review.answer else ""
    lines = []
    for number, row in enumerate(review.rows, 1):
        lines.append(f"{number}  {row.pattern}")
        if row.fitting is not None:
            lines[-1] += f"  could be {output.counted(row.fitting, 'word')}"
        if shown := list(row.words[:_WORDS_SHOWN]):
            more = len(row.words) - len(shown)
            shown[row.familiar :] = (output.styled(word, "dim") for word in shown[row.familiar :])
            shown += [output.styled(f"and {more:,} more", "dim")] * bool(more)
            lines.append("   " + output.wrapped(shown, indent=3, separator=" "))
    advice = "For skill and luck, give the guesses too." if review.fits else ""
    notes = [*review.notes, _HIDDEN if review.answer_hidden else advice]
    paragraphs = [f"{day}{result}{mode}.{answer}", "\n".join(lines), *map(output.paragraph, notes)]
    return "\n\n".join(filter(None, paragraphs))
