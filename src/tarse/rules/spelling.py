"""Spelling: the one form that a word takes, however it was typed or saved, and its letters."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from tarse.calls.errors import TooLargeError
from tarse.calls.limits import MAX_MARKS

# Greek and Hebrew give some letters another shape at the end of a word.
_FINAL_FORMS = dict(zip("σכמנפצ", "ςךםןףץ", strict=True))
_DOTTED_I = ("İ", "I\u0307", "i\u0307")
# Combining accents, Hebrew points and Arabic vowel marks. The marks of other scripts, such as
# the vowel signs of Devanagari, make different letters in any game.
_ACCENTS = (range(0x0300, 0x0370), range(0x0591, 0x05C8), range(0x064B, 0x0653))
_UNSTROKED = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"}
# The games that ignore accents still have keys for these.
_NEVER_FOLDED = "ñйїў"
# The tiles of Primel and of Nerdle in all its sizes.
_FORMULA_TILES = "0123456789+-*/=()²³"
_PIECE = 500_000


class Spelling(NamedTuple):
    """How a word set writes its words."""

    fold_accents: bool = False
    turkish: bool = False  # I is the capital of ı, not of i

    def spell(self, text: str) -> str:
        """Lower case and composed, as the word is written. It also takes many lines at once."""
        text = text.strip()
        if text.isascii() and not self.turkish:
            return text.lower()
        _refuse_stacked_marks(text)
        for dotted in _DOTTED_I:
            text = text.replace(dotted, "i")
        text = unicodedata.normalize("NFC", text)
        if self.turkish:
            text = text.replace("I", "ı")
        text = unicodedata.normalize("NFC", text.lower())
        if self.fold_accents:
            text = text.translate({ord(letter): _folded(letter) for letter in set(text)})
        return _with_final_forms(text)

    def tiles(self, word: str) -> list[str]:
        """The letters of a spelled word, as they stand on its tiles."""
        return list(map(self.capital, letters(word)))

    def spell_all(self, words: Sequence[str]) -> list[str]:
        """`spell` for each of many words, only quicker."""
        if (text := self.spell(given := "\n".join(words))) == given:
            return list(words)
        spelled = text.split("\n")
        return spelled if len(spelled) == len(words) else list(map(self.spell, words))

    def capital(self, letter: str) -> str:
        if letter == "ß":
            return "ẞ"
        if letter == "i" and self.turkish and not self.fold_accents:
            return "İ"
        capital = unicodedata.normalize("NFC", letter.upper())
        return capital if len(letters(capital)) == 1 else letter


def spelling_of(text: str, fold_accents: bool = False) -> Spelling:
    """The spelling that suits some words: Turkish if they have a letter that only it has."""
    return Spelling(fold_accents, any(letter in text for letter in ("ı", *_DOTTED_I)))


def letters(word: str) -> Sequence[str]:
    """The tiles of a spelled word, or of many words joined together.

    A letter keeps its marks even where Unicode has no single character for the two, and a final
    form is its ordinary letter. Where each tile is one character, the result is a string.
    """
    if word.isascii():
        return word
    for plain, final in _FINAL_FORMS.items():
        word = word.replace(final, plain)
    if word.isalpha():
        return word
    tiles: list[str] = []
    for character in word:
        if tiles and _is_mark(character):
            tiles[-1] += character
        else:
            tiles.append(character)
    return tiles


def is_word(text: str) -> bool:
    """Whether `text` could be played: it is letters, or digits and signs, but not a mix."""
    return is_letters(text) or is_formula(text)


def is_formula(text: str) -> bool:
    """Whether `text` is a number or an equation, such as `18869` or `12+35=47`."""
    return not text.strip(_FORMULA_TILES) and any(map(str.isdigit, text))


def is_letters(text: str) -> bool:
    """Whether `text` is nothing but letters and their marks."""
    return text.isalpha() or (
        text[:1].isalpha() and all(each.isalpha() or _is_mark(each) for each in set(text))
    )


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def _refuse_stacked_marks(text: str) -> None:
    """Normalising sorts the marks of each letter, in time that grows with their square."""
    for start in range(0, len(text) - MAX_MARKS, _PIECE):  # in pieces, to stop early
        piece = text[start : start + _PIECE + MAX_MARKS]
        marks = "".join(filter(_is_mark, set(piece)))
        if marks and re.search(f"[{marks}]{{{MAX_MARKS + 1}}}", piece):
            raise TooLargeError(f"a letter has more than the limit of {MAX_MARKS} accents")


def _folded(letter: str) -> str:
    if letter in _NEVER_FOLDED:
        return letter
    kept = (
        _UNSTROKED.get(part, part)
        for part in unicodedata.normalize("NFD", letter)
        if not (_is_mark(part) and any(ord(part) in accents for accents in _ACCENTS))
    )
    return unicodedata.normalize("NFC", "".join(kept))


def _with_final_forms(text: str) -> str:
    for plain, final in _FINAL_FORMS.items():
        if plain in text or final in text:
            lines = f"{text}\n".replace(final, plain)
            text = lines.replace(f"{plain}\n", f"{final}\n")[:-1]
    return text
