"""What players hold and trade: goods and workers."""

from enum import IntEnum
from typing import Literal, NamedTuple

Kind = Literal["laborer", "engineer", "scientist"]
Stock = Literal["money", "yellowcake", "uranium", "plutonium", "fighter", "bomber", "spy"]
Good = Literal[Stock, Kind, "any"]
"""`any` is a worker of any kind, and appears only in crews."""
Plane = Literal["fighter", "bomber"]
Fuel = Literal["uranium", "plutonium"]

KINDS: tuple[Kind, ...] = ("laborer", "engineer", "scientist")
KIND_COUNT = len(KINDS)
STOCKS: tuple[Stock, ...] = ("money", "yellowcake", "uranium", "plutonium", "fighter", "bomber", "spy")
PLANES: tuple[Plane, ...] = ("fighter", "bomber")
CAPS: dict[Good, int] = {"uranium": 8, "plutonium": 8, "fighter": 10, "bomber": 10, "spy": 6}
WORKERS_OF_A_KIND = 4
"""How many workers of each kind there are in each colour, and among the contractors."""


class Amount(NamedTuple):
    good: Good
    n: int


Goods = tuple[Amount, ...]
"""Several amounts that are all paid or gained together."""
Either = tuple[Goods, ...]
"""Alternatives, of which the player chooses one. It is never empty: "nothing" is `((),)`."""


class Worker(IntEnum):
    """A worker as its holder sees it: of their own colour, or a grey contractor. It indexes a `Supply`."""

    LABORER = 0
    ENGINEER = 1
    SCIENTIST = 2
    HIRED_LABORER = 3
    HIRED_ENGINEER = 4
    HIRED_SCIENTIST = 5

    @property
    def kind(self) -> Kind:
        return KINDS[self % KIND_COUNT]

    @property
    def contractor(self) -> bool:
        return self >= KIND_COUNT


WORKERS = tuple(Worker)
OWN: dict[Good, Worker] = dict(zip(KINDS, WORKERS[:KIND_COUNT], strict=True))
HIRED: dict[Good, Worker] = dict(zip(KINDS, WORKERS[KIND_COUNT:], strict=True))
CONTRACTORS = frozenset(HIRED.values())
Crew = tuple[Worker, ...]
Supply = tuple[int, ...]
"""How many there are of each `Worker`: first the own kinds, and from KIND_COUNT on the contractors."""


def of_kind(supply: Supply, kind: Good) -> int:
    """How many workers of a kind a supply holds, own ones and contractors together."""
    return supply[OWN[kind]] + supply[HIRED[kind]]


def amount_of(goods: Goods, good: Good) -> int:
    return sum([n for each, n in goods if each == good])


def dollars(n: int) -> Goods:
    return (Amount("money", n),) if n else ()


def has_engineer(crew: Crew) -> bool:
    return any(worker.kind == "engineer" for worker in crew)
