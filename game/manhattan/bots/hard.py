"""The hard bot: plans several of its own turns ahead, retrievals included."""

from random import Random

from game.manhattan.bots import normal, plans
from game.manhattan.bots.outlook import Outlook
from game.manhattan.bots.sketch import Sketch
from game.manhattan.bots.weights import SOUND, Weights
from game.manhattan.moves import Move
from game.manhattan.rules import Manhattan
from game.manhattan.state import ManhattanView

TURNS_AHEAD = 5
LINES = 12
"""So many lines of play are kept after each turn."""
DISCOUNT = 0.9
"""Of each later turn's gain: rivals may take the space first, or end the game."""
READINESS = 0.5


def choose(rules: Manhattan, view: ManhattanView, rng: Random, weights: Weights = SOUND) -> Move:
    outlook = Outlook(rules, view, weights)
    if not normal.opens_turn(view):
        return normal.follow_up(outlook)
    return normal.first_move(_best_first_turn(Sketch(outlook)))


def _best_first_turn(start: Sketch) -> Sketch:
    now, later = plans.open_spaces(start), plans.spaces_after_retrieving(start)
    firsts = plans.whole_turns(start, now)
    if normal.may_retrieve(start.outlook):
        firsts.append(_rested(start))
    if len(firsts) == 1 or firsts[0].won:
        return firsts[0]
    lines = [(first.value, first, first) for first in firsts]
    for depth in range(1, TURNS_AHEAD):
        lines = _most_promising(lines, depth)
        grown = []
        for total, sketch, first in lines:
            if sketch.won:
                grown.append((total, sketch, first))
                continue
            turn = sketch.copy()
            turn.placed = False
            rested = any(type(step).__name__ == "Retrieve" for step in turn.steps)
            nexts = plans.whole_turns(turn, later if rested else now)[:4]
            if sketch.placed:
                nexts.append(_rested(turn))
            grown += [
                (total + DISCOUNT**depth * (after.value - sketch.value), after, first) for after in nexts
            ]
        lines = grown
    return _most_promising(lines, TURNS_AHEAD)[0][2]


def _rested(sketch: Sketch) -> Sketch:
    rested = sketch.copy()
    rested.retrieve()
    rested.placed = False
    jobs = sketch.outlook.jobs
    rested.taken = tuple(
        n
        for n in sketch.taken
        if not jobs[n].site.on_board or jobs[n].kind in ("design", "air-strike", "repair")
    )
    return rested


def _most_promising(
    lines: list[tuple[float, Sketch, Sketch]], depth: int
) -> list[tuple[float, Sketch, Sketch]]:
    def promise(line: tuple[float, Sketch, Sketch]) -> float:
        total, sketch, _ = line
        if sketch.won:
            return total
        ahead = sketch.copy()
        ahead.run_buildings()
        return total + DISCOUNT**depth * READINESS * (ahead.value - sketch.value)

    kept, seen = [], set()
    for line in sorted(lines, key=promise, reverse=True):
        sketch = line[1]
        key = (*sketch.stock, *sketch.hands, *sketch.owned, len(sketch.free), len(sketch.working))
        if key not in seen:
            seen.add(key)
            kept.append(line)
    return kept[:LINES]
