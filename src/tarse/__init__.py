"""A Wordle solver that proves its guess is the best one.

The names in `__all__` are the whole public API. They load on first use, so that the command line
does not pay for those that it never needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tarse.analysis.backtest import Backtest
    from tarse.analysis.bench import Bench
    from tarse.analysis.openers.bookmaker import Book, make_book
    from tarse.analysis.openers.standings import Openers
    from tarse.analysis.playing import Solution
    from tarse.analysis.rate import Rating
    from tarse.analysis.review.journal import Reviews
    from tarse.analysis.review.report import Review
    from tarse.analysis.sheet import Sheet
    from tarse.analysis.trees.planning import Tree
    from tarse.analysis.trees.replay import Verification
    from tarse.analysis.trees.verify import verify
    from tarse.calls.environment import is_offline
    from tarse.calls.errors import (
        BadFileError,
        BadMoveError,
        BadOptionError,
        CancelledError,
        ContradictionError,
        Correction,
        FeedUnavailableError,
        IllegalGuessError,
        InputError,
        StorageError,
        TarseError,
        TooLargeError,
        UnknownWordError,
    )  # fmt: skip
    from tarse.calls.progress import Progress
    from tarse.calls.records import Notice
    from tarse.daily.archive import Archive
    from tarse.daily.job import daily_opener
    from tarse.daily.result import Daily
    from tarse.engine.position import Position
    from tarse.history.answers import History, HistoryState
    from tarse.history.stored import (
        HistoryUpdate,
        PastAnswers,
        import_history,
        list_history,
        load_history,
    )
    from tarse.history.sync import sync_history
    from tarse.play.advice import Advice, Board, Candidate, Split, Suggestion
    from tarse.play.coloring import Coloring, color, coloring
    from tarse.play.find import Matches
    from tarse.play.hint import Hint
    from tarse.play.preferences import remember_opener, remembered_opener
    from tarse.rules.calendar import puzzle_day, puzzle_number
    from tarse.rules.moves import Move, read_pattern
    from tarse.rules.share import Share, read_share
    from tarse.rules.spelling import Spelling
    from tarse.settings import Option, Settings, Strategy
    from tarse.solver import Solver
    from tarse.words.word_set import WordSet

__all__ = [
    "Advice", "Archive", "Backtest", "BadFileError", "BadMoveError", "BadOptionError", "Bench",
    "Board", "Book", "CancelledError", "Candidate", "Coloring", "ContradictionError", "Correction",
    "Daily", "FeedUnavailableError", "Hint", "History", "HistoryState", "HistoryUpdate",
    "IllegalGuessError", "InputError", "Matches", "Move", "Notice", "Openers", "Option",
    "PastAnswers", "Position", "Progress", "Rating", "Review", "Reviews", "Settings", "Share",
    "Sheet", "Solution", "Solver", "Spelling", "Split", "StorageError", "Strategy", "Suggestion",
    "TarseError", "TooLargeError", "Tree", "UnknownWordError", "Verification", "WordSet", "color",
    "coloring", "daily_opener", "import_history", "is_offline", "list_history", "load_history",
    "make_book", "puzzle_day", "puzzle_number", "read_pattern", "read_share", "remember_opener",
    "remembered_opener", "sync_history", "verify",
]  # fmt: skip

_HOMES = {
    "analysis.backtest": "Backtest",
    "analysis.bench": "Bench",
    "analysis.openers.bookmaker": "Book make_book",
    "analysis.openers.standings": "Openers",
    "analysis.playing": "Solution",
    "analysis.rate": "Rating",
    "analysis.review.journal": "Reviews",
    "analysis.review.report": "Review",
    "analysis.sheet": "Sheet",
    "analysis.trees.planning": "Tree",
    "analysis.trees.replay": "Verification",
    "analysis.trees.verify": "verify",
    "daily.archive": "Archive",
    "calls.environment": "is_offline",
    "history.answers": "History HistoryState",
    "daily.job": "daily_opener",
    "daily.result": "Daily",
    "history.stored": ("HistoryUpdate PastAnswers import_history list_history load_history"),
    "history.sync": "sync_history",
    "engine.position": "Position",
    "play.advice": "Advice Board Candidate Split Suggestion",
    "play.coloring": "Coloring color coloring",
    "play.find": "Matches",
    "play.hint": "Hint",
    "play.preferences": "remember_opener remembered_opener",
    "rules.calendar": "puzzle_day puzzle_number",
    "calls.errors": (
        "BadFileError BadMoveError BadOptionError CancelledError ContradictionError Correction "
        "FeedUnavailableError IllegalGuessError InputError StorageError TarseError TooLargeError "
        "UnknownWordError"
    ),
    "rules.moves": "Move read_pattern",
    "calls.progress": "Progress",
    "calls.records": "Notice",
    "rules.share": "Share read_share",
    "rules.spelling": "Spelling",
    "settings": "Option Settings Strategy",
    "solver": "Solver",
    "words.word_set": "WordSet",
}

if not TYPE_CHECKING:  # a type checker that saw this would accept any name at all

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"tarse.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module 'tarse' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__all__, *globals()})
