"""Keeps 64 connections to `kapu serve` busy for 30 seconds, and watches its memory."""

import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from measure import KAPU

CONNECTIONS = 64
DURATION_SECONDS = 30
SECONDS_BETWEEN_SAMPLES = 5

HEADERS = {"Content-Type": "application/json"}
TEXT = "User-agent: *\n" + "".join(f"Disallow: /shop/{n}/*?sort=\n" for n in range(100))
REQUESTS = {
    "lint": {"text": TEXT},
    "agents": {"text": TEXT},
    "diff": {"old": TEXT, "new": TEXT + "Allow: /shop/1/a\n"},
    "check": {"text": TEXT, "urls": ["/", "/shop/1/?sort=up"], "agents": ["Googlebot", "GPTBot"]},
    "edit": {"text": TEXT, "block": ["GPTBot"]},
}


def keep_asking(address: str, deadline: float) -> list[int]:
    """Sends the requests in turn on one connection, and returns the status of each answer."""
    connection = HTTPConnection(address)
    statuses = []
    while time.monotonic() < deadline:
        for route, body in REQUESTS.items():
            connection.request("POST", f"/api/v1/{route}", json.dumps(body), HEADERS)
            with connection.getresponse() as response:
                response.read()
                statuses.append(response.status)
    return statuses


def resident_megabytes(pid: int) -> int:
    # The line reads like `VmRSS:    26000 kB`.
    status = Path(f"/proc/{pid}/status").read_text()
    _, _, after_label = status.partition("VmRSS:")
    kilobytes = int(after_label.split()[0])
    return kilobytes // 1000


def sample_memory(pid: int) -> list[int]:
    samples = []
    for _ in range(DURATION_SECONDS // SECONDS_BETWEEN_SAMPLES):
        time.sleep(SECONDS_BETWEEN_SAMPLES)
        samples.append(resident_megabytes(pid))
    return samples


def read_address(server: subprocess.Popen[str]) -> str:
    """The host and port of the URL that the server prints first."""
    assert server.stdout
    url = server.stdout.readline()
    return urlsplit(url).netloc


def main() -> None:
    server = subprocess.Popen([KAPU, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True)
    try:
        address = read_address(server)
        deadline = time.monotonic() + DURATION_SECONDS
        with ThreadPoolExecutor(CONNECTIONS) as pool:
            clients = [pool.submit(keep_asking, address, deadline) for _ in range(CONNECTIONS)]
            memory = sample_memory(server.pid)
    finally:
        server.kill()

    statuses = []
    for client in clients:
        statuses.extend(client.result())
    errors = len(statuses) - statuses.count(HTTPStatus.OK)
    print(f"{len(statuses)} requests, {errors} errors")
    print(f"MB every {SECONDS_BETWEEN_SAMPLES} seconds: {memory}")


if __name__ == "__main__":
    main()
