"""Asks the `urllib.robotparser` of a Python that follows RFC 9309, in a process of its own."""

import json
import os
import subprocess

import pytest

PROGRAM = """
import json, sys, urllib.robotparser
assert sys.version_info >= (3, 13, 14), "KAPU_NEW_PYTHON is older than 3.13.14"
lines, method, arguments = json.load(sys.stdin)
parser = urllib.robotparser.RobotFileParser()
parser.parse(lines)
json.dump(getattr(parser, method)(*arguments), sys.stdout)
"""


def ask_new_urllib(lines, method, *arguments):
    """What `method` returns, once `lines` are parsed."""
    python = os.environ.get("KAPU_NEW_PYTHON")
    if not python:
        pytest.skip("KAPU_NEW_PYTHON does not name a Python 3.13.14 or later")
    request = json.dumps([lines, method, arguments])
    return json.loads(
        subprocess.check_output([python, "-I", "-c", PROGRAM], input=request.encode())
    )
