"""`kapu.scrapy` in real crawls of sites on loopback, and its parts on their own."""

import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from loopback import Reply

from kapu.scrapy import RobotParser
from kapu.scrapy._site import LIFETIME, SHORTEST_RETRY, Site

ADDON = {"ADDONS": {"kapu.scrapy.Addon": 0}}
WITHOUT_ADDON = {
    "ROBOTSTXT_OBEY": True,
    "DOWNLOADER_MIDDLEWARES": {
        "scrapy.downloadermiddlewares.robotstxt.RobotsTxtMiddleware": None,
        "kapu.scrapy.RobotsTxtMiddleware": 100,
    },
}
BLOCK_ALL = b"User-agent: *\nDisallow: /"


def crawl(settings, urls):
    """Runs `crawl.py`, and returns its log."""
    command = [sys.executable, Path(__file__).with_name("crawl.py")]
    job = json.dumps([settings, urls])
    result = subprocess.run(
        command, input=job, capture_output=True, text=True, timeout=60, check=True
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result.stderr


@pytest.mark.parametrize("settings", [ADDON, WITHOUT_ADDON], ids=["addon", "without addon"])
def test_none_of_many_start_urls_slips_past_a_closed_site(serve, settings):
    site = serve({"/robots.txt": Reply(200, BLOCK_ALL)})
    crawl(settings, [f"{site.url}/{number}" for number in range(10)])
    assert site.paths() == ["/robots.txt"]


@pytest.mark.parametrize("throttled", [False, True])
def test_a_crawl_avoids_blocked_urls_and_keeps_the_delay(serve, throttled):
    site = serve(
        {
            "/robots.txt": Reply(200, b"User-agent: Acme\nDisallow: /cart/\nCrawl-delay: 0.4"),
            "/": Reply(200, b"/a /b /c /cart/1 /moved"),
            "/moved": Reply(302, location="/cart/2"),
        }
    )
    settings = {
        **ADDON,
        "AUTOTHROTTLE_ENABLED": throttled,
        "AUTOTHROTTLE_START_DELAY": 0,
        "USER_AGENT": "Mozilla/5.0 (compatible; Acme/1.0)",
    }
    crawl(settings, [site.url])

    assert site.paths() == ["/", "/a", "/b", "/c", "/moved", "/robots.txt"]
    # Less than 0.4, since the server sees each request a varying moment after Scrapy lets it go.
    gaps = [later.time - earlier.time for earlier, later in pairwise(site.seen)]
    assert min(gaps) > 0.3


def hang_up(handler):
    """Closes the connection without an answer."""


def test_each_origin_goes_by_its_own_status(serve):
    elsewhere = serve({"/rules": Reply(200, BLOCK_ALL)})
    robots_replies = {
        "not found": Reply(404, BLOCK_ALL),
        "forbidden": Reply(403, BLOCK_ALL),
        "redirect loop": Reply(301, location="/robots.txt"),
        "server error": Reply(503),
        "no answer": hang_up,
        "redirect to a file that blocks": Reply(301, location=f"{elsewhere.url}/rules"),
        "redirect to another scheme": Reply(301, location="data:,"),
        "delay over the limit": Reply(200, b"User-agent: *\nCrawl-delay: 7200"),
    }
    sites = {name: serve({"/robots.txt": reply}) for name, reply in robots_replies.items()}
    log = crawl({**ADDON, "KAPU_MAX_DELAY": 10}, [f"{site.url}/page" for site in sites.values()])

    crawled = [name for name, site in sites.items() if "/page" in site.paths()]
    assert crawled == ["not found", "forbidden", "redirect loop"]
    assert "gave HTTP 503" in log
    assert "7200 s between requests" in log


def test_the_parser_works_in_the_stock_middleware(serve):
    site = serve(
        {
            "/robots.txt": Reply(200, b"User-agent: Scrapy\nDisallow: /*.pdf"),
            "/": Reply(200, b"/a /b.pdf"),
        }
    )
    crawl({"ROBOTSTXT_OBEY": True, "ROBOTSTXT_PARSER": "kapu.scrapy.RobotParser"}, [site.url])
    assert site.paths() == ["/", "/a", "/robots.txt"]


@pytest.mark.parametrize(
    ("header", "allowed"),
    [
        (b"Mozilla/5.0 (compatible; Acme/2.0; +https://example.com/bot)", False),
        ("Mozilla/5.0 (X11; Linux) AppleWebKit/537.36 Chrome/120.0 Safari/537.36 acme/1", False),
        ("Acme/1.0 Scrapy/2.19", False),
        ("Acme (+https://example.com)", False),
        ("Mozilla/5.0 (compatible; AcmeX/2.0; +https://example.com/acme)", True),
        ("Mozilla/5.0 (compatible; Other/2.0)", True),
        ("", True),
    ],
)
def test_the_token_is_found_in_a_header(header, allowed):
    parser = RobotParser.from_crawler(None, b"User-agent: Acme\nUser-agent: Mozilla\nDisallow: /")
    assert parser.allowed(b"https://example.com/a", header) is allowed


def test_an_outage_is_retried_soon_and_bridged_by_the_last_copy():
    # Each fetch happens when the answer of the one before expires.
    fetches = [
        # The status, the URLs that are then allowed, and for how long.
        (503, [], SHORTEST_RETRY),
        (200, ["/about"], LIFETIME),
        (None, ["/about"], SHORTEST_RETRY),
        (404, ["/about", "/cart"], LIFETIME),
        (500, [], SHORTEST_RETRY),
    ]
    site = Site()
    now = 0
    for status, expected_urls, lifetime in fetches:
        site.record(status, b"User-agent: *\nDisallow: /cart", now)
        allowed_urls = [url for url in ["/about", "/cart"] if site.parser.allowed(url, "a")]
        assert allowed_urls == expected_urls
        assert site.expires == now + lifetime
        now = site.expires
