import contextlib
import pickle
import time
import urllib.robotparser
from http.client import IncompleteRead

import pytest

from kapu.robotparser import RobotFileParser

FILE = b"""\
User-agent: slowbot
Crawl-delay: 3
Request-rate: 2/10
Disallow: /slow

User-agent: *
Disallow: /cart/
Sitemap: https://example.com/a.xml
"""


def answers(parser):
    urls = ["https://example.com/cart/1", "/slow", "/"]
    by_agent = [
        (
            [parser.can_fetch(agent, url) for url in urls],
            parser.crawl_delay(agent),
            parser.request_rate(agent),
        )
        for agent in ["slowbot/1.0", "other", "*"]
    ]
    return repr((by_agent, parser.site_maps(), bool(parser.mtime()), parser.host, parser.path))


@pytest.mark.parametrize("status", [200, 401, 403, 404, 410, 429, 500, 503])
def test_each_status_is_handled_as_in_the_standard_library(serve, status):
    url = serve({"/robots.txt": (status, FILE)}).url + "/robots.txt"
    ours, theirs = RobotFileParser(url), urllib.robotparser.RobotFileParser(url)
    assert answers(ours) == answers(theirs)
    ours.read()
    theirs.read()
    assert answers(ours) == answers(theirs) == answers(pickle.loads(pickle.dumps(ours)))


def test_matching_follows_the_rfc():
    parser = RobotFileParser()
    parser.parse(["\ufeffUser-agent: *\r\n", "\r\n", "Disallow: /*.pdf$\r\n", "Allow: /open/a.pdf"])
    urls = ["/a.pdf", "/open/a.pdf", "https://[oops/a"]
    assert [parser.can_fetch("a", url) for url in urls] == [False, True, True]
    assert str(parser) == "User-agent: *\nDisallow: /*.pdf$\nAllow: /open/a.pdf"


def test_reading_again_replaces_the_answer_unless_the_server_fails(serve):
    site = serve({})
    parser = RobotFileParser(site.url + "/robots.txt")
    for reply, allowed in [
        ((403, b""), False),
        ((200, b"\xff"), True),
        ((200, FILE), False),
        ((503, b""), False),
        ((200, b""), True),
    ]:
        site.replies["/robots.txt"] = reply
        parser.read(user_agent="testbot")
        assert parser.can_fetch("a", "/cart/") is allowed
    assert {agent for *_, agent in site.seen} == {"testbot"}


def test_a_dripping_endless_or_cut_answer_ends(serve):
    def send(handler, chunk, pause, times, length=None):
        handler.send_response(200)
        if length:
            handler.send_header("Content-Length", length)
        handler.end_headers()
        with contextlib.suppress(OSError):
            for _ in range(times):
                handler.wfile.write(chunk)
                time.sleep(pause)

    site = serve(
        {
            "/drip": lambda handler: send(handler, b"#", 0.02, 10**9),
            "/endless": lambda handler: send(handler, FILE * 100, 0, 10**9),
            "/cut": lambda handler: send(handler, FILE, 0, 1, length=1000),
        }
    )
    with pytest.raises(TimeoutError):
        RobotFileParser(site.url + "/drip").read(timeout=0.3)
    with pytest.raises(IncompleteRead):
        RobotFileParser(site.url + "/cut").read()
    parser = RobotFileParser(site.url + "/endless")
    parser.read()
    assert [parser.can_fetch("a", url) for url in ["/", "/cart/"]] == [True, False]
