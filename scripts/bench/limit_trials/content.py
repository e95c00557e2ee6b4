"""Describes large inputs, which are made only when a trial needs them."""

import io
import itertools
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator

KIB = 1 << 10
MIB = 1 << 20

# It gives the bytes piece by piece, and may have no end.
Content = Callable[[], Iterator[bytes]]


def text(whole: str) -> Content:
    return lambda: iter([whole.encode()])


def joined(*parts: str | Content) -> Content:
    contents = [text(part) if isinstance(part, str) else part for part in parts]
    return lambda: itertools.chain.from_iterable(content() for content in contents)


def repeated(piece: str, times: int) -> Content:
    def pieces() -> Iterator[bytes]:
        batch = max(1, MIB // len(piece))
        for done in range(0, times, batch):
            yield piece.encode() * min(batch, times - done)

    return pieces


def filled(piece: str, size: int) -> Content:
    """As many copies of `piece` as fit into `size` bytes."""
    return repeated(piece, size // len(piece))


def endless(piece: str) -> Content:
    return filled(piece, 1 << 60)


def trickled(piece: str) -> Content:
    """Ten copies of `piece` a second, without end."""

    def pieces() -> Iterator[bytes]:
        while True:
            yield piece.encode()
            time.sleep(0.1)

    return pieces


def numbered(template: str, count: int) -> Content:
    """A copy of `template` for each number, which takes the place of `<N>`."""
    return lambda: (template.replace("<N>", str(number)).encode() for number in range(count))


def gzipped(content: Content) -> Content:
    def pieces() -> Iterator[bytes]:
        packer = zlib.compressobj(level=1, wbits=16 + zlib.MAX_WBITS)
        for piece in content():
            yield packer.compress(piece)
        yield packer.flush()

    return pieces


def zipped(parts: dict[str, Content]) -> Content:
    def pieces() -> Iterator[bytes]:
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, content in parts.items():
                with archive.open(name, "w") as part:
                    part.writelines(content())
        yield file.getvalue()

    return pieces
