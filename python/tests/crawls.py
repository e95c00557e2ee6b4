"""Starts `crawl.py`, and reads what it reports."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import scrapy

ADDON = {"ADDONS": {"kapu.scrapy.Addon": 0}}
WITHOUT_ADDON = {
    "ROBOTSTXT_OBEY": True,
    "DOWNLOADER_MIDDLEWARES": {
        "scrapy.downloadermiddlewares.robotstxt.RobotsTxtMiddleware": None,
        "kapu.scrapy.RobotsTxtMiddleware": 100,
    },
}
PARSER_ALONE = {"ROBOTSTXT_OBEY": True, "ROBOTSTXT_PARSER": "kapu.scrapy.RobotParser"}

REACTORS = {
    "asyncio": {"TWISTED_REACTOR": "twisted.internet.asyncioreactor.AsyncioSelectorReactor"},
    "twisted": {"TWISTED_REACTOR": None},
}
if scrapy.version_info >= (2, 15):
    REACTORS["no reactor"] = {"TWISTED_REACTOR_ENABLED": False}


class Crawl:
    """A crawl under way. After `finish` it has `stats`."""

    def __init__(self, settings, starts):
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115 - `kill` closes it
        self.process = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("crawl.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        with self.process.stdin as job:
            json.dump([settings, starts], job)

    @property
    def log(self):
        return Path(self._log.name).read_text()

    def wait(self):
        self.process.wait(timeout=150)
        return self

    def finish(self):
        self.wait()
        assert self.process.returncode == 0, self.log
        assert "Traceback" not in self.log, self.log
        self.stats = json.load(self.process.stdout)
        return self

    def counters(self):
        """The statistics under `robotstxt/`, but for those of the downloads."""
        return {
            name.removeprefix("robotstxt/"): value
            for name, value in self.stats.items()
            if name.startswith("robotstxt/") and "_count" not in name
        }

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        self._log.close()
