"""The `simulate` command: its progress bar, Ctrl+C, and what it prints."""

import json
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.playtest.parallel import Stop
from game.playtest.reruns import SECOND_SET, delete_earlier, earlier_records
from game.playtest.simulate import Simulation, in_words, simulate
from game.storage.files import check_writable
from game.text import _

if TYPE_CHECKING:
    from game.playtest.page import Pictures
    from game.playtest.study import Study

INTERRUPTED = 130


def run(
    plans: Sequence[Simulation],
    names: Sequence[str],
    jobs: int,
    as_json: bool,
    page: Path | None,
    draw: Callable[["Study"], "Pictures"],
) -> int:
    """Run the simulation. A second plan is compared with the first. `draw` is called only for a report."""
    games = plans[0].games
    for plan in plans:
        plan.match(0)  # a mistyped option must not cost the earlier records
    earlier = earlier_records(plans)
    with _ctrl_c() as stop:
        if page or len(plans) > 1:
            summary, words = _study(plans, names, jobs, stop, page, draw, earlier)
        else:
            _clear_records(plans, earlier)
            with _progress(games) as advance:
                summary = simulate(plans[0], jobs, stop, advance)
            words = in_words(summary)
    interrupted = summary["games"] < games
    if interrupted:
        summary["interrupted"] = True
        print(_("Stopped after {n} of {total} games", n=summary["games"], total=games), file=sys.stderr)
    print(json.dumps(summary) if as_json else words)
    return INTERRUPTED if interrupted else 0


def _clear_records(plans: Sequence[Simulation], earlier: Sequence[Path]) -> None:
    """Delete the earlier records. This comes last before the games, when nothing else can refuse the run."""
    if folder := plans[0].records:
        for plan in plans:
            check_writable(folder / plan.record_name(0))
        delete_earlier(earlier, folder / SECOND_SET)


def _study(
    plans: Sequence[Simulation],
    names: Sequence[str],
    jobs: int,
    stop: Stop,
    page: Path | None,
    draw: Callable[["Study"], "Pictures"],
    earlier: Sequence[Path],
) -> tuple[dict[str, Any], str]:
    # These are imported late, so that a plain run starts no slower.
    from game.playtest import findings
    from game.playtest.report import Report
    from game.playtest.study import LETTERS, Study

    study = Study(*plans, names=names)
    report = Report(study, page) if page else None
    try:
        _clear_records(plans, earlier)
        with _progress(study.plan.games) as advance:
            for games in study.play(jobs, stop):
                if report:
                    report.add(games)
                advance()
        if report and study.games:
            report.write(draw(study))
    finally:
        if report:
            report.close()

    summary, *others = (side.tally.summary() for side in study.sides)
    lines = [in_words(summary)]
    if study.compares and study.games:
        lines = [
            f"{letter}: {findings.set_name(study, index)}\n{in_words(each)}\n"
            for index, (letter, each) in enumerate(zip(LETTERS, (summary, *others), strict=True))
        ]
        lines.append(f"{findings.verdict(study)}. {findings.assurance(study)}")
        for each in findings.findings(study):
            title = f"{each.title} ({each.edit})" if each.edit else each.title
            lines.append(f"- {title}: " + "\n  ".join(each.sentences))
        beyond_chance = [
            {
                **each.key._asdict(),
                "a": each.a,
                "b": each.b,
                "adjusted_p": each.adjusted_p,
                "against": each.against,
            }
            for each in study.differences()
            if each.beyond_chance
        ]
        summary["comparison"] = {"b": others[0], "findings": beyond_chance, **study.edits()}
    if page and study.games:
        summary["report"] = str(page)
        lines.append(_("The report is in {path}", path=str(page)))
    return summary, "\n".join(lines)


@contextmanager
def _ctrl_c() -> Iterator[Stop]:
    """The first Ctrl+C asks the games to stop. The second ends the program."""
    pressed = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield pressed.is_set  # signals go to the main thread alone
        return

    def note(*_signal: object) -> None:
        if pressed.is_set():
            raise KeyboardInterrupt
        pressed.set()

    before = signal.signal(signal.SIGINT, note)
    try:
        yield pressed.is_set
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _progress(games: int) -> Iterator[Callable[[], object]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from tqdm import tqdm

    form = "{percentage:3.0f}% |{bar}| {n_fmt}/{total_fmt} · " + _("{time} left", time="{remaining}")
    with tqdm(total=games, bar_format=form, leave=False, smoothing=0, dynamic_ncols=True) as bar:
        yield bar.update
