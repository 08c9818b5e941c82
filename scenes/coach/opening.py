"""From the Review button to a review: whose it is, whether it may be shown, and waiting for it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.privacy import why_no_review
from game.coach.review import USUAL_JOBS, Review, review
from game.records import history
from game.records.format import HouseRules
from game.rules import Match
from game.storage.files import FileError
from game.text import _
from scenes.coach.jobs import CoachJob
from scenes.coach.scene import ReviewScene
from scenes.core import parts
from scenes.core.page import Button, Page
from scenes.core.scene import Dialog
from scenes.core.services import Services
from scenes.table.parts import Avatar

SEAT_PITCH = 56


def open_review(services: Services, match: Match, house: HouseRules) -> None:
    reviews = Reviews(services, match.copy(), house)
    if len(reviews.seats) == 1:
        reviews.show(reviews.seats[0])
    else:
        services.ui.scenes.push(WhoseReview(reviews))


class Reviews:
    """One game's reviews. Each is worked out when it is first asked for."""

    def __init__(self, services: Services, match: Match, house: HouseRules) -> None:
        self.services, self.ui, self.match, self.house = services, services.ui, match, house
        self.people = house.owners(match.setup.seats)
        self.seats = self.people or list(range(match.rules.players))
        self._done: dict[int, Review] = {}

    def show(self, seat: int) -> None:
        if reason := why_no_review(self.match, self.house, seat):
            self.ui.tell(reason.render(self.match.names), bad=True)
        elif seat in self._done:
            self._open(self._done[seat])
        else:
            CoachJob(
                self.ui,
                _("Reviewing {name}’s game", name=self.match.names[seat]),
                lambda progress, stop: review(self.match, seat, USUAL_JOBS, progress, apart=True, stop=stop),
                self._finish,
            )

    def _finish(self, found: Review) -> None:
        self._done[found.seat] = found
        self._open(found)
        is_own_result = found.seat in self.people and found.seat + 1 not in self.house.uncounted
        if is_own_result and found.accuracy is not None:
            try:
                history.keep_accuracy(self.match, found.seat, found.accuracy)
            except FileError as error:
                self.ui.tell(str(error), bad=True)

    def _open(self, found: Review) -> None:
        scenes = self.ui.scenes
        others: dict[int, Callable[[], None]] = {seat: partial(self.show, seat) for seat in self.seats}
        scene = ReviewScene(self.services, self.match, found, others)
        (scenes.replace if isinstance(scenes.top, WhoseReview | ReviewScene) else scenes.push)(scene)


class WhoseReview(Dialog):
    def __init__(self, reviews: Reviews) -> None:
        super().__init__(reviews.ui)
        self.reviews = reviews

    def build(self) -> Page:
        reviews, seats = self.reviews, self.reviews.match.setup.seats
        page = Page(default=f"seat/{reviews.seats[0]}")
        height = 152 + SEAT_PITCH * len(reviews.seats)
        body = parts.sheet(page, self.ui.screen, 520, height, _("Whose game?"))
        for order, seat in enumerate(reviews.seats):
            row = FRect(body.left + 58, body.top + SEAT_PITCH * order, body.width - 58, SEAT_PITCH - 10)
            page.add(
                Avatar(seats, seat, (body.left + 24, row.centery), 46),
                Button(f"seat/{seat}", seats[seat].name, partial(reviews.show, seat), row),
            )
        parts.footer(page, body, [Button("cancel", _("Cancel"), self.ui.scenes.pop)])
        return page
