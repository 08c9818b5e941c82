"""Hosts for tests: their bots answer at once, in the test's own process."""

from game import bots
from game.host.host import Host
from game.records import saves
from game.rules import games


class InstantBots:
    """Stands in for the worker process, and is given just the same requests."""

    def answer(self, request):
        game, players, options, sheets = request.rules
        rules = games()[game].rules(players, options, sheets)
        return request.answer(rules)

    def close(self):
        pass


def hosted(match, house=None):
    """With an autosave of its own, which is not written yet."""
    return Host(match, InstantBots(), house, saves.autosave_for(match.setup.game))


def play_next(host, move=None):
    """Make a move, by default the normal bot's, for the person to move. A bot makes its own."""
    match, seat = host.match, host.match.to_move
    host.next_hand()
    if seat not in host.people:
        return host.update(1)
    move = move or bots.choose(match.rules, match.view(seat), "normal", len(match.steps))
    return host.submit(seat, move, host.revision)


def finish(host):
    while not host.match.over:
        play_next(host)
    return host
