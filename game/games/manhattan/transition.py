"""A mutable position for applying one move."""

from typing import Any

from msgspec.structs import replace

from game.games.manhattan.goods import KIND_COUNT, Crew, Goods
from game.games.manhattan.state import FIELDS, ManhattanPosition, Staff, Stage
from game.games.manhattan.variant import Variant
from game.rules.common import replaced
from game.rules.contract import Event


class ManhattanTransition:
    """`players`, `turn` and `stage` change in most moves, so they join the table again only at the end."""

    __slots__ = (
        "box",
        "events",
        "players",
        "seat",
        "secrets",
        "stage",
        "table",
        "to_move",
        "turn",
        "variant",
    )

    def __init__(self, variant: Variant, position: ManhattanPosition) -> None:
        assert position.to_move is not None
        self.variant, self.box = variant, variant.box
        self.seat = position.to_move
        """The seat that makes the move."""
        self.to_move: int | None = position.to_move
        self.table = table = position.table
        self.secrets = position.secrets
        self.players = list(table.players)
        self.turn = table.turn
        self.stage: Stage = table.stage
        self.events: list[Event] = []

    def position(self) -> ManhattanPosition:
        table = replace(self.table, stage=self.stage, turn=self.turn, players=tuple(self.players))
        return ManhattanPosition(self.to_move, table, self.secrets)

    def ask(self, seat: int, stage: Stage) -> None:
        """Give the next decision to this seat."""
        self.to_move, self.stage = seat, stage

    def resume_turn(self) -> None:
        self.ask(self.turn.seat, "turn")

    def change(self, seat: int, **fields: Any) -> None:
        self.players[seat] = replace(self.players[seat], **fields)

    def add(self, seat: int, goods: Goods, sign: int = 1) -> None:
        player = self.players[seat]
        for good, n in goods:
            field = FIELDS[good]
            player = replace(player, **{field: getattr(player, field) + sign * n})
        self.players[seat] = player

    def pay(self, seat: int, goods: Goods) -> None:
        self.add(seat, goods, -1)

    def add_workers(self, seat: int, crew: Crew, sign: int = 1) -> None:
        workers = list(self.players[seat].workers)
        for worker in crew:
            workers[worker] += sign
        self.players[seat] = replace(self.players[seat], workers=tuple(workers))

    def recruit(self, seat: int, crew: Crew) -> None:
        """Move workers from the general supply to a seat's own."""
        left = [*self.players[seat].reserve, *self.table.contractors]
        for worker in crew:
            left[worker] -= 1
        self.players[seat] = replace(self.players[seat], reserve=tuple(left[:KIND_COUNT]))
        self.table = replace(self.table, contractors=tuple(left[KIND_COUNT:]))
        self.add_workers(seat, crew)

    def staff_building(self, owner: int, index: int, staff: Staff) -> None:
        player = self.players[owner]
        building = replace(player.buildings[index], staff=staff)
        self.players[owner] = replace(player, buildings=replaced(player.buildings, index, building))

    def set_damage(self, owner: int, index: int, damage: int) -> None:
        buildings = self.players[owner].buildings
        self.change(owner, buildings=replaced(buildings, index, replace(buildings[index], damage=damage)))

    def locate(self, building: str) -> tuple[int, int]:
        found = self.table.find_building(building)
        assert found is not None  # the move has been checked
        return found
