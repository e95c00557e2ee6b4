"""robots.txt for Scrapy. In `settings.py`: `ADDONS = {"kapu.scrapy.Addon": 0}`."""

from scrapy.settings import BaseSettings

from ._middleware import RobotsTxtMiddleware
from ._parser import RobotParser

__all__ = ["Addon", "RobotParser", "RobotsTxtMiddleware"]

_STOCK_MIDDLEWARE = "scrapy.downloadermiddlewares.robotstxt.RobotsTxtMiddleware"


class Addon:
    """Puts kapu's middleware in the place of Scrapy's, and turns `ROBOTSTXT_OBEY` on."""

    def update_settings(self, settings: BaseSettings) -> None:
        settings.set("ROBOTSTXT_OBEY", True, priority="addon")
        settings.set("ROBOTSTXT_PARSER", RobotParser, priority="addon")
        order = settings["DOWNLOADER_MIDDLEWARES_BASE"][_STOCK_MIDDLEWARE]
        settings["DOWNLOADER_MIDDLEWARES"][_STOCK_MIDDLEWARE] = None
        settings.setdefault_in_component_priority_dict(
            "DOWNLOADER_MIDDLEWARES", RobotsTxtMiddleware, order
        )
