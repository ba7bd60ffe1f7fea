"""Playing games out: fixed openers first, and then the strategy's own guesses."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tarse.calls.progress import report
from tarse.calls.records import Document, Notice, document
from tarse.engine.boards.together import Together
from tarse.engine.position import IndexedPosition, position_after
from tarse.play.checks import is_legal, solved
from tarse.play.game import Game
from tarse.play.vocabulary import hidden_words, masked
from tarse.rules.moves import Move
from tarse.rules.patterns import color


class SolverMove(NamedTuple):
    word: str
    pattern: str
    remaining: int  # the candidates after it


class Solution(NamedTuple):
    """tarse's own game. `proven` says that every guess that it chose is."""

    guesses: int
    solved: bool
    proven: bool
    moves: tuple[SolverMove, ...]
    notices: tuple[Notice, ...]

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return f"<Solution {' '.join(move.word for move in self.moves)}>"


def strategy_name(game: Game) -> str:
    return game.settings.strategy if isinstance(game.settings.strategy, str) else "custom"


def described(game: Game) -> str:
    """The words, the day, the mode and the vocabulary, in a phrase."""
    day = f" of {game.settings.day}" if game.settings.follows_history else ""
    phrase = f"the {game.word_set.name} words{day} in {game.settings.mode} mode"
    if (words := game.vocabulary.words) != "all":
        phrase += f", with the {words if isinstance(words, str) else 'given'} vocabulary"
    return phrase


def solve(game: Game, answer: str | None, openers: Sequence[str]) -> Solution:
    """With no answer, the game is against the adversary, which has to settle on one in the end."""
    report("Playing")
    if answer is None:
        words, proven, answer = _against_adversary(game, openers)
    else:
        words, proven = play(game, [answer], openers)
    moves, hidden = [Move(word, color(answer, word)) for word in words], hidden_words(game.settings)
    shown = tuple(
        SolverMove(word if word == answer else masked(word, hidden), pattern, len(position))
        for count, (word, pattern) in enumerate(moves, 1)
        for position in game.position(moves[:count])[:1]
    )
    return Solution(len(words), answer in words, proven, shown, game.notices)


def _against_adversary(game: Game, openers: Sequence[str]) -> tuple[list[str], bool, str]:
    from tarse.engine.adversary import reply

    position, moves, fixed, all_proven = game.opening, list[Move](), iter(openers), True
    while position.guesses_left and not solved(moves):
        legal = (word for word in fixed if is_legal(word, [moves], game.settings.mode))
        guess, proven = next(legal, None), True
        if guess is None:
            guess, proven = game.policy.choose(Together([position]))
        pattern, position = reply(position, guess)
        moves.append(Move(guess, pattern))
        all_proven &= proven
    return [move.word for move in moves], all_proven, position.candidates[0]


def play(game: Game, answers: Sequence[str], openers: Sequence[str]) -> tuple[list[str], bool]:
    """The guesses of one game on any number of boards, and whether all those chosen are proven."""
    rows: dict[str, list[Move]] = {answer: [] for answer in answers}
    positions, fixed = dict.fromkeys(answers, game.opening), iter(openers)
    words, all_proven = list[str](), True
    while len(words) < game.settings.guess_limit and not set(answers) <= set(words):
        legal = (word for word in fixed if is_legal(word, list(rows.values()), game.settings.mode))
        if (guess := next(legal, None)) is None:
            unsolved = Together([positions[answer] for answer in answers if answer not in words])
            guess, proven = game.policy.choose(unsolved)
            all_proven &= proven
        for answer in rows.keys() - words:
            rows[answer].append(move := Move(guess, color(answer, guess)))
            after = position_after(positions[answer], move)
            positions[answer] = after or game.position(rows[answer])[0]  # it may have to widen
        words.append(guess)
    return words, all_proven


class Branch(NamedTuple):
    """A position that fixed openers lead to, with the last of them if that is still to play."""

    moves: tuple[Move, ...]
    position: IndexedPosition
    guess: str | None

    @property
    def over(self) -> bool:
        return not self.position.guesses_left or solved(self.moves)


def branches(root: Branch, openers: Sequence[str], hold_last: bool = True) -> Iterator[Branch]:
    """Every way that fixed openers can go. One that the mode forbids is left out."""
    legal = [word for word in openers if is_legal(word, [list(root.moves)], root.position.mode)]
    if root.over or not legal:
        yield root
    elif len(legal) == 1 and hold_last:
        yield root._replace(guess=legal[0])
    else:
        for pattern, part in root.position.split(legal[0]).items():
            after = Branch((*root.moves, Move(legal[0], pattern)), part, None)
            yield from branches(after, legal[1:], hold_last)
