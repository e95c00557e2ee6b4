"""Writes WARC files with warcio, a writer that owes nothing to kapu."""

import io
from typing import NamedTuple

from warcio.warcwriter import WARCWriter

CAPTURE_TIME = "2026-01-02T03:04:05Z"

FILE = b"""\
User-agent: GPTBot
Disallow: /

User-agent: *
Disallow: cart/
Disallow: /cart/
Crawl-delay: 2.5
Content-Signal: search=yes, ai-train=no
Sitemap: https://a.example/map.xml
"""


class Capture(NamedTuple):
    url: str
    response: bytes


def http_response(body, headers=None, *, status="200 OK"):
    head = f"HTTP/1.1 {status}\r\n"
    for name, value in (headers or {}).items():
        head += f"{name}: {value}\r\n"
    return head.encode() + b"\r\n" + body


def numbered_file(number):
    """`FILE`, made unique by a comment."""
    return FILE + f"# {number}".encode()


def numbered_sites(numbers):
    """For the number 7, a capture of `https://7.example/robots.txt`, and so on."""
    captures = []
    for number in numbers:
        url = f"https://{number}.example/robots.txt"
        captures.append(Capture(url, http_response(numbered_file(number))))
    return captures


def write_warc(path, captures, version="1.0"):
    """Lays out the captures as Common Crawl does, compressed if `path` ends in `.gz`."""
    with path.open("wb") as file:
        writer = WARCWriter(file, gzip=path.suffix == ".gz", warc_version=version)
        writer.write_record(writer.create_warcinfo_record(path.name, {"isPartOf": "tests"}))
        for url, response in captures:
            write_record(writer, url, "request", b"GET / HTTP/1.1\r\n\r\n")
            write_record(writer, url, "response", response)
            write_record(writer, url, "metadata", b"a: 1")
    return path


def write_record(writer, url, kind, block):
    record = writer.create_warc_record(
        url, kind, io.BytesIO(block), len(block), warc_headers_dict={"WARC-Date": CAPTURE_TIME}
    )
    # Common Crawl repeats this field.
    record.rec_headers.add_header("WARC-Protocol", "h2")
    record.rec_headers.add_header("WARC-Protocol", "tls/1.3")
    writer.write_record(record)


def write_revisit(path, url, http_head, profile="identical-payload-digest"):
    """Appends a revisit that names its original in every way."""
    head = f"""\
WARC/1.1
WARC-Type: revisit
WARC-Target-URI: {url}
WARC-Date: {CAPTURE_TIME}
WARC-Record-ID: <urn:x:revisit>
WARC-Profile: http://netpreserve.org/warc/1.1/revisit/{profile}
WARC-Payload-Digest: sha1:ABC
WARC-Refers-To: <urn:x:original>
WARC-Refers-To-Target-URI: <HTTP://Original.test:80/robots.txt>
WARC-Refers-To-Date: 1970-01-01T00:00:01Z
WARC-Truncated: length
Content-Length: {len(http_head)}

"""
    with path.open("ab") as file:
        file.write(head.replace("\n", "\r\n").encode() + http_head + b"\r\n\r\n")
