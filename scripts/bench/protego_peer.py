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

ROUNDS = 9

Library = type[protego.Protego] | type[kapu.protego.Protego]
# A URL and an agent.
Check = tuple[str, str]
# The text of a file, and the checks on it.
Site = tuple[str, list[Check]]
Job = Callable[[], None]


def load_sites() -> list[Site]:
    data = Path(os.environ["KAPU_DATA"])
    checks_by_file = defaultdict(list)
    with (data / "real-checks.tsv").open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            checks_by_file[row["file"]].append((row["url"], row["agent"]))

    sites = []
    for name, checks in checks_by_file.items():
        body = (data / "real" / name).read_bytes()
        sites.append((body.decode("utf-8-sig", "ignore"), checks))
    return sites


def make_jobs(library: Library, sites: list[Site]) -> dict[str, Job]:
    """The jobs to time, by the name of their row."""
    parsed_sites = [(library.parse(text), checks) for text, checks in sites]
    prepared_checks = []
    for parsed, checks in parsed_sites:
        for url, agent in checks:
            prepared_checks.append((parsed, url, agent))

    def parse() -> None:
        for text, _ in sites:
            library.parse(text)

    def check() -> None:
        for parsed, url, agent in prepared_checks:
            parsed.can_fetch(url, agent)

    def parse_and_check() -> None:
        for text, checks in sites:
            parsed = library.parse(text)
            for url, agent in checks:
                parsed.can_fetch(url, agent)

    return {"Parse": parse, "Check": check, "Parse and all checks of a file": parse_and_check}


def microseconds(job: Job) -> float:
    job()  # Untimed: both libraries prepare an agent's rules when it first asks.
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1e6


def race(our_job: Job, peer_job: Job) -> tuple[float, float]:
    """The median microseconds of each. They take turns, since the machine's speed drifts."""
    our_times = []
    peer_times = []
    for _ in range(ROUNDS):
        our_times.append(microseconds(our_job))
        peer_times.append(microseconds(peer_job))
    return statistics.median(our_times), statistics.median(peer_times)


def main() -> None:
    sites = load_sites()
    check_count = sum(len(checks) for _, checks in sites)
    our_jobs = make_jobs(kapu.protego.Protego, sites)
    peer_jobs = make_jobs(protego.Protego, sites)
    for name in our_jobs:
        count = check_count if name == "Check" else len(sites)
        ours, theirs = race(our_jobs[name], peer_jobs[name])
        print(f"| {name} | {ours / count:.2f} | {theirs / count:.1f} | {theirs / ours:.0f}× |")


if __name__ == "__main__":
    main()
