"""Every command with its arguments."""

import argparse
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from command_line import run
from command_line.values import encoding, offset, option, phones_address, picture_size, seats_of, whole_number
from game.rules import games
from game.rules.setup import BOT_LEVELS
from game.text import LANGUAGES

SOURCE_HELP = "a folder, zip, image, PDF, card list or pack"


def add_encoding_argument(*commands: argparse.ArgumentParser) -> None:
    for sub in commands:
        sub.add_argument(
            "--encoding",
            type=encoding,
            metavar="NAME",
            help="the encoding of CSV files that are not UTF-8, such as windows-1251",
        )


def add_command(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]",
    name: str,
    action: Callable[[argparse.Namespace], int],
    summary: str,
) -> argparse.ArgumentParser:
    sub = commands.add_parser(name, help=summary, description=summary)
    sub.set_defaults(run=action, parser=sub)
    return sub


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="couchtop", description="Board games for one screen. With no command, opens the menu."
    )
    parser.set_defaults(run=run.menu, parser=parser, encoding=None)
    commands = parser.add_subparsers(metavar="COMMAND")

    command = partial(add_command, commands)

    play = command("play", run.play, "start a game")
    opener = command("open", run.open_record, "go on with a game, or replay a finished one")
    checker = command("check", run.check, "replay records through the rules, with no window")
    reviewer = command("review", run.review, "judge one seat's decisions in a record")
    shot = command("shot", run.shot, "draw a record's table into a picture")
    sim = command("simulate", run.simulate, "let bots play many games")

    for sub in (play, sim):
        sub.add_argument("game", choices=list(games()))
        sub.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deals")
        sub.add_argument(
            "--option", type=option, action="append", default=[], metavar="KEY=VALUE", help="a rules option"
        )
        sub.add_argument("--cards", type=Path, metavar="DIR", help="a folder of your own card sheets")
    for sub in (opener, shot):
        sub.add_argument("record", type=Path)
    for sub in (play, opener, shot):
        sub.add_argument("--lang", choices=list(LANGUAGES))
        sub.add_argument("--art", type=Path, metavar="DIR", help="your own art: a folder, zip or image")
    reviewer.add_argument("record", type=Path)
    reviewer.add_argument("--seat", type=whole_number(1), required=True, metavar="N", help="whose decisions")
    reviewer.add_argument("--jobs", type=whole_number(1), metavar="N", help="default: up to 6")
    for sub in (checker, reviewer, sim):
        sub.add_argument("--json", action="store_true", help="print JSON only")

    play.add_argument(
        "--seats",
        type=seats_of("human", *BOT_LEVELS),
        metavar="A,B",
        help="human, easy, normal or hard for each seat (default: you and a normal bot, or you alone)",
    )
    checker.add_argument("files", nargs="+", metavar="RECORD")
    shot.add_argument("--out", type=Path, required=True, metavar="PNG")
    shot.add_argument("--move", type=whole_number(0), metavar="N", help="after N moves (default: all)")
    shot.add_argument("--seat", type=whole_number(1), metavar="N", help="whose hand (default: to move)")
    shot.add_argument("--size", type=picture_size, default="1920x1080", metavar="WxH")
    sim.add_argument(
        "--seats", type=seats_of(*BOT_LEVELS), required=True, metavar="A,B", help=", ".join(BOT_LEVELS)
    )
    sim.add_argument("--games", type=whole_number(1), required=True, metavar="N")
    sim.add_argument(
        "--jobs", type=whole_number(1), default=os.cpu_count() or 1, metavar="N", help="default: all cores"
    )
    sim.add_argument("--max-moves", type=whole_number(1), default=20_000, metavar="N", help="default: 20000")
    sim.add_argument("--records", type=Path, metavar="DIR", help="write each game's record here")
    add_report_arguments(sim)
    add_art_commands(
        commands.add_parser("art", help="make templates for your own art; check, print and export it")
    )
    add_cards_commands(commands.add_parser("cards", help="export a game's card sheets, and check your own"))
    add_pack_commands(commands)
    free = command("free", run.free, "lay any deck on the free table")
    free.add_argument("source", type=Path, metavar="DIR", help=SOURCE_HELP)
    for sub in (play, opener, free):
        sub.add_argument(
            "--phones",
            nargs="?",
            const=(None, None),
            type=phones_address,
            metavar="ADDRESS:PORT",
            help="put the hands on phones (default: this computer's home address; port 0 picks a free one)",
        )
    add_encoding_argument(play, opener, shot, sim, free)
    return parser


def add_report_arguments(sim: argparse.ArgumentParser) -> None:
    sim.add_argument(
        "--report",
        type=Path,
        metavar="HTML",
        help="write a page of charts, with CSV data and replays beside it",
    )
    second = sim.add_argument_group("comparison", "Play every game again with these changes, and compare.")
    second.add_argument("--compare-cards", type=Path, metavar="DIR", help="other card sheets")
    second.add_argument("--compare-option", type=option, action="append", default=[], metavar="KEY=VALUE")
    second.add_argument("--compare-seed", type=int, metavar="N", help="other deals (default: the same)")


def add_art_commands(parser: argparse.ArgumentParser) -> None:
    command = partial(add_command, parser.add_subparsers(metavar="COMMAND", required=True))
    template = command("template", run.art_template, "write every face as a rightly named file to paint over")
    checker = command("check", run.art_check, "list the cards as they were understood, and the problems")
    printer = command("print", run.art_print, "write a print-and-play PDF")
    exporter = command("export", run.art_export, "write pictures for a print shop or Tabletop Simulator")
    calibrator = command("calibrate", run.art_calibrate, "write a page that measures the offset of backs")

    template.add_argument("game", choices=list(games()))
    template.add_argument("templates", type=Path, metavar="DIR", help="files that are there are kept")
    template.add_argument("--guides", action="store_true", help="add bleed, and mark the safe area")
    for sub in (checker, printer, exporter):
        sub.add_argument("source", type=Path, metavar="DIR", help=SOURCE_HELP)
        sub.add_argument("--game", choices=list(games()), help="default: every image is a card")
    for sub in (template, checker, printer, exporter):
        sub.add_argument("--cards", type=Path, metavar="DIR", help="the game's cards, from your own sheets")
    checker.add_argument("--export", type=Path, metavar="DIR", help="write each face here as PNG")
    checker.add_argument("--json", action="store_true", help="print JSON only")
    for sub in (printer, calibrator):
        sub.add_argument("--out", type=Path, required=True, metavar="PDF")
        sub.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4")
    add_print_arguments(printer)
    exporter.add_argument("--to", type=str.lower, choices=["tts", "png"], required=True)
    exporter.add_argument("--out", type=Path, required=True, metavar="DIR")
    exporter.add_argument("--bleed", action="store_true", help="add 3.175 mm of bleed to each PNG")
    exporter.add_argument("--url", default="", help="for tts: where on the web you will put the pictures")
    add_encoding_argument(template, checker, printer, exporter)


def add_print_arguments(printer: argparse.ArgumentParser) -> None:
    printer.add_argument("--bleed", action="store_true", help="add 3.175 mm of bleed")
    printer.add_argument(
        "--backs",
        type=str.lower,
        choices=["auto", "duplex", "fold", "none"],
        default="auto",
        help="on the other side, across a fold, or left out (auto: duplex for decks that have backs)",
    )
    printer.add_argument(
        "--back-offset",
        type=offset,
        nargs=2,
        default=(0, 0),
        metavar=("RIGHT", "DOWN"),
        help="move the backs by these millimetres, as read from `art calibrate`",
    )
    printer.set_defaults(selection="all")
    which = printer.add_mutually_exclusive_group()
    for name, summary in {
        "changed": "only cards that are new or changed since the last print",
        "again": "the cards of the last print once more",
    }.items():
        which.add_argument(f"--{name}", dest="selection", action="store_const", const=name, help=summary)


def add_pack_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    packer = add_command(commands, "pack", run.pack, "put a prototype or a free table into one file")
    notes = commands.add_parser("notes", help="send your notes to a designer, and merge those of testers")
    command = partial(add_command, notes.add_subparsers(metavar="COMMAND", required=True))
    sender = command("send", run.notes_send, "write your notes on a prototype or a game into one file")
    merger = command("merge", run.notes_merge, "add testers' notes to your own")

    packer.add_argument("source", type=Path, metavar="PATH", help="a prototype, or a saved free table")
    packer.add_argument("--game", choices=list(games()), help="the game that this art is for")
    packer.add_argument("--cards", type=Path, metavar="DIR", help="your own card sheets of that game")
    subject = sender.add_mutually_exclusive_group(required=True)
    subject.add_argument("source", type=Path, nargs="?", metavar="PATH", help="a pack, prototype or table")
    subject.add_argument("--game", choices=list(games()))
    sender.add_argument("--name", required=True, help="your name, for the designer")
    for sub in (packer, sender):
        sub.add_argument("--out", type=Path, required=True, metavar="FILE.zip")
    merger.add_argument("files", type=Path, nargs="+", metavar="FILE.zip")
    merger.add_argument("--into", type=Path, metavar="PATH", help="the prototype, if it has moved since")
    add_encoding_argument(packer)


def add_cards_commands(parser: argparse.ArgumentParser) -> None:
    command = partial(add_command, parser.add_subparsers(metavar="COMMAND", required=True))
    export = command("export", run.cards_export, "write the game's card sheets, to edit")
    checker = command("check", run.cards_check, "list the cards as they were understood, and the problems")

    for sub in (export, checker):
        sub.add_argument("game", choices=list(games()))
        sub.add_argument("folder", type=Path, metavar="DIR")
    export.add_argument("--xlsx", action="store_true", help="write XLSX in place of CSV")
    add_encoding_argument(checker)
    checker.add_argument("--json", action="store_true", help="print JSON only")
