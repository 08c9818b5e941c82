"""Readers for the values of arguments, which argparse calls."""

import argparse
import re
from collections.abc import Callable

from game.sharing import MOST_OFFSET
from game.sheets.encodings import checked_encoding
from game.text import UserError


def whole_number(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of {least} or more")
        return int(text)

    return read


def seats_of(*allowed: str) -> Callable[[str], list[str]]:
    def read(text: str) -> list[str]:
        seats = [seat.strip().lower() for seat in text.split(",")]
        for seat in seats:
            if seat not in allowed:
                raise argparse.ArgumentTypeError(f"{seat!r} is not one of {', '.join(allowed)}")
        return seats

    return read


def option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key.strip(), value.strip()


def picture_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)[xX×](\d+)", text)
    if not found or not (320 <= int(found[1]) <= 7680 and 180 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size from 320x180 to 7680x4320")
    return int(found[1]), int(found[2])


def offset(text: str) -> float:
    if not re.fullmatch(r"[-+]?\d*\.?\d+", text) or abs(float(text)) > MOST_OFFSET:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from -{MOST_OFFSET} to {MOST_OFFSET}")
    return float(text)


def phones_address(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(\d{1,3}(?:\.\d{1,3}){3}):(\d{1,5})", text, re.ASCII)
    if not found or int(found[2]) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not ADDRESS:PORT, such as 192.168.1.20:8642")
    return found[1], int(found[2])


def encoding(name: str) -> str:
    try:
        return checked_encoding(name)
    except UserError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
