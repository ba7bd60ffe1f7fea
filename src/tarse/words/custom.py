"""Word sets made from the user's own lists of answers and guesses."""

import math
from collections.abc import Callable, Sequence

from tarse.calls.errors import BadFileError, TooLargeError
from tarse.calls.limits import MAX_LETTERS, MAX_WORDS
from tarse.importing.lists import WordList
from tarse.importing.table import check_count
from tarse.rules.spelling import letters
from tarse.words.bundled import BUNDLED_LENGTHS, WORDLE_LENGTH, english_for
from tarse.words.word_set import WordSet, integer_weights


def custom_set(
    name: str, base: Callable[[], WordSet], lists: dict[str, WordList], length: int | None
) -> WordSet:
    """A list given alone is completed from the set `name`, which `base` makes, if it suits it."""
    given = lists.get("answers") or lists["guesses"]
    other = lists.get("guesses", given)
    if given.length != other.length:
        fault = f"have {given.length} letters, but the guesses in {other.name} have {other.length}"
        raise BadFileError(f"the answers in {given.name} {fault}")
    notes, valid = list(dict.fromkeys(given.notes + other.notes)), other.words | given.words
    answers, weights = _weighted(given, notes)
    suggested = reserve = None
    text, length = "".join(valid), length or WORDLE_LENGTH
    fits = given.length == length and length in BUNDLED_LENGTHS and text.isascii()
    if fits and text.isalpha() and len(lists) == 1:
        english = english_for(name, length)
        if "answers" in lists and not _is_english(set(valid), english):
            suggested = reserve = sorted(valid)
            notes.append(f"{given.name} does not look English, so only its words are suggested")
        elif "answers" in lists:
            suggested = sorted({*valid, *english.suggested}) if english.suggested else None
            if added := len(english.guesses - valid.keys()):
                notes.append(f"{added:,} English words join {given.name} as guesses: see `guesses`")
        elif _is_english(set(valid), english):
            chosen = base()
            answers, weights = chosen.answers, chosen.weights
            if added := len(answers - valid.keys()):
                notes.append(f"{added:,} answers of {chosen.name} join your guesses: see `answers`")
        valid |= dict.fromkeys(english.guesses if "answers" in lists else answers, 0)
    source = " with ".join(dict.fromkeys((given.name, other.name)))
    if len(valid) > MAX_WORDS:
        own = len(other.words | given.words)
        joined = f", and {len(valid) - own:,} bundled ones join them" if own < len(valid) else ""
        fix = ": give it as both `answers` and `guesses`" if joined else ""
        raise TooLargeError(
            f"{source} has {own:,} words{joined}, past the limit of {MAX_WORDS:,} words{fix}"
        )
    check_count(source, len(set(letters(text))), MAX_LETTERS, "distinct letters")
    halves = (sorted(valid), answers, weights)
    return WordSet("custom", *halves, given.spelling, notes, suggested, reserve)


def _is_english(words: set[str], english: WordSet) -> bool:
    """Whether three in four of the words are English, or they have two in three of its answers.

    Public lists in other languages reach 44% and 33%. A tiny list may have one stray word.
    """
    covers = len(words.intersection(english.answers)) * 3 >= len(english.answers) * 2
    return covers or len(words.difference(english.guesses)) <= max(len(words) // 4, len(words) > 1)


def _weighted(given: WordList, notes: list[str]) -> tuple[Sequence[str], Sequence[int] | None]:
    """The sorted answers and their weights. A word of weight 0 is only a guess."""
    answers = sorted(word for word, share in given.words.items() if share)
    shares = [given.words[word] for word in answers]
    if min(shares) == max(shares):
        return answers, None
    weights = integer_weights(shares)
    scales = [weight / share for weight, share in zip(weights, shares, strict=True)]
    if not math.isclose(min(scales), max(scales), rel_tol=1e-11):
        rounding = "the weights were rounded to billionths of their total"
        notes.append(f"{given.name}: {rounding}, and costs and proofs are for the rounded ones")
    return answers, weights
