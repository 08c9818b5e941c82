"""`art template`: every face of a game as a rightly named file to paint over."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from PIL import Image

from game.records.files import safe_name, writing
from sprites.art import names, source
from sprites.art.components import Component
from sprites.art.flat import figures, flat
from sprites.art.problem import ArtError
from sprites.art.reader import Progress, unwatched
from sprites.art.shapes import BLEED_MM, DPI, pixels
from sprites.faces import UNITS


@dataclass
class Written:
    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)
    """The files that were there already. None is ever overwritten."""


def write_templates(
    components: Sequence[Component], folder: Path, guides: bool = False, progress: Progress = unwatched
) -> Written:
    result, present = Written(), _present(folder)
    for done, component in enumerate(components, 1):
        path = folder / f"{safe_name(component.name)}.png"
        own = [file for name in (component.name, *component.aliases) for file in present.closest(name)[1]]
        if own or path.exists() or path.is_symlink():
            result.kept.append(folder / own[0] if own else path)
        else:
            with writing(path) as file:
                _template(component, guides).save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
            result.written.append(path)
        progress(done, len(components))
    return result


def _present(folder: Path) -> names.Index[str]:
    """A face that is painted as R5.jpg must not get an R5.png beside it."""
    try:
        with source.opened(folder) as listing:
            files = [file for file in listing.files if names.suffix(file) in source.IMAGES]
    except ArtError:
        files = []
    return names.Index((names.stem(file), file) for file in files if not names.folder(file))


def _template(component: Component, guides: bool) -> Image.Image:
    face, size = component.face, pixels(component.size_mm)
    # What is always drawn on top stays out: a medal's paths turn, and a painted copy would not.
    bare = replace(face, overlay=face.overlay.replace(face.essential, ""), aspect=size[1] / size[0])
    image = flat(bare, size[0], clear=True)
    return _with_guides(image, component) if guides and component.kind != "table" else image


def _with_guides(image: Image.Image, component: Component) -> Image.Image:
    """The bleed is tinted and ends at the cut. The safe area is dashed."""
    whole = pixels(component.size_mm, BLEED_MM)
    left, top = (whole[0] - image.width) // 2, (whole[1] - image.height) // 2
    margins = (top, whole[1] - image.height - top), (left, whole[0] - image.width - left), (0, 0)
    bled = Image.fromarray(np.pad(np.asarray(image), margins, "edge")).convert("RGBA")
    (width, height), safe = image.size, BLEED_MM * DPI / 25.4
    radius = width * component.face.rounding
    guides = (
        f'<g transform="scale({UNITS / whole[0]}) translate({left} {top})" fill="none">'
        f'<path d="M-99-99H9999V9999H-99ZM0 0V{height}H{width}V0Z" fill="#e0306040" fill-rule="evenodd"/>'
        f'<rect x="-2" y="-2" width="{width + 4}" height="{height + 4}" stroke="#e03060" stroke-width="2"/>'
        f'<rect x="{safe}" y="{safe}" width="{width - 2 * safe}" height="{height - 2 * safe}"'
        f' rx="{max(0, radius - safe)}" stroke="#00a0e0" stroke-width="3" stroke-dasharray="18 12"/>'
        f'<g opacity="0.25" transform="scale({width / UNITS})" fill="#000">{component.face.essential}</g></g>'
    )
    bled.alpha_composite(figures(guides, whole[1] / whole[0], whole))
    return bled.convert(image.mode)
