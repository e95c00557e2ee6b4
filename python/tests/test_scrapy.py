"""`kapu.scrapy` in real crawls of sites on loopback, and its parts on their own."""

from itertools import pairwise

import pytest
import scrapy.signals
from crawls import ADDON, PARSER_ALONE, REACTORS, WITHOUT_ADDON
from loopback import Reply, hang_up, in_turn

from kapu.scrapy import RobotParser

BLOCK_ALL = b"User-agent: *\nDisallow: /"


@pytest.fixture
def crawl(start_crawl):
    return lambda settings, starts: start_crawl(settings, starts).finish()


@pytest.mark.parametrize("settings", [ADDON, WITHOUT_ADDON], ids=["addon", "without addon"])
def test_none_of_many_start_urls_slips_past_a_closed_site(crawl, serve, settings):
    site = serve({"/robots.txt": Reply(200, BLOCK_ALL)})
    crawl(settings, [f"{site.url}/{number}" for number in range(10)])
    assert site.paths() == ["/robots.txt"]


@pytest.mark.parametrize(("throttled", "reactor"), [(False, "twisted"), (True, "asyncio")])
def test_a_crawl_avoids_blocked_urls_and_keeps_the_delay(crawl, serve, throttled, reactor):
    site = serve(
        {
            "/robots.txt": Reply(200, b"User-agent: Acme\nDisallow: /cart/\nCrawl-delay: 0.4"),
            "/": Reply(200, b"/a /b /c /cart/1 /moved"),
            "/moved": Reply(302, location="/cart/2"),
        }
    )
    settings = {
        **ADDON,
        **REACTORS[reactor],
        "AUTOTHROTTLE_ENABLED": throttled,
        "AUTOTHROTTLE_START_DELAY": 0,
        "USER_AGENT": "Mozilla/5.0 (compatible; Acme/1.0)",
    }
    crawl(settings, [site.url])

    assert site.paths() == ["/", "/a", "/b", "/c", "/moved", "/robots.txt"]
    # Less than 0.4, since the server sees each request a varying moment after Scrapy lets it go.
    gaps = [later.time - earlier.time for earlier, later in pairwise(site.seen)]
    assert min(gaps) > 0.3


def test_each_origin_goes_by_its_own_status(crawl, serve):
    elsewhere = serve({"/rules": Reply(200, BLOCK_ALL)})
    robots_replies = {
        "not found": Reply(404, BLOCK_ALL),
        "forbidden": Reply(403, BLOCK_ALL),
        "redirect loop": Reply(301, location="/robots.txt"),
        "server error": Reply(503),
        "no answer": hang_up,
        "redirect to a file that blocks": Reply(301, location=f"{elsewhere.url}/rules"),
        "redirect to another scheme": Reply(301, location="data:,"),
        "delay over the limit": Reply(200, b"User-agent: *\nCrawl-delay: 7200"),
    }
    sites = {name: serve({"/robots.txt": reply}) for name, reply in robots_replies.items()}
    settings = {**ADDON, "KAPU_MAX_DELAY": 10, "KAPU_MAX_WAIT": 0}
    result = crawl(settings, [f"{site.url}/page" for site in sites.values()])

    crawled = [name for name, site in sites.items() if "/page" in site.paths()]
    assert crawled == ["not found", "forbidden", "redirect loop"]
    assert "gave HTTP 503, so its URLs are dropped" in result.log
    assert "7200 s between requests" in result.log
    assert result.counters() == {"forbidden": 1, "unreachable": 3, "too_slow": 1}
    assert result.stats["robotstxt/request_count"] == len(sites)
    assert result.stats["robotstxt/response_count"] == len(sites) - 1
    assert result.stats["robotstxt/response_status_count/404"] == 1


def test_a_request_rate_is_kept_without_the_addon_too(crawl, serve):
    site = serve({"/robots.txt": Reply(200, b"User-agent: *\nRequest-rate: 5/2s")})
    crawl(WITHOUT_ADDON, [f"{site.url}/{number}" for number in range(4)])
    assert len(site.gaps()) == 3
    assert min(site.gaps()) > 0.3


def test_a_delay_is_kept_under_the_name_of_a_crawler_that_ignores_it(crawl, serve):
    site = serve({"/robots.txt": Reply(200, b"User-agent: Googlebot\nCrawl-delay: 0.4")})
    crawl({**ADDON, "USER_AGENT": "Googlebot"}, [f"{site.url}/{number}" for number in range(4)])
    assert len(site.gaps()) == 3
    assert min(site.gaps()) > 0.3


def test_each_request_is_judged_by_its_own_user_agent(crawl, serve):
    site = serve({"/robots.txt": Reply(200, b"User-agent: Acme\nDisallow: /")})
    starts = [
        {"url": f"{site.url}/other", "headers": {"User-Agent": "Other/1.0"}},
        {"url": f"{site.url}/acme", "headers": {"User-Agent": "Acme/1.0"}},
        {
            "url": f"{site.url}/exempt",
            "headers": {"User-Agent": "Acme/1.0"},
            "meta": {"dont_obey_robotstxt": True},
        },
    ]
    # The middleware is also named by hand, as it may be to give it another place.
    result = crawl({**ADDON, **WITHOUT_ADDON, "USER_AGENT": None}, starts)
    assert site.paths() == ["/exempt", "/other", "/robots.txt"]
    assert {request.user_agent for request in site.seen} == {"Acme/1.0", "Other/1.0"}
    if hasattr(scrapy.signals, "robots_parsed"):
        assert result.stats["test/robots_parsed"] == [True]


def test_the_file_comes_through_the_proxy_of_the_page(crawl, serve):
    site = serve({})
    proxy = serve({f"{site.url}/robots.txt": Reply(200, b"User-agent: *\nDisallow: /b")})
    crawl(ADDON, [{"url": site.url + path, "meta": {"proxy": proxy.url}} for path in ["/a", "/b"]])
    assert proxy.paths() == [f"{site.url}/a", f"{site.url}/robots.txt"]
    assert site.paths() == []


def test_odd_urls_are_checked_or_dropped(crawl, serve):
    site = serve({"/robots.txt": Reply(200, b"User-agent: *\nDisallow: /cart")})
    proxy = serve({})
    no_host = ["http://xn--a.localhost/", "http://xn--.localhost/", "http://:80/"]
    starts = [{"url": url, "meta": {"proxy": proxy.url}} for url in no_host]
    starts += [
        f"{site.url}/cart/%zz",
        f"{site.url}/a%zz",
        site.url.replace("//", "//me@") + "/cart",
    ]
    result = crawl({**ADDON, "USER_AGENT": "https://localhost/about-our-bot"}, starts)
    assert proxy.paths() == []
    assert [path[:2] for path in site.paths()] == ["/a", "/r"]
    assert result.counters() == {"invalid_url": 3, "forbidden": 2}


def test_the_http_cache_is_not_slowed_down(crawl, serve, tmp_path):
    site = serve({"/robots.txt": Reply(200, b"User-agent: *\nDisallow: /b\nCrawl-delay: 7200")})
    cached = {"HTTPCACHE_ENABLED": True, "HTTPCACHE_DIR": str(tmp_path)}
    urls = [site.url + path for path in ["/robots.txt", "/a", "/b", "/c"]]
    crawl(cached, urls)
    # The spider also takes the file's `/b` for a link, and may ask for it before it is cached.
    assert set(site.paths()) == {"/robots.txt", "/a", "/b", "/c"}
    site.seen.clear()

    offline = {**ADDON, **cached, "HTTPCACHE_IGNORE_MISSING": True}
    result = crawl(offline, [*urls[1:], serve({}).url])
    assert site.seen == []
    assert result.stats["httpcache/hit"] == 3
    assert result.counters() == {"forbidden": 1, "unreachable": 1}


def test_a_failure_in_the_http_cache_is_not_the_last_word(crawl, serve, tmp_path):
    site = serve({"/robots.txt": in_turn(Reply(503), Reply(404))})
    crawl({**ADDON, "HTTPCACHE_ENABLED": True, "HTTPCACHE_DIR": str(tmp_path)}, [site.url])
    assert site.paths() == ["/", "/robots.txt", "/robots.txt"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({**ADDON, "KAPU_MAX_WAIT": "soon"}, "KAPU_MAX_WAIT must be 0 or more seconds"),
        ({**ADDON, "KAPU_STORE": "ftp://:hunter2@127.0.0.1:PORT"}, "redis://"),
        ({**WITHOUT_ADDON, "KAPU_STORE": "redis://:hunter2@127.0.0.1:PORT"}, "needs the add-on"),
        ({**PARSER_ALONE, "KAPU_STORE": "redis://:hunter2@127.0.0.1:PORT"}, "needs the add-on"),
    ],
)
def test_a_bad_setting_stops_the_start(start_crawl, serve, settings, message):
    site = serve({})
    store = settings.get("KAPU_STORE", "").replace("PORT", str(site.server_port))
    log = start_crawl({**settings, "KAPU_STORE": store}, [site.url]).wait().log
    assert message in log
    assert "hunter2" not in log
    assert site.paths() == []


def test_the_parser_works_in_the_stock_middleware(crawl, serve):
    site = serve(
        {
            "/robots.txt": Reply(200, b"User-agent: Scrapy\nDisallow: /*.pdf"),
            "/": Reply(200, b"/a /b.pdf"),
        }
    )
    crawl(PARSER_ALONE, [site.url])
    assert site.paths() == ["/", "/a", "/robots.txt"]


@pytest.mark.parametrize(
    ("header", "allowed"),
    [
        (b"Mozilla/5.0 (compatible; Acme/2.0; +https://example.com/bot)", False),
        ("Mozilla/5.0 (X11; Linux) AppleWebKit/537.36 Chrome/120.0 Safari/537.36 acme/1", False),
        ("Acme/1.0 Scrapy/2.19", False),
        ("Acme (+https://example.com)", False),
        ("Mozilla/5.0 (compatible; AcmeX/2.0; +https://example.com/acme)", True),
        ("Mozilla/5.0 (compatible; Other/2.0)", True),
        ("", True),
    ],
)
def test_the_token_is_found_in_a_header(header, allowed):
    parser = RobotParser.from_crawler(None, b"User-agent: Acme\nUser-agent: Mozilla\nDisallow: /")
    assert parser.allowed(b"https://example.com/a", header) is allowed
