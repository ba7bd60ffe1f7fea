"""Which words are suggested: the options `vocabulary`, `ban` and `allow`."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, cast

from tarse.calls.errors import BadOptionError, UnknownWordError
from tarse.calls.records import counted
from tarse.play.checks import checked_word
from tarse.rules.moves import Move
from tarse.rules.spelling import Spelling, is_word, letters
from tarse.settings import VOCABULARIES, Settings
from tarse.words.bundled import WORDLE_LENGTH, familiar_words, offensive_words
from tarse.words.word_set import WordSet

if TYPE_CHECKING:
    from tarse.importing.lists import Source

OPTIONS = ("vocabulary", "ban", "allow")


class Vocabulary(NamedTuple):
    words: str | tuple[str, ...]  # one of `VOCABULARIES`, or the user's own
    notes: tuple[str, ...] = ()


def vocabulary_of(settings: Settings, word_set: WordSet) -> Vocabulary:
    if isinstance(source := settings.vocabulary, str) and source.lower() in VOCABULARIES:
        return Vocabulary(source.lower())
    from tarse.importing.lists import read_lists

    options = word_set.length, settings.fold_accents, settings.encoding
    own = read_lists({"vocabulary": cast("Source", source)}, *options)["vocabulary"]
    if not (valid := len(set(own.words).intersection(word_set.guesses))):
        raise BadOptionError(f"no word of {own.name} is a valid guess")
    invalid = f"{own.name}: left out {counted(len(own.words) - valid, 'word')} that the list lacks"
    return Vocabulary(tuple(own.words), (*own.notes, *[invalid] * (valid < len(own.words))))


@lru_cache(8)  # so that a player's next request finds the same word set, and its opening
def adjusted(
    word_set: WordSet,
    vocabulary: str | tuple[str, ...],
    ban: Iterable[str],
    allow: Iterable[str],
    past: frozenset[str],
) -> WordSet:
    """The set with the allowed words among its guesses, and its own words to suggest."""
    if vocabulary == "all" and not ban and not allow:
        return word_set
    allowed = {_allowed(word_set, text) for text in allow}
    guesses = sorted(allowed.union(word_set.guesses)) if allowed else word_set.guesses
    wider = word_set.replace(guesses=guesses)
    banned = {_banned(wider, text) for text in ban}
    if both := banned & allowed:
        raise BadOptionError(f"{min(both)!r} is in both `ban` and `allow`").about(
            option="ban", word=min(both)
        )
    kept = [place for place, word in enumerate(word_set.answers) if word not in banned]
    if not kept:
        raise BadOptionError("`ban` leaves no answer").about(option="ban")
    weights = word_set.weights and [word_set.weights[place] for place in kept]
    answers = [word_set.answers[place] for place in kept]
    suggested = set(_words(word_set, vocabulary, past)).union(
        allowed if vocabulary == "all" else ()
    )
    suggested = suggested.intersection(guesses) - banned
    listed = sorted(suggested) if len(suggested) < len(guesses) else None
    reserve = sorted(allowed.union(word_set.reserve or guesses) - banned)
    return wider.replace(answers=answers, weights=weights, suggested=listed, reserve=reserve)


@lru_cache(8)
def familiar_in(word_set: WordSet, past: frozenset[str]) -> frozenset[str]:
    """The words of a set that ordinary players know. Of other lists, those are the answers."""
    if word_set.name == "custom" or word_set.length != WORDLE_LENGTH:
        return frozenset(word_set.answers)
    known = familiar_words().union(past, word_set.answers if word_set.uniform else ())
    return known if word_set.suggested is None else known.intersection(word_set.suggested)


def hidden_words(settings: Settings) -> Collection[str]:
    """The words not to show. They are English, so a user's own answers have none."""
    if not settings.polite or settings.answers is not None:
        return ()
    return offensive_words()


def masked(word: str, hidden: Collection[str]) -> str:
    return word[0].ljust(len(word), "*") if word in hidden else word


class Presentation(NamedTuple):
    """What a notebook needs of a result's game to draw it. It is no part of the JSON.

    A picture is for people, so it hides what `polite` would, whatever the result holds.
    """

    spelling: Spelling = Spelling()
    own_answers: bool = False
    loss_cost: int = 0
    rows: tuple[tuple[Move, ...], ...] = ()  # the moves on each board

    @property
    def hidden(self) -> Collection[str]:
        return () if self.own_answers else offensive_words()

    def masked(self, word: str) -> str:
        return masked(word, self.hidden)


def presentation_of(
    settings: Settings, word_set: WordSet, rows: Sequence[Sequence[Move]] = ()
) -> Presentation:
    own = settings.answers is not None
    return Presentation(word_set.spelling, own, settings.loss_cost, tuple(map(tuple, rows)))


def _words(
    word_set: WordSet, vocabulary: str | tuple[str, ...], past: frozenset[str]
) -> Iterable[str]:
    match vocabulary:
        case "all":
            return word_set.suggested or word_set.guesses
        case "familiar":
            return familiar_in(word_set, past)
        case "answers" if word_set.name == "nyt":
            from tarse.forecast.word_sets import plausible_answers

            return plausible_answers(word_set)
        case "answers":
            return word_set.answers
    return vocabulary


def _allowed(word_set: WordSet, text: str) -> str:
    word = word_set.spelling.spell(text)
    if not is_word(word) or len(letters(word)) != word_set.length:
        raise BadOptionError(
            f"`allow` has {word!r:.40}, which is no word of {word_set.length} letters"
        ).about(option="allow", word=text)
    return word


def _banned(word_set: WordSet, text: str) -> str:
    """A word that the list lacks needs no ban, but a misspelt one must not pass for banned."""
    try:
        return checked_word(word_set, text)
    except UnknownWordError as error:
        message = f"`ban` has a word that is not in the game: {error}"
        raise BadOptionError(message).about(option="ban", word=text) from None
