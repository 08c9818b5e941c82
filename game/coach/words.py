"""A review's findings in words, for the window and the terminal alike."""

from game.coach.review import Review
from game.coach.verdicts import Verdict
from game.text import Message

SMALL_PART = 0.1
"""A change in the chance of less than this is not worth blaming or thanking."""
BLUNDER, MISTAKE = 0.2, 0.07
GRADES = ((BLUNDER, Message("Blunder")), (MISTAKE, Message("Mistake")), (0.0, Message("Inaccuracy")))
CLEARLY_BETTER = 0.75
"""A second try is better only if it gives up less than this share of what the first did, and vice versa."""


def percent(chance: float) -> str:
    """Only a certainty shows as 0% or 100%."""
    return f"{round(100 * chance) if chance in (0, 1) else max(1, min(99, round(100 * chance)))}%"


def points(change: float) -> int:
    """A change in the chance, in points of percentage."""
    return round(100 * abs(change))


def grade(verdict: Verdict) -> Message:
    if verdict.missed_win:
        return Message("Missed win")
    return next(name for least, name in GRADES if verdict.loss >= least)


def cost(loss: float) -> str:
    return f"{max(1, points(loss))}%"


def luck_or_play(review: Review) -> Message:
    """Whether the result came from the seat's decisions, or from the cards and the other players."""
    given_up, luck, last = -review.by_play, review.by_luck, review.chances[-1]
    if last not in (0, 1):
        return Message("The game was not played to its end, so luck has not had its last word.")
    if last == 1 and given_up < SMALL_PART:
        return Message("A clean win: you gave almost nothing away.")
    if last == 1 and given_up < 1 - review.chances[0]:
        return Message("A fair win, with a few slips on the way.")
    if last == 1:
        return Message("A lucky win: the cards and the others made up for your mistakes.")
    if given_up < SMALL_PART:
        return Message("Bad luck: you played well, and the game went against you.")
    if given_up < -luck:
        return Message("More bad luck than bad play, though some chances slipped.")
    if luck < SMALL_PART:
        return Message("More bad play than bad luck: your decisions cost you most.")
    return Message("The luck was with you, but your decisions gave it away.")


def second_try(first: Verdict, second: Verdict) -> tuple[int, Message]:
    """Whether a new choice is better (1), as good (0) or worse (-1), and a sentence that says so."""
    if second.played == first.played:
        return 0, Message("That is what you played before.")
    if second.missed_win:
        return 0, Message("There was a win in this turn, and that misses it.")
    if not second.is_mistake and second.slip < CLEARLY_BETTER * first.slip:
        return 1, Message("The coach sees nothing stronger.")
    now, before = cost(second.loss), cost(first.loss)
    change = (second.loss < CLEARLY_BETTER * first.loss) - (first.loss < CLEARLY_BETTER * second.loss)
    return change, Message(
        "It gives up {now} of your chance, and your first try gave up {before}.", now=now, before=before
    )
