"""Tries inputs at and past the limits of docs/limits.md, each with 1 GB of address space.

Usage: limits.py KAPU [WORD...]. With words, only the trials that have one in their name are run.
It fails on a crash, a hang, a lack of memory, or an answer that is silent about what was left out.
"""

import sys
from pathlib import Path

from limit_trials import audits, downloads, lists, logs, scans, settings, watching, writers
from limit_trials.trial import run

TOPICS = [lists, settings, writers, audits, downloads, watching, logs, scans]


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    kapu = Path(sys.argv[1]).resolve()
    words = sys.argv[2:]
    trials = [trial for topic in TOPICS for trial in topic.TRIALS]
    if words:
        trials = [trial for trial in trials if any(word in trial.name for word in words)]

    failures = 0
    print("| Input | CPU | Memory | Result |")
    print("|---|---|---|---|")
    for trial in trials:
        outcome = run(trial, kapu)
        fault = outcome.fault_against(trial)
        if fault:
            failures += 1
        result = f"FAILED: {fault}" if fault else f"exit {outcome.status}"
        cost = f"{outcome.cpu_seconds:.1f} s | {outcome.megabytes:.0f} MB"
        print(f"| {trial.name} | {cost} | {result} |", flush=True)
    if failures or not trials:
        sys.exit(f"{failures} of {len(trials)} trials failed")


if __name__ == "__main__":
    main()
