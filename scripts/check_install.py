"""Check that the last commit installs outside the checkout, solves a game and makes its pages.

It is installed two ways, each into a new environment: from a git URL, and from the wheel that pip
makes of the sdist. That wheel is made and installed with no Node.
"""

import argparse
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
import venv
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
WAYS = ("git", "sdist")
LICENCE_FILES = {"LICENSE", "CREDITS.md", "LICENSE-SCOWL.txt", "LICENSE-font.txt"}
ANSWER = "elite"
SMALL_GAME = ("parse:BBYBB", "clint:BBYYB", "--words", "classic")
SERVER_START_SECONDS = 120


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=WAYS)
    ways = parser.parse_args().ways
    with (
        tempfile.TemporaryDirectory(prefix="tarse-install-") as name,
        ThreadPoolExecutor(len(WAYS)) as pool,
    ):
        for outcome in pool.map(lambda way: check(way, Path(name, way)), ways):
            print(outcome, flush=True)


def check(way: str, folder: Path) -> str:
    venv.create(folder)
    programs = folder / "bin"
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"} | {
        "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}",
        "TARSE_HOME": str(folder / "home"),
        "TARSE_OFFLINE": "1",
    }
    place = {"cwd": folder, "env": environment}
    pip = [sys.executable, "-m", "pip", "--python", programs / "python", "--quiet"]
    source = f"git+{CHECKOUT.as_uri()}"
    if way == "sdist":
        run("git", "clone", "--quiet", CHECKOUT, folder / "clone")
        run(sys.executable, "-m", "build", "--sdist", "--outdir", folder, folder / "clone")
        (programs / "npm").write_text("#!/bin/sh\nexit 127\n")
        (programs / "npm").chmod(0o755)
        run(*pip, "wheel", "--no-deps", *folder.glob("*.tar.gz"), **place)
        (source,) = folder.glob("*.whl")
        check_licences(source)
    run(*pip, "install", "--no-compile", source, **place)
    guesses = solve([programs / "tarse"], place)
    run(programs / "tarse", "tree", *SMALL_GAME, "--out", "tree.html", **place)
    serve([programs / "tarse"], place)
    return f"{way}: solved {ANSWER} by {' '.join(guesses)}, drew a tree and served the page"


def check_licences(wheel: Path) -> None:
    with zipfile.ZipFile(wheel) as archive:
        names = {Path(name).name for name in archive.namelist() if ".dist-info/licenses/" in name}
    if missing := LICENCE_FILES - names:
        sys.exit(f"{wheel.name} lacks {', '.join(sorted(missing))}")


def solve(tarse: list, place: dict) -> list[str]:
    guesses, moves = [], []
    for _ in range(6):
        advice = json.loads(run(*tarse, "suggest", *moves, "--words", "classic", "--json", **place))
        guesses.append(advice["suggestions"][0]["word"])
        if guesses[-1] == ANSWER:
            return guesses
        (pattern,) = json.loads(run(*tarse, "color", ANSWER, guesses[-1], "--json", **place))[
            "patterns"
        ]
        moves.append(f"{guesses[-1]}:{pattern}")
    sys.exit(f"{tarse[-1]} did not find {ANSWER}: {' '.join(moves)}")


def serve(tarse: list, place: dict) -> None:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [*tarse, "serve", "--host", "127.0.0.1", "--port", str(port)]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes, **place) as server:
        try:
            deadline = time.monotonic() + SERVER_START_SECONDS
            while not fetch(port, "/healthz"):
                if server.poll() is not None or time.monotonic() > deadline:
                    server.kill()
                    sys.exit(f"{tarse[-1]} serve did not start:\n{server.stdout.read()}")
                time.sleep(0.2)
            assets = re.findall(rb'"\.?(/assets/[^"]+)"', fetch(port, "/"))
            if not any(asset.endswith(b".js") for asset in assets):
                sys.exit(f"{tarse[-1]} serve has no page")
            for asset in assets:
                if not fetch(port, asset.decode()):
                    sys.exit(f"{tarse[-1]} serve lacks {asset.decode()}")
        finally:
            server.kill()


def fetch(port: int, path: str) -> bytes:
    """The body, or nothing if the request fails."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with direct.open(f"http://127.0.0.1:{port}{path}", timeout=30) as reply:
            return reply.read()
    except OSError:
        return b""


def run(*command: object, **place: object) -> str:
    words = [str(word) for word in command]
    result = subprocess.run(words, capture_output=True, text=True, **place)
    if result.returncode:
        sys.exit(f"{' '.join(words)} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


if __name__ == "__main__":
    main()
