"""What a user chooses about printing and exporting. The window keeps it among the settings."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MOST_OFFSET = 10
Offset = Annotated[float, Meta(ge=-MOST_OFFSET, le=MOST_OFFSET)]
Selection = Literal["all", "changed", "again"]
"""Every card, those that have changed since the last print, or the same choice as the last print's."""
Backs = Literal["auto", "duplex", "fold", "none"]
"""The first is as the second, but spends no ink on a deck of finished pictures that has no back file."""


class PrintSettings(Struct, frozen=True):
    paper: Literal["a4", "letter"] = "a4"
    backs: Backs = "duplex"
    bleed: bool = False
    back_offset: tuple[Offset, Offset] = 0, 0
    """The millimetres by which pages of backs are moved right and down."""


class ExportSettings(Struct, frozen=True):
    to: Literal["png", "tts"] = "png"
    bleed: bool = False
    address: str = ""
    """Where on the web Tabletop Simulator will find the pictures. Empty means on this computer."""


class SharingSettings(Struct, frozen=True):
    printing: PrintSettings = PrintSettings()
    export: ExportSettings = ExportSettings()
    tab: str = "print"
    folder: str = ""
    """Where the files go. Empty means `exports` in the folder of saves."""
    author: str = ""
    """The name under which notes are sent."""
    pack_table: bool = True
