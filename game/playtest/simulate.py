"""Many games between bots. A seed gives the same games at any number of jobs."""

import hashlib
import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cached_property, partial
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

import msgspec

from game.bots import choose
from game.playtest.parallel import Stop, in_order, never
from game.records.format import Record, record_of, write_record
from game.rules import Match, Refusal, Seat, Setup
from game.rules.contract import AnyRules
from game.sheets.cards import Sheets

BUCKETS_PER_DOUBLING = 16
"""Thinking times are counted in buckets 4% wide, so that memory does not grow with the games."""


@dataclass(frozen=True)
class Simulation:
    game: str
    players: tuple[str, ...]
    """Each player's bot level."""
    games: int
    seed: int = 0
    options: dict[str, Any] = field(default_factory=dict)
    max_moves: int = 20_000
    records: Path | None = None
    sheets: Sheets | None = None
    records_prefix: str = ""
    """A subfolder of `records`, with its trailing slash."""

    def record_name(self, index: int) -> str:
        return f"{self.records_prefix}{self.game}-{index:0{len(str(self.games - 1))}}.json"

    def seating(self, index: int) -> list[int]:
        """Which of the players sits in each seat of game `index`."""
        count = len(self.players)
        return [(seat + index) % count for seat in range(count)]

    @property
    def has_mixed_bots(self) -> bool:
        return len(set(self.players)) > 1

    @cached_property
    def games_a_deal(self) -> int:
        """A deal is played once in each seating that differs. Equal bots would only repeat their game."""
        players = self.players
        return next(turn for turn in range(1, len(players) + 1) if players[turn:] + players[:turn] == players)

    def deal(self, index: int) -> int:
        return index // self.games_a_deal

    def setup(self, index: int) -> Setup:
        levels = [(player + 1, self.players[player]) for player in self.seating(index)]
        seats = tuple(Seat(f"P{number} {level}"[:24], level) for number, level in levels)
        return Setup(
            self.game, seats, self.options, Random(f"{self.seed}/game/{self.deal(index)}").getrandbits(48)
        )

    def match(self, index: int) -> Match:
        return Match.under(self._rules, self.setup(index))

    @cached_property
    def _rules(self) -> AnyRules:
        return Match(self.setup(0), self.sheets).rules

    def __getstate__(self) -> dict[str, Any]:
        """Each process reads the sheets for itself."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def bot_seeds(self, match: Match, index: int) -> Callable[[], int]:
        """Gives a seed for each decision in turn. A deal's games share their shuffles, but not these."""
        return partial(Random(match.setup.seed + index % self.games_a_deal).getrandbits, 32)

    def play(self, index: int, stop: Stop = never) -> "PlayedGame | None":
        return self.play_out(self.match(index), index, stop)

    def play_out(self, match: Match, index: int, stop: Stop) -> "PlayedGame | None":
        """Let the bots play game `index`. None if it was stopped."""
        levels = [self.players[player] for player in self.seating(index)]
        seconds: list[list[float]] = [[] for _ in levels]
        rules, next_seed = match.rules, self.bot_seeds(match, index)
        for _ in range(self.max_moves):
            seat = match.to_move
            if seat is None:
                break
            if stop():
                return None
            view, seed = match.movers_view, next_seed()
            started = perf_counter()
            move = choose(rules, view, levels[seat], seed)
            seconds[seat].append(perf_counter() - started)
            if isinstance(refusal := match.play(move), Refusal):
                raise RuntimeError(f"game {index}: the {levels[seat]} bot's move was refused: {refusal}")
        if self.records:
            _write_record(self.records, self.record_name(index), match)
        times = [_buckets(each) for each in seconds]
        return PlayedGame(index, match.over, len(match.steps), match.standings().winners, times)


@dataclass(frozen=True)
class PlayedGame:
    index: int
    over: bool
    decisions: int
    winners: tuple[int, ...]
    times: list[Counter[int]]
    """For each seat, how many decisions fell into each bucket."""


class SimulatedRecord(Record, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A record with its own checksum, so that the folder needs no other file however the run ends."""

    checksum: str = ""

    def checksum_as(self, name: str) -> str:
        """The checksum covers the file's name too, since somebody who renames a record wants to keep it."""
        content = msgspec.json.encode(msgspec.structs.replace(self, checksum=""))
        return hashlib.sha256(name.encode() + content).hexdigest()[:32]


def _write_record(folder: Path, name: str, match: Match) -> None:
    record = SimulatedRecord(**msgspec.structs.asdict(record_of(match)))
    write_record(folder / name, msgspec.structs.replace(record, checksum=record.checksum_as(name)))


class SimulationTally:
    """The wins and thinking times of the games so far."""

    def __init__(self, plan: Simulation) -> None:
        plan.match(0)  # bad seats, options or sheets fail here, once, and not in every job
        self.plan = plan
        self.games = self.unfinished = self.decisions = 0
        self._player_wins, self._seat_wins = [0] * len(plan.players), [0] * len(plan.players)
        self._times: list[Counter[int]] = [Counter() for _ in plan.players]

    def add(self, played: PlayedGame) -> None:
        self.games += 1
        self.unfinished += not played.over
        self.decisions += played.decisions
        for seat, player in enumerate(self.plan.seating(played.index)):
            self._times[player].update(played.times[seat])
            self._seat_wins[seat] += seat in played.winners
            self._player_wins[player] += seat in played.winners

    def summary(self) -> dict[str, Any]:
        """The summary, as `--json` prints it."""
        return {
            "games": self.games,
            "unfinished": self.unfinished,
            "decisions": self.decisions,
            "players": [
                {"bot": bot, "wins": wins, "p99_seconds": _percentile(taken, 0.99)}
                for bot, wins, taken in zip(self.plan.players, self._player_wins, self._times, strict=True)
            ],
            "seats": [{"wins": wins} for wins in self._seat_wins],
        }


def simulate(
    plan: Simulation, jobs: int = 1, stop: Stop = never, on_game: Callable[[], object] = never
) -> dict[str, Any]:
    """The summary of the games that were played before `stop` said so."""
    tally = SimulationTally(plan)
    for played in in_order(plan.play, plan.games, jobs, stop):
        tally.add(played)
        on_game()
    return tally.summary()


def in_words(summary: dict[str, Any]) -> str:
    games = summary["games"]
    lines = [f"{games} games, {summary['unfinished']} unfinished, {summary['decisions']} decisions"]
    for number, player in enumerate(summary["players"], 1):
        share = player["wins"] / max(1, games)
        lines.append(
            f"player {number} {player['bot']:<7}{player['wins']:>6} wins ({share:.1%}),"
            f" 99% of decisions within {player['p99_seconds'] * 1000:.3g} ms"
        )
    lines += [f"seat {number}{seat['wins']:>16} wins" for number, seat in enumerate(summary["seats"], 1)]
    return "\n".join(lines)


def _buckets(seconds: list[float]) -> Counter[int]:
    return Counter([math.ceil(math.log2(each + 1e-9) * BUCKETS_PER_DOUBLING) for each in seconds])


def _percentile(buckets: Counter[int], share: float) -> float:
    remaining = buckets.total() * share
    for bucket in sorted(buckets):
        remaining -= buckets[bucket]
        if remaining <= 0:
            return round(math.pow(2, bucket / BUCKETS_PER_DOUBLING), 7)
    return 0.0
