"""The rows of `kapu scan` as Arrow batches, on one core and without Spark."""

import os
import warnings
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ._kapu import Scanner, find_scan_inputs

if TYPE_CHECKING:
    import pyarrow


def scan(
    locations: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    *,
    agents: Iterable[str] = (),
    lint: bool = False,
    bodies: bool = False,
) -> "pyarrow.RecordBatchReader":
    """A row for each response at `locations`, in batches that are made as they are read.

    A location is what the command takes as a path: a file, a folder or a list. It may also be the
    http(s) URL of a file, or a URI that `pyarrow.fs` knows, such as `s3://`. An input that cannot
    be read raises `OSError`, and what is skipped within one gives a `UserWarning`.
    """
    try:
        import pyarrow
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError("kapu.scan needs pyarrow; pip install pyarrow") from error

    scanner = Scanner(agents, lint, bodies)
    _warn(scanner.warnings)
    if isinstance(locations, str | os.PathLike):
        locations = [locations]
    files, remarks = find_scan_inputs([os.fspath(location) for location in locations])
    _warn(remarks)

    schema = pyarrow.record_batch(scanner.bodies([])).schema
    return pyarrow.RecordBatchReader.from_batches(schema, _read(scanner, files))


def _read(scanner: Scanner, locations: list[str]) -> Iterator["pyarrow.RecordBatch"]:
    import pyarrow

    from ._locations import as_local_file

    for location in locations:
        with as_local_file(location) as path:
            for batch in scanner.file(path, location):
                _warn(batch.warnings)
                rows = pyarrow.record_batch(batch)
                if rows.num_rows > 0:
                    yield rows


def _warn(remarks: list[str]) -> None:
    for remark in remarks:
        warnings.warn(remark, stacklevel=3)
