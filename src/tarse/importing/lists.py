"""A user's word lists, in files or in memory: spelled words of one length, with their weights."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import compress
from operator import itemgetter
from typing import NamedTuple

from tarse.calls.errors import BadFileError, TooLargeError
from tarse.calls.limits import MAX_LENGTH, MAX_WORDS, MIN_LENGTH
from tarse.importing.list_layout import file_entries
from tarse.importing.table import Entry, Table, check_count, has_title
from tarse.importing.text import Text, read_text
from tarse.importing.weights import is_number, number_text, parse_weights
from tarse.rules.spelling import Spelling, is_formula, is_letters, letters, spelling_of

Source = str | Sequence[str] | Mapping[str, float]  # a path, or a list in memory
# What a dictionary has and no game does: `don't`, `ice cream`, `e.g.`, `well-off`, `dogs'`.
_PUNCTUATED = re.compile(r"[^\W\d_](?:[^\W\d_]|[-'’. \u0300-\u036f])*+")
_TOTAL = "(grand )?totals?|sum|summe|gesamt"


class WordList(NamedTuple):
    name: str
    words: dict[str, float]  # in the file's order, with their weights: all 1 if it gives none
    length: int
    spelling: Spelling
    notes: list[str]


def read_lists(
    sources: Mapping[str, Source | None], length: int | None, fold: bool, encoding: str | None
) -> dict[str, WordList]:
    """The list of each option that has one, all in one spelling. Only answers have weights."""
    read = cache(read_text)  # a pipe that is named twice can be read only once
    found = {}
    for option, source in sources.items():
        if isinstance(source, str):
            found[option] = file_entries(read(source, encoding), length, option == "answers")
        elif source is not None:
            cells = source.items() if isinstance(source, Mapping) else [(w, "") for w in source]
            entries = [(n, str(w).strip(), number_text(x)) for n, (w, x) in enumerate(cells, 1)]
            found[option] = Table(Text(f"`{option}`", ""), iter(())), entries
    spelling = spelling_of("".join([row[1] for _, rows in found.values() for row in rows]), fold)
    return {option: word_list(*each, spelling, length) for option, each in found.items()}


def word_list(
    table: Table, entries: list[Entry], spelling: Spelling, length: int | None = None
) -> WordList:
    """With a `length` the list is a dictionary, and what is no such word is skipped."""
    _drop_total(table, entries)
    words = spelling.spell_all(list(map(itemgetter(1), entries)))
    formulas = sum(map(is_formula, words[:1000])) * 2 > len(words[:1000])
    is_word, made_of = (is_formula, "digits and signs") if formulas else (is_letters, "letters")
    plain = "".join(words).isalpha()  # then nothing but its length can be wrong with a word
    sizes = list(map(len, words if plain else map(letters, words)))
    usual = Counter(filter(None, reversed(sizes))).most_common(1)
    size = length or (usual[0][0] if usual else 0)
    fits = [n == size and (plain or is_word(w)) for w, n in zip(words, sizes, strict=True)]
    for place in [place for place, fit in enumerate(fits) if not fit]:
        (number, cell, weight), word, count = entries[place], words[place], sizes[place]
        if not (sound := is_word(word)) and not word and not weight:
            table.skip(number, cell, "as blank", doubtful=True)
        elif length is None:
            hint = " (the capital of ß is ẞ, not SS)" * ("SS" in cell and count > size)
            fault = f"has {count} letters{hint}, but most words have {size}"
            fault = fault if sound else f"is not a word of {made_of} only"
            raise table.fault(number, f"{cell[:40]!r} {fault}: mend it, or skip it with `length`")
        elif sound or _PUNCTUATED.fullmatch(word):
            table.skip(number, cell, "for their length" if sound else "for punctuation")
        else:
            table.skip(number, cell, "as not words", doubtful=True)
    found = _distinct(table, [*compress(entries, fits)], [*compress(words, fits)], spelling)
    notes = table.account(len(found), "word")
    check_count(table.name, len(found), MAX_WORDS, "words")
    if not any(found.values()):
        fault = "every weight is 0" if found else "no words" + f" of {size} letters" * (size > 0)
        raise BadFileError(f"{table.name}: {fault}")
    if not MIN_LENGTH <= size <= MAX_LENGTH:
        fault = f"is of length {size}, but the limit is {MIN_LENGTH} to {MAX_LENGTH} letters"
        error = TooLargeError if size > MAX_LENGTH else BadFileError
        raise error(f"{table.name}: {min(found)[:40]!r} {fault}")
    return WordList(table.name, found, size, spelling, notes)


def _drop_total(table: Table, entries: list[Entry]) -> None:
    """TOTAL is also a word, so its weight has to be the sum of the others."""
    named = len(entries) > 2 and has_title([entries[-1][1][:20]], _TOTAL)
    if named and table.separator and all(is_number(weight) for *_, weight in entries):
        *weights, total = parse_weights(table, entries)
        if math.isclose(sum(weights), total, rel_tol=1e-3):
            table.skip(*entries.pop()[:2], "as the total")


def _distinct(
    table: Table, entries: list[Entry], words: list[str], spelling: Spelling
) -> dict[str, float]:
    """A repeated word counts once. Weighted words that differ only by folded accents add up."""
    weighted = any(map(itemgetter(2), entries))
    weights = parse_weights(table, entries) if weighted else [1.0] * len(entries)
    if len(totals := dict(zip(words, weights, strict=True))) == len(words):
        return totals
    unfolded = spelling._replace(fold_accents=False)
    forms = unfolded.spell_all([cell for _, cell, _ in entries]) if weighted else words
    firsts, totals = dict[str, int](), {}
    for place, (word, form, weight) in enumerate(zip(words, forms, weights, strict=True)):
        if weights[first := firsts.setdefault(form, place)] != weight:
            other = f"{table.unit} {entries[first][0]}"
            raise table.fault(entries[place][0], f"{form!r} has another weight at {other}")
        if word in totals:
            table.skip(*entries[place][:2], "as repeated")
        totals[word] = totals.get(word, 0) + weight * (first == place)
    return totals
