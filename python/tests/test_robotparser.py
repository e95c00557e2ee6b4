"""`kapu.robotparser` beside the standard library's `urllib.robotparser`."""

import contextlib
import pickle
import time
import urllib.robotparser
from http.client import IncompleteRead

import pytest
from loopback import Reply
from new_urllib import ask_new_urllib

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


def all_answers(parser):
    """As text, so that 3 and 3.0 differ."""
    answers = [parser.site_maps(), bool(parser.mtime()), parser.host, parser.path]
    for agent in ["slowbot/1.0", "other", "*"]:
        answers.append(parser.crawl_delay(agent))
        answers.append(parser.request_rate(agent))
        for url in ["https://example.com/cart/1", "/slow", "/"]:
            answers.append(parser.can_fetch(agent, url))
    return repr(answers)


@pytest.mark.parametrize("status", [200, 401, 403, 404, 410, 429, 500, 503])
def test_each_status_is_handled_as_in_the_standard_library(serve, status):
    site = serve({"/robots.txt": Reply(status, FILE)})
    ours = RobotFileParser(f"{site.url}/robots.txt")
    standard = urllib.robotparser.RobotFileParser(f"{site.url}/robots.txt")
    assert all_answers(ours) == all_answers(standard)

    ours.read()
    standard.read()
    assert all_answers(ours) == all_answers(standard)

    unpickled = pickle.loads(pickle.dumps(ours))
    assert all_answers(unpickled) == all_answers(standard)


def test_matching_follows_the_rfc():
    parser = RobotFileParser()
    parser.parse(["\ufeffUser-agent: *\r\n", "\r\n", "Disallow: /*.pdf$\r\n", "Allow: /open/a.pdf"])
    assert parser.can_fetch("a", "/a.pdf") is False
    assert parser.can_fetch("a", "/open/a.pdf") is True
    assert parser.can_fetch("a", "https://[oops/a") is True
    assert str(parser) == "User-agent: *\nDisallow: /*.pdf$\nAllow: /open/a.pdf"


def parsed(lines, parser_class=RobotFileParser):
    parser = parser_class()
    parser.parse(lines)
    return parser


PRINTED_FILES = [
    FILE.decode(),
    "",
    "user-agent: a\nuser-agent: b\ndisallow: /a # why\nrequest-rate: 1/5\ncrawl-delay: 2",
    "User-agent: a\nDisallow:\nUser-agent: *\nCrawl-delay: soon\nAllow: /a\nDisallow: /",
]


@pytest.mark.parametrize("text", PRINTED_FILES)
def test_a_file_prints_as_in_the_standard_library(text):
    lines = text.splitlines()
    assert str(parsed(lines)) == str(parsed(lines, urllib.robotparser.RobotFileParser))


@pytest.mark.parametrize("text", [*PRINTED_FILES, "User-agent: *\nAllow: /*.a$\n" + FILE.decode()])
def test_a_file_prints_as_in_the_new_standard_library(text):
    lines = text.splitlines()
    assert str(parsed(lines)) == ask_new_urllib(lines, "__str__")


def test_a_printed_file_keeps_each_crawlers_delay_and_its_paths():
    text = "User-agent: a\nCrawl-delay: 0.5\n\nUser-agent: b\nCrawl-delay: 2\nDisallow: /kosár"
    assert str(parsed(text.splitlines())) == text
    assert str(parsed(text.encode("utf-16"))) == text


def test_a_printed_real_file_gives_the_same_answers(real_checks):
    for path, checks in real_checks.items():
        original = parsed(path.read_bytes())
        copy = parsed(str(original))
        for agent, url in checks:
            assert copy.can_fetch(agent, url) == original.can_fetch(agent, url), (path.name, url)
            assert copy.crawl_delay(agent) == original.crawl_delay(agent), (path.name, agent)


def test_reading_again_replaces_the_answer_unless_the_server_fails(serve):
    site = serve({})
    parser = RobotFileParser(f"{site.url}/robots.txt")

    def may_fetch_cart_after(reply):
        site.replies["/robots.txt"] = reply
        parser.read(user_agent="testbot")
        return parser.can_fetch("a", "/cart/")

    assert may_fetch_cart_after(Reply(403)) is False
    assert may_fetch_cart_after(Reply(200, b"\xff")) is True
    assert may_fetch_cart_after(Reply(200, FILE)) is False
    assert may_fetch_cart_after(Reply(503)) is False
    assert may_fetch_cart_after(Reply(200, b"")) is True
    assert {request.user_agent for request in site.seen} == {"testbot"}


def endless_reply(chunk, pause_seconds):
    """A reply that repeats `chunk` until the client hangs up."""

    def reply(handler):
        handler.send_response(200)
        handler.end_headers()
        with contextlib.suppress(OSError):
            while True:
                handler.wfile.write(chunk)
                time.sleep(pause_seconds)

    return reply


def test_a_body_that_comes_a_byte_at_a_time_times_out(serve):
    site = serve({"/robots.txt": endless_reply(b"#", pause_seconds=0.02)})
    with pytest.raises(TimeoutError):
        RobotFileParser(f"{site.url}/robots.txt").read(timeout=0.3)


def test_an_endless_body_is_read_up_to_the_size_limit(serve):
    site = serve({"/robots.txt": endless_reply(FILE * 100, pause_seconds=0)})
    parser = RobotFileParser(f"{site.url}/robots.txt")
    parser.read()
    assert parser.can_fetch("a", "/") is True
    assert parser.can_fetch("a", "/cart/") is False


def test_a_body_that_is_cut_short_is_an_error(serve):
    def promise_more_than_the_file(handler):
        handler.send_response(200)
        handler.send_header("Content-Length", 1000)
        handler.end_headers()
        handler.wfile.write(FILE)

    site = serve({"/robots.txt": promise_more_than_the_file})
    with pytest.raises(IncompleteRead):
        RobotFileParser(f"{site.url}/robots.txt").read()
