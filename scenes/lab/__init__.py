"""The Lab: bots play many games, and show what a change of cards or options does."""

from scenes.lab.lab import Lab

__all__ = ["Lab"]
