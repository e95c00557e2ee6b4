"""Crawls in a process of its own, since Twisted's reactor can start only once.

Standard input holds `[SETTINGS, START_URLS]` as JSON.
"""

import json
import sys

from scrapy import Spider
from scrapy.crawler import CrawlerProcess

QUIET = {"LOG_LEVEL": "WARNING", "TELNETCONSOLE_ENABLED": False}


class Pages(Spider):
    """Takes each word of a page that starts with a slash for a link."""

    name = "pages"

    def parse(self, response):
        for word in response.text.split():
            if word.startswith("/"):
                yield response.follow(word)


def main():
    settings, start_urls = json.load(sys.stdin)
    process = CrawlerProcess(QUIET | settings)
    process.crawl(Pages, start_urls=start_urls)
    process.start()


if __name__ == "__main__":
    main()
