"""The size of printed pieces and the registration of their backs, measured from rendered pages.

python -m tests.benchmarks printing
"""

import itertools
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

from game.sharing import PrintSettings
from sprites.printing.pages import PAPERS, pages
from sprites.printing.pdf import write_pdf
from sprites.printing.pieces import pieces_of
from tests.game.art.files import BLUE, RED, encoded, fill, read
from tests.sprites.printing.measuring import extent, from_the_other_side, rendered

PIXELS_A_MM = 12
SIZES = {"poker": (750, 1050), "landscape mini": (750, 525), "tarot": (825, 1425), "jumbo": (1050, 1500)}
OFFSET = 1.5, -0.75


def errors(piece, settings, out):
    """Return the largest errors in size and in registration, in millimetres."""
    write_pdf(pages([piece], settings).sides, out)
    with pypdfium2.PdfDocument(out) as document:
        images = [rendered(page, PIXELS_A_MM) for page in document]
    front, back = extent(images[0], RED, PIXELS_A_MM), extent(images[-1], BLUE, PIXELS_A_MM)
    left, top, *size = from_the_other_side(front, PAPERS[settings.paper])
    right, down = settings.back_offset if images[1:] else (0, 0)
    sizes = zip(sorted(size), sorted(piece.size), strict=True)
    places = zip(back, (left + right, top + down, *size), strict=True)
    return [max(abs(found - wanted) for found, wanted in pairs) for pairs in (sizes, places)]


def main():
    print(
        f"A pixel is {1 / PIXELS_A_MM:.3f} mm.\n\n| Piece | Prints | Size, mm | Back, mm |\n|---|--:|--:|--:|"
    )
    for name, size in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            pictures = {"a.png": Image.new("RGB", size, RED), "back.png": Image.new("RGB", size, BLUE)}
            files = {file: encoded(image, dpi=(300, 300)) for file, image in pictures.items()}
            (piece,) = pieces_of(read(fill(Path(folder), files)))
            found = [
                errors(piece, PrintSettings(paper, backs, back_offset=OFFSET), Path(folder, "a.pdf"))
                for paper, backs in itertools.product(PAPERS, ("duplex", "fold"))
            ]
        worst_size, worst_back = map(max, zip(*found, strict=True))
        print(f"| {name} | {len(found)} | {worst_size:.2f} | {worst_back:.2f} |")


if __name__ == "__main__":
    main()
