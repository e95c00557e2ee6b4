"""The macros that a scan leaves in `_sites.sql` give the known answers in DuckDB."""

import json
from collections import Counter

import duckdb
import pytest
from population import AGENTS, CHANGE_COLUMNS, SITE_COLUMNS, SPLIT, Population
from repository import code_blocks
from scans import scan

AGENT_OPTIONS = [f"--agent={agent}" for agent in AGENTS]
SHUT = "User-agent: *\nDisallow: /\n"
SHOP = "User-agent: *\nDisallow: /cart/\n"


@pytest.fixture(scope="module")
def population():
    return Population()


@pytest.fixture(scope="module")
def tables(population, tmp_path_factory):
    """A folder with the tables `2025` and `2026`, and `table`, which has both crawls."""
    folder = tmp_path_factory.mktemp("population")
    first, second = population.write(folder)
    scan(*first, *AGENT_OPTIONS, output=folder / "2025")
    scan(*second, *AGENT_OPTIONS, output=folder / "2026")
    scan(*first, *second, *AGENT_OPTIONS, "--lint", "--bodies", output=folder / "table")
    return folder


@pytest.fixture
def query(tables, monkeypatch):
    """A function that gives the rows of a query, in the folder of `tables`."""
    monkeypatch.chdir(tables)
    connection = duckdb.connect()
    connection.execute((tables / "table/_sites.sql").read_text())
    return lambda text: connection.execute(text).fetchall()


def sites(arguments):
    return f"select {SITE_COLUMNS} from sites({arguments}) order by site"


def changes(arguments):
    return f"select {CHANGE_COLUMNS} from changes({arguments}) order by site, crawler"


def scan_captures(folder, captures, *options):
    """Scans a table of bodies, and gives the quoted glob of the result."""
    bodies = folder.with_suffix(".jsonl")
    bodies.write_text("".join(json.dumps(capture) + "\n" for capture in captures))
    scan(bodies, *options, output=folder)
    return f"'{folder}/*.parquet'"


def capture(body=SHOP, site="a.example", **columns):
    return {"url": f"https://{site}/robots.txt", "body": body, **columns}


def test_each_site_has_its_known_row(query, population):
    assert query(sites("'2025/*.parquet'")) == population.first


def test_revisits_take_their_files_from_an_earlier_table(query, population):
    assert query(sites("'2026/*.parquet', earlier := '2025/*.parquet'")) == population.second


def test_a_window_of_time_picks_one_crawl_from_a_table(query, population):
    assert query(sites(f"'table/*.parquet', until := '{SPLIT}'")) == population.first
    assert query(sites(f"'table/*.parquet', since := '{SPLIT}'")) == population.second


def test_tables_that_overlap_give_each_site_once(query, population):
    crawl = "['2026/*.parquet', '2026/*.parquet']"
    earlier = "['2025/*.parquet', 'table/*.parquet']"
    assert query(sites(f"{crawl}, earlier := {earlier}")) == population.second


def test_without_its_original_a_revisit_is_unknown(query, population):
    alone = query(sites("'2026/*.parquet'"))
    differing = [row for row, known in zip(alone, population.second, strict=True) if row != known]
    assert len(differing) > 100
    outcomes = {(outcome, reason) for _site, _domain, outcome, reason, *_rest in differing}
    assert outcomes == {("unknown", "original-not-found")}


def test_each_site_has_its_known_changes(query, population):
    assert query(changes("'2025/*.parquet', '2026/*.parquet'")) == population.changes


def test_one_table_is_split_into_two_crawls(query, population):
    assert query(changes(f"'table/*.parquet', split := '{SPLIT}'")) == population.changes


def test_one_table_without_a_split_is_refused(query):
    with pytest.raises(duckdb.Error, match="Give a second table"):
        query("from changes('table/*.parquet')")


def test_a_site_has_the_columns_of_its_file_but_not_the_body(query):
    columns = {name for name, *_rest in query("describe from sites('table/*.parquet')")}
    assert {"kind", "size", "rules", "agents", "lint", "gptbot_vs_unnamed"} <= columns
    assert not {"body", "id", "record_id"} & columns

    of_file = "size, rules, agents, gptbot_vs_unnamed"
    [row] = query(f"select {of_file} from sites('table/*.parquet') where site = 'parked0.co.uk'")
    assert row == (63, 2, ["*", "gptbot"], "worse")


def test_no_answer_is_an_outage_and_no_change(query, tmp_path):
    before = scan_captures(tmp_path / "before", [capture()], "--agent=GPTBot")
    after = scan_captures(tmp_path / "after", [capture("", status=0)], "--agent=GPTBot")
    site = query(f"select outcome, reason, gptbot_access from sites({after})")
    assert site == [("unreachable", "no-answer", "none")]
    assert query(f"select change from changes({before}, {after})") == [("unknown",)]


def test_the_order_of_undated_captures_does_not_matter(query, tmp_path):
    captures = [capture(SHOP), capture(SHUT), capture("", status=503)]
    forwards = scan_captures(tmp_path / "forwards", captures)
    backwards = scan_captures(tmp_path / "backwards", captures[::-1])
    [row] = query(f"from sites({forwards})")
    assert "file" in row
    assert query(f"from sites({backwards})") == [row]


def test_a_failed_attempt_does_not_hide_a_file_of_the_same_day(query, tmp_path):
    captures = [capture("", status=0, time="2026-01-01"), capture(status=200, time="2026-01-01")]
    table = scan_captures(tmp_path / "table", captures)
    assert query(f"select outcome from sites({table})") == [("file",)]


def test_a_table_without_times_cannot_be_split(query, tmp_path):
    table = scan_captures(tmp_path / "table", [capture(SHOP), capture(SHUT)])
    with pytest.raises(duckdb.Error, match="No row has a time"):
        query(f"from changes({table}, split := '2026-01-01')")


def test_a_wall_in_the_place_of_a_file_can_be_told_from_an_edit(query, tmp_path):
    before = scan_captures(tmp_path / "before", [capture(SHUT)], "--agent=GPTBot")
    after = scan_captures(tmp_path / "after", [capture("<html>Wait")], "--agent=GPTBot")
    rows = query(f"select change, status_after, kind_after from changes({before}, {after})")
    assert rows == [("opened", 200, "html")]


def test_files_named_after_hosts_are_sites(query, tmp_path):
    files = tmp_path / "files"
    files.mkdir()
    (files / "a.example").write_text(SHUT)
    (files / "www.a.example").write_text(SHUT)
    (files / "b.example").write_text(SHOP)
    scan(files, output=tmp_path / "table")
    rows = query(f"select site, twins, star_access from sites('{tmp_path}/table/*.parquet')")
    assert sorted(rows) == [("a.example", 2, "none"), ("b.example", 1, "some")]


def test_only_the_crawlers_of_both_tables_are_compared(query, tmp_path):
    blocks_ccbot = f"{SHOP}\nUser-agent: CCBot\nDisallow: /\n"
    before = scan_captures(tmp_path / "a", [capture()], "--agent=GPTBot", "--agent=CCBot")
    after = scan_captures(tmp_path / "b", [capture(blocks_ccbot)], "--agent=CCBot", "--agent=*")
    rows = query(f"select crawler, change, named_after from changes({before}, {after})")
    assert rows == [("ccbot", "closed", True)]

    with pytest.raises(duckdb.Error, match="Only some parts have the crawler"):
        query(f"select count(*) from sites({after}, earlier := {before})")


def test_tables_without_a_common_crawler_are_refused(query, tmp_path):
    other = scan_captures(tmp_path / "other", [capture()], "--agent=CCBot")
    with pytest.raises(duckdb.Error, match="no crawler in common"):
        query(f"select count(*) from changes('2025/*.parquet', {other})")


@pytest.mark.parametrize(
    "call",
    [
        "sites({old})",
        "sites('2026/*.parquet', earlier := {old})",
        "changes({old}, '2026/*.parquet')",
        "changes({old}, {old})",
    ],
)
def test_a_table_without_the_columns_for_joins_is_refused(query, tmp_path, call):
    old = f"'{tmp_path}/old.parquet'"
    released = "source, url, origin, time, status, redirect, kind, size, digest, truncated"
    crawlers = "columns('_(named|access|delay)$')"
    query(f"copy (select {released}, {crawlers} from '2025/*.parquet') to {old}")
    with pytest.raises(duckdb.Error, match="Run the same scan again"):
        query(f"select count(*) from {call.format(old=old)} where site <> ''")


def test_of_five_deduplicated_sites_one_has_begun_to_block(query, data, tmp_path):
    warcs = data.parent / "faults/warc"
    scan(warcs / "first.warc", output=tmp_path / "first")
    scan(warcs / "second.warc", output=tmp_path / "second")
    both = f"changes('{tmp_path}/first/*.parquet', '{tmp_path}/second/*.parquet')"
    rows = query(f"select change from {both} where crawler = 'gptbot' order by site")
    assert rows == [("closed",), ("same",), ("same",), ("same",), ("same",)]


def test_every_spelling_of_a_redirect_reaches_its_file(query, data, tmp_path):
    scan(data.parent / "faults/warc/redirects.warc.gz", output=tmp_path)
    table = f"sites('{tmp_path}/*.parquet')"
    failed = query(f"select site, reason from {table} where outcome <> 'file' or twins_disagree")
    assert failed == [("loop.test", "too-many-redirects")]
    assert query(f"select count(*), count(twins_disagree) from {table}") == [(12, 12)]


def test_the_queries_of_the_docs_give_the_known_answers(query, population):
    blocks = code_blocks("sites.md", "sql")
    outcomes, share, counts, newly_closed, _saved = [query(block) for block in blocks]

    assert dict(outcomes) == Counter(row.outcome for row in population.first)

    known = [row for row in population.second if row.outcome in ["file", "missing"]]
    blocking = [row for row in known if row.gptbot[0] == "none"]
    assert share == [(len(population.second), len(known), len(blocking))]

    of_gptbot = [row for row in population.changes if row.crawler == "gptbot"]
    assert dict(counts) == Counter(row.change for row in of_gptbot)
    assert newly_closed == [(row.site,) for row in of_gptbot if row.change == "closed"]
    assert query("select count(*) from 'sites.parquet'") == [(len(population.first),)]
