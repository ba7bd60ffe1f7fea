"""Hints as text, and the steps that a player at a prompt has asked for."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import tarse
from tarse.cli.advice_view import count_text
from tarse.cli.output import percent, styled


def hint_text(hint: tarse.Hint) -> str:
    if hint.solved or hint.lost:
        return "The game is over."
    lines = [f"{count_text(hint.remaining, hint.likely)}."]
    if hint.board and hint.clues:
        lines.append(f"The answer of board {hint.board}:")
    for clue in hint.clues:
        chance = f" ({percent(clue.probability)} likely)" * (clue.probability < 1)
        lines.append(clue.text + styled(chance, "dim"))
    if hint.best and hint.best != hint.word:
        lines.append(f"The best guess is {styled(hint.best, 'bold')}.")
    return "\n".join(lines)


class HintSteps:
    """`hint` takes one more step, and only `hint word` shows the word."""

    def __init__(self) -> None:
        self._steps: list[int] = []

    def show(self, ask: Callable[..., tarse.Hint], played: int, words: Sequence[str]) -> tarse.Hint:
        """`words` followed `hint` on its line, after `played` moves."""
        steps = [min(step, played) for step in self._steps]
        wants_word = [word.lower() for word in words] == ["word"]
        if not wants_word and (played not in steps or ask(steps=steps).more):
            steps.append(played)
        hint, self._steps = ask(level=4 if wants_word else 1, steps=steps), steps
        print(hint_text(hint))
        for notice in hint.notices:
            if notice.code == "no_answer":
                print(styled(notice.message, "dim"))
        if not (hint.more or wants_word or hint.solved or hint.lost):
            print(styled("Only the word is left to tell: type hint word.", "dim"))
        return hint
