"""Lists as people save them give the words of a clean file, or a message that names the cause."""

import contextlib
import json
import re
import tempfile
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tarse.calls.errors import BadFileError, InputError, TooLargeError
from tarse.importing.lists import read_lists
from tarse.rules.spelling import is_word, letters

WORDS = ["cigar", "rebut", "señor"]
WEIGHTS = [1234.5, 0.25, 3]


def parsed(data, length=None, fold=False, encoding="utf-8", part=""):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("list").write_bytes(data.encode() if isinstance(data, str) else data)
        return read_lists({"answers": f"list{part}"}, length, fold, encoding)["answers"]


def weighed(found):
    weights = list(found.words.values())
    return list(found.words), None if set(weights) == {1} else weights


@pytest.mark.parametrize(
    "text",
    [
        "CIGAR\r\nRebut\r\nSEN\u0303OR",
        "# mine\n\n  cigar  \n// more\nrebut # a note\n\nseñor\ncigar\n",
        "#NAMES\ncigar #NVIDIA\n#TODO!\nrebut\nseñor",
        "word\ncigar\nrebut\nseñor",
        "Liste\u0301s\ncigar\nrebut\nseñor",
        "Words\ncigar\nrebut\nseñor",
        "WORDS:\ncigar\nrebut\nseñor",
        "My words for 2026\n\nword\ncigar\nrebut\nseñor",
        "Export\nanswer\ncigar\nrebut\nseñor",
        "Valid words\ncigar\nrebut\nseñor",
        "cigar, rebut, señor",
        "cigar rebut\nseñor",
        '"cigar",\n"rebut",\n"señor"',
        "cigar;;\nrebut;;\n;;\nseñor;;",
        ",word\n0,cigar\n1,rebut\n2,señor",
        "1. cigar\n2. rebut\n3. señor",
        "word,rank\ncigar,1\nrebut,2\nseñor,3",
        'kind,word,meaning\nnoun,cigar,"a roll, smoked"\nverb,rebut,"to\ndeny"\nnoun,señor,sir',
        "2021-06-19,cigar\n2021-06-20,rebut\n2021-06-21,señor",
        '["cigar", "REBUT", "se\\u00f1or",]',
        '// mine\n{"words": ["cigar", "rebut", "señor"]}',
        '{"word": "cigar"}\n{"word": "rebut"}\n{"word": "señor"}',
        '[{"word": "cigar", "level": 2}, {"word": "rebut", "level": 9}, {"word": "señor"}]',
        '{"meta": {"by": "me"}, "errors": [], "words": ["cigar", "rebut", "señor"]}',
        "3\ncigar/SM\nrebut\nseñor/12,34\tpo:noun",
        "['cigar', 'rebut', 'señor']",
        "'cigar',\n'rebut',\n'señor'",
        "import { X } from './x'\nconst W: string[] = [ // it's\n 'cigar',\n 'rebut', 'señor'];",
        'export default [\n\t"cigar", /* "sissy", */\n\t"rebut",\n\t"se\\u00f1or",\n]',
        '# mine\nWORDS = (\n    "cigar",\n    # "sissy",\n    "rebut",\n    "señor",\n)',
        'class A {\n static final String[] W = {"cigar", "rebut", "señor"};\n}',
        'const words = new Set(["cigar", "rebut", "señor"]);',
    ],
)
def test_layouts_of_words(text):
    assert weighed(parsed(text)) == (WORDS, None)


@pytest.mark.parametrize(
    "text",
    [
        "cigar 1234.5\nrebut .25\nseñor 3e0",
        "cigar 1234,5\nrebut 0,25\nseñor 3",
        "cigar\t1 234,5\nrebut\t25%\nseñor\t3",
        "sep=;\nWort;Gewicht\ncigar;1.234,5\nrebut;0,25\nseñor;3",
        'word,weight\ncigar,"1234,5"\nrebut,"0,25"\nseñor,3',
        'word,weight\ncigar,"1,234.5"\nrebut,0.25\nseñor,3\ncigar,1234.5',
        "cigar,1234,5\nrebut,0,25\nseñor,3",
        "Word counts, 2026\n\nrank,count,word\n1,1234.5,cigar\n2,0.25,rebut\n3,3,señor",
        "cigar,1234.5\nrebut,0.25\nseñor,3\nTotal,1237.75",
        '[["cigar", 1234.5], ["rebut", 0.25], ["señor", 3]]',
        '{"cigar": 1234.5, "rebut": "0.25", "señor": 3}',
        json.dumps([{"Word": w, "Weight": n} for w, n in zip(WORDS, WEIGHTS, strict=True)]),
    ],
)
def test_layouts_of_weights(text):
    assert weighed(parsed(text)) == (WORDS, WEIGHTS)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing", "no words"),
        ("word,weight", "no words"),
        ("cigar\nrebut\nsix\nsissy", "line 3: 'six' has 3 letters.*`length`"),
        ("cr4ne\nrebut\nsissy", "line 1: 'cr4ne' is not a word"),
        ("cigar, don't, rebut, sissy", "line 1: .don't. is not a word"),
        ("GRÖSSE\nWEISS\nGRÜNE\nSTRASSE\nTISCH", "the capital of ß"),
        ("words\nsissy\ncigar", "line 1: 'words' is ambiguous"),
        ("cigar,1\nrebut\nsissy", "line 1: 'cigar,1' is not a word"),
        ("cigar,1\nrebut\nsissy,2", "line 2: no weight"),
        ("cigar,abc\nrebut,1\nsissy,2", "line 1: the weight 'abc' is not a number"),
        ("cigar\n#N/A\nrebut\nsissy", "line 2: '#N/A' is not a word"),
        ('cigar,1\n"#REF!",2\nsissy,3', "line 2: '#REF!' is not a word"),
        ("#NV;1\nrebut;2\nsissy;3", "line 1: '#NV' is not a word"),
        ("cigar\t1\nrebut\t#DIV/0!\nsissy\t3", "line 2: the weight '#DIV/0!' is not a number"),
        ('word,weight\n"cigar\nsecond line",1\nrebut,2\nsissy,3', "line 2: .* is not a word"),
        ("cigar,1\nrebut,-2", "line 2.*negative"),
        ("cigar,1\nrebut,1e999", "line 2.*not finite"),
        ("cigar,0\nrebut,0", "every weight is 0"),
        ("cigar;1.200\nrebut;25", "line 1: the weight '1.200' is ambiguous"),
        ("cigar;1.5\nrebut;2,5", "line 2.*decimal mark"),
        ("cigar,0,5\nrebut,0,25", "which of the numbers"),
        ("7 cigar\n3 rebut", "which of the numbers"),
        ("cigar,1\nrebut,2\nCIGAR,3", "line 3: 'cigar' has another weight at line 1"),
        ("answer,guess\ncigar,rebut\nsissy,humph", "'answer' and 'guess'.*FILE#TITLE"),
        ('cigar\n"rebut\nsissy', "line 2: a quotation mark"),
        ('["cigar",\n"rebut"', "line 2.*not valid JSON"),
        ('["cigar", null, {}, [], true]', "item 2, '': 4 of 5 entries would be skipped"),
        ('{"answers": ["cigar"], "guesses": ["rebut"]}', "several lists"),
        ('var A = ["cigar", "rebut"], B = ["sissy", "humph"];', "several lists, 'A', 'B'"),
        ('[{"name": "cigar", "kind": "noun"}]', "'name' and 'kind' could each be the word"),
        ("cat\ndog\nplanet\nstream", "line 1: 'cat' has 3 letters"),
        ("18869\n30853\ncigar\n70001", "line 3: 'cigar' is not a word of digits"),
        ("cigar\n18869\nrebut", "line 2: '18869' is not a word of letters"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_faults_are_named(text, message):
    with pytest.raises(BadFileError, match=message):
        parsed(text)


def test_the_order_of_a_sorted_list_tells_a_header_from_a_word():
    later = ["hello", "light", "night", "right", "sight"]
    assert list(parsed("\n".join(["words", *later])).words) == later
    assert list(parsed("\n".join(["guess", *later])).words) == ["guess", *later]


def test_a_dictionary_gives_the_words_of_one_length_and_says_what_it_skipped():
    found = parsed("a\nAaron\nAaron's\nabacus\nain't\nice cream\nzebra\nzoo", length=5)
    assert list(found.words) == ["aaron", "zebra"]
    assert found.notes == [
        "list: read 2 words and skipped 3 for their length (from line 1, 'a'); "
        '3 for punctuation (from line 3, "Aaron\'s")'
    ]


def test_a_dictionary_that_is_mostly_not_understood_is_refused():
    lines = ["cigar", *(f"{word}~{n}" for n in range(2) for word in WORDS), *["rebut"] * 20]
    with pytest.raises(BadFileError, match=r"line 2, .*6 of 27 entries would be skipped"):
        parsed("\n".join(lines), length=5)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4\naback\ncrane/SM\nhouse/MS\nslate/DG", "aback crane house slate"),
        (
            'export const W = [\n\t"cigar",\n\t"rebut",\n\t"sissy",\n\t"humph"\n];',
            "cigar rebut sissy humph",
        ),
        ("18869\n30853\n70001", "18869 30853 70001"),
        ("12+35=47\n9*8-2=70", "12+35=47 9*8-2=70"),
    ],
)
@pytest.mark.parametrize("with_length", [False, True])
def test_files_from_players(text, words, with_length):
    words = words.split()
    assert list(parsed(text, len(words[0]) if with_length else None).words) == words


def test_one_of_several_lists_is_picked_by_its_key():
    text = '{"common": ["cigar", "rebut"], "other": ["aahed"]}'
    with pytest.raises(BadFileError, match=r"'common', 'other': pick one .* 'list#common'"):
        parsed(text)
    assert list(parsed(text, part="#other").words) == ["aahed"]
    assert list(parsed(f"const w = {text}", part="#common").words) == ["cigar", "rebut"]
    assert "rebut" in parsed("answer,guess\ncigar,rebut\nsissy,humph", part="#guess").words
    with pytest.raises(BadFileError, match="no array or column 'rest'"):
        parsed('{"common": ["cigar"]}', part="#rest")


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("prime\n18869\n30853\n70001", None),
        ("18869, 30853, 70001", None),
        ("[18869, 30853, 70001]", None),
        ("export const PRIMES = [18869, 30853, 70001]", None),
        ("1,18869\n2,30853\n3,70001", None),
        ("18869 3\n30853 0.5\n70001 12", [3, 0.5, 12]),
        ("prime,weight\n18869,10000\n30853,20000\n70001,10000", [10000, 20000, 10000]),
        ('{"18869": 3, "30853": 1.125, "70001": 12}', [3, 1.125, 12]),
    ],
)
def test_layouts_of_digits(text, weights):
    assert weighed(parsed(text)) == (["18869", "30853", "70001"], weights)


def test_lists_in_memory_are_checked_as_files_are():
    lists = read_lists({"answers": {"SEÑOR": 1.125, "cigar": 2}, "guesses": None}, None, True, None)
    assert weighed(lists["answers"]) == (["señor", "cigar"], [1.125, 2])
    with pytest.raises(BadFileError, match="`guesses`, item 2: 'six' has 3 letters"):
        read_lists({"guesses": ["cigar", "six", "rebut"]}, None, False, None)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a\n" * 2_000_001, "2,000,000 lines"),
        ("[" + "[]," * 500_000 + "[]]", "500,000 arrays and objects"),
        ("ab," * 2_000_001, "2,000,000 entries"),
        ("cigar\na" + "\u0301\u0323" * 500_000, "30 accents"),
    ],
    ids=range(4),
)
def test_limits_are_named(text, limit):
    with pytest.raises(TooLargeError, match=limit):
        parsed(text)


def test_words_that_fold_together_add_their_weights():
    found = parsed("papá 2\npapa 3\ncasa 4", fold=True)
    assert weighed(found) == (["papa", "casa"], [5, 4])


@st.composite
def saved_lists(draw):
    """Words and weights, and the bytes of one way to save them."""
    alphabet = draw(st.sampled_from(["abcxyz", "abcñé", "абвгд", "αβγδά"]))
    length = draw(st.integers(2, 10))
    word = st.text(alphabet, min_size=length, max_size=length)
    words = draw(st.lists(word, min_size=3, max_size=8, unique=True))
    hundredths = st.lists(st.integers(1, 10**6), min_size=len(words), max_size=len(words))
    weights = draw(st.none() | hundredths.map(lambda each: [n / 100 for n in each]))
    case = draw(st.sampled_from([str.lower, str.upper, str.title]))
    separator, decimal = draw(st.sampled_from([",.", ",,", ";,", "\t,", "\t.", " ,", " ."]))
    quote = '"' if separator == decimal or draw(st.booleans()) else ""
    rows = [[case(word)] for word in words]
    for row, weight in zip(rows, weights or (), strict=False):
        row.append(str(weight).replace(".", decimal))
    rows += rows[: draw(st.integers(0, 2))]
    if draw(st.booleans()) and (weights or length != 4):
        rows.insert(0, ["Word", "Weight"][: len(rows[0])])
    lines = [separator.join(f"{quote}{cell}{quote}" for cell in row) for row in rows]
    for extra in draw(st.lists(st.sampled_from(["", "  ", "# a, b; c"]), max_size=3)):
        lines.insert(draw(st.integers(0, len(lines))), extra)
    if draw(st.booleans()):
        lines.insert(0, "A list of mine (second draft)")
    text = draw(st.sampled_from(["\n", "\r\n", "\r"])).join(lines)
    encodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
    if alphabet.startswith("abc"):
        encodings.append("cp1252")
    encoding = draw(st.sampled_from(encodings))
    form = "NFC" if encoding == "cp1252" else draw(st.sampled_from(["NFC", "NFD"]))
    data = unicodedata.normalize(form, text).encode(encoding)
    # Words of no language are too few a clue to a code page, or to UTF-16 with no byte-order mark.
    return (
        words,
        weights,
        data,
        None if encoding in ("utf-8", "utf-8-sig", "utf-16") else encoding,
        len(rows),
    )


@settings(max_examples=200)
@given(saved_lists())
def test_any_way_of_saving_gives_the_same_list(saved):
    words, weights, data, encoding, rows = saved
    found = parsed(data, encoding=encoding)
    assert list(found.words.items()) == list(zip(words, weights or [1] * len(words), strict=True))
    repeats = re.search(r"(\d) as repeated", "".join(found.notes))
    assert rows - len(words) - int(repeats[1] if repeats else 0) in (0, 1)  # 1 is a header


PIECES = [*'\n\n\n\t ,;|"#[]{}:.-%', "cigar", "word", "weight", "ς", "\u0301", "1", "000", "e", "²"]
PIECES += [*"'=/(", "x = [", "/*"]


@settings(max_examples=300)
@given(
    st.binary(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join),
    st.sampled_from([None, 5]),
)
def test_anything_else_is_a_sound_list_or_a_one_line_error(data, length):
    try:
        found = parsed(data, length, encoding=None)
    except InputError as error:
        message = str(error)
    else:
        message = "list"
        assert all(is_word(w) and len(letters(w)) == found.length for w in found.words)
        assert min(found.words.values()) >= 0
    assert message.startswith("list")
    assert "\n" not in message
