"""Runs four commands on files built to hurt, each with 1 GB of address space."""

import random
import resource
import tempfile
from pathlib import Path

from measure import KAPU, measure

choose = random.Random(0)


def word() -> str:
    return "".join(choose.choices("abcdefghij", k=5))


def rules(values: list[str]) -> str:
    return "".join(f"{'Allow' if n % 5 == 0 else 'Disallow'}: {v}\n" for n, v in enumerate(values))


def for_all(values: list[str]) -> bytes:
    return f"User-agent: *\n{rules(values)}".encode()


def files() -> dict[str, bytes]:
    agents = "".join(f"User-agent: {word()}b\n" for _ in range(10_000))
    stars = ["/" + "".join(f"*{c}" for c in choose.choices("ab", k=60)) for _ in range(3_500)]
    return {
        "A line of 50 MB": for_all(["/" + "a*" * 25_000_000]),
        "50 MB of random bytes": choose.randbytes(50_000_000),
        "25,000 rules": for_all([f"/{word()}/" for _ in range(25_000)]),
        "20,000 wildcard rules": for_all([f"/*{word()}*{word()}" for _ in range(20_000)]),
        "3,500 rules with 60 stars": for_all(stars),
        "10,000 agents that share 14,000 rules": (
            agents + rules([f"/{word()}/" for _ in range(14_000)])
        ).encode(),
    }


def main() -> None:
    hostile = files()
    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
    print("| | `check` | `lint` | `diff` | `agents` |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        old, new = f"{folder}/old.txt", f"{folder}/new.txt"
        for name, content in hostile.items():
            Path(old).write_bytes(content)
            Path(new).write_bytes(content.replace(b"Disallow", b"Allow", 100))
            commands = [
                ["check", "/" + "ab" * 1_000, "--robots", old],
                ["lint", old],
                ["diff", old, new],
                ["agents", old],
            ]
            runs = [measure([KAPU, *command], statuses=(0, 1, 3)) for command in commands]
            print(f"| {name} | {' | '.join(map(str, runs))} |", flush=True)


if __name__ == "__main__":
    main()
