"""`kapu.sitemaps.walk`, on sites on loopback."""

import asyncio
import gzip
import signal
import socket
import subprocess
import sys
import threading
import urllib.request

import pytest
from loopback import Reply

import kapu
from kapu.sitemaps import SitemapError, SitemapWarning, walk

# A warning that a test does not expect fails it.
pytestmark = pytest.mark.filterwarnings("error::kapu.sitemaps.SitemapWarning")

NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"

# Only a test that has failed waits this long.
PATIENCE_SECONDS = 20


def urlset(site, *paths):
    entries = "".join(f"<url><loc>{site.url}{path}</loc></url>" for path in paths)
    return f'<urlset xmlns="{NAMESPACE}">{entries}</urlset>'.encode()


def index(site, *paths):
    return urlset(site, *paths).replace(b"urlset", b"sitemapindex").replace(b"url>", b"sitemap>")


def paths(site, entries):
    return [entry.url.removeprefix(site.url) for entry in entries]


async def collect(entries):
    return [entry async for entry in entries]


def fetch_with_urllib(url):
    with urllib.request.urlopen(url) as response:
        return response.read()


async def fetch_async(url):
    return await asyncio.to_thread(fetch_with_urllib, url)


WAYS = {
    "for": lambda url: list(walk(url)),
    "for, own fetch": lambda url: list(walk(url, fetch=fetch_with_urllib)),
    "async for": lambda url: asyncio.run(collect(walk(url))),
    "async for, own fetch": lambda url: asyncio.run(collect(walk(url, fetch=fetch_with_urllib))),
    "async for, async fetch": lambda url: asyncio.run(collect(walk(url, fetch=fetch_async))),
}


@pytest.fixture(params=WAYS)
def walk_all(request):
    return WAYS[request.param]


@pytest.fixture
def site(serve):
    site = serve({})
    site.replies.update(
        {
            "/robots.txt": (200, f"Sitemap: {site.url}/index.xml".encode()),
            "/index.xml": (200, index(site, "/1.xml", "/2.xml", "/3.xml.gz")),
            "/1.xml": (200, urlset(site, "/a")),
            "/2.xml": (200, urlset(site, "/b")),
            "/3.xml.gz": (200, gzip.compress(urlset(site, "/c"))),
        }
    )
    return site


@pytest.mark.parametrize("start", ["", "/", "/robots.txt", "/index.xml"])
def test_a_walk_starts_at_a_site_its_robots_txt_or_an_index(site, walk_all, start):
    entries = walk_all(site.url + start)
    assert paths(site, entries) == ["/a", "/b", "/c"]
    assert entries[2].sitemap == f"{site.url}/3.xml.gz"


def test_a_file_is_fetched_only_when_it_is_due(site):
    pages = walk(site.url, user_agent="ExampleBot/1.0")
    assert site.seen == []
    next(iter(pages))
    assert site.paths() == ["/1.xml", "/index.xml", "/robots.txt"]
    assert {request.user_agent for request in site.seen} == {"ExampleBot/1.0"}
    with pytest.raises(RuntimeError, match="only once"):
        list(pages)


def test_a_missing_child_loses_only_its_own_pages(site, walk_all):
    site.replies["/2.xml"] = (404, b"")
    with pytest.warns(SitemapWarning, match="2.xml: could not fetch it: .*404") as caught:
        assert paths(site, walk_all(site.url)) == ["/a", "/c"]
    assert sum(warning.category is SitemapWarning for warning in caught) == 1


def test_a_fault_before_the_first_page_is_told_too(site):
    site.replies["/1.xml"] = (200, b"<html></html>")
    pages = walk(site.url)
    with pytest.warns(SitemapWarning, match="web page"):
        assert paths(site, pages) == ["/b", "/c"]
    [fault] = pages.faults
    assert (fault.kind, fault.sitemap) == ("not-a-sitemap", f"{site.url}/1.xml")


def test_an_error_page_is_a_problem_of_fetching(site, walk_all):
    site.replies["/index.xml"] = (500, b"<html><p>Sorry</html>")
    with pytest.raises(SitemapError, match="could not fetch it: .*500") as caught:
        walk_all(site.url)
    assert caught.value.fault.kind == "not-fetched"


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ((404, b""), "HTTP 404"),
        ((200, b"User-agent: *\nDisallow:"), "names no sitemap"),
        ((200, b"<html></html>"), "web page"),
    ],
)
def test_a_site_that_names_no_sitemap_does_not_look_empty(site, reply, reason):
    site.replies["/robots.txt"] = reply
    with pytest.raises(SitemapError, match=reason):
        list(walk(site.url))

    faults = []
    assert list(walk(site.url, on_fault=faults.append)) == []
    assert faults[-1].is_fatal


def test_a_download_that_breaks_off_gives_its_whole_lines(site):
    def break_off(handler):
        handler.send_response(200)
        handler.send_header("Content-Length", 1000)
        handler.end_headers()
        handler.wfile.write(f"{site.url}/b\n{site.url}/half".encode())

    site.replies["/2.xml"] = break_off
    with pytest.warns(SitemapWarning, match="broke off"):
        assert paths(site, walk(site.url)) == ["/a", "/b", "/c"]


def test_redirects_are_followed_and_cycles_end(site):
    site.replies["/2.xml"] = Reply(301, location="/inner.xml")
    site.replies["/inner.xml"] = (200, index(site, "/index.xml", "/1.xml"))
    assert paths(site, walk(site.url)) == ["/a", "/c"]
    assert len(site.paths()) == len(set(site.paths()))


def test_a_busy_server_is_left_alone(site):
    children = [f"/busy-{number}.xml" for number in range(20)]
    site.replies["/index.xml"] = (200, index(site, *children))
    site.replies.update(dict.fromkeys(children, (429, b"")))
    faults = []
    assert list(walk(f"{site.url}/index.xml", on_fault=faults.append)) == []
    assert len(site.seen) == 1 + 5
    assert len(faults) == 20


def test_a_connection_that_closed_during_the_loop_loses_no_file(site):
    may_close, has_closed = threading.Event(), threading.Event()

    def keep_open_for_a_while(handler):
        handler.protocol_version = "HTTP/1.1"
        handler.send_reply(Reply(200, urlset(site, "/a")))
        may_close.wait(PATIENCE_SECONDS)
        handler.connection.shutdown(socket.SHUT_RDWR)
        has_closed.set()

    site.replies["/1.xml"] = keep_open_for_a_while
    pages = iter(walk(site.url))
    next(pages)
    may_close.set()
    assert has_closed.wait(PATIENCE_SECONDS)
    assert paths(site, pages) == ["/b", "/c"]


def test_fetch_gets_only_http_urls(site):
    asked = []

    def fetch(url):
        asked.append(url)
        return b"Sitemap: file:///sitemap.xml"

    with pytest.raises(SitemapError, match="file: URL"):
        list(walk(site.url, fetch=fetch))
    assert asked == [f"{site.url}/robots.txt"]


def test_the_error_of_fetch_is_the_cause(site):
    with pytest.raises(SitemapError, match="KeyError") as caught:
        list(walk(site.url, fetch={}.__getitem__))
    assert isinstance(caught.value.__cause__, KeyError)


def test_a_fetch_that_raises_stop_iteration_does_not_hang_the_loop(site):
    pages = walk(site.url, fetch=lambda _: next(iter([])))
    with pytest.raises(SitemapError, match="StopIteration"):
        asyncio.run(asyncio.wait_for(collect(pages), PATIENCE_SECONDS))


def test_a_walk_that_goes_in_a_circle_does_not_look_empty(site):
    site.replies["/robots.txt"] = (200, b"Sitemap: /robots.txt")
    pages = walk(site.url)
    with pytest.warns(SitemapWarning, match="lists no URL"):
        assert list(pages) == []
    assert [fault.kind for fault in pages.faults] == ["no-entries"]


def test_a_line_without_its_colon_and_an_entry_in_capitals_are_skipped(site):
    site.replies["/robots.txt"] = (200, f"Sitemap {site.url}/2.xml\nSitemap: /1.xml".encode())
    capitals = f"<URL><LOC>{site.url}/b</LOC></URL></urlset>".encode()
    site.replies["/1.xml"] = (200, urlset(site, "/a").replace(b"</urlset>", capitals))
    faults = []
    assert paths(site, walk(site.url, on_fault=faults.append)) == ["/a"]
    assert [fault.kind for fault in faults] == ["skipped", "skipped"]


def test_wrong_arguments_are_named(site):
    with pytest.raises(TypeError, match="not NoneType"):
        list(walk(site.url, fetch=lambda _: None))
    with pytest.raises(TypeError, match="async for"):
        list(walk(site.url, fetch=fetch_async))
    with pytest.raises(TypeError, match="no effect"):
        walk(site.url, fetch=fetch_with_urllib, user_agent="ExampleBot")
    with pytest.raises(ValueError, match="User-Agent"):
        walk(site.url, user_agent="a\nb")
    for timeout in [0, -1, float("nan"), float("inf")]:
        with pytest.raises(ValueError, match="timeout"):
            walk(site.url, timeout=timeout)
    with pytest.raises(ValueError, match="URL"):
        walk("http://")


@pytest.fixture
def stalled(site):
    """An event that is set once `/2.xml` is asked for. No answer comes."""
    is_asked, is_over = threading.Event(), threading.Event()

    def stall(_):
        is_asked.set()
        is_over.wait()

    site.replies["/2.xml"] = stall
    yield is_asked
    is_over.set()


def test_a_silent_child_times_out(site, stalled):
    with pytest.raises(SitemapError, match="within"):
        list(walk(f"{site.url}/2.xml", timeout=0.05))


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
@pytest.mark.parametrize("loop", ["list(pages)", "asyncio.run(main())"])
def test_ctrl_c_ends_a_download(site, stalled, loop):
    program = f"""
import asyncio, signal, sys, kapu
signal.signal(signal.SIGINT, signal.default_int_handler)
pages = kapu.sitemaps.walk(sys.argv[1], timeout=3600)
async def main(): return [entry async for entry in pages]
{loop}
"""
    command = [sys.executable, "-c", program, f"{site.url}/2.xml"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert stalled.wait(PATIENCE_SECONDS)
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            process.kill()
    assert "KeyboardInterrupt" in errors


# Mistakes that other parsers have made.


def test_a_sitemap_line_keeps_the_case_of_its_url(site):
    site.replies["/robots.txt"] = (200, f"SITEMAP: {site.url}/Maps/A.xml".encode())
    site.replies["/Maps/A.xml"] = (200, urlset(site, "/a"))
    assert paths(site, walk(site.url)) == ["/a"]


def test_a_relative_sitemap_line_is_resolved(site):
    site.replies["/robots.txt"] = (200, b"Sitemap: /1.xml")
    assert paths(site, walk(site.url)) == ["/a"]
    assert any("sitemap" in finding.rule for finding in kapu.lint("Sitemap: /1.xml"))


def test_sitemap_lines_belong_to_no_group(site):
    robots = b"Sitemap: /1.xml\nUser-agent: OtherBot\nSitemap: /2.xml\nDisallow: /\n"
    site.replies["/robots.txt"] = (200, robots)
    assert paths(site, walk(site.url, user_agent="ExampleBot")) == ["/a", "/b"]


def test_a_mark_and_blank_lines_may_come_before_the_xml(site):
    site.replies["/map.php"] = (200, b'\xef\xbb\xbf\n\n<?xml version="1.0"?>' + urlset(site, "/a"))
    assert paths(site, walk(f"{site.url}/map.php")) == ["/a"]


def test_the_end_of_a_url_does_not_tell_the_format(site):
    site.replies["/m.xml?part=2"] = (200, urlset(site, "/a"))
    assert paths(site, walk(f"{site.url}/m.xml?part=2")) == ["/a"]
