"""A web site on loopback, which the `serve` fixture starts."""

import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from typing import NamedTuple

# How soon the server notices that it is to shut down.
POLL_SECONDS = 0.01


class Reply(NamedTuple):
    status: int
    body: bytes = b""
    location: str | None = None
    headers: tuple[tuple[str, str], ...] = ()


class SeenRequest(NamedTuple):
    path: str
    time: float
    user_agent: str | None


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        request = SeenRequest(self.path, time.monotonic(), self.headers["User-Agent"])
        self.server.seen.append(request)
        reply = self.server.replies.get(self.path, Reply(200, b"a page"))
        if callable(reply):
            reply(self)
        else:
            self.send_reply(Reply(*reply))

    def send_reply(self, reply):
        # Unlike `send_response`, this adds no Date, so that a test can give its own.
        self.send_response_only(reply.status)
        self.send_header("Content-Length", len(reply.body))
        if reply.location is not None:
            self.send_header("Location", reply.location)
        for name, value in reply.headers:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """Answers from `replies`, by path, and lists the requests in `seen`.

    A reply is a `Reply`, a plain `(status, body)`, or a function that writes to the handler. Any
    other path gets a page.
    """

    request_queue_size = 128

    def __init__(self, replies):
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies = replies
        self.seen = []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(POLL_SECONDS,), daemon=True).start()

    def gaps(self):
        """The seconds between the requests for pages."""
        times = sorted(request.time for request in self.seen if request.path != "/robots.txt")
        return [later - earlier for earlier, later in pairwise(times)]

    def paths(self):
        """The paths that were requested, sorted."""
        return sorted(request.path for request in self.seen)


def hang_up(handler):
    """A reply that closes the connection without an answer."""


def in_turn(*replies):
    """A reply that gives each of these once, and the last from then on."""
    left = list(replies)

    def reply(handler):
        handler.send_reply(left.pop(0) if len(left) > 1 else left[0])

    return reply


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(POLL_SECONDS)
