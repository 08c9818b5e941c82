"""Manhattan's table: puts its parts together, and answers the shared table."""

from pygame import FRect

from game.manhattan import events
from game.manhattan.draft import alternatives, propose
from game.manhattan.moves import END_TURN, RETRIEVE, Build, Move, Offer, Place, Raid
from game.manhattan.rules import Manhattan
from game.manhattan.state import ManhattanView
from game.rules import Event
from game.text import _
from scenes.manhattan import board, buttons, flights, panels, proposal, questions
from scenes.manhattan.drops import Drops
from scenes.manhattan.places import Places
from scenes.manhattan.plan import Plan, target_of
from scenes.manhattan.tableau import Tableau
from scenes.table.layout import GameTable, Layout, Perform, Piece, Sight, Target
from sprites.stage import Flight


class ManhattanTable(GameTable[Manhattan, ManhattanView]):
    routine = (
        events.TurnBegan,
        events.Bribed,
        events.Finished,
        events.Picked,
        events.Offered,
        events.PactEnded,
    )

    def __init__(self, rules: Manhattan, perform: Perform) -> None:
        super().__init__(rules, perform)
        self.plan = Plan()

    def lay_out(self, sight: Sight[ManhattanView], area: FRect) -> Layout:
        self.plan.follow(sight)
        places = Places.within(area, self.rules.players, sight.front)
        self.tableau = tableau = Tableau(self.rules, sight, places, self.plan, self.perform)
        layout = tableau.layout
        layout.log, layout.recap, layout.prompt = places.log, places.front, self._prompt(sight)
        layout.front = FRect(places.front.midbottom, (0, 0))
        for part in (board, panels, buttons, questions, proposal):
            part.lay_out(tableau)
        return layout

    def _prompt(self, sight: Sight[ManhattanView]) -> str:
        if self.plan.proposal:
            return _("Change what you like, then confirm.")
        if self.rules.moves(sight.view) == [END_TURN] and not sight.face_down:
            return _("End your turn.")
        return sight.say(self.rules.prompt(sight.view))

    def targets(self, sight: Sight[ManhattanView], area: FRect, piece: Piece, turns: int) -> list[Target]:
        return Drops(self.tableau).targets(piece.handle, turns)

    def flights(self, event: Event) -> list[Flight]:
        return flights.flights(event, self.tableau.sight.seats)

    def rehearse(self, sight: Sight[ManhattanView], move: Move) -> None:
        view = sight.view
        name = move.building if isinstance(move, Raid) else move.target if isinstance(move, Place) else ""
        owner, _index = view.table.find_building(name) or (None, None)
        self.plan.open(None if owner == sight.front else owner)
        if isinstance(move, Offer):
            self.plan.offer_to(move.partner)
        elif isinstance(move, Place | Build):
            dropped = propose(self.rules, view, target_of(move), move.crew[0])
            if dropped != move or alternatives(self.rules, view, move).has_choice:
                self.plan.propose(move)

    def ends_turn(self, move: Move) -> bool:
        return move in (END_TURN, RETRIEVE)

    def announce(self, sight: Sight[ManhattanView], event: Event) -> str:
        told = events.Answered | events.BombTested | events.BombBuilt
        mine = isinstance(event, events.Raided | events.Attacked) and event.victim == sight.front
        return sight.say(event.describe()[1]) if mine or isinstance(event, told) else ""

    def progress(self, sight: Sight[ManhattanView], seat: int) -> str:
        player = sight.view.table.players[seat]
        return _(
            "Bombs {bombs}, buildings {buildings}", bombs=len(player.bombs), buildings=len(player.buildings)
        )
