"""A move in words, with a reason that can be checked on the table."""

from game.games.manhattan import moves
from game.games.manhattan.bots import air_strikes
from game.games.manhattan.bots.analysis import Analysis
from game.games.manhattan.bots.defence import rival_stopped_by
from game.games.manhattan.bots.jobs import REFINES, TRAINS
from game.games.manhattan.bots.weights import TUNED
from game.games.manhattan.bots.wins import winning_line
from game.games.manhattan.cards import Site
from game.games.manhattan.goods import Goods, amount_of
from game.games.manhattan.moves import Move
from game.games.manhattan.rules import Manhattan
from game.games.manhattan.state import ManhattanView, Pact
from game.games.manhattan.words import amount_words, as_goods, either_words, goods_words, pact_words, title
from game.text import Counted, Message, Who

Hint = tuple[Message, Message]
"""What to do, and why."""


def explain(rules: Manhattan, view: ManhattanView, move: Move) -> Message:
    analysis = Analysis(rules, view, TUNED)
    action, reason = _hint(analysis, move)
    return Message("{action}: {reason}.", action=action, reason=_race_to_win(analysis, move) or reason)


def _race_to_win(analysis: Analysis, move: Move) -> Message | None:
    """The weightiest reason: the move is a step to a win, or stands in the way of a rival's."""
    line = winning_line(analysis.rules, analysis.view)
    if line and line[0] == move:
        if analysis.rules.preview_legal(analysis.view, move).wins:
            return None
        return Message("it leads to a win in this very turn")
    if not line and (rival := rival_stopped_by(analysis, move)) is not None:
        return Message("{name} may be able to win next turn, and this gets in the way", name=Who(rival))
    return None


def _hint(analysis: Analysis, move: Move) -> Hint:
    match move:
        case moves.Place():
            site = analysis.rules.box.sites[move.target]
            crew = goods_words(as_goods(move.crew))
            action = Message("Send {crew} to {site}", crew=crew, site=title(site))
            return action, _why_place(analysis, site, move)
        case moves.Build() | moves.Detonate() | moves.Load():
            return _bomb_action(analysis, move)
        case moves.Retrieve():
            return Message("Retrieve your workers"), _why_retrieve(analysis, move)
        case moves.Buy() | moves.Repair() | moves.Pick():
            return _card_choice(analysis, move)
        case moves.Attack() | moves.Raid():
            return _strike(analysis, move)
        case moves.Offer() | moves.Answer():
            return _pact(analysis, move)
        case moves.Bonus(kind="engineer"):
            reason = Message("an engineer builds either of the two cheapest for free")
            return Message("Take the engineer"), reason
        case moves.Bonus():
            return Message("Take the scientist"), Message("scientists make the fuel for bombs")
        case moves.Done():
            return _done(analysis)
    return Message("End your turn"), _why_end(analysis)


def _why_end(analysis: Analysis) -> Message:
    if left := sum(analysis.player.workers):
        return Counted("you keep {n} worker for the next", "you keep {n} workers for the next", left)
    return Message("all your workers are placed")


def _why_place(analysis: Analysis, site: Site, move: moves.Place) -> Message:
    table, player = analysis.table, analysis.player
    if move.output is None:
        return Message("it keeps the others out")
    match site.kind:
        case "construction" if table.market and table.bribes:
            return Message(
                "you can buy a building, and the cheapest comes with ${n} in bribes", n=table.bribes
            )
        case "construction":
            return Message("you can buy a building with your ${n}", n=player.money)
        case "design" if analysis.bomb_plan.shortfall:
            return Message("you draft two bombs, and need more to reach {n} points", n=analysis.rules.goal)
        case "design":
            return Message("you get the first pick of the bombs on offer, and the last")
        case "repair":
            return Message("your buildings have {n} damage", n=player.damage)
        case "air-strike":
            victim = air_strikes.best_strike(analysis, player.fighters, player.bombers).victim
            if victim is None:
                return Message("you can offer pacts and send your planes")
            return Message("your planes can get at {name}", name=Who(victim))
        case "espionage":
            return Message("it opens your rivals’ buildings to you for this turn")
    preview = analysis.rules.preview_legal(analysis.view, move)
    if site.kind == "fighter-plant" and not player.fighters and analysis.working:
        bombers, seat = max((table.players[seat].bombers, seat) for seat in analysis.rivals)
        if bombers:
            return Message("you have no fighter to keep {name}’s bombers off", name=Who(seat))
    return _why_gain(analysis, preview.gained + as_goods(preview.recruited))


def _why_gain(analysis: Analysis, gained: Goods) -> Message:
    got, player = goods_words(gained), analysis.player
    for bomb in sorted(analysis.bomb_plan.build, key=lambda bomb: bomb.amount):
        have, more = player.have(bomb.fuel), amount_of(gained, bomb.fuel)
        if more and have < bomb.amount <= have + more:
            return Message("{got} completes the fuel for {card}", got=got, card=title(bomb))
        if more and have < bomb.amount:
            return Message(
                "you get {got} towards the {n} that {card} needs", got=got, n=bomb.amount, card=title(bomb)
            )
    for job in analysis.working:
        cost = job.site.costs[0]
        if job.purpose == REFINES and any(
            amount_of(gained, good) and player.have(good) < n for good, n in cost
        ):
            return Message(
                "you get {got}, and {card} uses {cost}", got=got, card=title(job.site), cost=goods_words(cost)
            )
    return Message("you get {got}", got=got)


def _why_retrieve(analysis: Analysis, move: moves.Retrieve) -> Message:
    returns = analysis.rules.preview_legal(analysis.view, move).returns
    home = sum(each.home == analysis.seat for each in returns)
    freed = sum(bool(building.staff) and not building.damage for building in analysis.player.buildings)
    if freed:
        return Counted("it frees {n} building of yours", "it frees {n} buildings of yours", freed)
    return Counted("{n} worker comes home", "{n} workers come home", home)


def _bomb_action(analysis: Analysis, move: moves.BombAction) -> Hint:
    card = title(analysis.rules.box.bombs[move.bomb])
    preview = analysis.rules.preview_legal(analysis.view, move)
    if isinstance(move, moves.Detonate):
        action = Message("Test {card}", card=card)
        counter = analysis.table.test_counters[0]
        reason = Message(
            "you take the {n}-point counter, and plutonium bombs score their higher value", n=counter
        )
    else:
        action = (
            Message("Build {card}", card=card)
            if isinstance(move, moves.Build)
            else Message("Load {card}", card=card)
        )
        reason = Message("your score rises to {n} of {goal}", n=preview.score, goal=analysis.rules.goal)
    return action, Message("it wins the game") if preview.wins else reason


def _card_choice(analysis: Analysis, move: moves.Buy | moves.Repair | moves.Pick) -> Hint:
    if isinstance(move, moves.Pick):
        bomb = analysis.rules.box.bombs[move.bomb]
        fuel = amount_words(bomb.fuel, bomb.amount)
        reason = Message("it can score {n} for {fuel}", n=bomb.points_tested, fuel=fuel)
        if analysis.bomb_plan.shortfall and not analysis.plan_with(bomb).shortfall:
            reason = Message("with it, your bombs can reach {n} points", n=analysis.rules.goal)
        return Message("Pick {card}", card=title(bomb)), reason
    job = analysis.jobs[move.building]
    card, output = title(job.site), either_words(job.site.outputs)
    action = (
        Message("Buy {card}", card=card) if isinstance(move, moves.Buy) else Message("Mend {card}", card=card)
    )
    if job.purpose == TRAINS:
        return action, Message("it trains {output} each time", output=output)
    return action, Message("it makes {output} each time", output=output)


def _strike(analysis: Analysis, move: moves.Attack | moves.Raid) -> Hint:
    if isinstance(move, moves.Raid):
        site = analysis.jobs[move.building].site
        reason = Message("until it is mended, it cannot give {output}", output=either_words(site.outputs))
        return Message("Bomb {card}", card=title(site)), reason
    name = Who(move.seat)
    if move.plane == "bomber":
        reason = Message("it takes one to load a bomb or to raid")
        return Message("Shoot down {name}’s bomber", name=name), reason
    reason = Message("bombers get through once the last is gone")
    return Message("Shoot down {name}’s fighter", name=name), reason


def _pact(analysis: Analysis, move: moves.Offer | moves.Answer) -> Hint:
    if isinstance(move, moves.Offer):
        pact = Pact(analysis.seat, move.partner, move.target)
        return Message("Offer {name} a pact", name=Who(move.partner)), pact_words(pact)
    assert analysis.table.turn.proposal is not None
    if move.accept:
        return Message("Accept"), pact_words(analysis.table.turn.proposal)
    if (rival := air_strikes.shielded_by(analysis, analysis.table.turn.proposal)) is not None:
        reason = Message("{name} is close to winning, and the pact would forbid a strike", name=Who(rival))
        return Message("Decline"), reason
    return Message("Decline"), Message("the pact would limit whom you can strike")


def _done(analysis: Analysis) -> Hint:
    player = analysis.player
    if analysis.table.stage == "buy":
        return Message("Buy nothing"), Message("you keep your ${n}", n=player.money)
    if analysis.table.stage == "repair":
        return Message("Stop repairing"), Message("you keep your ${n}", n=player.money)
    fighters, bombers = amount_words("fighter", player.fighters), amount_words("bomber", player.bombers)
    reason = Message("you keep {first} and {second}", first=fighters, second=bombers)
    return Message("Finish the air strike"), reason
