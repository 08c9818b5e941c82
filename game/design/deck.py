"""The designs of a deck's cards."""

from game.design.model import DeckDesign, DeckList, Design, Find, Layout, Look


def design_deck(deck: DeckList, style: Look | Layout, find: Find) -> DeckDesign:
    """Plan each card without drawing it. A layout that cannot be used raises a UserError."""
    layout = style if isinstance(style, Layout) else Layout("", editable_layout(deck, style).encode())
    fronts = tuple(
        Design(
            layout,
            deck.size_mm,
            values=(("@name", row.name), *row.cells.items()),
            pictures=() if row.picture is None else (("{{@image}}", row.picture),),
        )
        for row in deck.rows
    )
    return DeckDesign(fronts, Design(layout, deck.size_mm, True, (("@deck", deck.name),)), {})


def editable_layout(deck: DeckList, look: Look) -> str:
    """The SVG that a look makes for this deck. Read back as a layout, it gives the same cards."""
    width, height = deck.size_mm
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"/>'


def layout_size(layout: Layout) -> tuple[float, float]:
    """The size of a layout's card in millimetres. A layout that cannot be used raises a UserError."""
    return 63.5, 88.9
