"""The `review` command."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.coach import words
from game.coach.playouts import Line
from game.coach.privacy import why_no_review
from game.coach.review import USUAL_JOBS, Review, review
from game.coach.verdicts import Verdict
from game.records.format import read_record
from game.records.replay import restore
from game.rules import Match
from game.text import Message, UserError


class NoSuchSeatError(UserError):
    pass


def run(path: Path, seat_number: int, jobs: int | None, *, as_json: bool) -> int:
    record = read_record(path)
    (match, _was_replayed), seat = restore(record), seat_number - 1
    if seat >= match.rules.players:
        raise NoSuchSeatError(Message("The record has only {n} seats.", n=match.rules.players))
    if reason := why_no_review(match, record.house, seat):
        raise UserError(Message("{reason}", reason=reason.render(match.names)))
    found = review(match, seat, jobs or USUAL_JOBS)
    assert found is not None  # nothing stops it
    print(json.dumps(as_data(match, found)) if as_json else "\n".join(in_words(match, found)))
    return 0


def _notation(match: Match, line: Line) -> list[str]:
    return [match.rules.notation(move) for move in line]


def _decision_as_data(match: Match, verdict: Verdict) -> dict[str, Any]:
    played, best = _notation(match, verdict.played), _notation(match, verdict.best)
    return {
        "move": verdict.moves_played + 1,
        "played": played[0],
        "best": best[0],
        "loss": round(verdict.loss, 4),
        "chance": round(verdict.chance, 4),
        "missed_gain": round(verdict.missed_gain, 4),
        "played_line": played,
        "best_line": best,
        "missed_win": verdict.missed_win,
        "reason": " ".join(each.reason.render(match.names) for each in verdict.advice),
    }


def as_data(match: Match, found: Review) -> dict[str, Any]:
    return {
        "decisions": [_decision_as_data(match, each) for each in found.decisions],
        "accuracy": 100.0 if found.accuracy is None else round(found.accuracy, 1),
        "chances": [round(chance, 4) for chance in found.chances],
        "by_play": round(found.by_play, 4) + 0.0,  # never -0.0
        "by_luck": round(found.by_luck, 4),
    }


def in_words(match: Match, found: Review) -> Iterator[str]:
    name = f"{match.names[found.seat]} (seat {found.seat + 1})"
    if found.accuracy is None:
        yield f"{name} has had no decision to make."
        return
    start, end = words.percent(found.chances[0]), words.percent(found.chances[-1])
    yield f"{name}: accuracy {found.accuracy:.0f} of 100. Decisions judged: {len(found.decisions)}."
    yield (
        f"The chance of winning went from {start} to {end}: {round(100 * found.by_play):+}% by own "
        f"decisions, and {round(100 * found.by_luck):+}% by the cards and the others."
    )
    yield str(words.luck_or_play(found))
    for verdict in found.costliest():
        data = _decision_as_data(match, verdict)
        yield ""
        yield f"Move {data['move']}: {words.grade(verdict)}. {words.what_it_cost(verdict)}"
        yield f"  Played  {'; '.join(data['played_line'])}"
        yield f"  Better  {'; '.join(data['best_line'])}"
        yield from (f"          {each.reason.render(match.names)}" for each in verdict.advice)
    if not found.costliest():
        yield "No decision cost as much as 1%."
