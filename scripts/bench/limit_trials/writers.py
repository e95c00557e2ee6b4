"""What `kapu noindex`, `kapu enforce` and `kapu explain` make of a file."""

from .content import MIB, Content, endless, filled, joined, numbered
from .trial import PASSED, REFUSED, Trial

STAR = "User-agent: *\n"


def noindex(name: str, target: str, patterns: list[str], says: str) -> Trial:
    return Trial(name, f"noindex --for {target} {' '.join(patterns)}", REFUSED, says)


def enforce(name: str, server: str, file: Content, status: int, says: str) -> Trial:
    return Trial(name, f"enforce - --server {server}", status, says, stdin=file)


TRIALS = [
    noindex("noindex: 1,001 patterns", "nginx", [f"/{n}/" for n in range(1_001)], "at most 1"),
    noindex("noindex: a pattern of 2,001 bytes", "html", ["/" + "a" * 2_000], "2,000"),
    noindex("noindex: a long expression", "apache", ["/" + "[" * 1_000], "too long"),
    noindex("noindex: 101 rules of _headers", "headers", [f"/{n}/" for n in range(101)], "100"),
    enforce("enforce: an endless file", "nginx", endless(STAR), REFUSED, "64 MiB"),
    enforce(
        "enforce: a long rule", "nginx", joined(STAR, "Disallow: /" + "a" * 500), REFUSED, "line 2"
    ),
    enforce(
        "enforce: a name of 101 bytes",
        "caddy",
        joined(f"User-agent: {'a' * 101}\nUser-agent: GPTBot\nDisallow: /"),
        PASSED,
        "aaaa",
    ),
    enforce(
        "enforce: 4,000 groups that share 4,000 rules",
        "apache",
        joined(
            numbered("User-agent: bot<N>x\n", 4_000),
            numbered("Disallow: /*shared<N>*x\n", 4_000),
            numbered("User-agent: bot<N>x\nDisallow: /<N>\n", 4_000),
        ),
        REFUSED,
        "too many different sets",
    ),
    Trial(
        "explain: 1,000,000 lines",
        "explain - --lines",
        PASSED,
        "300,000",
        stdin=joined(STAR, "Disallow: /a\n", filled("a\n", 2 * MIB)),
    ),
]
