"""A game of The Manhattan Project as values: the public table, and the secrets beside it.

No value can be part of a reference cycle, so the commonest ones turn garbage collection off for speed.
"""

from typing import Literal, Self

from msgspec import Struct

from game.games.manhattan.goods import Good, Goods, Supply, Worker
from game.games.manhattan.moves import Crewed
from game.rules.common import checksum
from game.rules.contract import Position, Preparation, View

Names = tuple[str, ...]
Stage = Literal["bonus", "turn", "buy", "strike", "answer", "repair", "draft", "over"]
"""The kind of decision that is due."""

FIELDS: dict[Good, str] = {
    "money": "money",
    "yellowcake": "yellowcake",
    "uranium": "uranium",
    "plutonium": "plutonium",
    "fighter": "fighters",
    "bomber": "bombers",
    "spy": "spies",
}
"""The field of `Player` that counts each good."""


class Posted(Struct, frozen=True, gc=False):
    """A worker that has been placed."""

    worker: Worker
    seat: int
    """Who placed it: its owner, unless it is a contractor."""


Staff = tuple[Posted, ...]


class Building(Struct, frozen=True, gc=False):
    name: str
    damage: int = 0
    staff: Staff = ()


class BuiltBomb(Struct, frozen=True, gc=False):
    name: str
    points: int
    """What it scores now, a load included."""
    loaded: bool = False
    staff: Staff = ()


class Player(Struct, frozen=True, gc=False):
    money: int
    yellowcake: int = 0
    uranium: int = 0
    plutonium: int = 0
    fighters: int = 1
    bombers: int = 1
    spies: int = 0
    workers: Supply = (4, 0, 0, 0, 0, 0)
    """The workers that are ready to be placed."""
    reserve: tuple[int, ...] = (0, 4, 4)
    """The laborers, engineers and scientists of this colour that are still in the general supply."""
    buildings: tuple[Building, ...] = ()
    bombs: tuple[BuiltBomb, ...] = ()
    hand_size: int = 0
    test: int | None = None
    """The value of the test counter, once a bomb has been tested."""
    test_staff: Staff = ()
    score: int = 0

    def have(self, good: Good) -> int:
        """How much of a good other than workers."""
        count: int = getattr(self, FIELDS[good])
        return count

    def can_pay(self, cost: Goods) -> bool:
        for good, n in cost:  # noqa: SIM110  (a generator would slow every move list)
            if getattr(self, FIELDS[good]) < n:
                return False
        return True

    @property
    def damage(self) -> int:
        return sum(building.damage for building in self.buildings)


class Pact(Struct, frozen=True):
    """A pact binds both seats until the offerer's next turn starts."""

    offerer: int
    partner: int
    target: int | None = None
    """The only seat that the two may strike; None for a truce."""


class Turn(Struct, frozen=True, gc=False):
    seat: int
    number: int
    """The turn's number, counting every seat's turns from 1."""
    board_open: bool = True
    """Whether a worker may still go to the main board."""
    placing: bool = False
    """Whether a placement or a bomb action has ruled out retrieving."""
    placed: bool = False
    """Whether a worker has been placed, so that the turn may end."""
    spy_uses: int = 0
    """How many more workers (or buildings, by the option) the spies let onto rivals' buildings."""
    engineer_builds: bool = False
    """While buying: whether an engineer went to Construction."""
    offered: tuple[int, ...] = ()
    """While striking: the rivals who have had their one offer."""
    attacked: bool = False
    proposal: Pact | None = None
    """The offer that waits for its answer."""
    repairs: int = 0
    """In a repair round: the points that the seat to move has mended."""


class BombDraft(Struct, frozen=True):
    """What everybody knows of one bomb draft."""

    designer: int
    cards: Names
    shown: tuple[tuple[str, int], ...] = ()
    """The cards of this draft that have since been built, and by whom."""


class ManhattanPublic(Struct, frozen=True, gc=False):
    """The part of a position that every seat can see."""

    stage: Stage
    turn: Turn
    players: tuple[Player, ...]
    board: tuple[Staff, ...]
    """The workers on each space, in the order of `Box.spaces`."""
    market: Names
    """The buildings for sale, with the cheapest slot first."""
    buildings_left: int
    offer: Names
    """The face-up bombs. Empty during a draft, and once Design has closed."""
    bombs_left: int
    test_counters: tuple[int, ...]
    """The test counters that are not yet taken, the highest first."""
    contractors: tuple[int, ...] = (4, 4, 4)
    """The grey laborers, engineers and scientists in the general supply."""
    bribes: int = 0
    pacts: tuple[Pact, ...] = ()
    drafts: tuple[BombDraft, ...] = ()
    under_deck: Names = ()
    """The tested bombs that lie at the bottom of the bomb deck, the lowest last."""
    winner: int | None = None

    def find_building(self, name: str) -> tuple[int, int] | None:
        """The seat that owns a building, and the building's place in that seat's row."""
        for seat, player in enumerate(self.players):
            for index, building in enumerate(player.buildings):
                if building.name == name:
                    return seat, index
        return None

    def is_drafting(self, number: int) -> bool:
        """Whether this one of the `drafts` is still going round."""
        return self.stage == "draft" and number == len(self.drafts) - 1

    def recruits(self, seat: int) -> Supply:
        """The workers of the general supply that a seat could gain."""
        return self.players[seat].reserve + self.contractors


class Secrets(Struct, frozen=True):
    building_deck: Names
    bomb_deck: Names
    hands: tuple[Names, ...]
    """Each hand is sorted by name."""
    packets: tuple[tuple[Names, ...], ...]
    """For each seat, the cards that it was handed in each draft."""


class ManhattanPosition(Position, frozen=True, gc=False):
    table: ManhattanPublic
    secrets: Secrets


class ManhattanView(View, frozen=True, gc=False):
    table: ManhattanPublic
    hand: Names = ()
    packets: tuple[Names, ...] = ()
    """The cards that the seat was handed in each draft."""

    @property
    def stage(self) -> Stage:
        return self.table.stage

    @property
    def packet(self) -> Names:
        """The bombs that the seat must now pick from, if any."""
        picking = self.table.stage == "draft" and self.seat == self.to_move
        return self.packets[-1] if picking and self.packets else ()


class ManhattanPreparation(Preparation, frozen=True):
    """A placement that can still be changed, or the offer of a pact. It lasts until the next move."""

    proposal: Crewed | None = None
    """A legal placement that waits to be changed or confirmed."""
    partner: int | None = None
    """The rival to whom a pact is being offered."""
    made_at: int = 0
    """The checksum of the public position in which it was made."""

    @classmethod
    def made(cls, view: ManhattanView, proposal: Crewed | None = None, partner: int | None = None) -> Self:
        is_empty = proposal is None and partner is None
        return cls() if is_empty else cls(proposal, partner, checksum(view.to_move, view.table))
