import datetime
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tarse.calls.errors import BadFileError, TooLargeError
from tarse.history.answers import History, history_csv
from tarse.importing.histories import parse_history
from tarse.importing.text import Text, read_text
from tarse.rules.calendar import LAUNCH, ONE_DAY, latest_day, puzzle_number

DAYS = {datetime.date(2024, 4, 12): "march", datetime.date(2024, 4, 13): "steel"}
FEED = [
    {"id": 7, "solution": word, "print_date": str(day), "days_since_launch": puzzle_number(day)}
    for day, word in DAYS.items()
]


def days_in(text):
    return parse_history(Text("h", text))[0]


@pytest.mark.parametrize(
    "text",
    [
        "date,number,word\n2024-04-12,1028,march\n2024-04-13,1029,steel\n",
        "2024-04-13,STEEL\n2024-04-12,March\n2024-04-12,march",
        "Daily Wordle 2024\n\nWord;Date\nmarch;12.04.2024\n;\nsteel;13.04.2024\nTotal;2\n",
        "Answer\tDate\tOpener\nmarch\t4/12/24\tcrane\nsteel\t4/13/24\tsalet\n\t4/14/24\n",
        '#,Answer\n"1,028",march\n"1,029",steel\n',
        "Wordle #1028 MARCH\nWordle #1029 STEEL\n",
        "1028 march 2024-04-12\n1029 steel 2024-04-13\n",
        "Friday, April 12, 2024,march\nSat 13th Apr 2024,steel\n",
        "12-Apr-24 march\n13-Apr-24 steel\n",
        "2024-04-12T00:00:00Z,march\n2024/04/13 12:00:00 AM,steel\n",
        "Fecha;Respuesta\nApril\n2024-04-12;march\nDate;Words\n2024-04-13;steel\n",
        "date,opener,answer\n"
        + "".join(f"2024-04-{day},crane,\n" for day in range(14, 20))
        + "2024-04-12,crane,march\n2024-04-13,crane,steel",
        "April 12, 2024: MARCH\nApril 13, 2024: STEEL\n",
        "Wordle 1028: march\nWordle 1029: steel\n",
        "date\tnote\tword\n2024-04-12\t#N/A\tmarch\n2024-04-13\thard\tsteel\n",
        "45394,march\n45395,steel\n",
        "20240412 march\n20240413 steel\n",
        ",date,word\n0,2024-04-12,march\n1,2024-04-13,steel\n",
        "date,number,word\n2024-04-12,,march\n,1029,steel\n2024-04-14,1030,?\n",
        "| Date | Word |\n|---|---|\n| 2024-04-12 | march |\n| 2024-04-13 | steel |\n",
        json.dumps(FEED),
        json.dumps({"sources": ["feed"], "meta": {"by": "me"}, "days": FEED}),
        json.dumps(dict(enumerate(FEED))),
        "\n".join(map(json.dumps, FEED)),
        json.dumps({"count": 2, "days": FEED}),
        json.dumps({puzzle["print_date"]: puzzle for puzzle in FEED}),
        '{"2024-04-12": "march", "April 13, 2024": "steel"}',
        '{"answers": {"1028": "march", "1029": "steel"}}',
        '[["2024-04-12", "march"], ["2024-04-13", "steel"]]',
        '[{"number": 1028.0, "word": "march"}, {"word": "steel", "number": "1029"}]',
    ],
)
def test_histories_as_people_keep_them(text):
    assert days_in(text) == DAYS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_line_ends(tmp_path, encoding):
    path = tmp_path / "history.csv"
    text = "date,word,note\r\n2024-04-12,march,café\r\n2024-04-13,steel,\r\n"
    path.write_bytes(text.encode(encoding))
    assert parse_history(read_text(path))[0] == DAYS


def test_a_puzzle_number_settles_day_and_month():
    assert days_in("04/12/2024,1028,march") == {min(DAYS): "march"}
    assert days_in("12/04/2024,1028,march") == {min(DAYS): "march"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("04/12/2024,march\n", "line 1: '04/12/2024' could be 2024-12-04 or 2024-04-12"),
        ("13/04/2024,march\n04/14/2024,steel\n", "line 2: .* another order"),
        ("march\nsteel\n", "its date or puzzle number"),
        ('["march", "steel"]', "its date or puzzle number"),
        ("date,word\n2024-04-12,marc\n2024-04-13,steel\n", "line 2: 'marc' is not a five-letter"),
        ("date,word\n2024-04-1x,march\n2024-04-13,steel\n", "line 2: '2024-04-1x' is not a date"),
        ("date,word\n2024-04-12,march\nsoon,steel\n", "line 3: 'soon' is not a date"),
        ("date,word\n2024-04-12,march\n,steel\n", "line 3: ' steel' is not a date"),
        ("date,word\n2024-04-12,march\n#N/A,steel\n", "line 3: '#N/A' is not a date"),
        ("2024-02-30,march\n", "line 1: '2024-02-30' is not the date of a puzzle"),
        ("2021-06-18,march\n", "not the date of a puzzle"),
        ("date,number,word\n2024-04-12,1029,march\n", "line 2: .* puzzle #1029, 2024-04-13"),
        ("2024-04-12,march\n2024-04-12,steel\n", "line 2: 2024-04-12 has another answer"),
        ("2024-04-12,march,crane\n", "columns 2 and 3 could each be the answer"),
        ("1,cigar\n2,rebut\n", "from 1, but the first was #0"),
        ("word,score\nmarch,4\nsteel,3\n", "no column of dates"),
        ('{"days": [', "line 1.*not valid JSON"),
        ('{"196": {"date": "2021-12-31", "word": "REBUS"}}', "puzzle #196, 2022-01-01"),
        ("196,2021-12-31,rebus\n197,2022-01-01,boost", "line 1: .* puzzle #196, 2022-01-01"),
        ("game,date,word\n196,2021-12-31,rebus", "line 2: .* puzzle #196, 2022-01-01"),
        ("date,number,word\n2021-06-19,1,cigar\n2021-06-21,2,sissy", "line 3: .* puzzle #2"),
        ("date,word\n2131-01-01,aahed", "line 2: 2131-01-01 has no answer yet"),
        ("2024-04-12,march\n" + "see,above it\n" * 4, "line 2, .*4 of 5 entries"),
        ('{"past": [["2024-04-12", "march"]], "next": [["2024-04-13", "steel"]]}', "several"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(text, cause):
    with pytest.raises(BadFileError, match=cause):
        days_in(text)


def test_numbers_that_start_at_1_give_way_to_the_dates():
    text = "date,answer,puzzle_number\n2021-06-19,CIGAR,1\n2021-06-20,REBUT,2"
    days, notes = parse_history(Text("h", text))
    assert days == {LAUNCH: "cigar", LAUNCH + ONE_DAY: "rebut"}
    assert notes == ["h: its numbers start at 1, not 0; the dates count"]


def test_tomorrow_is_the_last_day_with_an_answer():
    tomorrow = latest_day()
    assert days_in(f"date,word\n{tomorrow},aahed") == {tomorrow: "aahed"}
    with pytest.raises(BadFileError, match="has no answer yet"):
        days_in(f"date,word\n{tomorrow + 2 * ONE_DAY},aahed")
    with pytest.raises(BadFileError, match="line 2: 2031-01-01 has no answer yet"):
        parse_history(Text("h", "date,word\n2031-01-01,aahed"), datetime.date(2030, 12, 31))


def test_every_row_is_accounted_for():
    text = "Mine\ndate,word\n2024-04-12,march\n2024-04-12,march\n2024-04-13,\nsee above\nTotal,2"
    assert parse_history(Text("h", text))[1] == [
        "h: read 1 day and skipped 1 as a title (line 1, 'Mine'); "
        "1 with no answer (line 5, '2024-04-13'); "
        "1 with neither a day nor an answer (line 6, 'see above'); "
        "1 as a title or a total (line 7, 'Total 2'); 1 as repeated (line 4, 'march')"
    ]


@pytest.mark.parametrize("row", ["[],", "{},", "0,", "2024-04-12,march\n"])
def test_a_history_past_the_limit_is_refused(row):
    text = row * 50_001
    with pytest.raises(TooLargeError, match="limit of 50,000"):
        days_in(text if "\n" in row else f"[{text}]")


histories = st.dictionaries(
    st.dates(LAUNCH, datetime.date(2025, 1, 1)), st.sampled_from(["march", "words", "total"])
)


@given(histories)
def test_csv_round_trips(history):
    assert days_in(history_csv(History(history))) == history


@given(
    histories.filter(len),
    st.sampled_from(["%m/%d/%Y", "%d/%m/%y", "%d.%m.%Y", "%y-%m-%d", "%b %d, %Y", "%A %d %B %Y"]),
    st.sampled_from(",;\t "),
)
def test_a_date_is_read_rightly_or_called_ambiguous(history, form, separator):
    text = "".join(f"{day:{form}}{separator}{word}\n" for day, word in history.items())
    try:
        outcome = days_in(text)
    except BadFileError as error:
        outcome = str(error)
    assert outcome == history or " could be " in outcome


@given(st.lists(st.sampled_from([*',\n"[]{}: #', "word", "date", "steel", "12", "4/12/24", "May"])))
def test_no_text_crashes_it(pieces):
    try:
        outcome = days_in("".join(pieces))
    except BadFileError as error:
        outcome = str(error)
    assert isinstance(outcome, dict) or "\n" not in outcome


@pytest.mark.parametrize(
    "text",
    [
        '{"cigar": {"date": "2021-06-19"}, "rebut": {"date": "2021-06-20"}}',
        '{"words": {"CIGAR": {"number": 0, "by": "x"}, "REBUT": {"number": 1}}}',
        '{"cigar": {"Print date": "June 19, 2021"}, "rebut": {"Print date": "June 20, 2021"}}',
    ],
)
def test_json_may_be_keyed_by_the_answer(text):
    assert days_in(text) == {LAUNCH: "cigar", LAUNCH + ONE_DAY: "rebut"}


@pytest.mark.parametrize(
    "slip", ["REBUT 40 07/29/21@", "REBUT@ 40 07/29/21", "REBU 40 07/29/21", "REBUT 40 07/39/21"]
)
def test_one_garbled_line_in_a_hundred_is_skipped_with_a_notice(slip):
    lines = [f"REBUT {number} {LAUNCH + number * ONE_DAY:%m/%d/%y}" for number in range(100)]
    lines[40] = slip
    days, [note] = parse_history(Text("h", "\n".join(lines)))
    assert (len(days), LAUNCH + 40 * ONE_DAY in days) == (99, False)
    assert note == f"h: read 99 days and skipped 1 as garbled (line 41, {slip!r})"
