"""The people who have played here, with their ratings, wins and best scores. They are edited here too."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.records import results
from game.records.history import present_ratings
from game.records.players import Directory
from game.records.rating import Rating
from game.rules import Seat
from game.text import Counted, UserError, _
from scenes.core import parts
from scenes.core.dialog import ask_to_delete
from scenes.core.page import Button, Page, in_a_row
from scenes.core.paged_list import PagedList
from scenes.core.player_editor import PlayerEditor, portrait_of
from scenes.core.player_picker import PlayerGrid
from scenes.core.services import Services
from scenes.menus.history import History
from scenes.table.parts import LEVEL_NAMES, OFFERED_LEVELS
from scenes.table.presentation import presentations
from sprites.canvas import centred
from sprites.marks import Label, Panel
from sprites.palette import FAINT, GOLD, MUTED, WELL, faded
from sprites.text import Weight

SHOWN, PITCH = 9, 57
NAMES_WIDTH, GAMES_WIDTH = 290, 170
HEADER_HEIGHT = 124


class Players(PagedList):
    def __init__(self, services: Services) -> None:
        super().__init__(services.ui, SHOWN)
        self.services = services
        self.directory = Directory(self.ui.preferences.colours)
        self.chosen = next(iter(self.directory.people), "")
        """The name of the player whose results show."""

    def build(self) -> Page:
        page, people = Page([parts.room(self.ui.screen)]), self.directory.people
        body = parts.sheet(page, self.ui.screen, 1200, 664, _("Players"))
        for order, player in enumerate(self.on_view(list(people.values()))):
            row = FRect(body.left, body.top + order * PITCH, NAMES_WIDTH, PITCH - 5)
            name = FRect(row.left + 60, row.top, row.width - 68, row.height)
            page.add(
                Panel(row, faded(GOLD, 36), 12, GOLD, 2)
                if player.name == self.chosen
                else Panel(row, WELL, 12),
                portrait_of(player, (row.left + 29, row.centery), 42),
                Label(player.name, name, 17, weight=Weight.BOLD, wrap=True),
                Button(
                    f"player/{self.first + order}",
                    player.name,
                    partial(self._choose, player.name),
                    row,
                    "bare",
                ),
            )
        if people:
            left = body.left + NAMES_WIDTH + 28
            space = FRect(left, body.top, body.right - left, body.height - 52)
            self._header(page, space, people[self.chosen])
            self._table(
                page, space.move_to(top=space.top + HEADER_HEIGHT, height=space.height - HEADER_HEIGHT)
            )
        else:
            words = _(
                "Nobody has played yet. Names, portraits and results are remembered from the first game on."
            )
            page.add(Label(words, centred(body.center, 460, 80), 17, MUTED, align="centre", wrap=True))
        parts.footer(page, body, [Button("back", _("Back"), self.ui.scenes.pop), *self.turners()])
        parts.unreadable(page, body, self.directory.unreadable)
        return page

    def _header(self, page: Page, space: FRect, player: Seat) -> None:
        name = FRect(space.left + 132, space.top - 4, space.width - 132, 42)
        wins, games = self.directory.wins(player.name), self.directory.games(player.name)
        record = _("Won {wins} of {games}", wins=wins, games=games) if games else _("No finished game yet")
        page.add(
            portrait_of(player, (space.left + 56, space.top + 54), 112),
            Label(player.name, name, 28, weight=Weight.HEAVY),
            Label(record, FRect(name.bottomleft, (name.width, 24)), 17, GOLD, Weight.BOLD),
        )
        alone = "" if len(self.directory.people) > 1 else _("There is no other player.")
        tip = _("For one person who has played under two names")
        buttons = [
            Button(
                "history",
                _("History"),
                self._open_history,
                style="primary",
                tip=_("Games, rating and accuracy over time"),
            ),
            Button("edit", _("Name and portrait…"), partial(self._edit, player)),
            Button("merge", _("Merge…"), partial(self._pick_for_merging, player), tip=tip, why_not=alone),
            Button("remove", _("Remove…"), partial(self._ask_to_remove, player.name)),
        ]
        page.controls += in_a_row(buttons, FRect(name.left, name.bottom + 34, name.width, 36))

    def _table(self, page: Page, space: FRect) -> None:
        tallies = self.directory.tallies.get(self.chosen, {})
        ratings = present_ratings(self.directory.past_games(self.chosen))
        width = (space.width - GAMES_WIDTH) / len(OFFERED_LEVELS)
        height = (space.height - 32) / len(presentations())
        for column, level in enumerate(OFFERED_LEVELS):
            title = _("Bots: {level}", level=LEVEL_NAMES[level]) if level else _("No bots")
            heading = FRect(space.left + GAMES_WIDTH + column * width, space.top, width - 6, 26)
            page.add(Label(title, heading, 14, MUTED, Weight.BOLD, "centre"))
        for row, game in enumerate(presentations().values()):
            title_box = FRect(space.left, space.top + 32 + row * height, GAMES_WIDTH - 10, height - 6)
            self._title(page, title_box, str(game.title), ratings.get(game.id))
            for column, level in enumerate(OFFERED_LEVELS):
                x = space.left + GAMES_WIDTH + column * width
                cell = FRect(x, title_box.top, width - 6, title_box.height)
                page.add(Panel(cell, WELL, 12))
                if tally := tallies.get((game.id, level)):
                    self._tally(page, cell, tally, game.best_score(tally.scores))
                else:
                    page.add(Label("–", cell, 18, FAINT, align="centre"))

    def _title(self, page: Page, box: FRect, title: str, rating: Rating | None) -> None:
        if rating:
            line = box.move_to(top=box.centery + 12, height=22)
            page.add(Label(_("Rating: {ratings}", ratings=str(rating)), line, 15, GOLD, Weight.BOLD))
            box = box.move_to(height=48, bottom=line.top)
        page.add(Label(title, box, 18, weight=Weight.BOLD, wrap=True))

    def _tally(self, page: Page, cell: FRect, tally: results.Tally, best: int) -> None:
        line = centred(cell.center, cell.width - 10, 28)
        won = _("Won {wins} of {games}", wins=tally.wins, games=len(tally.scores))
        page.add(
            Label(won, line.move(0, -13), 17, GOLD, Weight.BOLD, "centre"),
            Label(_("Best score {n}", n=best), line.move(0, 14), 14, align="centre"),
        )

    def _choose(self, name: str) -> None:
        self.chosen = name
        self.refresh()

    def _open_history(self) -> None:
        self.ui.scenes.push(History(self.services, self.directory, self.chosen))

    # Changes

    def _edit(self, player: Seat) -> None:
        def edited(new: Seat) -> None:
            if new.name != player.name and new.name in self.directory.people:
                self._ask_to_merge(player.name, self.directory.people[new.name])
            else:
                self._apply(partial(self.directory.change, player.name, new), new.name)

        self.ui.scenes.push(PlayerEditor(self.ui, _("Name and portrait"), player, edited))

    def _pick_for_merging(self, player: Seat) -> None:
        others = [other for other in self.directory.people.values() if other is not player]
        title = _("Merge {name} into…", name=player.name)
        self.ui.scenes.push(PlayerGrid(self.ui, title, others, partial(self._ask_to_merge, player.name)))

    def _ask_to_merge(self, name: str, into: Seat) -> None:
        words = Counted(
            "{name} leaves the list, and {n} result goes to {other}. They cannot be parted again.",
            "{name} leaves the list, and {n} results go to {other}. They cannot be parted again.",
            self.directory.games(name),
            name=name,
            other=into.name,
        )
        merge = partial(self._apply, partial(self.directory.change, name, into), into.name)
        ask_to_delete(self.ui, _("Merge these players?"), str(words), _("Merge them"), merge)

    def _ask_to_remove(self, name: str) -> None:
        words = Counted(
            "{name} leaves the list, with {n} result. Saved games, and the others’ results, are kept.",
            "{name} leaves the list, with {n} results. Saved games, and the others’ results, are kept.",
            self.directory.games(name),
            name=name,
        )
        remove = partial(self._apply, partial(self.directory.remove, name), name)
        ask_to_delete(self.ui, _("Remove this player?"), str(words), _("Remove"), remove)

    def _apply(self, change: Callable[[], None], then_show: str) -> None:
        try:
            change()
        except UserError as error:
            self.ui.tell(str(error), bad=True)
        names = list(self.directory.people)
        self.chosen = next((name for name in (then_show, self.chosen, *names) if name in names), "")
        self.first = names.index(self.chosen) if names else 0
        self.refresh()
