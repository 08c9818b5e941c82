"""A move in words, with a short reason for it."""

from game.diary import moves
from game.diary.draft import Draft, preview_draft
from game.diary.moves import Move
from game.diary.prompts import duty_name
from game.diary.rules import Diary
from game.diary.state import DiaryView
from game.rules.contract import Refusal
from game.text import Counted, Message


def explain(rules: Diary, view: DiaryView, move: Move) -> Message:
    match move:
        case moves.Give():
            return _give(rules, view, move)
        case moves.Draw():
            return Message("Draw a directive: more cards make better chains.")
        case moves.Trade() if move.card is None:
            return Message("Draw 3 directives: with an empty hand there is nothing to discard.")
        case moves.Trade():
            return Message("Discard this directive and draw 3, to have more to choose from.")
        case moves.Refresh():
            return Counted(
                "Refresh this directive: a new one may fit better.",
                "Refresh these {n} directives: new ones may fit better.",
                len(move.cards),
            )
        case moves.Rotate():
            return Counted(
                "Turn this medal in row {row} a quarter clockwise, to prepare a directive.",
                "Turn this medal in row {row} by {n} quarters clockwise, to prepare a directive.",
                move.quarters,
                row=move.spot[0] + 1,
            )
        case moves.Swap():
            return Message("Swap these two medals, to prepare a directive.")
        case moves.Lock():
            return _lock(view, move)
        case moves.Unlock():
            return Message("Remove the lock in row {row}, to free its cell.", row=move.row + 1)
        case moves.Use():
            return Message("Play the {item}: it costs no idea.", item=rules.box[move.item].name)
        case moves.EndTurn() if view.table.ideas:
            return Message("End your turn, and let the ideas that are left go.")
        case moves.EndTurn():
            return Message("End your turn: your ideas are spent.")
        case moves.Discard():
            return Message("Discard this directive: you will miss it least.")
        case moves.Pass():
            return Message("Pass this directive: you will miss it least.")
        case moves.Recover():
            return Message("Take back this directive: it suits the rows best.")
        case moves.Gain():
            return Message("Take the {item}, to play when it helps.", item=rules.box[move.item].name)
        case moves.Nudge():
            row, cell = move.row + 1, view.table.rows[move.row].cell + move.by
            if move.by > 0:
                return Message("Raise row {row} to {cell}.", row=row, cell=cell)
            return Message("Lower row {row} to {cell}.", row=row, cell=cell)
        case moves.First():
            return Message("Start with this: {duty}.", duty=duty_name(rules.box, move.duty))
        case moves.Accept():
            return Message("Say yes: it costs no idea.")
        case moves.Decline():
            return Message("Say no: it would not help now.")


def _give(rules: Diary, view: DiaryView, move: moves.Give) -> Message:
    preview = preview_draft(rules, view, Draft.of(move))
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
        gains = {"own": f"{own:+}", "rivals": f"{rivals:+}"}
        return Message("{what}: {own} for your rows, {rivals} for the others.", what=what, **gains)
    return Message("{what}: {own} for the class.", what=what, own=f"{own:+}")


def _lock(view: DiaryView, move: moves.Lock) -> Message:
    row, cell = move.row + 1, move.cell
    if cell < view.table.rows[move.row].cell:
        return Message(
            "Lock cell {cell} of row {row}, so that its student cannot fall there.", cell=cell, row=row
        )
    return Message(
        "Lock cell {cell} of row {row}, so that its student cannot stop there.", cell=cell, row=row
    )
