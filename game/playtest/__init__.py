"""Games between bots, for measuring."""
