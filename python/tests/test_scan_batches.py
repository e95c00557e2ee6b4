"""`kapu.scan` gives the rows of the command, as Arrow batches."""

import runpy
import subprocess
import sys

import pyarrow.parquet as pq
import pytest
from loopback import Reply
from repository import code_blocks
from scans import scan
from warcs import FILE, numbered_sites, write_warc

import kapu


def test_the_batches_are_the_table_of_the_command(serve, tmp_path):
    folder = tmp_path / "crawl"
    folder.mkdir()
    write_warc(folder / "a.warc.gz", numbered_sites(range(1500)))
    (tmp_path / "a.test").write_bytes(FILE)
    pq.write_table(kapu.scan(tmp_path / "a.test", bodies=True).read_all(), tmp_path / "b.parquet")
    remote = write_warc(tmp_path / "c.warc", numbered_sites([1500])).read_bytes()
    url = serve({"/c.warc": Reply(200, remote)}).url + "/c.warc"
    locations = [folder, tmp_path / "a.test", tmp_path / "b.parquet", url, folder]

    scan(*locations, "--agent=ai-training", "--lint", "--bodies", output=tmp_path / "out")
    batches = kapu.scan(locations, agents=["ai-training"], lint=True, bodies=True)

    table = batches.read_all()
    assert table.num_rows == 1503
    assert table["url"].num_chunks > 1
    assert table.to_pylist() == pq.read_table(tmp_path / "out").to_pylist()


def test_what_is_skipped_or_doubtful_gives_a_warning(tmp_path):
    warc = write_warc(tmp_path / "a.warc", numbered_sites([0]))
    warc.write_bytes(warc.read_bytes() + b"stray bytes")
    with pytest.warns(UserWarning, match="damaged records skipped: 1"):
        assert kapu.scan(warc).read_all().num_rows == 1
    with pytest.warns(UserWarning, match="GPTBot"):
        kapu.scan(warc, agents=["GTPBot"])


def test_an_input_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"lost\.warc"):
        kapu.scan(tmp_path / "lost.warc")
    with pytest.raises(ValueError, match="nothing to scan"):
        kapu.scan([])
    (tmp_path / "a.arc").write_bytes(b"filedesc://a.arc")
    with pytest.raises(OSError, match=r"a\.arc: it is an ARC file"):
        kapu.scan(tmp_path / "a.arc").read_all()


def test_the_rest_of_the_package_needs_no_pyarrow():
    code = "import sys; sys.modules['pyarrow'] = None; from kapu import *; print('ok'); scan('a')"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, check=False)
    assert result.stdout == b"ok\n"
    assert b"kapu.scan needs pyarrow" in result.stderr


def test_the_example_of_the_manual_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "crawl").mkdir()
    write_warc(tmp_path / "crawl/a.warc", numbered_sites([0, 1]))
    (tmp_path / "example.py").write_text(code_blocks("scan.md", "python")[0])
    names = runpy.run_path("example.py")
    assert names["table"]["gptbot_access"].to_pylist() == ["none", "none"]
