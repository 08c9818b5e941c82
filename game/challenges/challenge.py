"""A challenge as data, as docs/challenges.md describes it."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from assets import asset
from game.bilingual import Words
from game.challenges.files import challenge_files, challenge_id
from game.challenges.kit import COMMON_MEASURES, Kit, Measure, Rival
from game.rules import Match, Seat, Setup
from game.rules.portraits import new_bot
from game.rules.registry import game_module
from game.text import Message

MOST_STARS = 3
MOST_TURNS_OF_A_PUZZLE = 3
SheetRows = dict[str, list[dict[str, str | int]]]


class Condition(Struct, frozen=True, forbid_unknown_fields=True):
    measure: str
    target: int = 1


class Challenge(Struct, frozen=True, forbid_unknown_fields=True, dict=True, kw_only=True):
    title: Words
    story: Words
    twist: Words
    """What is unusual here, and whatever else the player must know to work it out."""
    nudge: Words
    players: int
    options: dict[str, Any] = {}
    turns: Annotated[int, Meta(ge=1)] | None = None
    """How many turns the player has. Without a limit, it lasts until the hand is scored."""
    whole_game: bool = False
    """Whether it goes on after a hand is scored."""
    set_deal: bool = False
    """Whether the player draws unseen cards on the way. They lie the same way at every try."""
    seed: int = 0
    """It decides the shuffles that follow the position."""
    open_hands: bool = False
    rival: str = ""
    """The name of one of the kit's rivals."""
    plan: tuple[str, ...] = ()
    """Without a `rival`, every other seat makes the first of these moves that is legal."""
    stars: tuple[Condition, Condition, Condition]
    """The first is the goal. The others count only along with it."""
    solution: tuple[str, ...]
    """The player's moves, which earn every star."""
    position: dict[str, Any]
    sheets: SheetRows = {}
    game: str = ""
    id: str = ""
    """This and `game` come from the file's path."""

    @property
    def is_long(self) -> bool:
        return self.set_deal or (self.turns or 0) > MOST_TURNS_OF_A_PUZZLE

    @property
    def kit(self) -> Kit:
        module = game_module(self.game, "challenges")
        assert module, f"{self.game} has challenges, but no challenges.py"
        kit: Kit = module.KIT
        return kit

    @cached_property
    def measures(self) -> list[Measure]:
        known = {**COMMON_MEASURES, **self.kit.measures}
        return [known[condition.measure] for condition in self.stars]

    @property
    def conditions_in_words(self) -> list[Message]:
        return [measure.words(star.target) for measure, star in zip(self.measures, self.stars, strict=True)]

    @property
    def named_rival(self) -> Rival | None:
        return self.kit.rivals[self.rival] if self.rival else None

    def start(self, player: Seat) -> Match:
        level = self.named_rival.level if self.named_rival else "easy"
        seats = with_bots(player, [level] * (self.players - 1))
        match = Match(Setup(self.game, seats, self.options, self.seed), self.sheets)
        position = msgspec.convert(self.position, match.rules.position_type)
        if not match.rules.is_valid(position):
            raise ValueError(f"the position of the challenge {self.game}/{self.id} is not a valid one")
        match.resume(position, (), ())
        return match


class ChallengeMap(Struct, frozen=True, forbid_unknown_fields=True):
    title: Words
    stops: tuple[tuple[int, int], ...]
    """Where each challenge stands in map.svg."""


def with_bots(player: Seat, levels: Sequence[str]) -> tuple[Seat, ...]:
    seats = [player]
    for level in levels:
        seats.append(new_bot(seats, level))
    return tuple(seats)


@cache
def challenges_of(game: str) -> tuple[Challenge, ...]:
    """A game's challenges, the easiest first."""
    cards = asset(game, "challenges", "cards.toml")
    common = msgspec.toml.decode(cards.read_bytes(), type=SheetRows) if cards.exists() else {}
    read = {path: msgspec.toml.decode(path.read_bytes(), type=Challenge) for path in challenge_files(game)}
    return tuple(
        replace(challenge, game=game, id=challenge_id(path), sheets=common | challenge.sheets)
        for path, challenge in read.items()
    )


@cache
def map_of(game: str) -> ChallengeMap:
    return msgspec.toml.decode(asset(game, "challenges", "map.toml").read_bytes(), type=ChallengeMap)
