"""The Lab: are planted faults found, does a set differ from itself, and does a report scale?

python -m tests.benchmarks lab [manhattan] [new-mine] [diary] [diary-team] [itself] [scaling]

It exits with 1 if a target is missed. docs/performance.md has the figures.
"""

import argparse
import json
import math
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from game.playtest import findings
from game.playtest.intervals import ERROR_RATE
from game.playtest.simulate import Simulation
from game.playtest.study import Study
from tests.game.playtest.plants import GENEROUS, STRONG, edited, studied

FAULTS = {
    "manhattan": (Simulation("manhattan", ("normal", "normal"), 200, 101), "buildings", "mine-7", STRONG),
    "new-mine": (
        Simulation("manhattan", ("normal", "normal"), 200, 101),
        "buildings",
        "mine-99",
        {"kind": "mine", **STRONG},
    ),
    "diary": (Simulation("diary", ("normal",), 200, 101), "experiences", "new-notebooks", GENEROUS),
    "diary-team": (
        Simulation("diary", ("easy", "easy"), 200, 101),
        "experiences",
        "fly-a-kite",
        {"effect": "raise every row; raise every row; raise every row"},
    ),
}
ALIKE = {
    "nox": (Simulation("nox", ("random",) * 2, 100, options={"target": 30}), 200),
    "phase10": (Simulation("phase10", ("normal",) * 2, 80, options={"phases": [1]}), 40),
    "diary": (Simulation("diary", ("easy",), 60), 10),
    "manhattan": (Simulation("manhattan", ("normal",) * 2, 60), 3),
}
"""Each with the number of comparisons."""

SCALED = "simulate nox --seats random,random --option target=30 --jobs 1 --json"
MEASURED_RUN = """
import json, resource, sys, time, main
main.main(sys.argv[1:])
print(json.dumps([time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024]))
"""


def planted(fault, jobs):
    plan, sheet, card, change = FAULTS[fault]
    game = plan.game
    study = studied(Study(plan, replace(plan, sheets=edited(game, sheet, card, change))), jobs)
    found = findings.findings(study)
    print(f"{game}: {card} given {change}, {plan.games} games a set. {findings.verdict(study)}.")
    for place, finding in enumerate(found[:4], 1):
        print(f"  {place}. {finding.title}: {' '.join(finding.sentences)}")
    # The findings put edited cards first, so the target is judged by size alone.
    by_size = [each for each in study.differences() if each.beyond_chance]
    print(
        "  largest:", ", ".join(f"{each.key.card} {each.key.measure} {each.size:.1f}" for each in by_size[:4])
    )
    return bool(by_size) and by_size[0].key.card.endswith(card)


def itself(game, jobs):
    plan, runs = ALIKE[game]
    alarms = unadjusted = figures = 0
    for run in range(runs):
        study = studied(Study(replace(plan, seed=2 * run), replace(plan, seed=2 * run + 1)), jobs)
        differences = study.differences()
        alarms += any(each.beyond_chance for each in differences)
        unadjusted += sum(each.p <= ERROR_RATE for each in differences)
        figures += len(differences)
    print(
        f"{game} against itself, {plan.games} games a set: {alarms} of {runs} comparisons had a finding; "
        f"{unadjusted / figures:.1%} of {figures} figures had p <= 0.05 before the allowance"
    )
    chance_of_fewer = sum(
        math.comb(runs, n) * ERROR_RATE**n * (1 - ERROR_RATE) ** (runs - n) for n in range(alarms)
    )
    return chance_of_fewer < 0.95  # or there were more than the stated rate can explain


def scaling():
    def run(games):
        with tempfile.TemporaryDirectory() as folder:
            command = f"{SCALED} --games {games} --report".split()
            out = subprocess.check_output(
                [sys.executable, "-c", MEASURED_RUN, *command, Path(folder, "r.html")]
            )
        seconds, megabytes = json.loads(out.splitlines()[-1])
        print(f"{games:>6} games with a report: {seconds:6.2f} s of CPU, at most {megabytes:.1f} MB")
        return seconds, megabytes

    (fixed, _), (few_seconds, few_megabytes), (seconds, megabytes) = map(run, (2, 4000, 40_000))
    ratio = (seconds - fixed) / (few_seconds - fixed)
    print(f"ten times the games: {ratio:.1f} times as long, less the fixed cost")
    return 8 <= ratio <= 12 and megabytes <= few_megabytes * 1.05


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=[*FAULTS, "itself", "scaling"])
    parser.add_argument("--game", choices=list(ALIKE), help="for itself (default: all)")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    met = []
    for part in args.parts:
        if part in FAULTS:
            met.append(planted(part, args.jobs))
        elif part == "itself":
            met += [itself(game, args.jobs) for game in ([args.game] if args.game else ALIKE)]
        elif part == "scaling":
            met.append(scaling())
        else:
            parser.error(f"there is no part {part!r}")
    print("met" if all(met) else "MISSED")
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
