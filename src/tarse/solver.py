"""`Solver`: a call for each command that plays or studies a game.

Each call imports its own code, so that a program that makes only one starts quickly.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import TYPE_CHECKING, Any, BinaryIO, Concatenate, ParamSpec, overload

from tarse.calls import options as check
from tarse.calls.cancel import check_cancelled
from tarse.calls.errors import BadOptionError
from tarse.calls.options import Path, Words
from tarse.calls.records import Notice
from tarse.engine.position import Position
from tarse.play.checks import joined
from tarse.play.game import Game
from tarse.rules.moves import Move, Moves
from tarse.settings import CALLS, Settings, checked_options
from tarse.words.word_set import WordSet

if TYPE_CHECKING:
    from tarse.analysis.backtest import Backtest
    from tarse.analysis.bench import Bench
    from tarse.analysis.league.records import League
    from tarse.analysis.openers.standings import Openers
    from tarse.analysis.playing import Solution
    from tarse.analysis.practice.puzzle import Puzzle
    from tarse.analysis.rate import Rating
    from tarse.analysis.review.days import Fetch
    from tarse.analysis.review.given import Ending
    from tarse.analysis.review.grid import GridReview
    from tarse.analysis.review.placing import Placing
    from tarse.analysis.review.report import Review
    from tarse.analysis.review.totals import Reviews
    from tarse.analysis.sheet import Sheet
    from tarse.analysis.trees.planning import Tree
    from tarse.importing.chats.reading import Export
    from tarse.importing.game_files import Games
    from tarse.play.advice import Advice, Split
    from tarse.play.find import Matches
    from tarse.play.hint import Hint, Steps
    from tarse.rules.calendar import Day

P = ParamSpec("P")


def _takes_the_fields_of(
    record: Callable[P, object],
) -> Callable[[Callable[..., None]], Callable[Concatenate[Any, P], None]]:
    """Show type checkers and `help` the keywords behind `**options`."""
    return wraps(record.__new__, assigned=(), updated=())


class Solver:
    """A game under one set of options, which are those of the command line.

    It remembers no moves, so it serves any number of games, and it gets faster as its search
    table fills. Threads may share one: they take turns. Its options are the defaults of its calls.
    An option given to a call is for that call alone, and is refused if the call has no use for it.
    A call also takes a `progress` function, and a `threading.Event` as `cancel`.
    """

    @_takes_the_fields_of(Settings)
    def __init__(self, **options: Any) -> None:
        self._game = Game(Settings(**checked_options(options)))
        _ = self._game.word_set, self._game.openers  # so that a bad file or word fails here

    @property
    def settings(self) -> Settings:
        return self._game.settings

    @property
    def word_set(self) -> WordSet:
        return self._game.word_set

    @property
    def notices(self) -> tuple[Notice, ...]:
        """What to know about the words: skipped lines, a spoiler, a stale history."""
        return self._game.notices

    def replace(self, **options: Any) -> Solver:
        """A solver with other options. It shares the table, unless `threads` or `memory` is one."""
        solver = object.__new__(type(self))
        vars(solver).update(vars(self), _game=self._game.replace(**checked_options(options)))
        _ = solver._game.word_set, solver._game.openers
        return solver

    def word(self, text: str) -> str:
        """A valid guess, spelled as the word set spells it."""
        return self._game.word(text)

    def moves(self, moves: Moves = (), *, board: int | None = None) -> tuple[Move, ...]:
        """The moves, checked and spelled; or those of one `board`, counted from 1."""
        rows = self._game.rows(moves)
        if board is None:
            return tuple(joined(rows))
        return tuple(rows[check.whole("board", board, 1, len(rows)) - 1])

    def position(self, moves: Moves = ()) -> Position:
        """The position after `moves` on one board, as a strategy receives it."""
        return self._game.position(self._game.moves(moves))[0]

    def suggest(self, moves: Moves = (), *, top: int = 5, **options: Any) -> Advice:
        """The best `top` guesses after `moves`: text such as `"crane:BBYBG"`, or a list."""
        from tarse.play.advice import suggest

        with self._call("suggest", options) as game:
            return suggest(game, game.rows(moves), check.whole("top", top))

    def think(self, moves: Moves = (), *, top: int = 5, **options: Any) -> Iterator[Advice]:
        """Advice within about 0.3 s, and then again after each longer search, never worse.

        It ends with advice that is not `improvable`, or after `time_limit` (30 s) of searching.
        """
        from tarse.play.advice import suggest
        from tarse.play.thinking import think

        flags = {name: options.pop(name, None) for name in ("progress", "cancel")}
        with self._call("think", options | flags) as game:
            rows, top = game.rows(moves), check.whole("top", top)

        def suggest_within(seconds: float) -> Advice:
            with self._call("think", {**flags}):
                return suggest(game.replace(time_limit=seconds), rows, top)

        return think(game.settings, suggest_within)

    def split(self, guess: str, moves: Moves = (), *, show: int = 5, **options: Any) -> Split:
        """How a legal guess divides the candidates, with `show` words of each part."""
        from tarse.play.advice import split

        with self._call("split", options) as game:
            return split(game, guess, game.moves(moves), check.whole("show", show, 0))

    def hint(
        self,
        moves: Moves = (),
        *,
        level: int = 1,
        steps: Steps = 0,
        answer: str | None = None,
        today: bool | Day = False,
        fallback: bool = False,
        fetch: Fetch = False,
        **options: Any,
    ) -> Hint:
        """The counts; at level 2 a letter of the answer, at 3 its place, and at 4 the word.

        `steps` asks for that many gentler clues; as a list, it has the number of moves made before
        each. Clues are certain with `answer`, or with `today`, which looks up the day's answer and
        may be the player's own date. `fallback` gives chances if that is unknown or does not fit.
        """
        from tarse.play.hint import check_fits, hint

        if today and answer is not None:
            raise BadOptionError("`answer` cannot go with `today`")
        check.expect("fallback", fallback, today or not fallback, "left out without `today`")
        with self._call("hint", options) as game:
            if today:
                from tarse.analysis.practice.daily import days_hint
                from tarse.analysis.review.days import Days

                days = Days(game, None if today is True else today, fetch)
                return days_hint(game, moves, level, steps, days, fallback)
            rows = game.rows(moves)
            if answer is not None:
                check_fits(game, rows, answer := game.word(answer), "`answer`")
            return hint(game, rows, level, steps, answer)

    def puzzle(
        self,
        answer: str | None = None,
        *,
        date: Day | None = None,
        seed: int | None = None,
        code: str | None = None,
        today: Day | None = None,
        fetch: Fetch = False,
        **options: Any,
    ) -> Puzzle:
        """A game whose hidden word is `answer`, that of a past `date` or of a `code`, or drawn.

        A draw goes by the weights, and is never a known answer of a day that it is somewhere.
        `today` and `fetch` are as for `place`.
        """
        from tarse.analysis.practice.puzzle import new_puzzle
        from tarse.analysis.review.days import Days

        with self._call("puzzle", options) as game:
            days = Days(game, today, fetch)
            game = game if game.settings.date else days.game
            return new_puzzle(game, days, answer, date, seed, code)

    def rate(
        self,
        word: str,
        moves: Moves = (),
        *,
        rank: bool = True,
        explain: bool = False,
        **options: Any,
    ) -> Rating:
        """The expected guesses and the skill of a word after `moves`, by the best play.

        Its `rank` is nearly all of the work. `explain` adds the reason that a review would give.
        """
        from tarse.analysis.rate import rate

        wanted = check.flag("rank", rank), check.flag("explain", explain)
        with self._call("rate", options) as game:
            game.check_plain()
            return rate(game.replace(strategy="optimal"), word, game.moves(moves), *wanted)

    def find(self, shape: str = "", *, has: str = "", not_: str = "", **options: Any) -> Matches:
        """The answers of a shape such as `e___y`, with the letters of `has` and none of `not_`."""
        from tarse.play.find import find

        clues = {"shape": shape, "has": has, "not": not_}
        with self._call("find", options) as game:
            return find(game, *map(check.text, clues, clues.values()))

    def solve(
        self, answer: str | None = None, *, opener: Words | None = None, **options: Any
    ) -> Solution:
        """The strategy's own game against `answer`, or against the adversary."""
        from tarse.analysis.playing import solve

        with self._call("solve", options, opener) as game:
            game.moves(())  # refuses several boards
            if (answer is None) != game.settings.adversary:
                raise BadOptionError("solve needs either an answer or `adversary`")
            return solve(game, None if answer is None else game.word(answer), game.openers)

    def sheet(
        self, opener: Words | None = None, *, html: Path | None = None, **options: Any
    ) -> Sheet:
        """The best next guess for each pattern of `opener`. `html` is a file to print it from."""
        from tarse.analysis.sheet import sheet

        with self._call("sheet", options, opener) as game:
            game.check_plain()
            return sheet(game, None if html is None else check.path("html", html))

    def place(
        self,
        played: Moves = (),
        *,
        answer: str | None = None,
        share: str | BinaryIO | None = None,
        outcome: Ending | None = None,
        practice: bool = False,
        played_on: Day | None = None,
        today: Day | None = None,
        fetch: Fetch = False,
        **options: Any,
    ) -> Placing:
        """The day and the outcome of a played game, or else the choices that would settle them.

        `share` is text or an open binary file. The option `date` states the puzzle's day, and
        `played_on` only when it was played. `today` is the player's own date. With `fetch`, the
        feed, or that function, is asked for an answer that the history lacks.
        """
        from tarse.analysis.review.days import Days
        from tarse.analysis.review.given import given_for
        from tarse.analysis.review.placing import place

        with self._call("place", options) as game:
            days = Days(game, today, fetch)
            said = given_for(game, played, answer, share, outcome, practice, played_on)
            return place(days.game, said, days).placing

    @overload
    def review(self, *, games: Games, **options: Any) -> Reviews: ...
    @overload
    def review(self, played: Moves, **options: Any) -> Review: ...
    @overload
    def review(self, **options: Any) -> Review | GridReview: ...
    def review(
        self,
        played: Moves = (),
        *,
        games: Games | None = None,
        reveal: bool = False,
        today: Day | None = None,
        fetch: Fetch = False,
        **options: Any,
    ) -> Review | Reviews | GridReview:
        """The skill and the luck in a game, given as to `place`, or in each of many `games`.

        The answer of a lost game is left out, unless it was given or `reveal` asks for it.
        Share text with no words gives a `GridReview`, of the words that each row could have been.
        """
        from tarse.analysis.review.days import Days
        from tarse.analysis.review.given import SAID, given_for
        from tarse.analysis.review.journal import review_games
        from tarse.analysis.review.reviewing import review

        said = {name: value for name in SAID if (value := options.pop(name, None)) is not None}
        if games is not None and (played or any(said.values())):
            other = f"`{next(iter(said))}`" if said else "guesses"
            raise BadOptionError(f"`games` cannot go with {other}")
        with self._call("review", options) as game:
            days = Days(game, today, fetch)
            if games is None:
                return review(given_for(game, played, **said), days, reveal)
            usual_day = game.settings.day if game.settings.date else None
            return review_games(games, days, reveal, usual_day)

    def journal(
        self,
        games: Games,
        *,
        stored: bool = False,
        today: Day | None = None,
        fetch: Fetch = False,
        **options: Any,
    ) -> Reviews:
        """Place and total `games` with no search, by the figures that a journal has kept.

        In a journal that is `stored`, a faulty game is left out of the totals, and not refused.
        """
        from tarse.analysis.review.days import Days
        from tarse.analysis.review.journal import total_games

        with self._call("journal", options) as game:
            return total_games(games, Days(game, today, fetch), stored)

    def league(
        self,
        source: Export,
        start: Day | None = None,
        end: Day | None = None,
        *,
        today: Day | None = None,
        **options: Any,
    ) -> League:
        """Standings from a chat export: a path, its bytes or an open file.

        Only days before `today`, the player's own date, are counted.
        """
        from tarse.analysis.league.league import league

        with self._call("league", options) as game:
            return league(game, source, start, end, today)

    def bench(
        self, opener: Words | None = None, *, games: int | None = None, **options: Any
    ) -> Bench:
        """Play every answer, or draw `games` games by weight."""
        from tarse.analysis.bench import MAX_GAMES, bench

        games = None if games is None else check.whole("games", games, 1, MAX_GAMES)
        with self._call("bench", options, opener) as game:
            return bench(game, games)

    def tree(
        self,
        moves: Moves = (),
        *,
        opener: Words | None = None,
        out: Path | None = None,
        format: str | None = None,
        **options: Any,
    ) -> Tree:
        """The whole strategy after `moves`. A file `out` is checked first, and saved last."""
        from tarse.analysis.trees.planning import plan_tree

        file = None if out is None else check.path("out", out)
        with self._call("tree", options, opener) as game:
            game.check_plain()
            return plan_tree(game, game.moves(moves), file, format)

    def openers(
        self,
        top: int | None = None,
        *,
        all: bool = False,
        only: Words | None = None,
        after: Words | None = None,
        pairs: bool = False,
        cluster: str | None = None,
        restart: bool = False,
        **options: Any,
    ) -> Openers:
        """The best `top` first guesses (5), `all` of them, or `only` some, by exact cost.

        Or else the guesses to fix `after` some others, or fixed `pairs`.
        """
        from tarse.analysis.openers.ranking import Request, rank_openers

        if all and (top is not None or only is not None):
            raise BadOptionError("`all` cannot go with `top` or `only`")
        words = () if only is None else check.words("only", only)
        check.expect("only", only, only is None or words, "one word or more")
        fixed = () if after is None else check.words("after", after)
        check.expect("after", after, after is None or fixed, "one word or more")
        top = check.whole("top", top) if top is not None else None if all or words else 5
        address = None if cluster is None else check.text("cluster", cluster)
        with self._call("openers", options) as game:
            game.check_plain()
            words, fixed = tuple(dict.fromkeys(map(game.word, words))), tuple(map(game.word, fixed))
            request = Request(top, words, address, restart, fixed, bool(pairs))
            ranking = rank_openers(game.settings, game.word_set, request)
            return ranking._replace(notices=game.notices)

    def partner(self, opener: Words | None = None, *, top: int = 1, **options: Any) -> Openers:
        """`openers(after=opener)` for a player: it can be `polite`, and keeps no checkpoint."""
        from tarse.analysis.openers.choice import choose_partners

        with self._call("partner", options, opener) as game:
            game.check_plain()
            return choose_partners(game, check.whole("top", top))

    def backtest(
        self,
        start: Day | None = None,
        end: Day | None = None,
        *,
        opener: Words | None = None,
        known_through: Day | None = None,
        **options: Any,
    ) -> Backtest:
        """Play the days of the history (the last 30), each knowing only the earlier ones."""
        from tarse.analysis.backtest import backtest

        with self._call("backtest", options, opener) as game:
            game.check_plain()
            return backtest(game, start, end, known_through)

    def __repr__(self) -> str:
        return f"<Solver: {self.word_set.name} words, {self.settings.mode} mode>"

    @contextmanager
    def _call(
        self, call: str, options: dict[str, Any], opener: Words | None = None
    ) -> Iterator[Game]:
        options = options if opener is None else options | {"opener": opener}
        with check.long_call(options):
            game = self._game.replace(**checked_options(options)) if options else self._game
            for name in options:  # a default may undo an option of the solver
                chosen = getattr(game.settings, name) != getattr(Settings(), name)
                if chosen and name not in CALLS[call]:
                    raise BadOptionError(f"{call} has no use for `{name}`")
            if "strategy" in CALLS[call]:
                game.settings.check_strategy(options)
            while not game.turn.acquire(timeout=0.05):
                check_cancelled()
            try:
                yield game
            finally:
                game.turn.release()
