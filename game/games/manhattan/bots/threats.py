"""Which rivals are about to win, as far as one seat can tell from the table and the drafts that it saw."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.games.manhattan import knowledge
from game.games.manhattan.bots.analysis import fuel_to_go
from game.games.manhattan.bots.jobs import PLUTONIUM, URANIUM, jobs_of
from game.games.manhattan.bots.win_search import Win, WinSearch
from game.games.manhattan.rules import Manhattan
from game.games.manhattan.state import ManhattanPublic, ManhattanView, Names, Player, Turn
from game.games.manhattan.variant import Variant

GUESSES = 6
"""How many hands are guessed for each rival."""
MOST_WORK = 300
"""The most steps of the search for a rival's win with one hand. A rival may overlook a longer one too."""
LATER_SEAT = 0.8
"""A threat counts this much less for each seat that plays before it, and might stop it."""
LONGER_CHAIN = 0.95
"""The same for each placement that the win takes. So a win that cannot be stopped is at least made harder."""
NEAR_SHARE = 0.75
"""A player with this share of the goal is about to win, whatever else is on the table."""


class Guess(NamedTuple):
    seat: int
    hand: Names


Threats = list[tuple[Guess, Win]]


def is_near_goal(rules: Manhattan, player: Player) -> bool:
    """Whether one run of the player's buildings, and one more unit, would make about the fuel to win."""
    jobs = jobs_of(rules.box)
    made = sum(
        [max(jobs[each.name].most[URANIUM], jobs[each.name].most[PLUTONIUM]) for each in player.buildings]
    )
    return player.score >= NEAR_SHARE * rules.goal or fuel_to_go(rules.goal, player) <= max(2, made) + 1


def guesses(rules: Manhattan, view: ManhattanView) -> list[Guess]:
    """Hands that the rivals could hold. Those who are far from the goal are left out."""
    players = view.table.players
    near = [
        seat
        for seat, player in enumerate(players)
        # A lucky hand, a spy or a new building can make up for some fuel.
        if seat != view.seat and is_near_goal(rules, replace(player, uranium=player.uranium + 2))
    ]
    rng = Random(0)
    deals = [knowledge.deal_drafts(view, rng)[0] for _ in range(GUESSES if near else 0)]
    return [Guess(seat, hands[seat]) for seat in near for hands in deals]


def threats(rules: Manhattan, table: ManhattanPublic, guessed: list[Guess]) -> Threats:
    """The guesses with which a rival would win, if its turn began on this table."""
    found: Threats = []
    for seat in dict.fromkeys(guess.seat for guess in guessed):
        own = tuple(guess for guess in guessed if guess.seat == seat)
        found += _threats(rules.variant, replace(table, stage="turn", turn=Turn(seat, 0), pacts=()), own)
    return found


@lru_cache(maxsize=256)
def _threats(variant: Variant, table: ManhattanPublic, guessed: tuple[Guess, ...]) -> Threats:
    search = WinSearch(variant, table, table.turn.seat, MOST_WORK)
    wins = {guess: search.find(guess.hand) for guess in dict.fromkeys(guessed)}
    return [(guess, win) for guess in guessed if (win := wins[guess])]


def danger(found: Threats, seat: int, players: int) -> float:
    """About the chance that a rival of this seat wins in its next turn. Each rival's chance adds to it."""
    return sum(
        LATER_SEAT ** ((guess.seat - seat - 1) % players) * LONGER_CHAIN ** len(win.chain) / GUESSES
        for guess, win in found
    )


def about_to_win(rules: Manhattan, view: ManhattanView) -> set[int]:
    """The rivals who are near the goal, or who might win in their next turn."""
    near = {seat for seat, player in enumerate(view.table.players) if is_near_goal(rules, player)}
    return near - {view.own_seat} | {
        guess.seat for guess, _ in threats(rules, view.table, guesses(rules, view))
    }
