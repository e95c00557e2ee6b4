"""Times a whole command. Needs Linux and GNU time."""

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
KAPU = str(REPOSITORY / "target" / "release" / "kapu")

# Elapsed seconds and peak resident memory in KiB.
GNU_TIME = ["/usr/bin/time", "--quiet", "--format", "%e %M"]


@dataclass
class Run:
    """What one run of a command took, and how many lines it printed."""

    seconds: float
    megabytes: float
    lines: int

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.megabytes:.0f} MB"


def measure(command: list[str], statuses: tuple[int, ...] = (0, 1)) -> Run:
    """Runs `command`, which must exit with one of `statuses`."""
    with tempfile.NamedTemporaryFile("r") as usage, tempfile.TemporaryFile() as output:
        timed_command = [*GNU_TIME, "--output", usage.name, *command]
        result = subprocess.run(timed_command, check=False, stdout=output, stdin=subprocess.DEVNULL)
        assert result.returncode in statuses, f"{command[0]} failed"
        seconds, kibibytes = usage.read().split()
        output.seek(0)
        lines = sum(1 for _ in output)
    megabytes = int(kibibytes) * 1024 / 1_000_000
    return Run(float(seconds), megabytes, lines)


def print_lead(ours: Run, theirs: Run) -> None:
    print(f"kapu's lead: {theirs.seconds / ours.seconds:.0f}x")
