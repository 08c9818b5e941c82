"""Random play and the cost of a copy in published engines, for `engine` to compare ours with.

    PYTHON tests/benchmarks/peer_speed.py uno|gin_rummy|catanatron [SECONDS]

PYTHON belongs to an environment of their own, with rlcard==1.2.0 open_spiel==2.0.2 catanatron==3.2.1.
A decision is one legal-move listing, one uniform choice and one move applied.
Dealing and chance nodes cost time but are not counted as decisions. Times are
process CPU time on one thread.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # idle BLAS threads would count as CPU time

import copy
import json
import random
import sys
from statistics import median
from time import process_time

COPY_SAMPLES = 8
UNLIMITED = 10**9


class Uno:
    """RLCard's rules object alone, without the observation that its documented interface encodes."""

    def __init__(self):
        import rlcard

        self.game = rlcard.make("uno", config={"seed": 1}).game

    def play(self, rng, limit=UNLIMITED):
        game, count = self.game, 0
        state, _ = game.init_game()
        while count < limit and not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            count += 1
        return count, game

    copy = staticmethod(copy.deepcopy)


class GinRummy:
    """OpenSpiel's, in C++."""

    def __init__(self):
        import pyspiel

        self.game = pyspiel.load_game("gin_rummy")

    def play(self, rng, limit=UNLIMITED):
        state, count = self.game.new_initial_state(), 0
        while count < limit and not state.is_terminal():
            if state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(outcomes, weights)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                count += 1
        return count, state

    @staticmethod
    def copy(state):
        return state.clone()


class Catanatron:
    """With four players."""

    def __init__(self):
        import catanatron

        self.api = catanatron

    def play(self, rng, limit=UNLIMITED):
        players = [self.api.RandomPlayer(colour) for colour in self.api.Color]
        game, count = self.api.Game(players, seed=rng.randrange(1, 2**31)), 0
        turn_cap = self.api.game.TURNS_LIMIT  # the same cap as Game.play()
        while count < limit and game.winning_color() is None and game.state.num_turns < turn_cap:
            game.play_tick()
            count += 1
        return count, game

    @staticmethod
    def copy(game):
        return game.copy()


PEERS = {"uno": Uno, "gin_rummy": GinRummy, "catanatron": Catanatron}


def throughput(peer, rng, seconds):
    """Return decisions per second and games per second over whole games."""
    decisions = games = 0
    start = process_time()
    while (spent := process_time() - start) < seconds:
        decisions += peer.play(rng)[0]
        games += 1
    return decisions / spent, games / spent


def copy_microseconds(peer, rng, half_game, seconds):
    """Return the median cost of copying a position taken half-way through a game."""
    costs = []
    for _ in range(COPY_SAMPLES):
        state, copies = peer.play(rng, half_game)[1], 0
        start = process_time()
        while (spent := process_time() - start) < seconds / COPY_SAMPLES:
            for _ in range(50):
                peer.copy(state)
            copies += 50
        costs.append(spent / copies * 1e6)
    return median(costs)


def measure(name, seconds="1"):
    peer, rng = PEERS[name](), random.Random(1)
    peer.play(rng)  # warm up
    decisions, games = throughput(peer, rng, float(seconds))
    copying = copy_microseconds(peer, rng, int(decisions / games / 2), float(seconds) / 4)
    return {"decisions": decisions, "games": games, "copy": copying}


if __name__ == "__main__":
    if not sys.argv[1:] or sys.argv[1] not in PEERS:
        sys.exit(__doc__)
    print(json.dumps(measure(*sys.argv[1:3])))
