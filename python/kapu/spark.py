"""The rows of `kapu scan`, made on Apache Spark. The package must be installed on every worker."""

import warnings
from collections.abc import Iterable, Iterator

import pyarrow as pa
from pyspark import Accumulator
from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as sql
from pyspark.sql.pandas.types import from_arrow_schema
from pyspark.sql.types import StructType

from ._kapu import Scanner
from ._locations import absolute, as_local_file
from ._spark_sites import changes, sites

__all__ = ["changes", "scan", "scan_bodies", "sites"]

_MIN_TASKS = 64
_LOCATIONS_PER_TASK = 16
_DEFAULT_STATUS = 200


def scan(
    spark: SparkSession,
    locations: Iterable[str],
    *,
    agents: Iterable[str] = (),
    lint: bool = False,
    bodies: bool = False,
    damaged: "Accumulator[int] | None" = None,
) -> DataFrame:
    """A row for each response in the WARC files or tables of bodies at `locations`.

    A location is a path that every worker can read, an http(s) URL, or a URI that `pyarrow.fs`
    knows, such as `s3://`. Damaged records are skipped, and added to `damaged`.
    """
    agent_names = _non_blank(agents)
    absolute_locations = [absolute(location) for location in _non_blank(locations)]
    unique_locations = list(dict.fromkeys(absolute_locations))

    def scan_on_worker(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        scanner = Scanner(agent_names, lint, bodies)
        for batch in batches:
            for location in batch.column("location").to_pylist():
                yield from _scan_location(scanner, location, damaged)

    rows = [(location,) for location in unique_locations]
    frame = spark.createDataFrame(rows, "location string")
    partitioned = frame.repartition(_task_count(len(unique_locations)))
    return partitioned.mapInArrow(scan_on_worker, _schema(agent_names, lint, bodies))


def scan_bodies(
    frame: DataFrame, *, agents: Iterable[str] = (), lint: bool = False, bodies: bool = False
) -> DataFrame:
    """A row for each row of `frame`, whose column `body` holds a decoded body, binary or text.

    The columns `url`, `status` and `time` are used if they are there. Without a status it is 200.
    A null body is an empty one.
    """
    agent_names = _non_blank(agents)
    responses = _select_responses(frame)

    def scan_on_worker(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        scanner = Scanner(agent_names, lint, bodies)
        for batch in batches:
            columns = [column.to_pylist() for column in batch.columns]
            rows = list(zip(*columns, strict=True))
            yield pa.record_batch(scanner.bodies(rows))

    return responses.mapInArrow(scan_on_worker, _schema(agent_names, lint, bodies))


def _scan_location(
    scanner: Scanner, location: str, damaged: "Accumulator[int] | None"
) -> Iterator[pa.RecordBatch]:
    with as_local_file(location) as path:
        for batch in scanner.file(path, location):
            if damaged is not None:
                damaged.add(batch.damaged)
            for warning in batch.warnings:
                warnings.warn(warning, stacklevel=1)
            yield pa.record_batch(batch)


def _task_count(location_count: int) -> int:
    """A few locations get a task each. Many share tasks, since starting one has a cost."""
    if location_count < _MIN_TASKS:
        return max(location_count, 1)
    return max(location_count // _LOCATIONS_PER_TASK, _MIN_TASKS)


def _select_responses(frame: DataFrame) -> DataFrame:
    """The columns that `Scanner.bodies` takes, in its order and with its types."""
    if not _has_column(frame, "body"):
        raise ValueError(f"there is no column called body, only {', '.join(frame.columns)}")
    url = _column_or_null(frame, "url").cast("string")
    status = _column_or_null(frame, "status").cast("int")
    time = _column_or_null(frame, "time").cast("timestamp")
    body = sql.col("body").cast("binary")
    return frame.select(
        url.alias("url"),
        sql.coalesce(status, sql.lit(_DEFAULT_STATUS)).alias("status"),
        sql.unix_micros(time).alias("time"),
        sql.coalesce(body, sql.lit(b"")).alias("body"),
    )


def _has_column(frame: DataFrame, name: str) -> bool:
    """Spark ignores the case of a column's name."""
    return any(column.lower() == name for column in frame.columns)


def _column_or_null(frame: DataFrame, name: str) -> Column:
    if _has_column(frame, name):
        return sql.col(name)
    return sql.lit(None)


def _schema(agents: list[str], lint: bool, bodies: bool) -> StructType:
    """Scanning nothing gives a batch with no rows, but with every column."""
    scanner = Scanner(agents, lint, bodies)
    # This is the one scanner on the driver, where the user sees a warning.
    for warning in scanner.warnings:
        warnings.warn(warning, stacklevel=3)
    return from_arrow_schema(pa.record_batch(scanner.bodies([])).schema)


def _non_blank(values: Iterable[str]) -> list[str]:
    """The values without surrounding space, so that the lines of a file will do."""
    if isinstance(values, str):
        raise TypeError("expected several strings; put a single one in a list")
    stripped = [str(value).strip() for value in values]
    return [value for value in stripped if value]
