"""Every random event of a game is a shuffle, and every shuffle is recorded."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Protocol, TypeVar

from game.text import Message, UserError

CardT = TypeVar("CardT", int, str)
Order = tuple[str, ...]
_name = lru_cache(maxsize=None)(str)
"""A card's name in an order. All its copies in all shuffles share one string."""


class Shuffle(Protocol):
    def __call__(self, purpose: str, cards: Sequence[CardT]) -> list[CardT]:
        """The cards in a new order, top first. `purpose` is unique within a game, such as "deal/3"."""


class ShuffleError(UserError):
    """A stored shuffle that does not hold the cards being shuffled."""


class Shuffles:
    """A game's shuffles: the stored ones first, then new ones that depend only on seed and purpose."""

    def __init__(self, seed: int, stored: Iterable[Sequence[str]] = ()) -> None:
        self.seed = seed
        self.orders: list[Order] = [tuple(order) for order in stored]
        self.used = 0
        self.strict = True
        """If this is False, a stored shuffle that no longer fits is dropped, with all that follow it."""

    def __call__(self, purpose: str, cards: Sequence[CardT]) -> list[CardT]:
        if self.used < len(self.orders) and Counter(self.orders[self.used]) != Counter(map(str, cards)):
            if self.strict:
                raise self._wrong_cards(cards)
            del self.orders[self.used :]
        if self.used == len(self.orders):
            fresh = _shuffled(sorted(cards), Random(f"{self.seed}/{purpose}"))
            self.orders.append(tuple(map(_name, fresh)))
            self.used += 1
            return fresh
        by_name = {str(card): card for card in cards}
        self.used += 1
        return [by_name[name] for name in self.orders[self.used - 1]]

    def rewind(self, used: int) -> None:
        del self.orders[used:]
        self.used = used

    def _wrong_cards(self, cards: Sequence[CardT]) -> ShuffleError:
        stored, wanted = Counter(self.orders[self.used]), Counter(map(str, cards))

        def listed(difference: Counter[str]) -> str:
            names = [name[:12] for name in difference.elements()]
            return " ".join(names[:8]) + (" …" if len(names) > 8 else "") or "–"

        return ShuffleError(
            Message(
                "Shuffle {n} holds the wrong cards (missing: {missing}; too many: {extra}).",
                n=self.used + 1,
                missing=listed(wanted - stored),
                extra=listed(stored - wanted),
            )
        )


def _shuffled(cards: list[CardT], rng: Random) -> list[CardT]:
    """Shuffle exactly as `rng.shuffle` does, in half the time. Dealing dominates games with short rounds."""
    bits = rng.getrandbits
    for last, width in _places(len(cards)):
        while (other := bits(width)) > last:
            pass
        cards[last], cards[other] = cards[other], cards[last]
    return cards


@lru_cache(maxsize=256)
def _places(count: int) -> tuple[tuple[int, int], ...]:
    """Each place that a shuffle fills, with the number of random bits that choose its card."""
    return tuple((last, (last + 1).bit_length()) for last in range(count - 1, 0, -1))


def shuffling_with(rng: Random) -> Shuffle:
    """A Shuffle for a bot's search, which must not know the match's own shuffles."""

    def shuffle(purpose: str, cards: Sequence[CardT]) -> list[CardT]:
        return _shuffled(list(cards), rng)

    return shuffle
