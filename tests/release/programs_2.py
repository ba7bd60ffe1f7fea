"""Commands and requests that follow the manual of release 2, where release 1's do not reach."""

_TINY = "--answers a.txt --guesses g.txt --time-limit none"
_WEIGHTED = "--answers w.csv --guesses g.txt --time-limit none"
_CLASSIC = "--words classic --time-limit none"
_DAY = "--date 2021-06-21 --history h.csv"
COMMANDS = [
    f"suggest light:BGGGG {_CLASSIC} --top 1",
    f"suggest light:BGGGG {_CLASSIC} --top 2 --vocabulary familiar --ban ferns --allow qwert",
    f"suggest {_TINY} --vocabulary answers --opener clamp,fuzzy --polite --encoding utf-8",
    f"suggest {_TINY} --vocabulary two.txt --top 1",
    f"suggest {_TINY} --adversary --top 1",
    "suggest salet:BBYYY,GGBBB courd:BBBBB,BBBBB --boards 2 --show 1 --strategy entropy --top 1",
    "suggest crane:GBBBB moist:BBBBB --words classic --hard",
    "suggest crane:BBB --words classic",
    "suggest --answers missing.txt",
    f"hint sease:YYYYB {_CLASSIC}",
    f"hint sease:YYYYB {_CLASSIC} --level 4",
    f"rate might light:BGGGG {_CLASSIC}",
    f"rate fuzzy {_WEIGHTED}",
    f"find _i_a_ --has g --not tn --words classic {_DAY}",
    f"solve match {_TINY} --opener fuzzy",
    f"solve --adversary {_TINY}",
    f"sheet --opener crane {_WEIGHTED} --html sheet.html",
    f"sheet --opener clamp,fuzzy {_TINY}",
    "color elite salet title",
    f"review fuzzy crane catch --answer catch {_WEIGHTED} {_DAY}",
    f"review fuzzy:BBBBB crane:YBYBB {_TINY} {_DAY}",
    f"review sease elite {_TINY} {_DAY}",
    f"review --games games.txt {_TINY} --history h.csv",
    f"bench {_WEIGHTED} --opener clamp,fuzzy",
    f"bench {_TINY} --strategy optimal,frequency --max-guesses 2",
    f"tree {_WEIGHTED} --opener clamp --out t.json",
    "verify t.json",
    "verify paths.txt --answers two.txt --guesses g.txt",
    "verify paths.txt --answers a.txt --guesses g.txt",
    f"openers {_WEIGHTED} --top 2",
    f"openers {_TINY} --objective worst-case --top 2",
    "backtest --history h.csv --from 2021-06-21 --to 2021-06-21 --words classic --opener tarse",
    "history import h.csv",
    "history list rebut --date 2021-06-21",
    "history sync --date 2021-06-22",
    "daily --date 2021-06-21 --time-limit 0 --threads 1",
]
TABLES = [
    f"suggest {_TINY}",
    "find e____ --answers a.txt",
    f"sheet --opener crane {_TINY}",
    f"review crane catch --answer catch {_TINY}",
    f"review --games games.txt {_TINY}",
    f"bench {_TINY}",
    f"openers {_TINY}",
    f"history list {_DAY}",
]
HELPED = ["", "suggest", "hint", "rate", "find", "solve", "sheet", "color", "review", "bench"]
HELPED += ["tree", "verify", "openers", "book", "backtest", "daily", "serve"]
HELPED += ["history sync", "history import", "history list"]

_GAME = {"words": "classic", "date": "2021-06-21", "mode": "normal", "max_guesses": 6, "length": 5}
_GAME |= {"vocabulary": "familiar", "ban": ["ferns"], "allow": ["qwert"], "polite": True}
_MOVES = [{"word": "light", "pattern": "BGGGG"}]
_SHARE = "Wordle 2 2/6\n\n🟨⬛⬛⬛🟩\n🟩🟩🟩🟩🟩"
REQUESTS = [
    ("api/v1/game?length=5&boards=1&adversary=true&date=2021-06-21", None),
    ("api/v1/words?length=5&date=2021-06-21", None),
    ("api/v1/suggest", {**_GAME, "moves": _MOVES, "opener": ["light", "women"], "top": 1}),
    ("api/v1/suggest", {"moves": _MOVES, "adversary": True, "boards": 1, "top": 1, "show": 2}),
    ("api/v1/suggest", {"moves": [*_MOVES, {"word": "crane", "pattern": "BBBBB"}], "mode": "hard"}),
    ("api/v1/suggest", {"moves": [{"word": "xxxxx", "pattern": "BBBBB"}]}),
    ("api/v1/suggest", {"colour": "red"}),
    ("api/v1/hint", {**_GAME, "moves": _MOVES, "level": 4, "strategy": "entropy"}),
    ("api/v1/rate", {**_GAME, "moves": _MOVES, "word": "might"}),
    ("api/v1/find", {**_GAME, "shape": "_i_a_", "has": "g", "not": "tn", "show": 2}),
    ("api/v1/solve", {**_GAME, "answer": "might", "opener": ["light"], "strategy": "optimal"}),
    ("api/v1/sheet", {"opener": ["parse", "clint"], "strategy": "entropy"}),
    ("api/v1/split", {**_GAME, "moves": _MOVES, "guess": "forms", "adversary": False, "show": 1}),
    ("api/v1/review", {"guesses": ["tarse", "elite"], "share": _SHARE}),
    ("api/v1/review", {"moves": [{"word": "tarse", "pattern": "YBBBG"}], "date": "2021-06-21"}),
    ("api/v1/color", {"guesses": ["qwert"], "date": "2021-06-21", "allow": ["qwert"]}),
    ("api/v1/daily?date=2021-06-21", None),
    ("api/v1/nothing", None),
    ("api/v1/suggest", None),
]
