from PIL import Image

from sprites.printing.check import check
from tests.game.art.files import fill


def test_a_second_export_takes_away_only_its_own_untouched_files(tmp_path):
    art, out = fill(tmp_path / "art", ["a.png", "b.png", "c.png"]), tmp_path / "out"
    check(art, export=out)
    check(fill(tmp_path / "other", ["z.png"]), export=out)
    with Image.open(out / "0002-b.png") as painted:
        painted.putpixel((0, 0), (0, 0, 0))
        painted.save(out / "0002-b.png")
    (art / "a.png").unlink()
    (art / "b.png").unlink()
    check(art, export=out)
    assert sorted(png.name for png in out.iterdir()) == ["0001-c.png", "0001-z.png", "0002-b.png"]
