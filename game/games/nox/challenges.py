"""What NOX's challenges measure, and how their rivals play."""

from game.challenges.kit import PLAYER, Kit, Measure, Rival, Situation, lead_in_totals
from game.games.nox.rules import Nox
from game.games.nox.state import FULL_AREA, Area, NoxView, PlayCard, place, tops
from game.rules.common import replaced, without
from game.text import Message

BEYOND_ANY_LEAD = 10_000
MISSING_COLOUR = 8
"""What the steady rival takes off an area's sum for each colour that it lacks."""


def _lead(rules: Nox, areas: tuple[Area, ...], seat: int) -> int:
    points = rules.round_points(areas)
    return points[seat] - max(points[:seat] + points[seat + 1 :])


def _after(areas: tuple[Area, ...], play: PlayCard) -> tuple[Area, ...]:
    return replaced(areas, play.seat, place(areas[play.seat], play.card, play.onto))


def _greedy(rules: Nox, view: NoxView) -> PlayCard:
    return max(
        rules.moves(view), key=lambda play: _lead(rules, _after(view.table.areas, play), view.own_seat)
    )


def _steady(rules: Nox, view: NoxView) -> PlayCard:
    """Unlike the greedy rival, it builds areas that do not score yet, so it can play a whole round."""
    seat = view.own_seat

    def worth(play: PlayCard) -> tuple[int, int]:
        areas = _after(view.table.areas, play)
        if len(areas[play.seat]) == FULL_AREA or view.cards_left == 1:
            lead = _lead(rules, areas, seat)
            return (1 if lead > 0 else -1), lead
        sums = [tally.sum - MISSING_COLOUR * len(tally.missing) for tally in map(rules.tally, areas)]
        return 0, sums.pop(seat) - max(sums)

    return max(_plays(rules, view.table.areas, view.hand), key=worth)


def _flawless(rules: Nox, view: NoxView) -> PlayCard:
    """Search to the end of the round. With two players and no deck, all unseen cards are the other hand."""
    assert rules.players == 2 and not view.deck_size

    def best(
        areas: tuple[Area, ...], seat: int, own: tuple[int, ...], other: tuple[int, ...], low: int, high: int
    ) -> tuple[int, PlayCard | None]:
        """The lead that the seat can force and the first play that does, if it lies between the bounds."""
        if not own or any(len(area) == FULL_AREA for area in areas):
            return _lead(rules, areas, seat), None
        chosen = None
        for play in _plays(rules, areas, own):
            reply, _ = best(_after(areas, play), 1 - seat, other, without(own, play.card), -high, -low)
            if -reply > low:
                low, chosen = -reply, play
            if low >= high:
                break
        return low, chosen

    seat = view.own_seat
    other = tuple(sorted(rules.unseen(view)))
    _, play = best(view.table.areas, seat, view.hand, other, -BEYOND_ANY_LEAD, BEYOND_ANY_LEAD)
    assert play
    return play


def _plays(rules: Nox, areas: tuple[Area, ...], hand: tuple[int, ...]) -> list[PlayCard]:
    return [
        PlayCard(card, seat, onto)
        for card in dict.fromkeys(hand)
        for seat, area in enumerate(areas)
        for onto in (None, *(top for top in tops(area) if rules.colour[top] == rules.colour[card]))
        if onto != card
    ]


def _points(now: Situation) -> tuple[int, ...]:
    points: tuple[int, ...] = now.rules.round_points(now.view.table.areas)
    return points


def _lead_in_words(n: int) -> Message:
    return Message("Win the round") if n == 1 else Message("Win the round by {n} or more", n=n)


def _margin_in_words(n: int) -> Message:
    return Message("Win the game") if n == 1 else Message("Win the game by {n} or more", n=n)


KIT = Kit(
    ends_turn=lambda move: True,
    measures={
        "lead": Measure(
            lambda now: _lead(now.rules, now.view.table.areas, PLAYER), _lead_in_words, Message("Lead")
        ),
        "margin": Measure(lead_in_totals, _margin_in_words, Message("Lead")),
        "area": Measure(
            lambda now: _points(now)[PLAYER],
            lambda n: Message("Score {n} or more in your area", n=n),
            Message("Your area"),
        ),
        "rivals": Measure(
            lambda now: max(_points(now)[PLAYER + 1 :]),
            lambda n: Message("Let no rival score more than {n}", n=n),
            Message("Best rival"),
            at_most=True,
        ),
    },
    rivals={
        "greedy": Rival(
            _greedy, Message("Each rival makes the play that gives it the best lead at once."), "easy"
        ),
        "steady": Rival(
            _steady,
            Message(
                "Each rival builds or spoils, whichever gains more, and ends the round once it can win it."
            ),
            "normal",
        ),
        "flawless": Rival(_flawless, Message("Your rival counts every card, and never slips."), "hard"),
    },
)
