"""Symbols that the fonts lack. Each is SVG in a box of 100 by 100, in the current colour."""

from pygame import Surface

from sprites import svg
from sprites.cache import remembered
from sprites.palette import Colour, css


def _line(path: str, width: int = 13) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="currentColor" stroke-width="{width}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )


ARROW = "M50 2 90 48H65V94H35V48H10Z"
HEADINGS = {8: 0, 9: 45, 6: 90, 3: 135, 2: 180, 1: 225, 4: 270, 7: 315}
"""Directions by their keypad digits, in degrees clockwise from up."""

ICONS = {
    "circle": '<circle cx="50" cy="50" r="42"/>',
    "diamond": '<path d="M50 0 96 50 50 100 4 50Z"/>',
    "square": '<rect x="11" y="11" width="78" height="78" rx="8"/>',
    "triangle": '<path d="M50 4 99 90H1Z"/>',
    "moon": '<path d="M58 5A46 46 0 1 0 94 66 38 38 0 0 1 58 5Z"/>',
    "leaf": '<path d="M92 6C40 4 10 26 14 66L5 88 12 95 32 84C76 92 98 56 92 6Z"/>',
    "star": '<path d="M50 2 65 34 99 39 74 63 81 97 50 80 19 97 26 63 1 39 35 34Z"/>',
    "crown": '<path d="M2 22 28 46 50 10 72 46 98 22 88 74H12ZM12 80H88V91H12Z"/>',
    "ban": _line("M50 9A41 41 0 1 0 50 91 41 41 0 1 0 50 9M21 79 79 21"),
    "check": _line("M14 54 40 78 88 24", 16),
    "close": _line("M22 22 78 78M78 22 22 78"),
    "warning": '<path fill-rule="evenodd" d="M50 4 100 92H0ZM44 34V64H56V34ZM44 71V83H56V71Z"/>',
    "eye": _line("M6 50Q50 -4 94 50Q50 104 6 50Z", 9) + '<circle cx="50" cy="50" r="14"/>',
    "bot": (
        '<path fill-rule="evenodd" d="M45 4H55V24H78Q92 24 92 38V76Q92 90 78 90H22'
        "Q8 90 8 76V38Q8 24 22 24H45Z"
        'M24 42V60H42V42ZM58 42V60H76V42ZM32 70V77H68V70Z"/>'
    ),
    "play": '<path d="M24 8 92 50 24 92Z"/>',
    "pause": '<path d="M18 10H42V90H18ZM58 10H82V90H58Z"/>',
    "next": _line("M36 14 72 50 36 86", 15),
    "previous": _line("M64 14 28 50 64 86", 15),
    "last": _line("M20 16 54 50 20 84M80 16V84", 15),
    "first": _line("M80 16 46 50 80 84M20 16V84", 15),
    "swap": _line("M14 32H86M68 12 88 32 68 52M86 68H14M32 48 12 68 32 88", 11),
    **{
        f"arrow {direction}": f'<path d="{ARROW}" transform="rotate({angle} 50 50)"/>'
        for direction, angle in HEADINGS.items()
    },
    "redo": _line("M66 12 90 36 66 60M88 36H38A26 26 0 0 0 38 88H56"),
}


def element(name: str, colour: str, x: float, y: float, side: float) -> str:
    """An icon as part of a larger SVG drawing, centred on (x, y)."""
    return (
        f'<g transform="translate({x - side / 2} {y - side / 2}) scale({side / 100})"'
        f' color="{colour}" fill="{colour}">{ICONS[name]}</g>'
    )


@remembered
def icon(name: str, colour: Colour, side: int) -> Surface:
    return svg.drawing(element(name, css(colour), 50, 50, 100), (100, 100), (side, side))
