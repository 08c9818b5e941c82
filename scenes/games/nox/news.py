"""Shows on the table what each seat has played since the front seat's last turn."""

from pygame import FRect

from game.games.nox.events import Played, RoundScored
from game.games.nox.rules import Nox
from game.games.nox.state import NoxView
from game.host.shared_screen import SeatView
from game.rules.contract import Event
from game.text import signed
from scenes.games.nox.places import NoxPlaces
from scenes.table.change_marks import TAG_HEIGHT
from scenes.table.layout import Changed, Layout
from sprites.marks import Label, Mark, Panel
from sprites.palette import ALARM, INK, PAPER
from sprites.text import Weight

MOST_TAGS = 3
"""So many tags fit on a pile below its number."""


def plays_by_pile(seat_view: SeatView[NoxView]) -> dict[tuple[int, int], list[Played]]:
    """The plays in the news, by the seat and the top card of the pile that they now lie in.

    The last round stays on the table when the game is over, and its last play is then the news.
    """
    piles: dict[tuple[int, int], list[Played]] = {}
    events = seat_view.latest if seat_view.view.to_move is None else seat_view.news
    for event in events:
        if isinstance(event, Played):
            play = event.play
            covered = [] if play.onto is None else piles.pop((play.seat, play.onto), [])
            piles.setdefault((play.seat, play.card), []).extend([*covered, event])
    return {pile: sorted(plays, key=events.index) for pile, plays in piles.items()}


def add_changes(layout: Layout, rules: Nox, seat_view: SeatView[NoxView], places: NoxPlaces) -> None:
    """Each play tags its pile with the points that it made. The number that was last covered shows too."""
    for (seat, top), plays in plays_by_pile(seat_view).items():
        pile = places.plots[seat].pile(seat_view.view.table.areas[seat], top)
        if pile is None:
            continue
        for order, event in enumerate(plays):
            # A later play's tag stands above the earlier one's, and stays clear of the card's number.
            rect = pile.move_to(height=pile.height - min(order, MOST_TAGS - 1) * (TAG_HEIGHT + 1))
            points = signed(rules.change(event.before, event.play).points)
            layout.changes.append(Changed(event.seat, rect, points, tag="bottom"))
        if (covered := plays[-1].play.onto) not in (None, top) and len(plays) < MOST_TAGS:
            layout.until_held += _struck_out(str(covered), pile)


def _struck_out(number: str, pile: FRect) -> list[Mark]:
    """A slip of paper on the pile, between the top card's own number and the tags."""
    unit = pile.width
    slip = FRect(pile.left + 0.48 * unit, pile.top + 0.5 * unit, 0.48 * unit, 0.36 * unit)
    line = slip.move_to(size=(slip.width - 2, 2), center=slip.center)
    figure = Label(number, slip, round(0.3 * unit), INK, Weight.HEAVY, "centre")
    return [Panel(slip, PAPER, 5, INK), figure, Panel(line, ALARM, 1)]


def pointed_at(view: NoxView, event: Event, places: NoxPlaces) -> list[FRect]:
    if isinstance(event, Played):
        plot, area = places.plots[event.play.seat], view.table.areas[event.play.seat]
        return [plot.pile(area, event.play.card) or plot.bed]
    if isinstance(event, RoundScored) and event.full_area is not None:
        return [places.plots[event.full_area].bed]
    return []
