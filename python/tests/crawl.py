"""Crawls in a process of its own, since Twisted's reactor can start only once.

Standard input holds `[SETTINGS, START]` as JSON. START lists URLs, or the arguments of requests.
Standard output gets the statistics as JSON.
"""

import json
import sys

import scrapy.crawler
from scrapy import Request, Spider, signals
from scrapy.exceptions import CloseSpider, IgnoreRequest
from scrapy.http import Response
from scrapy.utils.defer import maybe_deferred_to_future

QUIET = {"LOG_LEVEL": "WARNING", "TELNETCONSOLE_ENABLED": False}


class Pages(Spider):
    """Takes each word of a page that starts with a slash or `http:` for a link.

    `CLOSE` closes the spider, and `GET:URL` downloads past the scheduler, as for an item's image.
    """

    name = "pages"

    async def start(self):
        for request in self.start_requests():
            yield request

    def start_requests(self):
        for start in self.starts:
            yield Request(start, dont_filter=True) if isinstance(start, str) else Request(**start)

    async def parse(self, response):
        for word in response.text.split():
            if word.startswith(("/", "http:")):
                yield response.follow(word)
            elif word.startswith("GET:"):
                await self.download(Request(word.removeprefix("GET:")))
            elif word == "CLOSE":
                raise CloseSpider("asked")

    async def download(self, request):
        engine = self.crawler.engine
        try:
            if hasattr(engine, "download_async"):
                await engine.download_async(request)
            else:
                await maybe_deferred_to_future(engine.download(request))
        except IgnoreRequest:
            self.crawler.stats.inc_value("test/ignored_downloads")


class OwnAnswers:
    """A middleware that answers for `/own`, and turns `/swap` into another request."""

    def process_request(self, request, spider=None):
        if request.url.endswith("/own"):
            return Response(request.url, status=404)
        if request.url.endswith("/swap"):
            return request.replace(url=request.url + "ped")
        return None


class HidesErrors:
    """A middleware that turns each exception into a response."""

    def process_exception(self, request, exception, spider=None):
        return Response(request.url, status=404)


class NoRobotsTxt:
    """A middleware that refuses each request for a robots.txt."""

    def process_request(self, request, spider=None):
        if request.url.endswith("/robots.txt"):
            raise IgnoreRequest


def main():
    settings, starts = json.load(sys.stdin)
    if settings.get("TWISTED_REACTOR_ENABLED", True):
        process = scrapy.crawler.CrawlerProcess(QUIET | settings)
    else:
        process = scrapy.crawler.AsyncCrawlerProcess(QUIET | settings)
    crawler = process.create_crawler(Pages)
    parsed = []

    def note_file(robotparser, request):
        parsed.append(robotparser.allowed(request.url, "Scrapy"))

    if hasattr(signals, "robots_parsed"):
        crawler.signals.connect(note_file, signals.robots_parsed)
    process.crawl(crawler, starts=starts)
    process.start()
    json.dump(crawler.stats.get_stats() | {"test/robots_parsed": parsed}, sys.stdout, default=str)


if __name__ == "__main__":
    main()
