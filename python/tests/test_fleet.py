"""Four worker processes, two in Rust and two in Python, on one real Redis."""

import logging
import multiprocessing
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from loopback import Reply, wait_until
from repository import RUST_EXAMPLES

import kapu

DELAY = 0.3
PAGES_EACH = 4
PYTHON_WORKER = [sys.executable, Path(__file__).with_name("fleet_worker.py")]
COMMANDS = {
    "rust-1": [RUST_EXAMPLES / "worker"],
    "asyncio": [*PYTHON_WORKER, "asyncio"],
    "rust-2": [RUST_EXAMPLES / "worker"],
    "blocking": [*PYTHON_WORKER, "blocking"],
}


def slow_file(handler):
    """It takes long enough for all workers to ask at once."""
    time.sleep(2)
    handler.send_reply(Reply(200, f"User-agent: ExampleBot\nCrawl-delay: {DELAY}".encode()))


def never_ends(handler):
    handler.rfile.read(1)


class Fleet:
    def __init__(self, site, redis):
        self.site = site
        self.store = redis.url
        self.workers = {}
        self.paths = ["/robots.txt"]

    def start(self, name, command=None):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        command = [*(command or COMMANDS[name]), self.store]
        self.workers[name] = subprocess.Popen(command, text=True, **pipes)

    def send(self, name, path):
        self.paths.append(path)
        print(self.site.url + path, file=self.workers[name].stdin, flush=True)

    def send_pages(self, folder):
        for name in self.workers:
            for number in range(PAGES_EACH):
                self.send(name, f"/{folder}/{name}/{number}")

    def wait_until_all_is_fetched(self):
        wait_until(lambda: len(self.site.seen) >= len(self.paths))

    def finish(self):
        """Checks what the site saw, and returns what each worker said."""
        said = {}
        for name, worker in self.workers.items():
            _, said[name] = worker.communicate(timeout=120)
            assert worker.returncode == 0, said[name]
        assert self.site.paths() == sorted(self.paths)
        assert min(self.site.gaps()) >= DELAY
        return said


@pytest.fixture
def fleet(serve, redis):
    fleet = Fleet(serve({"/robots.txt": slow_file, "/endless": never_ends}), redis)
    for name in COMMANDS:
        fleet.start(name)
    yield fleet
    for worker in fleet.workers.values():
        worker.kill()
        worker.wait()


def test_four_workers_ask_for_the_file_once_and_keep_its_delay(fleet):
    fleet.send_pages("all")
    assert set(fleet.finish().values()) == {""}


@pytest.mark.parametrize("victim", ["rust-1", "asyncio"])
def test_that_holds_when_a_worker_is_killed_during_its_turn(fleet, victim):
    fleet.send(victim, "/endless")
    fleet.wait_until_all_is_fetched()
    doomed = fleet.workers.pop(victim)
    fleet.send_pages("after")
    time.sleep(3 * DELAY)
    assert fleet.site.paths() == ["/endless", "/robots.txt"]

    doomed.kill()
    doomed.communicate()
    fleet.finish()


@pytest.mark.parametrize("seconds_away", [0, 3])
def test_that_holds_when_redis_restarts(fleet, redis, seconds_away):
    for name in COMMANDS:
        fleet.send(name, f"/first/{name}")
    fleet.wait_until_all_is_fetched()
    fleet.send_pages("during")
    pages_so_far = len(fleet.site.seen)
    wait_until(lambda: len(fleet.site.seen) > pages_so_far)

    redis.kill()
    seen_before = len(fleet.site.seen)
    time.sleep(seconds_away)
    # A turn may have been on its way.
    assert len(fleet.site.seen) <= seen_before + 1
    redis.restart()

    fleet.start("newcomer", COMMANDS["blocking"])
    fleet.send("newcomer", "/newcomer")
    said = fleet.finish()
    for name in COMMANDS:
        assert "the store has restarted" in said[name]
        if seconds_away:
            assert "is away" in said[name]


def test_a_worker_that_ends_leaves_no_turn_open(serve, redis):
    fleet = Fleet(serve({"/robots.txt": slow_file}), redis)
    for name in COMMANDS:
        fleet.start(name)
        fleet.send(name, f"/{name}")
        fleet.workers[name].communicate(timeout=120)
        assert b"lease_end" not in redis.command("GET", "kapu:host:127.0.0.1")
    assert fleet.site.paths() == sorted(fleet.paths)


def test_a_store_that_cannot_be_used_is_no_verdict(serve, redis):
    site = serve({})
    redis.command("CONFIG", "SET", "requirepass", "right")
    gate = kapu.Gate("ExampleBot", store=redis.url.replace("//", "//:secret@"))
    with pytest.raises(kapu.StoreError) as caught:
        gate.check(site.url)
    with pytest.raises(kapu.StoreError), gate.turn(site.url):
        pass
    assert "secret" not in str(caught.value)
    assert site.seen == []


def test_a_store_that_never_answers_is_warned_of_and_then_an_error(serve, redis, caplog):
    site = serve({})
    redis.kill()
    gate = kapu.Gate("ExampleBot", store=redis.url)
    with pytest.raises(kapu.StoreError, match="it has not worked once"), gate.turn(site.url):
        pass
    assert f"the store at 127.0.0.1:{redis.port} is away" in caplog.text
    assert site.seen == []

    redis.restart()
    time.sleep(0.5)
    assert gate.check(site.url)


def test_a_stalled_store_does_not_take_a_living_worker_for_dead(serve, redis):
    site = serve({})
    [holder, *others] = [kapu.Gate("ExampleBot", store=redis.url, per_host=1) for _ in range(5)]

    def take_turn(gate):
        with gate.turn(site.url):
            pass

    with ThreadPoolExecutor(len(others)) as threads:
        with holder.turn(site.url):
            turns = [threads.submit(take_turn, gate) for gate in others]
            redis.send_signal(signal.SIGSTOP)
            # That is longer than a lease.
            time.sleep(12)
            redis.send_signal(signal.SIGCONT)
            time.sleep(4)
            assert not any(turn.done() for turn in turns)
        for turn in turns:
            turn.result()


def report_pause(gate, url):
    with gate.turn(url) as turn:
        turn.report(429, {"Retry-After": "600"})


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_pause_outlives_a_process_that_ends_at_once(serve, redis):
    site = serve({})
    gate = kapu.Gate("ExampleBot", store=redis.url, max_delay=60)
    child = multiprocessing.get_context("fork").Process(target=report_pause, args=(gate, site.url))
    child.start()
    child.join(60)
    with pytest.raises(kapu.Blocked) as caught, gate.turn(site.url):
        pass
    assert caught.value.reason == "paused" and 500 < caught.value.retry_in < 601


def test_an_error_in_logging_stops_no_gate(serve, redis, monkeypatch):
    def fail(*_):
        raise RuntimeError("a broken filter")

    monkeypatch.setattr(logging.getLogger("kapu"), "filters", [fail])
    gate = kapu.Gate("ExampleBot", store=redis.url)
    gate.check(serve({}).url)
    redis.restart()
    assert gate.check(serve({}).url)
