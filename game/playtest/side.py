"""The running statistics of one side of a study. They do not grow with the number of games."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.playtest.intervals import Part, Sums
from game.playtest.simulate import PlayedGame, Simulation, SimulationTally
from game.playtest.stats_collector import Story, collector_for
from game.rules import Match

GameShare = Literal["seat_wins", "player_wins", "team_wins", "unfinished"]
GameMean = Literal["moves", "margin", "lead_changes", "score"]
CardMeasure = Literal["uses", "uses_a_move", "uses_when_seen", "winner_used", "winner_share", "gain"]
Measure = Literal[GameShare, GameMean, CardMeasure]
Notable = Literal["shortest", "longest", "closest"]


class Key(NamedTuple):
    measure: Measure
    card: str = ""
    number: int = 0
    """The number of a seat or a player, from 1."""


@dataclass(frozen=True)
class GameSummary:
    played: PlayedGame
    story: Story
    moves: list[str]


@dataclass
class CardCount:
    games_seen: int = 0
    games_used: int = 0
    games_used_by_winner: int = 0
    times_seen: int = 0
    times_used: int = 0
    times_used_by_winner: int = 0


class Side:
    def __init__(self, plan: Simulation) -> None:
        self.plan = plan
        self.tally = SimulationTally(plan)
        self.collector = collector_for(plan.match(0).rules)
        self.cards = {card.id: card for card in self.collector.cards()}
        self.counts: defaultdict[str, CardCount] = defaultdict(CardCount)
        self.sums: defaultdict[Key, Sums] = defaultdict(Sums)
        self.spreads: defaultdict[Measure, Counter[int]] = defaultdict(Counter)
        """How many finished games had each length, margin, number of lead changes or score."""
        self.notable: dict[Notable, GameSummary] = {}
        self._deal: dict[Key, Part] = {}

    def add(self, game: GameSummary) -> None:
        self.tally.add(game.played)
        self._count_cards(game.story)
        if game.played.over:
            self._keep_if_notable(game)
            for measure, value in self._outcomes(game).items():
                self.spreads[measure][value] += 1
        for key, total, count in self._parts(game):
            totals, counts = self._deal.get(key, (0, 0))
            self._deal[key] = totals + total, counts + count

    def close_deal(self) -> dict[Key, Part]:
        """Count the games since the last call as one deal. Returns their figures."""
        deal, self._deal = self._deal, {}
        for key, part in deal.items():
            self.sums[key].add(*part)
        return deal

    def ratio(self, key: Key) -> float | None:
        return self.sums[key].ratio if key in self.sums else None

    def never_used(self) -> list[str]:
        return [card for card in self.cards if not self.counts[card].times_used]

    def replay(self, kind: Notable) -> Match:
        game = self.notable[kind]
        match = self.plan.match(game.played.index)
        for move in game.moves:
            match.play(move)
        return match

    def _outcomes(self, game: GameSummary) -> dict[Measure, int]:
        story, moves = game.story, game.played.decisions
        if story.margin is None or story.lead_changes is None:
            return {"moves": moves, "score": story.totals[0]}
        return {"moves": moves, "margin": story.margin, "lead_changes": story.lead_changes}

    def _parts(self, game: GameSummary) -> Iterator[tuple[Key, int, int]]:
        played, story = game.played, game.story
        if self.collector.has_rivals:
            for seat, player in enumerate(self.plan.seating(played.index)):
                yield Key("seat_wins", number=seat + 1), seat in played.winners, 1
                yield Key("player_wins", number=player + 1), seat in played.winners, 1
        else:
            yield Key("team_wins"), bool(played.winners), 1
        yield Key("unfinished"), not played.over, 1
        if played.over:
            for measure, value in self._outcomes(game).items():
                yield Key(measure), value, 1
        for card in self.cards:
            yield Key("uses", card), story.uses[card], 1
            yield Key("uses_a_move", card), story.uses[card], played.decisions
        for card, times in story.seen.items():
            yield Key("uses_when_seen", card), story.uses[card], times
        if played.over:
            for card in story.seen:
                yield Key("winner_used", card), bool(story.winning_uses[card]), 1
        for card, uses in story.held_uses.items():
            yield Key("winner_share", card), story.winning_uses[card], uses
        for card, gain in story.gains.items():
            yield Key("gain", card), gain, story.outlays[card] or story.uses[card]

    def _count_cards(self, story: Story) -> None:
        for card, times in story.seen.items():
            self.counts[card].games_seen += 1
            self.counts[card].times_seen += times
        for card, times in story.uses.items():
            count = self.counts[card]
            count.games_used += 1
            count.times_used += times
            count.games_used_by_winner += bool(story.winning_uses[card])
            count.times_used_by_winner += story.winning_uses[card]

    def _keep_if_notable(self, game: GameSummary) -> None:
        """Keep the shortest, longest and closest game. In a tie, the earliest stays."""
        held = self.notable
        held["shortest"] = min(held.get("shortest", game), game, key=lambda each: each.played.decisions)
        held["longest"] = max(held.get("longest", game), game, key=lambda each: each.played.decisions)
        held["closest"] = min(held.get("closest", game), game, key=lambda each: each.story.closeness)
