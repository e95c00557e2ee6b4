"""Crawls of Scrapy that share a real Redis, with each other and with `kapu.Gate`."""

import json
import signal
import time
from urllib.request import ProxyHandler, build_opener

import pytest
from crawls import ADDON, REACTORS
from loopback import Reply, in_turn, wait_until

import kapu

USER_AGENT = "ExampleBot/1.0"
DELAY = 0.3
FILE = Reply(200, f"User-agent: ExampleBot\nDisallow: /cart\nCrawl-delay: {DELAY}".encode())


@pytest.fixture
def shared(redis):
    return {**ADDON, "KAPU_STORE": redis.url, "USER_AGENT": USER_AGENT}


def test_two_crawls_and_a_gate_fetch_one_file_and_keep_its_delay(start_crawl, serve, redis, shared):
    hello = serve({})

    def file_once_all_ask(handler):
        wait_until(lambda: {"/asyncio", "/twisted"} <= set(hello.paths()))
        handler.send_reply(FILE)

    site = serve({"/robots.txt": file_once_all_ask})
    paths = ["/robots.txt"]
    crawls = []
    # With a delay of its own, a request leaves a while after it has got its turn.
    for name, own_delay in [("asyncio", 0), ("twisted", 2 * DELAY)]:
        pages = [f"/{name}/{number}" for number in range(5)]
        paths += pages
        starts = [f"{hello.url}/{name}", *[site.url + path for path in [*pages, "/cart"]]]
        crawls.append(
            start_crawl({**shared, **REACTORS[name], "DOWNLOAD_DELAY": own_delay}, starts)
        )

    wait_until(lambda: site.seen)
    gate = kapu.Gate(USER_AGENT, store=redis.url, delay_after_response=True)
    for number in range(5):
        paths.append(f"/gate/{number}")
        with gate.turn(site.url + paths[-1]):
            build_opener(ProxyHandler({})).open(site.url + paths[-1]).close()

    for crawl in crawls:
        assert crawl.finish().counters() == {"forbidden": 1}
    assert site.paths() == sorted(paths)
    assert min(site.gaps()) >= DELAY


@pytest.mark.parametrize("reactor", REACTORS)
def test_a_turn_ends_on_every_path(start_crawl, serve, redis, shared, reactor):
    site = serve(
        {
            "/robots.txt": FILE,
            "/moved": Reply(302, location="/target"),
            "/retried": in_turn(Reply(500), Reply(200)),
            "/broken": lambda handler: handler.wfile.write(b"no HTTP\r\n\r\n"),
        }
    )
    middlewares = {"DOWNLOADER_MIDDLEWARES": {"__main__.OwnAnswers": 990}}
    settings = {**shared, **REACTORS[reactor], **middlewares, "RETRY_TIMES": 1}
    starts = [site.url + path for path in ["/moved", "/retried", "/broken", "/own", "/swap"]]
    crawl = start_crawl(settings, starts).wait()

    fetched = ["/broken"] * 2 + ["/moved"] + ["/retried"] * 2 + ["/robots.txt", "/swapped"]
    assert site.paths() == [*fetched, "/target"], crawl.log
    assert min(site.gaps()) >= DELAY
    # A turn that was left open would keep the host closed for ten seconds.
    time.sleep(DELAY)
    with kapu.Gate(USER_AGENT, store=redis.url).turn(site.url, wait=False):
        pass


def test_a_pause_reaches_the_fleet(start_crawl, serve, redis, shared):
    site = serve({"/": Reply(429, headers=(("Retry-After", "86400"),))})
    start_crawl(shared, [site.url]).finish()
    with (
        pytest.raises(kapu.NotReady),
        kapu.Gate(USER_AGENT, store=redis.url).turn(site.url, wait=False),
    ):
        pass

    later = start_crawl(shared, [f"{site.url}/a"]).finish()
    assert later.counters()["paused"] == 1
    assert site.paths() == ["/", "/robots.txt"]


def test_a_crawls_own_refusal_is_no_outage_for_the_fleet(start_crawl, serve, redis, shared):
    site = serve({"/robots.txt": FILE})
    settings = {**shared, "DOWNLOADER_MIDDLEWARES": {"__main__.NoRobotsTxt": 50}}
    assert start_crawl(settings, [site.url]).finish().counters() == {"unreachable": 1}
    assert kapu.Gate(USER_AGENT, store=redis.url).check(site.url)


def age_stored_file(redis, site, *, seconds):
    key = f"kapu:site:examplebot:{site.url}"
    line, body = redis.command("GET", key).split(b"\n", 1)
    stored = json.loads(line)
    for moment in ["asked_at", "fresh_until"]:
        stored["value"]["state"][moment] -= int(seconds * 10**9)
    redis.command("SET", key, json.dumps(stored).encode() + b"\n" + body)


def test_an_expired_file_is_asked_for_with_its_etag(start_crawl, serve, redis, shared):
    def file(handler):
        is_unchanged = handler.headers["If-None-Match"] == '"1"'
        handler.send_reply(
            Reply(304) if is_unchanged else FILE._replace(headers=(("ETag", '"1"'),))
        )

    site = serve({"/robots.txt": file})
    start_crawl(shared, [f"{site.url}/cart"]).finish()
    age_stored_file(redis, site, seconds=25 * 3600)
    crawl = start_crawl(shared, [f"{site.url}/cart", f"{site.url}/a"]).finish()
    assert crawl.stats["robotstxt/response_status_count/304"] == 1
    assert site.paths() == ["/a", "/robots.txt", "/robots.txt"]


def test_a_request_is_judged_anew_if_the_file_changes_before_its_turn(
    start_crawl, serve, redis, shared
):
    old_file = Reply(200, b"User-agent: *\nCrawl-delay: 8")
    site = serve({"/robots.txt": in_turn(old_file, FILE)})
    with kapu.Gate(USER_AGENT, store=redis.url).turn(site.url) as turn:
        age_stored_file(redis, site, seconds=turn.site.expires_in - 7)
    crawl = start_crawl(shared, [f"{site.url}/cart"]).finish()
    assert site.paths() == ["/robots.txt"] * 2
    assert crawl.counters()["forbidden"] == 1


def test_a_file_that_is_fetched_again_unchanged_costs_no_turn(start_crawl, serve, redis, shared):
    site = serve({"/robots.txt": Reply(200, b"User-agent: *\nCrawl-delay: 2")})
    with kapu.Gate(USER_AGENT, store=redis.url).turn(site.url) as turn:
        age_stored_file(redis, site, seconds=turn.site.expires_in - 7)
    crawl = start_crawl(shared, [f"{site.url}/{number}" for number in range(6)]).finish()
    assert site.paths() == [*[f"/{number}" for number in range(6)], "/robots.txt", "/robots.txt"]
    assert crawl.counters() == {}


def test_a_wrong_password_stops_the_crawl_and_loses_nothing(
    start_crawl, serve, redis, shared, tmp_path
):
    site = serve({})
    redis.command("CONFIG", "SET", "requirepass", "sesame")
    settings = {**shared, "JOBDIR": str(tmp_path / "job"), "LOG_LEVEL": "DEBUG"}
    wrong = redis.url.replace("//", "//:hunter2@")
    crawl = start_crawl({**settings, "KAPU_STORE": wrong}, [{"url": f"{site.url}/a"}]).finish()
    assert crawl.stats["finish_reason"] == "kapu_store_error"
    assert crawl.counters() == {"waiting_at_close": 1}
    assert "KAPU_STORE cannot be used" in crawl.log
    assert "hunter2" not in crawl.log
    assert site.paths() == []

    right = redis.url.replace("//", "//:sesame@")
    crawl = start_crawl({**settings, "KAPU_STORE": right}, []).finish()
    assert "sesame" not in crawl.log
    assert site.paths() == ["/a", "/robots.txt"]


def test_requests_wait_while_the_store_is_away(start_crawl, serve, redis, shared):
    site = serve({})
    redis.kill()
    stopped, patient = [start_crawl(shared, [site.url + path]) for path in ["/stopped", "/patient"]]
    wait_until(lambda: all("until it is back" in crawl.log for crawl in [stopped, patient]))
    stopped.process.send_signal(signal.SIGINT)
    assert stopped.finish().counters() == {"waiting_at_close": 1}
    assert site.paths() == []

    redis.restart()
    patient.finish()
    assert site.paths() == ["/patient", "/robots.txt"]
