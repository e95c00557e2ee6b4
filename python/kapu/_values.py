"""The values that kapu returns.

The compiled module fills in their fields by position. Later releases may add fields at the end.
"""

from dataclasses import dataclass, field, fields
from datetime import time


class Undecided(Exception):
    """An exact question could not be settled within the work limit."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a crawler may fetch a URL, and why. It is true if the crawler may."""

    allowed: bool
    reason: str
    """rule, no-matching-rule, no-group, robots-txt-itself, unavailable or unreachable."""
    line: int | None
    rule: str | None
    group: str | None

    def __bool__(self) -> bool:
        return self.allowed


@dataclass(frozen=True, slots=True)
class Rule:
    """An Allow or Disallow line."""

    is_allow: bool
    pattern: str
    line: int


@dataclass(frozen=True, slots=True)
class Group:
    """One or more User-agent lines and the rules that follow them."""

    agents: list[str]
    rules: list[Rule]
    line: int


@dataclass(frozen=True, slots=True)
class TimeWindow:
    """A part of each day, in UTC. It may span midnight."""

    start: time
    end: time


@dataclass(frozen=True, slots=True)
class RequestRate:
    """At most so many requests in so many seconds: always, or within `window`."""

    requests: int
    seconds: float
    window: TimeWindow | None


@dataclass(frozen=True, slots=True)
class CleanParam:
    """Query parameters that do not change a page: on the whole site, or under `path`."""

    parameters: list[str]
    path: str | None


@dataclass(frozen=True, slots=True)
class ContentSignal:
    """What Content-Signal lines permit. None means that they do not say."""

    search: bool | None
    ai_input: bool | None
    ai_train: bool | None
    content_use: str | None
    """immediate, reference or full."""


@dataclass(frozen=True, slots=True)
class ContentUsage:
    """What Content-Usage lines permit. None means that they do not say."""

    train_ai: bool | None
    ai_use: bool | None
    search: bool | None


@dataclass(frozen=True, slots=True)
class AiPreference:
    """Whether one use is allowed, and what decided. It is true only if the site allows the use."""

    allowed: bool | None
    """None if it is unstated, which is no permission."""
    source: str | None
    text: str | None
    line: int | None

    def __bool__(self) -> bool:
        return self.allowed is True


@dataclass(frozen=True, slots=True)
class AiStatement:
    """A line, header or tag, and what it says of each use. None means that it does not say."""

    source: str
    """content-signal-file, content-usage-file, content-signal-header, content-usage-header,
    tdmrep-header, tdmrep-tag, x-robots-tag or meta-robots."""
    text: str
    line: int | None
    """In robots.txt."""
    training: bool | None
    ai_input: bool | None
    search: bool | None
    applies: bool
    """False if it is set aside, as TDMRep's header is by its tag."""


@dataclass(frozen=True, slots=True)
class AiWarning:
    """Something that could not be read or did not count. It may have been meant as a refusal."""

    kind: str
    """blocked, unreadable, malformed or ignored."""
    message: str


@dataclass(frozen=True, slots=True)
class AiPreferences:
    """What a site says may be done with one response. Ask about one use: it has no truth value."""

    training: AiPreference
    ai_input: AiPreference
    search: AiPreference
    statements: list[AiStatement]
    tdm_policy: str | None
    """The URL of TDMRep's tdm-policy, as the site wrote it."""
    warnings: list[AiWarning]
    not_consulted: list[str]
    """Where else the site may state a preference: always tdmrep.json, and perhaps license,
    __usage_ai-training, html or embedded-metadata."""

    def __bool__(self) -> bool:
        raise TypeError("ask about one use: .training, .ai_input or .search")


@dataclass(frozen=True, slots=True)
class PageRules:
    """What a page's meta tags and headers permit one crawler."""

    indexable: bool
    may_follow_links: bool
    directives: list[str]


@dataclass(frozen=True, slots=True)
class Finding:
    """A mistake in a file. Lines and columns count from 1."""

    rule: str
    severity: str
    """error, warning or note."""
    line: int
    column: int
    message: str
    help: str
    fix: str | None
    """safe or unsafe, if it can be fixed automatically."""


@dataclass(frozen=True, slots=True)
class Change:
    """The URLs whose verdict has changed for the same reason. `url` is one example of them.

    They were all decided by `line_before`, and are now all decided by `line_after`. None means
    that no rule matches.
    """

    agents: list[str]
    url: str
    allowed_before: bool
    allowed_after: bool
    line_before: int | None
    line_after: int | None
    whole_site: str | None
    """closed, mostly-closed, reopened or opened, if the change reaches the whole site."""


@dataclass(frozen=True, slots=True)
class OtherChange:
    """A change of Sitemap, Crawl-delay or extension lines."""

    directive: str
    removed: list[str]
    added: list[str]
    agents: list[str]


@dataclass(frozen=True, slots=True)
class Diff:
    """The comparison of two files over all URLs."""

    result: str
    """same, different or undecided. Only verdicts count, not the changes in `other`."""
    changes: list[Change]
    other: list[OtherChange]
    complete: bool
    """False if the work limit was reached, so that there may be more changes."""
    warnings: list[str] = field(default_factory=list, compare=False)
    """Set if a file is no robots.txt, or is too large. `result` alone does not show that."""


def _unpickle_diff(diff: Diff, values: list[object]) -> None:
    """A pickle holds the values of the fields in order. Format 1 ends before `warnings`."""
    object.__setattr__(diff, "warnings", [])
    for diff_field, value in zip(fields(Diff), values, strict=False):
        object.__setattr__(diff, diff_field.name, value)


# Set here, since in Python 3.10 `dataclass` would replace a method of the class body.
Diff.__setstate__ = _unpickle_diff  # type: ignore[attr-defined]


@dataclass(frozen=True, slots=True)
class Counts:
    """What a gate has done since it was made, in this process."""

    turns: int
    refusals: int
    pauses: int
    """Reported responses that paused their host."""
    downloads: int
    """Of a robots.txt."""
    failed_downloads: int
    """Those that said nothing about the file, such as a 503 or a timeout."""
    store_trips: int
    store_outages: int
    forgotten_hosts: int
    """Hosts that found no room in `cache_bytes`. New hosts wait longer for that."""
