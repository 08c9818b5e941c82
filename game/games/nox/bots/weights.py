"""The normal bot's weights, in points. `python -m tests.training.nox_normal` fits them."""

from typing import NamedTuple


class Weights(NamedTuple):
    point: float
    """Of each point showing in an unfinished area. It is below one, since rivals cover high cards."""
    pile: float
    missing_colour: float
    crowding: float
    """The cost of each pile in an area that lacks a colour, since it leaves less room to add one."""
    spare_colour: float
    """Of keeping a card of a colour that one's own area lacks."""
    tempo: float
    """Of being the seat to move."""
    threat: float
    """The chance that a good way to end the round next turn is still open after the rivals have played."""
    game: float
    """Of winning the whole game."""


WEIGHTS = Weights(
    point=0.74, pile=4.8, missing_colour=7.8, crowding=3.1, spare_colour=2.5, tempo=4.6, threat=0.2, game=45.0
)
