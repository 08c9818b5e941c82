"""The Diary's table. It puts the parts of the layout together, and implements `GameTable`."""

from functools import partial

from pygame import FRect

from game.games.diary import events
from game.games.diary.draft import DiaryPreparation, Draft
from game.games.diary.geometry import directive_face
from game.games.diary.moves import EndTurn, Give, Move, Refresh, Rotate, Trade
from game.games.diary.names import season_name
from game.games.diary.rules import Diary
from game.games.diary.standing import victory_points_by_source
from game.games.diary.state import DiaryView
from game.games.diary.walking import Outcome
from game.host.shared_screen import SeatView
from game.rules import Refusal
from game.rules.contract import Event
from game.text import Counted, _
from scenes.games.diary import board, desk, hand, news, seats, story, wall
from scenes.games.diary import context as zones
from scenes.games.diary.actions import DeskActions
from scenes.games.diary.buttons import Buttons
from scenes.games.diary.context import DiaryLayoutContext
from scenes.games.diary.drops import DiaryDropTargets
from scenes.games.diary.handles import Directive, MedalAt, Pile
from scenes.games.diary.places import DiaryPlaces
from scenes.table.layout import STOCK, Edit, GameTable, Layout, Perform, Piece, Prepare, ScorePart, Target
from scenes.table.moment import Moment
from scenes.table.parts import hand_zone
from sprites.stage import Flight


class DiaryTable(GameTable[Diary, DiaryView]):
    def __init__(self, rules: Diary, perform: Perform) -> None:
        super().__init__(rules, perform)
        self.browsing: Pile | None = None
        self._followed: object = None

    def follow(self, seat_view: SeatView[DiaryView]) -> None:
        """A move, or a change to the preparation, closes the pile that is spread on the desk."""
        now = seat_view.view, seat_view.preparation
        if now != self._followed:
            self._followed, self.browsing = now, None

    def _browse(self, pile: Pile | None) -> Edit:
        return Edit(partial(setattr, self, "browsing", None if pile == self.browsing else pile))

    def context(self, seat_view: SeatView[DiaryView], area: FRect) -> DiaryLayoutContext:
        places = DiaryPlaces.within(
            area, self.rules.variant, on_phone=seat_view.on_phone, television=seat_view.television
        )
        return DiaryLayoutContext(
            self.rules, seat_view, self.perform, places, seat_view.preparation, self.browsing, self._browse
        )

    def lay_out(self, seat_view: SeatView[DiaryView], area: FRect) -> Layout:
        context = self.context(seat_view, area)
        layout, table = context.layout, context.table
        layout.front, layout.backdrop = context.places.teacher.hand, f"table-{table.season}"
        layout.out_of_turn = table.phase == "event" or seat_view.view.to_move not in (table.turn, None)
        season = season_name(table.season)
        layout.status = _(
            "Round {n} of {total} · {season}", n=table.round, total=self.rules.variant.rounds, season=season
        )
        if seat_view.playing:
            layout.buttons, layout.prompt = Buttons(context).all(), self._prompt(context)
            obvious = [
                button.id for button in layout.buttons if button.style == "primary" and not button.why_not
            ]
            layout.default = obvious[0] if len(obvious) == 1 else ""
            layout.cancel = "take back" if any(button.id == "take back" for button in layout.buttons) else ""
        wall.lay_out(context)
        seats.lay_out(context, [self._score_tip(seat_view, seat) for seat in range(self.rules.players)])
        board.lay_out(context)
        news.lay_out(context)
        desk.lay_out(context)
        hand.lay_out(context)
        return layout

    def _prompt(self, context: DiaryLayoutContext) -> str:
        if context.preparation.turning:
            return _("Check the row’s arrows, then set the medal down.")
        if context.preparation.picking or context.preparation.aside:
            return context.actions.picking_prompt()
        if context.preview and context.table.ideas:
            return _("Check each row’s result, then give it.")
        if context.table.ideas and not context.question:
            n = context.table.ideas
            words = Counted(
                "Give, draw, turn, swap or lock ({n} idea left)",
                "Give, draw, turn, swap or lock ({n} ideas left)",
                n,
            )
            on_phone = Counted(
                "Give on your phone, or move medals here ({n} idea left)",
                "Give on your phone, or move medals here ({n} ideas left)",
                n,
            )
            return str(on_phone if context.seat_view.on_phone else words)
        asked = context.seat_view.say(self.rules.prompt(context.view))
        if context.question and context.question.kind == "rotate":
            return _("{prompt} Click one to turn it.", prompt=asked)
        needs_hand = context.question and context.question.kind in ("discard", "pass", "refresh")
        if needs_hand and context.seat_view.on_phone:
            return _("{prompt} Use your phone.", prompt=asked)
        return asked

    def targets(self, seat_view: SeatView[DiaryView], area: FRect, piece: Piece, turns: int) -> list[Target]:
        return DiaryDropTargets(self.context(seat_view, area)).targets(piece.handle, turns)

    def turn(
        self, seat_view: SeatView[DiaryView], piece: Piece, quarters: int, *, held: bool
    ) -> Prepare | Refusal | None:
        view, preparation, handle = seat_view.view, seat_view.preparation, piece.handle
        if isinstance(handle, MedalAt):
            refusal = self.rules.check(view, Rotate(handle.spot, 1))
            return refusal or Prepare(preparation.turning_medal(view, handle.spot, quarters))
        actions, chain = DeskActions(self.rules, seat_view), preparation.draft.chain
        if not isinstance(handle, Directive) or (held and (handle.place == "hand" or len(chain) > 1)):
            return None
        if actions.question or actions.exchanging:
            return None
        # The pointer is still over the hand after a click has laid a card, so there too the top card turns.
        turned = actions.top_card_turned(quarters) if chain else actions.laid_turned(handle.card, quarters)
        return turned if isinstance(turned, Refusal) else Prepare(DiaryPreparation.made(view, turned))

    def rehearse(self, seat_view: SeatView[DiaryView], move: Move) -> Prepare:
        self.browsing = None
        view, preparation = seat_view.view, DiaryPreparation()
        match move:
            case Give():
                preparation = DiaryPreparation.made(view, Draft.of(move))
            case Rotate():
                preparation = preparation.turning_medal(view, move.spot, move.quarters)
            case Refresh():
                preparation = preparation.setting_aside(view, move.cards)
            case Trade() if move.card:
                preparation = preparation.setting_aside(view, (move.card,))
        return Prepare(preparation)

    def ends_turn(self, move: Move) -> bool:
        return isinstance(move, EndTurn)

    def only_answer(self, view: DiaryView) -> Move | None:
        return self.rules.obvious_move(view)

    def importance(self, seat_view: SeatView[DiaryView], event: Event) -> int:
        return story.importance(seat_view, event, competitive=self.rules.variant.competitive)

    def moment(self, seat_view: SeatView[DiaryView], event: Event) -> Moment | None:
        return story.moment(self.rules, seat_view, event)

    def pointed_at(self, seat_view: SeatView[DiaryView], event: Event, area: FRect) -> list[FRect]:
        return news.pointed_at(self.context(seat_view, area), event)

    def progress(self, seat_view: SeatView[DiaryView], seat: int) -> str:
        variant = self.rules.variant
        rows = [row for row in seat_view.view.table.rows if variant.wants_up(seat, row.owner)]
        return _("{n} of {total} rows collected", n=sum(row.collected for row in rows), total=len(rows))

    def _score_tip(self, seat_view: SeatView[DiaryView], seat: int) -> str:
        if not self.rules.variant.competitive:
            return self.progress(seat_view, seat)
        return "\n".join(f"{part.label}: {part.points}" for part in self.breakdown(seat_view, seat))

    def breakdown(self, seat_view: SeatView[DiaryView], seat: int) -> list[ScorePart]:
        """A team's points come from its students."""
        table, box, variant = seat_view.view.table, self.rules.box, self.rules.variant
        if not variant.competitive:
            return [
                ScorePart(
                    str(box[student].name), sum(row.cell for row in table.rows if row.student == student)
                )
                for student in variant.students
            ]
        labels = _("Collected medals"), _("Ranks"), _("Prizes"), _("Souvenirs")
        return list(map(ScorePart, labels, victory_points_by_source(table, seat)))

    def flights(self, event: Event) -> list[Flight]:
        match event:
            case events.Walked():
                return [self._walk(row, way) for row, way in event.walks]
            case events.Gave():
                return [
                    Flight(hand_zone(event.seat), zones.OLD, directive_face(laid.card))
                    for laid in event.chain
                ]
            case events.Discarded():
                return [
                    Flight(hand_zone(event.seat), zones.OLD, directive_face(card)) for card in event.cards
                ]
            case events.Drew():
                return [Flight(STOCK, hand_zone(event.seat))] * event.count
            case events.Overflowed():
                return [Flight(STOCK, zones.OLD)]
            case events.Recovered():
                return [Flight(zones.OLD, hand_zone(event.seat), directive_face(event.card))]
            case events.Passed():
                return [Flight(hand_zone(event.seat), hand_zone(event.to))]
            case events.MedalUnlocked():
                return [Flight(zones.MEDAL_DECK, zones.MEDALS)]
            case events.LockPlaced():
                return [Flight(zones.LOCK_SUPPLY, zones.lock_zone(event.row, event.cell), "lock")]
            case events.LockRemoved():
                return [Flight(zones.lock_zone(event.row, event.cell), zones.LOCK_SUPPLY, "lock")]
            case events.ItemGained():
                return [Flight(zones.STORAGE, zones.items_zone(event.seat))]
            case events.ItemPlayed():
                return [
                    Flight(zones.items_zone(event.seat), zones.STORAGE, self.rules.box[event.item.id].face)
                ]
            case events.ExperienceFound():
                return [Flight(zones.EXPERIENCE_DECK, zones.EXPERIENCES)]
        return []

    def _walk(self, row: int, way: Outcome) -> Flight:
        # The student's new place ends the walk, unless a lock sends it back from the last cell.
        stops = way.path[1:] if way.undone else way.path[1:-1]
        zone, student = zones.student_zone(row), self.rules.box[self.rules.variant.rows[row][0]]
        return Flight(zone, zone, student.face, tuple(zones.cell_name(row, cell) for cell in stops))
