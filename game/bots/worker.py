"""Bots think in a process of their own, so that the window never stalls."""

import multiprocessing
import signal
import time
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from game.bots import choose
from game.processes import end_with_the_parent
from game.rules.catalogue import games
from game.rules.contract import AnyRules, View
from game.text import Message, UserError

PATIENCE_SECONDS = 30.0


class BotError(UserError):
    """A bot crashed, hung or chose an illegal move."""


@dataclass(frozen=True)
class Question:
    """All that the worker is told: the public set-up, and one seat's view."""

    rules: tuple[str, int, Any, Any]
    view: View
    level: str
    seed: int

    @classmethod
    def about(cls, rules: AnyRules, view: View, level: str, seed: int) -> "Question":
        return cls((rules.id, rules.players, rules.options, rules.sheets), view, level, seed)


class BotWorker:
    """Answers one question at a time. The process is started when needed, and again after a failure."""

    def __init__(self, patience: float = PATIENCE_SECONDS) -> None:
        self.patience = patience
        self.process: BaseProcess | None = None
        self._pipe: Any = None
        self._asked: Question | None = None
        self._deadline = 0.0

    def start(self) -> None:
        if self.process is None:
            # A forked child would inherit the window's connection to the display.
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self.process = process

    def answer(self, question: Question) -> Any | None:
        """The move, or None while the bot is thinking. Never blocks: call it again every frame."""
        try:
            if self._asked is None:
                self.start()
                self._pipe.send(question)
                self._asked, self._deadline = question, time.monotonic() + self.patience
            if not self._pipe.poll():
                if time.monotonic() > self._deadline:
                    if self._asked == question:
                        raise self._failure(Message("It gave no answer in time."))
                    self.close()  # stuck on a withdrawn question, which is no failure of this one
                return None
            move, error = self._pipe.recv()
        except (EOFError, OSError) as lost:
            raise self._failure(Message("Its process has stopped.")) from lost
        asked, self._asked = self._asked, None
        if asked != question:
            return None  # the answer to a question that an undo has withdrawn
        if error:
            raise self._failure(Message("It met an error: {error}", error=error))
        return move

    def close(self) -> None:
        if self.process is not None:
            self.process.kill()
            self.process.join()
            self._pipe.close()
        self.process = self._asked = None

    def _failure(self, cause: Message) -> BotError:
        self.close()
        return BotError(cause)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window's process to handle
    end_with_the_parent()
    described, rules = None, None
    try:
        while True:
            question: Question = pipe.recv()
            try:
                if rules is None or question.rules != described:
                    game, players, options, sheets = question.rules
                    rules, described = games()[game].rules(players, options, sheets), question.rules
                move, failure = choose(rules, question.view, question.level, question.seed), None
            except Exception as error:
                move, failure = None, f"{type(error).__name__}: {error}"
            pipe.send((move, failure))
    except (EOFError, OSError):
        return  # the window has gone
