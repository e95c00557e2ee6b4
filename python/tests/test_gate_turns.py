"""The turns that a gate hands out, beside real HTTP clients."""

import asyncio
import math
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import aiohttp
import httpx
import pytest
import requests
import yarl
from loopback import Reply, wait_until

import kapu

AGENT = "TestBot/1.0"
LONG = 1000


def site_with_delay(serve, seconds, **pages):
    file = f"User-agent: *\nDisallow: /vault\nCrawl-delay: {seconds}".encode()
    return serve({"/robots.txt": Reply(200, file)} | {f"/{k}": v for k, v in pages.items()})


@pytest.fixture(params=["in memory", "in Redis"])
def store(request):
    return request.getfixturevalue("redis").url if request.param == "in Redis" else None


async def with_httpx(gate, urls):
    async def visit(url):
        async with gate.turn(httpx.URL(url)) as turn:
            response = await client.get(url)
            turn.report(response.status_code, response.headers)

    async with httpx.AsyncClient() as client:
        await asyncio.gather(*map(visit, urls))


async def with_aiohttp(gate, urls):
    async def visit(url):
        async with gate.turn(yarl.URL(url)) as turn, session.get(url) as response:
            turn.report(response.status, response.headers)

    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*map(visit, urls))


def with_requests(gate, urls):
    def visit(url):
        with gate.turn(url) as turn:
            response = requests.get(url, timeout=60)
            turn.report(response.status_code, response.headers)

    with ThreadPoolExecutor(len(urls)) as threads:
        list(threads.map(visit, urls))


@pytest.mark.parametrize("client", [with_httpx, with_aiohttp, with_requests])
def test_each_client_keeps_the_delay_and_passes_on_a_pause(serve, store, client):
    site = site_with_delay(serve, 0.1, busy=Reply(429, headers=(("retry-after", "500"),)))
    gate_class = kapu.Gate if client is with_requests else kapu.aio.Gate
    gate = gate_class(AGENT, store=store, delay_after_response=True)
    for urls in [[f"{site.url}/{number}" for number in range(4)], [f"{site.url}/busy"]]:
        if (crawl := client(gate, urls)) is not None:
            asyncio.run(crawl)

    assert site.paths() == ["/0", "/1", "/2", "/3", "/busy", "/robots.txt"]
    assert min(site.gaps()) >= 0.1
    assert gate.ready_at(site.url) > time.monotonic() + 400
    counts = gate.counts()
    assert (counts.turns, counts.pauses, counts.downloads) == (5, 1, 1)


def test_a_busy_event_loop_does_not_bunch_turns_up(serve, store):
    site = site_with_delay(serve, 0.1)
    gate = kapu.aio.Gate(AGENT, store=store)
    times = []

    async def visit():
        async with gate.turn(site.url):
            times.append(time.monotonic())

    async def hog_the_loop():
        while len(times) < 4:
            time.sleep(0.35)  # noqa: ASYNC251 - it is meant to block
            await asyncio.sleep(0.001)

    async def main():
        await asyncio.gather(hog_the_loop(), *[visit() for _ in range(4)])

    asyncio.run(main())
    # Bunched turns would be microseconds apart.
    assert min(later - earlier for earlier, later in pairwise(times)) > 0.05


def test_only_so_many_turns_of_a_host_are_open_and_they_come_in_order(serve, store):
    site = site_with_delay(serve, 0)
    gate = kapu.aio.Gate(AGENT, store=store, per_host=2)
    open_turns = set()
    most_open = 0
    order = []

    async def visit(number):
        nonlocal most_open
        async with gate.turn(site.url):
            order.append(number)
            open_turns.add(number)
            most_open = max(most_open, len(open_turns))
            while most_open < 2:
                await asyncio.sleep(0.001)
            await asyncio.sleep(0.02)
            open_turns.remove(number)

    async def main():
        await gate.site(site.url)
        await asyncio.wait_for(asyncio.gather(*map(visit, range(8))), 60)

    asyncio.run(main())
    assert (most_open, order) == (2, list(range(8)))


def test_a_cancelled_task_leaks_no_turn(serve, store):
    site = site_with_delay(serve, 0)
    gate = kapu.aio.Gate(AGENT, store=store, per_host=1)

    async def hold_for_ever():
        async with gate.turn(site.url):
            await asyncio.Event().wait()

    async def main():
        # A task is cancelled in the queue, with its turn on the way, and while it holds it.
        for round_number in range(100):
            tasks = [asyncio.create_task(hold_for_ever()) for _ in range(3)]
            for task in tasks:
                await asyncio.sleep(0)
                time.sleep(round_number % 4 * 0.001)  # noqa: ASYNC251 - the loop must stand still
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        async with gate.turn(site.url):
            pass

    # In Redis, a leaked turn would be renewed for ever.
    asyncio.run(asyncio.wait_for(main(), 60))


def test_a_turn_that_comes_for_a_cancelled_task_costs_no_delay(serve):
    site = site_with_delay(serve, LONG)
    gate = kapu.aio.Gate(AGENT)

    async def visit():
        async with gate.turn(site.url):
            pass

    async def main():
        late = asyncio.create_task(visit())
        await asyncio.sleep(0)
        # The loop is blocked until the turn has been reserved.
        wait_until(lambda: gate.ready_at(site.url) > time.monotonic() + LONG / 2)
        late.cancel()
        await asyncio.wait_for(visit(), 60)

    asyncio.run(main())
    assert gate.counts().turns == 1


def test_an_exception_in_the_block_ends_the_turn(serve):
    site = site_with_delay(serve, 0)
    gate = kapu.Gate(AGENT, per_host=1)
    with pytest.raises(ZeroDivisionError), gate.turn(site.url) as turn:
        raise ZeroDivisionError
    with gate.turn(site.url, wait=False):
        pass
    with pytest.raises(RuntimeError, match="the turn is over"):
        turn.report(429)


def test_a_queue_is_told_when_to_come_back(serve):
    site = site_with_delay(serve, LONG)
    gate = kapu.Gate(AGENT)
    assert gate.ready_at(site.url) <= time.monotonic()
    with gate.turn(site.url, wait=False):
        pass

    with pytest.raises(kapu.NotReady) as caught, gate.turn(site.url, wait=False):
        pass
    for ready_at in [caught.value.ready_at, gate.ready_at(site.url)]:
        assert LONG / 2 < ready_at - time.monotonic() <= LONG
    with pytest.raises(kapu.Blocked), gate.turn(f"{site.url}/vault", wait=False):
        pass


@pytest.mark.parametrize(
    ("arguments", "header"),
    [
        ({"user_agent": ["Acme-News", "Acme"]}, "Acme-News"),
        ({"user_agent": "Reader/3", "agent": ("Acme-News", "Acme")}, "Reader/3"),
    ],
)
def test_a_crawler_can_have_several_names(serve, arguments, header):
    site = serve({"/robots.txt": Reply(200, b"User-agent: Acme\nDisallow: /")})
    assert kapu.Gate(**arguments).check(site.url).group == "Acme"
    assert site.seen[0].user_agent == header


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"user_agent": " "}, "give a User-Agent"),
        ({"user_agent": []}, "is empty"),
        ({"user_agent": "two\nlines"}, "control characters"),
        ({"user_agent": "https://example.com/"}, "is a URL"),
        ({"min_delay": -1}, "min_delay must be"),
        ({"min_delay": math.nan}, "min_delay must be"),
        ({"per_host": 0}, "per_host must be"),
        ({"profile": "yahoo"}, "no profile"),
        ({"store": "localhost:6379"}, "needs a URL such as redis://"),
    ],
)
def test_a_bad_setting_is_refused_at_once(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        kapu.aio.Gate(**({"user_agent": AGENT} | arguments))


def test_a_gate_and_what_it_gives_can_be_pickled(serve):
    site = site_with_delay(serve, 0)
    gate = pickle.loads(pickle.dumps(kapu.Gate(AGENT, min_delay=7)))
    with gate.turn(site.url) as turn:
        assert turn.delay == 7
        assert not pickle.loads(pickle.dumps(turn.policy)).is_allowed("/vault")
    with pytest.raises(kapu.Blocked) as caught, gate.turn(f"{site.url}/vault"):
        pass
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.verdict) == (str(caught.value), caught.value.verdict)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_gate_in_use_works_in_a_forked_process(serve, store):
    site = site_with_delay(serve, 0.05)
    gate = kapu.Gate(AGENT, store=store)
    with_requests(gate, [f"{site.url}/parent"])
    urls = [f"{site.url}/child"] * 2
    child = multiprocessing.get_context("fork").Process(target=with_requests, args=(gate, urls))
    child.daemon = True
    child.start()
    child.join(60)
    assert child.exitcode == 0
    assert site.paths().count("/child") == 2
    with_requests(gate, [f"{site.url}/parent"])


@pytest.mark.skipif(os.name != "posix", reason="it needs signals")
def test_ctrl_c_ends_a_long_wait(serve):
    site = site_with_delay(serve, LONG)
    program = f"""
import kapu, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
gate = kapu.Gate("TestBot")
while True:
    with gate.turn("{site.url}"):
        print(flush=True)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], text=True, **pipes) as process:
        process.stdout.readline()
        time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert errors.endswith("KeyboardInterrupt\n")
