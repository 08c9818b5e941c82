"""A study as one HTML page that needs no other file."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from assets import asset
from game.playtest import charts, findings
from game.playtest.sentences import figure, percent
from game.playtest.side import Key, Notable, Side
from game.playtest.stats_collector import CardInfo
from game.playtest.study import LETTERS, Study
from game.text import _, language


@dataclass(frozen=True)
class Pictures:
    """The title and card pictures for a report. They come from the drawing code, which `game` cannot use."""

    title: str
    cards: Sequence[Mapping[str, bytes]] = ()
    """For each side, its cards' faces as JPEG."""


@dataclass(frozen=True)
class CardFigure:
    """One figure of one card in one set."""

    text: str = "–"
    value: float | None = None
    bar: float | None = None
    """The length of the figure's bar, from 0 to 1."""


def as_html(
    study: Study, pictures: Pictures, data: Sequence[str], replays: Mapping[tuple[int, Notable], str]
) -> str:
    """Render the page. `data` and `replays` are the names of the files beside it."""
    import jinja2  # late: it is slow to import

    source = asset("theme", "report.html").read_text(encoding="utf-8")
    template = jinja2.Template(
        source, autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    sides, cards = range(len(study.sides)), _cards(study, pictures)
    kinds: dict[str, list[dict[str, Any]]] = {}
    for card in cards.values():
        kinds.setdefault(card["kind"], []).append(card)
    return str(
        template.render(
            language=language(),
            words=_words(study),
            percent=percent,
            letters=LETTERS if study.compares else ["", ""],
            compares=study.compares,
            title=pictures.title,
            cover=_address("image/svg+xml", asset(study.plan.game, "art", "box.svg").read_bytes()),
            extent=findings.extent(study),
            sets=[findings.set_name(study, side) for side in sides],
            headlines=charts.headlines(study),
            verdict=findings.verdict(study),
            assurance=findings.assurance(study),
            findings=findings.findings(study),
            win_charts=charts.win_charts(study),
            histograms=charts.histograms(study),
            cards=cards,
            kinds=kinds,
            columns={str(card.kind): _columns(study, card) for card in study.cards().values()},
            never_used=[side.never_used() for side in study.sides],
            data=data,
            replays=[
                (side, findings.NOTABLE_NAMES[kind], findings.notable_facts(study.sides[side], kind), path)
                for (side, kind), path in replays.items()
            ],
        )
    )


def _address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _columns(study: Study, card: CardInfo) -> dict[str, tuple[str, str]]:
    """The columns of the table for this card's kind, each with its title and its unit."""
    collector = study.sides[0].collector
    rivals = any(side.collector.has_rivals for side in study.sides)
    columns = {
        "seen": (_("Seen"), _("of games")),
        "used": (_("Used"), _("of games")),
        "winner_used": (_("Used by the winner") if rivals else _("Used in a win"), _("of games")),
        "times_seen": (_("Seen"), _("times a game")),
        "uses": (_("Used"), _("times a game")),
        "winner_share": (_("Winner’s share") if rivals else _("Share in wins"), _("of its uses")),
    }
    if collector.gain_unit:
        columns["gain"] = _("Gain"), str(collector.gain_rate(card))
    return columns


def _cards(study: Study, pictures: Pictures) -> dict[str, dict[str, Any]]:
    edits = {card: findings.EDIT_NAMES[edit] for edit, cards in study.edits().items() for card in cards}
    flagged = {
        ("uses" if each.key.measure == "uses_when_seen" else each.key.measure, each.key.card)
        for each in study.differences()
        if each.beyond_chance
    }
    most_uses = max([1, *(count.times_used for side in study.sides for count in side.counts.values())])
    cards = {}
    for number, (card, info) in enumerate(study.cards().items()):
        faces = dict.fromkeys(faces[card] for faces in pictures.cards if card in faces)
        cards[card] = {
            "id": card,
            "number": number,
            "name": findings.capitalised(info.name),
            "kind": str(info.kind),
            "edit": edits.get(card, ""),
            "pictures": [_address("image/jpeg", face) for face in faces],
            "flagged": [column for column in _columns(study, info) if (column, card) in flagged],
            "readings": [_readings(side, card, most_uses) for side in study.sides],
        }
    return cards


def _readings(side: Side, card: str, most_uses: int) -> dict[str, CardFigure]:
    def share(value: float | None) -> CardFigure:
        return CardFigure(percent(value), value, value)

    def plain(value: float | None, bar: float | None = None) -> CardFigure:
        return CardFigure(figure(value), value, bar)

    count, games = side.counts[card], side.tally.games
    readings = {
        "seen": share(count.games_seen / games),
        "used": share(count.games_used / games),
        "winner_used": share(count.games_used_by_winner / games),
        "times_seen": plain(count.times_seen / games),
        "uses": plain(count.times_used / games, count.times_used / most_uses),
        "winner_share": share(side.ratio(Key("winner_share", card))),
        "gain": plain(side.ratio(Key("gain", card))),
    }
    if count.times_used and readings["winner_share"].value is None:
        readings["winner_used"] = CardFigure()  # nobody's card, such as an event among rivals
    return readings if card in side.cards else dict.fromkeys(readings, CardFigure())


def _words(study: Study) -> dict[str, str]:
    return {
        "report": _("Playtest report"),
        "comparison": _("What changed from A to B"),
        "smaller": _("More differences, which may follow from those above"),
        "wins": _("Who wins"),
        "wins_note": findings.about_wins(study),
        "even": _("An even share"),
        "course": _("How the games go"),
        "course_note": _("Each bar is a share of the finished games."),
        "none_finished": findings.none_finished(study),
        "cards": _("The cards"),
        "cards_note": str(study.sides[0].collector.meaning),
        "cards_hint": _("Click a heading to sort by it, and a picture to enlarge it."),
        "card": _("Card"),
        "beyond": _("beyond chance"),
        "never": _("Cards never used"),
        "all_used": _("Every card was used at least once."),
        "files": _("Replays and data"),
        "files_note": _("These files lie beside this page. Open a replay with “couchtop open FILE”."),
        "caution": _(
            "Bots played these games, and people may play otherwise. "
            "A card that goes with winning need not be its cause."
        ),
    }
