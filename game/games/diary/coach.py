"""What the Diary's chance of winning is judged by: alone or in a team, and among rivals."""

from collections.abc import Hashable
from math import log, sqrt
from pathlib import Path
from statistics import fmean

from game.coach.coaches import FittedCoach
from game.coach.model import Features, Reading
from game.games.diary.bots.gives import GiveFinder
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.cards import ROUNDS
from game.games.diary.geometry import FULL_ROW
from game.games.diary.rules import Diary
from game.games.diary.standing import victory_points_by_source
from game.games.diary.state import IDEAS, DiaryView

TOP = 2 * FULL_ROW


class DiaryCoach(FittedCoach[Diary, DiaryView]):
    weights_file = Path(__file__).with_suffix(".json")
    long_turns = True
    shortlist = 0
    deals = 16
    doubt = 0.1
    assets = ("cards", "items", "own gain", "ranks", "ranks collected", "half ranks", "prizes", "souvenirs")
    burdens = ("cells to go", "cells to go a row", "most cells to go", "medals to unlock")

    def turn(self, view: DiaryView) -> Hashable:
        table = view.table
        return table.round, table.turn, table.phase == "event"

    def read(self, view: DiaryView) -> Reading:
        players = self.rules.players
        ideas = [self._ideas_left(view, seat) for seat in range(players)]
        rounds_left = fmean(ideas) / IDEAS
        stage, scale = max(0.0, 1 - rounds_left / ROUNDS), 1 / sqrt(0.3 + rounds_left)
        if self.rules.variant.competitive:
            sides: dict[int | None, Features] = {
                seat: self._rival(view, seat, ideas[seat]) for seat in range(players)
            }
            return Reading("rivals", stage**2, sides, scale)
        team = {view.own_seat: self._team(view, ideas), None: {}}
        return Reading("solo" if players == 1 else "team", stage, team, scale)

    def _best_gain(self, view: DiaryView) -> float:
        """What the seat's best directive or pair of them would gain on the rows as they lie."""
        if not view.hand:
            return 0.0
        gain = GiveFinder(Heuristic(self.rules, view)).best_net_gain(view.table.rows, view.hand, 0.5)
        return max(0.0, min(TOP, gain))

    def _team(self, view: DiaryView, ideas: list[int]) -> Features:
        """A directive moves every row but suits only some, so more rows make each idea worth less."""
        table, rows = view.table, len(view.table.rows)
        open_rows = [row for row in table.rows if not row.collected]
        needs, spread = [TOP - row.cell for row in open_rows] or [0], sqrt(rows / self.rules.players)
        cards = sum(min(size, 2 * left) for size, left in zip(view.hand_sizes, ideas, strict=True))
        items = sum(len(held) for held, left in zip(table.items, ideas, strict=True) if left)
        return {
            "constant": 1,
            "rows": log(rows),
            "open rows": sqrt(len(open_rows)),
            "rounds": fmean(ideas) / IDEAS,
            "ideas": sum(ideas) / sqrt(rows),
            "ideas a row": sum(ideas) / rows,
            "no ideas": not sum(ideas),
            "cells to go": sum(needs) / sqrt(rows),
            "cells to go a row": sum(needs) / rows,
            "most cells to go": max(needs),
            "medals to unlock": sum(FULL_ROW - len(row.medals) for row in open_rows) / sqrt(rows),
            "cards": cards / sqrt(rows),
            "items": items / sqrt(rows),
            "trends": len(table.trends) * fmean(ideas) / (IDEAS * ROUNDS * spread),
            "own gain": bool(ideas[view.own_seat]) * self._best_gain(view) / sqrt(rows),
        }

    def _rival(self, view: DiaryView, seat: int, ideas: int) -> Features:
        table, players = view.table, self.rules.players
        rows = [row for row in table.rows if row.owner == seat and not row.collected]
        points, is_own = victory_points_by_source(table, seat), seat == view.seat
        return {
            "ranks": points.ranks,
            "ranks collected": points.collected,
            "prizes": points.prizes,
            "souvenirs": points.souvenirs,
            "half ranks": sum(row.cell % 2 for row in rows) * bool(ideas),
            "medals": sum(len(row.medals) for row in table.rows if row.owner == seat),
            "locks behind": sum(row.is_locked(row.cell - 1) for row in rows),
            "ideas": ideas,
            "to play again": bool(ideas),
            "cards": min(view.hand_sizes[seat], 2 * ideas),
            "items": len(table.items[seat]) * bool(ideas),
            "seat": seat / (players - 1),
            "last seat": seat == players - 1,
            "points in a crowd": sum(points) * (players > 2),
            "own": is_own and bool(ideas),
            "own gain": self._best_gain(view) if is_own and ideas else 0.0,
        }

    def _ideas_left(self, view: DiaryView, seat: int) -> int:
        table = view.table
        turn_to_come = table.phase == "event" or table.turn < seat
        now = table.ideas if table.phase == "turn" and table.turn == seat else 0
        return now + IDEAS * (self.rules.variant.rounds - table.round + turn_to_come)


COACH = DiaryCoach
