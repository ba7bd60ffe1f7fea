"""Choosing the one opener that a whole strategy starts with."""

from tarse.analysis.openers.ranking import Request, rank_openers
from tarse.calls.progress import report
from tarse.engine.boards.together import Together
from tarse.play.book import book_entry
from tarse.play.game import Game
from tarse.settings import WEIGHTED_SECONDS

# With fewer answers than this, one search over all openers is too quick to need a checkpoint.
_MANY_ANSWERS = 500


def choose_opener(game: Game) -> tuple[str, bool]:
    """The strategy's opener, and whether it is proven. It gets far more time than a move."""
    report("Choosing the opener")
    word_set = game.word_set
    if game.policy.proves and game.settings.boards == 1:
        game = game.timed(None if word_set.uniform else WEIGHTED_SECONDS)
        long_proof = game.seconds is None and len(word_set.answers) >= _MANY_ANSWERS
        if long_proof and word_set.uniform and not book_entry(game.settings, word_set):
            (best,) = rank_openers(game.settings, word_set, Request(top=1)).openers
            return best.word, True
    return game.policy.choose(Together([game.opening] * game.settings.boards))
