"""The rows of `kapu scan`, made on Apache Spark. The package must be installed on every worker."""

import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pyarrow as pa
import pyarrow.fs
from pyspark import Accumulator
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as sql
from pyspark.sql.pandas.types import from_arrow_schema
from pyspark.sql.types import StructType

from ._kapu import Scanner

__all__ = ["scan", "scan_bodies"]

_LOCATIONS_IN_A_TASK = 16
_TIMEOUT = 60


def scan(
    spark: SparkSession,
    locations: Iterable[str],
    *,
    agents: Iterable[str] = (),
    lint: bool = False,
    damaged: "Accumulator[int] | None" = None,
) -> DataFrame:
    """A row for each response in the WARC files at `locations`.

    A location is a path that every worker can read, an http(s) URL, or a URI that `pyarrow.fs`
    knows, such as `s3://`. Damaged records are skipped, and added to `damaged`.
    """
    agents, locations = _listed(agents), list(dict.fromkeys(map(_resolved, _listed(locations))))

    def rows(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        scanner = Scanner(agents, lint)
        for location in (name for batch in batches for name in batch.column(0).to_pylist()):
            with _as_local_file(location) as path:
                for batch in scanner.file(path, location):
                    if damaged is not None:
                        damaged.add(batch.damaged)
                    yield pa.record_batch(batch)

    tasks = max(1, min(len(locations), 64), len(locations) // _LOCATIONS_IN_A_TASK)
    table = spark.createDataFrame([(name,) for name in locations], "location string")
    return table.repartition(tasks).mapInArrow(rows, _schema(agents, lint))


def scan_bodies(frame: DataFrame, *, agents: Iterable[str] = (), lint: bool = False) -> DataFrame:
    """A row for each row of `frame`, whose column `body` holds a decoded body, binary or text.

    The columns `url`, `status` and `time` are used if they are there. Without a status it is 200.
    A null body is an empty one.
    """
    agents, names = _listed(agents), {name.lower() for name in frame.columns}
    if "body" not in names:
        raise ValueError(f"there is no column called body, only {', '.join(frame.columns)}")
    url, status, when = (
        (sql.col(name) if name in names else sql.lit(None)).cast(kind)
        for name, kind in [("url", "string"), ("status", "int"), ("time", "timestamp")]
    )
    body = sql.coalesce(sql.col("body").cast("binary"), sql.lit(b""))
    given = frame.select(url, sql.coalesce(status, sql.lit(200)), sql.unix_micros(when), body)

    def rows(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        scanner = Scanner(agents, lint)
        for batch in batches:
            columns = (column.to_pylist() for column in batch.columns)
            yield pa.record_batch(scanner.bodies(list(zip(*columns, strict=True))))

    return given.toDF("url", "status", "time", "body").mapInArrow(rows, _schema(agents, lint))


def _schema(agents: list[str], lint: bool) -> StructType:
    return from_arrow_schema(pa.record_batch(Scanner(agents, lint).bodies([])).schema)


def _listed(values: Iterable[str]) -> list[str]:
    if isinstance(values, str):
        raise TypeError("expected several strings; put a single one in a list")
    return [str(value).strip() for value in values if str(value).strip()]


def _resolved(location: str) -> str:
    """Workers have a working directory of their own."""
    return location if "://" in location else str(Path(location).resolve())


@contextmanager
def _as_local_file(location: str) -> Iterator[Path]:
    if "://" not in location:
        if not Path(location).is_file():
            raise FileNotFoundError(f"this worker sees no file at {location}")
        yield Path(location)
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input")
        if location.startswith(("http://", "https://")):
            _download(location, path)
        else:
            pyarrow.fs.copy_files(location, str(path))
        yield path


def _download(url: str, path: Path) -> None:
    """Spark retries a task at once, which does not help when an archive is busy."""
    for pause in (2, 8, 30, None):
        try:
            with urlopen(url, timeout=_TIMEOUT) as response, path.open("wb") as file:
                shutil.copyfileobj(response, file)
                if response.length:
                    raise HTTPException("the connection ended early")
            return
        except (OSError, HTTPException) as error:
            is_final = isinstance(error, HTTPError) and error.code < 500 and error.code != 429
            if is_final or pause is None:
                raise OSError(f"cannot download {url}: {error}") from error
            time.sleep(pause)
