"""What a held card would do at each place, and whether that is good for its player."""

from collections.abc import Iterable

from pygame import FRect

from game.games.nox.rules import Nox
from game.games.nox.state import AreaChange, NoxView, PlayCard, PlayPreview
from game.host.shared_screen import SeatView
from game.phones.hand import Tone
from game.rules import Refusal
from game.text import _, signed
from scenes.games.nox.words import colour_list
from scenes.table.layout import PlayMove, Target
from sprites.palette import CORAL, MINT, MUTED

TINTS = {"good": MINT, "bad": CORAL, "plain": MUTED}
SIGNS = {"good": "thumb-up", "bad": "thumb-down", "plain": ""}


def tone_of(preview: PlayPreview) -> Tone:
    return "good" if preview.advantage > 0 else "bad" if preview.advantage else "plain"


def preview_of(rules: Nox, view: NoxView, move: PlayCard) -> PlayPreview | Refusal:
    return rules.check(view, move) or rules.preview_legal(view, move)


def likeliest(rules: Nox, view: NoxView, moves: Iterable[PlayCard]) -> PlayCard | None:
    """The play that gains most at once. It is no advice, since it looks no further."""
    return max(moves, key=lambda move: (rules.preview_legal(view, move).advantage, move.card), default=None)


def play_target(
    seat_view: SeatView[NoxView], move: PlayCard, preview: PlayPreview | Refusal, slot: FRect
) -> Target:
    name = f"{move.seat}/{move.onto}"
    if isinstance(preview, Refusal):
        return Target(name, slot, preview)
    lines = [_effect(seat_view.seats[move.seat].name, preview.change)]
    if preview.merges:
        lines.append(_("Equal numbers merge into one pile."))
    if preview.ends_hand:
        lines.append(_ending(preview))
    tone = tone_of(preview)
    return Target(
        name,
        slot,
        PlayMove(move),
        tip="\n".join(lines),
        badge=signed(preview.change.points),
        sign=SIGNS[tone],
        tint=TINTS[tone],
        light=TINTS[tone],
        warning=_("Ends") if preview.ends_hand else "",
    )


def _effect(name: str, change: AreaChange) -> str:
    before, after = change.before.sum, change.after.sum
    if change.completes:
        return _("{name}’s area gets its last colour, and scores {n}.", name=name, n=after)
    if before == after:
        effect = _("{name}’s area stays at {n}.", name=name, n=after)
    else:
        effect = _("{name}’s area goes from {before} to {after}.", name=name, before=before, after=after)
    if missing := change.after.missing:
        return effect + "\n" + _("It scores nothing without {colours}.", colours=colour_list(missing))
    return effect


def _ending(preview: PlayPreview) -> str:
    lead = preview.advantage
    if preview.ends_game:
        if lead:
            return _("This ends the game: you win!") if lead > 0 else _("This ends the game: you lose.")
        return _("This ends the game in a shared win.")
    if lead > 0:
        return _("This ends the round, which you win by {n}.", n=lead)
    if lead < 0:
        return _("This ends the round, which you lose by {n}.", n=-lead)
    return _("This ends the round in a tie.")
