"""Builds a seat's view, and deals random positions that fit a view."""

from random import Random

from game.games.diary.cards import EVENTS_A_SEASON, Box
from game.games.diary.geometry import PAIRS, Pair
from game.games.diary.names import SEASONS
from game.games.diary.state import Cards, DiaryPosition, DiaryPublic, DiaryView
from game.games.diary.variant import Variant
from game.rules.common import filled_up


def view_of(position: DiaryPosition, seat: int | None) -> DiaryView:
    table, hands, deck, medals = position.table, position.hands, position.deck, position.medal_deck
    hand_sizes = tuple(map(len, hands))
    events = len(position.event_deck)
    drawn_sizes = tuple(map(len, position.drawn)) if position.drawn else ()
    if seat is None:
        sizes = hand_sizes, len(deck), len(medals), events
        return DiaryView(None, position.to_move, table, (), *sizes, drawn_sizes=drawn_sizes)
    return DiaryView(
        seat,
        position.to_move,
        table,
        hands[seat],
        hand_sizes,
        len(deck),
        len(medals),
        events,
        deck[: table.looked[seat]],
        medals[: table.looked_at_medals[seat]],
        position.passing[seat] if seat < len(position.passing) else None,
        position.drawn[seat] if position.drawn else (),
        drawn_sizes,
    )


def found_experiences(box: Box, table: DiaryPublic) -> list[str]:
    """The experiences that have left the deck: old ones, trends, and any that wait or are being followed."""
    busy = [name for name in (*table.waiting, table.following) if name and name not in table.trends]
    cards = (*table.old_experiences, *table.trends, *busy)
    return [name for name in cards if box[name].kind == "experience"]


def redeal(box: Box, variant: Variant, view: DiaryView, rng: Random) -> DiaryPosition:
    table = view.table
    hands, deck = _directives(view, rng)
    placed = {*view.seen_medals, *(medal.tile for row in table.rows for medal in row.medals)}
    unseen = [tile for tile in PAIRS if tile not in placed]
    medals = (*view.seen_medals, *rng.sample(unseen, view.medal_deck_size - len(view.seen_medals)))
    passing: list[Pair | None] = []
    if table.question and table.question.kind == "pass":
        for seat, hand in enumerate(hands[: view.to_move]):
            if seat == view.seat:
                passing.append(view.passing)
            else:
                passing.append(rng.choice(hand) if hand else None)
    decks = deck, medals, _events(box, variant, table, rng), _experiences(box, variant, table, rng)
    return DiaryPosition(view.to_move, table, hands, *decks, tuple(passing), _drawn(view, hands, rng))


def _drawn(view: DiaryView, hands: tuple[Cards, ...], rng: Random) -> tuple[Cards, ...]:
    def guessed(seat: int, size: int) -> Cards:
        unknown = [card for card in hands[seat] if card not in view.table.shown[seat]]
        return tuple(sorted(rng.sample(unknown, size)))

    sizes = enumerate(view.drawn_sizes)
    return tuple(view.drawn if seat == view.seat else guessed(seat, size) for seat, size in sizes)


def _directives(view: DiaryView, rng: Random) -> tuple[tuple[Cards, ...], Cards]:
    table = view.table
    placed = {*view.hand, *view.seen, *table.old_directives, *(card for held in table.shown for card in held)}
    # The cards of the last reshuffle are surely in play: in the deck, or else in somebody's hand.
    in_play = [card for card in table.reshuffled if card not in placed]
    others = [card for card in PAIRS if card not in placed and card not in in_play]
    total = sum(view.hand_sizes) + view.deck_size + len(table.old_directives)
    rng.shuffle(in_play)
    pool = in_play + rng.sample(others, total - len(placed) - len(in_play))
    below = view.deck_size - len(view.seen)
    deck, rest = (*view.seen, *pool[:below]), pool[below:]
    rng.shuffle(rest)
    hands = tuple(
        view.hand if seat == view.seat else tuple(sorted(filled_up(table.shown[seat], size, rest)))
        for seat, size in enumerate(view.hand_sizes)
    )
    return hands, deck


def _events(box: Box, variant: Variant, table: DiaryPublic, rng: Random) -> tuple[str, ...]:
    taken = list(table.events)
    for number in range(table.round, variant.rounds):
        season = SEASONS[number // EVENTS_A_SEASON]
        left = [card.id for card in box.events if card.season == season and card.id not in taken]
        taken.append(rng.choice(left))
    return tuple(taken[table.round :])


def _experiences(box: Box, variant: Variant, table: DiaryPublic, rng: Random) -> tuple[str, ...]:
    found = found_experiences(box, table)
    left = [name for name in variant.experiences if name not in found]
    rng.shuffle(left)
    theirs = {
        student: [name for name in left if box[name].student == student] for student in variant.students
    }
    return tuple(theirs[student].pop() for student in table.experience_backs)
