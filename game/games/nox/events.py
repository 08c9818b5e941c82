"""NOX's events, and their lines in the log."""

from game.games.nox.state import FULL_AREA, Area, PlayCard
from game.rules.contract import Event, HandScored, Line, Reveal
from game.text import Message, Who

COLOUR_NAMES = {"blue": Message("blue"), "green": Message("green"), "orange": Message("orange")}


class Dealt(Event, frozen=True):
    round: int
    starter: int

    def describe(self) -> Line:
        return None, Message("Round {n}: {name} starts", n=self.round, name=Who(self.starter))


class Played(Event, frozen=True, gc=False):
    seat: int
    play: PlayCard
    merged: bool
    drew: bool
    before: Area
    """The area that was played in, as it lay before."""

    @property
    def reveals(self) -> Reveal:
        return Reveal.TO_A_HAND if self.drew else Reveal.NOTHING

    @property
    def makes_fifth_pile(self) -> bool:
        return self.play.onto is None and not self.merged and len(self.before) == FULL_AREA - 2

    def describe(self) -> Line:
        play = self.play
        args = {"name": Who(self.seat), "owner": Who(play.seat), "card": play.card, "top": play.onto}
        own = play.seat == self.seat
        if self.makes_fifth_pile and own:
            line = Message("{name} played the {card} as a fifth pile", **args)
        elif self.makes_fifth_pile:
            line = Message("{name} gave {owner} the {card} as a fifth pile", **args)
        elif play.onto is None and own:
            line = Message("{name} played the {card} in their own area", **args)
        elif play.onto is None:
            line = Message("{name} gave {owner} the {card}", **args)
        elif own:
            line = Message("{name} put the {card} on their own {top}", **args)
        else:
            line = Message("{name} put the {card} on {owner}’s {top}", **args)
        return self.seat, Message("{play}, and the piles merged", play=line) if self.merged else line


class RoundScored(HandScored, frozen=True):
    seat: int
    """The seat whose play ended the round."""
    full_area: int | None
    """The seat that got the sixth pile, or None if the cards ran out."""

    def describe(self) -> Line:
        name = Who(self.seat)
        if self.full_area is None:
            return self.seat, Message("{name} ended the round with the last card", name=name)
        if self.full_area == self.seat:
            return self.seat, Message("{name} ended the round with a sixth pile", name=name)
        owner = Who(self.full_area)
        return self.seat, Message(
            "{name} ended the round, giving {owner} a sixth pile", name=name, owner=owner
        )
