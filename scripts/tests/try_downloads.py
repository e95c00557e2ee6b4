"""The wheels and the archive in target/dist, as on a machine with no Rust and no checkout.

scripts/try-dist runs this, on every system that a release is built for.
"""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
IS_WINDOWS = os.name == "nt"
PROGRAM_NAME = "kapu.exe" if IS_WINDOWS else "kapu"
ARCHIVE = "kapu-*.zip" if IS_WINDOWS else "kapu-*.tar.gz"
COMMAND_WHEEL = "kapu_cli-*.whl"
LIBRARY_WHEEL = "kapu-*-abi3-*.whl"
LICENCES = ["LICENSE-APACHE", "LICENSE-MIT"]
# A C library in a crate, whose licence asks that its notice go with every copy.
ZSTD_NOTICE = b"For Zstandard software"

OLD = "User-agent: *\nDisallow: /cart/\n"
NEW = OLD + "Allow: /*.pdf$\n"

LIBRARY_JOB = """
import json, pathlib, kapu, kapu.aio, kapu.sitemaps

old = pathlib.Path("old.txt").read_text()
new = pathlib.Path("new.txt").read_text()
print(json.dumps({
    "module": kapu.__file__,
    "allowed": kapu.Robots.parse(old).policy("Googlebot").are_allowed(["/", "/cart/1"]),
    "changed": kapu.diff(old, new).changes[0].url,
    "sitemap": [entry.url for entry in kapu.sitemaps.parse(b"https://example.com/a")],
}))
"""


class CleanPlace:
    """A folder that is also the home. The PATH holds only its `bin`, and there is no index."""

    def __init__(self, folder: Path) -> None:
        assert not folder.is_relative_to(ROOT)
        self.folder = folder
        self.programs = folder / "bin"
        (folder / "old.txt").write_text(OLD)
        (folder / "new.txt").write_text(NEW)

        self.environment = {
            "PATH": str(self.programs),
            "PIPX_BIN_DIR": str(self.programs),
            "UV_TOOL_BIN_DIR": str(self.programs),
            "PIPX_HOME": str(folder / "pipx"),
            "UV_TOOL_DIR": str(folder / "uv"),
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": (ROOT / "target/dist-tools/wheels").as_uri(),
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            "UV_OFFLINE": "1",
            "KAPU_LANG": "en",
            "PYTHONUTF8": "1",
        }
        for name in ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP"]:
            self.environment[name] = str(folder)
        # Some builds of Python do not start without these.
        for name in ["SYSTEMROOT", "LD_LIBRARY_PATH"]:
            if name in os.environ:
                self.environment[name] = os.environ[name]

    def download(self, pattern: str) -> Path:
        found = list((ROOT / "target/dist").glob(pattern))
        assert len(found) == 1, f"scripts/dist should have built one {pattern}"
        return Path(shutil.copy(found[0], self.folder))

    def run(self, *command: str | Path, status: int = 0) -> str:
        ran = subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert ran.returncode == status, ran.stdout + ran.stderr
        return ran.stdout


@pytest.fixture
def place(tmp_path: Path) -> CleanPlace:
    return CleanPlace(tmp_path)


def assert_command_works(place: CleanPlace, kapu: Path) -> None:
    place.run(kapu, "check", "/", "--robots", "old.txt")
    place.run(kapu, "check", "/cart/1", "--robots", "old.txt", status=1)

    diff = place.run(kapu, "diff", "old.txt", "new.txt", "--format", "json", status=1)
    assert json.loads(diff)["changes"][0]["url"] == "/cart/x.pdf"

    # The catalogues and the report's style are inside the program.
    report = place.run(kapu, "explain", "old.txt", "--format", "html", "--lang", "nl")
    assert 'lang="nl"' in report and "<style" in report and "/cart/" in report


def test_pipx_installs_the_command(place: CleanPlace) -> None:
    wheel = place.download(COMMAND_WHEEL)
    place.run(sys.executable, "-m", "pipx", "install", "--backend", "pip", wheel)
    assert_command_works(place, place.programs / PROGRAM_NAME)


def test_uv_installs_the_command(place: CleanPlace) -> None:
    wheel = place.download(COMMAND_WHEEL)
    place.run(sys.executable, "-m", "uv", "tool", "install", "--python", sys.executable, wheel)
    assert_command_works(place, place.programs / PROGRAM_NAME)


def test_the_archive_holds_the_command_and_its_documents(place: CleanPlace) -> None:
    shutil.unpack_archive(place.download(ARCHIVE), place.folder / "unpacked")
    [folder] = (place.folder / "unpacked").iterdir()
    assert_command_works(place, folder / PROGRAM_NAME)

    version = place.run(folder / PROGRAM_NAME, "--version").split()[1]
    assert folder.name.startswith(f"kapu-{version}-")
    assert rb"\-\-fail\-on" in (folder / "man/man1/kapu-lint.1").read_bytes()
    assert b"--fail-on" in (folder / "completions/kapu.bash").read_bytes()
    for name in LICENCES:
        assert (folder / name).read_bytes() == (ROOT / name).read_bytes()
    assert ZSTD_NOTICE in (folder / "LICENSE-libraries").read_bytes()
    assert (folder / "docs/owners.md").is_file()


def test_the_library_works_in_a_new_environment(place: CleanPlace) -> None:
    place.run(sys.executable, "-m", "venv", "venv")
    python = place.folder / "venv" / ("Scripts/python.exe" if IS_WINDOWS else "bin/python")
    place.run(python, "-m", "pip", "install", place.download(LIBRARY_WHEEL))

    result = json.loads(place.run(python, "-c", LIBRARY_JOB))
    assert Path(result["module"]).is_relative_to(place.folder / "venv")
    assert result["allowed"] == [True, False]
    assert result["changed"] == "/cart/x.pdf"
    assert result["sitemap"] == ["https://example.com/a"]


@pytest.mark.parametrize("pattern", [COMMAND_WHEEL, LIBRARY_WHEEL])
def test_a_wheel_holds_the_licences(place: CleanPlace, pattern: str) -> None:
    """A crate's copies are symbolic links, which a checkout on Windows can turn into text."""
    with zipfile.ZipFile(place.download(pattern)) as wheel:
        for name in LICENCES:
            [path] = [path for path in wheel.namelist() if path.endswith(f"/licenses/{name}")]
            assert wheel.read(path) == (ROOT / name).read_bytes()
        [path] = [path for path in wheel.namelist() if path.endswith("/LICENSE-libraries")]
        assert ZSTD_NOTICE in wheel.read(path)
