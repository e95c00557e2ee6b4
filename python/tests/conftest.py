"""The fixtures that the tests share: sites and Redis on loopback, and the public data."""

import csv
import os
from collections import defaultdict
from pathlib import Path

import pytest
from loopback import Site
from redis_server import RedisServer


@pytest.fixture
def serve():
    """A function that starts a `Site`, which lasts until the test ends."""
    sites = []

    def start(replies):
        site = Site(replies)
        sites.append(site)
        return site

    yield start
    for site in sites:
        site.shutdown()
        site.server_close()


@pytest.fixture
def redis(tmp_path):
    if not os.environ.get("KAPU_REDIS"):
        pytest.skip("KAPU_REDIS is not set")
    server = RedisServer(os.environ["KAPU_REDIS"], tmp_path)
    yield server
    server.kill()


@pytest.fixture
def start_crawl():
    """A function that starts a `Crawl` of Scrapy, which lasts no longer than the test."""
    # Not at the top, since the other tests need no Scrapy.
    from crawls import Crawl

    crawls = []

    def start(settings, starts):
        crawls.append(Crawl(settings, starts))
        return crawls[-1]

    yield start
    for crawl in crawls:
        crawl.kill()


@pytest.fixture(scope="session")
def data():
    if not os.environ.get("KAPU_DATA"):
        pytest.skip("KAPU_DATA is not set")
    return Path(os.environ["KAPU_DATA"])


@pytest.fixture(scope="session")
def real_checks(data):
    """The agents and URLs that are recorded for each real file, by its path."""
    checks = defaultdict(list)
    with (data / "real-checks.tsv").open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            path = data / "real" / row["file"]
            checks[path].append((row["agent"], row["url"]))
    return checks
