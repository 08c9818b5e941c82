"""Finds the ways in which a hand makes a phase."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, product
from operator import getitem

from game.games.phase10.cards import WILD, Card, Cards, Deck, Goal, Phase, size_of

Want = int | str
"""What one place in a group needs: a number or a colour."""
Pattern = tuple[Want, ...]
Choices = dict[Pattern, int]
"""The groups that a hand could make for one goal alone, each with the number of Wilds that it needs."""


def minimal_lays(deck: Deck, phase: Phase, hand: Cards) -> list[tuple[Cards, ...]]:
    """One lay for each choice of numbers or colour that the hand can fill; the fewest Wilds first.

    Each has groups of the least size, and uses a Wild only where no natural card is left.
    """
    wilds = hand.count(WILD)
    choices = []
    for goal in phase:
        choice = _choices(deck, goal, hand, wilds)
        if not choice:
            return []
        choices.append(choice)
    lays = []
    for wanted in product(*choices):
        lacking = sum(map(getitem, choices, wanted))
        if lacking <= wilds and not _mirrored(phase, wanted) and (lay := _fill(deck, wanted, hand, wilds)):
            lays.append(lay)
    return sorted(lays, key=lambda lay: sum(group.count(WILD) for group in lay))


@lru_cache(maxsize=256)  # a table asks again for the same hand at every change
def cards_lacking(deck: Deck, phase: Phase, hand: Cards) -> int:
    """How many more Wilds the hand would need to make the phase."""
    size = size_of(phase)
    return next((count for count in range(size) if minimal_lays(deck, phase, (*hand, *[WILD] * count))), size)


def _choices(deck: Deck, goal: Goal, hand: Cards, wilds: int) -> Choices:
    size = goal.size
    least = size - wilds if wilds < size else 1
    if goal.kind == "run":
        return _runs(deck.lowest, deck.highest, size, least, frozenset(map(deck.number.get, hand)))
    feature: Mapping[Card, Want] = deck.number if goal.kind == "set" else deck.colour
    values = list(map(feature.get, hand))
    choices: Choices = {}
    for value in dict.fromkeys(values):
        if values.count(value) >= least and value is not None:
            choices[(value,) * size] = max(0, size - values.count(value))
    return choices


@lru_cache(maxsize=1024)  # most turns leave a hand's numbers as they were, or bring back earlier ones
def _runs(lowest: int, highest: int, size: int, least: int, numbers: frozenset[int | None]) -> Choices:
    """The runs of this size that have at least so many of these numbers."""
    held, window = sum([1 << number for number in numbers if number]), (1 << size) - 1
    return {
        tuple(range(low, low + size)): size - have
        for low in range(lowest, highest - size + 2)
        if (have := (held >> low & window).bit_count()) >= least
    }


def _mirrored(phase: Phase, patterns: Sequence[Pattern]) -> bool:
    """Whether this choice only repeats another one, with two equal goals swapped."""
    return any(phase[at - 1] == phase[at] and patterns[at - 1] > patterns[at] for at in range(1, len(phase)))


def _fill(deck: Deck, patterns: Sequence[Pattern], hand: Cards, wilds: int) -> tuple[Cards, ...] | None:
    """Put the natural cards into the groups' places, and Wilds into the rest."""
    fitting: dict[Want, list[Card]] = defaultdict(list)
    for card in hand:
        if card in deck.number:
            fitting[deck.number[card]].append(card)
            fitting[deck.colour[card]].append(card)
    places = list(chain(*patterns))
    if sum([max(0, places.count(want) - len(fitting[want])) for want in set(places)]) > wilds:
        return None
    # Every group is promised one natural card first, or a greedy group could leave the next only Wilds.
    candidates = [
        sorted({card for want in pattern for card in fitting[want]}, key=hand.index) for pattern in patterns
    ]
    for promised in product(*candidates):
        if all(promised.count(card) <= hand.count(card) for card in promised):
            break
    else:
        return None
    spare = list(hand)
    for card in promised:
        spare.remove(card)
    groups = []
    for pattern, own in zip(patterns, promised, strict=True):
        spare.insert(0, own)
        group = []
        for want in pattern:
            card = next(filter(fitting[want].__contains__, spare), WILD)
            if card != WILD:
                spare.remove(card)
            group.append(card)
        groups.append(tuple(group))
    return tuple(groups) if sum(group.count(WILD) for group in groups) <= wilds else None
