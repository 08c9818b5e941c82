"""A user's art read once and without loss, for the commands."""

from pathlib import Path

from scenes.studio.choices_file import choices_file_for
from sprites.art.choices import Choices
from sprites.art.problem import ArtError
from sprites.art.reader import Contents, Progress, Reader, unwatched


def read_once(
    path: Path, progress: Progress = unwatched, *, lossless: bool = False
) -> tuple[Contents, Choices]:
    kept, choices, problems = choices_file_for(path), Choices(), []
    try:
        choices = kept.load()
    except ArtError as error:
        problems.append(error.about(str(kept.path)))
    contents = Reader(path, lossless=lossless).read(choices.grids, progress)
    contents.problems += problems
    return contents, choices
