"""Couchtop's start: runs one command, and reports its errors. Only the commands that draw import pygame."""

import argparse
import errno
import multiprocessing
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from command_line.parser import build_parser
from game.console import OutputError, standard_streams
from game.sheets.encodings import use_encoding
from game.storage.inputs import protecting, refuse_if_input
from game.text import Message, UserError, _

OUTPUTS = ("out", "export", "report", "records", "templates")
"""The arguments that say where a command writes."""


def files_read(args: argparse.Namespace) -> Iterator[Path]:
    """Every file that a command will read, going by its arguments."""
    given = vars(args)
    if record := given.get("record"):
        yield record
    for folder in filter(None, map(given.get, ("cards", "compare_cards"))):
        from game.cards.files import find

        yield from find(args.game, folder).files.values()
    for source in filter(None, map(given.get, ("art", "source"))):
        from game.art.source_files import files_of

        yield from files_of(source, given.get("out"))


def run_command(args: argparse.Namespace) -> int:
    """No command that is told where to write can replace a file that it reads."""
    use_encoding(args.encoding)
    if vars(args).get("cards") and not args.game:
        raise UserError(Message("--cards needs --game, to say whose cards they are."))
    outputs = list(filter(None, map(vars(args).get, OUTPUTS)))
    with protecting(files_read(args) if outputs else ()):
        for path in outputs:
            refuse_if_input(path)
        return int(args.run(args))


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with standard_streams():
        try:
            try:
                return run_command(build_parser().parse_args(arguments))
            finally:
                sys.stdout.flush()
        except OutputError as error:
            # A reader such as `head` may close the pipe early, which is no error. Windows calls it EINVAL.
            if error.cause.errno not in (errno.EPIPE, errno.EINVAL):
                words = _("The output cannot be written: {cause}.", cause=error.cause.strerror)
                print(f"couchtop: {words}", file=sys.stderr)
            return 1
        except UserError as error:
            print(f"couchtop: {error}", file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            return 130


if __name__ == "__main__":
    sys.exit(main())
