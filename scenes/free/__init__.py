"""The free table: a sandbox for a prototype that has no rules module."""

from scenes.free.entry import open_free_table

__all__ = ["open_free_table"]
