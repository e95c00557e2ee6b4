"""A folder that release 2f131c7 wrote opens whole, and can be finished."""

import shutil

import duckdb
import pyarrow.parquet as pq
import pytest
from loopback import Reply
from repository import ROOT
from scans import read_rows, summary_of, try_scan

RELEASED = ROOT / "crates/kapu-cli/tests/released/inputs"
FIRST = "http://archive.test/first.warc"
SECOND = "http://archive.test/second.warc"
ARGUMENTS = [FIRST, SECOND, "--agent=*", "--agent=GPTBot", "--lint"]


@pytest.fixture(autouse=True)
def archive(serve, monkeypatch):
    """As the proxy, a server on loopback gets what is meant for `archive.test`."""
    first, second = [path.read_bytes() for path in sorted((RELEASED / "crawl").iterdir())]
    site = serve({FIRST: Reply(200, first), SECOND: Reply(200, second)})
    for variable in ["HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy"]:
        monkeypatch.setenv(variable, site.url)
    return site


def copy_of(name, tmp_path):
    return shutil.copytree(RELEASED / "scans" / name, tmp_path / name)


def sites_in(folder):
    connection = duckdb.connect()
    connection.execute((folder / "_sites.sql").read_text())
    query = f"select site, outcome, gptbot_access from sites('{folder}/*.parquet') order by site"
    return connection.sql(query).fetchall()


@pytest.mark.parametrize("name", ["part-done", "complete"])
def test_all_parts_end_with_the_columns_of_a_new_scan(archive, tmp_path, name):
    old = copy_of(name, tmp_path)
    summary = summary_of(*ARGUMENTS, output=old)
    assert FIRST not in archive.paths()
    assert summary["upgraded"] > 0
    assert summary_of(*ARGUMENTS, output=old) == summary

    new = tmp_path / "new"
    summary_of(*ARGUMENTS, output=new)
    schema = pq.read_table(new).schema
    assert all(pq.read_schema(part) == schema for part in old.glob("*.parquet"))
    assert len(read_rows(old)) == 5
    derived = "host, domain, site, is_robots_txt, url_key, redirect_key"
    assert read_rows(old, derived) == read_rows(new, derived)
    assert sites_in(old) == sites_in(new) != []


def test_every_released_cell_stays(tmp_path):
    folder = copy_of("complete", tmp_path)
    summary_of(*ARGUMENTS, output=folder)
    for released_part in (RELEASED / "scans/complete").glob("*.parquet"):
        released = pq.read_table(released_part)
        upgraded = pq.read_table(folder / released_part.name)
        assert upgraded.select(range(released.num_columns)).equals(released)


def test_what_needs_the_body_is_not_made_up(tmp_path):
    folder = copy_of("complete", tmp_path)
    summary_of(*ARGUMENTS, output=folder)
    rows = read_rows(folder, "star_access, star_closed, star_home_open, star_vs_unnamed")
    assert {("some", None, None, None), ("all", False, True, None)} <= set(rows)


def test_a_folder_that_is_refused_is_left_as_it_was(tmp_path):
    folder = copy_of("complete", tmp_path)
    assert try_scan(*ARGUMENTS, "--bodies", output=folder).returncode == 2
    for part in (RELEASED / "scans/complete").glob("*.parquet"):
        assert (folder / part.name).read_bytes() == part.read_bytes()
