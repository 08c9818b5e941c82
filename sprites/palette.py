"""The colours that all scenes share."""

Colour = tuple[int, int, int, int]


def rgb(code: str) -> Colour:
    red, green, blue, alpha = bytes.fromhex(code.removeprefix("#").ljust(8, "f"))
    return red, green, blue, alpha


def faded(colour: Colour, alpha: int) -> Colour:
    return (*colour[:3], alpha)


def css(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


CLEAR = rgb("#00000000")
WHITE = rgb("#ffffff")
PAPER = rgb("#fbf6e9")
MUTED = rgb("#bfc6c9")
FAINT = rgb("#ffffff38")
INK = rgb("#1b1d26")
GOLD = rgb("#ffc94d")
MINT = rgb("#7be8ae")
CORAL = rgb("#ff7a6e")
FLAME = rgb("#ff8f3d")
ALARM = rgb("#c62f36")
SHADE = rgb("#05090fa6")
"""The fill of panels that lie on a backdrop."""
BAR = rgb("#05080dc4")
SHEET = rgb("#16222efc")
"""The fill of menus and dialogs."""
WELL = rgb("#ffffff0e")

SEATS = tuple(map(rgb, ("#52a9ff", "#ff9152", "#c392ff", "#55d6a4", "#ff82b2", "#e9dc62")))
