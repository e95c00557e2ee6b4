"""What the tests use from the rest of the repository: the command, and the docs."""

import os
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
KAPU = os.environ.get("KAPU_BINARY") or ROOT / "target/debug/kapu"
# `cargo test --workspace` builds them.
RUST_EXAMPLES = ROOT / "target/debug/examples"


def read_doc(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def code_blocks(name, language):
    """The fenced blocks of one language in a page of the docs."""
    return re.findall(f"```{language}\n(.*?)```", read_doc(name), re.DOTALL)
