"""The training command writes the very weights that the bots read."""

import runpy
from types import SimpleNamespace

from game.games.diary.bots import weights
from game.games.diary.bots.rival import forecast
from tests.training import diary, diary_heuristic, diary_rivals, diary_solo


def test_a_short_training_gives_every_weight(tmp_path):
    module = SimpleNamespace(__file__=tmp_path / "weights.py", __doc__="A copy.")
    diary.rewrite(module, **diary_heuristic.tune(1, 1, seed=0), **diary_solo.train(1, 2, seed=0))
    written = runpy.run_path(str(module.__file__))
    assert list(written["HEURISTIC"]) == list(weights.HEURISTIC)
    assert {name: len(knots) for name, knots in written["SOLO"].items()} == dict.fromkeys(weights.SOLO, 5)


def test_a_short_training_among_rivals_gives_every_table():
    tables = diary_rivals.train(bare=1, games=0, seed=0)
    assert tables.keys() == forecast.SHIPPED.keys()
    assert list(tables["DUEL"]) == list(forecast.SHIPPED["DUEL"]) == list(forecast.FEATURES)
    assert 0 < max(tables["DUEL_FEATS"]["1 rows rise"]) <= 1
