"""What a report needs to know of a played game. Each game says for itself what “seen” and “used” mean."""

from typing import Any

from game.playtest.watch.diary import DiaryWatcher
from game.playtest.watch.manhattan import ManhattanWatcher
from game.playtest.watch.nox import NoxWatcher
from game.playtest.watch.phase10 import Phase10Watcher
from game.playtest.watch.watcher import CardInfo, Story, Watcher
from game.rules.contract import AnyRules

__all__ = ["CardInfo", "Story", "Watcher", "watcher_for"]

_WATCHERS: dict[str, type[Watcher[Any]]] = {
    "nox": NoxWatcher,
    "phase10": Phase10Watcher,
    "diary": DiaryWatcher,
    "manhattan": ManhattanWatcher,
}


def watcher_for(rules: AnyRules) -> Watcher[Any]:
    return _WATCHERS[rules.id](rules)
