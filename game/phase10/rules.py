"""The rules of Phase 10, as docs/phase10.md tells them."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from random import Random
from typing import ClassVar

from game.phase10 import notation
from game.phase10.cards import HAND_SIZE, SKIP, Card, Cards, Deck, Phase, read_phases
from game.phase10.events import Dealt, Skipped
from game.phase10.finder import minimal_lays
from game.phase10.groups import check_hit, extended, form, ways_to_hit
from game.phase10.state import (
    Discard,
    Draw,
    Hit,
    Lay,
    Move,
    MovePreview,
    Phase10Position,
    Phase10View,
    Progress,
    Table,
)
from game.phase10.turns import Outcome, Turns, view_of
from game.phase10.variant import Variant
from game.phase10.words import card_name, phase_name
from game.rules.chance import Shuffle
from game.rules.common import no_such_seat
from game.rules.contract import Events, Refusal, Rules, Standings
from game.rules.options import Ascending, OneOf, Option
from game.sheets import Sheets
from game.text import Who

DRAW_DECK = Draw("deck")
DRAW_DISCARD = Draw("discard")


class Phase10(Rules[Phase10Position, Phase10View, Move]):
    id = "phase10"
    player_counts = range(2, 7)
    option_specs: ClassVar[Mapping[str, Option]] = {
        "phases": Ascending(),
        "advance": OneOf(("made", "always")),
        "skip_limit": OneOf(("circuit", "hand")),
    }
    position_type = Phase10Position

    def __init__(
        self, players: int, options: Mapping[str, object] | None = None, sheets: Sheets | None = None
    ) -> None:
        super().__init__(players, options, sheets)
        self.deck = Deck(self.sheets, players)
        self.variant = Variant(players, self.options, read_phases(self.sheets))
        self._turns = Turns(self.deck, self.variant)

    def start(self, shuffle: Shuffle) -> Phase10Position:
        return self._turns.deal(Progress((0,) * self.players, ()), shuffle)[0]

    def opening(self, view: Phase10View) -> Events:
        return (Dealt(1, play_off=False), *map(Skipped, view.table.skipped))

    def apply(self, position: Phase10Position, move: Move, shuffle: Shuffle) -> Outcome:
        return self._turns.apply(position, move, shuffle)

    def standings(self, view: Phase10View) -> Standings:
        return self.variant.standings(view.table.progress)

    def phase(self, view: Phase10View, seat: int) -> Phase:
        return self.variant.phase(view.table, seat)

    def parse(self, text: str) -> Move | Refusal:
        return notation.parse(text)

    def notation(self, move: Move) -> str:
        return notation.write(move)

    # Listing moves

    def moves(self, view: Phase10View) -> list[Move]:
        seat, table = view.seat, view.table
        if seat is None or seat != view.to_move:
            return []
        if not table.drawn:
            return [DRAW_DECK] if table.discards[-1] == SKIP else [DRAW_DECK, DRAW_DISCARD]
        moves: list[Move] = [*(self.hits(view) if table.laid[seat] else self.lays(view))]
        moves += [Discard(card) for card in dict.fromkeys(view.hand) if card != SKIP]
        if SKIP in view.hand:
            moves += [Discard(SKIP, target) for target in self.skip_targets(view)] or [Discard(SKIP)]
        return moves

    def lays(self, view: Phase10View) -> list[Lay]:
        """The minimal lays in the hand, the fewest Wilds first, whether or not now is the time."""
        assert view.seat is not None
        return [Lay(groups) for groups in minimal_lays(self.deck, self.phase(view, view.seat), view.hand)]

    def hits(self, view: Phase10View) -> list[Hit]:
        """Every way in which a card in the hand fits a group, whether or not now is the time."""
        return [
            Hit(card, seat, index, end)
            for card in dict.fromkeys(view.hand)
            for seat, groups in enumerate(view.table.laid)
            for index, group in enumerate(groups)
            for end in ways_to_hit(self.deck, group, card)
        ]

    def skip_targets(self, view: Phase10View) -> list[int]:
        return [seat for seat in range(self.players) if not self._check_skip_target(view, seat)]

    # Checking moves

    def check_move(self, view: Phase10View, move: Move) -> Refusal | None:
        if isinstance(move, Draw):
            return self._check_draw(view.table, move)
        if not view.table.drawn:
            return Refusal("draw_first", "Draw a card first.")
        match move:
            case Discard():
                return check_held(view, (move.card,)) or self._check_discard(view, move)
            case Hit():
                return check_held(view, (move.card,)) or self._check_hit(view, move)
            case Lay():
                return check_held(view, tuple(chain(*move.groups))) or self._check_lay(view, move)

    def _check_draw(self, table: Table, move: Draw) -> Refusal | None:
        if table.drawn:
            return Refusal("already_drawn", "You have already drawn in this turn.")
        if move.source == "discard" and table.discards[-1] == SKIP:
            return Refusal("skip_not_drawable", "A Skip cannot be taken from the discard pile.")
        return None

    def _check_lay(self, view: Phase10View, move: Lay) -> Refusal | None:
        assert view.seat is not None
        if view.table.laid[view.seat]:
            return already_laid()
        phase = self.phase(view, view.seat)
        if len(move.groups) != len(phase):
            return Refusal("wrong_groups", "Your phase is: {phase}.", phase=phase_name(phase))
        formed = (form(self.deck, goal, cards) for goal, cards in zip(phase, move.groups, strict=True))
        return next((group for group in formed if isinstance(group, Refusal)), None)

    def _check_hit(self, view: Phase10View, move: Hit) -> Refusal | None:
        assert view.seat is not None
        laid = view.table.laid
        if not laid[view.seat]:
            return Refusal("lay_first", "Lay your own phase before you add to any group.")
        if not 0 <= move.seat < self.players:
            return no_such_seat(move.seat)
        if not 0 <= move.group < len(laid[move.seat]):
            return Refusal("no_such_group", "{name} has not laid that group.", name=Who(move.seat))
        return check_hit(self.deck, laid[move.seat][move.group], move.card, move.end)

    def _check_discard(self, view: Phase10View, move: Discard) -> Refusal | None:
        if move.target is None:
            if move.card == SKIP and self.skip_targets(view):
                return Refusal("target_needed", "A Skip must name the player who loses a turn.")
            return None
        if move.card != SKIP:
            return Refusal("needless_target", "Only a Skip can be played on a player.")
        return self._check_skip_target(view, move.target)

    def _check_skip_target(self, view: Phase10View, seat: int) -> Refusal | None:
        table = view.table
        if not 0 <= seat < self.players:
            return no_such_seat(seat)
        if seat == view.seat:
            return Refusal("skip_self", "You cannot skip yourself.")
        if seat not in self.variant.dealt_in(table.progress):
            return Refusal("not_dealt_in", "{name} is not in the play-off.", name=Who(seat))
        if seat in table.waiting_skips:
            return Refusal("skip_waiting", "{name} already has a Skip waiting.", name=Who(seat))
        if self.variant.one_skip_a_hand and seat in table.skipped:
            return Refusal("skipped_before", "{name} has already been skipped in this hand.", name=Who(seat))
        return None

    def foresee(self, view: Phase10View, move: Move) -> MovePreview:
        match move:
            case Draw():
                return MovePreview(ends_hand=False)
            case Lay():
                return MovePreview(ends_hand=sum(map(len, move.groups)) == len(view.hand))
            case Discard():
                return MovePreview(ends_hand=len(view.hand) == 1)
            case Hit():
                before = view.table.laid[move.seat][move.group]
                after = extended(self.deck, before, move.card, move.end)
                index = 0 if after.number < before.number else len(before.cards)
                return MovePreview(ends_hand=len(view.hand) == 1, stands_for=after.value(index))

    # Knowledge

    def view(self, position: Phase10Position, seat: int | None) -> Phase10View:
        return view_of(position, seat)

    def unseen(self, view: Phase10View) -> list[Card]:
        """The cards in the deck and in other hands, less those that a rival is known to hold."""
        table = view.table
        shown = [cards for seat, cards in enumerate(table.shown) if seat != view.seat]
        seen = Counter(chain(view.hand, table.discards, _laid_cards(table), *shown))
        return list((Counter(self.deck.cards) - seen).elements())

    def redeal(self, view: Phase10View, rng: Random) -> Phase10Position:
        unseen = Counter(self.unseen(view))
        # After a reshuffle, everybody knows which cards the deck was made from.
        possible = unseen & Counter(view.table.reshuffled) if view.table.reshuffles else unseen
        deck = rng.sample(list(possible.elements()), view.deck_size)
        rest = list((unseen - Counter(deck)).elements())
        rng.shuffle(rest)
        hands = tuple(
            view.hand
            if seat == view.seat
            else self.deck.by_number([*shown, *(rest.pop() for _ in range(size - len(shown)))])
            for seat, (size, shown) in enumerate(zip(view.hand_sizes, view.table.shown, strict=True))
        )
        return Phase10Position(view.to_move, view.table, hands, tuple(deck))

    def is_sound(self, position: Phase10Position) -> bool:
        table, progress = position.table, position.table.progress
        per_seat = (position.hands, table.phases, table.laid, table.shown, table.thrown, progress.done)
        named = (*table.waiting_skips, *table.skipped, *progress.play_off, *progress.winners)
        cards = chain(position.deck, table.discards, _laid_cards(table), *position.hands)
        return (
            all(len(row) == self.players for row in (*per_seat, *progress.scores))
            and all(seat in range(self.players) for seat in named)
            and all(done in range(len(self.variant.numbers) + 1) for done in progress.done)
            and all(number in self.variant.numbers for number in table.phases)
            and Counter(cards) == Counter(self.deck.cards)
            and all(card in self.deck.points for card in chain(*table.thrown))
            and (not table.reshuffles or Counter(position.deck) <= Counter(table.reshuffled))
            and all(self._seat_is_sound(position, seat) for seat in range(self.players))
            and self._turn_is_sound(position)
        )

    def _seat_is_sound(self, position: Phase10Position, seat: int) -> bool:
        table, hand = position.table, position.hands[seat]
        goals, groups = self.variant.phase(table, seat), table.laid[seat]
        formed = tuple(form(self.deck, goal, group.cards) for goal, group in zip(goals, groups, strict=False))
        return (
            len(groups) in (0, len(goals))
            and formed == groups
            and Counter(table.shown[seat]) <= Counter(hand)
            and len(hand) <= HAND_SIZE + (table.drawn and seat == position.to_move)
        )

    def _turn_is_sound(self, position: Phase10Position) -> bool:
        table = position.table
        if position.to_move is None:
            return bool(table.progress.winners)
        progress = table.progress
        seats = self.variant.dealt_in(progress)
        can_draw = table.discards and len(table.discards) + len(position.deck) > 1
        return (
            position.to_move in seats
            and len(seats) > 1
            and list(seats) == sorted(set(seats))
            and not progress.winners
            and (bool(progress.play_off) or max(progress.done) < len(self.variant.numbers))
            and table.phases == self.variant.next_phases(progress)
            and all(position.hands[seat] for seat in seats)
            and bool(table.drawn or can_draw)
        )


def check_held(view: Phase10View, cards: Cards) -> Refusal | None:
    for card in cards:
        if card not in view.hand:
            return Refusal("not_in_hand", "There is no {card} in your hand.", card=card_name(card))
        if cards.count(card) > view.hand.count(card):
            return Refusal(
                "not_in_hand", "That uses the {card} more often than you hold it.", card=card_name(card)
            )
    return None


def already_laid() -> Refusal:
    return Refusal("already_laid", "You have already laid your phase in this hand.")


def _laid_cards(table: Table) -> list[Card]:
    return [card for groups in table.laid for group in groups for card in group.cards]
