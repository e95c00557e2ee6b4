"""The hooks of .pre-commit-hooks.yaml, under pre-commit itself."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from projects import (
    EXPECTATIONS,
    GOOD,
    MISSING_SLASH,
    ODD_FOLDER,
    OPEN_CART,
    ROOT,
    Project,
    make_environment,
)

UNTIDY = "user-agent:*\ndisallow:/cart/\n"
IGNORE_SLASH = '[lint]\nignore = ["missing-slash"]\n'
FOLDERS = [".", "sites/shop", ODD_FOLDER]


@pytest.fixture
def project(tmp_path: Path) -> Project:
    """A repository that has the configuration of docs/ci.md."""
    environment = make_environment(tmp_path / "home")
    hooks = Project(tmp_path / "hooks", environment)
    (hooks.folder / "scripts").mkdir()
    for name in [".pre-commit-hooks.yaml", "scripts/pre-commit-hook"]:
        shutil.copy(ROOT / name, hooks.folder / name)
    revision = hooks.commit({})

    manual = (ROOT / "docs/ci.md").read_text(encoding="utf-8")
    [config] = re.findall("```yaml\n(repos:.*?)```", manual, re.DOTALL)
    config = config.replace("URL", str(hooks.folder)).replace("COMMIT", f'"{revision}"')
    project = Project(tmp_path / "site", environment)
    project.commit({".pre-commit-config.yaml": config})
    return project


def run_hook(project: Project, hook: str) -> subprocess.CompletedProcess[str]:
    return project.run(sys.executable, "-m", "pre_commit", "run", hook)


def assert_passes(project: Project, hook: str) -> None:
    ran = run_hook(project, hook)
    assert ran.returncode == 0 and "Passed" in ran.stdout, ran.stdout


def assert_fails(project: Project, hook: str, reason: str) -> None:
    ran = run_hook(project, hook)
    assert ran.returncode == 1 and reason in ran.stdout, ran.stdout


def set_arguments(project: Project, hook: str, arguments: str) -> None:
    config = (project.folder / ".pre-commit-config.yaml").read_text()
    config = config.replace(f"- id: {hook}", f"- {{id: {hook}, args: [{arguments}]}}")
    project.commit({".pre-commit-config.yaml": config})


@pytest.mark.parametrize("folder", FOLDERS)
def test_lint_passes_a_good_file_and_fails_a_bad_one(project: Project, folder: str) -> None:
    project.stage({f"{folder}/robots.txt": GOOD})
    assert_passes(project, "kapu-lint")
    project.stage({f"{folder}/robots.txt": MISSING_SLASH})
    assert_fails(project, "kapu-lint", "missing-slash")


def test_lint_takes_each_files_nearest_settings(project: Project) -> None:
    project.stage({"a/kapu.toml": IGNORE_SLASH, "a/public/robots.txt": MISSING_SLASH})
    assert_passes(project, "kapu-lint")
    project.stage({"b/robots.txt": MISSING_SLASH})
    assert_fails(project, "kapu-lint", "b/robots.txt")


def test_lint_shows_the_warnings_of_a_run_that_passes(project: Project) -> None:
    project.stage({"kapu.toml": '[lint]\nignore = ["all"]\n', "robots.txt": MISSING_SLASH})
    assert "nothing is checked" in run_hook(project, "kapu-lint").stdout


def test_lint_takes_arguments(project: Project) -> None:
    set_arguments(project, "kapu-lint", "--ignore, missing-slash")
    project.stage({"robots.txt": MISSING_SLASH})
    assert_passes(project, "kapu-lint")


@pytest.mark.parametrize("folder", FOLDERS)
def test_fmt_rewrites_every_file_and_then_passes(project: Project, folder: str) -> None:
    names = [f"{folder}/robots.txt", "other/robots.txt"]
    project.stage(dict.fromkeys(names, UNTIDY))
    assert_fails(project, "kapu-fmt", "files were modified")
    assert [(project.folder / name).read_text() for name in names] == [GOOD, GOOD]
    assert project.git("ls-files", "--others") == ""
    project.stage({})
    assert_passes(project, "kapu-fmt")


def test_fmt_takes_arguments(project: Project) -> None:
    set_arguments(project, "kapu-fmt", "--minimize")
    project.stage({"robots.txt": GOOD + "Disallow: /cart/old/\n"})
    assert_fails(project, "kapu-fmt", "files were modified")
    assert (project.folder / "robots.txt").read_text() == GOOD


def test_fmt_can_check_without_writing(project: Project) -> None:
    set_arguments(project, "kapu-fmt", "--check")
    project.stage({"robots.txt": GOOD})
    assert_passes(project, "kapu-fmt")
    project.stage({"robots.txt": UNTIDY})
    assert_fails(project, "kapu-fmt", "exit code: 1")
    assert (project.folder / "robots.txt").read_text() == UNTIDY


@pytest.mark.parametrize("folder", FOLDERS)
def test_expectations_are_tested_in_any_folder(project: Project, folder: str) -> None:
    project.stage({f"{folder}/kapu.toml": EXPECTATIONS, f"{folder}/robots.txt": GOOD})
    assert_passes(project, "kapu-test")
    project.commit({})
    project.stage({f"{folder}/robots.txt": OPEN_CART})
    assert_fails(project, "kapu-test", "/cart/ is allowed")


def test_sites_that_pass_do_not_hide_one_that_fails(project: Project) -> None:
    for folder in [".", "a", "b"]:
        project.commit({f"{folder}/kapu.toml": EXPECTATIONS, f"{folder}/robots.txt": GOOD})
    project.stage({"a/robots.txt": OPEN_CART})
    assert_fails(project, "kapu-test", "a/kapu.toml")


def test_a_file_of_settings_is_not_taken_for_expectations(project: Project) -> None:
    project.stage({"kapu.toml": IGNORE_SLASH})
    assert_fails(project, "kapu-test", "expects nothing")
    project.stage({"a/kapu.toml": EXPECTATIONS + IGNORE_SLASH, "a/robots.txt": GOOD})
    assert_passes(project, "kapu-test")
    project.stage({"a/robots.txt": OPEN_CART})
    assert_fails(project, "kapu-test", "/cart/ is allowed")


@pytest.mark.parametrize("table", ["expects", "Expect", "lints"])
def test_a_misspelt_table_is_not_taken_for_settings(project: Project, table: str) -> None:
    project.commit({"kapu.toml": EXPECTATIONS, "robots.txt": GOOD})
    project.stage({"b/kapu.toml": f'{IGNORE_SLASH}[[{table}]]\nagent = "Googlebot"\n'})
    assert_fails(project, "kapu-test", table)


@pytest.mark.parametrize("start", ["\ufeff[[expect]]\n", "expects = []\n"])
def test_what_comes_before_the_settings_is_not_overlooked(project: Project, start: str) -> None:
    project.commit({"kapu.toml": EXPECTATIONS, "robots.txt": GOOD})
    project.stage({"b/kapu.toml": f"\ufeff# Settings\n\n{IGNORE_SLASH}"})
    assert_passes(project, "kapu-test")
    project.stage({"b/kapu.toml": start + IGNORE_SLASH})
    assert_fails(project, "kapu-test", "b/kapu.toml")


def test_a_file_that_only_the_disk_still_has_is_not_tested(project: Project) -> None:
    project.commit({"kapu.toml": EXPECTATIONS, "robots.txt": GOOD})
    project.git("rm", "--cached", "robots.txt")
    assert_fails(project, "kapu-test", "removed from git")


@pytest.mark.parametrize("flag", ["--diff-filter=D", "*/kapu.toml"])
def test_a_failure_of_git_is_not_taken_for_an_empty_list(project: Project, flag: str) -> None:
    project.commit({"kapu.toml": EXPECTATIONS, "robots.txt": GOOD})
    project.break_git(flag)
    assert_fails(project, "kapu-test", "fatal: broken")


def test_deleting_the_file_fails_the_expectations(project: Project) -> None:
    project.commit({"kapu.toml": EXPECTATIONS, "robots.txt": GOOD})
    project.stage({"robots.txt": None})
    assert_fails(project, "kapu-test", "robots.txt")


def test_arguments_choose_what_is_tested(project: Project) -> None:
    set_arguments(project, "kapu-test", "live.toml")
    project.stage({"live.toml": EXPECTATIONS, "robots.txt": GOOD, "a/kapu.toml": EXPECTATIONS})
    assert_passes(project, "kapu-test")


def test_without_expectations_the_test_fails(project: Project) -> None:
    project.stage({"robots.txt": GOOD})
    assert_fails(project, "kapu-test", "kapu test --init")


def test_without_kapu_a_hook_fails(project: Project) -> None:
    Path(project.environment["HOME"], "bin/kapu").unlink()
    project.stage({"robots.txt": GOOD})
    assert_fails(project, "kapu-lint", "needs kapu on the PATH")
