"""Reads a combined log with unique URLs: kapu beside GoAccess. The argument is its length."""

import random
import sys
import tempfile
import time
from pathlib import Path

from measure import KAPU, measure

WEBKIT = "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko)"
AGENTS = [f"{WEBKIT} Chrome/{version}.0 Safari/537.36" for version in range(120, 126)] + [
    f"{WEBKIT} (compatible; {token}/1.0)"
    for token in ["Googlebot", "Googlebot", "bingbot", "GPTBot", "AhrefsBot", "ZebraBot"]
]


def write_log(path: Path, lines: int) -> None:
    pick = random.Random(0).choice
    with path.open("w") as log:
        for start in range(0, lines, 10):
            stamp = time.strftime("%d/%b/%Y:%H:%M:%S", time.gmtime(1_767_225_600 + start // 10))
            for number in range(start, start + 10):
                url = pick([f"/shop/{number}?sort=up", f"/cart/{number}", f"/{number}/a?p{number}"])
                request = f'"GET {url} HTTP/1.1" 200 5120 "-" "{pick(AGENTS)}"'
                log.write(f"192.0.2.{number % 250} - - [{stamp} +0000] {request}\n")


def main() -> None:
    lines = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000_000
    examples = Path(__file__).parents[2] / "examples"
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "access.log"
        write_log(log, lines)
        files = ["--robots", str(examples / "robots.txt"), "--draft", str(examples / "draft.txt")]
        ours = measure([KAPU, "logs", str(log), *files])
        print(f"kapu: {ours}", flush=True)
        theirs = measure(
            ["goaccess", str(log), "--no-progress", "--log-format=COMBINED", "-o", "json"]
        )
    print(f"GoAccess: {theirs}\nkapu's lead: {theirs.seconds / ours.seconds:.0f}x")


if __name__ == "__main__":
    main()
