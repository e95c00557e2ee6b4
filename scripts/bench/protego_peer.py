"""Parsing and checking the real files through `kapu.protego`, beside Protego. Needs KAPU_DATA."""

import csv
import os
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import protego

import kapu.protego

Library = type[protego.Protego] | type[kapu.protego.Protego]
Sites = list[tuple[str, list[tuple[str, str]]]]
Job = Callable[[], object]


def load() -> Sites:
    data, checks = Path(os.environ["KAPU_DATA"]), defaultdict(list)
    with (data / "real-checks.tsv").open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            checks[row["file"]].append((row["url"], row["agent"]))
    return [
        ((data / "real" / name).read_bytes().decode("utf-8-sig", "ignore"), asked)
        for name, asked in checks.items()
    ]


def jobs(library: Library, sites: Sites) -> dict[str, Job]:
    files = [(library.parse(text), asked) for text, asked in sites]
    ready = [(parsed, url, agent) for parsed, asked in files for url, agent in asked]

    def parse() -> None:
        for text, _ in sites:
            library.parse(text)

    def check() -> None:
        for parsed, url, agent in ready:
            parsed.can_fetch(url, agent)

    def both() -> None:
        for text, asked in sites:
            parsed = library.parse(text)
            for url, agent in asked:
                parsed.can_fetch(url, agent)

    return {"Parse": parse, "Check": check, "Parse and all checks of a file": both}


def seconds(job: Job) -> float:
    job()  # Untimed: both libraries prepare an agent's rules when it first asks.
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def main() -> None:
    sites = load()
    ours, theirs = jobs(kapu.protego.Protego, sites), jobs(protego.Protego, sites)
    for name in ours:
        count = sum(len(asked) for _, asked in sites) if name == "Check" else len(sites)
        rounds = [(seconds(ours[name]), seconds(theirs[name])) for _ in range(9)]
        own, peer = (statistics.median(times) * 1e6 / count for times in zip(*rounds, strict=True))
        print(f"| {name} | {own:.2f} | {peer:.1f} | {peer / own:.0f}× |")


if __name__ == "__main__":
    main()
