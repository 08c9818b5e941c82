"""Each game's sheets."""

from collections.abc import Mapping

from game.playtest.cards import diary, manhattan, nox, phase10
from game.playtest.cards.draft import Schema

SCHEMAS: Mapping[str, Schema] = {
    "nox": nox.SCHEMA,
    "phase10": phase10.SCHEMA,
    "diary": diary.SCHEMA,
    "manhattan": manhattan.SCHEMA,
}
