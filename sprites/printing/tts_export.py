"""`art export --to tts`: sheets of cards, and a saved object for Tabletop Simulator that links to them."""

import hashlib
import io
import itertools
import json
import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec
from PIL import Image

from game.art import tts
from game.art.face import Face
from game.art.reader import Progress
from game.art.shapes import DPI, POKER, Millimetres, Size, pixels
from game.storage.files import safe_name
from sprites.printing.pieces import Piece, image_of, on_white
from sprites.printing.threads import for_each

SAVED_OBJECT = "deck.json"
LONGEST_SIDE = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_LEAST_DPI = 230
"""A large deck is drawn no coarser than this to save sheets. It gives 35 poker cards to a sheet."""
_MM_A_UNIT = 29
"""At scale 1 a card is about three units long, a tile two, and a token about three and a half."""
_UNITS = {"Custom_Tile": 2, "Custom_Token": 3.5}
_TABLE_WIDTH, _GAP = 30, 0.8
_MOST_BACKS_A_PILE = 8
"""A deck's cards are sorted into piles by their backs, unless there are more than this."""

State = dict[str, Any]
LinkTo = Callable[[str], str]


def links_to(folder: Path, address: str) -> LinkTo:
    """Tabletop Simulator takes no relative link, and writes a local one without escapes."""
    if address:
        return lambda name: f"{address.rstrip('/')}/{quote(name)}"
    return lambda name: "file:///" + str(folder.resolve() / name).removeprefix("/")


def write_saved_object(pieces: Sequence[Piece], folder: Path, link_to: LinkTo, progress: Progress) -> None:
    writer = _Writer(folder, link_to, progress, len(pieces))
    piles = _piles(pieces)
    states = [writer.pile(pile) for pile in piles]
    for state, (x, z) in zip(states, _places([pile[0].size for pile in piles]), strict=True):
        state["Transform"] |= {"posX": round(x, 2), "posZ": round(z, 2)}
    blank = dict.fromkeys(("SaveName", "GameMode", "Date", "Table", "Sky", "Note", "Rules", "LuaScript"), "")
    text = json.dumps(blank | {"ObjectStates": states}, ensure_ascii=False, indent=2)
    (folder / SAVED_OBJECT).write_bytes(text.encode(errors="backslashreplace"))


def _piles(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """Each pile has one size and form. A back that only one card has makes no pile."""
    groups: dict[tuple[str, str, Millimetres], dict[Face | None, list[Piece]]] = {}
    for piece in pieces:
        groups.setdefault((piece.deck, _kind(piece), piece.size), {}).setdefault(piece.back, []).append(piece)
    piles: list[list[Piece]] = []
    for (_deck, kind, _size), by_back in groups.items():
        are_common = len(by_back) <= _MOST_BACKS_A_PILE and all(own[1:] for own in by_back.values())
        if kind == "Card" and are_common:
            piles += by_back.values()
        else:
            piles.append([piece for own in by_back.values() for piece in own])
    return piles


def _kind(piece: Piece) -> str:
    if piece.form == "card" and piece.back:
        return "Card"
    return "Custom_Token" if piece.form == "cutout" else "Custom_Tile"


def _places(sizes: Sequence[Millimetres]) -> Iterator[tuple[float, float]]:
    """Lay the piles in rows, so that none falls on another."""
    x = z = depth = 0.0
    for size in sizes:
        width, height = (side / _MM_A_UNIT + _GAP for side in size)
        if x and x + width > _TABLE_WIDTH:
            x, z, depth = 0, z - depth, 0
        yield x + width / 2, z - height / 2
        x, depth = x + width, max(depth, height)


def sheet_grid(size: Millimetres, cards: int) -> tuple[Size, float]:
    """Return the columns and rows of a sheet, at least two of each, and the cards' resolution."""

    def dpi_of(grid: Size) -> float:
        longest = [LONGEST_SIDE // count * 25.4 / side for count, side in zip(grid, size, strict=True)]
        return min(DPI, *longest)

    grids = list(itertools.product(range(2, _MOST_COLUMNS + 1), range(2, _MOST_ROWS + 1)))
    sharp = [grid for grid in grids if dpi_of(grid) >= _LEAST_DPI] or grids[:1]
    best = max(sharp, key=lambda grid: (min(cards, math.prod(grid)), dpi_of(grid), -math.prod(grid), grid))
    return best, dpi_of(best)


class _Writer:
    def __init__(self, folder: Path, link_to: LinkTo, progress: Progress, total: int) -> None:
        self._folder, self._link_to = folder, link_to
        self._progress, self._done, self._total = progress, 0, total
        self._sheets, self._objects = itertools.count(1), itertools.count(1)
        self._singles: dict[tuple[Face, Millimetres], str] = {}

    def pile(self, pieces: Sequence[Piece]) -> State:
        first = pieces[0]
        is_cards = _kind(first) == "Card"
        things = self._cards(pieces) if is_cards else self._tiles(pieces)
        if len(things) == 1:
            return things[0]
        if not is_cards:
            return self._state("Bag", first.deck, 1) | {"ContainedObjects": things}
        deck = self._state("Deck", first.deck, things[0]["Transform"]["scaleX"], face_down=True)
        return deck | {
            "HideWhenFaceDown": True,
            "Hands": False,
            "SidewaysCard": False,
            "DeckIDs": [card["CardID"] for card in things],
            "CustomDeck": {key: sheet for card in things for key, sheet in card["CustomDeck"].items()},
            "ContainedObjects": things,
        }

    def _cards(self, pieces: Sequence[Piece]) -> list[State]:
        cards: list[State] = []
        while pieces:
            grid, dpi = sheet_grid(pieces[0].size, len(pieces))
            on_sheet, pieces = pieces[: math.prod(grid)], pieces[math.prod(grid) :]
            number, sheet = next(self._sheets), self._custom_deck(on_sheet, grid, dpi)
            for slot, piece in enumerate(on_sheet):
                own = {"HideWhenFaceDown": True, "Hands": True, "CardID": 100 * number + slot}
                own |= {"SidewaysCard": False}
                cards += [
                    self._piece(piece, piece.size[1] / POKER[1]) | own | {"CustomDeck": {str(number): sheet}}
                    for _copy in range(piece.count)
                ]
            self._advance(len(on_sheet))
        return cards

    def _custom_deck(self, pieces: Sequence[Piece], grid: Size, dpi: float) -> State:
        deck, size = pieces[0].deck, pieces[0].size
        backs = [piece.back for piece in pieces if piece.back]
        are_unique = len(set(backs)) > 1
        return {
            "FaceURL": self._stored(deck, "faces", self._sheet([p.face for p in pieces], size, grid, dpi)),
            "BackURL": self._stored(deck, "backs", self._sheet(backs, size, grid, dpi))
            if are_unique
            else self._single(deck, "back", backs[0], size),
            "NumWidth": grid[0],
            "NumHeight": grid[1],
            "BackIsHidden": True,  # or the last slot would be shown for a card in another's hand
            "UniqueBack": are_unique,
            "Type": 0,
        }

    def _sheet(self, faces: Sequence[Face], size: Millimetres, grid: Size, dpi: float) -> Image.Image:
        images = for_each(
            lambda face: on_white(image_of(face, size, dpi=dpi)), faces, lambda _done, _of: self._advance(0)
        )
        width, height = images[0].size
        sheet = Image.new("RGB", (width * grid[0], height * grid[1]))
        for slot, image in enumerate(images):
            sheet.paste(image, (slot % grid[0] * width, slot // grid[0] * height))
        return sheet

    def _tiles(self, pieces: Sequence[Piece]) -> list[State]:
        tiles = []
        for piece in pieces:
            kind = _kind(piece)
            image: State = {
                "ImageURL": self._single(piece.name, "face", piece.face, piece.size),
                "ImageSecondaryURL": self._single(piece.deck, "back", piece.back, piece.size)
                if piece.back
                else "",
                "ImageScalar": 1.0,
                "WidthScale": 0.0,
            }
            if kind == "Custom_Token":
                image["CustomToken"] = {"Thickness": 0.1, "MergeDistancePixels": 5.0, "Stackable": False}
            else:
                shape = 2 if piece.form == "disc" else 0
                image["CustomTile"] = {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True}
            scale = piece.size[1] / _MM_A_UNIT / _UNITS[kind]
            tiles += [self._piece(piece, scale) | {"CustomImage": image} for _copy in range(piece.count)]
            self._advance(1)
        return tiles

    def _single(self, title: str, role: str, face: Face, size: Millimetres) -> str:
        if (face, size) not in self._singles:
            dpi = DPI * min(1, (LONGEST_SIDE - 1) / max(pixels(size)))
            self._singles[face, size] = self._stored(title, role, image_of(face, size, dpi=dpi))
        return self._singles[face, size]

    def _stored(self, title: str, role: str, image: Image.Image) -> str:
        """A changed picture gets another name, since Tabletop Simulator keeps what it has loaded by link."""
        png = io.BytesIO()
        image.save(png, "PNG", compress_level=2, icc_profile=None)
        name = f"{safe_name(title) or 'deck'}-{role}-{hashlib.sha256(png.getvalue()).hexdigest()[:8]}.png"
        (self._folder / name).write_bytes(png.getvalue())
        return self._link_to(name)

    def _piece(self, piece: Piece, scale: float) -> State:
        memo = msgspec.json.encode(tts.Memo(piece.deck, piece.size)).decode()
        state = self._state(_kind(piece), piece.name, scale)
        return state | {"Description": tts.escaped(piece.text), "Memo": memo}

    def _state(self, kind: str, name: str, scale: float, *, face_down: bool = False) -> State:
        place = {"posX": 0.0, "posY": 1.5, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 180.0 * face_down}
        return {
            "GUID": f"{next(self._objects):06x}",
            "Name": kind,
            "Transform": place | {"scaleX": round(scale, 4), "scaleY": 1.0, "scaleZ": round(scale, 4)},
            "Nickname": tts.escaped(name),
            "Description": "",
            "ColorDiffuse": dict.fromkeys("rgb", 1.0 if kind == "Custom_Token" else 0.71),
            "Locked": False,
            **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip"), True),
        }

    def _advance(self, pieces: int) -> None:
        self._done += pieces
        self._progress(self._done, self._total)
