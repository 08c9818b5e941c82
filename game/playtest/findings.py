"""A study in plain words."""

from collections import defaultdict
from dataclasses import dataclass

from game.playtest.intervals import ERROR_RATE
from game.playtest.sentences import percent, sentence
from game.playtest.side import Key, Notable, Side
from game.playtest.study import Difference, Study
from game.text import Counted, Message, _, excerpt

FEW_DEALS = 50
"""With fewer deals than this, only a very large difference can show."""
MOST_UNPROVEN = 6
"""Up to this many edited cards are named even if they differ by no more than chance."""
EFFECTS_FIRST = ("winner_share", "winner_used", "uses", "uses_when_seen", "gain")
NOTABLE_NAMES: dict[Notable, Message] = {
    "shortest": Message("Shortest game"),
    "longest": Message("Longest game"),
    "closest": Message("Closest game"),
}
BOT_NAMES = {
    "easy": Message("Easy"),
    "normal": Message("Normal"),
    "hard": Message("Hard"),
    "random": Message("Random"),
}
EDIT_NAMES = {"edited": Message("edited"), "added": Message("only in B"), "removed": Message("only in A")}


@dataclass(frozen=True)
class Finding:
    """All that differs beyond chance about one card, or one figure of the whole game."""

    title: str
    sentences: list[str]
    card: str = ""
    edit: str = ""
    """A label that marks a card that was edited, added or removed. It is empty for any other finding."""


def capitalised(name: Message) -> str:
    words = str(name)
    return words[:1].upper() + words[1:]


def card_title(study: Study, card: str) -> str:
    return capitalised(next(side.cards[card].name for side in reversed(study.sides) if card in side.cards))


def player_name(study: Study, number: int) -> str:
    return _("Bot {n}: {level}", n=number, level=BOT_NAMES[study.plan.players[number - 1]])


def set_name(study: Study, index: int) -> str:
    """Describe one side by its cards, options and seed."""
    plan, name = study.sides[index].plan, study.names[index]
    parts = [_("Cards from “{name}”", name=excerpt(name)) if name else _("Built-in cards")]
    for key, value in study.sides[index].collector.rules.options.items():
        parts.append(f"{key}={','.join(map(str, value)) if isinstance(value, list) else value}")
    return " · ".join([*parts, _("seed {n}", n=plan.seed)])


def extent(study: Study) -> str:
    """Say how many games were played, and by which bots."""
    if study.games < study.plan.games:
        words = _("Stopped after {n} of {total} games", n=f"{study.games:,}", total=f"{study.plan.games:,}")
    else:
        words = str(Counted("{count} game", "{count} games", study.games, count=f"{study.games:,}"))
    games = _("{games} with each set", games=words) if study.compares else words
    levels = ", ".join(str(BOT_NAMES[level]) for level in study.plan.players)
    return games + " · " + _("Bots: {levels}", levels=levels)


def about_wins(study: Study) -> str:
    words = _("The thin lines are 95% intervals, allowing for the games that share a deal.")
    if study.sides[0].collector.has_rivals:
        return words + " " + _("A shared win counts for each winner.")
    return words + " " + _("Nobody has a rival here, so there is no margin, no lead and no winner by seat.")


def none_finished(study: Study) -> str:
    return _("No game was finished within {n} moves.", n=f"{study.plan.max_moves:,}")


def notable_moves(side: Side, kind: Notable) -> str:
    return str(Counted("{n} move", "{n} moves", side.notable[kind].played.decisions))


def notable_facts(side: Side, kind: Notable) -> str:
    story, moves = side.notable[kind].story, notable_moves(side, kind)
    if story.margin is None:
        return _("{moves}, score {n}", moves=moves, n=story.totals[0])
    return _("{moves}, points {points}", moves=moves, points="–".join(map(str, story.totals)))


def findings(study: Study) -> list[Finding]:
    """What the edits did: first to the whole game, then to the edited cards, and then to the other cards."""
    by_card: defaultdict[str, list[Difference]] = defaultdict(list)
    for difference in study.differences():
        by_card[difference.key.card].append(difference)
    whole_game = _about_the_game(study, by_card.pop("", [])) if study.compares else []
    edits = {card: edit for edit, cards in study.edits().items() for card in cards}
    proven = [card for card, own in by_card.items() if any(each.beyond_chance for each in own)]
    unproven = [card for card in edits if card not in proven]
    named = [card for card in unproven if edits[card] != "edited"]
    named += [card for card in unproven if edits[card] == "edited"][:MOST_UNPROVEN]
    cards = (
        [card for card in proven if card in edits] + named + [card for card in proven if card not in edits]
    )
    return whole_game + [_about_a_card(study, card, by_card[card], edits.get(card)) for card in cards]


def _about_the_game(study: Study, differences: list[Difference]) -> list[Finding]:
    if proven := [each for each in differences if each.beyond_chance]:
        return [Finding(_title(study, each.key), [sentence(study, each)]) for each in proven]
    sentences = [_("Wins, length and scores differ by no more than chance.")]
    for each in [each for each in differences if each.a != each.b][:1]:
        title, said = _title(study, each.key), sentence(study, each)
        sentences.append(_("The largest gap is in “{title}”. {sentence}", title=title, sentence=said))
    return [Finding(_("The game as a whole"), sentences)]


def _about_a_card(study: Study, card: str, differences: list[Difference], edit: str | None) -> Finding:
    if edit in ("added", "removed"):
        sentences = _against_its_kind(study, study.sides[edit == "added"], card, differences)
    elif proven := [each for each in differences if each.beyond_chance]:
        sentences = [sentence(study, each) for each in sorted(proven, key=_effects_first)]
    elif unequal := [each for each in differences if each.a != each.b]:
        largest = sentence(study, unequal[0])
        sentences = [_("Its largest difference could be chance. {sentence}", sentence=largest)]
    else:
        sentences = [_("These games show no difference for it.")]
    return Finding(card_title(study, card), sentences, card, str(EDIT_NAMES[edit]) if edit else "")


def _effects_first(difference: Difference) -> int:
    """A card's gain comes last, since it mostly repeats what its sheet says."""
    return EFFECTS_FIRST.index(difference.key.measure)


def _against_its_kind(study: Study, side: Side, card: str, differences: list[Difference]) -> list[str]:
    count = side.counts[card]
    if not count.games_seen:
        return [_("It turned up in no game.")]
    if not count.games_used:
        return [
            str(
                Counted(
                    "It turned up in {n} game, and was never used.",
                    "It turned up in {n} games, and was never used.",
                    count.games_seen,
                )
            )
        ]
    if not differences:
        share = percent(count.games_used / study.games)
        return [
            _("{share} of games use it. The games are too few to judge it against its kind.", share=share)
        ]
    unlike_its_kind = [each for each in differences if each.z]
    ordered = sorted(
        unlike_its_kind or differences, key=lambda each: (not each.beyond_chance, _effects_first(each))
    )
    return [sentence(study, each) for each in ordered]


def verdict(study: Study) -> str:
    count = sum(difference.beyond_chance for difference in study.differences())
    if not count:
        return _("No difference is beyond chance")
    return str(Counted("{n} difference is beyond chance", "{n} differences are beyond chance", count))


def assurance(study: Study) -> str:
    """How far the verdict can be trusted."""
    words = _(
        "{n} figures were compared. Allowing for that many, the chance of even one false finding "
        "is at most {rate}.",
        n=len(study.differences()),
        rate=percent(ERROR_RATE),
    )
    if study.games < FEW_DEALS * study.plan.games_a_deal:
        return words + " " + _("So few games can show only a very large difference.")
    return words + " " + _("A smaller difference may need more games to show.")


def _title(study: Study, key: Key) -> str:
    if key.card:
        return card_title(study, key.card)
    if key.measure == "player_wins":
        return player_name(study, key.number)
    return {
        "seat_wins": _("Seat {n}", n=key.number),
        "team_wins": _("Games won"),
        "unfinished": _("Unfinished games"),
        "moves": _("Game length"),
        "margin": _("Winning margin"),
        "lead_changes": _("Lead changes"),
        "score": _("Final score"),
    }[key.measure]
