"""robots.txt for Scrapy. In `settings.py`: `ADDONS = {"kapu.scrapy.Addon": 0}`."""

from contextlib import suppress

from scrapy.settings import BaseSettings
from scrapy.utils.misc import load_object

from ._middleware import RobotsTxtMiddleware
from ._parser import RobotParser
from ._settings import TURN_MIDDLEWARE

__all__ = ["Addon", "RobotParser", "RobotsTxtMiddleware"]

_STOCK_MIDDLEWARE = "scrapy.downloadermiddlewares.robotstxt.RobotsTxtMiddleware"
# After all others, so that a request which gets a turn really leaves.
_TURN_ORDER = 1_000_000


class Addon:
    """Puts kapu's middleware in the place of Scrapy's, and turns `ROBOTSTXT_OBEY` on."""

    def update_settings(self, settings: BaseSettings) -> None:
        settings.set("ROBOTSTXT_OBEY", True, priority="addon")
        settings.set("ROBOTSTXT_PARSER", RobotParser, priority="addon")
        middlewares = settings["DOWNLOADER_MIDDLEWARES"]
        if not any(_names_our_middleware(key) for key in middlewares):
            order = settings["DOWNLOADER_MIDDLEWARES_BASE"][_STOCK_MIDDLEWARE]
            middlewares[RobotsTxtMiddleware] = order
        middlewares[_STOCK_MIDDLEWARE] = None
        middlewares[TURN_MIDDLEWARE] = _TURN_ORDER


def _names_our_middleware(class_or_path: type | str) -> bool:
    # A middleware that is switched off need not exist.
    with suppress(ImportError, NameError, ValueError):
        return load_object(class_or_path) is RobotsTxtMiddleware
    return False
