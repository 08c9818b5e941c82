"""Parses and writes the phrases in which sheets say what cards do. N is a number, and ITEM an item's id."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from enum import StrEnum
from itertools import islice
from typing import TypeVar

from msgspec import Struct

from game.text import Message, UserError, excerpt

MAX_NUMBER = 12
MAX_STEPS = 8
_MOST_ITEMS_OFFERED = 30
"""Only this many items are tried when suggesting a phrase. More would make a long sheet slow to check."""


class Verb(StrEnum):
    """What a step does."""

    DRAW = "draw N"
    DISCARD = "discard N"
    DISCARD_DRAWN = "discard N drawn"
    RECOVER = "recover N"
    REFRESH = "refresh"
    PASS = "pass left"
    LOOK = "look at N directives"
    LOOK_AT_MEDALS = "look at N medals"
    GAIN = "gain ITEM"
    GAIN_ANY = "gain any item"
    IDEAS = "gain N ideas"
    NUDGE = "raise or lower a row"
    RAISE = "raise a row"
    RAISE_OWN = "raise own row"
    RAISE_STUDENT = "raise student row"
    RAISE_LOWEST = "raise lowest row"
    LOWER_HIGHEST = "lower highest row"
    RAISE_ALL = "raise every row"
    RAISE_STUDENT_ALL = "raise every student row"
    TURN = "turn a medal"
    SWAP = "swap medals"
    LOCK = "place a lock"
    UNLOCK = "remove a lock"
    SWAP_PAIRS = "swap last pairs"
    TURN_LAST = "turn last medals"
    END = "end the game"


class When(StrEnum):
    """What sets off a trend, or earns a prize for a deed."""

    TURN_START = "turn starts"
    TURN_END = "turn ends"
    SINGLE = "single directive"
    CHAIN = "chain of N"
    ROWS_RISE = "N rows rise"
    ROWS_STILL = "N rows stay"
    OWN_RISES = "own row rises N"
    RIVALS_RISE = "N rival rows rise"
    STUDENT_RISES = "student rises N"
    STUDENT_FALLS = "student falls"
    STUDENT_UNLOCKS = "student unlocks"
    COLUMN = "column completed"
    COLLECTED = "row collected"
    TURNED = "medal turned"
    SWAPPED = "medals swapped"
    LOCKED = "lock placed"
    LOCK_REMOVED = "own lock removed"
    REFRESHED = "hand refreshed"
    ITEM_PLAYED = "item played"


class Test(StrEnum):
    """What a condition asks of a player."""

    HAND_AT_MOST = "hand at most N"
    HAND_AT_LEAST = "hand at least N"
    ITEMS = "items at least N"
    LOCKS = "locks at least N"
    ROWS_AT_LEAST = "own rows at least N"
    IDEA_LEFT = "idea left"
    UNUSED = "unused ITEM"


class Doer(StrEnum):
    """Whose deed wins a prize for a player."""

    SELF = ""
    NEXT = "next player"
    OPPOSITE = "opposite player"
    """With three players, this is the next one too."""


ABOUT_A_STUDENT = (
    Verb.RAISE_STUDENT,
    Verb.RAISE_STUDENT_ALL,
    When.STUDENT_RISES,
    When.STUDENT_FALLS,
    When.STUDENT_UNLOCKS,
)


class Condition(Struct, frozen=True):
    test: Test
    n: int = 1
    item: str = ""


class EffectStep(Struct, frozen=True):
    """`[each] [may] VERB [if CONDITION]`"""

    verb: Verb
    n: int = 1
    item: str = ""
    may: bool = False
    each: bool = False
    condition: Condition | None = None


Steps = tuple[EffectStep, ...]


class Trigger(Struct, frozen=True):
    when: When
    n: int = 1


class Trend(Struct, frozen=True):
    """`TRIGGER: STEPS`"""

    trigger: Trigger
    steps: Steps


class Goal(Struct, frozen=True):
    """What earns a prize: a deed (`[DOER] TRIGGER`), or a state (`have CONDITION`, `end with CONDITION`)."""

    deed: Trigger | None = None
    state: Condition | None = None
    at_end: bool = False
    doer: Doer = Doer.SELF
    for_good: bool = False
    """Whether the first to earn it keeps it, whatever the others do later."""

    def winner(self, doer: int, players: int) -> int:
        seats_back = {Doer.SELF: 0, Doer.NEXT: 1, Doer.OPPOSITE: players // 2}[self.doer]
        return (doer - seats_back) % players


class VocabularyError(UserError):
    """An effect that is not written in the vocabulary."""


PhraseT = TypeVar("PhraseT", Verb, When, Test)


def parse_steps(text: str, items: Collection[str]) -> Steps:
    """Steps separated by semicolons, such as `draw 2; discard 1`."""
    parts = [part for part in text.split(";") if part.strip()]
    if len(parts) > MAX_STEPS:
        raise VocabularyError(Message("an effect has at most {n} steps. Remove some.", n=MAX_STEPS))
    steps = tuple(_step(part, items) for part in parts)
    for before, step in zip((None, *steps), steps, strict=False):
        follows_a_draw = before is not None and before.verb is Verb.DRAW and before.each == step.each
        if step.verb is Verb.DISCARD_DRAWN and not follows_a_draw:
            raise VocabularyError(
                Message("“discard N drawn” must come right after “draw N”, with “each” on both or neither.")
            )
    return steps


def parse_trend(text: str, items: Collection[str]) -> Trend | None:
    if not text.strip():
        return None
    trigger, _, rest = text.partition(":")
    steps = parse_steps(rest, items)
    if not steps:
        raise VocabularyError(Message("a trend looks like “{example}”.", example="turn ends: draw 1"))
    return Trend(_trigger(trigger.lower().split()), steps)


def parse_goal(text: str, items: Collection[str]) -> Goal:
    words = text.lower().split()
    for_good = words[:1] == ["first"]
    match words[1:] if for_good else words:
        case ["have", *words]:
            return Goal(state=Condition(*_phrase(Test, words, items)), for_good=for_good)
        case ["end", "with", *words]:
            if for_good:
                raise VocabularyError(Message("a prize for the end is given only once. Remove “first”."))
            return Goal(state=Condition(*_phrase(Test, words, items)), at_end=True)
        case ["next" | "opposite" as which, "player" | "player:", *words]:
            return Goal(deed=_trigger(words), doer=Doer(f"{which} player"), for_good=for_good)
        case words:
            return Goal(deed=_trigger(words), for_good=for_good)


def _trigger(words: list[str]) -> Trigger:
    when, n, _ = _phrase(When, words, ())
    return Trigger(when, n)


def _step(text: str, items: Collection[str]) -> EffectStep:
    words = text.lower().split()
    condition = None
    if "if" in words:
        split = words.index("if")
        words, condition = words[:split], Condition(*_phrase(Test, words[split + 1 :], items))
    each = words[:1] == ["each"]
    if each:
        words = words[1:]
    may = words[:1] == ["may"]
    if may:
        words = words[1:]
    verb, n, item = _phrase(Verb, words, items)
    if verb is Verb.PASS and (each or may):
        raise VocabularyError(Message("“pass left” is for everybody, and takes neither “each” nor “may”."))
    if verb is Verb.IDEAS and each:
        raise VocabularyError(Message("only the player whose turn it is can gain ideas. Remove “each”."))
    return EffectStep(verb, n, item, may, each, condition)


def _phrase(kind: type[PhraseT], words: list[str], items: Collection[str]) -> tuple[PhraseT, int, str]:
    """The phrase that these words are, with its number and its item."""
    for phrase in kind:
        wanted = phrase.value.split()
        if len(wanted) == len(words) and all(_fits(*pair, items) for pair in zip(wanted, words, strict=True)):
            given = dict(zip(wanted, words, strict=True))
            n = int(given.get("N", 1))
            least = 0 if phrase.value == Test.HAND_AT_MOST.value else 1
            if not least <= n <= MAX_NUMBER:
                cause = Message("{n} is not from {low} to {high}.", n=n, low=least, high=MAX_NUMBER)
                raise VocabularyError(cause)
            return phrase, n, given.get("ITEM", "")
    raise VocabularyError(_why_unknown(kind, words, items))


def _why_unknown(kind: type[PhraseT], words: list[str], items: Collection[str]) -> Message:
    text = excerpt(" ".join(words))
    names_an_item = any(phrase.value.split() == [*words[:-1], "ITEM"] for phrase in kind)
    if names_an_item and not get_close_matches(words[-1], list(items), n=1):
        return Message("The sheet “items” has no “{item}”.", item=excerpt(words[-1]))
    offered = list(islice(items, _MOST_ITEMS_OFFERED)) or ["ITEM"]
    known = sorted({phrase.value.replace("ITEM", item) for phrase in kind for item in offered})
    nearest = get_close_matches(text, known, n=1, cutoff=0)[0]
    return Message(
        "“{text}” is not in the vocabulary. The nearest is “{nearest}”.", text=text, nearest=nearest
    )


def _fits(wanted: str, word: str, items: Collection[str]) -> bool:
    if wanted == "N":
        return word.isdecimal() and len(word) < 6
    if wanted == "ITEM":
        return word in items
    return wanted.removesuffix("s") == word.removesuffix("s")  # “1 idea” as well as “2 ideas”


def spell_steps(steps: Steps) -> str:
    return "; ".join(map(_spell_step, steps))


def spell_trend(trend: Trend) -> str:
    return f"{_filled(trend.trigger.when, trend.trigger.n)}: {spell_steps(trend.steps)}"


def spell_goal(goal: Goal) -> str:
    first = "first " if goal.for_good else ""
    if goal.deed:
        doer = f"{goal.doer} " if goal.doer else ""
        return first + doer + _filled(goal.deed.when, goal.deed.n)
    assert goal.state
    return f"{first}{'end with' if goal.at_end else 'have'} {_spell_condition(goal.state)}"


def _spell_step(step: EffectStep) -> str:
    words = _filled(step.verb, step.n, step.item)
    if step.may:
        words = f"may {words}"
    if step.each:
        words = f"each {words}"
    return f"{words} if {_spell_condition(step.condition)}" if step.condition else words


def _spell_condition(condition: Condition) -> str:
    return _filled(condition.test, condition.n, condition.item)


def _filled(phrase: str, n: int, item: str = "") -> str:
    if n == 1:
        phrase = re.sub(r"N (directive|medal|idea)s", r"N \1", phrase)
    return phrase.replace("N", str(n)).replace("ITEM", item)
