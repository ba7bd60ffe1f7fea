"""The layout of a word list: its titles, and which cells are its words and its weights."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import compress, count, islice, pairwise, repeat

from tarse.calls.limits import MAX_ENTRIES, MAX_WORDS
from tarse.importing.delimited import delimited_table
from tarse.importing.structured import structured_table
from tarse.importing.table import MOST_COLUMNS, Entry, Table, cell_of, check_count, has_title
from tarse.importing.text import Text
from tarse.importing.weights import is_number
from tarse.rules.spelling import Spelling, is_formula, is_letters, letters

# The titles of columns. `Word` heads words, `word_count` weights, and `Answer no.` neither.
_OTHER = r".*\b(rank|id|index|idx|no|nr|number|num|day|year|length|len|letters|line|date)\b.*"
_WEIGHT = (
    rf"(?!{_OTHER}).*\b(weights?|frequency|freq|counts?|probability|prob|p|likelihood|score|prior"
    r"|share|percent|occurrences|peso|frecuencia|poids|fréquence|gewicht|häufigkeit|вес|частота)\b.*"
)
_WORD = (
    rf"(?!{_OTHER}|{_WEIGHT}).*\b(words?|answers?|guess(es)?|solutions?|wordlist|wordle|term|wort"
    r"|pala[bv]ras?|mots?|wörter|parol[ae]|woord|kelime|слов[оа]|λέξη|λέξεις)\b.*"
)
Kinds = Callable[[list[str]], str]  # what each cell is: `w` for a word, `n` for a number, or `?`


def file_entries(
    text: Text, length: int | None = None, weighted: bool = True
) -> tuple[Table, list[Entry]]:
    table = structured_table(text, MAX_ENTRIES // 4) or delimited_table(_without_flags(text))
    kinds = _kinds_for(table, length)
    # The usual row. A tie goes to rows with a word, then with a number, then to later ones.
    counts = Counter(kinds(cells) for _, cells in reversed(table.sample))
    shape = max(counts, key=lambda each: ("w" in each, counts[each], "n" in each), default="")
    table.drop_titles(lambda cells: _is_title(cells, table, kinds, shape, length), _WORD)
    found: Iterator[Entry]
    if table.sample and not table.part and text.content.replace("\n", "").isalpha():
        lines = text.content.split("\n")[(start := table.sample[0][0]) - 1 :]
        found = compress(zip(count(start), lines, repeat("")), lines)  # the usual file, quickly
    elif len(table.header) > 1 or table.part or "n" in shape or shape.count("w") == 1 < len(shape):
        columns = table.holding(lambda cell: kinds([cell, ""]) == "w?", _WORD)
        unsure = not table.separator or any(table.titled(each, _WORD) for each in columns)
        word = table.only(columns if unsure else columns[:1], "word", pickable=True) or 0
        weight = _weight_cells(table, word, shape) if weighted else slice(0)
        found = ((n, cell_of(cells, word), ",".join(cells[weight])) for n, cells in table.rows)
    else:
        found = ((n, w, "") for n, cells in table.rows for w in _words(cells, table, kinds, shape))
    entries, seen = list(islice(found, MAX_WORDS)), set[str]()
    while more := list(islice(found, 50_000)):  # so that a huge list is refused early
        entries += more
        seen.update([cell.lower() for _, cell, _ in more if length in (None, len(cell))])
        check_count(text.name, len(entries), MAX_ENTRIES)
        check_count(text.name, len(seen) / 1.1, MAX_WORDS, "words")  # some may yet be skipped
    return table, entries


def _words(cells: list[str], table: Table, kinds: Kinds, shape: str) -> list[str]:
    """The entries of a row in a list with no columns. A phrase is one entry, which is no word."""
    if len(cells) == 1 or len(cells := list(filter(None, cells))) == 1:
        return cells
    phrase = "n" in kinds(cells) or (shape == "w" and len(set(map(_length, cells))) > 1)
    return [(table.separator or " ").join(cells)] if phrase else cells


def _without_flags(text: Text) -> Text:
    """A Hunspell dictionary is a count, then stems with their flags: `house/MS`."""
    if not (re.match(r" *\d+\s*?\n", text.content) and re.search(r"[^\W\d_]/", text.content)):
        return text
    note = f"{text.name}: a Hunspell dictionary, so only the stems of its words are read"
    stems = re.sub(r"(?:\A|/|\t| \w\w:).*", "", text.content)
    return text._replace(content=stems, notes=(*text.notes, note))


def _kinds_for(table: Table, length: int | None) -> Kinds:
    """In a list with no letters, the words are the cells of the commonest length."""
    later = [c for _, cells in table.sample[len(table.sample) // 2 :] for c in cells]
    sizes = Counter(() if any(map(is_letters, later)) else map(len, filter(is_formula, later)))
    size = length or max(sizes, key=lambda size: (size > 1, sizes[size], size), default=0)

    def kind(cell: str, alone: bool) -> str:
        is_word = is_formula(cell) and (alone or len(cell) == size) if sizes else is_letters(cell)
        return "w" if is_word else "n" if is_number(cell) else "?"

    return lambda cells: "".join(kind(cell, len(cells) == 1) for cell in cells[:MOST_COLUMNS])


def _length(cell: str) -> int:
    return len(letters(Spelling().spell(cell)))


def _is_title(cells: list[str], table: Table, kinds: Kinds, shape: str, length: int | None) -> bool:
    """Whether the top row is a title or a header, and not an entry, which may have a fault."""
    found, column, below = kinds(cells), max(shape.find("w"), 0), table.sample[1:]
    word, named = cell_of(cells, column), has_title(cells, _WORD, _WEIGHT, _OTHER)
    if not below:
        return has_title([" ".join(cells[:3])], "word( weight)?")
    rest = [cell_of(row, column) for _, row in below]
    odd = _length(word) not in {length, *map(_length, rest[len(rest) // 2 :][-200:])}
    if found == shape == "w":
        if not has_title(cells, _WORD):  # one bare word may be a title, but not the first of two
            return odd and (_length(rest[0]) == _length(rest[-1]) or has_title(rest[:1], _WORD))
        return odd or (len(rest) > 1 and _heads_its_like(table, word, rest))
    if set(found) == set(shape) == {"w"}:
        unlike = len(set(map(_length, cells))) > 1
        return (named or unlike or odd) if shape == "w" else (named and unlike)
    weighed = "n" in found and len(found) == len(shape) and not has_title(cells, _WORD, _WEIGHT)
    if found == shape or weighed:
        return False  # with a weight in its place, it is an entry whatever else it has
    prose = " " in word or word.endswith(":") or (found == "?" and word.isalpha())
    return named or odd or prose or len(cells) > len(shape) + 1


def _heads_its_like(table: Table, word: str, rest: list[str]) -> bool:
    """`words` may head five-letter words or be one of them. Its case or their order may tell."""
    if any(not case(word) and all(map(case, rest)) for case in (str.islower, str.isupper)):
        return True
    if len(lower := [each.lower() for each in rest]) >= 5 and lower == sorted(lower):
        return word.lower() > lower[0]
    if word.lower() not in lower:
        fix = "if it is a header, put # before it, and if it is a word, move it down"
        raise table.fault(table.sample[0][0], f"{word!r} is ambiguous: {fix}")
    return False


def _weight_cells(table: Table, word: int, shape: str) -> slice:
    """The column that the header calls weights, or else the only one that could be."""
    rows, width = [cells for _, cells in table.sample], len(table.header)
    titled = [place for place in range(width) if table.titled(place, _WEIGHT)]
    columns = titled or [
        place
        for place, kind in enumerate(shape)
        if kind == "n" and not table.titled(place, _OTHER if table.separator else ".+")
        if place > word or not _counts_rows([cell_of(cells, place).rstrip(".") for cells in rows])
    ]
    if not (columns and rows):
        return slice(0)
    first, widths = columns[0], {len(cells) - columns[0] for cells in rows}
    # `crane,0,5` is one weight if the header, or another row, has no third column.
    narrow = max(widths) < 3 and (width - first == 1 if width else 1 in widths)
    if table.separator == "," and narrow and all(is_number(",".join(r[first:])) for r in rows):
        return slice(first, None)
    if len(columns) > 1 or (first < word and not titled):
        fix = "give one column the title 'weight', and quote a weight that has a decimal comma"
        raise table.fault(table.sample[0][0], f"which of the numbers is the weight? {fix}")
    if not titled and table.titled(first, ".+"):
        table.notes.append(f"{table.name}: the column {table.header[first]!r:.40} is the weights")
    return slice(first, first + 1)


def _counts_rows(cells: list[str]) -> bool:
    whole = all(cell.isdecimal() and len(cell) < 10 for cell in cells)
    return whole and all(0 <= int(after) - int(before) <= 1 for before, after in pairwise(cells))
