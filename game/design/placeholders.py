"""What a layout writes to ask for a row's cells: `{{column}}`, and the orders in the names of its parts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.design.colours import SHADES
from game.design.svg import INKSCAPE
from game.design.words import key_of

PLACEHOLDER = re.compile(r"\{\{([^{}]{1,200})\}\}")

_FLAGS = {
    **{
        word: word
        for word in ("back", "box", "trim", "guide", "fit", "row", "left", "right", "middle", "bottom")
    },
    "center": "centre",
    "centre": "centre",
    "guides": "guide",
    "matsau": "back",
    "cardback": "back",
}
_ORDER = re.compile(r"(?:(if|unless|fill|stroke|picture)[\s_-]*)?(\{\{[^{}]+\}\})(?:\s*=\s*(.*))?", re.I)


class Placeholder(NamedTuple):
    name: str
    shade: str = ""


def placeholder(inside: str) -> Placeholder:
    """Read what stands between the braces, such as `Colour|dark`."""
    name, bar, shade = (" ".join(part.split()) for part in inside.rpartition("|"))
    is_shaded = bar and shade.lower() in SHADES
    return Placeholder(name, shade.lower()) if is_shaded else Placeholder(" ".join(inside.split()))


def names_in(text: str) -> list[str]:
    return [placeholder(inside).name for inside in PLACEHOLDER.findall(text)]


def filled(text: str, values: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: values.get(placeholder(found[1]).name, ""), text)


class Condition(NamedTuple):
    name: str
    is_wanted: bool
    """It is true for `if`, and false for `unless`."""
    value: str | None = None
    """What the cell must say. With None, it need only be filled."""

    def holds(self, values: Mapping[str, str]) -> bool:
        cell = values.get(self.name, "").strip()
        is_met = bool(cell) if self.value is None else cell.casefold() == self.value.casefold()
        return is_met == self.is_wanted


@dataclass
class Orders:
    """What a part's name asks for, as in `if {{Cost}}; fill {{Colour}}`. Other words in it mean nothing."""

    flags: set[str] = field(default_factory=set)
    conditions: list[Condition] = field(default_factory=list)
    paints: dict[str, str] = field(default_factory=dict)
    picture: str = ""
    text: str = ""
    """It takes the place of a text's sample words."""
    bare: str = ""
    """A placeholder with no word before it. Figma names a text after what it says."""


def name_of(element: Element) -> str:
    """The name that the designer sees in Inkscape's, Illustrator's or Figma's list of layers."""
    if label := element.get(f"{{{INKSCAPE}}}label") or element.get("data-name"):
        return label
    name = re.sub(r"_\d+$", "", element.get("id", ""))  # Figma numbers the names that repeat
    try:
        return name.encode("latin-1").decode()  # and it writes each byte of UTF-8 as a letter
    except UnicodeError:
        return name


def orders_of(element: Element) -> Orders:
    orders = Orders()
    for clause in re.split(r"[;,](?![^{}]*\}\})", name_of(element)[:1000]):
        if found := re.fullmatch(r"text[\s_-]*(\{.*)", clause.strip(), re.I):
            orders.text = found[1]
            continue
        if not (found := _ORDER.fullmatch(clause.strip())):
            if flag := _FLAGS.get(key_of(clause)):
                orders.flags.add(flag)
            continue
        match (found[1] or "").lower():
            case "if" | "unless" as word:
                orders.conditions.append(Condition(placeholder(found[2][2:-2]).name, word == "if", found[3]))
            case "fill" | "stroke" as paint:
                orders.paints[paint] = found[2]
            case "picture":
                orders.picture = found[2]
            case _:
                orders.bare = found[2]
    return orders
