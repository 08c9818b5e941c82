"""The board actions that take further decisions: construction, air strikes with their pacts, and repair."""

from msgspec.structs import replace

from game.games.manhattan import events
from game.games.manhattan.goods import Amount, Crew, dollars, has_engineer
from game.games.manhattan.moves import Answer, Attack, Buy, Done, Offer, Raid, Repair
from game.games.manhattan.outcomes import bribes_won, price, repair_price
from game.games.manhattan.state import Building, Pact
from game.games.manhattan.transition import ManhattanTransition
from game.games.manhattan.variant import FIRST_BRIBING_SLOT, REPAIR_PRICES
from game.games.manhattan.words import label
from game.rules.common import without


def add_bribe(state: ManhattanTransition, source: str, amount: int) -> None:
    state.table = replace(state.table, bribes=state.table.bribes + amount)
    state.events.append(events.Bribed(source, amount))


def begin_buying(state: ManhattanTransition, crew: Crew) -> None:
    """Ask the seat what to buy, unless it can afford nothing."""
    by_engineer = has_engineer(crew)
    if state.table.market and state.players[state.seat].money >= price(0, by_engineer):
        state.turn = replace(state.turn, engineer_builds=by_engineer)
        state.ask(state.seat, "buy")


def buy(state: ManhattanTransition, move: Buy) -> None:
    seat, table, player = state.seat, state.table, state.players[state.seat]
    slot = table.market.index(move.building)
    paid = price(slot, state.turn.engineer_builds)
    bribes = bribes_won(table, slot)
    state.change(
        seat, money=player.money - paid + bribes, buildings=(*player.buildings, Building(move.building))
    )
    turned_up, deck = state.secrets.building_deck[:1], state.secrets.building_deck[1:]
    state.secrets = replace(state.secrets, building_deck=deck)
    market = without(table.market, move.building) + turned_up
    state.table = replace(table, market=market, buildings_left=len(deck), bribes=table.bribes - bribes)
    card = label(state.box.buildings[move.building])
    state.events.append(events.Bought(seat, card, slot, paid, bribes, turned_up[0] if turned_up else None))
    if slot >= FIRST_BRIBING_SLOT:
        add_bribe(state, move.building, 1)
    state.resume_turn()


def offer(state: ManhattanTransition, move: Offer) -> None:
    pact = Pact(state.seat, move.partner, move.target)
    state.turn = replace(state.turn, offered=(*state.turn.offered, move.partner), proposal=pact)
    state.events.append(events.Offered(pact))
    state.ask(move.partner, "answer")


def answer(state: ManhattanTransition, move: Answer) -> None:
    pact = state.turn.proposal
    assert pact is not None
    state.turn = replace(state.turn, proposal=None)
    if move.accept:
        state.table = replace(state.table, pacts=(*state.table.pacts, pact))
    state.events.append(events.Answered(pact, move.accept))
    state.ask(pact.offerer, "strike")


def attack(state: ManhattanTransition, move: Attack) -> None:
    state.pay(state.seat, (Amount("fighter", 1),))
    state.pay(move.seat, (Amount(move.plane, 1),))
    state.turn = replace(state.turn, attacked=True)
    state.events.append(events.Attacked(state.seat, move.seat, move.plane))


def raid(state: ManhattanTransition, move: Raid) -> None:
    victim, index = state.locate(move.building)
    damage = state.players[victim].buildings[index].damage + 1
    state.pay(state.seat, (Amount("bomber", 1),))
    state.set_damage(victim, index, damage)
    state.turn = replace(state.turn, attacked=True)
    state.events.append(events.Raided(state.seat, victim, label(state.box.buildings[move.building]), damage))


def ask_for_repairs(state: ManhattanTransition, first_step: int) -> None:
    """Ask the next seat that can repair, starting `first_step` seats after the one whose turn it is."""
    state.turn = replace(state.turn, repairs=0)
    for step in range(first_step, len(state.players)):
        seat = (state.turn.seat + step) % len(state.players)
        if _can_repair(state, seat):
            state.ask(seat, "repair")
            return
    state.resume_turn()


def _can_repair(state: ManhattanTransition, seat: int) -> bool:
    player, done = state.players[seat], state.turn.repairs
    if done == len(REPAIR_PRICES) or not player.damage:
        return False
    return seat == state.turn.seat or player.money >= REPAIR_PRICES[done]


def repair(state: ManhattanTransition, move: Repair) -> None:
    seat, index = state.locate(move.building)
    paid, damage = repair_price(state.table, seat), state.players[seat].buildings[index].damage - 1
    state.pay(seat, dollars(paid))
    state.set_damage(seat, index, damage)
    state.turn = replace(state.turn, repairs=state.turn.repairs + 1)
    state.events.append(events.Repaired(seat, label(state.box.buildings[move.building]), paid, damage))
    if not _can_repair(state, seat):
        _pass_repairs_on(state)


def _pass_repairs_on(state: ManhattanTransition) -> None:
    ask_for_repairs(state, (state.seat - state.turn.seat) % len(state.players) + 1)


def finish(state: ManhattanTransition, move: Done) -> None:
    state.events.append(events.Finished(state.seat, state.stage))
    if state.stage == "repair":
        _pass_repairs_on(state)
    else:
        state.resume_turn()
