"""Fonts, theme, languages and, for each game, its art, card sheets and rules text."""

from importlib import resources
from pathlib import Path


def asset(*parts: str) -> Path:
    """Where a shipped file is, in a checkout or an installed copy."""
    return Path(str(resources.files(__name__))).joinpath(*parts)
