"""Each benchmark still runs. `make check-benchmarks` builds the site, and runs this file."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BENCHMARKS = [path for path in ROOT.glob("benchmarks/*.py") if "__main__" in path.read_text()]


def test_the_node_signature_is_among_them():
    assert ROOT / "benchmarks" / "signature.py" in BENCHMARKS


@pytest.mark.parametrize("benchmark", sorted(BENCHMARKS), ids=lambda path: path.stem)
def test_a_tiny_run(benchmark):
    command = [sys.executable, benchmark, "--tiny"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert run.stdout.endswith("The tiny run passed.\n"), "see benchmarks/harness.py"
