"""The table that all games share. A game's own table only lists its pieces and targets."""
