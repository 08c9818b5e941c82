"""The strip in which the review asks what it cannot know, one question at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.art.problem import Cause
from game.art.slicing import UNCUT
from game.text import Counted, _, excerpt
from scenes.core.encoding_choice import encoding_button
from scenes.core.page import Button, Page, in_a_row
from scenes.core.services import Services
from scenes.importing.editor import ChoiceEditor
from scenes.importing.slicer import open_slicer
from sprites.canvas import centred
from sprites.marks import Icon, Label, Panel
from sprites.palette import GOLD, SHEET
from sprites.text import Weight

HEIGHT = 56


@dataclass(frozen=True)
class Question:
    icon: str
    words: str
    answers: list[Button]
    default: str = ""
    """The answer that Enter gives. Without one, Enter still goes on to the table."""

    def lay_out(self, page: Page, rect: FRect) -> None:
        buttons = in_a_row(self.answers, centred(rect.center, rect.width - 20, 36), "right", gap=6)
        words = FRect(rect.left + 52, rect.top + 4, buttons[0].rect.left - rect.left - 64, rect.height - 8)
        page.add(
            Panel(rect, SHEET, 14, GOLD, 2),
            Icon(self.icon, FRect(rect.left + 16, rect.top, 24, rect.height), GOLD),
            Label(self.words, words, 15, weight=Weight.BOLD, wrap=True),
            *buttons,
        )
        page.default = self.default or page.default


def open_question(
    services: Services, editor: ChoiceEditor, show_problems: Callable[[], None] | None
) -> Question | None:
    """Return the most pressing question. `show_problems` is None while they are on view."""
    art, art_set = editor.art, editor.art_set
    if art.undecoded:
        words = _(
            "“{name}” is not UTF-8, so its encoding must be chosen.", name=excerpt(art.undecoded[0].path.name)
        )
        return Question(
            "warning", words, [encoding_button("encoding", services, art.legacy, art_set.reload)], "encoding"
        )
    if art.folders_up_wanted > editor.choices.folders_up:
        return _about_the_parent_folder(editor)
    if (sheet := art.undecided) and sheet.file not in editor.choices.slicings:
        grid = "{} × {}".format(*sheet.guess)
        words = _("“{name}” looks like a sheet of {grid} cards.", name=excerpt(sheet.file), grid=grid)
        answers = [
            Button("whole", _("It is one picture"), partial(editor.cut, sheet.file, UNCUT)),
            Button(
                "cut", _("Cut it…"), partial(open_slicer, services.ui, editor, sheet.file), style="primary"
            ),
        ]
        return Question("grid", words, answers, "cut")
    if art.problems and show_problems:
        count = Counted(
            "{n} problem may have cost cards.", "{n} problems may have cost cards.", len(art.problems)
        )
        if all(problem.cause in (Cause.DESIGN, Cause.LAYOUT) for problem in art.problems):
            count = Counted(
                "{n} problem shows on the cards.", "{n} problems show on the cards.", len(art.problems)
            )
        return Question("warning", str(count), [Button("problems", _("See why"), show_problems)])
    return _about_uncut_pages(services, editor) if art.uncut else None


def _about_uncut_pages(services: Services, editor: ChoiceEditor) -> Question:
    uncut = editor.art.uncut
    first = uncut[0]
    name = f"“{excerpt(first.file)}”"
    if first.has_neighbours:
        name += f" ({_('Page {n}', n=first.page.number)})"
    if len(uncut) == 1:
        words, keep = _("{name} is uncut, and may hold several cards.", name=name), _("It is one picture")
    else:
        words = _(
            "{n} pages are uncut, and may hold several cards. The first is {name}.", n=len(uncut), name=name
        )
        keep = _("Leave them whole")
    cut = partial(open_slicer, services.ui, editor, first.file, first.page.number)
    answers = [
        Button("whole", keep, partial(editor.leave_whole, uncut)),
        Button("cut", _("Cut it…"), cut, style="primary"),
    ]
    return Question("grid", words, answers)


def _about_the_parent_folder(editor: ChoiceEditor) -> Question:
    source, wanted = editor.art_set.source.absolute(), editor.art.folders_up_wanted
    folders = [source, *source.parents] if source.is_dir() else list(source.parents)
    folder = folders[min(wanted, len(folders) - 1)]
    words = _(
        "The list’s pictures may lie outside this folder, in “{name}”. Nothing there has been read.",
        name=excerpt(folder.name or folder),
    )
    allow = partial(editor.set_folders_up, wanted)
    button = Button("parent", _("Open the parent folder"), allow, style="primary", tip=excerpt(folder, 200))
    return Question("folder", words, [button])
