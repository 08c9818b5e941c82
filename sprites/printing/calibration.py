"""A two-sided page from which a person reads how far their printer shifts the backs."""

import textwrap

from game.art.shapes import Millimetres
from game.text import _, signed
from sprites.printing.sides import Line, Side, Words

_VALUES = [step / 2 for step in range(-12, 13)]
_PITCH = 6.5
"""Each value has a mark of its own, this far from the next, so no fine scale has to be read."""
_TEXT_LEFT = 18


def calibration(paper: Millimetres) -> list[Side]:
    """The front has two long lines. Of the back's marks, the one that lies on a line names the offset."""
    middle, level, top = paper[0] / 2, paper[1] - 32, 72
    reach = _PITCH * len(_VALUES) / 2
    front, back = Side(paper), Side(paper, is_back=True)
    front.lines += [
        Line((middle, top - 8), (middle, top + 2 * reach + 2), 0.35),
        Line((middle - reach - 8, level), (middle + reach + 8, level), 0.35),
        *(
            Line((_TEXT_LEFT + 10 * n, 50), (_TEXT_LEFT + 10 * n, 47 if n % 5 else 45), 0.2)
            for n in range(11)
        ),
        Line((_TEXT_LEFT, 50), (_TEXT_LEFT + 100, 50), 0.2),
    ]
    front.words.append(Words("100 mm", (_TEXT_LEFT + 103, 50), 3.2, grey=0))
    _explain(
        front,
        _("Line up the backs"),
        _("Print both pages on one sheet, at actual size, flipped on the long edge, as you print cards."),
        _("If the ruler below is not 100 mm long, switch off “Fit to page”. Then turn the sheet over."),
    )
    for index, value in enumerate(_VALUES):
        label = signed(value)
        x, y = middle + value, top + index * _PITCH
        back.lines.append(Line((x, y - 2.4), (x, y + 2.4), 0.35))
        back.words.append(Words(label, (middle + 22, y + 1.2), 3.4, "right", not value, 0))
        back.lines.append(Line((x + 2, y), (middle + 12, y), 0.1, 0.7))
        x, y = middle + (index - len(_VALUES) // 2) * _PITCH, level + value
        back.lines.append(Line((x - 2.4, y), (x + 2.4, y), 0.35))
        back.words.append(Words(label, (x, level + 13), 2.3, "centre", not value, 0))
        back.lines.append(Line((x, y + 1.5), (x, level + 10), 0.1, 0.7))
    back.words += [
        Words(_("1. Right, in mm"), (middle + 30, top + reach - 2), 4.5, bold=True, grey=0),
        Words(_("2. Down, in mm"), (middle - reach, level + 21), 4.5, bold=True, grey=0),
    ]
    _explain(
        back,
        _("Read the two numbers"),
        _("Hold the sheet up to a lamp, with this side towards you. Two long lines show through."),
        _("In each row of marks, find the one that lies on the line. Between two, take the middle."),
        _("Enter both numbers as the offset of the backs, or give them to --back-offset."),
        _("If no light comes through, prick both ends of each line, and join the holes on this side."),
    )
    return [front, back]


def _explain(side: Side, title: str, *sentences: str) -> None:
    side.words.append(Words(title, (_TEXT_LEFT, 20), 7, bold=True, grey=0))
    lines = [line for sentence in sentences for line in textwrap.wrap(sentence, 100)]
    side.words += [Words(line, (_TEXT_LEFT, 29 + 5.2 * n), 3.3, grey=0) for n, line in enumerate(lines)]
