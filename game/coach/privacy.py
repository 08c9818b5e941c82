"""A review shows its seat's hand, so it is held back while that could help somebody in a game."""

from game.records import saves
from game.records.format import HouseRules
from game.rules import Match
from game.text import Message, Who


def why_no_review(match: Match, house: HouseRules, seat: int) -> Message | None:
    people = house.owners(match.setup.seats)
    if people == [seat]:
        return None
    if not saves.may_open_hands(match):
        return Message(
            "A game with this deal is still being played, and a review would show {name}’s hand. "
            "Finish or delete that game first.",
            name=Who(seat),
        )
    if people and seat not in people and not match.over:
        return Message(
            "A bot’s hand stays hidden until the game is over, so its seat cannot be reviewed yet."
        )
    return None
