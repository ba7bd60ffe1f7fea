"""Replies to the page's first requests of a day, so that it need not wait for the engine."""

import datetime
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from tarse.calls.cancel import Deadline
from tarse.calls.limits import MAX_BOARDS
from tarse.calls.progress import report
from tarse.calls.records import Document
from tarse.rules.patterns import is_win
from tarse.words.bundled import BUNDLED_LENGTHS, WORDLE_LENGTH

Ask = Callable[[str, dict[str, Any]], Document]

POPULAR_OPENERS = ("adieu", "audio", "stare", "crane", "house")
_CANDIDATES_SHOWN = 120  # as the page asks


class Prepared(NamedTuple):
    route: str
    request: dict[str, Any]
    document: Document


def other_offers(ask: Ask) -> list[Document]:
    """With these the page draws the board of any other game. None of them depends on the day."""
    games: list[dict[str, Any]] = [
        {"adversary": True},
        *({"boards": boards} for boards in range(2, MAX_BOARDS + 1)),
        *({"length": length} for length in BUNDLED_LENGTHS if length != WORDLE_LENGTH),
    ]
    return [{"request": game, "document": ask("game", game) | {"history": None}} for game in games]


class Opening:
    """The default game of a day. `first` are the replies that the page needs before any move."""

    def __init__(self, ask: Ask, day: datetime.date) -> None:
        self._ask, self._day = ask, day
        self.first: list[Prepared] = []
        date = {"date": day.isoformat()}
        self.offer = self._keep("game", date)
        self._rules = {**self.offer["defaults"], **date, "length": self.offer["length"]}
        self._rules["polite"] = True
        self.opener: str = self._keep("suggest", self._after())["suggestions"][0]["word"]
        self._keep("split", self._split_by(self.opener))
        self._keep("suggest", {**self._after(), "mode": "hard"})
        self._keep("hint", {**self._rules, "level": 1})
        informative = self._keep("daily", date)["entropy"]["word"]
        unused = {"words": "unused", "mode": "normal", "polite": True}
        self._keep("split", {**unused, **date, "guess": informative})

    def second(self, opener: str, deadline: Deadline) -> Iterator[Prepared]:
        """The advice after each pattern of an opener, likeliest first, while there is time."""
        parts = self._ask("split", self._split_by(opener))["parts"]
        patterns = [part["pattern"] for part in parts if not is_win(part["pattern"])]
        for done, pattern in enumerate(patterns):
            report(f"Second guesses of {self._day}", done, len(patterns))
            request = self._after({"word": opener, "pattern": pattern})
            yield Prepared("suggest", request, self._ask("suggest", request))
            if deadline.is_set():
                return

    def _split_by(self, guess: str) -> dict[str, Any]:
        one_board = self._rules.keys() - {"strategy", "boards"}
        return {key: self._rules[key] for key in sorted(one_board)} | {"guess": guess}

    def _after(self, *moves: dict[str, str]) -> dict[str, Any]:
        return {**self._rules, "moves": moves, "show": _CANDIDATES_SHOWN}

    def _keep(self, route: str, request: dict[str, Any]) -> Document:
        self.first.append(Prepared(route, request, self._ask(route, request)))
        return self.first[-1].document
