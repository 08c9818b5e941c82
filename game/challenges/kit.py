"""What a game provides for its challenges. It defines a `KIT` in game/games/NAME/challenges.py."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.text import Message

PLAYER = 0
"""The seat of whoever takes a challenge."""


@dataclass(frozen=True)
class Situation:
    """All that a goal may be judged by. It holds nothing that the player cannot see."""

    rules: Any
    view: Any
    """The player's view or, once the hand is over, their view of how it ended."""
    moves: Sequence[Any]
    """The player's own moves so far."""
    turns: int
    """How many turns those moves belong to."""


@dataclass(frozen=True)
class Measure:
    """A whole number that a goal can ask for."""

    value: Callable[[Situation], int]
    words: Callable[[int], Message]
    """The goal as a sentence, for a target."""
    label: Message | None = None
    """Its name beside its present value. A measure that is only ever 0 or 1 has none."""
    at_most: bool = False
    """Whether the target is a limit to stay within, and not an amount to reach."""


@dataclass(frozen=True)
class Rival:
    """A fixed way to play. It uses neither chance nor fractions, so every computer makes the same move."""

    choose: Callable[[Any, Any], Any]
    """It takes the rules and the rival's own view."""
    words: Message
    level: str
    """The bot that it is shown as."""


@dataclass(frozen=True)
class Kit:
    ends_turn: Callable[[Any], bool]
    measures: Mapping[str, Measure]
    rivals: Mapping[str, Rival] = field(default_factory=dict)


def lead_in_totals(now: Situation) -> int:
    """The player's total, less the best rival's."""
    totals: tuple[int, ...] = now.rules.standings(now.view).totals
    return totals[PLAYER] - max(totals[PLAYER + 1 :])


def _has_won(now: Situation) -> int:
    return int(PLAYER in now.rules.standings(now.view).winners)


def _turns_in_words(n: int) -> Message:
    return Message("Take only one turn") if n == 1 else Message("Take at most {n} turns", n=n)


COMMON_MEASURES = {
    "won": Measure(_has_won, lambda n: Message("Win the game")),
    "score": Measure(
        lambda now: now.rules.standings(now.view).totals[PLAYER],
        lambda n: Message("Finish with {n} points or more", n=n),
        Message("Points"),
    ),
    "turns": Measure(lambda now: now.turns, _turns_in_words, Message("Turns"), at_most=True),
}
