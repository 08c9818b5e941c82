"""Why a move is refused."""

from itertools import chain

from game.games.phase10.cards import SKIP, Cards, Deck, Phase, size_of
from game.games.phase10.groups import check_hit, form, wild_for
from game.games.phase10.state import Discard, Draw, Hit, Lay, Move, Phase10Public, Phase10View, Swap
from game.games.phase10.variant import Variant
from game.games.phase10.words import card_name, phase_name
from game.rules.common import no_such_seat
from game.rules.contract import Refusal
from game.text import Who


def check_move(deck: Deck, variant: Variant, view: Phase10View, move: Move) -> Refusal | None:
    if isinstance(move, Draw):
        return _check_draw(view.table, move)
    if not view.table.drawn:
        return Refusal("draw_first", "Draw a card first.")
    if isinstance(move, Lay):
        return check_held(view, tuple(chain(*move.groups))) or _check_lay(deck, variant, view, move)
    if move.card not in view.hand:
        return check_held(view, (move.card,))
    if isinstance(move, Discard):
        return _check_discard(variant, view, move)
    if isinstance(move, Hit):
        return _check_group(view, move) or _check_hit(deck, view, move)
    return _check_swap(deck, variant, view, move)


def check_held(view: Phase10View, cards: Cards) -> Refusal | None:
    for card in cards:
        if card not in view.hand:
            return Refusal("not_in_hand", "There is no {card} in your hand.", card=card_name(card))
        if cards.count(card) > view.hand.count(card):
            return Refusal(
                "not_in_hand", "That uses the {card} more often than you hold it.", card=card_name(card)
            )
    return None


def already_laid() -> Refusal:
    return Refusal("already_laid", "You have already laid your phase in this hand.")


def skip_targets(variant: Variant, view: Phase10View) -> list[int]:
    """The seats that a Skip could name."""
    rivals = [seat for seat in range(variant.players) if seat != view.seat]
    return [seat for seat in rivals if not _check_skip_target(variant, view, seat)]


def _check_draw(table: Phase10Public, move: Draw) -> Refusal | None:
    if table.drawn:
        return Refusal("already_drawn", "You have already drawn in this turn.")
    if move.source == "discard" and table.discards[-1] == SKIP:
        return Refusal("skip_not_drawable", "A Skip cannot be taken from the discard pile.")
    return None


def _check_lay(deck: Deck, variant: Variant, view: Phase10View, move: Lay) -> Refusal | None:
    if view.table.laid[view.own_seat]:
        return already_laid()
    number = phase_laid(deck, variant, view.table, view.own_seat, move)
    return number if isinstance(number, Refusal) else None


def phase_laid(deck: Deck, variant: Variant, table: Phase10Public, seat: int, move: Lay) -> int | Refusal:
    """The number of the phase that a lay counts as, or why it counts as none."""
    numbers = variant.open_phases(table, seat)
    if move.phase is not None:
        if move.phase not in numbers:
            return Refusal("phase_not_open", "Phase {n} is not one that you can lay now.", n=move.phase)
        numbers = (move.phase,)
    if len(numbers) == 1:
        return _check_groups(deck, variant.goals(numbers[0]), move) or numbers[0]
    made = [number for number in numbers if not _check_groups(deck, variant.goals(number), move)]
    if not made:
        return Refusal("wrong_groups", "These groups make none of the phases that you still need.")
    return max(made, key=lambda number: size_of(variant.goals(number)))


def _check_groups(deck: Deck, phase: Phase, move: Lay) -> Refusal | None:
    if len(move.groups) != len(phase):
        return Refusal("wrong_groups", "Your phase is: {phase}.", phase=phase_name(phase))
    for goal, cards in zip(phase, move.groups, strict=True):
        group = form(deck, goal, cards)
        if isinstance(group, Refusal):
            return group
    return None


def _check_group(view: Phase10View, move: Hit | Swap) -> Refusal | None:
    """Whether the seat may play on laid groups yet, and the move names one."""
    laid = view.table.laid
    if not laid[view.own_seat]:
        return Refusal("lay_first", "Lay your own phase before you add to any group.")
    if not 0 <= move.seat < len(laid):
        return no_such_seat(move.seat)
    if not 0 <= move.group < len(laid[move.seat]):
        return Refusal("no_such_group", "{name} has not laid that group.", name=Who(move.seat))
    return None


def _check_hit(deck: Deck, view: Phase10View, move: Hit) -> Refusal | None:
    return check_hit(deck, view.table.laid[move.seat][move.group], move.card, move.end)


def _check_swap(deck: Deck, variant: Variant, view: Phase10View, move: Swap) -> Refusal | None:
    if not variant.wild_swap:
        return Refusal("no_swapping", "In this game a laid Wild stays where it is.")
    if not view.table.laid[view.own_seat]:
        return Refusal("lay_first", "Lay your own phase before you swap for a Wild.")
    if refusal := _check_group(view, move):
        return refusal
    if wild_for(deck, view.table.laid[move.seat][move.group], move.card) is None:
        return Refusal(
            "no_such_wild", "No Wild in this group stands for the {card}.", card=card_name(move.card)
        )
    return None


def _check_discard(variant: Variant, view: Phase10View, move: Discard) -> Refusal | None:
    if move.target is None:
        if move.card == SKIP and not variant.skip_next and skip_targets(variant, view):
            return Refusal("target_needed", "A Skip must name the player who loses a turn.")
        return None
    if move.card != SKIP:
        return Refusal("needless_target", "Only a Skip can be played on a player.")
    return _check_skip_target(variant, view, move.target)


def _check_skip_target(variant: Variant, view: Phase10View, seat: int) -> Refusal | None:
    table = view.table
    if not 0 <= seat < variant.players:
        return no_such_seat(seat)
    if seat == view.seat:
        return Refusal("skip_self", "You cannot skip yourself.")
    if seat not in variant.dealt_in(table.progress):
        return Refusal("not_dealt_in", "{name} is not in the play-off.", name=Who(seat))
    if variant.skip_next and seat != variant.next_seat(table.progress, view.own_seat):
        return Refusal("not_next", "In this game a Skip falls on the next player.")
    if seat in table.waiting_skips:
        return Refusal("skip_waiting", "{name} already has a Skip waiting.", name=Who(seat))
    if variant.one_skip_a_hand and seat in table.skipped:
        return Refusal("skipped_before", "{name} has already been skipped in this hand.", name=Who(seat))
    return None
