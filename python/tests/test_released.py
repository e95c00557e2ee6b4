"""A program written against release 2f131c7, which uses every public name of `kapu`.

It stays for good, as do the other `test_released_*` files: if one fails, a change has broken the
programs of users. A later release may add names, keyword arguments and fields, and may reword a
message. Arguments are given by name wherever users can do so.
"""

import dataclasses
from datetime import time
from typing import Any

import pytest

import kapu

SHOP = """\
User-agent: *
Disallow: /cart/
Allow: /cart/help
Crawl-delay: 2.5
Request-rate: 3/1m 1800-0130
Visit-time: 0200-0630
Content-Signal: search=yes, ai-train=no, use=reference
Content-Usage: train-ai=n, search=y
License: https://shop.test/license.xml

Sitemap: https://shop.test/sitemap.xml
Host: shop.test
Clean-param: ref&session /hats
"""

FIELDS = {
    kapu.Verdict: ["allowed", "reason", "line", "rule", "group"],
    kapu.Rule: ["is_allow", "pattern", "line"],
    kapu.Group: ["agents", "rules", "line"],
    kapu.TimeWindow: ["start", "end"],
    kapu.RequestRate: ["requests", "seconds", "window"],
    kapu.CleanParam: ["parameters", "path"],
    kapu.ContentSignal: ["search", "ai_input", "ai_train", "content_use"],
    kapu.ContentUsage: ["train_ai", "ai_use", "search"],
    kapu.PageRules: ["indexable", "may_follow_links", "directives"],
    kapu.Finding: ["rule", "severity", "line", "column", "message", "help", "fix"],
    kapu.Change: [
        "agents",
        "url",
        "allowed_before",
        "allowed_after",
        "line_before",
        "line_after",
        "whole_site",
    ],
    kapu.OtherChange: ["directive", "removed", "added", "agents"],
    kapu.Diff: ["result", "changes", "other", "complete"],
}


def assert_fields(value: object, **expected: object) -> None:
    """Looks at these fields alone, since a later release may add others. `1` is not `True`."""
    for name, expected_field in expected.items():
        field = getattr(value, name)
        place = f"{type(value).__name__}.{name}"
        assert field == expected_field, place
        assert type(field) is type(expected_field), place


@pytest.fixture
def robots() -> kapu.Robots:
    return kapu.Robots.parse(body=SHOP)


@pytest.fixture
def policy(robots: kapu.Robots) -> kapu.Policy:
    return robots.policy(agent="ExampleBot/1.0")


def test_the_package_exports_its_names_and_its_version() -> None:
    classes = {value_class.__name__ for value_class in FIELDS} | {"Robots", "Policy", "Undecided"}
    functions = {"after_fetch", "diff", "lint", "page_rules"}
    assert classes | functions <= set(kapu.__all__)
    assert kapu.__version__.split(".")[0].isdigit()


@pytest.mark.parametrize("value_class", FIELDS)
def test_a_value_is_a_frozen_dataclass_with_its_fields_in_order(value_class: type) -> None:
    released = FIELDS[value_class]
    names = [field.name for field in dataclasses.fields(value_class)]
    assert names[: len(released)] == released

    # A field that is added later needs a default, or code that makes these values would break.
    value = value_class(*released)
    assert value == value_class(**{name: name for name in released})
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(value, released[0], None)


@pytest.mark.parametrize("text_type", [bytes, bytearray, memoryview])
def test_text_may_be_given_as_bytes(text_type: Any) -> None:
    robots = kapu.Robots.parse(text_type(SHOP.encode()))
    assert robots.is_allowed(text_type(b"ExampleBot"), text_type(b"/cart/1")) is False


def test_a_file_gives_verdicts(robots: kapu.Robots) -> None:
    assert robots.is_allowed("Googlebot", "https://shop.test/about") is True
    assert robots.is_allowed(agent="Googlebot", url="/cart/1") is False

    verdict = robots.check(agent="Googlebot", url="/cart/1")
    assert isinstance(verdict, kapu.Verdict)
    assert_fields(verdict, allowed=False, reason="rule", line=2, rule="Disallow: /cart/", group="*")
    assert not verdict
    assert verdict in {robots.check("Googlebot", "/cart/2")}


def test_a_verdict_without_a_rule_has_a_reason(robots: kapu.Robots) -> None:
    verdict = robots.check("ExampleBot", "/about")
    assert_fields(verdict, allowed=True, reason="no-matching-rule", line=None, rule=None)
    assert robots.check("ExampleBot", "/robots.txt").reason == "robots-txt-itself"
    assert_fields(kapu.Robots.parse("").check("ExampleBot", "/"), reason="no-group", group=None)

    unavailable = kapu.Robots.unavailable().check("ExampleBot", "/")
    unreachable = kapu.Robots.unreachable().check("ExampleBot", "/")
    assert_fields(unavailable, allowed=True, reason="unavailable")
    assert_fields(unreachable, allowed=False, reason="unreachable")


@pytest.mark.parametrize(
    ("status", "reason"),
    [(200, "rule"), (404, "unavailable"), (503, "unreachable"), (None, "unreachable")],
)
def test_a_response_is_read_by_its_status(status: int | None, reason: str) -> None:
    robots = kapu.Robots.from_response(status=status, body=SHOP)
    assert robots.check("ExampleBot", "/cart/1").reason == reason


def test_a_response_is_read_under_a_profile() -> None:
    assert kapu.Robots.from_response(429, "").is_allowed("ExampleBot", "/")
    assert not kapu.Robots.from_response(429, "", profile="google").is_allowed("ExampleBot", "/")


def test_a_file_has_groups_with_rules(robots: kapu.Robots) -> None:
    [group] = robots.groups()
    assert isinstance(group, kapu.Group)
    assert_fields(group, agents=["*"], line=1)
    assert robots.groups(profile="google") == [group]

    [disallow, allow] = group.rules
    assert isinstance(allow, kapu.Rule)
    assert_fields(disallow, is_allow=False, pattern="/cart/", line=2)
    assert_fields(allow, is_allow=True, pattern="/cart/help", line=3)


def test_a_file_has_lines_for_every_crawler(robots: kapu.Robots) -> None:
    assert_fields(robots, sitemaps=["https://shop.test/sitemap.xml"], host="shop.test")
    [clean_param] = robots.clean_params
    assert isinstance(clean_param, kapu.CleanParam)
    assert_fields(clean_param, parameters=["ref", "session"], path="/hats")
    assert robots.clean_url(url="/hats?ref=mail&size=7") == "/hats?size=7"


def test_a_file_past_the_size_limit_is_oversize() -> None:
    assert kapu.Robots.parse("\n" * 512_000).is_oversize is False
    assert kapu.Robots.parse("\n" * 512_001).is_oversize is True


def test_a_policy_gives_verdicts(policy: kapu.Policy) -> None:
    assert isinstance(policy, kapu.Policy)
    assert_fields(policy, agent="ExampleBot", profile="rfc9309", group="*")
    assert policy.is_allowed(url="/cart/help") is True
    assert policy.are_allowed(urls=iter(["/", b"/cart/1"])) == [True, False]
    assert_fields(policy.check(url="/cart/help"), allowed=True, line=3)


@pytest.mark.parametrize("profile", ["rfc9309", "google", "bing", "yandex", "legacy"])
def test_a_policy_can_have_any_profile(robots: kapu.Robots, profile: str) -> None:
    assert robots.policy("Googlebot", profile).profile == profile
    assert robots.policy("Googlebot", profile=profile).profile == profile


def test_a_policy_answers_for_all_urls(policy: kapu.Policy) -> None:
    assert policy.access() == "some"
    assert kapu.Robots.unavailable().policy("ExampleBot").access() == "all"
    assert kapu.Robots.unreachable().policy("ExampleBot").access() == "none"
    assert policy.find_allowed(pattern="/cart/") == "/cart/help"
    assert policy.find_blocked(pattern="/hats/") is None


def test_a_question_past_the_work_limit_raises_undecided() -> None:
    # Only trying every interleaving of the a and b rules shows that no such URL is blocked.
    many_a = "*a" * 30
    many_b = "*b" * 30
    weight = "*" * 200
    robots = kapu.Robots.parse(
        "User-agent: *\n"
        f"Allow: /{weight}{many_a}*b*z$\n"
        f"Allow: /{weight}{many_b}*a*z$\n"
        f"Disallow: /{many_a}*z$\n"
    )
    with pytest.raises(kapu.Undecided):
        robots.policy("ExampleBot").find_blocked(f"/{many_b}*z$")


def test_a_policy_has_a_pace(robots: kapu.Robots, policy: kapu.Policy) -> None:
    assert_fields(policy, crawl_delay=2.5, requested_crawl_delay=2.5)
    assert_fields(robots.policy("Googlebot"), crawl_delay=None, requested_crawl_delay=2.5)

    [rate] = policy.request_rates
    assert isinstance(rate, kapu.RequestRate)
    assert_fields(rate, requests=3, seconds=60.0)
    assert_fields(rate.window, start=time(18, 0), end=time(1, 30))

    assert isinstance(policy.visit_time, kapu.TimeWindow)
    assert_fields(policy.visit_time, start=time(2, 0), end=time(6, 30))


def test_a_policy_says_how_content_may_be_used(policy: kapu.Policy) -> None:
    signal = policy.content_signal(url="/hats")
    assert isinstance(signal, kapu.ContentSignal)
    assert_fields(signal, search=True, ai_input=None, ai_train=False, content_use="reference")

    usage = policy.content_usage(url="/hats")
    assert isinstance(usage, kapu.ContentUsage)
    assert_fields(usage, train_ai=False, ai_use=None, search=True)
    assert policy.licenses == ["https://shop.test/license.xml"]


def test_lint_gives_findings() -> None:
    findings = kapu.lint(body="User-agent: *\nDisallow: admin/\n")
    [finding] = [finding for finding in findings if finding.rule == "missing-slash"]
    assert isinstance(finding, kapu.Finding)
    assert_fields(finding, severity="error", line=2, column=11, fix="unsafe")
    assert isinstance(finding.message, str) and finding.message
    assert isinstance(finding.help, str) and finding.help


def test_lint_runs_the_chosen_rules() -> None:
    body = "User-agent: *\nDisallow: admin/\n"
    [finding] = kapu.lint(body, select=["missing-slash", "no-sitemap"], ignore=["missing-slash"])
    assert_fields(finding, rule="no-sitemap", severity="note", fix=None)


def test_diff_gives_changes_of_verdict_and_of_other_lines() -> None:
    old = kapu.Robots.parse("User-agent: *\nDisallow: /cart/\nCrawl-delay: 2\n")
    new = "User-agent: *\nDisallow: /cart\nCrawl-delay: 5\n"
    diff = kapu.diff(old=old, new=new, agents=["Bingbot"])
    assert isinstance(diff, kapu.Diff)
    assert_fields(diff, result="different", complete=True)

    [change] = diff.changes
    assert isinstance(change, kapu.Change)
    assert_fields(change, agents=["Bingbot"], url="/cart", whole_site=None)
    assert_fields(change, allowed_before=True, allowed_after=False, line_before=None, line_after=2)

    [other] = diff.other
    assert isinstance(other, kapu.OtherChange)
    assert_fields(other, directive="Crawl-delay", removed=["2"], added=["5"], agents=["Bingbot"])


def test_diff_compares_for_everyone_unless_told_otherwise() -> None:
    closed = "User-agent: *\nDisallow: /\n"
    [change] = kapu.diff("", closed, profile="rfc9309").changes
    assert {"*", "Googlebot", "GPTBot"} <= set(change.agents)
    assert change.whole_site == "closed"

    with_allow = closed + "Allow: /about\n"
    assert kapu.diff(closed, with_allow).result == "different"
    assert_fields(kapu.diff(closed, with_allow, profile="legacy"), result="same", changes=[])


def test_page_rules_combine_tags_and_headers() -> None:
    rules = kapu.page_rules(
        agent="Googlebot",
        html='<meta name="robots" content="nofollow">',
        x_robots_tags=["googlebot: noindex"],
    )
    assert isinstance(rules, kapu.PageRules)
    assert_fields(rules, indexable=False, may_follow_links=False)
    assert rules.directives == ["noindex", "nofollow"]
    assert_fields(kapu.page_rules("Googlebot"), indexable=True, directives=[])


def test_after_fetch_says_what_to_go_by() -> None:
    assert kapu.after_fetch(status=200) == "use-body"
    assert kapu.after_fetch(404) == "allow-all"
    assert kapu.after_fetch(None) == "disallow-all"
    assert kapu.after_fetch(503, has_good_copy=True) == "use-last-good-copy"
    assert kapu.after_fetch(503, profile="google", has_good_copy=True) == "disallow-all"
    assert kapu.after_fetch(503, profile="google", failing_for=13 * 3600.0) == "allow-all"


def test_bad_arguments_raise_the_same_errors(robots: kapu.Robots) -> None:
    with pytest.raises(ValueError):
        robots.policy("Googlebot", profile="no-such-profile")
    with pytest.raises(ValueError):
        kapu.lint(SHOP, select=["no-such-rule"])
    with pytest.raises(TypeError):
        kapu.Robots.parse(42)
    with pytest.raises(TypeError):
        robots.policy("Googlebot").are_allowed("/one-url")
