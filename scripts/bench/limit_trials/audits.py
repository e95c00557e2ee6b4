"""Audits of a folder, and their baselines."""

from .content import MIB, Content, endless, filled, joined, numbered, repeated, text
from .trial import FAILED, PASSED, REFUSED, Trial

HOME = "site/index.html"
HEAD = "<title>Home</title><p>Hats for sale."
AUDIT = "audit site --base-url https://example.com"
LONG_LINK = joined(HEAD, f'<a href="/{"a" * 4_000}">a</a>')
OLD_PAGE = '{"url":"https://example.com/' + "a" * 1_000 + '"},'


def folder(name: str, files: dict[str, Content], status: int, says: str) -> Trial:
    return Trial(name, AUDIT, status, says, {HOME: text(HEAD), **files})


def baseline(name: str, content: Content, says: str, gigabytes: int = 1) -> Trial:
    command = f"{AUDIT} --baseline /dev/stdin"
    return Trial(
        name, command, REFUSED, says, {HOME: text(HEAD)}, stdin=content, gigabytes=gigabytes
    )


TRIALS = [
    Trial("Audit: 129 at once", "audit <SITE> --concurrency 129", REFUSED, "128"),
    folder("Page: 6 MiB", {HOME: joined(HEAD, filled("a ", 6 * MIB))}, PASSED, "5 MiB"),
    folder(
        "Page: deep elements", {HOME: joined(HEAD, filled("<div><svg>", 4 * MIB))}, PASSED, "1 page"
    ),
    folder(
        "Page: a link of 5,000 bytes",
        {HOME: joined(HEAD, f'<a href="/{"a" * 5_000}">a</a>')},
        PASSED,
        "4,096",
    ),
    folder(
        "Page: 4 MiB of robots tags",
        {HOME: joined(HEAD, filled('<meta name=robots content="index,follow,all">', 4 * MIB))},
        PASSED,
        "1 page",
    ),
    folder(
        "Page: 300,000 links under a long base",
        {HOME: joined(HEAD, f'<base href="/{"a" * 4_000}/">', numbered("<a href=<N>>", 300_000))},
        FAILED,
        "too many URLs",
    ),
    folder(
        "Stylesheet: 500,000 files under a long URL",
        {
            HOME: joined(HEAD, f'<link rel="stylesheet" href="/{"a" * 4_000}/s.css">'),
            "site/_redirects": text("/a* /s.css 200"),
            "site/robots.txt": text("User-agent: *\nDisallow: /fonts/"),
            "site/s.css": numbered('@import "<N>";', 500_000),
        },
        PASSED,
        "not searched",
    ),
    folder("_redirects: 17 MiB", {"site/_redirects": filled("#\n", 17 * MIB)}, REFUSED, "16 MiB"),
    folder("_headers: 17 MiB", {"site/_headers": filled("#\n", 17 * MIB)}, REFUSED, "16 MiB"),
    folder(
        "_redirects: 200,000 rules",
        {"site/_redirects": numbered("/blog/2020/old-post-<N> /news/new-post-<N> 301\n", 200_000)},
        PASSED,
        "1 page",
    ),
    folder(
        "_redirects: short rules",
        {"site/_redirects": filled("/* /\n", 16 * MIB)},
        REFUSED,
        "500000 lines",
    ),
    folder(
        "_redirects: 500,000 rules for one URL",
        {HOME: LONG_LINK, "site/_redirects": repeated("/a*   /:splat/b   404\n", 500_000)},
        FAILED,
        "broken-link",
    ),
    folder(
        "_redirects: long paths",
        {"site/_redirects": numbered("/<N>" + "/a" * 11 + " /\n", 500_000)},
        PASSED,
        "1 page",
    ),
    folder(
        "_headers: short rules", {"site/_headers": filled("/\n", 16 * MIB)}, REFUSED, "500000 lines"
    ),
    folder(
        "_redirects: a target that repeats the URL",
        {HOME: LONG_LINK, "site/_redirects": joined("/a* /", filled(":splat", 15 * MIB))},
        FAILED,
        "line 1",
    ),
    folder(
        "_headers: values that repeat the URL",
        {
            HOME: LONG_LINK,
            "site/_redirects": text("/a* /index.html 200"),
            "site/_headers": joined("/*\n", repeated("Link:" + ":splat" * 9 + "\n", 200_000)),
        },
        PASSED,
        "of `_headers`",
    ),
    baseline(
        "Baseline: endless pages", joined('{"pages":[', endless(OLD_PAGE)), "2 GiB", gigabytes=3
    ),
    baseline("Baseline: deep lists", joined('{"a":', repeated("[", 10 * MIB)), "not the JSON"),
]
