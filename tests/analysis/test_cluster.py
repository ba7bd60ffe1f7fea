import subprocess
import sys
import time
from pathlib import Path

import pytest
from command_line import refusal, tarse
from tree_games import TINY, UNLIMITED

from tarse.analysis.openers import cluster
from tarse.analysis.openers.ranking import Request, rank_openers
from tarse.calls.progress import reporting_to

NODE = Path(__file__).parent.parent / "dask_node.py"


@pytest.fixture
def start():
    """Starts nodes as processes of their own, and returns each with its address."""
    started = []

    def nodes(count, *arguments):
        command = [sys.executable, NODE, *arguments]
        batch = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(count)]
        started.extend(batch)
        return [(process, process.stdout.readline().strip()) for process in batch]

    yield nodes
    for process in reversed(started):
        process.kill()
        process.communicate()


def killing(process, step):
    def report(progress):
        if progress.done == step:
            process.kill()
            process.wait()

    return report


def test_losing_one_of_two_workers_changes_nothing(start, monkeypatch):
    ((scheduler, address),) = start(1)
    (victim, _), (survivor, _) = start(2, address)
    words = TINY
    alone = rank_openers(UNLIMITED, words, Request())
    everything = Request(cluster=address, restart=True)

    with reporting_to(killing(victim, 10)):
        assert rank_openers(UNLIMITED, words, everything) == alone
    assert alone.proven
    assert victim.returncode == -9
    assert survivor.poll() is None

    best = rank_openers(UNLIMITED, words, everything._replace(top=3))
    assert best.openers == alone.openers[:3]
    for plans in Request(3, pairs=True, restart=True), Request(3, after=("clamp",), restart=True):
        there = rank_openers(UNLIMITED, words, plans._replace(cluster=address))
        assert there == rank_openers(UNLIMITED, words, plans)

    # The loss of the scheduler ends the job, but what it had found is kept.
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 1)
    client = cluster._connect(address)
    monkeypatch.setattr(cluster, "_connect", lambda _: client)

    def lose_the_scheduler(progress):
        killing(scheduler, 10)(progress)
        while progress.done == 10 and client.status != "closed":  # as on a busy machine
            time.sleep(0.01)

    with reporting_to(lose_the_scheduler), pytest.raises(cluster.ClusterError, match=address):
        rank_openers(UNLIMITED, words, everything)
    steps = []
    with reporting_to(steps.append):
        assert rank_openers(UNLIMITED, words, Request()) == alone
    assert next(step for step in steps if step.total).done >= 10


@pytest.mark.parametrize("address", ["pigeon://127.0.0.1:1", "tcp://127.0.0.1:port"])
def test_a_malformed_address_is_bad_input(address):
    assert (
        refusal("openers", "--words", "classic", "--only", "tarse", "--cluster", address)["code"]
        == "bad_option"
    )


def test_without_the_extra_the_error_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    run = tarse(
        "openers", "--words", "classic", "--only", "tarse", "--cluster", "127.0.0.1:1", "--json"
    )
    assert run.status == 1
    assert "tarse[cluster]" in run.json["error"]["message"]
