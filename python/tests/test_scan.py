import bz2
import gzip
import hashlib
import json
import lzma
import random
import re
import shutil
import subprocess
import time
import zlib
from pathlib import Path

import brotli
import duckdb
import pytest
from warcs import KAPU, message, rows, run, scan, write_warc

import kapu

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


def sha256(body):
    return hashlib.sha256(body).hexdigest()


def sites(count, start=0):
    return [
        (f"https://{n}.example/robots.txt", message(FILE + b"# %d" % n))
        for n in range(start, start + count)
    ]


def test_schema_version_1(tmp_path):
    warc = write_warc(tmp_path / "a.warc.gz", [("https://A.example:443/robots.txt", message(FILE))])
    assert scan(warc, "--output", tmp_path / "out", "--agent=gptbot", "--agent=*", "--lint") == (
        1,
        1,
        0,
    )
    parts = f"'{tmp_path}/out/*.parquet'"
    columns = duckdb.sql(f"describe from {parts}").fetchall()
    [values] = rows(tmp_path / "out")
    assert [(*column[:2], value) for column, value in zip(columns, values, strict=True)] == [
        ("source", "VARCHAR", str(warc)),
        ("url", "VARCHAR", "https://A.example:443/robots.txt"),
        ("origin", "VARCHAR", "https://a.example"),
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
        ("lint", "VARCHAR[]", sorted({found.rule for found in kapu.lint(FILE)})),
        ("gptbot_named", "BOOLEAN", True),
        ("gptbot_access", "VARCHAR", "none"),
        ("gptbot_delay", "DOUBLE", None),
        ("star_named", "BOOLEAN", True),
        ("star_access", "VARCHAR", "some"),
        ("star_delay", "DOUBLE", 2.5),
    ]
    version = f"select value from parquet_kv_metadata({parts}) where key = 'kapu.schema'"
    assert duckdb.sql(version).fetchall() == [(b"1",)]


def test_each_kind_of_response(tmp_path):
    def chunked(body):
        return b"9;x=y\r\n%s\r\n%X\r\n%s\r\n0\r\n\r\n" % (body[:9], len(body) - 9, body[9:])

    packed = gzip.compress(FILE)
    whole = ("text", sha256(FILE), False, None, "none")
    cases = [
        (
            message(FILE, X_Crawler_Content_Encoding="gzip", X_Crawler_Transfer_Encoding="chunked"),
            whole,
        ),
        (message(chunked(packed), Transfer_Encoding="chunked", content_encoding="GZIP"), whole),
        (message(FILE, Transfer_Encoding="chunked", Content_Encoding="gzip"), whole),
        (message(zlib.compress(FILE), Content_Encoding="deflate"), whole),
        (message(zlib.compress(FILE)[2:-4], Content_Encoding="deflate"), whole),
        (message(brotli.compress(FILE), Content_Encoding="br"), whole),
        (message(message(FILE), "100 Continue"), whole),
        (message(packed[:-8], Content_Encoding="gzip"), ("text", sha256(FILE), True, None, "none")),
        (
            message(packed[:10] + b"\xff" * 9, Content_Encoding="gzip"),
            ("undecodable", None, False, None, None),
        ),
        (message(b"<html>"), ("html", sha256(b"<html>"), False, None, "all")),
        (message(FILE, "404 Not Found"), ("text", sha256(FILE), False, None, "all")),
        (message(b"", "503"), ("empty", sha256(b""), False, None, "none")),
        (
            message(b"", "301 Moved", Location="/b"),
            ("empty", sha256(b""), False, "http://a.example/b", None),
        ),
    ]
    captures = [(f"http://a.example/{n:02}", response) for n, (response, _) in enumerate(cases)]
    assert scan(write_warc(tmp_path / "a.warc", captures), "--output", tmp_path / "out") == (
        13,
        9,
        0,
    )
    found = rows(tmp_path / "out", "kind, digest, truncated, redirect, gptbot_access")
    assert found == [expected for _, expected in cases]


@pytest.mark.parametrize("writer", ["warcio 1.0", "warcio 1.1 gzip", "wget", "a folder"])
def test_the_real_files_are_read_whole(data, serve, tmp_path, writer):
    bodies = {path.name: path.read_bytes() for path in (data / "real").iterdir()}
    source = tmp_path / ("a.warc" if writer == "warcio 1.0" else "a.warc.gz")
    if writer == "wget":
        if not shutil.which("wget"):
            pytest.skip("wget is not installed")
        site = serve({f"/{name}": (200, body) for name, body in bodies.items()})
        urls = "\n".join(f"{site.url}/{name}" for name in bodies)
        command = ["wget", "-q", "--no-proxy", "-i", "-", "-O", "pages", "--warc-file", "a"]
        subprocess.run(command, input=urls, text=True, cwd=tmp_path, check=True)
    elif writer == "a folder":
        source = data / "real"
    else:
        captures = [(f"https://example.com/{name}", message(body)) for name, body in bodies.items()]
        write_warc(source, captures, writer.split()[1])

    assert scan(source, "--output", tmp_path / "out") == (len(bodies), len(bodies), 0)
    for url, digest, access in rows(tmp_path / "out", "url, digest, googlebot_access"):
        body = bodies.pop(url.rpartition("/")[2])
        assert (digest, access) == (
            sha256(body),
            kapu.Robots.parse(body).policy("Googlebot").access(),
        )
    assert not bodies


def test_a_list_is_downloaded_and_failures_are_tried_again(serve, tmp_path):
    warcs = [write_warc(tmp_path / f"{n}.warc.gz", sites(5, 5 * n)).read_bytes() for n in range(3)]
    site = serve({"/c/0.warc.gz": (200, warcs[0]), "/c/2.warc.gz": (404, b"")})

    def busy_once(handler):
        site.replies["/c/1.warc.gz"] = (200, warcs[1])
        handler.send_error(503)

    site.replies["/c/1.warc.gz"] = busy_once
    site.replies["/r.paths.gz"] = (200, gzip.compress(b"c/0.warc.gz\nc/1.warc.gz\nc/2.warc.gz\n"))
    arguments = [f"{site.url}/r.paths.gz", "--base-url", site.url, "--output", tmp_path / "out"]
    ran = run(*arguments)
    assert (ran.returncode, json.loads(ran.stdout)["records"]) == (2, 10)
    assert "2.warc.gz: HTTP 404" in ran.stderr

    site.replies["/c/2.warc.gz"] = (200, b"<html>Please slow down</html>")
    ran = run(*arguments)
    assert (ran.returncode, json.loads(ran.stdout)["failed"]) == (2, 1)

    site.replies["/c/2.warc.gz"] = (200, warcs[2])
    assert scan(*arguments) == (15, 15, 0)
    assert site.paths().count("/c/0.warc.gz") == 1
    assert len(set(rows(tmp_path / "out", "url"))) == 15


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_list_of_paths_however_it_was_saved(tmp_path, encoding, newline):
    warc = write_warc(tmp_path / "a b.warc", sites(2))
    write_warc(tmp_path / "c.warc.gz", sites(1, 2))
    lines = ["# inputs", f" {warc} ", "", '"c.warc.gz"', "a b.warc"]
    (tmp_path / "list.txt").write_bytes(newline.join(lines).encode(encoding))
    assert scan(tmp_path / "list.txt", "--output", tmp_path / "out") == (3, 3, 0)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.warc.xz", lzma.compress(b"WARC/1.1"), "only gzip is unpacked"),
        ("a.warc.bz2", bz2.compress(b"WARC/1.1"), "only gzip is unpacked"),
        ("a.warc", b"", "holds no WARC record"),
        ("list.csv", b"a.warc.gz,123\n", "does not look like one"),
        ("list.txt", b"path\na.warc.gz\n", "it lists `path`"),
    ],
)
def test_other_files_do_not_pass_for_an_open_site(tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    assert words in run(tmp_path / name, "--output", tmp_path / "out").stderr


def test_damage_is_counted_and_survives_a_second_run(tmp_path):
    warc = write_warc(tmp_path / "a.warc", sites(3))
    warc.write_bytes(warc.read_bytes().replace(FILE + b"# 1", FILE[:20]))
    for _ in range(2):
        assert scan(warc, "--output", tmp_path / "out") == (2, 2, 1)
    assert rows(tmp_path / "out", "origin") == [("https://0.example",), ("https://2.example",)]


def test_a_folder_of_another_scan_is_refused(tmp_path):
    a, b = (write_warc(tmp_path / name, sites(1)) for name in ["a.warc", "b.warc"])
    out = ["--output", tmp_path / "out"]
    scan(a, *out)
    assert "not among the inputs" in run(b, *out).stderr
    assert "ask for the same" in run(a, "--lint", *out).stderr
    assert scan(tmp_path, *out) == (2, 2, 0)
    (tmp_path / "out/other.parquet").write_text("x")
    assert "other.parquet is no whole part" in run(a, b, *out).stderr
    (tmp_path / "out/other.parquet").unlink()
    write_warc(a, sites(2))
    assert "has changed" in run(a, b, *out).stderr


def test_a_run_that_is_killed_at_random_equals_one_that_is_not(serve, tmp_path):
    warc = write_warc(tmp_path / "a.warc.gz", sites(100)).read_bytes()
    site = serve({f"/{n}.warc.gz": (200, warc) for n in range(160)})
    (tmp_path / "paths").write_text("\n".join(site.url + path for path in site.replies))
    command = [KAPU, "scan", tmp_path / "paths", "--jobs", "2", "--output"]
    whole = subprocess.run([*command, tmp_path / "whole"], capture_output=True, check=True).stdout

    choose, parts = random.Random(0), set()
    for _ in range(12):
        moment = len(site.seen) + choose.randrange(1, 50)
        with subprocess.Popen([*command, tmp_path / "cut"], stdout=subprocess.DEVNULL) as process:
            while len(site.seen) < moment and process.poll() is None:
                time.sleep(0.001)
            process.kill()
        parts.add(len(list(tmp_path.glob("cut/*.parquet"))))
    assert len(parts) > 2, "the kills must fall in the middle of the work"

    assert (
        subprocess.run([*command, tmp_path / "cut"], capture_output=True, check=True).stdout
        == whole
    )
    assert rows(tmp_path / "cut") == rows(tmp_path / "whole")
    assert not list(tmp_path.glob("cut/.part*"))


def test_threads_that_share_one_input_keep_its_order(tmp_path):
    warc = write_warc(tmp_path / "a.warc", sites(1000))
    warc.write_bytes(warc.read_bytes() * 5)
    assert scan(warc, "--jobs", "4", "--output", tmp_path / "out") == (5000, 5000, 0)
    urls = duckdb.sql(f"select url from '{tmp_path}/out/*.parquet'").fetchall()
    assert urls == [(url,) for url, _ in sites(1000)] * 5


def test_the_queries_of_the_manual_run(tmp_path, monkeypatch):
    moved = (
        "https://b.example/robots.txt",
        message(b"", "301 Moved", Location="//0.example/robots.txt"),
    )
    monkeypatch.chdir(tmp_path)
    scan(write_warc(tmp_path / "a.warc", [*sites(2), moved]), "--output", "table")
    page = (Path(__file__).parents[2] / "docs/scan.md").read_text(encoding="utf-8")
    queries = re.findall(r"```sql\n(.*?)```", page, re.DOTALL)
    assert [duckdb.sql(query).fetchall() for query in queries] == [
        [("none", 2)],
        [("*", 2), ("gptbot", 2)],
        [(3, 100.0)],
    ]
