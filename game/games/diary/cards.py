"""The box: events, students, experiences, items, prizes and souvenirs, as their sheets give them."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from game.games.diary import vocabulary
from game.games.diary.names import SEASONS, CardTitle, Season
from game.games.diary.vocabulary import EffectStep, Goal, Steps, Trend, Trigger, Verb, VocabularyError, When
from game.games.diary.words import BriefWording, Sentence, Wording
from game.sheets.cards import MAX_CARDS, SheetError, Sheets, built_in, rows
from game.text import Message, plain

Kind = Literal["event", "student", "experience", "item", "prize", "souvenir"]
Source = Literal["rulebook", "original"]

UNLOCKING, COLLECTING = "unlock", "collect"
"""The ids of the two mandatory actions that belong to no card. No card may use them as its id."""
EVENTS_A_SEASON = 2
ROUNDS = EVENTS_A_SEASON * len(SEASONS)


class _Line(Struct, frozen=True, kw_only=True):
    id: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]*\Z", max_length=60)]
    name_en: str | int
    name_vi: str | int = ""
    source: Source = "original"


class _EventLine(_Line, frozen=True, kw_only=True):
    season: Season
    effect: str = ""


class _StudentLine(_Line, frozen=True, kw_only=True):
    trend: str = ""


class _ExperienceLine(_Line, frozen=True, kw_only=True):
    student: str
    season: Season
    effect: str = ""
    trend: str = ""


class _ItemLine(_Line, frozen=True, kw_only=True):
    count: Annotated[int, Meta(ge=0, le=MAX_CARDS)] = 4
    effect: str


class _PrizeLine(_Line, frozen=True, kw_only=True):
    from_round: Annotated[int, Meta(ge=1, le=ROUNDS)] = 1
    goal: str


class _SouvenirLine(_Line, frozen=True, kw_only=True):
    student: str


LineT = TypeVar("LineT", bound=_Line)


class DiaryCard(Struct, frozen=True):
    kind: Kind
    label: CardTitle
    source: Source
    season: Season | None = None
    student: str = ""
    """The student that the card belongs to. A student's own card names that student."""
    steps: Steps = ()
    trend: Trend | None = None
    goal: Goal | None = None
    from_round: int = 1
    count: int = 1

    @property
    def id(self) -> str:
        return self.label.id

    @property
    def name(self) -> Message:
        return self.label.name

    @property
    def face(self) -> str:
        return f"{self.kind}-{self.label.id}"

    @property
    def trigger(self) -> Trigger | None:
        """What sets off its trend, or the deed that earns it."""
        return self.trend.trigger if self.trend else self.goal.deed if self.goal else None

    def can_be_won(self, round_number: int, holder: int | None) -> bool:
        """Whether a prize is on offer in this round, when that seat holds it."""
        kept = holder is not None and self.goal is not None and self.goal.for_good
        return round_number >= self.from_round and not kept

    def is_set_off(self, amount: int, student: str = "") -> bool:
        """Whether its trigger's deed, done by this amount and to this student if any, is enough for it."""
        trigger = self.trigger
        return trigger is not None and amount >= trigger.n and student in ("", self.student)


class Box:
    """Holds every card by its id, which is unique across the sheets, and each kind in sheet order."""

    def __init__(self, sheets: Sheets) -> None:
        self.cards: dict[str, DiaryCard] = {}
        self._item_ids = dict.fromkeys(line.id for line in rows(sheets, "items", _ItemLine))
        self.students = self._read(sheets, "students", "student", _StudentLine)
        self.items = self._read(sheets, "items", "item", _ItemLine)
        self.events = self._read(sheets, "events", "event", _EventLine)
        self.experiences = self._read(sheets, "experiences", "experience", _ExperienceLine)
        self.prizes = self._read(sheets, "prizes", "prize", _PrizeLine)
        self.souvenirs = self._read(sheets, "souvenirs", "souvenir", _SouvenirLine)
        self.souvenir_of = {card.student: card.id for card in self.souvenirs}
        self._check_counts()
        self.triggered_by = {
            when: frozenset(
                card.id for card in self.cards.values() if card.trigger and card.trigger.when is when
            )
            for when in When
        }
        """The trends and prizes that each deed may set off."""
        self.events_in = {
            season: frozenset(card.id for card in self.events if card.season == season) for season in SEASONS
        }

    def __getitem__(self, card: str) -> DiaryCard:
        return self.cards[card]

    def text(self, card: str) -> Message | None:
        """What the card does when followed or played, or what earns it. `trend_text` gives its trend."""
        found = self.cards[card]
        if found.kind == "souvenir":
            student = self.cards[found.student].name
            return Sentence(Message("won when your directive raises every row of {student}", student=student))
        if found.goal:
            return self._wording(found).goal(found.goal)
        return self._wording(found).effect(found.steps) if found.steps else None

    def trend_text(self, card: str) -> Message | None:
        found = self.cards[card]
        return self._wording(found).trend(found.trend) if found.trend else None

    def brief_trend_text(self, card: str) -> Message | None:
        found = self.cards[card]
        return self._wording(found, BriefWording).trend(found.trend) if found.trend else None

    def steps_due(self, card: str, trends: Collection[str]) -> Steps:
        """What a waiting card does: its trend if it is among the `trends` in play, and else its effect."""
        found = self.cards[card]
        return found.trend.steps if found.trend and card in trends else found.steps

    def text_due(self, card: str, trends: Collection[str]) -> Message | None:
        steps = self.steps_due(card, trends)
        return self._wording(self.cards[card]).effect(steps) if steps else None

    def step_clause(self, card: str, step: EffectStep) -> Message:
        return self._wording(self.cards[card]).verb(step)

    def _wording(self, card: DiaryCard, style: type[Wording] = Wording) -> Wording:
        items = {item.id: item.label for item in self.items}
        return style(items, self.cards[card.student].label if card.student else None)

    def _read(self, sheets: Sheets, sheet: str, kind: Kind, shape: type[LineT]) -> tuple[DiaryCard, ...]:
        cards = []
        for number, line in enumerate(rows(sheets, sheet, shape), 1):
            try:
                card = self._card(kind, line)
                self._check(card)
            except VocabularyError as error:
                raise SheetError(sheet, Message("row {n}: {cause}", n=number, cause=error.message)) from error
            self.cards[card.id] = card
            cards.append(card)
        return tuple(cards)

    def _card(self, kind: Kind, line: _Line) -> DiaryCard:
        english = plain(str(line.name_en))
        return DiaryCard(
            kind,
            CardTitle(line.id, english, plain(str(line.name_vi)) or english),
            line.source,
            season=getattr(line, "season", None),
            student=line.id if kind == "student" else getattr(line, "student", ""),
            steps=vocabulary.parse_steps(getattr(line, "effect", ""), self._item_ids),
            trend=vocabulary.parse_trend(getattr(line, "trend", ""), self._item_ids),
            goal=vocabulary.parse_goal(line.goal, self._item_ids) if isinstance(line, _PrizeLine) else None,
            from_round=getattr(line, "from_round", 1),
            count=getattr(line, "count", 1),
        )

    def _check(self, card: DiaryCard) -> None:
        if card.id in self.cards or card.id in (UNLOCKING, COLLECTING):
            raise VocabularyError(Message("the id “{id}” is already taken.", id=card.id))
        owner = self.cards.get(card.student)
        if card.kind in ("experience", "souvenir") and not (owner and owner.kind == "student"):
            raise VocabularyError(Message("there is no student “{id}”.", id=plain(card.student)[:60]))
        phrases: list[str] = [step.verb for step in card.steps]
        if card.goal and card.goal.deed:
            phrases.append(card.goal.deed.when)
        if cause := misplaced(phrases, card.kind):
            raise VocabularyError(cause)

    def _check_counts(self) -> None:
        if len(self.students) < 2:
            raise SheetError("students", Message("a class needs at least 2 students."))
        if len(self.souvenir_of) < len(self.souvenirs):
            raise SheetError("souvenirs", Message("a student has at most one souvenir."))
        seasons = Counter(card.season for card in self.events)
        for season in SEASONS:
            if seasons[season] < EVENTS_A_SEASON:
                raise SheetError("events", Message("{season} needs at least 2 events.", season=season))


def misplaced(phrases: Sequence[str], kind: str) -> Message | None:
    """Why a card of this kind cannot have these phrases in its effect or its goal."""
    for phrase in phrases:
        if phrase in vocabulary.ABOUT_A_STUDENT and kind not in ("student", "experience"):
            return Message(
                "“{phrase}” needs a student’s card. Choose a phrase without “student”.", phrase=str(phrase)
            )
    if kind == "event" and Verb.IDEAS in phrases:
        return Message("only the player whose turn it is can gain ideas. Move this step to another card.")
    return None


@cache
def built_in_box() -> Box:
    return Box(built_in("diary"))
