"""Counts the mistakes that a player would notice in games between Manhattan's bots.

python -m tests.benchmarks manhattan_blunders [--games 120] [--seed 9001] [--level normal]

The count sees every hand, so it includes threats that a bot had little reason to expect.
"""

import argparse
from collections import Counter
from itertools import combinations, groupby

from msgspec.structs import replace

from game.bots import choose
from game.games.manhattan import moves
from game.games.manhattan.bots.wins import winning_line
from game.games.manhattan.goods import amount_of
from game.games.manhattan.state import Turn
from tests.benchmarks.manhattan_wins import played

TRUCE = "A truce accepted, of those offered by a player with three quarters of the goal or a win next turn"
BLOCK = "The next player left to win, of the turns in which taking one space would stop it"
SPY = "The same, where spies on one or two buildings would"
STRIKE = "The same, where an air strike would"
HOARD = "No strike, of the last turns with two bombers against an undefended winner who needed a building"
SPENT = (
    "The last fighter spent, of the strikes made while a rival keeps two bombers and nobody is about to win"
)
EXPOSED = "No fighter, of the turns that could have ended with one, facing a rival with two bombers"
STOPPABLE = "The same, where the two fighters of one visit to the plant would have kept every such rival off"
DRAFT = "A bomb picked with no plant for its fuel and under half of it in stock, of the picks with a choice"
ROWS = (TRUCE, BLOCK, SPY, STRIKE, HOARD, SPENT, EXPOSED, STOPPABLE, DRAFT)


def could_win(rules, position, seat):
    """Whether a seat would win, if its turn began now."""
    table = replace(position.table, stage="turn", turn=Turn(seat, 0))
    return bool(winning_line(rules, rules.view(replace(position, to_move=seat, table=table), seat)))


def is_about_to_win(rules, position, seat):
    return position.table.players[seat].score >= 0.75 * rules.goal or could_win(rules, position, seat)


def after(rules, position, *line):
    """The position after those of the moves that are legal."""
    for move in line:
        if not rules.check(rules.view(position, position.to_move), move):
            position, _ = rules.after(position, move)
    return position


def placements(rules, position):
    """One placement for each site."""
    listed = rules.moves(rules.view(position, position.to_move))
    return {move.target: move for move in reversed(listed) if isinstance(move, moves.Place)}


def air_strike(rules, start):
    """The position after placing on an air strike, in a list that is empty if that cannot be done."""
    opening = [move for name, move in placements(rules, start).items() if name.startswith("air-strike")]
    return [after(rules, start, move) for move in opening[:1]]


def defences(rules, start, victim):
    """The kind of each simple defence that the turn allows, and the position after it."""
    rival = start.table.players[victim]
    buildings = [each.name for each in rival.buildings if not each.staff]
    for name, move in placements(rules, start).items():
        site, placed = rules.box.sites[name], after(rules, start, move)
        if site.on_board and site.kind not in ("design", "repair"):  # the rival would draft or mend too
            yield BLOCK, placed
        if site.kind == "espionage":
            visits = [move for name, move in placements(rules, placed).items() if name in buildings]
            for line in (*combinations(visits, 1), *combinations(visits, 2)):
                yield SPY, after(rules, placed, *line)
        if site.kind == "air-strike":
            yield STRIKE, after(rules, placed, *[moves.Attack(victim, "bomber")] * rival.bombers)
            cleared = after(rules, placed, *[moves.Attack(victim, "fighter")] * rival.fighters)
            for building in buildings:
                yield STRIKE, after(rules, cleared, *[moves.Raid(building)] * 10)


def judge_turn(rules, start, steps, needed):
    """Each kind of mistake that the turn had an occasion for, and whether it made it.

    In a seat's last turn, `needed` names the winner's own buildings that the win then used.
    """
    seat, end = start.to_move, steps[-1].position
    before, player = start.table.players[seat], end.table.players[seat]
    rivals = [other for other in range(rules.players) if other != seat]
    following = (seat + 1) % rules.players
    struck = any(isinstance(step.move, moves.Attack | moves.Raid) for step in steps)
    if could_win(rules, start, following):
        left = could_win(rules, end, following)
        kinds = {
            kind for kind, then in defences(rules, start, following) if not could_win(rules, then, following)
        }
        yield from ((kind, left) for kind in kinds)
    raids = map(moves.Raid, needed if before.bombers >= 2 else ())
    if any(after(rules, each, raid) != each for raid in raids for each in air_strike(rules, start)):
        yield HOARD, not struck
    raiders = [end.table.players[other] for other in rivals if end.table.players[other].bombers >= 2]
    if raiders and any(not building.damage for building in player.buildings):
        if before.fighters or "fighter-plant" in placements(rules, start):
            yield EXPOSED, not player.fighters
            if all(raider.fighters < 2 for raider in raiders):
                yield STOPPABLE, not player.fighters
        if struck and before.fighters and not any(is_about_to_win(rules, start, other) for other in rivals):
            yield SPENT, not player.fighters


def judge_truces(rules, start, level):
    """A bot seldom offers a truce when it is about to win, as a person would. So one is offered for it."""
    if is_about_to_win(rules, start, start.to_move):
        for striking in air_strike(rules, start):
            for move in rules.moves(rules.view(striking, start.to_move)):
                if isinstance(move, moves.Offer) and move.target is None:
                    asked = rules.view(after(rules, striking, move), move.partner)
                    yield TRUCE, choose(rules, asked, level, 0).accept


def judge_move(rules, position, move):
    table, seat = position.table, position.to_move
    if isinstance(move, moves.Pick):
        player = table.players[seat]
        outputs = [output for each in player.buildings for output in rules.box.sites[each.name].outputs]

        def has_fuel(name):
            bomb = rules.box.bombs[name]
            return 2 * player.have(bomb.fuel) >= bomb.amount or any(
                amount_of(out, bomb.fuel) for out in outputs
            )

        if any(map(has_fuel, rules.view(position, seat).packet)):
            yield DRAFT, not has_fuel(move.bomb)


def judge(match, level):
    rules, winner = match.rules, match.position.table.winner
    played_from = list(zip([step.position for step in match.steps], match.steps[1:], strict=False))
    for position, step in played_from:
        yield from judge_move(rules, position, step.move)
    turns = [list(turn) for _, turn in groupby(played_from, lambda pair: pair[0].table.turn.number)]
    used = [step.move.target for _, step in turns[-1] if isinstance(step.move, moves.Place)]
    needed = [each.name for each in turns[-1][0][0].table.players[winner].buildings if each.name in used]
    for number, turn in enumerate(turns[1:-1], 1):
        yield from judge_truces(rules, turn[0][0], level)
        is_last = number >= len(turns) - rules.players
        yield from judge_turn(rules, turn[0][0], [step for _, step in turn], needed if is_last else ())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--seed", type=int, default=9001)
    parser.add_argument("--level", choices=("easy", "normal", "hard"), default="normal")
    args = parser.parse_args()
    counts = Counter(
        each
        for number in range(args.games)
        for each in judge(played(number, args.seed, args.level), args.level)
    )
    print("| Mistake | Made | Occasions | Share |\n|---|--:|--:|--:|")
    for row in ROWS:
        made, occasions = counts[row, True], counts[row, True] + counts[row, False]
        print(f"| {row} | {made:,} | {occasions:,} | {made / max(1, occasions):.0%} |")


if __name__ == "__main__":
    main()
