"""`kapu.spark` on a real cluster gives the rows of `kapu scan`."""

import shutil

import pytest
from loopback import Reply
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
    """A WARC file with each of `BODIES`, a redirect and a server error."""
    responses = [http_response(body) for body in BODIES]
    responses.append(http_response(b"", {"Location": "/b"}, status="301 Moved"))
    responses.append(http_response(b"", status="503"))
    captures = []
    for number, response in enumerate(responses):
        captures.append(Capture(f"https://{site}.example/{number}", response))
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
    counts = scan(*locations, "--agent=GPTBot", "--agent=*", "--lint", output=by_command)
    assert counts == Counts(records=28, parsed=20, damaged=1)

    by_spark = tmp_path / "by-spark"
    damaged = spark.sparkContext.accumulator(0)
    frame = kapu.spark.scan(spark, locations, agents=["GPTBot", "*"], lint=True, damaged=damaged)
    frame.write.parquet(str(by_spark))
    assert read_rows(by_spark) == read_rows(by_command)
    assert frame.schema == spark.read.parquet(str(by_command)).schema
    assert damaged.value == 1


def test_bodies_give_the_rows_of_the_command(spark, tmp_path):
    bodies_by_url = {f"https://0.example/{number}": body for number, body in enumerate(BODIES)}
    captures = [Capture(url, http_response(body)) for url, body in bodies_by_url.items()]
    by_command = tmp_path / "by-command"
    scan(write_warc(tmp_path / "a.warc", captures), output=by_command)

    # The empty body is given as null.
    rows = [(url, CAPTURE_TIME, body or None) for url, body in bodies_by_url.items()]
    frame = spark.createDataFrame(rows, "url string, time string, body binary")
    by_spark = tmp_path / "by-spark"
    kapu.spark.scan_bodies(frame).write.parquet(str(by_spark))

    columns = "* exclude (source) replace (epoch_us(time) as time)"
    assert read_rows(by_spark, columns) == read_rows(by_command, columns)


def test_a_purpose_is_refused_as_an_agent(spark, tmp_path):
    """It would otherwise get the columns of one unknown crawler called `ai-training`."""
    refusal = "`ai-training` is a purpose; name one of its crawlers"
    locations = [str(write_site(tmp_path, "first"))]
    with pytest.raises(ValueError, match=refusal):
        kapu.spark.scan(spark, locations, agents=["GPTBot", "ai-training"])

    frame = spark.createDataFrame([(b"",)], "body binary")
    with pytest.raises(ValueError, match=refusal):
        kapu.spark.scan_bodies(frame, agents=["ai-training"])
