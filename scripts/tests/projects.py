"""A user's git repository, and the environment in which programs run there."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
KAPU = Path(os.environ.get("KAPU_BINARY") or ROOT / "target/debug/kapu")

GOOD = "User-agent: *\nDisallow: /cart/\n"
# It has no mistake, but leaves /cart/ open.
OPEN_CART = "User-agent: *\nDisallow: /basket/\n"
MISSING_SLASH = GOOD + "Disallow: admin/\n"
EXPECTATIONS = 'robots = "robots.txt"\n\n[[expect]]\nblock-all = ["/cart/"]\n'

# A shell would split this name or run part of it, and kapu would take it for a flag.
ODD_FOLDER = "-é $(touch ran) 'a' \"b\" `touch ran` [c]*"


class Project:
    def __init__(self, folder: Path, environment: dict[str, str]) -> None:
        self.folder = folder
        self.environment = environment
        folder.mkdir()
        self.git("init", "--initial-branch=main")

    def run(self, *command: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
        """Standard error goes into `stdout`."""
        return subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        )

    def git(self, *arguments: str) -> str:
        ran = self.run("git", *arguments)
        assert ran.returncode == 0, ran.stdout
        return ran.stdout.strip()

    def stage(self, files: dict[str, str | Path | None]) -> None:
        """Text is a file's content, a path is the target of a link, and None deletes the file."""
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            if isinstance(content, Path):
                path.symlink_to(content)
            elif content is not None:
                path.write_text(content, encoding="utf-8")
        self.git("add", "--all")

    def commit(self, files: dict[str, str | Path | None]) -> str:
        self.stage(files)
        self.git("commit", "--allow-empty", "--message=Edit")
        return self.git("rev-parse", "HEAD")

    def break_git(self, flag: str) -> None:
        """Makes git fail whenever its arguments hold `flag`."""
        script = f"""#!/bin/sh
            case "$*" in *{shlex.quote(flag)}*) echo "fatal: broken" >&2; exit 128 ;; esac
            exec {shlex.quote(str(shutil.which("git")))} "$@"
        """
        program = Path(self.environment["HOME"], "bin/git")
        program.write_text(script)
        program.chmod(0o755)


def make_environment(home: Path) -> dict[str, str]:
    """Nothing of the developer's settings. `home/bin` comes first on the PATH, and holds kapu."""
    assert KAPU.is_file(), f"{KAPU} has not been built"
    programs = home / "bin"
    programs.mkdir(parents=True)
    (programs / "kapu").symlink_to(KAPU)

    folders = [str(programs)]
    for folder in os.get_exec_path():
        if not shutil.which("kapu", path=folder):
            folders.append(folder)
    (home / ".gitconfig").write_text("[user]\nname = Tester\nemail = tester@example.com\n")
    return {
        "HOME": str(home),
        "PATH": os.pathsep.join(folders),
        "LC_ALL": "C.UTF-8",
        "GIT_CONFIG_NOSYSTEM": "1",
    }
