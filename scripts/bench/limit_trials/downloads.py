"""Answers without an end, to `kapu check`, `sitemap`, `audit` and `watch`."""

from .content import Content, endless, gzipped, joined, numbered, trickled
from .site import SITE, response
from .trial import FAILED, PASSED, REFUSED, Trial

PLAIN = "Content-Type: text/plain"
GZIP = "Content-Encoding: gzip"
ENDLESS_RULES = joined(
    f"Sitemap: {SITE}/sitemap.xml\nUser-agent: *\nDisallow: /cart/\n", endless("# a comment\n")
)
ENDLESS_PAGE = joined("<title>Home</title><p>", endless("Hats for sale. "))
URLSET = '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">'
FIRST_URL = joined(URLSET, "<url><loc>https://example.com/</loc></url>")
ENDLESS_COMMENTS = endless("<!--" + "a" * 1_000 + "-->")
ENDLESS_SITE = {
    "/robots.txt": response(ENDLESS_RULES, PLAIN),
    "/sitemap.xml": response(
        joined(URLSET, f"<url><loc>{SITE}/</loc></url>", ENDLESS_COMMENTS), "Content-Type: text/xml"
    ),
    "/": response(ENDLESS_PAGE),
}


def check(name: str, answer: Content, status: int, says: str) -> Trial:
    return Trial(name, f"check {SITE}/a", status, says, responses={"/robots.txt": answer})


def sitemap(name: str, content: Content, status: int, says: str) -> Trial:
    return Trial(name, "sitemap - --no-follow", status, says, stdin=content)


TRIALS = [
    check("Download: endless", response(ENDLESS_RULES, PLAIN), PASSED, "512,000"),
    check(
        "Download: a gzip bomb",
        response(gzipped(endless("# a comment\n")), GZIP),
        PASSED,
        "512,000",
    ),
    check(
        "Download: an endless header",
        joined("HTTP/1.1 200 OK\r\nA: ", endless("a")),
        FAILED,
        "cannot be fetched",
    ),
    check(
        "Download: endless redirects",
        joined("HTTP/1.1 301 Moved\r\nConnection: close\r\nLocation: /robots.txt\r\n\r\n"),
        PASSED,
        "redirects",
    ),
    Trial(
        "Download: a body that trickles in",
        f"check {SITE}/a --timeout 1",
        FAILED,
        "no complete answer within 1 s",
        responses={"/robots.txt": response(trickled("#\n"), PLAIN)},
    ),
    Trial(
        "Download: an endless sitemap",
        f"sitemap {SITE}/sitemap.xml",
        FAILED,
        "64 MiB",
        responses=ENDLESS_SITE,
    ),
    Trial(
        "Download: an endless site, audited",
        f"audit {SITE}",
        FAILED,
        "5 MiB",
        responses=ENDLESS_SITE,
    ),
    Trial(
        "Download: an endless site, watched",
        f"watch add {SITE}",
        PASSED,
        "cut off",
        responses=ENDLESS_SITE,
    ),
    sitemap(
        "Sitemap: a gzip bomb", gzipped(joined(FIRST_URL, ENDLESS_COMMENTS)), FAILED, "250 MiB"
    ),
    sitemap("Sitemap: an endless tag", joined(FIRST_URL, "<url ", endless("a")), FAILED, "1 MiB"),
    sitemap("Sitemap: deep elements", joined(FIRST_URL, endless("<a>")), FAILED, "32 deep"),
    sitemap(
        "Sitemap: an entity", joined('<!DOCTYPE a [<!ENTITY a "b">]>', URLSET), REFUSED, "entities"
    ),
    sitemap(
        "Sitemap: 50,001 URLs", numbered("https://example.com/<N>\n", 50_001), PASSED, "50,000"
    ),
]
