"""What the last round of turns has changed, marked where it happened in the colour of whoever did it."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from pygame import FRect

from game.games.diary import events
from game.games.diary.geometry import Spot
from game.games.diary.state import DiaryPublic, DiaryView
from game.host.shared_screen import SeatView
from game.rules.contract import Event
from game.text import Counted, _, signed
from scenes.games.diary import wall
from scenes.games.diary.context import DiaryLayoutContext
from scenes.table.layout import Changed
from scenes.table.parts import Avatar, colour_of
from sprites import text
from sprites.canvas import centred
from sprites.marks import Icon, Label, Panel
from sprites.palette import CLEAR, GOLD, INK
from sprites.text import Weight

MOST_TAGS = 3
NARROWEST_TAG = 44


def recent(seat_view: SeatView[DiaryView]) -> Sequence[Event]:
    """The news since the reader's last turn ended, though a trend may have asked them something after it."""
    news, front = seat_view.news, seat_view.front
    ending = events.TurnEnded(seat_view.view.table.turn if seat_view.seats[front].bot else front)
    return news[max((at + 1 for at, event in enumerate(news) if event == ending), default=0) :]


def lay_out(context: DiaryLayoutContext) -> None:
    news = recent(context.seat_view)
    moved: dict[int, Counter[int]] = defaultdict(Counter)
    for event in news:
        if isinstance(event, events.Walked):
            for index, way in event.walks:
                moved[index][event.seat] += way.gain
    for index, gains in moved.items():
        _row_tags(context, index, [(seat, gain) for seat, gain in gains.items() if gain])
    _medals(context, news)
    # The front seat knows what it has just done itself, unless the room is watching it play on a phone.
    knows = context.front if context.seat_view.playing and not context.seat_view.on_phone else None
    for seat, turn in _turns(context.table, news).items():
        if seat != knows:
            _at_the_desk(context, seat, turn)
    for event in news:
        if isinstance(event, events.RowCollected) and event.seat != knows:
            first, *others = context.places.rows[event.row].medals
            context.layout.changes.append(Changed(event.seat, first.unionall(others), tag=None))


def _turns(table: DiaryPublic, news: Sequence[Event]) -> dict[int, list[Event]]:
    """What happened in each seat's last turn. A round's event is in nobody's."""
    turns: dict[int, list[Event]] = {}
    current: list[Event] = []
    for event in news:
        if isinstance(event, events.TurnBegan | events.RoundBegan):
            current = []
        elif isinstance(event, events.TurnEnded):
            turns[event.seat] = current
        current.append(event)
    return turns if table.phase == "event" else turns | {table.turn: current}


def _row_tags(context: DiaryLayoutContext, index: int, gains: Sequence[tuple[int, int]]) -> None:
    """Every directive moves many rows, so each row has room for a tag from each of its last movers."""
    space, layout = context.places.rows[index].news, context.layout
    in_a_line = space.width > space.height * 2
    gains = gains[-max(1, int(space.width // NARROWEST_TAG)) :] if in_a_line else gains[-MOST_TAGS:]
    for order, (seat, gain) in enumerate(gains):
        if in_a_line:
            width = min(56, space.width / len(gains))
            tag = centred((space.left + width * (order + 0.5), space.centery), width - 1, 22)
        else:
            height = min(24, space.height / len(gains))
            y = space.centery + height * (order - (len(gains) - 1) / 2)
            tag = centred((space.centerx, y), space.width, height - 1)
        size = context.text_size(15)
        portrait = min(tag.height, tag.width - text.width_of(signed(gain), size, Weight.HEAVY) - 3)
        figure = FRect(tag.left + portrait - 1, tag.top, tag.width - portrait - 1, tag.height)
        layout.marks += [
            Panel(tag, colour_of(context.seats, seat), tag.height),
            Avatar(context.seats, seat, (tag.left + portrait / 2, tag.centery), portrait),
            Label(signed(gain), figure, size, INK, Weight.HEAVY, "centre"),
        ]
        name = context.seats[seat].name
        context.add_tip(tag, _("{name} moved this row by {gain}.", name=name, gain=signed(gain)))


def _medals(context: DiaryLayoutContext, news: Sequence[Event]) -> None:
    """A full tag would hide a medal's paths, so a portrait and a sign go in two corners that have none."""
    latest: dict[Spot, tuple[int | None, str]] = {}
    for event in news:
        match event:
            case events.MedalTurned(seat=None):  # a card's doing must not wipe out a player's mark
                latest.setdefault(event.spot, (None, "turn"))
            case events.MedalsSwapped(seat=None):
                marks = [latest.get(spot, (None, "swap")) for spot in (event.second, event.first)]
                latest[event.first], latest[event.second] = marks
            case events.MedalTurned(seat=seat):
                latest[event.spot] = seat, "turn"
            case events.MedalsSwapped(seat=seat):
                latest[event.first] = latest[event.second] = seat, "swap"
    for (index, at), (seat, icon) in latest.items():
        rect = context.places.rows[index].medals[at]
        colour = GOLD if seat is None else colour_of(context.seats, seat)  # a card did it to every row
        side = 10 + rect.width * 0.2
        inner, paths = rect.inflate(-side / 2, -side / 2), context.table.rows[index].medals[at].paths
        corners = {7: inner.topleft, 9: inner.topright, 1: inner.bottomleft, 3: inner.bottomright}
        portrait, sign, *_others = (point for way, point in corners.items() if way not in paths)
        context.layout.over += [
            Panel(rect.inflate(4, 4), CLEAR, rect.width * 0.22, colour, 3),
            *([] if seat is None else [Avatar(context.seats, seat, portrait, side)]),
            Panel(centred(sign, side, side), colour, side),
            Icon(icon, centred(sign, side * 0.68, side * 0.68), INK),
        ]


def _at_the_desk(context: DiaryLayoutContext, seat: int, turn: Sequence[Event]) -> None:
    """Tag a player's desk with what they did in their turn, or as much of it as fits."""
    layout, place = context.layout, context.places.seats[seat]
    if not (phrases := _summary(seat, turn)):
        return
    # The tag hangs from the desk's front edge, where it hides nothing.
    desk = place.top.move_to(height=place.top.height + 8)
    context.add_tip(desk.move_to(height=20, centery=desk.bottom), "\n".join(phrases))
    size, room = context.text_size(15), desk.width - 70
    while len(phrases) > 2 and not text.fits(" · ".join(phrases), room, size, Weight.HEAVY):
        phrases.pop()
    words = text.shortened(" · ".join(phrases), room, size, Weight.HEAVY)
    layout.changes.append(Changed(seat, desk, words, tag="bottom"))


def _summary(seat: int, turn: Sequence[Event]) -> list[str]:
    """The weightiest comes first. Turned and swapped medals are left to their own marks."""
    deeds = [event for event in turn if event.describe()[0] == seat]
    won = dict.fromkeys(str(event.card.name) for event in deeds if isinstance(event, events.Awarded))
    played = [str(event.item.name) for event in deeds if isinstance(event, events.ItemPlayed)]
    given = sum(len(event.chain) for event in deeds if isinstance(event, events.Gave))
    locked = sum(isinstance(event, events.LockPlaced) for event in deeds)
    opened = sum(isinstance(event, events.LockRemoved) and event.owner != seat for event in turn)
    drawn = sum(event.count for event in deeds if isinstance(event, events.Drew))
    discarded = sum(len(event.cards) for event in deeds if isinstance(event, events.Discarded))
    phrases = [
        (given, Counted("gave {n} card", "gave {n} cards", given)),
        (won, _("won {prize}", prize=", ".join(won))),
        (opened, Counted("removed a lock", "removed {n} locks", opened)),
        (played, _("played {item}", item=", ".join(played))),
        (locked, Counted("placed a lock", "placed {n} locks", locked)),
        (drawn and discarded, _("discarded {n}, drew {drawn}", n=discarded, drawn=drawn)),
        (drawn and not discarded, _("drew {n}", n=drawn)),
    ]
    return [str(words) for happened, words in phrases if happened]


def pointed_at(context: DiaryLayoutContext, event: Event) -> list[FRect]:
    """The places that an event's line in the log is about."""
    places = context.places
    match event:
        case events.Walked():
            return [places.rows[index].rect for index, _way in event.walks]
        case events.MedalTurned() | events.MedalUnlocked():
            return [places.rows[event.spot[0]].medals[event.spot[1]]]
        case events.MedalsSwapped():
            return [places.rows[row].medals[at] for row, at in (event.first, event.second)]
        case events.LockPlaced() | events.LockRemoved():
            return [places.rows[event.row].around(context.table.rows[event.row], event.cell)]
        case events.RoundBegan() if event.number == context.table.round:
            return [places.wall.event]
        case events.TrendAdded() | events.Followed(as_trend=True):
            return [places.wall.blackboard]
        case events.ItemGained() | events.ItemPlayed():
            return [places.seats[event.seat].items]
        case events.RowCollected():
            return [places.rows[event.row].rect]
        case events.Awarded():
            return [wall.award_places(context)[event.card.id]]
    return []
