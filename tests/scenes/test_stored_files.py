"""A file of each kind that Couchtop writes. They stand for users' files: mend the code, never the file."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game import notes
from game.art import choices
from game.art.choices import ChoicesFile
from game.art.problem import ArtError, Cause
from game.cards import folders
from game.free import saves as tables
from game.records import results, saves
from game.records.format import HouseRules, read_record
from game.records.replay import restore
from game.rules import games
from scenes import launch, window
from scenes.core.preferences import load_preferences
from scenes.free.entry import open_saved
from scenes.menus.saved_games import open_save
from scenes.studio.lists import NoteList
from scenes.studio.studio import Studio
from scenes.table.play import PlayScene
from scenes.table.replay import ReplayScene
from tests.game.per_game import saves_of

ROOT = Path(__file__).parents[2]
STORED = ROOT / "tests" / "game" / "records" / "stored"
RECORDS = [path for game in games() for path in sorted(saves_of(game).glob("*.json"))]
NEWER = "has format 99, which needs a newer Couchtop"


@pytest.fixture
def home(own_home):
    return shutil.copytree(STORED / "home", own_home, dirs_exist_ok=True)


def from_the_future(path, **more):
    """Gives the file a newer format and another shape. Returns a check that it has been left alone."""
    path.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps({"format": 99, "pace": [], "game": 5, "grids": 0, "nox": "elsewhere", **more})
    path.write_text(text)
    return lambda: path.read_text() == text and not path.with_suffix(".damaged").exists()


@pytest.mark.parametrize("game", games())
def test_every_game_is_stored_both_mid_play_and_finished(game):
    stored = {(record.game, record.over) for record in map(read_record, saves_of(game).glob("*.json"))}
    assert stored == {(game, False), (game, True)}


@pytest.mark.parametrize("game", games())
def test_every_stored_game_opens_at_its_table(driver, game):
    for path in saves_of(game).glob("*.json"):
        open_save(driver.app.services, path)
        assert type(driver.scene) is (ReplayScene if read_record(path).over else PlayScene), path.name


def test_edited_cards_come_with_the_save():
    match, _replayed = restore(read_record(saves_of("nox") / "nox-edited-cards.json"))
    assert (match.rules.cards.count(42), match.rules.cards.count(15)) == (12, 0)


def test_another_hash_seed_reaches_the_same_positions():
    script = """if True:
        import sys, msgspec, pathlib
        from game.records.format import read_record
        from game.records.replay import replay
        from tests.game.helpers import play_by_bots
        for path in sys.argv[1:]:
            record = read_record(pathlib.Path(path))
            match = replay(msgspec.structs.replace(record, shuffles=[]))  # so that the seed deals
            assert match.position == msgspec.convert(record.position, match.rules.position_type), path
            print(msgspec.json.encode(play_by_bots(match, 10).position))
    """
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", script, *RECORDS], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    )
    assert one == other and len(one.splitlines()) == len(RECORDS)


def test_the_stored_settings_open(home):
    chosen, trouble = load_preferences()
    assert (trouble, chosen.language, chosen.pace, chosen.volume) == (None, "vi", "relaxed", 35)
    assert (chosen.colours, chosen.studio_art) == ({"Ngọc": 3}, {"nox": ["Pictures/Bài mới"]})
    assert (chosen.setups["nox"].options, chosen.setups["nox"].house) == ({"target": 50}, HouseRules("peek"))


def test_the_stored_result_counts(home):
    kept, unreadable = results.kept()
    finished = restore(read_record(saves_of("nox") / "nox-finished.json"))[0].standings()
    tally = results.Tally(int(0 in finished.winners), [finished.totals[0]])
    assert (results.by_player(kept), unreadable) == ({"Ngọc": {("nox", "normal"): tally}}, {})


def test_the_stored_note_opens_with_its_pictures(home):
    notebook = notes.Notebook()
    notebook.load()
    assert [(note.card, note.text, note.move) for note in notebook.notes.values()] == [
        ("14", "Số <b>quá</b> nhỏ", 12)
    ]
    assert notes.as_html(notebook.notes.items()).count(";base64,") == 2


def test_the_stored_art_choices_open(home):
    wanted = choices.Choices({"sketch.png": "14"}, {"sketch.png": True}, {"": False}, {"deck.png": (10, 7)})
    assert ChoicesFile(home / "art" / "choices.json").load() == wanted


def test_the_stored_card_folders_open(home):
    assert [folders.recall(game) for game in ("nox", "diary")] == [Path("Documents/Bài sửa"), None]


def test_files_that_name_no_format_have_the_first(home):
    (home / "card-folders.json").write_text('{"nox": "cards"}')
    (home / "art" / "choices.json").write_text('{"whole": {"a.png": true}}')
    assert folders.recall("nox") == Path("cards")
    assert ChoicesFile(home / "art" / "choices.json").load().whole == {"a.png": True}


def test_the_apps_other_files_are_not_listed_as_games(home):
    assert saves.list_saves() == []


def test_newer_settings_and_card_folders_say_so_and_are_left_alone(own_home, monkeypatch):
    untouched = [from_the_future(own_home / name) for name in ("settings.json", "card-folders.json")]
    apps = []
    monkeypatch.setattr(window, "run", apps.append)
    launch.menu()
    (app,) = apps
    assert (
        f"settings.json {NEWER}" in app.ui.notice.text and f"card-folders.json {NEWER}" in app.ui.notice.text
    )
    app.ui.notice = None
    app.ui.save_preferences()
    folders.remember("nox", Path("cards"))
    assert NEWER in app.ui.notice.text and folders.recall("nox") is None
    assert all(check() for check in untouched)
    app.close()
    app.ui.window.destroy()


def test_a_newer_game_or_table_says_so_and_is_left_alone(driver):
    game, table = saves.new_path("nox", autosave=True), tables.new_path()
    untouched = [from_the_future(game), from_the_future(table, kind=tables.KIND)]
    for opener, path in ((open_save, game), (open_saved, table)):
        opener(driver.app, path)
        assert NEWER in driver.scene.words
    assert all(check() for check in untouched)


def test_newer_art_choices_say_so_and_are_left_alone(own_home):
    path = own_home / "art" / "choices.json"
    untouched = from_the_future(path)
    for use in (ChoicesFile(path).load, lambda: ChoicesFile(path).save(choices.Choices())):
        with pytest.raises(ArtError) as caught:
            use()
        assert caught.value.cause is Cause.CHOICES_NEWER
    assert untouched()


@pytest.mark.parametrize("folder", ["results", "notes"])
def test_results_and_notes_that_are_left_out_are_mentioned(driver, home, folder):
    untouched = from_the_future(home / folder / "a.json")
    (home / folder / "b.json").write_text("{")
    if folder == "results":
        driver.push("players")
    else:
        driver.app.services.notebook.load()
        driver.app.scenes.push(NoteList(driver.app.services, Studio(driver.app.services).state))
    assert f"Files left out: 2. a.json {NEWER}." in driver.labels()
    assert untouched() and (home / folder / "b.json").read_text() == "{"
