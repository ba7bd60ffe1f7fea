"""`tarse review --games`."""

import datetime
import io
import json
import sys
from pathlib import Path

import pytest
from command_line import refusal, reply, tarse
from tree_games import TINY, list_options

from tarse import BadFileError, Solver, TooLargeError
from tarse.rules.patterns import color

GAMES = [
    {"date": "2026-03-01", "guesses": ["crane", "batch"], "answer": "batch"},
    {"date": "2026-03-02", "mode": "hard", "guesses": ["essay"], "answer": "essay"},
    {"date": "2026-03-03", "guesses": ["fuzzy"] * 6, "patterns": ["BBBBB"] * 6},
    {"date": "2026-03-04", "guesses": ["crane", "light", "night"], "answer": "night"},
]


@pytest.fixture
def review(tmp_path):
    def run(content, command=reply):
        path = tmp_path / "games"
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return command("review --games", path, *list_options(tmp_path, TINY))

    return run


def journal(games, version=1):
    return {"format": "tarse-journal", "version": version, "games": games}


def test_each_game_is_one_review_and_the_totals_follow(review, tmp_path):
    totals = review(journal(GAMES))
    alone = reply("review crane batch --answer batch", *list_options(tmp_path, TINY))
    assert totals["games"][0]["moves"] == alone["moves"]
    assert [game["mode"] for game in totals["games"]] == ["normal", "hard", "normal", "normal"]
    assert (totals["played"], totals["wins"], totals["mean_guesses"]) == (4, 3, 2)
    assert (totals["current_streak"], totals["longest_streak"]) == (1, 2)
    assert totals["distribution"] == {"1": 1, "2": 1, "3": 1}
    assert totals["skill"] == pytest.approx(sum(game["skill"] for game in totals["games"]) / 4)
    assert "4 games, 3 won. Streak 1, longest 2." in review(journal(GAMES), tarse).out


@pytest.mark.parametrize(
    "content",
    [
        journal([GAMES[1], GAMES[0] | {"guesses": ["BRAMP", "batch"]}]),
        journal([GAMES[1], GAMES[2] | {"answer": "bramp"}]),
        "essay\nBRAMP batch",
        "essay\ncrane bramp",
        "essay\nbramp:GBYBB batch ggggg",
    ],
)
def test_a_word_that_the_list_lacks_is_allowed_with_a_notice(review, content):
    totals = review(content)
    assert totals["played"] == 2
    assert totals["notices"][0]["message"].endswith("2: allowed bramp, which the list lacks")


def test_text_has_a_game_on_each_line(review):
    text = "# mine\ndate,guesses\nCRANE, batch\n\ncrane batch 2026-03-02\n"
    text += "crane:YBYBB batch:GGGGG\ncrane ybybb"
    games = review(text)["games"]
    assert [game["outcome"] for game in games] == ["won", "won", "won", "unfinished"]
    assert [game["date"] for game in games] == [None, "2026-03-02", None, None]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (journal(GAMES, version=2), "upgrade tarse"),
        (journal([]), "no games"),
        (journal([GAMES[0], {"guesses": "crane"}]), "game 2"),
        (journal([GAMES[0] | {"mode": "easy"}]), "game 1"),
        (journal([GAMES[0] | {"answer": 7}]), "game 1"),
        (journal([GAMES[2] | {"patterns": [1] * 6}]), "game 1"),
        ({"format": "other", "games": GAMES}, "not a journal"),
        (journal([GAMES[0], GAMES[1] | {"date": "2026-03-01"}]), "two games on 2026-03-01"),
        (journal([GAMES[0] | {"answer": "catch"}]), "game 1: it is not finished"),
        (journal([GAMES[0] | {"date": "2062-03-01"}]), "game 1: the puzzle of 2062-03-01 has not"),
        ("2026-03-01 crane batch\n2026-03-01 essay 1/6", "two games on 2026-03-01"),
        ("2026-03-01 crane:YBYBB", "line 1: it is not finished"),
        ("3/1/2026,crane,batch", "could be 2026-01-03 or 2026-03-01"),
        ("12,crane,batch", "line 1: '12' is not a guess"),
        ("crane batch 3/6", "it says 3/6, but its guesses number 2"),
        ("crane\nbatch\ncatch", "only one guess in each line"),
        ("crane:YBYBB\nbatch:GGGGG", "only one guess in each line"),
        ('["crane", "batch"]', "only one guess in each item"),
        ("2026-03-01", "no guesses"),
        (json.dumps(journal(GAMES))[:-9], "not valid JSON"),
        ("crane batch\ncrane qqqq", "line 2: 'qqqq'"),
    ],
)
def test_a_fault_is_named_with_its_place(review, content, cause):
    assert cause in review(content, refusal)["message"]


DAY = datetime.date(2026, 8, 21)
WEEK = dict(
    zip(
        (DAY + datetime.timedelta(count) for count in range(7)),
        ["trace", "essay", "elite", "batch", "moist", "sloth", "crony"],
        strict=True,
    )
)
MISSES = "crane fight might sight light night"


@pytest.fixture(scope="module")
def solver():
    return Solver(words="classic", history=WEEK, time_limit=0, threads=1)


def read(solver, text, **options):
    """Each game's day, outcome and guesses, with no search."""
    text = text if isinstance(text, str) else json.dumps(text)
    entries = solver.journal(io.BytesIO(text.encode()), today=max(WEEK), **options).entries
    return [(entry.date, entry.outcome, " ".join(entry.guesses)) for entry in entries]


@pytest.mark.parametrize(
    "text",
    [
        "date,answer,guess1,guess2,guess3\n2026-08-21,TRACE,crane,grace,trace",
        "Guess 1;Guess 2;Guess 3;Guess 4;Solution;Date\nCRANE;GRACE;TRACE;;TRACE;21.08.2026",
        "My Wordle games\n\nday\tguesses\tword\tnotes\n2026-08-21\tcrane grace trace\ttrace\tlucky",
        'date,guesses,answer\n2026-08-21,"crane, grace, trace",trace',
        "date,guesses,answer\n2026-08-21,crane,grace,trace,trace",
        "date,guesses,1st,2nd,3rd,4th\n2026-08-21,3,crane,grace,trace,-\nTotal,3",
        "Puzzle,Score,Words\n1889,3/6,crane grace trace",
        "| date | guesses |\n| --- | --- |\n| 2026-08-21 | crane grace trace |",
        "date,guesses,colours\n2026-08-21,crane grace trace,YGGBG BGGGG GGGGG",
        "guess3,guess2,guess1,answer,date\ntrace,grace,crane,trace,2026-08-21",
        '[{"date": "2026-08-21", "third": "trace", "first": "crane", "second": "grace"}]',
        "8/21/26 crane grace trace",
        "August 21, 2026, crane, grace, trace",
        "Fri 21 Aug 2026 7:45 pm: crane grace trace",
        "2026-08-21T07:45:00Z crane grace trace",
        "46255,crane,grace,trace",
        "#1889 crane grace trace",
        "Wordle 1,889 3/6 crane grace trace",
        "crane grace trace",
        "crane 🟨🟩🟩⬛🟩 grace 02222 trace ggggg  # phew",
        '[{"date": "Aug 21, 2026", "guesses": ["crane", "grace", "trace"]}]',
        '{"games": [{"date": "2026-08-21", "guesses": "crane grace trace", "answer": "trace"}]}',
        '{"2026-08-21": ["crane", "grace", "trace"]}',
    ],
)
def test_any_table_and_any_date(solver, text):
    assert read(solver, text) == [(DAY, "won", "crane grace trace")]


@pytest.mark.parametrize(
    "text",
    [
        f"2026-08-21 {MISSES}",
        f"2026-08-21 {MISSES} X/6",
        f"date,answer,guesses\n2026-08-21,trace,{MISSES}",
        f"answer,guesses\ntrace,{MISSES}",
        " ".join(f"{word}:{color('trace', word)}" for word in MISSES.split()),
    ],
)
def test_a_loss_is_not_counted_as_a_win(solver, text):
    assert read(solver, text) == [(DAY, "lost", MISSES)]


def test_six_words_on_a_day_with_no_answer_must_say_how_they_ended(solver):
    day = datetime.date(2026, 7, 1)
    with pytest.raises(BadFileError, match=r"line 1: the answer of 2026-07-01 is not known.*X/6"):
        read(solver, f"{day} {MISSES}")
    assert read(solver, f"{day} {MISSES} 6/6") == [(day, "won", MISSES)]
    [notice] = solver.journal([f"{day} crane night"]).notices
    assert "1 game could not be checked" in notice.message


def test_a_line_that_seems_a_day_off_is_a_question(solver):
    with pytest.raises(BadFileError, match="perhaps you won puzzle 1,890, 2026-08-22"):
        read(solver, "2026-08-21 crane fight might sight light essay")


@pytest.mark.parametrize("header", ["", "date word\n"])
def test_a_game_with_the_word_of_a_title_is_no_header(header):
    games = read(Solver(length=4), f"{header}tare lino date\ntare mind wind")
    assert [guesses for *_, guesses in games] == ["tare lino date", "tare mind wind"]


def test_every_line_is_accounted_for(solver):
    text = "My log\ndate,guesses,mood\n2026-08-21,crane trace,happy\n"
    text += "2026-08-22,\nsee the back\nTotal,1"
    columns, account = solver.journal(io.BytesIO(text.encode())).notices
    assert columns.message == "the file: left out the columns 'mood'"
    assert account.message == (
        "the file: read 1 game and skipped 1 as a title (line 1, 'My log'); 1 with no guesses "
        "(line 4, '2026-08-22'); 1 as no game (line 5, 'see the back'); 1 as a total "
        "(line 6, 'Total 1')"
    )


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("crane moist\n" * 1_600_000, TooLargeError),
        ("a\n" * 1_600_000, TooLargeError),
        ("crane moist\n" * 10_001, TooLargeError),
        ("a" * 600_000, BadFileError),
        ("crane " + "a" * 600_000, BadFileError),
        (
            json.dumps(journal([GAMES[0] | {"answer": "a" * 600_000, "guesses": ["a"] * 6}])),
            BadFileError,
        ),
        (
            json.dumps(journal([GAMES[1] | {"guesses": ["a" * 600_000], "answer": "a" * 600_000}])),
            BadFileError,
        ),
    ],
    ids=range(7),
)
def test_a_huge_file_gets_a_short_refusal(solver, tmp_path, text, error):
    (tmp_path / "g").write_text(text)
    with pytest.raises(error) as caught:
        solver.review(games=tmp_path / "g")
    assert len(str(caught.value).replace(str(tmp_path), "")) < 200


def test_games_may_come_from_a_program(solver):
    games = [
        "2026-08-21 crane trace",
        ["crane", "essay"],
        [("elite", "GGGGG")],
        {"date": datetime.date(2026, 8, 24), "guesses": ["batch"], "mode": "hard"},
    ]
    reviews = solver.review(games=iter(games), today=max(WEEK))
    assert [(game.date, game.guesses) for game in reviews.games] == list(
        zip(WEEK, [2, 2, 1, 1], strict=False)
    )
    assert (reviews.longest_streak, reviews.streak_over) == (4, True)
    with pytest.raises(BadFileError, match="`games`, game 2: 'qqqq'"):
        solver.review(games=["crane essay", "qqqq"])


def test_a_week_with_one_loss_has_seven_days_against_tarse_and_names_no_lost_answer(solver):
    lines = [f"{day} {MISSES if day == DAY else f'adieu {word}'}" for day, word in WEEK.items()]
    totals = solver.review(games=lines, today=max(WEEK))
    versus, own = totals.versus, [game.solver_guesses for game in totals.games]
    assert (versus.days, versus.mean_guesses) == (7, pytest.approx((7 + 6 * 2) / 7))
    assert totals.solver_mean_guesses == pytest.approx(sum(own) / 7)
    assert (versus.behind, versus.ahead + versus.level) == (1, 6)
    assert (totals.losses, totals.current_streak, totals.streak_over) == (1, 6, False)
    assert "trace" not in str(totals.to_dict())
    opener = next(habit for habit in totals.habits if habit.name == "Opening with ADIEU")
    assert opener.times == 6
    assert opener.cost == pytest.approx(sum(game.moves[0].cost for game in totals.games[1:]))
    moves = [move for game in totals.games for move in game.moves if move.better]
    for code in {move.reason for move in moves}:
        habits = [habit for habit in totals.habits if habit.code == code]
        assert sum(habit.times for habit in habits) == sum(move.reason == code for move in moves)

    # The figures that a journal keeps give the same totals, with no search.
    kept = json.dumps(journal([entry.game for entry in totals.entries]))
    again = solver.journal(io.BytesIO(kept.encode()), today=max(WEEK))
    searched = {"games": (), "inaccuracy": 0, "luck": 0, "entries": (), "notices": ()}
    assert again._replace(**searched) == totals._replace(**searched)
    assert not any(entry.needs_review for entry in again.entries)


def test_a_journal_of_the_first_version_is_scored_afresh_so_that_two_scales_never_mix(solver):
    path = Path(__file__).parents[1] / "browser/journal-v1.json"
    totals = solver.journal(path)
    assert (totals.played, totals.wins, totals.skill, totals.habits) == (3, 2, None, ())
    assert all(entry.needs_review for entry in totals.entries)

    hurried = solver.review(games=path, time_limit=0)
    assert [each.figures.skill for each in hurried.entries] == [g.skill for g in hurried.games]
    assert hurried.entries[0].game["review"]["version"] == 2


def test_what_an_earlier_page_kept_opens_whole(solver):
    """It took any day, any mode and any colours."""
    games = [
        {"date": "2026-08-21", "guesses": ["crane", "essay"], "answer": "essay"},
        {"date": "2026-08-23", "mode": "hard", "guesses": ["crane", "moist", "elite"]}
        | {"answer": "elite", "review": {"skill": "high"}, "note": "train"},
        {"date": "2026-08-24", "guesses": ["batch"], "answer": "batch", "words": "gone"},
    ]
    totals = solver.review(games=io.StringIO(json.dumps(journal(games))), today=max(WEEK))
    assert (totals.played, totals.wins, len(totals.games)) == (3, 3, 1)
    misfit, illegal, _ = totals.entries
    assert (misfit.date, misfit.placing.choices[0].date) == (DAY, DAY + datetime.timedelta(1))
    assert ("not allowed in hard mode" in illegal.fault, illegal.game["note"]) == (True, "train")

    games += [{"date": "2062-01-01", "guesses": ["batch"], "answer": "batch"}, {}]
    stored = read(solver, journal(games), stored=True)
    assert [outcome for _, outcome, _ in stored] == ["won", "won", "won", None, None]


def test_a_kept_figure_stands_against_an_unproven_one_unless_an_option_changes_it():
    moves = [{"pattern": "GGGGG", "best": "tarse", "cost": 0.1, "reason": "opener"}]
    kept = {"version": 2, "skill": 12.5, "luck_percentile": 99, "solver_guesses": 3, "moves": moves}
    game = {"date": str(DAY), "guesses": ["trace"], "answer": "trace", "review": kept}
    solver = Solver(history=WEEK, time_limit=0, threads=1)

    def review(**options):
        return solver.review(games=io.StringIO(json.dumps(journal([game]))), **options)

    assert (review().games[0].proven, review().skill) == (False, 12.5)
    other = review(loss_cost=7)
    assert other.skill == other.games[0].skill != 12.5


def test_an_export_is_read_without_the_library_that_detects_encodings(solver, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert len(read(solver, journal(GAMES))) == len(GAMES)
