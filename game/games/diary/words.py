"""A card's text, made from its parsed effect, so that the two cannot differ."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from msgspec.structs import replace

from game.games.diary.names import CardTitle
from game.games.diary.vocabulary import (
    Condition,
    Doer,
    EffectStep,
    Goal,
    Steps,
    Test,
    Trend,
    Trigger,
    Verb,
    When,
)
from game.text import Counted, Message

_NOBODYS_OWN = (Verb.PASS, Verb.END)


class Sentence(Message):
    """A clause with a capital letter and a full stop."""

    def __init__(self, clause: Message) -> None:
        super().__init__(clause.template)
        self.clause = clause

    def _render(self, names: Sequence[str], language: str) -> str:
        text = self.clause.render(names, language)
        return f"{text[:1].upper()}{text[1:]}."


class Wording:
    """Builds the text of one card from its student's name and the items' names."""

    def __init__(self, items: Mapping[str, CardTitle], student: CardTitle | None = None) -> None:
        self.items = items
        self.student = student.name if student else None

    def effect(self, steps: Steps) -> Message:
        return Sentence(self._steps(steps))

    def trend(self, trend: Trend) -> Message:
        when, effect = self._trigger(trend.trigger), self._steps(trend.steps)
        return Sentence(Message("{when}, {effect}", when=when, effect=effect))

    def goal(self, goal: Goal) -> Message:
        if goal.deed:
            when = self._trigger(goal.deed)
        else:
            assert goal.state
            state = self._condition(goal.state)
            if goal.at_end:
                return Sentence(Message("won at the end if only {state}", state=state))
            when = Message("when only {state}", state=state)
        if goal.doer:
            winner = {
                Doer.NEXT: Message("the player before you"),
                Doer.OPPOSITE: Message("the player opposite you"),
            }[goal.doer]
            if goal.for_good:
                return Sentence(Message("won for good by {winner} {when}", winner=winner, when=when))
            return Sentence(Message("won by {winner} {when}", winner=winner, when=when))
        if goal.for_good:
            return Sentence(Message("won for good {when}", when=when))
        return Sentence(Message("won {when}", when=when))

    def _steps(self, steps: Steps) -> Message:
        """Join the steps so that an “each” or a “may” cannot be read as applying to the next step too."""
        words = self._step(steps[0])
        for before, step in pairwise(steps):
            still_each = before.each and step.each and not (before.may or before.condition)
            effect = self._step(replace(step, each=False) if still_each else step)
            if before.each and not step.each and step.verb not in _NOBODYS_OWN:
                effect = Message("you alone: {effect}", effect=effect)
            if before.may and not step.may:
                words = Message("{first}; either way, {second}", first=words, second=effect)
            else:
                words = Message("{first}, then {second}", first=words, second=effect)
        return words

    def _step(self, step: EffectStep) -> Message:
        effect = self.verb(step)
        if step.may:
            effect = Message("you may {effect}", effect=effect)
        if step.condition:
            state = self._condition(step.condition)
            if step.verb is Verb.DRAW and step.condition.test is Test.HAND_AT_LEAST:
                state = Message("you hold at least {n}", n=step.condition.n)  # the verb has named the cards
            effect = Message("{effect} if {state}", effect=effect, state=state)
        return Message("each player: {effect}", effect=effect) if step.each else effect

    def verb(self, step: EffectStep) -> Message:
        n, student = step.n, self.student
        if step.verb is Verb.GAIN:
            return Message("take the {item}", item=self.items[step.item].name)
        return {
            Verb.DRAW: Counted("draw {n} directive", "draw {n} directives", n),
            Verb.DISCARD: Counted("discard {n} directive", "discard {n} directives", n),
            Verb.DISCARD_DRAWN: Message("discard {n} of those just drawn", n=n),
            Verb.RECOVER: Counted("take back {n} old directive", "take back {n} old directives", n),
            Verb.REFRESH: Message("refresh your directives"),
            Verb.PASS: Message("each player passes a directive to the left"),
            Verb.LOOK: Counted("look at the top directive", "look at the top {n} directives", n),
            Verb.LOOK_AT_MEDALS: Counted("look at the top medal", "look at the top {n} medals", n),
            Verb.GAIN_ANY: Message("take any item"),
            Verb.IDEAS: Counted("gain {n} idea", "gain {n} ideas", n),
            Verb.NUDGE: Message("raise or lower a row by 1"),
            Verb.RAISE: Message("raise a row by 1"),
            Verb.RAISE_OWN: Message("raise one of your rows by 1"),
            Verb.RAISE_STUDENT: Message("raise a row of {student} by 1", student=student),
            Verb.RAISE_LOWEST: Message("raise a lowest row by 1"),
            Verb.LOWER_HIGHEST: Message("lower a highest row by 1"),
            Verb.RAISE_ALL: Message("raise every row by 1"),
            Verb.RAISE_STUDENT_ALL: Message("raise every row of {student} by 1", student=student),
            Verb.TURN: Message("turn an empty medal"),
            Verb.SWAP: Message("swap two empty medals"),
            Verb.LOCK: Message("place a lock"),
            Verb.UNLOCK: Message("remove a lock"),
            Verb.SWAP_PAIRS: Message("in each row, the first two adjacent empty medals from the right swap"),
            Verb.TURN_LAST: Message("turn each row’s last medal, if empty, a quarter right"),
            Verb.END: Message("end the game"),
        }[step.verb]

    def _trigger(self, trigger: Trigger) -> Message:
        n, student = trigger.n, self.student
        return {
            When.TURN_START: Message("as your turn starts"),
            When.TURN_END: Message("after your turn"),
            When.SINGLE: Message("when you give a single directive"),
            When.CHAIN: Message("when you give a chain of {n} or more cards", n=n),
            When.ROWS_RISE: Message("when your directive raises {n} or more rows", n=n),
            When.ROWS_STILL: Message(
                "when your directive leaves all rows, {n} or more, where they were", n=n
            ),
            When.OWN_RISES: Message("when your directive raises a row of yours by {n} or more", n=n),
            When.RIVALS_RISE: Message("when your directive raises {n} or more rows of other players", n=n),
            When.STUDENT_RISES: Message(
                "when a directive raises {student} by {n} or more", student=student, n=n
            ),
            When.STUDENT_FALLS: Message("when a directive lowers {student}", student=student),
            When.STUDENT_UNLOCKS: Message("when {student} unlocks a medal", student=student),
            When.COLUMN: Message("when a medal that you unlock completes its column"),
            When.COLLECTED: Message("when a row is collected in your turn"),
            When.TURNED: Message("when you turn a medal"),
            When.SWAPPED: Message("when you swap medals"),
            When.LOCKED: Message("when you place a lock"),
            When.LOCK_REMOVED: Message("for each of your locks removed in your turn"),
            When.REFRESHED: Message("when you refresh"),
            When.ITEM_PLAYED: Message("when you play an item"),
        }[trigger.when]

    def _condition(self, condition: Condition) -> Message:
        n = condition.n
        if condition.test is Test.UNUSED:
            return Message("you used no {item}", item=self.items[condition.item].name)
        if condition.test is Test.HAND_AT_MOST and n == 0:
            return Message("your hand is empty")
        return {
            Test.HAND_AT_MOST: Counted(
                "you hold at most {n} directive", "you hold at most {n} directives", n
            ),
            Test.HAND_AT_LEAST: Counted("you hold a directive", "you hold at least {n} directives", n),
            Test.ITEMS: Counted("you hold an item", "you hold {n} items", n),
            Test.LOCKS: Counted("you have a lock out", "you have at least {n} locks out", n),
            Test.ROWS_AT_LEAST: Message("you have {n} or more in every row of yours", n=n),
            Test.IDEA_LEFT: Message("you have an idea left"),
        }[condition.test]


class BriefWording(Wording):
    """A trend in as few words as a reminder needs, so that it can be written large."""

    def trend(self, trend: Trend) -> Message:
        when, effect = self._trigger(trend.trigger), self._steps(trend.steps)
        return Sentence(Message("{cue}: {effect}", cue=when, effect=effect))

    def verb(self, step: EffectStep) -> Message:
        if step.verb is Verb.DRAW:
            return Message("draw {n}", n=step.n)
        return Message("see the top {n}", n=step.n) if step.verb is Verb.LOOK else super().verb(step)

    def _trigger(self, trigger: Trigger) -> Message:
        n, student = trigger.n, self.student
        brief = {
            When.TURN_START: Message("turn starts"),
            When.TURN_END: Message("turn ends"),
            When.CHAIN: Message("chain of {n}+", n=n),
            When.STUDENT_RISES: Message("{student} rises {n}+", student=student, n=n),
            When.STUDENT_FALLS: Message("{student} falls", student=student),
            When.TURNED: Message("medal turned"),
            When.SWAPPED: Message("medals swapped"),
            When.LOCKED: Message("lock placed"),
            When.LOCK_REMOVED: Message("own lock removed"),
            When.ITEM_PLAYED: Message("item played"),
        }
        return brief.get(trigger.when) or super()._trigger(trigger)

    def _condition(self, condition: Condition) -> Message:
        if condition.test is Test.HAND_AT_MOST and condition.n:
            return Message("you hold {n} or fewer", n=condition.n)
        return super()._condition(condition)
