"""What a move costs and brings, and what pacts forbid. Play, checks and previews all use these."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.games.manhattan import goods
from game.games.manhattan.cards import Box
from game.games.manhattan.goods import CAPS, CONTRACTORS, HIRED, OWN, Amount, Crew, Goods, Worker
from game.games.manhattan.moves import BombAction, Build, Load
from game.games.manhattan.state import BuiltBomb, ManhattanPublic, Pact, Player, Posted, Staff, Turn
from game.games.manhattan.variant import FREE_SLOTS, LOAD_POINTS, PRICES, REPAIR_PRICES

SUPPLY, TEST_COUNTER = "@supply", "@test"
"""The names of a player's two places that are not cards. No card's name has an @."""


class Return(Struct, frozen=True, gc=False):
    """Where one worker comes from and goes to when a seat retrieves."""

    worker: Worker
    source: str
    """A space, a building, a bomb, or the retriever's `SUPPLY` or `TEST_COUNTER`."""
    holder: int | None
    """The seat whose place that is; None for the main board."""
    home: int | None
    """The seat that gets it back; None for the general supply."""


def goods_gained(player: Player, cost: Goods, output: Goods) -> Goods:
    """The part of an output, workers aside, for which the player's tracks have room once the cost is paid."""
    gained = []
    for amount in output:
        good, n = amount
        if good in CAPS and n > (room := CAPS[good] - player.have(good)):
            if fitting := min(n, room + goods.amount_of(cost, good)):
                gained.append(Amount(good, fitting))
        elif good not in OWN:
            gained.append(amount)
    return tuple(gained)


def price(slot: int, by_engineer: bool) -> int:
    return 0 if by_engineer and slot < FREE_SLOTS else PRICES[slot]


def bribes_won(table: ManhattanPublic, slot: int) -> int:
    """The bribes that go to whoever builds from this slot."""
    return table.bribes if slot == 0 else 0


def repair_price(table: ManhattanPublic, seat: int) -> int:
    """The price of mending the next point of damage, for the seat that is now repairing."""
    return 0 if seat == table.turn.seat else REPAIR_PRICES[table.turn.repairs]


def has_workers_out(player: Player) -> bool:
    """Whether any worker of the player's own colour is placed."""
    return (
        sum(player.workers[: goods.KIND_COUNT]) + sum(player.reserve)
        < goods.KIND_COUNT * goods.WORKERS_OF_A_KIND
    )


def can_retrieve(turn: Turn, player: Player) -> bool:
    return not turn.placing and has_workers_out(player)


def can_act_on_bombs(turn: Turn, player: Player) -> bool:
    """A bomb action rules out retrieving, so the turn must be able to end with a placement."""
    return turn.placed or any(player.workers)


def returns(box: Box, table: ManhattanPublic, seat: int) -> tuple[Return, ...]:
    """Every worker that moves when `seat` retrieves."""
    moving = []
    for name, staff in zip(box.spaces, table.board, strict=True):
        for posted in staff:
            if posted.seat == seat or posted.worker in CONTRACTORS:
                moving.append(_going_home(posted, name, None))
    for holder, player in enumerate(table.players):
        for building in player.buildings:
            for posted in building.staff:
                if holder == seat or is_own(posted, seat):
                    moving.append(_going_home(posted, building.name, holder))
    player = table.players[seat]
    moving += [_going_home(posted, bomb.name, seat) for bomb in player.bombs for posted in bomb.staff]
    moving += [_going_home(posted, TEST_COUNTER, seat) for posted in player.test_staff]
    for worker in HIRED.values():
        moving += [Return(worker, SUPPLY, seat, None)] * player.workers[worker]
    return tuple(moving)


@lru_cache(maxsize=1024)
def posting(crew: Crew, seat: int) -> Staff:
    return tuple(Posted(worker, seat) for worker in crew)


def is_own(posted: Posted, seat: int) -> bool:
    return posted.seat == seat and posted.worker not in CONTRACTORS


def _going_home(posted: Posted, source: str, holder: int | None) -> Return:
    return Return(posted.worker, source, holder, None if posted.worker in CONTRACTORS else posted.seat)


def scored(box: Box, player: Player) -> Player:
    """The player with each bomb's points and the score worked out afresh."""
    tested = player.test is not None
    bombs = tuple(
        replace(bomb, points=box.bombs[bomb.name].value(tested) + LOAD_POINTS * bomb.loaded)
        for bomb in player.bombs
    )
    return replace(player, bombs=bombs, score=sum(bomb.points for bomb in bombs) + (player.test or 0))


def bomb_cost(box: Box, move: BombAction) -> Goods:
    bomb = box.bombs[move.bomb]
    if isinstance(move, Build):
        return (Amount(bomb.fuel, bomb.amount),) if bomb.amount else ()
    if isinstance(move, Load):
        bomber = (Amount("bomber", 1),)
        return (Amount("money", bomb.load_cost), *bomber) if bomb.load_cost else bomber
    return ()


def with_bomb_action(box: Box, table: ManhattanPublic, seat: int, move: BombAction) -> Player:
    """The player's bombs, test counter and score after a bomb action. Nothing is paid yet."""
    player = table.players[seat]
    if isinstance(move, Build):
        built = BuiltBomb(move.bomb, 0, staff=posting(move.crew, seat))
        return scored(box, replace(player, bombs=(*player.bombs, built)))
    if isinstance(move, Load):
        bombs = tuple(replace(bomb, loaded=True) if bomb.name == move.bomb else bomb for bomb in player.bombs)
        return scored(box, replace(player, bombs=bombs))
    staff = next(bomb.staff for bomb in player.bombs if bomb.name == move.bomb)
    bombs = tuple(bomb for bomb in player.bombs if bomb.name != move.bomb)
    return scored(box, replace(player, bombs=bombs, test=table.test_counters[0], test_staff=staff))


def forbidding(pacts: Iterable[Pact], striker: int, victim: int) -> Pact | None:
    """A pact that keeps one seat from striking another."""
    for pact in pacts:
        parties = (pact.offerer, pact.partner)
        if striker in parties and (victim in parties if pact.target is None else victim != pact.target):
            return pact
    return None


def contradicts(pacts: Iterable[Pact], new: Pact) -> bool:
    """Whether a new pact names a target that a party must spare, or makes peace with a party's target."""
    parties = (new.offerer, new.partner)
    if new.target is not None:
        return any(forbidding(pacts, party, new.target) for party in parties)
    return any(
        pact.target in parties and (pact.offerer in parties or pact.partner in parties) for pact in pacts
    )
