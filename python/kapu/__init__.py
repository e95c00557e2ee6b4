"""Reads robots.txt the way each crawler does, and says why.

>>> robots = Robots.parse(b"User-agent: *\\nDisallow: /cart/\\n")
>>> robots.is_allowed("Googlebot", "https://example.com/about")
True
>>> robots.check("Googlebot", "/cart/1")
Verdict(allowed=False, reason='rule', line=2, rule='Disallow: /cart/', group='*')

`kapu.robotparser`, `kapu.protego` and `kapu.scrapy` stand in for the libraries of those names.
"""

from . import sitemaps
from ._catalogue import Crawler
from ._explanation import (
    Audience,
    DecidingRule,
    ExplainedLine,
    Explanation,
    Paragraph,
    ParagraphRow,
)
from ._kapu import VERSION as _VERSION
from ._kapu import Policy, Robots, after_fetch, crawler, crawlers, diff, explain, lint, page_rules
from ._values import (
    AiPreference,
    AiPreferences,
    AiStatement,
    AiWarning,
    Change,
    CleanParam,
    ContentSignal,
    ContentUsage,
    Diff,
    Finding,
    Group,
    OtherChange,
    PageRules,
    RequestRate,
    Rule,
    TimeWindow,
    Undecided,
    Verdict,
)

__version__ = _VERSION

__all__ = [
    "AiPreference",
    "AiPreferences",
    "AiStatement",
    "AiWarning",
    "Audience",
    "Change",
    "CleanParam",
    "ContentSignal",
    "ContentUsage",
    "Crawler",
    "DecidingRule",
    "Diff",
    "ExplainedLine",
    "Explanation",
    "Finding",
    "Group",
    "OtherChange",
    "PageRules",
    "Paragraph",
    "ParagraphRow",
    "Policy",
    "RequestRate",
    "Robots",
    "Rule",
    "TimeWindow",
    "Undecided",
    "Verdict",
    "after_fetch",
    "crawler",
    "crawlers",
    "diff",
    "explain",
    "lint",
    "page_rules",
    "sitemaps",
]
