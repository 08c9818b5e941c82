"""The front panel's buttons, and the preview of retrieving."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.manhattan.moves import DONE, END_TURN, RETRIEVE, Offer, Place
from game.manhattan.outcomes import Return
from game.text import Counted, _
from scenes.manhattan import faces
from scenes.manhattan.flights import way_home
from scenes.manhattan.panels import desk_rows
from scenes.manhattan.tableau import Tableau
from scenes.table.layout import Hover, Peek
from scenes.table.parts import colour_of
from scenes.ui.page import Button, in_a_row, lit
from sprites.marks import Glow, Mark, Route
from sprites.palette import MUTED


def lay_out(tableau: Tableau) -> None:
    layout, sight, strip = tableau.layout, tableau.sight, desk_rows(tableau.places.front)[-1]
    if not sight.playing:
        return
    holds_bombs = bool(tableau.table.players[sight.front].hand_size)
    layout.hides_hand = sight.face_down and holds_bombs
    if layout.hides_hand or (sight.peeking and holds_bombs):
        tip = (
            _("Hide your bombs again")
            if sight.peeking
            else _("Peek at your bombs. Everyone else, look away!")
        )
        peek = Button(
            "peek",
            "",
            partial(tableau.perform, Peek(not sight.peeking)),
            style=lit(sight.peeking),
            icon="eye",
            tip=tip,
        )
        layout.buttons.append(replace(peek, rect=FRect(strip.right - 44, strip.top, 44, strip.height)))
        strip.width -= 50
    buttons = in_a_row(_for_the_stage(tableau), strip, "fill", gap=6)
    layout.buttons += buttons
    for button in buttons:
        if button.id == "retrieve" and not button.why_not:
            returns = tableau.rules.foresee(tableau.view, RETRIEVE).returns
            layout.previews.append(Hover(button.rect, _ways_home(tableau, returns)))


def _for_the_stage(tableau: Tableau) -> list[Button]:
    stage = tableau.view.stage if tableau.acting else "turn"
    if stage == "buy":
        return [tableau.move_button("done", _("Buy nothing"), DONE)]
    if stage == "repair":
        return [tableau.move_button("done", _("Repair no more"), DONE)]
    if stage == "strike":
        return [_pact_button(tableau), tableau.move_button("done", _("End the strike"), DONE, "primary")]
    idle = not any(tableau.table.players[tableau.sight.front].workers)
    retrieves, ends = tableau.allows(RETRIEVE), tableau.allows(END_TURN)
    more = ends and any(isinstance(move, Place) for move in tableau.rules.moves(tableau.view))
    tip = _retrieval_words(tableau) if retrieves else ""
    return [
        tableau.move_button(
            "retrieve", _("Retrieve workers"), RETRIEVE, "primary" if retrieves and idle else "plain", tip
        ),
        tableau.move_button("end", _("End turn"), END_TURN, "primary" if ends and not more else "plain"),
    ]


def _pact_button(tableau: Tableau) -> Button:
    rivals = list(tableau.places.rivals)
    offers = [Offer(partner, target) for partner in rivals for target in (None, *rivals)]
    possible = next((offer for offer in offers if tableau.allows(offer)), None)
    button = tableau.move_button("pact", _("Offer a pact"), possible or offers[0])
    return replace(
        button, on_press=tableau.editing(partial(tableau.plan.offer_to, (possible or offers[0]).partner))
    )


def _retrieval_words(tableau: Tableau) -> str:
    homes = [each.home for each in tableau.rules.foresee(tableau.view, RETRIEVE).returns]
    own, hired = homes.count(tableau.sight.front), homes.count(None)
    said = [Counted("{n} worker comes back to you.", "{n} workers come back to you.", own)]
    if rivals := len(homes) - own - hired:
        said.append(Counted("{n} goes back to a rival.", "{n} go back to rivals.", rivals))
    if hired:
        said.append(
            Counted("{n} contractor returns to the supply.", "{n} contractors return to the supply.", hired)
        )
    return faces.sentences(said)


def _ways_home(tableau: Tableau, returns: tuple[Return, ...]) -> list[Mark]:
    """A line from each worker that would move to where it would go."""
    places = tableau.layout.places
    lines: list[Mark] = []
    rings: list[Mark] = []
    for way in dict.fromkeys(returns):
        source, destination = way_home(way)
        colour, face = (
            MUTED if way.home is None else colour_of(tableau.sight.seats, way.home),
            faces.worker(way.worker, way.home or 0, tableau.sight.seats),
        )
        standing = [piece for piece in tableau.layout.pieces if piece.zone == source and piece.face == face]
        for piece in standing:
            rings += [Glow(piece.rect.inflate(8, 8), colour, piece.width, strong=True)]
        lines.append(Route(standing[0].centre if standing else places[source], places[destination], colour))
    return lines + rings
