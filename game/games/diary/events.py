"""The Diary's events, and their lines in the log."""

from functools import reduce

from game.games.diary.chains import Chain
from game.games.diary.geometry import Pair, Spot
from game.games.diary.names import CardTitle, Season, season_name
from game.games.diary.walking import Outcome
from game.rules.contract import Event, Line, Reveal
from game.text import Counted, Message, Who, signed


class RoundBegan(Event, frozen=True):
    opens_turn = True
    reveals = Reveal.TO_ALL
    number: int
    season: Season
    event: CardTitle

    def describe(self) -> Line:
        season, event = season_name(self.season), self.event.name
        return None, Message("Round {n}, {season}: {event}", n=self.number, season=season, event=event)


class TurnBegan(Event, frozen=True):
    opens_turn = True
    seat: int

    def describe(self) -> Line:
        return self.seat, Message("{name}’s turn began", name=Who(self.seat))


class TurnEnded(Event, frozen=True):
    seat: int

    def describe(self) -> Line:
        return self.seat, Message("{name} ended the turn", name=Who(self.seat))


class Gave(Event, frozen=True):
    """The cards go from the hand to the old directives."""

    seat: int
    chain: Chain

    def describe(self) -> Line:
        name, n = Who(self.seat), len(self.chain)
        return self.seat, Counted("{name} gave a directive", "{name} gave a chain of {n} cards", n, name=name)


class Walked(Event, frozen=True):
    """Students moved, all at once. Rows whose student took no step are left out."""

    walks: tuple[tuple[int, Outcome], ...]
    """Pairs of a row's index and its student's walk."""
    seat: int
    """The seat that moved them."""
    owners: tuple[int, ...]
    """The teacher of each of those rows."""

    @property
    def steps(self) -> dict[int, int]:
        """The net gain of each teacher whose rows ended on another cell, in the order of the seats."""
        moved = [
            (owner, way.gain) for owner, (_, way) in zip(self.owners, self.walks, strict=True) if way.gain
        ]
        return {seat: sum(gain for owner, gain in moved if owner == seat) for seat, _ in sorted(moved)}

    def describe(self) -> Line:
        if len(self.walks) == 1:
            (index, way), name = self.walks[0], Who(self.owners[0])
            row, old = index + 1, way.path[0]
            if way.undone:
                words = Message("A lock sent {name}’s row {row} back to {old}", name=name, row=row, old=old)
            else:
                words = Message(
                    "{name}’s row {row} went from {old} to {new}", name=name, row=row, old=old, new=way.end
                )
            return self.seat, words
        if not self.steps:
            return self.seat, Message("Every row ended where it began")
        gains = [Message("{name} {gain}", name=Who(seat), gain=signed(n)) for seat, n in self.steps.items()]
        listed = reduce(lambda first, second: Message("{first}, {second}", first=first, second=second), gains)
        return self.seat, Message("Rows moved: {gains}", gains=listed)


class MedalTurned(Event, frozen=True):
    seat: int | None
    """The seat that turned the medal, or None if a card did."""
    spot: Spot
    quarters: int

    def describe(self) -> Line:
        row = self.spot[0] + 1
        if self.seat is None:
            return None, Message("A medal turned in row {row}", row=row)
        return self.seat, Message("{name} turned a medal in row {row}", name=Who(self.seat), row=row)


class MedalsSwapped(Event, frozen=True):
    seat: int | None
    first: Spot
    second: Spot

    def describe(self) -> Line:
        if self.seat is None:
            return None, Message("Two medals swapped in row {row}", row=self.first[0] + 1)
        return self.seat, Message("{name} swapped two medals", name=Who(self.seat))


class MedalUnlocked(Event, frozen=True):
    reveals = Reveal.TO_ALL
    spot: Spot
    tile: Pair

    def describe(self) -> Line:
        return None, Message("Row {row} unlocked a medal", row=self.spot[0] + 1)


class LockPlaced(Event, frozen=True):
    seat: int
    row: int
    cell: int

    def describe(self) -> Line:
        name, row = Who(self.seat), self.row + 1
        return self.seat, Message(
            "{name} locked cell {cell} of row {row}", name=name, cell=self.cell, row=row
        )


class LockRemoved(Event, frozen=True):
    owner: int
    row: int
    cell: int

    def describe(self) -> Line:
        return self.owner, Message("{name}’s lock left row {row}", name=Who(self.owner), row=self.row + 1)


class RowCollected(Event, frozen=True):
    seat: int
    """The row's owner."""
    row: int

    def describe(self) -> Line:
        return self.seat, Message("{name} collected row {row}", name=Who(self.seat), row=self.row + 1)


class Drew(Event, frozen=True):
    reveals = Reveal.TO_A_HAND
    seat: int
    count: int

    def describe(self) -> Line:
        name, n = Who(self.seat), self.count
        return self.seat, Counted("{name} drew a directive", "{name} drew {n} directives", n, name=name)


class Overflowed(Event, frozen=True):
    """A card drawn past the hand limit goes from the deck to the old directives."""

    reveals = Reveal.TO_ALL
    seat: int
    card: Pair

    def describe(self) -> Line:
        return self.seat, Message("{name} had no room for a directive", name=Who(self.seat))


class Discarded(Event, frozen=True):
    seat: int
    cards: tuple[Pair, ...]

    def describe(self) -> Line:
        name, n = Who(self.seat), len(self.cards)
        return self.seat, Counted(
            "{name} discarded a directive", "{name} discarded {n} directives", n, name=name
        )


class HandDiscarded(Discarded, frozen=True):
    """Somebody else's move left this seat no choice, and so showed its cards."""

    reveals = Reveal.TO_ALL


class Recovered(Event, frozen=True):
    seat: int
    card: Pair

    def describe(self) -> Line:
        return self.seat, Message("{name} took back an old directive", name=Who(self.seat))


class Reshuffled(Event, frozen=True):
    def describe(self) -> Line:
        return None, Message("The old directives are shuffled into a new deck")


class ChoseToPass(Event, frozen=True):
    seat: int

    def describe(self) -> Line:
        return self.seat, Message("{name} chose a directive to pass", name=Who(self.seat))


class Passed(Event, frozen=True):
    reveals = Reveal.TO_A_HAND
    seat: int
    to: int

    def describe(self) -> Line:
        name, other = Who(self.seat), Who(self.to)
        return self.seat, Message("{name} passed a directive to {other}", name=name, other=other)


class Looked(Event, frozen=True):
    reveals = Reveal.TO_A_HAND
    seat: int
    count: int
    at_medals: bool

    def describe(self) -> Line:
        if self.at_medals:
            return self.seat, Message("{name} looked at the medal deck", name=Who(self.seat))
        return self.seat, Message("{name} looked at the directive deck", name=Who(self.seat))


class ItemGained(Event, frozen=True):
    seat: int
    item: CardTitle

    def describe(self) -> Line:
        return self.seat, Message("{name} took the {item}", name=Who(self.seat), item=self.item.name)


class ItemPlayed(Event, frozen=True):
    seat: int
    item: CardTitle

    def describe(self) -> Line:
        return self.seat, Message("{name} played the {item}", name=Who(self.seat), item=self.item.name)


class IdeasGained(Event, frozen=True):
    seat: int
    count: int

    def describe(self) -> Line:
        name, n = Who(self.seat), self.count
        return self.seat, Counted("{name} gained an idea", "{name} gained {n} ideas", n, name=name)


class ExperienceFound(Event, frozen=True):
    """An experience leaves its deck, face up, and waits to be followed."""

    reveals = Reveal.TO_ALL
    student: CardTitle
    card: CardTitle

    def describe(self) -> Line:
        student, card = self.student.name, self.card.name
        return None, Message("{student} has a new experience: {card}", student=student, card=card)


class Followed(Event, frozen=True):
    """A waiting experience or trend takes effect."""

    seat: int
    card: CardTitle
    as_trend: bool

    def describe(self) -> Line:
        name, card = Who(self.seat), self.card.name
        if self.as_trend:
            return self.seat, Message("{name} followed the trend of {card}", name=name, card=card)
        return self.seat, Message("{name} followed {card}", name=name, card=card)


class TrendAdded(Event, frozen=True):
    card: CardTitle

    def describe(self) -> Line:
        return None, Message("{card} became a trend", card=self.card.name)


class Answered(Event, frozen=True):
    """A “may” was taken up, or turned down."""

    seat: int
    card: CardTitle
    accepted: bool

    def describe(self) -> Line:
        name, card = Who(self.seat), self.card.name
        if self.accepted:
            return self.seat, Message("{name} said yes to {card}", name=name, card=card)
        return self.seat, Message("{name} said no to {card}", name=name, card=card)


class Awarded(Event, frozen=True):
    """A prize or a souvenir moved."""

    seat: int
    card: CardTitle
    taken_from: int | None

    def describe(self) -> Line:
        name, card = Who(self.seat), self.card.name
        if self.taken_from is None:
            return self.seat, Message("{name} won {card}", name=name, card=card)
        other = Who(self.taken_from)
        return self.seat, Message("{name} won {card} from {other}", name=name, card=card, other=other)


class EffectsStopped(Event, frozen=True):
    card: CardTitle

    def describe(self) -> Line:
        return None, Message("{card} was stopped: too many effects in one turn", card=self.card.name)


class GameEnded(Event, frozen=True):
    reveals = Reveal.TO_ALL
    winners: tuple[int, ...]
    competitive: bool

    def describe(self) -> Line:
        if self.competitive:
            return self.winners[0], Message("{name} won the game", name=Who(self.winners[0]))
        if self.winners:
            return None, Message("Every row is collected: the class has won")
        return None, Message("The school year ended with rows left on the board")
