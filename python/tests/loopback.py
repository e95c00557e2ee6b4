"""A web site on loopback, which the `serve` fixture starts."""

import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

# How soon the server notices that it is to shut down.
POLL_SECONDS = 0.01


class Reply(NamedTuple):
    status: int
    body: bytes = b""
    location: str | None = None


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
        self.send_response(reply.status)
        self.send_header("Content-Length", len(reply.body))
        if reply.location is not None:
            self.send_header("Location", reply.location)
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

    def paths(self):
        """The paths that were requested, sorted."""
        return sorted(request.path for request in self.seen)
