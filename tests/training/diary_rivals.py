"""Fits the forecast of the Diary's hard bot among rivals, from nothing.

The first games have no prizes and are played with the normal bot's score model. The rest have the built-in
prizes and are played with a forecast that is fitted to the first. The last fit takes them all.
"""

from collections import Counter
from functools import partial
from itertools import groupby
from random import Random

from game.games.diary import turns
from game.games.diary.bots.rival.award_odds import FEW, LAST, MANY, feat_of, kind_of_turn
from game.games.diary.bots.rival.forecast import FEATURES, Forecast
from game.games.diary.bots.rival.lookahead import aiming_search
from game.games.diary.bots.rival.score_model import KNOTS
from game.games.diary.bots.rival.search import plain_search
from game.games.diary.standing import meets
from game.games.diary.transition import DiaryTransition
from game.games.diary.vocabulary import MAX_NUMBER, Condition, Goal, Test, Trigger
from game.rules.chance import shuffling_with
from tests.training.diary_self_play import fit, play

PLAYERS = (2, 4, 2, 3, 4)
"""The games take these numbers of players in turn."""
UNAIMED = 20
"""How often a feat happens when no award asks for it counts as so many turns in which one does."""
RARE = 0.005
"""A feat that no kind of turn achieves this often is left out."""
STATES = [
    Condition(test, n)
    for test in (Test.HAND_AT_MOST, Test.HAND_AT_LEAST, Test.ITEMS, Test.LOCKS, Test.ROWS_AT_LEAST)
    for n in range(0 if test is Test.HAND_AT_MOST else 1, MAX_NUMBER + 1)
    if test is Test.ROWS_AT_LEAST or n <= 5
]


class Watched(DiaryTransition):
    """Notes every deed that the rules report, whether or not a card asks for it."""

    def __init__(self, rules, position, feats):
        super().__init__(rules.box, rules.variant, position, shuffling_with(Random(0)))
        self.feats = feats

    def fire_triggers(self, seat, when, amount=1, student=""):
        if seat == self.table.turn == self.mover and self.table.phase != "event":
            self.feats.update(feat_of(Goal(deed=Trigger(when, n))) for n in range(1, amount + 1))
        super().fire_triggers(seat, when, amount, student)


def turns_of(game):
    """The steps of each turn, up to the move that ends it."""
    steps = [step for step in game.steps if step[0].table.phase == "turn"]
    return [list(turn) for _, turn in groupby(steps, lambda step: (step[0].table.round, step[0].table.turn))]


def feats_of(rules, steps):
    """The deeds of a turn, and the states in which it ends."""
    last, feats = steps[-1][0], set()
    for position, move in steps:
        turns.play_move(Watched(rules, position, feats), move)
    seat = last.table.turn
    states = [state for state in STATES if meets(state, last.table, seat, len(last.hands[seat]))]
    return feats | {feat_of(Goal(state=state)) for state in states}


def offers_in(rules, before, after):
    """The feat of each award that a turn could move, and whether it did."""
    for old, new in zip(before.prizes + before.souvenirs, after.prizes + after.souvenirs, strict=True):
        card = rules.box[old.card]
        winner = card.goal.winner(before.turn, rules.players) if card.goal else before.turn
        is_open = card.can_be_won(before.round, old.holder) and not (card.goal and card.goal.at_end)
        if is_open and old.holder != winner:
            yield feat_of(card.goal), new.holder == winner


def feat_rates(games):
    """For each feat and kind of turn, how often it is achieved when an award asks for it."""
    played, done, offered, taken = Counter(), Counter(), Counter(), Counter()
    for game in games:
        for steps in turns_of(game):
            first, table = steps[0][0], steps[0][0].table
            kind = kind_of_turn(len(first.hands[table.turn]), table.round == game.rules.variant.rounds)
            played[kind] += 1
            done.update((feat, kind) for feat in feats_of(game.rules, steps))
            for feat, won in offers_in(game.rules, table, steps[-1][0].table):
                offered[feat, kind] += 1
                taken[feat, kind] += won

    def rate(feat, kind):
        unaimed = done[feat, kind] / max(1, played[kind])
        return (taken[feat, kind] + UNAIMED * unaimed) / (offered[feat, kind] + UNAIMED)

    feats = sorted({feat for feat, _ in done + taken})
    rates = {feat: tuple(rate(feat, kind) for kind in (FEW, MANY, LAST)) for feat in feats}
    return {feat: chances for feat, chances in rates.items() if max(chances) >= RARE}


def fitted(games):
    tables = {}
    for size, is_duel in (("DUEL", True), ("CROWD", False)):
        some = [game for game in games if (game.rules.players == 2) == is_duel]
        feats = feat_rates(some)
        blank = {size: dict.fromkeys(FEATURES, (0.0,) * len(KNOTS)), f"{size}_FEATS": feats}
        modelling = partial(Forecast, tables=blank)
        tables[size] = fit(some, modelling, FEATURES, free=("base", "turns", "turn", "wait"), leads=True)
        tables[f"{size}_FEATS"] = feats
    return tables


def train(bare, games, seed):
    """`bare` games without prizes, and then `games` with them."""
    seats = [(PLAYERS[number % len(PLAYERS)], seed + number) for number in range(bare + games)]
    played = [play(*table, plain_search, prizes=False) for table in seats[:bare]]
    searching = partial(aiming_search, tables=fitted(played))
    return fitted(played + [play(*table, searching) for table in seats[bare:]])
