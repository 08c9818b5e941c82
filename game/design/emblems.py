"""What stands in the window of a card that has no picture."""

import re
import unicodedata
from functools import cache

from game import graphemes
from game.design import fonts, icons, markup
from game.design.words import words_of

_LONGEST = 100
_DRAWN_IN_LINES = "\N{VARIATION SELECTOR-15}"
_EMOJI = (
    *range(0x2600, 0x2700),
    *range(0x1F300, 0x1F600),
    *range(0x1F680, 0x1F700),
    *range(0x1F950, 0x1FAC0),
)
_OTHER_NAMES = {
    "🐉": "drake, wyrm, wyvern, hydra, rồng",
    "👹": "monster, ogre, troll, orc, demon, beast, quái vật",
    "👺": "goblin, yêu tinh",
    "👻": "spirit, wraith, ma",
    "🧙": "wizard, witch, sorcerer, druid, phù thủy",
    "🥷": "thief, rogue, assassin, bandit",
    "⚔": "battle, war, duel, warrior, knight, soldier, army, chiến binh, hiệp sĩ",
    "🏹": "bow, archer, ranger, hunter, cung thủ",
    "🏰": "fortress, fort, keep, tower, citadel, palace, lâu đài",
    "🏛": "temple, library, bank, museum, monument, đền",
    "🧱": "wall, clay, tường, gạch",
    "⛏": "mine, miner, quarry, mỏ",
    "⚒": "forge, smith, blacksmith, workshop",
    "🏗": "crane, blueprint",
    "⚖": "market, trade, trader, merchant, law, judge, chợ",
    "⚓": "harbour, harbor, port, dock, cảng",
    "⛵": "galleon, sail, sailor",
    "🌊": "wave, sea, ocean, river, flood, biển, sông",
    "📜": "event, quest, sự kiện",
    "⛅": "weather, thời tiết",
    "🌳": "tree, oak, cây",
    "🌸": "flower, hoa",
    "🌉": "bridge",
    "🏮": "lantern, đèn lồng",
    "🗺": "map, explorer, bản đồ",
    "🪐": "planet, hành tinh",
    "💥": "blast, explosion",
    "🩹": "bandage",
    "🚗": "car, xe",
    "🐕": "puppy, hound, chó",
    "🐈": "kitten, mèo",
    "🐅": "hổ",
    "🐺": "sói",
    "🐻": "gấu",
    "🐍": "serpent, rắn",
    "🐎": "ngựa",
    "🦦": "rái cá",
    "🐟": "cá",
    "🐦": "heron, crow, raven, sparrow, chim, diệc",
    "⛰": "núi",
}


def emblem_for(title: str, type_line: str) -> str:
    """Markup for a picture that the title or the type suggests, or else for the title's number or initial."""
    if suggested := _suggested_by(title) or _suggested_by(type_line):
        return suggested
    words = markup.plain_text(title[:_LONGEST])
    if number := re.fullmatch(r"(?:\D* )?([+-]?\d{1,3})", words):
        return number[1]
    letters = graphemes.split(re.sub(r"(?i)^(a|an|the) +(?=\w)", "", words))
    return next((letter.upper() for letter in letters if letter[0].isalnum()), "★")


def _suggested_by(text: str) -> str:
    """The last word that has a picture wins. Accents count, since without them many short words are alike."""
    words = words_of(text) if text.isascii() else re.findall(r"[^\W\d_]+", text[:_LONGEST].casefold())
    for end in range(len(words), 0, -1):
        last = words[end - 1]
        for phrase in (" ".join(words[max(0, end - 2) : end]), last, last.removesuffix("s")):
            if icon := icons.depicting(phrase):
                return f"{{{icon}}}"
            if emoji := _emoji_by_name().get(phrase):
                return emoji + _DRAWN_IN_LINES
    return ""


@cache
def _emoji_by_name() -> dict[str, str]:
    drawn = (chr(code) for code in _EMOJI if code in fonts.code_points(fonts.EMOJI))
    named = {unicodedata.name(emoji, "").lower().removesuffix(" face"): emoji for emoji in drawn}
    return named | {word: emoji for emoji, words in _OTHER_NAMES.items() for word in words.split(", ")}
