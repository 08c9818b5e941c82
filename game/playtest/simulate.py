"""The `simulate` command: many games between bots. A seed gives the same games at any number of jobs."""

import math
import multiprocessing
import signal
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

from game.bots import choose, move_seed
from game.records import record_of, write_record
from game.rules import Match, Refusal, Seat, Setup
from game.sheets import Sheets

BUCKETS_PER_DOUBLING = 16
"""Thinking times are counted in buckets 4% wide, so that memory does not grow with the games."""


@dataclass(frozen=True)
class Plan:
    game: str
    players: tuple[str, ...]
    """Their bot levels."""
    games: int
    seed: int = 0
    options: dict[str, Any] = field(default_factory=dict)
    max_moves: int = 20_000
    records: Path | None = None
    sheets: Sheets | None = None

    def seating(self, index: int) -> list[int]:
        """Which of the players sits in each seat of game `index`."""
        count = len(self.players)
        return [(seat + index) % count for seat in range(count)]

    def setup(self, index: int) -> Setup:
        deal = index // len(self.players)
        levels = [(player + 1, self.players[player]) for player in self.seating(index)]
        seats = tuple(Seat(f"P{number} {level}"[:24], level) for number, level in levels)
        return Setup(self.game, seats, self.options, Random(f"{self.seed}/game/{deal}").getrandbits(48))

    def play(self, index: int) -> "Played":
        match = Match(self.setup(index), self.sheets)
        levels = [self.players[player] for player in self.seating(index)]
        seconds: list[list[float]] = [[] for _ in levels]
        # The games of one deal share their shuffles, but not their bots' chance.
        bot_seed = match.setup.seed + index % len(levels)
        for number in range(self.max_moves):
            seat = match.to_move
            if seat is None:
                break
            view, seed = match.view(seat), move_seed(bot_seed, number)
            started = perf_counter()
            move = choose(match.rules, view, levels[seat], seed)
            seconds[seat].append(perf_counter() - started)
            if isinstance(refusal := match.play(move), Refusal):
                raise RuntimeError(f"game {index}: the {levels[seat]} bot's move was refused: {refusal}")
        if self.records:
            name = f"{self.game}-{index:0{len(str(self.games - 1))}}.json"
            write_record(self.records / name, record_of(match))
        times = [Counter(map(_bucket, each)) for each in seconds]
        return Played(index, match.over, len(match.steps), match.standings().winners, times)


@dataclass(frozen=True)
class Played:
    index: int
    over: bool
    decisions: int
    winners: tuple[int, ...]
    times: list[Counter[int]]
    """For each seat, how many decisions fell into each bucket."""


def simulate(plan: Plan, jobs: int = 1) -> dict[str, Any]:
    """The summary as `--json` prints it."""
    Match(plan.setup(0), plan.sheets)  # bad seats or options fail here, once, and not in every job
    count = len(plan.players)
    player_wins, seat_wins = [0] * count, [0] * count
    times: list[Counter[int]] = [Counter() for _ in range(count)]
    unfinished = decisions = 0
    for played in _play_all(plan, jobs):
        unfinished += not played.over
        decisions += played.decisions
        for seat, player in enumerate(plan.seating(played.index)):
            times[player].update(played.times[seat])
            seat_wins[seat] += seat in played.winners
            player_wins[player] += seat in played.winners
    return {
        "games": plan.games,
        "unfinished": unfinished,
        "decisions": decisions,
        "players": [
            {"bot": bot, "wins": wins, "p99_seconds": _percentile(taken, 0.99)}
            for bot, wins, taken in zip(plan.players, player_wins, times, strict=True)
        ],
        "seats": [{"wins": wins} for wins in seat_wins],
    }


def in_words(summary: dict[str, Any]) -> str:
    games = summary["games"]
    lines = [f"{games} games, {summary['unfinished']} unfinished, {summary['decisions']} decisions"]
    for number, player in enumerate(summary["players"], 1):
        lines.append(
            f"player {number} {player['bot']:<7}{player['wins']:>6} wins ({player['wins'] / games:.1%}),"
            f" 99% of decisions within {player['p99_seconds'] * 1000:.3g} ms"
        )
    lines += [f"seat {number}{seat['wins']:>16} wins" for number, seat in enumerate(summary["seats"], 1)]
    return "\n".join(lines)


def _play_all(plan: Plan, jobs: int) -> Iterator[Played]:
    jobs = min(jobs, plan.games)
    if jobs <= 1:
        yield from map(plan.play, range(plan.games))
        return
    context = multiprocessing.get_context("spawn")
    with context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        chunk = max(1, min(50, plan.games // (jobs * 16)))
        yield from pool.imap_unordered(plan.play, range(plan.games), chunk)


def _bucket(seconds: float) -> int:
    return math.ceil(math.log2(seconds + 1e-9) * BUCKETS_PER_DOUBLING)


def _percentile(buckets: Counter[int], share: float) -> float:
    remaining = buckets.total() * share
    for bucket in sorted(buckets):
        remaining -= buckets[bucket]
        if remaining <= 0:
            return round(math.pow(2, bucket / BUCKETS_PER_DOUBLING), 7)
    return 0.0
