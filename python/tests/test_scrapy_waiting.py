"""Requests of Scrapy that wait: for an unreachable robots.txt, or for the end of a pause."""

import signal

import pytest
from crawls import ADDON, REACTORS, WITHOUT_ADDON
from loopback import Reply, in_turn, wait_until

FILE = Reply(200, b"User-agent: *\nDisallow: /cart")
PAGES = [f"/{number}" for number in range(10)]
FEW_AT_ONCE = {"CONCURRENT_REQUESTS": 2}


def links(site, paths=PAGES):
    return " ".join(site.url + path for path in paths).encode()


def test_the_crawl_goes_on_after_an_outage_and_gives_up_on_a_long_one(start_crawl, serve):
    """The first retry is a minute away, so the crawls run side by side."""
    runs = []
    for reactor in REACTORS.values():
        replies = in_turn(Reply(503), Reply(503), Reply(503), FILE)
        back = serve({"/robots.txt": replies, "/moved": Reply(302, location="/1")})
        down = serve({"/robots.txt": Reply(500)})
        healthy = serve({})
        words = [links(back, [*PAGES, "/cart", "/moved"]), links(down), links(healthy)]
        index = serve({"/": Reply(200, b" ".join([*words, f"GET:{back.url}/image".encode()]))})
        settings = {**ADDON, **reactor, **FEW_AT_ONCE, "KAPU_MAX_WAIT": 100}
        runs.append((start_crawl(settings, [index.url]), back, down, healthy))

    for crawl, back, down, healthy in runs:
        crawl.finish()
        # `/1` is there once, so the duplicate filter still works for a request that has waited.
        assert back.paths() == [*PAGES, "/image", "/moved", *["/robots.txt"] * 4]
        assert down.paths() == ["/robots.txt"] * 6
        assert healthy.paths() == [*PAGES, "/robots.txt"]
        retry = back.seen[3]
        assert retry.time - back.seen[2].time >= 60
        assert healthy.seen[-1].time < retry.time

        assert crawl.stats["finish_reason"] == "finished"
        assert crawl.counters()["forbidden"] == 1
        assert crawl.counters()["unreachable"] == len(PAGES)
        assert f"{back.url}/robots.txt gave HTTP 503, so its URLs wait" in crawl.log
        assert f"{down.url}/robots.txt gave HTTP 500, so its URLs are dropped" in crawl.log


@pytest.mark.parametrize("reactor", REACTORS)
def test_ctrl_c_leaves_the_waiting_requests_in_the_jobdir(start_crawl, serve, tmp_path, reactor):
    site = serve({"/robots.txt": Reply(503)})
    last = serve({})
    settings = {**WITHOUT_ADDON, **REACTORS[reactor], **FEW_AT_ONCE, "JOBDIR": str(tmp_path)}
    starts = [{"url": site.url + path} for path in PAGES] + [{"url": last.url, "priority": -1}]
    crawl = start_crawl(settings, starts)
    wait_until(lambda: "/" in last.paths())
    crawl.process.send_signal(signal.SIGINT)
    crawl.finish()
    assert crawl.stats["finish_reason"] == "shutdown"
    assert crawl.counters() == {"waiting_at_close": len(PAGES)}
    assert "10 requests were still waiting" in crawl.log

    site.replies["/robots.txt"] = FILE
    start_crawl(settings, []).finish()
    assert site.paths() == [*PAGES, *["/robots.txt"] * 4]


@pytest.mark.parametrize("reactor", REACTORS)
def test_a_spider_can_close_while_requests_wait(start_crawl, serve, reactor):
    site = serve({"/robots.txt": Reply(503)})

    def close_during_the_outage(handler):
        wait_until(lambda: "its URLs wait" in crawl.log)
        handler.send_reply(Reply(200, b"CLOSE"))

    image = Reply(200, f"GET:{site.url}/image".encode())
    index = serve({"/item": image, "/close": close_during_the_outage})
    settings = {**ADDON, **REACTORS[reactor]}
    crawl = start_crawl(settings, [f"{index.url}/item", f"{index.url}/close"])
    crawl.finish()
    assert crawl.stats["finish_reason"] == "asked"
    assert crawl.stats["test/ignored_downloads"] == 1
    assert f"Dropped, since the spider closes: <GET {site.url}/image>" in crawl.log
    assert site.paths() == ["/robots.txt"] * 3


def test_retry_after_pauses_the_host(start_crawl, serve):
    busy = Reply(429, headers=(("Retry-After", "5"),))
    site = serve({"/": in_turn(busy, Reply(503), Reply(200))})
    crawl = start_crawl(ADDON, [site.url]).finish()
    assert site.paths() == ["/", "/", "/", "/robots.txt"]
    assert site.gaps()[0] >= 5
    assert crawl.log.count("so it is paused") == 1


def test_a_pause_of_a_day_is_not_waited_for(start_crawl, serve):
    site = serve({"/": Reply(503, headers=(("Retry-After", "86400"),))})
    crawl = start_crawl(ADDON, [site.url]).finish()
    assert site.paths() == ["/", "/robots.txt"]
    assert crawl.counters() == {"paused": 1}
    assert "so its URLs are dropped" in crawl.log


def test_no_other_middleware_takes_a_wait_for_a_failure(start_crawl, serve):
    site = serve({"/": in_turn(Reply(503, headers=(("Retry-After", "5"),)), Reply(200))})
    settings = {**ADDON, "DOWNLOADER_MIDDLEWARES": {"__main__.HidesErrors": 543}}
    start_crawl(settings, [site.url]).finish()
    assert site.paths() == ["/", "/", "/robots.txt"]


def test_a_redirect_from_another_host_keeps_the_delay_of_its_own(start_crawl, serve):
    site = serve({"/robots.txt": Reply(200, b"User-agent: *\nCrawl-delay: 1")})
    old_site = serve({f"/{n}": Reply(301, location=f"{site.url}/moved/{n}") for n in range(3)})
    old_url = old_site.url.replace("127.0.0.1", "localhost")
    starts = [f"{url}/{number}" for number in range(3) for url in [site.url, old_url]]
    start_crawl(ADDON, starts).finish()
    assert len(site.seen) == 7
    # The server sees each request a varying moment after Scrapy lets it go.
    assert min(site.gaps()) > 0.6
