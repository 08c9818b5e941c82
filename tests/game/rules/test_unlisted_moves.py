"""What `play` accepts and `rules.moves` leaves out is just what docs/python.md says.

Each game has a `candidates` that tries far more moves than are legal, and a `why_unlisted` that names the
documented reason. A move with no reason fails, and so does a reason that no move has.
"""

from collections import Counter
from itertools import combinations_with_replacement, permutations, product
from random import Random

import pytest
from msgspec.structs import replace

from game.games.diary import moves as diary
from game.games.diary.chains import Laid, readings, visible
from game.games.diary.geometry import PAIRS
from game.games.manhattan import moves as manhattan
from game.games.manhattan.goods import KINDS, PLANES, Worker
from game.games.nox.state import PlayCard
from game.games.phase10 import state as phase10
from game.games.phase10.cards import WILD
from tests.game.helpers import new_match, play, play_by_bots, random_move

SEATS = range(-1, 4)


def nox_candidates(match, view):
    tops = [pile[-1] for area in view.table.areas for pile in area]
    for card, seat, onto in product((*view.hand, *tops), SEATS, (None, *tops)):
        yield PlayCard(card, seat, onto)


def nox_why_unlisted(move, listed):
    return None


def phase10_candidates(match, view):
    yield from (phase10.Draw("deck"), phase10.Draw("discard"))
    for card, seat in product(view.hand, SEATS):
        yield from (phase10.Discard(card), phase10.Discard(card, seat))
        for group, end in product(range(3), (None, "low", "high")):
            yield phase10.Hit(card, seat, group, end)
    for lay in match.rules.lays(view):
        yield phase10.Lay(lay.groups[::-1])
        for card, (index, group) in product(view.hand, enumerate(lay.groups)):
            for other in ((*group, card), (card, *group[1:]), group[::-1]):
                yield phase10.Lay((*lay.groups[:index], other, *lay.groups[index + 1 :]))


def phase10_why_unlisted(move, listed):
    lays = [sum(each.groups, ()) for each in listed if isinstance(each, phase10.Lay)]
    if not isinstance(move, phase10.Lay) or not lays:
        return None
    cards = sum(move.groups, ())
    if len(cards) > len(lays[0]):
        return "longer groups"
    if sorted(cards) in map(sorted, lays):
        return "order"
    return (
        "more Wilds" if any([*(Counter(cards) - Counter(lay))] == [WILD] for lay in lays) else "other cards"
    )


def diary_candidates(match, view):
    rows, box = range(len(view.table.rows)), match.rules.box
    spots = list(product(rows, range(5)))
    yield from (diary.Draw(), diary.EndTurn(), diary.Accept(), diary.Decline(), diary.Trade())
    for kind in (diary.Trade, diary.Discard, diary.Pass, diary.Recover):
        yield from map(kind, PAIRS)
    for kind in (diary.Use, diary.Gain, diary.First):
        yield from map(kind, (*box.cards, "unlock", "collect"))
    for kind in (diary.Lock, diary.Unlock, diary.Nudge):
        yield from (kind(row, n) for row in rows for n in range(-1, 11))
    yield from (diary.Rotate(spot, quarters) for spot in spots for quarters in range(5))
    yield from (diary.Swap(*pair) for pair in permutations(spots, 2))
    yield from (diary.Refresh(cards) for size in range(6) for cards in permutations(view.hand, size))
    for card, turns in product(view.hand, range(4)):
        yield from (diary.Give((Laid(card, turns),)), diary.Give((Laid(card, turns, 1, 0),)))
        yield diary.Give((Laid(card, turns),), tuple(row.cell for row in view.table.rows))
    near = list(product(range(4), range(-1, 2), range(-1, 2)))
    for (first, second), turns, place in product(permutations(view.hand[:3], 2), range(4), near):
        chain = Laid(first, turns), Laid(second, *place)
        yield diary.Give(chain)
        yield from (diary.Give((*chain, Laid(third, *place))) for third in view.hand)


def diary_why_unlisted(move, listed):
    def effect(give):
        return sorted(laid.card for laid in give.chain), readings(give.chain)

    match move:
        case diary.Swap() if diary.Swap(move.second, move.first) in listed:
            return "order"
        case diary.Refresh() if diary.Refresh(tuple(sorted(move.cards))) in listed:
            return "order"
        case diary.Give() if move.ends:
            return "ends"
        case diary.Give() if len(move.chain) > 2:
            return "three cards"
        case diary.Give() if len(move.chain) == len(visible(move.chain)) == 2:
            return "two arrows"
        case diary.Give() if any(effect(each) == effect(move) for each in listed if type(each) is diary.Give):
            return "same reading"


def manhattan_candidates(match, view):
    box = match.rules.variant.box
    teams = [crew for size in range(4) for crew in combinations_with_replacement(Worker, size)]
    supply = view.table.players[view.seat].workers
    crews = [crew for crew in teams if all(crew.count(worker) <= supply[worker] for worker in crew)]
    crews += [crew[::-1] for crew in crews if len(set(crew)) == 2]
    yield from (manhattan.RETRIEVE, manhattan.END_TURN, manhattan.DONE, *map(manhattan.Answer, (True, False)))
    yield from map(manhattan.Bonus, KINDS)
    for kind in (manhattan.Buy, manhattan.Raid, manhattan.Repair):
        yield from map(kind, box.buildings)
    for kind in (manhattan.Pick, manhattan.Detonate, manhattan.Load):
        yield from map(kind, box.bombs)
    yield from (manhattan.Offer(seat, target) for seat in SEATS for target in (None, *SEATS))
    yield from (manhattan.Attack(seat, plane) for seat in SEATS for plane in PLANES)
    yield from (manhattan.Build(bomb, crew) for bomb in view.hand for crew in crews)
    built = [box.buildings[each.name] for player in view.table.players for each in player.buildings]
    for site in (*box.spaces.values(), *built):
        outputs, gains = (None, *range(len(site.outputs))), teams if site.trains else [()]
        fitting = [crew for crew in crews if any(len(crew) == sum(n for _, n in each) for each in site.crews)]
        for choice in product(fitting, range(len(site.costs)), outputs, gains):
            yield manhattan.Place(site.name, *choice)


def manhattan_why_unlisted(move, listed):
    def is_listed_but_for(*fields):
        blank = dict.fromkeys(fields, ())
        return any(
            type(each) is type(move) and replace(each, **blank) == replace(move, **blank) for each in listed
        )

    match move:
        case manhattan.Place(output=None):
            return "block"
        case manhattan.Place() if is_listed_but_for("gain"):
            return "gain"
        case manhattan.Place() if is_listed_but_for("crew", "gain"):
            return "crew"
        case manhattan.Build() if is_listed_but_for("crew"):
            return "crew"


GAMES = {
    "nox": (nox_candidates, nox_why_unlisted, 3, set()),
    "phase10": (
        phase10_candidates,
        phase10_why_unlisted,
        1,
        {"longer groups", "order", "more Wilds", "other cards"},
    ),
    "diary": (
        diary_candidates,
        diary_why_unlisted,
        7,
        {"order", "ends", "three cards", "two arrows", "same reading"},
    ),
    "manhattan": (manhattan_candidates, manhattan_why_unlisted, 19, {"block", "gain", "crew"}),
}


@pytest.mark.parametrize("game", GAMES)
def test_the_list_leaves_out_what_the_docs_say_and_nothing_else(game):
    candidates, why_unlisted, stride, documented = GAMES[game]
    match, rng, found = new_match(game, 3, seed=1), Random(1), set()
    while not match.over and len(match.steps) < 300:
        if len(match.steps) % stride == 0:
            view = match.view(match.to_move)
            listed = set(match.rules.moves(view))
            for move in set(candidates(match, view)) - listed:
                if match.rules.check(view, move) is None:
                    found.add(reason := why_unlisted(move, listed))
                    assert reason, match.rules.notation(move)
        if rng.random() < 0.2:
            play(match, random_move(match, rng))
        else:
            play_by_bots(match, 1, "easy")
    assert found == documented


def test_a_bomb_is_listed_with_contractors_and_may_be_built_with_ones_own_workers():
    match = new_match("manhattan")
    view = match.view(0)
    rich = replace(view.table.players[0], uranium=8, plutonium=8, workers=(2,) * len(Worker))
    table = replace(view.table, players=(rich, view.table.players[1]))
    view = replace(view, table=table, hand=tuple(match.rules.variant.box.bombs))
    listed = set(match.rules.moves(view))
    builds = {move for move in manhattan_candidates(match, view) if isinstance(move, manhattan.Build)}
    unlisted = [move for move in builds - listed if match.rules.check(view, move) is None]
    assert {manhattan_why_unlisted(move, listed) for move in unlisted} == {"crew"}
