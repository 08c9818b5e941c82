"""A saved object's pieces as cards. Their pictures are taken from the source, and from nowhere else."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from urllib.parse import unquote

from PIL import Image

from game.art import cutting, names, source
from game.art.decoded import Decoded, Part
from game.art.picture_maker import PictureMaker
from game.art.problem import MAX_FACES, ArtError, Cause, Ignored, Problem
from game.art.slicing import MOST_ACROSS, Slicing
from game.art.tts import Piece, SavedPieces, Slot
from game.text import Message, excerpt

OpenImage = Callable[[str], AbstractContextManager[Image.Image]]

_WEB = re.compile(r"\s*(?:\{\w+\})?(?:https?|ftp)://|www\.", re.IGNORECASE)


class Links:
    """Finds the pictures of one saved object among a source's files."""

    def __init__(self, file: str, files: Iterable[str]) -> None:
        self._file = file
        self._by_leaf: dict[str, list[str]] = {}
        self._by_stem: dict[str, str] = {}
        for path in files:
            if names.suffix(path) in source.IMAGES:
                self._by_leaf.setdefault(path.rpartition("/")[2].casefold(), []).append(path)
                self._by_stem[names.stem(path).casefold()] = path

    def file_of(self, link: str) -> str | None:
        """The file that a link means. The author's own path or address is matched by how it ends."""
        is_web = bool(_WEB.match(link))
        spelled = names.composed(link.partition("?")[0] if is_web else link).strip().replace("\\", "/")
        path = self._ending_like(spelled) or self._ending_like(unquote(spelled))
        # Tabletop Simulator keeps a download under the letters and digits of its address.
        return path or (self._by_stem.get(re.sub(r"[^a-z0-9]", "", link.lower())) if is_web else None)

    def _ending_like(self, link: str) -> str | None:
        steps, beside = link.casefold().split("/")[::-1], source.inside(names.folder(self._file), link)

        def closeness(path: str) -> tuple[bool, int, bool]:
            same = [one == other for one, other in zip(path.casefold().split("/")[::-1], steps, strict=False)]
            return path == beside, [*same, False].index(False), names.folder(path) == names.folder(self._file)

        return max(self._by_leaf.get(steps[0], []), key=closeness, default=None)


class SavedObjectCards:
    def __init__(self, file: str, files: Iterable[str], open_image: OpenImage, maker: PictureMaker) -> None:
        self._file, self._open_image, self._maker = file, open_image, maker
        self._decoded = Decoded(parts=[])
        self._links = Links(file, files)

    def decode(self, saved: SavedPieces) -> Decoded:
        if len(saved.pieces) > MAX_FACES:
            raise ArtError(Cause.TOO_MANY_FACES)
        wanted: dict[str, dict[Slot, Piece | None]] = {}
        for piece in saved.pieces:
            wanted.setdefault(piece.face.link, {})[piece.face] = piece
            if piece.back:
                wanted.setdefault(piece.back.link, {}).setdefault(piece.back, None)
        cut: dict[Slot, Part] = {}
        for link, slots in wanted.items():
            if path := self._path(link):
                self._decoded.uses |= {path}
                cut |= self._cut(path, slots)
        places, parts = Counter[str](), []
        for piece, count in saved.pieces.items():
            if face := cut.get(piece.face):
                places[face.place] += 1
                place = face.place if places[face.place] == 1 else f"{face.place} ({places[face.place]})"
                back = cut.get(piece.back) if piece.back else None
                name = piece.name or face.name
                picture = face.picture.finished_at(piece.size_mm) if piece.size_mm else face.picture
                parts.append(Part(place, picture, back, name, count, piece.deck, piece.text, face.file))
        self._decoded.parts = parts
        if saved.pieces and not (parts or self._decoded.problems):
            self._decoded.problems.append(Problem(self._file, Cause.ONLY_ON_THE_WEB))
        self._decoded.ignored += [
            Ignored(f"{self._file}: {excerpt(name, 80)}", Message("it has no picture of a card or a tile."))
            for name in saved.others
        ]
        return self._decoded

    def _path(self, link: str) -> str | None:
        path = self._links.file_of(link)
        if _WEB.match(link):
            why = Message("web addresses are never fetched. Put the picture beside {file}.", file=self._file)
            if path:
                why = Message("web addresses are never fetched. {file} is used instead.", file=path)
            self._decoded.ignored.append(Ignored(excerpt(link, 300), why))
        elif path is None:
            is_outside = source.inside(names.folder(self._file), link) is None
            cause = Cause.LINK_OUTSIDE if is_outside else Cause.LINK_MISSING
            self._decoded.problems.append(Problem(self._file, cause, {"link": link}))
        return path

    def _cut(self, path: str, slots: dict[Slot, Piece | None]) -> dict[Slot, Part]:
        """A slot's piece is None if it is only a back."""
        try:
            with self._open_image(path) as image:
                parts = {slot: self._part(image, path, slot, piece) for slot, piece in slots.items()}
                self._decoded.spares[path] = self._maker.preview(image)
                self._decoded.spares |= {
                    f"{path}#{slot.index + 1}": part.picture for slot, part in parts.items() if part
                }
                self._list_unused(
                    image, path, [slot for slot, piece in slots.items() if piece and parts[slot]]
                )
        except ArtError as error:
            self._decoded.problems.append(error.about(path))
            return {}
        return {slot: part for slot, part in parts.items() if part}

    def _part(self, image: Image.Image, path: str, slot: Slot, piece: Piece | None) -> Part | None:
        is_possible = all(
            1 <= count <= min(MOST_ACROSS, side) for count, side in zip(slot.grid, image.size, strict=True)
        )
        if not is_possible or slot.index >= math.prod(slot.grid):
            details = {"slot": slot.index + 1, "sheet": path, "grid": "{}x{}".format(*slot.grid)}
            self._decoded.problems.append(Problem(self._file, Cause.NO_SUCH_SLOT, details))
            return None
        slicing, title = Slicing(*slot.grid), names.without_grid(names.stem(path))
        if slicing.is_cut:
            card = cutting.crop(
                image, slicing.cells()[slot.index], cutting.card_size(image.size, slicing, None)
            )
            card.info = {}  # a sheet is scaled to fit a texture, so its resolution says nothing
            picture = self._maker.picture(card, f"{slot.grid} {slot.index}")
        else:
            picture = self._maker.picture(image, name=piece.size_word if piece else "")
        name = f"{title} {slot.index + 1}".strip() if slicing.is_cut else names.stem(path)
        return Part(f"{path.replace('#', ' ')} {slot.index + 1}", picture, name=name, file=path)

    def _list_unused(self, image: Image.Image, path: str, faces: list[Slot]) -> None:
        if not faces:
            return
        used = {slot.index for slot in faces}
        unused = [
            str(index + 1)
            for index, box in enumerate(Slicing(*faces[0].grid).cells())
            if index not in used and cutting.plain_colour(cutting.crop(image, box)) is None
        ]
        if unused:
            why = Message(
                "no deck of {file} uses these slots: {slots}.", file=self._file, slots=", ".join(unused)
            )
            self._decoded.ignored.append(Ignored(path, why))
