"""The games as the window knows them, in the order of the home screen."""

from scenes import diary, manhattan, nox, phase10

_GAMES = (nox.PRESENTATION, phase10.PRESENTATION, diary.PRESENTATION, manhattan.PRESENTATION)
PRESENTATIONS = {game.id: game for game in _GAMES}
