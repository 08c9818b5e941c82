"""Getting rid of cards: the best order of hits and swaps, and the lay that leaves the least."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from game.games.phase10.cards import WILD, Card, Cards, Deck
from game.games.phase10.groups import Group, form_all, ways_to_hit, wild_for
from game.games.phase10.rules import Phase10
from game.games.phase10.state import Hit, Lay, Phase10View, Swap
from game.games.phase10.turns import hits_with, swaps_with, with_hit, with_swap
from game.rules.common import replaced, without

LaidGroups = tuple[tuple[Group, ...], ...]
"""Each seat's groups."""


class HitPlan(NamedTuple):
    """Hits and swaps in the order to play them, and what they leave."""

    hits: tuple[Hit | Swap, ...]
    hand: Cards
    laid: LaidGroups


def fits(rules: Phase10, laid: LaidGroups, card: Card) -> bool:
    """Whether the card could be hit, or swapped for a Wild."""
    return card in fitting(rules, laid)


def fitting(rules: Phase10, laid: LaidGroups) -> frozenset[Card]:
    """Every card that could be hit, or swapped for a Wild."""
    return _fitting(rules.deck, laid, rules.variant.wild_swap)


@lru_cache(maxsize=256)
def _fitting(deck: Deck, laid: LaidGroups, swapping: bool) -> frozenset[Card]:
    return frozenset().union(*[_fitting_group(deck, group, swapping) for group in chain(*laid)])


@lru_cache(maxsize=1024)
def _fitting_group(deck: Deck, group: Group, swapping: bool) -> list[Card]:
    return [
        card
        for card in deck.copies
        if ways_to_hit(deck, group, card) or (swapping and wild_for(deck, group, card) is not None)
    ]


def after_hit(deck: Deck, shed: HitPlan, hit: Hit) -> HitPlan:
    return HitPlan((*shed.hits, hit), without(shed.hand, hit.card), with_hit(deck, shed.laid, hit))


def after_swap(deck: Deck, shed: HitPlan, swap: Swap) -> HitPlan:
    hand = (*without(shed.hand, swap.card), WILD)
    return HitPlan((*shed.hits, swap), hand, with_swap(deck, shed.laid, swap))


def shed_most(rules: Phase10, laid: LaidGroups, hand: Cards) -> HitPlan:
    """The swaps and hits that leave the fewest cards, and then the fewest points."""
    deck, start = rules.deck, HitPlan((), hand, laid)
    if fitting(rules, laid).isdisjoint(hand):
        return start
    plain = _hit_most(deck, start)
    if not rules.variant.wild_swap or len(plain.hand) <= 1:
        return plain

    def swapping(cards: Cards) -> HitPlan:
        shed = start
        for card in cards:
            if swaps := swaps_with(deck, shed.laid, card):
                shed = after_swap(deck, shed, swaps[0])
        return _hit_most(deck, shed)

    # A Wild goes wherever the card would. So all swaps are tried first, and then the needless ones dropped.
    cards = tuple(card for card in hand if swaps_with(deck, laid, card))
    best = swapping(cards) if cards else plain
    for card in cards:
        fewer = swapping(without(cards, card))
        if _left(deck, fewer) <= _left(deck, best):
            best, cards = fewer, without(cards, card)
    return best


def _left(deck: Deck, shed: HitPlan) -> tuple[int, int]:
    return len(shed.hand), deck.penalty(shed.hand)


def _hit_most(deck: Deck, start: HitPlan) -> HitPlan:
    """The best hits from here. Wilds are played last."""
    best = start
    waiting, seen = [start], set()
    while waiting and best.hand:
        shed = waiting.pop()
        if _left(deck, shed) < _left(deck, best):
            best = shed
        for hit in reversed(_worth_trying(deck, shed)):
            following = after_hit(deck, shed, hit)
            ends = tuple((run.number, run.high) for run in chain(*following.laid) if run.kind == "run")
            if (following.hand, ends) not in seen:
                seen.add((following.hand, ends))
                waiting.append(following)
    return best


def _worth_trying(deck: Deck, shed: HitPlan) -> list[Hit]:
    """The hits to branch on. Only a hit on a run changes what else fits, so only there does order matter."""
    naturals = [
        hit for card in dict.fromkeys(shed.hand) if card != WILD for hit in hits_with(deck, shed.laid, card)
    ]
    wilds = hits_with(deck, shed.laid, WILD) if WILD in shed.hand else []
    on_runs = [hit for hit in naturals if shed.laid[hit.seat][hit.group].kind == "run"]
    if on_runs:
        return [hit for hit in on_runs if hit.card == on_runs[0].card]
    bridges = [hit for hit in wilds if hit.end and _bridges(deck, shed, hit)]
    return bridges + (naturals or wilds)[:1]


def _bridges(deck: Deck, shed: HitPlan, hit: Hit) -> bool:
    """Whether the hand's Wilds, from this end of a run, reach one of its other cards."""
    run, reach = shed.laid[hit.seat][hit.group], shed.hand.count(WILD) + 1
    numbers = [deck.number[card] for card in shed.hand if card in deck.number]
    return any(1 < (run.number - n if hit.end == "low" else n - run.high) <= reach for n in numbers)


def after_lay(rules: Phase10, view: Phase10View, lay: Lay) -> HitPlan:
    """What is left after this lay and the best hits to follow it."""
    groups = form_all(
        rules.deck, rules.variant.goals(lay.phase or view.table.phases[view.own_seat]), lay.groups
    )
    hand = view.hand
    for card in chain(*lay.groups):
        hand = without(hand, card)
    return shed_most(rules, replaced(view.table.laid, view.own_seat, groups), hand)


def thrifty_lays(rules: Phase10, view: Phase10View) -> list[Lay]:
    """The seat's lays. Where a number is held twice, they leave the card that a laid colour would take."""
    colours = {group.colour for group in chain(*view.table.laid) if group.kind == "colour"}
    if not colours:
        return rules.lays(view)
    hand = sorted(view.hand, key=lambda card: rules.deck.colour.get(card) in colours)
    return rules.lays(replace(view, hand=tuple(hand)))


def best_lay(rules: Phase10, view: Phase10View, lays: Sequence[Lay]) -> tuple[Lay, HitPlan]:
    """The lay that leaves the fewest cards, and then has the most unseen cards to fit the table."""
    unseen = rules.unseen(view) if len(lays) > 1 else []

    def cost(choice: tuple[Lay, HitPlan]) -> tuple[int, int]:
        shed = choice[1]
        return len(shed.hand), -sum(map(fitting(rules, shed.laid).__contains__, unseen))

    return min(((lay, after_lay(rules, view, lay)) for lay in lays), key=cost)


def unplayable(rules: Phase10, view: Phase10View) -> int | None:
    """How many cards would stay in the hand after the best lay and hits; None without the phase."""
    if view.table.laid[view.own_seat]:
        return len(shed_most(rules, view.table.laid, view.hand).hand)
    return min((len(after_lay(rules, view, lay).hand) for lay in thrifty_lays(rules, view)), default=None)


def steps_from_run(deck: Deck, laid: LaidGroups, card: Card) -> int | None:
    """How many cards must join a run before this one fits it; None if no run could ever take it."""
    if card not in deck.number:
        return None
    number = deck.number[card]
    steps = [max(run.number - number, number - run.high) - 1 for run in chain(*laid) if run.kind == "run"]
    return min((step for step in steps if step >= 0), default=None)
