"""A Phase 10 move in words, with a reason that can be checked against the hand and the table."""

from math import inf
from typing import cast

from msgspec.structs import replace

from game.games.phase10.bots.aim import aimed, playing_for
from game.games.phase10.bots.common import next_rival, with_card
from game.games.phase10.bots.needs import needs_of
from game.games.phase10.bots.shedding import (
    HitPlan,
    after_hit,
    after_lay,
    after_swap,
    fits,
    shed_most,
    steps_from_run,
    unplayable,
)
from game.games.phase10.cards import SKIP, WILD, Card
from game.games.phase10.checks import phase_laid
from game.games.phase10.rules import Phase10
from game.games.phase10.state import Discard, Draw, Hit, Lay, Move, Phase10View, Swap
from game.games.phase10.words import card_name
from game.rules.common import without
from game.text import Counted, Message, Who


def explain(rules: Phase10, view: Phase10View, move: Move) -> Message:
    has_choice = len(rules.open_phases(view, view.own_seat)) > 1
    goes_out = rules.preview_legal(view, move).ends_hand
    if has_choice and isinstance(move, Lay):
        number = cast(int, phase_laid(rules.deck, rules.variant, view.table, view.own_seat, move))
        view = playing_for(rules, view, view.own_seat, number)
    else:
        view = aimed(rules, view)
    action, reason = _action_and_reason(rules, view, move)
    if goes_out:
        reason = Message("your hand is then empty, so you go out")
    hint = Message("{action}: {reason}.", action=action, reason=reason)
    if has_choice:
        return Message("Go for phase {n}. {hint}", n=view.table.phases[view.own_seat], hint=hint)
    return hint


def _action_and_reason(rules: Phase10, view: Phase10View, move: Move) -> tuple[Message, Message]:
    if move == Discard(SKIP):  # where a Skip falls on the next player, the move need not name them
        move = Discard(SKIP, *rules.skip_targets(view))
    match move:
        case Draw(source="deck"):
            action, reason = Message("Draw from the deck"), _why_deck(rules, view)
        case Draw():
            action = Message("Take the {card}", card=card_name(view.table.discards[-1]))
            reason = _use_of_discard(rules, view) or _why_take_anyway(rules, view)
        case Lay():
            action, reason = Message("Lay your phase"), _why_lay(rules, view, move)
        case Hit():
            action, reason = _hit_in_words(view, move), _why_hit(rules, view, move)
        case Swap():
            action, reason = _swap_in_words(view, move), _why_swap(rules, view, move)
        case Discard(target=int(target)):
            action = Message("Skip {name}", name=Who(target))
            reason = _why_wait(rules, view, SKIP) or _why_skip(rules, view, target)
        case Discard():
            action = Message("Discard the {card}", card=card_name(move.card))
            reason = _why_wait(rules, view, move.card) or _why_discard(rules, view, move.card)
    return action, reason


def _distance(rules: Phase10, view: Phase10View) -> int:
    """How many cards the hand lacks for its phase."""
    if rules.lays(view):
        return 0
    return max(1, needs_of(rules.deck, rules.phase(view, view.own_seat)).distance(view.hand))


def _use_of_discard(rules: Phase10, view: Phase10View) -> Message | None:
    top = view.table.discards[-1]
    taken = with_card(rules, view, top)
    before, after = unplayable(rules, view), unplayable(rules, taken)
    if after is not None:
        if after <= 1:
            return Message("with it you can go out in this turn")
        if before is None:
            return Message("it completes your phase")
        return Message("it lets you play more of your hand") if after <= before else None
    if (distance := _distance(rules, taken)) < _distance(rules, view):
        return Counted(
            "your phase then lacks only {n} card", "your phase then lacks only {n} cards", distance
        )
    return None


def _why_take_anyway(rules: Phase10, view: Phase10View) -> Message:
    top = view.table.discards[-1]
    if unplayable(rules, view) is not None:
        return Message("you can keep it in place of another card, but it is no help yet")
    if fits(rules, view.table.laid, top):
        return Message("it fits a group on the table, for when your phase is laid")
    return Message("it brings your phase no nearer yet, but you know what you get")


def _why_deck(rules: Phase10, view: Phase10View) -> Message:
    top = view.table.discards[-1]
    if top == SKIP:
        return Message("a Skip cannot be taken")
    if _use_of_discard(rules, view):
        return Message("the {card} would help, but an unseen card may help more", card=card_name(top))
    if unplayable(rules, view) is not None:
        return Message("the {card} would not help you go out now", card=card_name(top))
    return Message("the {card} brings your phase no nearer", card=card_name(top))


def _why_lay(rules: Phase10, view: Phase10View, lay: Lay) -> Message:
    left = len(after_lay(rules, view, lay).hand)
    if left <= 1:
        return Message("you can then go out in this turn")
    return Counted("you can end this turn with {n} card", "you can end this turn with {n} cards", left - 1)


def _hit_in_words(view: Phase10View, hit: Hit) -> Message:
    group = view.table.laid[hit.seat][hit.group]
    card, name, own = card_name(hit.card), Who(hit.seat), hit.seat == view.seat
    if group.kind == "set":
        if own:
            return Message("Add the {card} to your {n}s", card=card, n=group.number)
        return Message("Add the {card} to {name}’s {n}s", card=card, name=name, n=group.number)
    if group.kind == "colour":
        if own:
            return Message("Add the {card} to your colour group", card=card)
        return Message("Add the {card} to {name}’s colour group", card=card, name=name)
    if hit.end:
        number = group.number - 1 if hit.end == "low" else group.high + 1
        if own:
            return Message("Add the Wild to your run as the {n}", n=number)
        return Message("Add the Wild to {name}’s run as the {n}", name=name, n=number)
    if own:
        return Message("Add the {card} to your run", card=card)
    return Message("Add the {card} to {name}’s run", card=card, name=name)


def _why_hit(rules: Phase10, view: Phase10View, hit: Hit) -> Message:
    deck, laid = rules.deck, view.table.laid
    after = after_hit(deck, HitPlan((), view.hand, laid), hit)
    if len(shed_most(rules, after.laid, after.hand).hand) <= 1:
        return Message("you can then go out in this turn")
    for card in after.hand:
        if fits(rules, after.laid, card) and not fits(rules, laid, card):
            return Message("it makes room for your {card}", card=card_name(card))
    return Counted(
        "it takes {n} point off your hand", "it takes {n} points off your hand", deck.points[hit.card]
    )


def _swap_in_words(view: Phase10View, swap: Swap) -> Message:
    if swap.seat == view.seat:
        return Message("Swap the {card} for your Wild", card=card_name(swap.card))
    return Message("Swap the {card} for {name}’s Wild", card=card_name(swap.card), name=Who(swap.seat))


def _why_swap(rules: Phase10, view: Phase10View, swap: Swap) -> Message:
    after = after_swap(rules.deck, HitPlan((), view.hand, view.table.laid), swap)
    if len(shed_most(rules, after.laid, after.hand).hand) <= 1:
        return Message("you can then go out in this turn")
    if fits(rules, after.laid, WILD):
        return Message("you can then add the Wild to a group")
    return Message("the Wild is then yours, though it fits no group yet")


def _why_wait(rules: Phase10, view: Phase10View, card: Card) -> Message | None:
    """The reason for a discard that holds a complete phase back, which may look like an oversight."""
    if view.table.laid[view.own_seat] or not rules.lays(replace(view, hand=without(view.hand, card))):
        return None
    left = (unplayable(rules, view) or 0) - 1
    if left < 1:
        return Message("you keep your phase ready, though you could go out now")
    return Counted(
        "hold your phase back, as you would keep {n} card and rivals could add to it",
        "hold your phase back, as you would keep {n} cards and rivals could add to it",
        left,
    )


def _why_skip(rules: Phase10, view: Phase10View, target: int) -> Message:
    if view.table.laid[target]:
        return Counted(
            "they have only {n} card left", "they have only {n} cards left", view.hand_sizes[target]
        )
    if rules.variant.any_order:
        return Message("they lose a turn before they have laid a phase")
    return Message("they lose a turn in the race for phase {n}", n=view.table.phases[target])


def _why_discard(rules: Phase10, view: Phase10View, card: Card) -> Message:
    if card == SKIP:
        return Message("nobody can be skipped, and it joins no group")
    kept, points = replace(view, hand=without(view.hand, card)), rules.deck.points[card]
    if view.table.laid[view.own_seat]:
        if fits(rules, view.table.laid, card):
            return Message("it ends your turn, though the card fits a group")
        if nearer := _nearer_to_a_run(rules, kept, card):
            return Message("your {card} is nearer to joining a run", card=card_name(nearer))
        return Counted(
            "it fits no group, and would cost you {n} point",
            "it fits no group, and would cost you {n} points",
            points,
        )
    if (distance := _distance(rules, kept)) > _distance(rules, view):
        return Counted("your phase will then lack {n} card", "your phase will then lack {n} cards", distance)
    rival, laid = next_rival(rules, view), view.table.laid
    playable = [each for each in kept.hand if each != WILD and fits(rules, laid, each)]
    if laid[rival] and playable and not fits(rules, laid, card):
        return Message(
            "you can spare it, and {name} cannot play it, unlike your {card}",
            name=Who(rival),
            card=card_name(playable[0]),
        )
    if card != WILD and rules.deck.number[card] in map(rules.deck.number.get, view.table.thrown[rival]):
        return Message("you can spare it, and {name} has discarded that number", name=Who(rival))
    return Counted(
        "with or without it, your phase lacks {n} card",
        "with or without it, your phase lacks {n} cards",
        distance,
    )


def _nearer_to_a_run(rules: Phase10, kept: Phase10View, card: Card) -> Card | None:
    """The kept card that needs the fewest others to join a run, if the discard needs more."""
    steps = {each: steps_from_run(rules.deck, kept.table.laid, each) or inf for each in (card, *kept.hand)}
    nearest = min(steps, key=steps.__getitem__)
    return None if nearest == card else nearest
