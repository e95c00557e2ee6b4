"""Runs `kapu scan`, and reads its table with DuckDB."""

import hashlib
import json
import subprocess
from typing import NamedTuple

import duckdb
from repository import KAPU

# With the times in microseconds, since DuckDB needs pytz to return a timestamp.
ALL_COLUMNS = "* replace (epoch_us(time) as time, epoch_us(refers_to_time) as refers_to_time)"


class Counts(NamedTuple):
    records: int
    parsed: int
    damaged: int


def try_scan(*arguments, output):
    """The finished process, whether or not it succeeded."""
    command = [KAPU, "scan", "--format", "json", *arguments, "--output", output]
    return subprocess.run(command, capture_output=True, text=True, check=False, timeout=120)


def summary_of(*arguments, output):
    """The JSON of a scan that must succeed."""
    result = try_scan(*arguments, output=output)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def scan(*arguments, output):
    """The main counts of a scan that must succeed."""
    summary = summary_of(*arguments, output=output)
    return Counts(summary["records"], summary["parsed"], summary["damaged"])


def read_rows(folder, columns=ALL_COLUMNS):
    query = f"select {columns} from '{folder}/*.parquet' order by url, source"
    return duckdb.connect().sql(query).fetchall()


def sha256(body):
    """What the column `digest` holds for this body."""
    return hashlib.sha256(body).hexdigest()
