"""A playtest: one set of cards and options, or two that are played on the same deals and compared."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.playtest import intervals
from game.playtest.intervals import ERROR_RATE, Sums
from game.playtest.kinds import AmongPeers, among_peers
from game.playtest.parallel import Stop, in_order, in_processes, never
from game.playtest.side import GameSummary, Key, Side
from game.playtest.simulate import Simulation
from game.playtest.stats_collector import CardInfo, collector_for

LETTERS = "AB"


@dataclass(frozen=True)
class Difference:
    key: Key
    a: float
    b: float
    size: float
    """The effect size, by which differences are ranked. See `intervals.effect_size`."""
    z: float
    p: float
    adjusted_p: float
    peers: AmongPeers | None = None
    """Set for a card that only one set has. Then `b` is its figure, and `a` that of its nearest peer."""

    @property
    def against(self) -> str:
        return self.peers.nearest if self.peers else ""

    @property
    def beyond_chance(self) -> bool:
        return self.adjusted_p <= ERROR_RATE


class Study:
    def __init__(self, *plans: Simulation, names: Sequence[str] = ("", "")) -> None:
        """The plans share their game, players and number of games. `names` are their card folders' names."""
        self.sides = [Side(plan) for plan in plans]
        self.plan = plans[0]
        self.names = names
        self._differences: defaultdict[Key, Sums] = defaultdict(Sums)
        self._tested: list[Difference] | None = None

    @property
    def games(self) -> int:
        """The number of games played so far with each set."""
        return self.sides[0].tally.games

    @property
    def compares(self) -> bool:
        return len(self.sides) == 2

    def play(self, jobs: int, stop: Stop = never, *, apart: bool = False) -> Iterator[list[GameSummary]]:
        """Play, count and yield each game with every set. `apart` uses a child process even for one job."""
        task = partial(_play_each, [side.plan for side in self.sides])
        deal = 0
        for games in (in_processes if apart else in_order)(task, self.plan.games, jobs, stop):
            if (its_deal := self.plan.deal(games[0].played.index)) != deal:
                deal = its_deal
                self._close_deal()
            for side, game in zip(self.sides, games, strict=True):
                side.add(game)
            yield games
        self._close_deal()

    def _close_deal(self) -> None:
        deals, self._tested = [side.close_deal() for side in self.sides], None
        if self.compares:
            a, b = deals
            for key in a.keys() | b.keys():
                (a_total, a_count), (b_total, b_count) = a.get(key, (0, 0)), b.get(key, (0, 0))
                self._differences[key].add(b_total - a_total, b_count - a_count)

    def cards(self) -> dict[str, CardInfo]:
        """The cards of both sets. For a card that is in both, it gives B's version."""
        return {card: info for side in self.sides for card, info in side.cards.items()}

    def edits(self) -> dict[str, list[str]]:
        return edits_between(self.sides[0].cards, self.sides[-1].cards)

    def differences(self) -> list[Difference]:
        """Every figure that was tested, the largest difference first."""
        if self._tested is None:
            found = [*self._between_sets(), *self._within_kinds()] if self.compares else []
            self._tested = sorted(self._adjusted(found), key=lambda difference: -difference.size)
        return self._tested

    def _between_sets(self) -> Iterator[Difference]:
        a, b = self.sides
        for key in filter(self._is_tested, sorted(self._differences)):
            z, size = self._z_score(key), intervals.effect_size(a.sums[key], b.sums[key])
            yield Difference(key, a.ratio(key) or 0, b.ratio(key) or 0, size, z, intervals.p_value(z), 1)

    def _within_kinds(self) -> Iterator[Difference]:
        a, b = self.sides
        for each in (*among_peers(a, b), *among_peers(b, a)):
            p = intervals.p_value(each.z)
            yield Difference(each.key, each.nearest_value, each.value, each.size, each.z, p, 1, each)

    def _z_score(self, key: Key) -> float:
        a, b = self.sides
        z = intervals.z_score(a.sums[key], b.sums[key], self._differences[key])
        if key.measure != "uses":
            return z
        # Uses must differ both per game and per move, or a change of game length would flag every card.
        by_move = self._z_score(Key("uses_a_move", key.card))
        return min(z, by_move, key=abs) if z * by_move > 0 else 0.0

    def _is_tested(self, key: Key) -> bool:
        a, b = self.sides
        if key.measure in ("uses_a_move", "uses_when_seen") or a.ratio(key) is None or b.ratio(key) is None:
            return False
        if key.measure in ("winner_used", "winner_share"):
            # In a team, these would only repeat the team's wins for every card.
            return a.collector.has_rivals and b.collector.has_rivals
        if key.measure == "player_wins" and not self.plan.has_mixed_bots:
            return False
        if key.measure == "margin":
            return a.collector.margin_unit == b.collector.margin_unit
        return not (len(self.plan.players) == 2 and key.number == 2)  # with two, it mirrors the first

    def _adjusted(self, found: Sequence[Difference]) -> Iterator[Difference]:
        """The whole game, the edited cards and the other cards share the risk of a false finding equally.

        Otherwise hundreds of figures about other cards would drown the few that the designer asked about.
        """
        edited = {card for cards in self.edits().values() for card in cards}
        groups = defaultdict(list)
        for each in found:
            groups[bool(each.key.card), each.key.card in edited].append(each)
        for group in groups.values():
            for each, p in zip(group, intervals.holm([each.p for each in group]), strict=True):
                yield replace(each, adjusted_p=min(1, p * len(groups)))


def edits_between(a: Mapping[str, CardInfo], b: Mapping[str, CardInfo]) -> dict[str, list[str]]:
    """The cards that are only in B, only in A, and in both but not alike."""
    return {
        "added": [card for card in b if card not in a],
        "removed": [card for card in a if card not in b],
        "edited": [card for card in b if card in a and a[card].figures != b[card].figures],
    }


def _play_each(plans: Sequence[Simulation], index: int, stop: Stop) -> list[GameSummary] | None:
    games = []
    for plan in plans:
        match = plan.match(index)
        first = match.position
        if (played := plan.play_out(match, index, stop)) is None:
            return None
        games.append(GameSummary(played, collector_for(match.rules).story(match, first), match.notation()))
    return games
