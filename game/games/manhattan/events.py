"""The Manhattan Project's events, and their lines in the log. No event names a bomb in a hand."""

from game.games.manhattan.goods import Crew, Goods, Kind, Plane
from game.games.manhattan.outcomes import Return
from game.games.manhattan.state import Names, Pact
from game.games.manhattan.words import (
    SiteTitle,
    amount_words,
    any_one,
    as_goods,
    goods_words,
    pact_words,
    rivals_building,
    title,
    with_figures,
)
from game.rules.contract import Event, Line, Reveal
from game.text import Counted, Message, Who


class TookBonus(Event, frozen=True):
    seat: int
    kind: Kind

    def describe(self) -> Line:
        worker = amount_words(self.kind, 1)
        return self.seat, Message("{name} starts with {worker}", name=Who(self.seat), worker=worker)


class TurnBegan(Event, frozen=True, gc=False):
    opens_turn = True
    seat: int
    number: int

    def describe(self) -> Line:
        return self.seat, Message("Turn {n}: {name}", n=self.number, name=Who(self.seat))


class Placed(Event, frozen=True, gc=False):
    seat: int
    site: SiteTitle
    owner: int | None
    """Whose building it is; None for the main board."""
    crew: Crew
    paid: Goods
    gained: Goods
    recruited: Crew
    blocked: bool

    def describe(self) -> Line:
        gained = self.gained + as_goods(self.recruited)
        if self.owner is not None and self.owner != self.seat:
            site = rivals_building(self.owner, self.site)
        else:
            site = any_one(self.site)
        args = {
            "name": Who(self.seat),
            "site": site if gained else with_figures(site, self.site),  # a gain tells which one it is
            "paid": goods_words(self.paid),
            "got": goods_words(gained),
        }
        if self.blocked:
            return self.seat, Message("{name} blocked {site}", **args)
        if gained and self.paid:
            return self.seat, Message("{name} paid {paid} for {got} at {site}", **args)
        if gained:
            return self.seat, Message("{name} got {got} at {site}", **args)
        crew = goods_words(as_goods(self.crew))
        return self.seat, Message("{name} sent {crew} to {site}", crew=crew, **args)


class Gifted(Event, frozen=True):
    """Every seat but `giver` got these goods from a space."""

    giver: int
    space: str
    goods: Goods

    def describe(self) -> Line:
        return None, Message("Each other player got {goods}", goods=goods_words(self.goods))


class Bribed(Event, frozen=True):
    source: str
    """The space that was used, or the building that was bought."""
    amount: int

    def describe(self) -> Line:
        return None, Message("The bank added ${n} to the bribes", n=self.amount)


class Bought(Event, frozen=True):
    seat: int
    building: SiteTitle
    slot: int
    price: int
    bribes: int
    """The dollars taken from the bribe pile."""
    turned_up: str | None
    """The card that joined the market."""

    @property
    def reveals(self) -> Reveal:
        return Reveal.TO_ALL if self.turned_up else Reveal.NOTHING

    def describe(self) -> Line:
        args = {
            "name": Who(self.seat),
            "card": title(self.building, with_article=True),
            "price": self.price,
            "n": self.bribes,
        }
        if self.bribes and not self.price:
            return self.seat, Message("{name} built {card} for free and took ${n} in bribes", **args)
        if self.bribes:
            return self.seat, Message("{name} built {card} for ${price} and took ${n} in bribes", **args)
        if self.price:
            return self.seat, Message("{name} built {card} for ${price}", **args)
        return self.seat, Message("{name} built {card} for free", **args)


class Finished(Event, frozen=True):
    """A seat chose to buy nothing, or to strike or repair no more."""

    seat: int
    stage: str

    def describe(self) -> Line:
        name = Who(self.seat)
        return self.seat, {
            "buy": Message("{name} bought nothing", name=name),
            "strike": Message("{name} ended the air strike", name=name),
            "repair": Message("{name} left the rest unrepaired", name=name),
        }[self.stage]


class Offered(Event, frozen=True):
    pact: Pact

    def describe(self) -> Line:
        pact = self.pact
        args = {"name": Who(pact.offerer), "partner": Who(pact.partner)}
        if pact.target is None:
            return pact.offerer, Message("{name} offered {partner} a truce", **args)
        target = Who(pact.target)
        return pact.offerer, Message(
            "{name} offered {partner} a pact against {target}", target=target, **args
        )


class Answered(Event, frozen=True):
    pact: Pact
    accepted: bool

    def describe(self) -> Line:
        partner = self.pact.partner
        if self.accepted:
            return partner, Message("Agreed: {pact}", pact=pact_words(self.pact))
        return partner, Message("{name} declined the pact", name=Who(partner))


class PactEnded(Event, frozen=True):
    pact: Pact

    def describe(self) -> Line:
        first, second = Who(self.pact.offerer), Who(self.pact.partner)
        return None, Message("The pact between {first} and {second} is over", first=first, second=second)


class Attacked(Event, frozen=True):
    """`seat` lost a fighter, and `victim` a plane."""

    seat: int
    victim: int
    plane: Plane

    def describe(self) -> Line:
        args = {"name": Who(self.seat), "victim": Who(self.victim)}
        if self.plane == "fighter":
            return self.seat, Message("{name} shot down one of {victim}’s fighters", **args)
        return self.seat, Message("{name} shot down one of {victim}’s bombers", **args)


class Raided(Event, frozen=True):
    """`seat` lost a bomber, and the building took a point of damage."""

    seat: int
    victim: int
    building: SiteTitle
    damage: int
    """The building's total damage after the raid."""

    def describe(self) -> Line:
        card = with_figures(rivals_building(self.victim, self.building), self.building)
        return self.seat, Message("{name} bombed {card}", name=Who(self.seat), card=card)


class Repaired(Event, frozen=True):
    seat: int
    building: SiteTitle
    price: int
    damage: int
    """The building's damage after the repair."""

    def describe(self) -> Line:
        args = {"name": Who(self.seat), "card": title(self.building, with_article=True), "price": self.price}
        if self.price:
            return self.seat, Message("{name} mended 1 damage on {card} for ${price}", **args)
        return self.seat, Message("{name} mended 1 damage on {card}", **args)


class Picked(Event, frozen=True):
    reveals = Reveal.TO_A_HAND
    seat: int
    last: bool = False
    """Whether it is the card left over, which goes to the designer."""

    def describe(self) -> Line:
        if self.last:
            return self.seat, Message("{name} got the last bomb design", name=Who(self.seat))
        return self.seat, Message("{name} picked a bomb design", name=Who(self.seat))


class OfferDealt(Event, frozen=True):
    reveals = Reveal.TO_ALL
    bombs: Names
    """The new offer. It is empty if the deck was too short, which closes Design."""

    def describe(self) -> Line:
        if self.bombs:
            return None, Message("New bombs are on offer")
        return None, Message("Too few bombs are left: Design is closed")


class BombBuilt(Event, frozen=True):
    seat: int
    bomb: SiteTitle
    crew: Crew
    paid: Goods
    points: int

    def describe(self) -> Line:
        args = {"name": Who(self.seat), "card": any_one(self.bomb)}
        return self.seat, Counted(
            "{name} built {card} for {n} point", "{name} built {card} for {n} points", self.points, **args
        )


class BombTested(Event, frozen=True):
    seat: int
    bomb: SiteTitle
    counter: int

    def describe(self) -> Line:
        args = {"name": Who(self.seat), "card": any_one(self.bomb), "n": self.counter}
        return self.seat, Message("{name} tested {card} and took the {n}-point counter", **args)


class BombLoaded(Event, frozen=True):
    seat: int
    bomb: SiteTitle
    paid: Goods

    def describe(self) -> Line:
        return self.seat, Message(
            "{name} loaded {card}", name=Who(self.seat), card=title(self.bomb, with_article=True)
        )


class Retrieved(Event, frozen=True):
    seat: int
    returns: tuple[Return, ...]

    def describe(self) -> Line:
        own = sum(each.home == self.seat for each in self.returns)
        return self.seat, Counted(
            "{name} retrieved {n} worker", "{name} retrieved {n} workers", own, name=Who(self.seat)
        )


class Won(Event, frozen=True):
    reveals = Reveal.TO_ALL
    seat: int
    score: int

    def describe(self) -> Line:
        return self.seat, Message(
            "{name} reached the goal with {n} points", name=Who(self.seat), n=self.score
        )
