"""The Diary on a phone: the hand, the desk with its preview, the items, and the cards' questions."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.games.diary import draft as drafts
from game.games.diary.cards import DiaryCard
from game.games.diary.chains import Laid
from game.games.diary.draft import DiaryPreparation, Draft, DraftPreview
from game.games.diary.forecast import Forecast
from game.games.diary.geometry import Medal, Pair, directive_face
from game.games.diary.moves import Gain, Move, Recover, Refresh, Use
from game.games.diary.rules import Diary
from game.games.diary.state import DiaryView
from game.games.diary.walking import Outcome
from game.host.shared_screen import SeatView
from game.phones.hand import HandScreen, Line, Option, Slot, Zone
from game.rules import Refusal
from game.rules.common import without
from game.text import Counted, _, signed
from scenes.games.diary import faces
from scenes.games.diary.actions import DeskActions
from scenes.table.layout import Prepare
from scenes.table.phone_options import option, seat_colour

HAND, DESK, ASIDE, QUESTION = "hand", "desk", "aside", "question"
BOARD_QUESTIONS = ("nudge", "rotate", "swap", "lock", "unlock")


def describe(rules: Diary, seat_view: SeatView[DiaryView]) -> HandScreen:
    return DiaryPhone(rules, seat_view).screen()


@dataclass(frozen=True)
class DiaryPhone(DeskActions):
    def screen(self) -> HandScreen:
        on_desk = self.on_desk()
        zones = [self._question(), self._desk(), self._aside(), self._items(), *self._seen()]
        return HandScreen(
            hand=[self._in_hand(card) for card in self.view.hand if card not in on_desk],
            zones=[zone for zone in zones if zone],
            buttons=self._buttons(),
            prompt=self._prompt(),
            preview=self._results(),
            uses_board=self._asked_on_the_board or self.preparation.turning is not None,
        )

    @cached_property
    def _preview(self) -> DraftPreview | None:
        return self.preview()

    @property
    def _asked_on_the_board(self) -> bool:
        return self.question is not None and self.question.kind in BOARD_QUESTIONS

    @property
    def _has_desk(self) -> bool:
        return self.seat_view.playing and not self.why_no_chain() and not self.exchanging

    @property
    def _may_set_aside(self) -> bool:
        return self.exchanging and not self.rules.check_kind(self.view, Refresh)

    def _prompt(self) -> str:
        ideas, asked = self.view.table.ideas, self.seat_view.say(self.rules.prompt(self.view))
        if not self.acting:
            return _("You can try out a chain while you wait.") if self.view.hand and self._has_desk else ""
        if self._asked_on_the_board:
            return _("{prompt} Do it on the television.", prompt=asked)
        if self.preparation.picking or self.preparation.aside:
            return self.picking_prompt()
        if self._preview and ideas:
            return _("Check each row’s result, then give it.")
        if self.question or not ideas or self.preparation != DiaryPreparation():
            return asked
        words = Counted(
            "{n} idea left. Medals and locks are on the touchpad.",
            "{n} ideas left. Medals and locks are on the touchpad.",
            ideas,
        )
        return str(words)

    def _buttons(self) -> list[Option]:
        if not self.seat_view.playing:
            return []
        main, lesser = (
            [each.on_phone(self.seat_view) for each in row if self.acting or isinstance(each.action, Prepare)]
            for row in self.buttons()
        )
        main = [replace(each, label=_("Give it")) if each.id == "give" else each for each in main]
        duties = [duty.on_phone(self.seat_view) for duty in self.duties()]
        turn = [self._turn("turn")] if self._has_desk and self.preparation.draft.chain else []
        return [*duties, *main, *turn, *self._ways(), *lesser]

    # Directives

    def _directive(self, card: Pair, turns: int = 0) -> Slot:
        return Slot(
            directive_face(card), faces.directive_tip(card, turns), faces.directive(card), turns=turns
        )

    def _in_hand(self, card: Pair) -> Slot:
        slot, drops = self._directive(card), {}
        if answer := self.answering_with(card):
            label, action = answer
            drops[QUESTION] = option(f"answer/{card}", label, self.seat_view, action, primary=True)
            slot = replace(slot, buttons=[replace(drops[QUESTION], id=f"answer with/{card}")])
        if self._has_desk:
            drops[DESK] = self._chaining(card)
        if self._may_set_aside:
            label, exchange = self.exchanging_card(card)
            drops[ASIDE] = option(f"aside/{card}", label, self.seat_view, exchange)
            slot = replace(slot, tap=replace(drops[ASIDE], id=f"pick/{card}"))
        joins = self._has_desk and self.preparation.draft.chain and self.places_for(card)
        return replace(
            slot,
            drops=drops,
            mark="new" if card in self.view.drawn else "",
            badge=_("Passed") if card == self.view.passing else _("Fits") if joins else "",
        )

    def _laying(self, name: str, label: str, draft: Draft | Refusal) -> Option:
        action = draft if isinstance(draft, Refusal) else Prepare(DiaryPreparation.made(self.view, draft))
        return option(name, label, self.seat_view, action)

    def _setting_aside(self, name: str, label: str, cards: tuple[Pair, ...]) -> Option:
        return option(name, label, self.seat_view, Prepare(self.preparation.setting_aside(self.view, cards)))

    def _chaining(self, card: Pair) -> Option:
        """A card turns itself to its best place on the chain, and tells what the chain would then bring."""
        draft = self.preparation.draft
        label = _("Add it to the chain") if draft.chain else _("Put it on the desk")
        found = drafts.every_place(self.view, draft, card)
        if isinstance(found, Refusal):
            return self._laying(f"lay/{card}", label, found)
        best = max((draft.adding(laid) for laid in (found if draft.chain else found[:1])), key=self.worth)
        laying, forecast = self._laying(f"lay/{card}", label, best), self.forecast(best)
        if forecast is None:
            return laying
        detail = " · ".join(f"{line.text} {line.figure}" for line in self._gains(forecast))
        return replace(laying, detail=detail, badge=signed(forecast.gains[self.view.own_seat]))

    def _turn(self, name: str) -> Option:
        """The top card moves on to the next way in which it can lie."""
        return self._laying(name, _("Turn it"), self.top_card_turned(1))

    def _desk(self) -> Zone | None:
        if not self._has_desk:
            return None
        draft = self.preparation.draft
        left, top = (min(axis) for axis in zip(*(draft.arrows or [(0, 0)]), strict=True))
        slots = [self._laid(laid, left, top) for laid in draft.chain]
        if not slots:
            return Zone(DESK, _("Directive desk"), kind="grid", note=_("Bring a directive here."))
        back = self._laying("lift", _("Take it back"), draft.lifting())
        slots[-1] = replace(slots[-1], drops={HAND: back}, buttons=[self._turn("turn card")])
        preview = self.rules.preview_draft(self.view, draft)
        note = self.seat_view.say(preview) if isinstance(preview, Refusal) else ""
        return Zone(DESK, _("Directive desk"), slots, "grid", note)

    def _laid(self, laid: Laid, left: int, top: int) -> Slot:
        x, y = min(cell for cell, _arrow in laid.halves)
        return replace(self._directive(laid.card, laid.turns), cell=(x - left, y - top))

    def _aside(self) -> Zone | None:
        cards = self.preparation.aside
        if not (cards or (self._may_set_aside and self.view.hand)):
            return None
        slots = [
            replace(
                self._directive(card),
                drops={HAND: self._setting_aside(f"keep/{card}", _("Take it back"), without(cards, card))},
            )
            for card in cards
        ]
        return Zone(ASIDE, _("To be discarded"), slots)

    # The preview

    def _gains(self, forecast: Forecast) -> list[Line]:
        """A line for each player who would gain or lose."""
        lines = []
        for seat, (gain, steps) in enumerate(zip(forecast.gains, forecast.steps, strict=True)):
            figure = signed(gain)
            if self.rules.variant.competitive:
                figure = _("{gain} VP, rows {steps}", gain=figure, steps=signed(steps))
            if gain or steps:
                lines.append(Line(self.seat_view.seats[seat].name, self._colour(seat), figure))
        return lines

    def _colour(self, seat: int) -> str:
        return seat_colour(self.seat_view.seats, seat)

    def _results(self) -> list[Line]:
        """Each player's gain, and then the result of every row that would move, the giver's own first."""
        preview, forecast = self._preview, self.forecast(self.preparation.draft)
        if not (preview and forecast):
            return []
        rows = sorted(enumerate(self.view.table.rows), key=lambda each: each[1].owner != self.view.seat)
        moved = [
            Line(self._row_name(index), self._colour(row.owner), faces.result_words(way))
            for index, row in rows
            if (way := preview.chosen[index]) and way.end != row.cell
        ]
        return [*self._gains(forecast), *moved] or [Line(_("No row moves."))]

    def _row_name(self, index: int) -> str:
        row, seats = self.view.table.rows[index], self.seat_view.seats
        student = self.rules.box[row.student].name
        if len(seats) > 1:
            return _("{name}’s {student}", name=seats[row.owner].name, student=student)
        return _("Row {n}: {student}", n=index + 1, student=student)

    def _ways(self) -> list[Option]:
        """If any row can end in another way, there is a button that lists those ways."""
        if not (preview := self._preview):
            return []
        others = [
            self._way(index, way)
            for index, row in enumerate(preview.rows)
            for way in row.outcomes
            if way != preview.chosen[index]
        ]
        question = _("Choose another way for a row.")
        return [Option("ways", _("Other ways"), question=question, answers=others)] if others else []

    def _way(self, index: int, way: Outcome) -> Option:
        label = f"{self._row_name(index)} · {faces.result_words(way)}"
        return self._laying(
            f"choose/{index}/{way.end}", label, self.preparation.draft.choosing(index, way.end)
        )

    # Cards with text

    def _card(self, name: str, card: DiaryCard) -> Slot:
        box = self.rules.box
        return Slot(name, str(card.name), faces.in_full(box, card), faces.card_text(box, card))

    def _offered(self, name: str, card: DiaryCard, label: str, move: Move) -> Slot:
        """A tap shows the card's text, and asks before the move is made."""
        slot = self._card(name, card)
        answer = option(f"{name}/yes", label, self.seat_view, self.attempt(move), primary=True)
        return replace(
            slot, tap=Option(name, slot.label, question=f"{slot.label}: {slot.text}", answers=[answer])
        )

    def _question(self) -> Zone | None:
        if self.question is None or self.question.card is None:
            return None
        box, slots = self.rules.box, []
        for move in self.rules.moves(self.view):
            if isinstance(move, Recover):
                take = option(f"recover/{move.card}", _("Take it"), self.seat_view, self.attempt(move))
                slots.append(replace(self._directive(move.card), drops={HAND: take}))
            elif isinstance(move, Gain):
                slots.append(self._offered(f"gain/{move.item}", box[move.item], _("Take it"), move))
        card = box[self.question.card]
        asking = self._card("asking", card)
        return Zone(QUESTION, asking.label, slots or [asking], note=asking.text)

    def _items(self) -> Zone | None:
        slots = [
            self._offered(f"item/{item}", self.rules.box[item], _("Play this item"), Use(item))
            for item in self.view.table.items[self.seat_view.front]
        ]
        return Zone("items", _("Your items"), slots) if slots else None

    def _seen(self) -> list[Zone]:
        directives = [self._directive(card) for card in self.view.seen]
        medals = [
            Slot(face.name, _("Medal {n} of the deck", n=order), face)
            for order, face in enumerate((faces.medal(Medal(tile)) for tile in self.view.seen_medals), 1)
        ]
        note = _("The leftmost comes first.")
        zones = [
            Zone("seen", _("Top of the directive deck"), directives, note=note),
            Zone("seen medals", _("Top of the medal deck"), medals, note=note),
        ]
        return [zone for zone in zones if zone.slots]
