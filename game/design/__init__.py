"""How a row of a card list becomes a card: `deck.design_deck` plans it, and `drawing.draw` makes its SVG."""
