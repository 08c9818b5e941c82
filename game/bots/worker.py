"""Bots think in a process of their own, so that the window never stalls."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.bots import choose
from game.rules.contract import AnyRules, View
from game.rules.registry import games
from game.text import Message, UserError
from game.workers import Worker

TIMEOUT_SECONDS = 30.0


class BotError(UserError):
    """A bot crashed, hung or chose an illegal move."""


@dataclass(frozen=True)
class BotRequest:
    """Everything that the worker process is told: the public set-up, and one seat's view."""

    rules: tuple[str, int, Any, Any]
    view: View
    level: str
    seed: int

    @classmethod
    def from_view(cls, rules: AnyRules, view: View, level: str, seed: int) -> "BotRequest":
        return cls((rules.id, rules.players, rules.options, rules.sheets), view, level, seed)

    def answer(self, rules: AnyRules) -> Any:
        """This runs in the worker, with rules that it has made from the set-up."""
        return choose(rules, self.view, self.level, self.seed)


class BotWorker(Worker):
    """Asks a bot in another process for one move at a time."""

    def __init__(self, timeout: float = TIMEOUT_SECONDS) -> None:
        super().__init__(_BotServer(), timeout)
        self._asked: BotRequest | None = None

    def answer(self, request: BotRequest) -> Any | None:
        """The move, or None while the bot is thinking. Never blocks: call it again every frame."""
        asked = self._asked or request
        try:
            if self._asked is None:
                self.ask(request)
                self._asked = request
            answers = self.answers()
        except ChildProcessError as lost:
            raise BotError(Message("Its process has stopped.")) from lost
        except TimeoutError as late:
            if asked != request:
                return None  # it timed out on a withdrawn request, not on this one
            raise BotError(Message("It gave no answer in time.")) from late
        if not answers:
            return None
        self._asked = None
        if asked != request:
            return None  # this answers a request that an undo has withdrawn
        move, error = answers[0]
        if error:
            self.close()
            raise BotError(Message("It met an error: {error}", error=error))
        return move

    def close(self) -> None:
        super().close()
        self._asked = None


class _BotServer:
    """Runs in the worker's process. It keeps the rules from one request to the next."""

    def __init__(self) -> None:
        self._rules_key: object = None

    def __call__(self, request: BotRequest) -> Iterator[tuple[Any, str | None]]:
        try:
            if request.rules != self._rules_key:
                game, players, options, sheets = request.rules
                self._rules, self._rules_key = games()[game].rules(players, options, sheets), request.rules
            yield request.answer(self._rules), None
        except Exception as error:
            yield None, f"{type(error).__name__}: {error}"
