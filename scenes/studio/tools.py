"""The Studio's tools that write files: templates, a new prototype, and printing and sharing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.art import starters
from game.rules import games
from game.text import Counted, UserError, _, plain
from scenes.core.dialog import Alert
from scenes.core.exports import offer_to_open
from scenes.core.file_chooser import FileChooser
from scenes.core.jobs import BackgroundJob
from scenes.core.page import Button
from scenes.core.services import Services
from scenes.core.ui import Ui
from scenes.sharing.subject import Subject
from scenes.studio.state import StudioState


def _ask(ui: Ui, title: str, words: str, answers: dict[str, tuple[str, Callable[[], object]]]) -> None:
    def answer(action: Callable[[], object]) -> None:
        ui.scenes.pop()
        action()

    buttons = [
        Button(name, label, partial(answer, action), style="primary")
        for name, (label, action) in answers.items()
    ]
    ui.scenes.push(Alert(ui, title, words, _("Cancel"), buttons, primary=False))


def ask_for_templates(ui: Ui, state: StudioState, show_art: Callable[[Path], None]) -> None:
    def write(chosen: Path, *, guides: bool) -> None:
        from sprites.printing.template import Written, write_templates

        folder = (chosen if chosen.is_dir() else chosen.parent) / f"{state.game_art.game}-art"

        def done(result: Written) -> None:
            show_art(folder)
            words = Counted(
                "{n} file to paint over. Save one, and it shows here at once.",
                "{n} files to paint over. Save one, and it shows here at once.",
                len(result.written) + len(result.kept),
            )
            offer_to_open(ui, _("The templates are ready"), str(words), folder)

        work = partial(write_templates, state.components, folder, guides)
        BackgroundJob(ui, _("Writing the templates…"), work, done)

    def choose(*, guides: bool) -> None:
        ui.scenes.push(FileChooser(ui, _("Where should the new folder go?"), partial(write, guides=guides)))

    words = _(
        "Every face is written as a rightly named picture, at print size. "
        "Guides add the bleed and mark the safe area. No file of yours is replaced."
    )
    answers = {
        "plain": (_("Without guides"), partial(choose, guides=False)),
        "guides": (_("With guides"), partial(choose, guides=True)),
    }
    _ask(ui, _("Templates"), words, dict(answers))


def start_prototype(ui: Ui, state: StudioState, show_art: Callable[[Path], None]) -> None:
    """An empty folder that is open takes the card list. Otherwise the user says where it goes."""

    def write(chosen: Path) -> None:
        try:
            card_list = starters.start_prototype(chosen if chosen.is_dir() else chosen.parent)
        except UserError as error:
            ui.scenes.push(Alert(ui, _("That did not work"), str(error), _("OK")))
            return
        show_art(card_list.parent)
        words = _("Open this card list in a spreadsheet. Each time you save it, the cards change.")
        offer_to_open(ui, _("Your prototype is ready"), words, card_list)

    if (art_set := state.game_art.current) and starters.is_empty(art_set.source):
        write(art_set.source)
    else:
        note = _("An empty folder is used as it is. In any other, a new one is made.")
        ui.scenes.push(FileChooser(ui, _("Where should your prototype go?"), write, note))


def print_and_share(services: Services, state: StudioState) -> None:
    from scenes.sharing.dialog import open_sharing  # late: it needs numpy

    art_set, game = state.game_art.current, state.game_art.game if state.components else ""
    title = str(games()[game].title) if game else plain(art_set.source.stem) if art_set else ""
    open_sharing(services, Subject(title, (art_set,) if art_set else (), game, components=state.components))
