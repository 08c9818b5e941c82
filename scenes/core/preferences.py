"""The user's settings, and the last set-up of each game."""

import os
from copy import deepcopy
from functools import cached_property
from typing import Any, Literal, Self

import pygame
from msgspec import Struct

from game.records.format import HouseRules
from game.rules import Seat
from game.sharing import SharingSettings
from game.storage import shared
from game.storage.files import SETTINGS, FileError, home
from game.storage.reading import NewerFormatError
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
    house: HouseRules = HouseRules()


class Preferences(Struct, dict=True):
    format: Literal[1] = 1
    language: str = "system"
    pace: PaceName = "normal"
    full_screen: bool = False
    large: bool = False
    """Whether the screen is a television."""
    contrast: bool = False
    calm: bool = False
    """Whether motion is reduced."""
    volume: int = 60
    muted: bool = False
    colours: dict[str, int] = {}
    """People's colours by name, as earlier versions kept them. `game.records.players` starts from these."""
    setups: dict[str, LastSetup] = {}
    last_folder: str = ""
    """Where the file chooser opens."""
    warned_of_firewall: bool = False
    """Whether the user has been told that the firewall will ask about phones."""
    studio_game: str = ""
    studio_art: dict[str, list[str]] = {}
    """The sets of art that the Studio last had open, by game."""
    sharing: SharingSettings = SharingSettings()

    @property
    def spoken_language(self) -> str:
        return self.language if self.language in LANGUAGES else system_language()

    @cached_property
    def _last_stored(self) -> "Preferences":
        """The settings as last loaded or saved. Only the changes since then are written."""
        return Preferences()

    def mark_as_stored(self) -> Self:
        self._last_stored = deepcopy(self)
        return self

    def save(self) -> None:
        shared.save_changes(self._last_stored, self, FORMAT, home() / SETTINGS)
        self.mark_as_stored()


def load_preferences() -> tuple[Preferences, Message | None]:
    """Return the settings. If their file cannot be used, return the defaults and the reason."""
    path = home() / SETTINGS
    try:
        return shared.load(Preferences(), FORMAT, path).mark_as_stored(), None
    except NewerFormatError as error:
        return Preferences(), error.message
    except FileError as error:
        try:
            shared.set_aside(path)
        except FileError:
            return Preferences(), error.message
    return Preferences(), Message("The settings could not be read. They were set aside as settings.damaged.")


def system_language() -> str:
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if not any(names):  # as on Windows, and for an app that macOS starts
        names = [each["language"] for each in pygame.system.get_pref_locales()]
    code = next(filter(None, names), "")[:2].lower()
    return code if code in LANGUAGES else "en"
