from collections import Counter

import pytest

from game.playtest import simulate as simulation
from game.playtest.simulate import PlayedGame, Simulation, SimulationTally, simulate
from game.records.format import read_record
from game.records.replay import replay


def test_wins_are_counted_for_the_player_and_for_the_seat_that_won(tmp_path):
    levels = ("random", "easy", "normal")
    summary = simulate(Simulation("nox", levels, 9, options={"target": 30}, records=tmp_path))
    matches = [replay(read_record(path)) for path in tmp_path.glob("*.json")]
    seats = [seat for match in matches for seat in match.standings().winners]
    bots = [match.setup.seats[seat].bot for match in matches for seat in match.standings().winners]
    assert (len(matches), summary["games"], summary["unfinished"]) == (9, 9, 0)
    assert summary["decisions"] == sum(len(match.steps) for match in matches)
    assert summary["seats"] == [{"wins": seats.count(seat)} for seat in range(3)]
    assert [(each["bot"], each["wins"]) for each in summary["players"]] == [
        (level, bots.count(level)) for level in levels
    ]


def test_a_shared_win_counts_for_each_winner():
    tally = SimulationTally(Simulation("nox", ("easy", "normal", "hard"), 3))
    tally.add(PlayedGame(index=1, over=True, decisions=9, winners=(0, 2), times=[Counter()] * 3))
    assert [seat["wins"] for seat in tally.summary()["seats"]] == [1, 0, 1]
    assert [player["wins"] for player in tally.summary()["players"]] == [1, 1, 0]


@pytest.mark.parametrize(
    ("levels", "deals"),
    [
        (("normal",) * 5, 10),
        (("normal", "easy") * 2, 5),
        (("easy", "normal", "normal", "normal", "normal"), 2),
    ],
)
def test_every_game_is_a_distinct_one(tmp_path, levels, deals):
    """A deal is played again only in a seating that differs."""
    simulate(Simulation("manhattan", levels, 10, max_moves=120, records=tmp_path))
    records = list(map(read_record, tmp_path.glob("*.json")))
    assert len({record.seed for record in records}) == deals
    assert len({(record.seed, tuple(record.moves)) for record in records}) == 10


@pytest.mark.parametrize(("slow_decisions", "p99"), [(1, 0.001), (2, 0.5)])
def test_p99_passes_over_the_slowest_hundredth(monkeypatch, slow_decisions, p99):
    seconds = [0.5] * 2 * slow_decisions + [0.001] * 200
    clock = (reading for taken in seconds for reading in (0, taken))
    monkeypatch.setattr(simulation, "perf_counter", lambda: next(clock))
    monkeypatch.setattr(simulation, "choose", lambda rules, view, level, seed: rules.moves(view)[0])
    summary = simulate(Simulation("nox", ("random", "random"), 1, options={"target": 9999}, max_moves=200))
    assert [player["p99_seconds"] for player in summary["players"]] == pytest.approx([p99] * 2, rel=0.05)


def test_a_bots_illegal_move_stops_the_simulation(monkeypatch):
    monkeypatch.setattr(simulation, "choose", lambda *args: "play 99 1 new")
    with pytest.raises(RuntimeError, match="refused"):
        simulate(Simulation("nox", ("random", "random"), 1))
