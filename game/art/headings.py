"""The headings that designers and their tools give to the columns of a card list."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

from game.art import names
from game.art.choices import Role
from game.sheets.table import bare_heading


class Certainty(IntEnum):
    """How surely a heading gives its column a role. The surest column gets it."""

    DOUBTFUL = 0
    """It often means something else, as `#` and `id` do."""
    WORDED = 1
    """One of its words names the role, as in `Copies in deck`."""
    USUAL = 2
    SECOND = 3
    OWN = 4
    """It is one of the format's own headings. Two such columns for one role must agree."""


_HEADINGS: dict[Certainty, dict[Role, str]] = {
    Certainty.OWN: {
        "name": "name, card name, tên",
        "count": "count, qty, quantity, copies, số lượng",
        "image": "image, file, filename, image file, picture, front, ảnh, hình",
        "back": "back, back image, mặt sau",
        "text": "text, card text, nội dung",
    },
    Certainty.SECOND: {
        "name": "card, title",
        "count": "amount",
        "image": "art, face, img",
        "text": "description, effect",
    },
    Certainty.USUAL: {
        "name": "label, card title, nickname, tên thẻ, tên bài, tên lá bài, tiêu đề, lá bài, thẻ, titel, "
        "kartenname, karte, bezeichnung, nom, titre, carte, nombre, título, carta, nome, titolo, naam, "
        "kaart, nazwa, tytuł, karta, název, jméno, namn, navn, nimi, név, название, имя, карта, назва",
        "count": "card count, item count, qnt, qnty, quant, cnt, frequency, freq, multiplicity, repeat, "
        "how many, in deck, sl, số lá, số bản, số thẻ, anzahl, anz, menge, stück, stückzahl, "
        "kopien, quantité, qté, exemplaires, nombre, nb, cantidad, cant, copias, quantità, copie, "
        "quantidade, qtd, qtde, aantal, ilość, liczba, sztuk, počet, antal, antall, määrä, darab, "
        "количество, кол-во, кількість",
        "image": "artwork, illustration, photo, pic, graphic, portrait, sprite, card art, card face, card "
        "front, face url, front url, hình ảnh, mặt trước, minh họa, tranh, bild, grafik, datei, "
        "vorderseite, fichier, recto, visuel, imagen, ilustración, archivo, anverso, immagine, fronte, "
        "imagem, arquivo, frente, afbeelding, plaatje, obraz, obrazek, grafika, kuva, kép, изображение, "
        "картинка, зображення",
        "back": "card back, backside, back face, back art, back url, lưng bài, mặt lưng, rückseite, dos, "
        "verso, reverso, dorso, retro, achterkant, rewers, rub, baksida, рубашка",
        "text": "rules, rule, rules text, ability, abilities, effects, body, desc, content, action, "
        "instructions, prompt, question, mô tả, hiệu ứng, luật, kỹ năng, chức năng, tác dụng, văn bản, "
        "beschreibung, effekt, fähigkeit, regeltext, kartentext, texte, effet, capacité, règle, texto, "
        "descripción, efecto, habilidad, testo, descrizione, effetto, abilità, descrição, efeito, "
        "habilidade, tekst, beschrijving, omschrijving, opis, efekt, popis, beskrivning, beskrivelse, "
        "kuvaus, leírás, текст, описание, эффект, опис",
        "deck": "deck, deck name, card deck, pile, stack, bộ bài, bộ, chồng bài, stapel, kartenstapel, "
        "paquet, pioche, mazo, baraja, mazzo, baralho, talia, balíček, kortlek, pakka, pakli, колода",
    },
    Certainty.DOUBTFUL: {
        "name": "id, card id, key, code, slug, mã",
        "count": "number, num, n, x, cards, total",
        "text": "flavor, flavour, flavor text, flavour text, power, special, details",
    },
}
_WORDS: dict[Role, str] = {
    "back": r"\bback\b.*\b(image|img|file|path|art|picture)\b|\b(image|img|file)\b.*\bback\b",
    "count": r"\b(copies|qty|quantity|anzahl|quantite|cantidad|exemplaires)\b"
    r"|^(card )?(dupes?|duplicat(e|es|ions?)|repeats|repetitions?|occurrences?|instances|multiples)$"
    r"|\b(card|deck|print|copy|total) (count|amount)\b|^(count|amount|number|num|no) (in|per|to) "
    r"|^(number|num|no|nb|nombre|numero|amount) (of |de |di )?(cards|cartes|cartas|carte)$|^so luong\b",
    "image": r"\b(image|img|art|artwork|picture|illustration|imagen|bild)\b|^file (name|path)$",
    "name": r"\b(name|title)\b|^(nom|nombre|nome|ten)\b",
    "text": r"\b(text|description|effect|ability|rules|texte|texto)\b",
}
_NOT_OF_THE_CARD = re.compile(
    r"\b(icons?|symbol|background|bg|frame|border|template|layout|font|size|colou?r|artist|author|credits?|"
    r"set|flavou?r|notes?|prompt|width|height|offset|scale)\b"
)
_TERMS = re.compile(
    r"(card )?(type|kind|category|class|suit|rank|value|cost|points|rarity|level|faction|colou?r|id|"
    r"loai|typ|tipo|categorie|categoria|kategorie)"
)
"""Words that head a column of no role, and are hardly ever a card's own."""
_ON_THE_CARD = re.compile(r"flavou?r|colou?r", re.IGNORECASE)
_OF_FILES = re.compile(r"image|img|picture|file|path|url|^anh$|^hinh")
_CODES = frozenset(map(bare_heading, _HEADINGS[Certainty.DOUBTFUL]["name"].split(", ")))
_LONGEST = 40
"""A longer cell is a sentence, whatever words it has."""


def _by_spelling() -> dict[str, dict[Role, Certainty]]:
    meanings: dict[str, dict[Role, Certainty]] = {}
    for certainty, roles in _HEADINGS.items():
        for role, headings in roles.items():
            for heading in headings.split(", "):
                meanings.setdefault(bare_heading(heading), {})[role] = certainty
    return meanings


_MEANINGS = _by_spelling()


@lru_cache(maxsize=4096)
def meanings(heading: str) -> Sequence[tuple[Role, Certainty]]:
    """The roles that a heading may stand for. `nombre` is a name in Spanish and a count in French."""
    heading = heading.partition("::")[0]  # VirtualTabletop writes cardCount::INTERNAL
    if found := _MEANINGS.get(bare_heading(heading)):
        return tuple(found.items())
    run_together = re.fullmatch(r"card(\D+)\d?", bare_heading(heading))  # cardimg, cardtext1
    if run_together and (found := _MEANINGS.get(run_together[1])):
        return tuple((role, min(certainty, Certainty.USUAL)) for role, certainty in found.items())
    if heading == "#":
        return (("count", Certainty.DOUBTFUL),)
    if len(heading) > _LONGEST or heading.endswith(".") or is_not_of_the_card(heading):
        return ()
    words = " ".join(names.words(heading.replace("#", " number ")))
    return tuple((role, Certainty.WORDED) for role, pattern in _WORDS.items() if re.search(pattern, words))


def is_not_of_the_card(heading: str) -> bool:
    """Whether a column is about something else than the card's own name, picture or text: `Icon file`."""
    return bool(_NOT_OF_THE_CARD.search(" ".join(names.words(heading[:_LONGEST]))))


def is_remark(heading: str) -> bool:
    """Whether a column, such as `id` or `Artist`, is too little to make a card's picture an illustration."""
    return is_code(heading) or (is_not_of_the_card(heading) and not _ON_THE_CARD.search(heading))


def is_term(heading: str) -> bool:
    return bool(_TERMS.fullmatch(" ".join(names.words(heading[:_LONGEST]))))


def is_of_files(heading: str) -> bool:
    """Whether a column's cells must be files. Under `Art`, `Front` or `Back` they may be plain words."""
    return bool(_OF_FILES.search(bare_heading(heading)))


def is_code(heading: str) -> bool:
    return bare_heading(heading.partition("::")[0]) in _CODES
