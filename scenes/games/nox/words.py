"""NOX's cards, areas and scores in words, for the table and the phone."""

from collections.abc import Iterable

from game.games.nox.events import COLOUR_NAMES
from game.games.nox.rules import Nox
from game.games.nox.state import NoxView, Pile, Tally
from game.text import Counted, _, list_in_words


def card_name(rules: Nox, card: int) -> str:
    return _("{number}, {colour}", number=card, colour=COLOUR_NAMES[rules.colour[card]])


def pile_tip(rules: Nox, pile: Pile) -> str:
    return _("{card}. Cards in this pile: {n}", card=card_name(rules, pile[-1]), n=len(pile))


def colour_list(colours: Iterable[str]) -> str:
    return list_in_words(COLOUR_NAMES[colour] for colour in colours)


def worth(tally: Tally) -> str:
    """What an area would score now, or why it would score nothing."""
    if not tally.sum:
        return _("No piles yet")
    if tally.missing:
        return _("{n} so far, needs {colours}", n=tally.sum, colours=colour_list(tally.missing))
    return _("Worth {n} now", n=tally.sum)


def sign_board(tally: Tally) -> str:
    """The same in fewer words, for beside the moon that shows the sum."""
    if tally.sum and tally.missing:
        return _("Needs {colours}", colours=colour_list(tally.missing))
    return worth(tally)


def beside_the_total(rules: Nox, view: NoxView, seat: int) -> str:
    """For the standings, which show the total themselves."""
    standings = rules.standings(view)
    if max(standings.totals) >= rules.target:
        return _("Best round: {n}", n=max(points[seat] for points in standings.hands))
    return _("Still needs {n}", n=rules.target - standings.totals[seat])


def progress(rules: Nox, view: NoxView, seat: int) -> str:
    """The target is named only while it is still to be reached."""
    totals = rules.standings(view).totals
    if max(totals) >= rules.target:
        return str(Counted("{n} point", "{n} points", totals[seat]))
    return _("{total} of {target} points", total=totals[seat], target=rules.target)
