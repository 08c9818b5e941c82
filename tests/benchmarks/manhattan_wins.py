"""Do Manhattan's bots take every win that a turn allows? A separate search, on the rules alone, checks.

python -m tests.benchmarks manhattan_wins [--games 300] [--seed 9001] [--level normal]

The games have 2 to 5 players in turn, and both readings of the spies. The search shares no code with the
bots. It tries the rules' moves forwards, from the start of each turn that did not win, and its shortcuts
assume the built-in cards. It also searches each turn that did, to show that it can find a win.
"""

import argparse
import sys
from collections import Counter
from functools import cache
from itertools import accumulate, combinations, product

from msgspec.structs import replace

from game.bots import choose, move_seed
from game.games.manhattan import moves
from game.games.manhattan.crews import fits
from game.games.manhattan.goods import KINDS, STOCKS, WORKERS, amount_of, of_kind
from game.games.manhattan.variant import LOAD_POINTS
from game.rules import Match, Refusal, Seat, Setup

MOST_POSITIONS = 30_000


class GaveUpError(Exception):
    pass


class TurnSearch:
    """Whether the seat whose turn it is can force a win before that turn ends."""

    def __init__(self, rules, position):
        self.rules, self.box, self.seat = rules, rules.box, position.table.turn.seat
        self.known = {}

    def wins(self, position):
        if position.to_move is None:
            return True
        key = self.essence(position)
        if key not in self.known:
            if len(self.known) > MOST_POSITIONS:
                raise GaveUpError
            self.known[key] = self.might_win(position) and self.some_line_wins(position)
        return self.known[key]

    def some_line_wins(self, position):
        view = self.rules.view(position, position.to_move)
        if position.to_move == self.seat:
            return any(self.wins(self.rules.after(position, move)[0]) for move in self.tries(view))
        # A rival's repairs cannot take anything away, but its pick can.
        answers = self.rules.moves(view) if view.stage == "draft" else [moves.DONE]
        return all(self.wins(self.rules.after(position, move)[0]) for move in answers)

    def tries(self, view):
        """The listed moves that stay in the turn, each placement with every crew that could be best."""
        if view.stage == "strike":
            return [moves.DONE]  # a strike only spends planes
        listed = [move for move in self.rules.moves(view) if move not in (moves.END_TURN, moves.RETRIEVE)]
        tries = [move for move in listed if not isinstance(move, moves.Place)]
        placings = [move for move in listed if isinstance(move, moves.Place)]
        for move in dict.fromkeys(replace(move, crew=()) for move in placings):
            crews = crews_for(self.box.sites[move.target], view.table.players[self.seat].workers)
            tries += [replace(move, crew=crew) for crew in crews]
        return [move for move in tries if not self.rules.check(view, move)]

    def essence(self, position):
        """What is left of a position once it no longer matters who went where."""
        table, player = position.table, position.table.players[self.seat]
        by_kind = [
            tuple(own + hired for own, hired in zip(supply[:3], supply[3:], strict=True))
            for supply in (player.workers, table.recruits(self.seat))
        ]
        return (
            position.to_move,
            table.stage,
            table.turn,
            (player.money, player.yellowcake, player.uranium, player.plutonium, player.bombers, player.test),
            *by_kind,
            frozenset((bomb.name, bomb.loaded) for bomb in player.bombs),
            position.secrets.hands[self.seat],
            position.secrets.packets[position.to_move][-1] if table.stage == "draft" else (),
            tuple((each.name, each.damage) for each in player.buildings if not each.staff),
            tuple(self.rivals_buildings(table)) if table.turn.spy_uses else (),
        )

    def rivals_buildings(self, table):
        rivals = table.players[: self.seat] + table.players[self.seat + 1 :]
        return [
            each.name for rival in rivals for each in rival.buildings if not each.staff and not each.damage
        ]

    def might_win(self, position):
        """False only if the goal is out of reach even with every mine, factory and university free."""
        table, player = position.table, position.table.players[self.seat]
        if table.stage != "turn" or table.turn.board_open:
            return True
        own = [each.name for each in player.buildings if not each.staff and not each.damage]
        spies = table.turn.spy_uses
        if not any(player.workers):
            own, spies = [], 0
        own, spied = (
            [self.box.sites[name] for name in names] for names in (own, self.rivals_buildings(table))
        )
        goods = {good: player.have(good) for good in STOCKS} | {k: of_kind(player.workers, k) for k in KINDS}
        goods |= {"workers": sum(player.workers), "spies": spies}
        for good in ("money", "yellowcake", "bomber", "engineer", "scientist", "workers"):
            best = sorted([most_from(site, good) for site in spied], reverse=True)[:spies] if spies else []
            goods[good] += sum([most_from(site, good) for site in own]) + sum(best)
        plants = [(site, 0) for site in own] + [(site, 1) for site in spied if spies]
        plants = [(site, spy) for site, spy in plants if site.kind in ("enrichment", "reactor")]
        hand = [self.box.bombs[name] for name in position.secrets.hands[self.seat]]
        return self.might_refine(table, hand, sorted(plants, key=lambda pair: pair[0].kind), goods)

    def might_refine(self, table, hand, plants, goods):
        if self.might_build(table, hand, [], goods):
            return True
        for index, (site, spy) in enumerate(plants):
            for crew, cost, output in product(site.crews, site.costs, site.outputs):
                if left := after_paying(goods, (*cost, ("spies", spy)), crew):
                    left |= {good: left[good] + n for good, n in output}
                    if self.might_refine(table, hand, plants[index + 1 :], left):
                        return True
        return False

    def might_build(self, table, hand, new, goods):
        if self.best_score(table, new, goods) >= self.rules.goal:
            return True
        for index, bomb in enumerate(hand):
            left = bomb.amount <= goods[bomb.fuel] and after_paying(
                goods, [(bomb.fuel, bomb.amount)], *bomb.crews
            )
            if left and self.might_build(table, hand[index + 1 :], [*new, bomb], left):
                return True
        return False

    def best_score(self, table, new, goods):
        player = table.players[self.seat]
        bombs = [*new, *[self.box.bombs[bomb.name] for bomb in player.bombs]]
        unloaded = [*new, *[self.box.bombs[bomb.name] for bomb in player.bombs if not bomb.loaded]]
        bills = accumulate(sorted([bomb.load_cost for bomb in unloaded])[: goods["bomber"]])
        loads = len(bombs) - len(unloaded) + sum([bill <= goods["money"] for bill in bills])
        points = sum([bomb.value(player.test is not None) for bomb in bombs]) + (player.test or 0)
        testable = [bomb.points_tested for bomb in bombs if bomb.fuel == "plutonium" and player.test is None]
        if not testable:
            return points + LOAD_POINTS * loads
        tested = sum([bomb.points_tested for bomb in bombs]) - min(testable) + table.test_counters[0]
        return max(points + LOAD_POINTS * loads, tested + LOAD_POINTS * min(loads, len(bombs) - 1))


@cache
def crews_for(site, workers):
    """One crew for each mix of kinds. No card needs a laborer, so only those with most laborers count."""
    at_hand = [worker for worker in WORKERS for _ in range(workers[worker])]
    crews = [crew for crew in combinations(at_hand, sum(n for _, n in site.crews[0])) if fits(crew, site)]
    mixes = {tuple(sorted(worker.kind for worker in crew)): crew for crew in crews}
    most = max((mix.count("laborer") for mix in mixes), default=0)
    return [
        crew for mix, crew in mixes.items() if mix.count("laborer") == most or site.kind == "construction"
    ]


@cache
def most_from(site, good):
    if good != "workers":
        return max(amount_of(output, good) for output in site.outputs)
    trained = max(sum(amount_of(output, kind) for kind in KINDS) for output in site.outputs)
    return max(0, trained - min(sum(n for _, n in crew) for crew in site.crews))


def after_paying(goods, cost, crew):
    """The goods that are left, or None if they do not suffice."""
    left = dict(goods)
    for good, n in (*cost, *crew, ("workers", sum([n for _, n in crew]))):
        left[good] -= n
    return left if min(left.values()) >= 0 else None


def can_win(rules, position):
    """True or False, or None if the search was too large."""
    try:
        return TurnSearch(rules, position).wins(position)
    except GaveUpError:
        return None


def has_the_fuel(rules, position):
    """False only if the goal is out of reach even with every plant free, and all else in plenty."""
    search, table, box = TurnSearch(rules, position), position.table, rules.box
    player, goods = table.players[search.seat], dict.fromkeys((*STOCKS, *KINDS, "workers"), 99)
    for fuel in ("uranium", "plutonium"):
        own, spied, public = (
            sorted([most_from(box.sites[name], fuel) for name in names], reverse=True)
            for names in (
                [each.name for each in player.buildings if not each.staff],
                search.rivals_buildings(table),
                [*table.market, *box.spaces],
            )
        )
        goods[fuel] = player.have(fuel) + sum(own) + max(public[0], sum(spied[: player.spies + 1]))
    hand = [box.bombs[name] for name in (*position.secrets.hands[search.seat], *table.offer)]
    return any(player.workers) and search.might_build(table, hand, [], goods)


def played(number, seed, level):
    """Game `number` of a run. The games have 2 to 5 players in turn."""
    seats = tuple(Seat(f"P{seat + 1}", level) for seat in range(2 + number % 4))
    options = {"spies": "buildings"} if number // 4 % 3 == 2 else {}
    match = Match(Setup("manhattan", seats, options, seed * 100_000 + number))
    while not match.over:
        move = choose(
            match.rules, match.view(match.to_move), level, move_seed(match.setup.seed, len(match.steps))
        )
        if isinstance(refusal := match.play(move), Refusal):
            raise RuntimeError(f"game {number}: a move was refused: {refusal}")
    return match


def turn_starts(match):
    """The number of moves played, and the position, at the start of each turn but the first."""
    starts = {}
    for count, step in enumerate(match.steps, 1):
        if step.position.table.stage == "turn" and step.position.table.turn.number > 1:
            starts.setdefault(step.position.table.turn.number, (count, step.position))
    return list(starts.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=9001)
    parser.add_argument("--level", choices=("easy", "normal", "hard"), default="normal")
    args = parser.parse_args()
    lost, won = Counter(), Counter()
    for number in range(args.games):
        match = played(number, args.seed, args.level)
        *earlier, (_, last) = turn_starts(match)
        won[can_win(match.rules, last)] += 1
        for count, position in earlier:
            verdict = has_the_fuel(match.rules, position) and can_win(match.rules, position)
            lost[verdict] += 1
            if verdict:
                print(f"Game {number}: a win was passed up after move {count}.", flush=True)
    print(
        "| Turns | Searched | A certain win | No certain win | Too large to search |\n|---|--:|--:|--:|--:|"
    )
    for name, counts in (("That did not win", lost), ("That won", won)):
        print(f"| {name} | {counts.total():,} | {counts[True]:,} | {counts[False]:,} | {counts[None]:,} |")
    return int(lost[True] > 0)


if __name__ == "__main__":
    sys.exit(main())
