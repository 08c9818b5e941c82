"""A simplified model of one seat's turn that is quick to copy and play forward. Rivals do not move."""

from typing import NamedTuple

from game.games.manhattan.bots import jobs
from game.games.manhattan.bots.analysis import LIMITS, MAX_USEFUL, Analysis
from game.games.manhattan.bots.jobs import BOMBER, ENGINEER, LABORER, MONEY, PLUTONIUM, SCIENTIST, URANIUM
from game.games.manhattan.cards import Bomb
from game.games.manhattan.goods import WORKERS_OF_A_KIND
from game.games.manhattan.moves import Detonate, Load
from game.games.manhattan.variant import LOAD_POINTS

WINNING = 100.0
Headcount = tuple[int, ...]
"""The numbers of laborers, engineers and scientists."""


class Staffing(NamedTuple):
    """A placement or a bomb to build, before its workers are split into own ones and contractors."""

    target: str
    heads: Headcount
    way: jobs.Way | None = None


Step = Staffing | Detonate | Load


class SimulatedTurn:
    __slots__ = (
        "analysis",
        "bomb_plan",
        "bought",
        "built",
        "contractors",
        "free",
        "owned",
        "placed",
        "ready",
        "spent",
        "steps",
        "stock",
        "tested",
        "to_build",
        "value",
        "won",
    )

    def __init__(self, analysis: Analysis) -> None:
        player, bombs = analysis.player, analysis.rules.box.bombs
        self.analysis = analysis
        self.stock = [min(n, MAX_USEFUL) for n in jobs.stock_of(player)]
        self.spent = [0] * len(self.stock)
        """Fuel and bombers that went into bombs, and so still count towards what was wanted."""
        self.ready = jobs.workers_of(player)
        """The workers that can be placed. This list and the next two are indexed by kind."""
        self.owned = analysis.owned.copy()
        """The workers of the seat's colour that have left the general supply."""
        self.contractors = list(analysis.table.contractors)
        """The contractors in the general supply."""
        busy = {building.name for building in player.buildings if building.staff}
        self.free = [job for job in analysis.working if job.name not in busy]
        self.bomb_plan, self.to_build = analysis.bomb_plan, analysis.bomb_plan.build
        self.built = tuple((bombs[bomb.name], bomb.loaded) for bomb in player.bombs)
        self.tested = player.test is not None
        self.bought = ""
        """The building that was bought from the market, if any."""
        self.steps: tuple[Step, ...] = ()
        self.value = 0.0
        """The value gained since the real position."""
        self.placed, self.won = analysis.table.turn.placed, False

    def copy(self) -> "SimulatedTurn":
        twin = SimulatedTurn.__new__(SimulatedTurn)
        twin.stock, twin.spent, twin.ready = self.stock.copy(), self.spent.copy(), self.ready.copy()
        twin.owned, twin.contractors = self.owned.copy(), self.contractors.copy()
        twin.analysis, twin.bomb_plan, twin.to_build = self.analysis, self.bomb_plan, self.to_build
        twin.free, twin.bought, twin.built, twin.tested = self.free, self.bought, self.built, self.tested
        twin.steps, twin.value, twin.placed, twin.won = self.steps, self.value, self.placed, self.won
        return twin

    # Workers

    def crew_for(self, job: jobs.Job, keep: Headcount | list[int]) -> Headcount | None:
        """Choose a crew for a job: laborers first, then the specialists that are spare beyond `keep`."""
        ready = self.ready
        for laborers, engineers, scientists, anybody in job.crews:
            if laborers > ready[0] or engineers > ready[1] or scientists > ready[2]:
                continue
            for _ in range(anybody):
                spare_engineers = ready[1] - engineers - keep[1]
                spare_scientists = ready[2] - scientists - keep[2]
                if ready[0] > laborers:
                    laborers += 1
                elif spare_engineers > 0 and spare_engineers >= spare_scientists:
                    engineers += 1
                elif spare_scientists > 0:
                    scientists += 1
                else:
                    break
            else:
                return laborers, engineers, scientists
        return None

    def wanted(self) -> list[int]:
        """The engineers and scientists for whom the free refineries, and the next bomb, are waiting."""
        wanted = [0, 0, 0]
        for job in self.free:
            if job.purpose == jobs.REFINES:
                wanted[ENGINEER] += job.crews[0][ENGINEER]
                wanted[SCIENTIST] += job.crews[0][SCIENTIST]
        for bomb in self.to_build:
            if self.stock[_fuel(bomb)] + wanted[SCIENTIST] >= bomb.amount:
                crew = jobs.crew_counts(bomb.crews[0])
                return [0, wanted[ENGINEER] + crew[ENGINEER], wanted[SCIENTIST] + crew[SCIENTIST]]
        return wanted

    def _send(self, target: str, heads: Headcount, way: jobs.Way | None) -> None:
        ready = self.ready
        ready[0] -= heads[0]
        ready[1] -= heads[1]
        ready[2] -= heads[2]
        self.value -= self.analysis.wage * (heads[0] + heads[1] + heads[2])
        self.steps += (Staffing(target, heads, way),)
        self.placed = True

    def retrieve(self) -> None:
        self.value += self.analysis.wage * (sum(self.owned) - sum(self.ready))
        self.ready, self.free = self.owned.copy(), self.analysis.working
        # Contractors that are out now come back about as fast as rivals hire others.
        self.contractors = [max(2, n) for n in self.analysis.table.contractors]

    # Goods

    def gain(self, way: jobs.Way) -> float | None:
        """What a way of using a job would add, wages aside. None if its cost cannot be paid."""
        stock, spent, values, total = self.stock, self.spent, self.analysis.values, 0.0
        for good, n in way.pay:
            if stock[good] < n:
                return None
            level = stock[good] + spent[good]
            total += values[good][level - n] - values[good][level]
        for good, n in way.get:
            have, offset = stock[good], spent[good]
            after = have + n if have + n < LIMITS[good] else LIMITS[good]
            total += values[good][after + offset] - values[good][have + offset]
        for kind, n in way.train:
            owned = self.owned[kind]
            total += sum(self.analysis.recruits[kind][owned : owned + n])
            total += self.analysis.wage * min(n, WORKERS_OF_A_KIND - owned + self.contractors[kind])
        return total

    def use(self, job: jobs.Job, heads: Headcount, way: jobs.Way, gain: float) -> None:
        """Place a crew, pay and collect. `gain` is what that is worth."""
        self._send(job.name, heads, way)
        self.value += gain
        stock = self.stock
        for good, n in way.pay:
            stock[good] -= n
        for good, n in way.get:
            stock[good] = min(stock[good] + n, LIMITS[good])
        for kind, n in way.train:
            own = min(n, WORKERS_OF_A_KIND - self.owned[kind])
            hired = min(n - own, self.contractors[kind])
            self.owned[kind] += own
            self.contractors[kind] -= hired
            self.ready[kind] += own + hired

    def adjust(self, good: int, n: int) -> None:
        """Gain or lose goods outside any job."""
        values, before = self.analysis.values[good], self.stock[good]
        self.stock[good] = after = max(0, min(before + n, LIMITS[good]))
        self.value += values[after + self.spent[good]] - values[before + self.spent[good]]

    # The rest of a turn

    def open_up(self, job: jobs.Job) -> None:
        """Add a building to those that this turn can use."""
        self.free = jobs.in_order([*self.free, job])

    def run_buildings(self) -> None:
        """Use every free building that pays, each before those that it feeds, and then the bombs."""
        self.run_bombs()
        if self.free and any(self.ready) and not self.won:
            self._run(self.wanted())
            self.run_bombs()
            if self.free and any(self.ready[1:]) and not self.won:
                self._run([0, 0, 0])  # those who were kept back and found no work
                self.run_bombs()

    def _run(self, keep: list[int]) -> None:
        wage, unused = self.analysis.wage, []
        for job in self.free:
            heads = self.crew_for(job, keep)
            if heads is not None:
                best, best_merit = None, wage * job.size
                for way in job.ways:
                    gain = self.gain(way)
                    if gain is not None:
                        merit = gain + self._trainee_value(way, keep) if way.train else gain
                        if merit > best_merit:
                            best, best_merit = (way, gain), merit
                if best:
                    self.use(job, heads, *best)
                    continue
            unused.append(job)
        self.free = unused

    def _trainee_value(self, way: jobs.Way, keep: list[int]) -> float:
        """The value of new workers to the buildings that are still to run in this turn."""
        ready, relief = self.ready, 0.0
        short_of_anybody = sum([job.size for job in self.free]) - sum(ready)
        for kind, n in way.train:
            n = min(n, WORKERS_OF_A_KIND - self.owned[kind] + self.contractors[kind])
            if kind != LABORER:
                relief += self.analysis.weights.awaited_specialist * max(0, min(n, keep[kind] - ready[kind]))
            relief += self.analysis.weights.awaited_worker * max(0, min(n - 1, short_of_anybody))
        return relief

    def draft(self) -> None:
        self.value += self.analysis.draft_value
        self.bomb_plan = self.analysis.plan_after_draft
        self.to_build = self.bomb_plan.build

    def run_bombs(self) -> None:
        """Build, test and load as much of the bomb plan as is possible now."""
        analysis, stock = self.analysis, self.stock
        before = len(self.steps)
        for bomb in self.to_build:
            if stock[_fuel(bomb)] >= bomb.amount:
                self._build(bomb)
        if not self.built or not (self.placed or any(self.ready)):
            return
        test = self.bomb_plan.test
        if test and not self.tested and any(bomb is test for bomb, _ in self.built):
            self.built = tuple(pair for pair in self.built if pair[0] is not test)
            self.tested = True
            self.steps += (Detonate(test.name),)
        # Money is better spent on fuel until the last bomb is built, unless there is plenty.
        keep = 0.0
        if self.to_build or self.bomb_plan.shortfall:
            keep = analysis.production.uses[MONEY] + analysis.weights.money_before_loading
        for bomb in self.bomb_plan.loads:
            if stock[BOMBER] and stock[MONEY] - keep >= bomb.load_cost and (bomb, False) in self.built:
                self._load(bomb)
        if len(self.steps) > before and self.score() >= analysis.rules.goal:
            self.won = True
            self.value += WINNING

    def _build(self, bomb: Bomb) -> None:
        heads = jobs.crew_counts(bomb.crews[0])[:3]
        if heads[ENGINEER] <= self.ready[ENGINEER] and heads[SCIENTIST] <= self.ready[SCIENTIST]:
            self._send(bomb.name, heads, None)
            self._spend_on_bomb(_fuel(bomb), bomb.amount)
            self.to_build = tuple(other for other in self.to_build if other is not bomb)
            self.built += ((bomb, False),)
            self.value += self.analysis.weights.build + self.analysis.wage * sum(heads)

    def _load(self, bomb: Bomb) -> None:
        self._spend_on_bomb(BOMBER, 1)
        self.adjust(MONEY, -bomb.load_cost)
        self.built = tuple((other, loaded or other is bomb) for other, loaded in self.built)
        self.value += self.analysis.weights.load + self.analysis.weights.money * bomb.load_cost
        self.steps += (Load(bomb.name),)

    def _spend_on_bomb(self, good: int, n: int) -> None:
        """Put goods into a bomb, where they keep their value."""
        self.stock[good] -= n
        self.spent[good] += n

    def score(self) -> int:
        bombs = sum(bomb.value(self.tested) + LOAD_POINTS * loaded for bomb, loaded in self.built)
        return bombs + (self.analysis.resources.counter if self.tested else 0)


def _fuel(bomb: Bomb) -> int:
    return URANIUM if bomb.fuel == "uranium" else PLUTONIUM
