"""Reads a combined log with unique URLs: kapu beside GoAccess.

python scripts/bench/logs.py [LINES]
"""

import random
import sys
import tempfile
import time
from pathlib import Path

from measure import KAPU, REPOSITORY, measure, print_lead

DEFAULT_LINES = 10_000_000
REQUESTS_PER_SECOND = 10
START_OF_2026 = 1_767_225_600
CLIENT_ADDRESSES = 250

WEBKIT = "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko)"
BROWSERS = [f"{WEBKIT} Chrome/{version}.0 Safari/537.36" for version in range(120, 126)]
CRAWLER_TOKENS = ["Googlebot", "Googlebot", "bingbot", "GPTBot", "AhrefsBot", "ZebraBot"]
CRAWLERS = [f"{WEBKIT} (compatible; {token}/1.0)" for token in CRAWLER_TOKENS]
AGENTS = BROWSERS + CRAWLERS


def log_line(rng: random.Random, number: int, timestamp: str) -> str:
    address = f"192.0.2.{number % CLIENT_ADDRESSES}"
    url = rng.choice([f"/shop/{number}?sort=up", f"/cart/{number}", f"/{number}/a?p{number}"])
    agent = rng.choice(AGENTS)
    return f'{address} - - [{timestamp} +0000] "GET {url} HTTP/1.1" 200 5120 "-" "{agent}"\n'


def write_log(path: Path, lines: int) -> None:
    rng = random.Random(0)
    first_line_of_each_second = range(0, lines, REQUESTS_PER_SECOND)
    with path.open("w") as log:
        for second, first_line in enumerate(first_line_of_each_second):
            timestamp = time.strftime("%d/%b/%Y:%H:%M:%S", time.gmtime(START_OF_2026 + second))
            for number in range(first_line, first_line + REQUESTS_PER_SECOND):
                log.write(log_line(rng, number, timestamp))


def main() -> None:
    lines = int(sys.argv[1]) if len(sys.argv) > 1 else DEFAULT_LINES
    robots = str(REPOSITORY / "examples" / "robots.txt")
    draft = str(REPOSITORY / "examples" / "draft.txt")
    with tempfile.TemporaryDirectory() as folder:
        log = f"{folder}/access.log"
        write_log(Path(log), lines)
        ours = measure([KAPU, "logs", log, "--robots", robots, "--draft", draft])
        print(f"kapu: {ours}", flush=True)
        theirs = measure(["goaccess", log, "--no-progress", "--log-format=COMBINED", "-o", "json"])
    print(f"GoAccess: {theirs}")
    print_lead(ours, theirs)


if __name__ == "__main__":
    main()
