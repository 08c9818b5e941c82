"""The rules of School Year Diary, as docs/diary.md describes them."""

from collections.abc import Mapping
from random import Random
from typing import get_args

from msgspec.structs import replace

from game.games.diary import checks, choices, knowledge, notation, prompts, standing, turns, validation
from game.games.diary.cards import Box, built_in_box
from game.games.diary.chains import Chain, check_shape, readings
from game.games.diary.draft import DiaryPreparation, Draft, DraftPreview
from game.games.diary.events import RoundBegan, TurnBegan
from game.games.diary.forecast import Forecast, forecast
from game.games.diary.moves import Give, Move
from game.games.diary.obvious import obvious_move
from game.games.diary.state import DiaryPosition, DiaryView, HandQuestion, MovePreview, RowPreview
from game.games.diary.transition import DiaryTransition
from game.games.diary.variant import Variant
from game.games.diary.walking import best_outcome, outcomes
from game.rules.chance import Shuffle
from game.rules.contract import Events, Refusal, Rules, Standings
from game.rules.options import Between, CountOrNames, OneOf
from game.sheets.cards import Sheets, built_in
from game.text import Message


class Diary(Rules[DiaryPosition, DiaryView, Move]):
    id = "diary"
    player_counts = range(1, 5)
    option_specs = {
        "students": CountOrNames(2, 4),
        "rows": Between(1, 4),
        "mode": OneOf(("coop", "comp", "short")),
    }
    position_type = DiaryPosition
    preparation_type = DiaryPreparation
    view = staticmethod(knowledge.view_of)
    parse = staticmethod(notation.parse)
    notation = staticmethod(notation.write)

    def __init__(
        self, players: int, options: Mapping[str, object] | None = None, sheets: Sheets | None = None
    ) -> None:
        super().__init__(players, options, sheets)
        self.box = built_in_box() if self.sheets == built_in(self.id) else Box(self.sheets)
        self.variant = Variant(players, self.options, self.box)

    def start(self, shuffle: Shuffle) -> DiaryPosition:
        return turns.set_up(self.box, self.variant, shuffle)

    def opening(self, view: DiaryView) -> Events:
        table = view.table
        began = RoundBegan(table.round, table.season, self.box[table.events[-1]].label)
        return (began,) if table.phase == "event" else (began, TurnBegan(table.turn))

    def moves(self, view: DiaryView) -> list[Move]:
        seat, table = view.seat, view.table
        if seat is None or seat != view.to_move:
            return []
        if table.question:
            return choices.answers(self.box, table, table.question, seat, view.hand, view.drawn)
        return choices.in_turn(table, seat, view.hand)

    def obvious_move(self, view: DiaryView) -> Move | None:
        """The move that the seat to move need not be asked for, if there is one."""
        if view.table.ideas and not view.table.question:
            return None
        return obvious_move(self.box, view, self.moves(view))

    def check_move(self, view: DiaryView, move: Move) -> Refusal | None:
        return checks.check_move(self.box, view, move)

    def check_kind(self, view: DiaryView, kind: type[Move]) -> Refusal | None:
        """Why the seat can make no move of this kind now. A table asks before a gesture is complete."""
        return self.check_turn(view) or checks.check_kind(self.box, view, kind)

    def preview_legal(self, view: DiaryView, move: Move) -> MovePreview:
        rows = self.row_previews(view, move.chain) if isinstance(move, Give) else ()
        return MovePreview(ends_hand=False, rows=rows)

    def row_previews(self, view: DiaryView, chain: Chain) -> tuple[RowPreview, ...]:
        """Where a legal chain, or one card, could take each row if the view's seat gave it."""
        previews = []
        for row in view.table.rows:
            ways = () if row.collected else outcomes(row, readings(chain))
            upward = self.variant.wants_up(view.own_seat, row.owner)
            previews.append(RowPreview(ways, best_outcome(ways, upward) if ways else None))
        return tuple(previews)

    def preview_draft(self, view: DiaryView, draft: Draft) -> DraftPreview | Refusal:
        """What giving the draft would do to each row, or why it cannot be given as it lies."""
        if refusal := checks.check_held(view, draft.cards) or check_shape(draft.chain):
            return refusal
        rows, picks = self.row_previews(view, draft.chain), dict(draft.choices)
        chosen = tuple(
            next((way for way in row.outcomes if way.end == picks.get(index)), row.best)
            for index, row in enumerate(rows)
        )
        ends = tuple(way.end if way else None for way in chosen)
        return DraftPreview(rows, chosen, Give(draft.chain, ends))

    def forecast(self, view: DiaryView, give: Give) -> Forecast:
        """What a chain that could be given would bring each seat."""
        return forecast(self.box, self.variant, view, give)

    def follow(self, preparation: DiaryPreparation, view: DiaryView) -> DiaryPreparation:
        return DiaryPreparation() if view.seat is None else preparation.following(view)

    def apply(self, position: DiaryPosition, move: Move, shuffle: Shuffle) -> tuple[DiaryPosition, Events]:
        play = DiaryTransition(self.box, self.variant, position, shuffle)
        turns.play_move(play, move)
        return play.position(), tuple(play.events)

    def prompt(self, view: DiaryView) -> Message:
        """What the seat to move is asked. `view.table.question` says the same as data."""
        return prompts.prompt(self.box, view)

    def storage(self, view: DiaryView) -> dict[str, int]:
        """How many copies of each item lie in the public storage."""
        return {item.id: choices.items_left(self.box, view.table, item.id) for item in self.box.items}

    def needs_privacy(self, view: DiaryView) -> bool:
        """A turn is played from the hand. Outside it, only a question about the hand is secret."""
        table = view.table
        if table.question is None or (table.phase != "event" and view.to_move == table.turn):
            return True
        return table.question.kind in get_args(HandQuestion)

    def standings(self, view: DiaryView) -> Standings:
        return standing.standings(self.variant, view.table)

    def redeal(self, view: DiaryView, rng: Random) -> DiaryPosition:
        return knowledge.redeal(self.box, self.variant, view, rng)

    def is_valid(self, position: DiaryPosition) -> bool:
        return validation.is_valid(self.box, self.variant, position)

    def agrees(self, replayed: DiaryPosition, stored: DiaryPosition) -> bool:
        """In an older save, the second card of `may discard 2` could still be declined."""
        question = stored.table.question
        if replayed == stored or question is None:
            return replayed == stored
        table = replace(stored.table, question=replace(question, optional=False))
        return replayed == replace(stored, table=table)
