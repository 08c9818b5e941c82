import pytest
from PIL import Image

from tests.scenes.free.sitting import COLOURS, Sitting


@pytest.fixture
def art(tmp_path):
    """Six cards, each all of one colour, and a back."""
    folder = tmp_path / "prototype"
    folder.mkdir()
    for name, colour in {**COLOURS, "back": (90, 90, 90)}.items():
        Image.new("RGB", (50, 70), colour).save(folder / f"{name}.png")
    return folder


@pytest.fixture
def home():
    sitting = Sitting()
    yield sitting
    sitting.close()


@pytest.fixture
def free(home, art):
    return home.open(art)
