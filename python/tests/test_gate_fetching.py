"""How a gate fetches and keeps robots.txt. Each case is a fault that other tools have had."""

import asyncio
import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from loopback import Reply, hang_up, in_turn

import kapu
from kapu.protego import Protego
from kapu.robotparser import RobotFileParser

HEADER = "Mozilla/5.0 (compatible; TestBot/2.0)"
BLOCKS_VAULT = b"User-agent: *\nDisallow: /vault\n"
BLOCKS_ALL = b"User-agent: *\nDisallow: /\n"
MINUTE = 60
HOUR = 60 * MINUTE


class InAsyncio:
    """`kapu.aio.Gate` behind blocking calls, each in a new event loop."""

    def __init__(self, *arguments, **settings):
        self.gate = kapu.aio.Gate(*arguments, **settings)

    def site(self, url):
        return asyncio.run(self.gate.site(url))

    def check(self, url):
        return asyncio.run(self.gate.check(url))

    def take_turn(self, url):
        async def take():
            async with self.gate.turn(url) as turn:
                return turn

        return asyncio.run(take())


class Blocking(kapu.Gate):
    def take_turn(self, url):
        with self.turn(url) as turn:
            return turn


@pytest.fixture(params=[InAsyncio, Blocking])
def new_gate(request):
    return lambda **settings: request.param(HEADER, **settings)


def refusal(gate, url):
    with pytest.raises(kapu.Blocked) as caught:
        gate.take_turn(url)
    return caught.value


def test_a_server_error_blocks_through_every_query_and_its_body_is_not_read(new_gate, serve):
    body = b"<p>back soon</p>\nUser-agent: *\nAllow: /\nSitemap: /s.xml"
    url = serve({"/robots.txt": Reply(503, body)}).url + "/lobby"
    gate = new_gate()
    site = gate.site(url)
    assert not gate.check(url) and not site.check(url) and not site.policy.is_allowed(url)
    assert not site.robots.is_allowed("testbot", url)
    assert (site.robots.sitemaps, site.policy.access()) == ([], "none")

    blocked = refusal(gate, url)
    assert (blocked.reason, blocked.status, blocked.url) == ("unreachable", 503, url)
    assert 0 < blocked.retry_in <= MINUTE
    assert str(blocked).endswith("is unreachable: HTTP 503")


def test_a_refused_connection_is_unreachable(new_gate):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        blocked = refusal(new_gate(), f"http://127.0.0.1:{not_listening.getsockname()[1]}/")
    assert (blocked.reason, blocked.status) == ("unreachable", None)


def stays_silent(handler):
    handler.rfile.read(1)


def drips(handler):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
    for _ in range(20):
        handler.wfile.write(b"#")
        time.sleep(0.1)


@pytest.mark.parametrize("reply", [stays_silent, drips])
def test_a_deadline_ends_a_download_that_does_not(new_gate, serve, reply):
    site = new_gate(timeout=0.3).site(serve({"/robots.txt": reply}).url)
    assert (site.guidance, site.error) == ("disallow-all", "no complete answer within 0.3 s")


@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_client_error_allows_all_and_shows_its_status(new_gate, serve, status):
    url = serve({"/robots.txt": Reply(status, BLOCKS_ALL)}).url
    gate = new_gate()
    assert gate.check(url).reason == "unavailable"
    assert gate.take_turn(url).site.status == status


def test_a_429_is_a_server_error_to_google_and_no_file_to_the_rfc(new_gate, serve):
    url = serve({"/robots.txt": Reply(429)}).url
    assert refusal(new_gate(profile="google"), url).reason == "unreachable"
    site = new_gate().site(url)
    assert site.guidance == "allow-all" and site.expires_in <= MINUTE


def test_a_refused_redirect_is_reported_and_allows_nothing(new_gate, serve):
    url = serve({"/robots.txt": Reply(301, location="data:,")}).url
    site = new_gate().site(url)
    assert (site.guidance, site.redirects) == ("disallow-all", ["data:,"])
    assert site.error == "refused to go to a data: URL"


def test_a_private_address_can_be_refused(new_gate, serve):
    server = serve({"/robots.txt": Reply(404)})
    assert refusal(new_gate(public_only=True), server.url).reason == "unreachable"
    assert server.seen == []


def test_the_file_is_that_of_the_port_and_has_no_credentials(new_gate, serve):
    server = serve({"/robots.txt": Reply(200, BLOCKS_VAULT)})
    site = new_gate().site(server.url.replace("//", "//u:p@") + "/a?b")
    assert site.url == f"{server.url}/robots.txt"


def test_the_callers_header_is_sent_and_its_token_obeyed(new_gate, serve):
    server = serve({"/robots.txt": Reply(200, b"User-agent: testbot\nDisallow: /")})
    gate = new_gate()
    blocked = refusal(gate, server.url)
    assert (blocked.reason, blocked.verdict.line, blocked.retry_in) == ("rule", 2, None)
    assert not gate.check(server.url) and not gate.site(server.url).policy.is_allowed("/")
    assert [request.user_agent for request in server.seen] == [HEADER]


def test_a_web_page_allows_all_and_is_flagged(new_gate, serve):
    url = serve({"/robots.txt": Reply(200, b"<!doctype html><html><p>Hello")}).url
    assert new_gate().take_turn(url).site.looks_like_html


def test_a_rule_that_comes_in_two_parts_is_one(new_gate, serve):
    def in_two_parts(handler):
        handler.wfile.write(b"HTTP/1.0 200 OK\r\n\r\nUser-agent: *\nDisallow: /")
        time.sleep(0.05)
        handler.wfile.write(b"vault\n")

    url = serve({"/robots.txt": in_two_parts}).url
    gate = new_gate()
    assert gate.check(f"{url}/lobby") and not gate.check(f"{url}/vault")


def test_a_site_has_no_verdict_on_another_origin(new_gate, serve):
    url = serve({"/robots.txt": Reply(404)}).url
    site = new_gate().site(url)
    for other in [url.replace("http:", "https:"), url.replace("127.0.0.1", "localhost")]:
        with pytest.raises(ValueError, match="another origin"):
            site.check(other)


def test_a_broken_url_is_an_error_to_a_gate_and_a_bool_to_a_drop_in(new_gate):
    for url in ["https://[oops/a", "/path", "example.com/a", "mailto:a@example.com", ""]:
        with pytest.raises(ValueError, match="give a whole URL"):
            new_gate().take_turn(url)
    parser = RobotFileParser()
    parser.parse([])
    assert parser.can_fetch("testbot", "https://[oops/a") is True
    assert Protego.parse("").can_fetch("https://[oops/a", "testbot") is True


@pytest.mark.parametrize(
    ("reply", "is_allowed"),
    [(Reply(200, BLOCKS_VAULT), False), (Reply(301), True), (Reply(403), True), (hang_up, False)],
)
def test_all_who_wait_for_one_download_get_its_answer(new_gate, serve, reply, is_allowed):
    server = serve({"/robots.txt": reply})
    gate = new_gate()
    with ThreadPoolExecutor(20) as threads:
        verdicts = list(threads.map(gate.check, [f"{server.url}/vault"] * 100))
    assert {verdict.allowed for verdict in verdicts} == {is_allowed}
    assert server.paths() == ["/robots.txt"]


@pytest.mark.parametrize("target", ["/shop/robots.txt", "/robots.txt?site=a"])
def test_a_redirect_fills_only_the_entry_that_was_asked_for(new_gate, serve, target):
    other = serve({"/robots.txt": Reply(200, BLOCKS_VAULT), target: Reply(200, BLOCKS_ALL)})
    first = serve({"/robots.txt": Reply(301, location=other.url + target)})
    for order in [(first, other), (other, first)]:
        gate = new_gate()
        verdicts = {server: bool(gate.check(f"{server.url}/lobby")) for server in order}
        assert verdicts == {first: False, other: True}


def test_a_redirect_to_another_sites_own_file_gives_both_its_rules(new_gate, serve):
    other = serve({"/robots.txt": Reply(200, BLOCKS_VAULT)})
    first = serve({"/robots.txt": Reply(301, location=f"{other.url}/robots.txt")})
    gate = new_gate()
    assert not gate.check(f"{first.url}/vault") and not gate.check(f"{other.url}/vault")


@pytest.mark.parametrize(
    ("headers", "lifetime"),
    [
        ({}, 24 * HOUR),
        ({"Cache-Control": "max-age=0"}, 5 * MINUTE),
        ({"Cache-Control": 'no-cache="Set-Cookie"'}, 24 * HOUR),
        # RFC 9111 §5.3 takes a bad date for one in the past.
        ({"Expires": "whenever"}, 5 * MINUTE),
        (
            {"Date": "Fri, 25 Jun 2010 15:00:00 GMT", "Expires": "Fri, 25 Jun 2010 17:00:00 GMT"},
            2 * HOUR,
        ),
    ],
)
def test_headers_set_the_lifetime_within_bounds(new_gate, serve, monkeypatch, headers, lifetime):
    monkeypatch.setenv("TZ", "JST-9")
    server = serve({"/robots.txt": Reply(200, BLOCKS_VAULT, headers=tuple(headers.items()))})
    gate = new_gate()
    assert lifetime - MINUTE < gate.site(server.url).expires_in <= lifetime
    gate.check(server.url)
    assert server.paths() == ["/robots.txt"]


def let_time_pass(redis, url, seconds):
    """Makes the stored site older, as it would be to a worker that starts so much later."""
    key = f"kapu:site:testbot:{url}"
    line, body = redis.command("GET", key).split(b"\n", 1)
    stored = json.loads(line)
    state = stored["value"]["state"]
    for moment in ["asked_at", "fresh_until", "failing_since"]:
        if state[moment] is not None:
            state[moment] -= seconds * 10**9
    redis.command("SET", key, json.dumps(stored).encode() + b"\n" + body)


def test_a_file_is_followed_through_outages_and_changes(new_gate, serve, redis):
    steps = [
        # So much later, the server gives this. Then these are allowed.
        (0, Reply(500), []),
        (61, Reply(200, BLOCKS_VAULT), ["/lobby"]),
        (25 * HOUR, Reply(200, b"User-agent: *\nDisallow: /lobby"), ["/vault"]),
        (25 * HOUR, Reply(503), ["/vault"]),
        (61, Reply(404), ["/lobby", "/vault"]),
    ]
    server = serve({"/robots.txt": in_turn(*[reply for _, reply, _ in steps])})
    for downloads, (seconds, _, allowed) in enumerate(steps, start=1):
        if seconds:
            let_time_pass(redis, server.url, seconds)
        for _worker in range(2):
            gate = new_gate(store=redis.url)
            assert [
                path for path in ["/lobby", "/vault"] if gate.check(server.url + path)
            ] == allowed
        assert len(server.seen) == downloads


@pytest.mark.parametrize(
    ("file", "delay"),
    [
        *[(f"*\nCrawl-delay: {bad}", 0) for bad in ["inf", "NaN", "-3", "slowly", "1e200", "²"]],
        ("*\nCrawl-delay: 0.25", 0.25),
        ("*\nCrawl-delay: 7200", 7200),
        ("*\nCrawl-delay: 30\nUser-agent: testbot\nCrawl-delay: 1", 1),
        ("testbot\nCrawl-delay: 1\nUser-agent: *\nCrawl-delay: 30", 1),
        ("*\nDisallow: /a\nUser-agent: slowbot\nCrawl-delay: 9", 0),
        ("otherbot\nCrawl-delay: 9\nRequest-rate: 1/9", 0),
        ("*\nCrawl-delay: 1\nRequest-rate: 3/1m", 20),
        ("*\nRequest-rate: 1/20\n\nUser-agent: testbot\nAllow: /", 0),
    ],
)
def test_the_delay_is_that_of_the_crawlers_own_group(new_gate, serve, file, delay):
    url = serve({"/robots.txt": Reply(200, f"User-agent: {file}".encode())}).url
    assert new_gate().take_turn(url).delay == delay


def test_settings_are_reported_as_written_whatever_the_crawler_makes_of_them(new_gate, serve):
    def turn_under(lines, **settings):
        url = serve({"/robots.txt": Reply(200, b"User-agent: *\n" + lines)}).url
        return new_gate(**settings).take_turn(url)

    turn = turn_under(b"Crawl-delay: 0.25", min_delay=2)
    assert (turn.policy.crawl_delay, turn.delay) == (0.25, 2)
    assert turn_under(b"Crawl-delay: 0").policy.crawl_delay == 0
    assert turn_under(b"Allow: /").policy.crawl_delay is None
    assert turn_under(b"Allow: /\nUser-agent: a\nCrawl-delay: 9", agent="a").delay == 9

    window = turn_under(b"Visit-time: 0130-0500").policy.visit_time
    assert (str(window.start), str(window.end)) == ("01:30:00", "05:00:00")
    assert turn_under(b"Visit-time: 2790-0500").policy.visit_time is None
    own_group = turn_under(b"Content-Signal: ai-train=no\n\nUser-agent: testbot").policy
    assert own_group.content_signal("/").ai_train is None

    with pytest.raises(kapu.Blocked) as caught:
        turn_under(b"Crawl-delay: 7200", max_delay=60)
    assert (caught.value.reason, caught.value.delay) == ("delay", 7200)
