"""The forecast gives some early cells no value, but a player would see a point thrown away as a blunder."""

from msgspec.structs import replace

from game.games.diary import moves
from game.games.diary.bots.plans import TurnPlan
from game.games.diary.bots.rival.search import RivalSearch
from game.games.diary.chains import readings
from game.games.diary.walking import outcomes
from game.rules.common import replaced


def tidied(search: RivalSearch, plan: TurnPlan) -> TurnPlan:
    """The plan, with its first chain taking own rows up and rivals' down wherever that gives nothing up."""
    if not isinstance(plan.first, moves.Give):
        return plan
    evaluator, chain = search.evaluator, plan.first.chain
    start, seat = evaluator.start, evaluator.seat
    cells = tuple(
        [row.cell if end is None else end for row, end in zip(start.rows, plan.first.ends, strict=True)]
    )
    given = search.planner.given(start, (chain, cells))
    for index, row in enumerate(start.rows):
        if not row.collected:
            results = sorted(
                {way.result for way in outcomes(row, readings(chain))}, reverse=row.owner == seat
            )
            for cell in results[: results.index(cells[index])]:
                other = search.planner.given(start, (chain, replaced(cells, index, cell)))
                if _earns_as_much(other, given, seat) and not (
                    evaluator.model.turns_left and evaluator.ends_the_game(other)
                ):
                    cells, given = replaced(cells, index, cell), other
                    break
    return replace(plan, first=given.first)


def _earns_as_much(plan: TurnPlan, other: TurnPlan, seat: int) -> bool:
    """Whether a plan loses nothing that the other gains by awards, trends and experiences."""
    lost, added = set(other.won) - set(plan.won), set(plan.won) - set(other.won)
    if any(award.holder == seat for award in lost) or any(award.holder != seat for award in added):
        return False
    return plan.size >= other.size and plan.bonus >= other.bonus
