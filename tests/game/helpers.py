"""Starting matches and playing them, for the tests of any game."""

from random import Random

from game.bots import choose
from game.rules import Match, Refusal, Seat, Setup


def new_match(game, players=2, seed=0, shuffles=(), **options):
    seats = tuple(Seat(f"P{number + 1}") for number in range(players))
    return Match(Setup(game, seats, options, seed), shuffles=shuffles)


def play(match, *moves):
    """Play moves that must all be legal. Returns the events of the last."""
    for move in moves:
        events = match.play(move)
        assert not isinstance(events, Refusal), f"{move}: {events}"
    return events


def snapshot(match):
    return match.position, match.notation(), list(match.shuffles.orders), match.shuffles.used


def refusal(match, move):
    """The code with which a move must be refused, leaving the match as it was."""
    before = snapshot(match)
    result = match.play(move)
    assert isinstance(result, Refusal), f"{move} was accepted"
    assert result.render(match.names).endswith(".")
    assert snapshot(match) == before
    return result.code


def listed(match):
    """The legal moves, as text."""
    return [match.rules.notation(move) for move in match.rules.moves(match.view(match.to_move))]


def preview(match, text):
    return match.rules.preview(match.view(match.to_move), match.rules.parse(text))


def random_move(match, rng):
    """Picks the kind of move first, so that the rare kinds, which bring a game on, get played."""
    moves = match.rules.moves(match.view(match.to_move))
    kind = rng.choice(list(dict.fromkeys(map(type, moves))))
    return rng.choice([move for move in moves if type(move) is kind])


def play_randomly(match, moves, seed=0):
    rng = Random(seed)
    for _ in range(moves):
        if not match.over:
            play(match, random_move(match, rng))
    return match


def play_by_bots(match, moves, level="normal"):
    for number in range(moves):
        if not match.over:
            play(match, choose(match.rules, match.view(match.to_move), level, number))
    return match


def play_to_next_shuffle(match, seed=0):
    """Or to the end, in a game that shuffles only at its start."""
    rng = Random(seed)
    used = match.shuffles.used
    while match.shuffles.used == used and not match.over:
        play(match, random_move(match, rng))
    return match
