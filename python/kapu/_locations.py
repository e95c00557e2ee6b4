"""Makes a local file of a path, an http(s) URL or a `pyarrow.fs` URI, for a scan."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pyarrow.fs

TIMEOUT_SECONDS = 60
# Spark retries a task at once, which does not help when an archive is busy.
RETRY_PAUSES_SECONDS = (2, 8, 30)


def absolute(location: str) -> str:
    """Resolves a relative path, since each worker has a working directory of its own."""
    if _is_path(location):
        return str(Path(location).resolve())
    return location


@contextmanager
def as_local_file(location: str) -> Iterator[Path]:
    """The file itself if it is local, or else a temporary copy."""
    if _is_path(location):
        if not Path(location).is_file():
            raise FileNotFoundError(f"this worker sees no file at {location}")
        yield Path(location)
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "input")
        if location.startswith(("http://", "https://")):
            _download_with_retries(location, copy)
        else:
            pyarrow.fs.copy_files(location, str(copy))
        yield copy


def _is_path(location: str) -> bool:
    return "://" not in location


def _download_with_retries(url: str, path: Path) -> None:
    pauses_left = list(RETRY_PAUSES_SECONDS)
    while True:
        try:
            _download(url, path)
            return
        except (OSError, HTTPException) as error:
            if not pauses_left or not _is_temporary(error):
                raise OSError(f"cannot download {url}: {error}") from error
            time.sleep(pauses_left.pop(0))


def _download(url: str, path: Path) -> None:
    with urlopen(url, timeout=TIMEOUT_SECONDS) as response, path.open("wb") as file:
        shutil.copyfileobj(response, file)
        missing_bytes = response.length
        if missing_bytes:
            raise HTTPException("the connection ended early")


def _is_temporary(error: Exception) -> bool:
    """A network failure, a server error or a 429 may pass; a 404 will not."""
    if not isinstance(error, HTTPError):
        return True
    is_server_error = error.code >= HTTPStatus.INTERNAL_SERVER_ERROR
    return is_server_error or error.code == HTTPStatus.TOO_MANY_REQUESTS
