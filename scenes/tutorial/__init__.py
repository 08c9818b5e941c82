"""The guided first game of each of the four games."""

from scenes.tutorial.scene import start_tutorial

__all__ = ["start_tutorial"]
