"""Couchtop's command line: parse, then hand over. Only the commands that draw import pygame."""

import argparse
import errno
import gc
import glob
import importlib
import json
import multiprocessing
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.console import OutputError, standard_streams
from game.records import check
from game.rules import SetupError, games
from game.rules.setup import BOT_LEVELS
from game.sharing import MOST_OFFSET, ExportSettings, PrintSettings
from game.sheets.encodings import checked_encoding, use_encoding
from game.storage.inputs import protecting, refuse_if_input
from game.text import LANGUAGES, Message, UserError, _

if TYPE_CHECKING:
    from game.art.components import Component
    from game.playtest.page import Pictures
    from game.playtest.study import Study

SOURCE_HELP = "a folder, zip, image, PDF, card list or pack"
OUTPUTS = ("out", "export", "report", "records", "templates")
"""The arguments that say where a command writes."""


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
    run: Callable[[argparse.Namespace], int],
    summary: str,
) -> argparse.ArgumentParser:
    sub = commands.add_parser(name, help=summary, description=summary)
    sub.set_defaults(run=run, parser=sub)
    return sub


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="couchtop", description="Board games for one screen. With no command, opens the menu."
    )
    parser.set_defaults(run=run_menu, parser=parser, encoding=None)
    commands = parser.add_subparsers(metavar="COMMAND")

    command = partial(add_command, commands)

    play = command("play", run_play, "start a game")
    opener = command("open", run_open, "go on with a game, or replay a finished one")
    checker = command("check", run_check, "replay records through the rules, with no window")
    reviewer = command("review", run_review, "judge one seat's decisions in a record")
    shot = command("shot", run_shot, "draw a record's table into a picture")
    sim = command("simulate", run_simulate, "let bots play many games")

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
    reviewer.add_argument(
        "--jobs",
        type=whole_number(1),
        default=min(6, os.cpu_count() or 1),
        metavar="N",
        help="default: up to 6",
    )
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
    free = command("free", run_free, "lay any deck on the free table")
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
    template = command("template", run_art_template, "write every face as a rightly named file to paint over")
    checker = command("check", run_art_check, "list the cards as they were understood, and the problems")
    printer = command("print", run_art_print, "write a print-and-play PDF")
    exporter = command("export", run_art_export, "write pictures for a print shop or Tabletop Simulator")
    calibrator = command("calibrate", run_art_calibrate, "write a page that measures the offset of backs")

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
    packer = add_command(commands, "pack", run_pack, "put a prototype or a free table into one file")
    notes = commands.add_parser("notes", help="send your notes to a designer, and merge those of testers")
    command = partial(add_command, notes.add_subparsers(metavar="COMMAND", required=True))
    sender = command("send", run_notes_send, "write your notes on a prototype or a game into one file")
    merger = command("merge", run_notes_merge, "add testers' notes to your own")

    packer.add_argument("source", type=Path, metavar="PATH", help="a prototype, or a saved free table")
    packer.add_argument("--game", choices=list(games()), help="the game that this art is for")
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
    export = command("export", run_cards_export, "write the game's card sheets, to edit")
    checker = command("check", run_cards_check, "list the cards as they were understood, and the problems")

    for sub in (export, checker):
        sub.add_argument("game", choices=list(games()))
        sub.add_argument("folder", type=Path, metavar="DIR")
    export.add_argument("--xlsx", action="store_true", help="write XLSX in place of CSV")
    add_encoding_argument(checker)
    checker.add_argument("--json", action="store_true", help="print JSON only")


@cache
def load_the_scenes(module: str = "scenes.launch") -> None:
    """Import without collecting garbage: what the modules define lasts as long as the app."""
    gc.disable()
    importlib.import_module(module)
    games()
    gc.freeze()
    gc.enable()


def run_menu(args: argparse.Namespace) -> int:
    load_the_scenes()
    from scenes import launch

    launch.menu()
    return 0


def run_play(args: argparse.Namespace) -> int:
    load_the_scenes("scenes.launch.tables")
    from scenes.launch import tables

    try:
        tables.play(
            args.game, args.seats, args.seed, dict(args.option), args.lang, args.art, args.cards, args.phones
        )
    except SetupError as error:
        args.parser.error(str(error))
    return 0


def run_open(args: argparse.Namespace) -> int:
    load_the_scenes("scenes.launch.tables")
    from scenes.launch import tables

    tables.open_record(args.record, args.lang, args.art, args.phones)
    return 0


def run_shot(args: argparse.Namespace) -> int:
    load_the_scenes("scenes.launch.tables")
    from scenes.launch import tables

    try:
        tables.shot(args.record, args.out, args.move, args.seat, args.size, args.lang, args.art)
    except tables.OutOfRangeError as error:
        args.parser.error(str(error))
    return 0


def run_free(args: argparse.Namespace) -> int:
    load_the_scenes()
    from scenes import launch

    launch.free(args.source, args.phones)
    return 0


def sources_of(path: Path) -> Sequence[Path]:
    from game.packs import opening

    return opening.sources_of(path)


def art_components(game: str | None, cards: Path | None) -> "Sequence[Component]":
    if game is None and cards:
        raise UserError(Message("--cards needs --game, to say whose cards they are."))
    if game is None:
        return ()
    from game.cards.reading import load
    from scenes.table.presentation import components_of

    return components_of(game, load(game, cards) if cards else None)


def run_art_template(args: argparse.Namespace) -> int:
    from sprites.printing import commands

    return commands.template(art_components(args.game, args.cards), args.templates, args.guides)


def run_art_check(args: argparse.Namespace) -> int:
    from sprites.printing import commands

    return commands.check(
        sources_of(args.source), art_components(args.game, args.cards), args.export, args.json
    )


def run_art_print(args: argparse.Namespace) -> int:
    from sprites.printing import commands

    settings = PrintSettings(args.paper, args.backs, args.bleed, tuple(args.back_offset))
    sources, components = sources_of(args.source), art_components(args.game, args.cards)
    return commands.print_and_play(sources, args.out, args.game or "", components, settings, args.selection)


def run_art_calibrate(args: argparse.Namespace) -> int:
    from sprites.printing import commands

    return commands.calibrate(args.out, args.paper)


def run_art_export(args: argparse.Namespace) -> int:
    from sprites.printing import commands

    if args.url and args.to != "tts":
        args.parser.error("--url needs --to tts")
    if args.bleed and args.to == "tts":
        words = _("Tabletop Simulator cuts nothing off, so it gets no bleed.")
        print(f"couchtop: {words}", file=sys.stderr)
    settings = ExportSettings(args.to, args.bleed, args.url)
    return commands.export(sources_of(args.source), args.out, art_components(args.game, args.cards), settings)


def run_pack(args: argparse.Namespace) -> int:
    from game.packs import commands

    return commands.pack(args.source, args.out, args.game or "", art_components(args.game, None))


def run_notes_send(args: argparse.Namespace) -> int:
    from game.packs import commands

    return commands.send_notes(args.source, args.game or "", args.name, args.out)


def run_notes_merge(args: argparse.Namespace) -> int:
    from game.packs import commands

    files = map(Path, expanded(list(map(str, args.files)))) if os.name == "nt" else args.files
    return commands.merge_notes(list(files), args.into)


def run_cards_export(args: argparse.Namespace) -> int:
    from game.cards import commands

    return commands.export_command(args.game, args.folder, args.xlsx)


def run_cards_check(args: argparse.Namespace) -> int:
    from game.cards import commands

    return commands.check_command(args.game, args.folder, args.json)


def expanded(patterns: Sequence[str]) -> list[str]:
    """Expand `*.json`, which Windows shells leave to the program. No file name there has a * or a ?."""
    files = []
    for pattern in patterns:
        is_pattern = "*" in pattern or "?" in pattern
        files += sorted(glob.glob(pattern) if is_pattern else []) or [pattern]  # noqa: PTH207
    return files


def run_check(args: argparse.Namespace) -> int:
    status = 0
    for file in expanded(args.files) if os.name == "nt" else args.files:
        verdict = check.check(file)
        print(json.dumps(verdict) if args.json else check.in_words(verdict))
        if "moves" not in verdict:
            status = 1
    return status


def run_review(args: argparse.Namespace) -> int:
    from game.coach import command

    try:
        return command.run(args.record, args.seat, args.jobs, as_json=args.json)
    except command.NoSuchSeatError as error:
        args.parser.error(str(error))
    return 2


def run_simulate(args: argparse.Namespace) -> int:
    from game.playtest import command
    from game.playtest.reruns import SECOND_SET
    from game.playtest.simulate import Simulation

    def with_cards(plan: Simulation, folder: Path | None) -> Simulation:
        if folder is None:
            return plan
        from game.cards.reading import load

        return replace(plan, sheets=load(args.game, folder, partial(print, "couchtop:", file=sys.stderr)))

    seats, seed, options = tuple(args.seats), args.seed or 0, dict(args.option)
    first = with_cards(
        Simulation(args.game, seats, args.games, seed, options, args.max_moves, args.records), args.cards
    )
    plans = [first]
    if args.compare_cards or args.compare_option or args.compare_seed is not None:
        second = replace(
            first,
            seed=seed if args.compare_seed is None else args.compare_seed,
            options=options | dict(args.compare_option),
            records_prefix=SECOND_SET,
        )
        plans.append(with_cards(second, args.compare_cards))
    names = [
        folder.resolve().name if folder else "" for folder in (args.cards, args.compare_cards or args.cards)
    ]
    try:
        return command.run(plans, names, args.jobs, args.json, args.report, draw_cards)
    except SetupError as error:
        args.parser.error(str(error))
    return 2


def draw_cards(study: "Study") -> "Pictures":
    from scenes.lab.pictures import pictures_of

    return pictures_of(study)


def files_read(args: argparse.Namespace) -> Iterator[Path]:
    """Every file that a command will read, going by its arguments."""
    given = vars(args)
    if record := given.get("record"):
        yield record
    for folder in filter(None, map(given.get, ("cards", "compare_cards"))):
        from game.cards.files import find

        yield from find(args.game, folder).files.values() if args.game else ()
    for source in filter(None, map(given.get, ("art", "source"))):
        from game.art.source_files import files_of

        yield from files_of(source, given.get("out"))


def run_command(args: argparse.Namespace) -> int:
    """No command that is told where to write can replace a file that it reads."""
    use_encoding(args.encoding)
    outputs = list(filter(None, map(vars(args).get, OUTPUTS)))
    with protecting(files_read(args) if outputs else ()):
        for path in outputs:
            refuse_if_input(path)
        if vars(args).get("art"):
            args.art = sources_of(args.art)[0]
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
