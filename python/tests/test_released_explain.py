"""Uses every public name of the catalogue and of `explain`.

These tests stay for good; see `test_released.py`.
"""

import dataclasses
import pickle

import pytest

import kapu

SHOP = "User-agent: *\nDisallow: /cart/\nAllow: /cart/help\nCrawl-delay: 2\nDisallow: admin\n"


def test_a_crawler_is_found_by_its_token_or_header() -> None:
    crawler = kapu.crawler(name="googlebot-image/1.0")
    assert isinstance(crawler, kapu.Crawler)
    assert (crawler.token, crawler.operator) == ("Googlebot-Image", "Google")
    assert (crawler.purposes, crawler.profile) == (["search"], "google")
    assert (crawler.fallbacks, crawler.obeys_star) == (["Googlebot"], True)
    assert (crawler.obeys_rules, crawler.obeys_crawl_delay) == ("yes", "no")
    assert crawler.basis == "documented"
    assert (crawler.is_retired, crawler.is_control_token) == (False, False)
    assert kapu.crawler("ExampleBot") is None


def test_crawlers_are_listed_by_purpose() -> None:
    assert kapu.crawler("GPTBot") in kapu.crawlers(purpose="ai-training")
    assert kapu.crawler("GPTBot") not in kapu.crawlers("search")
    assert kapu.crawler("GPTBot") in kapu.crawlers()
    with pytest.raises(ValueError, match="ai-training"):
        kapu.crawlers("ai")


def test_an_explanation_has_audiences() -> None:
    explanation = kapu.explain(body=SHOP, agents=["ExampleBot"], lang="en")
    assert isinstance(explanation, kapu.Explanation)
    assert (explanation.complete, explanation.warnings) == (True, [])

    [audience] = explanation.audiences
    assert isinstance(audience, kapu.Audience)
    assert (audience.agents, audience.access, audience.crawl_delay) == (["ExampleBot"], "some", 2)
    assert [rule.line for rule in audience.exceptions] == [3]

    [rule] = audience.blocked
    assert isinstance(rule, kapu.DecidingRule)
    assert (rule.pattern, rule.line) == ("/cart/", 2)
    assert rule.example.startswith("/cart/")
    assert "/cart/help" in rule.meaning


def test_an_explanation_has_words() -> None:
    explanation = kapu.explain(SHOP, agents=["ExampleBot"])
    paragraph = explanation.summary[0]
    assert isinstance(paragraph, kapu.Paragraph)
    assert (paragraph.topic, paragraph.alarming, paragraph.folded) == ("chosen", False, False)
    assert "ExampleBot" in paragraph.text

    [row] = paragraph.rows
    assert isinstance(row, kapu.ParagraphRow)
    assert row.subject == "/cart/"
    assert "/cart/help" in row.meaning

    line = explanation.lines[-1]
    assert isinstance(line, kapu.ExplainedLine)
    assert (line.line, line.text, line.does_nothing) == (5, "Disallow: admin", True)
    assert "`/`" in line.meaning
    assert explanation.findings == kapu.lint(SHOP)


def test_a_parsed_or_missing_file_is_explained_but_no_unreachable_one() -> None:
    assert kapu.explain(kapu.Robots.parse(SHOP)) == kapu.explain(SHOP)
    explanation = kapu.explain(kapu.Robots.unavailable(), agents=["ExampleBot"])
    assert explanation.audiences[0].access == "all"
    assert explanation.warnings
    with pytest.raises(ValueError, match="unreachable"):
        kapu.explain(kapu.Robots.unreachable())


def test_the_values_are_frozen_and_can_be_pickled() -> None:
    for value, field in [(kapu.explain(SHOP), "complete"), (kapu.crawlers()[0], "token")]:
        assert pickle.loads(pickle.dumps(value)) == value
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(value, field, None)
