"""Saved tables, as docs/free-table.md describes them."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from assets import asset
from game import graphemes
from game.free import state
from game.free.pieces import SUPPLIES
from game.free.state import ArtSourceRef, FreeCard, FreePiece, FreeState
from game.rules.setup import MAX_NAME_LENGTH
from game.storage.files import FileError, fresh_name, home, write_json
from game.storage.listing import Saved, newest_first
from game.storage.reading import format_of, read_json
from game.text import Message, UserError, plain

FORMAT = 1
KIND = "free table"
SAMPLE = "sample:"
"""The sample's path in a save, since the app itself may be moved."""


class SaveError(UserError):
    """A file that is JSON, but not a table that can be used."""


SavedTable = Saved[FreeState]


def stored_path(path: Path) -> str:
    path = path.absolute()
    return SAMPLE if path == asset("sample") else str(path)


def path_of(stored: str) -> Path:
    return asset("sample") if stored == SAMPLE else Path(stored)


def folder() -> Path:
    return home() / "tables"


def new_path() -> Path:
    return folder() / fresh_name("table")


def list_tables() -> list[SavedTable]:
    return newest_first(folder(), read_table)


def write_table(path: Path, table: FreeState) -> None:
    write_json(path, content_of(table))


def content_of(table: FreeState) -> dict[str, Any]:
    content: dict[str, Any] = {"format": FORMAT, "kind": KIND} | msgspec.to_builtins(table)
    for key in ("phones", "hex_grid", "set_up"):
        if not content[key]:
            del content[key]
    return content


def is_table(path: Path) -> bool:
    """Whether a file says that it is a saved table. A JSON file may also be art."""
    with suppress(FileError):
        content = read_json(path) if path.suffix.lower() == ".json" else None
        return isinstance(content, dict) and content.get("kind") == KIND
    return False


def read_table(path: Path) -> FreeState:
    content = read_json(path)
    version = format_of(content)
    if version < 1 or content.get("kind") != KIND:
        raise SaveError(Message("This is not a saved free table."))
    if version > FORMAT:
        raise SaveError(Message("This table has format {n}, which needs a newer Couchtop.", n=version))
    try:
        table = msgspec.convert(content, FreeState)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise SaveError(Message("The table is damaged: {cause}.", cause=plain(str(error)))) from error
    if damage := _find_damage(table) or _find_damage_in_set_up(table):
        raise SaveError(Message("The table is damaged: {cause}.", cause=damage))
    return _with_plain_text(table)


def _find_damage(table: FreeState) -> Message | None:
    cards, sources = list(table.cards()), {source.id for source in table.sources}
    if not 1 <= len(table.seats) <= state.MAX_SEATS:
        return Message("it needs 1 to {n} seats", n=state.MAX_SEATS)
    if len(cards) > state.MAX_CARDS:
        return Message("it has more cards than the limit of 20,000")
    if table.grid not in state.GRIDS:
        return Message("its grid must be 0, 50 or 100")
    for numbered in (cards, table.pieces, table.sources):
        if len({each.id for each in numbered}) < len(numbered):
            return Message("two cards, pieces or sources have the same id")
    if sum(piece.is_zone for piece in table.pieces if piece.cards) > state.MAX_ZONES:
        return Message("it has more zones than the limit of {n}", n=state.MAX_ZONES)
    boxed = [each for source in table.sources for each in source.box]
    cards += [each.card for each in boxed]
    pieces = [*table.pieces, *(replace(each.piece, cards=(each.card,)) for each in boxed if each.piece)]
    if any(not 0 <= count <= state.MAX_CARDS for source in table.sources for count in _counts(source)):
        return Message("a source has an impossible count")
    if card := next((card for card in cards if not _is_valid_card(card, sources)), None):
        return Message("card {n} has an unknown source, or an impossible kind or size", n=card.id)
    if piece := next((piece for piece in pieces if not _is_valid_piece(piece)), None):
        return Message("piece {n} is empty, or has an impossible place or value", n=piece.id)
    return None


def _counts(source: ArtSourceRef) -> list[int]:
    return [*source.laid.values(), *(card.count for card in source.known.values())]


def _find_damage_in_set_up(table: FreeState) -> Message | None:
    if (set_up := table.set_up) is None:
        return None
    ours, its = ([(source.id, source.path) for source in each.sources] for each in (table, set_up))
    if set_up.set_up or ours != its or len(set_up.seats) != len(table.seats):
        return Message("its set-up has other seats or sources, or a set-up of its own")
    return _find_damage(set_up)


def _is_valid_card(card: FreeCard, sources: set[int]) -> bool:
    if card.source == state.SUPPLY:
        model = SUPPLIES.get(card.name)
        known = model is not None and (card.kind, card.back) == (model.kind, model.back)
    else:
        known = card.source in sources and card.kind in ("card", "token")
    shaped = 1 / state.MAX_ASPECT <= card.aspect <= state.MAX_ASPECT
    widths = card.width, card.art_width or card.width
    sized = all(state.MIN_WIDTH <= width <= state.MAX_WIDTH for width in widths)
    return known and shaped and sized and (card.span == 0 or state.MIN_SPAN <= card.span <= state.MAX_ASPECT)


def _is_valid_piece(piece: FreePiece) -> bool:
    if not piece.cards or not all(abs(part) <= 2 * state.MAX_COORDINATE for part in (piece.x, piece.y)):
        return False
    if piece.top.kind == "die" and not 1 <= piece.value <= state.DICE[piece.top.name]:
        return False
    return piece.turns in range(4) and piece.sixths in range(6) and abs(piece.value) <= state.MAX_COUNT


def _with_plain_text(table: FreeState) -> FreeState:
    seats = (
        replace(seat, name=graphemes.first(plain(seat.name), MAX_NAME_LENGTH) or f"P{number}")
        for number, seat in enumerate(table.seats, 1)
    )
    sources = (
        replace(s, box=tuple(replace(each, piece=each.piece and _labelled(each.piece)) for each in s.box))
        for s in table.sources
    )
    return replace(
        table,
        title=plain(table.title),
        sources=tuple(sources),
        seats=tuple(seats),
        pieces=tuple(map(_labelled, table.pieces)),
        set_up=table.set_up and _with_plain_text(table.set_up),
    )


def _labelled(piece: FreePiece) -> FreePiece:
    return replace(piece, label=graphemes.first(plain(piece.label), MAX_NAME_LENGTH))
