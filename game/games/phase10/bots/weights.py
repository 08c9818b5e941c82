"""The weights of normal, and of hard against one rival.

`python -m tests.training.phase10_weights` writes them.
"""

from pathlib import Path

from msgspec import Struct, json


class NormalWeights(Struct, frozen=True):
    """They give the cost of a discard, in turns."""

    feeding_cost: float
    """The cost of discarding a card that the next player is seen to want."""
    hit_value: float
    """The value of a card that could be hit once the phase is laid."""
    near_run_value: float
    """The value of a card that is one step from fitting a run. It is divided by the number of steps."""
    point_cost: float
    """The cost of keeping a card, for each penalty point that it carries."""


class DuelWeights(Struct, frozen=True):
    # Costs and values are measured in turns.
    extra_value: float
    """The value of a spare card that could be hit as soon as the phase is laid."""
    late_extra_value: float
    """The same after a rival has laid, when completing the phase matters more."""
    sure_card_value: float
    """How much the bot prefers a helpful discard to a deck card that helps as much on average."""
    unplayable_cost: float
    """The cost of each card that would stay in the hand once the phase is laid."""
    danger_cost: float
    """The cost of handing the next player the last card of their phase."""
    late_danger_cost: float
    """The same once our own phase is complete, when delaying the rival is the way to get ahead."""

    turns_to_hold: float
    """For how many of a rival's turns a phase is held back, if the rival's phase takes a whole hand."""
    hold_growth: float
    """Each card that the rival's phase leaves over lengthens that by this share."""

    # Each clue against a guessed hand adds to its penalty. One unit makes it e times less likely.
    wants_what_it_refused: float
    took_what_it_cannot_use: float
    held_back: float
    """The penalty for a guess that holds a complete phase or a Skip, which the rival would have played."""
    still_lacks: float
    """The penalty for each missing card and each turn taken, since hands improve over time."""
    forgetting: float
    """Each later refusal divides a refusal's penalty by one plus this, since plans change."""


LEARNT = Path(__file__).with_name("learnt")
NORMAL = json.decode((LEARNT / "normal.json").read_bytes(), type=NormalWeights)
DUEL = json.decode((LEARNT / "duel.json").read_bytes(), type=DuelWeights)
