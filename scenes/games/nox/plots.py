"""One seat's plot: its headstone, the lanterns and moon that show what it scores, and its piles."""

from game.games.nox.rules import Nox
from game.games.nox.state import FULL_AREA, NoxView, Tally
from game.text import _
from scenes.games.nox import drawing, words
from scenes.games.nox.drawing import face_of
from scenes.games.nox.news import plays_by_pile
from scenes.games.nox.places import PEEK, PILE_DEPTH, Plot
from scenes.games.nox.scenery import Prop
from scenes.table import parts
from scenes.table.parts import COUCH_TEXT, Avatar, colour_of
from sprites.canvas import centred
from sprites.marks import Icon, Label, Mark, Panel, Shadow
from sprites.palette import CLEAR, CORAL, GOLD, INK, PAPER, WHITE, faded, rgb
from sprites.text import Weight

NoxLayoutContext = parts.LayoutContext[Nox, NoxView]

HALO = 9
"""The margin that lantern.svg and moon.svg keep for their light."""
STONE, DARK_GLASS, UNLIT = rgb("#55579a"), rgb("#2e2866"), rgb("#6a67a4")
FULL_MOON, RESTING_BELL, WOOD = rgb("#ffe9a0"), rgb("#b9a6b4"), rgb("#6b4636")


def area_zone(seat: int) -> str:
    return f"area/{seat}"


def add_plot(context: NoxLayoutContext, seat: int, plot: Plot) -> None:
    tally = context.rules.tally(context.view.table.areas[seat])
    if seat == context.view.to_move:
        light = colour_of(context.seats, seat)
        context.layout.marks += [
            Shadow(box, light, 16, 16, 12) for box in (plot.headstone.inflate(-14, -20), plot.bed)
        ]
    _headstone(context, seat, plot)
    _bed(context, seat, plot)
    context.layout.marks += tally_marks(context.rules, plot, tally)
    rule = _("An area scores only while it holds all three colours.")
    context.add_tip(plot.tally, f"{words.worth(tally)}\n{rule}")
    _piles(context, seat, plot)
    _hand(context, seat, plot, tally)


def _headstone(context: NoxLayoutContext, seat: int, plot: Plot) -> None:
    """The stone of the seat to move shines in that seat's colour."""
    rules, seats, scale = context.rules, context.seats, plot.scale
    colour, active = colour_of(seats, seat), seat == context.view.to_move
    ink, total = INK if active else WHITE, rules.standings(context.view).totals[seat]
    name, track = plot.behind(60, 15, 136, 24), plot.behind(108, 44, 84, 10)
    least = COUCH_TEXT if context.seat_view.television else 14
    context.layout.marks += [
        Prop("headstone", plot.headstone, colour if active else STONE),
        Avatar(seats, seat, plot.behind(4, 7, 52, 52).center, 52 * scale),
        Label(seats[seat].name, name, round(COUCH_TEXT * scale), ink, Weight.HEAVY, least=least),
        Label(str(total), plot.total, round(21 * scale), INK if active else GOLD, Weight.HEAVY),
        Panel(track, faded(INK, 190), track.height),
    ]
    if total:
        done = track.inflate(-3, -3)
        done.width = max(done.height, done.width * min(1, total / rules.target))
        context.layout.marks.append(Panel(done, WHITE if active else colour, done.height))
    context.add_tip(plot.total.union(track), words.progress(rules, context.view, seat))
    context.add_tip(plot.headstone, parts.seat_title(seats[seat]))


def tally_marks(rules: Nox, plot: Plot, tally: Tally) -> list[Mark]:
    """A lantern is lit for each colour that the area holds. With all of them, its sum is on a full moon."""
    lanterns: list[Mark] = []
    symbols: list[Mark] = []
    halo = 2 * HALO * plot.scale
    for index, colour in enumerate(rules.colours):
        box, is_lit = plot.behind(206 + 28 * index, 20, 27, 43), colour not in tally.missing
        glass = centred((box.centerx, box.top + 0.6 * box.height), 17 * plot.scale, 17 * plot.scale)
        lanterns.append(
            Prop("lantern", box.inflate(halo, halo), drawing.TINTS[colour] if is_lit else DARK_GLASS)
        )
        symbols.append(Icon(drawing.SYMBOLS[colour], glass, INK if is_lit else UNLIT))
    disc, size = plot.behind(291, 13, 49, 49), round(COUCH_TEXT * plot.scale)
    moon = Prop("moon", disc.inflate(halo, halo), DARK_GLASS if tally.missing else FULL_MOON)
    if tally.missing:
        figure = Label(f"({tally.sum})" if tally.sum else "0", disc, size, PAPER, Weight.BOLD, "centre")
    else:
        figure = Label(str(tally.sum), disc, size + 6, INK, Weight.HEAVY, "centre")
    return [moon, *lanterns, *symbols, figure]


def _bed(context: NoxLayoutContext, seat: int, plot: Plot) -> None:
    """The next pile's place is an open grave, and the sixth pile's is a bell."""
    marks, width, piles = context.layout.marks, plot.card_width, len(context.view.table.areas[seat])
    kerb = plot.bed.move_to(height=1.82 * width).inflate(-0.05 * width, -0.05 * width)
    marks.append(Prop("plot", plot.bed.inflate(0.3 * width, 0.2 * width).move(0, 0.05 * width)))
    if seat == context.view.to_move:
        marks.append(Panel(kerb, CLEAR, 0.14 * width, colour_of(context.seats, seat), 0.06 * width))
    if piles == FULL_AREA:
        return
    *graves, bell = plot.slots(piles)
    marks += [Prop("mound" if index else "open-grave", slot) for index, slot in enumerate(graves[piles:])]
    is_next = piles == FULL_AREA - 1
    if is_next:
        marks.append(Shadow(bell.inflate(-6, -10), faded(CORAL, 170), 14, 10))
    sign = bell.move_to(height=0.36 * width, bottom=bell.bottom - 0.14 * width)
    marks += [
        Prop("bell", bell, CORAL if is_next else RESTING_BELL),
        Label(str(FULL_AREA), sign, round(0.3 * width), INK, Weight.HEAVY, "centre"),
    ]
    context.add_tip(bell, _("A sixth pile in any area ends the round at once."))


def _piles(context: NoxLayoutContext, seat: int, plot: Plot) -> None:
    rules, area, plays = context.rules, context.view.table.areas[seat], plays_by_pile(context.seat_view)
    for pile, slot in zip(area, plot.slots(len(area)), strict=False):
        told = [context.seat_view.say(event.describe()[1]) for event in plays.get((seat, pile[-1]), ())]
        peeking, tip = pile[-PILE_DEPTH:], "\n".join([words.pile_tip(rules, pile), *told])
        for depth, card in zip(range(len(peeking) - 1, -1, -1), peeking, strict=True):
            centre = (slot.centerx, slot.centery + depth * PEEK * slot.width)
            context.add_piece(area_zone(seat), face_of(rules, card), centre, slot.width, tip)


def _hand(context: NoxLayoutContext, seat: int, plot: Plot, tally: Tally) -> None:
    """The front seat's hand lies elsewhere, which on a desk leaves room to say what its area is worth."""
    rules, seat_view = context.rules, context.seat_view
    if seat == context.front and not seat_view.on_phone:
        if not seat_view.television and plot.hand.width > 90:
            board = plot.hand.inflate(-8, 0)
            note = Label(
                words.sign_board(tally), board.inflate(-10, -4), 14, PAPER, Weight.BOLD, "centre", wrap=True
            )
            context.layout.until_held += [Panel(board, WOOD, 7, INK, 2), note]
    elif seat in seat_view.open_views:
        hand = seat_view.open_views[seat].hand
        shown, tips = [face_of(rules, card) for card in hand], [words.card_name(rules, card) for card in hand]
        parts.small_hand(context.layout, seat, shown, plot.open_hand(len(hand)), tips)
    else:
        parts.hidden_hand(context.layout, seat, drawing.BACK, context.view.hand_sizes[seat], plot.hand)
