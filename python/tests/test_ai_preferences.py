"""`Policy.ai_preferences`. What each source means is tested in Rust, beside its spec."""

import asyncio
import doctest
import gzip
import pickle
import urllib.request

import pytest
from repository import code_blocks

from kapu import AiPreference, AiStatement, Robots

POLICY = Robots.parse("User-agent: *\nContent-Signal: search=yes").policy("TestBot")

# A client that keeps only the first or the last line of a name loses a refusal.
HEADERS = [
    ("Content-Type", "text/html"),
    ("Content-Usage", "train-ai=n"),
    ("Content-Usage", "ai-use=n,\r\n search=n"),
    ("tdm-reservation", "0"),
    ("tdm-reservation", "1"),
    ("tdm-policy", "/policy.json"),
    ("X-Note", "caf\xe9"),
]
PAGE = b'<meta name="testbot" content="noai">'


def send_page(handler):
    handler.send_response(200)
    for name, value in [*HEADERS, ("Content-Length", len(PAGE))]:
        handler.send_header(name, value)
    handler.end_headers()
    handler.wfile.write(PAGE)


def with_urllib(url):
    with urllib.request.urlopen(url, timeout=30) as response:
        return response.headers, response.read()


def with_requests(url):
    response = pytest.importorskip("requests").get(url, timeout=30)
    return response.headers, response.content


def with_urllib3(url):
    response = pytest.importorskip("requests").get(url, timeout=30)
    return response.raw.headers, response.text


def with_httpx(url):
    response = pytest.importorskip("httpx").get(url)
    return response.headers, response.content


def with_aiohttp(url):
    aiohttp = pytest.importorskip("aiohttp")

    async def fetch():
        async with aiohttp.ClientSession() as session, session.get(url) as response:
            return response.headers, await response.read()

    return asyncio.run(fetch())


def as_scrapy_gives_them(_url):
    headers = pytest.importorskip("scrapy.http").Headers()
    for name, value in HEADERS:
        headers.appendlist(name, value)
    return headers, PAGE


def as_pairs(_url):
    return iter(HEADERS), bytearray(PAGE)


CLIENTS = [
    with_urllib,
    with_requests,
    with_urllib3,
    with_httpx,
    with_aiohttp,
    as_scrapy_gives_them,
    as_pairs,
]


@pytest.mark.parametrize("fetch", CLIENTS)
def test_no_line_is_lost_from_the_headers_of_any_client(serve, fetch):
    url = serve({"/a": send_page}).url + "/a"
    headers, html = fetch(url)
    found = POLICY.ai_preferences(url, headers=headers, html=html)
    assert [(each.source, each.training, each.search) for each in found.statements] == [
        ("content-signal-file", None, True),
        ("content-usage-header", False, False),
        ("tdmrep-header", True, None),
        ("tdmrep-header", False, None),
        ("meta-robots", False, None),
    ]
    assert found.tdm_policy == "/policy.json"
    assert found.warnings == []


@pytest.mark.parametrize("fetch", [with_urllib, with_urllib3, with_httpx, with_aiohttp])
def test_a_crawlers_name_does_not_reach_into_the_next_line(serve, fetch):
    def send_two_lines(handler):
        handler.send_response(200)
        handler.send_header("X-Robots-Tag", "otherbot: nofollow")
        handler.send_header("X-Robots-Tag", "noai")
        handler.end_headers()

    headers, _ = fetch(serve({"/a": send_two_lines}).url + "/a")
    assert POLICY.ai_preferences("/a", headers=headers).training.allowed is False


def test_only_a_stated_permission_is_true():
    found = POLICY.ai_preferences("/", headers={"Content-Usage": "train-ai=n"})
    assert [bool(use) for use in (found.training, found.ai_input, found.search)] == [
        False,
        False,
        True,
    ]
    assert found.ai_input == AiPreference(None, None, None, None)
    assert found.search == AiPreference(
        True, "content-signal-file", "Content-Signal: search=yes", 2
    )
    with pytest.raises(TypeError, match="ask about one use"):
        bool(found)


def test_a_statement_that_is_set_aside_is_listed():
    html = '<meta name="tdm-reservation" content="0">'
    found = POLICY.ai_preferences("/", headers={b"tdm-reservation": b"1"}, html=html)
    header = AiStatement("tdmrep-header", "tdm-reservation: 1", None, False, False, None, False)
    assert header in found.statements
    assert pickle.loads(pickle.dumps(found)) == found


def test_compressed_html_is_told_of():
    found = POLICY.ai_preferences("/", headers={}, html=gzip.compress(PAGE))
    assert [warning.kind for warning in found.warnings] == ["unreadable"]


def test_a_tag_reaches_a_crawler_by_its_fallback_unless_that_is_of_another_operator():
    html = '<meta name="googlebot" content="noai">'
    for agent, allowed in [("Googlebot-Image", False), ("Applebot", None)]:
        found = Robots.unavailable().policy(agent).ai_preferences("/", headers=[], html=html)
        assert found.training.allowed is allowed


@pytest.mark.parametrize(
    ("headers", "complaint"),
    [
        (None, "a mapping or a list of .* not NoneType"),
        ("Content-Usage: train-ai=n", "a mapping or a list of .* not str"),
        (["Content-Usage: train-ai=n"], "pair, not str"),
        ([("a", "b", "c")], "pair, not 3 items"),
        ({"tdm-reservation": 1}, "value must be str or bytes, not int"),
    ],
)
def test_what_is_no_headers_is_refused(headers, complaint):
    with pytest.raises(TypeError, match=complaint):
        POLICY.ai_preferences("/", headers=headers)


def test_the_examples_of_the_manual_show_real_output():
    text = "\n".join(code_blocks("ai-preferences.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "ai-preferences.md", None, None)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 0
    assert result.failed == 0
