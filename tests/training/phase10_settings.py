"""Tunes the named settings of Phase 10's normal bot, or of hard against one rival, on paired hands.

    python -m tests.training.phase10_settings normal|hard [--hands 600] [--seed 1]

Each setting is halved and doubled in turn, and the bot plays the same deals against a normal bot each time.
A setting changes only if that gains by three standard errors. It prints the values to keep.
"""

import argparse
from contextlib import ExitStack
from random import Random
from statistics import mean, stdev
from unittest.mock import patch

from game.bots import choose
from game.games.phase10.bots import hard, inference, normal, pace
from game.games.phase10.rules import Phase10
from game.rules.chance import shuffling_with
from game.rules.contract import HandScored
from tests.training.phase10.critic import results

SETTINGS = {
    "normal": {
        normal: ("FEEDING_COST", "HIT_VALUE", "NEAR_RUN_VALUE", "POINT_COST"),
        pace: ("CHANCES_A_TURN", "STRAY_COPIES", "SOFT_MIN_POWER"),
    },
    "hard": {
        hard: (
            *("EXTRA_VALUE", "LATE_EXTRA_VALUE", "SURE_CARD_VALUE", "UNPLAYABLE_COST"),
            *("DANGER_COST", "LATE_DANGER_COST", "RISK_LEFT_BY_SPARE_CARD", "RISK_LIMIT"),
        ),
        inference: ("WANTS_WHAT_IT_REFUSED", "TOOK_WHAT_IT_CANNOT_USE", "HELD_BACK", "STILL_LACKS"),
    },
}
STANDARD_ERRORS = 3
"""So many values are tried that a lower bar would let luck change some."""


def lead(level, changes, rules, deal):
    """The bot's lead in phases after one hand. Its rival keeps the present settings."""
    rng, seat = Random(deal), Random(f"{deal}/seat").randrange(2)
    shuffle = shuffling_with(Random(rng.random()))
    position = rules.start(shuffle)
    while True:
        view = rules.view(position, position.to_move)
        with ExitStack() as stack:
            for (module, name), value in changes.items() if view.seat == seat else ():
                stack.enter_context(patch.object(module, name, value))
            move = choose(rules, view, level if view.seat == seat else "normal", rng.getrandbits(32))
        position, events = rules.apply(position, move, shuffle)
        for event in events:
            if isinstance(event, HandScored):
                result = results(event.closing.table)
                return result[seat] - result[1 - seat]


def tune(level, hands, seed):
    tables = [Phase10(2, {"phases": [number]}) for number in range(1, 11)]

    def leads(changes):
        return [lead(level, changes, tables[hand % len(tables)], f"{seed}/{hand}") for hand in range(hands)]

    kept, best = {}, leads({})
    for module, names in SETTINGS[level].items():
        for name in names:
            present, verdicts = getattr(module, name), []
            for value in (present / 2, present * 2):
                tried = leads(kept | {(module, name): value})
                gains = [new - old for new, old in zip(tried, best, strict=True)]
                error = stdev(gains) / hands**0.5
                verdicts.append(f"{value:g} gains {mean(gains):+.3f} ± {error:.3f}")
                if mean(gains) > STANDARD_ERRORS * error:
                    kept[module, name], best = value, tried
            print(f"{name} = {kept.get((module, name), present):g}  # {'; '.join(verdicts)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("level", choices=SETTINGS)
    parser.add_argument("--hands", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.hands < 2:
        parser.error("--hands must be at least 2")
    tune(args.level, args.hands, args.seed)


if __name__ == "__main__":
    main()
