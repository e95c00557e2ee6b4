"""Runs a benchmark's server beside it."""

import asyncio
import socket
import threading
from collections.abc import Awaitable, Callable

Handler = Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]]


def serve_in_background(listener: socket.socket, answer: Handler) -> None:
    """`answer` gets each connection, until the benchmark ends."""

    async def serve() -> None:
        server = await asyncio.start_server(answer, sock=listener)
        await server.serve_forever()

    threading.Thread(target=asyncio.run, args=[serve()], daemon=True).start()
