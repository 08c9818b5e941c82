"""Loads the art of a table's sources, and gives the face for each visible card."""

from dataclasses import replace
from pathlib import Path

from game.art.face import Face
from game.art.live import ArtSet, open_art
from game.art.snapshot import Art
from game.art.source import PICKED
from game.free.saves import SAMPLE, path_of
from game.free.state import BOARD_SIDE, SUPPLY, ArtSourceRef, FreeState
from game.free.view import VisibleCard
from game.text import _, plain
from scenes.free.loaded_deck import LoadedDeck
from sprites.free import faces


def title_of(path: str) -> str:
    return "Lantern River" if path == SAMPLE else plain(Path(path).name.removesuffix(PICKED) or path)


_NO_ART = LoadedDeck(Art())


class DeckLibrary:
    def __init__(self) -> None:
        self.sets: dict[str, ArtSet] = {}
        """The open art, by its path."""
        self._decks: dict[str, LoadedDeck] = {}
        self._paths: dict[int, str] = {}
        self._faces: dict[VisibleCard, Face] = {}
        self.revision = 0
        """It rises whenever any face may have changed."""

    def _forget_faces(self) -> None:
        self._faces = {}
        self.revision += 1

    def open(self, path: str) -> None:
        if path not in self.sets:
            self.sets[path] = open_art(path_of(path))

    def open_sources(self, table: FreeState) -> None:
        paths = {source.id: source.path for source in table.sources}
        if paths != self._paths:
            self._paths = paths
            self._forget_faces()
            for path in paths.values():
                self.open(path)

    def release(self, path: str) -> None:
        if path in self.sets:
            self.sets.pop(path).close()
            self._decks.pop(path, None)
            self._forget_faces()

    def close(self) -> None:
        for path in list(self.sets):
            self.release(path)

    def poll(self) -> list[str]:
        """Return the paths whose art has changed."""
        for art in self.sets.values():
            art.poll()
        # The import review polls too, so what counts is whether the art differs from our copy.
        changed = [p for p, art in self.sets.items() if not art.loading and art.now is not self.deck(p).art]
        for path in changed:
            self._decks[path] = LoadedDeck(self.sets[path].now)
            self._forget_faces()
        return changed

    @property
    def progress(self) -> tuple[int, int] | None:
        """The number of files loaded and their total, or None if no art is loading."""
        loading = [art.progress for art in self.sets.values() if art.loading]
        return (sum(done for done, _of in loading), sum(of for _done, of in loading)) if loading else None

    def deck(self, path: str) -> LoadedDeck:
        return self._decks.get(path, _NO_ART)

    def is_lost(self, source: ArtSourceRef) -> bool:
        """Whether none of its cards are where it used to be."""
        loaded = source.path in self._decks and not self.deck(source.path).art.undecoded
        return loaded and bool(source.laid) and not self.deck(source.path).share_of(source)

    def text(self, side: VisibleCard) -> str:
        """Return what the card list says of a card whose face shows."""
        card = self.deck(self._paths.get(side.source, "")).cards.get(side.name) if side.name else None
        return card.text if card else ""

    def face(self, side: VisibleCard, value: int = 0, label: str = "") -> Face:
        if side.source == SUPPLY:
            return _supplied(side, value, label)
        if side not in self._faces:
            self._faces[side] = self._from_art(side)
        return self._faces[side]

    def _from_art(self, side: VisibleCard) -> Face:
        deck = self.deck(self._paths.get(side.source, ""))
        if side.name is None:
            face = deck.back(side.back, side.aspect)
        else:
            face = deck.cards[side.name].face if side.name in deck.cards else None
        if side.kind == "token":
            rounding = 0.5
        elif side.width * max(1, side.aspect) >= BOARD_SIDE:
            rounding = 0.015
        else:
            rounding = face.rounding if face else 0.085 * min(1, side.aspect)
        if face is None:
            return faces.stand_in(side.name and plain(side.name), side.aspect, rounding)
        return replace(face, rounding=rounding, is_back=side.name is None)

    def name(self, side: VisibleCard) -> str:
        """Return the name to show in a tooltip."""
        if side.name is None:
            return _("Face down")
        if side.source == SUPPLY:
            return supply_name(side.name)
        card = self.deck(self._paths.get(side.source, "")).cards.get(side.name)
        return plain(card.name) if card else _("{name} (its art is missing)", name=plain(side.name))


def _supplied(side: VisibleCard, value: int, label: str) -> Face:
    kind, _space, colour = (side.name or side.back).partition(" ")
    match kind:
        case "token":
            return faces.token(int(colour) - 1, up=side.name is not None)
        case "tile":
            return faces.tile(int(colour) - 1 if side.name else None)
        case "zone":
            return faces.zone(side.aspect)
        case "counter":
            return faces.counter(value, label, side.aspect)
    return faces.die(kind, value)


def supply_name(name: str) -> str:
    kind, _space, colour = name.partition(" ")
    if kind == "counter":
        return _("Counter")
    if kind == "zone":
        return _("Zone")
    if not colour:
        return _("Die with {n} sides", n=kind[1:])
    colours = (_("blue"), _("orange"), _("purple"), _("green"), _("pink"), _("yellow"))
    shade = colours[int(colour) - 1]
    return _("Token, {colour}", colour=shade) if kind == "token" else _("Tile, {colour}", colour=shade)
