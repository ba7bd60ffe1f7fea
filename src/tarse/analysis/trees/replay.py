"""An independent check of a tree: it replays every answer by the plain rules.

Nothing here may import the engine, or share a calculation with the code that builds trees.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import repeat
from typing import NamedTuple

from tarse.analysis.trees.tree import Node, Terms
from tarse.calls.cancel import check_cancelled
from tarse.calls.records import Document, Notice, brief, counted, document
from tarse.rules.modes import broken_rule
from tarse.rules.moves import Move
from tarse.rules.patterns import color, is_win

_FIGURES = Notice("figures", "The file's figures, as the replay is incomplete.")


class Verification(NamedTuple):
    """What a replay found. The figures count guesses from the start of the tree."""

    valid: bool
    problems: tuple[str, ...]
    games: int = 0
    total_guesses: int | None = None
    mean: float | None = None
    distribution: dict[int, int] | None = None
    losses: int = 0
    loss_probability: float = 0.0
    game: str = ""  # the words and the rules, in a phrase
    unchecked: tuple[Notice, ...] = ()  # what `valid` and `problems` say nothing about

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "valid", "total_guesses", "problems")


def replay(
    tree: Node, terms: Terms, claims: Mapping[str, object], allow_losses: bool = False
) -> Verification:
    """Whether `tree` is a complete, legal strategy with the figures that it `claims`.

    A game may be lost only at the guess limit, and only on a weighted set, in a tree that owns
    up to its `losses`, or with `allow_losses`.
    """
    word_set, after = terms.word_set, " ".join(map(str, terms.moves))
    game = (
        f"the {word_set.name} word set ({counted(len(word_set.answers), 'answer')}), in "
        f"{terms.mode} mode, within {terms.max_guesses} guesses{after and f', after {after}'}"
    )
    answers = fitting(word_set.answers, terms.moves)
    if not answers:
        return Verification(False, ("no answer fits the moves before the tree",), game=game)
    won: dict[str, int] = {}
    problems = list(_problems(tree, answers, terms.moves, terms, frozenset(word_set.guesses), won))
    if problems:
        figures = (_FIGURES,) if claims else ()
        return Verification(False, tuple(problems), len(answers), game=game, unchecked=figures)

    lost = [answer for answer in answers if answer not in won]
    if lost and word_set.uniform and not allow_losses and not claims.get("losses"):
        problems.append(f"{_some(lost)} cannot be won within {terms.max_guesses} guesses")
    weights = dict(zip(word_set.answers, word_set.weights or repeat(1), strict=False))
    whole = sum(weights[answer] for answer in answers)
    losing = sum(weights[answer] for answer in lost) / whole
    mean = None
    if not lost or (terms.loss_cost and not word_set.uniform):
        mean = sum(weights[each] * won.get(each, terms.loss_cost or 0) for each in answers) / whole
    total = sum(won.values()) if word_set.uniform and not lost else None
    distribution = dict(sorted(Counter(won.values()).items()))
    report = Verification(True, (), len(answers), total, mean, distribution, len(lost), losing)

    facts = report.to_dict() | {"opener": word_set.spelling.spell(tree.guess)}
    if claims.get("winnable") is not None:
        facts["winnable"] = not (lost and word_set.uniform)
    for key, claim in claims.items():
        if key in facts and not _agree(claim, facts[key]):
            problems.append(f"{key} is given as {claim!r:.80}, but the replay finds {facts[key]!r}")
    unchecked = () if problems else tuple(_unchecked(claims))
    return report._replace(
        valid=not problems, problems=tuple(problems), game=game, unchecked=unchecked
    )


def _unchecked(claims: Mapping[str, object]) -> Iterator[Notice]:
    """What a reader might take a valid tree to show, and a replay cannot."""
    claimed = ", though the file says that it is proven" if claims.get("proven") else ""
    yield Notice("optimal", f"Whether the tree is optimal{claimed}. That takes a search.")
    if claims.get("winnable") is False:
        yield Notice("unwinnable", "The file's claim that no tree wins every game.")


def fitting(words: Sequence[str], moves: Sequence[Move]) -> list[str]:
    return [word for word in words if all(color(word, m.word) == m.pattern for m in moves)]


def _problems(
    tree: Node,
    answers: list[str],
    moves: tuple[Move, ...],
    terms: Terms,
    valid: frozenset[str],
    won: dict[str, int],
) -> Iterator[str]:
    """The problems of a subtree that `answers` reach. Their guess counts go into `won`."""
    guess, number = terms.word_set.spelling.spell(tree.guess), len(moves) + 1
    place = f"after {' '.join(map(str, moves))}, {guess}" if moves else f"the opener {guess}"
    if guess not in valid:
        yield f"{place} is not a valid guess"
        return
    if number > terms.max_guesses:
        yield f"{place} is guess {number}, past the limit of {terms.max_guesses}"
        return
    if reason := broken_rule(guess, moves, terms.mode):
        yield f"{place} is illegal in {terms.mode} mode: {reason}"

    check_cancelled()
    parts = defaultdict(list)
    for answer in answers:
        parts[color(answer, guess)].append(answer)
    for pattern in sorted(parts.keys() | tree.branches.keys()):
        branch = tree.branches.get(pattern)
        if pattern not in parts:
            yield f"{place} has a branch for {pattern}, which no candidate gives"
        elif pattern not in tree.branches:
            yield f"{place} has no branch for {pattern}, which leaves {_some(parts[pattern])}"
        elif is_win(pattern):
            won[guess] = number - len(terms.moves)
            if branch:
                yield f"{place} wins, but play goes on"
        elif branch:
            after = (*moves, Move(guess, pattern))
            yield from _problems(branch, parts[pattern], after, terms, valid, won)
        elif number < terms.max_guesses:
            yield f"{place} gives up at {pattern}, which leaves {_some(parts[pattern])}"


def _some(words: list[str]) -> str:
    return ", ".join(words[:3]) + (f" and {len(words) - 3:,} more" if len(words) > 3 else "")


def _agree(claim: object, fact: object) -> bool:
    if isinstance(claim, float) and isinstance(fact, float):
        return math.isclose(claim, fact)
    return claim == fact
