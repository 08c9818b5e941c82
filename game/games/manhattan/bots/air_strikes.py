"""Air strikes, pacts and repairs: whom it pays to hurt, and what it pays to mend."""

from typing import NamedTuple

from game.games.manhattan.bots.analysis import Analysis, fuel_to_go
from game.games.manhattan.bots.jobs import BOMBER, FIGHTER
from game.games.manhattan.bots.production import plain_yield
from game.games.manhattan.bots.threats import about_to_win, is_near_goal
from game.games.manhattan.choices import offers
from game.games.manhattan.moves import Attack, Offer, Raid
from game.games.manhattan.outcomes import forbidding
from game.games.manhattan.state import Building, Pact
from game.games.manhattan.variant import REPAIR_PRICES


class Strike(NamedTuple):
    value: float
    """The value of the strike, less that of the planes spent."""
    victim: int | None
    moves: tuple[Attack | Raid, ...]


NO_STRIKE = Strike(0.0, None, ())


def leader(analysis: Analysis) -> int:
    """The rival who is nearest to the goal."""
    return min(
        analysis.rivals, key=lambda seat: fuel_to_go(analysis.rules.goal, analysis.table.players[seat])
    )


def rivalry(analysis: Analysis, seat: int) -> float:
    """The share of this rival's loss that is one's own gain."""
    weights = analysis.weights
    if len(analysis.rivals) == 1:
        return weights.harm
    return weights.harm * (weights.leaders_share if seat == leader(analysis) else weights.others_share)


def is_ahead_at_the_end(analysis: Analysis, seat: int) -> bool:
    """Whether a rival is near the goal, and nearer than we are."""
    goal, rival = analysis.rules.goal, analysis.table.players[seat]
    return fuel_to_go(goal, rival) < fuel_to_go(goal, analysis.player) and is_near_goal(analysis.rules, rival)


def best_strike(analysis: Analysis, fighters: int, bombers: int) -> Strike:
    if analysis.working and any(analysis.table.players[seat].bombers > 1 for seat in analysis.rivals):
        spare = fighters - 1  # only a rival's win in its next turn is worth the last fighter
    else:
        spare = fighters
    allowed = [seat for seat in analysis.rivals if not forbidding(analysis.table.pacts, analysis.seat, seat)]
    strikes = [plan(analysis, seat, fighters, bombers) for seat in allowed for plan in (_bombing, _grounding)]
    strikes = [
        each for each in strikes if sum(isinstance(move, Attack) for move in each.moves) <= max(0, spare)
    ]
    return max([NO_STRIKE, *strikes], key=lambda strike: strike.value)


def _bombing(analysis: Analysis, victim: int, fighters: int, bombers: int) -> Strike:
    """Plan a strike that shoots down the victim's fighters, and then bombs the best buildings."""
    rival, values, share = analysis.table.players[victim], analysis.values, rivalry(analysis, victim)
    if rival.fighters > fighters or not bombers:
        return NO_STRIKE
    cycles = min(
        analysis.weights.cycles_out_of_use,
        fuel_to_go(analysis.rules.goal, rival) / analysis.weights.fuel_a_cycle + 0.3,
    )
    if is_ahead_at_the_end(analysis, victim):
        share, cycles = share * analysis.weights.alarm, max(1.0, cycles)
    hits = []
    for building in rival.buildings:
        loss = share * cycles * plain_yield(analysis.jobs[building.name], analysis.weights)
        hits += [
            (loss * analysis.weights.deeper_damage**depth, building.name)
            for depth in (building.damage, building.damage + 1)
        ]
    value = values[FIGHTER][fighters - rival.fighters] - values[FIGHTER][fighters]
    value += share * analysis.weights.fighter * rival.fighters
    raids: list[Raid] = []
    for left, (harm, name) in zip(range(bombers, 0, -1), sorted(hits, reverse=True), strict=False):
        net = harm - (values[BOMBER][left] - values[BOMBER][left - 1])
        if net > 0:
            value += net
            raids.append(Raid(name))
    return (
        Strike(value, victim, (*[Attack(victim, "fighter")] * rival.fighters, *raids)) if raids else NO_STRIKE
    )


def _grounding(analysis: Analysis, victim: int, fighters: int, bombers: int) -> Strike:
    """Plan a strike that shoots down the bombers of a rival who has bombs to load."""
    rival, values = analysis.table.players[victim], analysis.values[FIGHTER]
    loads = sum(not bomb.loaded for bomb in rival.bombs) + (fuel_to_go(analysis.rules.goal, rival) < 3)
    if not loads or not 0 < rival.bombers <= fighters:
        return NO_STRIKE
    value = rivalry(analysis, victim) * analysis.weights.grounded_bomb * min(loads, rival.bombers)
    value += values[fighters - rival.bombers] - values[fighters]
    return Strike(value, victim, (Attack(victim, "bomber"),) * rival.bombers)


def threatens(analysis: Analysis, seat: int, own_fighters: int) -> bool:
    """Whether a rival could bomb our buildings."""
    rival = analysis.table.players[seat]
    return bool(analysis.working and rival.bombers) and rival.fighters >= own_fighters


def best_offer(analysis: Analysis, strike: Strike) -> Offer | None:
    """The next pact to offer a dangerous rival: one against the victim if possible, or else a truce."""
    fighters_left = analysis.player.fighters - sum(isinstance(move, Attack) for move in strike.moves)
    for offer in sorted(offers(analysis.table, analysis.seat), key=lambda offer: offer.target is None):
        if offer.partner != strike.victim and threatens(analysis, offer.partner, fighters_left):
            ganging_up = offer.target is not None and offer.target == strike.victim == leader(analysis)
            pact = Pact(analysis.seat, offer.partner, offer.target)
            if (ganging_up or offer.target is None) and shielded_by(analysis, pact) is None:
                return offer
    return None


def shielded_by(analysis: Analysis, pact: Pact) -> int | None:
    """A rival who is about to win, and whom the pact would keep us from striking."""
    urgent = about_to_win(analysis.rules, analysis.view)
    return min((seat for seat in urgent if forbidding([pact], analysis.seat, seat)), default=None)


def accepts(analysis: Analysis, pact: Pact) -> bool:
    """Accept a pact, unless it shields a rival who is about to win, or costs a good strike for nothing."""
    if shielded_by(analysis, pact) is not None:
        return False
    player = analysis.player
    strike = best_strike(analysis, player.fighters, player.bombers)
    if strike.victim is None or not forbidding([pact], analysis.seat, strike.victim):
        return True
    offerer = analysis.table.players[pact.offerer]
    return strike.value < analysis.weights.good_strike or (
        threatens(analysis, pact.offerer, player.fighters) and offerer.bombers > 1
    )


def repairs(analysis: Analysis, points: int = len(REPAIR_PRICES)) -> list[tuple[float, Building]]:
    """The best points of damage to mend, in order, each with its value."""
    share = analysis.weights.repair * min(analysis.cycles + 0.5, 4.0)
    damaged = [
        (share * plain_yield(analysis.jobs[building.name], analysis.weights) / building.damage, building)
        for building in analysis.player.buildings
        if building.damage
    ]
    damaged.sort(key=lambda pair: -pair[0])
    return [pair for pair in damaged for _ in range(min(points, pair[1].damage))][:points]
