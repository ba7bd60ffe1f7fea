"""What the page's worker calls: JSON in, JSON out."""

import datetime
import json
import os
import traceback
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, NamedTuple

from tarse.api.replies import status_of
from tarse.calls.errors import TarseError, TooLargeError
from tarse.site.data import INDEX, parse_index
from tarse.site.routes import SiteApi

TABLE_MB = 32


class _NotFetchedError(Exception):
    """Python cannot wait for a download here, so the call ends, and is made again with the file."""


class _Asking(NamedTuple):
    is_set: Callable[[], bool]


def _unproven(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {claim: False for claim in ("proven", "exact") if fields.get(claim) is True}


class Worker:
    """`cancelled` tells whether the page has given up the call that is under way.

    `library` is the digest of this tarse. An engine that is not `sound` claims no proof.
    """

    def __init__(
        self, cancelled: Callable[[], bool], library: str | None = None, sound: bool = True
    ) -> None:
        self._cancel, self._library, self._sound = _Asking(cancelled), library, sound
        self._files: dict[str, str | None] = {}
        self._index_text: str | None = None
        self._api: SiteApi | None = None

    def answer(self, message: str) -> str:
        """From `{route, request, now, files}` to `{status, document}`, `{wants}` or `{needs}`.

        `files` has the index, and each data file that it wants: its text, or null for a failure.
        A text is kept, so it need not come again.
        What it needs is a module or a word list that the engine was started without.
        """
        try:
            reply = {"status": HTTPStatus.OK, "document": self._document(**json.loads(message))}
        except _NotFetchedError as wanted:
            reply = {"wants": str(wanted)}
        except ModuleNotFoundError as missing:
            reply = {"needs": missing.name}
        except FileNotFoundError as missing:
            reply = {"needs": os.path.basename(missing.filename)}
        except TarseError as error:
            reply = {"status": status_of(error), "document": error.to_dict()}
        except Exception as error:  # a fault in one call is no reason to start the engine again
            traceback.print_exc()
            failure = TarseError(f"the engine failed: {error!r}")
            reply = {"status": status_of(failure), "document": failure.to_dict()}
        text = json.dumps(reply, allow_nan=False)
        return text if self._sound else json.dumps(json.loads(text, object_hook=_unproven))

    def _document(
        self, route: str, request: dict[str, Any], now: str, files: dict[str, str | None]
    ) -> object:
        self._files = {name: text for name, text in self._files.items() if text} | files
        if self._api is None or self._files[INDEX] != self._index_text:
            index = parse_index(self._files[INDEX] or "")
            self._api = self._api or SiteApi(
                index, self._read, self._library, threads=1, memory=TABLE_MB
            )
            self._api.index, self._index_text = index, self._files[INDEX]
        try:
            time = datetime.datetime.fromisoformat(now)
            return self._api.call(route, request, time, self._cancel)
        except MemoryError:
            raise TooLargeError("this browser has too little memory for that game") from None

    def _read(self, name: str) -> str | None:
        if name not in self._files:
            raise _NotFetchedError(name)
        return self._files[name]
