import pytest

from scenes import window
from scenes.studio.sources import components_of, open_art
from tests.sprites.art.files import fill


@pytest.fixture(scope="module", autouse=True)
def display():
    shown = window.open_window((64, 64))
    yield
    shown.destroy()


@pytest.fixture
def opened(tmp_path):
    """Fills the folder `art` and loads it, for a game or for none."""
    sets = []

    def opened(files=(), game=None):
        sets.append(open_art(fill(tmp_path / "art", files), components_of(game) if game else ()))
        return sets[-1].wait()

    yield opened
    for art in sets:
        art.close()
