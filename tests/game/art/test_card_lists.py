"""Card lists as designers keep them: their tabs, headings and rows, and the pictures that they name."""

from datetime import date

import pytest

from game.art.choices import Choices
from game.art.reader import Reader
from game.art.snapshot import snapshot
from game.cards.commands import export
from game.rules.registry import games
from game.sheets.encodings import use_encoding
from scenes.table.presentation import components_of
from tests.game.art.files import counts_in, decks_in, fill, ignored_in, messages, names_in, plain, read
from tests.game.sheets.books import ods, xlsx


def read_list(tmp_path, text, *pictures):
    return read(fill(fill(tmp_path, pictures), {"l.csv": text}))


def rows_in(found):
    return [(card.name, card.count, card.text) for card in found.cards]


@pytest.mark.parametrize("book", [xlsx, ods])
def test_every_tab_is_a_deck_or_is_listed(tmp_path, book):
    tabs = {
        "Heroes": [["Name", "Cost"], ["Knight", 3], ["Scout", 1]],
        "Spells": [["Name"], ["Spark"]],
        "Icons": [["Name", "Amount"], ["coin"]],
        "Notes": [["Name", "Qty"], ["C sharp", 2]],
        "Tools": [["Recipe", "Bonus"], ["Rope", "Climb a wall"], ["Lamp", "See in the dark"]],
        "Economy": [["", "Wood", "Stone"], ["Small", 22, 14], ["Big", 39, 22]],
        "Cover": [["Made in May"], ["Do not share"]],
        "Old": [["Name"], ["Squire"]],
        "Sheet3": [],
    }
    file = f"game.{book.__name__}"
    found = read(fill(tmp_path, {file: book(tabs, hidden=["Old"])}))
    assert decks_in(found) == {
        "Heroes": ["Knight", "Scout"],
        "Spells": ["Spark"],
        "Notes": ["C sharp"],
        "Tools": ["Rope", "Lamp"],
    }
    left = [f"{file}, tab “{tab}”" for tab in ("Icons", "Economy", "Cover", "Old", "Sheet3")]
    assert list(ignored_in(found)) == [
        *left,
        f"{file}, tab “Tools”, row 1",
    ]
    assert not found.problems


def test_a_list_names_its_deck_by_what_tells_it_from_the_others(tmp_path):
    lists = dict.fromkeys(
        ["market.csv", "events.csv", "heroes/cards.csv", "a/loot.csv", "b/loot.csv"], "name\nX"
    )
    lists["spells.xlsx"] = xlsx({"Tabelle1": [["name"], ["Y"]]})
    assert list(decks_in(read(fill(tmp_path, lists)))) == [
        "events",
        "market",
        "spells",
        "a/loot.csv",
        "b/loot.csv",
        "heroes",
    ]


def test_a_deck_column_divides_a_list(tmp_path):
    found = read_list(tmp_path, "name,deck\nFerry,Market\nStorm,Event\nCrane,market\nLoose,\nLate,2")
    assert decks_in(found) == {
        "Market": ["Ferry", "Crane"],
        "Event": ["Storm"],
        "l": ["Loose"],
        "deck 2": ["Late"],
    }
    assert names_in(found)[:3] == ["Ferry", "Storm", "Crane"]


def test_slips_in_spelling_a_deck_make_no_new_deck(tmp_path):
    found = read_list(tmp_path, "name,deck\na,River\nb,river.\nc,Ｒｉｖｅｒ\nd,A+\ne,A-")
    assert decks_in(found) == {"River": ["a", "b", "c"], "A+": ["d"], "A-": ["e"]}


def test_a_tab_that_was_exported_is_not_dealt_twice(tmp_path):
    book = xlsx({"Heroes": [["name"], ["Knight"]], "Spells": [["name"], ["Spark"]]})
    found = read(fill(tmp_path, {"game.xlsx": book, "game - Heroes.csv": "name\nKnight", "game.ods": b"old"}))
    assert names_in(found) == ["Knight", "Spark"]
    assert ignored_in(found) == {
        "game.ods": "it is not read, because game.xlsx is.",
        "game - Heroes.csv": "it is not read, because game.xlsx, tab “Heroes” is.",
    }


@pytest.mark.parametrize(
    "header",
    [
        "Name,Card Count,Art,Back,Ability",
        "Hero name,Copies in deck,Image path,Back image file,Rules text (EN)",
        "label,cardCount::INTERNAL,imageURL,backURL,body",
        "name_en,# of cards,@image,card_back,effect_1",
        "cardtitle,@count,cardimg,cardback,cardtext1",
        "Title,#,Illustration,Backside,Flavour",
        "Tên thẻ,SL,Hình ảnh,Mặt sau,Mô tả",
        "Ten bai,So luong,Hinh,Lung bai,Hieu ung",
        "Titel,Anzahl,Bild,Rückseite,Beschreibung",
        "Nom,Nombre,Visuel,Dos,Effet",
        "Nombre,Cantidad,Imagen,Reverso,Descripción",
        "Nome,Quantità,Immagine,Retro,Testo",
        "Nome,Qtd,Imagem,Verso,Efeito",
        "Naam,Aantal,Afbeelding,Achterkant,Tekst",
        "Nazwa,Ilość,Obrazek,Rewers,Opis",
        "Название,Кол-во,Картинка,Рубашка,Описание",
    ],
)
def test_the_headings_in_common_use(tmp_path, header):
    found = read_list(tmp_path, f"{header}\nOtter,3,a.png,b.png,It swims", "a.png", "b.png")
    (card,) = found.cards
    assert (card.name, card.count, card.file, card.back_file, card.text) == (
        "Otter",
        3,
        "a.png",
        "b.png",
        "It swims",
    )
    assert list(card.columns) == header.split(",") and not found.problems


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("#,Name\n1,Otter\n2,Heron", "#"),
        ("Name,Number\nOtter,1\nHeron,2", "Number"),
        ("Name,Hit count\nOtter,3\nHeron,3", "Hit count"),
        ("Name,Frequency\nOtter,rare\nHeron,common", "Frequency"),
        ("Name,Art\nOtter,Tier\nHeron,Vogel", "Art"),
        ("Name,Back\nOtter,Heron\nHeron,Otter", "Back"),
        ("Name,Icon file\nOtter,paw.png\nHeron,wing.png", "Icon file"),
    ],
)
def test_a_heading_that_means_something_else_gets_no_role(tmp_path, text, column):
    found = read_list(tmp_path, text)
    assert (counts_in(found), messages(found)) == ({"Otter": 1, "Heron": 1}, [])
    shown = {text for card in found.cards for _name, text in card.face.art.pixels.design.values}
    is_shown = found.cards[0].columns[column] in shown
    assert list(ignored_in(found)) == ([] if is_shown and column != "Back" else [f"l.csv, column “{column}”"])


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("type,description\nEvent,Lose a turn.", [("Event", 1, "Lose a turn.")]),
        ("type,description\nCard,Draw\nCard,Pass", [("Card", 1, "Draw"), ("Card", 1, "Pass")]),
        ("cardtitle,cardtext1,cardtext2\n,Run,Fast\n,,Hide", [("l 1", 1, "Run\nFast"), ("l 2", 1, "Hide")]),
        ("title,class,text,art,ink\n,Event,Run,,red\n,Event,,,red", [("l 1", 1, "Run"), ("l 2", 1, "")]),
        ("Beast,HP,Kind\nOtter,3,Card\nHeron,2,Effect", [("Otter", 1, "Card"), ("Heron", 1, "Effect")]),
        ("Card|Title|Qty\n1|Otter|2", [("Otter", 2, "")]),
        ("qty,text\nx2,Run\n3x,Hide", [("l 1", 2, "Run"), ("l 2", 3, "Hide")]),
        ("Colour,Number,Copies\nRed,7,2\nBlue,7,2", [("Red", 2, ""), ("Blue", 2, "")]),
        (
            "Beast;Trick\nOtter;Swims, then dives\nHeron;Flies far away",
            [("Otter", 1, "Swims, then dives"), ("Heron", 1, "Flies far away")],
        ),
        (
            "Trick,#,Beast\nSwim and dive,3,Otter\nFly far away,1,Heron",
            [("Otter", 3, "Swim and dive"), ("Heron", 1, "Fly far away")],
        ),
        ("Duplication,Title\n2,Otter\n0,Heron", [("Otter", 2, "")]),
        ("3,Otter,Swims away\n1,Heron,Flies off", [("Otter", 3, "Swims away"), ("Heron", 1, "Flies off")]),
        ("Otter\nHeron, grey\nPerch", [("Otter", 1, ""), ("Heron", 1, "grey"), ("Perch", 1, "")]),
    ],
)
def test_a_list_without_a_name_column_or_without_headings(tmp_path, text, rows):
    found = read_list(tmp_path, text)
    assert (rows_in(found), messages(found)) == (rows, [])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Otter,Swims\nHeron,Flies\nPerch,Hides", ["Otter", "Heron", "Perch"]),
        ("Rest,Heal\nSearch,1 - Food\nHunt,2 - Big game", ["Rest", "Search", "Hunt"]),
        ("Otter,Swims far away\nHeron,Flies off at once", ["Otter", "Heron"]),
        ("Beast,Type\nOtter,Mammal\nHeron,Bird", ["Otter", "Heron"]),
        ("Beast,Speed\nOtter,+3\nHeron,1.5", ["Otter", "Heron"]),
    ],
)
def test_a_first_row_is_a_card_unless_it_shows_itself_a_header_and_is_then_listed(tmp_path, text, cards):
    found = read_list(tmp_path, text)
    assert names_in(found) == cards
    assert ("l.csv, row 1" in ignored_in(found)) == text.startswith("Beast")


@pytest.mark.parametrize(
    "text", ["Beast,Trick\nOtter,Swims\nHeron,Flies", "Beast,Type\nOtter,Mammal\nHeron,Bird"]
)
def test_the_user_has_the_last_word_on_the_first_row(tmp_path, text):
    fill(tmp_path, {"l.csv": text})
    assert names_in(read(tmp_path, headerless={"l.csv": True})) == ["Beast", "Otter", "Heron"]
    assert names_in(read(tmp_path, headerless={"l.csv": False})) == ["Otter", "Heron"]


@pytest.mark.parametrize("header", ["Qty,Name\n", "Copies in deck,Name\n", "#,Name\n", ""])
def test_one_bad_count_is_named_and_costs_no_other_card_its_count(tmp_path, header):
    found = read_list(tmp_path, f"{header}3,Otter\n3,Heron\n2?,Perch\n5,Pike")
    assert counts_in(found) == {"Otter": 3, "Heron": 3, "Perch": 1, "Pike": 5}
    (message,) = messages(found)
    assert f"row {3 + bool(header)}" in message and "“2?” is not a plain whole number" in message


def test_a_tools_settings_are_no_deck_but_a_storys_are(tmp_path):
    tabs = {
        "Settings": [["Name"], ["Castle"]],
        "Printer settings": [["Field", "Size"], ["Body", 10], ["Footer", 8]],
    }
    found = read(fill(tmp_path, {"game.xlsx": xlsx(tabs)}))
    assert decks_in(found) == {"Settings": ["Castle"]}
    assert list(ignored_in(found)) == ["game.xlsx, tab “Printer settings”"]


def test_figures_are_no_cards_and_are_a_problem_only_by_themselves(tmp_path):
    figures = "round,score\n1,20\n2,31"
    (message,) = messages(read_list(tmp_path, figures))
    assert message.startswith("l.csv: no row near the top has a heading")
    found = read_list(tmp_path, figures + "\n3,4" * 6000, "a.png")
    assert (names_in(found), messages(found), list(ignored_in(found))) == (["a"], [], ["l.csv"])


def test_every_row_gives_a_card_or_a_reason(tmp_path):
    rows = "Otter,2,Beast,1,\nCut,0,,,\nSubtotal,2,,,\n,,Beast,4,Unnamed yet\n,,,,\n,,check this,,\n,3,,,"
    found = read_list(tmp_path, f"name,qty,type,cost,text\n{rows}")
    assert (rows_in(found), messages(found)) == ([("Otter", 2, ""), ("l 3", 1, "Unnamed yet")], [])
    assert [what for what in ignored_in(found) if "row" in what] == [f"l.csv, row {n}" for n in (3, 4, 7, 8)]


def test_a_text_that_pictures_hide_is_listed(tmp_path):
    found = read_list(tmp_path, "name,art,cost,text\nOtter,otter.png,3,Draw a card.", "otter.png")
    assert list(ignored_in(found)) == ["l.csv, column “cost”", "l.csv, column “text”"]


def test_cells_mean_what_the_workbook_shows(tmp_path):
    def edit(book):
        sheet = book["Sheet"]
        sheet.merge_cells("B2:B4")
        sheet["C2"].number_format, sheet["C3"].number_format = "m/d", "0%"

    rows = [["name", "qty", "text"], ["Otter", 4, date(2026, 1, 2)], ["Heron", None, 0.25], ["Perch"]]
    found = read(fill(tmp_path, {"cards.xlsx": xlsx({"Sheet": rows}, edit=edit)}))
    assert rows_in(found) == [("Otter", 4, "1/2"), ("Heron", 4, "25%"), ("Perch", 4, "")]


def test_an_old_encoding_is_named_and_then_read(tmp_path):
    text = "name,count\nВыдра,2".encode("cp1251")
    assert "--encoding" in messages(read_list(tmp_path, text))[0]
    use_encoding("windows-1251")
    assert counts_in(read(tmp_path)) == {"Выдра": 2}


@pytest.mark.parametrize(
    ("text", "pictures"),
    [
        ("id,name\nA1,Otter\nA2,Heron", ["a01.png", "a02.png"]),
        ("name,scan\nOtter,1.png\nHeron,2.png", ["1.png", "2.png"]),
        ("name,image\nOtter,C:\\Game\\1.png\nHeron,/home/me/2.png", ["art/1.png", "art/2.png"]),
        ("name,deck\nOtter,River\nOtter,Sea", ["river/otter.png", "sea/otter.png"]),
        ("name\nOtter\nHeron", ["otter_front.png", "heron-front.png"]),
    ],
)
def test_rows_find_their_pictures(tmp_path, text, pictures):
    found = read_list(tmp_path, text, *pictures)
    assert ([card.file for card in found.cards], messages(found)) == (pictures, [])


def test_a_card_that_gains_a_picture_is_still_known_by_its_first_key(tmp_path):
    (before,) = read_list(tmp_path, "name\nOtter").cards
    (after,) = read(fill(tmp_path, ["otter.png"])).cards
    assert (after.key, after.former_keys) == ("otter.png", (before.key,))


def test_an_icon_is_not_taken_for_the_card_with_its_number(tmp_path):
    found = read_list(tmp_path, "id,name\n1,Otter\n2,Heron\n3,Perch", "dice/1.png")
    assert [card.file for card in found.cards] == [None, None, None, "dice/1.png"]


@pytest.mark.parametrize("source", ["data", "data/cards.csv"])
def test_art_in_a_sibling_folder_is_read_only_when_allowed(tmp_path, source):
    fill(tmp_path, {"data/cards.csv": "name,qty,image\nOtter,2,../img/otter.png", "img/otter.png": plain()})
    fill(tmp_path, {"img/holiday.png": b"not for the game", "other.csv": "name\nStranger"})
    found = read(tmp_path / source)
    assert (found.cards[0].file, found.folders_up_wanted) == (None, 1)
    assert f"Open the parent folder {tmp_path} instead" in messages(found)[0]
    found = read(tmp_path / source, folders_up=1)
    assert [(card.file, card.count) for card in found.cards] == [("../img/otter.png", 2)]
    assert (messages(found), found.ignored, found.folders_up_wanted) == ([], (), 0)


def test_allowing_one_folder_allows_no_more(tmp_path):
    fill(tmp_path, {"game/data/l.csv": "name,image\nOtter,../../otter.png", "otter.png": plain()})
    found = read(tmp_path / "game" / "data", folders_up=1)
    assert (found.cards[0].file, found.folders_up_wanted) == (None, 2)


@pytest.mark.parametrize(("source", "cell"), [("data/l.csv", "o.png"), ("data", "img/o.png")])
def test_a_list_with_no_picture_near_it_offers_the_parent_folder(tmp_path, source, cell):
    path = fill(tmp_path, {"data/l.csv": f"name,image\nOtter,{cell}", "img/o.png": plain()}) / source
    found = read(path)
    assert found.folders_up_wanted == 1 and f"parent folder {tmp_path}," in messages(found)[0]
    assert read(path, folders_up=1).cards[0].file == "../img/o.png"


@pytest.mark.parametrize(("file", "start", "up"), [("l.csv", "", 0), ("decks/l.csv", "../", 1)])
def test_a_picture_far_down_is_found_if_a_row_names_its_file(tmp_path, file, start, up):
    far = "assets/images/beasts/river"
    fill(tmp_path, [f"{far}/o.png", f"{far}/heron.png", f"{far}/back.png"])
    fill(tmp_path, {file: f"name,image\nOtter,{start}{far}/o.png\nHeron,"})
    found = read(tmp_path / file, folders_up=up)
    assert [(card.file, card.back_file) for card in found.cards] == [
        (f"{start}{far}/o.png", None),
        (None, None),
    ]


def test_at_most_two_folders_are_offered_for_a_picture_that_is_not_found(tmp_path):
    path = fill(tmp_path, {"game/data/export/l.csv": "name,image\nOtter,img/o.png"}) / "game/data/export"
    assert [read(path, folders_up=up).folders_up_wanted for up in range(3)] == [1, 2, 0]
    assert read(fill(tmp_path, ["game/img/o.png"]) / "game/data/export", folders_up=2).cards[0].file


@pytest.mark.parametrize("game", games())
def test_a_games_card_sheets_may_lie_beside_its_art(tmp_path, game):
    export(game, fill(tmp_path, ["table.png"]))
    found = snapshot(Reader(tmp_path).read(Choices()), Choices(), components_of(game))
    assert found.uses and not found.problems
