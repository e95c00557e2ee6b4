"""What the second release added, and the other `test_released_*` files do not hold.

These tests stay for good; see `test_released.py`.
"""

import inspect
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import duckdb
import pytest
from repository import KAPU, ROOT
from scrapy.crawler import Crawler
from scrapy.spiders import Spider
from scrapy.utils.misc import load_object

import kapu
import kapu.scrapy
import kapu.spark

CRAWL = ROOT / "crates/kapu-cli/tests/released/inputs/crawl"

EXPORTS = """
    AiPreference AiPreferences AiStatement AiWarning Audience Blocked Counts Crawler DecidingRule
    ExplainedLine Explanation Gate NotReady Paragraph ParagraphRow Site StoreError Turn aio crawler
    crawlers explain scan sitemaps
"""
TABLE_COLUMNS = {
    "string": """
        host domain site url_key redirect_key record_id payload_digest refers_to_id refers_to_key
        gptbot_vs_unnamed
    """,
    "bool": "is_robots_txt gptbot_closed gptbot_home_open",
    "timestamp[us, tz=UTC]": "refers_to_time",
    "binary": "body",
}
SITE_COLUMNS = """
    site domain outcome reason url final_url redirects time status twins twins_disagree kind size
    digest truncated rules agents sitemaps content_signals content_usage ai_train gptbot_named
    gptbot_delay gptbot_vs_unnamed gptbot_access gptbot_closed gptbot_home_open
"""
CHANGE_COLUMNS = """
    site domain crawler change outcome_before outcome_after access_before access_after
"""


def test_each_module_exports_its_names() -> None:
    assert set(EXPORTS.split()) <= set(kapu.__all__)
    assert "Gate" in kapu.aio.__all__
    assert {"sites", "changes"} <= set(kapu.spark.__all__)


def test_an_exception_goes_by_its_public_name() -> None:
    for exception in (kapu.Blocked, kapu.NotReady, kapu.StoreError):
        assert exception.__module__ == "kapu"


def test_lint_and_diff_take_a_language() -> None:
    assert kapu.lint("Disallow: a", lang="nl")[0].message != kapu.lint("Disallow: a")[0].message
    assert kapu.diff("<html></html>", "", lang="nl").warnings


def test_a_url_may_be_an_object() -> None:
    robots = kapu.Robots.parse("User-agent: *\nDisallow: /cart/")
    assert not robots.is_allowed("ExampleBot", urlsplit("https://shop.test/cart/1"))


def test_a_scan_gives_arrow_batches() -> None:
    table = kapu.scan(locations=[CRAWL], agents=["GPTBot"], lint=True, bodies=True).read_all()
    assert table.num_rows == 5
    for arrow_type, names in TABLE_COLUMNS.items():
        for name in names.split():
            assert str(table.schema.field(name).type) == arrow_type, name


def test_a_scan_leaves_the_macros_for_sites_and_changes(tmp_path: Path) -> None:
    command = [str(KAPU), "scan", str(CRAWL), "--agent", "GPTBot", "--output", str(tmp_path)]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    connection = duckdb.connect()
    connection.execute((tmp_path / "_sites.sql").read_text(encoding="utf-8"))

    table = f"'{tmp_path}/*.parquet'"
    options = f"earlier := {table}, since := '2000-01-01', until := '2100-01-01'"
    sites = connection.sql(f"FROM sites({table}, {options})")
    assert set(SITE_COLUMNS.split()) <= set(sites.columns)
    for second_crawl in (table, "split := '2025-01-01'"):
        changes = connection.sql(f"FROM changes({table}, {second_crawl}, {options})")
        assert set(CHANGE_COLUMNS.split()) <= set(changes.columns)


def test_the_spark_functions_take_their_arguments() -> None:
    times = {"earlier": None, "since": None, "until": None}
    inspect.signature(kapu.spark.sites).bind(crawl=None, **times)
    inspect.signature(kapu.spark.changes).bind(before=None, after=None, split=None, **times)
    assert inspect.signature(kapu.spark.scan).parameters["bodies"].default is False
    assert inspect.signature(kapu.spark.scan_bodies).parameters["bodies"].default is False


def start_middlewares(crawler: Crawler) -> None:
    for middleware, order in crawler.settings["DOWNLOADER_MIDDLEWARES"].items():
        if order is not None:
            load_object(middleware).from_crawler(crawler)


@pytest.mark.parametrize("name", ["KAPU_MAX_WAIT", "KAPU_MAX_PAUSE", "KAPU_STORE"])
def test_scrapy_reads_the_setting(name: str) -> None:
    crawler = Crawler(Spider, {name: "nonsense"})
    kapu.scrapy.Addon().update_settings(crawler.settings)
    with pytest.raises(ValueError, match=f"{name}|store"):
        start_middlewares(crawler)
