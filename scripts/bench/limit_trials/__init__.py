"""The trials that `limits.py` runs, by task."""
