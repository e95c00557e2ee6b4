import json
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pyspark
import pytest
from pyspark.sql import SparkSession
from warcs import message, rows, scan, write_warc

import kapu.spark

pytestmark = pytest.mark.skipif(not shutil.which("java"), reason="Spark needs Java")

BODIES = [
    b"User-agent: *\nDisallow: /\nAllow: /$\nCrawl-delay: 2\nSitemap: https://a.example/m.xml",
    b"User-agent: GPTBot\nDisallow: /\nContent-Signal: ai-train=no",
    b"User-agent: *\nDisallow: /caf\xe9",
    b"<html>",
    b"",
]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    """A standalone master and two workers, each a process of its own on loopback."""
    folder, home = tmp_path_factory.mktemp("spark"), Path(pyspark.__file__).parent
    port, status_port = free_port(), free_port()
    master = f"spark://127.0.0.1:{port}"
    with ExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        patch.setenv("SPARK_HOME", str(home))
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("SPARK_MASTER_OPTS", "-Dspark.master.rest.enabled=false")
        log = stack.enter_context((folder / "log").open("w"))

        def start(kind, *arguments):
            command = [
                home / "bin/spark-class",
                f"org.apache.spark.deploy.{kind}",
                "--host",
                "127.0.0.1",
            ]
            process = subprocess.Popen([*command, *map(str, arguments)], stdout=log, stderr=log)
            stack.callback(process.wait)
            stack.callback(process.terminate)

        def wait_for_workers(count):
            deadline = time.monotonic() + 120
            while time.monotonic() < deadline:
                with suppress(OSError, ValueError):
                    status = build_opener(ProxyHandler({})).open(
                        f"http://127.0.0.1:{status_port}/json/"
                    )
                    if json.load(status)["aliveworkers"] == count:
                        return
                time.sleep(0.2)
            pytest.fail((folder / "log").read_text())

        start("master.Master", "--port", port, "--webui-port", status_port)
        wait_for_workers(0)
        for name in "ab":
            start(
                "worker.Worker", "-c", 1, "-m", "1g", "--webui-port", 0, "-d", folder / name, master
            )
        wait_for_workers(2)
        settings = {
            "spark.driver.host": "127.0.0.1",
            "spark.ui.enabled": "false",
            "spark.cores.max": "2",
            "spark.scheduler.minRegisteredResourcesRatio": "1",
            "spark.sql.warehouse.dir": str(folder),
        }
        session = SparkSession.builder.master(master).config(map=settings).getOrCreate()
        stack.callback(session.stop)
        yield session
    assert [len(list((folder / name).glob("app-*"))) for name in "ab"] == [1, 1]


def captures(number):
    replies = [*map(message, BODIES), message(b"", "301 Moved", Location="/b"), message(b"", "503")]
    return [(f"https://{number}.example/{n}", reply) for n, reply in enumerate(replies)]


def test_warc_files_give_the_rows_of_the_command(spark, serve, tmp_path):
    warcs = [write_warc(tmp_path / f"{n}.warc.gz", captures(n)) for n in range(4)]
    warcs[0].write_bytes(warcs[0].read_bytes() + b"stray bytes")
    site = serve({"/3.warc.gz": (200, warcs.pop().read_bytes())})
    locations = [*map(str, warcs), f"{site.url}/3.warc.gz"]
    options = ["--agent=GPTBot", "--agent=*", "--lint"]
    assert scan(*locations, *options, "--output", tmp_path / "ours") == (28, 20, 1)

    damaged = spark.sparkContext.accumulator(0)
    frame = kapu.spark.scan(spark, locations, agents=["GPTBot", "*"], lint=True, damaged=damaged)
    frame.write.parquet(str(tmp_path / "sparks"))
    assert rows(tmp_path / "sparks") == rows(tmp_path / "ours")
    assert frame.schema == spark.read.parquet(str(tmp_path / "ours")).schema
    assert damaged.value == 1


def test_bodies_give_the_rows_of_the_command(spark, tmp_path):
    stored = captures(0)[: len(BODIES)]
    scan(write_warc(tmp_path / "a.warc", stored), "--output", tmp_path / "ours")
    given = [
        (url, "2026-01-02T03:04:05Z", body or None)
        for (url, _), body in zip(stored, BODIES, strict=True)
    ]
    frame = spark.createDataFrame(given, "url string, time string, body binary")
    kapu.spark.scan_bodies(frame).write.parquet(str(tmp_path / "sparks"))
    columns = "* exclude (source) replace (epoch_us(time) as time)"
    assert rows(tmp_path / "sparks", columns) == rows(tmp_path / "ours", columns)
