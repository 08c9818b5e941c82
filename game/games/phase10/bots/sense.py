"""What normal and hard do whatever their weights say, since any other move would be a plain blunder."""

from collections.abc import Iterable

from game.games.phase10.bots.common import next_rival, with_card
from game.games.phase10.bots.shedding import best_lay, fits, shed_most, thrifty_lays, unplayable
from game.games.phase10.cards import SKIP, Card, Cards
from game.games.phase10.rules import DRAW_DISCARD, Phase10
from game.games.phase10.state import Discard, Move, Phase10View


def way_out(rules: Phase10, view: Phase10View) -> Move | None:
    """The next draw, lay or hit on the way to going out in this turn, if the seat can be sure of that."""
    table = view.table
    if not table.drawn:
        top = table.discards[-1]
        goes_out = top != SKIP and unplayable(rules, with_card(rules, view, top)) in (0, 1)
        return DRAW_DISCARD if goes_out else None
    if table.laid[view.own_seat]:
        shed = shed_most(rules, table.laid, view.hand)
        return shed.hits[0] if shed.hits and len(shed.hand) <= 1 else None
    if lays := thrifty_lays(rules, view):
        lay, shed = best_lay(rules, view, lays)
        return lay if len(shed.hand) <= 1 else None
    return None


def urgent_skips(rules: Phase10, view: Phase10View) -> list[Discard]:
    """The Skips on rivals who need only this hand's phase, unless one has laid it already."""
    if SKIP not in view.hand:
        return []
    table = view.table
    finishers = [seat for seat, done in enumerate(table.progress.done) if done == rules.variant.count - 1]
    if any(table.laid[seat] for seat in finishers):
        return []
    return [Discard(SKIP, seat) for seat in rules.skip_targets(view) if seat in finishers]


def sensible(rules: Phase10, view: Phase10View, discards: Iterable[Card]) -> list[Card]:
    """These discards, less any that lets the next player go out, and less the card that was just taken."""
    cards, rival, laid = list(discards), next_rival(rules, view), view.table.laid
    if laid[rival] and view.hand_sizes[rival] == 1:
        cards = [card for card in cards if not fits(rules, laid, card)] or cards
    taken = _just_taken(view)
    return [card for card in cards if card not in taken] or cards


def _just_taken(view: Phase10View) -> Cards:
    """The card that the seat took in this turn, as far as the table shows: a last discard that is gone."""
    table = view.table
    latest = table.shown[view.own_seat][-1:]
    was_on_top = not table.discards or any(thrown[-1:] == latest for thrown in table.thrown)
    return latest if was_on_top and table.discards[-1:] != latest else ()
