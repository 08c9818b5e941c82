"""The frame of the map and the calendar: the game's place, a title, and whose progress is shown."""

from contextlib import suppress

from msgspec.structs import replace
from pygame import FRect

from assets import asset
from game.challenges.progress import ProgressBook
from game.challenges.summary import latest_player
from game.records import players
from game.rules import Seat
from game.storage.files import FileError
from game.text import _
from scenes.core.page import Button, Page, in_a_row
from scenes.core.player_editor import colour_number, portrait_name, portrait_of
from scenes.core.player_picker import player_dialog
from scenes.core.scene import Scene
from scenes.core.services import Services
from sprites import text
from sprites.marks import Illustration, Label, Panel
from sprites.palette import BAR, CORAL, GOLD, PAPER, WHITE, faded
from sprites.text import Weight

BAR_HEIGHT = 64


class PlayersPlace(Scene):
    def __init__(self, services: Services, game: str, player: Seat | None = None) -> None:
        super().__init__(services.ui)
        self.services, self.game = services, game
        self._show(player or latest_player(self.ui.preferences.colours))

    def _show(self, player: Seat) -> None:
        self.player = replace(player, colour=colour_number(player), portrait=portrait_name(player))
        self.book = ProgressBook(player.name, self.game)

    def _change_player(self, player: Seat) -> None:
        self._show(player)
        self.remember_player()
        self.rebuild()

    def remember_player(self) -> None:
        """They are then listed under Players, and the home screen shows their stars."""
        with suppress(FileError):  # their progress is in the same folder, and its failure is reported
            players.remember([self.player])

    def backdrop(self) -> Illustration:
        picture = asset(self.game, "challenges", "map.svg")
        return Illustration(
            picture if picture.exists() else asset(self.game, "art", "box.svg"), self.ui.screen
        )

    def add_bar(self, page: Page, title: str, about: str) -> FRect:
        """Returns the player's button, beside which there is room."""
        ui, bar = self.ui, FRect(0, 0, self.ui.screen.width, BAR_HEIGHT)
        strip = bar.inflate(-28, -22)
        (back,) = in_a_row([Button("back", _("Back"), ui.scenes.pop)], strip, least=96)
        name_width = min(220, text.width_of(self.player.name, 17, Weight.BOLD) + 2)
        chip = strip.move_to(width=name_width + 68, right=strip.right)
        words = FRect(back.rect.right + 18, 5, 640, 38)
        page.add(
            Panel(bar, BAR, 0),
            back,
            Label(title, words, 30, PAPER, Weight.TITLE),
            Label(about, words.move_to(top=40, height=20), 14, GOLD, Weight.BOLD),
            Panel(chip, faded(WHITE, 36), chip.height),
            portrait_of(self.player, (chip.left + 21, chip.centery), 44),
            Label(
                self.player.name, chip.move_to(left=chip.left + 52, width=name_width), 17, weight=Weight.BOLD
            ),
            Button("player", self.player.name, self._ask_who, chip, "bare", tip=_("Choose another player")),
        )
        if cause := next(iter(self.book.unreadable.values()), None):
            foot = FRect(0, ui.screen.bottom - 28, ui.screen.width, 28)
            left_out = _("Files left out: {n}. {cause}", n=len(self.book.unreadable), cause=str(cause))
            page.add(Panel(foot, BAR, 0), Label(left_out, foot, 14, CORAL, align="centre"))
        return chip

    def _ask_who(self) -> None:
        self.ui.scenes.push(player_dialog(self.ui, [self.player], self._change_player))
