"""A first look at a PDF's page, in the render process: whether it holds cards, backs or only words."""

import re
from dataclasses import dataclass, field, replace

from game.art.copies import Imprint
from game.art.cutting import SURVEY_PIXELS, crop
from game.art.grid_finding import find_layout, layout_like, layout_under
from game.art.page_backs import look_of
from game.art.page_grid import Clues
from game.art.page_ink import PageInk
from game.art.pdf import PdfPage
from game.art.shapes import Millimetres, is_paper
from game.art.slicing import UNCUT, WHOLE_PAGE, Box, Layout, Slicing

_LEAST_SHEET_MM = 170
_MOST_LETTERS = 2000
_BACKS = re.compile(r"\b(backs?|verso|rückseiten?|mặt sau)\b", re.IGNORECASE)
_FRONTS = re.compile(r"\b(fronts?|faces?|recto|vorderseiten?|mặt trước)\b", re.IGNORECASE)
_ONE_CARD = Layout(UNCUT, {0: WHOLE_PAGE})


@dataclass(frozen=True)
class Survey:
    mm: Millimetres
    layout: Layout = _ONE_CARD
    looks: dict[int, bytes] = field(default_factory=dict)
    words: dict[int, str] = field(default_factory=dict)
    says_backs: bool = False
    is_blank: bool = False
    is_text: bool = False
    doubt: Slicing | None = None
    """For a page that was left whole, the cuts that it might have."""
    turns: int | None = None
    """The quarter turns, anticlockwise, of the words on its cards. It is None if they have none."""

    @property
    def is_cut(self) -> bool:
        return self.layout.slicing.is_cut

    @property
    def is_large(self) -> bool:
        return max(self.mm) >= _LEAST_SHEET_MM

    @property
    def card_mm(self) -> Millimetres:
        width, height = self.layout.slicing.cell
        return width * self.mm[0], height * self.mm[1]


def survey(page: PdfPage, clues: Clues, chosen: Slicing | None) -> Survey:
    whole = Survey(page.mm)
    if not (chosen.is_cut if chosen else whole.is_large):
        return replace(whole, looks={0: look_of(page.within(96))}, words={0: _words(page, [WHOLE_PAGE])[0]})
    ink = PageInk(page.within(SURVEY_PIXELS))
    layout: Layout | None
    if chosen:
        layout = layout_under(ink, chosen)
    else:
        layout = find_layout(ink, replace(clues, mm=max(page.mm), is_paper=is_paper(page.mm)))
    if layout and layout.is_sure:
        return _of_cards(page, ink, layout)
    letters = sum(map(str.isalpha, page.text([WHOLE_PAGE])[0]))
    is_pale = ink.paper is not None and ink.ink.mean() < 0.25
    is_text = is_pale and (letters > 1200 or (letters > 0 and not ink.has_drawings()))
    return replace(
        whole,
        looks={0: look_of(ink.image)},
        is_blank=not ink.ink.any(),
        is_text=is_text,
        doubt=layout.slicing if layout else None,
    )


def survey_like(page: PdfPage, slicings: list[Slicing]) -> Survey | None:
    """The page under the first of other pages' cuts that fits it."""
    ink = PageInk(page.within(SURVEY_PIXELS))
    layout = layout_like(ink, slicings)
    return _of_cards(page, ink, layout) if layout else None


def _of_cards(page: PdfPage, ink: PageInk, layout: Layout) -> Survey:
    words = dict(zip(layout.cells, _words(page, list(layout.cells.values())), strict=True))
    imprints: dict[int, Imprint] = {}
    looks = {}
    for slot, box in layout.cells.items():
        imprint = Imprint(card := crop(ink.image, box))
        if not any(words[slot] == words[other] and imprint.matches(its) for other, its in imprints.items()):
            imprints[slot], looks[slot] = imprint, look_of(card)
    left, top, right, bottom = layout.slicing.box
    margins: list[Box] = [(0, 0, 1, top), (0, bottom, 1, 1), (0, 0, left, 1), (right, 0, 1, 1)]
    if layout.cells:  # a caption may lie in the unused rows
        margins.append((0, max(box[3] for box in layout.cells.values()), 1, 1))
    caption = " ".join(page.text(margins))
    in_caption = bool(_BACKS.search(caption)) and not _FRONTS.search(caption) and len(caption.split()) < 30
    on_cards = all(_BACKS.search(each) and len(each.split()) <= 3 for each in words.values())
    turns = page.quarter_turns(layout.slicing.box)
    return Survey(page.mm, layout, looks, words, says_backs=in_caption or on_cards, turns=turns)


def _words(page: PdfPage, boxes: list[Box]) -> list[str]:
    return [" ".join(text.split())[:_MOST_LETTERS] for text in page.text(boxes)]
