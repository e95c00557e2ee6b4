import csv
import os
import threading
import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append((self.path, time.monotonic(), self.headers["User-Agent"]))
        reply = self.server.replies.get(self.path, (200, b"a page"))
        if callable(reply):
            return reply(self)
        status, body, *headers = reply
        self.send_response(status)
        for name, value in [("Content-Length", len(body)), *headers]:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """Answers from `replies`, by path: (status, body, *headers), or a function of the handler."""

    request_queue_size = 128

    def __init__(self, replies):
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies, self.seen = replies, []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def paths(self):
        return sorted(path for path, *_ in self.seen)


@pytest.fixture
def serve():
    sites = []

    def start(replies):
        sites.append(Site(replies))
        return sites[-1]

    yield start
    for site in sites:
        site.shutdown()
        site.server_close()


@pytest.fixture(scope="session")
def data():
    if not os.environ.get("KAPU_DATA"):
        pytest.skip("KAPU_DATA is not set")
    return Path(os.environ["KAPU_DATA"])


@pytest.fixture(scope="session")
def real_checks(data):
    """The agents and URLs that are recorded for each real file."""
    checks = defaultdict(list)
    with (data / "real-checks.tsv").open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            checks[data / "real" / row["file"]].append((row["agent"], row["url"]))
    return checks
