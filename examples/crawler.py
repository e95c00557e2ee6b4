"""Fetches the pages in a site's sitemaps: python crawler.py SITE [redis://STORE]"""

import asyncio
import sys
from urllib.parse import urlsplit

import httpx

import kapu

USER_AGENT = "ExampleBot/1.0 (+https://example.com/bot)"
MAX_REDIRECTS = 5


class Crawler:
    def __init__(self, site: str, store: str | None, client: httpx.AsyncClient) -> None:
        self.site = site
        self.client = client
        self.is_complete = True
        self.gate = kapu.aio.Gate(
            USER_AGENT, store=store, min_delay=0.2, max_delay=300, delay_after_response=True
        )

    async def get(self, url: str) -> tuple[httpx.Response, kapu.Policy]:
        """The target of a redirect needs a turn of its own, so httpx must not follow it."""
        for _ in range(1 + MAX_REDIRECTS):
            if urlsplit(url).hostname != urlsplit(self.site).hostname:
                raise httpx.InvalidURL(f"{url} is on another host")
            async with self.gate.turn(url) as turn:
                response = await self.client.get(turn.url)
                turn.report(response.status_code, response.headers)
            if response.next_request is None:
                return response.raise_for_status(), turn.policy
            url = str(response.next_request.url)
        raise httpx.TooManyRedirects("too many redirects")

    async def get_body(self, url: str) -> bytes:
        response, _ = await self.get(url)
        return response.content

    async def visit(self, url: str) -> None:
        try:
            response, policy = await self.get(url)
        except (kapu.Blocked, httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            print(f"{url}: skipped: {error}")
            return
        found = policy.ai_preferences(response.url, headers=response.headers, html=response.content)
        training = {True: "yes", False: "no", None: "unstated"}[found.training.allowed]
        print(f"{url}: {len(response.content)} bytes; training: {training}")
        # What could not be read may have meant no.
        for warning in found.warnings:
            print(f"  but {warning.message}")

    def report(self, fault: kapu.sitemaps.Fault) -> None:
        print(fault)
        if fault.is_fatal:
            self.is_complete = False

    async def run(self) -> None:
        site = await self.gate.site(self.site)
        if site.guidance == "disallow-all":
            sys.exit(f"{site.url} is unreachable; try again in {site.expires_in:.0f} s")
        if not site.robots.sitemaps:
            sys.exit(f"{site.url} names no sitemap")
        for sitemap in site.robots.sitemaps:
            sitemap_url = httpx.URL(site.url).join(sitemap)
            walk = kapu.sitemaps.walk(sitemap_url, fetch=self.get_body, on_fault=self.report)
            async for entry in walk:
                await self.visit(entry.url)
        if not self.is_complete:
            sys.exit("pages may be missing, since a sitemap could not be read")


async def main(site: str, store: str | None = None) -> None:
    async with httpx.AsyncClient(headers={"User-Agent": USER_AGENT}, timeout=30) as client:
        await Crawler(site, store, client).run()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
