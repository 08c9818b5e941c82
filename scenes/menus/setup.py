"""Setting up a game: seats, variants and house rules. It opens as it was last left."""

import random
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.playtest.cards import games_in
from game.records import House
from game.rules import Match, Seat, Setup, SetupError, games
from game.rules.contract import AnyRules
from game.rules.setup import MAX_NAME_LENGTH, check_seats
from game.sheets import SheetError
from game.text import _, excerpt, plain
from scenes.app import App
from scenes.games import PRESENTATIONS
from scenes.menus import parts
from scenes.menus.card_choice import CardChoice
from scenes.menus.long_rows import paged
from scenes.menus.rules import RulesPage
from scenes.preferences import LastSetup
from scenes.presentation import Options, Presentation
from scenes.scene import Scene
from scenes.studio.sources import holds_art
from scenes.table.parts import LEVEL_NAMES, OFFERED_LEVELS, Avatar, colour_numbers
from scenes.table.play import start_game
from scenes.table.session import NAMES, default_seats, fresh_seed, unused_name
from scenes.tutorial import start_tutorial
from scenes.ui.page import Button, Field, Page, in_a_row, lit
from sprites.marks import Label, Outline
from sprites.palette import GOLD, MUTED, SEATS
from sprites.text import Weight

SEAT_PITCH = 62


class SetupScene(Scene):
    def __init__(self, app: App, game: Presentation) -> None:
        super().__init__(app)
        self.game = game
        self.rules_type = games()[game.id].rules
        self.cards = CardChoice(app, game.id, self._seats_changed)
        self.row_pages: dict[str, int] = {}
        last = self._last_setup()
        self.seats = [replace(seat, name=plain(seat.name)) for seat in last.seats]
        self.options: dict[str, Any] = dict(last.options)
        self.house = last.house
        self._seats_changed()

    def _last_setup(self) -> LastSetup:
        try:
            last = self.app.preferences.setups[self.game.id]
            check_seats(last.seats, self.rules_type.player_counts)
        except (KeyError, SetupError):
            seats = default_seats(self.game.first_seats)
            together = self.game.is_cooperative(self.rules_type(len(seats)))
            return LastSetup(seats, house=House("open") if together else House())
        return last

    def _rules(self, options: Options) -> AnyRules:
        try:
            return self.rules_type(len(self.seats), options, self.cards.sheets)
        except SheetError:  # too few cards for so many players, which the start will say
            return self.rules_type(len(self.seats), options)

    def _why_not(self, options: Options) -> str:
        try:
            self._rules(options)
        except SetupError as error:
            return str(error)
        return ""

    def _cooperative(self) -> bool:
        return self.game.is_cooperative(self._rules(self.options))

    def _seats_changed(self) -> None:
        """Let go of any option that this many players, or these cards, cannot have."""
        wanted, self.options = self.options, {}
        for key, value in wanted.items():
            if not self._why_not({**self.options, key: value}):
                self.options[key] = value
        self.refresh()

    def build(self) -> Page:
        app, page = self.app, Page([parts.room(self.app.screen)], default="start")
        body = parts.sheet(page, app.screen, 1232, 676, _("New game of {game}", game=self.game.title))
        self._about(page, FRect(body.left, body.top + 4, 190, body.height - 60))
        self._seats(page, FRect(body.left + 218, body.top, 540, body.height - 60))
        self.cards.add_to(page, FRect(body.left + 218, body.top + 452, 540, parts.CHOICE_HEIGHT))
        self._variants(page, FRect(body.right - 392, body.top, 392, parts.CHOICE_HEIGHT + 8))
        rules = Button(
            "rules", _("Rules"), lambda: app.scenes.push(RulesPage(app, self.game, self._rules({})))
        )
        start = Button("start", _("Start the game"), self._start, style="primary")
        learn = Button("learn", _("Learn to play"), partial(start_tutorial, app, self.game.id))
        parts.footer(page, body, [Button("back", _("Back"), app.scenes.pop), rules, learn], [start])
        minutes = max(5, 5 * round(self.game.minutes(self._rules(self.options)) / 5))
        length = FRect(body.right - 480, body.bottom - 42, 310, 42)
        page.marks.append(Label(_("About {n} minutes", n=minutes), length, 16, GOLD, Weight.BOLD, "right"))
        return page

    def _about(self, page: Page, column: FRect) -> None:
        cover = FRect(column.topleft, (column.width, column.width * 760 / 600))
        blurb = FRect(column.left, cover.bottom + 22, column.width, 66)
        page.marks += [
            *parts.box_cover(self.game, cover),
            Label(str(self.game.blurb), blurb, 15, wrap=True, top=True),
            Label(
                str(self.game.credit),
                FRect(blurb.bottomleft, (blurb.width, 120)),
                12,
                MUTED,
                wrap=True,
                top=True,
            ),
        ]

    # Seats

    def _seats(self, page: Page, column: FRect) -> None:
        counts = self.rules_type.player_counts
        page.marks.append(parts.heading(_("Players, in the order of play"), column))
        row = FRect(column.left, column.top + 24, column.width, 44)
        for index in range(counts[-1]):
            if index < len(self.seats):
                self._seat(page, row, index)
            elif index == len(self.seats):
                page.controls.append(Button("add", _("Add a player"), self._add_seat, row))
            else:
                page.marks.append(Outline(row, radius=16))
            row = row.move(0, SEAT_PITCH)
        page.controls += in_a_row([Button("shuffle", _("Shuffle the seats"), self._shuffle_seats)], row)

    def _seat(self, page: Page, row: FRect, index: int) -> None:
        seat, fewest = self.seats[index], self.rules_type.player_counts[0]
        page.marks.append(Avatar(self.seats, index, (row.left + 17, row.centery), 34))
        name = FRect(row.left + 42, row.top, 156, row.height)
        disc = FRect(row.left - 1, row.centery - 18, 36, 36)
        known = [*reversed(self.app.preferences.colours), *NAMES]
        free = [each for each in dict.fromkeys(known) if all(each != other.name for other in self.seats)]
        page.controls += [
            Button(
                f"colour/{index}", "", partial(self._recolour, index), disc, "bare", tip=_("Another colour")
            ),
            Field(f"name/{index}", seat.name, partial(self._rename, index), name, MAX_NAME_LENGTH, free),
        ]
        levels = [
            Button(
                f"seat/{index}/{level}",
                str(LEVEL_NAMES[level]),
                partial(self._set_level, index, level),
                style=lit(seat.bot == level),
                tip=_level_tip(level),
            )
            for level in OFFERED_LEVELS
        ]
        page.controls += in_a_row(
            levels, FRect(name.right + 8, row.top, row.width - 206 - 44, row.height), "fill", gap=4
        )
        page.controls.append(
            Button(
                f"remove/{index}",
                "",
                partial(self._remove_seat, index),
                FRect(row.right - 36, row.top + 4, 36, 36),
                icon="close",
                tip=_("Remove this seat"),
                why_not="" if len(self.seats) > fewest else _("This game cannot have fewer players."),
            )
        )

    def _rename(self, index: int, name: str) -> None:
        self.seats[index] = replace(self.seats[index], name=name[:MAX_NAME_LENGTH])
        if name in self.app.preferences.colours:
            self._give_colour(index, self.app.preferences.colours[name])
        self.refresh()

    def _recolour(self, index: int) -> None:
        self._give_colour(index, (colour_numbers(self.seats)[index] + 1) % len(SEATS))
        self.refresh()

    def _give_colour(self, index: int, colour: int) -> None:
        """Whoever has it lets go of it."""
        self.seats = [
            replace(
                seat, colour=colour if number == index else None if seat.colour == colour else seat.colour
            )
            for number, seat in enumerate(self.seats)
        ]

    def _set_level(self, index: int, level: str | None) -> None:
        self.seats[index] = replace(self.seats[index], bot=level)
        self.refresh()

    def _add_seat(self) -> None:
        self.seats.append(Seat(unused_name(self.seats), "normal"))
        self._seats_changed()

    def _remove_seat(self, index: int) -> None:
        del self.seats[index]
        self.app.clicks.ignore_repeats()
        self._seats_changed()

    def _shuffle_seats(self) -> None:
        random.shuffle(self.seats)
        self.refresh()

    # Variants

    def _variants(self, page: Page, row: FRect) -> None:
        def chosen(options: Options) -> list[list[bool]]:
            return [[pick.chosen for pick in each.picks] for each in self.game.variants(self._rules(options))]

        presets = []
        for name, (label, options) in self.game.presets.items():
            why_not = self._why_not(options)
            current = not why_not and chosen(options) == chosen(self.options)
            presets.append(
                Button(
                    name, str(label), partial(self._set_options, options), style=lit(current), why_not=why_not
                )
            )
        rows = {_("Quick choice"): presets} if presets else {}
        for number, variant in enumerate(self.game.variants(self._rules(self.options))):
            rows[variant.title] = [
                Button(
                    f"variant/{number}/{index}",
                    pick.label,
                    partial(self._set_options, {**self.options, **pick.options}),
                    style=lit(pick.chosen),
                    tip=pick.tip,
                    why_not=pick.why_not or self._why_not({**self.options, **pick.options}),
                )
                for index, pick in enumerate(variant.picks)
            ]
        for title, buttons in (rows | self._house_rows()).items():
            shown = paged(buttons, row.width, self.row_pages.get(title, 0), partial(self._turn_row, title))
            parts.choice(page, row, title, shown)
            row = row.move(0, row.height)

    def _turn_row(self, title: str, to: int) -> None:
        self.row_pages[title] = to
        self.refresh()

    def _house_rows(self) -> dict[str, list[Button]]:
        def agree(name: str, label: str, tip: str, **change: Any) -> Button:
            house = replace(self.house, **change)
            return Button(
                name, label, partial(self._set_house, house), style=lit(house == self.house), tip=tip
            )

        if sum(seat.bot is None for seat in self.seats) < 2:
            return {}
        hands = [
            agree(
                "handover",
                _("Hand over"),
                _("Hands stay face down until their owner is ready."),
                hands="handover",
            ),
            agree(
                "peek", _("Hold to peek"), _("Your hand shows only while you hold the P key."), hands="peek"
            ),
            agree("open", _("Open hands"), _("Everybody’s hand lies face up."), hands="open"),
        ]
        return {
            _("Hands at one screen"): [hands[-1], *hands[:-1]] if self._cooperative() else hands,
            _("Taking moves back"): [
                agree(
                    "own turn",
                    _("Within a turn"),
                    _("Undo stops at a drawn card, and at the end of your turn."),
                    free_undo=False,
                ),
                agree("free undo", _("Free undo"), _("Any move can be taken back."), free_undo=True),
            ],
        }

    def _set_options(self, options: Options) -> None:
        was_cooperative, self.options = self._cooperative(), dict(options)
        if self._cooperative() != was_cooperative:
            self.house = replace(self.house, hands="handover" if was_cooperative else "open")
        self.refresh()

    def _set_house(self, house: House) -> None:
        self.house = house
        self.refresh()

    def dropped(self, path: Path) -> None:
        has_art, name = holds_art(path), excerpt(path.name)
        sheets_of = games_in(path) or ([] if has_art or _lists_art(path) else games_in(path, by_name=True))
        if has_art or not sheets_of:
            self.app.wardrobe[self.game.id].add(path)
            self.app.tell(_("The game will be played with the art of “{name}”.", name=name))
        if self.game.id in sheets_of:
            self.cards.use(path)
            if has_art and not self.cards.has_problems:
                self.app.tell(_("The game will be played with the cards and the art of “{name}”.", name=name))
        elif sheets_of and not has_art:
            other = PRESENTATIONS[sheets_of[0]].title
            self.app.tell(_("“{name}” holds cards for {game}.", name=name, game=other), bad=True)

    def _start(self) -> None:
        wanted = self.options
        self.cards.read_again()
        if self.cards.has_problems:
            self.cards.show_findings()
            return
        if self.options != wanted:
            self.app.tell(_("The sheets have changed, and so have the options. Look them over."), bad=True)
            return
        for index, seat in enumerate(self.seats):
            self.seats[index] = replace(seat, name=seat.name or unused_name(self.seats))
        seats = tuple(self.seats)
        try:
            match = Match(Setup(self.game.id, seats, self.options, fresh_seed()), self.cards.sheets)
        except SheetError as error:
            self.app.tell(str(error.message), bad=True)
            return
        self.app.wardrobe[self.game.id].follow(match.rules.sheets)
        start_game(self.app, match, self.house)
        self.app.preferences.setups[self.game.id] = LastSetup(seats, self.options, self.house)
        for seat, colour in zip(seats, colour_numbers(seats), strict=True):
            if seat.bot is None:
                self.app.preferences.colours.pop(seat.name, None)
                self.app.preferences.colours[seat.name] = colour
        self.app.save_preferences()


def _lists_art(path: Path) -> bool:
    """Whether it is a card list beside its pictures."""
    return bool(path.suffix) and holds_art(path.parent)


def _level_tip(level: str | None) -> str:
    return {
        None: _("Someone at this screen."),
        "easy": _("A bot that makes a beginner’s mistakes."),
        "normal": _("A bot that plays sensibly and counts cards."),
        "hard": _("The strongest bot. Like the others, it sees only its own cards."),
    }[level]
