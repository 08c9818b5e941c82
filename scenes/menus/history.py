"""One player's games, with their rating and accuracy over time."""

from collections import Counter
from functools import partial
from statistics import fmean

from pygame import FRect

from game.records.history import STILL_OPEN, PastGame, present_ratings
from game.records.players import Directory
from game.records.rating import FIRST_POINTS
from game.records.results import LEFT_PREFIX, Result
from game.rules.registry import games
from game.storage.files import home
from game.storage.listing import local_time
from game.text import _, plain, signed
from scenes.core import parts
from scenes.core.page import Button, Page, Tip, in_a_row, lit
from scenes.core.paged_list import PagedList
from scenes.core.services import Services
from scenes.menus.saved_games import open_save
from scenes.menus.trend import add_trend
from scenes.table.parts import LEVEL_NAMES
from scenes.table.rating_note import due_date
from scenes.table.scoreboard import PLACES
from sprites.marks import Label, Panel
from sprites.palette import CORAL, FAINT, GOLD, MINT, MUTED, PAPER, WELL
from sprites.text import Weight

SHOWN, PITCH = 8, 58
GRAPHS_WIDTH = 420
RECENT = 10
"""The accuracy that is shown large is the mean of so many of the latest reviews."""


class History(PagedList):
    def __init__(self, services: Services, directory: Directory, name: str) -> None:
        super().__init__(services.ui, SHOWN)
        self.services, self.directory, self.name = services, directory, name
        latest_first = (each.result.game for each in reversed(directory.past_games(name)))
        self.game = next((game for game in latest_first if game in games()), next(iter(games())))

    def uncovered(self) -> None:
        self.directory.read()  # a game may have been reviewed
        self.refresh()

    def build(self) -> Page:
        page = Page([parts.room(self.ui.screen)])
        body = parts.sheet(page, self.ui.screen, 1200, 680, _("History of {name}", name=self.name))
        tabs = [
            Button(f"game/{name}", str(game.title), partial(self._choose, name), style=lit(name == self.game))
            for name, game in games().items()
        ]
        page.controls += in_a_row(tabs, body.move_to(height=36), "fill")
        played = [each for each in self.directory.past_games(self.name) if each.result.game == self.game]
        graphs = FRect(body.left, body.top + 48, GRAPHS_WIDTH, SHOWN * PITCH - 6)
        self._rating(page, graphs.move_to(height=4.5 * PITCH - 6), played)
        self._accuracy(page, graphs.move_to(height=3.5 * PITCH - 6, bottom=graphs.bottom), played)
        rows = FRect(graphs.right + 12, graphs.top, body.right - graphs.right - 12, graphs.height)
        for order, each in enumerate(self.on_view(played[::-1])):
            self._row(page, rows.move_to(top=rows.top + order * PITCH, height=PITCH - 6), each)
        if not played:
            page.add(Panel(rows, WELL, 12), Label(_("No finished game yet"), rows, 17, MUTED, align="centre"))
        parts.footer(page, body, [Button("back", _("Back"), self.ui.scenes.pop)], self.turners())
        return page

    def _choose(self, game: str) -> None:
        self.game, self.first = game, 0
        self.refresh()

    def _rating(self, page: Page, rect: FRect, played: list[PastGame]) -> None:
        rating = present_ratings(played).get(self.game)
        space = _titled(page, rect, _("Rating"), str(rating or ""))
        if rating is None:
            _say(page, space, _("Finish a game against bots, with no undo and no hint, to get a rating."))
            return
        bots = games()[self.game].bot_ratings
        levels = {float(points): f"{LEVEL_NAMES[level]} {points}" for level, points in bots.items()}
        points = [FIRST_POINTS, *(each.rating.points for each in played if not each.why_unrated)]
        add_trend(page, space, points, levels, GOLD)
        page.add(
            Tip(
                rect,
                _("The lines are the bots’ ratings. A question mark means that yours is still settling."),
            )
        )

    def _accuracy(self, page: Page, rect: FRect, played: list[PastGame]) -> None:
        values = [each.accuracy for each in played if each.accuracy is not None]
        space = _titled(page, rect, _("Accuracy"), f"{fmean(values[-RECENT:]):.0f}%" if values else "")
        if not values:
            _say(page, space, _("Review a game, and its accuracy is kept here."))
            return
        floor = min(75, min(values) // 25 * 25)
        add_trend(page, space, values, {100: "100%", floor: f"{floor:.0f}%"}, MINT)
        page.add(Tip(rect, _("Each reviewed game, and the mean of the latest {n}", n=RECENT)))

    def _row(self, page: Page, row: FRect, game: PastGame) -> None:
        result, won = game.result, game.seat + 1 in game.result.winners
        upper, lower = row.move_to(top=row.top + 5, height=23), row.move_to(top=row.top + 28, height=19)

        def column(left: float, width: float) -> tuple[FRect, FRect]:
            return upper.move_to(left=row.left + left, width=width), lower.move_to(
                left=row.left + left, width=width
            )

        outcome, score = column(14, 100)
        table, when = column(120, 188)
        rating, reason = column(314, 204)
        accuracy, caption = column(522, 84)
        page.add(
            Panel(row, WELL, 12),
            Label(_outcome(game), outcome, 17, GOLD if won else PAPER, Weight.BOLD),
            Label("" if result.left_at else _("Score {n}", n=result.totals[game.seat]), score, 13, MUTED),
            Label(_company(game), table, 15),
            Label(_when(game), when, 13, MUTED),
        )
        if game.why_unrated == STILL_OPEN:
            due = _("Counts as lost from {date}", date=due_date(result))
            page.add(Label(_("Not rated yet"), rating, 15, MUTED), Label(due, reason, 13, GOLD))
        elif game.why_unrated:
            page.add(
                Label(_("Not rated"), rating, 15, MUTED), Label(str(game.why_unrated), reason, 13, MUTED)
            )
        else:
            page.add(
                Label(signed(game.change), rating, 17, CORAL if game.change < 0 else MINT, Weight.BOLD),
                Label(_("Rating: {ratings}", ratings=str(game.rating)), reason, 13, MUTED),
            )
        if game.accuracy is None:
            page.add(Label("–", accuracy.union(caption), 17, FAINT, align="centre"))
        else:
            page.add(
                Label(f"{game.accuracy:.0f}%", accuracy, 17, weight=Weight.BOLD, align="centre"),
                Label(_("Accuracy"), caption, 13, MUTED, align="centre"),
            )
        save = home() / game.file.removeprefix(LEFT_PREFIX)
        watch = partial(open_save, self.services, save, to_watch=not game.is_open)
        gone = "" if save.is_file() else _("The saved game has been deleted.")
        box = FRect(row.right - 98, row.top + 8, 90, 36)
        label = _("Resume") if game.is_open else _("Replay")
        page.add(Button(f"replay/{game.file}", label, watch, box, why_not=gone))


def _titled(page: Page, rect: FRect, title: str, figure: str) -> FRect:
    """Add a panel with a title and a large figure, and return the space under them."""
    head = FRect(rect.left + 16, rect.top + 8, rect.width - 32, 38)
    page.add(
        Panel(rect, WELL, 12),
        Label(title, head.move_to(width=head.width - 130), 18, weight=Weight.BOLD),
        Label(figure, head.move_to(width=124, right=head.right), 28, GOLD, Weight.HEAVY, "right"),
    )
    return FRect(head.left, head.bottom + 4, head.width, rect.bottom - head.bottom - 16)


def _say(page: Page, space: FRect, words: str) -> None:
    page.add(Label(words, space.inflate(-40, 0), 15, MUTED, align="centre", wrap=True))


def _outcome(game: PastGame) -> str:
    result = game.result
    if game.is_open:
        return _("Unfinished")
    if result.given_up:
        return _("Gave up")
    if game.seat + 1 in result.winners:
        if result.ended_early:
            return _("Ahead")
        return _("Tied") if _shares_the_win_with_a_rival(result) else _("Won")
    if result.winners and len(result.places) > 2 and 1 < result.places[game.seat] <= len(PLACES):
        return _("{place} place", place=str(PLACES[result.places[game.seat] - 1]))
    return _("Ended") if result.ended_early else _("Lost")


def _shares_the_win_with_a_rival(result: Result) -> bool:
    """That can lower the rating, so it must not read as a win."""
    return any(rating and seat in result.winners for seat, rating in enumerate(result.bot_ratings, 1))


def _company(game: PastGame) -> str:
    """The other people by name, and the bots by level."""
    others = [seat for number, seat in enumerate(game.result.seats) if number != game.seat]
    levels = Counter(str(LEVEL_NAMES.get(seat.bot, seat.bot)) for seat in others if seat.bot)
    bots = ", ".join(level if count == 1 else f"{count} × {level}" for level, count in levels.items())
    people = ", ".join(plain(seat.name) for seat in others if not seat.bot)
    company = people and _("With {names}", names=people), bots and _("Bots: {levels}", levels=bots)
    return " · ".join(filter(None, company)) or _("Alone")


def _when(game: PastGame) -> str:
    if game.is_open and not game.why_unrated:
        return _("Lost, until you finish it")
    seconds = game.result.ended_at
    return f"{local_time(seconds):%Y-%m-%d %H:%M}" if seconds else ""
