from dataclasses import replace

from game.playtest import charts, findings, report
from game.playtest.simulate import Simulation, simulate
from game.playtest.study import Study
from game.sheets.cards import built_in
from tests.game.playtest.plants import GENEROUS, STRONG, edited, studied

NOX = Simulation("nox", ("random", "random"), 60, options={"target": 30})


def test_a_study_plays_the_same_games_as_a_plain_run_at_any_jobs():
    one, two = (studied(Study(NOX, replace(NOX, seed=1)), jobs) for jobs in (1, 2))
    for rows in (report.summary_rows, report.card_rows, report.comparison_rows):
        assert list(rows(one)) == list(rows(two))
    assert one.sides[0].notable["closest"].moves == two.sides[0].notable["closest"].moves
    plain, studied_alike = simulate(NOX), one.sides[0].tally.summary()
    assert (plain["decisions"], plain["seats"]) == (studied_alike["decisions"], studied_alike["seats"])


def test_an_absurdly_strong_building_stands_out():
    plan = Simulation("manhattan", ("normal", "normal"), 30, max_moves=40)
    study = studied(Study(plan, replace(plan, sheets=edited("manhattan", "buildings", "mine-1", STRONG))))
    whole_game, first = findings.findings(study)[:2]
    assert whole_game.title == "The game as a whole"
    assert (first.card, first.edit) == ("mine-1", "edited")
    assert first.sentences[0].startswith("Used more in B")


def test_a_strong_card_that_only_one_set_has_is_judged_against_its_kind():
    plan = Simulation("manhattan", ("normal", "normal"), 30, max_moves=40)
    sheets = edited("manhattan", "buildings", "new-mine", {"kind": "mine", "starter": "yes", **STRONG})
    study = studied(Study(plan, replace(plan, sheets=sheets)))
    gain = next(each for each in study.differences() if each.key[:2] == ("gain", "new-mine"))
    assert gain.beyond_chance and gain.against.startswith("mine-")
    finding = next(each for each in findings.findings(study) if each.card)
    assert (finding.card, finding.edit) == ("new-mine", "only in B")
    assert any(words.startswith("Gives more than the rest of its kind") for words in finding.sentences)


def test_a_new_bomb_is_judged_by_its_points_for_its_fuel():
    rows = built_in("manhattan")["bombs"][:2]
    cheap = [{**row, "amount": 0, "engineers": 1, "scientists": 0, "points": 20} for row in rows]
    usual = [*cheap, cheap[0] | {"id": "third"}]
    plan = Simulation("manhattan", ("normal", "normal"), 20, max_moves=40, sheets={"bombs": usual})
    new = cheap[0] | {"id": "giant", "points": 40}
    study = studied(Study(plan, replace(plan, sheets={"bombs": [*cheap, new]})))
    finding = next(each for each in findings.findings(study) if each.card == "giant")
    assert (
        "Gives more than the rest of its kind: 40.0 points per unit of fuel, against 20.0."
        in finding.sentences
    )


def test_wins_by_bot_are_shown_only_where_the_bots_differ():
    equal, mixed = (
        studied(Study(replace(NOX, games=2, players=("easy", other)))) for other in ("easy", "random")
    )
    assert [chart.title for chart in charts.win_charts(equal)] == ["Wins by seat"]
    assert [chart.title for chart in charts.win_charts(mixed)] == ["Wins by seat", "Wins by bot"]


def test_an_absurdly_generous_experience_stands_out():
    plan = Simulation("diary", ("easy",), 160, max_moves=10)  # an autumn card, so the first rounds will do
    sheets = edited("diary", "experiences", "new-notebooks", GENEROUS)
    study = studied(Study(plan, replace(plan, sheets=sheets)))
    found = findings.findings(study)
    assert not found[0].card  # what the edit did to the game comes before the edit restated
    assert next(each.card for each in found if each.card) == "experience-new-notebooks"
    # It also leads by size alone, without the knowledge that it was edited.
    largest = next(each for each in study.differences() if each.beyond_chance)
    assert largest.key.card == "experience-new-notebooks"


def test_a_set_does_not_differ_from_itself():
    assert {each.p for each in studied(Study(NOX, NOX)).differences()} == {1}
    studies = [studied(Study(replace(NOX, seed=n), replace(NOX, seed=n + 100))) for n in range(5)]
    assert all(len(study.differences()) > 40 for study in studies)
    assert sum(any(each.beyond_chance for each in study.differences()) for study in studies) <= 1


def test_a_longer_game_is_found_without_flagging_every_card():
    study = studied(Study(NOX, replace(NOX, options={"target": 120})))
    found = findings.findings(study)
    assert found[0].title == "Game length" and "longer in B" in found[0].sentences[0]
    assert not [each for each in study.differences() if each.beyond_chance and each.key.measure == "uses"]


def test_ordinary_cards_that_only_one_set_has_are_not_flagged():
    rows = [*built_in("nox")["cards"][1:], {"number": 16, "colour": "blue", "count": 6}]
    study = studied(Study(NOX, replace(NOX, sheets={"cards": rows})))
    assert study.edits() == {"added": ["16"], "removed": ["1"], "edited": []}
    judged = [each for each in study.differences() if each.key.card in ("1", "16")]
    assert len(judged) == 4 and all(each.against and not each.beyond_chance for each in judged)
    named = [(each.title, each.edit) for each in findings.findings(study) if each.edit]
    assert named == [("Blue 16", "only in B"), ("Blue 1", "only in A")]


def test_a_team_has_a_score_and_no_margin_even_when_compared_with_rivals():
    team = Simulation("diary", ("random", "random"), 2)
    alone = studied(Study(team))
    assert [chart.title for chart in charts.win_charts(alone)] == ["Games won"]
    assert [chart.title for chart in charts.histograms(alone)] == ["Game length", "Final score"]
    both = studied(Study(team, replace(team, options={"mode": "comp"})))
    assert {each.key.measure for each in both.differences() if not each.peers} == {
        "moves",
        "unfinished",
        "uses",
        "gain",
    }


def test_a_histogram_holds_every_finished_game():
    for chart in charts.histograms(studied(Study(NOX))):
        assert abs(sum(chart.shares[0]) - 1) < 1e-9 and chart.bins <= charts.MOST_BINS
