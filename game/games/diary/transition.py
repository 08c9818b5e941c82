"""A mutable position for applying one move, with the operations on cards and awards."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.games.diary import events
from game.games.diary.cards import Box
from game.games.diary.choices import can_gain
from game.games.diary.geometry import Pair, Row
from game.games.diary.standing import meets
from game.games.diary.state import HAND_LIMIT, Award, Cards, DiaryPosition
from game.games.diary.variant import Variant
from game.games.diary.vocabulary import Condition, When
from game.rules.chance import Shuffle
from game.rules.common import replaced, without
from game.rules.contract import Event


class DiaryTransition:
    """A move rebinds these fields and never changes their values, so the old position stays intact."""

    def __init__(self, box: Box, variant: Variant, position: DiaryPosition, shuffle: Shuffle) -> None:
        self.box = box
        self.variant = variant
        self.shuffle = shuffle
        self.mover = self.to_move = position.to_move
        self.table = position.table
        self.hands = position.hands
        self.deck = position.deck
        self.medal_deck = position.medal_deck
        self.event_deck = position.event_deck
        self.experience_deck = position.experience_deck
        self.passing = position.passing
        self.drawn = position.drawn
        self.events: list[Event] = []

    def position(self) -> DiaryPosition:
        return DiaryPosition(
            self.to_move,
            self.table,
            self.hands,
            self.deck,
            self.medal_deck,
            self.event_deck,
            self.experience_deck,
            self.passing,
            self.drawn,
        )

    def set_row(self, index: int, **changes: object) -> Row:
        row = replace(self.table.rows[index], **changes)
        self.table = replace(self.table, rows=replaced(self.table.rows, index, row))
        return row

    def meets(self, condition: Condition | None, seat: int) -> bool:
        return condition is None or meets(condition, self.table, seat, len(self.hands[seat]))

    # Directives

    def draw(self, seat: int, count: int) -> Cards:
        """Draw cards, and return those that fitted into the hand."""
        kept: Cards = ()
        # Cards are drawn in batches, so that a reshuffle appears at the right place among the events.
        while count and self.deck:
            room = HAND_LIMIT - len(self.hands[seat])
            taken = self.deck[: min(count, room) if room else 1]
            self.deck = self.deck[len(taken) :]
            count -= len(taken)
            if any(self.table.looked):
                self.table = replace(
                    self.table, looked=tuple(max(0, known - len(taken)) for known in self.table.looked)
                )
            if room:
                self._add_to_hand(seat, taken)
                kept += taken
                self.events.append(events.Drew(seat, len(taken)))
            else:
                self._make_old(taken)
                self.events.append(events.Overflowed(seat, taken[0]))
            if not self.deck:
                self._reshuffle()
        return kept

    def spend(self, seat: int, cards: Cards) -> None:
        """Move cards from a hand to the old directives."""
        self.hands = replaced(self.hands, seat, _less(self.hands[seat], cards))
        if self.table.shown[seat]:
            self.table = replace(
                self.table, shown=replaced(self.table.shown, seat, _less(self.table.shown[seat], cards))
            )
        if self.drawn:
            self.set_drawn(seat, _less(self.drawn[seat], cards))
        self._make_old(cards)

    def drawn_by(self, seat: int) -> Cards:
        return self.drawn[seat] if self.drawn else ()

    def set_drawn(self, seat: int, cards: Cards) -> None:
        drawn = replaced(self.drawn or ((),) * self.variant.players, seat, tuple(sorted(cards)))
        self.drawn = drawn if any(drawn) else ()

    def discard(self, seat: int, cards: Cards) -> None:
        if cards:
            self.spend(seat, cards)
            kind = events.Discarded if seat == self.mover else events.HandDiscarded
            self.events.append(kind(seat, cards))

    def refresh(self, seat: int, cards: Cards) -> None:
        self.discard(seat, cards)
        self.draw(seat, len(cards))
        self.fire_triggers(seat, When.REFRESHED)

    def recover(self, seat: int, card: Pair) -> None:
        table = self.table
        self._add_to_hand(seat, (card,))
        shown = replaced(table.shown, seat, (*table.shown[seat], card))
        self.table = replace(self.table, old_directives=without(table.old_directives, card), shown=shown)
        self.events.append(events.Recovered(seat, card))

    def pass_cards(self) -> None:
        """Everybody has chosen, so all the cards move at once."""
        for seat, card in enumerate(self.passing):
            if card is not None:
                left = (seat + 1) % self.variant.players
                self.hands = replaced(self.hands, seat, without(self.hands[seat], card))
                self._add_to_hand(left, (card,))
                self.events.append(events.Passed(seat, left))
        self.passing = ()
        self.table = replace(self.table, shown=((),) * self.variant.players)

    def look(self, seat: int, count: int) -> None:
        count, looked = min(count, len(self.deck)), self.table.looked
        self.table = replace(self.table, looked=replaced(looked, seat, max(count, looked[seat])))
        self.events.append(events.Looked(seat, count, at_medals=False))

    def look_at_medals(self, seat: int, count: int) -> None:
        if count := min(count, len(self.medal_deck)):
            looked = self.table.looked_at_medals
            self.table = replace(
                self.table, looked_at_medals=replaced(looked, seat, max(count, looked[seat]))
            )
            self.events.append(events.Looked(seat, count, at_medals=True))

    def _add_to_hand(self, seat: int, cards: Cards) -> None:
        self.hands = replaced(self.hands, seat, tuple(sorted(self.hands[seat] + cards)))

    def _make_old(self, cards: Cards) -> None:
        table = self.table
        reshuffled = table.reshuffled and _less(table.reshuffled, cards)
        self.table = replace(table, old_directives=table.old_directives + cards, reshuffled=reshuffled)

    def _reshuffle(self) -> None:
        # Full hands hold fewer cards than any set-up has, so there are always old ones.
        old, number = self.table.old_directives, self.table.reshuffles + 1
        self.deck = tuple(self.shuffle(f"directives/{number}", old))
        self.table = replace(self.table, old_directives=(), reshuffles=number, reshuffled=tuple(sorted(old)))
        self.events.append(events.Reshuffled())

    # Items, trends and awards

    def gain(self, seat: int, item: str) -> None:
        if can_gain(self.box, self.table, seat, item):
            self.table = replace(
                self.table, items=replaced(self.table.items, seat, (*self.table.items[seat], item))
            )
            self.events.append(events.ItemGained(seat, self.box[item].label))

    def fire_triggers(self, seat: int, when: When, amount: int = 1, student: str = "") -> None:
        """Fire the trends and award the prizes for something that `seat` did, if it is that seat's turn.

        `amount` is compared with a trigger's N. With a `student`, only that student's trends fire.
        """
        table, named = self.table, self.box.triggered_by[when]
        if not named or table.phase == "event" or seat != table.turn:
            return
        for name in table.trends:
            if name in named and self.box[name].is_set_off(amount, student):
                self.table = replace(self.table, waiting=(*self.table.waiting, name))
        for prize in table.prizes:
            if prize.card in named and (card := self.box[prize.card]).goal and card.is_set_off(amount):
                self._award_prize(prize, card.goal.winner(seat, self.variant.players))

    def award_state_prizes(self, at_end: bool) -> None:
        """Move each prize for a state that exactly one player is in."""
        for prize in self.table.prizes:
            goal = self.box[prize.card].goal
            if goal and goal.state and goal.at_end == at_end:
                seats = [seat for seat in range(self.variant.players) if self.meets(goal.state, seat)]
                if len(seats) == 1:
                    self._award_prize(prize, seats[0])

    def award_souvenir(self, student: str, seat: int) -> None:
        for souvenir in self.table.souvenirs:
            if self.box[souvenir.card].student == student:
                self.table = replace(self.table, souvenirs=self._moved(self.table.souvenirs, souvenir, seat))

    def _award_prize(self, prize: Award, seat: int) -> None:
        if self.box[prize.card].can_be_won(self.table.round, prize.holder):
            self.table = replace(self.table, prizes=self._moved(self.table.prizes, prize, seat))

    def _moved(self, awards: tuple[Award, ...], award: Award, seat: int) -> tuple[Award, ...]:
        if award.holder != seat:
            self.events.append(events.Awarded(seat, self.box[award.card].label, award.holder))
        return replaced(awards, awards.index(award), Award(award.card, seat))


def _less(cards: Cards, taken: Sequence[Pair]) -> Cards:
    return tuple([card for card in cards if card not in taken])
