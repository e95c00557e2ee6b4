"""One round of `kapu watch run`, on a site that is past a limit."""

from .content import Content, gzipped, joined, numbered, text
from .downloads import ENDLESS_COMMENTS, ENDLESS_PAGE, ENDLESS_RULES, GZIP, PLAIN, URLSET
from .site import SITE, response
from .trial import PASSED, UNDECIDED, Trial

XML = "Content-Type: text/xml"
UNCLOSED_SITEMAP = f"{URLSET}<url><loc>{SITE}/</loc></url>"
HEALTHY_SITE = {
    "/robots.txt": response(f"Sitemap: {SITE}/sitemap.xml\n", PLAIN),
    "/sitemap.xml": response(UNCLOSED_SITEMAP + "</urlset>", XML),
    "/": response("<title>Home</title><p>Hats for sale."),
}


def watch(name: str, changes: dict[str, Content], status: int, says: str) -> Trial:
    files = {"kapu.toml": text(f'[[watch.site]]\nurl = "{SITE}"\n')}
    responses = HEALTHY_SITE | changes
    return Trial(name, "watch run --once", status, says, files, responses=responses)


def index_of(count: int) -> dict[str, Content]:
    entries = numbered(f"<sitemap><loc>{SITE}/<N>.xml</loc></sitemap>", count)
    index = joined(URLSET.replace("urlset", "sitemapindex"), entries, "</sitemapindex>")
    files = {f"/{number}.xml": HEALTHY_SITE["/sitemap.xml"] for number in range(count)}
    return files | {"/sitemap.xml": response(index, XML)}


TRIALS = [
    watch(
        "Watching: an endless robots.txt",
        {"/robots.txt": response(ENDLESS_RULES, PLAIN)},
        PASSED,
        "over the 512,000 bytes",
    ),
    watch("Watching: an endless page", {"/": response(ENDLESS_PAGE)}, UNDECIDED, "Only the start"),
    watch(
        "Watching: a page that is a gzip bomb",
        {"/": response(gzipped(ENDLESS_PAGE), f"Content-Type: text/html\r\n{GZIP}")},
        UNDECIDED,
        "Only the start",
    ),
    watch(
        "Watching: a page that redirects to itself",
        {"/": text("HTTP/1.1 301 Moved\r\nConnection: close\r\nLocation: /\r\n\r\n")},
        PASSED,
        "redirects without end",
    ),
    watch(
        "Watching: a sitemap that is a gzip bomb",
        {"/sitemap.xml": response(gzipped(joined(UNCLOSED_SITEMAP, ENDLESS_COMMENTS)), XML)},
        PASSED,
        "larger than 64 MiB",
    ),
    watch(
        "Watching: an index of 51 sitemaps",
        index_of(51),
        UNDECIDED,
        "2 sitemaps have not been read yet",
    ),
    watch(
        "Watching: an index of 1,001 sitemaps",
        index_of(1_001),
        UNDECIDED,
        "Only the first 1,000 sitemaps",
    ),
]
