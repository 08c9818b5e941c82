"""Headings and names, as they are compared: without case, accents or punctuation."""

import re
import unicodedata
from functools import lru_cache

_LONGEST = 200


@lru_cache(maxsize=8192)
def words_of(text: str) -> tuple[str, ...]:
    """`GameIcon`, `game_icon` and `Game icon` have the same words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=\d)", " ", text[:_LONGEST])
    letters = unicodedata.normalize("NFKD", spaced.casefold().replace("đ", "d"))
    return tuple(re.findall(r"[^\W_]+", re.sub(r"[\u0300-\u036f]", "", letters)))


def key_of(text: str) -> str:
    return "".join(words_of(text))
