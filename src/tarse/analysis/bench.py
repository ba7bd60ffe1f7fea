"""Playing many games with one strategy, and counting the guesses."""

import math
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from tarse.analysis.openers.choice import choose_opener
from tarse.analysis.playing import Branch, branches, play, strategy_name
from tarse.calls.errors import BadOptionError
from tarse.calls.progress import report
from tarse.calls.records import Document, Notice, brief, document
from tarse.engine.boards.together import Together
from tarse.play.checks import solved
from tarse.play.game import Game
from tarse.play.vocabulary import Presentation, hidden_words, masked, presentation_of

MAX_GAMES = 1_000_000
_GAMES_ON_SEVERAL_BOARDS = 1000
_DRAWS_A_BOARD = 100


class Outcome(NamedTuple):
    answer: str  # on several boards, theirs joined by `+`
    guesses: int | None  # None for a loss


class Bench(NamedTuple):
    """Many games. The total and the mean are over those won; on a weighted set, by weight."""

    strategy: str
    opener: str  # fixed ones are joined by commas
    games: int
    total_guesses: int
    mean: float | None
    distribution: dict[int, int]  # the games won with each number of guesses
    chances: dict[int, float]  # the probability of each of those
    losses: int
    loss_probability: float
    lost_words: tuple[str, ...]
    results: tuple[Outcome, ...]
    weighted: bool
    seconds: float
    notices: tuple[Notice, ...]
    presentation: Presentation

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "strategy", "opener", "games", "total_guesses", "mean", "losses")

    def _repr_html_(self) -> str:
        from tarse.display.bench import bench_picture

        return bench_picture(self)


def tally(results: Sequence[Outcome], weights: Sequence[int] | None = None) -> dict[str, Any]:
    """The figures that a bench and a backtest share."""
    counts, shares = Counter(guesses for _, guesses in results), Counter[int | None]()
    for (_, guesses), weight in zip(results, weights or [1] * len(results), strict=True):
        shares[guesses] += weight
    won, whole = sorted(filter(None, counts)), shares.total()
    return {
        "games": len(results),
        "total_guesses": sum(guesses * counts[guesses] for guesses in won),
        "mean": math.fsum(n * shares[n] for n in won) / (whole - shares[None]) if won else None,
        "distribution": {guesses: counts[guesses] for guesses in won},
        "chances": {guesses: shares[guesses] / whole for guesses in won},
        "losses": counts[None],
        "loss_probability": shares[None] / whole,
        "lost_words": tuple(dict.fromkeys(answer for answer, guesses in results if not guesses)),
        "results": tuple(results),
    }


def bench(game: Game, games: int | None = None) -> Bench:
    """Play every answer of one board, or `games` games drawn by weight with the game's seed."""
    if game.settings.adversary:
        raise BadOptionError("with `adversary` there is only one game to play: see solve")
    started, settings, opening = time.perf_counter(), game.settings, game.opening
    name = strategy_name(game)
    openers = game.openers or (choose_opener(game)[0],)
    if settings.boards > 1:
        total = games or _GAMES_ON_SEVERAL_BOARDS
        played = _drawn_games(game, openers, total)
    else:
        game, total = game.timed(None) if opening.uniform else game, len(opening)
        played = _every_game(game, openers)
    results = []
    report(f"Playing {name}", 0, total)
    for outcome in played:
        results.append(outcome)
        report(f"Playing {name}", len(results), total)
    if settings.boards == 1:
        results = list(map({each.answer: each for each in results}.__getitem__, opening.candidates))
        if games is not None:
            results = random.Random(settings.seed).choices(results, opening.weights, k=games)
    weighted = settings.boards == 1 and games is None and not opening.uniform
    figures = tally(results, opening.weights if weighted else None)
    hidden, lost = hidden_words(settings), (each.split("+") for each in figures["lost_words"])
    figures["lost_words"] = tuple("+".join(masked(w, hidden) for w in words) for words in lost)
    return Bench(
        strategy=name,
        opener=",".join(openers),
        **figures,
        weighted=weighted,
        seconds=round(time.perf_counter() - started, 3),
        notices=game.notices,
        presentation=presentation_of(settings, game.word_set),
    )


def _every_game(game: Game, openers: Sequence[str]) -> Iterator[Outcome]:
    for branch in branches(Branch((), game.opening, None), openers):
        moves, position, guess = branch
        if branch.over:
            won = len(moves) if solved(moves) else None
            yield from (Outcome(answer, won) for answer in position.candidates)
            continue
        played = game.policy.play_out(
            position, guess or game.policy.choose(Together([position]))[0]
        )
        yield from (Outcome(answer, guesses and len(moves) + guesses) for answer, guesses in played)


def _drawn_games(game: Game, openers: Sequence[str], games: int) -> Iterator[Outcome]:
    """The boards have different answers, as in real games, unless too few are likely."""
    opening, generator = game.opening, random.Random(game.settings.seed)
    cumulative = list(accumulate(opening.weights))
    for _ in range(games):
        answers: list[str] = []
        for _ in range(game.settings.boards):
            for _ in range(_DRAWS_A_BOARD):
                (answer,) = generator.choices(opening.candidates, cum_weights=cumulative)
                if answer not in answers:
                    break
            answers.append(answer)
        words, _ = play(game, answers, openers)
        yield Outcome("+".join(answers), len(words) if set(answers) <= set(words) else None)
