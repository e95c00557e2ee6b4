"""Watches many loopback sites, and measures a round, the effect of stalled sites, and growth.

Needs Linux 5.7 or later, and curl. The one optional argument is the kapu to run.
"""

import asyncio
import os
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from ipaddress import IPv4Address
from pathlib import Path

from background import serve_in_background
from measure import KAPU, Run, measure

SITES = 10_000
STALLED_SITES = 200
SITES_FOR_GROWTH = 1_000
ROUNDS_FOR_GROWTH = 100

MAX_SECONDS = 60
MAX_MEGABYTES = 300
# For the noise between two runs. A stalled request lasts 30 seconds.
MAX_SECONDS_OF_DELAY = 3

FIRST_ADDRESS = IPv4Address("127.1.0.1")
SECONDS_PER_ANSWER = 0.05
PATHS = ["/robots.txt", "/sitemap.xml", "/"]
PAGES_PER_SITEMAP = 100

RULES = "".join(f"Disallow: /private-{number}/\n" for number in range(40))
PARAGRAPHS = '<p>Boots for every season. <a href="/shop/">See them all</a></p>\n' * 500
HOME_PAGE = f"<!doctype html><html><head><title>Shop</title></head><body>{PARAGRAPHS}</body></html>"


def body_of(host: str, path: str) -> str:
    if path == "/robots.txt":
        return f"User-agent: *\n{RULES}Sitemap: http://{host}/sitemap.xml\n"
    if path == "/sitemap.xml":
        pages = range(PAGES_PER_SITEMAP)
        entries = "".join(f"<url><loc>http://{host}/p/{page}</loc></url>" for page in pages)
        return f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</urlset>'
    return HOME_PAGE


class Sites:
    """Serves a site at every loopback address. None has an ETag, so all is read every time."""

    def __init__(self) -> None:
        self.stalled_hosts: set[str] = set()
        self.visits: Counter[str] = Counter()
        self.last_visit = 0.0

        listener = socket.socket()
        # Any address, but only on the loopback device.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"lo")
        listener.bind(("0.0.0.0", 0))
        listener.listen()
        self.port: int = listener.getsockname()[1]
        serve_in_background(listener, self.answer)

    def hosts(self, count: int) -> list[str]:
        return [f"{FIRST_ADDRESS + number}:{self.port}" for number in range(count)]

    async def answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        host = f"{writer.get_extra_info('sockname')[0]}:{self.port}"
        try:
            while request := await reader.readuntil(b"\r\n\r\n"):
                if host not in self.stalled_hosts:
                    await asyncio.sleep(SECONDS_PER_ANSWER)
                    writer.write(self.respond(host, request.decode().split(" ")[1]))
                    await writer.drain()
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    def respond(self, host: str, path: str) -> bytes:
        if path == "/":
            self.visits[host] += 1
            self.last_visit = time.monotonic()
        body = body_of(host, path)
        return f"HTTP/1.1 200 OK\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


def write_settings(folder: Path, hosts: list[str], every: str) -> Path:
    tables = [f'[[watch.site]]\nurl = "http://{host}"\npages = ["/"]\n' for host in hosts]
    path = folder / "kapu.toml"
    path.write_text(f'[watch]\nevery = "{every}"\n' + "".join(tables))
    return path


def download_with_curl(folder: Path, hosts: list[str]) -> Run:
    """The same requests, with nothing read or kept."""
    lines = [f'url = "http://{host}{path}"\n' for host in hosts for path in PATHS]
    (folder / "urls").write_text("".join(lines))
    flags = ["--silent", "--no-progress-meter", "--parallel", "--parallel-max", "300"]
    return measure(["curl", *flags, "--config", str(folder / "urls")], statuses=(0,))


def measure_rounds(kapu: str, sites: Sites, folder: Path) -> None:
    hosts = sites.hosts(SITES)
    command = [kapu, "watch", "--config", str(write_settings(folder, hosts, "5m")), "run", "--once"]
    curl = download_with_curl(folder, hosts)
    print(f"curl: {curl}")

    for name in ("first round", "next round"):
        sites.visits.clear()
        start = time.monotonic()
        run = measure(command, statuses=(0,))
        seconds_to_last_visit = sites.last_visit - start
        print(f"{name}: {run}, {run.seconds / curl.seconds:.2f} of curl's time")
        assert sites.visits == Counter(hosts), "a site was not visited exactly once"
        assert run.seconds < MAX_SECONDS and run.megabytes < MAX_MEGABYTES

    sites.stalled_hosts = set(hosts[:STALLED_SITES])
    sites.visits.clear()
    start = time.monotonic()
    run = measure([*command, "--format", "jsonl"], statuses=(1,))
    delay = sites.last_visit - start - seconds_to_last_visit
    print(f"{STALLED_SITES} stalled sites: the others are done {delay:.1f} s later; {run}")
    assert sites.visits == Counter(hosts[STALLED_SITES:]), "a site was not visited exactly once"
    assert run.lines == STALLED_SITES, "each stalled site must have one event"
    assert delay < MAX_SECONDS_OF_DELAY
    sites.stalled_hosts = set()


def measure_growth(kapu: str, sites: Sites, folder: Path) -> None:
    hosts = sites.hosts(SITES_FOR_GROWTH)
    command = [kapu, "watch", "--config", str(write_settings(folder, hosts, "2s")), "run"]
    measure([*command, "--once"], statuses=(0,))
    before = (folder / "kapu.db").stat().st_size

    sites.visits.clear()
    with subprocess.Popen(command) as process:
        while min(sites.visits[host] for host in hosts) < ROUNDS_FOR_GROWTH:
            assert process.poll() is None, "the watcher has ended"
            time.sleep(1)
        process.terminate()
    after = (folder / "kapu.db").stat().st_size
    print(f"{ROUNDS_FOR_GROWTH} rounds of {len(hosts):,} sites: {before:,} to {after:,} bytes")
    assert after == before


def main() -> None:
    kapu = sys.argv[1] if len(sys.argv) > 1 else KAPU
    os.environ["NO_PROXY"] = os.environ["no_proxy"] = "127.0.0.0/8"
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    sites = Sites()
    for job in (measure_rounds, measure_growth):
        with tempfile.TemporaryDirectory() as folder:
            job(kapu, sites, Path(folder))


if __name__ == "__main__":
    main()
