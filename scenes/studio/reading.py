"""A user's art read once and without loss, for the commands."""

from pathlib import Path

from game.records.files import home
from sprites.art import choices as stored
from sprites.art.choices import Choices
from sprites.art.problem import ArtError
from sprites.art.reader import Contents, Progress, Reader, unwatched


def choices_folder() -> Path:
    return home() / "art"


def read_once(
    path: Path, progress: Progress = unwatched, *, lossless: bool = False
) -> tuple[Contents, Choices]:
    place, choices, problems = stored.place_for(path, choices_folder()), Choices(), []
    try:
        choices = stored.load(place)
    except ArtError as error:
        problems.append(error.about(str(place)))
    contents = Reader(path, lossless=lossless).read(choices.grids, progress)
    contents.problems += problems
    return contents, choices
