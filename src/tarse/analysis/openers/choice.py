"""Choosing the one opener that a whole strategy starts with, or the partner of a player's own."""

from tarse.analysis.openers.ranking import Request, rank_openers
from tarse.analysis.openers.standings import Openers
from tarse.calls.errors import BadOptionError
from tarse.calls.progress import report
from tarse.engine.boards.together import Together
from tarse.play.book import book_entry
from tarse.play.game import Game
from tarse.play.vocabulary import hidden_words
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


def choose_partners(game: Game, top: int) -> Openers:
    """The best guesses that may be shown, to fix after the game's openers."""
    if not 0 < len(game.openers) < game.settings.guess_limit:
        raise BadOptionError("a partner needs an `opener` that leaves a guess to make")
    unwanted = {*game.openers, *hidden_words(game.settings)}
    if not (words := tuple(word for word in game.opening.guesses if word not in unwanted)):
        raise BadOptionError("the `vocabulary` has no word to go with the `opener`")
    request = Request(top, words, after=game.openers, checkpoint=False)
    ranking = rank_openers(game.settings._replace(objective="average"), game.word_set, request)
    return ranking._replace(notices=game.notices)
