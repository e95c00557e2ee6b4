import copy
import doctest
import pickle
import re
import sys
import threading
from datetime import time
from pathlib import Path

import pytest

import kapu
from kapu import Robots

FILE = """\
License: https://example.com/rsl.xml
User-agent: *
Disallow: /cart/
Allow: /cart/*.css$
Crawl-delay: 2.5
Request-rate: 3/1m 0130-0500
Visit-time: 2200-0400
Content-Signal: search=yes, ai-train=no, use=reference
Content-Usage: train-ai=n

Sitemap: https://example.com/a.xml
Host: example.com
Clean-param: ref&sid /shop/
"""


@pytest.mark.parametrize(
    "body",
    [
        FILE,
        "\ufeff" + FILE.replace("\n", "\r\n"),
        FILE.replace("\n", "\r").encode(),
        FILE.encode("utf-16"),
        bytearray(FILE.encode("utf-8-sig")),
        memoryview(FILE.encode()),
    ],
    ids=lambda body: type(body).__name__,
)
def test_a_verdict_has_its_reason_however_the_body_comes(body):
    verdict = Robots.parse(body).check(b"examplebot", "https://example.com/cart/1")
    assert verdict == kapu.Verdict(False, "rule", 3, "Disallow: /cart/", "*")
    assert not verdict


def test_bytes_that_are_not_utf8_match_themselves():
    body = b"User-agent: *\nDisallow: /caf\xe9"
    for robots in map(Robots.parse, [body, body.decode(errors="surrogateescape")]):
        urls = [b"/caf\xe9", "/caf\udce9", "/caf%E9", "/café", "/\ud800"]
        assert robots.policy("a").are_allowed(urls) == [False, False, False, True, True]


def test_agents_get_their_own_profile_unless_one_is_given():
    robots = Robots.parse("User-agent: *\nDisallow: /*.pdf$")
    policy = robots.policy("Mozilla/5.0 (compatible; bingbot/2.0)")
    assert (policy.agent, policy.profile, policy.group) == ("Bingbot", "bing", "*")
    assert not policy.is_allowed("/a.pdf")
    assert robots.policy("Bingbot", "legacy").is_allowed("/a.pdf")


def test_any_number_of_agents_get_their_own_answers():
    robots = Robots.parse("".join(f"User-agent: bot{n}\nDisallow: /{n}$\n" for n in range(200)))
    for n in [*range(200), *range(200)]:
        assert not robots.is_allowed(f"bot{n}", f"/{n}")
        assert robots.is_allowed(f"bot{n}", f"/{n + 1}")


def test_extension_values():
    robots = Robots.parse(FILE)
    assert (robots.sitemaps, robots.host) == (["https://example.com/a.xml"], "example.com")
    assert robots.clean_params == [kapu.CleanParam(["ref", "sid"], "/shop/")]
    assert robots.clean_url("/shop/a?ref=x&size=2") == "/shop/a?size=2"
    rules = [kapu.Rule(False, "/cart/", 3), kapu.Rule(True, "/cart/*.css$", 4)]
    assert robots.groups() == [kapu.Group(["*"], rules, 2)]

    policy = robots.policy("Googlebot")
    assert (policy.crawl_delay, policy.requested_crawl_delay) == (None, 2.5)
    assert policy.request_rates == [kapu.RequestRate(3, 60, kapu.TimeWindow(time(1, 30), time(5)))]
    assert policy.visit_time == kapu.TimeWindow(time(22), time(4))
    assert policy.content_signal("/") == kapu.ContentSignal(True, None, False, "reference")
    assert policy.content_usage("/") == kapu.ContentUsage(False, None, None)
    assert policy.licenses == ["https://example.com/rsl.xml"]


def test_answers_about_all_urls():
    policy = Robots.parse(FILE).policy("*")
    assert (policy.access(), policy.find_blocked("/shop/")) == ("some", None)
    assert policy.find_allowed("/cart/") == "/cart/x.css"

    diff = kapu.diff(Robots.parse(FILE), FILE.replace("2.5", "3\nDisallow: /b"), agents=["GPTBot"])
    change = kapu.Change(["GPTBot"], "/b", True, False, None, 6, None)
    other = kapu.OtherChange("Crawl-delay", ["2.5"], ["3"], ["GPTBot"])
    assert diff == kapu.Diff("different", [change], [other], True)
    assert kapu.diff(FILE, "# a comment\n" + FILE).result == "same"


def test_lint():
    body = "User-agent: *\nDisallow: cart/\n"
    [found] = kapu.lint(body, select=["missing-slash"])
    assert (found.rule, found.severity, found.line, found.column) == (
        "missing-slash",
        "error",
        2,
        11,
    )
    assert found in kapu.lint(body)
    assert found not in kapu.lint(body, select=["all"], ignore=["missing-slash"])


def test_meta_robots_and_headers():
    page = {
        "html": '<meta name="robots" content="nofollow">',
        "x_robots_tags": [b"bingbot: noindex"],
    }
    assert kapu.page_rules("Googlebot", **page) == kapu.PageRules(True, False, ["nofollow"])
    assert not kapu.page_rules("Bingbot", **page).indexable


def test_the_status_policy():
    reasons = [
        Robots.from_response(s, FILE).check("a", "/cart/").reason for s in (200, 404, 503, None)
    ]
    assert reasons == ["rule", "unavailable", "unreachable", "unreachable"]
    assert kapu.after_fetch(429) == "allow-all"
    assert kapu.after_fetch(429, profile="google") == "disallow-all"
    assert kapu.after_fetch(503, failing_for=60, has_good_copy=True) == "use-last-good-copy"


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Robots.parse(None), TypeError, "expected str or bytes, not NoneType"),
        (lambda: Robots.parse("").policy("a", "gogle"), ValueError, "choose from rfc9309"),
        (lambda: Robots.parse("").policy("a").are_allowed("/a"), TypeError, "in a list"),
        (lambda: kapu.lint("", select=["mising-slash"]), ValueError, "`missing-slash`"),
        (lambda: kapu.diff("", "", agents=[]), ValueError, "no agents"),
        (lambda: kapu.after_fetch(503, failing_for=-1), ValueError, "failing_for"),
    ],
)
def test_wrong_arguments_are_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_objects_can_be_pickled():
    def again(value):
        return pickle.loads(pickle.dumps(value))

    oversize = Robots.parse(FILE + "#" * 600_000)
    for robots in [Robots.parse(FILE), Robots.unavailable(), Robots.unreachable(), oversize]:
        for agent in ["YandexBot", "Mozilla/5.0 (compatible; Acme/1.0)"]:
            verdict = robots.check(agent, "/cart/1")
            assert again(robots).check(agent, "/cart/1") == verdict == again(verdict)
            assert again(robots.policy(agent)).check("/cart/1") == verdict
    assert copy.deepcopy(oversize.policy("Googlebot", "legacy")).profile == "legacy"
    for value in [kapu.diff("", FILE), kapu.lint("Disallow: a")]:
        assert again(value) == value


def test_a_batch_lets_other_threads_run():
    policy, urls = Robots.parse(FILE).policy("a"), ["/cart/1"] * 200_000
    gate, ran = threading.Lock(), []
    gate.acquire()
    other = threading.Thread(target=lambda: ran.append(gate.acquire()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # From here on, only a call that gives the GIL up lets it run.
    try:
        other.start()
        gate.release()
        assert any(policy.are_allowed(urls) and ran for _ in range(100))
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_the_examples_show_real_output():
    page = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    text = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, None)
    for result in [doctest.DocTestRunner().run(examples), doctest.testmod(kapu)]:
        assert result.attempted and not result.failed
