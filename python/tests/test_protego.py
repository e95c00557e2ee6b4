"""`kapu.protego` beside Protego: the same interface, and only the documented differences."""

import pickle
import re
import sys
import urllib.robotparser

import protego
import pytest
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


def documented_differences():
    """A test case for each row of the table of differences, named after its first cell."""
    cases = []
    for line in read_doc("python.md").splitlines():
        if line.startswith("|") and DIFFERENCE_MARK in line:
            subject, *cells = line.strip("| ").split(" | ")
            values = [cell.strip("`") for cell in cells]
            cases.append(pytest.param(*values, id=subject))
    assert cases
    return cases


@pytest.mark.parametrize(
    ("file", "agent", "url", "kapu_cell", "protego_cell", "urllib_cell"), documented_differences()
)
def test_each_documented_difference_is_real(file, agent, url, kapu_cell, protego_cell, urllib_cell):
    def as_cell(allowed):
        verdict = "allowed" if allowed else "blocked"
        if verdict == kapu_cell:
            return verdict
        return verdict + DIFFERENCE_MARK

    lines = file.split("; ")
    text = "\n".join(lines)
    assert as_cell(Protego.parse(text).can_fetch(url, agent)) == kapu_cell
    assert as_cell(protego.Protego.parse(text).can_fetch(url, agent)) == protego_cell

    ours = RobotFileParser()
    ours.parse(lines)
    assert as_cell(ours.can_fetch(agent, url)) == kapu_cell

    # The table describes the standard library of this version.
    if sys.version_info[:2] == (3, 11):
        standard = urllib.robotparser.RobotFileParser()
        standard.parse(lines)
        assert as_cell(standard.can_fetch(agent, url)) == urllib_cell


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
