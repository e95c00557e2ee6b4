"""Runs `kapu scan`, and reads its table with DuckDB."""

import hashlib
import json
import subprocess
from typing import NamedTuple

import duckdb
from repository import KAPU

# With the time in microseconds, since DuckDB needs pytz to return a timestamp.
ALL_COLUMNS = "* replace (epoch_us(time) as time)"


class Counts(NamedTuple):
    records: int
    parsed: int
    damaged: int


def try_scan(*arguments, output):
    """The finished process, whether or not it succeeded."""
    command = [KAPU, "scan", "--format", "json", *arguments, "--output", output]
    return subprocess.run(command, capture_output=True, text=True, check=False, timeout=120)


def scan(*arguments, output):
    """The counts of a scan that must succeed."""
    result = try_scan(*arguments, output=output)
    assert result.returncode == 0, result.stderr
    summary = json.loads(result.stdout)
    return Counts(summary["records"], summary["parsed"], summary["damaged"])


def read_rows(folder, columns=ALL_COLUMNS):
    query = f"select {columns} from '{folder}/*.parquet' order by url, source"
    return duckdb.connect().sql(query).fetchall()


def sha256(body):
    """What the column `digest` holds for this body."""
    return hashlib.sha256(body).hexdigest()
