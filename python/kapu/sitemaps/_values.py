"""The values that `kapu.sitemaps` gives.

The compiled module fills in their fields by position. Later releases may add fields at the end.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Entry:
    """A page, or in an index, another sitemap."""

    url: str
    is_sitemap: bool = False
    lastmod: str | None = None
    """As written, if it is a valid date. Its form varies, such as 2026 or 2026-01-31t10:00z, and
    `datetime.fromisoformat` does not take every one. An RSS date becomes ISO 8601."""
    changefreq: str | None = None
    priority: float | None = None
    images: tuple[str, ...] = ()
    videos: tuple[str, ...] = ()
    news: str | None = None
    """The title of a news article."""
    alternates: tuple[tuple[str, str], ...] = ()
    """The hreflang and the URL of each version in another language."""
    sitemap: str | None = None
    """In a walk, the URL of the sitemap that lists it."""


@dataclass(frozen=True, slots=True)
class Fault:
    """Something wrong with a sitemap."""

    kind: str
    """not-fetched, not-a-sitemap, incomplete, skipped, no-entries or nonconforming."""
    is_fatal: bool
    """Whether the file, or the rest of it, could not be read."""
    message: str
    sitemap: str | None
    """In a walk, the URL of the file."""

    def __str__(self) -> str:
        return self.message


class SitemapError(ValueError):
    """A file is no sitemap, or could not be read to its end."""

    def __init__(self, fault: Fault, *earlier_faults: Fault) -> None:
        super().__init__(fault, *earlier_faults)
        self.fault = fault

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


class SitemapWarning(UserWarning):
    """Entries are missing, or may be, but the reading goes on."""
