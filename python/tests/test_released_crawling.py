"""Uses `kapu.sitemaps`, `ai_preferences`, `explain`, `crawlers` and lists of names.

These tests stay for good; see `test_released.py`. `test_released_explain.py` has the other fields
of an explanation and of a crawler.
"""

import asyncio
import io

import pytest

import kapu
from kapu.sitemaps import Entries, Entry, Fault, SitemapError, SitemapWarning, Walk, parse, walk

SITE = "http://127.0.0.1"
SITEMAP = f"""<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"
    xmlns:image="http://www.google.com/schemas/sitemap-image/1.1">
  <url><loc>{SITE}/a</loc><lastmod>2026-01-31</lastmod><changefreq>daily</changefreq>
    <priority>0.5</priority><image:image><image:loc>{SITE}/a.png</image:loc></image:image></url>
  <url><loc>{SITE}/b</loc></url>
</urlset>""".encode()
FILES = {f"{SITE}/robots.txt": b"Sitemap: /a.xml\nSitemap: /gone.xml", f"{SITE}/a.xml": SITEMAP}


def test_a_sitemap_is_parsed() -> None:
    entries = parse(source=SITEMAP, on_fault=None, lang="en")
    assert isinstance(entries, Entries)
    assert (bool(entries), len(entries), entries.faults) == (True, 2, [])
    assert entries[:] == list(parse(io.BytesIO(SITEMAP)))

    entry = entries[0]
    assert isinstance(entry, Entry)
    assert (entry.url, entry.is_sitemap, entry.sitemap) == (f"{SITE}/a", False, None)
    assert (entry.lastmod, entry.changefreq, entry.priority) == ("2026-01-31", "daily", 0.5)
    assert (entry.images, entry.videos) == ((f"{SITE}/a.png",), ())
    assert (entry.news, entry.alternates) == (None, ())


def test_a_bad_sitemap_raises_or_warns() -> None:
    with pytest.raises(SitemapError) as caught:
        parse(b"<html></html>")
    assert isinstance(caught.value, ValueError)
    fault = caught.value.fault
    assert isinstance(fault, Fault)
    assert (fault.kind, fault.is_fatal, fault.sitemap) == ("not-a-sitemap", True, None)
    assert str(fault) == fault.message

    with pytest.raises(SitemapError):
        len(parse(SITEMAP[:-5]))
    with pytest.warns(SitemapWarning):
        assert len(parse(f"{SITE}/a\n/b\n")) == 1


def test_a_site_is_walked_with_or_without_asyncio() -> None:
    faults: list[Fault] = []
    pages = walk(url=SITE, fetch=FILES.__getitem__, on_fault=faults.append, lang="en")
    assert isinstance(pages, Walk)
    assert [entry.sitemap for entry in pages] == [f"{SITE}/a.xml"] * 2
    assert pages.faults == faults
    assert [(it.kind, it.sitemap) for it in faults] == [("not-fetched", f"{SITE}/gone.xml")]

    async def fetch(url: str) -> bytes:
        return FILES[url]

    async def urls() -> list[str]:
        return [entry.url async for entry in walk(f"{SITE}/a.xml", fetch=fetch)]

    assert asyncio.run(urls()) == [f"{SITE}/a", f"{SITE}/b"]
    assert walk(SITE, user_agent="ExampleBot/1.0", timeout=5).faults == []


def test_a_response_has_ai_preferences() -> None:
    line = "Content-Signal: search=yes, ai-train=no"
    policy = kapu.Robots.parse(f"User-agent: *\n{line}").policy("ExampleBot")
    headers = {"tdm-reservation": "maybe", "tdm-policy": "/terms.json"}
    found = policy.ai_preferences(url="/a", headers=headers, html="<title>A</title>")
    assert isinstance(found, kapu.AiPreferences)
    assert (found.tdm_policy, found.not_consulted) == ("/terms.json", ["tdmrep.json"])

    assert isinstance(found.training, kapu.AiPreference)
    assert (found.training.allowed, found.training.source) == (False, "content-signal-file")
    assert (found.training.text, found.training.line) == (line, 2)
    assert (found.ai_input.allowed, bool(found.ai_input), bool(found.search)) == (None, False, True)

    [statement] = found.statements
    assert isinstance(statement, kapu.AiStatement)
    assert (statement.source, statement.text, statement.line) == ("content-signal-file", line, 2)
    assert (statement.training, statement.ai_input, statement.search) == (False, None, True)
    assert statement.applies is True

    [warning] = found.warnings
    assert isinstance(warning, kapu.AiWarning)
    assert warning.kind == "malformed"
    assert "maybe" in warning.message


def test_the_crawlers_of_a_purpose_are_explained_and_fit_in_a_set() -> None:
    assert kapu.crawler("GPTBot") in set(kapu.crawlers(purpose="ai-training"))
    [audience] = kapu.explain("User-agent: GPTBot\nDisallow: /", agents=["GPTBot"]).audiences
    assert (audience.agents, audience.access) == (["GPTBot"], "none")


def test_a_list_of_names_stands_for_one_crawler() -> None:
    names = ["Acme-News", "Acme"]
    robots = kapu.Robots.parse("User-agent: Acme\nDisallow: /\nUser-agent: Googlebot\nDisallow: /")
    assert robots.is_allowed(agent=names, url="/a") is False
    assert robots.check(agent=tuple(names), url="/a").group == "Acme"
    assert robots.policy(agent=names).agent == "Acme-News"
    assert robots.policy(["Googlebot-Image", "*"]).group == "Googlebot"
    assert kapu.page_rules(agent=names, x_robots_tags=["acme: noindex"]).indexable is False


def test_the_first_name_decides_the_status_policy() -> None:
    assert kapu.after_fetch(503, agent=["Amazonbot", "Acme"]) == "allow-all"
    assert kapu.after_fetch(503, agent=["Acme", "Amazonbot"]) == "disallow-all"
    assert kapu.Robots.from_response(503, b"", agent=["Amazonbot", "Acme"]).is_allowed("a", "/")
