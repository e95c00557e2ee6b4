"""Uses every public name of the modules that serve other libraries, as release 2f131c7 had them.

These tests stay for good; see `test_released.py`.
"""

import inspect
import json
import subprocess
import sys
from collections.abc import Callable
from datetime import time
from pathlib import Path
from typing import Any

import pytest
import scrapy.robotstxt
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.settings import Settings

import kapu
import kapu.protego
import kapu.robotparser
import kapu.scrapy
import kapu.spark

SHOP = """\
User-agent: ExampleBot
Disallow: /cart/
Crawl-delay: 2
Request-rate: 3/1m 1800-0130
Visit-time: 0200-0630

Sitemap: https://shop.test/sitemap.xml
Host: shop.test
"""


def test_each_module_exports_its_names() -> None:
    assert {"Protego", "RequestRate", "VisitTime"} <= set(kapu.protego.__all__)
    assert {"RequestRate", "RobotFileParser"} <= set(kapu.robotparser.__all__)
    assert {"Addon", "RobotParser", "RobotsTxtMiddleware"} <= set(kapu.scrapy.__all__)
    assert {"scan", "scan_bodies"} <= set(kapu.spark.__all__)


def test_protego_gives_verdicts() -> None:
    parser = kapu.protego.Protego.parse(content=SHOP)
    assert parser.can_fetch("https://shop.test/about", "ExampleBot") is True
    assert parser.can_fetch(url="https://shop.test/cart/1", user_agent="ExampleBot") is False
    assert kapu.protego.Protego().can_fetch("/cart/1", "ExampleBot") is True


def test_protego_gives_settings() -> None:
    parser = kapu.protego.Protego.parse(SHOP.encode())
    assert parser.crawl_delay(user_agent="ExampleBot") == 2.0
    assert next(parser.sitemaps) == "https://shop.test/sitemap.xml"
    assert parser.preferred_host == "shop.test"

    rate = parser.request_rate(user_agent="ExampleBot")
    assert isinstance(rate, kapu.protego.RequestRate)
    assert rate == (3, 60, time(18, 0), time(1, 30))
    assert rate._fields == ("requests", "seconds", "start_time", "end_time")

    visit = parser.visit_time(user_agent="ExampleBot")
    assert isinstance(visit, kapu.protego.VisitTime)
    assert visit == (time(2, 0), time(6, 30))
    assert visit._fields == ("start_time", "end_time")


def test_protego_can_be_subclassed() -> None:
    class OwnParser(kapu.protego.Protego):
        pass

    assert isinstance(OwnParser.parse(SHOP), OwnParser)


def test_robotparser_allows_nothing_until_it_has_a_file() -> None:
    parser = kapu.robotparser.RobotFileParser()
    assert parser.can_fetch("ExampleBot", "/about") is False
    assert parser.site_maps() is None
    assert parser.mtime() == 0
    parser.modified()
    assert parser.mtime() == parser.last_checked > 0


def test_robotparser_parses_lines() -> None:
    parser = kapu.robotparser.RobotFileParser()
    parser.parse(lines=SHOP.splitlines())
    assert parser.can_fetch("ExampleBot", "/about") is True
    assert parser.can_fetch(useragent="ExampleBot", url="/cart/1") is False
    assert parser.crawl_delay(useragent="ExampleBot") == 2
    assert parser.site_maps() == parser.sitemaps == ["https://shop.test/sitemap.xml"]
    assert "Disallow: /cart/" in str(parser)

    rate = parser.request_rate(useragent="ExampleBot")
    assert isinstance(rate, kapu.robotparser.RequestRate)
    assert rate == (3, 60)
    assert rate._fields == ("requests", "seconds")


def test_robotparser_keeps_its_address() -> None:
    parser = kapu.robotparser.RobotFileParser()
    parser.set_url(url="https://shop.test/robots.txt")
    assert parser.url == "https://shop.test/robots.txt"
    assert parser.host == "shop.test"
    assert parser.path == "/robots.txt"


@pytest.mark.parametrize(
    ("status", "allow_all", "disallow_all", "may_fetch_cart"),
    [(200, False, False, False), (404, True, False, True), (403, False, True, False)],
)
def test_robotparser_reads_a_site(
    serve: Any, status: int, allow_all: bool, disallow_all: bool, may_fetch_cart: bool
) -> None:
    site = serve({"/robots.txt": (status, SHOP.encode())})
    parser = kapu.robotparser.RobotFileParser(url=f"{site.url}/robots.txt")
    parser.read(user_agent="ExampleBot/1.0", timeout=30.0)
    assert parser.allow_all is allow_all
    assert parser.disallow_all is disallow_all
    assert parser.can_fetch("ExampleBot", "/cart/1") is may_fetch_cart
    assert [user_agent for _, _, user_agent in site.seen] == ["ExampleBot/1.0"]


def test_the_scrapy_parser_has_the_interface_of_scrapy() -> None:
    parser = kapu.scrapy.RobotParser.from_crawler(crawler=None, robotstxt_body=SHOP.encode())
    assert isinstance(parser, scrapy.robotstxt.RobotParser)
    assert parser.allowed(url=b"https://shop.test/cart/1", user_agent=b"ExampleBot/1.0") is False
    assert parser.crawl_delay(user_agent="ExampleBot") == 2.0

    parser = kapu.scrapy.RobotParser(robots=kapu.Robots.parse(SHOP))
    assert parser.allowed("https://shop.test/about", "ExampleBot") is True


def test_the_scrapy_addon_turns_obedience_on() -> None:
    settings = Settings()
    kapu.scrapy.Addon().update_settings(settings=settings)
    assert settings.getbool("ROBOTSTXT_OBEY")
    assert settings["ROBOTSTXT_PARSER"] is kapu.scrapy.RobotParser
    assert kapu.scrapy.RobotsTxtMiddleware in settings["DOWNLOADER_MIDDLEWARES"]


def test_the_scrapy_middleware_is_off_without_obedience() -> None:
    crawler = Crawler(scrapy.Spider, {"ROBOTSTXT_OBEY": False})
    with pytest.raises(NotConfigured):
        kapu.scrapy.RobotsTxtMiddleware.from_crawler(crawler=crawler)
    with pytest.raises(NotConfigured):
        kapu.scrapy.RobotsTxtMiddleware(crawler=crawler)
    assert inspect.iscoroutinefunction(kapu.scrapy.RobotsTxtMiddleware.process_request)


def test_a_scrapy_crawl_obeys_the_released_settings(serve: Any) -> None:
    shop = serve({"/robots.txt": (200, b"User-agent: ExampleBot\nDisallow: /cart/\n")})
    slow_site = serve({"/robots.txt": (200, b"User-agent: *\nCrawl-delay: 30\n")})
    settings = {
        "ADDONS": {"kapu.scrapy.Addon": 0},
        "ROBOTSTXT_USER_AGENT": "ExampleBot",
        "KAPU_MAX_DELAY": 10,
    }
    urls = [f"{shop.url}/about", f"{shop.url}/cart/1", f"{slow_site.url}/about"]
    command = [sys.executable, Path(__file__).with_name("crawl.py")]
    subprocess.run(command, input=json.dumps([settings, urls]), text=True, timeout=120, check=True)
    assert shop.paths() == ["/about", "/robots.txt"]
    assert slow_site.paths() == ["/robots.txt"]


@pytest.mark.parametrize(
    ("function", "required", "defaults"),
    [
        (kapu.spark.scan, ["spark", "locations"], {"agents": (), "lint": False, "damaged": None}),
        (kapu.spark.scan_bodies, ["frame"], {"agents": (), "lint": False}),
    ],
)
def test_the_spark_functions_take_their_arguments(
    function: Callable[..., object], required: list[str], defaults: dict[str, object]
) -> None:
    signature = inspect.signature(function)
    by_name = {name: name for name in required}
    assert signature.bind(*required).arguments == by_name
    assert signature.bind(**by_name, **defaults).arguments == by_name | defaults
    assert {name: signature.parameters[name].default for name in defaults} == defaults
