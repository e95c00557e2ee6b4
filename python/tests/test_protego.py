"""`kapu.protego` beside Protego: the same interface, and only the documented differences."""

import pickle
import re
import sys
import urllib.robotparser
from typing import NamedTuple

import protego
import pytest
from new_urllib import ask_new_urllib
from repository import read_doc

from kapu import Robots
from kapu.protego import Protego
from kapu.robotparser import RobotFileParser

FILE = """\
User-agent: slowbot
Crawl-delay: 0.5
Request-rate: 10/1m 0900-1700
Visit-time: 0130-0500
Disallow: /slow

User-agent: *
Request-rate: 1/5
Disallow: /cart/
Sitemap: https://example.com/a.xml
Host: example.com
"""

# In the table of differences, this follows a verdict that is unlike kapu's.
DIFFERENCE_MARK = "†"

AGENT_OR_RULE_LINE = re.compile(
    r"^\s*(?:user-agent|allow|disallow)\s*:.*", re.IGNORECASE | re.MULTILINE
)


def all_answers(parser):
    """As text, so that 60 and 60.0 differ."""
    answers = [next(parser.sitemaps, None), parser.preferred_host]
    for agent in ["Mozilla/5.0 (compatible; SlowBot/1.0)", "AdsBot-Google", "*", ""]:
        answers.append(parser.crawl_delay(agent))
        answers.append(parser.request_rate(agent))
        answers.append(parser.visit_time(agent))
        for url in ["/slow", "/cart/"]:
            answers.append(parser.can_fetch(url=url, user_agent=agent))
    return repr(answers)


@pytest.mark.parametrize("text", [FILE, ""], ids=["full", "empty"])
def test_the_whole_interface_answers_as_protego_does(text):
    ours = Protego.parse(text)
    assert all_answers(ours) == all_answers(protego.Protego.parse(text))

    unpickled = pickle.loads(pickle.dumps(ours))
    assert all_answers(unpickled) == all_answers(ours)


def test_a_subclass_is_initialised():
    class Counting(Protego):
        def __init__(self):
            super().__init__()
            self.count = 0

    parser = Counting.parse(FILE)
    assert parser.count == 0
    assert parser.can_fetch("/cart/", "a") is False


class Difference(NamedTuple):
    """A row of the table of differences."""

    subject: str
    file: str
    agent: str
    url: str
    kapu: str
    protego: str
    old_urllib: str
    new_urllib: str

    @property
    def lines(self):
        return self.file.split("; ")

    def as_cell(self, allowed):
        verdict = "allowed" if allowed else "blocked"
        if verdict == self.kapu:
            return verdict
        return verdict + DIFFERENCE_MARK


def documented_differences():
    """A test case for each row of the table of differences, named after its first cell."""
    cases = []
    for line in read_doc("python.md").splitlines():
        if line.startswith("|") and DIFFERENCE_MARK in line:
            subject, *cells = line.strip("| ").split(" | ")
            values = [cell.strip("`") for cell in cells]
            cases.append(pytest.param(Difference(subject, *values), id=subject))
    assert cases
    return cases


@pytest.mark.parametrize("row", documented_differences())
def test_each_documented_difference_is_real(row):
    text = "\n".join(row.lines)
    assert row.as_cell(Protego.parse(text).can_fetch(row.url, row.agent)) == row.kapu
    assert row.as_cell(protego.Protego.parse(text).can_fetch(row.url, row.agent)) == row.protego

    ours = RobotFileParser()
    ours.parse(row.lines)
    assert row.as_cell(ours.can_fetch(row.agent, row.url)) == row.kapu


@pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="the column is that of Python 3.11")
@pytest.mark.parametrize("row", documented_differences())
def test_the_column_of_the_old_urllib_is_real(row):
    standard = urllib.robotparser.RobotFileParser()
    standard.parse(row.lines)
    assert row.as_cell(standard.can_fetch(row.agent, row.url)) == row.old_urllib


@pytest.mark.parametrize("row", documented_differences())
def test_the_column_of_the_new_urllib_is_real(row):
    allowed = ask_new_urllib(row.lines, "can_fetch", row.agent, row.url)
    assert row.as_cell(allowed) == row.new_urllib


@pytest.mark.parametrize("hours", ["0200 0630", "0200-0630", "0200 - 0630", "2200 0130", "0200"])
def test_a_visit_time_is_read_as_protego_reads_it(hours):
    text = f"User-agent: *\nVisit-time: {hours}"
    assert Protego.parse(text).visit_time("a") == protego.Protego.parse(text).visit_time("a")


def test_an_address_without_its_keys_colon_differs_as_documented():
    lines = ["Sitemap https://example.com/s.xml", "Host https://example.com"]
    assert all(f"`{line}`" in read_doc("python.md") for line in lines)

    ours = Protego.parse("\n".join(lines))
    theirs = protego.Protego.parse("\n".join(lines))
    assert (list(ours.sitemaps), ours.preferred_host) == ([], None)
    assert list(theirs.sitemaps) == ["https://example.com/s.xml"]
    assert theirs.preferred_host == "https://example.com"

    for parser in [RobotFileParser(), urllib.robotparser.RobotFileParser()]:
        parser.parse(lines)
        assert parser.site_maps() is None


def protego_verdict_with_kapus_group(text, agent, url):
    """Protego's verdict once the first two documented differences are taken away.

    It is told which group kapu chose, since it knows no fallbacks. And it sees only User-agent
    lines and rules, since it lets any other line end a list of agents.
    """
    group = Robots.parse(text).policy(agent, "rfc9309").group
    agents_and_rules = "\n".join(AGENT_OR_RULE_LINE.findall(text))
    return protego.Protego.parse(agents_and_rules).can_fetch(url, group)


def test_real_files_differ_from_protego_rarely_and_as_documented(real_checks):
    total = 0
    different = 0
    for path, checks in real_checks.items():
        text = path.read_bytes().decode("utf-8-sig", "ignore")
        ours = Protego.parse(text)
        theirs = protego.Protego.parse(text)
        for agent, url in checks:
            total += 1
            allowed = ours.can_fetch(url, agent)
            if allowed == theirs.can_fetch(url, agent):
                continue
            different += 1
            # The third documented difference: Protego exempts these URLs too.
            if "/robots.txt?" in url:
                continue
            verdict = protego_verdict_with_kapus_group(text, agent, url)
            assert verdict == allowed, (path.name, agent, url)
    assert total > 50_000
    assert different / total < 0.01
