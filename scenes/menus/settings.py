"""Language, pace and full screen."""

from functools import partial

from pygame import FRect

from game.records.files import home
from game.text import LANGUAGES, _, set_language
from scenes.menus import parts
from scenes.preferences import PaceName
from scenes.scene import Scene
from scenes.ui.page import Button, Page, lit
from sprites.marks import Label
from sprites.palette import MUTED


class Settings(Scene):
    is_dialog = True

    def build(self) -> Page:
        app, chosen, page = self.app, self.app.preferences, Page(default="done")
        body = parts.sheet(page, app.screen, 560, 450, _("Settings"))
        paces: dict[PaceName, str] = {"relaxed": _("Relaxed"), "normal": _("Steady"), "fast": _("Fast")}
        rows = {
            _("Language"): [
                Button(code, name, partial(self._speak, code), style=lit(chosen.language == code))
                for code, name in {"system": _("As the system"), **LANGUAGES}.items()
            ],
            _("Pace of animations and bots"): [
                Button(pace, name, partial(self._set_pace, pace), style=lit(chosen.pace == pace))
                for pace, name in paces.items()
            ],
            _("Screen (F11)"): [
                Button(name, label, partial(app.set_full_screen, full), style=lit(chosen.full_screen == full))
                for name, label, full in (
                    ("window", _("In a window"), False),
                    ("full", _("Full screen"), True),
                )
            ],
        }
        row = FRect(body.topleft, (body.width, parts.CHOICE_HEIGHT + 8))
        for title, buttons in rows.items():
            parts.choice(page, row, title, buttons)
            row = row.move(0, row.height)
        where = _("Saves, settings and screenshots are kept in {path}", path=str(home()))
        page.marks.append(Label(where, FRect(row.topleft, (row.width, 60)), 13, MUTED, wrap=True, top=True))
        parts.footer(page, body, [], [Button("done", _("Done"), app.scenes.pop, style="primary")])
        return page

    def _speak(self, language: str) -> None:
        self.app.preferences.language = language
        set_language(self.app.preferences.spoken_language)
        self._changed()

    def _set_pace(self, pace: PaceName) -> None:
        self.app.preferences.pace = pace
        self._changed()

    def _changed(self) -> None:
        self.app.save_preferences()
        self.app.scenes.refresh()
