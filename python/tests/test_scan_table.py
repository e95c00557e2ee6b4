"""The table that `kapu scan` writes, as another program reads it."""

import gzip
import zlib
from typing import NamedTuple

import brotli
import duckdb
import pyarrow as pa
import pytest
from repository import code_blocks
from scans import Counts, read_rows, scan, sha256
from warcio.archiveiterator import ArchiveIterator
from warcs import FILE, Capture, http_response, numbered_sites, write_revisit, write_warc

import kapu

GZIP_HEADER_SIZE = 10
GZIP_TRAILER_SIZE = 8
GZIPPED = gzip.compress(FILE)
GZIP_ENCODING = {"Content-Encoding": "gzip"}


def test_the_columns_are_those_of_schema_version_1(tmp_path):
    capture = Capture("https://www.A.example:443/robots.txt", http_response(FILE))
    warc = write_warc(tmp_path / "a.warc.gz", [capture])
    output = tmp_path / "out"
    counts = scan(warc, "--agent=gptbot", "--agent=*", "--lint", output=output)
    assert counts == Counts(records=1, parsed=1, damaged=0)

    parts = f"'{output}/*.parquet'"
    columns = duckdb.sql(f"select column_name, column_type from (describe from {parts})").fetchall()
    [row] = read_rows(output)
    cells = [(name, kind, value) for (name, kind), value in zip(columns, row, strict=True)]
    with warc.open("rb") as file:
        [_info, _request, head, _metadata] = [each.rec_headers for each in ArchiveIterator(file)]
    assert cells == [
        ("source", "VARCHAR", str(warc)),
        ("url", "VARCHAR", "https://www.A.example:443/robots.txt"),
        ("origin", "VARCHAR", "https://www.a.example"),
        ("time", "TIMESTAMP WITH TIME ZONE", 1767323045_000000),
        ("status", "INTEGER", 200),
        ("redirect", "VARCHAR", None),
        ("kind", "VARCHAR", "text"),
        ("size", "INTEGER", len(FILE)),
        ("digest", "VARCHAR", sha256(FILE)),
        ("truncated", "BOOLEAN", False),
        ("rules", "INTEGER", 3),
        ("agents", "VARCHAR[]", ["*", "gptbot"]),
        ("sitemaps", "VARCHAR[]", ["https://a.example/map.xml"]),
        ("content_signals", "VARCHAR[]", ["search=yes, ai-train=no"]),
        ("content_usage", "VARCHAR[]", []),
        ("ai_train", "BOOLEAN", False),
        ("lint", "VARCHAR[]", sorted({finding.rule for finding in kapu.lint(FILE)})),
        ("gptbot_named", "BOOLEAN", True),
        ("gptbot_access", "VARCHAR", "none"),
        ("gptbot_delay", "DOUBLE", None),
        ("star_named", "BOOLEAN", True),
        ("star_access", "VARCHAR", "some"),
        ("star_delay", "DOUBLE", 2.5),
        ("host", "VARCHAR", "www.a.example"),
        ("domain", "VARCHAR", "a.example"),
        ("site", "VARCHAR", "a.example"),
        ("is_robots_txt", "BOOLEAN", True),
        ("url_key", "VARCHAR", "https://www.a.example/robots.txt"),
        ("redirect_key", "VARCHAR", None),
        ("record_id", "VARCHAR", head["WARC-Record-ID"].strip("<>")),
        ("payload_digest", "VARCHAR", head["WARC-Payload-Digest"]),
        ("refers_to_id", "VARCHAR", None),
        ("refers_to_key", "VARCHAR", None),
        ("refers_to_time", "TIMESTAMP WITH TIME ZONE", None),
        ("gptbot_closed", "BOOLEAN", True),
        ("gptbot_home_open", "BOOLEAN", False),
        ("gptbot_vs_unnamed", "VARCHAR", "worse"),
        ("star_closed", "BOOLEAN", False),
        ("star_home_open", "BOOLEAN", True),
        ("star_vs_unnamed", "VARCHAR", "same"),
    ]
    version = f"select value from parquet_kv_metadata({parts}) where key = 'kapu.schema'"
    assert duckdb.sql(version).fetchall() == [(b"1",)]


class Row(NamedTuple):
    """The columns that depend on the kind of response."""

    kind: str
    digest: str | None
    gptbot_access: str | None
    truncated: bool = False
    redirect: str | None = None


def scan_response(folder, response):
    """The row of one response, and whether its body was parsed."""
    warc = write_warc(folder / "a.warc", [Capture("http://a.example/robots.txt", response)])
    counts = scan(warc, output=folder / "out")
    assert counts.records == 1
    assert counts.damaged == 0
    [row] = read_rows(folder / "out", ", ".join(Row._fields))
    return Row(*row), counts.parsed == 1


def in_two_chunks(body):
    """Chunked transfer coding, with an extension on the first chunk."""
    first, second = body[:9], body[9:]
    first_chunk = b"%X;x=y\r\n%s\r\n" % (len(first), first)
    second_chunk = b"%X\r\n%s\r\n" % (len(second), second)
    return first_chunk + second_chunk + b"0\r\n\r\n"


def raw_deflate(body):
    """Without zlib's header of two bytes and checksum of four."""
    return zlib.compress(body)[2:-4]


RESPONSES_WITH_THE_WHOLE_FILE = {
    "decoded by the crawler": http_response(
        FILE, {"X-Crawler-Content-Encoding": "gzip", "X-Crawler-Transfer-Encoding": "chunked"}
    ),
    "chunked and gzipped": http_response(
        in_two_chunks(GZIPPED), {"Transfer-Encoding": "chunked", "content-encoding": "GZIP"}
    ),
    "plain despite its headers": http_response(
        FILE, {"Transfer-Encoding": "chunked", "Content-Encoding": "gzip"}
    ),
    "deflate": http_response(zlib.compress(FILE), {"Content-Encoding": "deflate"}),
    "raw deflate": http_response(raw_deflate(FILE), {"Content-Encoding": "deflate"}),
    "brotli": http_response(brotli.compress(FILE), {"Content-Encoding": "br"}),
    "zstd": http_response(pa.compress(FILE, "zstd", asbytes=True), {"Content-Encoding": "zstd"}),
    "after an interim response": http_response(http_response(FILE), status="100 Continue"),
}


@pytest.mark.parametrize("name", RESPONSES_WITH_THE_WHOLE_FILE)
def test_a_body_is_decoded_however_it_was_sent(tmp_path, name):
    row, is_parsed = scan_response(tmp_path, RESPONSES_WITH_THE_WHOLE_FILE[name])
    assert row == Row("text", sha256(FILE), gptbot_access="none")
    assert is_parsed


def test_gzip_that_ends_early_is_parsed_and_marked(tmp_path):
    response = http_response(GZIPPED[:-GZIP_TRAILER_SIZE], GZIP_ENCODING)
    row, is_parsed = scan_response(tmp_path, response)
    assert row == Row("text", sha256(FILE), gptbot_access="none", truncated=True)
    assert is_parsed


@pytest.mark.parametrize(
    ("status", "headers", "truncated"),
    [
        ("200 OK", {"Content-Length": len(FILE)}, False),
        ("200 OK", {"Content-Length": len(FILE) + 1}, True),
        ("206 Partial", {"Content-Range": f"bytes 0-{len(FILE) - 1}/{len(FILE)}"}, False),
        ("206 Partial", {"Content-Range": f"bytes 0-{len(FILE) - 1}/9999"}, True),
    ],
)
def test_a_body_that_is_shorter_than_its_head_says_is_marked(tmp_path, status, headers, truncated):
    row, _is_parsed = scan_response(tmp_path, http_response(FILE, headers, status=status))
    assert row.truncated == truncated


def test_corrupt_gzip_gives_no_verdict(tmp_path):
    response = http_response(GZIPPED[:GZIP_HEADER_SIZE] + b"\xff" * 9, GZIP_ENCODING)
    row, is_parsed = scan_response(tmp_path, response)
    assert row == Row("undecodable", digest=None, gptbot_access=None)
    assert not is_parsed


def test_an_html_page_is_parsed_and_allows_everything(tmp_path):
    row, is_parsed = scan_response(tmp_path, http_response(b"<html>"))
    assert row == Row("html", sha256(b"<html>"), gptbot_access="all")
    assert is_parsed


def test_a_404_allows_everything_whatever_its_body_says(tmp_path):
    row, is_parsed = scan_response(tmp_path, http_response(FILE, status="404 Not Found"))
    assert row == Row("text", sha256(FILE), gptbot_access="all")
    assert not is_parsed


def test_a_503_blocks_everything(tmp_path):
    row, is_parsed = scan_response(tmp_path, http_response(b"", status="503"))
    assert row == Row("empty", sha256(b""), gptbot_access="none")
    assert not is_parsed


def test_a_redirect_gives_its_target_and_no_verdict(tmp_path):
    response = http_response(b"", {"Location": "/b"}, status="301 Moved")
    row, is_parsed = scan_response(tmp_path, response)
    assert row == Row("empty", sha256(b""), gptbot_access=None, redirect="http://a.example/b")
    assert not is_parsed


@pytest.mark.parametrize(
    ("http_head", "profile", "status", "payload_digest", "access"),
    [
        (http_response(b""), "identical-payload-digest", 200, "sha1:ABC", None),
        (b"", "identical-payload-digest", None, "sha1:ABC", None),
        (http_response(b"", status="503"), "identical-payload-digest", 503, "sha1:ABC", "none"),
        (b"", "server-not-modified", 304, None, None),
    ],
)
def test_a_revisit_names_its_original_and_is_no_empty_file(
    tmp_path, http_head, profile, status, payload_digest, access
):
    write_revisit(tmp_path / "a.warc", "https://a.test/robots.txt", http_head, profile)
    assert scan(tmp_path / "a.warc", output=tmp_path / "out") == Counts(1, parsed=0, damaged=0)

    own = "kind, digest, rules, truncated, status, payload_digest, gptbot_access"
    expected = ("revisit", None, None, False, status, payload_digest, access)
    assert read_rows(tmp_path / "out", own) == [expected]
    original = "refers_to_id, refers_to_key, epoch(refers_to_time)"
    expected = ("urn:x:original", "http://original.test/robots.txt", 1)
    assert read_rows(tmp_path / "out", original) == [expected]


def test_threads_that_share_one_input_keep_its_order(tmp_path):
    captures = numbered_sites(range(1000))
    warc = write_warc(tmp_path / "a.warc", captures)
    warc.write_bytes(warc.read_bytes() * 5)

    counts = scan(warc, "--jobs", "4", output=tmp_path / "out")
    assert counts == Counts(records=5000, parsed=5000, damaged=0)
    urls = duckdb.sql(f"select url from '{tmp_path}/out/*.parquet'").fetchall()
    assert urls == [(capture.url,) for capture in captures] * 5


def test_the_queries_of_the_manual_run(tmp_path, monkeypatch):
    redirect = http_response(b"", {"Location": "//0.example/robots.txt"}, status="301 Moved")
    captures = [*numbered_sites([0, 1]), Capture("https://b.example/robots.txt", redirect)]
    monkeypatch.chdir(tmp_path)
    scan(write_warc(tmp_path / "a.warc", captures), output="table")

    results = [duckdb.sql(query).fetchall() for query in code_blocks("scan.md", "sql")]
    assert results == [[("none", 2)], [("*", 2), ("gptbot", 2)]]
