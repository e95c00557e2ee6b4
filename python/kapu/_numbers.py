"""Numbers in the form that Protego and `urllib.robotparser` give them."""


def whole_if_possible(seconds: float) -> float:
    """2.0 becomes 2. Those libraries give an int, and their callers may format it as one."""
    if seconds.is_integer():
        return int(seconds)
    return seconds
