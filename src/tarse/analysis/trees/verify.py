"""Checking a tree file against the game that it, or the caller, names."""

from typing import Any

from tarse.analysis.trees.json_format import TreeFile
from tarse.analysis.trees.loading import TextTree, after_moves, load_tree, nearest_fixed_set
from tarse.analysis.trees.replay import Verification, fitting, replay
from tarse.analysis.trees.tree import BrokenTreeError, Node, Terms
from tarse.calls import options
from tarse.calls.errors import BadOptionError
from tarse.play.checks import checked_rows
from tarse.play.word_sets import word_set_for
from tarse.rules.moves import Move, Moves, parse_moves
from tarse.settings import Settings, checked_options
from tarse.words.word_set import WordSet


def verify(
    path: options.Path, moves: Moves = (), *, allow_losses: bool = False, **given: Any
) -> Verification:
    """Replay a tree by the plain rules, with no use of the engine.

    A JSON tree names its own game, which options override. A text tree needs the options and
    the moves that it was made with.
    """
    with options.long_call(given):
        given, typed = checked_options(given, "verify"), parse_moves(moves)
        try:
            loaded = load_tree(options.path("path", path), given.get("encoding"))
        except BrokenTreeError as error:
            return Verification(False, (str(error),))
        if isinstance(loaded, TreeFile):
            terms = _overridden(loaded.terms, typed, given)
            return replay(loaded.tree, terms, loaded.claims, allow_losses)
        return replay(*_from_options(loaded, typed, given), {}, allow_losses)


def _names_words(given: dict[str, Any]) -> bool:
    return bool(given.keys() - {"mode", "max_guesses", "encoding"})


def _overridden(terms: Terms, moves: list[Move], given: dict[str, Any]) -> Terms:
    settings = Settings(mode=terms.mode, max_guesses=terms.max_guesses)._replace(**given)
    words = word_set_for(settings) if _names_words(given) else terms.word_set
    if tuple(checked_rows(words, settings, moves or terms.moves)[0]) != terms.moves:
        theirs = " ".join(map(str, terms.moves)) or "no moves"
        raise BadOptionError(f"the tree is for the position after {theirs}")
    return terms._replace(word_set=words, mode=settings.mode, max_guesses=settings.guess_limit)


def _from_options(loaded: TextTree, moves: list[Move], given: dict[str, Any]) -> tuple[Node, Terms]:
    settings = Settings(**given)
    if not _names_words(given) and all(word.isascii() and len(word) == 5 for word, _ in moves):
        typed = [move._replace(word=move.word.lower()) for move in moves]
        nearest = nearest_fixed_set(after_moves(loaded, typed), typed)
        settings = settings._replace(words=nearest or settings.words)
    words = word_set_for(settings)
    (moves,) = checked_rows(words, settings, moves)
    if not fitting(words.answers, moves):
        words = WordSet(words.name, words.guesses, words.guesses, spelling=words.spelling)
    terms = Terms(words, settings.mode, settings.guess_limit, tuple(moves))
    return after_moves(loaded, moves), terms
