"""The back wall: the window on the season, the round's event, the trends' blackboard and the cupboard."""

from pygame import FRect

from game.art.face import Face
from game.games.diary.state import Award
from game.text import _
from scenes.games.diary import blackboard, drawing, faces, furniture
from scenes.games.diary.context import (
    AWARDS,
    EXPERIENCE_DECK,
    EXPERIENCES,
    MEDAL_DECK,
    STORAGE,
    DiaryLayoutContext,
)
from scenes.games.diary.handles import Browse, Pile
from scenes.table import parts
from scenes.table.parts import COUCH_TEXT, Avatar, Point, colour_of
from sprites.canvas import centred
from sprites.marks import Glow, Illustration, Label, Outline, Panel, Shadow
from sprites.palette import ALARM, CLEAR, GOLD, INK, PAPER, WHITE
from sprites.text import Weight

TILE = 33


def lay_out(context: DiaryLayoutContext) -> None:
    wall = context.places.wall
    event, board = wall.event, wall.blackboard
    # With more trends than its usual place can hold, the blackboard slides over the window.
    if blackboard.holds_the_trends(context, board):
        _window(context, wall.window)
    else:
        event = event.move_to(left=wall.window.left)
        board = board.union(board.move_to(left=event.right + parts.GAP))
    _event(context, event)
    blackboard.lay_out(context, board)
    _cupboard(context, wall.shelf)


def _window(context: DiaryLayoutContext, rect: FRect) -> None:
    """The event's picture is the school yard in its season, so it serves as the view."""
    table = context.table
    context.add_card(context.rules.box[table.events[-1]], "event", (rect.centerx, rect.top + 62), 114)
    context.layout.over.append(Illustration(drawing.illustration_path(f"window-{table.season}"), rect))


def _event(context: DiaryLayoutContext, rect: FRect) -> None:
    box, table = context.rules.box, context.table
    card, colour = box[table.events[-1]], drawing.SEASON_COLOURS[table.season]
    band = rect.move_to(height=34)
    words = FRect(rect.left + 9, band.bottom + 2, rect.width - 18, rect.height - band.height - 4)
    size = context.text_size(15)
    context.layout.marks += [
        Shadow(rect.move(0, 3), (30, 12, 0, 130), 5, 6),
        Panel(rect, PAPER, 5),
        Panel(band, colour, 5),
        Panel(centred(rect.midtop, 9, 9), ALARM, 5, WHITE, 1),
        Label(str(card.name), band.inflate(-12, -4).move(0, 2), size + 1, WHITE, Weight.HEAVY, "centre"),
        Label(faces.card_text(box, card), words, size, INK, Weight.BOLD, "centre", wrap=True),
    ]
    context.add_tip(rect, faces.card_tip(box, card))


# The cupboard


def _shelves(rect: FRect) -> list[FRect]:
    inner = rect.inflate(-12, -4)
    height = inner.height / 3
    return [FRect(inner.left, inner.top + n * height, inner.width, height) for n in range(3)]


def award_places(context: DiaryLayoutContext) -> dict[str, FRect]:
    """The prizes stand on the top shelf, and the souvenirs beneath them."""
    table, shelves = context.table, _shelves(context.places.wall.shelf)
    return {
        award.card: centred((x, shelf.centery - 1), TILE, TILE)
        for awards, shelf in zip((table.prizes, table.souvenirs), shelves, strict=False)
        for x, award in zip(parts.spread(len(awards), shelf, TILE, 41), awards, strict=True)
    }


def _cupboard(context: DiaryLayoutContext, rect: FRect) -> None:
    shelves, table, spots = _shelves(rect), context.table, award_places(context)
    if spots:
        context.layout.marks += furniture.cupboard(rect, shelves)
    else:
        low = rect.move_to(height=shelves[-1].height + 6, bottom=rect.bottom)
        ornaments = FRect(0, 0, 121, 49.5).move_to(midbottom=low.move(0, 3).midtop)
        context.layout.marks += furniture.cupboard(low, shelves[-1:])
        context.layout.marks.append(Illustration(drawing.illustration_path("stationery"), ornaments))
        _class_score(context, rect.move_to(height=32))
    for award in (*table.prizes, *table.souvenirs):
        _award(context, award, spots[award.card])
    _stacks(context, shelves[-1])


def _class_score(context: DiaryLayoutContext, sign: FRect) -> None:
    """A class that plays together has no awards, and shows how near it is to full marks."""
    total, full = context.rules.standings(context.view).totals[0], 2 * context.rules.variant.medals
    figure = FRect(sign.centerx - 20, sign.top, 62, sign.height)
    name = FRect(sign.left + 12, sign.top, figure.left - sign.left - 12, sign.height)
    context.layout.marks += [
        Shadow(sign.move(0, 2), (30, 12, 0, 130), 6, 5),
        Panel(sign, furniture.SLATE, 6, furniture.PINE, 3),
        Label(_("Class"), name, COUCH_TEXT, PAPER, Weight.HEAVY),
        Label(str(total), figure, 23, GOLD, Weight.HEAVY, "right"),
        Label(f"/{full}", figure.move(figure.width + 2, 1), 17, PAPER, Weight.BOLD),
    ]
    context.add_tip(sign, _("The points of all rows together. Collect every row to win."))


def _award(context: DiaryLayoutContext, award: Award, rect: FRect) -> None:
    """An award stays in the cupboard, marked with its holder's portrait, since most can be taken away."""
    seats, over = context.seats, context.layout.over
    note = (
        _("Nobody holds it.") if award.holder is None else _("Held by {name}.", name=seats[award.holder].name)
    )
    context.add_card(context.rules.box[award.card], AWARDS, rect.center, rect.width, note=note)
    if award.holder is not None:
        over.append(Panel(rect.inflate(3, 3), CLEAR, 5, colour_of(seats, award.holder), 2.5))
        over.append(Avatar(seats, award.holder, (rect.right - 5, rect.bottom - 7), 21))
    if context.forecast and award.card in context.forecast.awards:
        over.append(Glow(rect.inflate(5, 5), GOLD, 6, strong=True))


def _stacks(context: DiaryLayoutContext, shelf: FRect) -> None:
    view, table, box = context.view, context.table, context.rules.box
    backs, old, storage = table.experience_backs, table.old_experiences, context.rules.storage(view)

    def names(cards: tuple[str, ...]) -> str:
        return ", ".join(str(box[card].name) for card in cards) or _("none")

    by_student = ", ".join(
        f"{box[student].name} {backs.count(student)}" for student in context.rules.variant.students
    )
    events_tip = _("The event deck. Old events: {names}", names=names(table.events[:-1]))
    deck_tip = _("The experience deck: {counts}", counts=by_student)
    old_tip = _("Old experiences: {names}", names=names(old))
    stacks: list[tuple[str, Face | None, int, str, Pile | None]] = [
        (MEDAL_DECK, drawing.MEDAL_BACK, view.medal_deck_size, _("The medal deck"), None),
        ("event deck", drawing.EVENT_BACK, view.event_deck_size, events_tip, "events"),
        (EXPERIENCE_DECK, drawing.experience_back(backs[0]) if backs else None, len(backs), deck_tip, None),
        (EXPERIENCES, faces.tile(box[old[-1]]) if old else None, len(old), old_tip, "experiences"),
        (STORAGE, drawing.ITEM_BACK, sum(storage.values()), _("The items in the public storage"), "items"),
    ]
    xs = parts.spread(len(stacks), shelf, TILE, 41)
    for x, (zone, face, count, tip, pile) in zip(xs, stacks, strict=True):
        centre: Point = x, shelf.centery - 1
        spot = centred(centre, TILE, TILE)
        if pile and context.seat_view.playing:
            tip = _("{what}\nClick to spread them on the desk.", what=tip)
        context.layout.marks.append(Outline(spot, radius=5))
        context.layout.over.extend(furniture.count_label(count, spot))
        context.add_tip(spot, tip)
        if face and (count or pile):
            handle = context.handle(Browse(pile)) if pile else None
            context.add_piece(zone, face, centre, TILE, tip, handle=handle, at_a_click=True)
