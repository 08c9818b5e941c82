"""Positions made to order. Every card is blank unless a test names it, so that only that card acts."""

from msgspec.structs import replace

from game.games.diary.geometry import PAIRS, Medal, Padlock
from game.games.diary.names import SEASONS
from game.rules import Match, Seat, Setup
from game.sheets.cards import built_in

MEDALS = ((46, 48), (28, 26), (19, 13), (73, 79))
"""From cell 0 these rows rise by 6 6 6 8, by 8 8 8 6, by 9 9 9 3 and by 3 3 3 9."""
FULL = (46, 48, 41, 42, 43)
"""A row of five medals, which rises by 6 6 6 8 6 1 6 2 6 3."""


def sheets(live=(), **changes):
    """`changes` gives cards new columns: `cold_snap={"effect": "draw 1"}`."""
    result = {}
    for name, rows in built_in("diary").items():
        result[name] = []
        for row in rows:
            blank = name in ("events", "students", "experiences") and row["id"] not in live
            kept = {key: value for key, value in row.items() if not (blank and key in ("effect", "trend"))}
            result[name].append(kept | changes.get(row["id"].replace("-", "_"), {}))
    return result


def new_game(players=1, cards=None, seed=0, **options):
    seats = tuple(Seat(f"P{number + 1}") for number in range(players))
    return Match(Setup("diary", seats, options, seed), cards or sheets())


def arranged(
    match,
    *,
    cells=(),
    medals=(),
    locks=(),
    hands=(),
    deck=(),
    old=(),
    medal_deck=(),
    items=(),
    round=1,
    next_event=None,
    next_experience=None,
    trends=(),
    prizes=(),
    **table,
):
    """The match with these things so, and all else filled in. A lock is (row, cell, owner)."""
    rules, position = match.rules, match.position
    variant, box = rules.variant, rules.box

    tiles = [*medals, *MEDALS[len(medals) :]][: len(variant.rows)]
    spare = (tile for tile in PAIRS if tile not in medal_deck and all(tile not in row for row in tiles))
    tiles += [(next(spare), next(spare)) for _ in variant.rows[len(tiles) :]]
    rows = tuple(
        replace(
            row,
            medals=tuple(map(Medal, tiles[index])),
            cell=cells[index] if index < len(cells) else 0,
            locks=tuple(Padlock(cell, owner) for at, cell, owner in locks if at == index),
        )
        for index, row in enumerate(position.table.rows)
    )
    medal_deck = (*medal_deck, *spare)[: variant.medals - sum(map(len, tiles))]

    hands = tuple(tuple(sorted(hand)) for hand in (*hands, *[()] * (rules.players - len(hands))))
    placed = [*old, *(card for hand in hands for card in hand)]
    deck = (*deck, *(card for card in PAIRS if card not in (*placed, *deck)))
    year = [
        name
        for season in SEASONS
        for name in [card.id for card in box.events if card.season == season and card.id != next_event][:2]
    ]
    if next_event:
        year[round] = next_event
    experiences = sorted(
        set(variant.experiences) - set(trends), key=lambda name: (name != next_experience, name)
    )
    awards = position.table.prizes
    if prizes:
        # Prizes for the end of the game, and for deeds that no test does by the way, make up the five.
        others = [
            name
            for name in ("cool-hand", "discipline", "resourceful", "friendly", "striving")
            if name not in prizes
        ]
        awards = tuple(
            replace(award, card=name) for award, name in zip(awards, (*prizes, *others), strict=False)
        )

    fresh_turn = {"phase": "turn", "ideas": 2, "following": None, "tasks": (), "question": None}
    position = replace(
        position,
        table=replace(
            position.table,
            rows=rows,
            old_directives=tuple(old),
            items=(*map(tuple, items), *[()] * (rules.players - len(items))),
            events=tuple(year[:round]),
            trends=(*variant.students, *trends),
            experience_backs=tuple(box[name].student for name in experiences),
            prizes=awards,
            **(fresh_turn | table),
        ),
        to_move=table.get("turn", 0),
        hands=hands,
        deck=deck[: variant.directives - len(placed)],
        medal_deck=medal_deck,
        event_deck=tuple(year[round : variant.rounds]),
        experience_deck=tuple(experiences),
    )
    assert rules.is_valid(position)
    match.resume(position, (), ())
    return match


def solo(**arrangement):
    return arranged(new_game(), **arrangement)


def team(**arrangement):
    return arranged(new_game(2), **arrangement)


def rivals(prizes=("cool-hand",), **arrangement):
    return arranged(new_game(2, mode="comp"), prizes=prizes, **arrangement)


def cells(match):
    return [row.cell for row in match.position.table.rows]


def tiles(match, row):
    return [medal.tile for medal in match.position.table.rows[row].medals]


def holder(match, card):
    table = match.position.table
    return next(award.holder for award in (*table.prizes, *table.souvenirs) if award.card == card)


def kinds(events):
    return [type(event).__name__ for event in events]
