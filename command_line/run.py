"""What each command does with its arguments. It imports only what it needs, and returns its exit status."""

import argparse
import gc
import glob
import importlib
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.records import check as checking
from game.rules import SetupError, games
from game.sharing import ExportSettings, PrintSettings

if TYPE_CHECKING:
    from game.art.components import Component
    from game.playtest.page import Pictures
    from game.playtest.study import Study
    from game.sheets.cards import Sheets


@cache
def load_the_scenes(module: str = "scenes.launch") -> None:
    """Import without collecting garbage: what the modules define lasts as long as the app."""
    gc.disable()
    importlib.import_module(module)
    games()
    gc.freeze()
    gc.enable()


def menu(args: argparse.Namespace) -> int:
    load_the_scenes()
    from scenes import launch

    launch.menu()
    return 0


def play(args: argparse.Namespace) -> int:
    load_the_scenes("scenes.launch.tables")
    from scenes.launch import tables

    art, cards = art_and_cards(args)
    try:
        tables.play(args.game, args.seats, args.seed, dict(args.option), args.lang, art, cards, args.phones)
    except SetupError as error:
        args.parser.error(str(error))
    return 0


def open_record(args: argparse.Namespace) -> int:
    load_the_scenes("scenes.launch.tables")
    from scenes.launch import tables

    tables.open_record(args.record, args.lang, art_and_cards(args)[0], args.phones)
    return 0


def shot(args: argparse.Namespace) -> int:
    load_the_scenes("scenes.launch.tables")
    from scenes.launch import tables

    try:
        tables.shot(args.record, args.out, args.move, args.seat, args.size, args.lang, art_and_cards(args)[0])
    except tables.OutOfRangeError as error:
        args.parser.error(str(error))
    return 0


def free(args: argparse.Namespace) -> int:
    load_the_scenes()
    from scenes import launch

    launch.free(args.source, args.phones)
    return 0


def art_and_cards(args: argparse.Namespace) -> tuple[Path | None, Path | None]:
    """Return `--art` and `--cards`. A pack gives its art and, unless others are named, its edited cards."""
    cards = vars(args).get("cards")
    if not args.art:
        return None, cards
    from game.packs.opening import art_at

    art = art_at(args.art)
    return art.sources[0], cards or art.cards_for(vars(args).get("game"))


def sources_and_components(args: argparse.Namespace) -> "tuple[Sequence[Path], Sequence[Component]]":
    from game.packs.opening import art_at

    art = art_at(args.source)
    return art.sources, components_of(args.game, sheets_in(args.cards or art.cards_for(args.game), args.game))


def sheets_in(folder: Path | None, game: str) -> "Sheets | None":
    from game.cards.reading import load

    return load(game, folder) if folder else None


def components_of(game: str | None, sheets: "Sheets | None") -> "Sequence[Component]":
    if game is None:
        return ()
    from scenes.table import presentation

    return presentation.components_of(game, sheets)


def art_template(args: argparse.Namespace) -> int:
    from sprites.printing import commands

    components = components_of(args.game, sheets_in(args.cards, args.game))
    return commands.template(components, args.templates, args.guides)


def art_check(args: argparse.Namespace) -> int:
    from sprites.printing import commands

    return commands.check(*sources_and_components(args), args.export, args.json)


def art_print(args: argparse.Namespace) -> int:
    from sprites.printing import commands

    settings = PrintSettings(args.paper, args.backs, args.bleed, tuple(args.back_offset))
    sources, components = sources_and_components(args)
    return commands.print_and_play(sources, args.out, args.game or "", components, settings, args.selection)


def art_calibrate(args: argparse.Namespace) -> int:
    from sprites.printing import commands

    return commands.calibrate(args.out, args.paper)


def art_export(args: argparse.Namespace) -> int:
    from sprites.printing import commands

    if args.url and args.to != "tts":
        args.parser.error("--url needs --to tts")
    settings = ExportSettings(args.to, args.bleed, args.url)
    sources, components = sources_and_components(args)
    return commands.export(sources, args.out, components, settings)


def pack(args: argparse.Namespace) -> int:
    from game.cards.files import games_in
    from game.packs import commands

    beside_the_art = args.source if args.game and args.game in games_in(args.source) else None
    sheets = sheets_in(args.cards or beside_the_art, args.game)
    return commands.pack(args.source, args.out, args.game or "", components_of(args.game, sheets), sheets)


def notes_send(args: argparse.Namespace) -> int:
    from game.packs import commands

    return commands.send_notes(args.source, args.game or "", args.name, args.out)


def notes_merge(args: argparse.Namespace) -> int:
    from game.packs import commands

    files = map(Path, expanded(list(map(str, args.files)))) if os.name == "nt" else args.files
    return commands.merge_notes(list(files), args.into)


def cards_export(args: argparse.Namespace) -> int:
    from game.cards import commands

    return commands.export_command(args.game, args.folder, args.xlsx)


def cards_check(args: argparse.Namespace) -> int:
    from game.cards import commands

    return commands.check_command(args.game, args.folder, args.json)


def expanded(patterns: Sequence[str]) -> list[str]:
    """Expand `*.json`, which Windows shells leave to the program. No file name there has a * or a ?."""
    files = []
    for pattern in patterns:
        is_pattern = "*" in pattern or "?" in pattern
        files += sorted(glob.glob(pattern) if is_pattern else []) or [pattern]  # noqa: PTH207
    return files


def check(args: argparse.Namespace) -> int:
    status = 0
    for file in expanded(args.files) if os.name == "nt" else args.files:
        verdict = checking.check(file)
        print(json.dumps(verdict) if args.json else checking.in_words(verdict))
        if "moves" not in verdict:
            status = 1
    return status


def review(args: argparse.Namespace) -> int:
    from game.coach import command

    try:
        return command.run(args.record, args.seat, args.jobs, as_json=args.json)
    except command.NoSuchSeatError as error:
        args.parser.error(str(error))
    return 2


def simulate(args: argparse.Namespace) -> int:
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
