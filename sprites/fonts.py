"""Which font draws which letters: ours or, for what ours lack, one of the system's."""

import unicodedata
import warnings
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Font, freetype

_SYSTEM_FONTS = (
    *("DejaVu Sans", "Noto Sans", "Segoe UI", "Arial"),
    *("Noto Sans CJK SC", "Droid Sans Fallback", "Microsoft YaHei", "Malgun Gothic", "Arial Unicode MS"),
    *("Noto Sans Thai", "Leelawadee UI", "Noto Emoji", "Symbola", "Segoe UI Symbol"),
)
_RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}
_UNKNOWN = "?"
"""Our fonts draw nothing at all for a character that they lack."""


class Source(NamedTuple):
    path: Path
    script: str = ""
    """Only of a script that runs from right to left."""


@lru_cache(maxsize=96)
def font_of(source: Source, pixels: int) -> Font:
    font = Font(source.path, max(1, pixels))
    if source.script:
        font.set_script(source.script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def has_all(ours: Path, text: str) -> bool:
    return text.isascii() or all(char.isascii() or _has(ours, char) for char in text)


def runs(text: str, ours: Path) -> list[tuple[Source, str]]:
    """The text in stretches of one font each, from left to right."""
    if has_all(ours, text):
        return [(Source(ours), text)]
    letters = [_drawn(char, ours) for char in text]
    for at in range(1, len(letters)):
        before, (source, char) = letters[at - 1][0], letters[at]
        # An accent stays with its letter, and a space with the words around it, which may run backwards.
        is_accent = source.path == before.path and unicodedata.combining(text[at])
        is_between = char == " " and at + 1 < len(letters) and letters[at + 1][0] == before
        if is_accent or is_between:
            letters[at] = before, char
    grouped = groupby(letters, lambda letter: letter[0])
    return [(source, "".join(char for _source, char in run)) for source, run in grouped]


@lru_cache(maxsize=8192)
def _drawn(char: str, ours: Path) -> tuple[Source, str]:
    if char.isascii() or _has(ours, char):
        return Source(ours), char
    for name in _SYSTEM_FONTS:
        if (path := _system_font(name)) and _has(path, char):
            return Source(path, _RIGHT_TO_LEFT.get(unicodedata.bidirectional(char), "")), char
    return Source(ours), "" if unicodedata.category(char) in ("Mn", "Cf") else _UNKNOWN


@lru_cache(maxsize=8192)
def _has(path: Path, char: str) -> bool:
    return _glyphs(path).get_metrics(char) != [None]


@cache
def _glyphs(path: Path) -> freetype.Font:
    freetype.init()
    return freetype.Font(path, 12)


@cache
def _system_font(name: str) -> Path | None:
    """The first call lists the system's fonts, which is slow. So nothing asks until a letter is missing."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # that the font, or the program that lists fonts, is not there
        found = pygame.font.match_font(name)
    try:
        return Path(found) if found and _glyphs(Path(found)).scalable else None
    except (OSError, pygame.error):
        return None
