"""What `kapu scan` takes as input: WARC files of several writers, folders and lists."""

import bz2
import gzip
import lzma
import shutil
import subprocess

import pytest
from loopback import Reply
from scans import Counts, read_rows, scan, sha256, summary_of, try_scan
from warcs import Capture, http_response, numbered_sites, write_warc

import kapu


@pytest.fixture(scope="module")
def real_bodies(data):
    """The real files, by name."""
    return {path.name: path.read_bytes() for path in (data / "real").iterdir()}


def assert_each_body_has_its_row(source, bodies, output):
    summary = summary_of(source, output=output)
    assert (summary["records"], summary["damaged"]) == (len(bodies), 0)

    unseen = dict(bodies)
    for url, digest, access in read_rows(output, "url, digest, googlebot_access"):
        name = url.split("/")[-1]
        body = unseen.pop(name)
        assert digest == sha256(body)
        assert access == kapu.Robots.parse(body).policy("Googlebot").access()
    assert not unseen


@pytest.mark.parametrize(("warc_name", "version"), [("a.warc", "1.0"), ("a.warc.gz", "1.1")])
def test_real_files_are_read_whole_from_warcio(real_bodies, tmp_path, warc_name, version):
    captures = []
    for name, body in real_bodies.items():
        captures.append(Capture(f"https://example.com/{name}", http_response(body)))
    warc = write_warc(tmp_path / warc_name, captures, version)
    assert_each_body_has_its_row(warc, real_bodies, tmp_path / "out")


@pytest.mark.skipif(not shutil.which("wget"), reason="wget is not installed")
def test_real_files_are_read_whole_from_wget(real_bodies, serve, tmp_path):
    site = serve({f"/{name}": Reply(200, body) for name, body in real_bodies.items()})
    urls = "\n".join(f"{site.url}/{name}" for name in real_bodies)
    command = ["wget", "-q", "--no-proxy", "-i", "-", "-O", "pages", "--warc-file", "a"]
    subprocess.run(command, input=urls, text=True, cwd=tmp_path, check=True)
    assert_each_body_has_its_row(tmp_path / "a.warc.gz", real_bodies, tmp_path / "out")


def test_real_files_are_read_whole_from_a_folder(real_bodies, data, tmp_path):
    assert_each_body_has_its_row(data / "real", real_bodies, tmp_path / "out")
    hosts = [host for (host,) in read_rows(tmp_path / "out", "host")]
    assert hosts == [name.removesuffix("_443") for name in sorted(real_bodies)]


def test_whatever_a_site_has_served_is_its_robots_txt(tmp_path):
    (tmp_path / "b.test").mkdir()
    (tmp_path / "a.test.txt").write_bytes(b'{"error": "not found"}')
    (tmp_path / "b.test/robots.txt").write_bytes(b"%PDF-1.4")
    (tmp_path / "notes.txt").write_bytes(b"User-agent: *")
    summary = summary_of(tmp_path, output=tmp_path / "out")
    assert (summary["parsed"], summary["without_site"]) == (3, 1)
    assert read_rows(tmp_path / "out", "host") == [("a.test",), ("b.test",), (None,)]


def test_a_host_with_paths_in_its_name_is_no_list(tmp_path):
    (tmp_path / "footpaths.test").write_bytes(b"")
    counts = scan(tmp_path / "footpaths.test", output=tmp_path / "out")
    assert counts == Counts(records=1, parsed=1, damaged=0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_list_of_paths_is_read_however_it_was_saved(tmp_path, encoding, newline):
    absolute_path = write_warc(tmp_path / "a b.warc", numbered_sites([0, 1]))
    write_warc(tmp_path / "c.warc.gz", numbered_sites([2]))
    # The first file is listed twice, and must be read once.
    lines = ["# inputs", f" {absolute_path} ", "", '"c.warc.gz"', "a b.warc"]
    (tmp_path / "list.txt").write_bytes(newline.join(lines).encode(encoding))

    counts = scan(tmp_path / "list.txt", output=tmp_path / "out")
    assert counts == Counts(records=3, parsed=3, damaged=0)


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("a.warc.xz", lzma.compress(b"WARC/1.1"), "packed with xz"),
        ("a.warc.bz2", bz2.compress(b"WARC/1.1"), "packed with bzip2"),
        ("a.wacz", b"PK\x03\x04", "packed with ZIP"),
        ("a.warc", b"", "holds no WARC record"),
        ("a.arc", b"filedesc://a.arc 0.0.0.0", "it is an ARC file"),
        ("robots.txt", gzip.compress(b"filedesc://a.arc 0.0.0.0"), "it is an ARC file"),
        ("a.cdx", b" CDX N b a m s k r M S V g\n", "it is a CDX index"),
        ("a.cdxj", b'test,a)/robots.txt 20260102030405 {"status": "200"}', "it is a CDX index"),
        ("a.db", b"SQLite format 3\0", "it is an SQLite database"),
        ("a.png", b"\x89PNG", "it is a PNG image"),
        ("a.xml", b"<?xml version='1.0'?><urlset>", "it is a sitemap"),
        ("a.bin", bytes(range(32)), "it is a binary file"),
        ("a.txt.gz", b"\x1f\x8b\x08 broken", "cannot be unpacked"),
        ("list.csv", b"a.warc.gz,123\n", "no column called `body`"),
        ("list.txt", b"path\na.warc.gz\n", "it lists `path`"),
        ("cut.paths.gz", gzip.compress(b"a.warc\n" * 99)[:-5], "cannot be unpacked"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_not_taken_for_a_robots_txt(tmp_path, name, content, complaint):
    (tmp_path / name).write_bytes(content)
    result = try_scan(tmp_path / name, output=tmp_path / "out")
    assert complaint in result.stderr
    assert result.returncode == 2


def test_a_script_in_a_folder_is_no_site(tmp_path):
    (tmp_path / "bun.sh").write_bytes(b"User-agent: *\nDisallow: /a\n")
    (tmp_path / "fetch.py").write_bytes(b"import requests\n")
    (tmp_path / "run.sh").write_bytes(b"#!/bin/sh\npython fetch.py\n")
    result = try_scan(tmp_path, output=tmp_path / "out")
    assert "fetch.py: it is a script" in result.stderr
    assert "run.sh: it is a script" in result.stderr
    assert read_rows(tmp_path / "out", "host") == [("bun.sh",)]


def test_another_try_is_advised_only_if_it_may_help(serve, tmp_path):
    (tmp_path / "a.arc").write_bytes(b"filedesc://a.arc 0.0.0.0")
    refused = try_scan(tmp_path / "a.arc", output=tmp_path / "out")
    assert refused.stderr.endswith("1 input could not be read\n")

    site = serve({"/a.warc": Reply(200, b"<html>Please slow down</html>")})
    mixed = try_scan(tmp_path / "a.arc", f"{site.url}/a.warc", output=tmp_path / "out")
    assert "2 inputs could not be read; the same command tries again" in mixed.stderr
