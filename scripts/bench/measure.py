"""Times a whole command. Needs Linux and GNU time."""

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

KAPU = str(Path(__file__).parents[2] / "target" / "release" / "kapu")


@dataclass
class Run:
    seconds: float
    megabytes: float
    lines: int

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.megabytes:.0f} MB"


def measure(command: list[str], statuses: tuple[int, ...] = (0, 1)) -> Run:
    with tempfile.NamedTemporaryFile("r") as usage, tempfile.TemporaryFile() as output:
        timed = ["/usr/bin/time", "-q", "-f", "%e %M", "-o", usage.name, *command]
        ran = subprocess.run(timed, check=False, stdout=output, stdin=subprocess.DEVNULL)
        assert ran.returncode in statuses, f"{command[0]} failed"
        seconds, kilobytes = usage.read().split()
        output.seek(0)
        return Run(float(seconds), int(kilobytes) * 1024 / 1e6, sum(1 for _ in output))
