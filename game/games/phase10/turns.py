"""How Phase 10's positions follow one another: the deal, each kind of move, and the end of a hand."""

from itertools import chain
from typing import cast

from msgspec.structs import replace

from game.games.phase10 import events, state
from game.games.phase10.cards import HAND_SIZE, SKIP, WILD, Card, Cards, Deck
from game.games.phase10.checks import phase_laid, skip_targets
from game.games.phase10.feasibility import is_deadlocked
from game.games.phase10.groups import Groups, extended, form_all, ways_to_hit, wild_for
from game.games.phase10.state import Discard, Draw, Hit, Lay, Phase10Position, Phase10Public, Swap
from game.games.phase10.variant import Variant
from game.rules.chance import Shuffle
from game.rules.common import clockwise, deal, replaced, without
from game.rules.contract import Events

Outcome = tuple[Phase10Position, Events]


class Turns:
    """Applies moves that have already been found legal."""

    def __init__(self, deck: Deck, variant: Variant) -> None:
        self.deck = deck
        self.variant = variant
        self.players = variant.players

    def deal(self, progress: state.Progress, shuffle: Shuffle) -> Outcome:
        number = len(progress.scores) + 1
        seats = [
            seat for seat in clockwise(number - 1, self.players) if seat in self.variant.dealt_in(progress)
        ]
        hands, rest = deal(shuffle(f"deal/{number}", self.deck.cards), seats, HAND_SIZE, self.players)
        skipped = (seats[0],) if rest[0] == SKIP else ()
        empty = ((),) * self.players
        table = Phase10Public(
            number,
            progress,
            self.variant.next_phases(progress),
            drawn=False,
            discards=rest[:1],
            laid=empty,
            shown=empty,
            thrown=empty,
            skipped=skipped,
        )
        position = Phase10Position(
            seats[len(skipped)], table, tuple(map(self.deck.by_number, hands)), rest[1:]
        )
        return position, (events.Dealt(number, bool(progress.play_off)), *map(events.Skipped, skipped))

    def apply(self, position: Phase10Position, move: state.Move, shuffle: Shuffle) -> Outcome:
        seat = position.to_move
        assert seat is not None
        if isinstance(move, Draw):
            return self._draw(position, seat, move, shuffle)
        if isinstance(move, Discard):
            return self._discard(position, seat, move, shuffle)
        if isinstance(move, Swap):
            return self._swap(position, seat, move)
        if isinstance(move, Hit):
            position, happened = self._hit(position, seat, move)
        else:
            position, happened = self._lay(position, seat, move)
        if position.hands[seat]:
            return position, happened
        return self._end_hand(position, happened, seat, shuffle)

    def _draw(self, position: Phase10Position, seat: int, move: Draw, shuffle: Shuffle) -> Outcome:
        table, deck = position.table, position.deck
        happened: Events = ()
        if move.source == "discard":
            card = table.discards[-1]
            shown = replaced(table.shown, seat, (*table.shown[seat], card))
            table = replace(table, drawn=True, discards=table.discards[:-1], shown=shown)
            happened = (events.Took(seat, card),)
        else:
            if not deck:
                under, count = table.discards[:-1], table.reshuffles + 1
                deck = tuple(shuffle(f"reshuffle/{table.hand_number}/{count}", under))
                table = replace(table, discards=table.discards[-1:], reshuffles=count, reshuffled=under)
                happened = (events.Reshuffled(),)
            card, deck = deck[0], deck[1:]
            table = replace(table, drawn=True)
            happened += (events.Drew(seat),)
        hand = self.deck.with_card(position.hands[seat], card)
        return Phase10Position(seat, table, replaced(position.hands, seat, hand), deck), happened

    def _lay(self, position: Phase10Position, seat: int, move: Lay) -> Outcome:
        table = position.table
        number = cast(int, phase_laid(self.deck, self.variant, table, seat, move))
        groups = form_all(self.deck, self.variant.goals(number), move.groups)
        hands, shown = _give_up(position, seat, tuple(chain(*move.groups)))
        phases, laid = replaced(table.phases, seat, number), replaced(table.laid, seat, groups)
        table = replace(table, phases=phases, laid=laid, shown=shown)
        return Phase10Position(seat, table, hands, position.deck), (events.Laid(seat, number, move.groups),)

    def _hit(self, position: Phase10Position, seat: int, move: Hit) -> Outcome:
        hands, shown = _give_up(position, seat, (move.card,))
        table = replace(position.table, laid=with_hit(self.deck, position.table.laid, move), shown=shown)
        return Phase10Position(seat, table, hands, position.deck), (events.Added(seat, move),)

    def _swap(self, position: Phase10Position, seat: int, move: Swap) -> Outcome:
        laid = position.table.laid
        index = cast(int, wild_for(self.deck, laid[move.seat][move.group], move.card))
        hands, shown = _give_up(position, seat, (move.card,))
        hands = replaced(hands, seat, self.deck.by_number((*hands[seat], WILD)))
        shown = replaced(shown, seat, (*shown[seat], WILD))
        table = replace(position.table, laid=with_swap(self.deck, laid, move), shown=shown)
        return Phase10Position(seat, table, hands, position.deck), (events.Swapped(seat, move, index),)

    def _discard(self, position: Phase10Position, seat: int, move: Discard, shuffle: Shuffle) -> Outcome:
        table = position.table
        if move.card == SKIP and self.variant.skip_next:  # the move need not name the seat
            move = Discard(SKIP, *skip_targets(self.variant, state.view_of(position, seat)))
        hands, shown = _give_up(position, seat, (move.card,))
        waiting, skipped = table.waiting_skips, table.skipped
        if move.target is not None:
            waiting, skipped = (*waiting, move.target), tuple(sorted({*skipped, move.target}))
        happened: Events = (events.Discarded(seat, move),)
        ends_hand = not hands[seat] or is_deadlocked(self.deck, self.variant, table)
        following = self.variant.next_seat(table.progress, seat)
        while following in waiting and not ends_hand:
            waiting = without(waiting, following)
            happened += (events.Skipped(following),)
            following = self.variant.next_seat(table.progress, following)
        thrown = (*table.thrown[seat], move.card)[-state.DISCARDS_REMEMBERED :]
        table = replace(
            table,
            drawn=False,
            discards=(*table.discards, move.card),
            shown=shown,
            thrown=replaced(table.thrown, seat, thrown),
            waiting_skips=waiting,
            skipped=skipped,
        )
        position = Phase10Position(following, table, hands, position.deck)
        if ends_hand:
            return self._end_hand(position, happened, None if hands[seat] else seat, shuffle)
        return position, happened

    def _end_hand(
        self, position: Phase10Position, happened: Events, out: int | None, shuffle: Shuffle
    ) -> Outcome:
        """Score the hand after these events, and deal the next. Nobody is `out` in a deadlock."""
        table = position.table
        points = tuple(map(self.deck.penalty, position.hands))
        progress = self.variant.after_hand(table, points, out)
        # Scoring turns every hand face up.
        table = replace(table, progress=progress, shown=position.hands, waiting_skips=())
        ended = Phase10Position(None, table, position.hands, position.deck)
        closing = state.view_of(ended, None)
        happened += (events.Deadlocked(closing) if out is None else events.WentOut(closing, out),)
        if progress.winners:
            return ended, happened
        fresh, opening = self.deal(progress, shuffle)
        return fresh, happened + opening


def hits_with(deck: Deck, laid: tuple[Groups, ...], card: Card) -> list[Hit]:
    return [
        Hit(card, seat, index, end)
        for seat, groups in enumerate(laid)
        for index, group in enumerate(groups)
        for end in ways_to_hit(deck, group, card)
    ]


def with_hit(deck: Deck, laid: tuple[Groups, ...], hit: Hit) -> tuple[Groups, ...]:
    """Each seat's groups after a legal hit."""
    grown = extended(deck, laid[hit.seat][hit.group], hit.card, hit.end)
    return replaced(laid, hit.seat, replaced(laid[hit.seat], hit.group, grown))


def swaps_with(deck: Deck, laid: tuple[Groups, ...], card: Card) -> list[Swap]:
    return [
        Swap(card, seat, index)
        for seat, groups in enumerate(laid)
        for index, group in enumerate(groups)
        if wild_for(deck, group, card) is not None
    ]


def with_swap(deck: Deck, laid: tuple[Groups, ...], swap: Swap) -> tuple[Groups, ...]:
    """Each seat's groups after a legal swap."""
    group = laid[swap.seat][swap.group]
    cards = replaced(group.cards, cast(int, wild_for(deck, group, swap.card)), swap.card)
    return replaced(laid, swap.seat, replaced(laid[swap.seat], swap.group, replace(group, cards=cards)))


def _give_up(
    position: Phase10Position, seat: int, cards: Cards
) -> tuple[tuple[Cards, ...], tuple[Cards, ...]]:
    """The hands, and what is known of them, once the seat has played these cards."""
    hand, shown = list(position.hands[seat]), position.table.shown
    for card in cards:
        hand.remove(card)
        if card in shown[seat]:
            shown = replaced(shown, seat, without(shown[seat], card))
    return replaced(position.hands, seat, tuple(hand)), shown
