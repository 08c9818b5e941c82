"""The Diary's table: puts its parts together, and answers the shared table."""

from collections import defaultdict
from functools import partial

from pygame import FRect

from game.diary import draft as drafts
from game.diary import events
from game.diary.draft import Draft
from game.diary.geometry import directive_face
from game.diary.moves import EndTurn, Give, Move, Refresh, Rotate, Trade
from game.diary.rules import Diary
from game.diary.state import DiaryView
from game.diary.walking import Outcome
from game.rules import Event, Refusal
from game.text import Counted, _
from scenes.diary import board, desk, faces, supplies
from scenes.diary import tableau as zones
from scenes.diary.buttons import Buttons
from scenes.diary.drops import Drops
from scenes.diary.places import Places
from scenes.diary.plan import Directive, MedalAt, Plan
from scenes.diary.tableau import Tableau
from scenes.table.layout import STOCK, Edit, GameTable, Layout, Perform, Piece, Sight, Target
from scenes.table.parts import hand_zone
from sprites.stage import Flight


class DiaryTable(GameTable[Diary, DiaryView]):
    routine = (
        events.TurnBegan,
        events.TurnEnded,
        events.Drew,
        events.Discarded,
        events.Reshuffled,
        events.Answered,
    )

    def __init__(self, rules: Diary, perform: Perform) -> None:
        super().__init__(rules, perform)
        self.plans: dict[int | None, Plan] = defaultdict(Plan)

    def _tableau(self, sight: Sight[DiaryView], area: FRect) -> Tableau:
        plan = self.plans[sight.view.seat]
        plan.follow(sight.view)
        return Tableau(self.rules, sight, Places.within(area, self.rules.variant), plan)

    def lay_out(self, sight: Sight[DiaryView], area: FRect) -> Layout:
        tableau = self._tableau(sight, area)
        layout, places = tableau.layout, tableau.places
        layout.log, layout.front, layout.backdrop = places.log, places.hand, f"table-{tableau.table.season}"
        layout.recap = FRect(places.seats[-1].midbottom, (1, 1))
        if sight.playing:
            layout.buttons, layout.prompt = Buttons(tableau, self.perform).all(), self._prompt(tableau)
        if not any(places.buttons.colliderect(button.rect) for button in layout.buttons):
            layout.log = places.log.union(places.buttons)
        board.lay_out(tableau)
        desk.lay_out(tableau)
        supplies.lay_out(tableau, [self.progress(sight, seat) for seat in range(self.rules.players)])
        return layout

    def _prompt(self, tableau: Tableau) -> str:
        if tableau.plan.turning:
            return _("check the row’s arrows, then set the medal down")
        if tableau.preview and tableau.table.ideas:
            return _("check each row’s result, then give it")
        if tableau.table.ideas and not tableau.question:
            n = tableau.table.ideas
            return str(
                Counted(
                    "give, draw, turn, swap or lock ({n} idea left)",
                    "give, draw, turn, swap or lock ({n} ideas left)",
                    n,
                )
            )
        asked = tableau.sight.say(self.rules.prompt(tableau.view))
        if tableau.question and tableau.question.kind == "rotate":
            return _("{prompt} Turn one where it lies.", prompt=asked)
        return asked

    def targets(self, sight: Sight[DiaryView], area: FRect, piece: Piece, turns: int) -> list[Target]:
        return Drops(self._tableau(sight, area)).targets(piece.handle, turns)

    def turn(
        self, sight: Sight[DiaryView], piece: Piece, quarters: int, *, held: bool
    ) -> Edit | Refusal | None:
        plan, handle = self.plans[sight.view.seat], piece.handle
        if isinstance(handle, MedalAt):
            return self.rules.check(sight.view, Rotate(handle.spot, 1)) or Edit(
                partial(plan.turn, handle.spot, quarters)
            )
        if (
            isinstance(handle, Directive)
            and handle.place == "desk"
            and not (held and len(plan.draft.chain) > 1)
        ):
            # On to the next way that it can lie on the card before it.
            shorter, last = plan.draft.lifting(), plan.draft.chain[-1]
            for steps in range(1, 5):
                found = drafts.places(sight.view, shorter, last.card, last.turns + steps * quarters)
                if not isinstance(found, Refusal):
                    return Edit(partial(plan.lay, shorter.adding(found[0])))
        return None

    def rehearse(self, sight: Sight[DiaryView], move: Move) -> None:
        plan = self.plans[sight.view.seat]
        plan.lay(Draft.of(move) if isinstance(move, Give) else Draft())
        if isinstance(move, Rotate):
            plan.turn(move.spot, move.quarters)
        elif isinstance(move, Refresh):
            plan.set_aside(move.cards)
        elif isinstance(move, Trade) and move.card:
            plan.set_aside((move.card,))

    def ends_turn(self, move: Move) -> bool:
        return isinstance(move, EndTurn)

    def announce(self, sight: Sight[DiaryView], event: Event) -> str:
        if isinstance(event, events.ExperienceFound):
            text = faces.card_text(self.rules.box, self.rules.box[event.card.id])
            return f"{sight.say(event.describe()[1])}\n{text}"
        return (
            sight.say(event.describe()[1])
            if isinstance(event, events.Awarded | events.EffectsStopped)
            else ""
        )

    def progress(self, sight: Sight[DiaryView], seat: int) -> str:
        table = sight.view.table
        rows = [row for row in table.rows if row.owner == seat or not self.rules.variant.competitive]
        done = _("{n} of {total} rows collected", n=sum(row.collected for row in rows), total=len(rows))
        if not self.rules.variant.competitive:
            return done
        return _(
            "Ranks {ranks}, prizes {prizes}, souvenirs {souvenirs}",
            ranks=sum(row.rank for row in rows),
            prizes=sum(award.holder == seat for award in table.prizes),
            souvenirs=sum(award.holder == seat for award in table.souvenirs),
        )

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
