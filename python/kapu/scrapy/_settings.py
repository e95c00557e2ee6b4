"""Reads kapu's settings from Scrapy's."""

import math

from scrapy.settings import BaseSettings

TURN_MIDDLEWARE = "kapu.scrapy._turns.TurnMiddleware"

# In seconds. It covers three more tries of a robots.txt: after 1, 2 and 4 minutes.
DEFAULT_MAX_WAIT = 300
# Long enough for the usual Retry-After, and short enough that one site cannot hold a crawl for days.
DEFAULT_MAX_PAUSE = 3600


def store_url(settings: BaseSettings) -> str | None:
    """Raises `ValueError` if there is a store, but nothing would take turns from it."""
    url: str | None = settings.get("KAPU_STORE") or None
    if url is not None and settings["DOWNLOADER_MIDDLEWARES"].get(TURN_MIDDLEWARE) is None:
        raise ValueError('KAPU_STORE needs the add-on: set ADDONS = {"kapu.scrapy.Addon": 0}')
    return url


def max_delay(settings: BaseSettings) -> float:
    return settings.getfloat("KAPU_MAX_DELAY") or math.inf


def max_wait(settings: BaseSettings) -> float:
    return _seconds(settings, "KAPU_MAX_WAIT", DEFAULT_MAX_WAIT)


def max_pause(settings: BaseSettings) -> float:
    return _seconds(settings, "KAPU_MAX_PAUSE", DEFAULT_MAX_PAUSE)


def _seconds(settings: BaseSettings, name: str, default: float) -> float:
    value = settings.get(name, default)
    try:
        seconds = float(value)
    except (TypeError, ValueError):
        seconds = math.nan
    if math.isnan(seconds) or seconds < 0:
        raise ValueError(f"{name} must be 0 or more seconds, not {value!r}")
    return seconds


def user_agent(settings: BaseSettings, header: bytes | None = None) -> str | bytes:
    """The name that robots.txt is read for, if a request has this User-Agent header."""
    return settings["ROBOTSTXT_USER_AGENT"] or header or settings["USER_AGENT"] or "*"
