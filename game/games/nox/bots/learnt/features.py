"""The network's inputs. Points are measured in average cards, so that they suit any edited deck."""

from typing import Any, NamedTuple

import numpy as np

from game.games.nox.bots.learnt.rounds import AfterStates, Floats, Pack, some
from game.games.nox.state import FULL_AREA, HAND_SIZE

OUT_OF_REACH = 10
"""A seat that is this many average cards short of the target cannot reach it in one round."""
LAST_CARDS = 12
"""The end of the deck begins to matter when this many cards are left."""
NO_FINISH = np.float32(100)
"""This penalty is subtracted from the lead of a card that cannot end the round."""


class Features(NamedTuple):
    own: Floats
    """Indexed by feature. It describes the mover's area and hand, and the table as a whole."""
    rivals: Floats
    """Indexed by feature and rival."""


def features_of(states: AfterStates) -> Features:
    pack, rules, showing = states.pack, states.pack.rules, states.showing
    by_colour = np.tensordot(pack.colours, showing, 1)
    absent = (by_colour == 0) * pack.needed[:, None, None]
    piles, lacking = by_colour.sum(axis=0), absent.sum(axis=0)
    points = np.tensordot(pack.sizes, showing, 1)
    score, nearly_full = points * (lacking == 0), piles == FULL_AREA - 1
    to_go = (rules.target - states.totals) / pack.average
    kept_colours = pack.colours @ states.kept > 0
    twins = np.tensordot(pack.colours, showing * states.kept[:, None], 1)
    areas = (
        np.tensordot(pack.grades, showing, 1),
        piles == np.arange(1, FULL_AREA, dtype=np.float32)[:, None, None],
        absent,
        by_colour > 1,
        *_highest_and_lowest(pack, showing),
        lacking == 0,
        lacking == 1,
        points / 4,
        score / 4,
        nearly_full * score / 4,
        nearly_full * lacking,
        twins.sum(axis=0),  # kept cards that add no pile there,
        (twins * (by_colour > 1)).sum(axis=0),  # that could merge two piles,
        (absent * kept_colours[:, None]).sum(axis=0),  # and that bring a colour it lacks
        np.clip(1 - to_go / OUT_OF_REACH, 0, 1),
        np.clip(1 + (score - to_go) / 3, 0, 2),
    )
    own = _rows(
        score[0].shape,
        *(rows[..., 0, :] for rows in areas),
        pack.grades @ states.kept,
        kept_colours,
        *(rows[:, 0] for rows in _highest_and_lowest(pack, np.minimum(states.kept, 1)[:, None])),
        nearly_full[1:].max(axis=0),
        (nearly_full * lacking)[1:].max(axis=0),
        np.tanh((score[0] - score[1:].max(axis=0)) / 2),
        np.tanh((score[0] - to_go[0] - (score - to_go)[1:].max(axis=0)) / 2),
        np.tanh((to_go[1:].min(axis=0) - to_go[0]) / 6),
        max(0, 1 - states.cards_left / LAST_CARDS),
        1 - 2 / rules.players,
        rules.scoring == "best",
        1,  # for the first layer's bias
    )
    rivals = _rows(
        score[1:].shape,
        *(rows[..., 1:, :] for rows in areas),
        _finishes_where_near(states, points, absent, nearly_full, to_go[1:] - to_go[0]),
        np.tanh((to_go[1:] - to_go[1:].min(axis=0)) / 4),
        1 - 0.5 ** np.arange(rules.players - 1)[:, None],
    )
    return Features(own, rivals)


def _highest_and_lowest(pack: Pack, cards: Floats) -> tuple[Floats, Floats]:
    """For each colour, the size of the highest card, and how far the lowest is below twice the average."""
    high, low = cards * pack.sizes[:, None, None], cards * (2 - pack.sizes[:, None, None])
    return (
        np.stack([high[colour > 0].max(axis=0, initial=0) for colour in pack.colours]) / 2,
        np.stack([low[colour > 0].max(axis=0, initial=0) for colour in pack.colours]) / 2,
    )


def _finishes_where_near(
    states: AfterStates, points: Floats, absent: Floats, nearly_full: Any, ahead: Floats
) -> Floats:
    """`_finishes`, worked out only for the rounds that one card could end. In the others, all are 0."""
    near = np.flatnonzero(nearly_full.any(axis=0))
    pack, close, points, absent = states.pack, states.only(near), some(points, near), some(absent, near)
    lacking = absent.sum(axis=0)
    with_card = (points + pack.sizes[:, None, None]) * (lacking == np.tensordot(pack.colours.T, absent, 1))
    ends = (some(nearly_full, near) > 0) & (close.showing == 0)
    found = _finishes(close, points * (lacking == 0), with_card, ends, some(ahead, near))
    rows = np.zeros((len(found), *ahead.shape), np.float32)
    rows[..., near] = found
    return rows


def _finishes(states: AfterStates, score: Floats, with_card: Floats, ends: Any, ahead: Floats) -> list[Any]:
    """The threats of mover and rival to end the round with a sixth pile in the area of either.

    `with_card` is an area's score with a card as a new pile, `ends` whether that pile would be its sixth,
    and `ahead` the mover's lead in the totals.
    """
    barred = ~ends * NO_FINISH
    at_home, away = with_card[:, :1] - score[1:], score[0] - with_card[:, 1:]
    ours = np.maximum(at_home - barred[:, :1], away - barred[:, 1:])
    theirs = np.maximum(-at_home - barred[:, :1], -away - barred[:, 1:])
    held = (ours - (states.kept == 0)[:, None] * NO_FINISH).max(axis=0)

    def average(by_card: Any) -> Floats:
        return np.tensordot(states.pack.shares, by_card.astype(np.float32, copy=False), 1)

    def in_a_hand(by_card: Any) -> Floats:
        none: Floats = np.prod([1 - average(by_card)] * HAND_SIZE, axis=0)
        return 1 - none

    return [
        *(in_a_hand(theirs > lead) for lead in (0, 1, 3, ahead)),
        average(np.maximum(theirs, 0)) / 2,
        average(np.maximum(ours, 0)) / 2,
        average(ours > -ahead),
        np.maximum(held, 0) / 3,
        held > -ahead,
    ]


def _rows(shape: tuple[int, ...], *features: Any) -> Floats:
    """Stack single features of this shape, and blocks of several such features, into one array."""
    blocks = [each if np.ndim(each) > len(shape) else [each] for each in features]
    rows, start = np.empty((sum(map(len, blocks)), *shape), np.float32), 0
    for block in blocks:
        rows[start : start + len(block)] = block if isinstance(block, np.ndarray) else block[0]
        start += len(block)
    return rows
