"""A program that follows the library's manual of release 1."""

import datetime
import json
import pathlib

import tarse


class MostParts:
    def rank(self, position: tarse.Position, top: int) -> list[str]:
        assert position.mode == "normal"
        assert position.guesses_left == 5
        assert len(position) == 2
        assert position.weights == (1, 1)
        assert "asset" in position.guesses
        return sorted(position.candidates, key=lambda word: -len(position.split(word)))[:top]


solver = tarse.Solver(
    words="unused",
    answers=None,
    guesses=None,
    length=5,
    fold_accents=False,
    date=datetime.date(2021, 6, 21),
    history=pathlib.Path("h.csv"),
    mode="normal",
    max_guesses=None,
    boards=1,
    strategy="optimal",
    sample_size=None,
    shortlist=None,
    depth=None,
    seed=0,
    objective="average",
    time_limit=None,
    threads=None,
    memory=None,
    loss_cost=100,
    book=True,
)
advice = solver.suggest(moves=[("sease", "YYYYB")], top=2)
two = tarse.Solver(answers="a.txt", guesses="g.txt", boards=2)
boards = two.suggest("crane:YBYBB,BGBBB").boards
try:
    solver.suggest(["salet:BBYYY", "title BYYYG"])
except tarse.ContradictionError as error:
    failure = error
errors = [name for name in tarse.__all__ if name.endswith("Error")]
print(
    json.dumps(
        {
            "names": dict.fromkeys(tarse.__all__, True),
            "advice": {
                name: getattr(advice, name)
                for name in (
                    "remaining",
                    "candidates",
                    "suggestions",
                    "proven",
                    "winnable",
                    "widened",
                    "solved",
                    "lost",
                    "corrections",
                    "boards",
                )
            },
            "board": [
                boards[1].remaining,
                boards[1].candidates,
                boards[1].widened,
                boards[1].solved,
            ],
            "own": tarse.Solver(words="classic", strategy=MostParts())
            .suggest("sease:YYYYB")
            .suggestions,
            "position": solver.position("sease:YYYYB").candidates,
            "color": tarse.color(answer="elite", guess="title"),
            "failure": [failure.code, failure.row, failure.corrections[0]._asdict()],
            "errors": {
                name: [kind.code, issubclass(kind, ValueError), issubclass(kind, tarse.TarseError)]
                for name in errors
                for kind in [getattr(tarse, name)]
            },
        }
    )
)
