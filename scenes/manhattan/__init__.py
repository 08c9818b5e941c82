"""The Manhattan Project in the window."""

from game.manhattan.rules import Manhattan
from game.text import Message, _
from scenes.manhattan.components import components
from scenes.manhattan.faces import face_named
from scenes.manhattan.table import ManhattanTable
from scenes.presentation import Pick, Presentation, VariantRow


def _variants(rules: Manhattan) -> list[VariantRow]:
    whole = rules.variant.spy_takes_a_building
    picks = [
        Pick(_("One worker"), not whole, {"spies": "workers"}, _("As in the rulebook.")),
        Pick(
            _("One building"),
            whole,
            {"spies": "buildings"},
            _("As in the game’s FAQ: a whole crew for one spy."),
        ),
    ]
    return [VariantRow(_("Each spy lets in"), picks)]


PRESENTATION = Presentation(
    id="manhattan",
    title=Message("The Manhattan Project"),
    blurb=Message("Workers, industry and an arms race"),
    credit=Message(
        "An unofficial version. The Manhattan Project was designed by Brandon Tibbetts "
        "and published by Minion Games."
    ),
    table=ManhattanTable,
    variants=_variants,
    presets={},
    minutes=lambda rules: 30 + 15 * rules.players,
    face=face_named,
    components=components,
)
