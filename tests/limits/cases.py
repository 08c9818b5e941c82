"""Every limit, from just inside and from past it: the files, the command, and its answer."""

import gzip
import json
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass

from game.packs.format import MANIFEST
from game.packs.note_files import MANIFEST as NOTES
from tests.game.sheets.books import ods, row
from tests.limits import capped
from tests.limits import files as make
from tests.limits.files import MB

ONE_CARD = "Faces: 1. Cards: 1. Problems: 0."
TOO_HEAVY = "limit of 2 GB|limit of 30 seconds"


@dataclass(frozen=True)
class Case:
    name: str
    command: str
    content: Callable[[], object]
    """Of the command's first file; or the contents by name, where a pair is a start and a padded size."""
    answer: str
    """A pattern that the output holds."""
    works: bool = False
    cheap: bool = False
    """Whether it is part of the test run."""

    def run(self, folder, megabytes, seconds):
        files, arguments = self.content(), self.command.split()
        if not isinstance(files, dict):
            files = {next(word for word in arguments if "." in word): files}
        for name, content in files.items():
            start, size = content if isinstance(content, tuple) else (content, None)
            start = start.encode() if isinstance(start, str) else start
            make.padded(folder / name, start, size or len(start))
        return capped.run(arguments, folder, megabytes, seconds)

    def found_in(self, outcome):
        found = re.search(self.answer, outcome.output)
        return found and found[0]

    def is_met_by(self, outcome):
        is_clean = outcome.status == (0 if self.works else 1) and "Traceback" not in outcome.output
        return is_clean and self.found_in(outcome) is not None


def inside(name, command, content, answer=""):
    return Case(name, command, content, answer, works=True)


def cheap(name, command, content, answer):
    return Case(name, command, content, answer, cheap=True)


def named(length):
    return make.record(seats=[{"name": "ễ" * length}, {"name": "Chi"}])


def filled(start, unit, end="", size=20 * MB):
    return start + unit * ((size - len(start) - len(end)) // len(unit)) + end


CHECK, OPEN = "check a.json", "open a.json"
UNCLOSED = make.record()[:-1]
RECORDS = [
    inside("record, 20 MB", CHECK, lambda: make.record().ljust(20 * MB), "0 legal moves"),
    cheap("record, 20 MB and a byte", CHECK, lambda: (make.record(), 20 * MB + 1), "limit of 20 MB"),
    Case("record, 8 GB", OPEN, lambda: (make.record(), 8192 * MB), "limit of 20 MB"),
    inside("record, 200,000 moves", CHECK, lambda: make.endless_hand(200_000), "200000 legal moves"),
    inside("record, 200,000 moves, opened", OPEN, lambda: make.endless_hand(200_000)),
    inside(
        "record, 200,000 moves, 5,000 cards", CHECK, lambda: make.endless_hand(200_000, 5000), "200000 legal"
    ),
    inside("record, 200,000 moves, 5,000 cards, opened", OPEN, lambda: make.endless_hand(200_000, 5000)),
    cheap("record, 200,001 moves", CHECK, lambda: make.record(moves=["x"] * 200_001), "limit of 200,000"),
    Case("record, 5,001 cards", CHECK, lambda: make.record(sheets=make.deck_of(5001)), "5001 cards.*5,?000"),
    cheap("record, nested a million deep", CHECK, lambda: "[" * MB, "nests too deeply"),
    Case(
        "record, a 20 MB number", CHECK, lambda: filled(UNCLOSED + ',"seed":', "9", "}"), "too long a number"
    ),
    Case("record, a 20 MB move", CHECK, lambda: filled(UNCLOSED + ',"moves":["lay', " R1", '"]}'), "refused"),
    Case("record, a 20 MB name", CHECK, lambda: named(3_000_000), "longer than 24"),
    Case(
        "record, a 20 MB shuffle",
        CHECK,
        lambda: filled(UNCLOSED + ',"shuffles":[[', "1,", "1]]}"),
        "Shuffle 1",
    ),
    Case(
        "record, 7 million shuffles",
        CHECK,
        lambda: filled(UNCLOSED + ',"shuffles":[', "[],", "[]]}"),
        "Shuffle 1",
    ),
    Case(
        "record, a million seats", CHECK, lambda: make.record(seats=[{"name": "An"}] * MB), "2 to 6 players"
    ),
    inside("record, a million keys", CHECK, lambda: make.record(**{f"{n}": 0 for n in range(MB)}), "0 legal"),
    inside("name, 24 characters", "shot a.json --out a.png", lambda: named(24)),
    cheap("name, 25 characters", CHECK, lambda: named(25), "longer than 24"),
]

PNG, ZIP, FOLDER = "art check a.png", "art check a.zip", "art check art"
IMAGES = [
    inside("PNG, 100 megapixels", PNG, lambda: make.png(10_000, 10_000), ONE_CARD),
    inside(
        "PNG, 100 megapixels, exported", f"{PNG} --export out", lambda: make.png(10_000, 10_000), ONE_CARD
    ),
    inside("PNG, 100 megapixels of 16 bits", PNG, lambda: make.png(10_000, 10_000, "deep grey"), ONE_CARD),
    inside(
        "PNG, a million by one", "art print a.png --out a.pdf", lambda: make.png(10**6, 1), "Wrote 1 page"
    ),
    cheap(
        "PNG, 100 megapixels and a row", PNG, lambda: make.png(10_000, 10_001, pixels=False), "100 megapixels"
    ),
    Case("PNG, 10,000 megapixels", PNG, lambda: make.png(10**5, 10**5, pixels=False), "100 megapixels"),
    Case(
        "PNG, a comment of 1 GB",
        PNG,
        lambda: make.png(5, 7, note=make.zeros_deflated(1024 * MB)),
        "too large",
    ),
    inside("PNG, 200 MB", PNG, lambda: (make.png(5, 7), 200 * MB), ONE_CARD),
    cheap("PNG, 200 MB and a byte", PNG, lambda: (make.png(5, 7), 200 * MB + 1), "limit of 200 MB"),
]


def gigabytes(more=0):
    """Four of them, in 32 pictures."""
    return {f"art/{number}.png": (make.png(5, 7), 128 * MB + more) for number in range(32)}


def zip_of_gigabytes(more=0):
    return make.zipped(dict.fromkeys(gigabytes(), make.png(5, 7).ljust(128 * MB + more, b"\0")))


def tokens():
    return dict.fromkeys((f"art/token {number}[face,2].png" for number in range(2000)), make.png(9, 9))


SOURCES = [
    inside("folder, 2,000 faces", FOLDER, lambda: make.faces(2000), "Faces: 2000. Cards: 2000. Problems: 0"),
    inside("folder, 2,000 faces, on the free table", "free art", lambda: make.faces(2000)),
    inside("folder, 2,000 tokens, on the free table", "free art", tokens),
    Case("folder, 2,001 faces", FOLDER, lambda: make.faces(2001), "limit of 2,000"),
    inside("folder, 4 GB", FOLDER, gigabytes, "Faces: 32. Cards: 32. Problems: 0"),
    cheap("folder, 4 GB and 32 bytes", FOLDER, lambda: gigabytes(1), "limit of 4 GB"),
    inside("zip, 2,000 faces", ZIP, lambda: make.zipped(make.faces(2000)), "Faces: 2000. Cards: 2000"),
    cheap("zip, 2,001 faces", ZIP, lambda: make.zipped(make.faces(2001)), "limit of 2,000"),
    inside("zip, 4 GB unpacked", ZIP, zip_of_gigabytes, "Faces: 32. Cards: 32. Problems: 0"),
    Case("zip, 4 GB and 32 bytes unpacked", ZIP, lambda: zip_of_gigabytes(1), "limit of 4 GB"),
    Case("zip, a picture of 201 MB", ZIP, lambda: make.zipped({"a.png": bytes(201 * MB)}), "limit of 200 MB"),
    Case(
        "zip, 50,001 files",
        ZIP,
        lambda: make.zipped({f"{n}.txt": "" for n in range(50_001)}),
        "limit of 50,000",
    ),
    Case(
        "zip, 500 card lists of 5,000 rows",
        ZIP,
        lambda: make.zipped(dict.fromkeys((f"{n}.csv" for n in range(500)), make.card_list(5000))),
        "5,000",
    ),
]


def entities_in_entities():
    nested = make.tenfold('<!ENTITY e0 "ha">', lambda n, last: f'<!ENTITY e{n} "{f"&e{last};" * 10}">')
    return make.svg("<text>&e9;</text>", nested)


def shapes_in_shapes():
    def group(level, last):
        return f'<g id="g{level}">' + f'<use href="#g{last}"/>' * 10 + "</g>"

    return make.svg(make.tenfold('<rect id="g0" width="9" height="9"/>', group))


def huge_pattern():
    pattern = '<pattern id="p" width="40000" height="40000" patternUnits="userSpaceOnUse">'
    square = '<rect width="40000" height="40000" fill="{}"/>'
    return make.svg(f"{pattern}{square.format('red')}</pattern>{square.format('url(#p)')}")


def one_picture_many_times():
    return {"art/a.svg": make.svg('<image href="b.png"/>' * 5000), "art/b.png": make.png(4000, 4000)}


def cards_on_pages(pages):
    """Sixteen mini cards on each page of A4."""
    cards = (
        f"{40 + 126 * x} {60 + 180 * y} 126 180 re S {90 + 126 * x} {140 + 180 * y} 20 20 re f"
        for x in range(4)
        for y in range(4)
    )
    return make.pdf(pages, (595, 842), zlib.compress(" ".join(cards).encode()))


def saved_object(sheets, copies=1):
    """A deck of 100 faces from each sheet."""
    cuts = {key: {"FaceURL": f"{key}.png", "NumWidth": 10, "NumHeight": 10} for key in range(1, sheets + 1)}
    deck = {"DeckIDs": list(range(100, 100 * (sheets + 1))) * copies, "CustomDeck": cuts}
    pictures = {f"{key}.png": make.png(100, 140) for key in cuts}
    return {"a.json": json.dumps({"ObjectStates": [deck]}), **pictures}


SAVED = "art check a.json"
SAVED_OBJECTS = [
    inside("saved object, 2,000 faces", SAVED, lambda: saved_object(20), "Faces: 2000. Cards: 2000"),
    cheap("saved object, 2,100 faces", SAVED, lambda: saved_object(21), "limit of 2,000"),
    inside("saved object, 5,000 cards", SAVED, lambda: saved_object(1, 50), "Cards: 5000"),
    Case("saved object, 5,100 cards", SAVED, lambda: saved_object(1, 51), "limit is 5,000"),
    Case("saved object, 9 million cards", SAVED, lambda: saved_object(1, 90_000), "limit is 5,000"),
    Case(
        "saved object, 15 million objects",
        SAVED,
        lambda: filled('{"ObjectStates":[', "{},", "{}]}", 45 * MB),
        "limit of 100,000",
    ),
    inside(
        "saved object, 50 MB",
        SAVED,
        lambda: (files := saved_object(1)) | {"a.json": files["a.json"].ljust(50 * MB)},
        "Cards: 100",
    ),
    Case("saved object, 50 MB and a byte", SAVED, lambda: ('{"ObjectStates"', 50 * MB + 1), "limit of 50 MB"),
    Case(
        "saved object, bags in bags",
        SAVED,
        lambda: '{"ObjectStates":[' + '{"ContainedObjects":[' * 20_000 + "]}" * 20_001,
        "damaged",
    ),
]

SVG, SVGZ, PDF = "art check a.svg", "art check a.svgz", "art check a.pdf"
DRAWINGS = [
    inside("SVG, a billion pixels wide", SVG, lambda: make.svg("").replace("750", "1e9"), ONE_CARD),
    cheap("SVG, entities in entities", SVG, entities_in_entities, "limit on input amplification"),
    Case("SVG, shapes in shapes", SVG, shapes_in_shapes, "nodes limit"),
    Case("SVG, nested 100,000 deep", SVG, lambda: make.svg("<g>" * 10**5 + "</g>" * 10**5), "damaged"),
    cheap("SVG, a pattern of 1,600 megapixels", SVG, huge_pattern, TOO_HEAVY),
    Case("SVG, one picture 5,000 times", FOLDER, one_picture_many_times, "limit of 200 MB"),
    Case("SVGZ, 201 MB unpacked", SVGZ, lambda: gzip.compress(bytes(201 * MB), 1), "limit of 200 MB"),
    Case(
        "SVGZ, 50 million groups",
        SVGZ,
        lambda: gzip.compress(make.svg("<g/>" * 50_000_000).encode(), 1),
        TOO_HEAVY,
    ),
    inside("PDF, 2,000 pages", PDF, lambda: make.pdf(2000), "Faces: 2000. Cards: 2000. Problems: 0"),
    Case("PDF, 2,001 pages", PDF, lambda: make.pdf(2001), "limit of 2,000"),
    cheap(
        "PDF, two of 1,001 pages",
        FOLDER,
        lambda: dict.fromkeys(["art/a.pdf", "art/b.pdf"], make.pdf(1001)),
        "limit of 2,000",
    ),
    inside("PDF, 2,000 cards on 125 pages", PDF, lambda: cards_on_pages(125), "Faces: 2000. Cards: 2000"),
    Case("PDF, 2,016 cards on 126 pages", PDF, lambda: cards_on_pages(126), "limit of 2,000"),
    Case("PDF, 32,000 cards on 2,000 pages", PDF, lambda: cards_on_pages(2000), "limit of 2,000"),
    inside("PDF, a page a hair wide", PDF, lambda: make.pdf(size=(1, 14_000)), ONE_CARD),
    inside("PDF, a page 350 km wide", PDF, lambda: make.pdf(size=(10**9, 10**9)), ONE_CARD),
    cheap("PDF, a picture of 108 megapixels", PDF, lambda: make.pdf_of_a_picture(10_400), "100 megapixels"),
    Case(
        "PDF, 800 MB of drawing",
        PDF,
        lambda: make.pdf(content=zlib.compress(b"0 0 9 9 re f " * 64 * MB, 1)),
        TOO_HEAVY,
    ),
    Case("PDF, forms in forms", PDF, make.pdf_of_forms_in_forms, TOO_HEAVY),
]


def far_columns():
    return make.workbook_with_rows(
        "".join(f'<row><c r="XFD{row}"><v>1</v></c></row>' for row in range(3, 5000))
    )


def merged(ranges, rows=1):
    cells = "".join(f'<mergeCell ref="{each}"/>' for each in ranges)
    filled = [["name", "count"], *([f"Cat {n}", 1] for n in range(rows))]
    return make.workbook(
        filled, "xl/worksheets/sheet1.xml", "<pageMargins", f"<mergeCells>{cells}</mergeCells>"
    )


def many_styles():
    return make.workbook([["name"], ["Cat"]], "xl/styles.xml", "</cellXfs>", "<xf/>" * MB)


CSV, XLSX, ODS = "art check a.csv", "art check a.xlsx", "art check a.ods"
BUILDINGS, NOX = "cards check manhattan buildings.csv", "cards check nox cards.csv"
SIMULATE = "simulate nox --seats easy,easy --games 1 --jobs 1 --max-moves 2000 --cards cards.csv"
SHEETS = [
    inside("card sheet, 5,000 rows", BUILDINGS, lambda: make.buildings(5000), "No problems"),
    cheap("card sheet, 5,001 rows", BUILDINGS, lambda: make.buildings(5001), "limit of 5,000"),
    inside("card sheet, 5,000 cards", SIMULATE, lambda: make.nox_deck(5000), "1 game"),
    cheap("card sheet, 5,001 cards", NOX, lambda: make.nox_deck(5001), "limit is 5,000"),
    inside(
        "card sheet, 20 MB of blank lines",
        NOX,
        lambda: make.nox_deck(5000).ljust(20 * MB, "\n"),
        "No problems",
    ),
    cheap("card sheet, 20 MB and a byte", NOX, lambda: (make.nox_deck(5000), 20 * MB + 1), "limit of 20 MB"),
    inside("card list, 5,000 rows and cards", CSV, lambda: make.card_list(5000), "Cards: 5000. Problems: 0"),
    inside("card list, 5,000 rows, on the free table", "free a.csv", lambda: make.card_list(5000)),
    Case("card list, 5,001 rows", CSV, lambda: make.card_list(5001, 0), "limit of 5,000"),
    Case("card list, a billion cards", CSV, lambda: make.card_list(1, 10**9), "limit is 5,000"),
    Case("card list, 10 million rows", CSV, lambda: filled("name\n", "a\n"), "limit of 5,000"),
    Case(
        "card list, 20 MB of text",
        CSV,
        lambda: "name,text\n" + f"Cat,{'Mèo; ' * 698}\n" * 5000,
        "Cards: 5000. Problems: 5000",  # no card has room for so much
    ),
    inside("card list, 20 MB of empty cells", CSV, lambda: filled("name\nCat\n", ",,,\n"), ONE_CARD),
    Case(
        "card list, a row of 10 million cells",
        CSV,
        lambda: filled("name\nCat", ",a"),
        "limit of about 1,000,000",
    ),
    Case("card list, a cell of 20 MB", CSV, lambda: filled("name\n", "a"), "limit of 131,072"),
    inside(
        "XLSX, 5,000 rows",
        XLSX,
        lambda: make.workbook([["name"], *([n] for n in range(5000))]),
        "Cards: 5000",
    ),
    Case(
        "XLSX, 5,001 rows",
        XLSX,
        lambda: make.workbook([["name"], *([n] for n in range(5001))]),
        "limit of 5,000",
    ),
    inside("XLSX, a million empty rows", XLSX, lambda: make.workbook_with_rows("<row/>" * 10**6), ONE_CARD),
    inside("ODS, 5,000 rows", ODS, lambda: ods({"a": [["name"], row("Cat", times=5000)]}), "Cards: 5000"),
    Case(
        "ODS, a billion rows", ODS, lambda: ods({"a": [["name"], row("Cat", times=10**9)]}), "limit of 5,000"
    ),
    inside(
        "ODS, a million empty rows",
        ODS,
        lambda: ods({"a": [["name"], ["Cat"], "<table:table-row/>" * 10**6]}),
        ONE_CARD,
    ),
    Case(
        "ODS, 3 million cells",
        ODS,
        lambda: ods({"a": [row("<table:table-cell/>" * 3 * MB)]}),
        "limit of about 1,000,000",
    ),
    Case("ODS, 201 MB unpacked", ODS, lambda: ods({"a": [" " * 201 * MB]}), "limit of 200 MB"),
    Case("XLSX, 201 MB unpacked", XLSX, lambda: make.workbook_with_rows(" " * 201 * MB), "limit of 200 MB"),
    cheap(
        "XLSX, a row of 3 million cells",
        XLSX,
        lambda: make.workbook_with_rows(f"<row>{'<c/>' * 3 * MB}</row>"),
        "limit of about 1,000,000",
    ),
    Case(
        "XLSX, row number 2 billion",
        XLSX,
        lambda: make.workbook_with_rows('<row r="2000000000"/>'),
        "limit of about 1,000,000",
    ),
    Case("XLSX, 5,000 rows to column XFD", XLSX, far_columns, "limit of about 1,000,000"),
    Case(
        "XLSX, merged to the last cell",
        XLSX,
        lambda: merged(["B2:XFD1048576"]),
        ONE_CARD,
        works=True,
        cheap=True,
    ),
    inside(
        "XLSX, 150,000 merged ranges", XLSX, lambda: merged(f"D{n}:E{n}" for n in range(1, 150_001)), ONE_CARD
    ),
    cheap(
        "XLSX, 200,000 merged ranges", XLSX, lambda: merged(["D1:E1"] * 200_000), "limit of about 1,000,000"
    ),
    Case(
        "XLSX, ranges merged over each other",
        XLSX,
        lambda: merged(["B2:B9999"] * 9999, 2000),
        "limit of about 1,000,000",
    ),
    Case("XLSX, a million styles", XLSX, many_styles, "limit of about 1,000,000"),
]


def with_layout(inside="", width=60, size=0):
    page = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="90mm">'
    layout = page + '<text x="9" y="30">{{name}}</text>' + inside + "</svg>"
    return {"art/cards.csv": "name\nFerry\n", "art/layout.svg": layout.ljust(size)}


TOO_MUCH_LAYOUT = "at most 10000 elements"
LAYOUTS = [
    inside("layout, 20 MB", FOLDER, lambda: with_layout(size=20 * MB), ONE_CARD),
    Case("layout, 20 MB and a byte", FOLDER, lambda: with_layout(size=20 * MB + 1), "at most 20 MB"),
    inside("layout, 10,000 elements", FOLDER, lambda: with_layout("<g/>" * 9998), ONE_CARD),
    Case("layout, 10,001 elements", FOLDER, lambda: with_layout("<g/>" * 9999), TOO_MUCH_LAYOUT),
    inside("layout, 100 levels", FOLDER, lambda: with_layout("<g>" * 100 + "</g>" * 100), ONE_CARD),
    Case("layout, 101 levels", FOLDER, lambda: with_layout("<g>" * 101 + "</g>" * 101), TOO_MUCH_LAYOUT),
    Case(
        "layout, 50,001 letters", FOLDER, lambda: with_layout(f"<text>{'a' * 49_993}</text>"), TOO_MUCH_LAYOUT
    ),
    inside("layout, 1,000 mm wide", FOLDER, lambda: with_layout(width=1000), ONE_CARD),
    Case("layout, 1,001 mm wide", FOLDER, lambda: with_layout(width=1001), "from 10 to 1000 mm"),
    Case(
        "a cell of 100,000 letters",
        FOLDER,
        lambda: {"art/a.csv": "name,text\nA," + "so " * 33_334},
        "cut short",
    ),
]


def pack(files=("a/a.png",), sources=1, more=None):
    source = {"path": "a", "origin": "0" * 16}
    manifest = {"format": 1, "title": "a", "sources": [source] * sources, "files": list(files)}
    return make.zipped({MANIFEST: json.dumps(manifest), "a/a.png": make.png(5, 7), **(more or {})})


def notes(count=1, text="Dull", picture=None):
    note = {"game": "nox", "title": "NOX", "card": "7", "text": text}
    sent = [{"id": str(n), "note": note, "pictures": ["card"] if picture else []} for n in range(count)]
    return make.zipped({NOTES: json.dumps({"format": 1, "notes": sent}), "0-card.png": picture or b""})


def boards(copies):
    return {"art/board 200x200cm.png": make.png(20, 20), "art/l.csv": f"name,count\nboard 200x200cm,{copies}"}


PACK, MERGE, PRINT = "art check a.zip", "notes merge a.zip", "art print art --out a.pdf"
SHARED = [
    inside("pack, 100 sources", PACK, lambda: pack(sources=100), "Faces: 100"),
    Case("pack, 101 sources", PACK, lambda: pack(sources=101), "limit of 100"),
    inside("pack, 50,000 files", PACK, lambda: pack(more={f"{n}.txt": "" for n in range(49_998)}), ONE_CARD),
    Case(
        "pack, 50,001 files",
        PACK,
        lambda: pack(more={f"{n}.txt": "" for n in range(49_999)}),
        "limit of 50,000",
    ),
    Case("pack, a file of 201 MB", PACK, lambda: pack(more={"a/a.png": bytes(201 * MB)}), "limit of 200 MB"),
    Case(
        "pack, 4 GB and 32 MB unpacked",
        PACK,
        lambda: pack(more=dict.fromkeys((f"{n}.png" for n in range(32)), bytes(129 * MB))),
        "limit of 4,096 MB",
    ),
    Case(
        "pack, a list of contents of 21 MB",
        PACK,
        lambda: pack(more={MANIFEST: " " * 21 * MB}),
        "limit of 20 MB",
    ),
    cheap(
        "pack, nested a million deep", PACK, lambda: pack(more={MANIFEST: "[" * MB}), "contents is damaged"
    ),
    inside("notes, 5,000", MERGE, lambda: notes(5000), "5000 new notes"),
    cheap("notes, 5,001", MERGE, lambda: notes(5001), "limit is 5,000"),
    inside("notes, 400 characters", MERGE, lambda: notes(text="ễ" * 400), "1 new note"),
    Case("notes, 401 characters", MERGE, lambda: notes(text="ễ" * 401), "limit of 400"),
    Case("notes, a picture of 21 MB", MERGE, lambda: notes(picture=bytes(21 * MB)), "limit of 20 MB"),
    inside("print, 4,928 pages", PRINT, lambda: boards(56), "Wrote 4928 pages"),
    Case("print, 5,016 pages", PRINT, lambda: boards(57), "limit is 5,000"),
]

CASES = RECORDS + LAYOUTS + IMAGES + SOURCES + DRAWINGS + SAVED_OBJECTS + SHEETS + SHARED
