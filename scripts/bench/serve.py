"""Keeps 64 connections to `kapu serve` busy for 30 seconds, and watches its memory."""

import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

from measure import KAPU

TEXT = "User-agent: *\n" + "".join(f"Disallow: /shop/{n}/*?sort=\n" for n in range(100))
REQUESTS = {
    "lint": {"text": TEXT},
    "agents": {"text": TEXT},
    "diff": {"old": TEXT, "new": TEXT + "Allow: /shop/1/a\n"},
    "check": {"text": TEXT, "urls": ["/", "/shop/1/?sort=up"], "agents": ["Googlebot", "GPTBot"]},
    "edit": {"text": TEXT, "block": ["GPTBot"]},
}


def keep_asking(address: str, until: float) -> list[int]:
    connection, statuses = HTTPConnection(address), []
    while time.monotonic() < until:
        for route, body in REQUESTS.items():
            headers = {"Content-Type": "application/json"}
            connection.request("POST", f"/api/v1/{route}", json.dumps(body), headers)
            with connection.getresponse() as response:
                response.read()
                statuses.append(response.status)
    return statuses


def resident_megabytes(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) // 1000


def main() -> None:
    server = subprocess.Popen([KAPU, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True)
    try:
        assert server.stdout
        address, until = server.stdout.readline().split("/")[2], time.monotonic() + 30
        with ThreadPoolExecutor(64) as pool:
            clients = [pool.submit(keep_asking, address, until) for _ in range(64)]
            memory = []
            for _ in range(6):
                time.sleep(5)
                memory.append(resident_megabytes(server.pid))
        statuses = [status for client in clients for status in client.result()]
    finally:
        server.kill()
    print(f"{len(statuses)} requests, {sum(status != 200 for status in statuses)} errors")
    print(f"MB every 5 seconds: {memory}")


if __name__ == "__main__":
    main()
