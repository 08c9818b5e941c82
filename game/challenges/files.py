"""Which challenges and daily deals a game has. The home screen asks, so this reads and imports little."""

from pathlib import Path

from assets import asset


def challenge_files(game: str) -> list[Path]:
    return sorted(asset(game, "challenges").glob("[0-9][0-9]-*.toml"))


def challenge_id(path: Path) -> str:
    """The number is no part of it, so that challenges can change places and keep their stars."""
    return path.stem.partition("-")[2]


def has_daily_deal(game: str) -> bool:
    return asset(game, "challenges", "daily.toml").exists()
