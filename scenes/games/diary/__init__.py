"""School Year Diary in the window."""

from game.games.diary.cards import ROUNDS
from game.games.diary.rules import Diary
from game.games.diary.variant import EMPTY_HANDED_TEAM, SHORT_YEAR
from game.sheets.cards import Sheets
from game.text import Message, _
from scenes.games.diary.components import components
from scenes.games.diary.faces import directive, face_named
from scenes.games.diary.table import DiaryTable
from scenes.table.presentation import Options, Presentation, VariantChoice, VariantRow


def _variants(rules: Diary) -> list[VariantRow]:
    variant, box = rules.variant, rules.box
    students = [
        VariantChoice(
            str(card.name),
            card.id in variant.students,
            {
                "students": [
                    other.id for other in box.students if (other.id in variant.students) != (other is card)
                ]
            },
            tip=str(box.trend_text(card.id) or ""),
            why_not=_("A class needs at least two students.")
            if variant.students.count(card.id) and len(variant.students) == 2
            else "",
        )
        for card in box.students
    ]
    rows = [VariantRow(_("Students, from simple to complex"), students)]
    if rules.players == 1:
        counts = [VariantChoice(str(n), variant.rows_each == n, {"rows": n}) for n in range(1, 5)]
        return [*rows, VariantRow(_("Rows for each student: more rows are harder"), counts)]
    together, against = _("Collect every row together."), _("The most victory points win.")
    sooner = _("Harder: collect every row together in only {n} rounds.", n=SHORT_YEAR[rules.players])
    if rules.players == EMPTY_HANDED_TEAM:
        sooner += " " + _("Everybody starts with an empty hand.")
    modes = [
        VariantChoice(
            _("Co-operative"), not (variant.competitive or variant.short), {"mode": "coop"}, together
        ),
        VariantChoice(_("Short year"), variant.short, {"mode": "short"}, sooner),
        VariantChoice(_("Competitive"), variant.competitive, {"mode": "comp"}, against),
    ]
    return [*rows, VariantRow(_("Mode, with {n} rows", n=len(variant.rows)), modes)]


def _minutes(rules: Diary) -> int:
    full_year = 8 * rules.players + 3 * len(rules.variant.rows)
    return full_year * rules.variant.rounds // ROUNDS


def _showcase_options(sheets: Sheets, attempt: int) -> Options:
    """A class holds four students. The sheets may have fewer, or more, who then take turns."""
    students = [row["id"] for row in sheets["students"]]
    if len(students) in (0, 4):
        return {"students": 4, "mode": "comp"}
    first = attempt % len(students)
    return {"students": (students[first:] + students[:first])[:4], "mode": "comp"}


PRESENTATION = Presentation(
    id="diary",
    credit=Message(
        "An unofficial version. School Year Diary was designed by Trong Khanh Nguyen. "
        "Most cards here are our own."
    ),
    table=DiaryTable,
    variants=_variants,
    presets={
        "first": (Message("The first game"), {}),
        "harder": (Message("A larger class"), {"students": 3}),
    },
    minutes=_minutes,
    face=face_named,
    face_name=lambda card: directive(card).name,
    components=components,
    showcase_options=_showcase_options,
    first_seats=("human",),
)
