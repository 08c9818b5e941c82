"""What a playtest report counts in The Manhattan Project."""

from msgspec.structs import astuple

from game.games.manhattan.events import BombBuilt, BombLoaded, BombTested, Bought, OfferDealt, Placed
from game.games.manhattan.rules import Manhattan
from game.games.manhattan.state import ManhattanPosition
from game.games.manhattan.words import sheet_title
from game.playtest.stats_collector import CardInfo, StatsCollector, Story
from game.rules import Match
from game.text import Message


class ManhattanStats(StatsCollector[Manhattan]):
    meaning = Message(
        "A building is seen when it enters the market, a bomb when it is on offer, and a space always. "
        "A building or a space is used when workers go there, unless only to block it. "
        "A bomb is used when it is built. "
        "The gain is the dollars, goods and workers that a use brought, less those paid, "
        "each counted as one. A bomb’s gain is its points, after a test, for each unit of its fuel."
    )
    scoring_events = (BombBuilt, BombTested, BombLoaded)
    gain_unit = Message("goods")

    def cards(self) -> list[CardInfo]:
        box = self.rules.box
        kinds = (
            (Message("Buildings"), box.buildings, None),
            (Message("Bombs"), box.bombs, Message("points per unit of fuel")),
            (Message("Spaces of the main board"), box.spaces, None),
        )
        return [
            CardInfo(name, sheet_title(card), kind, astuple(card), card.kind, gain_rate)
            for kind, cards, gain_rate in kinds
            for name, card in cards.items()
        ]

    def follow_cards(self, match: Match, first: ManhattanPosition, story: Story) -> None:
        story.seen.update([*self.rules.box.spaces, *first.table.market, *first.table.offer])
        for step in match.steps:
            for event in step.events:
                match event:
                    case Bought() if event.turned_up:
                        story.seen[event.turned_up] += 1
                    case OfferDealt(bombs):
                        story.seen.update(bombs)
                    case Placed() if not event.blocked:
                        story.use(event.site.name, event.seat)
                        got = sum(n for _good, n in event.gained) + len(event.recruited)
                        story.gains[event.site.name] += got - sum(n for _good, n in event.paid)
                    case BombBuilt(seat, bomb):
                        story.use(bomb.name, seat)
                        card = self.rules.box.bombs[bomb.name]
                        story.gains[card.name] += card.points_tested
                        story.outlays[card.name] += max(1, card.amount)


COLLECTOR = ManhattanStats
