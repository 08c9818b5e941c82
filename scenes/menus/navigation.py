"""Opens the scenes that the home screen leads to. Each is imported on first use, so the menu opens sooner."""

from functools import partial
from pathlib import Path

from scenes.core.services import Services


def set_up(services: Services, game: str) -> None:
    from scenes.menus.setup import SetupScene
    from scenes.table.presentation import presentations

    services.ui.scenes.push(SetupScene(services, presentations()[game]))


def saved_games(services: Services) -> None:
    from scenes.menus.saved_games import SavedGames

    services.ui.scenes.push(SavedGames(services))


def saved_game(services: Services, path: Path) -> None:
    """A JSON file may also be art: a saved object from Tabletop Simulator."""
    from scenes.free.entry import is_saved_object, open_free_table
    from scenes.menus.saved_games import open_save

    if is_saved_object(path):
        open_free_table(services, path, review=True)
    else:
        open_save(services, path)


def players(services: Services) -> None:
    from scenes.menus.players import Players

    services.ui.scenes.push(Players(services))


def learn(services: Services, game: str) -> None:
    from scenes.tutorial.lesson_list import open_lessons

    open_lessons(services, game)


def challenges(services: Services, game: str) -> None:
    from scenes.challenges.map import MapScene

    services.ui.scenes.push(MapScene(services, game))


def daily_deal(services: Services, game: str) -> None:
    from scenes.challenges.daily import DailyScene

    services.ui.scenes.push(DailyScene(services, game, partial(saved_game, services)))


def studio(services: Services) -> None:
    from scenes.studio.studio import Studio

    services.ui.scenes.push(Studio(services))


def lab(services: Services) -> None:
    from scenes.lab.lab import Lab

    services.ui.scenes.push(Lab(services))


def free_table(services: Services, source: Path | None = None, *, phones: bool = False) -> None:
    from scenes.free.entry import open_free_table

    open_free_table(services, source, phones=phones)


def which_game(services: Services, dropped: Path) -> None:
    from scenes.menus.dropped import WhichGame

    services.ui.scenes.push(WhichGame(services, dropped))
