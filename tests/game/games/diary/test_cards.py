"""Every card's effect. The same moves are played with the card and with a blank one, and compared."""

import pytest

from game.games.diary.cards import built_in_box
from tests.game.games.diary.tables import arranged, holder, new_game, rivals, sheets
from tests.game.helpers import play

BOX = built_in_box()
ROUND_OF = {"autumn": 2, "winter": 3, "spring": 5, "summer": 7}
TABLE = {
    "cells": [2, 1, 0, 1],
    "hands": [[61, 72, 83], [21, 23]],
    "old": [31, 32],
    "medal_deck": [97, 98, 96, 94],
}
"""The deck begins 12 13 14 16. Rows 1 and 2 are the card's student's, and rows 1 and 3 are seat 1's."""
LONG_ROWS = {"medals": [(46, 48, 41, 42), (28, 26, 21)]}
FOUR_CARDS = "chain 72 74 76 79"


def case(answers="", given=None, **changes):
    return [move for move in answers.split(", ") if move], given or {}, changes


EVENTS = {
    "opening-day": case(seen1=(12, 13), seen2=(12, 13)),
    "mid-autumn-festival": case(items1="+eraser", items2="+eraser"),
    "new-deskmates": case("pass 72, pass 21", hand1="+21 -72", hand2="+72 -21"),
    "teachers-day": case(hand1="+12", hand2="+13"),
    "vacation-and-study": case(given=LONG_ROWS, row1="46 48 42 41", row2="28 21 26"),
    "cold-snap": case("lower 1", cell1=-1, row1="46 48/1", row2="28 26/1", row3="19 13/1", row4="73 79/1"),
    "term-exams": case("discard 83", {"hands": [[61, 83], [21]]}, hand1="-83"),
    "study-group": case(medals_seen1=(97, 98), medals_seen2=(97, 98)),
    "lunar-new-year": case(items1="+scissors", items2="+scissors"),
    "tree-planting": case("decline, turn 3.2 2", row3="19 13/2"),
    "spring-cleaning": case("discard 61, discard 72", hand1="+12 -61 -72", hand2="+13 -21 -23"),
    "school-camp": case("discard 61, discard 23", hand1="-61", hand2="-23"),
    "flame-trees": case("refresh 61 72, decline", hand1="+12 +13 -61 -72"),
    "heat-wave": case("lower 1, lower 4", cell1=-1, cell4=-1),
    "revision-week": case(
        "discard 61, discard 21", hand1="-61", hand2="-21", items1="+bookmark", items2="+bookmark"
    ),
    "final-exams": case(given={"hands": [[61], []]}, hand2="+12"),
}
EXPERIENCES = {
    "new-notebooks": case(hand1="+12"),
    "front-row-seat": case(seen1=(12, 13, 14)),
    "library-card": case("discard 72, recover 31", hand1="+31 -72"),
    "early-riser": case(medals_seen1=(98, 96)),
    "neat-handwriting": case(items1="+eraser"),
    "help-a-friend": case("lower 1, raise 3", cell1=-1, cell3=1),
    "mock-exam": case(hand1="+12 +13 -72 -83"),
    "top-of-the-class": case("discard 72", hand1="-72", items1="+pencil"),
    "eat-and-drink-well": case("discard 13", hand1="+12"),
    "fly-a-kite": case("turn 1.3 1", row1="46 48 97/1"),
    "share-sweet-potatoes": case("pass 72", {"hands": [[61, 72], []]}, hand1="+12 -72", hand2="+72"),
    "football-match": case("swap 1.1 2.2", row1="26 48 97", row2="28 46"),
    "watch-dolphin-show": case("discard 83", hand1="+12 +13 -83"),
    "lucky-money": case("discard 83, gain bookmark", hand1="-83", items1="+bookmark"),
    "ice-cream-break": case("discard 83", hand1="-83", ideas=1),
    "day-at-the-beach": case("refresh 83", hand1="+12 -83"),
    "secret-diary": case("lock 2:2", locks="+2:2"),
    "hide-and-seek": case(items1="+sticky-tape", seen1=(12, 13)),
    "knit-a-scarf": case(hand1="+12"),
    "chess-club": case("lock 2:2, unlock 4:3", {"locks": [(3, 3, 1)]}, locks="+2:2 -4:3"),
    "pressed-flowers": case("recover 61", hand1="+61"),
    "find-the-key": case(items1="+sticky-tape"),
    "time-capsule": case("recover 31, recover 72", hand1="+31 -83"),
    "speak-up": case("raise 2", cell2=1),
    "take-a-clock-apart": case(items1="+scissors", medals_seen1=(98, 96, 94)),
    "stargazing": case(seen1=(12, 13, 14, 16)),
    "build-a-robot": case(items1="+eraser"),
    "failed-experiment": case("lower 1", cell1=-1, hand1="+12 +13"),
    "science-fair": case("swap 3.2 4.2, turn 3.2 1", row3="19 79/1", row4="73 13"),
    "paper-planes": case(items1="+scissors"),
    "water-rocket": case(cell1=1, cell2=1),
    "eureka": case(ideas=1),
}
RISE_OF_3 = {"medals": [(49, 24, 42)], "cells": [0], "hands": [[69, 98]]}
"""Row 1 rises by 6 9 8."""
TRENDS = {
    # The moves that set the trend off, moves that only nearly do, and its case.
    "giang-ry": ("chain 69 98@0,1", "give 69", case(given=RISE_OF_3, hand1="+12")),
    "o-tach": (FOUR_CARDS, "chain 72 74 76", case(given={"hands": [[72, 74, 76, 79]]}, hand1="+12")),
    "nim-se": ("lock 2:2, lock 3:1, end, end", "lock 2:2, end, unlock 2:2, end", case(hand1="+12 +13")),
    "an-pha": ("swap 3.2 4.2", "turn 3.2 1", case("turn 3.2 1", row3="19 79/1")),
    "early-riser": ("end", "draw", case(seen2=(12,))),
    "day-at-the-beach": ("draw, end", "end", case(given={"hands": [[61, 72]]}, hand1="+13 +14")),
    "football-match": ("give 72", "give 72/2", case(given={"cells": [0, 1, 1, 0]}, hand1="+12")),
    "watch-dolphin-show": ("end", "", case("accept", items1="+circle-ruler")),
    "knit-a-scarf": ("lock 2:2", "draw", case(seen1=(12, 13))),
    "find-the-key": ("lock 2:2, unlock 2:2", "lock 2:2", case("turn 3.2 1", row3="19 13/1")),
    "stargazing": ("turn 3.2 1", "draw, turn 3.2 1", case(given={"hands": [[61]]}, hand1="+12")),
    "build-a-robot": (
        "use pencil, raise 3",
        "draw, use pencil, raise 3",
        case(given={"hands": [[61, 72]], "items": [["pencil"]]}, hand1="+12"),
    ),
    "paper-planes": ("chain 69 98@0,1", "give 69", case(given=RISE_OF_3, items1="+pencil")),
}
ITEMS = {
    "pencil": case("lower 2", cell2=-1),
    "circle-ruler": case("turn 2.2 3", row2="28 26/3"),
    "scissors": case("swap 1.2 2.2", row1="46 26", row2="28 48"),
    "eraser": case("refresh 72", hand1="+12 -72", seen1=(13,)),
    "bookmark": case("recover 32", hand1="+32"),
    "sticky-tape": case("lock 1:1", locks="+1:1"),
}
PRIZES = {
    # The round, the table, the moves that win it, and moves that only nearly do.
    "confidence": (3, {"hands": [[12, 61]]}, "give 12", "give 61"),
    "kindness": (
        2,
        {
            "medals": [(46, 48), (28, 26, 21, 23), (19, 13, 12), (73, 79, 71)],
            "cells": [2, 0, 4],
            "hands": [[61, 92]],
        },
        "give 61",
        "give 92",
    ),
    "well-prepared": (8, {"hands": [[21, 23, 24, 26]]}, "draw, end, end", "end, end"),
    "cool-hand": (1, {"hands": [[71, 72, 74, 76, 79]]}, f"{FOUR_CARDS} 71", FOUR_CARDS),
    "striving": (2, RISE_OF_3, "chain 69 98@0,1", "give 69"),
    "resourceful": (2, {"hands": [[72, 74], [76]]}, "chain 72 74", "give 72"),
    "discipline": (7, {}, "lock 1:1, lock 2:1", "lock 1:1"),
    "inspiring": (2, {"hands": [[72, 74, 76]]}, "chain 72 74 76", "chain 72 74"),
    "friendly": (2, {"hands": [[68, 61]]}, "give 68", "give 61"),
    "devoted": (
        1,
        {"medals": [(46, 48, 41), (28, 26), (19, 13, 12)], "cells": [3, 0, 2], "items": [["pencil"]]},
        "use pencil, raise 3",
        "use pencil, lower 1",
    ),
}
FOR_THE_RIVAL = ("friendly", "inspiring")
SOUVENIRS = {
    "thank-you-letter": "giang-ry",
    "picnic-photo": "o-tach",
    "folded-note": "nim-se",
    "tin-robot": "an-pha",
}


def facts(match):
    table, found = match.position.table, {}
    for seat in (0, 1):
        view, n = match.view(seat), seat + 1
        found |= {f"hand{n}": set(view.hand), f"items{n}": set(table.items[seat])}
        found |= {f"seen{n}": view.seen, f"medals_seen{n}": view.seen_medals}
    for n, row in enumerate(table.rows, 1):
        found[f"cell{n}"] = row.cell
        found[f"row{n}"] = " ".join(f"{medal.tile}/{medal.turns}".removesuffix("/0") for medal in row.medals)
    found["locks"] = {f"{n}:{lock.cell}" for n, row in enumerate(table.rows, 1) for lock in row.locks}
    return found | {"ideas": table.ideas}


def difference(old, new):
    if isinstance(old, set):
        return " ".join([*(f"+{x}" for x in sorted(new - old)), *(f"-{x}" for x in sorted(old - new))])
    return new - old if isinstance(old, int) else new


def class_of(student):
    return [student, "giang-ry" if student == "an-pha" else "an-pha"] if student else 2


def effect_of(card, moves, answers, **arrangement):
    """What is different because of the card, and the match that had it."""
    blank = {"effect": "look at 1 directive if items at least 3"} if BOX[card].kind == "item" else {}
    if BOX[card].trend:
        blank = {"trend": "chain of 12: draw 1"}
    results = []
    for cards, replies in ((sheets(**{card.replace("-", "_"): blank}), []), (sheets([card]), answers)):
        match = arranged(new_game(2, cards, students=class_of(BOX[card].student)), **(TABLE | arrangement))
        for move in (*moves, *replies):
            play(match, move)
            while match.position.table.question and match.position.table.question.kind == "first":
                play(match, match.rules.moves(match.view(match.to_move))[0])
        assert match.position.table.question is None
        assert match.rules.is_valid(match.position)
        results.append(facts(match))
    old, new = results
    return {key: difference(old[key], new[key]) for key in old if old[key] != new[key]}, match


def test_every_card_in_the_box_has_a_case():
    assert set(BOX.cards) == {*EVENTS, *EXPERIENCES, *TRENDS, *ITEMS, *PRIZES, *SOUVENIRS}
    assert set(TRENDS) == {card.id for card in BOX.cards.values() if card.trend}


@pytest.mark.parametrize("card", EVENTS)
def test_event(card):
    answers, given, changes = EVENTS[card]
    before = ROUND_OF[BOX[card].season] - 1
    assert effect_of(card, ["end"], answers, round=before, turn=1, next_event=card, **given)[0] == changes


@pytest.mark.parametrize("card", EXPERIENCES)
def test_experience(card):
    answers, given, changes = EXPERIENCES[card]
    season = ROUND_OF[BOX[card].season]
    effect, match = effect_of(card, ["give 61"], answers, round=season, next_experience=card, **given)
    assert effect == changes
    table = match.position.table
    assert card in (table.trends if card in TRENDS else table.old_experiences)


@pytest.mark.parametrize("card", TRENDS)
def test_trend(card):
    moves, near_miss, (answers, given, changes) = TRENDS[card]
    given = given | {"trends": [card] if BOX[card].kind == "experience" else []}
    assert effect_of(card, moves.split(", "), answers, **given)[0] == changes
    if card == "watch-dolphin-show":
        near_miss, given = "use circle-ruler, turn 1.2 1, end", given | {"items": [["circle-ruler"]]}
    assert effect_of(card, near_miss.split(", "), [], **given)[0] == {}


@pytest.mark.parametrize("card", ITEMS)
def test_item(card):
    answers, _, changes = ITEMS[card]
    assert effect_of(card, [f"use {card}"], answers, items=[[card]])[0] == changes


@pytest.mark.parametrize("card", PRIZES)
def test_prize(card):
    first_round, given, moves, near_miss = PRIZES[card]

    def winner(moves, round):
        match = rivals(prizes=[card], round=round, **given)
        play(match, *moves.split(", "))
        return holder(match, card)

    assert winner(moves, first_round) == (1 if card in FOR_THE_RIVAL else 0)
    assert winner(near_miss, first_round) is None
    assert first_round == 1 or winner(moves, first_round - 1) is None


@pytest.mark.parametrize(
    ("card", "players", "winner"),
    [("inspiring", 3, 2), ("inspiring", 4, 3), ("friendly", 3, 2), ("friendly", 4, 2)],
)
def test_the_first_seats_deed_wins_a_prize_for_the_seat_before_or_opposite(card, players, winner):
    game = new_game(players, mode="comp")
    match = arranged(game, hands=[[68, 72, 74, 76]], prizes=[card], round=2)
    play(match, "chain 72 74 76" if card == "inspiring" else "give 68")
    assert holder(match, card) == winner


@pytest.mark.parametrize("card", SOUVENIRS)
def test_souvenir(card):
    game = new_game(2, mode="comp", students=class_of(SOUVENIRS[card]))
    match = arranged(game, hands=[[68, 93]], prizes=["cool-hand"])
    play(match, "give 93")
    assert holder(match, card) is None
    points = match.standings().totals[0]
    play(match, "give 68")
    assert (holder(match, card), match.standings().totals[0]) == (0, points + 1)
