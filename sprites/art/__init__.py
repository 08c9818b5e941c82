"""The art importer. Reading and decoding need no pygame; only what holds a `Face` imports it."""
