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
from scenes.manhattan.picture import Picture
from scenes.table.layout import Hover, Peek
from scenes.table.parts import colour_of
from scenes.ui.page import Button, in_a_row, lit
from sprites.marks import Glow, Mark, Route
from sprites.palette import MUTED


def lay_out(picture: Picture) -> None:
    layout, sight, strip = picture.layout, picture.sight, desk_rows(picture.places.front)[-1]
    if not sight.playing:
        return
    holds_bombs = bool(picture.table.players[sight.front].hand_size)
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
            partial(picture.perform, Peek(not sight.peeking)),
            style=lit(sight.peeking),
            icon="eye",
            tip=tip,
        )
        layout.buttons.append(replace(peek, rect=FRect(strip.right - 44, strip.top, 44, strip.height)))
        strip.width -= 50
    buttons = in_a_row(_for_the_stage(picture), strip, "fill", gap=6)
    layout.buttons += buttons
    for button in buttons:
        if button.id == "retrieve" and not button.why_not:
            returns = picture.rules.foresee(picture.view, RETRIEVE).returns
            layout.previews.append(Hover(button.rect, _ways_home(picture, returns)))


def _for_the_stage(picture: Picture) -> list[Button]:
    stage = picture.view.stage if picture.acting else "turn"
    if stage == "buy":
        return [picture.move_button("done", _("Buy nothing"), DONE)]
    if stage == "repair":
        return [picture.move_button("done", _("Repair no more"), DONE)]
    if stage == "strike":
        return [_pact_button(picture), picture.move_button("done", _("End the strike"), DONE, "primary")]
    idle = not any(picture.table.players[picture.sight.front].workers)
    retrieves, ends = picture.allows(RETRIEVE), picture.allows(END_TURN)
    more = ends and any(isinstance(move, Place) for move in picture.rules.moves(picture.view))
    tip = _retrieval_words(picture) if retrieves else ""
    return [
        picture.move_button(
            "retrieve", _("Retrieve workers"), RETRIEVE, "primary" if retrieves and idle else "plain", tip
        ),
        picture.move_button("end", _("End turn"), END_TURN, "primary" if ends and not more else "plain"),
    ]


def _pact_button(picture: Picture) -> Button:
    rivals = list(picture.places.rivals)
    offers = [Offer(partner, target) for partner in rivals for target in (None, *rivals)]
    possible = next((offer for offer in offers if picture.allows(offer)), None)
    button = picture.move_button("pact", _("Offer a pact"), possible or offers[0])
    return replace(
        button, on_press=picture.editing(partial(picture.plan.offer_to, (possible or offers[0]).partner))
    )


def _retrieval_words(picture: Picture) -> str:
    homes = [each.home for each in picture.rules.foresee(picture.view, RETRIEVE).returns]
    own, hired = homes.count(picture.sight.front), homes.count(None)
    said = [Counted("{n} worker comes back to you.", "{n} workers come back to you.", own)]
    if rivals := len(homes) - own - hired:
        said.append(Counted("{n} goes back to a rival.", "{n} go back to rivals.", rivals))
    if hired:
        said.append(
            Counted("{n} contractor returns to the supply.", "{n} contractors return to the supply.", hired)
        )
    return faces.sentences(said)


def _ways_home(picture: Picture, returns: tuple[Return, ...]) -> list[Mark]:
    """A line from each worker that would move to where it would go."""
    places = picture.layout.places
    lines: list[Mark] = []
    rings: list[Mark] = []
    for way in dict.fromkeys(returns):
        source, destination = way_home(way)
        colour, face = (
            MUTED if way.home is None else colour_of(picture.sight.seats, way.home),
            faces.worker(way.worker, way.home or 0, picture.sight.seats),
        )
        standing = [piece for piece in picture.layout.pieces if piece.zone == source and piece.face == face]
        for piece in standing:
            rings += [Glow(piece.rect.inflate(8, 8), colour, piece.width, strong=True)]
        lines.append(Route(standing[0].centre if standing else places[source], places[destination], colour))
    return lines + rings
