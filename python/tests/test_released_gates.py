"""Uses `kapu.Gate` and `kapu.aio.Gate`. These tests stay for good; see `test_released.py`."""

import asyncio
import time

import pytest

import kapu

FILE = b"User-agent: Acme\nDisallow: /cart\nCrawl-delay: 1000"
SETTINGS = {
    "user_agent": "AcmeBot/1.0",
    "agent": ["AcmeBot", "Acme"],
    "profile": "rfc9309",
    "store": None,
    "min_delay": 1,
    "max_delay": 2000,
    "per_host": 2,
    "delay_after_response": False,
    "timeout": 30,
    "public_only": False,
    "cache_bytes": 64 << 20,
}


def test_the_gate_for_asyncio(serve):
    url = serve({"/robots.txt": (200, FILE)}).url
    gate = kapu.aio.Gate(**SETTINGS)

    async def crawl():
        async with gate.turn(url=f"{url}/a", wait=True) as turn:
            turn.report(status=200, headers={"Server": "test"})
        assert isinstance(turn, kapu.Turn)
        assert (turn.url, turn.delay, turn.policy.group) == (f"{url}/a", 1000, "Acme")
        assert turn.site == await gate.site(url=url)
        assert not await gate.check(url=f"{url}/cart")

    asyncio.run(crawl())
    counts = gate.counts()
    assert isinstance(counts, kapu.Counts)
    assert (counts.turns, counts.refusals, counts.pauses, counts.forgotten_hosts) == (1, 0, 0, 0)
    assert (counts.downloads, counts.failed_downloads) == (1, 0)
    assert (counts.store_trips, counts.store_outages) == (0, 0)


def test_the_blocking_gate_and_its_refusals(serve):
    url = serve({"/robots.txt": (200, FILE)}).url
    gate = kapu.Gate(**SETTINGS)
    with gate.turn(url):
        assert gate.ready_at(url=url) > time.monotonic()

    with pytest.raises(kapu.NotReady) as later, gate.turn(url, wait=False):
        pass
    assert later.value.url == url and later.value.ready_at > time.monotonic()

    with pytest.raises(kapu.Blocked) as caught, gate.turn(f"{url}/cart"):
        pass
    blocked = caught.value
    assert (blocked.url, blocked.reason, blocked.verdict.line) == (f"{url}/cart", "rule", 2)
    assert (blocked.status, blocked.retry_in, blocked.delay) == (200, None, None)
    assert not issubclass(kapu.StoreError, kapu.Blocked)


def test_a_site(serve):
    url = serve({"/robots.txt": (200, FILE)}).url
    site = kapu.Gate(**SETTINGS).site(url)
    assert isinstance(site, kapu.Site)
    assert (site.url, site.redirects) == (f"{url}/robots.txt", [])
    assert (site.status, site.error, site.guidance) == (200, None, "use-body")
    assert site.expires_in > 0 and not site.looks_like_html
    assert site.check(url=url) and site.policy.crawl_delay == 1000 and site.robots.sitemaps == []
