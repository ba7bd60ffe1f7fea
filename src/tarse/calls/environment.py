"""What the environment says about stored data and the network."""

import os


def data_folder() -> str:
    """`TARSE_HOME`, or else the platform's usual place. It may not exist yet."""
    if folder := os.environ.get("TARSE_HOME"):
        return os.path.expanduser(folder)
    from platformdirs import user_data_dir

    return user_data_dir("tarse", appauthor=False)


def is_offline() -> bool:
    """Whether `TARSE_OFFLINE` forbids the network."""
    return os.environ.get("TARSE_OFFLINE", "").strip().lower() not in ("", "0", "false", "no")
