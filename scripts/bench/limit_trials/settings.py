"""`kapu.toml`, and the watcher's settings in it. No command here makes a request."""

from .content import MIB, Content, endless, filled, joined, numbered, repeated, text
from .trial import REFUSED, Trial

SITE_TABLE = '[[watch.site]]\nurl = "https://site<N>.example"\n'
ONE_SITE = numbered(SITE_TABLE, 1)


def watch(name: str, settings: Content, says: str, gigabytes: int = 1) -> Trial:
    files = {"kapu.toml": settings}
    return Trial(name, "watch status", REFUSED, says, files, gigabytes=gigabytes)


TRIALS = [
    Trial("Settings: endless", "test /dev/stdin", REFUSED, "64 MiB", stdin=endless("# a\n")),
    watch("Settings: 63 MiB of numbers", joined("a = [", filled("1,", 63 * MIB), "]"), "too large"),
    watch(
        "Settings: 1,400,000 nested tables",
        numbered("a<N>" + ".a" * 70 + "=1\n", 20_000),
        "unknown field",
        gigabytes=3,
    ),
    watch("Settings: deep lists", joined("a = ", repeated("[", 100_000)), "kapu.toml:1"),
    watch("Settings: a deep key", joined(repeated("a.", 100_000), "a = 1"), "kapu.toml:1"),
    watch("Settings: 100,001 sites", numbered(SITE_TABLE, 100_001), "100,000"),
    watch(
        "Settings: 101 pages",
        joined(ONE_SITE, "pages = [", numbered('"/<N>",', 101), "]"),
        "100 URLs at most",
    ),
    watch(
        "Settings: 101 sitemaps",
        joined(ONE_SITE, "sitemaps = [", numbered('"/<N>",', 101), "]"),
        "100 URLs at most",
    ),
    watch("Settings: every 8 days", joined(text('[watch]\nevery = "8d"\n'), ONE_SITE), "7"),
    watch("Settings: a long pause", joined('[watch]\nconfirm-after = "11m"\n', ONE_SITE), "10"),
]
