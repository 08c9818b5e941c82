"""The hard bot: plays the normal bot's best moves out for a few rounds, and compares the results."""

from math import ceil
from random import Random

from msgspec.structs import replace

from game.bots.search import best_by_playouts
from game.games.manhattan.bots import evaluation, normal
from game.games.manhattan.bots.analysis import Analysis
from game.games.manhattan.bots.defence import last_resort, safest, with_defence
from game.games.manhattan.bots.weights import TUNED, Weights
from game.games.manhattan.bots.wins import winning_line
from game.games.manhattan.moves import Buy, Move
from game.games.manhattan.rules import Manhattan
from game.games.manhattan.state import ManhattanPosition, ManhattanView

PRUNE_MARGIN = 2.5
"""A move is dropped if the normal bot rates it this far below its best."""
TURNS_PLAYED = 64
"""The total number of turns in all the playouts of one decision."""
TURNS_AHEAD = 6
"""The number of turns in one playout, which is rounded up to whole rounds."""
RATING_WEIGHT = 0.04
"""This converts the normal bot's rating of a move into a lead, which is added to the playouts' result."""
WIN = 2.0

Guess = tuple[ManhattanPosition, Weights]


def choose(rules: Manhattan, view: ManhattanView, rng: Random) -> Move:
    if line := winning_line(rules, view):
        return line[0]
    ratings = candidates(rules, view)
    if len(ratings) > 1:
        ratings = {move: ratings[move] for move in safest(Analysis(rules, view, TUNED), list(ratings))}
    rounds = max(2, ceil(TURNS_AHEAD / rules.players))
    best = best_by_playouts(
        {move: RATING_WEIGHT * rating for move, rating in ratings.items()},
        lambda: (rules.redeal(view, rng), _perturbed_weights(rng)),
        lambda guess, move: _play_out(rules, guess, move, rounds),
        TURNS_PLAYED // (rounds * rules.players),
    )
    return last_resort(rules, view, TUNED, best)


def candidates(rules: Manhattan, view: ManhattanView) -> dict[Move, float]:
    """The moves worth a closer look, each with how far normal rates it below its best."""
    analysis = Analysis(rules, view, TUNED)
    ratings, idle = normal.rate(analysis)
    if defended := with_defence(analysis, ratings, idle):
        return {normal.best_of(defended): 0.0}  # playouts do not see a rival's win coming
    if view.stage == "buy" and (purchases := normal.purchases(analysis)):
        ratings = {Buy(each.bought): each.value for each in purchases[: normal.MOST_RATED]}
    best = max(ratings.values())
    return {move: rating - best for move, rating in ratings.items() if rating > best - PRUNE_MARGIN}


def analyses(rules: Manhattan, position: ManhattanPosition) -> list[Analysis]:
    return [Analysis(rules, rules.view(position, seat), TUNED) for seat in range(rules.players)]


def _perturbed_weights(rng: Random) -> Weights:
    """Perturb the weights. The normal bot is deterministic, so otherwise all playouts would be alike."""
    varied = ("money", "yellowcake", "harm", "design", "refinery", "factory", "patience")
    return replace(TUNED, **{name: getattr(TUNED, name) * rng.uniform(0.85, 1.15) for name in varied})


def _play_out(rules: Manhattan, guess: Guess, move: Move, rounds: int) -> float:
    """The mover's average lead after each of the next rounds."""
    position, weights = guess
    seat, first_turn = position.table.turn.seat, position.table.turn.number
    position, _ = rules.after(position, move)
    leads = []
    for done in range(1, rounds + 1):
        while position.to_move is not None and position.table.turn.number < first_turn + done * rules.players:
            position, _ = rules.after(
                position, normal.decide_quickly(rules, rules.view(position, position.to_move), weights)
            )
        if position.to_move is None:
            leads.append(WIN if position.table.winner == seat else -WIN)
        else:
            leads.append(max(-WIN, min(WIN, evaluation.lead(analyses(rules, position), seat))))
    return sum(leads) / rounds
