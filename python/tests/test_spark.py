"""`kapu.spark` on a real cluster gives the rows of `kapu scan`, and of its SQL for sites."""

import shutil
from pathlib import Path

import duckdb
import pytest
from loopback import Reply
from population import AGENTS, CHANGE_COLUMNS, SITE_COLUMNS, SPLIT, Population
from scans import Counts, read_rows, scan
from spark_cluster import running_cluster
from warcs import CAPTURE_TIME, Capture, http_response, write_warc

import kapu.spark

pytestmark = pytest.mark.skipif(not shutil.which("java"), reason="Spark needs Java")

BODIES = [
    b"User-agent: *\nDisallow: /\nAllow: /$\nCrawl-delay: 2\nSitemap: https://a.example/m.xml",
    b"User-agent: GPTBot\nDisallow: /\nContent-Signal: ai-train=no",
    b"User-agent: *\nDisallow: /caf\xe9",
    b"<html>",
    b"",
]


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spark")
    with running_cluster(folder) as cluster, cluster.connect() as session:
        yield session
    for worker_folder in cluster.worker_folders:
        applications = list(worker_folder.glob("app-*"))
        assert len(applications) == 1, "each worker must have taken part"


def write_site(folder, site):
    """A WARC file with each of `BODIES`, a redirect, a server error and a web page."""
    responses = [http_response(body) for body in BODIES]
    responses.append(http_response(b"", {"Location": "/b"}, status="301 Moved"))
    responses.append(http_response(b"", status="503"))
    captures = []
    for number, response in enumerate(responses):
        captures.append(Capture(f"https://{number}.{site}.example/robots.txt", response))
    captures.append(Capture(f"https://{site}.example/page", http_response(b"<html>")))
    return write_warc(folder / f"{site}.warc.gz", captures)


def test_warc_files_give_the_rows_of_the_command(spark, serve, tmp_path):
    damaged_warc = write_site(tmp_path, "damaged")
    damaged_warc.write_bytes(damaged_warc.read_bytes() + b"stray bytes")
    site = serve({"/remote.warc.gz": Reply(200, write_site(tmp_path, "remote").read_bytes())})
    locations = [
        str(damaged_warc),
        str(write_site(tmp_path, "first")),
        str(write_site(tmp_path, "second")),
        f"{site.url}/remote.warc.gz",
    ]
    by_command = tmp_path / "by-command"
    options = ["--agent=GPTBot", "--agent=*", "--lint", "--bodies"]
    counts = scan(*locations, *options, output=by_command)
    assert counts == Counts(records=32, parsed=20, damaged=1)

    by_spark = tmp_path / "by-spark"
    damaged = spark.sparkContext.accumulator(0)
    frame = kapu.spark.scan(
        spark, locations, agents=["GPTBot", "*"], lint=True, bodies=True, damaged=damaged
    )
    frame.write.parquet(str(by_spark))
    assert read_rows(by_spark) == read_rows(by_command)
    assert frame.schema == spark.read.parquet(str(by_command)).schema
    assert damaged.value == 1


def test_bodies_give_the_rows_of_the_command(spark, tmp_path):
    bodies_by_url = {f"https://0.example/{number}": body for number, body in enumerate(BODIES)}
    captures = [Capture(url, http_response(body)) for url, body in bodies_by_url.items()]
    by_command = tmp_path / "by-command"
    scan(write_warc(tmp_path / "a.warc", captures), "--bodies", output=by_command)

    # The empty body is given as null.
    rows = [(url, CAPTURE_TIME, body or None) for url, body in bodies_by_url.items()]
    frame = spark.createDataFrame(rows, "url string, time string, body binary")
    by_spark = tmp_path / "by-spark"
    kapu.spark.scan_bodies(frame, bodies=True).write.parquet(str(by_spark))

    columns = "* exclude (source, record_id, payload_digest) replace (epoch_us(time) as time)"
    assert read_rows(by_spark, columns) == read_rows(by_command, columns)
    assert set(read_rows(by_spark, "record_id, payload_digest")) == {(None, None)}


def test_a_purpose_stands_for_its_crawlers(spark, tmp_path):
    location = str(write_site(tmp_path, "first"))
    scan(location, "--agent=ai-training", output=tmp_path / "table")
    columns = spark.read.parquet(str(tmp_path / "table")).columns
    assert {"gptbot_access", "ccbot_access"} <= set(columns)
    assert "ai_training_access" not in columns

    assert kapu.spark.scan(spark, [location], agents=["ai-training"]).columns == columns
    frame = spark.createDataFrame([(b"",)], "body binary")
    assert kapu.spark.scan_bodies(frame, agents=["ai-training"]).columns == columns


class Crawls:
    """The population's WARC files, and DuckDB with the command's table of them all."""

    def __init__(self, folder):
        self.population = Population()
        self.first, self.second = self.population.write(folder)
        options = [f"--agent={agent}" for agent in AGENTS]
        scan(*self.first, *self.second, *options, output=folder / "table")
        self.table = f"'{folder}/table/*.parquet'"
        self.duckdb = duckdb.connect()
        self.duckdb.execute((folder / "table/_sites.sql").read_text())

    def select(self, columns, source):
        return self.duckdb.sql(f"select {columns} from {source} order by all").fetchall()

    def columns(self, source):
        return self.duckdb.sql(f"from {source}").columns


@pytest.fixture(scope="module")
def crawls(tmp_path_factory):
    return Crawls(tmp_path_factory.mktemp("population"))


def save(frame, folder):
    """Writes the frame, and gives its quoted glob."""
    frame.write.parquet(str(folder))
    return f"'{folder}/*.parquet'"


def test_sites_are_the_known_ones_and_those_of_duckdb(spark, serve, crawls, tmp_path):
    plain, packed = crawls.second
    site = serve({"/remote.warc.gz": Reply(200, Path(packed).read_bytes())})
    first = kapu.spark.scan(spark, crawls.first, agents=AGENTS)
    second = kapu.spark.scan(
        spark, [plain, f"{site.url}/remote.warc.gz"], agents=AGENTS, bodies=True
    )
    by_spark = save(kapu.spark.sites(second, earlier=first, since=SPLIT), tmp_path / "sites")
    assert crawls.select(SITE_COLUMNS, by_spark) == crawls.population.second
    assert len(site.seen) == 1, "a WARC file must be scanned only once"

    by_duckdb = f"sites({crawls.table}, since := '{SPLIT}')"
    assert crawls.columns(by_spark) == crawls.columns(by_duckdb)
    columns = "* replace (epoch_us(time) as time)"
    assert crawls.select(columns, by_spark) == crawls.select(columns, by_duckdb)


def test_changes_are_the_known_ones_and_those_of_duckdb(spark, crawls, tmp_path):
    first = kapu.spark.scan(spark, crawls.first, agents=[*AGENTS, "CCBot"])
    second = kapu.spark.scan(spark, crawls.second, agents=AGENTS)
    by_spark = save(kapu.spark.changes(first, second), tmp_path / "changes")
    assert crawls.select(CHANGE_COLUMNS, by_spark) == crawls.population.changes

    by_duckdb = f"changes({crawls.table}, split := '{SPLIT}')"
    assert crawls.columns(by_spark) == crawls.columns(by_duckdb)
    assert crawls.select("*", by_spark) == crawls.select("*", by_duckdb)


def test_one_frame_is_split_into_two_crawls(spark, crawls, tmp_path):
    both = spark.read.parquet(crawls.table.strip("'"))
    by_spark = save(kapu.spark.changes(both, split=SPLIT), tmp_path / "changes")
    assert crawls.select(CHANGE_COLUMNS, by_spark) == crawls.population.changes


def test_frames_that_cannot_be_compared_are_refused(spark, crawls):
    gptbot = kapu.spark.scan(spark, crawls.first, agents=["GPTBot"])
    ccbot = kapu.spark.scan(spark, crawls.second, agents=["CCBot"])
    with pytest.raises(ValueError, match="no crawler in common"):
        kapu.spark.changes(gptbot, ccbot)
    with pytest.raises(ValueError, match="Only some tables have the crawler"):
        kapu.spark.sites(ccbot, earlier=gptbot)
    with pytest.raises(ValueError, match="Give a second table"):
        kapu.spark.changes(gptbot)
    with pytest.raises(ValueError, match="Run the same scan again"):
        kapu.spark.sites(gptbot.drop("url_key"))

    old_part = gptbot.drop("url_key", "is_robots_txt")
    with pytest.raises(ValueError, match="Run the same scan again"):
        kapu.spark.sites(gptbot.unionByName(old_part, allowMissingColumns=True))
