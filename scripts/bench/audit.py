"""Audits generated sites: a folder beside lychee, a slow live site, and a very large folder.

    python scripts/bench/audit.py FOLDER

Needs lychee on the PATH. The sites are kept in FOLDER for the next run. It fails if a target is
missed, or if kapu or lychee does not find the one broken link of a site.
"""

import asyncio
import json
import random
import socket
import statistics
import subprocess
import sys
from pathlib import Path

from background import serve_in_background
from measure import KAPU, measure

ORIGIN = "https://example.com"
ROUNDS = 5

FOLDER_PAGES = 10_000
MAX_SHARE_OF_LYCHEE = 0.6

LIVE_PAGES = 2_000
LATENCY_SECONDS = 0.05
CONCURRENCY = 16
MAX_TIMES_IDEAL = 1.3

LARGE_PAGES = 100_000
MAX_MEGABYTES = 400

MENU_LINKS = 20
LINKS_IN_TEXT = 30
URLS_PER_SITEMAP = 50_000
SITEMAP_NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"
SENTENCE = "Wool hats keep the head warm, and a wide brim keeps the rain out of the collar. "
BROKEN_PATH = "/gone/"


def path_of(number: int) -> str:
    return "/" if number == 0 else f"/shelf-{number % 100}/article-{number}/"


def page_of(number: int, pages: int, origin: str) -> str:
    """About 9 kB, with 50 links: a menu, the next page, and others at random."""
    rng = random.Random(number)
    following = path_of(number + 1) if number + 1 < pages else BROKEN_PATH
    others = [path_of(rng.randrange(pages)) for _ in range(LINKS_IN_TEXT - 1)]
    menu = "".join(
        f'<li class="item"><a href="{path_of(entry)}">Shelf {entry}</a></li>\n'
        for entry in range(MENU_LINKS)
    )
    text = "".join(
        f'<p>{SENTENCE * 2}<a href="{path}">Read on</a>.</p>\n' for path in [following, *others]
    )
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        f"<title>Article {number}</title>\n"
        f'<link rel="canonical" href="{origin}{path_of(number)}">\n'
        '<link rel="stylesheet" href="/main.css"></head>\n'
        f"<body><nav><ul>{menu}</ul></nav>\n"
        f"<main><h1>Article {number}</h1>\n{text}</main></body></html>\n"
    )


def other_files(pages: int, origin: str) -> dict[str, str]:
    """robots.txt, the sitemaps and the stylesheet, by their paths."""
    files = {"/main.css": "body { margin: 0 }\n"}
    robots = "User-agent: *\nDisallow: /cart/\n\n"
    for first in range(0, pages, URLS_PER_SITEMAP):
        numbers = range(first, min(first + URLS_PER_SITEMAP, pages))
        entries = "".join(f"<url><loc>{origin}{path_of(n)}</loc></url>\n" for n in numbers)
        path = f"/sitemap-{first}.xml"
        files[path] = f'<urlset xmlns="{SITEMAP_NAMESPACE}">\n{entries}</urlset>\n'
        robots += f"Sitemap: {origin}{path}\n"
    files["/robots.txt"] = robots
    return files


def build_site(parent: Path, pages: int) -> Path:
    folder = parent / str(pages)
    if (folder / "robots.txt").exists():
        return folder
    for number in range(pages):
        file = folder / path_of(number).lstrip("/") / "index.html"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(page_of(number, pages, ORIGIN))
    for path, content in other_files(pages, ORIGIN).items():
        (folder / path.lstrip("/")).write_text(content)
    return folder


class SlowSite:
    """Serves a site on loopback. Every answer takes `LATENCY_SECONDS`."""

    def __init__(self, pages: int) -> None:
        listener = socket.create_server(("127.0.0.1", 0))
        self.origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.pages = {path_of(n): page_of(n, pages, self.origin) for n in range(pages)}
        self.other_files = other_files(pages, self.origin)
        serve_in_background(listener, self.answer)

    async def answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                request = await reader.readuntil(b"\r\n\r\n")
                await asyncio.sleep(LATENCY_SECONDS)
                writer.write(self.response_for(request.split()[1].decode()))
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    def response_for(self, path: str) -> bytes:
        body = self.pages.get(path) or self.other_files.get(path, "")
        status = "200 OK" if body else "404 Not Found"
        kind = "text/html" if path in self.pages else "text/plain"
        head = f"HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {len(body)}\r\n"
        return f"{head}\r\n{body}".encode()


def output_of(command: list[str]) -> str:
    return subprocess.run(command, check=False, capture_output=True, text=True).stdout


def check_audit(command: list[str], pages: int) -> None:
    report = json.loads(output_of([*command, "--format", "json"]))
    assert report["standings"] == {"indexable": pages, "error": 1}, report["standings"]
    assert [finding["rule"] for finding in report["findings"]] == ["broken-link"]


def compare_with_lychee(parent: Path) -> bool:
    folder = str(build_site(parent, FOLDER_PAGES).resolve())
    kapu = [KAPU, "audit", folder, "--base-url", ORIGIN]
    lychee = ["lychee", "--offline", "--no-progress", "--root-dir", folder, folder]
    check_audit(kapu, FOLDER_PAGES)
    assert json.loads(output_of([*lychee, "--format", "json"]))["errors"] == 1

    rounds = [(measure(kapu), measure(lychee, statuses=(2,))) for _ in range(ROUNDS)]
    ours = statistics.median(run.seconds for run, _ in rounds)
    theirs = statistics.median(run.seconds for _, run in rounds)
    share = ours / theirs
    print(f"{FOLDER_PAGES:,} pages: kapu {ours:.2f} s, lychee {theirs:.2f} s, {share:.2f} of it")
    return share <= MAX_SHARE_OF_LYCHEE


def audit_live_site() -> bool:
    site = SlowSite(LIVE_PAGES)
    limits = ["--concurrency", str(CONCURRENCY), "--max-pages", str(2 * LIVE_PAGES)]
    kapu = [KAPU, "audit", site.origin, *limits]
    check_audit(kapu, LIVE_PAGES)

    seconds = statistics.median(measure(kapu).seconds for _ in range(ROUNDS))
    ideal = LIVE_PAGES * LATENCY_SECONDS / CONCURRENCY
    ratio = seconds / ideal
    print(f"{LIVE_PAGES:,} live pages: kapu {seconds:.2f} s, ideal {ideal:.2f} s, {ratio:.2f}x")
    return ratio <= MAX_TIMES_IDEAL


def audit_large_folder(parent: Path) -> bool:
    kapu = [KAPU, "audit", str(build_site(parent, LARGE_PAGES)), "--base-url", ORIGIN]
    check_audit(kapu, LARGE_PAGES)

    runs = {name: measure([*kapu, "--format", name]) for name in ["text", "json", "html"]}
    for name, run in runs.items():
        print(f"{LARGE_PAGES:,} pages as {name}: {run}")
    return all(run.megabytes < MAX_MEGABYTES for run in runs.values())


def main() -> None:
    parent = Path(sys.argv[1])
    targets_met = [compare_with_lychee(parent), audit_live_site(), audit_large_folder(parent)]
    assert all(targets_met), "a target was missed"


if __name__ == "__main__":
    main()
