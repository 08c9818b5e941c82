"""Carries out a card's effect step by step, and asks a player whenever a step leaves a choice."""

from msgspec.structs import replace

from game.games.diary import board, events
from game.games.diary.choices import answers, can_gain, cards_meant
from game.games.diary.state import EFFECTS_A_TURN, DiaryPublic, Question, QuestionKind, Task
from game.games.diary.transition import DiaryTransition
from game.games.diary.vocabulary import EffectStep, Steps, Verb

QUESTIONS: dict[Verb, QuestionKind] = {
    Verb.DISCARD: "discard",
    Verb.DISCARD_DRAWN: "discard",
    Verb.PASS: "pass",
    Verb.RECOVER: "recover",
    Verb.REFRESH: "refresh",
    Verb.GAIN_ANY: "gain",
    Verb.NUDGE: "nudge",
    Verb.RAISE: "nudge",
    Verb.RAISE_OWN: "nudge",
    Verb.RAISE_STUDENT: "nudge",
    Verb.RAISE_LOWEST: "nudge",
    Verb.LOWER_HIGHEST: "nudge",
    Verb.TURN: "rotate",
    Verb.SWAP: "swap",
    Verb.LOCK: "lock",
    Verb.UNLOCK: "unlock",
}
"""The question for each step that leaves a choice. Other steps ask only if they start with “may”."""


def begin(state: DiaryTransition, card: str, steps: Steps, seat: int) -> None:
    """Make a card the current one, for `follow` to carry out."""
    if state.table.effects >= EFFECTS_A_TURN:
        state.events.append(events.EffectsStopped(state.box[card].label))
        steps = ()
    tasks = tuple([Task(seat, step) for step in steps])
    state.table = replace(state.table, following=card, tasks=tasks, effects=state.table.effects + 1)


def follow(state: DiaryTransition) -> None:
    """Carry out the current card until it asks something, or is finished and put away."""
    while state.table.tasks and not state.table.question:
        _take_step(state, state.table.tasks[0])
    if not state.table.question:
        _put_away(state)


def step_done(state: DiaryTransition) -> None:
    """Move on after the current step's choice has been carried out. `discard 2` asks twice."""
    task, question = state.table.tasks[0], state.table.question
    assert question
    if task.step.n > 1:
        _replace_task(state, Task(task.seat, replace(task.step, n=task.step.n - 1)))
        # Choosing the first card accepted the “may”, so the rest are mandatory.
        _ask(state, task.seat, replace(question, optional=False))
    else:
        drop_step(state)


def drop_step(state: DiaryTransition) -> None:
    tasks = state.table.tasks
    if state.drawn and tasks[0].step.verb is Verb.DISCARD_DRAWN:
        state.set_drawn(tasks[0].seat, ())
    state.table = replace(state.table, tasks=tasks[1:], question=None)


def _replace_task(state: DiaryTransition, *tasks: Task) -> None:
    state.table = replace(state.table, tasks=tasks + state.table.tasks[1:], question=None)


def _take_step(state: DiaryTransition, task: Task) -> None:
    seat, step = task.seat, task.step
    if step.each:
        for_one = replace(step, each=False)
        _replace_task(state, *[Task(each, for_one) for each in range(state.variant.players)])
    elif step.condition:
        if state.meets(step.condition, seat):
            _replace_task(state, Task(seat, replace(step, condition=None)))
        else:
            drop_step(state)
    elif kind := QUESTIONS.get(step.verb):
        _take_choosing_step(state, seat, step, kind)
    elif step.item and not can_gain(state.box, state.table, seat, step.item):
        drop_step(state)
    elif step.may:
        _ask(state, seat, Question("accept", state.table.following, optional=True))
    else:
        carry_out(state, seat, step)


def _take_choosing_step(state: DiaryTransition, seat: int, step: EffectStep, kind: QuestionKind) -> None:
    if kind == "pass":
        _pass_on(state)
        return
    if kind == "discard" and not step.may:
        cards = cards_meant(state.table, state.hands[seat], state.drawn_by(seat))
        if len(cards) <= step.n:
            state.discard(seat, cards)
            drop_step(state)
            return
    # A refresh is of any number of cards, so one that a card grants may be of none.
    _ask(state, seat, Question(kind, state.table.following, step.may or kind == "refresh"))


def _ask(state: DiaryTransition, seat: int, question: Question) -> None:
    if answers(state.box, state.table, question, seat, state.hands[seat], state.drawn_by(seat)):
        state.table = replace(state.table, question=question)
        state.to_move = seat
    else:
        drop_step(state)


def _pass_on(state: DiaryTransition) -> None:
    """Ask the next seat for the card that it passes, or pass them all once everybody has chosen."""
    seat = len(state.passing)
    if state.variant.players == 1:
        drop_step(state)
    elif seat == state.variant.players:
        state.pass_cards()
        drop_step(state)
    elif state.hands[seat]:
        _ask(state, seat, Question("pass", state.table.following))
    else:
        state.passing += (None,)


def carry_out(state: DiaryTransition, seat: int, step: EffectStep) -> None:
    """Carry out the current step, which leaves nothing to choose."""
    drop_step(state)
    rows = state.table.rows
    match step.verb:
        case Verb.DRAW:
            drawn = state.draw(seat, step.n)
            if discards_drawn_next(state.table, seat):
                state.set_drawn(seat, drawn)
        case Verb.GAIN:
            state.gain(seat, step.item)
        case Verb.LOOK:
            state.look(seat, step.n)
        case Verb.LOOK_AT_MEDALS:
            state.look_at_medals(seat, step.n)
        case Verb.IDEAS if state.table.phase == "turn":
            state.table = replace(state.table, ideas=state.table.ideas + step.n)
            state.events.append(events.IdeasGained(seat, step.n))
        case Verb.RAISE_ALL:
            board.nudge(state, seat, range(len(rows)), 1)
        case Verb.RAISE_STUDENT_ALL:
            assert state.table.following
            student = state.box[state.table.following].student
            board.nudge(state, seat, [index for index, row in enumerate(rows) if row.student == student], 1)
        case Verb.SWAP_PAIRS:
            board.swap_last_pairs(state)
        case Verb.TURN_LAST:
            board.turn_last_medals(state)
        case Verb.END:
            state.table = replace(state.table, called_off=True)


def discards_drawn_next(table: DiaryPublic, seat: int) -> bool:
    """Whether the seat's next step is `discard N drawn`."""
    for task in table.tasks:
        if task.seat == seat or task.step.each:
            return task.step.verb is Verb.DISCARD_DRAWN
    return False


def _put_away(state: DiaryTransition) -> None:
    """A new experience joins the trends or the old ones. Other cards are already where they belong."""
    table = state.table
    assert table.following
    card = state.box.cards[table.following]
    state.table = replace(state.table, following=None)
    if card.kind != "experience" or card.id in table.trends:
        return
    if card.trend:
        state.table = replace(state.table, trends=(*table.trends, card.id))
        state.events.append(events.TrendAdded(card.label))
    else:
        state.table = replace(state.table, old_experiences=(*table.old_experiences, card.id))
