"""The normal bot: plans one whole turn at a time, and answers each question by what things are worth."""

from collections.abc import Mapping
from random import Random

from game.games.manhattan import moves
from game.games.manhattan.bots import air_strikes, plans
from game.games.manhattan.bots.analysis import MAX_USEFUL, Analysis
from game.games.manhattan.bots.defence import last_resort, with_defence
from game.games.manhattan.bots.jobs import MONEY, as_move
from game.games.manhattan.bots.simulated_turn import SimulatedTurn, Staffing
from game.games.manhattan.bots.weights import TUNED, Weights
from game.games.manhattan.bots.wins import winning_line
from game.games.manhattan.moves import Move
from game.games.manhattan.outcomes import can_retrieve, repair_price
from game.games.manhattan.rules import Manhattan
from game.games.manhattan.state import ManhattanView
from game.games.manhattan.variant import REPAIR_PRICES

MOST_RATED = 4
"""At most this many placements are rated, besides retrieving."""


def choose(rules: Manhattan, view: ManhattanView, rng: Random) -> Move:
    move = decide(rules, view, TUNED)
    return move if winning_line(rules, view) else last_resort(rules, view, TUNED, move)


def decide(rules: Manhattan, view: ManhattanView, weights: Weights) -> Move:
    if line := winning_line(rules, view):
        return line[0]
    analysis = Analysis(rules, view, weights)
    ratings, idle = rate(analysis)
    return best_of(with_defence(analysis, ratings, idle) or ratings)


def decide_quickly(rules: Manhattan, view: ManhattanView, weights: Weights) -> Move:
    """The same without the searches for wins, one's own or a rival's. It is for playouts."""
    analysis = Analysis(rules, view, weights)
    if not opens_turn(view):
        return follow_up(analysis)
    sim = SimulatedTurn(analysis)
    turns = plans.whole_turns(sim, plans.open_spaces(sim))
    if not turns or (may_retrieve(analysis) and gain_by_retrieving(sim, turns[0]) > 0):
        return moves.RETRIEVE
    return first_move(turns[0])


def rate(analysis: Analysis) -> tuple[dict[Move, float], float]:
    """The moves that come into question, each with its value, and the value of one that gains nothing."""
    if not opens_turn(analysis.view):
        return {follow_up(analysis): 0.0}, 0.0
    sim = SimulatedTurn(analysis)
    turns = plans.whole_turns(sim, plans.open_spaces(sim))
    ratings: dict[Move, float] = {}
    for turn in turns:
        if len(ratings) < MOST_RATED:
            ratings.setdefault(first_move(turn), turn.value)
    if may_retrieve(analysis):
        ratings[moves.RETRIEVE] = turns[0].value + gain_by_retrieving(sim, turns[0]) if turns else 0.0
    sim.run_buildings()
    return ratings, sim.value - analysis.wage


def best_of(ratings: Mapping[Move, float]) -> Move:
    return max(ratings, key=ratings.__getitem__)


def opens_turn(view: ManhattanView) -> bool:
    """Whether the main board is still to be used."""
    return view.stage == "turn" and view.table.turn.board_open


def may_retrieve(analysis: Analysis) -> bool:
    return can_retrieve(analysis.table.turn, analysis.player)


def gain_by_retrieving(sim: SimulatedTurn, best_turn: SimulatedTurn) -> float:
    """How much better it is to retrieve and then play a fresh turn than to play the best turn now."""
    rested = sim.copy()
    rested.retrieve()
    fresh = plans.whole_turns(rested, plans.open_spaces(sim, after_retrieving=True))[0]
    return sim.analysis.weights.patience * _yield(rested, fresh) - _yield(sim, best_turn)


def _yield(before: SimulatedTurn, after: SimulatedTurn) -> float:
    """A turn's gain without wages, since wages only approximate the retrieval that is weighed here."""
    return after.value - before.value + before.analysis.wage * (sum(before.ready) - sum(after.ready))


def follow_up(analysis: Analysis) -> Move:
    """Make any decision except the one that opens a turn."""
    table, player = analysis.table, analysis.player
    match table.stage:
        case "bonus":
            return moves.Bonus("engineer")
        case "buy":
            bought = purchases(analysis)
            return moves.Buy(bought[0].bought) if bought else moves.DONE
        case "strike":
            strike = air_strikes.best_strike(analysis, player.fighters, player.bombers)
            return air_strikes.best_offer(analysis, strike) or next(iter(strike.moves), moves.DONE)
        case "answer":
            assert table.turn.proposal is not None
            return moves.Answer(air_strikes.accepts(analysis, table.turn.proposal))
        case "repair":
            return _repair(analysis)
        case "draft":
            return moves.Pick(analysis.best_pick(analysis.view.packet).name)
    sim = SimulatedTurn(analysis)
    if table.turn.spy_uses:
        plans.send_spies(sim, table.turn.spy_uses)
    sim.run_buildings()
    return first_move(sim)


def purchases(analysis: Analysis) -> list[SimulatedTurn]:
    """Each purchase that pays off, with the rest of the turn simulated, the best first."""
    bought = plans.purchases(SimulatedTurn(analysis), analysis.table.turn.engineer_builds)
    for sim in bought:
        sim.run_buildings()
    return sorted(bought, key=lambda sim: -sim.value)


def _repair(analysis: Analysis) -> Move:
    points = air_strikes.repairs(analysis, len(REPAIR_PRICES) - analysis.table.turn.repairs)
    values, money = analysis.values[MONEY], min(analysis.player.money, MAX_USEFUL)
    due = repair_price(analysis.table, analysis.seat)
    if points and (not due or points[0][0] > values[money] - values[money - due]):
        return moves.Repair(points[0][1].name)
    return moves.DONE


def first_move(sim: SimulatedTurn) -> Move:
    """The first step of a planned turn, as a real move."""
    analysis = sim.analysis
    step = sim.steps[0] if sim.steps else moves.END_TURN
    if not isinstance(step, Staffing):
        return step
    job = analysis.jobs.get(step.target)
    return as_move(analysis.table, analysis.seat, step.target, step.heads, job, step.way)
