"""Phase 10's events, and their lines in the log."""

from game.games.phase10.cards import Card, Cards
from game.games.phase10.state import Discard, Hit, Swap
from game.games.phase10.words import card_name
from game.rules.contract import Event, HandScored, Line, Reveal
from game.text import Message, Who


class Dealt(Event, frozen=True):
    hand_number: int
    play_off: bool

    def describe(self) -> Line:
        if self.play_off:
            return None, Message("A tie! Hand {n} is a play-off", n=self.hand_number)
        return None, Message("Hand {n} is dealt", n=self.hand_number)


class Reshuffled(Event, frozen=True):
    def describe(self) -> Line:
        return None, Message("The discards are shuffled into a new deck")


class Drew(Event, frozen=True, gc=False):
    reveals = Reveal.TO_A_HAND
    seat: int

    def describe(self) -> Line:
        return self.seat, Message("{name} drew from the deck", name=Who(self.seat))


class Took(Event, frozen=True, gc=False):
    seat: int
    card: Card

    def describe(self) -> Line:
        return self.seat, Message("{name} took the {card}", name=Who(self.seat), card=card_name(self.card))


class Laid(Event, frozen=True):
    seat: int
    phase: int
    groups: tuple[Cards, ...]

    def describe(self) -> Line:
        return self.seat, Message("{name} laid phase {n}", name=Who(self.seat), n=self.phase)


class Added(Event, frozen=True):
    seat: int
    hit: Hit

    def describe(self) -> Line:
        args = {"name": Who(self.seat), "card": card_name(self.hit.card), "owner": Who(self.hit.seat)}
        if self.hit.seat == self.seat:
            return self.seat, Message("{name} added the {card} to their own group", **args)
        return self.seat, Message("{name} added the {card} to {owner}’s group", **args)


class Swapped(Event, frozen=True):
    seat: int
    swap: Swap
    index: int
    """The place in the group where the Wild lay."""

    def describe(self) -> Line:
        args = {"name": Who(self.seat), "card": card_name(self.swap.card), "owner": Who(self.swap.seat)}
        if self.swap.seat == self.seat:
            return self.seat, Message("{name} swapped the {card} for their own Wild", **args)
        return self.seat, Message("{name} swapped the {card} for {owner}’s Wild", **args)


class Discarded(Event, frozen=True, gc=False):
    seat: int
    discard: Discard

    def describe(self) -> Line:
        name, target = Who(self.seat), self.discard.target
        if target is not None:
            return self.seat, Message("{name} played a Skip on {target}", name=name, target=Who(target))
        return self.seat, Message("{name} discarded the {card}", name=name, card=card_name(self.discard.card))


class Skipped(Event, frozen=True):
    seat: int

    def describe(self) -> Line:
        return self.seat, Message("{name} lost a turn", name=Who(self.seat))


class WentOut(HandScored, frozen=True):
    seat: int

    def describe(self) -> Line:
        return self.seat, Message("{name} went out", name=Who(self.seat))


class Deadlocked(HandScored, frozen=True):
    def describe(self) -> Line:
        return None, Message("Nothing more can be laid or added, so the hand ends")
