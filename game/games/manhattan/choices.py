"""The list of legal moves.

There can be thousands of placements, so the list has one sensible crew for each kind of worker, with every
cost and output. It leaves out blocking, and other mixes of own workers and contractors, sent or gained.
"""

from functools import lru_cache

from game.games.manhattan import moves
from game.games.manhattan.cards import Bomb
from game.games.manhattan.checks import check_offer
from game.games.manhattan.crews import sensible_crew
from game.games.manhattan.goods import PLANES, Supply
from game.games.manhattan.moves import Move
from game.games.manhattan.outcomes import can_act_on_bombs, can_retrieve, forbidding, price
from game.games.manhattan.placements import placements
from game.games.manhattan.state import ManhattanPublic, ManhattanView
from game.games.manhattan.variant import REPAIR_PRICES, Variant


def legal_moves(variant: Variant, view: ManhattanView, seat: int) -> list[Move]:
    table = view.table
    player = table.players[seat]
    match table.stage:
        case "turn":
            legal: list[Move] = [*placements(variant, table, seat)]
            if view.hand or player.bombs:
                legal += bomb_actions(variant, view, seat)
            if table.turn.placed:
                legal.append(moves.END_TURN)
            elif can_retrieve(table.turn, player):
                legal.append(moves.RETRIEVE)
            return legal
        case "buy":
            free = table.turn.engineer_builds
            affordable = [name for i, name in enumerate(table.market) if price(i, free) <= player.money]
            return [*map(moves.Buy, affordable), moves.DONE]
        case "strike":
            return [*offers(table, seat), *strikes(table, seat), moves.DONE]
        case "answer":
            return [moves.Answer(True), moves.Answer(False)]
        case "repair":
            # Only a seat that can pay for the next point is asked.
            return [*(moves.Repair(each.name) for each in player.buildings if each.damage), moves.DONE]
        case "draft":
            return [moves.Pick(name) for name in view.packet]
        case _:
            return [moves.Bonus("engineer"), moves.Bonus("scientist")]


def only_sensible_move(table: ManhattanPublic, seat: int) -> Move | None:
    """The answer to a question that has just one: a free repair that can mend all, or an end to a strike."""
    player, turn = table.players[seat], table.turn
    if table.stage == "repair" and seat == turn.seat and player.damage <= len(REPAIR_PRICES) - turn.repairs:
        return next(moves.Repair(each.name) for each in player.buildings if each.damage)
    if table.stage == "strike" and not strikes(table, seat) and not offers(table, seat):
        return moves.DONE
    return None


def bomb_actions(variant: Variant, view: ManhattanView, seat: int) -> list[moves.BombAction]:
    player, bombs = view.table.players[seat], variant.box.bombs
    legal: list[moves.BombAction] = []
    if not can_act_on_bombs(view.table.turn, player):
        return legal
    for name in view.hand:
        bomb = bombs[name]
        if bomb.amount <= (player.uranium if bomb.fuel == "uranium" else player.plutonium):
            legal += _builds(bomb, player.workers)
    for built in player.bombs:
        if player.test is None and bombs[built.name].fuel == "plutonium":
            legal.append(moves.Detonate(built.name))
        if not built.loaded and player.bombers and player.money >= bombs[built.name].load_cost:
            legal.append(moves.Load(built.name))
    return legal


@lru_cache(maxsize=4096)
def _builds(bomb: Bomb, workers: Supply) -> tuple[moves.Build, ...]:
    """A bomb's crew is all specialists, so only one is sensible."""
    crew = sensible_crew(bomb.crews, workers)
    return (moves.Build(bomb.name, crew),) if crew else ()


def offers(table: ManhattanPublic, seat: int) -> list[moves.Offer]:
    if table.turn.attacked:
        return []
    rivals = [other for other in range(len(table.players)) if other != seat]
    wanted = [
        moves.Offer(partner, target)
        for partner in rivals
        if partner not in table.turn.offered
        for target in (None, *rivals)
        if target != partner
    ]
    return [offer for offer in wanted if not check_offer(table, seat, offer)]


def strikes(table: ManhattanPublic, seat: int) -> list[moves.Attack | moves.Raid]:
    player = table.players[seat]
    legal: list[moves.Attack | moves.Raid] = []
    for victim, rival in enumerate(table.players):
        if victim != seat and not forbidding(table.pacts, seat, victim):
            if player.fighters:
                legal += [moves.Attack(victim, plane) for plane in PLANES if rival.have(plane)]
            if player.bombers and not rival.fighters:
                legal += [moves.Raid(building.name) for building in rival.buildings]
    return legal
