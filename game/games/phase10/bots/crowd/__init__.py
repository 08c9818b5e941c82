"""The hard bot against two or more rivals: it picks the move with the best weighted sum of features.

In the names of features, "late" means that a rival has laid, and "wanted" is by the next player, for their
phase. A threat is a rival's chance of being the winner if we are not. A score is in hundredths of a phase.
"""

from math import log1p

from game.games.phase10.bots import normal
from game.games.phase10.bots.common import discardable, with_card
from game.games.phase10.bots.crowd.rivals import Rivals
from game.games.phase10.bots.crowd.weights import Features, score
from game.games.phase10.bots.odds import cards_left_next_turn
from game.games.phase10.bots.pace import HandPace
from game.games.phase10.bots.sense import sensible, urgent_skips
from game.games.phase10.bots.shedding import best_lay, fits, shed_most, steps_from_run, thrifty_lays
from game.games.phase10.cards import SKIP, WILD, Card
from game.games.phase10.rules import DRAW_DECK, DRAW_DISCARD, Phase10
from game.games.phase10.state import Discard, Move, Phase10View
from game.rules.common import without

# The turns that a card is worth if it could be hit as soon as the phase is laid.
EXTRA_VALUE = 0.5
EXTRA_VALUE_IN_DRAW = 0.3
LATE_EXTRA_VALUE_IN_DRAW = 0.1
"""The same after a rival has laid, when completing the phase matters more."""
FAR = 4
"""When it rates a Skip, the bot treats all hands that lack this many cards or more alike."""
TARGET_FEATURES = {"target has laid", "threat of laid target", "threat of target", "cards target took"}


def choose(rules: Phase10, view: Phase10View) -> Move:
    moves = options(rules, view)
    moves = _sparing(moves, [move for move in moves if moves[move].get("playable by next")])
    if _is_early_for_a_skip(view, moves):
        moves = _sparing(moves, [move for move in moves if "skip" in moves[move]])
    return max(moves, key=lambda move: merit(moves[move]))


def _sparing(moves: dict[Move, Features], unwanted: list[Move]) -> dict[Move, Features]:
    """The moves less the unwanted discards, if another costs the phase no more."""
    others = {move: features for move, features in moves.items() if move not in unwanted}
    return others if others and _fewest_lacking(others) == _fewest_lacking(moves) else moves


def _fewest_lacking(moves: dict[Move, Features]) -> float:
    return min(features.get("cards lacking", 0) for features in moves.values())


def _is_early_for_a_skip(view: Phase10View, moves: dict[Move, Features]) -> bool:
    """Whether to save the only Skip. Later, it is clearer whom a lost turn would cost their phase."""
    return view.hand.count(SKIP) == 1 and not any(view.table.laid) and _fewest_lacking(moves) > 1


def merit(features: Features) -> tuple[float, float]:
    """A Skip's target only breaks the tie between Skips, since one that is kept can be aimed later."""
    of_card, of_target = split(features)
    return score(of_card), score(of_target)


def split(features: Features) -> tuple[Features, Features]:
    """The features of the card, and those of a Skip's target."""
    of_card = {name: amount for name, amount in features.items() if name not in TARGET_FEATURES}
    return of_card, {name: amount for name, amount in features.items() if name in TARGET_FEATURES}


def options(rules: Phase10, view: Phase10View) -> dict[Move, Features]:
    """The candidate moves with their features. There is only one if the choice is obvious."""
    table = view.table
    laid = table.laid[view.own_seat]
    if not table.drawn:
        top = table.discards[-1]
        if laid or top in (SKIP, WILD) or rules.lays(with_card(rules, view, top)):
            return {DRAW_DISCARD if normal.wants_discard(rules, view) else DRAW_DECK: {}}
        return {DRAW_DECK: {}, DRAW_DISCARD: _draw_features(rules, view)}
    if laid:
        hits = shed_most(rules, table.laid, view.hand).hits
        return {hits[0]: {}} if hits else _shedding_features(rules, view)
    # Holding a phase back was measured to gain nothing against three rivals.
    if lays := thrifty_lays(rules, view):
        return {best_lay(rules, view, lays)[0]: {}}
    return _building_features(rules, view)


def _draw_features(rules: Phase10, view: Phase10View) -> Features:
    """The features of taking the top discard for the phase, instead of drawing from the deck."""
    taken = with_card(rules, view, view.table.discards[-1])
    late = any(view.table.laid)
    pace = HandPace(rules, taken, LATE_EXTRA_VALUE_IN_DRAW if late else EXTRA_VALUE_IN_DRAW)
    now = pace.turns(view.hand)
    then = min(pace.turns(without(taken.hand, card)) for card in discardable(taken))
    lacking = pace.distance(taken.hand) < pace.distance(view.hand)
    return {
        "take": 1,
        "take a lacking card": lacking,
        "take a lacking card, late": lacking and late,
        "turns saved": now - then,
        "share of turns saved": log1p(now) - log1p(then),
    }


def _building_features(rules: Phase10, view: Phase10View) -> dict[Move, Features]:
    """The features of each discard from a hand that has not completed its phase."""
    rivals = Rivals(rules, view)
    wanted = rivals.wanted(rivals.next)
    pace = HandPace(rules, view)
    pace_with_extras = pace.with_extras(EXTRA_VALUE)
    late, next_has_laid = bool(rivals.laid), rivals.next in rivals.laid
    options: dict[Move, Features] = {}
    for move in _discards(rules, view):
        card, kept = move.card, without(view.hand, move.card)
        turns, distance = pace.turns(kept), pace.distance(kept)
        leftovers = log1p(pace_with_extras.turns(kept)) - log1p(turns)
        playable = fits(rules, view.table.laid, card)
        options[move] = features = {
            "turns to phase": log1p(turns),
            "cards lacking": distance,
            "helpful cards": log1p(pace.chances(kept)),
            "leftovers": leftovers,  # how much longer it takes to go out than to lay
            "leftovers, late": leftovers * late,
            "playable soon": playable / (1 + turns),
            "playable by next": playable and next_has_laid,
            "points at risk": _points(rules, card) * log1p(turns),
            "wanted": wanted[card],
            "wanted by a threat": wanted[card] * rivals.threat[rivals.next],
            "wanted, late": wanted[card] * late,
        }
        if card == SKIP:
            features["skip"] = 1
            features["skip, late"] = late
            features["skip when far"] = min(distance, FAR)
            features["skip starves next"] = next_has_laid  # they cannot take a Skip
            features.update(_skip_target_features(view, rivals, move.target))
    return options


def _shedding_features(rules: Phase10, view: Phase10View) -> dict[Move, Features]:
    """The features of each discard from a hand whose phase is laid, and which has nothing to hit."""
    rivals = Rivals(rules, view)
    discards = _discards(rules, view)
    if SKIP in view.hand:  # it can never be hit, so there is no reason to keep it
        return {
            move: _skip_target_features(view, rivals, move.target) for move in discards if move.card == SKIP
        }
    wanted, coming = rivals.wanted(rivals.next), rivals.coming_groups()
    left = cards_left_next_turn(rules, view)
    return {
        move: {
            "laid: cards left": left[move.card],  # on average, after the next draw
            "laid: near a run": _nearness_to_run(rules, view, move.card),
            "laid: fits a coming group": coming[move.card],
            "laid: points": _points(rules, move.card),
            "laid: wanted": wanted[move.card],
            "laid: wanted by a threat": wanted[move.card] * rivals.threat[rivals.next],
            "laid: wanted, late": wanted[move.card] * bool(rivals.laid),
        }
        for move in discards
    }


def _discards(rules: Phase10, view: Phase10View) -> list[Discard]:
    cards = sensible(rules, view, discardable(view))
    legal = [move for move in rules.moves(view) if isinstance(move, Discard) and move.card in cards]
    return urgent_skips(rules, view) or legal


def _skip_target_features(view: Phase10View, rivals: Rivals, target: int | None) -> Features:
    if target is None:
        return {}
    if target in rivals.laid:
        return {"target has laid": 1, "threat of laid target": rivals.threat[target]}
    return {"threat of target": rivals.threat[target], "cards target took": len(view.table.shown[target])}


def _points(rules: Phase10, card: Card) -> float:
    """A number card's penalty as a share of the highest, so that a sheet's own scale does not matter."""
    deck = rules.deck
    if card not in deck.number:
        return 0
    return deck.points[card] / max(1, *map(deck.points.__getitem__, deck.number))


def _nearness_to_run(rules: Phase10, view: Phase10View, card: Card) -> float:
    """How close a card is to fitting a run. It is 0 for a duplicate, since a run takes only one."""
    deck = rules.deck
    steps = steps_from_run(deck, view.table.laid, card)
    if not steps or deck.number[card] in map(deck.number.get, without(view.hand, card)):
        return 0
    return 1 / steps
