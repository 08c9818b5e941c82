"""The rules of Phase 10, as docs/phase10.md describes them."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from itertools import chain, repeat
from random import Random

from msgspec.structs import replace

from game.games.phase10 import checks, notation, state, validation
from game.games.phase10 import draft as drafts
from game.games.phase10.cards import SKIP, Card, Deck, Phase, read_phases
from game.games.phase10.draft import Draft, DraftPreview, Phase10Preparation
from game.games.phase10.events import Dealt, Skipped
from game.games.phase10.feasibility import check_skips, is_deadlocked
from game.games.phase10.finder import minimal_lays
from game.games.phase10.groups import Groups, cards_in, extended
from game.games.phase10.state import Discard, Hit, Lay, Move, Phase10Position, Phase10View, Swap
from game.games.phase10.turns import Outcome, Turns, hits_with, swaps_with
from game.games.phase10.variant import Variant
from game.games.phase10.words import head_start_name
from game.rules.chance import Shuffle
from game.rules.common import filled_up
from game.rules.contract import Events, Refusal, Rules, Standings
from game.rules.options import Ascending, Between, OneOf, PerSeat
from game.sheets.cards import Sheets
from game.text import Message

DRAW_DECK = state.Draw("deck")
DRAW_DISCARD = state.Draw("discard")
MOST_PHASES = 99
"""The limit on the options that count phases. The game's own list usually sets a lower one."""


class Phase10(Rules[Phase10Position, Phase10View, Move]):
    id = "phase10"
    player_counts = range(2, 7)
    option_specs = {
        "phases": Ascending(),
        "advance": OneOf(("made", "always")),
        "skip_limit": OneOf(("circuit", "hand")),
        "order": OneOf(("listed", "any")),
        "skip_target": OneOf(("choose", "next")),
        "wild_swap": OneOf(("no", "yes")),
        "random_phases": Between(0, MOST_PHASES),
        "head_start": PerSeat(0, MOST_PHASES, Message("Head start"), head_start_name),
    }
    position_type = Phase10Position
    preparation_type = Phase10Preparation
    view = staticmethod(state.view_of)
    parse = staticmethod(notation.parse)
    notation = staticmethod(notation.write)

    def __init__(
        self, players: int, options: Mapping[str, object] | None = None, sheets: Sheets | None = None
    ) -> None:
        super().__init__(players, options, sheets)
        self.deck = Deck(self.sheets, players)
        check_skips(self.deck)
        self.variant = Variant(players, self.options, read_phases(self.sheets))
        self._turns = Turns(self.deck, self.variant)
        self._discards = {card: Discard(card) for card in self.deck.cards}  # made once, for quick move lists

    def start(self, shuffle: Shuffle) -> Phase10Position:
        return self._turns.deal(self.variant.first_progress(shuffle), shuffle)[0]

    def opening(self, view: Phase10View) -> Events:
        return (Dealt(1, play_off=False), *map(Skipped, view.table.skipped))

    def apply(self, position: Phase10Position, move: Move, shuffle: Shuffle) -> Outcome:
        return self._turns.apply(position, move, shuffle)

    def standings(self, view: Phase10View) -> Standings:
        return self.variant.standings(view.table.progress)

    def phase(self, view: Phase10View, seat: int) -> Phase:
        return self.variant.phase(view.table, seat)

    def phase_list(self, view: Phase10View) -> tuple[int, ...]:
        """The numbers of this game's phases, in order."""
        return self.variant.listed(view.table.progress)

    def done_phases(self, view: Phase10View, seat: int) -> tuple[int, ...]:
        return self.variant.behind(view.table.progress, seat)

    def open_phases(self, view: Phase10View, seat: int) -> tuple[int, ...]:
        return self.variant.open_phases(view.table, seat)

    # Listing moves

    def moves(self, view: Phase10View) -> list[Move]:
        seat, table = view.seat, view.table
        if seat is None or seat != view.to_move:
            return []
        if not table.drawn:
            return [DRAW_DECK] if table.discards[-1] == SKIP else [DRAW_DECK, DRAW_DISCARD]
        moves: list[Move] = [*self.hits(view), *self.swaps(view)] if table.laid[seat] else [*self.lays(view)]
        moves += map(self._discards.__getitem__, dict.fromkeys(view.hand))
        if SKIP in view.hand and (targets := self.skip_targets(view)):
            moves.remove(self._discards[SKIP])
            moves += [Discard(SKIP, target) for target in targets]
        return moves

    def lays(self, view: Phase10View) -> list[Lay]:
        """Each open phase's minimal lays, the fewest Wilds first, whether or not now is the time."""
        variant, lays = self.variant, []
        for number in variant.open_phases(view.table, view.own_seat):
            for groups in minimal_lays(self.deck, variant.goals(number), view.hand):
                lays.append(Lay(groups, number if variant.any_order else None))
        return lays

    def hits(self, view: Phase10View) -> list[Hit]:
        """Every way in which a card in the hand fits a group, whether or not now is the time."""
        hits = _hits_by_card(self.deck, view.table.laid)
        return [hit for card in dict.fromkeys(view.hand) for hit in hits(card)]

    def swaps(self, view: Phase10View) -> list[Swap]:
        """Every laid Wild that a card in the hand could replace, whether or not now is the time."""
        if not self.variant.wild_swap:
            return []
        laid = view.table.laid
        return [swap for card in dict.fromkeys(view.hand) for swap in swaps_with(self.deck, laid, card)]

    def skip_targets(self, view: Phase10View) -> list[int]:
        return checks.skip_targets(self.variant, view)

    # Checking moves

    def check_move(self, view: Phase10View, move: Move) -> Refusal | None:
        return checks.check_move(self.deck, self.variant, view, move)

    def preview_legal(self, view: Phase10View, move: Move) -> state.MovePreview:
        match move:
            case state.Draw():
                return state.MovePreview(ends_hand=False)
            case Lay():
                return state.MovePreview(ends_hand=sum(map(len, move.groups)) == len(view.hand))
            case Discard():
                goes_out = len(view.hand) == 1
                deadlock = not goes_out and is_deadlocked(self.deck, self.variant, view.table)
                return state.MovePreview(ends_hand=goes_out or deadlock, deadlock=deadlock)
            case Swap():
                by_colour = view.table.laid[move.seat][move.group].kind == "colour"
                value = self.deck.colour[move.card] if by_colour else self.deck.number[move.card]
                return state.MovePreview(ends_hand=False, stands_for=value)
            case Hit():
                before = view.table.laid[move.seat][move.group]
                after = extended(self.deck, before, move.card, move.end)
                index = 0 if after.number < before.number else len(before.cards)
                return state.MovePreview(ends_hand=len(view.hand) == 1, stands_for=after.value(index))

    # Drafts

    def follow(self, preparation: Phase10Preparation, view: Phase10View) -> Phase10Preparation:
        if view.seat is None:
            return Phase10Preparation()
        return drafts.follow(self.deck, self.variant, view, preparation)

    def aim(self, view: Phase10View, draft: Draft) -> int:
        """The number of the phase that the draft is for."""
        return drafts.aim(self.variant, view, draft)

    def preview_draft(self, view: Phase10View, draft: Draft) -> DraftPreview | Refusal:
        """How the staged cards lie, or why they can never be part of the phase."""
        return drafts.preview(self.deck, self.variant.goals(self.aim(view, draft)), view, draft)

    def staged_lay(self, view: Phase10View, draft: Draft) -> Lay | None:
        """The move that would lay the staged cards, legal or not."""
        preview = self.preview_draft(view, draft)
        return preview.lay if isinstance(preview, DraftPreview) and draft.cards else None

    # Knowledge

    def closing_view(self, before: Phase10View, move: Move, closing: Phase10View) -> Phase10View:
        return replace(closing, seat=before.seat, hand=closing.table.shown[before.own_seat])

    def unseen(self, view: Phase10View) -> list[Card]:
        """The cards in the deck and in other hands, less those that a rival is known to hold."""
        table = view.table
        shown = [cards for seat, cards in enumerate(table.shown) if seat != view.seat]
        left = self.deck.copies.copy()
        for card in chain(view.hand, table.discards, cards_in(table.laid), *shown):
            left[card] -= 1
        return list(chain.from_iterable(map(repeat, left, left.values())))

    def redeal(self, view: Phase10View, rng: Random) -> Phase10Position:
        table, unseen = view.table, Counter(self.unseen(view))
        # After a reshuffle, everybody knows which cards the deck was made from.
        possible = unseen & Counter(table.reshuffled) if table.reshuffles else unseen
        to_draw = rng.sample(list(possible.elements()), view.deck_size)
        rest = list((unseen - Counter(to_draw)).elements())
        rng.shuffle(rest)
        hands = tuple(
            view.hand if seat == view.seat else self.deck.by_number(filled_up(table.shown[seat], size, rest))
            for seat, size in enumerate(view.hand_sizes)
        )
        return Phase10Position(view.to_move, table, hands, tuple(to_draw))

    def is_valid(self, position: Phase10Position) -> bool:
        return validation.is_valid(self.deck, self.variant, position)


@lru_cache(maxsize=64)  # asked in every turn, while the groups seldom change
def _hits_by_card(deck: Deck, laid: tuple[Groups, ...]) -> Callable[[Card], list[Hit]]:
    return cache(partial(hits_with, deck, laid))
