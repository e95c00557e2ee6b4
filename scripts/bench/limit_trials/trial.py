"""Runs one command within bounds, and judges how it ends. Needs Linux and GNU time."""

import contextlib
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from .content import Content, text
from .site import SITE, serving, with_origin

MAX_CPU_SECONDS = 60
MAX_SECONDS = 600
GIGABYTE = 1_000_000_000

# User and system seconds, and peak resident memory in KiB.
GNU_TIME = ["/usr/bin/time", "--quiet", "--format", "%U %S %M"]

PASSED = 0
FAILED = 1
REFUSED = 2
UNDECIDED = 3

QUOTED_CHARACTERS = 300

NOTHING = text("")


@dataclass
class Trial:
    name: str
    # The arguments, with spaces between them. It runs in a folder that holds `files`.
    command: str
    status: int
    # Words that the output must have, such as those that tell what was left out.
    says: str
    files: dict[str, Content] = field(default_factory=dict)
    stdin: Content = NOTHING
    responses: dict[str, Content] = field(default_factory=dict)
    # More than 1 only where docs/limits.md says that it takes more.
    gigabytes: int = 1


@dataclass
class Outcome:
    status: int
    # With each run of white space as one space, since kapu wraps its lines.
    output: str
    cpu_seconds: float
    megabytes: float

    def fault_against(self, trial: Trial) -> str | None:
        last_words = self.output[-QUOTED_CHARACTERS:]
        if self.status != trial.status:
            return f"exit {self.status} and not {trial.status}, after {last_words!r}"
        if trial.says not in self.output:
            return f"it does not say {trial.says!r}, but {last_words!r}"
        return None


def run(trial: Trial, kapu: Path) -> Outcome:
    with tempfile.TemporaryDirectory() as name, serving(trial.responses) as origin:
        folder = Path(name)
        write_files(trial.files, folder, origin)
        memory = trial.gigabytes * GIGABYTE
        command = [
            *[*GNU_TIME, "--output", "usage"],
            *["timeout", "--signal=KILL", "--foreground", str(MAX_SECONDS)],
            *["prlimit", f"--as={memory}", f"--cpu={MAX_CPU_SECONDS}", "--core=0"],
            *[str(kapu), "--lang=en", *trial.command.replace(SITE, origin).split()],
        ]
        status = feed(command, trial.stdin, folder)
        output = (folder / "output").read_text(errors="replace")
        user, system, kibibytes = map(float, (folder / "usage").read_text().split())
    return Outcome(status, " ".join(output.split()), user + system, kibibytes * 1024 / 1_000_000)


def write_files(files: dict[str, Content], folder: Path, origin: str) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        with path.open("wb") as file:
            file.writelines(with_origin(content, origin))


def feed(command: list[str], stdin: Content, folder: Path) -> int:
    """Writes to the command for as long as it reads, and returns its exit status."""
    with (folder / "output").open("wb") as output:
        process = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.PIPE, stdout=output, stderr=output
        )
        assert process.stdin
        with contextlib.suppress(BrokenPipeError), process.stdin:
            process.stdin.writelines(stdin())
        return process.wait()
