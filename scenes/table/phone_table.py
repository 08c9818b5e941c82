"""A match as its phones see it: a client of the host, beside the window."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextvars import Context
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby
from typing import Any

import msgspec

from game.art.face import Face
from game.bots.worker import BotError
from game.host.host import Host
from game.host.news import news_for
from game.host.shared_screen import SeatView
from game.phones.hand import HandScreen, Line, Option, Sheet, Slot
from game.rules import Refusal, Seat
from game.rules.contract import Event, HandScored
from game.text import Message, _
from scenes.core.notes import pin_from_phone
from scenes.core.services import Services
from scenes.table import phone_screen
from scenes.table.layout import ROUTINE, PlayMove, Prepare
from scenes.table.parts import hand_zone
from scenes.table.phone_options import option, seat_colour
from scenes.table.phone_screen import PhoneHand, held_faces
from scenes.table.results import verdict
from scenes.table.view import TableView

NEWS_LINES = 9


class TableAction(Enum):
    """What a phone can ask for in every game, besides moves and drafts."""

    UNDO = auto()
    REDO = auto()
    HINT = auto()
    NEXT_HAND = auto()
    REMATCH = auto()
    SAME_DEAL = auto()


@dataclass(frozen=True)
class Hint:
    """It holds for one revision, and belongs to the seat that is then to move."""

    revision: int
    move: Any = None
    words: Message | None = None
    """The reason for the move, or why there is none. None while the bot thinks."""
    again: int = 0
    """How many hints this decision has had before. Each further one is the next-best move."""


class MatchPhoneTable:
    """Its methods are called in a phone's language. Whatever may reach the window runs in a new `Context`,
    which has the window's own language."""

    def __init__(
        self, services: Services, host: Host, view: TableView, rematch: Callable[[bool], object]
    ) -> None:
        """`rematch` starts the next game, and is told whether the deals are to be the same."""
        self._services, self._host, self._view, self._rematch = services, host, view, rematch
        self._game = PhoneHand.of(host.rules.id)
        # Rehearsing a hint may open a table's panels, so this is not the window's table.
        self._table = view.presentation.table(host.rules, lambda action: None)
        self._hint: Hint | None = None
        self._art, self._art_changes = view.game_art.art, 0

    @property
    def revision(self) -> int:
        return self._host.revision

    @property
    def seats(self) -> Sequence[Seat]:
        return self._host.seats

    @property
    def colours(self) -> Sequence[str]:
        return [seat_colour(self.seats, seat) for seat in range(len(self.seats))]

    @property
    def to_move(self) -> int | None:
        return self._host.match.to_move

    @property
    def over(self) -> bool:
        return self._host.match.over

    def may_point(self, seat: int) -> bool:
        """Anybody may answer a dialog that covers the table."""
        covered = getattr(self._services.ui.scenes.top, "view", None) is not self._view
        return covered or self.over or (seat == self.to_move and seat in self._host.people)

    # What a phone shows

    def stamp(self, seat: int) -> Hashable:
        host, hint = self._host, self._hint_of(seat)
        if self._art is not self._view.game_art.art:
            self._art, self._art_changes = self._view.game_art.art, self._art_changes + 1
        return (
            host.revision,
            host.preparation(seat),
            host.hand_order(seat),
            host.why_no_undo(seat) is None,
            hint and (hint.move, hint.words is None),
            self._art_changes,
        )

    def hand(self, seat: int) -> Sequence[str]:
        return held_faces(self._host.rules, self._host.view(seat))

    def screen(self, seat: int) -> HandScreen:
        title = str(self._view.presentation.title)
        if seat not in self._host.owners:
            return HandScreen(title=title)
        seat_view = self._seat_view(seat)
        screen = phone_screen.with_new_cards(self._described(seat_view), self._new_cards(seat))
        screen = phone_screen.with_art(screen, self._view.apply_art)
        if seat not in self._host.people:
            screen = phone_screen.without_moves(screen, _("A bot is playing for you."))
        elif (hint := self._hint_of(seat)) and hint.words and hint.move is not None:
            screen = phone_screen.with_hint(screen, hint.move, seat_view.say(hint.words))
        elif hint:
            screen = replace(screen, hint=str(hint.words or _("Thinking…")))
        # What was done to this seat comes first in the news, and stays in sight beside the hand.
        since = news_for(self._host.match, seat, self._table.ends_turn)
        news = [event for event in since if self._table.importance(seat_view, event) != ROUTINE]
        aimed = [event for event in news if self._game.is_aimed_at(event, seat)]
        others = [event for event in news if not self._game.is_aimed_at(event, seat)]
        return replace(
            screen,
            title=title,
            preview=[*self._lines(aimed[:1]), *screen.preview],
            prompt=self._prompt(seat, screen.prompt),
            tools=self._tools(seat_view),
            news=self._lines([*aimed, *others[-NEWS_LINES:]]),
            sheet=self._sheet(seat_view),
        )

    def _seat_view(self, seat: int) -> SeatView[Any]:
        host, steps = self._host, self._host.match.steps
        return SeatView(
            view=host.view(seat),
            seats=host.seats,
            front=seat,
            home=seat,
            preparation=host.preparation(seat),
            playing=not self.over,
            latest=steps[-1].events if steps else (),
        )

    def _described(self, seat_view: SeatView[Any]) -> HandScreen:
        """The game's own screen, with the hand in its player's order. Newer cards join on the right."""
        screen = self._game.describe(self._host.rules, seat_view)
        places = {id: place for place, id in enumerate(self._host.hand_order(seat_view.front))}

        def place_of(slot: Slot) -> int:
            return places.get(slot.id, len(places))

        return replace(screen, hand=sorted(screen.hand, key=place_of))

    def _new_cards(self, seat: int) -> list[str]:
        """The faces that the seat has gained in this deal, as its last turn ended or since."""
        match = self._host.match

        def held(after: int) -> Counter[str]:
            return Counter(held_faces(match.rules, match.view(seat, after)))

        gained: Counter[str] = Counter()
        later = held(len(match.steps))
        for count in reversed(range(len(match.steps))):
            step, earlier = match.steps[count], held(count)
            if any(isinstance(event, HandScored) for event in step.events):
                break
            # A card may have been drawn in place of an equal one, which only the events tell.
            flights = (flight for event in step.events for flight in self._table.flights(event))
            played = Counter(each.face for each in flights if each.face and each.source == hand_zone(seat))
            gained += later - (earlier - played)
            if step.seat == seat and self._table.ends_turn(step.move):
                break
            later = earlier
        return list(gained.elements())

    def _prompt(self, seat: int, what: str) -> str:
        """`what` is the game's word on what to do. The page itself says whose turn it is."""
        if self.over or self._host.finished_hand:
            return ""
        return what[:1].upper() + what[1:] if seat in self._host.people else _("A bot is playing for you.")

    def _tools(self, seat_view: SeatView[Any]) -> list[Option]:
        host, seat = self._host, seat_view.front
        hint = self._hint_of(seat)
        ask = _("Next best") if hint and hint.move is not None else _("Hint")
        return [
            option("undo", _("Undo"), seat_view, host.why_no_undo(seat) or TableAction.UNDO),
            option("redo", _("Redo"), seat_view, host.why_no_redo(seat) or TableAction.REDO),
            option("hint", ask, seat_view, self._why_no_hint(seat) or TableAction.HINT),
        ]

    def _lines(self, events: Iterable[Event]) -> list[Line]:
        names = self._host.match.names
        lines = (
            Line(words.render(names), "" if who is None else seat_colour(self.seats, who))
            for who, words in (event.describe() for event in events)
        )
        return [line for line, _repeats in groupby(lines)]

    def _sheet(self, seat_view: SeatView[Any]) -> Sheet | None:
        host, colours = self._host, self.colours
        if not (host.finished_hand or self.over):
            return None
        standings = host.match.standings()
        ranked = sorted(range(len(self.seats)), key=standings.places.__getitem__)
        if host.finished_hand:
            closing = replace(seat_view, view=host.finished_hand.closing)
            title = seat_view.say(host.finished_hand.describe()[1])
            remarks = [
                f"{self._table.recap(closing, seat).remark} (+{points})"
                for seat, points in enumerate(standings.hands[-1])
            ]
            label = _("See the results") if self.over else _("Deal again")
            buttons = [Option("next hand", label, TableAction.NEXT_HAND, primary=True)]
        else:
            title = verdict(self.seats, standings)
            remarks = [self._table.progress(seat_view, seat) for seat in range(len(self.seats))]
            buttons = [
                Option("same", _("Same deal again"), TableAction.SAME_DEAL),
                Option("rematch", _("Rematch"), TableAction.REMATCH, primary=True),
            ]
        lines = [
            Line(f"{self.seats[seat].name} · {remarks[seat]}", colours[seat], str(standings.totals[seat]))
            for seat in ranked
        ]
        return Sheet(title, lines, buttons)

    # What a phone does

    def move(self, seat: int, notation: str) -> Refusal | None:
        return self.perform(seat, PlayMove(notation))

    def is_private(self, action: object) -> bool:
        return isinstance(action, Prepare)

    def perform(self, seat: int, action: object) -> Refusal | None:
        return Context().run(self._perform, seat, action)

    def _perform(self, seat: int, action: object) -> Refusal | None:
        host = self._host
        match action:
            case PlayMove():
                result = host.submit(seat, action.move, host.revision)
                if action.then is not None and not isinstance(result, Refusal):
                    result = host.submit(seat, action.then, host.revision)
                return result if isinstance(result, Refusal) else None
            case Prepare():
                host.prepare(seat, action.preparation)
                self._show_open_draft(seat)
            case TableAction.UNDO:
                return host.undo(seat, host.revision)
            case TableAction.REDO:
                return host.redo(seat, host.revision)
            case TableAction.HINT:
                if refusal := self._why_no_hint(seat):
                    return refusal
                last = self._hint_of(seat)
                self._hint = Hint(host.revision, again=last.again + (last.move is not None) if last else 0)
            case TableAction.NEXT_HAND:
                host.next_hand()
            case TableAction.REMATCH | TableAction.SAME_DEAL:
                self._rematch(action is TableAction.SAME_DEAL)
            case _:
                raise TypeError(f"A phone cannot perform a {type(action).__name__}.")
        return None

    def _show_open_draft(self, seat: int) -> None:
        """A draft that lies on the open board, such as a turned piece, changes in the window too."""
        shown = self._view.seat_view
        if shown.face_down and shown.front == seat:
            preparation = self._host.rules.follow(self._host.preparation(seat), shown.view)
            if preparation != shown.preparation:
                self._view.seat_view = replace(shown, preparation=preparation)
                self._view.refresh()

    def reorder(self, seat: int, source: int, destination: int) -> None:
        ids = [slot.id for slot in self._described(self._seat_view(seat)).hand]
        if source not in range(len(ids)) or destination not in range(len(ids)):
            return
        if self._game.reorder:
            self.perform(seat, Prepare(self._game.reorder(self._host.preparation(seat), source, destination)))
        else:
            ids.insert(destination, ids.pop(source))
            self._host.order_hand(seat, ids)

    def rename(self, seat: int, name: str) -> Refusal | None:
        return Context().run(self._host.rename, seat, name)

    def take_back(self, seat: int) -> bool:
        if is_away := seat in self._host.owners and seat not in self._host.people:
            Context().run(self._host.give_seat, seat, None)
        return is_away

    def pin_note(self, seat: int, face: Face, text: str) -> Refusal | None:
        return pin_from_phone(self._services, face, Context().run(self._view.new_note, text))

    # Hints

    def _why_no_hint(self, seat: int) -> Refusal | None:
        if seat == self.to_move and seat in self._host.people:
            return None
        return Refusal("out_of_turn", "A hint comes in your own turn.")

    def _hint_of(self, seat: int) -> Hint | None:
        hint = self._hint
        return hint if hint and hint.revision == self.revision and seat == self.to_move else None

    def update(self) -> None:
        """Call it every frame. It collects the hint that a phone is waiting for."""
        seat = self.to_move
        if seat is None or not (hint := self._hint_of(seat)) or hint.words:
            return
        try:
            found = self._host.hint(seat, hint.again)
        except BotError:
            # The cause is not quoted: it might name a path of this computer.
            self._hint = replace(hint, words=Message("The bot gave no hint. Ask again."))
            return
        if found:
            self._hint = Hint(hint.revision, *found, hint.again)
            self._rehearse(seat, self._hint.move)

    def _rehearse(self, seat: int, move: Any) -> None:
        """Prepare a hinted move, unless the window would show that: a hint may give a hand away."""
        host, seat_view = self._host, self._seat_view(seat)
        if rehearsal := self._table.rehearse(seat_view, move):
            face_down = msgspec.structs.replace(host.view(None), seat=seat)
            shown = host.rules.follow(seat_view.preparation, face_down)
            if host.rules.follow(rehearsal.preparation, face_down) == shown:
                host.prepare(seat, rehearsal.preparation)
