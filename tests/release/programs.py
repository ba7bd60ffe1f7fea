"""Programs written against a release, and a way to record what it gave them.

    python tests/release/programs.py NUMBER PATH_TO_THAT_RELEASES_PYTHON

`test_release.py` runs the same programs on this code. Their results follow from the rules of the
game, so that no change of the forecast or of the search's speed can alter them.
"""

import json
import os
import re
import runpy
import subprocess
import sys
import tempfile
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parent
LONGEST_LIST = 50

_ANSWERS = "batch catch hatch latch match patch crane elite essay asset drill frill grill mummy"
FILES = {
    "a.txt": _ANSWERS.replace(" ", "\n"),
    "w.csv": "".join(f"{word},{n % 5 + 1}\n" for n, word in enumerate(_ANSWERS.split())),
    "g.txt": "clamp\nblown\nforms\nswept\ntarse\nsalet\nfuzzy\nsease\n",
    "h.csv": "date,word\n2021-06-19,cigar\n2021-06-20,rebut\n2021-06-21,elite\n",
    "games.txt": "2021-06-21 crane elite\nsease:YYYYB asset:GGGGG\n",
    "paths.txt": "crane\ncrane,elite\n",
    "two.txt": "crane\nelite\n",
    "wins.txt": "crane:GGGGG\nelite:GGGGG\n",
}


def programs_of(release):
    return runpy.run_path(str(HERE / f"programs_{release}.py"))


def recording_of(release):
    return json.loads((HERE / f"release-{release}.json").read_text(encoding="utf-8"))


def shortened(value):
    """With each long list cut to its length and its ends."""
    if isinstance(value, dict):
        return {key: shortened(item) for key, item in value.items()}
    if isinstance(value, list):
        items = value if len(value) <= LONGEST_LIST else [len(value), value[0], value[-1]]
        return [shortened(item) for item in items]
    return value


def columns_in(table):
    return table.splitlines()[0].split(",")


def write_files(folder):
    for name, text in FILES.items():
        Path(folder, name).write_text(text, encoding="utf-8")


def flags_in(text):
    return sorted(set(re.findall(r"(?m)^  (--[a-z-]+)", text)))


@contextmanager
def serving(python):
    """Yields a function that sends one of `REQUESTS` to `tarse serve`."""
    options = "--host 127.0.0.1 --port 0 --words classic --history h.csv --time-limit 60"
    command = [python, "-m", "tarse", "serve", *options.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:

        def ask(path, body):
            data = None if body is None else json.dumps(body).encode()
            request = urllib.request.Request(f"{address}/{path}", data, headers)
            try:
                reply = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
            except urllib.error.HTTPError as error:
                reply = error
            with reply:
                return {"status": reply.status, "json": json.load(reply)}

        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            headers = {"Content-Type": "application/json"}
            yield ask
        finally:
            server.kill()


def record(release, python):
    def run(*arguments):
        pipes = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
        return subprocess.run([python, *arguments], **pipes, check=False)

    programs = programs_of(release)
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(TARSE_HOME=os.path.join(folder, "home"), TARSE_OFFLINE="1")
        write_files(folder)

        def tarse(command, *more):
            return run("-m", "tarse", *command.split(), *more)

        runs = (tarse(command, "--json") for command in programs["COMMANDS"])
        recording = {
            "commands": [{"status": r.returncode, "json": json.loads(r.stdout)} for r in runs],
            "flags": {c: flags_in(tarse(c, "--help").stdout) for c in programs["HELPED"]},
            "columns": {c: columns_in(tarse(c, "--csv").stdout) for c in programs["TABLES"]},
        }
        with serving(python) as ask:
            recording["requests"] = [ask(*request) for request in programs["REQUESTS"]]
        os.environ["TARSE_HOME"] += "-of-the-library"
        recording["library"] = json.loads(run(HERE / f"library_{release}.py").stdout)
    parts = shortened(recording).items()
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in parts)
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    (HERE / f"release-{release}.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    record(sys.argv[1], os.path.abspath(sys.argv[2]))
