"""One seat's analysis of a position: its bomb plan, and the value of each good, worker and building."""

from functools import cached_property, lru_cache
from itertools import accumulate

from game.games.manhattan.bots import jobs
from game.games.manhattan.bots.bomb_plan import (
    POINTS_A_PLUTONIUM,
    POINTS_A_URANIUM,
    BombPlan,
    Resources,
    best_bomb_plan,
    effort_a_point,
)
from game.games.manhattan.bots.jobs import ENGINEER, FIGHTER, MONEY, PLUTONIUM, SCIENTIST, URANIUM, YELLOWCAKE
from game.games.manhattan.bots.production import Appraiser, Production, plain_yield
from game.games.manhattan.bots.weights import Weights
from game.games.manhattan.cards import Bomb
from game.games.manhattan.goods import CAPS, STOCKS, WORKERS_OF_A_KIND
from game.games.manhattan.rules import Manhattan
from game.games.manhattan.state import ManhattanView, Player

MAX_USEFUL = 120
"""More money or yellowcake than this makes no difference to a plan."""
LIMITS = [CAPS.get(good, MAX_USEFUL) for good in STOCKS]
# Rough rates, for estimating what the rest of the game will take.
DOLLARS_A_URANIUM, YELLOWCAKE_A_FUEL = 3, 2.2
POINTS_A_LOADING_DOLLAR, POINTS_A_LOADED_BOMB = 8, 30
FEW_FIGHTERS = 2
"""One visit to the fighter plant keeps off a rival with fewer fighters than this."""


def fuel_to_go(goal: int, player: Player) -> float:
    """Roughly how much more fuel a player needs to win, judged from public information."""
    return max(0.0, (goal - player.score) / POINTS_A_URANIUM - player.uranium - 0.8 * player.plutonium)


class Analysis:
    def __init__(self, rules: Manhattan, view: ManhattanView, weights: Weights) -> None:
        self.rules, self.view, self.weights, self.seat = rules, view, weights, view.own_seat
        self.table, self.jobs = view.table, jobs.jobs_of(rules.box)
        self.player = player = view.table.players[view.own_seat]
        self.rivals = [seat for seat in range(rules.players) if seat != view.own_seat]
        self.working = jobs.in_order([self.jobs[each.name] for each in player.buildings if not each.damage])
        self.production = Production(self.working)
        self.hand = tuple(rules.box.bombs[name] for name in view.hand)
        self.resources = self._resources()
        self.bomb_plan = best_bomb_plan(self.hand, self.resources)
        self.fuel_wanted = self._fuel_wanted()
        """Uranium and plutonium still to be made."""
        nearest_rival = min(fuel_to_go(rules.goal, view.table.players[seat]) for seat in self.rivals)
        self.cycles = min(
            weights.most_cycles, min(sum(self.fuel_wanted), nearest_rival + 4) / weights.fuel_a_cycle
        )
        """The estimated number of cycles of placing and retrieving until the game ends."""
        self.owned = [WORKERS_OF_A_KIND - n for n in player.reserve]
        self.wage = weights.labour / sum(self.owned)
        """What it costs to tie a worker up until the next retrieval."""
        self.values = self._values()
        """For each good, the value of holding each amount."""
        self.recruits = self._recruits()
        """For each kind, the value of one more own worker, indexed by how many the seat has."""

    def _resources(self) -> Resources:
        player, weights, bombs = self.player, self.weights, self.rules.box.bombs
        uranium, plutonium = (
            price * (1 - weights.own_refinery * min(3.0, self.production.makes[good]))
            for price, good in ((weights.uranium, URANIUM), (weights.plutonium, PLUTONIUM))
        )
        return Resources(
            self.rules.goal,
            tuple((bombs[bomb.name], bomb.loaded) for bomb in player.bombs),
            self.table.test_counters[0] if player.test is None else player.test,
            player.test is not None,
            player.uranium,
            player.plutonium,
            player.bombers,
            uranium,
            plutonium,
            weights.money,
            weights.bomber,
            weights.unknown_bombs,
            weights.point_to_draft,
            weights.draft_effort,
            weights.worker_effort,
        )

    def _fuel_wanted(self) -> list[float]:
        bomb_plan, resources = self.bomb_plan, self.resources
        uranium: float = bomb_plan.fuel("uranium") - resources.uranium
        plutonium: float = bomb_plan.fuel("plutonium") - resources.plutonium
        if bomb_plan.shortfall:
            by_uranium = max(3.0, bomb_plan.shortfall / POINTS_A_URANIUM)
            for_the_test = 0 if resources.tested or bomb_plan.test else 2
            by_plutonium = max(4.0, bomb_plan.shortfall / POINTS_A_PLUTONIUM) + for_the_test
            uranium_effort = (by_uranium + min(0, uranium)) * resources.uranium_effort
            plutonium_effort = (by_plutonium + min(0, plutonium)) * resources.plutonium_effort
            # While the two fuels are about equally good, the bot pursues both.
            advantage = (plutonium_effort - uranium_effort) / (by_uranium * resources.uranium_effort)
            lean = min(1.0, max(0.0, 0.5 + 2 * advantage))
            uranium, plutonium = uranium + lean * by_uranium, plutonium + (1 - lean) * by_plutonium
        return [max(0.0, uranium), max(0.0, plutonium)]

    def _values(self) -> list[list[float]]:
        weights, player, bomb_plan, uses = self.weights, self.player, self.bomb_plan, self.production.uses
        uranium, plutonium = self.fuel_wanted
        fuel, later = uranium + plutonium, weights.needed_later
        loading = (
            sum(bomb.load_cost for bomb in bomb_plan.loads) + bomb_plan.shortfall / POINTS_A_LOADING_DOLLAR
        )
        pocket = weights.pocket_money * min(1.0, self.cycles / 3)
        money = DOLLARS_A_URANIUM * uranium + loading + pocket
        money_soon = max(uses[MONEY], DOLLARS_A_URANIUM) + pocket + loading / max(1.0, self.cycles)
        yellowcake = max(YELLOWCAKE_A_FUEL * fuel, min(uses[YELLOWCAKE], 3 * fuel))
        yellowcake_soon = max(uses[YELLOWCAKE], 2) + weights.yellowcake_buffer
        spare_fuel = weights.spare_fuel if bomb_plan.shortfall else weights.needless_fuel
        bombers = len(bomb_plan.loads) + bomb_plan.shortfall / POINTS_A_LOADED_BOMB
        return [
            self._tiers(weights.money, min(money_soon, money), later, money),
            self._tiers(weights.yellowcake, min(yellowcake_soon, yellowcake), later, yellowcake),
            self._tiers(weights.uranium, player.uranium + uranium, spare_fuel, MAX_USEFUL),
            self._tiers(weights.plutonium, player.plutonium + plutonium, spare_fuel, MAX_USEFUL),
            self._fighter_values(),
            self._tiers(weights.bomber, bombers, weights.spare_plane / weights.bomber, 7),
            self._tiers(weights.spy * self.cycles, 3, 0.5, MAX_USEFUL),
        ]

    def _tiers(self, price: float, soon: float, later_share: float, in_all: float) -> list[float]:
        """The value of each amount: the full price up to `soon`, less up to `in_all`, and little beyond."""
        first = min(MAX_USEFUL, round(soon))
        second = max(0, min(MAX_USEFUL, round(in_all)) - first)
        return _running_totals(price, first, price * later_share, second, price * self.weights.surplus)

    def _fighter_values(self) -> list[float]:
        """Fighters matter until they outnumber every rival's, and most at the point where they do."""
        weights, rivals = self.weights, [self.table.players[seat] for seat in self.rivals]
        threat = max(rival.fighters for rival in rivals)
        values = self._tiers(
            weights.fighter, (threat + 1) * bool(self.working), weights.spare_plane / weights.fighter, 6
        )[: LIMITS[FIGHTER] + 1]
        yields = sorted((plain_yield(job, weights) for job in self.working), reverse=True)
        for rival in rivals:
            safety = weights.defence * sum(yields[: rival.bombers]) * min(2.0, self.cycles) / len(rivals) ** 2
            for fighters in range(rival.fighters + 1, LIMITS[FIGHTER] + 1):
                values[fighters] += safety
        # A rival's first bomber is mostly kept for loading. With no fighter, the rest get through free.
        exposed = max(
            sum(yields[: max(0, rival.bombers - 1)])
            * (weights.stoppable_raid if rival.fighters < FEW_FIGHTERS else 1)
            for rival in rivals
        )
        values[0] -= weights.last_fighter * exposed * min(1.0, self.cycles)
        return values

    def _recruits(self) -> list[list[float]]:
        weights, value = self.weights, []
        crews = [jobs.crew_counts(bomb.crews[0]) for bomb in self.bomb_plan.build]
        for kind, first in enumerate((weights.engineer, weights.engineer, weights.scientist)):
            needed = max(
                self.production.places[kind], kind in (ENGINEER, SCIENTIST), *(crew[kind] for crew in crews)
            )
            value.append(
                [
                    first * (self.cycles + 1) * weights.further_worker**owned
                    + weights.missing_worker * (owned < needed)
                    for owned in range(WORKERS_OF_A_KIND)
                ]
            )
        return value

    @cached_property
    def appraiser(self) -> Appraiser:
        return Appraiser(
            self.production, self.weights, self.fuel_wanted, self.cycles, jobs.stock_of(self.player)
        )

    @cached_property
    def market(self) -> list[tuple[jobs.Job, float]]:
        """Each slot's building, and its value."""
        return [(self.jobs[name], self.appraiser.value(self.jobs[name])) for name in self.table.market]

    def plan_with(self, *bombs: Bomb) -> BombPlan:
        return best_bomb_plan((*self.hand, *bombs), self.resources)

    def can_fuel(self, bomb: Bomb) -> bool:
        """Whether the seat has a building that makes the bomb's fuel, or holds half of what it takes."""
        good = STOCKS.index(bomb.fuel)
        makes = any(self.jobs[each.name].most[good] for each in self.player.buildings)
        return makes or 2 * self.player.have(bomb.fuel) >= bomb.amount

    def best_pick(self, names: tuple[str, ...]) -> Bomb:
        bombs = [self.rules.box.bombs[name] for name in names]
        return min(
            [bomb for bomb in bombs if self.can_fuel(bomb)] or bombs,
            key=lambda bomb: (
                self.plan_with(bomb).effort + self.weights.lean_pick * effort_a_point(bomb, self.resources)
            ),
        )

    @cached_property
    def plan_after_draft(self) -> BombPlan:
        """The bomb plan after starting a draft. The designer picks first, so one new bomb is certain."""
        return self.plan_with(self.best_pick(self.table.offer))

    @cached_property
    def draft_value(self) -> float:
        """The value of going to Design now."""
        bomb_plan, weights = self.bomb_plan, self.weights
        value = weights.design * (bomb_plan.effort - self.plan_after_draft.effort)
        if bomb_plan.shortfall:
            value += weights.design * weights.last_card
            for good, fuel in zip(jobs.FUELS, ("uranium", "plutonium"), strict=True):
                idle = jobs.stock_of(self.player)[good] - bomb_plan.fuel(fuel)
                value += weights.idle_fuel * max(0, idle)
                value += weights.jammed_fuel * (idle + self.production.makes[good] > LIMITS[good] - 2)
        return value


@lru_cache(maxsize=512)
def _running_totals(price: float, first: int, lower_price: float, second: int, rest: float) -> list[float]:
    each = [price] * first + [lower_price] * second + [rest] * (MAX_USEFUL - first - second)
    return list(accumulate(each, initial=0.0))
