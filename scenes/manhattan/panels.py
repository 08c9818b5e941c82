"""The seats' panels: the front one, the rivals' small ones, and a rival's opened to full size."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.manhattan import words
from game.manhattan.goods import CAPS, HIRED, KINDS, OWN, PLANES, STOCKS, WORKERS
from game.manhattan.state import Pact
from game.text import _
from scenes.manhattan import faces
from scenes.manhattan.holdings import Holdings
from scenes.manhattan.places import columns, headed, rows, split
from scenes.manhattan.plan import Flying, Ready
from scenes.manhattan.tableau import Tableau, owned
from scenes.table.layout import Piece
from scenes.table.parts import LEVEL_NAMES, Avatar, Chip, colour_of, spread
from scenes.ui.page import Button, in_a_row
from sprites import figures
from sprites.canvas import centred
from sprites.figures import Figure, Figures
from sprites.marks import Haze, Icon, Label, Panel
from sprites.palette import GOLD, MUTED, PAPER, SHADE, SHEET, WELL, faded
from sprites.text import Weight

DESK_WIDTH = 340
WORKER_SIZE = 46
PACT_STEP = 18
LONGEST_ROW = 9
"""More workers than this stand in stacks."""


def desk_rows(front: FRect) -> list[FRect]:
    """The front panel's heading, stocks, workers and buttons."""
    return rows(split(front.inflate(-20, -14), DESK_WIDTH)[0], (32, 34, 56, 38), 5)


def lay_out(tableau: Tableau) -> None:
    _front(tableau)
    for seat, rect in tableau.places.rivals.items():
        _rival(tableau, seat, rect)
    if tableau.plan.opened is not None:
        _opened(tableau, tableau.plan.opened)


def _frame(tableau: Tableau, seat: int, rect: FRect) -> None:
    colour, active = colour_of(tableau.sight.seats, seat), seat == tableau.view.to_move
    if active:
        tableau.layout.marks.append(Haze(rect, faded(colour, 130), 12, 10, 4))
    tableau.layout.marks.append(
        Panel(rect, SHADE, 12, colour if active else faded(PAPER, 26), 2 if active else 1)
    )


def _heading(tableau: Tableau, seat: int, strip: FRect, spare: float) -> FRect:
    """The seat's avatar, name and score. Returns `spare` units between the last two."""
    layout, who, size = tableau.layout, tableau.sight.seats[seat], strip.height
    score, goal = tableau.table.players[seat].score, tableau.rules.goal
    name = FRect(strip.left + size + 6, strip.top, strip.width - size - 74 - spare, size)
    of_goal = FRect(strip.right - 28, strip.top + 2, 28, size)
    points = FRect(of_goal.left - 42, strip.top, 40, size)
    layout.marks += [
        Avatar(tableau.sight.seats, seat, (strip.left + size / 2, strip.centery), size),
        Label(who.name, centred(name.center, name.width, 33), 16, weight=Weight.BOLD, wrap=True),
        Label(str(score), points, 21, GOLD, Weight.HEAVY, "right"),
        Label(f"/{goal}", of_goal, 13, MUTED, Weight.BOLD),
    ]
    bot = _("{name}: a bot ({level})", name=who.name, level=LEVEL_NAMES[who.bot])
    tableau.explain(name.inflate(40, 0).move(-20, 0), bot if who.bot else who.name)
    tableau.explain(points.union(of_goal), _("{total} of {target} points", total=score, target=goal))
    return FRect(name.right, strip.top, spare, size)


def _stocks(tableau: Tableau, seat: int, strip: FRect, size: float) -> None:
    layout, player, front = tableau.layout, tableau.table.players[seat], seat == tableau.sight.front
    purse, rest = split(strip, strip.width * 0.165, 0)
    for good, cell in zip(STOCKS, [purse, *columns(rest, len(STOCKS) - 1, 0)], strict=True):
        n, zone = player.have(good), owned(good, seat)
        tip, ink = faces.stock_tip(good, n, CAPS.get(good)), PAPER if n else faded(PAPER, 130)
        tableau.locate(zone, cell)
        tableau.explain(cell, tip)
        plane = next((plane for plane in PLANES if plane == good), None)
        if plane and front and n:
            number, icon = split(cell, cell.width - 32, 0)
            layout.marks.append(
                Label(str(n), centred(number.center, 24, size).move(2, 0), 18, ink, Weight.HEAVY, "centre")
            )
            if tableau.acting and tableau.view.stage == "strike":
                tableau.invite(centred(icon.center, 27, 27))
            handle = Flying(plane) if tableau.acting else None
            layout.pieces.append(
                Piece(
                    zone=zone, face=figures.token(good), centre=icon.center, width=32, tip=tip, handle=handle
                )
            )
        else:
            figure = (Figure(str(n), good),)
            layout.marks.append(
                Figures(figure, centred(cell.center, cell.width, size), ink, 1 if n else 0.45)
            )


def _pact_chips(tableau: Tableau, seat: int) -> dict[int | None, list[Pact]]:
    """The seat's pacts by their target. The truces have none."""
    chips: dict[int | None, list[Pact]] = {}
    for pact in tableau.table.pacts:
        if seat in (pact.offerer, pact.partner):
            chips.setdefault(pact.target, []).append(pact)
    return chips


def _pacts_width(tableau: Tableau, seat: int) -> float:
    chips = _pact_chips(tableau, seat).items()
    return sum(PACT_STEP * (len(pacts) + 1 + (target is not None)) + 7 for target, pacts in chips)


def _pacts(tableau: Tableau, seat: int, strip: FRect) -> None:
    """Each chip has the partners, and then the sign of a truce, or a cross-hair and the common target."""
    marks, seats = tableau.layout.marks, tableau.sight.seats
    squeeze, left = min(1, strip.width / (_pacts_width(tableau, seat) or 1)), strip.left
    for target, pacts in _pact_chips(tableau, seat).items():
        count = len(pacts) + 1 + (target is not None)
        chip = FRect(left, strip.centery - 11, (PACT_STEP * count + 5) * squeeze, 22)
        xs = spread(count, chip.inflate(-4, 0), PACT_STEP, PACT_STEP)
        icon = Figure(icon="pact" if target is None else "strike")
        marks += [Panel(chip, PAPER, 11), Figures((icon,), centred((xs[len(pacts)], chip.centery), 17, 17))]
        for pact, x in zip(pacts, xs, strict=False):
            marks.append(Avatar(seats, pact.offerer + pact.partner - seat, (x, chip.centery), PACT_STEP))
        if target is not None:
            marks.append(Avatar(seats, target, (xs[-1], chip.centery), PACT_STEP))
        tableau.explain(chip, "\n".join(tableau.sight.say(words.pact_words(pact)) for pact in pacts))
        left = chip.right + 2 * squeeze


def _front(tableau: Tableau) -> None:
    seat, rect = tableau.sight.front, tableau.places.front
    title, stocks, rack, _buttons = desk_rows(rect)
    _frame(tableau, seat, rect)
    _pacts(tableau, seat, _heading(tableau, seat, title, min(130, _pacts_width(tableau, seat))))
    _stocks(tableau, seat, stocks, 24)
    _rack(tableau, seat, rack)
    Holdings(tableau, seat).lay_out(split(rect.inflate(-20, -8), DESK_WIDTH, 16)[1])


def _rack(tableau: Tableau, seat: int, rack: FRect) -> None:
    layout, seats, proposal = tableau.layout, tableau.sight.seats, tableau.plan.proposal
    supply, away = tableau.table.players[seat].workers, proposal.crew if proposal else ()
    by_kind = sorted(WORKERS, key=lambda worker: KINDS.index(worker.kind))
    ready = [worker for worker in by_kind for _each in range(supply[worker] - away.count(worker))]
    layout.marks.append(Panel(rack, WELL, 10))
    if not any(supply):
        layout.marks.append(Label(_("All workers are out"), rack, 14, MUTED, align="centre"))
    blocking = _("Turn it on its side as you carry it, and it only blocks.")
    tableau.locate(owned("workers", seat), rack)
    stacks = (
        [[worker] for worker in ready]
        if len(ready) <= LONGEST_ROW
        else [list(alike) for _worker, alike in groupby(ready)]
    )
    xs = spread(len(stacks), rack.inflate(-8, 0), WORKER_SIZE, WORKER_SIZE + 8 * (len(stacks) < len(ready)))
    for stack, x in zip(stacks, xs, strict=True):
        if len(stack) > 1:
            layout.over.append(Chip(str(len(stack)), (x + 19, rack.bottom - 12), PAPER, size=12))
    for worker, x in (
        (worker, x + 2 * (len(stack) - n))
        for stack, x in zip(stacks, xs, strict=True)
        for n, worker in enumerate(stack, 1)
    ):
        layout.pieces.append(
            Piece(
                zone=owned("workers", seat),
                face=faces.worker(worker, seat, seats),
                centre=(x, rack.centery),
                width=WORKER_SIZE,
                squared=True,
                tip=f"{faces.worker_tip(worker, seats[seat].name)}\n{blocking}",
                handle=Ready(worker) if tableau.acting else None,
            )
        )


def _counted_workers(tableau: Tableau, seat: int, strip: FRect) -> None:
    supply = tableau.table.players[seat].workers
    tableau.locate(owned("workers", seat), strip)
    for kind, cell in zip(KINDS, columns(strip, len(KINDS), 0), strict=True):
        own, hired = supply[OWN[kind]], supply[HIRED[kind]]
        figure = Figure(
            f"{own}+{hired}" if hired else str(own), kind, faces.coat(OWN[kind], seat, tableau.sight.seats)
        )
        ink, opacity = (PAPER, 1) if own + hired else (faded(PAPER, 130), 0.45)
        tableau.layout.marks.append(Figures((figure,), centred(cell.center, cell.width, 22), ink, opacity))
        amount = words.amount_words(kind, own + hired)
        tableau.explain(
            cell, _("Ready to be placed: {workers}. Contractors among them: {n}.", workers=amount, n=hired)
        )


def _rival(tableau: Tableau, seat: int, rect: FRect) -> None:
    layout, plan = tableau.layout, tableau.plan
    _frame(tableau, seat, rect)
    title, rest = headed(rect.inflate(-16, -10), 26)
    counts, shelf = headed(rest, 25)
    stocks, pacts = split(counts, counts.width * (0.66 if _pacts_width(tableau, seat) else 0.73), 2)
    _counted_workers(tableau, seat, _heading(tableau, seat, title, 144))
    _stocks(tableau, seat, stocks, 21)
    _pacts(tableau, seat, pacts)
    cards, eye = split(shelf, shelf.width - 24, 2)
    is_open, name = plan.opened == seat, tableau.sight.seats[seat].name
    tip = _("Back to the board") if is_open else _("Open {name}’s panel", name=name)
    layout.marks.append(
        Icon("close" if is_open else "eye", centred(eye.center, 18, 18), GOLD if is_open else MUTED)
    )
    tableau.explain(shelf, tip)
    tableau.locate(owned("shelf", seat), shelf)
    toggle = tableau.editing(partial(plan.open, None if is_open else seat))
    layout.buttons.append(Button(f"rival/{seat}", tip, toggle, shelf, "bare"))
    if is_open:
        layout.marks.append(Panel(shelf, faded(colour_of(tableau.sight.seats, seat), 40), 8))
        layout.marks.append(Label(_("Shown over the board"), cards, 14, MUTED, align="centre"))
        return
    Holdings(tableau, seat, small=True).lay_out(cards)
    player = tableau.table.players[seat]
    if not (player.buildings or player.bombs or player.hand_size):
        layout.marks.append(Label(_("No buildings yet"), cards.move(4, 0), 13, faded(PAPER, 120)))


def _opened(tableau: Tableau, seat: int) -> None:
    layout, rect = tableau.layout, tableau.places.opened
    layout.marks += [Haze(rect.move(0, 4)), Panel(rect, SHEET, 12, colour_of(tableau.sight.seats, seat), 2)]
    title, cards = headed(rect.inflate(-24, -18), 40)
    back = Button("board", _("Back to the board"), tableau.editing(partial(tableau.plan.open, None)))
    (back,) = in_a_row([back], headed(title, 34)[0], "right")
    layout.buttons.append(back)
    tableau.spots["board"] = back.rect
    _heading(tableau, seat, FRect(title.topleft, (min(380, back.rect.left - title.left), 34)), 0)
    Holdings(tableau, seat).lay_out(cards)
