"""The command, the routes and Python give the same answers, and refuse the same requests."""

import os
import subprocess
from pathlib import Path

import pytest
from front_ends import FINDING_FIELDS, Command, Python, Refused, Routes, pick

BINARY = Path(os.environ.get("KAPU_BINARY", Path(__file__).parents[2] / "target/debug/kapu"))

pytestmark = pytest.mark.skipif(
    not BINARY.exists(), reason="`cargo build` has not made the command"
)

OPEN = "User-agent: *\nDisallow:\n"
SHOP = "User-agent: *\nDisallow: /cart/\nAllow: /cart/help\n"
SHOP_WITHOUT_GPTBOT = f"User-agent: GPTBot\nDisallow: /\n\n{SHOP}"
FAULTY = "User-agent: *\nDisalow: /kosár/\nDisallow: admin/\nDisallow: /js/\nDisallow: /js/x\n"
WEB_PAGE = "<!doctype html>\n<p>Not found"

ALL_THREE = ["command", "routes", "python"]
# Python cannot edit. Its checks are a crawler's, so they take any name and URL without a word.
COMMAND_AND_ROUTES = ["command", "routes"]


@pytest.fixture(scope="module")
def front_ends(tmp_path_factory):
    command = [BINARY, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        address = server.stdout.readline().strip()
        yield {
            "command": Command(BINARY, tmp_path_factory.mktemp("files")),
            "routes": Routes(address),
            "python": Python(),
        }
        server.terminate()


@pytest.fixture
def agreed_answer(front_ends):
    """Sends a request through several front ends, and returns the one answer that they give."""

    def ask(names, operation, request):
        answers = {name: getattr(front_ends[name], operation)(**request) for name in names}
        assert answers == dict.fromkeys(names, answers["command"])
        return answers["command"]

    return ask


@pytest.fixture
def refusals(front_ends):
    """Sends a request through several front ends, and returns why each refuses it."""

    def ask(names, operation, request):
        reasons = {}
        for name in names:
            with pytest.raises(Refused) as refusal:
                getattr(front_ends[name], operation)(**request)
            reasons[name] = str(refusal.value)
        return reasons

    return ask


@pytest.mark.parametrize(
    ("request_", "rules"),
    [
        ({"text": SHOP}, []),
        ({"text": FAULTY}, ["misspelled-directive", "missing-slash", "blocks-assets", "dead-rule"]),
        (
            {"text": FAULTY, "select": ["missing-slash", "no-sitemap"]},
            ["no-sitemap", "missing-slash"],
        ),
        ({"text": WEB_PAGE}, ["not-robots-txt"]),
    ],
)
def test_lint_finds_the_same(agreed_answer, request_, rules):
    findings = agreed_answer(ALL_THREE, "lint", request_)
    assert [finding["rule"] for finding in findings] == rules


def test_lint_without_rules_finds_nothing_and_says_why(agreed_answer, front_ends):
    request = {"text": FAULTY, "select": ["dead-rule"], "ignore": ["dead-rule"]}
    with pytest.warns(UserWarning, match="nothing is checked") as raised:
        assert agreed_answer(ALL_THREE, "lint", request) == []
    assert front_ends["routes"].post("lint", request)["warnings"] == [str(raised[0].message)]


@pytest.mark.parametrize(
    ("options", "result"),
    [
        ({}, "different"),
        ({"agents": ["GPTBot"]}, "different"),
        ({"agents": ["Mozilla/5.0 (compatible; GPTBot/1.2)"]}, "different"),
        ({"agents": ["ai-training"]}, "different"),
        ({"agents": ["search"]}, "same"),
        ({"agents": ["Googlebot", "*"], "profile": "legacy"}, "same"),
    ],
)
def test_diff_finds_the_same(agreed_answer, options, result):
    request = {"old": SHOP, "new": SHOP_WITHOUT_GPTBOT, **options}
    assert agreed_answer(ALL_THREE, "diff", request)["result"] == result


def test_a_web_page_is_never_the_same_without_a_warning(agreed_answer):
    answer = agreed_answer(ALL_THREE, "diff", {"old": OPEN, "new": WEB_PAGE})
    assert answer == {"result": "same", "examples": set(), "warnings": 1}


@pytest.mark.parametrize(
    ("options", "verdicts"),
    [
        ({"agents": ["Googlebot"]}, [False, True]),
        ({"agents": ["Googlebot"], "profile": "legacy"}, [False, False]),
        ({"agents": ["gptbot", "*"]}, [False, False, False, True]),
    ],
)
def test_check_gives_the_same_verdicts(agreed_answer, options, verdicts):
    urls = ["/cart/1", "https://example.com/cart/help?é"]
    rows = agreed_answer(ALL_THREE, "check", {"text": SHOP_WITHOUT_GPTBOT, "urls": urls, **options})
    assert [row["allowed"] for row in rows] == verdicts


def test_each_crawler_has_the_same_access(agreed_answer):
    access = agreed_answer(COMMAND_AND_ROUTES, "agents", {"text": SHOP_WITHOUT_GPTBOT})
    assert access == {agent: Python().access(SHOP_WITHOUT_GPTBOT, agent) for agent in access}
    assert set(access.values()) == {"all", "some", "none"}


def test_a_file_is_explained_in_the_same_words(agreed_answer):
    request = {"text": FAULTY, "agents": ["Googlebot", "ai-training"]}
    answer = agreed_answer(COMMAND_AND_ROUTES, "explain", request)
    assert [rule["line"] for rule in answer["audiences"][0]["blocked"]] == [2, 4]


EVERY_TOPIC = f"""\
User-agent: GPTBot
User-agent: Twitterbot
User-agent: ChatGPT-User
Disallow: /

{FAULTY}Allow: /js/open
Crawl-delay: 2.5
Content-Signal: ai-train=no
Sitemap: https://example.com/s.xml
"""


@pytest.mark.parametrize(
    ("request_", "warnings"),
    [
        ({"text": EVERY_TOPIC}, 0),
        ({"text": EVERY_TOPIC, "lang": "hu"}, 0),
        ({"text": FAULTY, "agents": ["Googlebot", "ai-training"]}, 0),
        ({"text": SHOP, "agents": ["GTPBot", "anthropic-ai"], "lang": "nl"}, 2),
        ({"text": WEB_PAGE}, 1),
        ({"text": ""}, 1),
    ],
)
def test_python_explains_a_file_as_the_command_does(front_ends, request_, warnings):
    expected = front_ends["command"].explain(**request_)
    expected["findings"] = [pick(found, FINDING_FIELDS) for found in expected["findings"]]
    assert front_ends["python"].explain(**request_) == expected
    assert len(expected["warnings"]) == warnings


@pytest.mark.parametrize("purposes", [[], ["ai-training"], ["search"]])
def test_the_catalogue_is_the_same(agreed_answer, purposes):
    tokens = [row["agent"] for row in agreed_answer(ALL_THREE, "catalogue", {"purposes": purposes})]
    assert ("GPTBot" in tokens) == (purposes != ["search"])


def test_the_same_noindex_is_written_and_checked(agreed_answer):
    request = {"patterns": ["/cart/1$"], "target": "nginx", "robots": SHOP}
    assert agreed_answer(COMMAND_AND_ROUTES, "noindex", request)["result"] == "blocked"


@pytest.mark.parametrize(
    ("operation", "request_", "new_line"),
    [
        ("edit", {"text": SHOP, "block": ["ai-training"]}, "User-agent: CCBot"),
        ("edit", {"text": SHOP, "disallow": ["/beta/"], "agents": ["Bingbot"]}, "Disallow: /beta/"),
        ("edit", {"text": OPEN, "crawl_delay": "5"}, "Crawl-delay: 5"),
        ("new", {"presets": ["WordPress"]}, "Disallow: /wp-admin/"),
        ("new", {"presets": ["wordpress", "shop"]}, "Disallow: /wp-admin/"),
        ("new", {"presets": ["blogger"], "site": "a.test"}, "Sitemap: https://a.test/sitemap.xml"),
        ("new", {"presets": ["shop"], "cart": "/kosar/"}, "Disallow: /kosar/"),
        ("new", {"sitemaps": ["https://example.com/s.xml"]}, "Sitemap: https://example.com/s.xml"),
    ],
)
def test_the_same_file_is_written(agreed_answer, operation, request_, new_line):
    assert new_line in agreed_answer(COMMAND_AND_ROUTES, operation, request_).splitlines()


@pytest.mark.parametrize(
    ("names", "operation", "request_", "cause"),
    [
        (ALL_THREE, "lint", {"text": SHOP, "select": ["ded-rule"]}, "the nearest is `dead-rule`"),
        (ALL_THREE, "lint", {"text": SHOP, "ignore": ["nothing"]}, "no rule is called"),
        (ALL_THREE, "diff", {"old": OPEN, "new": SHOP, "agents": ["GPTBot, CCBot"]}, "a list"),
        (ALL_THREE, "diff", {"old": OPEN, "new": SHOP, "agents": [" "]}, "name is empty"),
        (
            COMMAND_AND_ROUTES,
            "check",
            {"text": SHOP, "urls": ["https:/a"], "agents": ["a"]},
            "not a URL",
        ),
        (
            COMMAND_AND_ROUTES,
            "check",
            {"text": SHOP, "urls": ["/"], "agents": ["seo"]},
            "a purpose",
        ),
        (
            COMMAND_AND_ROUTES,
            "edit",
            {"text": SHOP, "block": ["a"], "unblock": ["A"]},
            "both opened",
        ),
        (COMMAND_AND_ROUTES, "edit", {"text": SHOP, "disallow": ["admin"]}, "`admin`"),
        (COMMAND_AND_ROUTES, "edit", {"text": SHOP, "agents": ["a"]}, "no path or delay"),
        (COMMAND_AND_ROUTES, "edit", {"text": WEB_PAGE, "block": ["a"]}, "a web page"),
        (ALL_THREE, "explain", {"text": SHOP, "agents": ["a, b"]}, "a list"),
        (COMMAND_AND_ROUTES, "noindex", {"patterns": ["/a?b"], "target": "headers"}, "`_headers`"),
        (COMMAND_AND_ROUTES, "new", {"presets": ["open", "staging"]}, "contradict"),
        (COMMAND_AND_ROUTES, "new", {"sitemaps": ["/s.xml"]}, "`/s.xml`"),
    ],
)
def test_a_bad_request_is_refused_in_the_same_words(refusals, names, operation, request_, cause):
    reasons = refusals(names, operation, request_)
    assert reasons == dict.fromkeys(names, reasons["command"])
    assert cause in reasons["command"]


def test_an_unknown_profile_is_refused_by_name(refusals):
    """The words differ, since flags, JSON and Python's arguments each have their own parser."""
    reasons = refusals(ALL_THREE, "diff", {"old": OPEN, "new": SHOP, "profile": "gogle"})
    assert all("gogle" in reason for reason in reasons.values())
