"""Streams 1,000,000 sitemap URLs from loopback: kapu beside ultimate-sitemap-parser."""

import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measure import KAPU, measure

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


def write_site(folder: Path, origin: str) -> None:
    for part in range(20):
        entries = "".join(
            f"<url><loc>{origin}/shop/{part}/item-{number}</loc>"
            f"<lastmod>2026-01-{number % 28 + 1:02}</lastmod></url>\n"
            for number in range(50_000)
        )
        (folder / f"{part}.xml").write_text(f"<urlset {NAMESPACE}>{entries}</urlset>")
    parts = "".join(f"<sitemap><loc>{origin}/{part}.xml</loc></sitemap>" for part in range(20))
    (folder / "index.xml").write_text(f"<sitemapindex {NAMESPACE}>{parts}</sitemapindex>")
    (folder / "robots.txt").write_text(f"Sitemap: {origin}/index.xml\n")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        origin = f"http://127.0.0.1:{server.server_port}"
        write_site(Path(folder), origin)
        ours = measure([KAPU, "sitemap", origin])
        theirs = measure([sys.executable, "-c", PEER, origin])
    assert ours.lines == theirs.lines == 1_000_000
    print(f"kapu: {ours}\nultimate-sitemap-parser: {theirs}")
    print(f"kapu's lead: {theirs.seconds / ours.seconds:.0f}x")


if __name__ == "__main__":
    main()
