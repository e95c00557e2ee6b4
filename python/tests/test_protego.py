import pickle
import re
import sys
import urllib.robotparser
from pathlib import Path

import protego
import pytest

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


def answers(parser):
    by_agent = [
        (parser.crawl_delay(agent), parser.request_rate(agent), parser.visit_time(agent))
        + tuple(parser.can_fetch(url=url, user_agent=agent) for url in ["/slow", "/cart/"])
        for agent in ["Mozilla/5.0 (compatible; SlowBot/1.0)", "AdsBot-Google", "*", ""]
    ]
    return repr((by_agent, next(parser.sitemaps, None), parser.preferred_host))


@pytest.mark.parametrize("text", [FILE, ""], ids=["full", "empty"])
def test_the_whole_interface_answers_as_protego_does(text):
    ours = Protego.parse(text)
    assert answers(ours) == answers(protego.Protego.parse(text))
    assert answers(ours) == answers(pickle.loads(pickle.dumps(ours)))


def test_a_subclass_is_initialised():
    class Counting(Protego):
        def __init__(self):
            super().__init__()
            self.count = 0

    parser = Counting.parse(FILE)
    assert (parser.count, parser.can_fetch("/cart/", "a")) == (0, False)


def documented_differences():
    page = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    rows = [line.split(" | ") for line in page.splitlines() if "†" in line and line[0] == "|"]
    assert rows
    return [pytest.param(*(cell.strip("` |") for cell in row[1:]), id=row[0][2:]) for row in rows]


@pytest.mark.parametrize("file,agent,url,ours,protegos,urllibs", documented_differences())
def test_each_documented_difference_is_real(file, agent, url, ours, protegos, urllibs):
    def shown(allowed):
        word = "allowed" if allowed else "blocked"
        return word if word == ours else word + "†"

    lines = file.split("; ")
    standard, drop_in = urllib.robotparser.RobotFileParser(), RobotFileParser()
    standard.parse(lines)
    drop_in.parse(lines)
    assert shown(drop_in.can_fetch(agent, url)) == ours
    assert shown(Protego.parse("\n".join(lines)).can_fetch(url, agent)) == ours
    assert shown(protego.Protego.parse("\n".join(lines)).can_fetch(url, agent)) == protegos
    assert shown(standard.can_fetch(agent, url)) == urllibs or sys.version_info[:2] != (3, 11)


def test_real_files_differ_from_protego_rarely_and_as_documented(real_checks):
    total = different = 0
    for path, checks in real_checks.items():
        text = path.read_bytes().decode("utf-8-sig", "ignore")
        ours, theirs = Protego.parse(text), protego.Protego.parse(text)
        for agent, url in checks:
            total += 1
            allowed = ours.can_fetch(url, agent)
            if allowed == theirs.can_fetch(url, agent):
                continue
            different += 1
            # Given the fallback, and no line that only it takes to close a group, Protego agrees.
            group = Robots.parse(text).policy(agent, "rfc9309").group
            rules = re.findall(r"(?im)^\s*(?:user-agent|(?:dis)?allow)\s*:.*", text)
            helped = protego.Protego.parse("\n".join(rules)).can_fetch(url, group)
            assert helped == allowed or "/robots.txt?" in url, (path.name, agent, url)
    assert total > 50_000 and different / total < 0.01
