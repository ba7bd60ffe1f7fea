"""Every call against every option: the option changes what the call does, or it is refused."""

import inspect
import random
import re
from pathlib import Path

import pytest
from command_line import refusal, reply
from made_up_leagues import played

import tarse
from tarse.engine.search import Search
from tarse.history.answers import history_csv
from tarse.rules.calendar import puzzle_day
from tarse.words.bundled import bundled_list, offensive_words

LISTS = "words answers guesses length fold_accents encoding"
GAME = f"{LISTS} date history mode max_guesses"
LIMITS = "time_limit threads memory"
SEARCH = f"{GAME} {LIMITS} vocabulary ban allow loss_cost book"
STRATEGY = f"{SEARCH} objective strategy sample_size shortlist depth seed"

# What each call honours. It must refuse every other option.
HONOURED = {
    "suggest": f"{STRATEGY} opener polite boards adversary",
    "think": f"{STRATEGY} opener polite boards adversary",
    "hint": f"{STRATEGY} polite boards adversary",
    "puzzle": f"{GAME} ban allow polite seed",
    "split": f"{GAME} ban allow polite adversary",
    "rate": f"{SEARCH} objective polite",
    "find": f"{LISTS} date history ban polite",
    "solve": f"{STRATEGY} opener polite adversary",
    "sheet": f"{STRATEGY} opener polite",
    "place": f"{GAME} allow",
    "review": f"{SEARCH} polite",
    "journal": GAME.replace(" date", ""),
    "league": f"history encoding polite {LIMITS}",
    "bench": f"{STRATEGY} opener polite boards",
    "tree": f"{STRATEGY} opener",
    "openers": f"{SEARCH} objective",
    "partner": f"{SEARCH} opener polite".replace(" book", ""),
    "backtest": f"{STRATEGY} opener polite".replace(" date", ""),
    "verify": GAME,
    "coloring": f"{LISTS} date history allow",
    "make_book": f"words mode {LIMITS}",
    "daily_opener": f"date history encoding {LIMITS}",
    "list_history": "date history encoding",
    "sync_history": "date time_limit",
    "fetch_missing": "",
    "compute_results": LIMITS,
    "improve_results": LIMITS,
    "refresh": LIMITS,
}
OPTIONS = tarse.Settings.options()

# A small daily game: by its day, the history has used up all of `classic` but `LEFT`.
UNUSED = sorted(set(bundled_list("classic")) - set(bundled_list("past-answers")))
FAMILY = [word for word in bundled_list("classic") if word[1:] in ("atch", "ound", "ight")]
LEFT = sorted({*random.Random(1).sample(UNUSED, 30), *set(FAMILY).intersection(UNUSED)})
ANSWER = next(word for word in FAMILY if word in LEFT)
USED = [word for word in UNUSED if word not in LEFT]
HISTORY = tarse.History(
    {puzzle_day(number): word for number, word in enumerate(USED[3:])}
    | {f"2025-10-0{day}": word for day, word in enumerate([*USED[:3], ANSWER], 1)}
)
GUESSES = ["crane", "fuzzy", *random.Random(2).sample(bundled_list("guesses"), 60)]
NEWER = next(word for word in GUESSES if word not in bundled_list("original-guesses"))
SMALL = {"words": "unused", "guesses": GUESSES, "history": HISTORY, "date": "2025-10-04"}
MOVES = [(word, tarse.color(ANSWER, word)) for word in ("fuzzy", "crane")]

RUDE = sorted(word for word in offensive_words() if len(word) == 5)
VULGAR = next(word for word in RUDE if len(set(word)) == 5)
CHAT = "".join(played("Player A", number, USED[3 + number], VULGAR) for number in range(20))
RHYMES = {"answers": FAMILY, "guesses": [*GUESSES, *USED[:100]]}
STEEP = RHYMES | {"answers": {word: 2**place for place, word in enumerate(FAMILY)}}
RISKY = STEEP | {"max_guesses": 3}
SAMPLED = {"strategy": "sampled", "sample_size": 2, "shortlist": 1}
BUNDLED = {"words": "original", "guesses": None, "time_limit": 0}
# Each option's values, each with the other options under which it may matter.
TRIALS = {
    "words": [
        ("original", {"time_limit": 0}),
        ("classic", {"date": "2025-10-05"}),
        ("original", {"guesses": None}),
    ],
    "answers": [([word for word in LEFT[10:] if word != ANSWER], {}), (["four"], {})],
    "guesses": [(["fuzzy"], {}), (["qqqqq"], {})],
    "length": [(6, {})],
    "fold_accents": [(True, {"answers": [f"{ANSWER}\u0301", "crâne"], "guesses": ["fuzzy"]})],
    "encoding": [("utf-16", {"history": "history.csv"})],
    "date": [("2025-10-05", {}), ("2025-10-03", {})],
    "history": [({**HISTORY, puzzle_day(1500): ANSWER}, {}), ({}, {})],
    "vocabulary": [(["crane", "fuzzy", LEFT[0]], {})],
    "ban": [([ANSWER], {})],
    "allow": [
        (USED[3:300], {}),
        (["crane", "fuzzy"], {"guesses": ["slate"]}),
        (USED[100:600], RHYMES | {"guesses": GUESSES}),
    ],
    "polite": [
        (True, {"guesses": [*GUESSES, *RUDE], "vocabulary": [*RUDE, ANSWER]}),
        (True, {"guesses": None, "words": "nyt", "max_guesses": 2, "strategy": "entropy"}),
    ],
    "opener": [("crane", {})],
    "mode": [("ultra", RHYMES), ("ultra", STEEP), ("ultra", BUNDLED)],
    "max_guesses": [(1, {})],
    "boards": [(2, {"time_limit": 0, "strategy": "entropy"})],
    "adversary": [(True, {}), (True, {"words": None, "guesses": None})],
    "strategy": [("minimax", {}), ("sampled", SAMPLED | {"strategy": "optimal"})],
    "sample_size": [(100, SAMPLED)],
    "shortlist": [(40, SAMPLED)],
    "depth": [(0, {"strategy": "lookahead"}), (0, RISKY | {"strategy": "lookahead"})],
    "seed": [(seed, SAMPLED) for seed in (1, 2, 3)],
    "objective": [("worst-case", STEEP), ("worst-case", RHYMES)],
    "time_limit": [(0, {}), (0, RHYMES | {"mode": "hard"}), (0, RISKY), (0, STEEP)],
    "threads": [(3, {})],
    "memory": [(3, {})],
    "loss_cost": [(1, RISKY), (10**6, RISKY), (10**6, STEEP | {"max_guesses": 4})],
    "book": [(False, BUNDLED), (False, BUNDLED | {"mode": "hard"})],
}


def improve_results(**options):
    archive = tarse.Archive()
    archive._computed = dict.fromkeys(archive.current_days(), archive.history())  # saves seconds
    archive.improve_results(**options)


def puzzle(solver, **options):
    hinted = solver.puzzle(**options)
    for word in "crane", "fuzzy":
        hinted.guess(word)
    results = [hinted.state(), hinted.hint()]
    if options.keys() <= {"polite"} and RUDE[0] in solver.word_set.guesses:
        results.append(solver.puzzle(RUDE[0], **options).hint(level=4))
    return results


CALLS = {
    "suggest": lambda solver, **o: solver.suggest(**o),
    "think": lambda solver, **o: list(solver.think(**o))[-1],
    "hint": lambda solver, **o: [
        solver.hint(moves, level=4, **o) for moves in ((), MOVES[:1], MOVES[1:])
    ],
    "puzzle": puzzle,
    "split": lambda solver, **o: [
        solver.split("crane", moves, show=10_000, **o) for moves in ((), MOVES)
    ],
    "rate": lambda solver, **o: solver.rate("crane", **o),
    "find": lambda solver, **o: solver.find(**o),
    "solve": lambda solver, **o: solver.solve(ANSWER, **o),
    "sheet": lambda solver, **o: solver.replace(opener="fuzzy").sheet(**o),
    "review": lambda solver, **o: solver.review([*MOVES, (ANSWER, "GGGGG")], **o),
    "place": lambda solver, **o: solver.place(["fuzzy", "crane", NEWER, ANSWER], **o),
    "journal": lambda solver, **o: solver.journal([f"2025-10-04 fuzzy crane {ANSWER} 3/6"], **o),
    "league": lambda solver, **o: solver.league(CHAT.encode(), **o),
    "bench": lambda solver, **o: solver.bench(**o),
    "tree": lambda solver, **o: solver.tree(**o),
    "openers": lambda solver, **o: solver.openers(2, **o),
    "partner": lambda solver, **o: solver.replace(opener="fuzzy").partner(top=2, **o),
    "backtest": lambda solver, **o: solver.backtest("2025-10-01", "2025-10-04", **o),
    "verify": lambda **o: tarse.verify("tree.txt", **o),
    "coloring": lambda **o: tarse.coloring(ANSWER, ["crane", "fuzzy"], **o),
    "make_book": lambda **o: tarse.make_book("book.json", **o),
    "daily_opener": lambda **o: tarse.daily_opener(**o),
    "list_history": lambda **o: tarse.list_history(**o),
    "sync_history": lambda **o: tarse.sync_history(**o),
    "fetch_missing": lambda **o: tarse.Archive().fetch_missing(**o),
    "compute_results": lambda **o: tarse.Archive().compute_results(**o),
    "improve_results": improve_results,
    "refresh": lambda **o: tarse.Archive().refresh(**o),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("history.csv").write_text(history_csv(HISTORY))
    tarse.Solver(**SMALL, threads=1).tree(opener="crane", out="tree.txt")


def run(call, defaults, **options):
    """A solver has the `defaults`. Any other call is given those that it takes."""
    defaults = SMALL | {"threads": 1, "time_limit": 0 if call in UNTIMED else None} | defaults
    if hasattr(tarse.Solver, call):
        return CALLS[call](tarse.Solver(**defaults), **options)
    taken = {name: defaults[name] for name in HONOURED[call].split() if name in defaults}
    return CALLS[call](**taken | options)


def outcome(call, defaults, **options):
    try:
        result = run(call, defaults, **options)
    except tarse.TarseError as error:
        if re.search("no use for|no option|needs `strategy`", str(error)):
            raise  # any other error shows that the option was heeded
        return str(error)
    return [
        each.to_dict() | {"seconds": 0, "notices": (), "paths": getattr(each, "paths", ())}
        for each in (result if type(result) is list else [result])
    ]


def test_the_tables_have_every_call_and_every_option():
    members = {name: getattr(tarse, name) for name in tarse.__all__}
    members |= vars(tarse.Solver) | vars(tarse.Archive)
    with_options = {
        name
        for name, member in members.items()
        if inspect.isfunction(member) and name[0] != "_" and inspect.getfullargspec(member).varkw
    }
    assert with_options - {"replace"} == HONOURED.keys() == CALLS.keys()
    assert TRIALS.keys() == OPTIONS.keys()


@pytest.mark.parametrize("call", HONOURED)
def test_an_option_that_a_call_cannot_honour_is_refused(call):
    for option in OPTIONS.keys() - HONOURED[call].split():
        value, _ = TRIALS[option][0]
        with pytest.raises(tarse.BadOptionError, match=option):
            run(call, {}, **{option: value})


# These would search for minutes, or need the feed. They are run with no time at all.
UNTIMED = {"make_book", "daily_opener", "sync_history", *vars(tarse.Archive)}
# A sheet's openers are fixed, so it never uses stored ones, which is all that `book=False` asks.
# A journal allows any word that its word set lacks, so that changes only a notice.
ALWAYS_MET = {("sheet", "book"), ("journal", "words")}


class SearchBegunError(Exception):
    pass


@pytest.mark.parametrize("call", HONOURED)
def test_every_other_option_changes_the_outcome(call):
    ignored = []
    for option in HONOURED[call].split():
        limit = option in ("threads", "memory") or (option == "time_limit" and call in UNTIMED)
        if (
            not limit
            and (call, option) not in ALWAYS_MET
            and not any(
                outcome(call, defaults, **{option: value}) != outcome(call, defaults)
                for value, defaults in TRIALS[option]
            )
        ):
            ignored.append(option)
    assert not ignored


@pytest.mark.parametrize("call", [call for call in HONOURED if "time_limit" in HONOURED[call]])
def test_the_limits_reach_the_search(call, monkeypatch):
    asked, seconds = {}, tarse.Settings.seconds
    solver = [tarse.Solver(**SMALL)] if hasattr(tarse.Solver, call) else []

    def begin(self, **limits):
        asked.update(limits)
        raise SearchBegunError

    def timed(self, *default):
        asked["time_limit"] = seconds(self, *default)
        return asked["time_limit"]

    limits = {name: 3 for name in LIMITS.split() if name in HONOURED[call]}
    monkeypatch.setattr(Search, "__init__", begin)
    monkeypatch.setattr(tarse.Settings, "seconds", timed)
    with pytest.raises((SearchBegunError, tarse.FeedUnavailableError)):
        CALLS[call](*solver, **limits)
    assert {name: asked[name] for name in limits} == limits


def test_a_default_undoes_an_option_of_the_solver():
    solver = tarse.Solver(**SMALL, boards=2, strategy="entropy", depth=1)
    with pytest.raises(tarse.BadOptionError, match="one board"):
        solver.rate("crane")
    assert solver.rate("crane", boards=1) == tarse.Solver(**SMALL).rate("crane")


@pytest.mark.parametrize(
    ("option", "value", "users"),
    [
        ("sample_size", 5, {"sampled"}),
        ("shortlist", 5, {"sampled", "frequency", "lookahead"}),
        ("depth", 1, {"lookahead"}),
        ("objective", "worst-case", {"optimal"}),
    ],
)
def test_the_option_of_one_strategy_is_refused_with_another(option, value, users):
    solver, flag = tarse.Solver(answers=FAMILY, guesses=FAMILY), "--" + option.replace("_", "-")
    Path("family.txt").write_text("\n".join(FAMILY))
    flags = f"--answers family.txt --guesses family.txt {flag} {value} --strategy"
    for strategy in OPTIONS["strategy"].choices:
        if strategy in users:
            assert solver.suggest(strategy=strategy, **{option: value}).suggestions
            continue
        with pytest.raises(tarse.BadOptionError, match=f"`{option}` needs `strategy`"):
            solver.suggest(strategy=strategy, **{option: value})
        for command in ("", "suggest", "tree", "bench"):
            assert flag in refusal(command, flags, strategy)["message"]
    assert len(reply("bench", flags, "all")["strategies"]) == len(OPTIONS["strategy"].choices)


def test_a_format_needs_a_file():
    with pytest.raises(tarse.BadOptionError, match="`format`"):
        tarse.Solver(**SMALL).tree(format="dot")
