"""A PDF as cards. All its pages are surveyed first, since one page's cuts and backs depend on the others."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import msgspec
from PIL import Image

from game.art import cutting, names, pdf, sheet_names
from game.art.decoded import Decoded, Page, Part
from game.art.page_backs import CardPage, Pairing, Place, pair_pages
from game.art.page_grid import Clues
from game.art.page_survey import Survey, survey, survey_like
from game.art.pdf import PdfPage
from game.art.picture_maker import PictureMaker
from game.art.problem import MAX_FACES, ArtError, Cause, Ignored
from game.art.shapes import Size, is_paper
from game.art.slicing import Backs, Cuts, Slicing, page_key
from game.text import Message

Advance = Callable[[float], None]
"""It is told of each further share of a page that is done. It may raise to cancel the work."""

_SURVEY_SHARE = 0.25
_MOST_SLICINGS_TRIED = 4


class PdfCards:
    def __init__(self, file: str, cuts: Cuts, maker: PictureMaker, advance: Advance) -> None:
        self._file, self._choices, self._maker, self._advance = file, cuts.chosen, maker, advance
        self._of_siblings = cuts.of_siblings
        self._name = names.stem(file)
        self._is_back = names.parse(self._name).is_back
        self._holds_backs = sheet_names.says_backs(self._name)
        self._surveys: dict[int, Survey] = {}
        self._has_cut_pages = False
        self._other_parts: list[Part] = []
        """The pieces under the pages' further grids."""
        self._card_sizes: set[Size] = set()

    def decode(self, data: bytes) -> Decoded:
        with pdf.opened(data) as count:
            self._survey(count)
            self._share_cuts()
            self._has_cut_pages = any(found.is_cut for found in self._surveys.values())
            unused = self._unused_pages()
            pairing = self._pairing({n: found for n, found in self._surveys.items() if n not in unused})
            fronts = [number for number in self._surveys if number not in {*unused, *pairing.back_pages}]
            if sum(len(self._surveys[number].layout.cells) for number in fronts) > MAX_FACES:
                raise ArtError(Cause.TOO_MANY_FACES)
            with ThreadPoolExecutor(1, "pdf") as helper:
                pages, parts = self._draw(self._images(unused, helper), unused, pairing)
        decoded = Decoded(pages, ignored=self._ignored(unused))
        if not self._has_cut_pages:
            decoded.likely = next((found.doubt for found in self._surveys.values() if found.doubt), None)
        if count > 1 or unused or self._surveys[1].is_cut:
            decoded.parts = [
                replace(parts[place], back=parts[pairing.backs[place]] if place in pairing.backs else None)
                for number in fronts
                for place in self._places(number)
            ] + self._other_parts
        return decoded

    def _chosen(self, number: int) -> Slicing | None:
        """The page behind a page that the user has paired is cut like it, unless it has its own choice."""
        if own := self._choices.get(page_key(self._file, number)):
            return own
        before = self._choices.get(page_key(self._file, number - 1))
        if before and before.backs is not Backs.NONE:
            return before.behind(before.backs)
        common = self._choices.get(self._file)
        is_behind = common and common.backs is not Backs.NONE and self._is_behind(number)
        return common.behind(common.backs) if common and is_behind else common

    def _is_behind(self, number: int) -> bool:
        """Under the file's choice, pages take turns, apart from those with a choice of their own."""
        own = sum(1 for key in self._choices if key != self._file and int(key.rpartition("#")[2]) < number)
        return (number - own) % 2 == 0

    def _survey(self, count: int) -> None:
        clues = Clues(
            says_pieces=sheet_names.says_pieces(self._name),
            says_one_picture=sheet_names.says_one_picture(self._name) or sheet_names.says_rules(self._name),
        )
        slots, may_be_backs = 0, False
        works = {n: partial(survey, clues=clues, chosen=self._chosen(n)) for n in range(1, count + 1)}
        for number, found in enumerate(pdf.with_pages(works), 1):
            self._surveys[number] = found
            slots += len(found.layout.cells)
            if slots > MAX_FACES and not may_be_backs:
                may_be_backs = self._shows_backs(count, clues)
            if slots > (2 if may_be_backs else 1) * MAX_FACES:
                raise ArtError(Cause.TOO_MANY_FACES)
            self._advance(_SURVEY_SHARE)

    def _shows_backs(self, count: int, clues: Clues) -> bool:
        """Whether the pages so far may not all be fronts. The last two tell most, being part-filled."""
        seen = dict(self._surveys)
        for number in range(max(len(seen) + 1, count - 1), count + 1):
            seen[number] = pdf.with_page(number, survey, clues, self._chosen(number))
        if any(found.says_backs or not found.is_cut for found in seen.values()):
            return True  # an uncut page may yet be cut like the others, and turn out to be backs
        so_far = len(self._surveys)
        if so_far % 2 and so_far + 1 not in seen:
            del seen[so_far]  # its back would be the next page
        return bool(self._pairing(seen).back_pages)

    def _share_cuts(self) -> None:
        """A page with one card, or with backs that have no edges, shows too little to be cut by itself."""
        cut = [found for found in self._surveys.values() if found.is_cut]
        kinds = Counter(_kind(found) for found in cut)
        examples = {_kind(found): found for found in reversed(cut)}
        usual = [examples[kind] for kind, _count in kinds.most_common(_MOST_SLICINGS_TRIED)]
        usual.sort(key=lambda found: -len(found.layout.slicing.cells()))
        for number, found in self._surveys.items():
            if self._chosen(number) or found.is_blank or not found.is_large:
                continue
            others = [other.layout.slicing for other in usual if _could_cut(other, found, kinds)]
            others += () if found.is_cut else self._of_siblings
            if found.doubt and any(_are_one_size(found.doubt, other) for other in others):
                others.insert(0, found.doubt)  # other pages show that these are pieces
            like = pdf.with_page(number, survey_like, others) if others else None
            if like and (not found.is_cut or len(like.layout.cells) >= len(found.layout.cells)):
                self._surveys[number] = like

    def _unused_pages(self) -> dict[int, Message]:
        has_cards = any(found.is_cut or not found.is_large for found in self._surveys.values())
        is_rulebook = sheet_names.says_rules(self._name)
        unused = {}
        for number, found in self._surveys.items():
            is_loose_page = not (found.is_cut or self._chosen(number)) and found.is_large
            if not found.layout.cells or (is_loose_page and has_cards and found.is_blank):
                unused[number] = Message("page {n} is blank.", n=number)
            elif is_loose_page and ((found.is_text and has_cards) or (is_rulebook and is_paper(found.mm))):
                unused[number] = Message("page {n} looks like rules or notes, and not like cards.", n=number)
        return unused

    def _pairing(self, surveys: Mapping[int, Survey]) -> Pairing:
        pages = [
            CardPage(
                number,
                found.layout,
                found.looks,
                found.words,
                found.card_mm,
                found.says_backs,
                self._backs_chosen(number),
            )
            for number, found in surveys.items()
            if not self._is_back
        ]
        return pair_pages(pages, says_two_sided=sheet_names.says_two_sided(self._name))

    def _backs_chosen(self, number: int) -> Backs | None:
        chosen = self._chosen(number)
        return chosen.backs if chosen else None

    def _places(self, number: int) -> list[Place]:
        layout = self._surveys[number].layout
        slots = sorted(layout.cells)
        return [(number, slot) for slot in (layout.in_order_of_fronts(slots) if self._holds_backs else slots)]

    def _images(self, unused: Mapping[int, Message], helper: ThreadPoolExecutor) -> Iterator[Image.Image]:
        """A card-sized page is drawn while the one before it is packed. Sheets would take too much memory."""

        def image(number: int) -> Image.Image:
            if number in unused:
                return pdf.with_page(number, PdfPage.within, cutting.SURVEY_PIXELS)
            is_cut = self._surveys[number].is_cut
            return pdf.with_page(number, PdfPage.as_sheet if is_cut else PdfPage.as_card)

        ahead: dict[int, Future[Image.Image]] = {}
        for number in self._surveys:
            drawn = ahead.pop(number).result() if ahead else image(number)
            if (following := self._surveys.get(number + 1)) and not following.is_large:
                ahead[number + 1] = helper.submit(image, number + 1)
            yield drawn

    def _draw(
        self, images: Iterable[Image.Image], unused: Mapping[int, Message], pairing: Pairing
    ) -> tuple[list[Page], dict[Place, Part]]:
        pages, parts = [], {}
        wanted = set(pairing.backs.values())
        for (number, found), image in zip(self._surveys.items(), images, strict=True):
            is_backs, slicing = number in pairing.back_pages, found.layout.slicing
            if number not in unused:
                turns = self._turns(number, pairing)
                is_back = is_backs or (found.is_cut and self._holds_backs)
                for place in self._places(number):
                    if place in wanted or not is_backs:
                        parts[place] = self._part(image, place, is_back=is_back, turns=turns)
                self._cut_other_grids(image, number)
            if found.is_cut or (number, 0) not in parts:
                picture = self._maker.preview(image, f"page {number}", is_drawing=True)
            else:
                picture = parts[number, 0].picture
            shown = msgspec.structs.replace(slicing, backs=pairing.ways.get(number, Backs.NONE))
            may_hold_cards = not (is_backs or number in unused) and self._may_hold_cards(number)
            pages.append(Page(number, picture, shown, is_backs, number in unused, may_hold_cards))
            self._advance(1 - _SURVEY_SHARE)
        return pages, parts

    def _turns(self, number: int, pairing: Pairing) -> int:
        """How many quarter turns anticlockwise a page's cards are printed. Only sideways words tell."""
        found, is_backs = self._surveys[number], number in pairing.back_pages
        half_turn = 2 * (is_backs and pairing.ways.get(number - 1) is Backs.FLIPPED)
        if found.turns is not None:
            return found.turns if found.turns % 2 else half_turn
        alike = (other.turns for other in self._surveys.values() if _kind(other) == _kind(found))
        usual = next((turns for turns in alike if turns is not None), 0)
        # Behind a sideways card, the top of its back points the other way.
        return (half_turn + (-usual if is_backs else usual) * (usual % 2)) % 4

    def _may_hold_cards(self, number: int) -> bool:
        """The name speaks only for a single page, since a game's title may have `board` in it."""
        found = self._surveys[number]
        if found.is_cut or found.is_blank or not found.is_large or self._chosen(number):
            return False
        if len(self._surveys) == 1 and sheet_names.says_one_picture(self._name):
            return False
        return is_paper(found.mm) or self._has_cut_pages

    def _cut_other_grids(self, page: Image.Image, number: int) -> None:
        for place, box, piece in cutting.under_other_grids(page, self._surveys[number].layout.slicing):
            picture = self._maker.picture(piece, f"page {number} {box}", is_drawing=True)
            self._other_parts.append(Part(f"{number}.{place}", picture))
        if len(self._other_parts) > MAX_FACES:
            raise ArtError(Cause.TOO_MANY_FACES)

    def _part(self, page: Image.Image, place: Place, *, is_back: bool, turns: int) -> Part:
        (number, slot), found = place, self._surveys[place[0]]
        card, box = page, found.layout.cells[slot]
        if found.is_cut:
            card = cutting.crop(page, box, self._card_size(page, found.layout.slicing, number))
        card = card.rotate(-90 * turns, expand=True) if turns else card
        version = f"page {number} {box} {turns if turns % 2 else bool(turns)}"
        if is_back:
            picture = self._maker.back(card, version, words=found.words.get(slot, ""), is_drawing=True)
        else:
            picture = self._maker.picture(
                card, version, name="" if found.is_cut else self._name, is_drawing=True
            )
        return Part(f"{number}.{slot + 1}" if found.is_cut else str(number), picture)

    def _card_size(self, page: Image.Image, slicing: Slicing, number: int) -> Size:
        """Pages are measured one by one, but cards that differ by a hair get one size."""
        size = cutting.card_size(page.size, slicing, page.info["dpi"][0])
        for known in () if self._chosen(number) else self._card_sizes:
            if all(abs(side / other - 1) < 0.02 for side, other in zip(size, known, strict=True)):
                return known
        self._card_sizes.add(size)
        return size

    def _ignored(self, unused: Mapping[int, Message]) -> list[Ignored]:
        ignored = []
        for number, found in self._surveys.items():
            key = page_key(self._file, number)
            if number in unused:
                ignored.append(Ignored(key, unused[number], key))
            elif found.layout.has_more:
                ignored.append(Ignored(key, Message("what lies around its cards is left out.")))
        return ignored


def _kind(found: Survey) -> tuple[int, ...]:
    return *found.layout.slicing.grid, *(round(side / 3) for side in (*found.card_mm, *found.mm))


def _are_one_size(one: Slicing, other: Slicing) -> bool:
    return all(abs(side / its - 1) < 0.02 for side, its in zip(one.cell, other.cell, strict=True))


def _could_cut(usual: Survey, page: Survey, kinds: Counter[tuple[int, ...]]) -> bool:
    """Whether another page's cuts may suit this page better than what was found on it."""
    if any(abs(one - other) > 1 for one, other in zip(usual.mm, page.mm, strict=True)):
        return False
    slots, usual_slots = (len(each.layout.slicing.cells()) for each in (page, usual))
    is_odd_one = slots == usual_slots and kinds[_kind(page)] == 1 and kinds[_kind(usual)] > 2
    return not page.is_cut or slots < usual_slots or is_odd_one
