"""Stands in for the few calls of GitHub's `gh` that the Action makes. Its state is in `~/github`."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

STATE = Path.home() / "github"
MAX_COMMENT_LENGTH = 65_536


def call_api(arguments: argparse.Namespace) -> None:
    comments = json.loads((STATE / "comments.json").read_text())
    if arguments.method == "GET":
        assert arguments.endpoint == "repos/owner/site/issues/7/comments"
        # Each page has one comment, and gh applies the filter to each page.
        pages = [json.dumps([comment]) for comment in comments]
        if not arguments.paginate:
            pages = pages[:1]
        subprocess.run(["jq", "-r", arguments.jq], input="".join(pages), text=True, check=True)
        return

    if (STATE / "read-only").exists():
        sys.exit("gh: Resource not accessible by integration (HTTP 403)")
    assert arguments.field == "body=@-"
    body = sys.stdin.read()
    if len(body) > MAX_COMMENT_LENGTH:
        sys.exit("gh: Validation Failed (HTTP 422)")

    if arguments.method == "POST":
        assert arguments.endpoint == "repos/owner/site/issues/7/comments"
        comments.append({"id": len(comments), "user": {"login": "github-actions[bot]"}})
        comments[-1]["body"] = body
    else:
        assert arguments.method == "PATCH"
        number = int(arguments.endpoint.removeprefix("repos/owner/site/issues/comments/"))
        comments[number]["body"] = body
    (STATE / "comments.json").write_text(json.dumps(comments))


def download_release(arguments: argparse.Namespace) -> None:
    release = STATE / arguments.repo / arguments.tag
    if not release.is_dir():
        sys.exit("release not found")
    for pattern in arguments.pattern:
        for path in release.glob(pattern):
            shutil.copy(path, ".")


def main() -> None:
    parser = argparse.ArgumentParser()
    commands = parser.add_subparsers(required=True)

    api = commands.add_parser("api")
    api.add_argument("endpoint")
    api.add_argument("--method", default="GET")
    api.add_argument("--field")
    api.add_argument("--jq")
    api.add_argument("--paginate", action="store_true")
    api.add_argument("--silent", action="store_true")
    api.set_defaults(run=call_api)

    release = commands.add_parser("release")
    release.add_argument("verb", choices=["download"])
    release.add_argument("tag")
    release.add_argument("--repo", required=True)
    release.add_argument("--pattern", action="append")
    release.set_defaults(run=download_release)

    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
