"""Rules, bots, records and simulation. Nothing in here opens a window."""
