"""Running the tasks of a ranking on a dask.distributed cluster."""

import logging
import threading
import time
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError
from typing import Any

from tarse.analysis.openers.examiners import Examiner, examiner_for
from tarse.analysis.openers.job import Finding, Job, Task
from tarse.analysis.openers.workers import side_by_side
from tarse.calls.cancel import Deadline
from tarse.calls.environment import is_offline
from tarse.calls.errors import BadOptionError, TarseError

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 5
_LOOPBACK = ("localhost", "127.0.0.1", "::1")

_own = threading.local()


class ClusterError(TarseError):
    """The cluster could not be reached, or could not do the work."""

    code = "cluster_unavailable"


def on_cluster(
    job: Job, address: str, memory: int | None, tasks: Iterator[Task], clock: Deadline
) -> Generator[Finding, None, None]:
    """The scheduler gives a lost worker's tasks to the others, and drops a closed client's."""
    with _connect(address) as client:
        executor, key = client.get_executor(pure=False), job.key()
        slots, counted = 0, -float("inf")

        def count_slots() -> int:
            """Two tasks for each thread, so that none waits for the network."""
            nonlocal slots, counted
            if time.monotonic() > counted + _RECOUNT_SECONDS:
                slots, counted = 2 * max(sum(client.nthreads().values()), 1), time.monotonic()
            return slots

        try:
            # The job goes as a task's result and not as scattered data, which could not be made
            # again after the death of the workers that hold it.
            shared = client.submit(_unchanged, _Parcel(job), pure=False)
            yield from side_by_side(
                lambda task: executor.submit(_work, shared, key, memory, *task),
                count_slots,
                tasks,
                clock,
            )
        except TarseError:
            raise
        except (Exception, CancelledError) as error:
            raise ClusterError(
                f"the cluster at {address} failed ({_summary(error)}): "
                "its scheduler and workers must stay up, with this version of tarse installed"
            ) from None


def _connect(address: str) -> Any:
    try:
        import distributed
        from distributed.comm.addressing import get_address_host
    except ImportError:
        raise TarseError("`cluster` needs dask.distributed: install tarse[cluster]") from None
    # Dask logs a traceback for each lost connection, which `ClusterError` says in a line.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        host = get_address_host(address)
    except ValueError:
        raise BadOptionError(
            f"`cluster` takes a scheduler's address such as tcp://127.0.0.1:8786, not {address!r}"
        ) from None
    if is_offline() and host not in _LOOPBACK:
        raise BadOptionError("TARSE_OFFLINE is set, so `cluster` must be on this machine")
    try:
        connect: Any = distributed.Client
        return connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        raise ClusterError(f"no scheduler answers at {address} ({_summary(error)})") from None


def _summary(error: BaseException) -> str:
    return str(error).partition("\n")[0][:200] or type(error).__name__


class _Parcel:
    """Hides a job from Dask, which would look for tasks inside any tuple."""

    def __init__(self, job: Job) -> None:
        self.job = job


def _unchanged(parcel: _Parcel) -> _Parcel:
    return parcel


def _work(
    parcel: _Parcel, key: str, memory: int | None, word: str, ceiling: float | None, top: int
) -> Finding:
    """Each thread of a worker keeps its examiner, and so its table, from task to task."""
    if getattr(_own, "key", None) != (key, memory):
        _own.examiner, _own.key = examiner_for(parcel.job, 1, memory), (key, memory)
    examiner: Examiner = _own.examiner
    return examiner.examine(Task(word, ceiling, top), Deadline(None))
