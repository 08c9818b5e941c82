"""A linear evaluation of a position, which the hard bot uses at the end of a playout."""

from msgspec import json

from game.games.manhattan.bots import jobs
from game.games.manhattan.bots.analysis import Analysis
from game.games.manhattan.bots.production import plain_yield
from game.games.manhattan.bots.weights import LEARNT

EFFORT_AT_THE_START = 45.0
WEIGHTS = json.decode((LEARNT / "hard.json").read_bytes(), type=dict[str, tuple[float, float]])
"""Each feature's weight at the start of a game and at its end, from `tests.training.manhattan hard`."""


def features(analysis: Analysis) -> dict[str, float]:
    player, production, weights = analysis.player, analysis.production, analysis.weights
    rivals = [analysis.table.players[seat] for seat in analysis.rivals]
    fuel = production.makes[jobs.URANIUM] + 0.75 * production.makes[jobs.PLUTONIUM]
    uranium, plutonium = analysis.fuel_wanted
    wanted_fuel = min(uranium, production.makes[jobs.URANIUM]) + 0.75 * min(
        plutonium, production.makes[jobs.PLUTONIUM]
    )
    ready = damaged = damaged_refineries = 0.0
    for building in player.buildings:
        job = analysis.jobs[building.name]
        if building.damage and job.purpose == jobs.REFINES:
            damaged_refineries += plain_yield(job, weights) / building.damage
        elif building.damage:
            damaged += plain_yield(job, weights) / building.damage
        elif not building.staff:
            ready += plain_yield(job, weights)
    rival_fighters = max(rival.fighters for rival in rivals)
    return {
        "effort": analysis.bomb_plan.effort,
        "fuel wanted": uranium + 0.75 * plutonium,
        "bombs to draft": analysis.bomb_plan.shortfall / 20,
        "bombs to build": len(analysis.bomb_plan.build),
        "money": player.money**0.5,
        "yellowcake": min(player.yellowcake, 2.5 * (uranium + plutonium)) ** 0.5,
        "fighters": player.fighters**0.5,
        "bombers": player.bombers**0.5,
        "command of the air": (player.fighters > rival_fighters) * (1 + min(player.bombers, 3)) / 4,
        "spies": player.spies,
        "engineers": analysis.owned[jobs.ENGINEER] ** 0.5,
        "scientists": analysis.owned[jobs.SCIENTIST] ** 0.5,
        "workers at hand": sum(player.workers) ** 0.5,
        "buildings ready": ready**0.5 if ready > 0 else 0.0,
        "damaged": damaged,
        "damaged refineries": damaged_refineries,
        "makes money": production.makes[jobs.MONEY] ** 0.5,
        "makes yellowcake": production.makes[jobs.YELLOWCAKE] ** 0.5,
        "makes fuel": fuel**0.5,
        "makes wanted fuel": min(wanted_fuel, (production.makes[jobs.YELLOWCAKE] + 2) / 2),
        "makes fighters": production.makes[jobs.FIGHTER] ** 0.5,
        "makes bombers": production.makes[jobs.BOMBER] ** 0.5,
        "trains": (production.trains[jobs.ENGINEER] + production.trains[jobs.SCIENTIST]) ** 0.5,
        "to move": analysis.table.turn.seat == analysis.seat,
    }


def lateness(analyses: list[Analysis]) -> float:
    """How far the game has gone, from 0 at its start to 1 at its end."""
    return max(0.0, 1 - min(analysis.bomb_plan.effort for analysis in analyses) / EFFORT_AT_THE_START)


def lead(analyses: list[Analysis], seat: int) -> float:
    """The seat's lead over the rivals, of whom the best counts most. A lead of 1 is fairly safe."""
    late = lateness(analyses)
    standings = [
        sum(
            n * (WEIGHTS[name][0] * (1 - late) + WEIGHTS[name][1] * late)
            for name, n in features(each).items()
        )
        for each in analyses
    ]
    own = standings.pop(seat)
    return own - (max(standings) + sum(standings) / len(standings)) / 2
