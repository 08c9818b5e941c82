"""What is asked in the middle of the board: the extra worker, the bomb draft, and pacts."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.manhattan import words
from game.manhattan.goods import KINDS
from game.manhattan.moves import Answer, Bonus, Offer, Pick
from game.manhattan.state import Pact
from game.text import _
from scenes.manhattan import faces
from scenes.manhattan import tableau as zones
from scenes.manhattan.places import columns, headed, split
from scenes.manhattan.plan import Taken
from scenes.manhattan.tableau import Tableau
from scenes.table.layout import Piece
from scenes.table.parts import spread
from scenes.ui.page import Button, in_a_row, lit
from sprites.canvas import centred
from sprites.faces import manhattan as art
from sprites.figures import Figure, Figures
from sprites.marks import Haze, Label, Panel
from sprites.palette import GOLD, MUTED, SHEET, faded
from sprites.text import Weight


def lay_out(tableau: Tableau) -> None:
    stage = tableau.view.stage
    if stage == "draft" and tableau.plan.opened is None:
        _draft(tableau)
    elif tableau.acting and stage == "bonus":
        _bonus(tableau)
    elif tableau.acting and tableau.table.turn.proposal:
        _answer(tableau, tableau.table.turn.proposal)
    elif tableau.acting and tableau.plan.partner is not None:
        _offer(tableau, tableau.plan.partner)


def _draft(tableau: Tableau) -> None:
    layout, view, rect = tableau.layout, tableau.view, tableau.places.spaces.inflate(6, -2)
    draft, picker = tableau.table.drafts[-1], view.to_move
    assert picker is not None
    layout.marks += [Haze(rect.move(0, 4)), Panel(rect, SHEET, 12, faded(GOLD, 120), 1.5)]
    about, row = split(rect.inflate(-24, -20), 150, 10)
    layout.front = row
    title, rest = headed(about, 50)
    layout.marks += [
        Label(_("The bomb draft"), title, 18, GOLD, Weight.BOLD, wrap=True, top=True),
        Label(
            _(
                "{name} carries one to their hand, and passes the rest on.",
                name=tableau.sight.seats[picker].name,
            ),
            rest,
            14,
            MUTED,
            wrap=True,
            top=True,
        ),
    ]
    left = len(draft.cards) - (picker - draft.designer) % tableau.rules.players
    shown = tableau.sight.open_views.get(picker, view).packet
    width = min(row.height / art.ASPECT, row.width / len(draft.cards) - 6)
    tableau.locate(zones.DRAFT, row)
    for index, x in enumerate(spread(left, row, width, width + 10)):
        piece = Piece(zone=zones.DRAFT, face=art.BOMB_BACK, centre=(x, row.centery), width=width)
        if shown:
            card = tableau.rules.box.bombs[shown[index]]
            # Never at one click: the pointer would stay on the place of the pick for all to see.
            handle = Taken(Pick(card.name)) if tableau.acting else None
            piece = replace(
                piece,
                face=faces.bomb(card),
                secret=True,
                tip=faces.card_tip(card),
                handle=handle,
            )
        layout.pieces.append(piece)


def _sheet(tableau: Tableau, height: float, title: str, icon: str) -> FRect:
    """A sheet over the board. Returns the space under its title."""
    rect = centred(tableau.places.opened.center, 640, height)
    heading, body = headed(rect.inflate(-36, -28), 56)
    badge, line = split(headed(heading, 48)[0], 44, 12)
    tableau.cover(rect)
    tableau.layout.over += [
        Figures((Figure(icon=icon),), centred(badge.center, 44, 44)),
        Label(title, line, 17, weight=Weight.BOLD, wrap=True),
    ]
    return body


def _bonus(tableau: Tableau) -> None:
    body = _sheet(tableau, 132, tableau.sight.say(tableau.rules.prompt(tableau.view)), "any")
    buttons = [
        tableau.move_button(f"bonus/{kind}", str(words.amount_words(kind, 1)), Bonus(kind), "primary")
        for kind in KINDS
        if tableau.allows(Bonus(kind))
    ]
    tableau.layout.buttons += in_a_row(buttons, body.inflate(0, -6), "fill")


def _answer(tableau: Tableau, pact: Pact) -> None:
    sight = tableau.sight
    body = _sheet(tableau, 176, sight.say(tableau.rules.prompt(tableau.view)), "pact")
    note, foot = headed(body, body.height - 42)
    lasts = _("It binds you both until {name}’s next turn begins.", name=sight.seats[pact.offerer].name)
    tableau.layout.over.append(Label(lasts, note, 14, MUTED, wrap=True, top=True))
    buttons = [
        tableau.move_button("decline", _("Decline"), Answer(False)),
        tableau.move_button("accept", _("Accept"), Answer(True), "primary"),
    ]
    tableau.layout.buttons += in_a_row(buttons, foot, "fill")


def _offer(tableau: Tableau, partner: int) -> None:
    layout, plan, seats = tableau.layout, tableau.plan, tableau.sight.seats
    rivals = list(tableau.places.rivals)
    deep = math.ceil(len(rivals) / 2)
    body = _sheet(tableau, 184 + 84 * deep, _("Offer a pact. It lasts until your next turn begins."), "pact")
    whom, rest = headed(body, 30 + 42 * deep)
    what, foot = headed(rest, rest.height - 40)
    partners = [
        Button(
            f"partner/{seat}",
            seats[seat].name,
            tableau.editing(partial(plan.offer_to, seat)),
            style=lit(seat == partner),
        )
        for seat in rivals
    ]
    offers = [
        tableau.move_button(
            "truce", _("A truce"), Offer(partner), "primary", _("Neither of you strikes the other.")
        )
    ]
    offers += [
        tableau.move_button(
            f"against/{seat}",
            _("Against {name}", name=seats[seat].name),
            Offer(partner, seat),
            "primary",
            _("Both of you strike only {name}.", name=seats[seat].name),
        )
        for seat in rivals
        if seat != partner
    ]
    for title, space, buttons in ((_("To whom"), whom, partners), (_("What you offer"), what, offers)):
        heading, under = headed(space, 22)
        layout.over.append(Label(title, heading, 14, MUTED, Weight.BOLD))
        cells = [cell for n in range(deep) for cell in columns(headed(under, 36)[0].move(0, 42 * n), 2)]
        layout.buttons += [replace(button, rect=cell) for button, cell in zip(buttons, cells, strict=False)]
    close = Button("no pact", _("Cancel"), tableau.editing(partial(plan.offer_to, None)))
    layout.buttons += in_a_row([close], foot, "right", least=120)
