import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from kapu.scrapy import RobotParser
from kapu.scrapy._site import LIFETIME, SHORTEST_RETRY, Site

ADDON = {"ADDONS": {"kapu.scrapy.Addon": 0}}
BY_HAND = {
    "ROBOTSTXT_OBEY": True,
    "DOWNLOADER_MIDDLEWARES": {
        "scrapy.downloadermiddlewares.robotstxt.RobotsTxtMiddleware": None,
        "kapu.scrapy.RobotsTxtMiddleware": 100,
    },
}


def crawl(settings, urls):
    command = [sys.executable, Path(__file__).with_name("crawl.py")]
    given = json.dumps([settings, urls])
    ran = subprocess.run(
        command, input=given, capture_output=True, text=True, timeout=60, check=True
    )
    assert "Traceback" not in ran.stderr, ran.stderr
    return ran.stderr


def robots(body):
    return {"/robots.txt": (200, body)}


@pytest.mark.parametrize("settings", [ADDON, BY_HAND], ids=["addon", "by hand"])
def test_none_of_many_start_urls_slips_past_a_closed_site(serve, settings):
    site = serve(robots(b"User-agent: *\nDisallow: /"))
    crawl(settings, [f"{site.url}/{n}" for n in range(10)])
    assert site.paths() == ["/robots.txt"]


@pytest.mark.parametrize("throttled", [False, True])
def test_a_crawl_avoids_blocked_urls_and_keeps_the_delay(serve, throttled):
    replies = {
        "/": (200, b"/a /b /c /cart/1 /moved"),
        "/moved": (302, b"", ("Location", "/cart/2")),
        **robots(b"User-agent: Acme\nDisallow: /cart/\nCrawl-delay: 0.4"),
    }
    site = serve(replies)
    settings = {"AUTOTHROTTLE_ENABLED": throttled, "AUTOTHROTTLE_START_DELAY": 0}
    crawl(ADDON | settings | {"USER_AGENT": "Mozilla/5.0 (compatible; Acme/1.0)"}, [site.url])
    assert site.paths() == ["/", "/a", "/b", "/c", "/moved", "/robots.txt"]
    # The server sees each request a varying moment after Scrapy lets it go.
    times = [when for _, when, _ in site.seen]
    assert min(later - earlier for earlier, later in pairwise(times)) > 0.3


def test_each_origin_goes_by_its_own_status(serve):
    closed = b"User-agent: *\nDisallow: /"
    elsewhere = serve({"/rules": (200, closed)})
    answers = [
        ((404, closed), True),
        ((403, closed), True),
        ((301, b"", ("Location", "/robots.txt")), True),
        ((503, b""), False),
        (lambda handler: None, False),
        ((301, b"", ("Location", f"{elsewhere.url}/rules")), False),
        ((301, b"", ("Location", "data:,")), False),
        ((200, b"User-agent: *\nCrawl-delay: 7200"), False),
    ]
    sites = [serve({"/robots.txt": reply}) for reply, _ in answers]
    log = crawl(ADDON | {"KAPU_MAX_DELAY": 10}, [f"{site.url}/page" for site in sites])
    assert ["/page" in site.paths() for site in sites] == [allowed for _, allowed in answers]
    assert "gave HTTP 503" in log and "7200 s between requests" in log


def test_the_parser_works_in_the_stock_middleware(serve):
    site = serve({"/": (200, b"/a /b.pdf"), **robots(b"User-agent: Scrapy\nDisallow: /*.pdf")})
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
    site = Site()
    for status, allowed, lifetime in [
        (503, [False, False], SHORTEST_RETRY),
        (200, [True, False], LIFETIME),
        (None, [True, False], SHORTEST_RETRY),
        (404, [True, True], LIFETIME),
        (500, [False, False], SHORTEST_RETRY),
    ]:
        now = max(site.expires, 0)
        site.record(status, b"User-agent: *\nDisallow: /b", now)
        assert [site.parser.allowed(url, "a") for url in ["/a", "/b"]] == allowed
        assert site.expires == now + lifetime
