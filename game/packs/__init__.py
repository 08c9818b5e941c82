"""Packs: one file with a prototype for a remote tester, and one with the tester's notes."""
