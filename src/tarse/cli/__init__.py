# PYTHON_ARGCOMPLETE_OK
"""The terminal program."""

import atexit
import gc
import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    if argv is None:
        # Collecting garbage while modules load, and again at the exit, is a good part of a run.
        # So the program is imported only after this.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    from tarse.cli.app import run

    return run(list(sys.argv[1:] if argv is None else argv))
