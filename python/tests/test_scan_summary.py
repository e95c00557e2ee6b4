"""What `kapu scan` says at its end."""

import html
import subprocess

import pytest
from repository import KAPU
from scans import read_rows, summary_of
from warcs import Capture, http_response, write_revisit, write_warc

import kapu

FILES = [
    b"User-agent: GPTBot\nDisallow: /\n",
    b"User-agent: *\nDisallow: /\nAllow: /$\n",
    b"User-agent: *\nDisallow: /$\n",
    b"<html>",
]


@pytest.fixture
def warc(tmp_path):
    responses = [http_response(file) for file in FILES]
    responses += [http_response(b"", status=status) for status in ["301", "404", "429", "503"]]
    responses.append(http_response(b"\x1f\x8b\x08 broken body", {"Content-Encoding": "gzip"}))
    captures = [Capture("https://0.test/logo.png", http_response(b"\x89PNG"))]
    for number, response in enumerate(responses):
        captures.append(Capture(f"https://{number}.test/robots.txt", response))
    path = write_warc(tmp_path / "a.warc", captures)
    write_revisit(path, "https://again.test/robots.txt", http_response(b""))
    return path


def printed(*arguments):
    return subprocess.run([KAPU, "scan", *arguments], capture_output=True, text=True, check=False)


def test_only_robots_txt_files_are_in_the_shares_and_the_rest_are_counted(warc, tmp_path):
    summary = summary_of(warc, "--agent=GPTBot", output=tmp_path / "out")
    assert summary == {
        "records": 11,
        "parsed": 4,
        "revisits": 1,
        "redirects": 1,
        "missing": 1,
        "unreachable": 2,
        "undecodable": 1,
        "other_urls": 1,
        "not_text": 1,
        "truncated": 0,
        "without_site": 0,
        "upgraded": 0,
        "damaged": 0,
        "lost_bytes": 0,
        "inputs": 1,
        "failed": 0,
        "warnings": [],
        "agents": [
            {
                "agent": "GPTBot",
                "named": 1,
                "all": 1,
                "some": 2,
                "none": 1,
                "undecided": 0,
                "closed_but_for_exceptions": 1,
                "home_blocked": 2,
                "worse": 1,
                "worse_undecided": 0,
            }
        ],
    }
    columns = "gptbot_access, gptbot_closed, gptbot_home_open, gptbot_vs_unnamed"
    assert read_rows(tmp_path / "out", columns)[1:9] == [
        ("none", True, False, "worse"),
        ("some", True, True, "same"),
        ("some", False, False, "same"),
        ("all", False, True, "same"),
        (None, None, None, None),
        ("all", False, True, None),
        ("all", False, True, None),
        ("none", True, False, None),
    ]


@pytest.mark.parametrize("form", ["text", "html"])
def test_people_are_told_what_the_shares_leave_out(warc, tmp_path, form):
    output = printed(warc, "--output", tmp_path / "out", "--format", form).stdout
    for words in ["Of the 4 robots.txt files", "other URLs", "did not change", "_sites.sql"]:
        assert words in output


def test_the_page_has_a_chart_and_says_what_could_not_be_read(warc, tmp_path):
    hostile = tmp_path / "<img src=x>.arc"
    hostile.write_bytes(b"filedesc://a.arc")
    result = printed(warc, hostile, "--agent=GTPBot", "--output", tmp_path / "out", "--format=html")
    assert result.returncode == 2
    assert '<rect class="exceptions" x="0.000%" width="25.000%"' in result.stdout
    for words in ["not complete", "an ARC file", "GPTBot", html.escape(hostile.name)]:
        assert words in result.stdout
    assert "<img" not in result.stdout


def test_a_purpose_stands_for_its_crawlers(warc, tmp_path):
    summary = summary_of(warc, "--agent=GPTBot", "--agent=ai-training", output=tmp_path / "out")
    tokens = [crawler.token for crawler in kapu.crawlers() if "ai-training" in crawler.purposes]
    assert sorted(counts["agent"] for counts in summary["agents"]) == sorted(tokens)


def test_every_purpose_fits_in_one_table(warc, tmp_path):
    purposes = {f"--agent={crawler.purposes[0]}" for crawler in kapu.crawlers()}
    summary = summary_of(warc, *purposes, output=tmp_path / "out")
    assert len(summary["agents"]) == len(kapu.crawlers())


def test_a_slip_in_a_name_is_pointed_out(warc, tmp_path):
    [warning] = summary_of(warc, "--agent=GTPBot", output=tmp_path / "out")["warnings"]
    assert "did you mean GPTBot" in warning.replace("Did", "did").replace("`", "")
