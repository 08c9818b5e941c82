"""The `art` commands on a terminal. Each returns its exit status, and imports only what it needs."""

import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.art.components import Component
from game.art.messages import in_words
from game.art.problem import Cause
from game.art.reader import read_once
from game.art.source_files import folder_of
from game.console import show_progress
from game.sharing import ExportSettings, PrintSettings, Selection
from game.storage.inputs import protecting, refuse_if_input
from game.text import Counted, _, plain

if TYPE_CHECKING:
    from sprites.printing.pieces import Piece


def template(components: Sequence[Component], folder: Path, guides: bool) -> int:
    from sprites.printing.template import write_templates

    result = write_templates(components, folder, guides, show_progress)
    print(
        Counted(
            "Wrote {n} file to {path}.", "Wrote {n} files to {path}.", len(result.written), path=str(folder)
        )
    )
    if result.kept:
        print(Counted("Kept {n} file that was there.", "Kept {n} files that were there.", len(result.kept)))
    return 0


def check(paths: Sequence[Path], components: Sequence[Component], export: Path | None, as_json: bool) -> int:
    from sprites.printing.check import check

    # A pack of a table may have several sources.
    folders = [
        export and export / str(number) if paths[1:] else export for number in range(1, len(paths) + 1)
    ]
    reports = [check(path, components, to, show_progress) for path, to in zip(paths, folders, strict=True)]
    report = {key: [entry for each in reports for entry in each[key]] for key in reports[0]}
    if as_json:
        print(json.dumps(report))
    else:
        _print_cards(report["cards"], by_deck=not components)
        if report["ignored"]:
            print(_("Ignored:"))
        for ignored in report["ignored"]:
            print(f"  {plain(ignored['what'])}: {plain(ignored['why'])}")
        total = sum(card["count"] for card in report["cards"])
        print(
            _(
                "Faces: {faces}. Cards: {cards}. Problems: {n}.",
                faces=len(report["cards"]),
                cards=total,
                n=len(report["problems"]),
            )
        )
        for problem in report["problems"]:
            print(problem)
    return 1 if report["problems"] else 0


def _print_cards(cards: Sequence[Mapping[str, Any]], *, by_deck: bool) -> None:
    decks: dict[str, list[Mapping[str, Any]]] = {}
    for card in cards:
        decks.setdefault(card["deck"] if by_deck else "", []).append(card)
    for name, own in decks.items():
        if by_deck:
            print(_deck_line(name, own))
        for card in own:
            source = card["file"] or _("drawn from its row")
            print(f"{card['count']:>4} × {plain(card['name'])}  ({plain(source)})")


def _deck_line(name: str, cards: Sequence[Mapping[str, Any]]) -> str:
    sizes = {"{:.4g} × {:.4g} mm".format(*(round(side, 1) for side in card["size_mm"])) for card in cards}
    backs = {card["back"] for card in cards}
    if len(backs) > 1:
        back = _("several backs")
    else:
        back = _("back {file}", file=plain(file)) if (file := backs.pop()) else _("no back file")
    size = sizes.pop() if len(sizes) == 1 else _("several sizes")
    count = Counted("{n} card", "{n} cards", sum(card["count"] for card in cards))
    return f"{plain(name)}: {count}, {size}, {back}"


def print_and_play(
    paths: Sequence[Path],
    out: Path,
    game: str,
    components: Sequence[Component],
    settings: PrintSettings,
    selection: Selection,
) -> int:
    from sprites.printing.history import PrintHistory
    from sprites.printing.print_job import PrintJob

    with ExitStack() as stack:
        pieces, status = _read(paths, components, stack)
        refuse_if_input(out)  # a card list may name an earlier print
    if pieces is None:
        return 1
    job = PrintJob(pieces, settings, PrintHistory(paths, game), selection)
    if job.copies:
        job.write(out, show_progress)
        pages = len(job.pages.sides)
        print(Counted("Wrote {n} page to {path}.", "Wrote {n} pages to {path}.", pages, path=str(out)))
    else:
        print(_("No card is new or changed since the last print, so nothing was written."))
    for remark in job.remarks:
        print(remark)
    return status


def calibrate(out: Path, paper: str) -> int:
    from sprites.printing.calibration import calibration
    from sprites.printing.pages import PAPERS
    from sprites.printing.pdf import write_pdf

    write_pdf(calibration(PAPERS[paper]), out)
    print(Counted("Wrote {n} page to {path}.", "Wrote {n} pages to {path}.", 2, path=str(out)))
    return 0


def export(
    paths: Sequence[Path], out: Path, components: Sequence[Component], settings: ExportSettings
) -> int:
    from sprites.printing.export import export

    if settings.bleed and settings.to == "tts":
        words = _("Tabletop Simulator cuts nothing off, so it gets no bleed.")
        print(f"couchtop: {words}", file=sys.stderr)
    with ExitStack() as stack:
        pieces, status = _read(paths, components, stack, lossless=True)
        if pieces is None:
            return 1
        files, remarks = export(pieces, paths, out, settings, show_progress)
    print(Counted("Wrote {n} file to {path}.", "Wrote {n} files to {path}.", files, path=str(out)))
    for remark in remarks:
        print(remark)
    return status


def _read(
    paths: Sequence[Path], components: Sequence[Component], stack: ExitStack, *, lossless: bool = False
) -> "tuple[list[Piece] | None, int]":
    """Report the problems, and return the pieces, unless a source is refused, with the exit status."""
    from game.art.snapshot import snapshot
    from sprites.printing.pieces import pieces_of

    arts = []
    for path in paths:
        contents, choices = read_once(path, show_progress, lossless=lossless)
        stack.enter_context(protecting(folder_of(path) / file for file in contents.images))
        arts.append(snapshot(contents, choices, components, show_progress))
    # An empty folder gives a game's own art.
    problems = [p for art in arts for p in art.problems if not (components and p.cause is Cause.NO_ART)]
    for problem in problems:
        print(f"couchtop: {in_words(problem)}", file=sys.stderr)
    return None if any(art.refused for art in arts) else pieces_of(*arts), 1 if problems else 0
