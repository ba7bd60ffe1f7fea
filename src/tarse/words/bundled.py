"""The word lists that ship with tarse.

`scripts/build_word_lists.py` and `scripts/build_familiar_words.py` make them.
"""

import os
from functools import cache

from tarse.calls.errors import BadOptionError
from tarse.words.word_set import WordSet

_DATA = os.path.join(os.path.dirname(__file__), "data")

# The guess list of each word set that never changes. Its answer list has the set's own name.
FIXED_SETS = {"classic": "guesses", "extended": "guesses", "original": "original-guesses"}
WORDLE_LENGTH = 5
BUNDLED_LENGTHS = range(4, 10)
_ROT13 = str.maketrans("abcdefghijklmnopqrstuvwxyz", "nopqrstuvwxyzabcdefghijklm")


@cache
def bundled_list(name: str) -> tuple[str, ...]:
    """A sorted list: one of `FIXED_SETS` or their guess lists, or `past-answers`."""
    with open(os.path.join(_DATA, f"{name}.txt"), encoding="utf-8") as file:
        return tuple(file.read().split())


@cache
def fixed_set(name: str) -> WordSet:
    return WordSet(name, bundled_list(FIXED_SETS[name]), bundled_list(name))


@cache
def lenient_original() -> WordSet:
    """`original` for a game that we cannot see: it also accepts the guesses added since."""
    strict = fixed_set("original")
    return strict.replace(guesses=bundled_list("guesses"), suggested=strict.guesses)


@cache
def english_set(length: int) -> WordSet:
    """The words of one of `BUNDLED_LENGTHS` other than five.

    A capital marks an answer, and a question mark a guess that is valid but not suggested.
    """
    import gzip

    if length not in BUNDLED_LENGTHS:
        raise BadOptionError(
            f"the bundled words have {BUNDLED_LENGTHS[0]} to {BUNDLED_LENGTHS[-1]} letters: "
            f"for {length}, give your own list with `answers`"
        )
    with gzip.open(os.path.join(_DATA, f"english-{length}.txt.gz"), "rt", encoding="ascii") as file:
        text = file.read()
    marked = [word for word in text.split() if word[-1] != "?"]
    return WordSet(
        f"english-{length}",
        guesses=text.lower().replace("?", "").split(),
        answers=[word.lower() for word in marked if not word.islower()],
        suggested=[word.lower() for word in marked],
    )


def english_for(name: str, length: int) -> WordSet:
    """The bundled words behind any word set, at one of `BUNDLED_LENGTHS`."""
    if length != WORDLE_LENGTH:
        return english_set(length)
    return fixed_set(name if name in FIXED_SETS else "classic")


@cache
def familiar_words() -> frozenset[str]:
    """The valid five-letter guesses that most adults know.

    They are the `extended` words, the bundled past answers, and other everyday words.
    """
    lists = map(bundled_list, ("extended", "past-answers", "familiar"))
    return frozenset().union(*lists)


@cache
def offensive_words() -> frozenset[str]:
    """The slurs and obscenities among the bundled guesses of every length. None is familiar."""
    return frozenset(" ".join(bundled_list("offensive.rot13")).translate(_ROT13).split())
