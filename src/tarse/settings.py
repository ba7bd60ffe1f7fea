"""The options of a game. The library's keywords, the flags and the request fields are these."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, Protocol

from tarse.calls import limits, options
from tarse.calls.errors import BadOptionError, TooLargeError
from tarse.calls.options import Path, Words, expect
from tarse.engine.costing import Objective
from tarse.engine.position import Position
from tarse.engine.scoring import all_cores
from tarse.engine.search import DEFAULT_LOSS_COST, DEFAULT_MEMORY_MB
from tarse.rules.modes import Mode
from tarse.words.bundled import FIXED_SETS, WORDLE_LENGTH

if TYPE_CHECKING:
    import datetime

    from tarse.rules.calendar import Day
else:
    Day = Any  # a game with no days starts sooner without `datetime`

MOVE_SECONDS = 2.0
WEIGHTED_SECONDS = 60.0  # for a whole strategy's opener on a weighted set

WORD_SETS = {
    "nyt": "Every valid word, weighted by how likely it is to be the day's answer",
    "known": "The classic list and every answer so far. Spoiler: it can show a new one a day early",
    "unused": "The classic list without the answers of earlier days",
    "classic": "The 2,309 answers of 2022",
    "extended": "The 3,158 answers of 2023",
    "original": "The 2,315 answers and 12,972 guesses of 2021",
}
STRATEGIES = {
    "optimal": "The fewest guesses on average, by exact search",
    "entropy": "The most information: the highest entropy of the split",
    "elimination": "The fewest candidates left on average",
    "sampled": "Elimination, on a shortlist drawn up from a sample of the candidates",
    "frequency": "Elimination, on a shortlist drawn up from letter counts",
    "lookahead": "Plays elimination's best few guesses out to the end, and keeps the best",
    "minimax": "The smallest largest part",
}
_WORDS = "the word set (default: nyt, or original for other games; known is a spoiler)"
VOCABULARIES = {
    "all": "Any valid guess",
    "familiar": "Words that most people know",
    "answers": "Only words that are plausible answers",
}
_MODES = {"normal": "Any word", "hard": "Use every hint", "ultra": "Fit every colour"}
_OBJECTIVES = {"average": "The fewest guesses", "worst-case": "The shortest longest game first"}
Kind = Literal[
    "whole", "flag", "choice", "seconds", "day", "source", "text", "words", "moves", "steps"
]

_LISTS = ("words", "answers", "guesses", "length", "fold_accents", "encoding")
_DAYS = ("date", "history")
_GAME = (*_LISTS, *_DAYS, "mode", "max_guesses")
_LIMITS = ("time_limit", "threads", "memory")
_SEARCH = (*_GAME, *_LIMITS, "vocabulary", "ban", "allow", "loss_cost", "book")
_STRATEGY = (*_SEARCH, "objective", "strategy", "sample_size", "shortlist", "depth", "seed")
_PLAY = (*_STRATEGY, "opener", "polite")
# The options that each call of the library honours. Its command has the same as flags.
CALLS: dict[str, Collection[str]] = {
    "suggest": (*_PLAY, "boards", "adversary"),
    "think": (*_PLAY, "boards", "adversary"),
    "hint": (*_STRATEGY, "polite", "boards", "adversary"),
    "puzzle": (*_GAME, "ban", "allow", "polite", "seed"),
    "split": (*_GAME, "ban", "allow", "polite", "adversary"),
    "rate": (*_SEARCH, "objective", "polite"),
    "find": (*_LISTS, *_DAYS, "ban", "polite"),
    "solve": (*_PLAY, "adversary"),
    "sheet": _PLAY,
    "place": (*_GAME, "allow"),
    "review": (*_SEARCH, "polite"),
    "journal": (*_LISTS, "history", "mode", "max_guesses"),
    "league": ("history", "encoding", "polite", *_LIMITS),
    "bench": (*_PLAY, "boards", "adversary"),  # it has its own way to refuse the last
    "tree": (*_STRATEGY, "opener"),
    "openers": (*_SEARCH, "objective"),
    "partner": {*_SEARCH, "opener", "polite"} - {"book"},
    "backtest": {*_PLAY} - {"date"},
    "verify": _GAME,
    "coloring": (*_LISTS, *_DAYS, "allow"),
    "make_book": ("words", "mode", *_LIMITS),
    "daily_opener": (*_DAYS, "encoding", *_LIMITS),
    "list_history": (*_DAYS, "encoding"),
    "import_history": ("encoding",),
    "sync_history": ("date", "time_limit"),
    "fetch_missing": (),
    "compute_results": _LIMITS,
    "improve_results": _LIMITS,
}
# The options that only some strategies honour.
_STRATEGIES_OF = {
    "objective": ("optimal",),
    "sample_size": ("sampled",),
    "shortlist": ("sampled", "frequency", "lookahead"),
    "depth": ("lookahead",),
}


class Option(NamedTuple):
    """What an option means and takes. A `source` is a file, or else its content in memory."""

    kind: Kind
    help: str
    group: str = ""
    lowest: int | None = None
    highest: int | None = None
    choices: Mapping[str, str] = MappingProxyType({})  # with a description of each

    def __hash__(self) -> int:  # it stands in annotations, which `typing` hashes
        return hash(self[:-1])

    def checked(self, name: str, value: Any) -> Any:
        """`value` in its usual form. The error names the option `name`."""
        match self.kind:
            case "whole":
                return options.whole(name, value, self.lowest, self.highest)
            case "flag":
                expect(name, value, value is None or value in (False, True), "True or False")
                return bool(value)
            case "choice":
                known = isinstance(value, str) and value in self.choices
                expect(name, value, known, f"one of {', '.join(self.choices)}")
            case "seconds" if value is not None and value != "auto":
                return options.seconds(name, value)
            case "day":
                from tarse.rules.calendar import as_day

                return as_day(name, value)
            case "source" if isinstance(value, str | bytes | os.PathLike):
                return os.fsdecode(value)
            case "source":
                expect(name, value, isinstance(value, Iterable), "a path, an iterable or a mapping")
                return value if isinstance(value, Mapping) else tuple(value)
            case "text":
                return options.text(name, value)
            case "words":
                if len(listed := options.words(name, value)) > (self.highest or len(listed)):
                    raise TooLargeError(f"`{name}` is past the limit of {self.highest:,} words")
                return listed
        return value


class Strategy(Protocol):
    """A user's own strategy, which the option `strategy` takes in place of a name."""

    def rank(self, position: Position, top: int) -> Sequence[str]:
        """Up to `top` of `position.guesses`, best first. There is at least one candidate."""


def _whole(group: str, text: str, lowest: int | None = 1, highest: int | None = None) -> Option:
    return Option("whole", text, group, lowest, highest)


def _choice(group: str, text: str, choices: Mapping[str, str]) -> Option:
    return Option("choice", text, group, choices=choices)


def _words(group: str, text: str) -> Option:
    return Option("words", text, group, highest=limits.MAX_OWN_WORDS)


class Settings(NamedTuple):
    """Each option with its meaning, its check and its default."""

    words: Annotated[str | None, _choice("words", _WORDS, WORD_SETS)] = None
    answers: Annotated[
        Path | Iterable[str] | Mapping[str, float] | None,
        Option("source", "your own answers, with weights if you like", "words"),
    ] = None
    guesses: Annotated[
        Path | Iterable[str] | None, Option("source", "your own valid guesses", "words")
    ] = None
    length: Annotated[
        int | None,
        _whole("words", "letters in a word; English has 4 to 9", *limits.LENGTHS),
    ] = None
    fold_accents: Annotated[bool, Option("flag", "ignore accents", "words")] = False
    encoding: Annotated[
        str | None, Option("text", "of your files, such as cp1250 (default: detected)", "words")
    ] = None
    date: Annotated[Day | None, Option("day", "the puzzle's day (default: today)", "days")] = None
    history: Annotated[
        Path | Mapping[Any, str] | None,
        Option("source", "past answers, instead of the stored history", "days"),
    ] = None
    vocabulary: Annotated[
        Path | Iterable[str],
        Option(
            "source", "the words to suggest, from a file or by name", "advice", choices=VOCABULARIES
        ),
    ] = "all"
    ban: Annotated[Words, _words("advice", "words that the game refuses")] = ()
    allow: Annotated[
        Words, _words("advice", "words that it accepts, though the list lacks them")
    ] = ()
    polite: Annotated[bool, Option("flag", "leave out slurs and obscenities", "advice")] = False
    opener: Annotated[Words, _words("opener", "your fixed first guess, or guesses")] = ()
    mode: Annotated[Mode, _choice("rules", "what a guess must obey", _MODES)] = "normal"
    max_guesses: Annotated[
        int | None,
        _whole("rules", "guesses in a game (default: boards + 5)", 1, limits.MAX_GUESSES),
    ] = None
    boards: Annotated[int, _whole("boards", "boards played at once", 1, limits.MAX_BOARDS)] = 1
    adversary: Annotated[bool, Option("flag", "play Absurdle, with no guess limit", "boards")] = (
        False
    )
    strategy: Annotated[str | Strategy, _choice("strategy", "how to guess", STRATEGIES)] = "optimal"
    sample_size: Annotated[int | None, _whole("strategy", "of sampled (default: 100)")] = None
    shortlist: Annotated[
        int | None,
        _whole("strategy", "of sampled (40), frequency and lookahead (20)", 1, limits.MAX_WORDS),
    ] = None
    depth: Annotated[int | None, _whole("strategy", "guesses that lookahead plans (2)", 0)] = None
    seed: Annotated[int, _whole("strategy", "for everything random", None)] = 0
    objective: Annotated[Objective, _choice("search", "what to minimise", _OBJECTIVES)] = "average"
    time_limit: Annotated[
        float | Literal["auto"] | None, Option("seconds", "how long to search, or none", "search")
    ] = "auto"
    threads: Annotated[int | None, _whole("search", "default: all cores", 1, 1024)] = None
    memory: Annotated[
        int | None, _whole("search", f"MB of search table (default: {DEFAULT_MEMORY_MB})", 1, 10**6)
    ] = None
    loss_cost: Annotated[
        int, _whole("search", "guesses that a lost game counts as", 1, limits.MAX_LOSS_COST)
    ] = DEFAULT_LOSS_COST
    # A function stands in for the data folder: it gives a day's `DailyResult`, or None.
    book: Annotated[
        bool | Callable[[Any], Any], Option("flag", "use stored first moves", "search")
    ] = True

    @staticmethod
    def options(call: str | None = None) -> dict[str, Option]:
        """What each option means and takes: all of them, or those of one call of the library."""
        expect("call", call, call is None or call in CALLS, f"one of {', '.join(CALLS)}")
        fields = Settings.__annotations__.items()
        return {key: kind.__metadata__[0] for key, kind in fields if not call or key in CALLS[call]}

    def check_strategy(self, given: Collection[str], strategies: Sequence[object] = ()) -> None:
        """Refuse any option `given` that the strategy has no use for, or none of `strategies`."""
        for name, users in _STRATEGIES_OF.items():
            chosen = name in given and getattr(self, name) != self._field_defaults[name]
            if chosen and all(each not in users for each in strategies or [self.strategy]):
                raise BadOptionError(f"`{name}` needs `strategy` {' or '.join(users)}")

    @property
    def guess_limit(self) -> int:
        return self.max_guesses or (limits.MAX_GUESSES if self.adversary else self.boards + 5)

    @property
    def word_set_name(self) -> str:
        """Wordle's forecast means nothing in Quordle or Absurdle, which use the lists of 2021."""
        return self.words or ("original" if self.boards > 1 or self.adversary else "nyt")

    @property
    def day(self) -> "datetime.date":
        from tarse.rules.calendar import as_day, local_day

        return local_day() if self.date is None else as_day("date", self.date)

    @property
    def thread_count(self) -> int:
        return self.threads or all_cores()

    @property
    def own_lists(self) -> bool:
        return self.answers is not None or self.guesses is not None

    @property
    def follows_history(self) -> bool:
        """Whether the answers depend on the day and on the past answers."""
        daily = self.word_set_name not in FIXED_SETS and self.length in (None, WORDLE_LENGTH)
        return daily and self.answers is None

    def seconds(self, default: float | None = MOVE_SECONDS) -> float | None:
        """The time limit of a call whose own is `default`."""
        return default if self.time_limit == "auto" else self.time_limit


def checked_options(given: Mapping[str, Any], call: str | None = None) -> dict[str, Any]:
    """The options in their usual forms. With a `call`, it must take each of them."""
    checked, declared = {}, Settings.options(call)
    for name, value in given.items():
        option, default = declared.get(name), Settings._field_defaults.get(name)
        if option is None:
            raise BadOptionError(f"there is no option {name!r} here")
        if value is None and default in (None, ()):
            checked[name] = default
        elif callable({"strategy": getattr(value, "rank", None), "book": value}.get(name)):
            checked[name] = value
        else:
            checked[name] = option.checked(name, value)
    return checked
