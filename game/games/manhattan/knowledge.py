"""Deals the unseen cards at random, in a way that fits everything that a seat has seen."""

from random import Random

from game.games.manhattan import state
from game.games.manhattan.state import ManhattanPosition, ManhattanPublic, ManhattanView, Names
from game.games.manhattan.variant import Variant


def redeal(variant: Variant, view: ManhattanView, rng: Random) -> ManhattanPosition:
    table, (hands, packets) = view.table, deal_drafts(view, rng)
    secrets = state.Secrets(
        _building_deck(variant, table, rng), _bomb_deck(variant, table, rng), hands, packets
    )
    return ManhattanPosition(view.to_move, table, secrets)


def deal_drafts(view: ManhattanView, rng: Random) -> tuple[tuple[Names, ...], tuple[tuple[Names, ...], ...]]:
    """Each seat's hand, and the packets that it was handed."""
    table, players = view.table, len(view.table.players)
    hands: list[list[str]] = [[] for _ in range(players)]
    packets: list[list[Names]] = [[] for _ in range(players)]
    for number, draft in enumerate(table.drafts):
        pickers = [(draft.designer + step) % players for step in range(players + 1)]
        order = _order_of_picks(view, number, draft, pickers, rng)
        running = table.is_drafting(number)
        picks = pickers.index(view.to_move or 0) if running else len(order)
        shown = dict(draft.shown)
        for seat, card in zip(pickers[:picks], order, strict=False):
            if card not in shown:
                hands[seat].append(card)
        for step, seat in enumerate(pickers[: min(picks + 1, players)]):
            packets[seat].append(tuple(card for card in draft.cards if card in order[step:]))
    return tuple(tuple(sorted(hand)) for hand in hands), tuple(map(tuple, packets))


def _order_of_picks(
    view: ManhattanView, number: int, draft: state.BombDraft, pickers: list[int], rng: Random
) -> list[str]:
    """One draft's cards in an order in which they could have been picked."""
    takers = dict(draft.shown)
    parts = [list(draft.cards)]
    if view.seat is not None:
        takers = {card: view.seat for card in view.hand if card in draft.cards} | takers
        if number < len(view.packets):
            # What was missing from the seat's packet had been picked before it.
            packet = view.packets[number]
            parts = [[card for card in draft.cards if card not in packet], list(packet)]
    order: list[str] = []
    for cards in parts:
        rng.shuffle(cards)
        seats = pickers[len(order) : len(order) + len(cards)]
        known = {seat: [card for card in cards if takers.get(card) == seat] for seat in seats}
        unknown = [card for card in cards if card not in takers]
        order += [(known[seat] or unknown).pop() for seat in seats]
    return order


def _building_deck(variant: Variant, table: ManhattanPublic, rng: Random) -> Names:
    cards = variant.box.buildings
    seen = {*table.market, *(building.name for player in table.players for building in player.buildings)}
    unseen = [name for name in cards if name not in seen]
    rng.shuffle(unseen)
    return tuple(sorted(unseen, key=lambda name: not cards[name].starter))


def _bomb_deck(variant: Variant, table: ManhattanPublic, rng: Random) -> Names:
    seen = {*table.offer, *(name for draft in table.drafts for name in draft.cards)}
    unseen = [name for name in variant.box.bombs if name not in seen]
    rng.shuffle(unseen)
    return (*unseen, *table.under_deck)
