"""Our own icons, and the words that call for them."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby

from assets import asset
from game import graphemes
from game.design import colours, fonts
from game.design.shaping import Run, Style
from game.design.svg import Box
from game.design.typesetting import Frame, typeset
from game.design.words import key_of

OTHER_NAMES = {
    "arrow": "move, movement, speed, mũi tên, di chuyển",
    "boat": "ship, ferry, thuyền",
    "bolt": "energy, lightning, storm, năng lượng, sét",
    "book": "knowledge, science, research, sách",
    "card": "draw, thẻ, lá bài",
    "clock": "time, delay, đồng hồ, thời gian",
    "coin": "gold, money, treasure, xu, tiền, vàng",
    "crate": "goods, cargo, item, thùng, vật phẩm",
    "cross": "no, sai",
    "crown": "king, queen, leader, vương miện, vua",
    "dice": "die, roll, xúc xắc",
    "eye": "look, spy, scout, mắt",
    "fire": "flame, lửa",
    "flag": "quest, goal, cờ",
    "food": "apple, thức ăn, táo",
    "gear": "machine, tool, bánh răng",
    "gem": "crystal, diamond, jewel, ngọc",
    "heart": "health, hp, life, heal, tim, máu",
    "house": "building, home, village, nhà",
    "key": "chìa khóa",
    "leaf": "nature, plant, forest, lá",
    "magic": "mana, spell, phép",
    "metal": "steel, iron, ore, sắt, kim loại",
    "moon": "night, trăng",
    "person": "worker, meeple, player, friend, người",
    "potion": "poison, thuốc",
    "shield": "defence, defense, def, armour, armor, block, khiên, thủ, phòng thủ, giáp",
    "skull": "death, curse, đầu lâu",
    "snow": "ice, frost, winter, tuyết",
    "star": "vp, point, victory points, sao, điểm",
    "stone": "rock, đá",
    "sun": "summer, mặt trời",
    "sword": "attack, atk, damage, strength, weapon, blade, kiếm, công, tấn công",
    "target": "range, aim, bia",
    "tick": "yes, check, đúng",
    "trophy": "win, prize, cúp",
    "turn": "tap, exhaust, xoay",
    "water": "drop, rain, tide, nước",
    "wheat": "grain, harvest, farm, lúa",
    "wood": "log, lumber, gỗ",
}
_BY_KEY = {key_of(word): icon for icon, words in OTHER_NAMES.items() for word in (icon, *words.split(", "))}
_BY_WORD = {word: icon for icon, words in OTHER_NAMES.items() for word in (icon, *words.split(", "))}
_SAY_TOO_LITTLE = ("card", "no", "yes", "die", "turn", "point", "player", "check", "look", "cross", "sai")
_EMOJI = {
    "bolt": "⚡",
    "book": "📖",
    "coin": "🪙",
    "crate": "📦",
    "cross": "❌",
    "crown": "👑",
    "dice": "🎲",
    "fire": "🔥",
    "flag": "🚩",
    "food": "🍎",
    "gear": "⚙",
    "gem": "💎",
    "heart": "❤",
    "house": "🏠",
    "key": "🔑",
    "leaf": "🍃",
    "magic": "✨",
    "moon": "🌙",
    "shield": "🛡",
    "skull": "💀",
    "snow": "❄",
    "star": "⭐",
    "stone": "🪨",
    "sun": "☀",
    "sword": "🗡",
    "target": "🎯",
    "tick": "✅",
    "trophy": "🏆",
    "water": "💧",
    "wheat": "🌾",
    "wood": "🪵",
}
_BY_EMOJI = {emoji: icon for icon, emoji in _EMOJI.items()}
_COUNTERS = {
    emoji: (colour, radius)
    for row, radius in (("🔴🟠🟡🟢🔵🟣🟤⚫⚪", 42), ("🟥🟧🟨🟩🟦🟪🟫⬛⬜", 10))
    for emoji, colour in zip(
        row, ("red", "orange", "yellow", "green", "blue", "purple", "brown", "black", "white"), strict=True
    )
}
"""The emoji that differ only in colour, each with the radius of its corners."""
_ROUNDEL = re.compile(r"[+-]?\d{1,2}|[A-Z]")


def named(name: str) -> str | None:
    """The icon of this name, in the singular or the plural."""
    key = key_of(name)
    return _BY_KEY.get(key) or _BY_KEY.get(key.removesuffix("s"))


def for_heading(heading: str) -> str | None:
    """The icon that stands beside the figures of a column."""
    return None if key_of(heading).removesuffix("s") in ("card", "no", "turn") else named(heading)


def depicting(word: str) -> str | None:
    """The icon for a word of a title."""
    return None if word in _SAY_TOO_LITTLE else _BY_WORD.get(word)


def with_emoji(run: Run) -> Iterator[Run]:
    """A run in which our icons stand for the emoji that they show, so that these look the same everywhere."""
    if run.icon or run.text.isascii():
        yield run
        return
    for is_icon, same in groupby(graphemes.split(run.text), lambda letter: bool(_for_emoji(letter))):
        letters = list(same)
        for text in letters if is_icon else ["".join(letters)]:
            yield Run(text, run.style, _for_emoji(text))


def _for_emoji(letter: str) -> str:
    emoji = letter.removesuffix("\N{VARIATION SELECTOR-16}")
    if emoji in _COUNTERS:
        colour, radius = _COUNTERS[emoji]
        paint = f'fill="{colours.parse(colour)}" stroke="{colours.INK}" stroke-width="5"'
        return f'<rect x="8" y="8" width="84" height="84" rx="{radius}" {paint}/>'
    return _shipped(_BY_EMOJI[emoji]) if emoji in _BY_EMOJI else ""


def drawn(name: str) -> str:
    """SVG elements that fill a square of 100 units, or nothing. A number or a capital gets a ring."""
    if icon := named(name):
        return _shipped(icon)
    return _roundel(name) if _ROUNDEL.fullmatch(name) else ""


@cache
def _shipped(icon: str) -> str:
    document = asset("icons", f"{icon}.svg").read_text(encoding="utf-8")
    return document.partition(">")[2].rpartition("</svg>")[0]


@lru_cache(maxsize=256)
def _roundel(text: str) -> str:
    run = Run(text, Style(size=64, weight=fonts.BOLD))
    letters = typeset([[run]], Frame(Box(14, 0, 72, 100), 0.5, 0.5), unit_mm=1).svg
    ring = f'<circle cx="50" cy="50" r="45" fill="#e9e4da" stroke="{colours.INK}" stroke-width="5"/>'
    return f'<g fill="{colours.INK}">{ring}{letters}</g>'
