"""The summary's side panel: a comparison's findings, or the cards that one set uses most and least."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.playtest import findings
from game.playtest.findings import Finding
from game.playtest.sentences import figure
from game.playtest.study import Study
from game.text import _
from scenes.core.page import Page, Tip, in_a_row
from scenes.core.paged_list import Pager
from scenes.lab.charts import face_within, in_columns
from scenes.lab.pictures import Faces
from sprites import text
from sprites.marks import Label, Panel
from sprites.palette import GOLD, MINT, MUTED, WELL
from sprites.text import Weight

CARDS_IN_A_ROW = 5
FACE_WIDTH, FACE_HEIGHT = 60, 80
TEXT = 13


class Highlights:
    def __init__(self, study: Study, faces: Faces, on_turn: Callable[[], None]) -> None:
        self.study = study
        self.faces = {name: face for side in faces for name, face in side.items()}
        self.pager = Pager(on_turn)

    def add_to(self, page: Page, rect: FRect) -> None:
        page.add(Panel(rect, WELL, 10))
        (self._findings if self.study.compares else self._cards)(page, rect.inflate(-28, -16))

    # A comparison

    def _findings(self, page: Page, space: FRect) -> None:
        study = self.study
        found = findings.findings(study)
        colour = GOLD if any(each.beyond_chance for each in study.differences()) else MINT
        page.add(Label(findings.verdict(study), space.move_to(height=28), 18, colour, Weight.BOLD))
        rows = FRect(space.left, space.top + 34, space.width, space.height - 34 - 86)
        top = rows.top
        for finding in self.pager.on_view(self._paged(found, rows))[0]:
            height = self._height(finding, rows)
            self._finding(page, finding, FRect(rows.left, top, rows.width, height))
            top += height + 8
        foot = FRect(space.left, rows.bottom + 2, space.width, 84)
        if turners := self.pager.turners():
            page.controls += in_a_row(turners, FRect(foot.left, foot.bottom - 36, foot.width, 34), "right", 4)
            counter = FRect(foot.right - 84, foot.bottom - 58, 84, 18)
            page.add(Label("{} / {}".format(*self.pager.position()), counter, 12, MUTED, align="centre"))
            foot.width -= 92
        page.add(Label(findings.assurance(study), foot, 12, MUTED, wrap=True))

    def _indent(self, finding: Finding) -> float:
        return FACE_WIDTH + 12 if finding.card in self.faces else 14

    def _height(self, finding: Finding, rows: FRect) -> float:
        words = text.height_of("\n".join(finding.sentences), rows.width - self._indent(finding), TEXT)
        return min(rows.height, max(22 + words, FACE_HEIGHT if finding.card in self.faces else 0))

    def _paged(self, found: Sequence[Finding], rows: FRect) -> list[list[Finding]]:
        pages: list[list[Finding]] = [[]]
        used = 0.0
        for finding in found:
            height = self._height(finding, rows)
            if used + height > rows.height:
                pages.append([])
                used = 0
            pages[-1].append(finding)
            used += height + 8
        return pages

    def _finding(self, page: Page, finding: Finding, rect: FRect) -> None:
        if face := self.faces.get(finding.card):
            page.add(face_within(face, FRect(rect.topleft, (FACE_WIDTH, FACE_HEIGHT))))
        else:
            page.add(Panel(FRect(rect.left, rect.top + 3, 4, rect.height - 4), GOLD, 2))
        indent = self._indent(finding)
        title = FRect(rect.left + indent, rect.top, rect.width - indent, 22)
        words = FRect(title.bottomleft, (title.width, rect.height - 22))
        if finding.edit:
            page.add(Label(finding.edit, title.copy(), 12, GOLD, Weight.BOLD, "right"))
            title.width -= text.width_of(finding.edit, 12, Weight.BOLD) + 8
        page.add(
            Label(finding.title, title, 15, weight=Weight.BOLD),
            Label("\n".join(finding.sentences), words, TEXT, wrap=True, top=True),
        )

    # One set

    def _cards(self, page: Page, space: FRect) -> None:
        side = self.study.sides[0]
        if not side.cards:
            page.add(Label(str(side.collector.meaning), space, 15, MUTED, align="centre", wrap=True))
            return
        shown = [card for card in side.cards if card in self.faces]
        by_use = sorted(shown, key=lambda card: -side.counts[card].times_used)
        upper = space.move_to(height=space.height / 2)
        self._row(page, upper, _("Used most, in times a game"), by_use[:CARDS_IN_A_ROW])
        if unused := side.never_used():
            title = _("Never used: {n} of {total}", n=len(unused), total=len(side.cards))
        else:
            title, unused = _("Used least, in times a game"), by_use[::-1]
        self._row(page, upper.move(0, upper.height), title, unused[:CARDS_IN_A_ROW])

    def _row(self, page: Page, rect: FRect, title: str, cards: Sequence[str]) -> None:
        study = self.study
        page.add(Label(title, rect.move_to(height=26), 14, weight=Weight.BOLD))
        places = in_columns(FRect(rect.left, rect.top + 36, rect.width, 108), CARDS_IN_A_ROW, 6)
        for card, place in zip(cards, places, strict=False):
            name, uses = findings.card_title(study, card), study.sides[0].counts[card].times_used
            if face := self.faces.get(card):
                page.add(face_within(face, place))
            else:
                page.add(
                    Panel(place, WELL, 8),
                    Label(name, place.inflate(-6, -6), 12, align="centre", wrap=True),
                )
            below = FRect(place.left, place.bottom + 6, place.width, 24)
            page.add(Label(figure(uses / study.games), below, 16, GOLD, Weight.BOLD, "centre"))
            page.add(Tip(place, name))
