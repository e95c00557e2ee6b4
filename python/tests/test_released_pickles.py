"""Loads the pickles in `released_pickles`, which release 2f131c7 wrote.

These tests and their files stay for good; see `test_released.py`. The parsers were made from:

    User-agent: *
    Disallow: /cart/
    Crawl-delay: 2
    Sitemap: https://shop.test/sitemap.xml
"""

import dataclasses
import pickle
from datetime import time
from pathlib import Path
from typing import Any

import pytest

import kapu
import kapu.protego
import kapu.robotparser
import kapu.scrapy

CART_RULE = kapu.Rule(is_allow=False, pattern="/cart/", line=2)
NIGHT = kapu.TimeWindow(start=time(18, 0), end=time(1, 30))
CHANGE = kapu.Change(
    agents=["Bingbot"],
    url="/cart",
    allowed_before=True,
    allowed_after=False,
    line_before=None,
    line_after=2,
    whole_site=None,
)
OTHER_CHANGE = kapu.OtherChange(
    directive="Crawl-delay", removed=["2"], added=["5"], agents=["Bingbot"]
)

VALUES = {
    "verdict": kapu.Verdict(
        allowed=False, reason="rule", line=2, rule="Disallow: /cart/", group="*"
    ),
    "rule": CART_RULE,
    "group": kapu.Group(agents=["*"], rules=[CART_RULE], line=1),
    "time-window": NIGHT,
    "request-rate": kapu.RequestRate(requests=3, seconds=60.0, window=NIGHT),
    "clean-param": kapu.CleanParam(parameters=["ref"], path="/hats"),
    "content-signal": kapu.ContentSignal(
        search=True, ai_input=None, ai_train=False, content_use="reference"
    ),
    "content-usage": kapu.ContentUsage(train_ai=False, ai_use=None, search=True),
    "page-rules": kapu.PageRules(indexable=False, may_follow_links=True, directives=["noindex"]),
    "finding": kapu.Finding(
        rule="missing-slash",
        severity="error",
        line=2,
        column=11,
        message="this rule blocks nothing",
        help="add a slash",
        fix="unsafe",
    ),
    "change": CHANGE,
    "other-change": OTHER_CHANGE,
    "diff": kapu.Diff(result="different", changes=[CHANGE], other=[OTHER_CHANGE], complete=True),
}

TUPLES = {
    "protego-request-rate": kapu.protego.RequestRate(3, 60, time(18, 0), time(1, 30)),
    "protego-visit-time": kapu.protego.VisitTime(time(2, 0), time(6, 30)),
    "robotparser-request-rate": kapu.robotparser.RequestRate(3, 60),
}


def load(name: str) -> Any:
    path = Path(__file__).with_name("released_pickles") / f"{name}.pickle"
    return pickle.loads(path.read_bytes())


@pytest.mark.parametrize("name", VALUES)
def test_a_value_loads_with_every_field_set(name: str) -> None:
    value = load(name)
    assert type(value) is type(VALUES[name])
    assert dataclasses.asdict(value) == dataclasses.asdict(VALUES[name])


@pytest.mark.parametrize("name", TUPLES)
def test_a_named_tuple_loads(name: str) -> None:
    value = load(name)
    assert type(value) is type(TUPLES[name])
    assert value == TUPLES[name]


def test_undecided_loads() -> None:
    assert isinstance(load("undecided"), kapu.Undecided)


def test_a_file_loads() -> None:
    robots = load("robots")
    assert isinstance(robots, kapu.Robots)
    assert robots.check("ExampleBot", "/cart/1").line == 2
    assert robots.sitemaps == ["https://shop.test/sitemap.xml"]


@pytest.mark.parametrize("reason", ["unavailable", "unreachable"])
def test_the_lack_of_a_file_loads(reason: str) -> None:
    assert load(f"robots-{reason}").check("ExampleBot", "/").reason == reason


def test_a_policy_loads_with_its_agent_and_profile() -> None:
    policy = load("policy")
    assert isinstance(policy, kapu.Policy)
    assert policy.agent == "ExampleBot"
    assert policy.profile == "bing"
    assert policy.are_allowed(["/about", "/cart/1"]) == [True, False]


def test_protego_loads() -> None:
    parser = load("protego")
    assert isinstance(parser, kapu.protego.Protego)
    assert parser.can_fetch("/about", "ExampleBot")
    assert not parser.can_fetch("/cart/1", "ExampleBot")
    assert parser.crawl_delay("ExampleBot") == 2
    assert list(parser.sitemaps) == ["https://shop.test/sitemap.xml"]


def test_robotparser_loads() -> None:
    parser = load("robotparser")
    assert isinstance(parser, kapu.robotparser.RobotFileParser)
    assert parser.url == "https://shop.test/robots.txt"
    assert parser.can_fetch("ExampleBot", "/about")
    assert not parser.can_fetch("ExampleBot", "/cart/1")
    assert parser.crawl_delay("ExampleBot") == 2
    assert parser.site_maps() == ["https://shop.test/sitemap.xml"]
    assert "Disallow: /cart/" in str(parser)


def test_the_scrapy_parser_loads() -> None:
    parser = load("scrapy-parser")
    assert isinstance(parser, kapu.scrapy.RobotParser)
    assert parser.allowed("https://shop.test/about", "ExampleBot")
    assert not parser.allowed("https://shop.test/cart/1", "ExampleBot")
    assert parser.crawl_delay("ExampleBot") == 2
