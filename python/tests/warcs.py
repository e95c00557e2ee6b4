"""Writes WARC files with warcio, and reads scans with DuckDB."""

import io
import json
import os
import subprocess
from pathlib import Path

import duckdb
from warcio.warcwriter import WARCWriter

KAPU = os.environ.get("KAPU_BINARY") or Path(__file__).parents[2] / "target/debug/kapu"


def message(body, status="200 OK", **headers):
    lines = [f"HTTP/1.1 {status}", *(f"{k.replace('_', '-')}: {v}" for k, v in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body


def write_warc(path, captures, version="1.0"):
    """Lays out (url, message) pairs as Common Crawl does."""
    with path.open("wb") as file:
        writer = WARCWriter(file, gzip=path.suffix == ".gz", warc_version=version)
        writer.write_record(writer.create_warcinfo_record(path.name, {"isPartOf": "tests"}))
        for url, response in captures:
            blocks = {
                "request": b"GET / HTTP/1.1\r\n\r\n",
                "response": response,
                "metadata": b"a: 1",
            }
            for kind, block in blocks.items():
                date = {"WARC-Date": "2026-01-02T03:04:05Z"}
                record = writer.create_warc_record(
                    url, kind, io.BytesIO(block), len(block), warc_headers_dict=date
                )
                record.rec_headers.add_header("WARC-Protocol", "h2")
                record.rec_headers.add_header("WARC-Protocol", "tls/1.3")
                writer.write_record(record)
    return path


def run(*arguments):
    command = [KAPU, "scan", "--format", "json", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, timeout=120)


def scan(*arguments):
    """The counts of records, parsed bodies and damaged records."""
    ran = run(*arguments)
    assert ran.returncode == 0, ran.stderr
    summary = json.loads(ran.stdout)
    return summary["records"], summary["parsed"], summary["damaged"]


def rows(folder, columns="* replace (epoch_us(time) as time)"):
    query = f"select {columns} from '{folder}/*.parquet' order by url, source"
    return duckdb.connect().sql(query).fetchall()
