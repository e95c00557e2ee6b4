"""The URL objects of other libraries are taken wherever a URL is."""

import subprocess
import sys
from pathlib import PurePosixPath
from urllib.parse import urlparse, urlsplit

import httpx
import pytest
import yarl
from loopback import Reply

from kapu import Robots
from kapu.protego import Protego
from kapu.robotparser import RobotFileParser

FILE = """\
User-agent: *
Disallow: /kosár?id=
Content-Signal: /blog ai-train=no
Content-Usage: /blog train-ai=n
Clean-param: ref
"""
ROBOTS = Robots.parse(FILE)
POLICY = ROBOTS.policy("a")

URL_TYPES = [httpx.URL, yarl.URL, urlsplit, urlparse, lambda url: urlsplit(url.encode())]


@pytest.mark.parametrize("url_type", URL_TYPES)
@pytest.mark.parametrize("origin", ["https://me:secret@example.com:8443", ""])
def test_each_call_takes_a_url_object(url_type, origin):
    cart = url_type(f"{origin}/kos%C3%A1r?id=1")
    blog = url_type(f"{origin}/blog?ref=a")
    assert ROBOTS.is_allowed("a", cart) is False
    assert ROBOTS.check("a", cart).line == 2
    assert ROBOTS.clean_url(blog) == f"{origin}/blog"
    assert POLICY.is_allowed(cart) is False
    assert POLICY.check(cart).line == 2
    assert POLICY.are_allowed([cart, blog]) == [False, True]
    assert POLICY.content_signal(blog).ai_train is False
    assert POLICY.content_usage(blog).train_ai is False
    assert POLICY.find_allowed(cart) is None
    assert POLICY.find_blocked(blog) is None
    assert Protego.parse(FILE).can_fetch(cart, "a") is False


@pytest.mark.parametrize("url_type", [urlsplit, yarl.URL])
def test_a_final_question_mark_counts_only_if_the_object_keeps_it(url_type):
    robots = Robots.parse("User-agent: *\nDisallow: /*?")
    assert robots.is_allowed("a", "https://example.com/a?") is False
    url = url_type("https://example.com/a?")
    text = url.geturl() if url_type is urlsplit else str(url)
    assert robots.is_allowed("a", url) is not text.endswith("?")


@pytest.mark.parametrize("url_type", URL_TYPES)
def test_robotparser_reads_from_a_url_object(serve, url_type):
    site = serve({"/robots.txt": Reply(200, FILE.encode())})
    parser = RobotFileParser(url_type(f"{site.url}/robots.txt"))
    parser.read()
    assert parser.url == f"{site.url}/robots.txt"
    assert parser.can_fetch("a", url_type(f"{site.url}/blog")) is True
    assert parser.can_fetch("a", url_type(f"{site.url}/kos%C3%A1r?id=1")) is False


class FrameworkRequest:
    scheme = "https"
    path = "/kosár"


@pytest.mark.parametrize(
    "other",
    [None, 7, ["/a"], PurePosixPath("/a"), FrameworkRequest(), httpx.Request("GET", "/a")],
)
def test_any_other_object_is_refused(other):
    with pytest.raises(TypeError, match=f"URL object .* not {type(other).__name__}"):
        POLICY.is_allowed(other)


def test_a_single_url_object_is_no_list_of_urls():
    with pytest.raises(TypeError, match="put a single one in a list"):
        POLICY.are_allowed(urlsplit("https://example.com/kosár?id=1"))


def test_a_url_object_in_the_agents_place_is_refused():
    for url_type in URL_TYPES:
        with pytest.raises((TypeError, ValueError), match="URL"):
            ROBOTS.is_allowed(url_type("https://example.com/kos%C3%A1r?id=1"), "a")


def test_kapu_imports_no_http_library():
    program = "import sys, kapu.robotparser; assert not {'httpx', 'yarl'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)
