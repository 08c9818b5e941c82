"""Setting up, and the course of a turn: placing, retrieving and passing on."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.games.manhattan import actions, bombs, events, moves
from game.games.manhattan.cards import Site
from game.games.manhattan.goods import CONTRACTORS, KIND_COUNT, OWN
from game.games.manhattan.outcomes import SUPPLY, goods_gained, is_own, posting, returns
from game.games.manhattan.state import ManhattanPosition, ManhattanPublic, Player, Secrets, Turn
from game.games.manhattan.transition import ManhattanTransition
from game.games.manhattan.variant import FIRST_SEAT_WITH_BONUS_WORKER, PRICES, STARTING_MONEY, Variant
from game.games.manhattan.words import label
from game.rules.chance import Shuffle
from game.rules.common import replaced


def set_up(variant: Variant, shuffle: Shuffle) -> ManhattanPosition:
    box, players = variant.box, variant.players
    starters = shuffle("starters", [name for name, card in box.buildings.items() if card.starter])
    others = shuffle("buildings", [name for name, card in box.buildings.items() if not card.starter])
    buildings, bomb_deck = (*starters, *others), tuple(shuffle("bombs", list(box.bombs)))
    secrets = Secrets(
        buildings[len(PRICES) :], bomb_deck[variant.offer_size :], ((),) * players, ((),) * players
    )
    bonus = players > FIRST_SEAT_WITH_BONUS_WORKER
    table = ManhattanPublic(
        stage="bonus" if bonus else "turn",
        turn=Turn(0, 1),
        players=tuple(map(Player, STARTING_MONEY[:players])),
        board=((),) * len(box.spaces),
        market=buildings[: len(PRICES)],
        buildings_left=len(secrets.building_deck),
        offer=bomb_deck[: variant.offer_size],
        bombs_left=len(secrets.bomb_deck),
        test_counters=variant.test_counters,
    )
    return ManhattanPosition(FIRST_SEAT_WITH_BONUS_WORKER if bonus else 0, table, secrets)


def take_bonus(state: ManhattanTransition, move: moves.Bonus) -> None:
    state.recruit(state.seat, (OWN[move.kind],))
    state.events.append(events.TookBonus(state.seat, move.kind))
    if state.seat + 1 < len(state.players):
        state.ask(state.seat + 1, "bonus")
    else:
        _begin_turn(state, 0, 1)


def end_turn(state: ManhattanTransition, move: moves.EndTurn | moves.Retrieve) -> None:
    _begin_turn(state, (state.seat + 1) % len(state.players), state.turn.number + 1)


def _begin_turn(state: ManhattanTransition, seat: int, number: int) -> None:
    state.turn = Turn(seat, number)
    state.ask(seat, "turn")
    if pacts := state.table.pacts:
        state.events += [events.PactEnded(pact) for pact in pacts if pact.offerer == seat]
        state.table = replace(state.table, pacts=tuple(pact for pact in pacts if pact.offerer != seat))
    state.events.append(events.TurnBegan(seat, number))


def place(state: ManhattanTransition, move: moves.Place) -> None:
    seat, site = state.seat, state.box.sites[move.target]
    owner = _post(state, move)
    cost = site.costs[move.cost]
    blocks = move.output is None
    gained = () if move.output is None else goods_gained(state.players[seat], cost, site.outputs[move.output])
    if cost:
        state.pay(seat, cost)
    if gained:
        state.add(seat, gained)
    if move.gain:
        state.recruit(seat, move.gain)
    state.events.append(events.Placed(seat, label(site), owner, move.crew, cost, gained, move.gain, blocks))

    # The rest also happens when the placement only blocks the space.
    if site.gift:
        for other, player in enumerate(state.players):
            if other != seat:
                state.add(other, goods_gained(player, (), site.gift))
        state.events.append(events.Gifted(seat, site.name, site.gift))
    if site.bribe:
        actions.add_bribe(state, site.name, site.bribe)
    if site.on_board:
        _begin_action(state, site, move)


def _begin_action(state: ManhattanTransition, site: Site, move: moves.Place) -> None:
    seat, acts = state.seat, move.output is not None
    if site.kind == "design":
        bombs.begin_draft(state)
    elif site.kind == "repair":
        actions.ask_for_repairs(state, 0 if acts else 1)
    elif acts and site.kind == "construction":
        actions.begin_buying(state, move.crew)
    elif acts and site.kind == "air-strike":
        state.ask(seat, "strike")
    elif acts and site.kind == "espionage":
        state.turn = replace(state.turn, spy_uses=state.players[seat].spies)


def _post(state: ManhattanTransition, move: moves.Place) -> int | None:
    """Put the crew on its target. Returns the target's owner."""
    seat, spy_uses = state.seat, state.turn.spy_uses
    staff = posting(move.crew, seat)
    state.add_workers(seat, move.crew, -1)
    owner, index = None, state.box.space_index.get(move.target)
    if index is not None:
        board = state.table.board
        state.table = replace(state.table, board=replaced(board, index, board[index] + staff))
    else:
        owner, index = state.locate(move.target)
        state.staff_building(owner, index, staff)
        if owner != seat:
            spy_uses -= state.variant.spies_needed(move.crew)
    state.turn = Turn(seat, state.turn.number, board_open=False, placing=True, placed=True, spy_uses=spy_uses)
    return owner


def retrieve(state: ManhattanTransition, move: moves.Retrieve) -> None:
    seat, table = state.seat, state.table
    moving = returns(state.box, table, seat)
    board, contractors = list(table.board), list(table.contractors)
    supplies = [list(player.workers) for player in state.players]
    for each in moving:
        if each.home is not None:
            supplies[each.home][each.worker] += 1
        else:
            contractors[each.worker % KIND_COUNT] += 1
            if each.source == SUPPLY:
                supplies[seat][each.worker] -= 1
    for index in {state.box.space_index[each.source] for each in moving if each.holder is None}:
        board[index] = tuple([p for p in board[index] if p.seat != seat and p.worker not in CONTRACTORS])
    state.table = replace(table, board=tuple(board), contractors=tuple(contractors))
    for holder in {each.holder for each in moving}:
        if holder is not None:
            _clear_cards(state, holder)
    for home in {seat, *[each.home for each in moving]}:
        if home is not None:
            state.change(home, workers=tuple(supplies[home]))
    state.events.append(events.Retrieved(seat, moving))
    end_turn(state, move)


def _clear_cards(state: ManhattanTransition, holder: int) -> None:
    """Empty the retriever's cards, or take the retriever's own workers off a rival's."""
    seat, player = state.seat, state.players[holder]
    if holder == seat:
        buildings = [replace(each, staff=()) if each.staff else each for each in player.buildings]
        built = [replace(bomb, staff=()) if bomb.staff else bomb for bomb in player.bombs]
        state.change(seat, buildings=tuple(buildings), bombs=tuple(built), test_staff=())
    else:
        buildings = [
            replace(each, staff=tuple([posted for posted in each.staff if not is_own(posted, seat)]))
            if each.staff
            else each
            for each in player.buildings
        ]
        state.change(holder, buildings=tuple(buildings))


EFFECTS: dict[type[moves.Move], Callable[[ManhattanTransition, Any], None]] = {
    moves.Bonus: take_bonus,
    moves.Place: place,
    moves.Retrieve: retrieve,
    moves.EndTurn: end_turn,
    moves.Done: actions.finish,
    moves.Buy: actions.buy,
    moves.Offer: actions.offer,
    moves.Answer: actions.answer,
    moves.Attack: actions.attack,
    moves.Raid: actions.raid,
    moves.Repair: actions.repair,
    moves.Pick: bombs.pick,
    moves.Build: bombs.build,
    moves.Detonate: bombs.detonate,
    moves.Load: bombs.load,
}
"""The function that applies each kind of move."""
