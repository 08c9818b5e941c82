"""Everything that a seat could still staff in this turn, each with what it takes and gives."""

from collections.abc import Iterator
from functools import lru_cache
from operator import le

from msgspec import Struct
from msgspec.structs import replace

from game.games.manhattan.bots import jobs
from game.games.manhattan.bots.jobs import ANYBODY, ENGINEER, MONEY, SPY, Counts, Job, Way
from game.games.manhattan.cards import Bomb
from game.games.manhattan.goods import CAPS, KINDS, STOCKS, of_kind
from game.games.manhattan.outcomes import bribes_won, price
from game.games.manhattan.state import Building, ManhattanPublic
from game.games.manhattan.variant import REPAIR_PRICES, Variant

FIRST_KIND = len(STOCKS)
HEADS = FIRST_KIND + len(KINDS)
"""A balance lists the stocks, then the workers of each kind, and last all the workers together."""


class Use(Struct, frozen=True, eq=False, gc=False):
    """One way to staff a space or a building, or to build a bomb."""

    target: str
    crew: tuple[int, ...]
    """Laborers, engineers, scientists, and workers of any kind."""
    way: Way
    net: tuple[int, ...]
    """What it adds to a balance."""
    job: Job | None = None
    """None for a bomb."""
    opening: "Use | None" = None
    """The placement on the main board that lets the seat at this card."""
    toll: int = 0
    """The spies or the points of repair that it takes to get at it."""
    allowance: int = 0
    """The spies or the points of repair that this placement on the main board grants."""
    card: str = ""
    """The building that this placement on the main board buys, or the bomb that it picks."""

    @property
    def on_board(self) -> bool:
        return self.job is not None and self.job.site.on_board


def _use(target: str, crew: tuple[int, ...], way: Way, job: Job | None) -> Use:
    net = [0] * (HEADS + 1)
    for good, n in way.pay:
        net[good] -= n
    for good, n in way.get:
        net[good] += n
    for kind, n in (*way.train, *[(kind, -n) for kind, n in enumerate(crew[:ANYBODY])]):
        net[FIRST_KIND + kind] += n
    net[HEADS] = sum(net[FIRST_KIND:HEADS]) - crew[ANYBODY]
    return Use(target, crew, way, tuple(net), job)


@lru_cache(maxsize=256)
def building_of(bomb: Bomb) -> Use:
    way = Way(0, 0, ((STOCKS.index(bomb.fuel), bomb.amount),), (), ())
    return _use(bomb.name, jobs.crew_counts(bomb.crews[0]), way, None)


@lru_cache(maxsize=2048)
def _uses_of(job: Job, recruits: tuple[int, ...]) -> list[Use]:
    """Each crew with each way, training no more workers than the general supply holds."""
    ways = [way._replace(train=_within(way.train, recruits)) for way in job.ways]
    return [_use(job.name, crew, way, job) for crew in job.crews for way in ways]


def _within(train: Counts, recruits: tuple[int, ...]) -> Counts:
    return tuple((kind, min(n, recruits[kind])) for kind, n in train if recruits[kind])


def _can_be_mended(building: Building) -> bool:
    return 0 < building.damage <= len(REPAIR_PRICES)


class Opportunities:
    """What is open to one seat, at the `turn` stage of its own turn."""

    def __init__(self, variant: Variant, table: ManhattanPublic, seat: int) -> None:
        self.variant, self.table, self.seat = variant, table, seat
        self.player, self.jobs = table.players[seat], jobs.jobs_of(variant.box)
        self.stock, self.ready = jobs.stock_of(self.player), jobs.workers_of(self.player)
        supply = table.recruits(seat)
        self.recruits = tuple([of_kind(supply, kind) for kind in KINDS])
        self.spaces = [
            self.jobs[name]
            for name, staff in zip(variant.box.spaces, table.board, strict=True)
            if table.turn.board_open and (not staff or self.jobs[name].kind == "construction")
        ]

    def most_fuel(self, good: int) -> int:
        """A quick upper bound on how much of a fuel the seat could put into bombs in this turn."""
        if not any(self.ready):
            return self.stock[good]
        vacant = [each for each in self.player.buildings if not each.staff]
        own = sum([self.jobs[each.name].most[good] for each in vacant if not each.damage])
        rivals = sorted([job.most[good] for job in self._rivals_buildings()], reverse=True)

        def opened_by(space: Job) -> int:
            if space.kind == "construction":
                return max([self.jobs[name].most[good] for name in self.table.market], default=0)
            if space.kind == "repair":
                return sum([self.jobs[each.name].most[good] for each in vacant if _can_be_mended(each)])
            return sum(rivals[: self.player.spies + space.most[SPY]]) if space.kind == "espionage" else 0

        by_board = max([space.most[good] + opened_by(space) for space in self.spaces], default=0)
        return self.stock[good] + own + by_board + sum(rivals[: self.table.turn.spy_uses])

    def _rivals_buildings(self) -> list[Job]:
        return [
            self.jobs[building.name]
            for seat, rival in enumerate(self.table.players)
            if seat != self.seat
            for building in rival.buildings
            if not building.staff and not building.damage
        ]

    def _of(self, job: Job) -> list[Use]:
        return _uses_of(job, self.recruits if job.site.trains else ())

    def _openings(self, job: Job) -> list[Use]:
        """The main board comes before any building, so it must be paid and staffed from what is at hand."""
        return [use for use in self._of(job) if self._is_at_hand(use)]

    def _is_at_hand(self, use: Use) -> bool:
        staffed = all(map(le, use.crew, self.ready)) and sum(use.crew) <= sum(self.ready)
        return staffed and all(n <= self.stock[good] for good, n in use.way.pay)

    def drafts(self) -> list[Use]:
        """Each placement on Design, before its pick is chosen."""
        designs = [job for job in self.spaces if job.kind == "design" and self.table.offer]
        return [use for job in designs for use in self._openings(job)]

    def uses(self) -> list[Use]:
        """Every use that gains something. The seat's own buildings come first, as the plainest."""
        vacant = [each for each in self.player.buildings if not each.staff]
        uses = [use for each in vacant if not each.damage for use in self._of(self.jobs[each.name])]
        uses += self._spying(None, self.table.turn.spy_uses)
        unlocked: list[Use] = []
        for job in self.spaces:
            for use in self._openings(job) if job.kind != "design" else ():
                opening = use
                if job.kind == "construction":
                    unlocked += self._buying(use, job.site.bribe)
                elif job.kind == "espionage":
                    opening = replace(use, allowance=min(CAPS["spy"], self.player.spies + use.net[SPY]))
                    unlocked += self._spying(opening, opening.allowance)
                elif job.kind == "repair":
                    opening = replace(use, allowance=len(REPAIR_PRICES))
                    unlocked += [
                        replace(mended, opening=opening, toll=each.damage)
                        for each in filter(_can_be_mended, vacant)
                        for mended in self._of(self.jobs[each.name])
                    ]
                uses.append(opening)
        return [use for use in uses + unlocked if max(use.net) > 0]

    def _spying(self, opening: Use | None, spies: int) -> list[Use]:
        return [
            replace(use, opening=opening, toll=toll)
            for job in (self._rivals_buildings() if spies else ())
            for use in self._of(job)
            if (toll := 1 if self.variant.spy_takes_a_building else sum(use.crew)) <= spies
        ]

    def _buying(self, placing: Use, own_bribe: int) -> Iterator[Use]:
        """Each purchase, which may bring bribes, and the uses of its building."""
        table, crews = replace(self.table, bribes=self.table.bribes + own_bribe), [placing.crew]
        laborers, engineers, scientists, anybody = placing.crew
        if anybody and not engineers:
            crews.append((laborers, 1, scientists, anybody - 1))
        for slot, name in enumerate(table.market):
            for crew in crews if price(slot, True) < price(slot, False) else crews[:1]:
                due, bribes = price(slot, crew[ENGINEER] > 0), bribes_won(table, slot)
                opening = _purchase(placing, crew, due, bribes, name)
                if self._is_at_hand(opening):
                    yield opening
                    yield from [replace(use, opening=opening) for use in self._of(self.jobs[name])]


@lru_cache(maxsize=1024)
def _purchase(placing: Use, crew: tuple[int, ...], due: int, bribes: int, building: str) -> Use:
    """The space pays out before the purchase, and the bribes come after it."""
    pay, covered = dict(placing.way.pay), min(due, dict(placing.way.get).get(MONEY, 0))
    pay[MONEY] = pay.get(MONEY, 0) + due - covered
    way = placing.way._replace(pay=tuple(pay.items()), get=(*placing.way.get, (MONEY, bribes - covered)))
    return replace(_use(placing.target, crew, way, placing.job), card=building)
