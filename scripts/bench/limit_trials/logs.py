"""Logs, and the lists of addresses that they are judged by."""

from .content import MIB, Content, filled, gzipped, joined, numbered, repeated, text
from .trial import PASSED, REFUSED, Trial


def request(path: str = "/", agent: str = "Googlebot") -> str:
    return f'192.0.2.1 - - [01/Jan/2026:10:00:00 +0000] "GET {path} HTTP/1.1" 404 9 "-" "{agent}"\n'


def log(name: str, content: Content, says: str) -> Trial:
    return Trial(name, "logs -", PASSED, says, stdin=content)


def ranges(name: str, content: Content, status: int, says: str) -> Trial:
    files = {"log": text(request()), "ranges": content}
    return Trial(name, "logs log --ranges Googlebot=ranges", status, says, files)


LINES = repeated(request(), 10)

TRIALS = [
    log("Log: a line of 1,100 MiB", gzipped(joined(LINES, filled("a", 1_100 * MIB))), "1 line"),
    log("Log: deep JSON", joined(LINES, repeated('{"log":', 30_000), "\n"), "1 line"),
    log("Log: 200,000 URLs", numbered(request("/<N>/?p<N>=1"), 200_000), "(approximate)"),
    log("Log: 2,000 crawlers", numbered(request(agent="Some<N>Bot/1.0"), 2_000), "other"),
    ranges("Addresses: 65 MiB", filled("192.0.2.1\n", 65 * MIB), REFUSED, "64 MiB"),
    ranges("Addresses: deep JSON", repeated("[", MIB), REFUSED, "not JSON"),
    ranges(
        "Addresses: 63 MiB of tiny lists",
        joined("[", filled("[0],", 63 * MIB), "0]"),
        REFUSED,
        "no address",
    ),
    ranges("Addresses: 63 MiB of commas", filled(",", 63 * MIB), REFUSED, "no address"),
    ranges(
        "Addresses: 500,000 ragged ranges",
        repeated("::1-ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffe\n", 500_000),
        REFUSED,
        "more than",
    ),
]
