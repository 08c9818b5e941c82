"""Fits the score model by which the Diary's normal bot finishes a game among rivals."""

from collections import Counter
from itertools import pairwise

from game.games.diary.bots.rival import weights
from game.games.diary.bots.rival.score_model import FEATURES, ScoreModel, kind_of
from game.games.diary.bots.rival.search import plain_search
from tests.training.diary_self_play import fit, play


def chances_taken(games):
    """For each kind of award, how often its holder has lost it a turn later."""
    held, lost = Counter(), Counter()
    for game in games:
        for before, after in pairwise(position.table for position in game.turn_ends()):
            for old, new in zip(
                before.prizes + before.souvenirs, after.prizes + after.souvenirs, strict=True
            ):
                goal = game.rules.box[old.card].goal
                if old.holder is not None and not (goal and goal.for_good):
                    for kind in (kind_of(game.rules.box[old.card]), "other"):
                        held[kind] += 1
                        lost[kind] += new.holder != old.holder
    return {kind: lost[kind] / held[kind] for kind in held}


def awards_taken(tables):
    """A kind that no seat held in these games keeps its figure, or else takes that of all kinds together."""
    counted = [chances_taken(games) for games in tables]
    kinds = dict.fromkeys([*weights.TAKEN, *counted[0], *counted[1]])
    before = {kind: weights.TAKEN.get(kind, weights.TAKEN["other"]) for kind in kinds}
    return {
        kind: tuple(chances.get(kind, was) for chances, was in zip(counted, old, strict=True))
        for kind, old in before.items()
    }


def train(duels, crowds, seed):
    counts = {2: duels, 4: crowds}
    tables = [
        [play(seats, seed + number, plain_search) for number in range(counts[seats])] for seats in counts
    ]
    weights.TAKEN.update(awards_taken(tables))  # the fit reads it
    return {"DUEL": fit(tables[0], ScoreModel, FEATURES), "CROWD": fit(tables[1], ScoreModel, FEATURES)}
