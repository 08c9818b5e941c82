"""The rules of The Manhattan Project, as docs/manhattan.md describes them."""

from collections.abc import Mapping
from random import Random

from game.games.manhattan import checks, choices, knowledge, notation, previews, turns, validation, words
from game.games.manhattan.cards import Box, built_in_box
from game.games.manhattan.events import TurnBegan
from game.games.manhattan.moves import Move, Offer
from game.games.manhattan.state import ManhattanPosition, ManhattanPreparation, ManhattanView
from game.games.manhattan.transition import ManhattanTransition
from game.games.manhattan.variant import Variant
from game.rules.chance import Shuffle
from game.rules.common import places
from game.rules.contract import Events, Refusal, Rules, Standings
from game.rules.options import OneOf
from game.sheets.cards import Sheets, built_in
from game.text import Message


class Manhattan(Rules[ManhattanPosition, ManhattanView, Move]):
    id = "manhattan"
    player_counts = range(2, 6)
    option_specs = {"spies": OneOf(("workers", "buildings"))}
    position_type = ManhattanPosition
    preparation_type = ManhattanPreparation
    parse = staticmethod(notation.parse)
    notation = staticmethod(notation.write)

    def __init__(
        self, players: int, options: Mapping[str, object] | None = None, sheets: Sheets | None = None
    ) -> None:
        super().__init__(players, options, sheets)
        self.box = built_in_box() if self.sheets == built_in(self.id) else Box(self.sheets)
        self.variant = Variant(self.box, players, self.options)
        self.goal = self.variant.goal

    def start(self, shuffle: Shuffle) -> ManhattanPosition:
        return turns.set_up(self.variant, shuffle)

    def opening(self, view: ManhattanView) -> Events:
        turn = view.table.turn
        return () if view.stage == "bonus" else (TurnBegan(turn.seat, turn.number),)

    def view(self, position: ManhattanPosition, seat: int | None) -> ManhattanView:
        if seat is None:
            return ManhattanView(None, position.to_move, position.table)
        secrets = position.secrets
        return ManhattanView(
            seat, position.to_move, position.table, secrets.hands[seat], secrets.packets[seat]
        )

    def moves(self, view: ManhattanView) -> list[Move]:
        if view.seat is None or view.seat != view.to_move:
            return []
        return choices.legal_moves(self.variant, view, view.seat)

    def check_move(self, view: ManhattanView, move: Move) -> Refusal | None:
        return checks.check_move(self.variant, view, move)

    def check_kind(self, view: ManhattanView, kind: type[Move]) -> Refusal | None:
        """Why the seat can make no move of this kind now. A table asks before a gesture is complete."""
        return self.check_turn(view) or checks.check_kind(view.table, kind)

    def preview_legal(self, view: ManhattanView, move: Move) -> previews.MovePreview:
        return previews.preview_legal(self.variant, view.table, view.own_seat, move)

    def apply(
        self, position: ManhattanPosition, move: Move, shuffle: Shuffle | None
    ) -> tuple[ManhattanPosition, Events]:
        play = ManhattanTransition(self.variant, position)
        turns.EFFECTS[type(move)](play, move)
        return play.position(), tuple(play.events)

    def after(self, position: ManhattanPosition, move: Move) -> tuple[ManhattanPosition, Events]:
        """The same as `apply`, without a shuffle: nothing is shuffled after the set-up."""
        return self.apply(position, move, None)

    def follow(self, preparation: ManhattanPreparation, view: ManhattanView) -> ManhattanPreparation:
        proposal, partner = preparation.proposal, preparation.partner
        if proposal and self.check(view, proposal):
            proposal = None
        if partner not in range(self.players) or partner == view.seat or self.check_kind(view, Offer):
            partner = None
        followed = ManhattanPreparation.made(view, proposal, partner)
        return followed if followed.made_at == preparation.made_at else ManhattanPreparation()

    def prompt(self, view: ManhattanView) -> Message:
        """What the seat to move is asked. `view.stage` says the same as data."""
        return words.prompt(view.table, view.to_move)

    def needs_privacy(self, view: ManhattanView) -> bool:
        return view.stage == "draft"

    def standings(self, view: ManhattanView) -> Standings:
        scores, winner = tuple(player.score for player in view.table.players), view.table.winner
        winners = () if winner is None else (winner,)
        return Standings(scores, (), places([-score for score in scores]), winners)

    def redeal(self, view: ManhattanView, rng: Random) -> ManhattanPosition:
        return knowledge.redeal(self.variant, view, rng)

    def is_valid(self, position: ManhattanPosition) -> bool:
        return validation.is_valid(self.variant, position)
