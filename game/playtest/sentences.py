"""One tested figure as a sentence."""

from game.playtest.kinds import AmongPeers
from game.playtest.study import Difference, Study
from game.text import Message, _


def percent(share: float | None) -> str:
    if share is None:
        return "–"
    # Rounding must not turn "rarely" into "never", nor "nearly always" into "always".
    return f"{share:.1%}" if 0 < min(share, 1 - share) < 0.01 else f"{share:.0%}"


def figure(value: float | None) -> str:
    if value is None:
        return "–"
    return f"{value:,.{0 if abs(value) >= 100 or not value else 1 if abs(value) >= 1 else 2}f}"


def sentence(study: Study, difference: Difference) -> str:
    if difference.peers:
        words = _among_peers(study, difference.peers)
        is_unproven = difference.z and not difference.beyond_chance
        return words + " " + _("That could be chance.") if is_unproven else words
    return _between_sets(study, difference)


def _gain_rate(study: Study, card: str) -> Message:
    return study.sides[0].collector.gain_rate(study.cards()[card])


def _among_peers(study: Study, peers: AmongPeers) -> str:
    shown = percent if peers.key.measure == "winner_share" else figure
    low, high = shown(peers.lowest), shown(peers.highest)
    others = low if low == high else _("{low} to {high}", low=low, high=high)
    args = {"own": shown(peers.value), "others": others}
    gains = {**args, "rate": _gain_rate(study, peers.key.card)}
    below, within, above = {
        "winner_share": (
            _(
                "Goes with winning less than its kind: the winner makes {own} of its uses, against {others}.",
                **args,
            ),
            _(
                "Goes with winning as its kind does: the winner makes {own} of its uses, against {others}.",
                **args,
            ),
            _(
                "Goes with winning more than its kind: the winner makes {own} of its uses, against {others}.",
                **args,
            ),
        ),
        "uses_when_seen": (
            _("Used less than the rest of its kind: {own} times when seen, against {others}.", **args),
            _("Used like the rest of its kind: {own} times when seen, against {others}.", **args),
            _("Used more than the rest of its kind: {own} times when seen, against {others}.", **args),
        ),
        "gain": (
            _("Gives less than the rest of its kind: {own} {rate}, against {others}.", **gains),
            _("Gives as much as the rest of its kind: {own} {rate}, against {others}.", **gains),
            _("Gives more than the rest of its kind: {own} {rate}, against {others}.", **gains),
        ),
    }[peers.key.measure]
    return above if peers.z > 0 else below if peers.z < 0 else within


def _between_sets(study: Study, difference: Difference) -> str:
    measure = difference.key.measure
    shares = {"a": percent(difference.a), "b": percent(difference.b)}
    figures = {"a": figure(difference.a), "b": figure(difference.b)}
    unit = (
        _gain_rate(study, difference.key.card) if measure == "gain" else study.sides[0].collector.margin_unit
    )
    wins = (
        _("Wins less often in B: {b} of games, down from {a}.", **shares),
        _("Wins more often in B: {b} of games, up from {a}.", **shares),
    )
    fell, rose = {
        "seat_wins": wins,
        "player_wins": wins,
        "team_wins": (
            _("B is harder: {b} of games are won, down from {a}.", **shares),
            _("B is easier: {b} of games are won, up from {a}.", **shares),
        ),
        "unfinished": (
            _("Fewer games are cut off in B: {b}, down from {a}.", **shares),
            _("More games are cut off in B: {b}, up from {a}.", **shares),
        ),
        "moves": (
            _("Games are shorter in B: {b} moves on average, down from {a}.", **figures),
            _("Games are longer in B: {b} moves on average, up from {a}.", **figures),
        ),
        "margin": (
            _("Games are closer in B: won by {b} {unit} on average, down from {a}.", unit=unit, **figures),
            _("Games are less close in B: won by {b} {unit} on average, up from {a}.", unit=unit, **figures),
        ),
        "lead_changes": (
            _("The lead changes less often in B: {b} times a game, down from {a}.", **figures),
            _("The lead changes more often in B: {b} times a game, up from {a}.", **figures),
        ),
        "score": (
            _("Scores are lower in B: {b} on average, down from {a}.", **figures),
            _("Scores are higher in B: {b} on average, up from {a}.", **figures),
        ),
        "uses": (
            _("Used less in B: {b} times a game, down from {a}.", **figures),
            _("Used more in B: {b} times a game, up from {a}.", **figures),
        ),
        "winner_used": (
            _("The winner uses it less in B: in {b} of the games that see it, down from {a}.", **shares),
            _("The winner uses it more in B: in {b} of the games that see it, up from {a}.", **shares),
        ),
        "winner_share": (
            _("Goes with winning less in B: the winner makes {b} of its uses, down from {a}.", **shares),
            _("Goes with winning more in B: the winner makes {b} of its uses, up from {a}.", **shares),
        ),
        "gain": (
            _("Gives less in B: {b} {rate}, down from {a}.", rate=unit, **figures),
            _("Gives more in B: {b} {rate}, up from {a}.", rate=unit, **figures),
        ),
    }[measure]
    return rose if difference.b > difference.a else fell
