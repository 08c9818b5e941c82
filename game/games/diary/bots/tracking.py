"""A planner that follows what its moves set off: the awards that move, and the cards that trends draw."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.games.diary import moves
from game.games.diary.board import on_last_medal, row_deeds
from game.games.diary.bots.heuristic import Heuristic, completes_column
from game.games.diary.bots.plans import Planner, TurnPlan
from game.games.diary.cards import DiaryCard
from game.games.diary.geometry import Row, Rows
from game.games.diary.moves import Move
from game.games.diary.standing import meets
from game.games.diary.state import Award
from game.games.diary.vocabulary import Trend, Verb, When


class TrackingPlanner(Planner):
    def __init__(self, heuristic: Heuristic, rng: Random, experience: float) -> None:
        """`experience` is the share of an experience's effect that finding it adds to a plan's bonus."""
        super().__init__(heuristic, rng)
        self._experience = experience
        table, box = self.heuristic.view.table, self.heuristic.rules.box
        self._triggers: dict[When, list[tuple[int, DiaryCard]]] = {}
        """The trends and prizes that each deed can set off now, with the least amount for each."""
        if table.phase != "event" and table.turn == self.heuristic.seat:
            prizes = [p.card for p in table.prizes if box[p.card].can_be_won(table.round, p.holder)]
            for card in (box[name] for name in (*table.trends, *prizes)):
                if trigger := card.trigger:
                    self._triggers.setdefault(trigger.when, []).append((trigger.n, card))

    def after(self, plan: TurnPlan, move: Move) -> TurnPlan:
        new = super().after(plan, move)
        return self._unlocking(new, plan.rows) if isinstance(move, moves.Nudge) else new

    def _rewarded(self, plan: TurnPlan, before: Rows, cards: int) -> TurnPlan:
        plan = self._triggering(plan, When.CHAIN if cards > 1 else When.SINGLE, cards)
        gains = [
            (old, new.cell - old.cell)
            for old, new in zip(before, plan.rows, strict=True)
            if not old.collected
        ]
        for when, amount, student in self._deeds(gains):
            if amount > 0 and when in self._triggers:
                plan = self._triggering(plan, when, amount, student)
        for souvenir in self.heuristic.view.table.souvenirs:
            student = self.heuristic.rules.box[souvenir.card].student
            if min([gain for row, gain in gains if row.student == student], default=0) > 0:
                plan = replace(plan, won=(*plan.won, Award(souvenir.card, self.heuristic.seat)))
        return self._unlocking(plan, before)

    def _deeds(self, gains: list[tuple[Row, int]]) -> Iterator[tuple[When, int, str]]:
        for when, amount in row_deeds(self.heuristic.seat, gains):
            yield when, amount, ""
        for student in self.heuristic.rules.variant.students:
            theirs = [gain for row, gain in gains if row.student == student]
            yield When.STUDENT_RISES, max(theirs, default=0), student
            yield When.STUDENT_FALLS, min(theirs, default=0) < 0, student

    def _unlocking(self, plan: TurnPlan, before: Rows) -> TurnPlan:
        """Apply what the medals that the last move unlocked would trigger."""
        medals = self.heuristic.view.medal_deck_size
        if not (growing := on_last_medal(plan.rows, medals)[0]):
            return plan
        earlier = on_last_medal(before, medals)[0]
        grown = [index for index in growing if index not in earlier]
        if completes_column(before, plan.rows, medals):
            plan = self._triggering(plan, When.COLUMN)
        for student in dict.fromkeys(plan.rows[index].student for index in grown):
            experience = self.heuristic.experiences.get(student, 0)
            plan = replace(plan, bonus=plan.bonus + self._experience * experience)
        return plan

    def _triggering(self, plan: TurnPlan, when: When, amount: int = 1, student: str = "") -> TurnPlan:
        for least, card in self._triggers.get(when, ()):
            if amount >= least and card.goal:
                winner = card.goal.winner(self.heuristic.seat, self.heuristic.rules.players)
                plan = replace(plan, won=(*plan.won, Award(card.id, winner)))
            elif amount >= least and card.trend and student in ("", card.student):
                plan = self._following(plan, card.trend)
        return plan

    def _following(self, plan: TurnPlan, trend: Trend) -> TurnPlan:
        heuristic, table = self.heuristic, self.heuristic.view.table
        next_turn = trend.trigger.when is When.LOCK_REMOVED
        for step in trend.steps:
            if step.condition is None or meets(step.condition, table, heuristic.seat, plan.size):
                if step.verb is Verb.DRAW and not next_turn:
                    plan = self._draw(plan, step.n)
                elif heuristic.ideas_later or not next_turn:
                    plan = replace(plan, bonus=plan.bonus + heuristic.step(step))
        return plan
