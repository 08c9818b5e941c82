"""Symbols that the fonts lack. Each is SVG in a box of 100 by 100, in the current colour."""

from pygame import Surface

from sprites import svg
from sprites.cache import cached_surface
from sprites.palette import Colour, css


def _line(path: str, width: int = 13) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="currentColor" stroke-width="{width}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )


ARROW = "M50 2 90 48H65V94H35V48H10Z"
HEADINGS = {8: 0, 9: 45, 6: 90, 3: 135, 2: 180, 1: 225, 4: 270, 7: 315}
"""Directions by their keypad digits, in degrees clockwise from up."""

THUMB = "M2 44H22V94H2ZM29 46 48 4Q66 4 64 22L61 36H88Q100 38 98 50L89 86Q87 94 78 94H29Z"
ICONS = {
    "circle": '<circle cx="50" cy="50" r="42"/>',
    "diamond": '<path d="M50 0 96 50 50 100 4 50Z"/>',
    "clock": _line("M50 7A43 43 0 1 0 50.1 7ZM50 27V52L66 62", 11),
    "square": '<rect x="11" y="11" width="78" height="78" rx="8"/>',
    "triangle": '<path d="M50 4 99 90H1Z"/>',
    "moon": '<path d="M58 5A46 46 0 1 0 94 66 38 38 0 0 1 58 5Z"/>',
    "leaf": '<path d="M92 6C40 4 10 26 14 66L5 88 12 95 32 84C76 92 98 56 92 6Z"/>',
    "star": '<path d="M50 2 65 34 99 39 74 63 81 97 50 80 19 97 26 63 1 39 35 34Z"/>',
    "thumb-up": f'<path d="{THUMB}"/>',
    "thumb-down": f'<path d="{THUMB}" transform="rotate(180 50 50)"/>',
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
    "people": '<circle cx="36" cy="28" r="20"/><path d="M0 92Q0 54 36 54T72 92Z"/>'
    '<circle cx="76" cy="34" r="14"/><path d="M68 56Q100 52 100 92H81Q81 68 68 56Z"/>',
    "pin": '<path d="M26 2H74V16L66 22V44L84 60V68H55L50 100 45 68H16V60L34 44V22L26 16Z"/>',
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
    "plus": _line("M50 12V88M12 50H88"),
    "minus": _line("M12 50H88"),
    "flip": _line("M50 4V96", 7) + '<path d="M38 22V78L2 90V10Z"/>' + _line("M66 26 94 16V84L66 74Z", 8),
    "turn": _line("M86 58A37 37 0 1 1 80 30M86 8V36H58", 11),
    "shuffle": _line("M6 26H26L62 74H92M6 74H26L62 26H92M78 10 94 26 78 42M78 58 94 74 78 90", 9),
    "draw": _line("M50 6V60M28 40 50 62 72 40M8 66V92H92V66", 10),
    "deal": _line("M50 90V10M34 24 50 8 66 24M50 90 10 44M8 66V42H30M50 90 90 44M92 66V42H70", 9),
    "card": _line("M20 6H80V94H20Z", 9) + '<path d="M50 28 66 50 50 72 34 50Z"/>',
    "search": _line("M42 8A33 33 0 1 0 42 74 33 33 0 1 0 42 8M66 66 92 92", 11),
    "spread": '<path d="M0 22H28V78H0ZM36 22H64V78H36ZM72 22H100V78H72Z"/>',
    "stack": '<path d="M50 4 98 30 50 56 2 30Z"/>' + _line("M6 52 50 75 94 52M6 72 50 95 94 72", 9),
    "move": _line(
        "M50 6V94M6 50H94M37 18 50 5 63 18M37 82 50 95 63 82M18 37 5 50 18 63M82 37 95 50 82 63", 9
    ),
    "grow": _line("M58 8H92V42M92 8 60 40M42 92H8V58M8 92 40 60", 10),
    "shrink": _line("M58 12V42H88M58 42 92 8M42 88V58H12M42 58 8 92", 10),
    "lock": _line("M30 44V28A20 20 0 0 1 70 28V44", 11)
    + '<rect x="14" y="42" width="72" height="54" rx="10"/>',
    "copy": _line("M36 36H92V92H36ZM18 64H8V8H64V18", 9),
    "bin": _line("M10 24H90M36 22V8H64V22M22 26 27 93H73L78 26M42 44V74M58 44V74", 9),
    "die": _line("M10 10H90V90H10Z", 9) + _line("M32 32h0M50 50h0M68 68h0", 17),
    "pencil": _line("M10 90 16 64 70 10 90 30 36 84ZM58 22 78 42", 9),
    "grid": _line("M32 6V94M68 6V94M6 32H94M6 68H94", 10),
    "hexagon": _line("M50 5 89 27V73L50 95 11 73V27Z", 10),
    "corner": _line("M92 12 12 92M92 56 56 92", 11),
    "zone": _line("M8 34V20H26M74 20H92V34M92 66V80H74M26 80H8V66M43 20H57M43 80H57", 10),
    "gather": _line(
        "M6 6 36 36M36 12V36H12M94 6 64 36M64 12V36H88M6 94 36 64M12 64H36V88M94 94 64 64M88 64H64V88", 9
    ),
    "fit": _line("M8 36V8H36M64 8H92V36M92 64V92H64M36 92H8V64", 12),
    "phone": _line("M36 5H64Q76 5 76 17V83Q76 95 64 95H36Q24 95 24 83V17Q24 5 36 5ZM44 80H56", 9),
    "television": _line("M6 16H94V72H6ZM30 90H70M50 72V90", 10),
    "book": '<path d="M2 12Q28 6 46 20V92Q28 80 2 84ZM98 12Q72 6 54 20V92Q72 80 98 84Z"/>',
    "flame": '<path fill-rule="evenodd" d="M46 0Q88 28 88 62A38 38 0 0 1 12 62Q12 42 26 28Q28 40 36 44'
    'Q50 24 46 0ZM52 54Q34 68 35 78A15 14 0 0 0 65 78Q66 68 52 54Z"/>',
    "folder": '<path d="M2 14H38L50 28H98V88H2Z"/>',
}


def element(name: str, colour: str, x: float, y: float, side: float) -> str:
    """Return an icon as part of a larger SVG drawing, centred on (x, y)."""
    return (
        f'<g transform="translate({x - side / 2} {y - side / 2}) scale({side / 100})"'
        f' color="{colour}" fill="{colour}">{ICONS[name]}</g>'
    )


@cached_surface
def icon(name: str, colour: Colour, side: int) -> Surface:
    return svg.drawing(element(name, css(colour), 50, 50, 100), (100, 100), (side, side))
