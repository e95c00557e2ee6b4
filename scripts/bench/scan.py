"""Scans captures in Common Crawl's layout. Needs KAPU_DATA, warcio and Protego.

    python scripts/bench/scan.py FOLDER [CAPTURES]

The WARC files are kept in FOLDER for the next run. Four in five captures are a real file made
unique by a rule of its own, and the others are redirects and 404s.
"""

import gzip
import os
import random
import sys
import tempfile
import uuid
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

from protego import Protego
from warcio.archiveiterator import ArchiveIterator

from measure import KAPU, Run, measure

CAPTURES_IN_A_FILE = 1000
AGENTS = [
    "*",
    "Googlebot",
    "Bingbot",
    "GPTBot",
    "ClaudeBot",
    "CCBot",
    "Google-Extended",
    "PerplexityBot",
]
GUNZIP = str(Path(KAPU).with_name("examples") / "gunzip")


@cache
def real_files() -> list[bytes]:
    return [path.read_bytes() for path in sorted(Path(os.environ["KAPU_DATA"], "real").iterdir())]


def record(kind: str, url: str, block: bytes) -> bytes:
    head = (
        f"WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Date: 2026-01-02T03:04:05Z\r\n"
        f"WARC-Record-ID: <urn:uuid:{uuid.uuid4()}>\r\nContent-Length: {len(block)}\r\n"
        f"Content-Type: application/http; msgtype={kind}\r\nWARC-Target-URI: {url}\r\n\r\n"
    )
    return gzip.compress(head.encode() + block + b"\r\n\r\n", 6)


def write_warc(path: Path) -> None:
    choose = random.Random(path.name)
    with path.open("wb") as file:
        for _ in range(CAPTURES_IN_A_FILE):
            name = f"{choose.getrandbits(48):x}"
            url, status = (
                f"https://{name}.example/robots.txt",
                choose.choice([200] * 8 + [301, 404]),
            )
            own_rule = f"\nDisallow: /{name}/\n".encode()
            body = choose.choice(real_files()) + own_rule if status == 200 else b"<html></html>"
            head = (
                f"HTTP/1.1 {status} X\r\nServer: nginx\r\nLocation: //www.{name}.example/\r\n\r\n"
            )
            file.write(
                record(
                    "request",
                    url,
                    f"GET /robots.txt HTTP/1.1\r\nHost: {name}.example\r\n\r\n".encode(),
                )
            )
            file.write(record("response", url, head.encode() + body))
            file.write(record("metadata", url, b"fetchTimeMs: 42\r\n"))


def peer(paths: list[str]) -> None:
    """Less than kapu does: it only tests `/`, and writes no table."""
    for path in paths:
        with open(path, "rb") as file:
            for found in ArchiveIterator(file):
                if found.rec_type == "response" and found.http_headers.get_statuscode() == "200":
                    robots = Protego.parse(found.content_stream().read().decode(errors="ignore"))
                    print([robots.can_fetch("/", agent) for agent in AGENTS])


def scan(paths: list[str], jobs: int) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        agents = [f"--agent={agent}" for agent in AGENTS]
        return measure([KAPU, "scan", *paths, *agents, "--jobs", str(jobs), "--output", folder])


def main(folder: str, captures: str = "1000000") -> None:
    Path(folder).mkdir(exist_ok=True)
    files = [Path(folder, f"{n:05}.warc.gz") for n in range(int(captures) // CAPTURES_IN_A_FILE)]
    with ProcessPoolExecutor() as pool:
        list(pool.map(write_warc, [file for file in files if not file.exists()]))
    paths = list(map(str, files))
    tenth = paths[: len(paths) // 10]

    # The machine's speed drifts, so they take turns and each is credited with its median.
    rounds = [(measure([GUNZIP, *paths]), scan(paths, 1), scan(paths, 2)) for _ in range(3)]
    floor, one, two = (
        sorted(runs, key=lambda run: run.seconds)[1] for runs in zip(*rounds, strict=True)
    )
    print(f"{sum(file.stat().st_size for file in files) / 1e9:.2f} GB; decompression: {floor}")
    print(f"one core: {one}, {one.seconds / floor.seconds:.1f}x the time of decompression")
    print(f"two cores: {two}, {one.seconds / two.seconds:.2f}x as fast as one")
    print(f"a tenth on two cores: {scan(tenth, 2)}", flush=True)
    ours, theirs = scan(tenth, 1), measure([sys.executable, __file__, "--peer", *tenth])
    print(f"a tenth on one core: {ours}; warcio with Protego: {theirs}")
    print(f"kapu's lead: {theirs.seconds / ours.seconds:.0f}x")


if __name__ == "__main__":
    peer(sys.argv[2:]) if sys.argv[1] == "--peer" else main(*sys.argv[1:])
