"""Tells the caller of faults, unless it has asked for them through `on_fault`."""

import sys
import warnings
from types import FrameType

from ._values import Fault, SitemapWarning


def warn_if_entries_are_missing(fault: Fault) -> None:
    if fault.kind != "nonconforming":
        warn(fault.message)


def warn(message: str) -> None:
    """Warns at the caller's own line.

    `warnings.warn` would show each text only once, and so hide the same fault in a second file.
    """
    frame: FrameType = sys._getframe()
    while frame.f_back is not None and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    module = frame.f_globals.get("__name__", "<string>")
    filename = frame.f_code.co_filename
    warnings.warn_explicit(message, SitemapWarning, filename, frame.f_lineno, module)
