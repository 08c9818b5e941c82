"""A card that only one set has is judged against the other cards of its kind in that set."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from game.playtest.intervals import Sums, effect_size, z_apart
from game.playtest.side import CardMeasure, Key, Side

FEWEST_DEALS = 8
"""A card with figures from fewer deals is no yardstick, since its own figure is mostly chance."""


@dataclass(frozen=True)
class AmongPeers:
    """One figure of a card, beside the same figure of the other cards of its kind."""

    key: Key
    value: float
    lowest: float
    highest: float
    nearest: str
    """The peer whose figure is nearest. For a card outside the range, that is the one at its end."""
    nearest_value: float
    z: float
    """How far the card is outside the range, in standard errors. Inside it, this is 0."""
    size: float


def among_peers(side: Side, other: Side) -> Iterator[AmongPeers]:
    """Test each card that `other` lacks. Cards of a kind are meant to differ, so only their range counts."""
    measures: list[CardMeasure] = ["winner_share"] if side.collector.has_rivals else []
    measures += ["uses_when_seen", "gain"]
    for measure in measures:
        # A strong card can crowd its peers out of play. Their figures then come from the other set.
        yardsticks = _measured(other, measure, FEWEST_DEALS) | _measured(side, measure, FEWEST_DEALS)
        for card, own in _measured(side, measure, 1).items():
            if card in other.cards:
                continue
            if peers := {peer: yardsticks[peer] for peer in _peers(side, other, card) if peer in yardsticks}:
                yield _compare(Key(measure, card), own, peers)


def _measured(side: Side, measure: CardMeasure, fewest_deals: int) -> dict[str, Sums]:
    found = {card: side.sums.get(Key(measure, card)) for card in side.cards}
    return {card: sums for card, sums in found.items() if sums and sums.count and sums.deals >= fewest_deals}


def _peers(side: Side, other: Side, card: str) -> list[str]:
    """Prefer the cards that both sets have, or two new cards that are too strong would excuse each other."""
    own = side.cards[card]
    kind = [
        peer.id for peer in side.cards.values() if peer.kind.template == own.kind.template and peer is not own
    ]
    family = [peer for peer in kind if side.cards[peer].family == own.family] or kind
    return [peer for peer in family if peer in other.cards] or family


def _compare(key: Key, own: Sums, peers: Mapping[str, Sums]) -> AmongPeers:
    value, values = own.total / own.count, {peer: sums.total / sums.count for peer, sums in peers.items()}
    nearest = min(values, key=lambda peer: abs(values[peer] - value))
    lowest, highest, z, size = min(values.values()), max(values.values()), 0.0, 0.0
    if not lowest <= value <= highest:
        z, size = z_apart(peers[nearest], own), effect_size(peers[nearest], own)
    return AmongPeers(key, value, lowest, highest, nearest, values[nearest], z, size)
