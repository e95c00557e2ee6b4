"""Takes turns from `kapu.aio.Gate` over many loopback hosts, beside asyncio's own semaphore.

Needs Linux 5.7 or later, and a release build of the package. The one optional argument is the URL
of a Redis, whose keys for these hosts it writes.
"""

import asyncio
import statistics
import sys
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any

import kapu
from origins import FIRST_ADDRESS, Sites

HOSTS = 2_000
TURNS_EACH = 25
ROUNDS = 5
FILE_BYTES = 2_000
DOWNLOADS_AT_ONCE = 50

TakeTurn = Callable[[str], AbstractAsyncContextManager[Any]]


async def turns_per_second(take_turn: TakeTurn, urls: list[str], tasks_per_host: int) -> float:
    async def work(url: str) -> None:
        for _ in range(TURNS_EACH // tasks_per_host):
            async with take_turn(url):
                # It stands for the request, during which other tasks run.
                await asyncio.sleep(0)

    rates = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        await asyncio.gather(*[work(url) for url in urls for _ in range(tasks_per_host)])
        rates.append(len(urls) * TURNS_EACH / (time.perf_counter() - start))
    return statistics.median(rates)


async def bench(name: str, urls: list[str], tasks_per_host: int, **settings: Any) -> None:
    gate = kapu.aio.Gate("ExampleBot/1.0", **settings)
    for start in range(0, len(urls), DOWNLOADS_AT_ONCE):
        await asyncio.gather(*map(gate.site, urls[start : start + DOWNLOADS_AT_ONCE]))
    semaphores = {url: asyncio.Semaphore(1) for url in urls}

    ours = await turns_per_second(gate.turn, urls, tasks_per_host)
    floor = await turns_per_second(semaphores.__getitem__, urls, tasks_per_host)
    print(f"| {name} | {ours:,.0f} | {floor / ours:.1f}× |")


async def main(store: str | None = None) -> None:
    port = Sites(FILE_BYTES).port
    urls = [f"http://{FIRST_ADDRESS + number}:{port}/shop/hats" for number in range(HOSTS)]
    print("| | Turns a second | Time beside a semaphore |\n|---|---|---|")
    await bench("No turn has to wait", urls, 1)
    await bench("A delay of 50 ms", urls, 1, min_delay=0.05)
    await bench("Five tasks queue for each host", urls, 5, per_host=1)
    if store:
        await bench("A delay of 50 ms, in Redis", urls, 1, min_delay=0.05, store=store)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
