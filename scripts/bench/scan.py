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

from measure import KAPU, Run, measure, print_lead

DEFAULT_CAPTURES = 1_000_000
CAPTURES_PER_FILE = 1000
ROUNDS = 3
STATUSES = [200] * 8 + [301, 404]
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
    folder = Path(os.environ["KAPU_DATA"], "real")
    return [path.read_bytes() for path in sorted(folder.iterdir())]


def record(kind: str, url: str, block: bytes) -> bytes:
    """A WARC record, compressed on its own as Common Crawl's are."""
    head = (
        "WARC/1.0\r\n"
        f"WARC-Type: {kind}\r\n"
        "WARC-Date: 2026-01-02T03:04:05Z\r\n"
        f"WARC-Record-ID: <urn:uuid:{uuid.uuid4()}>\r\n"
        f"Content-Length: {len(block)}\r\n"
        f"Content-Type: application/http; msgtype={kind}\r\n"
        f"WARC-Target-URI: {url}\r\n"
        "\r\n"
    )
    return gzip.compress(head.encode() + block + b"\r\n\r\n", compresslevel=6)


def random_response(rng: random.Random, name: str) -> bytes:
    status = rng.choice(STATUSES)
    head = f"HTTP/1.1 {status} X\r\nServer: nginx\r\nLocation: //www.{name}.example/\r\n\r\n"
    if status != 200:
        return head.encode() + b"<html></html>"
    own_rule = f"\nDisallow: /{name}/\n"
    return head.encode() + rng.choice(real_files()) + own_rule.encode()


def write_warc(path: Path) -> None:
    rng = random.Random(path.name)
    with path.open("wb") as file:
        for _ in range(CAPTURES_PER_FILE):
            name = f"{rng.getrandbits(48):x}"
            url = f"https://{name}.example/robots.txt"
            request = f"GET /robots.txt HTTP/1.1\r\nHost: {name}.example\r\n\r\n"
            file.write(record("request", url, request.encode()))
            file.write(record("response", url, random_response(rng, name)))
            file.write(record("metadata", url, b"fetchTimeMs: 42\r\n"))


def prepare_warcs(folder: Path, captures: int) -> list[str]:
    """The paths of the WARC files. Those that an earlier run left are not written again."""
    folder.mkdir(exist_ok=True)
    files = [folder / f"{number:05}.warc.gz" for number in range(captures // CAPTURES_PER_FILE)]
    missing = [file for file in files if not file.exists()]
    with ProcessPoolExecutor() as pool:
        # Taking the results raises any exception of a worker.
        list(pool.map(write_warc, missing))
    return [str(file) for file in files]


def run_peer(paths: list[str]) -> None:
    """Does less than kapu: it only tests `/`, and writes no table."""
    for path in paths:
        with open(path, "rb") as file:
            for entry in ArchiveIterator(file):
                if entry.rec_type != "response" or entry.http_headers.get_statuscode() != "200":
                    continue
                body = entry.content_stream().read()
                robots = Protego.parse(body.decode(errors="ignore"))
                print([robots.can_fetch("/", agent) for agent in AGENTS])


def measure_scan(paths: list[str], jobs: int) -> Run:
    agents = [f"--agent={agent}" for agent in AGENTS]
    with tempfile.TemporaryDirectory() as folder:
        return measure([KAPU, "scan", *paths, *agents, "--jobs", str(jobs), "--output", folder])


def median(runs: list[Run]) -> Run:
    fastest_first = sorted(runs, key=lambda run: run.seconds)
    return fastest_first[len(runs) // 2]


def compare_with_decompression(paths: list[str]) -> None:
    # The machine's speed drifts, so they take turns and each is credited with its median.
    gunzip_runs = []
    one_core_runs = []
    two_core_runs = []
    for _ in range(ROUNDS):
        gunzip_runs.append(measure([GUNZIP, *paths]))
        one_core_runs.append(measure_scan(paths, jobs=1))
        two_core_runs.append(measure_scan(paths, jobs=2))
    gunzip = median(gunzip_runs)
    one_core = median(one_core_runs)
    two_cores = median(two_core_runs)

    gigabytes = sum(os.path.getsize(path) for path in paths) / 1e9
    cost = one_core.seconds / gunzip.seconds
    speedup = one_core.seconds / two_cores.seconds
    print(f"{gigabytes:.2f} GB; decompression: {gunzip}")
    print(f"one core: {one_core}, {cost:.2f}x the time of decompression")
    print(f"two cores: {two_cores}, {speedup:.2f}x as fast as one")


def compare_cores_on_one_file(paths: list[str]) -> None:
    """Gzip members can be strung together, which makes one huge WARC file of them all."""
    with tempfile.TemporaryDirectory() as folder:
        huge = Path(folder, "all.warc.gz")
        with huge.open("wb") as file:
            for path in paths:
                file.write(Path(path).read_bytes())
        one_core = measure_scan([str(huge)], jobs=1)
        two_cores = measure_scan([str(huge)], jobs=2)
    speedup = one_core.seconds / two_cores.seconds
    print(f"as one file, on two cores: {two_cores}, {speedup:.2f}x as fast as on one")


def compare_with_peer(paths: list[str]) -> None:
    """On a tenth of the files, since the peer is slow."""
    tenth = paths[: len(paths) // 10]
    print(f"a tenth on two cores: {measure_scan(tenth, jobs=2)}", flush=True)
    ours = measure_scan(tenth, jobs=1)
    # The peer is this script in a process of its own, so that it is measured as kapu is.
    theirs = measure([sys.executable, __file__, "--peer", *tenth])
    print(f"a tenth on one core: {ours}; warcio with Protego: {theirs}")
    print_lead(ours, theirs)


def main() -> None:
    if sys.argv[1] == "--peer":
        run_peer(sys.argv[2:])
        return
    captures = int(sys.argv[2]) if len(sys.argv) > 2 else DEFAULT_CAPTURES
    paths = prepare_warcs(Path(sys.argv[1]), captures)
    compare_with_decompression(paths)
    compare_cores_on_one_file(paths)
    compare_with_peer(paths)


if __name__ == "__main__":
    main()
