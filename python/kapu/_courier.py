"""The thread that wakes whoever waits for a gate's job. There is one for each process."""

from __future__ import annotations

import logging
import os
import threading
import traceback
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from ._kapu import Background, Job

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop, Future

logger = logging.getLogger("kapu")


class Courier:
    """Rust's threads never call into Python, so this one fetches their mail."""

    def __init__(self) -> None:
        self.background = Background()
        self._is_started = False
        self._starting = threading.Lock()

    def wake_when_done(self, job: Job[Any], waiter: Future[None] | Callable[[], object]) -> None:
        """Resolves a future in its own loop, or calls a function on the courier's thread."""
        if not self._is_started:
            self._start()
        job.wake_when_done(waiter)

    def _start(self) -> None:
        with self._starting:
            if not self._is_started:
                threading.Thread(target=self._run, name="kapu", daemon=True).start()
                self._is_started = True

    def _run(self) -> None:
        while True:
            self._deliver(*self.background.wait())

    def _deliver(self, waiters: list[Any], log_lines: list[tuple[int, str]]) -> None:
        for level, line in log_lines:
            _call_safely(partial(logger.log, level, "%s", line))

        # Waking a loop costs this thread the GIL, so each loop is woken once for all its futures.
        futures: defaultdict[AbstractEventLoop, list[Future[None]]] = defaultdict(list)
        for waiter in waiters:
            if callable(waiter):
                _call_safely(waiter)
            else:
                futures[waiter.get_loop()].append(waiter)
        for loop, of_loop in futures.items():
            # The loop may be closed by now.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(_resolve, of_loop)


def _call_safely(function: Callable[[], object]) -> None:
    """An error, as in a filter of the log, must not end the thread that all gates rely on."""
    try:
        function()
    except Exception:  # noqa: BLE001 - it is the caller's own code
        traceback.print_exc()


def _resolve(futures: list[Future[None]]) -> None:
    for future in futures:
        if not future.done():
            future.set_result(None)


current = Courier()


def _replace() -> None:
    global current
    current = Courier()


# A forked process has none of its parent's threads.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_replace)
