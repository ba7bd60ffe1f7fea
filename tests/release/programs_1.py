"""Commands and requests that follow the manual of release 1."""

_TINY = "--answers a.txt --guesses g.txt"
_SEARCH = "--time-limit none --threads 1 --memory 4 --loss-cost 50 --no-book --objective average"
_DAY = "--date 2021-06-21 --history h.csv"
COMMANDS = [
    f"suggest sease:YYYYB --words classic --top 2 --show all --hard --max-guesses 5 {_SEARCH}",
    f"suggest CRANE ybybb {_TINY} --length 5 --fold-accents --mode ultra --show 2",
    "suggest --answers w.csv --guesses g.txt --objective worst-case --time-limit none",
    f"suggest tarse:BBYBB doing:BBGGG --words unused {_DAY} --strategy entropy",
    f"suggest {_TINY} --strategy sampled --sample-size 5 --shortlist 4 --seed 3",
    f"suggest {_TINY} --strategy lookahead --depth 1 --time-limit none",
    f"suggest crane:YBYBB,BGBBB --boards 2 {_TINY} --time-limit none --top 1",
    "suggest salet:BYBBB guana:GGGGB --words classic",
    "suggest salet:BBYYY title:BYYYG --words classic",
    "suggest qqqqq:BBBBB --words original",
    "suggest --boards 33",
    f"sease yyyyb {_TINY} --top 1",
    "color ELITE salet title",
    "color señor sueño --fold-accents",
    f"bench {_TINY} --opener clamp {_SEARCH}",
    "bench --answers w.csv --guesses g.txt --strategy entropy,minimax",
    f"bench {_TINY} --boards 2 --games 5 --seed 2 --strategy elimination",
    f"tree {_TINY} --opener clamp --out t.json {_SEARCH}",
    f"tree crane:YBYBB {_TINY} --format text",
    f"tree {_TINY} --opener clamp --format json",
    f"tree {_TINY} --opener clamp --out t.txt",
    "verify t.json",
    f"verify t.txt {_TINY} --allow-losses --mode hard",
    f"openers {_TINY} --top 2 --restart {_SEARCH}",
    f"openers {_TINY} --all --max-guesses 3",
    f"openers {_TINY} --only clamp,fuzzy",
    f"review fuzzy crane catch --answer catch {_TINY} --time-limit none",
    f"review sease elite {_TINY} {_DAY} --time-limit none",
    f"review sease {_TINY} {_DAY}",
    "backtest --history h.csv --from 2021-06-20 --to 2021-06-21 --known-through 2021-06-19 "
    "--words unused --opener tarse --strategy entropy",
    "history import h.csv --replace",
    "history list --date 2021-06-21",
    "history sync --from 2021-06-19 --date 2021-06-22",
    "history sync --date 2021-06-23",
    "daily --date 2021-06-21 --time-limit 0 --threads 1 --html site",
    "book --words classic --hard --time-limit 0 --out book.json",
]
HELPED = [
    "suggest",
    "color",
    "review",
    "bench",
    "tree",
    "verify",
    "openers",
    "book",
    "backtest",
    "daily",
    "serve",
]
HELPED += ["", "history sync", "history import", "history list"]

_GAME = {"words": "classic", "date": "2021-06-21", "mode": "hard", "max_guesses": 5, "length": 5}
_MOVES = [{"word": "sease", "pattern": "YYYYB"}]
REQUESTS = [
    ("healthz", None),
    ("api/v1/game?length=5&boards=2&date=2021-06-21", None),
    ("api/v1/suggest", {**_GAME, "moves": _MOVES, "top": 2, "show": 1, "strategy": None}),
    (
        "api/v1/suggest",
        {"moves": [{"word": "sease", "pattern": "YYYYB,YYYYB"}], "boards": 2, "top": 1},
    ),
    ("api/v1/suggest", {"moves": [*_MOVES, {"word": "asset", "pattern": "BBBBB"}]}),
    ("api/v1/suggest", {"top": 21}),
    ("api/v1/split", {**_GAME, "moves": _MOVES, "guess": "asset", "show": 1}),
    ("api/v1/review", {"guesses": ["tarse", "elite"], "answer": "elite"}),
    ("api/v1/review", {"guesses": ["tarse", "elite"], "share": "Wordle 2 2/6"}),
    ("api/v1/review", {"guesses": ["tarse"], "date": "2021-06-21"}),
    ("api/v1/color", {"guesses": ["salet", "title"], "date": "2021-06-21"}),
    ("api/v1/color", {"guesses": ["salet"], "date": "2021-07-01"}),
    ("api/v1/daily?date=2021-06-21", None),
    ("api/v1/daily?date=2021-06-20", None),
]

TABLES = []
