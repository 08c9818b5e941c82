"""A text file's bytes as text: UTF-8, UTF-16, Windows-1252 or Windows-1258."""

import codecs
import re
import unicodedata

from game.sheets.faults import Fault, UnreadableSheetError
from game.text import Message

_TONES = dict.fromkeys(map(ord, "\u0300\u0301\u0303\u0309\u0323"))
_WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u0323])+|₫")
_TONE_ON_A_CONSONANT = re.compile(r"(?<![aăâeêioôơuưy])[\u0300-\u0323]")
_SYLLABLE = re.compile(
    r"[đ₫]|(?:ngh?|[cgknpt]h|tr|qu|gi|[bcdđghklmnrstvx])?"
    r"(?:[aâeêioôơuưy]{1,3}(?:ch|n[gh]?|[cmpt])?|o?ă(?:ng?|[cmpt]))"
)
_UTF8_LETTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")
SCRAMBLED_MARK = codecs.BOM_UTF8.decode("cp1252")
"""The byte-order mark, in a file that a spreadsheet opened in the wrong encoding."""
_AS_BYTES = {
    ord(bytes([byte]).decode("cp1252", "ignore") or chr(0xF100 + byte)): byte for byte in range(128, 160)
}
"""Windows-1252 beyond Latin-1. LibreOffice keeps the five bytes that are no character from U+F100 on."""
_EVIDENCE = 200_000
"""Characters enough to tell the two code pages apart."""


def decode(file: str, data: bytes) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        row = len((data[: error.start].decode(encoding, "replace") + ".").splitlines())
        cause = Message("the text is damaged, or mixes encodings. Save it as CSV UTF-8.")
        raise UnreadableSheetError(Fault(file, cause, row)) from error


def unscrambled(text: str) -> str:
    """UTF-8 that was opened as Windows-1252, as it was meant. What was typed since stays as it is."""
    try:
        return text.translate(_AS_BYTES).encode("latin-1").decode("utf-8-sig")
    except UnicodeError:
        return text


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_LE, codecs.BOM_BE)):
        return "utf-16"
    start = data[:200]
    if start.count(0) * 4 > len(start):
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    # Windows' code pages form a UTF-8 letter only by rare accident.
    strays = data.decode("utf-8", "replace").count("\ufffd")
    if data.startswith(codecs.BOM_UTF8) or strays <= len(_UTF8_LETTER.findall(data[:_EVIDENCE])):
        return "utf-8"
    return "cp1258" if _is_vietnamese(data[:_EVIDENCE]) else "cp1252"


def _is_vietnamese(data: bytes) -> bool:
    """Both code pages accept nearly any bytes, so the words that they read differently decide."""
    votes = 0
    for word in _WORD.findall(data.decode("cp1258", "replace")):
        if word.encode("cp1258").decode("cp1252", "replace") != word:
            word = word.lower()
            bare = unicodedata.normalize("NFC", unicodedata.normalize("NFD", word).translate(_TONES))
            votes += 1 if _SYLLABLE.fullmatch(bare) and not _TONE_ON_A_CONSONANT.search(word) else -1
    return votes > 0
