"""Runs the steps of action.yml on a pull request, as far as possible as GitHub's runner would."""

import json
import os
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from projects import ROOT, Project, make_environment

ACTION = yaml.safe_load((ROOT / "action.yml").read_text(encoding="utf-8"))


@dataclass
class Job:
    status: int
    log: str
    summary: str
    outputs: str

    def commands(self) -> list[str]:
        """The lines of the log that the runner would obey."""
        commands = []
        resuming_line = None
        for line in self.log.splitlines():
            if resuming_line is not None:
                if line == resuming_line:
                    resuming_line = None
            elif line.startswith("::stop-commands::"):
                resuming_line = line.removeprefix("::stop-commands") + "::"
            elif line.lstrip().startswith("::") or "##[" in line:
                commands.append(line)
        assert resuming_line is None
        return commands


class Runner:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.programs = folder / "home/bin"
        self.github = folder / "home/github"
        environment = make_environment(folder / "home")
        self.origin = Project(folder / "origin", environment)
        self.checkout = Project(folder / "checkout", environment)
        self.checkout.git("remote", "add", "origin", self.origin.folder.as_uri())
        self.context = {
            "github.token": "not-a-token",
            "github.action_repository": "owner/kapu",
            "github.event.pull_request.number": "",
            "github.event.pull_request.head.sha": "",
        }

        self.github.mkdir()
        self.set_comments([])
        stub = shlex.join([sys.executable, str(Path(__file__).with_name("gh_stub.py"))])
        (self.programs / "gh").write_text(f'#!/bin/sh\nexec {stub} "$@"\n')
        (self.programs / "gh").chmod(0o755)

    def open_pull_request(
        self,
        files: dict[str, str | Path | None],
        *,
        meanwhile: dict[str, str | Path | None] | None = None,
        depth: int = 1,
    ) -> None:
        """Branches from main, which then gains `meanwhile`, and checks out the merge of the two."""
        self.origin.git("checkout", "-B", "edit", "main")
        head = self.origin.commit(files)
        self.origin.git("checkout", "main")
        if meanwhile:
            self.origin.commit(meanwhile)
        self.origin.git("checkout", "-B", "merge", "main")
        self.origin.git("merge", "--no-ff", "--no-edit", "edit")
        self.origin.git("checkout", "main")

        self.check_out("merge", depth)
        self.context["github.event.pull_request.number"] = "7"
        self.context["github.event.pull_request.head.sha"] = head

    def check_out(self, branch: str, depth: int = 1) -> None:
        self.checkout.git("fetch", f"--depth={depth}", "origin", branch)
        self.checkout.git("checkout", "--detach", "FETCH_HEAD")

    def run(self, **inputs: str) -> Job:
        assert inputs.keys() <= ACTION["inputs"].keys()
        context = dict(self.context)
        for name, declaration in ACTION["inputs"].items():
            context[f"inputs.{name}"] = inputs.get(name, declaration["default"])

        temporary = self.folder / "temporary"
        shutil.rmtree(temporary, ignore_errors=True)
        temporary.mkdir()
        variables = {
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_REPOSITORY": "owner/site",
            "GITHUB_RUN_ID": "1",
            "GITHUB_SERVER_URL": "https://github.example",
            "RUNNER_ARCH": "X64",
            "RUNNER_OS": "Linux",
            "RUNNER_TEMP": str(temporary),
        }
        for name in ["GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STEP_SUMMARY"]:
            (temporary / name).touch()
            variables[name] = str(temporary / name)

        log = ""
        for step in ACTION["runs"]["steps"]:
            step_variables = {name: evaluate(text, context) for name, text in step["env"].items()}
            added_folders = (temporary / "GITHUB_PATH").read_text().splitlines()
            variables["PATH"] = os.pathsep.join([*added_folders, self.checkout.environment["PATH"]])
            ran = self.checkout.run("bash", "-e", "-c", step["run"], **variables, **step_variables)
            log += ran.stdout
            if ran.returncode != 0:
                break
        summary = (temporary / "GITHUB_STEP_SUMMARY").read_text(encoding="utf-8")
        return Job(ran.returncode, log, summary, (temporary / "GITHUB_OUTPUT").read_text().strip())

    def comments(self) -> list[str]:
        comments = json.loads((self.github / "comments.json").read_text())
        return [comment["body"] for comment in comments]

    def set_comments(self, comments: list[dict[str, Any]]) -> None:
        (self.github / "comments.json").write_text(json.dumps(comments))


def evaluate(expression: str, context: dict[str, str]) -> str:
    """The value of an expression such as `${{ inputs.robots }}`."""
    return context[expression.removeprefix("${{ ").removesuffix(" }}")]
