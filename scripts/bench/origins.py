"""Checks URLs on many loopback origins, and measures kapu's peak memory and open files.

Needs Linux 5.7 or later. The one optional argument is the kapu to run.
"""

import asyncio
import os
import socket
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from ipaddress import IPv4Address
from pathlib import Path

from background import serve_in_background
from measure import KAPU

MAX_MEGABYTES = 200
MAX_OPEN_FILES = 256

FIRST_ADDRESS = IPv4Address("127.1.0.1")
SECONDS_BETWEEN_SAMPLES = 0.002
BYTES_PER_RULE = 20


@dataclass
class Job:
    """A list that goes round all its origins, `rounds` times."""

    origins: int
    rounds: int
    file_bytes: int


JOBS = [
    Job(origins=20_000, rounds=2, file_bytes=2_000),
    Job(origins=500, rounds=20, file_bytes=511_000),
]


@dataclass
class Peaks:
    megabytes: float = 0
    open_files: int = 0


class Sites:
    """Serves one robots.txt at every loopback address, and keeps connections open."""

    def __init__(self, file_bytes: int) -> None:
        rules = "".join(f"Disallow: /p/{n:06}\n" for n in range(file_bytes // BYTES_PER_RULE))
        body = f"User-agent: *\n{rules}"
        self.response = f"HTTP/1.1 200 OK\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        self.requests = 0

        listener = socket.socket()
        # Any address, but only on the loopback device.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"lo")
        listener.bind(("0.0.0.0", 0))
        listener.listen()
        self.port: int = listener.getsockname()[1]
        serve_in_background(listener, self.answer)

    async def answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while await reader.readuntil(b"\r\n\r\n"):
                self.requests += 1
                writer.write(self.response)
                await writer.drain()
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()


def watch(process: subprocess.Popen[bytes]) -> Peaks:
    """Waits for the process, which must exit with 0. Its open files are sampled."""
    peaks = Peaks()
    while True:
        peaks.open_files = max(peaks.open_files, len(os.listdir(f"/proc/{process.pid}/fd")))
        ended, status, usage = os.wait4(process.pid, os.WNOHANG)
        if ended:
            assert status == 0, "kapu did not allow every URL"
            peaks.megabytes = usage.ru_maxrss * 1024 / 1_000_000
            return peaks
        time.sleep(SECONDS_BETWEEN_SAMPLES)


def run(kapu: str, job: Job, folder: Path) -> Peaks:
    sites = Sites(job.file_bytes)
    origins = [f"http://{FIRST_ADDRESS + number}:{sites.port}" for number in range(job.origins)]
    urls = [f"{origin}/page/{page}" for page in range(job.rounds) for origin in origins]
    (folder / "urls.txt").write_text("\n".join(urls))

    command = [kapu, "check", "--urls", str(folder / "urls.txt"), "--format", "csv"]
    with (folder / "rows.csv").open("w") as output:
        environment = {**os.environ, "NO_PROXY": "127.0.0.0/8"}
        peaks = watch(subprocess.Popen(command, stdout=output, env=environment))

    rows = (folder / "rows.csv").read_text().splitlines()[1:]
    assert [row.split(",")[0] for row in rows] == urls, "the rows are not those of the list"
    assert sites.requests == job.origins, "an origin was not asked exactly once"
    return peaks


def main() -> None:
    kapu = sys.argv[1] if len(sys.argv) > 1 else KAPU
    for job in JOBS:
        start = time.monotonic()
        with tempfile.TemporaryDirectory() as folder:
            peaks = run(kapu, job, Path(folder))
        print(
            f"{job.origins * job.rounds:,} URLs on {job.origins:,} origins, "
            f"with files of {job.file_bytes:,} bytes: {time.monotonic() - start:.1f} s, "
            f"{peaks.megabytes:.0f} MB, {peaks.open_files} open files"
        )
        assert peaks.megabytes < MAX_MEGABYTES
        assert peaks.open_files < MAX_OPEN_FILES


if __name__ == "__main__":
    main()
