"""An entry of the catalogue. The compiled module fills in its fields by position."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Crawler:
    """What is known of one crawler."""

    token: str
    """The name to write after `User-agent:`."""
    operator: str
    """Who runs it, or "unknown"."""
    purposes: list[str]
    """What it fetches for, such as search or ai-training, the main purpose first."""
    profile: str
    """How it reads a file."""
    fallbacks: list[str]
    """The tokens whose group it obeys when it has none of its own, in order."""
    obeys_star: bool
    """Whether it obeys the group for `*` as a last resort."""
    obeys_rules: str
    """yes, no or unstated: whether it is said to obey robots.txt."""
    obeys_crawl_delay: str
    """yes, no or unstated."""
    basis: str
    """documented, reported or unconfirmed: how sure this entry is."""
    is_retired: bool
    is_control_token: bool
    """Such a token fetches nothing, and only controls how content may be used."""

    def __hash__(self) -> int:
        # The hash that a dataclass makes would fail on the lists.
        return hash(self.token)
