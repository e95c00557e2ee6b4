def whole_if_possible(seconds: float) -> float:
    """The originals give an int, and their callers may format it as one."""
    return int(seconds) if seconds.is_integer() else seconds
