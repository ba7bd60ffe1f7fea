"""A program that follows the library's manual of release 2."""

import datetime
import json
import pathlib
import threading

import tarse

DAY = datetime.date(2021, 6, 21)
HISTORY = {"2021-06-19": "cigar", "2021-06-20": "rebut", DAY: "elite"}
SHARE = "Wordle 2 2/6*\n\n⬛⬛⬛⬛🟩\n🟩🟩🟩🟩🟩"


def result(record):
    """Its class, its document, and the keys of that which are fields too."""
    document = record.to_dict()
    fields = {key: True for key in document if hasattr(record, key)}
    return {"class": type(record).__name__, "json": document, "fields": fields}


def members(value, names):
    return {name: getattr(value, name) for name in names.split()}


def failure(call):
    try:
        call()
    except tarse.TarseError as error:
        return {"class": type(error).__name__, "json": error.to_dict()}


weights = {"batch": 5, "catch": 20, "hatch": 4, "latch": 3, "match": 30, "crane": 8, "elite": 9}
solver = tarse.Solver(
    answers=weights, guesses=iter(["clamp", "fuzzy"]), history=HISTORY, time_limit=None
)
classic = tarse.Solver(words="classic", date="2021-06-21", history=HISTORY, time_limit=None)
steps, stop = [], threading.Event()
tree = solver.tree("crane:YBYBB", opener="clamp", out=pathlib.Path("t.json"), format="json")
tree.save("t.txt")
sheet = solver.sheet("crane", html="sheet.html")
results = {
    "suggest": solver.suggest(["crane:YBYBB"], top=2, vocabulary=["clamp"], ban=["batch"]),
    "hint": solver.hint("crane:YBYBB", level=1),
    "rate": solver.rate("fuzzy", "crane:YBYBB"),
    "find": classic.find("_i_a_", has="g", not_="tn"),
    "solve": solver.solve("match", opener="fuzzy"),
    "sheet": sheet,
    "split": solver.split("clamp", "crane:YBYBB", show=1),
    "review": solver.review("crane elite", share=SHARE, fetch=False),
    "review by answer": solver.review(["crane", "catch"], answer="catch", date=DAY),
    "reviews": solver.review(games=pathlib.Path("wins.txt")),
    "bench": solver.bench(opener="crane", games=3, progress=steps.append, cancel=stop),
    "tree": tree,
    "verify": tarse.verify("t.json", allow_losses=True),
    "openers": solver.openers(top=2, restart=True),
    "some openers": solver.openers(only=["clamp", "fuzzy"], all=False, cluster=None),
    "backtest": classic.backtest(DAY, "2021-06-21", opener="tarse", known_through="2021-06-19"),
    "coloring": tarse.coloring("señor", ["sueño"], fold_accents=True),
    "import": tarse.import_history(HISTORY, replace=True),
    "sync": tarse.sync_history("2021-06-19", date=DAY),
    "list": tarse.list_history("rebut", date=DAY, history="h.csv"),
    "daily": tarse.daily_opener(DAY, fetch=False, html="site", time_limit=0, threads=1),
    "book": tarse.make_book("book.json", prove=False, words="classic", mode="hard", time_limit=0),
}
stop.set()
history, archive = tarse.load_history(), tarse.Archive("h.csv")
share = members(tarse.read_share(SHARE), "number date score max_guesses hard patterns words")
tarse.remember_opener(["parse", "clint"])
options = tarse.Settings.options()
document = {
    "names": dict.fromkeys(tarse.__all__, True),
    "results": {name: result(record) for name, record in results.items()},
    "texts": [tree.text("text"), tree.text("dot")[:7], sheet.html()[:9].lower()],
    "progress": dict.fromkeys(members(steps[0], "task done total note"), True),
    "cancelled": failure(lambda: classic.bench(strategy="entropy", cancel=stop)),
    "failures": [
        failure(lambda: solver.word("zzzzz")),
        failure(lambda: solver.moves("crane")),
        failure(lambda: solver.replace(mode="easy")),
        failure(lambda: solver.replace(boards=33)),
        failure(lambda: tarse.load_history("missing.csv")),
        failure(lambda: tarse.sync_history(date="2021-06-29")),
    ],
    "word": solver.word("CRANE"),
    "moves": [members(move, "word pattern") for move in solver.moves("crane --y-g")],
    "board": solver.replace(boards=2).moves("crane:YBYBB,BBBBG", board=2)[0].pattern,
    "notices": [notice.code for notice in classic.replace(words="known").notices],
    "word set": members(solver.word_set, "name guesses answers uniform length alphabet"),
    "weights": len(solver.word_set.weights),
    "tiles": solver.word_set.spelling.tiles("crane"),
    "settings": members(classic.settings, "words mode day guess_limit own_lists follows_history"),
    "options": {name: True for name in options if hasattr(classic.settings, name)},
    "option": members(options["mode"], "kind group lowest highest choices"),
    "help": bool(options["mode"].help),
    "pattern": tarse.read_pattern("⬛🟨2g-"),
    "share": list(share.values()),
    "calendar": [tarse.puzzle_number(DAY), tarse.puzzle_day(2)],
    "history": [list(history.before(DAY).items()), history.days_behind(DAY), history[DAY]],
    "archive": [len(archive.history()), archive.answer(DAY), archive.daily(DAY).number],
    "archive's work": [
        callable(call)
        for call in members(archive, "refresh fetch_missing compute_results").values()
    ],
    "state": members(archive.state(DAY), "days_behind catching_up message"),
    "opener": tarse.remembered_opener(),
    "offline": tarse.is_offline(),
}
print(json.dumps(document, default=str))
