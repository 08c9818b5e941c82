"""A design as a finished SVG."""

from xml.sax.saxutils import escape

from game.design.model import Design, Drawing, Load


def draw(design: Design, load: Load, pixels: tuple[int, int], bleed_mm: float = 0) -> Drawing:
    """The SVG is `pixels` large, bleed included. It links to no file."""
    width, height = (side + 2 * bleed_mm for side in design.size_mm)
    lines = "".join(
        f'<text x="5" y="{10 + 6 * at}" font-size="4">{escape(text)}</text>'
        for at, (_name, text) in enumerate(design.values)
    )
    return Drawing(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels[0]}" height="{pixels[1]}" '
        f'viewBox="{-bleed_mm} {-bleed_mm} {width} {height}" preserveAspectRatio="none">'
        f'<rect x="-9" y="-9" width="999" height="999" fill="#fff"/>{lines}</svg>'
    )
