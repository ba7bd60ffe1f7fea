"""From a position to a whole strategy, as figures and as a tree."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from operator import eq, itemgetter, mul
from typing import NamedTuple

from tarse.analysis.playing import Branch, branches, described, strategy_name
from tarse.analysis.trees import dot_format, json_format, text_format
from tarse.analysis.trees.tree import Node, Terms
from tarse.calls import options
from tarse.calls.cancel import Deadline
from tarse.calls.errors import BadOptionError
from tarse.calls.progress import report
from tarse.calls.records import Document, Notice, brief, counted, document, percent
from tarse.engine.boards.together import Together
from tarse.engine.costing import loss_penalty
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Plan
from tarse.play.checks import check_legal, check_unfinished
from tarse.play.game import Game
from tarse.rules.moves import Move
from tarse.rules.patterns import color, pattern_code
from tarse.saving import check_destination, save
from tarse.settings import WEIGHTED_SECONDS, Option
from tarse.words.word_set import WordSet

_FORMAT = Option("choice", "", choices=dict.fromkeys(("json", "text", "dot", "html"), ""))
_FORMAT_OF = {".txt": "text", ".tree": "text", ".dot": "dot", ".gv": "dot"}
_FORMAT_OF |= dict.fromkeys((".html", ".htm"), "html")
_NOT_IN_JSON = ("paths", "root", "terms", "notices", "strategy", "game", "fixed", "summary")


class Tree(NamedTuple):
    """A whole strategy. Its figures count guesses from its start."""

    opener: str
    games: int
    total_guesses: int | None  # on a uniform set, where every game is won
    mean: float | None  # on a weighted set, a lost game counts as the loss cost
    distribution: dict[int, int]  # the games won, by their number of guesses
    losses: int
    loss_probability: float
    proven: bool
    winnable: bool | None  # None if time ran out before that was settled
    paths: Mapping[str, tuple[str, ...]]  # the guesses of each answer
    terms: Terms
    notices: tuple[Notice, ...]
    strategy: str
    game: str  # the words, the day, the mode and the vocabulary, in a phrase
    fixed: tuple[str, ...]  # the first guesses, where they were given

    @property
    def summary(self) -> str:
        """The figures and what is proven, in a line."""
        return f"{_figures(self)}. {_proof(self)}."

    @property
    def root(self) -> Node:
        """Made on demand, as it takes about as long as a quick search."""
        return _node(self.paths, list(self.paths), 0)

    def to_dict(self) -> Document:
        return document(self, _NOT_IN_JSON)

    def text(self, format: str = "text") -> str:
        """The tree as a file holds it: `json`, `text`, `dot` or `html`."""
        if _FORMAT.checked("format", format) == "json":
            return json_format.tree_json(self.root, self.terms, self.to_dict())
        if format == "text":
            return text_format.tree_text(self.root, len(self.terms.moves) + 1)
        if format == "dot":
            return dot_format.tree_dot(self.root)
        from tarse.display.tree import tree_page

        return tree_page(self)

    def save(self, path: options.Path, format: str | None = None) -> None:
        """By default, the name's ending decides the format."""
        ending = os.path.splitext(path := options.path("path", path))[1].lower()
        save(path, self.text(format or _FORMAT_OF.get(ending, "json")))

    def __repr__(self) -> str:
        return brief(self, "opener", "games", "total_guesses", "mean", "proven")

    def _repr_html_(self) -> str:
        from tarse.display.tree import tree_picture

        return tree_picture(self)


def _figures(tree: Tree) -> str:
    games = counted(tree.games, "game")
    if tree.total_guesses is not None:
        guesses = f"{tree.total_guesses:,} guess{'es' * (tree.total_guesses != 1)}"
        return f"{guesses} over {games}, {tree.mean:.4f} on average"
    if tree.mean is None:
        return f"{'unwinnable, with ' * (tree.winnable is False)}{tree.losses:,} of {games} lost"
    lost = f", {tree.losses:,} of them lost ({percent(tree.loss_probability)} by weight)"
    return f"{tree.mean:.4f} expected guesses over {games}{lost if tree.losses else ''}"


def _proof(tree: Tree) -> str:
    if not tree.proven:
        return "Not proven optimal"
    if len(tree.fixed) > 1:
        return f"Proven optimal after {' and '.join(tree.fixed)}"
    return "Proven optimal for this opener" if tree.fixed else "Proven optimal"


def plan_tree(game: Game, moves: list[Move], out: str | None, format: str | None) -> Tree:
    """The strategy's play after checked moves, saved to `out` if that is given."""
    if game.policy.proves or game.word_set.uniform:  # a heuristic's limit is for each move
        game = game.timed(None if game.word_set.uniform else WEIGHTED_SECONDS)
    position, widened = game.position(moves)
    check_unfinished(moves, game.settings.guess_limit)
    _FORMAT.checked("format", format or "json")
    if out is not None:
        check_destination(out)
    elif format is not None:
        raise BadOptionError("`format` is for the file `out`: the tree's text() also takes it")
    openers, proven = _first_guesses(game, moves, position)
    report(f"Planning from {openers[0]}")
    root = Branch(tuple(moves), position, None)
    plan = (_optimal_plan if game.policy.proves else _heuristic_plan)(game, root, openers)

    words, settings, notices = game.word_set, game.settings, game.notices
    if widened:
        words = WordSet("custom", words.guesses, sorted(position.candidates), None, words.spelling)
        wider = "No listed answer fits the moves, so the tree is for every word that does."
        notices += (Notice("widened", wider),)
    lost = position.guesses_left + loss_penalty(position, settings.loss_cost)
    loss_cost = None if words.uniform else lost
    terms = Terms(words, settings.mode, settings.guess_limit, tuple(moves), loss_cost)
    tree = _tree(game, position, plan, proven and plan.exact, terms, notices)
    if out is not None:
        tree.save(out, format)
    return tree


def _first_guesses(
    game: Game, moves: list[Move], position: IndexedPosition
) -> tuple[Sequence[str], bool]:
    if game.openers:
        check_legal(game.openers[0], [moves], game.settings.mode)
        return game.openers, True
    if moves and not game.policy.proves:
        return game.policy.choose(Together([position]))[:1], False
    if moves:
        report("Choosing the first guess")
        verdict = game.search.best(position, 1, game.seconds, whole_plan=True)
        return [verdict.costs[0].word], verdict.proven
    from tarse.analysis.openers.choice import choose_opener

    opener, proven = choose_opener(game)
    return [opener], proven


def _heuristic_plan(game: Game, root: Branch, openers: Sequence[str]) -> Plan:
    """The fixed guesses, and then the strategy's own in each position that it reaches."""

    def games(start: Branch, guesses: Sequence[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
        for part in branches(start, guesses, hold_last=False):
            if part.over:
                played = tuple(word for word, _ in part.moves[len(root.moves) :])
                yield from ((answer, played) for answer in part.position.candidates)
            else:
                yield from games(part, game.policy.choose(Together([part.position]))[:1])

    return Plan(dict(games(root, openers)), False)


def _optimal_plan(game: Game, root: Branch, openers: Sequence[str]) -> Plan:
    """The fixed guesses and the best play after them. The parts share the time limit."""
    games: dict[str, tuple[str, ...]] = {}
    exact, deadline = True, Deadline(game.seconds)
    parts = sorted(branches(root, openers), key=lambda part: len(part.position))
    for done, part in enumerate(parts):
        fixed, position = tuple(word for word, _ in part.moves[len(root.moves) :]), part.position
        plan, guess = Plan(dict.fromkeys(position.candidates, ()), True), part.guess
        if not part.over:
            if guess is None:
                seconds = deadline.part(2 * (len(parts) - done))
                verdict = game.search.best(position, 1, seconds, whole_plan=True)
                guess, exact = verdict.costs[0].word, exact and verdict.proven
            plan = game.search.plan(position, guess, deadline.part(len(parts) - done))
        games.update(zip(plan.games, map(fixed.__add__, plan.games.values()), strict=True))
        exact &= plan.exact
    return Plan(games, exact)


def _tree(
    game: Game,
    position: IndexedPosition,
    plan: Plan,
    proven: bool,
    terms: Terms,
    notices: tuple[Notice, ...],
) -> Tree:
    paths = list(map(plan.games.__getitem__, position.candidates))
    won = list(map(eq, map(itemgetter(-1), paths), position.candidates))
    lengths, whole = list(compress(map(len, paths), won)), sum(position.weights)
    weights = list(compress(position.weights, won))
    losses, lost_weight = len(paths) - len(lengths), whole - sum(weights)
    cost = sum(map(mul, weights, lengths)) + lost_weight * (terms.loss_cost or 0)
    failed = position.uniform and losses > 0
    return Tree(
        opener=paths[0][0],
        games=len(position),
        total_guesses=cost if position.uniform and not losses else None,
        mean=None if failed else cost / whole,
        distribution=dict(sorted(Counter(lengths).items())),
        losses=losses,
        loss_probability=lost_weight / whole,
        proven=proven,
        winnable=not failed if proven or not failed else None,
        paths=plan.games,
        terms=terms,
        notices=notices,
        strategy=strategy_name(game),
        game=described(game),
        fixed=game.openers,
    )


def _node(paths: Mapping[str, tuple[str, ...]], answers: list[str], played: int) -> Node:
    """The tree of the answers that are still together after `played` of their guesses."""
    guess = paths[answers[0]][played]
    parts: dict[str, list[str]] = {}
    for answer in answers:
        parts.setdefault(color(answer, guess), []).append(answer)
    branches = {
        pattern: _node(paths, parts[pattern], played + 1)
        if len(paths[parts[pattern][0]]) > played + 1
        else None
        for pattern in sorted(parts, key=pattern_code)
    }
    return Node(guess, branches)
