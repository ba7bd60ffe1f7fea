"""Whole processes: measuring one, and running a server."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Usage(NamedTuple):
    output: str
    wall: float
    cpu: float  # user and system seconds
    megabytes: float  # the peak resident size; on Linux, no less than this script's own


def measured(
    command: list[str], environment: dict[str, str] | None = None, folder: str | None = None
) -> Usage:
    """Run a command to its end, and exit if it fails."""
    start = time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | (environment or {}), cwd=folder
    ) as child:
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    wall = time.perf_counter() - start
    if status:
        sys.exit(f"{' '.join(command)} failed: {output}")
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Usage(output, wall, usage.ru_utime + usage.ru_stime, megabytes)


@contextmanager
def own_server(*options: str) -> Iterator[tuple[int, int]]:
    """The process id and port of `tarse serve` on 127.0.0.1, offline and with no stored data."""
    command = [sys.executable, "-m", "tarse", "serve", "--host", "127.0.0.1", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"TARSE_HOME": home, "TARSE_OFFLINE": "1"}
        with subprocess.Popen(
            [*command, *options], env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                address = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())
                if not address:
                    sys.exit("the server did not start")
                yield server.pid, int(address[1])
            finally:
                server.terminate()
