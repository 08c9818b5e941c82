"""The rules of NOX, as docs/nox.md describes them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from random import Random
from typing import cast

from msgspec.structs import replace

from game.games.nox import state
from game.games.nox.events import COLOUR_NAMES, Dealt, Played, RoundScored
from game.games.nox.state import Area, Hand, NoxPosition, NoxPublic, NoxView, PlayCard, tops
from game.rules.chance import Shuffle
from game.rules.common import (
    best,
    clockwise,
    deal,
    filled_up,
    no_such_seat,
    places,
    replaced,
    totals,
    without,
)
from game.rules.contract import Events, Refusal, Rules, Standings, malformed
from game.rules.options import OneOf, Positive
from game.sheets.cards import Sheets, check_deck, rows

_PLAY = re.compile(r"play (\d{1,4}) (\d{1,4}) (?:new|(\d{1,4}))", re.ASCII)
DEFAULT_TARGETS = {"all": 150, "best": 100}
HANDS_REMEMBERED = 4096

_PlaysInArea = tuple[int, list[PlayCard | None], PlayCard]
"""The area's seat, the play that covers each number if the colours match, and the play as a new pile."""


class Nox(Rules[NoxPosition, NoxView, PlayCard]):
    id = "nox"
    player_counts = range(2, 7)
    option_specs = {"scoring": OneOf(("all", "best")), "target": Positive()}
    position_type = NoxPosition

    def __init__(
        self, players: int, options: Mapping[str, object] | None = None, sheets: Sheets | None = None
    ) -> None:
        super().__init__(players, options, sheets)
        self.scoring = cast(str, self.options.get("scoring", "all"))
        self.target = cast(int, self.options.get("target", DEFAULT_TARGETS[self.scoring]))
        listed = rows(self.sheets, "cards", state.CardRow)
        check_deck("cards", ((row.number, row.count) for row in listed), state.HAND_SIZE * players)
        self.colour = {row.number: row.colour for row in listed if row.count}
        self.colours = tuple(dict.fromkeys(self.colour.values()))
        self.cards = tuple(sorted(chain.from_iterable([(row.number,) * row.count for row in listed])))
        self._full_hands: tuple[int, ...] = (state.HAND_SIZE,) * players
        self._plays = _every_play(tuple(self.colour.items()), players)

    # Scoring

    def missing_colours(self, showing: Iterable[int]) -> list[str]:
        present = {self.colour[card] for card in showing}
        return [colour for colour in self.colours if colour not in present]

    def area_score(self, area: Area) -> int:
        showing = tops(area)
        return sum(showing) if len(set(map(self.colour.get, showing))) == len(self.colours) else 0

    def tally(self, area: Area) -> state.Tally:
        showing = tops(area)
        return state.Tally(sum(showing), tuple(self.missing_colours(showing)))

    def change(self, area: Area, move: PlayCard) -> state.AreaChange:
        return state.AreaChange(self.tally(area), self.tally(state.place(area, move.card, move.onto)))

    def round_points(self, areas: Iterable[Area]) -> tuple[int, ...]:
        """What each seat would take if the round ended with these areas."""
        return self.points_for([self.area_score(area) for area in areas])

    def points_for(self, scores: Sequence[int]) -> tuple[int, ...]:
        """What each seat takes at the end of a round, if the areas have these scores."""
        if self.scoring == "best":
            highest = max(scores)
            return tuple([score if score == highest else 0 for score in scores])
        return tuple(scores)

    def standings(self, view: NoxView) -> Standings:
        sums = totals(view.table.scores, self.players)
        winners = best(sums, max(sums)) if view.to_move is None else ()
        return Standings(sums, view.table.scores, places([-total for total in sums]), winners)

    # Moves

    def moves(self, view: NoxView) -> list[PlayCard]:
        if view.seat != view.to_move:
            return []
        areas, moves = view.table.areas, []
        for seat, covering, new_pile in self._plays(view.hand):
            for pile in areas[seat]:
                if (play := covering[pile[-1]]) is not None:
                    moves.append(play)
            moves.append(new_pile)
        return moves

    def check_move(self, view: NoxView, move: PlayCard) -> Refusal | None:
        if move.card not in view.hand:
            return Refusal("not_in_hand", "There is no {card} in your hand.", card=move.card)
        if not 0 <= move.seat < self.players:
            return no_such_seat(move.seat)
        if move.onto is None:
            return None
        for pile in view.table.areas[move.seat]:
            if pile[-1] == move.onto:
                break
        else:
            return Refusal("no_such_pile", "No pile in that area shows {top}.", top=move.onto)
        if self.colour[move.card] != self.colour[move.onto]:
            return Refusal(
                "wrong_colour",
                "The {card} is {colour}, so it cannot cover the {other} {top}.",
                card=move.card,
                colour=COLOUR_NAMES[self.colour[move.card]],
                other=COLOUR_NAMES[self.colour[move.onto]],
                top=move.onto,
            )
        return None

    def preview_legal(self, view: NoxView, move: PlayCard) -> state.PlayPreview:
        seat, before = view.own_seat, view.table.areas[move.seat]
        after = state.place(before, move.card, move.onto)
        change, merges = self.change(before, move), _merged(before, after, move)
        if len(after) < state.FULL_AREA and view.cards_left > 1:
            return state.PlayPreview(False, change, merges, change.points * (1 if move.seat == seat else -1))
        points = self.round_points(replaced(view.table.areas, move.seat, after))
        sums = totals((*view.table.scores, points), self.players)
        ends_game = max(sums) >= self.target
        race = sums if ends_game else points
        lead = race[seat] - max(score for other, score in enumerate(race) if other != seat)
        return state.PlayPreview(True, change, merges, lead, ends_game)

    def apply(self, position: NoxPosition, move: PlayCard, shuffle: Shuffle) -> tuple[NoxPosition, Events]:
        seat, table, deck = position.to_move, position.table, position.deck
        assert seat is not None
        areas, hands = [*table.areas], [*position.hands]
        hand = [*hands[seat]]
        before = areas[move.seat]
        areas[move.seat] = area = state.place(before, move.card, move.onto)
        hand.remove(move.card)
        full = len(area) == state.FULL_AREA
        draws = not full and deck != ()
        if draws:
            hand.append(deck[0])
            deck = deck[1:]
        hands[seat] = tuple(hand)
        table = NoxPublic(table.round, tuple(areas), table.scores)
        position = NoxPosition((seat + 1) % self.players, table, tuple(hands), deck)
        played = Played(seat, move, _merged(before, area, move), draws, before)
        if not full and (hand or any(hands)):
            return position, (played,)
        position, events = self._end_round(position, seat, move.seat if full else None, shuffle)
        return position, (played, *events)

    # Rounds

    def start(self, shuffle: Shuffle) -> NoxPosition:
        return self._deal((), shuffle)

    def opening(self, view: NoxView) -> Events:
        return (Dealt(1, starter=0),)

    def _deal(self, scores: tuple[tuple[int, ...], ...], shuffle: Shuffle) -> NoxPosition:
        number = len(scores) + 1
        seats = clockwise(number - 1, self.players)
        hands, deck = deal(shuffle(f"deal/{number}", self.cards), seats, state.HAND_SIZE, self.players)
        return NoxPosition(
            seats[0], NoxPublic(number, ((),) * self.players, scores), tuple(map(tuple, hands)), deck
        )

    def _end_round(
        self, position: NoxPosition, seat: int, full_area: int | None, shuffle: Shuffle
    ) -> tuple[NoxPosition, Events]:
        table, hands, deck = position.table, position.hands, position.deck
        scores = (*table.scores, self.round_points(table.areas))
        ended = NoxPosition(None, NoxPublic(table.round, table.areas, scores), hands, deck)
        scored = RoundScored(self.view(ended, None), seat, full_area)
        if max(totals(scores, self.players)) >= self.target:
            return ended, (scored,)
        fresh = self._deal(scores, shuffle)
        return fresh, (scored, Dealt(fresh.table.round, table.round % self.players))

    # Knowledge

    def view(self, position: NoxPosition, seat: int | None) -> NoxView:
        hand = () if seat is None else position.hands[seat]
        # Every hand is full for as long as the deck lasts, until the play that ends the round.
        to_move, deck = position.to_move, position.deck
        sizes = self._full_hands if deck and to_move is not None else tuple(map(len, position.hands))
        return NoxView(seat, to_move, position.table, hand, sizes, len(deck))

    def closing_view(self, before: NoxView, move: PlayCard, closing: NoxView) -> NoxView:
        hand = without(before.hand, move.card) if before.seat == before.to_move else before.hand
        return replace(closing, seat=before.seat, hand=hand)

    def unseen(self, view: NoxView) -> list[int]:
        """The cards that the seat has not seen, which are in the deck or in other hands."""
        cards = list(self.cards)
        for card in chain(view.hand, *chain(*view.table.areas)):
            if card in cards:
                cards.remove(card)
        return cards

    def redeal(self, view: NoxView, rng: Random) -> NoxPosition:
        cards = self.unseen(view)
        rng.shuffle(cards)
        hands = tuple(
            view.hand if seat == view.seat else tuple(filled_up((), size, cards))
            for seat, size in enumerate(view.hand_sizes)
        )
        return NoxPosition(view.to_move, view.table, hands, tuple(cards))

    def is_valid(self, position: NoxPosition) -> bool:
        table, hands = position.table, position.hands
        piles = list(chain(*table.areas))
        return (
            all(len(row) == self.players for row in (hands, table.areas, *table.scores))
            and all(piles)
            and tuple(sorted(chain(position.deck, *hands, *piles))) == self.cards
            and all(len(set(tops(area))) == len(area) <= state.FULL_AREA for area in table.areas)
            and _can_go_on(self.players, position)
        )

    # Notation

    def parse(self, text: str) -> PlayCard | Refusal:
        found = _PLAY.fullmatch(" ".join(text.lower().split()))
        if not found:
            return malformed(text, "play 14 2 new")
        card, seat, onto = found.groups()
        return PlayCard(int(card), int(seat) - 1, None if onto is None else int(onto))

    def notation(self, move: PlayCard) -> str:
        return f"play {move.card} {move.seat + 1} {'new' if move.onto is None else move.onto}"


@lru_cache(maxsize=8)
def _every_play(colours: tuple[tuple[int, str], ...], players: int) -> Callable[[Hand], list[_PlaysInArea]]:
    """Looks up the plays of a hand's different cards in each area. All matches share them."""

    def plays(card: int, colour: str, seat: int) -> _PlaysInArea:
        covering: list[PlayCard | None] = [None] * (state.HIGHEST_NUMBER + 1)
        for top, other in colours:
            if other == colour:
                covering[top] = PlayCard(card, seat, top)
        return seat, covering, PlayCard(card, seat, None)

    by_card = {card: [plays(card, colour, seat) for seat in range(players)] for card, colour in colours}

    @lru_cache(maxsize=HANDS_REMEMBERED)
    def by_hand(hand: Hand) -> list[_PlaysInArea]:
        return [each for card in dict.fromkeys(hand) for each in by_card[card]]

    return by_hand


def _merged(before: Area, after: Area, move: PlayCard) -> bool:
    """Whether the play made two piles one."""
    return len(after) < len(before) + (move.onto is None)


def _can_go_on(players: int, position: NoxPosition) -> bool:
    if position.to_move is None:
        return True
    table = position.table
    # Hands run out in turn order, so whoever is to move always holds a card.
    sizes = [len(position.hands[seat]) for seat in clockwise(position.to_move, players)]
    return (
        position.to_move in range(players)
        and table.round == len(table.scores) + 1
        and all(len(area) < state.FULL_AREA for area in table.areas)
        and sizes == sorted(sizes, reverse=True)
        and 0 < sizes[0] <= min(state.HAND_SIZE, sizes[-1] + 1)
        and (not position.deck or sizes[-1] == state.HAND_SIZE)
    )
