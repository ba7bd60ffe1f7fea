"""What a guess does in a position, in the terms that a comment uses."""

from collections.abc import Sequence
from functools import cached_property

from tarse.analysis.reasons.clues import broken_clues
from tarse.engine.position import IndexedPosition, narrowed
from tarse.engine.results import Cost
from tarse.engine.scoring import figures
from tarse.play.advice import likely_count
from tarse.rules.moves import Move
from tarse.rules.spelling import letters


class Outlook:
    """Words are counted among the `likely` candidates, and chances among them all."""

    def __init__(self, position: IndexedPosition, cost: Cost, earlier: Sequence[Move]) -> None:
        self.position, self.cost, self.word = position, cost, cost.word
        count = len(position) if position.uniform else likely_count(position)
        self.likely = position if count == len(position) else narrowed(position, [*range(count)])
        self.noun = "words" if self.likely is position else "likely words"
        _, self.mean_left, self.most_left, _ = figures(self.likely, self.word)
        self.chance = figures(position, self.word).win_probability
        self.clues = broken_clues(self.word, earlier)
        self.wasted = [clue for clue in self.clues if clue.wastes_a_tile]
        self.is_repeat = any(move.word == self.word for move in earlier)
        self.doubles = len(letters(self.word)) - len(set(letters(self.word)))

    @cached_property
    def parts(self) -> dict[str, IndexedPosition]:
        return self.position.split(self.word)

    @property
    def chance_in_two(self) -> float:
        """Of winning with this guess, or with the likeliest word after it."""
        return sum(part.weights[0] for part in self.parts.values()) / sum(self.position.weights)

    def tests(self, words: Sequence[str], least_share: float = 0) -> list[str]:
        """Its letters that more than that share of the words have, and as many lack."""
        least = least_share * len(words)
        return [
            letter
            for letter in dict.fromkeys(letters(self.word))
            if least < sum(letter in letters(word) for word in words) < len(words) - least
        ]
