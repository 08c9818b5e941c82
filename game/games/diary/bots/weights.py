"""Written by tests/training/diary.py.

HEURISTIC: what every level's evaluation gives to things, in cells of a row. diary_heuristic.py explains each.
SOLO: what each feature adds to the forecast of the solo hard bot, at each knot.
"""

HEURISTIC = {
    "card": 0.850,
    "cards an idea": 1.500,
    "fresh card": 0.200,
    "idea": 1.000,
    "prospect": 0.350,
    "lagging": 0.200,
    "keeping": 0.900,
    "experience": 0.250,
    "rival": 0.800,
    "block": 0.350,
    "guard": 0.300,
    "award": 0.300,
    "award, late": 0.600,
    "odd cell, early": 0.900,
    "odd cell, late": 0.600,
    "odd cell, last": 0.100,
    "draw N": 0.850,
    "discard N": -0.600,
    "discard N drawn": -0.600,
    "recover N": 1.200,
    "refresh": 0.300,
    "gain any item": 1.100,
    "gain N ideas": 1.000,
    "raise or lower a row": 1.300,
    "raise a row": 1.200,
    "raise own row": 1.200,
    "raise student row": 1.100,
    "raise lowest row": 1.100,
    "lower highest row": -0.800,
    "raise every row": 2.000,
    "raise every student row": 1.300,
    "turn a medal": 0.600,
    "swap medals": 0.600,
    "place a lock": 0.200,
}

SOLO = {
    "base": (0.000, 0.000),
}
