"""Why a move is refused. Only building and picking a bomb look beyond the public table."""

from typing import get_args

from game.games.manhattan import moves, outcomes, words
from game.games.manhattan.cards import Bomb, Site
from game.games.manhattan.crews import fits, lacking, sensible_gain
from game.games.manhattan.goods import PLANES, Crew, Goods, dollars
from game.games.manhattan.moves import Move
from game.games.manhattan.state import ManhattanPublic, ManhattanView, Pact, Player, Stage
from game.games.manhattan.variant import Variant
from game.rules.common import no_such_seat
from game.rules.contract import Refusal
from game.text import Who, excerpt

MOVES_OF_STAGE: dict[Stage, tuple[type[Move], ...]] = {
    "bonus": (moves.Bonus,),
    "turn": get_args(moves.TurnMove),
    "buy": (moves.Buy, moves.Done),
    "strike": (moves.Offer, moves.Attack, moves.Raid, moves.Done),
    "answer": (moves.Answer,),
    "repair": (moves.Repair, moves.Done),
    "draft": (moves.Pick,),
}


def check_move(variant: Variant, view: ManhattanView, move: Move) -> Refusal | None:
    table, seat = view.table, view.own_seat
    if type(move) not in MOVES_OF_STAGE[table.stage]:
        return check_kind(table, type(move))
    match move:
        case moves.Place():
            return check_target(variant, table, seat, move.target) or _check_place(variant, table, seat, move)
        case moves.EndTurn() if table.turn.placed:
            return None
        case moves.EndTurn():
            return Refusal("nothing_placed", "Place at least one worker before you end your turn.")
        case moves.Retrieve() if table.turn.placing:
            return Refusal(
                "already_placing", "You cannot retrieve once you have placed, built, loaded or tested."
            )
        case moves.Retrieve() if not outcomes.has_workers_out(table.players[seat]):
            return Refusal("nobody_out", "No worker of your own colour is out, so you must place one.")
        case moves.Buy():
            return _check_buy(table, seat, move)
        case moves.Offer():
            return check_offer(table, seat, move)
        case moves.Attack():
            return _check_attack(table, seat, move)
        case moves.Raid():
            return _check_raid(table, seat, move)
        case moves.Repair():
            return _check_repair(table, seat, move)
        case moves.Pick() if move.bomb not in view.packet:
            return Refusal("not_in_packet", "That bomb is not among those you were handed.")
        case moves.Build():
            return check_bomb_ready(variant, view, move.bomb) or _check_crew(
                table.players[seat], variant.box.bombs[move.bomb], move.crew
            )
        case moves.Detonate() | moves.Load():
            return check_built_bomb(variant, table, seat, move)
        case moves.Bonus() if move.kind not in ("engineer", "scientist"):
            return Refusal("wrong_bonus", "The extra worker is an engineer or a scientist.")
    return None


def check_kind(table: ManhattanPublic, kind: type[Move]) -> Refusal | None:
    """Why no move of this kind can be made in this stage."""
    if kind in MOVES_OF_STAGE[table.stage]:
        return None
    if table.stage != "turn":
        return {
            "bonus": Refusal("wrong_stage", "Choose your extra worker first."),
            "buy": Refusal("wrong_stage", "First buy a building, or choose to buy nothing."),
            "strike": Refusal("wrong_stage", "Finish your air strike first."),
            "answer": Refusal("wrong_stage", "Accept or decline the pact first."),
            "repair": Refusal("wrong_stage", "Finish your repairs first."),
            "draft": Refusal("wrong_stage", "Pick a bomb first."),
        }[table.stage]
    if kind is moves.Buy:
        return Refusal("wrong_stage", "To buy a building, place a worker on Construction.")
    if issubclass(kind, moves.StrikeMove):
        return Refusal("wrong_stage", "To strike or offer a pact, place a worker on an air strike.")
    if kind is moves.Repair:
        return Refusal("wrong_stage", "Buildings are mended only when somebody places a worker on Repair.")
    if kind is moves.Pick:
        return Refusal("wrong_stage", "To draft bombs, place workers on Design.")
    return Refusal("wrong_stage", "Nothing is waiting for that answer.")


# Placing


def check_target(variant: Variant, table: ManhattanPublic, seat: int, name: str) -> Refusal | None:
    """Why no crew at all may go to this space or building."""
    box = variant.box
    if name not in box.sites:
        return Refusal("no_such_site", "There is no space or building “{card}”.", card=excerpt(name))
    site = box.sites[name]
    if site.on_board:
        if not table.turn.board_open:
            return Refusal("board_closed", "The main board takes one placement a turn, before any building.")
        if site.kind == "design" and not table.offer:
            return Refusal("design_closed", "Design is closed, because too few bombs are left.")
        taken = site.kind != "construction" and table.board[box.space_index[name]]
    else:
        found = table.find_building(name)
        if found is None:
            return _not_built()
        owner, index = found
        building = table.players[owner].buildings[index]
        if owner != seat and not table.turn.spy_uses:
            return Refusal(
                "no_spies", "A rival’s building needs an unused spy, in a turn that began at Espionage."
            )
        if building.damage:
            return Refusal("damaged", "{card} is damaged, and takes no workers.", card=words.title(site))
        taken = building.staff
    return Refusal("occupied", "{card} is already occupied.", card=words.title(site)) if taken else None


def _not_built() -> Refusal:
    return Refusal("not_built", "Nobody has built that building.")


def _check_place(variant: Variant, table: ManhattanPublic, seat: int, move: moves.Place) -> Refusal | None:
    site, player = variant.box.sites[move.target], table.players[seat]
    if refusal := _check_crew(player, site, move.crew):
        return refusal
    uses = table.turn.spy_uses
    needed = variant.spies_needed(move.crew) if uses else 0
    if uses < needed and not site.on_board and all(own.name != site.name for own in player.buildings):
        return Refusal(
            "too_few_spies",
            "That crew needs {needed}, and you have {n} left this turn.",
            needed=words.amount_words("spy", needed),
            n=uses,
        )
    if not 0 <= move.cost < len(site.costs) or not 0 <= (move.output or 0) < len(site.outputs):
        return Refusal("no_such_choice", "{card} does not offer that choice.", card=words.title(site))
    if (cost := site.costs[move.cost]) and not player.can_pay(cost):
        return check_payment(player, cost)
    return _check_gain(table, seat, site, move) if site.trains or move.gain else None


def _check_crew(player: Player, card: Site | Bomb, crew: Crew) -> Refusal | None:
    if not fits(crew, card):
        return wrong_crew(card)
    if (worker := lacking(crew, player.workers)) is not None:
        return Refusal(
            "no_worker", "You have too few of this worker ready: {worker}.", worker=words.worker_name(worker)
        )
    return None


def wrong_crew(card: Site | Bomb) -> Refusal:
    return Refusal(
        "wrong_crew", "{card} needs {crew}.", card=words.title(card), crew=words.either_words(card.crews)
    )


def check_payment(player: Player, cost: Goods) -> Refusal | None:
    for good, n in cost:
        if player.have(good) < n:
            return Refusal(
                "cannot_pay",
                "That costs {cost}, and you have {have}.",
                cost=words.goods_words(cost),
                have=words.amount_words(good, player.have(good)),
            )
    return None


def _check_gain(table: ManhattanPublic, seat: int, site: Site, move: moves.Place) -> Refusal | None:
    recruits = table.recruits(seat)
    due = () if move.output is None else sensible_gain(site.outputs[move.output], recruits)
    if move.gain == due:
        return None
    if sorted(words.as_goods(move.gain)) != sorted(words.as_goods(due)):
        listed = words.goods_words(words.as_goods(due))
        return Refusal("wrong_gain", "The workers to gain there are: {due}.", due=listed)
    if (worker := lacking(move.gain, recruits)) is not None:
        short = words.worker_name(worker)
        return Refusal("none_to_gain", "The general supply is short of this worker: {worker}.", worker=short)
    return None


# Buying, striking and repairing


def _check_buy(table: ManhattanPublic, seat: int, move: moves.Buy) -> Refusal | None:
    if move.building not in table.market:
        return Refusal("not_in_market", "That building is not in the market.")
    due = outcomes.price(table.market.index(move.building), table.turn.engineer_builds)
    return check_payment(table.players[seat], dollars(due))


def check_offer(table: ManhattanPublic, seat: int, move: moves.Offer) -> Refusal | None:
    for other in (move.partner, move.target):
        if other is not None and not 0 <= other < len(table.players):
            return no_such_seat(other)
    if move.partner == seat or move.target in (seat, move.partner):
        return Refusal("wrong_parties", "A pact joins you and a rival, and its target is a third player.")
    if table.turn.attacked:
        return Refusal("too_late_to_offer", "Pacts are offered before the first attack.")
    if move.partner in table.turn.offered:
        return Refusal("already_offered", "{name} has already had your one offer.", name=Who(move.partner))
    if outcomes.contradicts(table.pacts, Pact(seat, move.partner, move.target)):
        return Refusal("against_pact", "That would go against a pact that still stands.")
    return None


def _check_victim(table: ManhattanPublic, seat: int, victim: int) -> Refusal | None:
    if victim == seat:
        return Refusal("own_side", "You cannot strike your own planes or buildings.")
    if pact := outcomes.forbidding(table.pacts, seat, victim):
        return Refusal("pact", "A pact forbids that: {pact}.", pact=words.pact_words(pact))
    return None


def _check_attack(table: ManhattanPublic, seat: int, move: moves.Attack) -> Refusal | None:
    if not 0 <= move.seat < len(table.players):
        return no_such_seat(move.seat)
    if refusal := _check_victim(table, seat, move.seat):
        return refusal
    if not table.players[seat].fighters:
        return Refusal("no_fighter", "You have no fighter left.")
    if move.plane not in PLANES or not table.players[move.seat].have(move.plane):
        return Refusal("no_such_plane", "{name} has no such plane.", name=Who(move.seat))
    return None


def _check_raid(table: ManhattanPublic, seat: int, move: moves.Raid) -> Refusal | None:
    found = table.find_building(move.building)
    if found is None:
        return _not_built()
    victim = found[0]
    if refusal := _check_victim(table, seat, victim):
        return refusal
    if not table.players[seat].bombers:
        return Refusal("no_bomber", "You have no bomber left.")
    if table.players[victim].fighters:
        return Refusal(
            "defended", "{name} still has fighters, so bombers cannot get through.", name=Who(victim)
        )
    return None


def _check_repair(table: ManhattanPublic, seat: int, move: moves.Repair) -> Refusal | None:
    player = table.players[seat]
    if not any(building.name == move.building and building.damage for building in player.buildings):
        return Refusal("not_damaged", "That is not a damaged building of yours.")
    return check_payment(player, dollars(outcomes.repair_price(table, seat)))


# Bombs


def check_bomb_ready(variant: Variant, view: ManhattanView, name: str) -> Refusal | None:
    """Why no crew at all could build this bomb."""
    if name not in view.hand:
        return Refusal("not_in_hand", "That bomb is not in your hand.")
    cost = outcomes.bomb_cost(variant.box, moves.Build(name, ()))
    return check_payment(view.table.players[view.own_seat], cost)


def check_built_bomb(
    variant: Variant, table: ManhattanPublic, seat: int, move: moves.Detonate | moves.Load
) -> Refusal | None:
    player = table.players[seat]
    built = next((bomb for bomb in player.bombs if bomb.name == move.bomb), None)
    if built is None:
        return Refusal("bomb_not_built", "You have not built that bomb.")
    if isinstance(move, moves.Load):
        if built.loaded:
            return Refusal("already_loaded", "That bomb is already loaded.")
    elif variant.box.bombs[move.bomb].fuel != "plutonium":
        return Refusal("not_plutonium", "Only a plutonium bomb can be tested.")
    elif player.test is not None:
        return Refusal("already_tested", "You may test only one bomb in a game.")
    if not outcomes.can_act_on_bombs(table.turn, player):
        return Refusal("must_retrieve", "With no worker to place, you must retrieve this turn.")
    return check_payment(player, outcomes.bomb_cost(variant.box, move))
