"""Crawls in a process of its own, since a reactor starts once. Takes settings and URLs as JSON."""

import json
import sys

from scrapy import Spider
from scrapy.crawler import CrawlerProcess

settings, urls = json.load(sys.stdin)


class Pages(Spider):
    name = "pages"
    start_urls = urls

    def parse(self, response):
        for link in response.text.split():
            if link.startswith("/"):
                yield response.follow(link)


process = CrawlerProcess({"LOG_LEVEL": "WARNING", "TELNETCONSOLE_ENABLED": False, **settings})
process.crawl(Pages)
process.start()
