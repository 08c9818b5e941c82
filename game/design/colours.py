"""The colours of cards: by name or code, by type, and in shades on which text stays readable."""

import colorsys
import re
import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from PIL import ImageColor

from game.design.words import key_of, words_of

INK, WHITE = "#1d1a24", "#ffffff"
READABLE = 4.5
"""The contrast that WCAG asks of small text."""

_NAMED = {
    "#c5352f": "red, đỏ",
    "#2268b8": "blue, lam, xanh, xanh lam, xanh dương, xanh nước biển, xanh biển",
    "#2b8347": "green, lục, xanh lá, xanh lá cây, xanh lục",
    "#f0bd2d": "yellow, vàng",
    "#e57a1f": "orange, cam, da cam",
    "#7445a8": "purple, violet, tím",
    "#dd5c96": "pink, hồng",
    "#85573a": "brown, nâu",
    "#6b7480": "grey, gray, xám, ghi",
    "#2b2b33": "black, đen",
    "#ece8de": "white, trắng",
    "#14828a": "teal, xanh ngọc, ngọc, xanh mòng két",
    "#35b3d4": "cyan, aqua, xanh lơ, xanh da trời",
    "#d2a32c": "gold, vàng kim",
    "#aeb5bf": "silver, bạc",
    "#b0733a": "bronze, copper, đồng",
    "#86b833": "lime, xanh nõn chuối",
    "#b5338a": "magenta, fuchsia, hồng cánh sen",
    "#433f9e": "indigo, chàm",
    "#223a70": "navy, xanh navy",
}
_BY_NAME = {key_of(name): code for code, names in _NAMED.items() for name in names.split(", ")}
_FOR_TYPES = [
    _BY_NAME[name] for name in ("blue", "red", "green", "purple", "orange", "teal", "magenta", "indigo")
]
_SPARE = [_BY_NAME[name] for name in ("gold", "brown", "lime", "cyan", "grey", "navy", "pink", "black")]
_SUGGESTED = {
    "red": "fire, attack, combat, enemy, monster, danger, hearts, diamonds, lửa, hỏa",
    "blue": "water, sea, river, ice, defence, defense, nước, thủy",
    "green": "nature, forest, plant, grass, heal, wood, mộc",
    "brown": "earth, terra, ground, đất, thổ",
    "purple": "magic, spell, curse, poison, phép",
    "cyan": "air, wind, sky, weather, gió",
    "gold": "treasure, money, light",
    "grey": "metal, stone, machine, neutral",
    "black": "spades, clubs, dark, shadow",
}
_BY_MEANING = {
    key_of(word): _BY_NAME[name] for name, words in _SUGGESTED.items() for word in words.split(", ")
}
_SHADED = re.compile(r"(dark|deep)(.+)|(.+?)(dam|tham)|(light|pale)(.+)|(.+)(nhat)")


def parse(cell: str) -> str | None:
    """The colour that a cell names, as #rrggbb. Plain names get tones that print well."""
    text = cell.strip()[:60]
    key = key_of(text).removeprefix("mau")
    if key in _BY_NAME and not text.startswith("#"):
        return _BY_NAME[key]
    code = re.sub(r"^(0x)?(?=[0-9a-f]{6}([0-9a-f]{2})?$)", "#", text.lower())
    for spelling in (code, key):
        try:
            return _code(channel / 255 for channel in ImageColor.getrgb(spelling)[:3])
        except ValueError:
            continue
    if shaded := _SHADED.fullmatch(key):
        darker, lighter = _BY_NAME.get(shaded[2] or shaded[3]), _BY_NAME.get(shaded[6] or shaded[7])
        return mixed(darker, "#000000", 0.35) if darker else lighter and mixed(lighter, WHITE, 0.45)
    return None


def for_names(names: Iterable[str]) -> dict[str, str]:
    """A different colour for each type, while they last. A new type seldom changes the others'."""
    names = sorted(set(names))
    given = {name: colour for name in names if (colour := parse(name))}
    for name in names:
        meant = next((_BY_MEANING[word] for word in words_of(name) if word in _BY_MEANING), None)
        if name not in given and meant and meant not in given.values():
            given[name] = meant
    taken, by_key = set(given.values()), {key_of(name): colour for name, colour in given.items()}
    for name in names:
        if (key := key_of(name) or name) not in by_key:
            start = zlib.crc32(key.encode()) % len(_FOR_TYPES)
            turn = _FOR_TYPES[start:] + _FOR_TYPES[:start] + _SPARE
            by_key[key] = next((colour for colour in turn if colour not in taken), turn[0])
            taken.add(by_key[key])
        given.setdefault(name, by_key[key])
    return given


def _channels(code: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(code[1:])]


def _code(channels: Iterable[float]) -> str:
    return "#" + bytes(round(255 * min(1, max(0, channel))) for channel in channels).hex()


def mixed(code: str, other: str, share: float) -> str:
    return _code(a + (b - a) * share for a, b in zip(_channels(code), _channels(other), strict=True))


def contrast(first: str, second: str) -> float:
    def luminance(code: str) -> float:
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(code))
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)) + 0.05

    darker, lighter = sorted(map(luminance, (first, second)))
    return float(lighter / darker)


def _darkened(code: str, against_white: float) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*_channels(code))
    while contrast(code, WHITE) < against_white:
        value *= 0.95
        code = _code(colorsys.hsv_to_rgb(hue, saturation, value))
    return code


def _ink(code: str) -> str:
    return next((ink for ink in (WHITE, INK) if contrast(code, ink) >= READABLE), "#000000")


SHADES: Mapping[str, Callable[[str], str]] = {
    "": lambda code: code,
    "ink": _ink,
    "deep": lambda code: _darkened(code, 5.5),
    "dark": lambda code: _darkened(mixed(code, INK, 0.4), 9),
    "light": lambda code: mixed(code, WHITE, 0.5),
    "soft": lambda code: mixed(code, WHITE, 0.62),
    "pale": lambda code: mixed(code, WHITE, 0.88),
}
"""`ink` reads on the colour itself. White reads on `deep` and `dark`, and they read on white and `pale`."""


@lru_cache(maxsize=1024)
def shaded(code: str, shade: str) -> str:
    return SHADES[shade](code)
