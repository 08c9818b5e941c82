"""Where a directive or a chain can take a row's student."""

from collections.abc import Sequence

from msgspec import Struct

from game.games.diary.chains import Reading
from game.games.diary.geometry import Row, ways


class Outcome(Struct, frozen=True, gc=False):
    """One path that a row's student can take."""

    path: tuple[int, ...]
    """The cells walked, step by step, beginning with the one where the student stood."""
    undone: bool = False
    """Whether it ends on a lock, which sends the student back."""

    @property
    def end(self) -> int:
        return self.path[-1]

    @property
    def result(self) -> int:
        """Where the student stands in the end, after a lock has sent it back."""
        return self.path[0] if self.undone else self.path[-1]

    @property
    def gain(self) -> int:
        return self.result - self.path[0]


def outcomes(row: Row, orders: Sequence[Reading]) -> tuple[Outcome, ...]:
    """One outcome for each cell that the student can end on, by its shortest path, the lowest first."""
    rising, falling = ways(row.medals)
    here = (rising[row.cell], falling[row.cell])
    if len(orders) == 1 and here[0] not in orders[0] and here[1] not in orders[0]:
        return (Outcome((row.cell,)),)  # the commonest case: no arrow moves the student
    shortest: dict[int, tuple[int, ...]] = {}
    for order in orders:
        paths: list[tuple[int, ...]] = [(row.cell,)]
        for arrow in order:
            onward = []
            for path in paths:
                cell = path[-1]
                if arrow == rising[cell]:
                    onward.append((*path, cell + 1))
                if arrow == falling[cell]:
                    onward.append((*path, cell - 1))
                elif arrow != rising[cell]:
                    onward.append(path)
            paths = onward
        for path in paths:
            if path[-1] not in shortest or len(path) < len(shortest[path[-1]]):
                shortest[path[-1]] = path
    return tuple([Outcome(shortest[end], row.is_locked(end)) for end in sorted(shortest)])


def best_outcome(choices: Sequence[Outcome], upward: bool) -> Outcome:
    """The highest outcome for a row that the giver wants to raise, and the lowest for a rival's row."""
    if len(choices) == 1:
        return choices[0]
    return max(choices, key=lambda way: (way.result if upward else -way.result, -len(way.path)))
