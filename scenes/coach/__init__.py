"""The Review: a finished game from one seat, with what its decisions gave up."""
