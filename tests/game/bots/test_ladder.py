"""The ladder's bookkeeping. The ladder itself is a benchmark."""

import math

from game.playtest.simulate import Simulation, simulate
from game.rules import games
from tests.benchmarks import ladder


def test_hard_meets_every_size_of_table_and_takes_each_seat_equally_often():
    for game, counts in ladder.HARDS_COUNTS.items():
        assert set(counts) == set(games()[game].rules.player_counts) - {1}
        assert not any(count % players for players, count in counts.items())


def test_a_journal_resumes_the_games_that_simulate_plays(tmp_path):
    path = tmp_path / "ladder.jsonl"
    short, whole = (Simulation("nox", ("easy", "normal"), count, 1, {"target": 20}) for count in (3, 8))
    first = list(ladder.results_of(short, ladder.Journal(path), math.inf))
    assert list(ladder.results_of(whole, ladder.Journal(path), last_second=0)) == first
    results = list(ladder.results_of(whole, ladder.Journal(path), math.inf))
    assert len(path.read_text().splitlines()) == 8
    assert sum(result.won for result in results) == simulate(whole)["players"][0]["wins"]
