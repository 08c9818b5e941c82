"""The chosen options: which students are in the class, how many rows there are, and who can win."""

from collections.abc import Mapping
from typing import cast

from game.games.diary.cards import ROUNDS, Box
from game.games.diary.geometry import FULL_ROW, PAIRS
from game.rules.options import OptionValue
from game.rules.setup import SetupError
from game.text import Message, excerpt

MAX_ROWS = 12
PRIZES_IN_PLAY = 5
FIRST_HAND = 2
DIRECTIVES_A_PLAYER, DIRECTIVES_ALONE = 8, 12
SHORT_YEAR = {2: 6, 3: 5, 4: 5}
"""The rounds of a short year, by the size of the team. A larger team has more ideas in each round."""
EMPTY_HANDED_TEAM = 4
"""This team starts a short year without cards, because five rounds would be too easy and four too hard."""


class Variant:
    def __init__(self, players: int, options: Mapping[str, OptionValue], box: Box) -> None:
        self.players = players
        self.competitive = options.get("mode") == "comp"
        self.short = options.get("mode") == "short"
        self.rounds = SHORT_YEAR.get(players, ROUNDS) if self.short else ROUNDS
        self.first_hand = 0 if self.short and players == EMPTY_HANDED_TEAM else FIRST_HAND
        self.students = _students(options.get("students", 2), box)
        self.rows_each = cast(int, options.get("rows", 1))
        """How many rows each player has for each student."""
        self.rows = tuple(
            (student, seat)
            for student in self.students
            for _ in range(self.rows_each)
            for seat in range(players)
        )
        """The student and the owner of each row, from the top."""
        self.medals = min(FULL_ROW * len(self.rows), len(PAIRS))
        self.directives = DIRECTIVES_ALONE if players == 1 else DIRECTIVES_A_PLAYER * players
        self.experiences = tuple(card.id for card in box.experiences if card.student in self.students)
        self.souvenirs = tuple(
            box.souvenir_of[student]
            for student in self.students
            if self.competitive and student in box.souvenir_of
        )
        self._check()

    def wants_up(self, seat: int, owner: int) -> bool:
        """Whether `seat` gains by a rise in a row of `owner`."""
        return seat == owner or not self.competitive

    def _check(self) -> None:
        if self.competitive and self.players == 1:
            raise SetupError(Message("Competitive mode needs at least two players."))
        if self.short and self.players == 1:
            raise SetupError(Message("A short year needs at least two players."))
        if self.rows_each > 1 and self.players > 1:
            raise SetupError(Message("Only a solo game can have more than one row a student."))
        if len(self.rows) > MAX_ROWS:
            raise SetupError(
                Message("That makes {n} rows, and the limit is {limit}.", n=len(self.rows), limit=MAX_ROWS)
            )


def _students(wanted: OptionValue, box: Box) -> tuple[str, ...]:
    known = [card.id for card in box.students]
    if isinstance(wanted, int):
        if wanted > len(known):
            raise SetupError(Message("The sheets have only {n} students.", n=len(known)))
        return tuple(known[:wanted])
    for name in wanted:
        if name not in known:
            unknown = Message(
                "There is no student “{name}”. The students are: {known}.",
                name=excerpt(name),
                known=", ".join(known),
            )
            raise SetupError(unknown)
    return tuple(map(str, wanted))
