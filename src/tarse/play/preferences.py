"""What the interactive solver remembers from one game to the next."""

import json
import os

from tarse.calls import options
from tarse.calls.environment import data_folder
from tarse.calls.errors import StorageError, newer_version
from tarse.saving import file_in, save

VERSION = 1
_NAME = "preferences.json"


def remembered_opener() -> tuple[str, ...]:
    """The words that `remember_opener` last stored in the data folder."""
    path = os.path.join(data_folder(), _NAME)
    try:
        with open(path, encoding="utf-8") as file:
            stored = json.load(file)
        if stored["version"] > VERSION:
            raise newer_version(path, stored["version"], VERSION)
        return options.words("opener", stored["opener"])
    except FileNotFoundError:
        return ()
    except (OSError, ValueError, KeyError, TypeError):
        raise StorageError(f"{path} cannot be read, or is damaged: delete it") from None


def remember_opener(opener: options.Words) -> None:
    remembered_opener()  # a newer tarse's file is left alone
    stored = {"version": VERSION, "opener": options.words("opener", opener)}
    save(file_in(data_folder(), _NAME), json.dumps(stored) + "\n")
