"""Faults to plant in the built-in sheets."""

from game.sheets.cards import built_in

STRONG = {"workers": "1 any", "output": "8 uranium + 8 plutonium"}
GENEROUS = {"effect": "draw 5; gain 3 ideas; gain pencil"}


def edited(game, sheet, card, change):
    """The sheet with this card changed, or added if it has no such card."""
    rows = {row["id"]: row for row in built_in(game)[sheet]}
    return {sheet: list((rows | {card: {"id": card, **rows.get(card, {}), **change}}).values())}


def studied(study, jobs=1):
    for _games in study.play(jobs):
        pass
    return study
