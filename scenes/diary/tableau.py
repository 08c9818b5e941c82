"""What all parts of the Diary's table draw from."""

from dataclasses import dataclass, field
from functools import cached_property

from game.diary.cards import Card
from game.diary.draft import DraftPreview, preview_draft
from game.diary.rules import Diary
from game.diary.state import DiaryView, Question, Table
from scenes.diary import faces
from scenes.diary.places import Places, Point
from scenes.diary.plan import Handle, Plan
from scenes.table.layout import Layout, Piece, Sight

MEDALS = "medals"
MEDAL_DECK = "medal deck"
OLD = "old directives"
LOCK_SUPPLY = "lock supply"
STORAGE = "storage"
EXPERIENCE_DECK = "experience deck"
EXPERIENCES = "experiences"


def student_zone(row: int) -> str:
    return f"student/{row}"


def lock_zone(row: int, cell: int) -> str:
    return f"lock/{row}/{cell}"


def items_zone(seat: int) -> str:
    return f"items/{seat}"


def cell_name(row: int, cell: int) -> str:
    return f"cell/{row}/{cell}"


@dataclass
class Tableau:
    rules: Diary
    sight: Sight[DiaryView]
    places: Places
    plan: Plan
    """The viewer's; an empty one for a spectator."""
    layout: Layout = field(default_factory=Layout)

    @property
    def view(self) -> DiaryView:
        return self.sight.view

    @property
    def table(self) -> Table:
        return self.sight.view.table

    @property
    def acting(self) -> bool:
        return self.sight.playing and self.view.seat == self.view.to_move

    @property
    def question(self) -> Question | None:
        """What the viewer is being asked."""
        return self.table.question if self.acting else None

    @cached_property
    def preview(self) -> DraftPreview | None:
        """What the cards on the desk would do, unless something else is in hand first."""
        plan = self.plan
        if not plan.draft.chain or plan.turning or plan.aside or self.question:
            return None
        preview = preview_draft(self.rules, self.view, plan.draft)
        return preview if isinstance(preview, DraftPreview) else None

    def handle(self, handle: Handle) -> Handle | None:
        return handle if self.sight.playing else None

    def add_card(
        self,
        card: Card,
        zone: str,
        centre: Point,
        width: float,
        handle: Handle | None = None,
        *,
        note: str = "",
        at_a_click: bool = False,
    ) -> None:
        """A card as a small picture, which says the rest when hovered or magnified."""
        box = self.rules.box
        self.layout.pieces.append(
            Piece(
                zone=zone,
                face=faces.tile(card),
                large=faces.in_full(box, card),
                centre=centre,
                width=width,
                tip=f"{faces.card_tip(box, card)}\n{note}".strip(),
                handle=None if handle is None else self.handle(handle),
                at_a_click=at_a_click,
            )
        )
