"""Each command is one call of the library, whose results suit a program."""

import json
import pickle
import subprocess
import sys
import threading

import pandas
import pytest
from command_line import reply
from release.programs import write_files

import tarse
from tarse.cli.app import COMMANDS

LISTS = {"answers": "w.csv", "guesses": "g.txt"}
TINY = "--answers w.csv --guesses g.txt --time-limit none"
DAY = {"date": "2021-06-21", "history": "h.csv"}


def solver(**options):
    return tarse.Solver(**LISTS | options, time_limit=None)


def saved_tree():
    solver().tree(out="t.json")
    return tarse.verify("t.json")


def stored_history():
    tarse.import_history("h.csv")
    return tarse.sync_history(date="2021-06-22")


CALLS = {
    f"suggest crane:YBYBB {TINY}": lambda: solver().suggest("crane:YBYBB"),
    "suggest --words classic": lambda: tarse.Solver(words="classic").suggest(),
    f"suggest crane:YBYBB,BGBBB --boards 2 {TINY}": lambda: solver(boards=2).suggest(
        "crane:YBYBB,BGBBB"
    ),
    f"hint --level 3 {TINY}": lambda: solver().hint(level=3),
    f"rate fuzzy {TINY}": lambda: solver().rate("fuzzy"),
    "find e___y --not s --words classic": lambda: tarse.Solver(words="classic").find(
        "e___y", not_="s"
    ),
    f"solve match {TINY}": lambda: solver().solve("match"),
    f"sheet --opener crane {TINY}": lambda: solver().sheet("crane"),
    "color elite salet title": lambda: tarse.coloring("elite", ["salet", "title"]),
    f"review crane catch --answer catch {TINY}": lambda: solver().review(
        ["crane", "catch"], answer="catch"
    ),
    f"review --games wins.txt {TINY}": lambda: solver().review(games="wins.txt"),
    "league chat.txt --history h.csv": lambda: tarse.Solver(history="h.csv").league("chat.txt"),
    f"bench --opener crane {TINY}": lambda: solver().bench(opener="crane"),
    f"tree {TINY}": lambda: solver().tree(),
    "verify t.json": saved_tree,
    f"openers --top 3 {TINY}": lambda: solver().openers(top=3),
    "book --words classic --hard --time-limit 0 --out b.json": lambda: tarse.make_book(
        "b.json", words="classic", mode="hard", time_limit=0
    ),
    "backtest --from 2021-06-20 --to 2021-06-21 --history h.csv --words classic": lambda: (
        tarse.Solver(words="classic", history="h.csv").backtest("2021-06-20", "2021-06-21")
    ),
    "history list --date 2021-06-21 --history h.csv": lambda: tarse.list_history(**DAY),
    "history import h.csv": lambda: [tarse.import_history("h.csv") for _ in "12"][1],
    "history sync --date 2021-06-22": stored_history,
    "daily --date 2021-06-21 --history h.csv --time-limit 0": lambda: [
        tarse.daily_opener(**DAY, time_limit=0) for _ in "12"
    ][1],
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    write_files(tmp_path)
    (tmp_path / "chat.txt").write_text("Player A: Wordle 9 3/6\nPlayer B: Wordle 9 X/6\n")
    monkeypatch.chdir(tmp_path)


def test_every_command_with_a_result_is_listed():
    assert {command.split()[0] for command in CALLS} == COMMANDS.keys() - {"serve", "practice"}


@pytest.mark.parametrize("command", CALLS)
def test_the_json_of_a_command_is_its_results_dictionary(command):
    result = CALLS[command]()
    clock = {"seconds": 0}
    assert reply(command) | clock == result.to_dict() | clock
    assert type(result) is getattr(tarse, type(result).__name__)
    assert len(repr(result)) < 200
    assert pickle.loads(pickle.dumps(result)).to_dict() == result.to_dict()
    for rows in result:
        if type(rows) is tuple and rows and hasattr(rows[0], "_fields"):
            frame = pandas.DataFrame(rows)
            assert (len(frame), tuple(frame.columns)) == (len(rows), rows[0]._fields)


def test_lists_and_history_in_memory_are_as_their_files():
    lines = (line.split(",") for line in open("w.csv").read().split())  # noqa: SIM115
    weights = {word.upper(): int(weight) / 4 for word, weight in lines}
    guesses = iter(open("g.txt").read().split())  # noqa: SIM115
    assert solver(answers=weights, guesses=guesses).suggest() == solver().suggest()
    history = tarse.History({"2021-06-19": "CIGAR", tarse.puzzle_day(1): "rebut"})
    sets = [
        tarse.Solver(words="unused", **DAY | {"history": h}).word_set for h in (history, "h.csv")
    ]
    assert sets[0].answers == sets[1].answers
    assert len(sets[0].answers) == 2307


def test_notices_reach_the_caller_as_data():
    stale = tarse.Solver(words="known", date="2021-06-29", history={}).hint()
    assert [notice.code for notice in stale.notices] == ["spoiler", "stale_history"]
    skipping = tarse.Solver(answers=["crane", "it's!", "ox"], guesses=["crane"], length=5)
    assert "skipped" in skipping.suggest().to_dict()["notices"][0]["message"]


@pytest.mark.parametrize(
    ("call", "keyword"),
    [
        (lambda: solver().suggest(top=None), "`top`"),
        (lambda: solver().suggest(top="5"), "`top`"),
        (lambda: solver().suggest(7), "`moves`"),
        (lambda: solver().suggest([("crane", 7)]), "('crane', 7)"),
        (lambda: solver().suggest(time_limit="2"), "`time_limit`"),
        (lambda: solver().suggest(progress=True), "`progress`"),
        (lambda: solver().suggest(cancel=True), "`cancel`"),
        (lambda: solver().suggest(tpo=3), "'tpo'"),
        (lambda: solver().hint(level=5), "`level`"),
        (lambda: solver().rate(None), "`word`"),
        (lambda: solver().find(has=["a"]), "`has`"),
        (lambda: solver().review(3, answer="crane"), "`played`"),
        (lambda: solver().review("crane", share=3), "`share`"),
        (lambda: solver().bench(games=1.5), "`games`"),
        (lambda: solver().bench(opener=[3]), "`opener`"),
        (lambda: solver().tree(out=3), "`out`"),
        (lambda: solver().backtest(20210620), "`start`"),
        (lambda: solver(max_guesses="6"), "`max_guesses`"),
        (lambda: solver(answers=7), "`answers`"),
        (lambda: solver(answers={"crane": "heavy"}), "`answers`"),
        (lambda: solver(book="no"), "`book`"),
        (lambda: solver(strategy=len), "`strategy`"),
        (lambda: tarse.Solver(history=["cigar"]), "`history`"),
        (lambda: tarse.Solver(history={"2021-06-19": "cigars"}), "'cigars'"),
        (lambda: tarse.verify(None), "`path`"),
        (lambda: tarse.read_share(None), "`share`"),
        (lambda: tarse.color("crane", None), "`guess`"),
        (lambda: tarse.puzzle_day("7"), "'7'"),
    ],
)
def test_a_wrong_type_is_our_own_error_and_names_no_flag(call, keyword):
    with pytest.raises(tarse.InputError) as caught:
        call()
    assert keyword in str(caught.value)
    assert "--" not in str(caught.value)


@pytest.mark.parametrize(
    "call",
    [
        lambda solver, **options: solver.suggest(top=1000, **options),
        lambda solver, **options: solver.suggest(boards=32, words="classic", **options),
        lambda solver, **options: solver.rate("fuzzy", **options),
        lambda solver, **options: solver.review("fuzzy:BBBBB", **options),
        lambda solver, **options: solver.bench(opener="fuzzy", **options),
        lambda solver, **options: solver.tree(opener="fuzzy", **options),
        lambda solver, **options: solver.sheet("fuzzy", **options),
        lambda solver, **options: solver.openers(all=True, **options),
        lambda solver, **options: solver.backtest(opener="fuzzy", **options),
        lambda solver, **options: tarse.daily_opener("2021-06-21", time_limit=None, **options),
    ],
)
def test_a_long_call_reports_progress_and_is_cancelled_from_another_thread(call):
    solver = tarse.Solver(**DAY, mode="hard", time_limit=None, threads=2)
    started, cancel = threading.Event(), threading.Event()
    threading.Thread(target=lambda: started.wait() and cancel.set(), daemon=True).start()
    with pytest.raises(tarse.CancelledError):
        call(solver, progress=lambda _: started.set(), cancel=cancel)
    assert solver.suggest("sease:YYYYB", words="classic").proven


WITHOUT_THREADS = """
import json, sys, threading
for name in ("fastapi", "pydantic", "starlette", "uvicorn"):
    sys.modules[name] = None
threading.Thread.start = None
import tarse
from tarse.api.routes import ROUTES, Api

api = Api(tarse.Solver(words="classic", threads=1), tarse.Archive("h.csv"))
tarse.daily_opener("2021-06-21", time_limit=0, threads=1)
requests = json.loads(sys.argv[1])
assert requests.keys() == ROUTES.keys()
day = {"date": "2021-06-21"}
print(json.dumps({name: api.call(name, requests[name] | day) for name in ROUTES}))
"""


def test_every_route_runs_with_no_web_framework_and_no_threads():
    moves = {"moves": [{"word": "sease", "pattern": "YYYYB"}]}
    requests = {name: {} for name in ("game", "words", "daily")} | {
        "suggest": moves,
        "hint": moves | {"level": 3},
        "practice": {"guesses": ["tarse"], "today": "2021-06-22"},
        "rate": moves | {"word": "essay"},
        "split": moves | {"guess": "essay"},
        "find": {"shape": "e___y", "not": "n"},
        "solve": {"answer": "essay"},
        "sheet": {"opener": ["parse", "clint"]},
        "partner": {"opener": ["parse", "clint"]},
        "review": {"guesses": ["tarse", "elite"]},
        "place": {"guesses": ["tarse", "elite"]},
        "score": {"guesses": ["tarse", "elite"]},
        "journal": {"text": "2021-06-21 tarse elite"},
        "league": {"text": "Player A: Wordle 1 3/6"},
        "color": {"guesses": ["qwert"], "allow": ["qwert"]},
    }
    command = [sys.executable, "-c", WITHOUT_THREADS, json.dumps(requests)]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    replies = json.loads(run.stdout)
    assert replies["suggest"] == reply("suggest sease:YYYYB --words classic")
    assert (replies["review"]["number"], replies["find"]["remaining"]) == (2, 7)
