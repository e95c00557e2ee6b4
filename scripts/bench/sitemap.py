"""Streams 1,000,000 sitemap URLs from loopback: kapu beside ultimate-sitemap-parser."""

import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measure import KAPU, measure, print_lead

SITEMAPS = 20
URLS_PER_SITEMAP = 50_000

PEER = """
import sys
from usp.tree import sitemap_tree_for_homepage
for page in sitemap_tree_for_homepage(sys.argv[1], use_known_paths=False).all_pages():
    print(page.url)
"""
NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"'


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def sitemap(origin: str, part: int) -> str:
    entries = []
    for number in range(URLS_PER_SITEMAP):
        url = f"{origin}/shop/{part}/item-{number}"
        day = number % 28 + 1
        entries.append(f"<url><loc>{url}</loc><lastmod>2026-01-{day:02}</lastmod></url>\n")
    return f"<urlset {NAMESPACE}>{''.join(entries)}</urlset>"


def sitemap_index(origin: str) -> str:
    entries = [f"<sitemap><loc>{origin}/{part}.xml</loc></sitemap>" for part in range(SITEMAPS)]
    return f"<sitemapindex {NAMESPACE}>{''.join(entries)}</sitemapindex>"


def write_site(folder: Path, origin: str) -> None:
    for part in range(SITEMAPS):
        (folder / f"{part}.xml").write_text(sitemap(origin, part))
    (folder / "index.xml").write_text(sitemap_index(origin))
    (folder / "robots.txt").write_text(f"Sitemap: {origin}/index.xml\n")


def serve(folder: str) -> str:
    """Serves the folder until the script ends, and returns its origin."""
    handler = partial(QuietHandler, directory=folder)
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        origin = serve(folder)
        write_site(Path(folder), origin)
        ours = measure([KAPU, "sitemap", origin])
        theirs = measure([sys.executable, "-c", PEER, origin])
    assert ours.lines == theirs.lines == SITEMAPS * URLS_PER_SITEMAP
    print(f"kapu: {ours}")
    print(f"ultimate-sitemap-parser: {theirs}")
    print_lead(ours, theirs)


if __name__ == "__main__":
    main()
