"""The one owner of a match in progress. The window, the lessons and the bots are its clients."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path
from typing import Any, Literal, Protocol

import msgspec
from msgspec.structs import replace

from game import graphemes
from game.bots import ADVISER, advice_seed, explain, move_seed
from game.bots.worker import BotError, BotRequest
from game.coach.hints import NextBestRequest, ranked_hint
from game.host.pacer import Pacer
from game.host.undo import UndoLimit
from game.records import results, saves, stakes
from game.records.format import HouseRules, Record, record_of, write_record
from game.rules import Match, Refusal, Seat
from game.rules.common import replaced
from game.rules.contract import Event, Events, HandScored, Preparation
from game.rules.match import Step
from game.rules.setup import MAX_NAME_LENGTH
from game.storage.autosave import Autosave
from game.storage.files import FileError
from game.text import Message, plain


class BotPlayer(Protocol):
    def answer(self, request: BotRequest, /) -> Any | None:
        """The move, or None while the bot is thinking. It is asked again until it answers."""


@dataclass(frozen=True)
class Change:
    """What a client is told when the revision rises. All of it is public."""

    kind: Literal["move", "undo", "redo", "seats", "name", "next hand", "house", "end"]
    events: Events = ()
    """Those of the moves that were played or taken back, in the order in which they happened."""


def check_new_name(name: str, seats: Sequence[Seat]) -> Refusal | None:
    """Results and phones find a player by name, so no two seats may share one."""
    if not (name and graphemes.fits(name, MAX_NAME_LENGTH)):
        return Refusal("name_length", "A name has from 1 to {n} characters.", n=MAX_NAME_LENGTH)
    if any(seat.name == name for seat in seats):
        return Refusal("name_taken", "Another player is called {name}. Choose another name.", name=name)
    return None


class Host:
    """Without a `file`, nothing is saved. `drafts` are a record's."""

    def __init__(
        self,
        match: Match,
        bots: BotPlayer,
        house: HouseRules | None = None,
        file: Autosave | None = None,
        title: str = "",
        drafts: Mapping[str, object] | None = None,
    ) -> None:
        self.match, self.rules = match, match.rules
        self.bots = bots
        self.house = house or HouseRules()
        self.file, self.title = file, title
        self.revision = 0
        """It rises with every change, undo included."""
        self.pacer = Pacer()
        self.finished_hand: HandScored | None = None
        """The hand that has just been scored. Bots wait until a client calls `next_hand`."""
        self.only_answer: Callable[[Any], Any | None] = lambda view: None
        """The move that a client makes for a person without asking. Undo and redo do not stop at it."""
        self._undo_limit = UndoLimit(match)
        self._ending_is_final = False
        self._bot_move: Any = None
        self._hinted_move: Any = None
        self._next_best: tuple[Any, ...] | None = None
        self._listeners: list[Callable[[Change], None]] = []
        self._preparations: dict[int, Preparation] = {}
        self._hand_orders: dict[int, tuple[str, ...]] = {}
        drafts = drafts or {}
        for seat in self.owners:
            with suppress(msgspec.ValidationError, KeyError, UnicodeError):
                self._preparations[seat] = msgspec.convert(drafts[str(seat + 1)], self.rules.preparation_type)
            with suppress(msgspec.ValidationError, KeyError, UnicodeError):
                self._hand_orders[seat] = msgspec.convert(drafts[f"{seat + 1}/order"], tuple[str, ...])
        self._follow_hands()

    def subscribe(self, listener: Callable[[Change], None]) -> None:
        self._listeners.append(listener)

    # Seats

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.match.setup.seats

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def owners(self) -> list[int]:
        """The people, and those for whom a bot stands in. Secrets are kept among all of them."""
        return self.house.owners(self.seats)

    @property
    def bots_seats(self) -> list[int]:
        """The seats that are the bots' own, which a latecomer may take."""
        return [seat for seat in range(len(self.seats)) if seat not in self.owners]

    def give_seat(self, seat: int, level: str | None) -> None:
        """Hand a person's seat to a bot or, with no level, back to the person."""
        seats = replaced(self.seats, seat, replace(self.seats[seat], bot=level))
        away = tuple(owner + 1 for owner in self.owners if seats[owner].bot)
        self.match.setup = replace(self.match.setup, seats=seats)
        self.house = replace(self.house, away=away)
        self.pacer.paused &= not self.people
        self._changed(Change("seats"))

    def seat_latecomer(self, seat: int, person: Seat) -> Refusal | None:
        """Give a bot's seat to a person for good. Nothing that was played before can be undone."""
        match, owners, house = self.match, self.owners, self.house
        if match.over or seat not in self.bots_seats or not (owners or saves.may_open_hands(match)):
            return Refusal("seat_taken", "That seat cannot be taken now.")
        person = replace(person, name=plain(person.name), bot=None)
        if refusal := check_new_name(person.name, [s for n, s in enumerate(self.seats) if n != seat]):
            return refusal
        match.setup = replace(match.setup, seats=replaced(self.seats, seat, person))
        self.house = replace(
            house,
            # Somebody who played alone never agreed to show their hand.
            hands="handover" if house.hands == "open" and len(owners) < 2 else house.hands,
            # At a table of bots, every hand lay open.
            uncounted=house.uncounted if owners else (*house.uncounted, seat + 1),
            final_moves=match.move_count,
            joined=(*house.joined, (seat + 1, match.move_count)),
        )
        self._undo_limit.close(match)
        self.pacer.paused = False
        self._changed(Change("seats"))
        return None

    def rename(self, seat: int, name: str) -> Refusal | None:
        name = plain(name)
        if name == self.seats[seat].name:
            return None
        if refusal := check_new_name(name, self.seats):
            return refusal
        seats = replaced(self.seats, seat, replace(self.seats[seat], name=name))
        self.match.setup = replace(self.match.setup, seats=seats)
        self._changed(Change("name"))
        return None

    # What a seat may know

    def view(self, seat: int | None) -> Any:
        """What a seat, or with None a spectator, may know. For undo, a seat's view counts as shown."""
        if seat is not None:
            self._undo_limit.note(self.match, hand_shown=True)
        return self.match.view(seat)

    @property
    def needs_privacy(self) -> bool:
        """Whether the pending decision shows its player's secrets."""
        return self.rules.needs_privacy(self.match.view(self.match.to_move))

    def history(self) -> Iterator[Event]:
        """The public events, the newest first. While a finished hand is on show, they end with it."""
        events, last = self.match.history(), self.finished_hand
        return dropwhile(lambda event: event is not last, events) if last else events

    def preparation(self, seat: int) -> Preparation:
        return self._preparations.get(seat) or self.rules.preparation_type()

    def prepare(self, seat: int, preparation: Preparation) -> None:
        """Keep a seat's draft and the order of its hand. That is private, so the revision stays."""
        self._preparations[seat] = self.rules.follow(preparation, self.match.view(seat))
        self.autosave()

    def hand_order(self, seat: int) -> tuple[str, ...]:
        """A client's ids for the seat's cards, from left to right, where the game keeps no order itself."""
        return self._hand_orders.get(seat, ())

    def order_hand(self, seat: int, order: Sequence[str]) -> None:
        self._hand_orders[seat] = tuple(order)
        self.autosave()

    def _follow_hands(self) -> None:
        for seat in self.owners:
            self._preparations[seat] = self.rules.follow(self.preparation(seat), self.match.view(seat))

    # Moves

    def submit(self, seat: int, move: Any, revision: int) -> Events | Refusal:
        """Play a person's move, or its notation. `revision` is the one at which they chose it."""
        refusal = self._why_not(seat, revision) or self.rules.check_turn(self.match.view(seat))
        return refusal or self._play(move)

    def _why_not(self, seat: int, revision: int) -> Refusal | None:
        if seat not in self.people:
            return Refusal("not_your_seat", "No person plays that seat.")
        if revision != self.revision:
            return Refusal("stale", "The table has changed. Look again, and then choose.")
        return None

    def _play(self, move: Any) -> Events | Refusal:
        by_a_bot = self.match.to_move not in self.people
        events = self.match.play(move)
        if not isinstance(events, Refusal):
            if by_a_bot:
                self._undo_limit.close(self.match)
                stood_in_for = {self.match.steps[-1].seat + 1} & set(self.house.away)
                self.house = replace(
                    self.house, uncounted=tuple(sorted({*self.house.uncounted, *stood_in_for}))
                )
            self.finished_hand = next((event for event in events if isinstance(event, HandScored)), None)
            self._changed(Change("move", events))
        return events

    def next_hand(self) -> None:
        """The score sheet has been read."""
        if self.finished_hand:
            self.finished_hand = None
            self._changed(Change("next hand"))

    def end(self) -> None:
        """End the game where it stands, for good."""
        if not self.match.over:
            self.match.end()
            self.finished_hand = None
            self._changed(Change("end"))

    def _changed(self, change: Change) -> None:
        self.revision += 1
        self._bot_move = self._hinted_move = self._next_best = None
        self.pacer.restart()
        self._undo_limit.note(self.match, hand_shown=False)
        self._follow_hands()
        if change.kind != "next hand":
            self.autosave()
        for listener in self._listeners:
            listener(change)

    # Bots

    def update(self, seconds: float, *, busy: bool = False) -> None:
        """Let time pass, and a bot move. While a client is `busy` showing a move, the bot only thinks.

        Raises BotError if the bot fails. The next call tries again.
        """
        seat = self.match.to_move
        self.pacer.wait -= 0 if busy else seconds
        if seat is None or seat in self.people or self.finished_hand:
            return
        if self._bot_move is None:
            self._bot_move = self.bots.answer(self.bot_request(str(self.seats[seat].bot)))
        if self._bot_move is not None and not busy and self.pacer.allows_a_move():
            move, self._bot_move = self._bot_move, None
            if isinstance(self._play(move), Refusal):
                # The refusal is not quoted: it might name a card in the bot's hand.
                raise BotError(Message("It chose a move that the rules refuse."))

    def bot_request(self, level: str) -> BotRequest:
        """All that a bot of this level is told, in the place of the seat to move."""
        match = self.match
        seed = move_seed(match.setup.seed, match.move_count)
        return BotRequest.from_view(self.rules, match.view(match.to_move), level, seed)

    def hint(self, seat: int, again: int = 0) -> tuple[Any, Message] | None:
        """A good move for the seat and the reason for it. None while the bot thinks, or out of turn.

        Asking `again` so many times goes round the next-best moves, and back to the best.
        Only a person who is to move gets one, so a hint never competes with a bot's turn or another hint.
        """
        if seat != self.match.to_move or self.seats[seat].bot:
            return None
        request = dataclasses.replace(self.bot_request(ADVISER), seed=advice_seed(self.match.move_count))
        if self._hinted_move is None:
            self._hinted_move = self.bots.answer(request)
        if (move := self._hinted_move) is None:
            return None
        if not self.house.hints_used:
            self.house = replace(self.house, hints_used=True)
            self.autosave()
        if not again:
            return move, explain(self.rules, self.view(seat), move)
        if self._next_best is None:
            self._next_best = self.bots.answer(NextBestRequest.after(request, move))
        if self._next_best is None:
            return None
        return ranked_hint(self.rules, self.view(seat), (move, *self._next_best), again)

    # Undo

    @property
    def undo_is_free(self) -> bool:
        return len(self.owners) == 1 or self.house.free_undo

    def set_free_undo(self, free: bool) -> None:
        """Change the agreement during a game. Whatever is final stays so."""
        if free == self.house.free_undo:
            return
        if self.undo_is_free:
            self._undo_limit.close(self.match)  # it has not followed the moves that were taken back
        final = 0 if len(self.owners) == 1 else self._undo_limit.final_moves(self.match)
        self.house = replace(self.house, free_undo=free, final_moves=max(final, self.house.final_moves))
        self._changed(Change("house"))

    def why_no_undo(self, seat: int) -> Refusal | None:
        steps, people = self.match.steps, self.people
        if self.match.ended_early:
            return Refusal("ended", "The game was ended here. Its replay can start a new game from any move.")
        later_moves = next((n for n, step in enumerate(reversed(steps)) if step.seat in people), None)
        if seat not in people or later_moves is None:
            return Refusal("nothing_to_undo", "There is no move of yours to undo.")
        if self.match.move_count - later_moves <= self.house.final_moves:
            return Refusal("final", "That move was final before the players or their undo changed.")
        if self.undo_is_free or (steps[-1].seat == seat and self._undo_limit.allows_undo(self.match)):
            return None
        return Refusal("final", "Undo stops once somebody else has moved, or a hidden card has been shown.")

    def undo(self, seat: int, revision: int) -> Refusal | None:
        """Go back to the last decision of a person."""
        if refusal := self._why_not(seat, revision) or self.why_no_undo(seat):
            return refusal
        # A rated game's result stands, or undo would take back every loss.
        if self.match.over and self.file and (self._ending_is_final or self.is_at_stake):
            self.file, self._ending_is_final = saves.autosave_for(self.rules.id), False
        elif self.match.over and self.file:
            results.withdraw(self.file.path.name)
        self.house = replace(self.house, undo_used=True)
        undone = [self.match.undo()]
        while undone[0] and (
            undone[0].seat not in self.people or (self._is_unasked(undone[0]) and not self.why_no_undo(seat))
        ):
            undone.insert(0, self.match.undo())
        self._jumped("undo", undone)
        return None

    def _is_unasked(self, next_step: Step) -> bool:
        return bool(next_step.move == self.only_answer(self.match.view(self.match.to_move)))

    def why_no_redo(self, seat: int) -> Refusal | None:
        step = self.match.next_redo
        if step and (self.undo_is_free or step.seat == seat):
            return None
        return Refusal("nothing_to_redo", "There is nothing to redo.")

    def redo(self, seat: int, revision: int) -> Refusal | None:
        """Go forward to the next decision of a person."""
        if refusal := self._why_not(seat, revision) or self.why_no_redo(seat):
            return refusal
        redone = [self.match.redo()]
        while (step := self.match.next_redo) and (step.seat not in self.people or self._is_unasked(step)):
            redone.append(self.match.redo())
        self._jumped("redo", redone)
        return None

    def _jumped(self, kind: Literal["undo", "redo"], steps: Sequence[Step | None]) -> None:
        self.finished_hand = None
        self._changed(Change(kind, tuple(event for step in steps if step for event in step.events)))

    def note_turn_taken_up(self) -> None:
        """The player to move has taken a shared screen, so the move before is no longer theirs to undo."""
        self._undo_limit.note(self.match, hand_shown=True)
        self._undo_limit.hand_over(self.match)

    def note_replay_opened(self) -> None:
        """A replay can show hands. After the end it shows all, so undo then goes on in a copy of the game."""
        self.note_turn_taken_up()
        self._ending_is_final = self.match.over

    # Saving

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def is_at_stake(self) -> bool:
        """Whether ending the game early, or never finishing it, would count as a loss."""
        return self.file is not None and stakes.is_at_stake(self.match, self.house)

    @property
    def save_error(self) -> FileError | None:
        return self.file.error if self.file else None

    def autosave(self) -> None:
        """A failure is kept in `save_error`, and play goes on."""
        if self.file:
            self.file.save(self._write)

    def _write(self, path: Path) -> None:
        # The result comes first: nothing would write it after a kill that left the game finished.
        try:
            if self.people or not self.match.over:
                stakes.note(path.name, self.match, self.house)
        finally:
            write_record(path, self._record(self.title))

    def save_as(self, title: str) -> None:
        write_record(saves.new_path(self.rules.id, autosave=False), self._record(title))

    def _record(self, title: str) -> Record:
        empty = self.rules.preparation_type()
        drafts = {str(seat + 1): each for seat, each in self._preparations.items() if each != empty}
        orders = {f"{seat + 1}/order": order for seat, order in self._hand_orders.items()}
        return replace(record_of(self.match, self.house, title), drafts=msgspec.to_builtins(drafts | orders))
