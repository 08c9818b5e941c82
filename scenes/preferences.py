"""The user's settings, and the last set-up of each game."""

import locale
import os
from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct

from game.records import House
from game.records.files import SETTINGS, FileError, NewerFormatError, home, read_as, refuse_newer, write_json
from game.rules import Seat
from game.text import LANGUAGES, Message

FORMAT = 1
PaceName = Literal["relaxed", "normal", "fast"]


class Pace(Struct, frozen=True):
    travel: float
    """Seconds that a piece takes to move."""
    pause: float
    """Seconds before a bot moves, for the eye to follow."""


PACES: dict[PaceName, Pace] = {
    "relaxed": Pace(0.35, 1.0),
    "normal": Pace(0.3, 0.45),
    "fast": Pace(0.15, 0.05),
}


class LastSetup(Struct, frozen=True):
    seats: tuple[Seat, ...]
    options: dict[str, Any] = {}
    house: House = House()


class Preferences(Struct):
    format: Literal[1] = 1
    language: str = "system"
    pace: PaceName = "normal"
    full_screen: bool = False
    large: bool = False
    contrast: bool = False
    calm: bool = False
    """Reduced motion."""
    volume: int = 60
    muted: bool = False
    colours: dict[str, int] = {}
    """Of the people who have played here, by name, the latest last."""
    setups: dict[str, LastSetup] = {}
    last_folder: str = ""
    """Where the file chooser opens."""
    studio_game: str = ""
    studio_art: dict[str, list[str]] = {}
    """The sets of art that the Studio last had open, by game."""

    @property
    def spoken_language(self) -> str:
        return self.language if self.language in LANGUAGES else system_language()

    def save(self) -> None:
        refuse_newer(FORMAT, home() / SETTINGS)
        write_json(home() / SETTINGS, self)


def load_preferences() -> tuple[Preferences, Message | None]:
    """The settings or, if their file cannot be used, the defaults and the reason."""
    path = home() / SETTINGS
    try:
        return read_as(Preferences, FORMAT, path), None
    except NewerFormatError as error:
        return Preferences(), error.message
    except FileError:
        with suppress(OSError):
            path.replace(path.with_suffix(".damaged"))
            return Preferences(), Message(
                "The settings could not be read. They were set aside as settings.damaged."
            )
    return Preferences(), None


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return name[:2].lower() if name[:2].lower() in LANGUAGES else "en"
