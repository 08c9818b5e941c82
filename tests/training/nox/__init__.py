"""Trains the networks of NOX's hard bot. `__main__.py` has the method."""
