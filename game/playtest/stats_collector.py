"""Collects the statistics of one played game: which cards were used, the lead changes and the margin."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from game.rules import Match
from game.rules.contract import AnyRules, Event, HandScored, Position
from game.rules.registry import game_module, games
from game.text import Message

RulesT = TypeVar("RulesT", bound=AnyRules)
Rank = tuple[int, ...]
"""How a seat stands: the higher the better. The margin is measured in its first figure."""


@dataclass(frozen=True)
class CardInfo:
    id: str
    """The card's id is also the name of its face."""
    name: Message
    kind: Message
    figures: object
    """Everything that its sheet says about it. Two versions of a card differ if these do."""
    family: str = ""
    """Tells apart cards of one kind that do different jobs, such as mines and factories."""
    gain_rate: Message | None = None
    """What its gain is measured in, if that is not the game's unit for each use."""


@dataclass
class Story:
    """One game, as a report counts it."""

    seen: Counter[str] = field(default_factory=Counter)
    uses: Counter[str] = field(default_factory=Counter)
    held_uses: Counter[str] = field(default_factory=Counter)
    """The uses by a seat or by the team in a finished game. Only these can count as a win or a loss."""
    winning_uses: Counter[str] = field(default_factory=Counter)
    gains: Counter[str] = field(default_factory=Counter)
    """What followed each card's uses, where the game measures that."""
    outlays: Counter[str] = field(default_factory=Counter)
    """For a card with a `gain_rate`, what its gains are divided by in place of its uses."""
    totals: tuple[int, ...] = ()
    margin: int | None = None
    """None without rivals, and in an unfinished game."""
    lead_changes: int | None = None
    closeness: tuple[int, ...] = ()
    """A key that sorts the closest game first."""
    winners: tuple[int, ...] = ()
    """Empty in an unfinished game."""
    over: bool = False

    def use(self, card: str, seat: int | None) -> None:
        self.uses[card] += 1
        if self.over and seat is not None:
            self.held_uses[card] += 1
            self.winning_uses[card] += seat in self.winners


class StatsCollector(Generic[RulesT]):
    """A game subclasses this as `COLLECTOR` in its `stats` module, to add statistics about its cards."""

    meaning: ClassVar[Message] = Message("This game keeps no statistics about single cards.")
    """What “seen” and “used” mean in this game."""
    scoring_events: ClassVar[tuple[type[Event], ...]] = (HandScored,)
    """The events after which the lead may have changed."""
    gain_unit: ClassVar[Message | None] = None
    """The unit of `Story.gains`, or None where a card has no effect of its own to measure."""

    def __init__(self, rules: RulesT) -> None:
        self.rules = rules

    @property
    def has_rivals(self) -> bool:
        return self.rules.players > 1 and not games()[self.rules.id].is_cooperative(self.rules)

    @property
    def margin_unit(self) -> Message:
        return Message("points")

    def cards(self) -> list[CardInfo]:
        """The cards that can come into play under these rules."""
        return []

    def gain_rate(self, card: CardInfo) -> Message:
        return card.gain_rate or Message("{unit} a use", unit=self.gain_unit)

    def follow_cards(self, match: Match, first: Any, story: Story) -> None:
        """Note what was seen and used, from the first position on."""

    def ranks(self, position: Any) -> Sequence[Rank]:
        return [(total,) for total in self.rules.standings(self.rules.view(position, None)).totals]

    def story(self, match: Match, first: Position) -> Story:
        standings = match.standings()
        story = Story(totals=standings.totals, winners=standings.winners, over=match.over)
        self.follow_cards(match, first, story)
        if not match.over:
            return story
        if self.has_rivals:
            best, second = sorted(self.ranks(match.position), reverse=True)[:2]
            story.closeness = tuple(abs(ahead - behind) for ahead, behind in zip(best, second, strict=True))
            story.margin = story.closeness[0]
            story.lead_changes = self._lead_changes(match)
        else:
            # The closest game is the narrowest loss or, if every game is won, the longest win.
            story.closeness = (1, -len(match.steps)) if story.winners else (0, -story.totals[0])
        return story

    def _lead_changes(self, match: Match) -> int:
        """How often a new seat took the lead alone. Drawing level with the leader is no change."""
        leader, changes = None, 0
        for step in match.steps:
            if any(isinstance(event, self.scoring_events) for event in step.events):
                ranks = self.ranks(step.position)
                if ranks.count(max(ranks)) == 1:
                    ahead = ranks.index(max(ranks))
                    changes += leader not in (None, ahead)
                    leader = ahead
        return changes


class DefaultCollector(StatsCollector[AnyRules]):
    """For a game without a collector. Any event may change the lead, and a low score may be the best."""

    scoring_events = (Event,)

    def ranks(self, position: Any) -> Sequence[Rank]:
        standings = self.rules.standings(self.rules.view(position, None))
        best = standings.totals[standings.places.index(1)]
        return [(-abs(best - total),) for total in standings.totals]


def collector_for(rules: AnyRules) -> StatsCollector[Any]:
    module = game_module(rules.id, "stats")
    collector: type[StatsCollector[Any]] = module.COLLECTOR if module else DefaultCollector
    return collector(rules)
