"""What `kapu.explain` returns. The compiled module fills in the fields by position."""

from dataclasses import dataclass

from ._values import Finding


@dataclass(frozen=True, slots=True)
class ParagraphRow:
    """A pattern or a line, and what it means."""

    subject: str
    meaning: str


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Some sentences of the summary, and the table that they lead to."""

    topic: str
    """Such as search, ai-training, delay or findings."""
    text: str
    rows: list[ParagraphRow]
    alarming: bool
    """Whether it tells of a site that is closed to a major search engine, or of a mistake."""
    folded: bool
    """Whether rules or findings are left out, and only counted."""


@dataclass(frozen=True, slots=True)
class DecidingRule:
    """A rule without which some URL would get the other verdict. It decides the path `example`."""

    pattern: str
    line: int
    example: str
    meaning: str


@dataclass(frozen=True, slots=True)
class Audience:
    """Crawlers that get the same verdicts from the same lines, and the same settings."""

    agents: list[str]
    """Their tokens. `*` is any crawler that the file does not name."""
    access: str
    """all, some, none or undecided."""
    blocked: list[DecidingRule]
    exceptions: list[DecidingRule]
    crawl_delay: float | None
    """The seconds that the file asks them to wait, whether or not they do."""


@dataclass(frozen=True, slots=True)
class ExplainedLine:
    """A line that is not blank or a comment."""

    line: int
    text: str
    meaning: str
    does_nothing: bool
    """Whether it has no effect on any of the crawlers that were asked about."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """What a file does: in `summary` for people, and in `audiences` for programs."""

    summary: list[Paragraph]
    audiences: list[Audience]
    lines: list[ExplainedLine]
    findings: list[Finding]
    complete: bool
    """False if the work limit was reached, so that an audience may lack rules."""
    warnings: list[str]
    """Set if the file is empty, no robots.txt or too large, or if a name looks mistyped."""
