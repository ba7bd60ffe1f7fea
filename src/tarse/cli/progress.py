"""Progress on standard error: a live bar at a terminal, and an occasional line elsewhere."""

from __future__ import annotations

import sys
import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from tarse.cli import output

if TYPE_CHECKING:
    import rich.progress

    import tarse

_QUIET_SECONDS = 0.5  # a job that is over by then needs no bar, nor the time to import one
_LOG_SECONDS = 10.0
_PACE_STEPS = 200  # the latest; the first openers take far longer than the rest

T = TypeVar("T")


def watched(call: Callable[..., T], *operands: Any, **options: Any) -> T:
    """Make a library call, and show its progress."""
    bar = Bar()
    try:
        return call(*operands, progress=bar, **options)
    finally:
        bar.close()


class Bar:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._due = clock, clock() + _LOG_SECONDS
        self._steps: deque[tuple[float, tarse.Progress]] = deque(maxlen=_PACE_STEPS + 1)
        self._live: rich.progress.Progress | None = None
        self._at_terminal = output.is_terminal(sys.stderr)
        if self._at_terminal:
            import threading

            self._timer = threading.Timer(_QUIET_SECONDS, self._show)
            self._timer.start()
        self._shown: dict[str, Any] = {"description": "", "total": None, "status": ""}

    def __call__(self, progress: tarse.Progress) -> None:
        task, done, total, note = progress
        if self._steps and self._steps[0][1].task != task:
            self._steps.clear()
        self._steps.append((now := self._clock(), progress))
        if not self._at_terminal and now < self._due:
            return
        since, first = self._steps[0]
        parts = [f"{done:,}/{total:,}"] if total else []
        if total and done > first.done:
            parts.append(f"{duration((now - since) * (total - done) / (done - first.done))} left")
        status = output.printable(", ".join(filter(None, [*parts, note])))
        self._shown = {"description": task, "completed": done, "total": total, "status": status}
        if self._live:
            self._live.update(self._live.task_ids[0], **self._shown)
        elif not self._at_terminal:
            output.notice(f"{task}: {status}")
            self._due = now + _LOG_SECONDS

    def close(self) -> None:
        if self._at_terminal:
            self._timer.cancel()
            self._timer.join()
        if self._live:
            self._live.stop()

    def _show(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn

        live = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(bar_width=24),
            TextColumn("{task.fields[status]}", markup=False),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        live.add_task(**self._shown)
        live.start()
        self._live = live


def duration(seconds: float) -> str:
    """Such as `0.25 s`, `42 s`, `3 min 5 s` or `2 h 10 min`."""
    if seconds < 10:
        return f"{seconds:.2f} s" if seconds < 1 else f"{seconds:.1f} s"
    minutes, rest = divmod(round(seconds), 60)
    if minutes == 0:
        return f"{rest} s"
    return f"{minutes} min {rest} s" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"
