"""Two whole games that the first seat cannot tell apart, though every other seat holds other cards."""

from itertools import chain, pairwise
from random import Random

from game.rules import Match, Refusal
from tests.scenes.driver import advance, new_match

VIEWER = 0


def viewer_is_back(match):
    """Whether the viewer is to move, after the others, and everybody has a hand."""
    everybody = range(match.rules.players)
    return (
        match.to_move == VIEWER
        and len(match.steps) > 5
        and match.steps[-1].seat != VIEWER
        and all(match.view(seat).hand for seat in everybody)
    )


def twins(game, kinds):
    """Both games, and the number of moves before their last circuit of the table."""
    match = advance(new_match(game, kinds), viewer_is_back)
    start = len(match.steps)
    advance(match, lambda m: len(m.steps) > start and viewer_is_back(m))

    def hands_changed(other):
        rivals = [seat for seat in range(match.rules.players) if seat != VIEWER]
        moments = (start, len(match.steps))
        return [match.view(seat, n).hand != other.view(seat, n).hand for seat in rivals for n in moments]

    twin = match
    for change in chain(_swapped_choices(match), _swapped_cards(match)):
        other = _replayed_unseen(twin, change)
        if other and sum(hands_changed(other)) > sum(hands_changed(twin)):
            twin = other
            if all(hands_changed(twin)):
                return match, twin, start
    raise AssertionError("no twin was found")


def _swapped_choices(match):
    """Two seats each make the other's move, as they might in a secret draft."""
    for index, (first, second) in enumerate(pairwise(match.steps)):
        if first.seat != second.seat and type(first.move) is type(second.move):
            yield None, index, index + 1


def _swapped_cards(match):
    rng, orders = Random(0), match.shuffles.orders
    for _ in range(3000):
        number = rng.randrange(len(orders))
        yield number, rng.randrange(min(40, len(orders[number]))), rng.randrange(len(orders[number]))


def _replayed_unseen(match, change):
    """The game with two cards of a shuffle, or two moves, swapped. None if the viewer could notice."""
    shuffles, moves = [list(order) for order in match.shuffles.orders], [step.move for step in match.steps]
    shuffle, first, second = change
    row = moves if shuffle is None else shuffles[shuffle]
    row[first], row[second] = row[second], row[first]
    other = Match(match.setup, shuffles=shuffles)
    other.shuffles.strict = False
    for count, move in enumerate(moves, 1):
        if isinstance(other.play(move), Refusal) or other.view(VIEWER) != match.view(VIEWER, count):
            return None
    return other
