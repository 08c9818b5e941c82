"""The plays that come to mind first, which must not win the later challenges, and the test for guesswork."""

from random import Random

from msgspec.structs import replace

from game import bots
from game.challenges.attempt import Attempt
from game.challenges.kit import PLAYER
from game.rules import Seat

SOMEBODY = Seat("An")
RESISTS_SIMPLE_PLAY, RESISTS_EVERY_BOT = 4, 7
"""The numbers of the first challenges that do."""
MOST_RANDOM_WINS = 0.1


def played(challenge, choose):
    attempt = Attempt(challenge, SOMEBODY)
    while not (verdict := attempt.verdict()).over:
        assert attempt.play(choose(attempt))
    return verdict


def by_bot(challenge, level, seed=0):
    """The hard bot's moves are the hint's."""

    def choose(attempt):
        match = attempt.match
        return bots.choose(match.rules, match.view(PLAYER), level, bots.move_seed(seed, match.move_count))

    return played(challenge, choose)


def by_greed(challenge):
    """Each move is the one that at once does most for the goal, and then for the other stars."""

    def choose(attempt):
        def gain(move):
            attempt.match.play(move)
            values = attempt.verdict().values
            attempt.match.undo()
            return [
                -n if measure.at_most else n for n, measure in zip(values, challenge.measures, strict=True)
            ]

        return max(attempt.match.rules.moves(attempt.match.view(PLAYER)), key=gain)

    return played(challenge, choose)


def random_wins(challenge, tries):
    return sum(by_bot(challenge, "random", seed).stars > 0 for seed in range(tries)) / tries


def winners(challenge, number, *, seeds, random_tries, levels=("normal", "hard")):
    """The names of the first thoughts that reach the goal, although they must not at this number."""
    if number >= RESISTS_SIMPLE_PLAY:
        if by_greed(challenge).stars:
            yield "greedy"
        for level in ("easy", *(levels if number >= RESISTS_EVERY_BOT else ())):
            if any(by_bot(challenge, level, seed).stars for seed in range(seeds)):
                yield level
        if random_wins(challenge, random_tries) > MOST_RANDOM_WINS:
            yield "random"


def needs_no_guess(challenge, moves, deals):
    """Whether the moves earn every star however the unseen cards lie. A set deal lies only one way."""
    for seed in range(1 if challenge.set_deal else deals):
        attempt, rng = Attempt(challenge, SOMEBODY), Random(seed)
        match = attempt.match
        if challenge.set_deal:
            position = match.position
        elif challenge.open_hands:
            deck = match.position.deck
            position = replace(match.position, deck=tuple(rng.sample(deck, len(deck))))
        else:
            position = match.rules.redeal(match.view(PLAYER), rng)
        match.resume(position, (), ())
        attempt.follow(moves)
        if attempt.verdict().stars < len(challenge.stars):
            return False
    return True
