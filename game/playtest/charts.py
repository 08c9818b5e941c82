"""A study's charts and headline figures as data, which both the HTML page and the Lab draw."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import count

from game.playtest.findings import player_name
from game.playtest.intervals import share_interval
from game.playtest.sentences import figure, percent
from game.playtest.side import Key, Measure, Side
from game.playtest.study import Study
from game.text import _

MOST_BINS = 16


@dataclass(frozen=True)
class Bar:
    side: int
    share: float
    low: float
    high: float
    """`low` and `high` are the ends of the 95% interval."""


@dataclass(frozen=True)
class WinChart:
    title: str
    rows: dict[str, list[Bar]]
    fair: float | None = None
    """The share that each row would have if wins were even."""


@dataclass(frozen=True)
class Histogram:
    title: str
    unit: str
    start: int
    step: int
    """How many values each bin holds."""
    shares: dict[int, list[float]]
    """For each side that has any, the share of its finished games in each bin."""

    @property
    def bins(self) -> int:
        return len(next(iter(self.shares.values())))

    @property
    def top(self) -> float:
        """The end of the scale: a round share, at or above the highest."""
        return math.ceil(max(map(max, self.shares.values())) * 10 - 1e-9) / 10

    def ticks(self, most: int) -> list[tuple[float, int]]:
        """The values to label on the axis, each with its position from 0 to 1."""
        every = math.ceil(self.bins / most)
        centred = self.step == 1
        return [
            ((index + centred / 2) / self.bins, self.start + index * self.step)
            for index in range(0, self.bins + (not centred), every)
        ]

    def span(self, index: int) -> str:
        low = self.start + index * self.step
        return str(low) if self.step == 1 else f"{low}–{low + self.step - 1}"


def headlines(study: Study) -> dict[str, list[str]]:
    """The main figures by title, each with a value for every side."""

    def means(measure: Measure) -> list[str]:
        return [figure(side.ratio(Key(measure))) for side in study.sides]

    figures = {_("Moves a game"): means("moves")}
    if rivals := [side for side in study.sides if side.collector.has_rivals]:
        units = " / ".join(dict.fromkeys(str(side.collector.margin_unit) for side in rivals))
        figures[_("Margin in {unit}", unit=units)] = means("margin")
        figures[_("Lead changes")] = means("lead_changes")
    if len(rivals) < len(study.sides):
        figures[_("Games won")] = [percent(side.ratio(Key("team_wins"))) for side in study.sides]
        figures[_("Final score")] = means("score")
    figures[_("Unfinished games")] = [f"{side.tally.unfinished:,}" for side in study.sides]
    if any(side.cards for side in study.sides):
        figures[_("Cards never used")] = [str(len(side.never_used())) for side in study.sides]
    return figures


def win_charts(study: Study) -> list[WinChart]:
    def bars(key: Key) -> list[Bar]:
        return [
            Bar(index, share, *share_interval(side.sums[key]))
            for index, side in enumerate(study.sides)
            if (share := side.ratio(key)) is not None
        ]

    numbers = range(1, len(study.plan.players) + 1)
    seats = {_("Seat {n}", n=n): bars(Key("seat_wins", number=n)) for n in numbers}
    players = {player_name(study, n): bars(Key("player_wins", number=n)) for n in numbers}
    team = _("The team") if len(numbers) > 1 else player_name(study, 1)
    charts = [
        WinChart(_("Wins by seat"), seats, 1 / len(numbers)),
        WinChart(_("Wins by bot"), players if study.plan.has_mixed_bots else {}, 1 / len(numbers)),
        WinChart(_("Games won"), {team: bars(Key("team_wins"))}),
    ]
    return [chart for chart in charts if any(chart.rows.values())]


def histograms(study: Study) -> list[Histogram]:
    every = dict(enumerate(study.sides))
    by_unit: dict[str, dict[int, Side]] = {}
    for index, side in every.items():
        by_unit.setdefault(str(side.collector.margin_unit), {})[index] = side
    charts = [
        _histogram(_("Game length"), _("moves"), every, "moves"),
        *(_histogram(_("Winning margin"), unit, sides, "margin") for unit, sides in by_unit.items()),
        _histogram(_("Lead changes"), _("in a game"), every, "lead_changes"),
        _histogram(_("Final score"), _("cells climbed"), every, "score"),
    ]
    return [chart for chart in charts if chart]


def _histogram(title: str, unit: str, sides: dict[int, Side], measure: Measure) -> Histogram | None:
    spreads = {index: side.spreads[measure] for index, side in sides.items() if side.spreads[measure]}
    if not spreads:
        return None
    least = min(map(min, spreads.values()))
    most = max(least + 3, *map(max, spreads.values()))  # one fat bar would not read as a chart
    round_steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in round_steps if most // step - least // step < MOST_BINS)

    def binned(spread: Counter[int]) -> list[float]:
        games = [0] * (most // step - least // step + 1)
        for value, times in spread.items():
            games[value // step - least // step] += times
        return [each / spread.total() for each in games]

    shares = {index: binned(spread) for index, spread in spreads.items()}
    return Histogram(title, unit, least // step * step, step, shares)
