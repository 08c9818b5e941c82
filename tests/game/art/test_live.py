"""Hot reload."""

import os
import shutil
import threading

from game.art import raster
from game.art.choices import Choices
from game.art.live import open_art
from game.art.picture import Pixels
from game.art.slicing import Slicing
from sprites.faces import covering, picture
from tests.game.art.files import BLUE, GREEN, RED, fill, messages, plain, polled


def colours(art):
    return [tuple(picture(card.face, 50).get_at((25, 35)))[:3] for card in art.cards]


def test_overwrite_rename_add_and_delete(opened):
    art = opened(["a.png"])
    folder, first, version = art.source, art.cards[0].face, art.now.version
    fill(folder, {"a.png": plain(GREEN)})
    polled(art, lambda: colours(art) == [GREEN])
    assert art.cards[0].face.name == first.name and art.now.version != version
    (fill(folder, {"a.tmp": plain(BLUE)}) / "a.tmp").replace(folder / "a.png")
    polled(art, lambda: colours(art) == [BLUE])
    fill(folder, {"new/b.png": plain(RED)})
    polled(art, lambda: colours(art) == [BLUE, RED])
    (folder / "a.png").unlink()
    polled(art, lambda: colours(art) == [RED])
    assert art.cards[0].face.art == first.art


def test_a_broken_file_keeps_its_last_picture(opened):
    art = opened({"a.png": plain(RED), "l.csv": "name,qty\na,3"})
    fill(art.source, {"a.png": plain(GREEN)[:60], "l.csv": ""})
    polled(art, lambda: len(art.problems) == 2)
    assert (colours(art), art.cards[0].count) == ([RED], 3) and art.new_problems
    fill(art.source, {"a.png": plain(GREEN), "l.csv": "name,qty\na,4"})
    polled(art, lambda: not art.problems)
    assert (colours(art), art.cards[0].count) == ([GREEN], 4)


def test_a_folder_that_goes_away_keeps_its_art(opened):
    art = opened(["a.png"])
    art.source.rename(art.source.with_name("moved"))
    polled(art, lambda: art.now.refused)
    assert colours(art) == [RED] and "no such file" in messages(art)[0]
    shutil.copytree(art.source.with_name("moved"), art.source)
    polled(art, lambda: not art.problems)


def test_only_changed_files_are_decoded_and_never_by_the_frames(opened, monkeypatch):
    art = opened(["a.png", "b.png", "c.png"])
    threads, decode = [], raster.decode
    monkeypatch.setattr(
        raster, "decode", lambda data: threads.append(threading.current_thread()) or decode(data)
    )
    os.utime(art.source / "b.png")
    assert not art.wait().poll()
    picture(art.cards[0].face, 900)
    assert len(threads) == 1 and threads[0] is not threading.current_thread()


def test_a_new_backdrop_is_scaled_before_the_frames_get_it(opened, monkeypatch):
    art = opened(["table.png"], "nox")
    covering(art.backdrop("table"), (640, 360))
    fill(art.source, {"table.png": plain(GREEN)})
    art.wait()
    monkeypatch.delattr(Pixels, "at_least")
    assert covering(art.backdrop("table"), (640, 360)).get_at((5, 5)) == GREEN


def test_polling_goes_on_while_it_loads(tmp_path, monkeypatch):
    go, decode = threading.Event(), raster.decode
    monkeypatch.setattr(raster, "decode", lambda data: go.wait(20) and decode(data))
    with open_art(fill(tmp_path / "art", ["a.png", "b.png"])) as art:
        assert (art.poll(), art.loading, art.cards) == (False, True, ())
        go.set()
        polled(art, lambda: not art.loading)
        assert (art.progress, len(art.cards)) == ((3, 3), 2)  # two files, and their back


def test_an_svg_follows_the_picture_that_it_links_to(opened):
    linking = '<svg viewBox="0 0 50 70"><image width="50" height="70" href="b.png"/></svg>'
    art = opened({"a.svg": linking, "b.png": plain(RED)})
    fill(art.source, {"b.png": plain(BLUE)})
    polled(art, lambda: colours(art) == [BLUE, BLUE])


def test_a_grid_is_kept_for_next_time(opened):
    art = opened({"a.png": plain(size=(90, 84))})
    art.set_choices(Choices(slicings={"a.png": Slicing(3, 2)}))
    assert len(art.wait().cards) == len(opened().cards) == 6
    assert art.now.sheets[0].grid == (3, 2)
    art.set_choices(Choices())
    assert len(art.wait().cards) == 1


def test_damaged_choices_are_reported_and_set_aside(opened, own_home):
    opened(["a.png"]).set_bleed("", True)
    (stored,) = (own_home / "art").iterdir()
    stored.write_text("{")
    art = opened()
    assert len(art.cards) == 1 and "cannot be read" in messages(art)[0]
    art.set_bleed("", False)
    assert not art.wait().problems and stored.with_suffix(".damaged").read_text() == "{"
