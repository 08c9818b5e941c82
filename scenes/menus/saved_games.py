"""The list of saved games, and opening one."""

from functools import partial
from pathlib import Path

from pygame import FRect

from assets import asset
from game.records import Record, read_record, restore, saves
from game.text import Counted, UserError, _, excerpt, plain
from scenes.app import App
from scenes.games import PRESENTATIONS
from scenes.menus import parts
from scenes.menus.dialog import Alert
from scenes.scene import Scene
from scenes.table.play import PlayScene
from scenes.table.replay import ReplayScene
from scenes.table.session import Session
from scenes.ui.intents import Do, Intent
from scenes.ui.page import Button, Page
from sprites.canvas import centred
from sprites.marks import Icon, Label, Panel, Picture
from sprites.palette import CORAL, GOLD, MINT, MUTED, WELL
from sprites.text import Weight

ROWS = 7
ROW_HEIGHT = 68


def open_record(app: App, path: Path) -> None:
    """Go on with a game, or replay a finished one. Raises UserError if the file cannot be used."""
    record = read_record(path)
    match, replayed = restore(record)
    if match.over:
        app.scenes.start_over(ReplayScene(app, match))
    else:
        session = Session(match, record.house, path if saves.is_autosave(path) else None)
        app.scenes.start_over(PlayScene(app, session))
    if not replayed:
        words = _(
            "The earlier moves cannot be replayed under the present rules. "
            "The game goes on from the position that was saved."
        )
        app.scenes.push(Alert(app, _("Opened at the saved position"), words, _("OK")))


def open_save(app: App, path: Path) -> None:
    try:
        open_record(app, path)
    except UserError as error:
        words = _("{cause}\nThe file has been left as it is: {path}", cause=str(error), path=plain(str(path)))
        app.scenes.push(Alert(app, _("This game cannot be opened"), words, _("OK")))


def describe(record: Record) -> tuple[str, str]:
    """A record's game, and its players."""
    game = str(PRESENTATIONS[record.game].title) if record.game in PRESENTATIONS else excerpt(record.game)
    return game, ", ".join(seat.name for seat in record.setup.seats[:8])


class SavedGames(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saves = saves.list_saves()
        self.first = 0

    def build(self) -> Page:
        page = Page([parts.room(self.app.screen)])
        body = parts.sheet(page, self.app.screen, 900, 640, _("Saved games"))
        for index, save in enumerate(self.saves[self.first : self.first + ROWS]):
            self._row(
                page, save, FRect(body.left, body.top + index * ROW_HEIGHT, body.width, ROW_HEIGHT - 6), index
            )
        if not self.saves:
            page.marks.append(
                Picture(asset("theme", "icon.svg"), centred((body.centerx, body.centery - 80), 120, 120))
            )
            words = _("No saved games yet. Every game saves itself after each move, and shows up here.")
            page.marks.append(
                Label(words, centred(body.center, 460, 60), 17, MUTED, align="centre", wrap=True)
            )
        turners = [
            Button(
                "newer",
                _("Newer"),
                partial(self._turn, -1),
                why_not="" if self.first else _("These are the newest."),
            ),
            Button(
                "older",
                _("Older"),
                partial(self._turn, 1),
                why_not="" if self.first + ROWS < len(self.saves) else _("These are the oldest."),
            ),
        ]
        parts.footer(
            page,
            body,
            [Button("back", _("Back"), self.app.scenes.pop)],
            turners if len(self.saves) > ROWS else [],
        )
        return page

    def _row(self, page: Page, save: saves.Save, rect: FRect, index: int) -> None:
        record = save.content
        cover = FRect(rect.left + 8, rect.top + 6, 40, 50)
        page.marks.append(Panel(rect, WELL, 10))
        if isinstance(record, Record):
            game, players = describe(record)
            title = f"{plain(record.title)} · {game}" if record.title else game
            moves = str(Counted("{n} move", "{n} moves", len(record.moves)))
            kind = _("Finished") if record.over else _("Named save") if record.title else _("Autosave")
            state, colour = f"{kind} · {moves}", MINT if record.over else GOLD
        else:
            title, players, state, colour = plain(save.path.name), str(record), _("Damaged"), CORAL
        if isinstance(record, Record) and record.game in PRESENTATIONS:
            page.marks.append(Picture(asset(record.game, "art", "box.svg"), cover, 5))
        else:
            page.marks.append(Icon("warning", cover.inflate(-10, 0), CORAL))
        words = FRect(rect.left + 62, rect.top + 7, rect.width - 62 - 236, 26)
        facts = FRect(rect.right - 226, words.top, 212, 26)
        page.marks += [
            Label(title, words, 17, weight=Weight.BOLD),
            Label(players, words.move(0, 23), 14, MUTED),
            Label(state, facts, 14, colour, Weight.BOLD, "right"),
            Label(f"{save.saved_at:%Y-%m-%d %H:%M}", facts.move(0, 23), 13, MUTED, align="right"),
        ]
        page.controls.append(
            Button(f"save/{index}", title, partial(open_save, self.app, save.path), rect, "bare")
        )

    def _turn(self, pages: int) -> None:
        if 0 <= self.first + pages * ROWS < len(self.saves):
            self.first += pages * ROWS
            self.refresh()

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.WHEEL:
            self._turn(-intent.amount)
        super().handle(intent)
