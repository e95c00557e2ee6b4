"""The GitHub Action, against git repositories on disk and a stub of `gh`."""

import hashlib
import shlex
import shutil
from pathlib import Path

import pytest
import tomllib
import yaml

from projects import EXPECTATIONS, GOOD, KAPU, MISSING_SLASH, ODD_FOLDER, OPEN_CART, ROOT
from runner import ACTION, Runner

pytestmark = pytest.mark.skipif(not shutil.which("jq"), reason="the stub of gh needs jq")

VERSION = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
BLOCKS_BETA = GOOD + "Disallow: /beta/\n"
FILTER = "*.txt filter=large\n"


@pytest.fixture
def runner(tmp_path: Path) -> Runner:
    runner = Runner(tmp_path)
    runner.origin.commit({"robots.txt": GOOD, "kapu.toml": EXPECTATIONS})
    return runner


def explosive_file(extra_stars: str) -> str:
    """Two of these, with different stars, are too much work to compare."""
    thirty_a = "*a" * 30
    thirty_b = "*b" * 30
    many_stars = "*" * 200
    return (
        "User-agent: *\n"
        f"Allow: /{many_stars}{thirty_a}*b*z$\n"
        f"Allow: /{many_stars}{thirty_b}*a*z$\n"
        f"Disallow: /{thirty_a}{extra_stars}*z$\n"
        f"Allow: /{thirty_b}***z$\n"
    )


def test_an_edit_is_reported_from_a_shallow_clone(runner: Runner) -> None:
    runner.open_pull_request({"robots.txt": BLOCKS_BETA})
    assert runner.checkout.git("rev-list", "--count", "--all", "HEAD") == "1"
    job = runner.run()
    assert (job.status, job.outputs, job.commands()) == (0, "verdicts=different", [])
    assert "| `/beta/` | **blocked** |" in job.summary
    assert "meets 1 of 1" in job.summary
    [comment] = runner.comments()
    assert comment.endswith(job.summary)


def test_an_edit_that_changes_no_verdict_is_said_to(runner: Runner) -> None:
    runner.open_pull_request({"robots.txt": "# The shop\n" + GOOD})
    job = runner.run()
    assert (job.status, job.outputs) == (0, "verdicts=same")
    assert "Same: no URL is opened or closed" in runner.comments()[0]


def test_an_unchanged_file_gets_no_comment_though_the_base_has_moved(runner: Runner) -> None:
    runner.open_pull_request({"index.html": "Hello"}, meanwhile={"robots.txt": BLOCKS_BETA})
    job = runner.run()
    assert (job.status, job.outputs, runner.comments()) == (0, "verdicts=same", [])
    assert "does not change the file" in job.summary


@pytest.mark.parametrize("proposed", [BLOCKS_BETA, None])
def test_a_file_that_an_earlier_step_put_back_is_not_called_unchanged(
    runner: Runner, proposed: str | None
) -> None:
    runner.open_pull_request({"robots.txt": proposed})
    (runner.checkout.folder / "robots.txt").write_text(GOOD)
    job = runner.run()
    assert (job.status, job.outputs) == (2, "")
    assert "an earlier step has" in job.summary


def test_linting_with_every_rule_off_does_not_pass(runner: Runner) -> None:
    runner.open_pull_request({"kapu.toml": "[lint]\nselect = []\n"})
    job = runner.run(expectations="none")
    assert job.status == 2
    assert "Linting could not be done" in job.summary


def test_the_comment_is_updated_even_when_the_edit_is_taken_back(runner: Runner) -> None:
    for content, expected in [
        (BLOCKS_BETA, "/beta/"),
        (GOOD + "Disallow: /gamma/\n", "/gamma/"),
        (GOOD, "does not change the file"),
    ]:
        runner.open_pull_request({"robots.txt": content})
        assert runner.run().status == 0
        [comment] = runner.comments()
        assert expected in comment


def test_each_file_has_its_own_comment(runner: Runner) -> None:
    runner.open_pull_request({"robots.txt": BLOCKS_BETA, "shop/robots.txt": GOOD})
    for path in ["robots.txt", "shop/robots.txt", "robots.txt", "shop/robots.txt"]:
        assert runner.run(robots=path).status == 0
    first, second = runner.comments()
    assert "/beta/" in first and "The file is new" in second


def test_a_comment_that_quotes_the_marker_is_left_alone(runner: Runner) -> None:
    runner.open_pull_request({"robots.txt": BLOCKS_BETA})
    runner.run()
    copy = runner.comments()[0] + "I agree."
    runner.set_comments([{"id": 0, "user": {"login": "reviewer"}, "body": copy}])
    runner.run()
    assert len(runner.comments()) == 2 and runner.comments()[0] == copy


def test_a_report_that_is_too_long_for_a_comment_is_linked(runner: Runner) -> None:
    groups = ""
    for letter in "abcdefghijklmnopqrst":
        groups += f"User-agent: {letter}bot\n"
        groups += "".join(f"Disallow: /{letter}{rule}/{'x' * 1000}\n" for rule in range(20))
    runner.open_pull_request({"robots.txt": GOOD + groups})
    job = runner.run()
    assert "**blocked**" in job.summary
    assert "https://github.example/owner/site/actions/runs/1" in runner.comments()[0]


def test_a_new_file_is_compared_with_having_none(runner: Runner) -> None:
    runner.open_pull_request({"shop/robots.txt": "User-agent: GPTBot\nDisallow: /\n"})
    job = runner.run(robots="shop/robots.txt", expectations="none")
    assert (job.status, job.outputs) == (0, "verdicts=different")
    assert "The file is new" in job.summary and "shuts out `GPTBot`" in job.summary
    assert "No expectations were tested" in job.summary


@pytest.mark.parametrize(
    "edit",
    [
        {"public/robots.txt": GOOD},
        {"public/robots.txt": "User-agent: *\nAllow: /\n"},
        {"public/robots.txt": "User-agent: *\nAllow: /\n", "old.txt": GOOD},
    ],
    ids=["as it is", "emptied", "and the old one renamed"],
)
def test_a_moved_file_is_not_taken_for_a_new_one(runner: Runner, edit: dict[str, str]) -> None:
    runner.open_pull_request({"robots.txt": None, **edit})
    job = runner.run(robots="public/robots.txt", expectations="none")
    assert (job.status, job.outputs) == (2, "")
    assert "another is gone" in job.summary


def test_a_file_is_not_called_new_if_git_cannot_list_those_that_are_gone(runner: Runner) -> None:
    runner.open_pull_request({"robots.txt": None, "public/robots.txt": GOOD})
    runner.checkout.break_git("--diff-filter=D")
    job = runner.run(robots="public/robots.txt", expectations="none")
    assert (job.status, job.outputs) == (2, "")
    assert "git cannot tell" in job.summary


def test_a_draft_that_becomes_the_file_is_compared_with_having_none(runner: Runner) -> None:
    runner.origin.commit({"shop/draft.txt": BLOCKS_BETA})
    runner.open_pull_request({"shop/draft.txt": None, "shop/robots.txt": BLOCKS_BETA})
    job = runner.run(robots="shop/robots.txt", expectations="none")
    assert (job.status, job.outputs) == (0, "verdicts=different")


def test_line_ends_that_git_has_changed_are_no_edit(runner: Runner) -> None:
    runner.origin.commit({".gitattributes": "robots.txt text eol=crlf\n"})
    runner.open_pull_request({"index.html": "Hello"})
    assert b"\r\n" in (runner.checkout.folder / "robots.txt").read_bytes()
    job = runner.run()
    assert (job.status, job.outputs, runner.comments()) == (0, "verdicts=same", [])


def test_an_encoding_that_git_has_changed_is_an_edit(runner: Runner) -> None:
    (runner.origin.folder / "robots.txt").write_text(GOOD, encoding="utf-16")
    runner.open_pull_request({".gitattributes": "robots.txt working-tree-encoding=UTF-16\n"})
    job = runner.run(expectations="none")
    assert job.outputs == "verdicts=different"
    assert "| `/cart/` | allowed |" in job.summary


@pytest.mark.parametrize(("before", "after"), [(FILTER, FILTER), (FILTER, ""), ("", FILTER)])
def test_a_file_under_a_filter_is_not_compared(runner: Runner, before: str, after: str) -> None:
    runner.origin.commit({".gitattributes": before})
    runner.open_pull_request({".gitattributes": after, "index.html": "Hello"})
    job = runner.run(expectations="none")
    assert (job.status, job.outputs) == (2, "")
    assert "a git filter" in job.summary


def test_a_filter_is_seen_through_a_symbolic_link(runner: Runner) -> None:
    (runner.origin.folder / "link").symlink_to("robots.txt")
    runner.origin.commit({".gitattributes": FILTER})
    runner.open_pull_request({"index.html": "Hello"})
    job = runner.run(robots="link", expectations="none")
    assert (job.status, job.outputs) == (2, "")
    assert "a git filter" in job.summary


def test_a_filter_of_other_files_does_no_harm(runner: Runner) -> None:
    runner.origin.commit({".gitattributes": FILTER + "robots.txt -filter\n", "big.txt": "Hello"})
    runner.open_pull_request({"index.html": "Hello"})
    job = runner.run()
    assert (job.status, job.outputs) == (0, "verdicts=same")


def test_a_step_that_passes_leaves_the_comment_of_one_that_failed(runner: Runner) -> None:
    runner.open_pull_request({"robots.txt": OPEN_CART})
    assert runner.run().status == 1
    assert runner.run(expectations="none").status == 0
    assert "expectations failed" in runner.comments()[0]


def test_a_deleted_file_fails_and_shows_what_opens(runner: Runner) -> None:
    runner.open_pull_request({"robots.txt": None})
    job = runner.run()
    assert (job.status, job.outputs) == (2, "verdicts=different")
    [comment] = runner.comments()
    assert "The file is deleted" in comment and "| `/cart/` | allowed |" in comment


def test_a_link_is_followed_in_the_base_too(runner: Runner) -> None:
    runner.origin.commit({"public/robots.txt": Path("../robots.txt")})
    runner.open_pull_request({"robots.txt": BLOCKS_BETA})
    job = runner.run(robots="public/robots.txt", expectations="none")
    assert job.status == 0
    assert "`/beta/`" in job.summary and "`/cart/`" not in job.summary


def test_a_mistake_fails_with_an_annotation_and_the_rest_still_runs(runner: Runner) -> None:
    runner.open_pull_request({"robots.txt": MISSING_SLASH})
    job = runner.run()
    assert job.status == 1
    assert job.commands()[0].startswith("::error file=robots.txt,line=3,col=11,title=missing-slash")
    [comment] = runner.comments()
    assert "Linting failed" in comment and "expectations passed" in comment and "Same:" in comment


def test_the_expectations_are_held_against_the_file_under_review(runner: Runner) -> None:
    runner.open_pull_request({"shop/robots.txt": OPEN_CART})
    job = runner.run(robots="shop/robots.txt")
    assert job.status == 1
    assert "/cart/ is allowed" in job.summary


def test_an_undecided_comparison_fails(runner: Runner) -> None:
    no_lint = "[lint]\nselect = ['missing-slash']\n"
    runner.origin.commit({"robots.txt": explosive_file(""), "kapu.toml": no_lint})
    runner.open_pull_request({"robots.txt": explosive_file("****")})
    job = runner.run(expectations="none")
    assert (job.status, job.outputs) == (3, "verdicts=undecided")
    assert "The comparison is undecided" in runner.comments()[0]


def test_a_crash_of_kapu_fails(runner: Runner) -> None:
    (runner.programs / "kapu").unlink()
    crashes_in_diff = (
        f'#!/bin/sh\n[ "$1" = diff ] && exit 101\nexec {shlex.quote(str(KAPU))} "$@"\n'
    )
    (runner.programs / "kapu").write_text(crashes_in_diff)
    (runner.programs / "kapu").chmod(0o755)
    runner.open_pull_request({"robots.txt": BLOCKS_BETA})
    job = runner.run()
    assert (job.status, job.outputs) == (2, "")
    assert "The comparison could not be done" in job.summary


@pytest.mark.parametrize(("content", "status"), [(BLOCKS_BETA, 0), (OPEN_CART, 1)])
def test_a_fork_gets_a_warning_and_the_same_status(
    runner: Runner, content: str, status: int
) -> None:
    (runner.github / "read-only").touch()
    runner.open_pull_request({"robots.txt": content})
    job = runner.run()
    assert (job.status, runner.comments()) == (status, [])
    assert job.commands()[-1].startswith("::warning::The comment could not be written")
    assert "**blocked**" in job.summary


@pytest.mark.parametrize(("depth", "status"), [(1, 2), (2, 0)])
def test_without_a_way_to_fetch_the_base_must_be_in_the_clone(
    runner: Runner, depth: int, status: int
) -> None:
    runner.open_pull_request({"robots.txt": BLOCKS_BETA}, depth=depth)
    shutil.rmtree(runner.origin.folder)
    job = runner.run()
    assert job.status == status
    assert ("fetch-depth: 2" in job.summary) == (depth == 1)
    assert "The file is new" not in job.summary


@pytest.mark.parametrize("branch", ["main", "edit"])
def test_a_checkout_other_than_the_merge_is_refused(runner: Runner, branch: str) -> None:
    """`pull_request_target` checks out the base, in which the file would seem unchanged."""
    runner.open_pull_request({"robots.txt": BLOCKS_BETA})
    runner.check_out(branch)
    job = runner.run()
    assert (job.status, job.outputs) == (2, "")
    assert "not the merge commit" in job.summary


def test_a_generated_file_is_not_taken_for_a_new_one(runner: Runner) -> None:
    runner.open_pull_request({})
    (runner.checkout.folder / "built.txt").write_text(GOOD)
    job = runner.run(robots="built.txt")
    assert job.status == 2 and "git does not track the file" in job.summary
    assert runner.run(robots="built.txt", diff="none").status == 0


def test_a_push_is_linted_and_tested(runner: Runner) -> None:
    runner.origin.commit({"robots.txt": OPEN_CART})
    runner.check_out("main")
    job = runner.run()
    assert (job.status, job.outputs, runner.comments()) == (1, "", [])
    assert "was not compared" in job.summary


def test_the_diff_can_stay_in_the_summary(runner: Runner) -> None:
    runner.open_pull_request({"robots.txt": BLOCKS_BETA})
    assert "`/beta/`" in runner.run(diff="summary").summary
    assert runner.comments() == []


@pytest.mark.parametrize(
    "inputs",
    [
        {"robots": "robot.txt"},
        {"robots": "-"},
        {"robots": ""},
        {"robots": "robots.txt\nshop/robots.txt"},
        {"expectations": "missing.toml"},
        {"diff": "yes"},
    ],
    ids=str,
)
def test_a_wrong_input_fails(runner: Runner, inputs: dict[str, str]) -> None:
    runner.open_pull_request({"robots.txt": BLOCKS_BETA})
    job = runner.run(**inputs)
    assert job.status == 2
    assert job.commands()[-1].startswith("::error::")


@pytest.mark.parametrize("folder", [ODD_FOLDER, "::notice::a"])
def test_names_and_content_stay_text(runner: Runner, folder: str) -> None:
    robots = f"{folder}/robots.txt"
    expectations = f"{folder}/kapu.toml"
    runner.origin.commit({robots: GOOD, expectations: EXPECTATIONS})
    runner.open_pull_request({robots: GOOD + "Disallow: /@team/$(touch ran) ##[warning]\n"})
    job = runner.run(robots=robots, expectations=expectations)

    assert job.outputs == "verdicts=different"
    assert f"\n    {robots}\n" in job.summary and "expectations passed" in job.summary
    assert not list(runner.folder.rglob("ran"))
    for command in job.commands():
        assert command == "::error::Linting failed." or " file=./" in command


def publish_release(runner: Runner) -> Path:
    """Takes kapu off the PATH, and puts it into a release. Returns the archive."""
    (runner.programs / "kapu").unlink()
    release = runner.github / f"owner/kapu/v{VERSION}"
    name = f"kapu-{VERSION}-x86_64-unknown-linux-gnu"
    (release / name).mkdir(parents=True)
    (release / name / "kapu").write_text(f'#!/bin/sh\nexec {shlex.quote(str(KAPU))} "$@"\n')
    (release / name / "kapu").chmod(0o755)
    archive = Path(shutil.make_archive(str(release / name), "gztar", release, name))
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    (release / "SHA256SUMS").write_text(f"{checksum}  {archive.name}\n")
    return archive


def test_a_missing_kapu_is_downloaded(runner: Runner) -> None:
    publish_release(runner)
    runner.open_pull_request({"robots.txt": BLOCKS_BETA})
    job = runner.run()
    assert (job.status, job.outputs) == (0, "verdicts=different")


def test_a_damaged_download_is_refused(runner: Runner) -> None:
    archive = publish_release(runner)
    archive.write_bytes(archive.read_bytes() + b"\0")
    job = runner.run()
    assert job.status == 2 and "does not have the checksum" in job.log


@pytest.mark.parametrize("repository", ["owner/kapu", ""])
def test_with_no_kapu_and_no_release_it_fails(runner: Runner, repository: str) -> None:
    (runner.programs / "kapu").unlink()
    runner.context["github.action_repository"] = repository
    job = runner.run()
    assert job.status == 2 and "Nothing was checked" in job.commands()[0]


def test_no_expression_is_pasted_into_a_script() -> None:
    steps = list(ACTION["runs"]["steps"])
    for path in (ROOT / ".github/workflows").glob("*.yml"):
        for job in yaml.safe_load(path.read_text())["jobs"].values():
            steps += job["steps"]
    assert [step for step in steps if "${{" in step.get("run", "")] == []
