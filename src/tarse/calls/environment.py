"""What the environment says about stored data and the network."""

import os

FEED_URL = "https://www.nytimes.com/svc/wordle/v2"


def data_folder() -> str:
    """`TARSE_HOME`, or else the platform's usual place. It may not exist yet."""
    if folder := os.environ.get("TARSE_HOME"):
        return os.path.expanduser(folder)
    from platformdirs import user_data_dir

    return user_data_dir("tarse", appauthor=False)


def feed_url() -> str:
    return os.environ.get("TARSE_FEED_URL") or FEED_URL


def is_offline() -> bool:
    """Whether `TARSE_OFFLINE` forbids the network."""
    return os.environ.get("TARSE_OFFLINE", "").strip().lower() not in ("", "0", "false", "no")
