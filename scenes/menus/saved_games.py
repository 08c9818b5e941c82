"""The list of saved games, and opening one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect, Surface

from assets import asset
from game.host.host import Host
from game.host.shared_screen import SharedScreen, onlooker_view
from game.records import saves, stakes
from game.records.format import Record
from game.records.replay import at_stored_position, restore
from game.rules import Seat
from game.rules.contract import Standings
from game.text import Counted, UserError, _, plain
from scenes.core import parts
from scenes.core.dialog import Alert, ask_to_delete, report_unopened
from scenes.core.page import Button, Page, Tip, in_a_row
from scenes.core.paged_list import PagedList
from scenes.core.services import Services
from scenes.table.menu import SaveAs
from scenes.table.parts import Avatar
from scenes.table.play import PlayScene, replay_of
from scenes.table.presentation import presentations
from scenes.table.rating_note import loss_warning
from scenes.table.view import thumbnail
from sprites import text
from sprites.canvas import centred
from sprites.marks import Icon, Illustration, Label, Panel, Snapshot
from sprites.palette import CORAL, GOLD, MINT, MUTED, PAPER, WELL
from sprites.text import Weight

ROWS = 5
ROW_HEIGHT = 103
PICTURE_WIDTH, TOOLS_WIDTH, LEADER_WIDTH = 151, 248, 230
LONGEST_REPLAYED = 5000
"""Moves. A longer game would take too long to replay for the list, which shows its stored position."""


@dataclass(frozen=True)
class Glance:
    """What the list shows of a game."""

    picture: Surface
    seats: tuple[Seat, ...]
    standings: Standings
    progress: Sequence[str]
    """How far each seat has come, in the game's own words."""


def open_record(services: Services, path: Path, *, to_watch: bool = False, phones: bool = False) -> None:
    """Go on with a game, or replay a finished one. Raises UserError if the file cannot be used."""
    record, file = saves.read_to_play(path)
    match, replayed = restore(record)
    services.art_library[match.setup.game].follow(match.rules.sheets)
    if to_watch or match.over:
        replay = replay_of(services, match, record.house)
        (services.ui.scenes.push if to_watch else services.ui.scenes.start_over)(replay)
    else:
        title, file = record.title if file else "", file or saves.autosave_for(match.setup.game)
        house = replace(record.house, hands="phones") if phones else record.house
        host = Host(match, services.bots, house, file, title, record.drafts)
        services.ui.scenes.start_over(PlayScene(services, SharedScreen(host)))
        if stakes.may_be_rated(match, house) and saves.was_tried_in_a_copy(path.name, match, house):
            services.ui.tell(_("Another copy of this game has gone further. Other moves here are not rated."))
    if not replayed:
        words = _(
            "The earlier moves cannot be replayed under the present rules. "
            "The game goes on from the position that was saved."
        )
        services.ui.scenes.push(Alert(services.ui, _("Opened at the saved position"), words, _("OK")))


def open_save(services: Services, path: Path, *, to_watch: bool = False) -> None:
    try:
        open_record(services, path, to_watch=to_watch)
    except UserError as error:
        report_unopened(services.ui, _("This game cannot be opened"), path, error)


class SavedGames(PagedList):
    def __init__(self, services: Services) -> None:
        super().__init__(services.ui, ROWS)
        self.services = services
        self.saves = saves.list_saves()
        self._glances: dict[Path, Glance | None] = {}

    def refresh(self) -> None:
        if any(each and each.picture.width != self._picture_pixels for each in self._glances.values()):
            self._glances.clear()
        super().refresh()

    @property
    def _picture_pixels(self) -> int:
        return round(PICTURE_WIDTH * self.ui.scale)

    def update(self, seconds: float) -> None:
        """One game a frame, so that the list can be used at once."""
        if save := next((s for s in self.on_view(self.saves) if s.path not in self._glances), None):
            self._glances[save.path] = None
            if isinstance(save.content, Record):
                with suppress(UserError):  # opening it will say why
                    self._glances[save.path] = self._glance_at(save.content)
            self.rebuild()

    def _glance_at(self, record: Record) -> Glance | None:
        if len(record.moves) <= LONGEST_REPLAYED:
            match = restore(record)[0]
        elif record.position:
            match = at_stored_position(record)
        else:
            return None
        table = presentations()[record.game].table(match.rules, lambda action: None)
        seat_view, seats = onlooker_view(match, match.view(None)), match.setup.seats
        progress = [table.progress(seat_view, seat) for seat in range(len(seats))]
        return Glance(
            thumbnail(self.services, match, self._picture_pixels), seats, match.standings(), progress
        )

    def build(self) -> Page:
        page = Page([parts.room(self.ui.screen)], default="resume/0")
        body = parts.sheet(page, self.ui.screen, 1200, 664, _("Saved games"))
        for index, save in enumerate(self.on_view(self.saves)):
            row = FRect(body.left, body.top + index * ROW_HEIGHT, body.width, ROW_HEIGHT - 6)
            self._row(page, save, row, index)
        if not self.saves:
            page.add(
                Illustration(asset("theme", "icon.svg"), centred((body.centerx, body.centery - 80), 120, 120))
            )
            words = _("No saved games yet. Every game saves itself after each move, and shows up here.")
            page.add(Label(words, centred(body.center, 460, 60), 17, MUTED, align="centre", wrap=True))
        parts.footer(page, body, [Button("back", _("Back"), self.ui.scenes.pop)], self.turners())
        return page

    def _row(self, page: Page, save: saves.Save, rect: FRect, index: int) -> None:
        record, glance = save.content, self._glances.get(save.path)
        cover = FRect(rect.left + 6, rect.top + 6, PICTURE_WIDTH, rect.height - 12)
        page.add(Panel(rect, WELL, 10))
        if glance:
            page.add(Snapshot(glance.picture, cover))
        elif isinstance(record, Record) and record.game in presentations():
            page.add(Illustration(asset(record.game, "art", "box.svg"), cover, 5))
        else:
            page.add(Icon("warning", cover.inflate(-30, -30), CORAL))
        strip = FRect(rect.right - TOOLS_WIDTH - 12, rect.bottom - 50, TOOLS_WIDTH, 40)
        heading = FRect(cover.right + 16, rect.top + 8, 580, 28)
        below = FRect(heading.left, strip.top - 2, strip.left - heading.left - 12, 44)
        if isinstance(record, Record):
            game, players = parts.describe_record(record)
            title = f"{plain(record.title)} · {game}" if record.title else game
            state, colour = _state(save, record), MINT if record.over else GOLD
        else:
            title, players, state, colour = plain(save.path.name), str(record), _("Cannot be opened"), CORAL
        if glance:
            _add_standing(page, below, glance)
        else:
            page.add(Label(players, below, 14, MUTED, wrap=True))
        when = FRect(strip.right - 130, heading.top, 130, heading.height)
        facts = FRect(heading.right + 8, heading.top, when.left - heading.right - 16, heading.height)
        row = rect.move_to(width=below.right + 6 - rect.left)
        page.add(
            Label(title, heading, 18, weight=Weight.BOLD),
            Label(state, facts, 14, colour, Weight.BOLD, "right"),
            Label(f"{save.saved_at:%Y-%m-%d %H:%M}", when, 14, MUTED, align="right"),
            Button(f"save/{index}", title, partial(open_save, self.services, save.path), row, "bare"),
            *self._tools(save, index, strip),
        )

    def _tools(self, save: saves.Save, index: int, strip: FRect) -> list[Button]:
        ui, record = self.ui, save.content
        delete = Button(
            f"delete/{index}", "", partial(self._ask_to_delete, save), icon="bin", tip=_("Delete")
        )
        if not isinstance(record, Record):
            return in_a_row([delete], strip, "right")
        name_it = SaveAs(ui, partial(self._change, saves.rename, save), renaming=plain(record.title))
        rename = Button(
            f"rename/{index}", "", partial(ui.scenes.push, name_it), icon="pencil", tip=_("Rename")
        )
        watch = partial(open_save, self.services, save.path, to_watch=True)
        if record.over:
            main, icons = Button(f"watch/{index}", _("Replay"), watch), [rename, delete]
        else:
            resume = partial(open_save, self.services, save.path)
            main = Button(f"resume/{index}", _("Resume"), resume, style="primary")
            icons = [
                Button(f"watch/{index}", "", watch, icon="eye", tip=_("Watch the replay")),
                rename,
                delete,
            ]
        return in_a_row([main], strip, least=112) + in_a_row(icons, strip, "right", gap=4)

    def _change(self, change: Callable[..., None], save: saves.Save, *details: str) -> None:
        change(save, *details)
        self.saves = saves.list_saves()

    def _ask_to_delete(self, save: saves.Save) -> None:
        record, facts = save.content, [plain(save.path.name)]
        if isinstance(record, Record):
            facts = [plain(record.title), " · ".join(parts.describe_record(record))]
        what = " · ".join(filter(None, (*facts, f"{save.saved_at:%Y-%m-%d %H:%M}")))
        words = _("{game}\nIt cannot be brought back.", game=what)
        if warning := loss_warning(next(iter(stakes.of_save(save).values()), None)):
            words += f"\n{warning}"
        delete = partial(self._change, stakes.delete_save, save)
        ask_to_delete(self.ui, _("Delete this game?"), words, _("Delete it"), delete)


def _state(save: saves.Save, record: Record) -> str:
    if record.over:
        kind = _("Ended early") if record.ended_early else _("Finished")
    else:
        kind = _("Autosave") if saves.is_autosave(save.path) else _("Named save")
    moves = Counted("{n} move", "{n} moves", len(record.moves))
    return f"{kind} · {moves}"


def _add_standing(page: Page, space: FRect, glance: Glance) -> None:
    """Every seat with its score, the leader first. Where there is room, the game says how far it has come."""
    standings, count = glance.standings, len(glance.seats)
    cell = space.move_to(width=max(LEADER_WIDTH, space.width / count))
    for seat in sorted(range(count), key=standings.places.__getitem__):
        name, total, progress = glance.seats[seat].name, str(standings.totals[seat]), glance.progress[seat]
        leads = seat in (standings.winners or standings.leaders)
        line = FRect(cell.left + 41, cell.top + 2, cell.width - 44, 20)
        score = text.width_of(total, 18, Weight.HEAVY) + 8
        rest = FRect(line.left + score, line.top + 21, line.width - score, 20)
        page.add(
            Avatar(glance.seats, seat, (cell.left + 18, cell.centery), 36),
            Label(text.shortened(name, line.width, 14, Weight.BOLD), line, 14, weight=Weight.BOLD),
            Label(total, line.move(0, 20), 18, GOLD if leads else PAPER, Weight.HEAVY),
            Tip(cell, f"{name}: {progress}"),
        )
        if cell.width >= LEADER_WIDTH and text.fits(progress, rest.width, 13, Weight.REGULAR):
            page.add(Label(progress, rest, 13, MUTED))
        if leads:
            page.add(Icon("crown", centred((cell.left + 18, cell.top - 1), 16, 16), GOLD))
        others = (space.width - LEADER_WIDTH) / max(1, count - 1)
        cell = cell.move_to(left=cell.right, width=min(others, space.width / count))
