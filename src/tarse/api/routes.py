"""The routes. A method's annotated parameters are its request's own fields."""

import datetime
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from keyword import iskeyword
from typing import Annotated, Any, NamedTuple, Protocol

import tarse
from tarse import BadOptionError, Option, Settings, Solver
from tarse.api import played, replies
from tarse.calls.cancel import Cancel, cancelled_by
from tarse.calls.limits import MAX_BOARDS
from tarse.calls.records import Document, counted
from tarse.calls.time_limits import THINKING_SECONDS, thinking_seconds, time_limits
from tarse.rules.modes import MODES
from tarse.words.bundled import BUNDLED_LENGTHS, WORDLE_LENGTH

MAX_SHOW = 1000
_POLL_SECONDS = 3  # for a daily result that is on its way

Moves = Annotated[Sequence[Mapping[str, str]], Option("moves", "each guess with its colours")]
Word = Annotated[str, Option("text", "a valid guess", highest=100)]
Guesses = Annotated[Sequence[str], Option("words", "the words played, in order")]
Top = Annotated[int, Option("whole", "how many guesses to rank", lowest=1, highest=20)]
Show = Annotated[int, Option("whole", "how many candidates to list", lowest=0, highest=MAX_SHOW)]
Level = Annotated[
    int, Option("whole", "the counts, a letter, its place, the word", lowest=1, highest=4)
]
Steps = Annotated[
    int | Sequence[int],
    Option("steps", "how many gentler clues, or the number of moves made before each"),
]
Rank = Annotated[bool, Option("flag", "work out the rank, which is nearly all of the work")]
Explain = Annotated[bool, Option("flag", "add a reason, a comment and a better word")]
Letters = Annotated[str, Option("text", "letters; in a shape, _ is any", highest=300)]
Seconds = Annotated[
    float | None, Option("seconds", "how long to search; more than the server's cap counts as that")
]
Few = Annotated[int, Option("whole", "how many words to list for each part", lowest=0, highest=20)]


class Route(NamedTuple):
    method: str
    reply: type
    options: tuple[str, ...]  # the settings that a request may choose; none names a file
    time: int = 0  # how long it may search, in time limits of a move
    fields: Mapping[str, Option] = {}  # those that it shares with other routes
    other_reply: type | None = None


_GAME = ("words", "length", "mode", "max_guesses", "date", "vocabulary", "ban", "allow", "polite")
_KEPT = ("words", "mode", "date", "polite")
_PUZZLE = ("words", "length", "mode", "max_guesses", "allow", "polite")
_PLAIN = {"boards": 1, "adversary": False}
ROUTES = {
    "game": Route("GET", replies.Offer, ("length", "boards", "adversary", "date")),
    "words": Route("GET", replies.Words, ("length", "boards", "adversary", "date")),
    "suggest": Route(
        "POST", tarse.Advice, (*_GAME, "strategy", "boards", "adversary", "opener"), time=1
    ),
    "hint": Route(
        "POST",
        tarse.Hint,
        (*_GAME, "strategy", "boards", "adversary"),
        time=1,
        fields=played.HINTED,
    ),
    "practice": Route("POST", tarse.PuzzleState, _PUZZLE, fields=played.PUZZLE),
    "rate": Route("POST", tarse.Rating, _GAME, time=1),
    "find": Route("POST", tarse.Matches, _GAME),
    "solve": Route("POST", tarse.Solution, (*_GAME, "strategy", "opener"), time=1),
    "sheet": Route("POST", tarse.Sheet, (*_GAME, "strategy", "opener"), time=5),
    "partner": Route("POST", tarse.Openers, (*_GAME, "opener"), time=5),
    "split": Route("POST", tarse.Split, (*_GAME, "adversary")),
    "place": Route("POST", tarse.Placing, _GAME, fields=played.GIVEN),
    "review": Route(
        "POST",
        tarse.Review,
        _GAME,
        time=5,
        fields=played.GIVEN | played.REVEAL,
        other_reply=tarse.GridReview,
    ),
    "journal": Route("POST", tarse.Reviews, (), fields=played.JOURNAL),
    "score": Route("POST", tarse.Reviews, _KEPT, time=5, fields=played.GAME | played.REVEAL),
    "league": Route("POST", tarse.League, ("date", "polite"), time=2, fields=played.CHAT),
    "color": Route("POST", replies.Patterns, ("date", "allow")),
    "daily": Route("GET", tarse.Daily, ("date",)),
}


class Days(Protocol):
    """What the routes need of an `Archive`. A static site has its own."""

    def current_days(self) -> tuple[datetime.date, ...]: ...
    def history(self) -> tarse.History: ...
    def answer(self, day: datetime.date) -> str: ...
    def state(self, day: datetime.date) -> tarse.HistoryState: ...
    def daily(self, day: datetime.date) -> tarse.Daily | None: ...
    def awaits_history(self) -> bool: ...


class Api:
    """The solver's options are the defaults of requests. Its own lists are then the only ones."""

    def __init__(self, solver: Solver, archive: Days) -> None:
        self._solver, self._archive = solver, archive
        self._defaults = solver.settings
        if (seconds := self._defaults.seconds()) is None:
            raise BadOptionError("a server needs a time limit, or one request could stall it")
        self._seconds = seconds
        own_lists = self._defaults.own_lists
        self._fetch = False if own_lists else archive.answer
        self._lengths = [solver.word_set.length] if own_lists else list(BUNDLED_LENGTHS)

    def call(
        self, name: str, request: Mapping[str, Any], share: float = 1, *cancel: Cancel
    ) -> Document:
        """A route's reply, in `share` of its usual time. A null field is one left out."""
        fields = {
            key + "_" * iskeyword(key): value for key, value in request.items() if value is not None
        }
        if ROUTES[name].time:
            fields["time_limit"] = self.seconds(name, request) * share
        with cancelled_by(*cancel):
            reply: Document = getattr(self, name)(**fields)
        return reply

    def seconds(self, name: str, request: Mapping[str, Any]) -> float:
        """How long a request may search: what it asks for, up to a cap, or its route's usual."""
        asked: float | None = request.get("time_limit")
        if asked is None:
            return self._seconds * ROUTES[name].time
        return min(asked, max(self._seconds, THINKING_SECONDS))

    def game(self, **options: Any) -> Document:
        """The words, modes and strategies on offer."""
        solver, declared = self._chosen(options), Settings.options()
        settings, word_set = solver.settings, solver.word_set
        daily = not settings.own_lists and word_set.length == WORDLE_LENGTH
        sets = [
            replies.WordSetOffer(name, _label(name), text, spoiler=name == "known")
            for name, text in declared["words"].choices.items()
        ]
        return replies.Offer(
            length=word_set.length,
            lengths=self._lengths,
            alphabet="".join(word_set.alphabet),
            word_sets=sets if daily else [],
            modes=list(MODES),
            strategies=list(map(replies.StrategyOffer._make, declared["strategy"].choices.items())),
            vocabularies=list(
                map(replies.VocabularyOffer._make, declared["vocabulary"].choices.items())
            ),
            max_boards=MAX_BOARDS,
            defaults=replies.Defaults(
                words=settings.word_set_name if daily else None,
                mode=settings.mode,
                strategy=str(settings.strategy),
                boards=self._defaults.boards,
                max_guesses=settings.guess_limit,
            ),
            daily=daily,
            history=self._archive.state(self._day(options)) if daily else None,
            time_limits=list(time_limits(max(self._seconds, thinking_seconds(settings.boards)))),
        ).to_dict()

    def words(self, **options: Any) -> Document:
        """The valid guesses, and those among them that most people know."""
        solver = self._chosen(options)
        familiar = solver.replace(vocabulary="familiar").word_set
        return {
            "words": list(familiar.guesses),
            "familiar": list(familiar.suggested or familiar.guesses),
        }

    def suggest(
        self,
        moves: Moves = (),
        top: Top = 5,
        show: Show = 20,
        time_limit: Seconds = None,
        **options: Any,
    ) -> Document:
        """The best next guesses."""
        solver = self._chosen(options | {"time_limit": time_limit})
        return solver.suggest(_pairs(moves), top=top).to_dict(show)

    def split(self, guess: Word, moves: Moves = (), show: Few = 5, **options: Any) -> Document:
        """How a legal guess splits the candidates of one board."""
        solver = self._chosen(options | {"boards": 1})
        return solver.split(guess, _pairs(moves), show=show).to_dict()

    def hint(
        self, moves: Moves = (), level: Level = 1, steps: Steps = 0, **request: Any
    ) -> Document:
        """Clues to the answer, with nothing in them above the level or the steps asked for."""
        given = {field: request.pop(field) for field in played.HINTED if field in request}
        if "today" in given:
            today = played.players_day(given, self._archive.current_days())
            request.setdefault("date", self._defaults.date or today)
            given |= {"today": today, "fetch": self._fetch}
        return (
            self._chosen(request).hint(_pairs(moves), level=level, steps=steps, **given).to_dict()
        )

    def practice(
        self, guesses: Guesses = (), level: Level = 1, steps: Steps = 0, **request: Any
    ) -> Document:
        """Guesses against a hidden word, and hints about it. Its `code` gives that word again."""
        given = {field: request.pop(field) for field in played.PUZZLE if field in request}
        current = self._archive.current_days()
        given["today"] = played.players_day(given, current) if "today" in given else min(current)
        # A word is checked against the current answers as its game begins, not at every guess.
        fetch = self._fetch if "date" in given or not guesses else False
        solver = self._chosen(request | _PLAIN | {"date": given["today"]})
        puzzle = solver.puzzle(**given, fetch=fetch)
        for word in guesses:
            puzzle.guess(word)
        return puzzle.state()._replace(hint=puzzle.hint(level=level, steps=steps)).to_dict()

    def rate(
        self,
        word: Word,
        moves: Moves = (),
        rank: Rank = True,
        explain: Explain = False,
        **options: Any,
    ) -> Document:
        """A guess's expected guesses on one board, its skill and its rank."""
        solver = self._chosen(options | _PLAIN)
        return solver.rate(word, _pairs(moves), rank=rank, explain=explain).to_dict()

    def find(
        self,
        shape: Letters = "",
        has: Letters = "",
        not_: Letters = "",
        show: Show = 100,
        **options: Any,
    ) -> Document:
        """The answers that fit loose clues."""
        return self._chosen(options).find(shape, has=has, not_=not_).to_dict(show)

    def solve(self, answer: Word, **options: Any) -> Document:
        """tarse's own game against an answer."""
        return self._chosen(options | _PLAIN).solve(answer).to_dict()

    def sheet(self, **options: Any) -> Document:
        """The best next guess for each pattern of `opener`."""
        return self._chosen(options | _PLAIN).sheet().to_dict()

    def partner(self, top: Top = 1, **options: Any) -> Document:
        """The best guesses to fix after `opener`."""
        return self._chosen(options | _PLAIN).partner(top=top).to_dict()

    def place(self, **request: Any) -> Document:
        """A played game's day and outcome, or the choices that would settle them."""
        solver, given = self._for_player("place", request)
        return solver.place(played.played_in(given), **given).to_dict()

    def review(self, **request: Any) -> Document:
        """Skill and luck by move. By `share` or `date`, only for a finished game.

        A `share` with no words gives the words that each of its rows could have been.
        """
        solver, given = self._for_player("review", request)
        return solver.review(played.played_in(given), **given).to_dict()

    def journal(self, **request: Any) -> Document:
        """The games of a journal or a file, and their totals by the figures that it has kept."""
        solver, given = self._for_player("journal", request)
        when = {name: given[name] for name in ("today", "fetch")}
        return solver.journal(played.file_in(given), stored="text" in given, **when).to_dict()

    def score(self, **request: Any) -> Document:
        """One game of a journal, reviewed as in a file of games, with the figures to keep."""
        solver, given = self._for_player("score", request)
        game = played.game_in(given)
        reviews: tarse.Reviews = solver.review(games=[game], **given)
        return reviews.to_dict()

    def league(self, time_limit: float, polite: bool = False, **chat: Any) -> Document:
        """Standings from a chat, on the days before `date`. A server takes it only on loopback."""
        today = chat.get("date") or min(self._archive.current_days())
        solver = self._solver.replace(history=self._archive.history(), time_limit=time_limit)
        source, span = played.file_in(chat, "the chat"), (chat.get("start"), chat.get("end"))
        return solver.league(source, *span, today=today, polite=polite).to_dict()

    def color(self, guesses: Guesses, **options: Any) -> Document:
        """The patterns of guesses against a day's answer, and never the answer itself."""
        past = self._knowing(day := self._day(options))
        known = {"words": "known", "date": day, "history": past, "allow": options.get("allow", ())}
        return tarse.coloring(past[day], guesses, **known).to_dict()

    def daily(self, **options: Any) -> Document:
        """A day's best openers, as the daily job stored them."""
        self._require_daily_words()
        if result := self._archive.daily(day := self._day(options)):
            return result.to_dict()
        if day not in self._archive.current_days():
            raise _not_found(f"the result of {day} is not stored")
        message = f"the result of {day} is still being computed"
        if self._archive.awaits_history() and (state := self._archive.state(day)).catching_up:
            behind = counted(state.days_behind, "day")
            message += f": the history of past answers is {behind} behind, and is fetched first"
        raise replies.RefusalError(HTTPStatus.NOT_FOUND, "not_found", message, _POLL_SECONDS)

    def _chosen(self, options: dict[str, Any]) -> Solver:
        defaults, options = self._defaults, dict(options)
        if "length" in options and options["length"] not in self._lengths:
            offered = ", ".join(map(str, self._lengths))
            raise BadOptionError(f"this server has words of {offered} letters only")
        if (boards := options.get("boards", defaults.boards)) != defaults.boards:
            options.setdefault("max_guesses", None)
        if boards != 1:  # no other objective plays several, and a request cannot choose it
            options["objective"] = "average"
        if not defaults.own_lists:
            options |= {"date": self._day(options), "history": self._archive.history()}
        elif "words" in options:
            raise BadOptionError("this server plays its own word lists: leave `words` out")
        else:  # its files are read once
            options |= {"date": defaults.date, "length": defaults.length}
        return self._solver.replace(**options)

    def _for_player(self, name: str, request: dict[str, Any]) -> tuple[Solver, dict[str, Any]]:
        """A solver for a route that takes played games, and the other arguments of its call."""
        if (stated := request.get("date") or self._defaults.date) and "practice" not in request:
            request["date"] = stated
        today = played.players_day(request, self._archive.current_days())
        given = {field: request.pop(field) for field in ROUTES[name].fields if field in request}
        given |= {"today": today, "fetch": self._fetch, "date": request.get("date")}
        return self._chosen(request | _PLAIN | {"date": today}), given

    def _day(self, options: dict[str, Any]) -> datetime.date:
        day = options.get("date") or self._defaults.date or self._archive.current_days()[0]
        return Settings(date=day).day

    def _knowing(self, day: datetime.date) -> "tarse.History":
        """The history, with the answer of `day` in it."""
        self._require_daily_words()
        answer, history = self._archive.answer(day), self._archive.history()
        return history if day in history else tarse.History({**history, day: answer})

    def _require_daily_words(self) -> None:
        if self._defaults.own_lists:
            raise _not_found("this server plays its own word lists, which have no daily answers")


def shortened(advice: Document, show: int | None) -> Document:
    """A reply of `suggest` with fewer candidates, so that one search serves any `show`."""
    for holder in (advice, *advice.get("boards", ())):
        del holder["candidates"][20 if show is None else show :]
    return advice


def _label(word_set: str) -> str:
    return "Daily game" if word_set == "nyt" else word_set.capitalize()


def _pairs(moves: Moves) -> list[tuple[str, str]]:
    return [(move["word"], move["pattern"]) for move in moves]


def _not_found(message: str) -> replies.RefusalError:
    return replies.RefusalError(HTTPStatus.NOT_FOUND, "not_found", message)
