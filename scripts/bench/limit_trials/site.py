"""A site on loopback whose answers may have no end."""

import contextlib
import socketserver
import threading
from collections.abc import Iterator

from .content import Content, joined

# In a trial's command and in small pieces of its content, this stands for the site's origin.
SITE = "<SITE>"

NOT_FOUND = joined("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n")


def response(body: str | Content, header: str = "Content-Type: text/html") -> Content:
    return joined(f"HTTP/1.1 200 OK\r\nConnection: close\r\n{header}\r\n\r\n", body)


def with_origin(content: Content, origin: str) -> Iterator[bytes]:
    return (piece.replace(SITE.encode(), origin.encode()) for piece in content())


@contextlib.contextmanager
def serving(responses: dict[str, Content]) -> Iterator[str]:
    """Gives the origin at which each path gets its response."""

    class Handler(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            # kapu hangs up when it has had enough.
            with contextlib.suppress(ConnectionError):
                path = self.rfile.readline().decode().partition(" ")[2].partition(" ")[0]
                while self.rfile.readline().strip():
                    pass
                self.wfile.writelines(with_origin(responses.get(path, NOT_FOUND), origin))

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        origin = f"http://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield origin
        finally:
            server.shutdown()
