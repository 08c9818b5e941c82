"""A move in words, with a short reason that can be checked on the table."""

from itertools import takewhile
from random import Random

from msgspec.structs import replace

from game.games.diary import moves
from game.games.diary.bots.gives import GiveFinder
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.cards import UNLOCKING
from game.games.diary.chains import Chain
from game.games.diary.draft import Draft
from game.games.diary.events import Awarded, ExperienceFound, TurnEnded
from game.games.diary.geometry import Pair, Rows, Spot, medal_under, with_rotated, with_swapped, without_lock
from game.games.diary.moves import Move
from game.games.diary.prompts import duty_name
from game.games.diary.rules import Diary
from game.games.diary.state import Cards, DiaryView
from game.rules.chance import shuffling_with
from game.rules.common import without
from game.rules.contract import Refusal
from game.text import Counted, Message, all_of, signed

CHAINS_GROWN = 8


class Prospects:
    """Measures gains in points: those of the seat's side, less those of its rivals."""

    def __init__(self, rules: Diary, view: DiaryView) -> None:
        self.rules, self.view = rules, view
        self._finder = GiveFinder(Heuristic(rules, view))

    def gain(self, chain: Chain, rows: Rows) -> int:
        view = replace(self.view, table=replace(self.view.table, rows=rows))
        total = 0
        for row, preview in zip(rows, self.rules.row_previews(view, chain), strict=True):
            change = preview.best.result - row.cell if preview.best else 0
            total += change if self.rules.variant.wants_up(view.own_seat, row.owner) else -change
        return total

    def good_chains(self, hand: Cards, rows: Rows) -> list[Chain]:
        return [option.chain for option in self._finder.best(rows, hand, 3, CHAINS_GROWN)] if hand else []

    def best_gain(self, less: Cards = (), more: Cards = ()) -> int:
        """The best gain found for the hand with these changes. A longer search might find more."""
        hand, rows = self.view.hand, self.view.table.rows
        for card in less:
            hand = without(hand, card)
        chains = self.good_chains(tuple(sorted(hand + more)), rows)
        return max([0, *(self.gain(chain, rows) for chain in chains)])

    def prepared(self, rows: Rows) -> tuple[Chain, int, int] | None:
        """The best chain that gains more on these rows than now, with both gains."""
        found = [
            (chain, self.gain(chain, rows), self.gain(chain, self.view.table.rows))
            for chain in self.good_chains(self.view.hand, rows)
        ]
        better = [(chain, new, old) for chain, new, old in found if new > max(0, old)]
        return max(better, key=lambda each: each[1], default=None)


def awards_won(rules: Diary, view: DiaryView, move: moves.Move) -> list[Message]:
    """The names of the prizes and souvenirs that the move takes, whatever the hidden cards are."""
    if not rules.variant.competitive:
        return []
    rng = Random(0)
    _position, events = rules.apply(rules.redeal(view, rng), move, shuffling_with(rng))
    # An experience is a hidden card, and may itself bring an award about.
    certain = takewhile(lambda event: not isinstance(event, ExperienceFound | TurnEnded), events)
    return [event.card.name for event in certain if isinstance(event, Awarded) and event.seat == view.seat]


def rearranged(rows: Rows, move: moves.Rotate | moves.Swap | moves.Unlock) -> Rows:
    if isinstance(move, moves.Unlock):
        return without_lock(rows, move.row, move.cell)
    if isinstance(move, moves.Rotate):
        return with_rotated(rows, move.spot, move.quarters)
    return with_swapped(rows, move.first, move.second)


def explain(rules: Diary, view: DiaryView, move: Move) -> Message:
    sentence = _sentence(rules, view, move)
    if not (awards := awards_won(rules, view, move)):
        return sentence
    return Message("{sentence} It wins you {awards}.", sentence=sentence, awards=all_of(awards))


def _sentence(rules: Diary, view: DiaryView, move: Move) -> Message:
    match move:
        case moves.Give():
            return _give(rules, view, move)
        case moves.Lock():
            return _lock(view, move)
        case moves.EndTurn() if not view.table.ideas:
            return Message("End your turn: your ideas are spent.")
        case moves.Trade() if move.card is None:
            return Message("Draw 3 directives: with an empty hand there is nothing to discard.")
        case moves.Use() | moves.Gain():
            item, text = rules.box[move.item].name, rules.box.text(move.item) or ""
            if isinstance(move, moves.Use):
                return Message("Play the {item}, which costs no idea. {text}", item=item, text=text)
            return Message("Take the {item}, to play later. {text}", item=item, text=text)
        case moves.First() if move.duty != UNLOCKING:
            return Message("Start with this: {duty}.", duty=duty_name(rules.box, move.duty))
    action, reason = _action_and_reason(Prospects(rules, view), move)
    return Message("{action}: {reason}.", action=action, reason=reason)


def _action_and_reason(prospects: Prospects, move: Move) -> tuple[Message, Message]:
    box, view = prospects.rules.box, prospects.view
    match move:
        case moves.Draw():
            return Message("Draw a directive"), _room_for_better(prospects)
        case moves.EndTurn():
            return Message("End your turn and keep your cards"), _hand_now(prospects)
        case moves.Trade() if move.card:
            reason = _kept(prospects, (move.card,)) or _room_for_better(prospects)
            return Message("Discard this directive and draw 3"), reason
        case moves.Refresh():
            action = Counted("Refresh this directive", "Refresh these {n} directives", len(move.cards))
            return action, _kept(prospects, move.cards) or _room_for_better(prospects)
        case moves.Discard():
            return _discarding(view), _parting(prospects, move.card)
        case moves.Pass():
            return Message("Pass this directive"), _parting(prospects, move.card)
        case moves.Recover():
            gain = prospects.best_gain(more=(move.card,))
            reason = Message("with it you can gain {gain}", gain=_points(gain))
            take = Message("Take back this directive")
            return take, reason if gain else Message("it may fit a later chain")
        case moves.Rotate():
            turn = Counted(
                "Turn this medal in row {row} a quarter clockwise",
                "Turn this medal in row {row} by {n} quarters clockwise",
                move.quarters,
                row=move.spot[0] + 1,
            )
            return turn, _prepares(prospects, move) or _nearness(view, move.spot)
        case moves.Swap():
            reason = _prepares(prospects, move) or _nearness(view, move.first, move.second)
            return Message("Swap these two medals"), reason
        case moves.Unlock():
            reason = _prepares(prospects, move) or Message("its student can then stop on {n}", n=move.cell)
            return Message("Remove the lock in row {row}", row=move.row + 1), reason
        case moves.Nudge():
            return _nudge(view, move)
        case moves.First():
            return duty_name(box, move.duty), Message("you then see them before you choose anything else")
    assert view.table.following
    effect = box.step_clause(view.table.following, view.table.tasks[0].step)
    if isinstance(move, moves.Accept):
        return Message("Say yes, which costs no idea"), effect
    return Message("Say no to “{effect}”", effect=effect), _hand_now(prospects)


def _points(n: int) -> Message:
    return Counted("{n} point", "{n} points", n)


def _hand_now(prospects: Prospects) -> Message:
    if not prospects.view.hand:
        return Message("your hand is empty")
    if gain := prospects.best_gain():
        return Message("as things stand, your cards can gain {gain}", gain=_points(gain))
    return Message("your cards gain nothing on these rows")


def _room_for_better(prospects: Prospects) -> Message:
    if gain := prospects.best_gain():
        return Message(
            "the cards that you hold could gain {gain}, and new ones may do better", gain=_points(gain)
        )
    return _hand_now(prospects)


def _kept(prospects: Prospects, given_up: Cards) -> Message | None:
    gain = prospects.best_gain(less=given_up)
    return Message("the cards that you keep can still gain {gain}", gain=_points(gain)) if gain else None


def _discarding(view: DiaryView) -> Message:
    if min(view.table.tasks[0].step.n, len(view.drawn or view.hand)) > 1:
        return Message("Discard this directive first")
    if view.drawn:
        return Message("Of those just drawn, discard this directive")
    return Message("Discard this directive")


def _parting(prospects: Prospects, card: Pair) -> Message:
    if len(prospects.view.hand) == 1:
        return Message("it is your only one")
    return _kept(prospects, (card,)) or _hand_now(prospects)


def _prepares(prospects: Prospects, move: moves.Rotate | moves.Swap | moves.Unlock) -> Message | None:
    if not (found := prospects.prepared(rearranged(prospects.view.table.rows, move))):
        return None
    chain, new, old = found
    return Counted(
        "a card of yours then gains {new}, not {old}",
        "a chain of {n} cards then gains {new}, not {old}",
        len(chain),
        new=_points(new),
        old=old,
    )


def _nearness(view: DiaryView, *spots: Spot) -> Message:
    def ahead(spot: Spot) -> int:
        return spot[1] - medal_under(view.table.rows[spot[0]].cell)

    nearest = min(spots, key=lambda spot: (ahead(spot) < 0, abs(ahead(spot))))
    if ahead(nearest) < 0:
        return Message("it changes the way down in row {row}", row=nearest[0] + 1)
    return Counted(
        "it changes the next medal on the way up row {row}",
        "it changes the way up row {row}, {n} medals ahead",
        ahead(nearest),
        row=nearest[0] + 1,
    )


def _nudge(view: DiaryView, move: moves.Nudge) -> tuple[Message, Message]:
    row, number = view.table.rows[move.row], move.row + 1
    action = Message("Raise row {row}", row=number) if move.by > 0 else Message("Lower row {row}", row=number)
    cell = row.cell + move.by
    if row.is_locked(cell):
        return action, Message("a lock keeps its student on {n}", n=row.cell)
    if cell // 2 != row.rank:
        return action, Message("its rank goes from {old} to {new}", old=row.rank, new=cell // 2)
    return action, Message("its student goes from {old} to {new}", old=row.cell, new=cell)


def _give(rules: Diary, view: DiaryView, move: moves.Give) -> Message:
    preview = rules.preview_draft(view, Draft.of(move))
    assert view.seat is not None and not isinstance(preview, Refusal)
    own = rivals = 0
    for row, way in zip(view.table.rows, preview.chosen, strict=True):
        gain = way.result - row.cell if way else 0
        if rules.variant.wants_up(view.seat, row.owner):
            own += gain
        else:
            rivals += gain
    what = Counted("Give this directive", "Give this chain of {n} cards", len(move.chain))
    if rules.variant.competitive:
        gains = {"own": signed(own), "rivals": signed(rivals)}
        return Message("{what}: {own} for your rows, {rivals} for the others.", what=what, **gains)
    return Message("{what}: {own} for the class.", what=what, own=signed(own))


def _lock(view: DiaryView, move: moves.Lock) -> Message:
    row, cell = move.row + 1, move.cell
    if cell < view.table.rows[move.row].cell:
        return Message(
            "Lock cell {cell} of row {row}, so that its student cannot fall there.", cell=cell, row=row
        )
    return Message(
        "Lock cell {cell} of row {row}, so that its student cannot stop there.", cell=cell, row=row
    )
