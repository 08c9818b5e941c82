"""The games as the window knows them."""

from game.text import Message
from scenes import diary, nox, phase10
from scenes.presentation import Box, Presentation

SHELF: tuple[Box, ...] = (
    nox.PRESENTATION,
    phase10.PRESENTATION,
    diary.PRESENTATION,
    Box("manhattan", Message("The Manhattan Project"), Message("Workers, industry and an arms race")),
)
PRESENTATIONS = {box.id: box for box in SHELF if isinstance(box, Presentation)}
