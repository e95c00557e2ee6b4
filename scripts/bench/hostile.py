"""Runs five commands on files built to be costly, each with 1 GB of address space."""

import random
import resource
import tempfile
from pathlib import Path

from measure import KAPU, Run, measure

ADDRESS_SPACE = 1_000_000_000
RULES_CHANGED_FOR_DIFF = 100
LONG_URL = "/" + "ab" * 1_000
# Success, a blocked URL or a finding, and an undecided comparison.
EXPECTED_STATUSES = (0, 1, 3)

rng = random.Random(0)


def word() -> str:
    return "".join(rng.choices("abcdefghij", k=5))


def pattern_with_60_stars() -> str:
    """Like `/*a*b*b*a`, but longer."""
    letters = rng.choices("ab", k=60)
    return "/*" + "*".join(letters)


def rules(patterns: list[str]) -> str:
    """A line for each pattern. Every fifth is an Allow."""
    lines = []
    for index, pattern in enumerate(patterns):
        key = "Allow" if index % 5 == 0 else "Disallow"
        lines.append(f"{key}: {pattern}\n")
    return "".join(lines)


def star_group(patterns: list[str]) -> bytes:
    return f"User-agent: *\n{rules(patterns)}".encode()


def hostile_files() -> dict[str, bytes]:
    agent_lines = "".join(f"User-agent: {word()}b\n" for _ in range(10_000))
    patterns_with_stars = [pattern_with_60_stars() for _ in range(3_500)]
    random_bytes = rng.randbytes(50_000_000)
    folders = [f"/{word()}/" for _ in range(25_000)]
    wildcard_patterns = [f"/*{word()}*{word()}" for _ in range(20_000)]
    shared_rules = rules([f"/{word()}/" for _ in range(14_000)])
    own_groups = "".join(f"User-agent: {word()}b\nDisallow: /{word()}\n" for _ in range(14_000))
    return {
        "A line of 50 MB": star_group(["/" + "a*" * 25_000_000]),
        "50 MB of random bytes": random_bytes,
        "25,000 rules": star_group(folders),
        "20,000 wildcard rules": star_group(wildcard_patterns),
        "3,500 rules with 60 stars": star_group(patterns_with_stars),
        "10,000 agents that share 14,000 rules": (agent_lines + shared_rules).encode(),
        "14,000 groups": own_groups.encode(),
    }


def measure_commands(content: bytes, folder: str) -> list[Run]:
    old = f"{folder}/old.txt"
    new = f"{folder}/new.txt"
    Path(old).write_bytes(content)
    Path(new).write_bytes(content.replace(b"Disallow", b"Allow", RULES_CHANGED_FOR_DIFF))
    commands = [
        [KAPU, "check", LONG_URL, "--robots", old],
        [KAPU, "lint", old],
        [KAPU, "diff", old, new],
        [KAPU, "agents", old],
        [KAPU, "explain", old],
    ]
    return [measure(command, EXPECTED_STATUSES) for command in commands]


def main() -> None:
    files = hostile_files()
    # The commands inherit this limit.
    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))
    print("| | `check` | `lint` | `diff` | `agents` | `explain` |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            cells = " | ".join(str(run) for run in measure_commands(content, folder))
            print(f"| {name} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
