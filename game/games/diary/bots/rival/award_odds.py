"""Who is likely to hold each prize and souvenir at the end, by how often a turn earns it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import prod

from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.cards import DiaryCard
from game.games.diary.standing import meets
from game.games.diary.state import DiaryPublic
from game.games.diary.vocabulary import Condition, Goal, spell_goal

MANY_CARDS = 4
FEW, MANY, LAST = range(3)
"""The kinds of turn: one that starts with few cards, one that starts with many, and a seat's last."""
SOUVENIR = "souvenir"

Rates = Mapping[str, Sequence[float]]
"""For each feat, the chance that a turn of each kind achieves it."""


def feat_of(goal: Goal | None) -> str:
    """What a turn must achieve, in the vocabulary's words, whichever card asks for it and whoever gains."""
    return spell_goal(Goal(deed=goal.deed, state=goal.state)) if goal else SOUVENIR


def kind_of_turn(hand_size: int, is_last: bool) -> int:
    return LAST if is_last else MANY if hand_size >= MANY_CARDS else FEW


class AwardOdds:
    """Follows the awards through the turns after the present one."""

    def __init__(self, heuristic: Heuristic, rates: Rates) -> None:
        table, rules = heuristic.view.table, heuristic.rules
        self._players, self._rounds, self._round = rules.players, rules.variant.rounds, table.round
        now = table.round, -1 if table.phase == "event" else table.turn
        self._turns = [
            (number, seat)
            for number in range(table.round, self._rounds + 1)
            for seat in range(self._players)
            if (number, seat) > now
        ]
        self._playing = {seat for _, seat in self._turns}
        self._cards = [rules.box[award.card] for award in table.prizes + table.souvenirs]
        self._rates = [rates.get(feat_of(card.goal), (0.0, 0.0, 0.0)) for card in self._cards]
        self._known: dict[tuple[int, int | None, tuple[int, ...]], list[float]] = {}

    def expected(self, table: DiaryPublic, sizes: tuple[int, ...], game_ends: bool) -> list[list[float]]:
        """For each award and seat, the chance of holding it at the end."""
        chances = []
        for number, award in enumerate(table.prizes + table.souvenirs):
            card, holder = self._cards[number], award.holder
            if card.goal and card.goal.state:
                if card.goal.at_end:
                    chances.append(self._at_the_end(number, card.goal.state, table, sizes, game_ends))
                    continue
                holder = self._holder_by_state(card, card.goal.state, holder, table, sizes, game_ends)
            if game_ends:
                chances.append([float(seat == holder) for seat in range(self._players)])
            else:
                if (number, holder, sizes) not in self._known:
                    self._known[number, holder, sizes] = self._followed(number, holder, sizes)
                chances.append(self._known[number, holder, sizes])
        return chances

    def _holder_by_state(
        self,
        card: DiaryCard,
        state: Condition,
        holder: int | None,
        table: DiaryPublic,
        sizes: tuple[int, ...],
        game_ends: bool,
    ) -> int | None:
        """A state is judged again as the next turn begins, which may be in the prize's first round."""
        if not card.can_be_won(self._round if game_ends else self._turns[0][0], holder):
            return holder
        seats = [seat for seat, size in enumerate(sizes) if meets(state, table, seat, size)]
        return seats[0] if len(seats) == 1 else holder

    def _followed(self, number: int, holder: int | None, sizes: tuple[int, ...]) -> list[float]:
        card, rates = self._cards[number], self._rates[number]
        for_good = card.goal is not None and card.goal.for_good
        chances, unclaimed = [float(seat == holder) for seat in range(self._players)], float(holder is None)
        for ahead, (round_number, seat) in enumerate(self._turns):
            if round_number < card.from_round:
                continue
            rate = rates[kind_of_turn(sizes[seat], round_number == self._rounds)]
            if ahead >= self._players and round_number < self._rounds:
                rate = (rates[FEW] + rates[MANY]) / 2  # today's hand says little about a later turn
            if for_good:
                rate *= unclaimed
                unclaimed -= rate
            else:
                chances = [chance * (1 - rate) for chance in chances]
            chances[card.goal.winner(seat, self._players) if card.goal else seat] += rate
        return chances

    def _at_the_end(
        self, number: int, state: Condition, table: DiaryPublic, sizes: tuple[int, ...], game_ends: bool
    ) -> list[float]:
        """Each seat's chance of being alone in the state. A seat with no turn to come stays as it is."""
        if not self._cards[number].can_be_won(self._round if game_ends else self._rounds, None):
            return [0.0] * self._players
        rate = self._rates[number][LAST]
        within = [
            rate if seat in self._playing and not game_ends else meets(state, table, seat, size)
            for seat, size in enumerate(sizes)
        ]
        return _alone(*within)


@lru_cache(maxsize=256)
def _alone(*chances: float) -> list[float]:
    """For each of some independent events, the chance that it is the only one to happen."""
    return [
        chance * prod(1 - other for other in chances[:place] + chances[place + 1 :])
        for place, chance in enumerate(chances)
    ]
