"""Reads robots.txt the way each crawler does, and says why.

>>> robots = Robots.parse(b"User-agent: *\\nDisallow: /cart/\\n")
>>> robots.is_allowed("Googlebot", "https://example.com/about")
True
>>> robots.check("Googlebot", "/cart/1")
Verdict(allowed=False, reason='rule', line=2, rule='Disallow: /cart/', group='*')

`kapu.Gate` and `kapu.aio.Gate` fetch and cache the files for a crawler, and pace its requests.
`kapu.robotparser`, `kapu.protego` and `kapu.scrapy` stand in for the libraries of those names.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from . import sitemaps
from ._blocking import Gate
from ._catalogue import Crawler
from ._errors import Blocked, NotReady, StoreError
from ._explanation import (
    Audience,
    DecidingRule,
    ExplainedLine,
    Explanation,
    Paragraph,
    ParagraphRow,
)
from ._gate import Turn
from ._kapu import VERSION as _VERSION
from ._kapu import (
    Policy,
    Robots,
    Site,
    after_fetch,
    crawler,
    crawlers,
    diff,
    explain,
    lint,
    page_rules,
)
from ._scan import scan
from ._values import (
    AiPreference,
    AiPreferences,
    AiStatement,
    AiWarning,
    Change,
    CleanParam,
    ContentSignal,
    ContentUsage,
    Counts,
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

if _TYPE_CHECKING:
    from . import aio
else:

    def __getattr__(name: str) -> object:
        # Importing asyncio takes longer than all the rest.
        if name == "aio":
            return _import_module(".aio", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__version__ = _VERSION

# Tracebacks name an exception by this, and users import it from where they read it.
for _class in (Blocked, NotReady, StoreError):
    _class.__module__ = __name__

__all__ = [
    "AiPreference",
    "AiPreferences",
    "AiStatement",
    "AiWarning",
    "Audience",
    "Blocked",
    "Change",
    "CleanParam",
    "ContentSignal",
    "ContentUsage",
    "Counts",
    "Crawler",
    "DecidingRule",
    "Diff",
    "ExplainedLine",
    "Explanation",
    "Finding",
    "Gate",
    "Group",
    "NotReady",
    "OtherChange",
    "PageRules",
    "Paragraph",
    "ParagraphRow",
    "Policy",
    "RequestRate",
    "Robots",
    "Rule",
    "Site",
    "StoreError",
    "TimeWindow",
    "Turn",
    "Undecided",
    "Verdict",
    "after_fetch",
    "aio",
    "crawler",
    "crawlers",
    "diff",
    "explain",
    "lint",
    "page_rules",
    "scan",
    "sitemaps",
]
