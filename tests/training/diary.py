"""Writes the weights of the Diary's bots. docs/diary.md gives the arguments behind the shipped ones.

    python -m tests.training.diary heuristic [--solos 150] [--duels 60] [--seed 0]
    python -m tests.training.diary solo [--rounds 3] [--games 300] [--seed 0]
    python -m tests.training.diary finishing [--duels 600] [--crowds 600] [--seed 0]
    python -m tests.training.diary rivals [--bare 265] [--games 90] [--seed 0]

`finishing` plays with its present weights, so each run is one more round of learning. The other parts start
afresh, so a seed always gives the same weights. Each part builds on those before it.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from pathlib import Path
from time import process_time

from game.games.diary.bots import weights
from game.games.diary.bots.rival import forecast_weights
from game.games.diary.bots.rival import weights as finishing_weights
from tests.training import diary_finishing, diary_heuristic, diary_rivals, diary_solo


def written(name, table):
    def spelt(value):
        return f"{value:.3f}" if isinstance(value, float | int) else f"({', '.join(map(spelt, value))})"

    lines = [f'    "{key}": {spelt(value)},\n' for key, value in table.items()]
    return f"\n{name} = {{\n{''.join(lines)}}}\n"


def rewrite(module, **changed):
    """Write a module of weights again, with these tables in place of its own."""
    tables = {name: table for name, table in vars(module).items() if name.isupper()} | changed
    text = f'"""{module.__doc__}"""\n' + "".join(written(*table) for table in tables.items())
    Path(module.__file__).write_text(text, encoding="utf-8")


PARTS = {
    "heuristic": (weights, diary_heuristic.tune, {"solos": 150, "duels": 60}),
    "solo": (weights, diary_solo.train, {"rounds": 3, "games": 300}),
    "finishing": (finishing_weights, diary_finishing.train, {"duels": 600, "crowds": 600}),
    "rivals": (forecast_weights, diary_rivals.train, {"bare": 265, "games": 90}),
}
"""For each part: the module that it writes, the function that gives the tables, and its counts."""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parts = parser.add_subparsers(dest="part", required=True)
    for name, (_, _, counts) in PARTS.items():
        part = parts.add_parser(name)
        for count, default in (*counts.items(), ("seed", 0)):
            part.add_argument(f"--{count}", type=int, default=default)
    args = vars(parser.parse_args())
    module, tables, counts = PARTS[args.pop("part")]
    if min(args[count] for count in counts) < 1:
        parser.error("every count must be at least 1")
    rewrite(module, **tables(**args))
    print(f"Wrote {module.__file__} in {process_time():.0f} s of CPU time.")


if __name__ == "__main__":
    main()
