"""Every limit on input, from just inside and from past it, through the command line under caps. Linux only.

    python -m tests.benchmarks limits [WORD...]

Words pick the cases whose names hold them. The exit status is 1 if any answer is wrong.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.limits.cases import CASES


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--megabytes", type=int, default=3000, help="the cap on each process's memory")
    parser.add_argument("--seconds", type=int, default=60, help="the cap on each command's time")
    args = parser.parse_args()
    print("| Case | Answer | Seconds | Peak MB |\n|---|---|--:|--:|")
    wrong = 0
    for case in CASES:
        if args.words and not any(word in case.name for word in args.words):
            continue
        with tempfile.TemporaryDirectory() as folder:
            outcome = case.run(Path(folder), args.megabytes, args.seconds)
        last_line = outcome.output.rpartition("\n")[2][:150] if outcome.status is not None else "out of time"
        if case.is_met_by(outcome):
            answer = "works" if case.works else f"refused: {case.found_in(outcome)}"
        else:
            answer, wrong = f"WRONG: {last_line}", wrong + 1
        print(f"| {case.name} | {answer} | {outcome.seconds:.1f} | {outcome.megabytes} |", flush=True)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
