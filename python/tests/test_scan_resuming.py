"""Running `kapu scan` again on the same output folder, after a failure or a kill."""

import gzip
import json
import random
import shutil
import subprocess
import time

import duckdb
from loopback import Reply
from repository import KAPU
from scans import Counts, read_rows, scan, try_scan
from warcs import FILE, Capture, http_response, numbered_file, numbered_sites, write_warc


def warc_of_sites(folder, numbers):
    return write_warc(folder / "served.warc.gz", numbered_sites(numbers)).read_bytes()


def test_a_list_is_downloaded_and_failures_are_tried_again(serve, tmp_path):
    def busy_once(handler):
        site.replies["/c/1.warc.gz"] = Reply(200, warc_of_sites(tmp_path, range(5, 10)))
        handler.send_error(503)

    paths = b"c/0.warc.gz\nc/1.warc.gz\nc/2.warc.gz\n"
    site = serve(
        {
            "/r.paths.gz": Reply(200, gzip.compress(paths)),
            "/c/0.warc.gz": Reply(200, warc_of_sites(tmp_path, range(5))),
            "/c/1.warc.gz": busy_once,
            "/c/2.warc.gz": Reply(404),
        }
    )
    arguments = [f"{site.url}/r.paths.gz", "--base-url", site.url]
    output = tmp_path / "out"

    first_run = try_scan(*arguments, output=output)
    assert first_run.returncode == 2
    assert json.loads(first_run.stdout)["records"] == 10
    assert "2.warc.gz: HTTP 404" in first_run.stderr

    site.replies["/c/2.warc.gz"] = Reply(200, b"<html>Please slow down</html>")
    second_run = try_scan(*arguments, output=output)
    assert second_run.returncode == 2
    assert json.loads(second_run.stdout)["failed"] == 1

    site.replies["/c/2.warc.gz"] = Reply(200, warc_of_sites(tmp_path, range(10, 15)))
    assert scan(*arguments, output=output) == Counts(records=15, parsed=15, damaged=0)
    assert site.paths().count("/c/0.warc.gz") == 1
    assert len(set(read_rows(output, "url"))) == 15


def test_damage_is_counted_and_survives_a_second_run(tmp_path):
    warc = write_warc(tmp_path / "a.warc", numbered_sites([0, 1, 2]))
    with_site_1_cut_short = warc.read_bytes().replace(numbered_file(1), FILE[:20])
    warc.write_bytes(with_site_1_cut_short)
    output = tmp_path / "out"

    assert scan(warc, output=output) == Counts(records=2, parsed=2, damaged=1)
    assert scan(warc, output=output) == Counts(records=2, parsed=2, damaged=1)
    assert read_rows(output, "origin") == [("https://0.example",), ("https://2.example",)]


def test_a_folder_of_another_scan_is_refused(tmp_path):
    first = write_warc(tmp_path / "a.warc", numbered_sites([0]))
    second = write_warc(tmp_path / "b.warc", numbered_sites([0]))
    output = tmp_path / "out"
    scan(first, output=output)

    assert "not among the inputs" in try_scan(second, output=output).stderr
    assert "ask for the same" in try_scan(first, "--lint", output=output).stderr

    # More inputs are welcome: here, the folder that holds both files.
    assert scan(tmp_path, output=output) == Counts(records=2, parsed=2, damaged=0)

    stray_file = output / "other.parquet"
    stray_file.write_text("x")
    assert "other.parquet is no whole part" in try_scan(first, second, output=output).stderr
    stray_file.unlink()

    write_warc(first, numbered_sites([0, 1]))
    assert "has changed" in try_scan(first, second, output=output).stderr


def test_a_large_file_is_cut_into_parts_and_resumed_within(tmp_path):
    # Noise cannot be packed, so few records make a file of three parts.
    rng = random.Random(0)
    urls = [f"https://{number}.example/robots.txt" for number in range(700)]
    captures = [Capture(url, http_response(rng.randbytes(100_000), status="404")) for url in urls]
    warc = write_warc(tmp_path / "a.warc.gz", captures)
    output = tmp_path / "out"
    in_stored_order = f"select url from '{output}/*.parquet'"

    whole_run = try_scan(warc, output=output)
    assert duckdb.sql(in_stored_order).fetchall() == [(url,) for url in urls]
    first, middle, last = sorted(output.glob("*.parquet"))

    middle.unlink()
    times_written = [first.stat().st_mtime_ns, last.stat().st_mtime_ns]
    resumed_run = try_scan(warc, output=output)
    assert "done part of 1 input" in resumed_run.stderr
    assert resumed_run.stdout == whole_run.stdout
    assert duckdb.sql(in_stored_order).fetchall() == [(url,) for url in urls]
    assert [first.stat().st_mtime_ns, last.stat().st_mtime_ns] == times_written

    shutil.copy(middle, output / "copy.parquet")
    assert "remove the copy" in try_scan(warc, output=output).stderr


def run_to_the_end(command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def kill_after_downloads(command, site, count):
    target = len(site.seen) + count
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while len(site.seen) < target and process.poll() is None:
            time.sleep(0.001)
        process.kill()


def test_a_run_that_is_killed_at_random_equals_one_that_is_not(serve, tmp_path):
    warc = warc_of_sites(tmp_path, range(100))
    site = serve({f"/{number}.warc.gz": Reply(200, warc) for number in range(160)})
    url_list = tmp_path / "paths"
    url_list.write_text("\n".join(site.url + path for path in site.replies))
    undisturbed = tmp_path / "undisturbed"
    killed = tmp_path / "killed"
    scan_into = [KAPU, "scan", url_list, "--jobs", "2", "--format", "json", "--output"]
    expected_summary = run_to_the_end([*scan_into, undisturbed])

    rng = random.Random(0)
    part_counts = set()
    for _ in range(12):
        kill_after_downloads([*scan_into, killed], site, count=rng.randrange(1, 50))
        parts = list(killed.glob("*.parquet"))
        part_counts.add(len(parts))
    assert len(part_counts) > 2, "the kills must fall in the middle of the work"

    assert run_to_the_end([*scan_into, killed]) == expected_summary
    assert read_rows(killed) == read_rows(undisturbed)
    assert not list(killed.glob(".part*"))
