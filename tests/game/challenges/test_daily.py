from datetime import date

import pytest
from msgspec.structs import replace

from game.challenges import daily
from game.challenges.daily import DAY, Day, Outcome, Streaks
from game.challenges.files import has_daily_deal
from game.challenges.progress import Progress
from game.records.format import deal_of
from game.records.renames import Rename, Renames
from game.records.results import Result
from game.rules import Seat, games
from game.sheets.cards import built_in
from game.text import set_language

MONDAY = date(2027, 1, 4)
LAN = Seat("Lan")


@pytest.mark.parametrize("game", [game for game in games() if has_daily_deal(game)])
def test_each_day_has_its_own_deal_whoever_plays_and_in_whatever_language(game):
    days = [MONDAY + n * DAY for n in range(8)]
    matches = [daily.daily_match(game, day, LAN) for day in days]
    set_language("vi")
    for day, match in zip(days, matches, strict=True):
        assert daily.daily_match(game, day, Seat("Minh")).position == match.position
        assert match.rules.sheets == built_in(game)
    assert len(set(map(deal_of, matches))) == len(days)
    assert daily.table_for(game, days[7]) == daily.table_for(game, MONDAY) != daily.table_for(game, days[1])


def test_the_deal_of_a_date_never_changes():
    match = daily.daily_match("nox", MONDAY, LAN)
    assert (match.setup.seed, match.view(0).hand) == (233929122443580, (14, 12, 9))


def streaks(*offsets, outcome=Outcome.LOST):
    return daily.streaks({MONDAY + n * DAY: Day(outcome) for n in offsets}, MONDAY)


def test_a_streak_lives_until_a_whole_day_is_missed():
    assert streaks() == Streaks(0, 0)
    assert streaks(-2, -1, 0) == Streaks(3, 3)
    assert streaks(-2, -1) == Streaks(2, 2)
    assert streaks(-4, -3, -2) == Streaks(0, 3)
    assert streaks(-4, -3, -2, 0) == Streaks(1, 3)


@pytest.mark.parametrize("outcome", [Outcome.BEGUN, Outcome.ENDED_EARLY])
def test_only_a_finished_deal_counts(outcome):
    assert streaks(-1, 0, outcome=outcome) == Streaks(0, 0)


def test_a_clock_that_was_put_back_keeps_the_streak_and_passes_over_far_days():
    assert streaks(-1, 0, 1) == Streaks(3, 3)
    assert streaks(0, 400, 401) == Streaks(1, 1)


def filed(*results):
    return {f"{number}.json": result for number, result in enumerate(results)}


def test_the_first_result_counts_under_the_players_present_name_whenever_it_ended():
    lost = Result("nox", (LAN, Seat("Cog", "easy")), (40, 80), (2,), deal="d", ended_at=10)
    won = replace(lost, totals=(90, 10), winners=(1,), ended_at=20)
    others = replace(won, seats=(Seat("Minh"), Seat("Lan", "easy")), ended_at=5)
    progress, renames = (
        Progress("Hoa", days={MONDAY: "d", MONDAY + DAY: "e"}),
        Renames([Rename("Lan", "Hoa", 30)]),
    )
    days = daily.days_of(progress, filed(won, others, lost), renames)
    assert days == {MONDAY: Day(Outcome.LOST, 40), MONDAY + DAY: Day(Outcome.BEGUN)}
    assert daily.days_of(progress, filed(replace(won, undo_used=True)), renames)[MONDAY] == Day(
        Outcome.WON, 90, True
    )
    assert daily.days_of(progress, filed(replace(won, ended_early=True)), renames)[MONDAY] == Day(
        Outcome.ENDED_EARLY
    )


def test_a_branch_from_the_replay_does_not_spoil_the_day_but_marks_it():
    own = Result("nox", (LAN, Seat("Cog", "easy")), (90, 10), (1,), deal="d", ended_at=20)
    branch, progress = replace(own, uncounted=(1, 2), ended_at=10), Progress("Lan", days={MONDAY: "d"})
    assert daily.days_of(progress, filed(branch), Renames()) == {MONDAY: Day(Outcome.BEGUN)}
    assert daily.days_of(progress, filed(branch, own), Renames()) == {
        MONDAY: Day(Outcome.WON, 90, had_help=True)
    }
