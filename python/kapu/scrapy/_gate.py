"""Runs the jobs of the compiled gate inside a crawl."""

from __future__ import annotations

import logging
import math
from collections.abc import Callable
from functools import partial
from typing import NoReturn, TypeVar

from scrapy import Request
from scrapy.http import Response
from scrapy.settings import BaseSettings

from .. import _courier
from .._errors import StoreError
from .._gate import ProcessGate, Settings
from .._kapu import Download, Job, NativeGate
from . import _download, _settings
from ._engine import Engine
from ._waiting import Reschedule, WaitingRoom

logger = logging.getLogger("kapu.scrapy")

STORE_ERROR_REASON = "kapu_store_error"

T = TypeVar("T")
Answer = Response | Exception


class CrawlGate:
    def __init__(self, settings: BaseSettings, engine: Engine, room: WaitingRoom) -> None:
        self._engine = engine
        self._room = room
        store = _settings.store_url(settings)
        self.is_shared = store is not None
        self._has_store_failed = False
        gate_settings = Settings(
            # Scrapy sends its own header, and has its own timeout.
            user_agent="kapu",
            timeout=math.inf,
            # Each request is judged by its own name. This one only says with whom to share files.
            agent=_agent(settings) if self.is_shared else None,
            profile="rfc9309",
            store=store,
            # A request may sit in Scrapy's downloader for any time after it has got its turn.
            delay_after_response=True,
            caller_downloads=True,
        )
        self._gate = ProcessGate(gate_settings)

    @property
    def native(self) -> NativeGate:
        return self._gate.native

    async def run(
        self, job: Job[T], page: Request, *, give_up: Callable[[], bool] = lambda: False
    ) -> tuple[T, Answer | None]:
        """The outcome of `job`, and the last answer if it had to download a robots.txt.

        Raises `Reschedule` if `give_up` becomes true while it waits.
        """
        answer = None
        subscribe = partial(_courier.current.wake_when_done, job)
        try:
            while True:
                outcome: T | Download | None = job.take()
                if isinstance(outcome, Download):
                    answer = await _download.answer(
                        outcome, self._engine, page, is_shared=self.is_shared
                    )
                elif outcome is not None:
                    return outcome, answer
                elif answer is None and give_up():
                    raise Reschedule
                else:
                    await self._room.wait(until=give_up, subscribe=subscribe)
        except StoreError as error:
            await self._stop_crawl(error)
        finally:
            job.cancel()
            if answer is not None:
                self._count(answer)

    def _count(self, answer: Answer) -> None:
        self._engine.count("request_count")
        if isinstance(answer, Response):
            self._engine.count("response_count")
            self._engine.count(f"response_status_count/{answer.status}")
        else:
            self._engine.count(f"exception_count/{type(answer)}")

    async def _stop_crawl(self, error: StoreError) -> NoReturn:
        if not self._has_store_failed:
            self._has_store_failed = True
            logger.error("The crawl stops, since KAPU_STORE cannot be used: %s", error)
            self._engine.close_spider(STORE_ERROR_REASON)
        # The closing ends this wait, and sends the request back to the scheduler.
        while True:
            await self._room.wait()


def _agent(settings: BaseSettings) -> str:
    name = _settings.user_agent(settings)
    if isinstance(name, bytes):
        return name.decode(errors="replace")
    return name
