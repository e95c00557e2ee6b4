"""Who is asking: lists of names, names of several words, and a URL in the name's place."""

import pickle
import warnings

import pytest

import kapu
from kapu import Robots
from kapu.protego import Protego
from kapu.robotparser import RobotFileParser

FILE = """\
User-agent: Acme
Crawl-delay: 3
Disallow: /acme

User-agent: Zebra
Disallow: /zebra

User-agent: Googlebot
Disallow: /google

User-agent: *
Disallow: /cart
"""
ROBOTS = Robots.parse(FILE)

LISTS = [
    (["Acme-News", "Acme", "Zebra"], "Acme"),
    (("Acme-News", "zebra", "Acme"), "Zebra"),
    (["Acme-News", "Other"], "*"),
    ([b"Acme-News/1.0", b"Mozilla/5.0 (compatible; Zebra/2.0)"], "Zebra"),
    (["", "Acme-News", " ", "*", "Acme"], "Acme"),
    (["*", "Acme"], "Acme"),
    (["Googlebot-Image"], "Googlebot"),
    (["Googlebot-Image", "googlebot-image/1.0"], "Googlebot"),
    (["Googlebot-Image", "*"], "Googlebot"),
    (["Googlebot-Image", "Other"], "*"),
    (["AdsBot-Google", "*"], "*"),
]


@pytest.mark.parametrize(("names", "group"), LISTS)
def test_the_first_name_that_the_file_has_decides(names, group):
    policy = ROBOTS.policy(names)
    assert policy.group == group
    for url in ["/acme", "/zebra", "/google", "/cart"]:
        verdict = ROBOTS.check(group, url)
        assert ROBOTS.check(names, url) == policy.check(url) == verdict
        assert ROBOTS.is_allowed(names, url) is verdict.allowed


@pytest.mark.parametrize(("names", "group"), LISTS)
def test_a_pickled_policy_keeps_its_names(names, group):
    policy = ROBOTS.policy(names, "bing")
    unpickled = pickle.loads(pickle.dumps(policy))
    assert (unpickled.group, unpickled.profile) == (group, "bing")
    assert repr(unpickled) == repr(policy)


def test_a_policy_has_the_first_name_and_the_settings_of_its_group():
    policy = ROBOTS.policy(["Acme-News/1.0", "Acme"])
    assert (policy.agent, policy.crawl_delay) == ("Acme-News", 3.0)
    assert repr(policy) == '<kapu.Policy for "Acme-News" or "Acme", read as rfc9309>'


def test_a_star_takes_no_fallback_from_any_crawler():
    for crawler in kapu.crawlers():
        for name in [*crawler.fallbacks[:1], "*"]:
            policy = Robots.parse(f"User-agent: {name}\nDisallow: /").policy([crawler.token, "*"])
            assert not policy.is_allowed("/a"), (crawler.token, name)
            assert not pickle.loads(pickle.dumps(policy)).is_allowed("/a"), (crawler.token, name)


def test_a_star_does_not_make_another_operators_tag_count():
    assert kapu.page_rules(["Applebot", "*"], x_robots_tags=["googlebot: noindex"]).indexable


def test_lists_with_one_first_name_do_not_share_a_cached_policy():
    robots = Robots.parse(FILE)
    for number in range(100):
        name = f"bot{number}"
        assert robots.check([name, "Acme"], "/").group == "Acme"
        assert robots.check(name, "/").group == "*"
        assert robots.check([name, "Zebra"], "/").group == "Zebra"


@pytest.mark.parametrize("names", [[], (), ["", " "]])
def test_a_list_without_a_name_is_refused(names):
    with pytest.raises(ValueError, match="names is empty"):
        ROBOTS.policy(names)
    with pytest.raises(ValueError, match="names is empty"):
        ROBOTS.is_allowed(names, "/")


@pytest.mark.parametrize("names", [["Acme", None], {"Acme", "Zebra"}, [["Acme"]]])
def test_names_must_be_text_and_in_an_order(names):
    with pytest.raises(TypeError, match="expected str or bytes"):
        ROBOTS.policy(names)


@pytest.mark.parametrize("url", ["https://example.com/cart", "HTTP://a", "/cart", " /a b", "//a/"])
@pytest.mark.parametrize(
    "call",
    [
        lambda url: ROBOTS.is_allowed(url, "Acme"),
        lambda url: ROBOTS.is_allowed(url.encode(), "Acme"),
        lambda url: ROBOTS.is_allowed(url, "/cart"),
        lambda url: ROBOTS.check(url, "Acme"),
        lambda url: ROBOTS.policy(url),
        lambda url: ROBOTS.policy(["Acme", url]),
        lambda url: Robots.from_response(200, FILE, agent=url),
        lambda url: kapu.after_fetch(200, agent=url),
        lambda url: kapu.page_rules(url),
        lambda url: kapu.diff("", FILE, agents=[url]),
        lambda url: kapu.explain(FILE, agents=[url]),
        lambda url: kapu.scan([], agents=[url]),
    ],
)
def test_a_url_in_the_agents_place_is_refused(call, url):
    with pytest.raises(ValueError, match="is a URL"):
        call(url)


def test_a_swapped_url_with_a_space_is_refused():
    with pytest.raises(ValueError, match="the name comes first"):
        ROBOTS.is_allowed("https://example.com/cart/my list", "Acme")


@pytest.mark.parametrize(
    "header", ["Acme/1.0 (+https://acme.test/bot)", "https://acme.test/bot (Acme/1.0)"]
)
def test_a_header_may_hold_a_url(header):
    assert ROBOTS.is_allowed(header, "https://example.com/acme") is False
    assert ROBOTS.policy(header).group == "Acme"


def drop_ins(text):
    """The `can_fetch` of each, as a function of the agent and the URL."""
    protego = Protego.parse(text)
    standard = RobotFileParser()
    standard.parse(text.splitlines())
    return [lambda agent, url: protego.can_fetch(url, agent), standard.can_fetch]


@pytest.mark.parametrize("can_fetch", drop_ins(FILE))
def test_a_drop_in_answers_swapped_arguments_with_a_warning(can_fetch):
    with pytest.warns(UserWarning, match="a URL as the crawler's name"):
        assert can_fetch("https://example.com/cart", "Acme") is True

    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert can_fetch("https://acme.test/bot", "https://example.com/cart") is False


@pytest.mark.parametrize(
    ("name_in_file", "agent", "allowed"),
    [
        ("Sogou web spider", "Sogou inst spider", True),
        ("Sogou web spider", "Sogou inst spider/4.0", True),
        ("Sogou web spider", "Sogou web spider/4.0", False),
        ("Sogou", "Sogou inst spider", False),
        ("Bücherbot", "Bärbot", True),
        ("Acme", "Acme爬虫/1.0", False),
        ("Googlebot", "Mozilla/5.0 (compatible; Googlebot中/2.1)", False),
        ("Bücherbot", "Bücherbot/1.0", False),
    ],
)
def test_a_drop_in_tells_names_apart_as_the_command_does(name_in_file, agent, allowed):
    text = f"User-agent: {name_in_file}\nDisallow: /"
    assert Robots.parse(text).is_allowed(agent, "/a") is allowed
    for can_fetch in drop_ins(text):
        assert can_fetch(agent, "/a") is allowed
