"""The programs of docs/crawlers.md, run against a site on loopback."""

import gzip
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from loopback import Reply
from repository import KAPU, ROOT, RUST_EXAMPLES, code_blocks

CRAWLERS = {
    "python": [sys.executable, ROOT / "examples/crawler.py"],
    "rust": [RUST_EXAMPLES / "crawler"],
}
ROBOTS = b"""User-agent: ExampleBot
Disallow: /cart
Crawl-delay: 0.25
Content-Signal: /open ai-train=yes

Sitemap: /index.xml
"""


def run(*command, check, env=None):
    return subprocess.run(
        command, capture_output=True, text=True, timeout=120, check=check, env=env
    )


def test_the_guide_shows_the_programs_that_are_run():
    assert (ROOT / "examples/crawler.py").read_text() in code_blocks("crawlers.md", "python")
    rust_source = (ROOT / "crates/kapu-fetch/examples/crawler.rs").read_text()
    assert rust_source in code_blocks("crawlers.md", "rust")


@pytest.mark.parametrize("is_shared", [False, True], ids=["alone", "with Redis"])
@pytest.mark.parametrize("language", CRAWLERS)
def test_the_crawler_fetches_what_it_may_at_the_sites_pace(serve, request, language, is_shared):
    site = serve({})
    paths = ["/open", "/noai", "/cart", "/moved", "/trap", "/gone", "/away"]
    children = [f"<sitemap><loc>{site.url}/{name}</loc></sitemap>" for name in ["lost", "list.gz"]]
    namespace = "http://www.sitemaps.org/schemas/sitemap/0.9"
    index = f'<sitemapindex xmlns="{namespace}">{"".join(children)}</sitemapindex>'
    site.replies = {
        "/robots.txt": Reply(200, ROBOTS),
        "/index.xml": Reply(200, index.encode()),
        "/lost": Reply(404),
        "/list.gz": Reply(200, gzip.compress("\n".join(site.url + p for p in paths).encode())),
        "/noai": Reply(200, b'<meta name="robots" content="noai">'),
        "/moved": Reply(301, location="/new"),
        "/trap": Reply(301, location="/cart/1"),
        "/gone": Reply(404),
        "/away": Reply(301, location=site.url.replace("127.0.0.1", "localhost")),
    }
    store = [request.getfixturevalue("redis").url] if is_shared else []
    result = run(*CRAWLERS[language], site.url, *store, check=False)
    assert result.returncode == 1
    assert "pages may be missing" in result.stderr
    output = result.stdout

    expected = {
        "/open": "training: yes",
        "/noai": "training: no",
        "/moved": "training: unstated",
        "/cart": "blocked by line 2",
        "/trap": "blocked by line 2",
        "/gone": "404",
        "/lost": "404",
        "/away": "on another host",
    }
    for path, words in expected.items():
        [line] = [line for line in output.splitlines() if line.startswith(f"{site.url}{path}:")]
        assert words in line
    assert site.paths() == sorted([*site.replies, "/open", "/new"])
    assert min(site.gaps()) >= 0.25


@pytest.mark.parametrize("language", CRAWLERS)
def test_the_crawler_gives_no_yes_without_its_warnings(serve, language):
    site = serve({})
    site.replies = {
        "/robots.txt": Reply(200, ROBOTS),
        "/index.xml": Reply(200, f"{site.url}/open".encode()),
        "/open": Reply(200, b"<html>", headers=(("tdm-reservation", "yes"),)),
    }
    output = run(*CRAWLERS[language], site.url, check=True).stdout
    assert "training: yes\n  but `tdm-reservation: yes`" in output


@pytest.mark.parametrize("language", CRAWLERS)
def test_the_crawler_fails_if_there_is_no_sitemap(serve, language):
    result = run(*CRAWLERS[language], serve({"/robots.txt": Reply(404)}).url, check=False)
    assert result.returncode == 1
    assert "sitemap" in result.stderr


@pytest.mark.parametrize("language", CRAWLERS)
def test_the_crawler_fails_if_robots_txt_is_unreachable(serve, language):
    result = run(*CRAWLERS[language], serve({"/robots.txt": Reply(503)}).url, check=False)
    assert result.returncode == 1
    assert "robots.txt is unreachable" in result.stderr


@pytest.mark.skipif(not shutil.which("bash"), reason="it needs bash")
def test_the_command_answers_each_url_as_a_co_process(serve):
    site = serve({"/robots.txt": Reply(200, ROBOTS)})
    [script] = code_blocks("crawlers.md", "bash")
    urls = [site.url + path for path in ["/a?sizes=1,2;3", "/cart?a,b", "/b"]]
    environment = os.environ | {"PATH": f"{Path(KAPU).parent}{os.pathsep}{os.environ['PATH']}"}
    output = run("bash", "-c", script, "-", *urls, env=environment, check=True).stdout
    assert output.splitlines() == [f"fetch {urls[0]}", f"skip {urls[1]}", f"fetch {urls[2]}"]
    assert site.paths() == ["/robots.txt"]
