"""Stopping a rival who could win in its next turn: by taking what it needs, by spies, or by an air strike."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.games.manhattan.bots import jobs
from game.games.manhattan.bots.analysis import Analysis
from game.games.manhattan.bots.threats import GUESSES, Guess, Threats, danger, guesses, threats
from game.games.manhattan.bots.weights import Weights
from game.games.manhattan.bots.wins import Line, as_seen
from game.games.manhattan.goods import OWN
from game.games.manhattan.moves import Attack, Buy, Move, Pick, Place, Raid
from game.games.manhattan.rules import Manhattan
from game.games.manhattan.state import ManhattanPosition, ManhattanPublic, ManhattanView, Names
from game.rules.common import without

FIRST_TARGETS = 3
"""A strike or a visit of spies is planned from each of so many of the buildings that the rival needs."""


class Attempt(NamedTuple):
    """Some moves of this turn, and what the rivals could still do after them."""

    line: Line
    position: ManhattanPosition
    threats: Threats


class Defence:
    def __init__(self, analysis: Analysis, guessed: list[Guess]) -> None:
        self.analysis, self.rules, self.seat, self.guessed = analysis, analysis.rules, analysis.seat, guessed
        self.now = Attempt((), as_seen(analysis.view), self._threats(analysis.table, analysis.view.packet))

    def danger(self, found: Threats) -> float:
        return danger(found, self.seat, self.rules.players)

    def after(self, move: Move) -> Attempt:
        """A move may also help a rival: by a gift, a draft, a repair, or the spaces that retrieving frees."""
        position, _ = self.rules.after(self.now.position, move)
        while position.table.stage == "repair":
            position, _ = self.rules.after(position, self.rules.moves(self._view(position))[0])
        if isinstance(move, Pick):
            found = self._threats(position.table, without(self.analysis.view.packet, move.bomb))
        elif position.table.stage == "draft":
            offer = self.analysis.table.offer
            found = min(
                (self._threats(position.table, without(offer, own)) for own in offer), key=self.danger
            )
        else:
            found = self._threats(position.table)
        return Attempt((move,), position, found)

    def _threats(self, table: ManhattanPublic, passed_on: Names = ()) -> Threats:
        """In a draft, each rival who is still to get a card may get any of those that are passed on."""
        players, found = self.rules.players, []
        still_to_get = (table.turn.seat - self.seat) % players or players  # the designer gets the last
        if not passed_on:
            return threats(self.rules, table, self.guessed)
        for guess in self.guessed:
            gets_one = (guess.seat - self.seat) % players <= still_to_get
            hands = [Guess(guess.seat, (*guess.hand, card)) for card in passed_on] if gets_one else [guess]
            found += threats(self.rules, table, hands)[:1]
        return found

    def spoilers(self) -> Iterator[Attempt]:
        """The lines that lower the danger."""
        for attempt in self.attempts(self.now) if self.now.threats else ():
            if self.danger(attempt.threats) < self.danger(self.now.threats):
                yield attempt

    def attempts(self, start: Attempt) -> Iterator[Attempt]:
        """The lines that take something from a rival's win, whether or not it has another way."""
        table = start.position.table
        if table.stage == "strike":
            for victim in dict.fromkeys(guess.seat for guess, _ in start.threats):
                yield from self._strikes(start, victim)
        elif table.stage == "draft" and not start.line:
            yield from (self.after(Pick(name)) for name in self.analysis.view.packet)
        elif table.stage == "buy":
            cards = (use.card for _, win in start.threats for use, _ in win.chain if use.card)
            yield from filter(None, (self._then(start, Buy(card)) for card in dict.fromkeys(cards)))
        elif table.stage == "turn" and table.turn.spy_uses:
            for name in self._needed(start, on_board=False)[:FIRST_TARGETS]:
                yield from self._one_after_another(start, name)
        elif table.stage == "turn" and table.turn.board_open:
            for name in dict.fromkeys([*self._needed(start, on_board=True), *self._means()]):
                if move := self._placement(start, name):
                    placed = self.after(move)
                    yield placed
                    yield from self.attempts(placed)

    def raids(self) -> list[Attempt]:
        """The attempts that bomb something, and a blanket raid on each rival who is sure to win."""
        attempts = list(self.attempts(self.now))
        placed = [each for each in attempts if len(each.line) == 1 and isinstance(each.line[0], Place)]
        for start in (each for each in (self.now, *placed) if each.position.table.stage == "strike"):
            attempts += filter(
                None, (self._blanket(start, victim) for victim in _sure_winners(start.threats))
            )
        return [each for each in attempts if any(isinstance(move, Raid) for move in each.line)]

    def _blanket(self, start: Attempt, victim: int) -> Attempt | None:
        """Bomb each working building, in case the guesses are wrong. One bomber stays, to load a bomb."""
        players = start.position.table.players
        working = [self.analysis.jobs[each.name] for each in players[victim].buildings if not each.damage]
        raids = [Raid(job.name) for job in reversed(jobs.in_order(working))]
        attacks = [Attack(victim, "fighter")] * players[victim].fighters
        return self._then(start, *attacks, *raids[: max(0, players[self.seat].bombers - 1)])

    def _means(self) -> list[str]:
        """One open space for an air strike, and one for espionage."""
        spaces = zip(self.rules.box.spaces.values(), self.analysis.table.board, strict=True)
        by_kind = {site.kind: site.name for site, staff in reversed(list(spaces)) if not staff}
        return [name for kind, name in by_kind.items() if kind in ("air-strike", "espionage")]

    def _needed(self, attempt: Attempt, *, on_board: bool) -> list[str]:
        """The spaces or the buildings that the rivals' wins use, the refineries first."""
        used = [use.job for _, win in attempt.threats for use, _ in win.chain if use.job]
        needed = [job for job in dict.fromkeys(used) if job.site.on_board == on_board]
        return [
            job.name
            for job in sorted(needed, key=lambda job: (job.purpose != jobs.REFINES, -used.count(job)))
        ]

    def _strikes(self, start: Attempt, victim: int) -> Iterator[Attempt]:
        """Shoot down the bombers that would load, or bomb the buildings that the win needs, or both."""
        yield from self._grounding(start, victim)
        defenders = start.position.table.players[victim].fighters
        if cleared := self._then(start, *[Attack(victim, "fighter")] * defenders):
            for name in self._needed(start, on_board=False)[:FIRST_TARGETS]:
                raids = list(self._one_after_another(cleared, name))
                yield from raids
                if raids:
                    yield from self._grounding(raids[-1], victim)

    def _grounding(self, start: Attempt, victim: int) -> Iterator[Attempt]:
        attempt: Attempt | None = start
        while attempt and any(guess.seat == victim and win.finish.loads for guess, win in attempt.threats):
            if attempt := self._then(attempt, Attack(victim, "bomber")):
                yield attempt

    def _one_after_another(self, start: Attempt, first: str) -> Iterator[Attempt]:
        """Bomb or occupy a building, and then one that each remaining way to win needs."""
        attempt = self._put_out_of_use(start, first)
        while attempt:
            yield attempt
            further = (self._put_out_of_use(attempt, name) for name in self._needed(attempt, on_board=False))
            attempt = next(filter(None, further), None)

    def _put_out_of_use(self, attempt: Attempt, building: str) -> Attempt | None:
        move = (
            Raid(building) if attempt.position.table.stage == "strike" else self._placement(attempt, building)
        )
        return self._then(attempt, move) if move else None

    def _placement(self, attempt: Attempt, name: str) -> Place | None:
        """The placement there with the cheapest crew. It takes the output, since blocking costs as much."""
        listed = self.rules.moves(self._view(attempt.position))
        move = next((each for each in listed if isinstance(each, Place) and each.target == name), None)
        if move is None:
            return None
        # A contractor would leave the main board as soon as anybody retrieved.
        own = replace(move, crew=tuple(OWN[worker.kind] for worker in move.crew))
        return move if self.rules.check(self._view(attempt.position), own) else own

    def _then(self, attempt: Attempt, *moves: Move) -> Attempt | None:
        """The attempt with more moves that cannot help a rival, or None if one of them is illegal."""
        position = attempt.position
        for move in moves:
            if self.rules.check(self._view(position), move):
                return None
            position, _ = self.rules.after(position, move)
        left = threats(self.rules, position.table, [guess for guess, _ in attempt.threats])
        return Attempt((*attempt.line, *moves), position, left)

    def _view(self, position: ManhattanPosition) -> ManhattanView:
        return self.rules.view(position, position.to_move)


def _can_defend(table: ManhattanPublic) -> bool:
    if table.stage == "turn":
        return table.turn.board_open or table.turn.spy_uses > 0
    return table.stage in ("strike", "buy", "draft")


def with_defence(analysis: Analysis, ratings: Mapping[Move, float], idle: float) -> dict[Move, float] | None:
    """The rated moves and the spoilers, each less the danger that it leaves. None if that changes nothing.

    `idle` is the rating of a move that gains nothing in itself.
    """
    if not _can_defend(analysis.table) or not (guessed := guesses(analysis.rules, analysis.view)):
        return None
    defence, weights = Defence(analysis, guessed), analysis.weights
    if not defence.now.threats and not defence.after(max(ratings, key=ratings.__getitem__)).threats:
        return None
    dangers = {move: defence.danger(defence.after(move).threats) for move in ratings}
    spoilers = list(defence.spoilers())
    if not spoilers and len(set(dangers.values())) == 1:
        return None

    def at_risk(rating: float, danger: float) -> float:
        """What a move gains, even a win in the seat's next turn, is lost if a rival wins first."""
        return rating - danger * weights.rivals_win - min(1.0, danger) * max(0.0, rating)

    rated = {move: at_risk(rating, dangers[move]) for move, rating in ratings.items()}
    for line, _, left in spoilers:
        spent = weights.spare_plane * len(line)  # each move uses up a plane or a worker
        rating = at_risk(ratings.get(line[0], idle), defence.danger(left)) - spent
        rated[line[0]] = max(rating, rated.get(line[0], rating))
    return rated


def last_resort(rules: Manhattan, view: ManhattanView, weights: Weights, move: Move) -> Move:
    """A raid in place of a move after which a rival is all but sure to win, since planes are no use later."""
    if not _can_defend(view.table) or not (guessed := guesses(rules, view)):
        return move
    if not _sure_winners(threats(rules, view.table, guessed)):
        return move
    defence = Defence(Analysis(rules, view, weights), guessed)
    planned = [defence.after(move), *(each for each in defence.spoilers() if each.line[0] == move)]
    if not all(_sure_winners(each.threats) for each in planned) or not (raids := defence.raids()):
        return move
    raid = min(raids, key=lambda each: (defence.danger(each.threats), -len(each.line)))
    stops_more = any(len(each.threats) < len(raid.threats) for each in planned)
    return move if stops_more else raid.line[0]


def _sure_winners(found: Threats) -> list[int]:
    """The rivals who win with every guessed hand, or with all but one."""
    return [seat for seat, n in Counter(guess.seat for guess, _ in found).items() if n >= GUESSES - 1]


def safest(analysis: Analysis, moves: list[Move]) -> list[Move]:
    """Those of the moves that leave the least danger."""
    defence = Defence(analysis, guesses(analysis.rules, analysis.view))
    dangers = {move: defence.danger(defence.after(move).threats) for move in moves}
    return [move for move in moves if dangers[move] == min(dangers.values())]


def rival_stopped_by(analysis: Analysis, move: Move) -> int | None:
    """The rival whose win in its next turn this move, or a line that it begins, gets in the way of."""
    defence = Defence(analysis, guesses(analysis.rules, analysis.view))
    if not defence.now.threats or not _can_defend(analysis.table):
        return None
    threatening = dict.fromkeys(guess.seat for guess, _ in defence.now.threats)
    for attempt in (defence.after(move), *(each for each in defence.spoilers() if each.line[0] == move)):
        for rival in threatening:
            before, after = (
                [each for each in at.threats if each[0].seat == rival] for at in (defence.now, attempt)
            )
            if defence.danger(after) < defence.danger(before):
                return rival
    raiding = (each.line for each in defence.raids() if each.line[0] == move)
    raids = (step for line in raiding for step in line if isinstance(step, Raid))
    owners = (analysis.table.find_building(raid.building) for raid in raids)
    return next((found[0] for found in owners if found and found[0] in threatening), None)
