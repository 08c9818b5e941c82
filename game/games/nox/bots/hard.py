"""The hard bot: a neural network picks a few plays, and playouts over many random deals decide."""

from random import Random

import numpy as np

from game.games.nox.bots import normal
from game.games.nox.bots.learnt.hands import Dealer
from game.games.nox.bots.learnt.network import Network, network_for, odds_from_totals, sigmoid
from game.games.nox.bots.learnt.rival import likeliest_plays
from game.games.nox.bots.learnt.rounds import Floats, Pack, Plays, Rounds, pack_of
from game.games.nox.bots.sense import sensible_plays
from game.games.nox.rules import Nox
from game.games.nox.state import NoxView, PlayCard

CANDIDATES = 6
MARGIN = 0.04
"""A play is tried if the network's win probability for it is this close to the best, in an even game."""
PRIOR_DEALS = 20
"""The network's first estimate of a play counts as much as this many playouts."""
LAST_ESTIMATE_SHARE = 0.6
"""A playout's last estimate is the truest, but its first has less luck in it, and makes up the rest."""
HOPELESS = 0.06
"""Below this part of an even share, the network misjudges its chances, and the bot plays for points."""
STAGES = 3
STAGE_BUDGET = 22_000
"""The work allowed in one stage. A playout costs more with more seats and more numbers in the deck."""


def choose(rules: Nox, view: NoxView, rng: Random) -> PlayCard:
    pack, sensible = pack_of(rules), sensible_plays(rules, view)
    if len(sensible) == 1:
        return sensible[0]
    dealer = Dealer(pack, view, np.random.default_rng(rng.getrandbits(64)))
    plays = dealer.seen.plays()
    plays = plays.only(np.array([move in sensible for move in moves_of(pack, view, plays)]))
    best, chance = _best(dealer, plays)
    if chance < HOPELESS / rules.players:
        return normal.choose(rules, view, rng)
    return moves_of(pack, view, plays)[best]


def moves_of(pack: Pack, view: NoxView, plays: Plays) -> list[PlayCard]:
    """The rules' moves for these plays from the view."""
    moves = []
    for held, owner, onto in zip(plays.held, plays.owner, plays.onto, strict=True):
        card, top = view.hand[held], pack.numbers[onto]
        seat = (view.own_seat + int(owner)) % pack.rules.players
        moves.append(PlayCard(card, seat, None if top == card else top))
    return moves


def _best(dealer: Dealer, plays: Plays) -> tuple[int, float]:
    """The index of the best play, and its chance of winning the game."""
    states = dealer.seen.states(plays)
    pack, players = states.pack, states.pack.rules.players
    network, ends = network_for(players), states.over()
    prior = sigmoid(network.log_odds(states).astype(float))
    chances, wins, deals = prior.copy(), np.zeros(len(ends)), 0
    playouts = STAGE_BUDGET // (circuits(players) * players**3 * max(len(pack.numbers), 15))
    # A play that ends the round has an exact value. The others are played out, and compared with it.
    tried = np.array([play for play in np.argsort(-prior, kind="stable") if not ends[play]], int)
    tried, endings = tried[:CANDIDATES], np.flatnonzero(ends)
    for _ in range(STAGES):
        # The margin shrinks as deals are added, so most of the work goes into the close calls.
        top = chances[np.append(tried, endings)].max()
        threshold = top - 2 * MARGIN * np.sqrt(top * (1 - top) * PRIOR_DEALS / (PRIOR_DEALS + deals))
        tried = tried[chances[tried] >= threshold]
        may_end = (chances[endings] >= threshold).any()
        if not len(tried) or (len(tried) == 1 and not may_end):
            break
        # Every play meets the same deals, so that luck cancels out.
        more = max(1, playouts // len(tried))
        rounds = dealer.deal(more, draws=1 + (circuits(players) - 1) * players)
        each = plays.only(tried.repeat(more))._replace(round=np.tile(np.arange(more), len(tried)))
        wins[tried] += play_out(network, rounds.after(each)).reshape(-1, more).sum(axis=1)
        deals += more
        # The prior helps to rank the plays, but the playouts estimate the overall win probability better.
        differences = prior[tried] - wins[tried] / deals
        correction = (differences - differences.mean()) * PRIOR_DEALS / (PRIOR_DEALS + deals)
        chances[tried] = np.clip(wins[tried] / deals + correction, 0, 1)
    left = np.append(endings, tried)
    return int(left[chances[left].argmax()]), float(chances[left].max())


def circuits(players: int) -> int:
    """How often a playout goes round the table. With several rivals, a second time adds too much luck."""
    return 2 if players == 2 else 1


def play_out(network: Network, rounds: Rounds) -> Floats:
    """The last mover's chance of winning the game, judged after each of its own plays in the playout."""
    players, count = rounds.totals.shape
    turns = circuits(players) * players
    going, odds, estimates = np.arange(count), np.zeros(count), []
    for turn in range(1, turns + 1):
        if turn % players:
            plays, states = likeliest_plays(rounds)
        else:
            plays, states, odds[going] = network.best_plays(rounds)
            estimates.append(sigmoid(odds))
        over = states.over()
        ended = states.only(over)
        totals = np.roll(ended.totals + ended.scores(), turn, axis=0)
        odds[going[over]] = odds_from_totals(rounds.pack, totals)
        going = going[~over]
        if not len(going) or turn == turns:
            break
        rounds = rounds.after(plays.only(~over))
    last = sigmoid(odds)
    return LAST_ESTIMATE_SHARE * last + (1 - LAST_ESTIMATE_SHARE) * (estimates[0] if estimates else last)
