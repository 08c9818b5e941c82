"""A review's findings in words, for the window and the terminal alike."""

from collections.abc import Sequence

from game.coach.review import Review
from game.coach.verdicts import Verdict
from game.text import Message

SMALL_PART = 0.1
"""A change in the chance of less than this is not worth blaming or thanking."""
GOOD_ACCURACY, POOR_ACCURACY = 80, 60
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


def costs_at_least(verdict: Verdict, share: float) -> bool:
    """It goes by the rounded cost, so that a grade always agrees with the figure beside it."""
    return points(verdict.cost) >= points(share)


def grade(verdict: Verdict) -> Message:
    if verdict.missed_win:
        return Message("Missed win")
    if verdict.missed_gain > verdict.loss and costs_at_least(verdict, MISTAKE):
        return Message("Missed chance")
    return next(name for least, name in GRADES if costs_at_least(verdict, least))


def cost(share: float) -> str:
    return f"{max(1, points(share))}%"


def what_it_cost(verdict: Verdict) -> Message:
    """A mistake's cost in its two parts: what it gave up of the chance, and what it failed to add."""
    loss, gain = cost(verdict.loss), cost(verdict.missed_gain)
    if not points(verdict.missed_gain):
        return Message("It gave up {loss} of your chance.", loss=loss)
    if not points(verdict.loss):
        return Message("The better move would have added {gain} to your chance.", gain=gain)
    return Message("It gave up {loss}, and the better move would have added {gain}.", loss=loss, gain=gain)


def luck_or_play(review: Review) -> Message:
    """Whether the result came from the seat's decisions, or from the cards and the other players."""
    if review.chances[-1] == 1:
        return _about_a_win(review)
    if review.chances[-1] == 0:
        return _about_a_loss(review)
    return Message("The game was not played to its end, so luck has not had its last word.")


def _is_below(review: Review, accuracy: float) -> bool:
    """A seat with a slim chance, or a safe lead, gives little away however it plays. Accuracy still tells."""
    return review.accuracy is not None and round(review.accuracy) < accuracy


def _about_a_win(review: Review) -> Message:
    given_up = -review.by_play
    if given_up < SMALL_PART and not _is_below(review, GOOD_ACCURACY):
        return Message("A clean win: you gave almost nothing away.")
    if given_up < max(SMALL_PART, 1 - review.chances[0]) and not _is_below(review, POOR_ACCURACY):
        return Message("A fair win, with a few slips on the way.")
    return Message("A lucky win: the cards and the others made up for your mistakes.")


def _about_a_loss(review: Review) -> Message:
    given_up, luck = -review.by_play, review.by_luck
    if given_up < SMALL_PART and not _is_below(review, GOOD_ACCURACY):
        return Message("Bad luck: you played well, and the game went against you.")
    if given_up < -luck:
        if _is_below(review, POOR_ACCURACY):
            return Message("Not only bad luck: many of your moves could have been better.")
        return Message("More bad luck than bad play, though some chances slipped.")
    if luck < SMALL_PART:
        return Message("More bad play than bad luck: your decisions cost you most.")
    if luck - sum(each.missed_gain for each in review.decisions) < SMALL_PART:
        return Message("Good chances came your way, and you let them pass.")
    return Message("The luck was with you, but your decisions gave it away.")


def second_try(first: Verdict, new_plan: Sequence[Verdict]) -> tuple[int, Message]:
    """Whether a new plan is better (1), as good (0) or worse (-1), and a sentence that says so."""
    if new_plan[0].played == first.played:
        return 0, Message("That is what you played before.")
    second = max(new_plan, key=lambda each: (each.missed_win, each.cost))
    if second.missed_win:
        return 0, Message("There was a win in this turn, and that misses it.")
    if not second.is_mistake and second.slip < CLEARLY_BETTER * first.slip:
        return 1, Message("The coach sees nothing stronger.")
    now, before = cost(second.cost), cost(first.cost)
    change = (second.cost < CLEARLY_BETTER * first.cost) - (first.cost < CLEARLY_BETTER * second.cost)
    return change, Message(
        "It gives up {now} of your chance, and your first try gave up {before}.", now=now, before=before
    )
