"""Checks every challenge in full, and finds a solution again for a short one whose stored solution fails.

python -m tests.training.challenges [GAME ...] [--solve]
"""

import argparse
import json
import sys
from functools import lru_cache

from game.challenges.attempt import Attempt
from game.challenges.challenge import MOST_STARS, challenges_of
from game.challenges.kit import PLAYER
from game.games.diary import moves as diary
from game.games.diary.chains import Laid, joins, readings
from game.games.phase10.state import Draw
from game.rules import games
from tests.game.challenges import first_thoughts

DEALS, SEEDS, RANDOM_TRIES = 50, 3, 200


@lru_cache(maxsize=256)
def every_chain(hand):
    """One chain for each set of cards and of ways to read them."""
    found = {}

    def grow(chain, left):
        if orders := readings(chain):
            found.setdefault((left, orders), chain)
        for card in left:
            for turns in range(4):
                for laid in joins(chain[-1], card, turns):
                    grow((*chain, laid), left - {card})

    for card in hand:
        for turns in range(4):
            grow((Laid(card, turns),), frozenset(hand) - {card})
    return list(found.values())


def moves_to_try(rules, view):
    """The legal moves that take no unseen card, with the long chains that the Diary's list leaves out."""
    listed = rules.moves(view)
    unseen = diary.Draw | diary.Refresh | diary.Trade
    moves = [move for move in listed if not isinstance(move, unseen) and move != Draw("deck")]
    if any(isinstance(move, diary.Give) for move in listed):
        chains = [diary.Give(chain) for chain in every_chain(view.hand)]
        return [move for move in moves if not isinstance(move, diary.Give)] + chains
    return moves


def endings(challenge, moves_to_try=moves_to_try):
    """Each way in which the challenge can end: its verdict, and the attempt as it then stands."""
    attempt, seen = Attempt(challenge, first_thoughts.SOMEBODY), set()
    match = attempt.match

    def search():
        verdict = attempt.verdict()
        if (key := (match.position, verdict)) in seen:
            return
        seen.add(key)
        if verdict.over:
            yield verdict, attempt
            return
        steps = len(match.steps)
        for move in moves_to_try(match.rules, match.view(PLAYER)):
            if attempt.play(move):
                yield from search()
            while len(match.steps) > steps:
                match.undo()

    return search()


def solve(challenge):
    """Moves that earn every star without a guess, or None if the search finds none."""
    perfect = (attempt.notation for verdict, attempt in endings(challenge) if verdict.stars == MOST_STARS)
    return next((moves for moves in perfect if first_thoughts.needs_no_guess(challenge, moves, DEALS)), None)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(games()))
    parser.add_argument("--solve", action="store_true", help="search even where the stored solution holds")
    arguments, failed = parser.parse_args(), False
    for game in arguments.games:
        for number, challenge in enumerate(challenges_of(game), 1):
            faults = [
                f"won by {name}"
                for name in first_thoughts.winners(challenge, number, seeds=SEEDS, random_tries=RANDOM_TRIES)
            ]
            holds = first_thoughts.needs_no_guess(challenge, challenge.solution, DEALS)
            if not holds:
                faults.append("the stored solution fails")
            print(f"{game} {number} {challenge.id}: {', '.join(faults) or 'sound'}", flush=True)
            if (arguments.solve or not holds) and not challenge.is_long:
                found = solve(challenge)
                print(f"solution = {json.dumps(found)}" if found else "No solution was found.", flush=True)
            failed |= bool(faults)
    return failed


if __name__ == "__main__":
    sys.exit(main())
