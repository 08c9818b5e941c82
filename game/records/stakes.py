"""Rated games that are not finished. Leaving one for good counts as losing it, as does ending it early.

Such a game has a file that holds the loss, dated a week after it was last played. Finishing the game
deletes that file, and giving the game up moves it to the results.
"""

import time
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from game.records import results, saves
from game.records.format import HouseRules, Record, deal_of
from game.records.rating import bot_ratings, is_level_field
from game.records.renames import Renames
from game.records.results import Result
from game.rules import Match
from game.storage.files import delete, home, write_json
from game.storage.reading import read_each
from game.text import Message

FREE_MOVES = 3
"""A game can be dropped at no cost until its player has made more moves than this."""
DAYS_TO_FINISH = 7
_HOUR, _DAY = 3600, 86_400

Stakes = Mapping[str, Result]
"""By the name of the game's autosave."""


def _folder() -> Path:
    return home() / "players" / "unfinished"


def may_be_rated(match: Match, house: HouseRules) -> bool:
    """As far as the game itself tells. Only the results know whether it is a first try at its deal."""
    is_marked = house.undo_used or house.hints_used or house.tried_before or house.uncounted
    return not is_marked and any(bot_ratings(match)) and is_level_field(match)


def is_at_stake(match: Match, house: HouseRules) -> bool:
    """Only one person against bots has a stake. Friends often stop for reasons other than the score."""
    owners = house.owners(match.setup.seats)
    if len(owners) != 1 or house.joined or not may_be_rated(match, house):
        return False
    own_steps = (step for step in match.steps if step.seat == owners[0])
    return any(islice(own_steps, FREE_MOVES, None))


def loss_of(match: Match, house: HouseRules) -> Result:
    due = time.time() + DAYS_TO_FINISH * _DAY
    return replace(results.result_of(match, house), given_up=True).left(due)


def note(name: str, match: Match, house: HouseRules) -> None:
    """Bring a game's result or its stake up to date, as it is saved under this name. Raises FileError."""
    path = _folder() / name
    if match.over:
        results.keep(name, match, house, given_up=match.ended_early and is_at_stake(match, house))
        _drop([name, *of_match(match, house)])
    elif is_at_stake(match, house):
        if not _is_fresh(path):
            write_json(path, loss_of(match, house))
    elif path.exists():
        _drop([name, *of_match(match, house)])


def _is_fresh(path: Path) -> bool:
    """It spares a second write at every move."""
    with suppress(OSError):
        return abs(time.time() - path.stat().st_mtime) < _HOUR
    return False


def kept() -> tuple[Stakes, dict[Path, Message]]:
    """Everybody's stakes, and what is wrong with each file that gave none."""
    found, unreadable = read_each(Result, results.FORMAT, _folder())
    return {path.name: stake for path, stake in found.items()}, unreadable


def _of_people(people: Container[str]) -> Stakes:
    """The one that is due first comes first."""
    tries = results.tries(kept()[0], Renames.load())
    return {each.file: each.result for each in tries if each.player in people}


def _of(deal: str, people: Container[str]) -> Stakes:
    return {name: stake for name, stake in _of_people(people).items() if stake.deal == deal}


def next_due(match: Match, house: HouseRules) -> Result | None:
    """Of the people's other unfinished games of this kind, the next to become a loss."""
    theirs, deal = _of_people(house.people(match.setup.seats)).values(), deal_of(match)
    others = (stake for stake in theirs if stake.game == match.setup.game and stake.deal != deal)
    return next((stake for stake in others if stake.left_at > time.time()), None)


def of_match(match: Match, house: HouseRules) -> Stakes:
    """All copies of a game share their stakes."""
    return _of(deal_of(match), house.people(match.setup.seats))


def of_save(save: saves.Save) -> Stakes:
    """What deleting the save would give up. That is nothing if another save holds all of its game."""
    record = save.content
    if not isinstance(record, Record) or record.over:
        return {}
    found = _of(record.deal, record.people)
    return found if found and not _is_held(record, saves.copies_of(save.path, record)) else {}


def _is_held(record: Record, copies: Iterable[Record]) -> bool:
    """Whether one of the copies tells all that has happened in the record's game."""
    return any(
        copy.moves[: len(record.moves)] == record.moves
        and (copy.house.undo_used, copy.house.hints_used) == (record.house.undo_used, record.house.hints_used)
        for copy in copies
    )


def give_up(stakes: Stakes) -> None:
    """Make the loss final. Raises FileError."""
    name = next(iter(stakes))
    results.keep_unfinished(name, stakes[name].left(time.time()))
    _drop(stakes)


def _drop(names: Iterable[str]) -> None:
    for name in names:
        delete(_folder() / name)


def delete_save(save: saves.Save) -> None:
    """What was seen in it stays seen, so the copies that remain are second tries. Raises FileError."""
    record = save.content
    if stakes := of_save(save):
        give_up(stakes)
    elif isinstance(record, Record) and not record.over and saves.is_autosave(save.path):
        copies = saves.copies_of(save.path, record)
        if copies and not _is_held(record, copies):
            seats = record.house.owned(record.setup.seats)
            trace = Result(record.game, seats, (0,) * len(seats), (), deal=record.deal, ended_at=time.time())
            results.keep_unfinished(save.path.name, trace.left(trace.ended_at))
    delete(save.path)
