"""Where each held piece may be dropped, and what that would do. The rules judge every one."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.manhattan import words
from game.manhattan.draft import Crewed, alternatives, propose, purchase_cost
from game.manhattan.goods import PLANES, Worker
from game.manhattan.moves import Attack, Buy, Detonate, Load, Move, Pick, Raid, Repair
from game.rules import Refusal
from game.text import _
from scenes.manhattan import faces
from scenes.manhattan import picture as zones
from scenes.manhattan.picture import Picture, at, owned
from scenes.manhattan.plan import BombCard, Flying, Ready, Taken
from scenes.table.layout import Edit, Play, Target
from scenes.table.parts import hand_zone
from sprites.canvas import centred
from sprites.palette import rgb

ON_PAPER = rgb("#00873e")
"""The usual light is too pale for the board."""


@dataclass
class Drops:
    picture: Picture

    def targets(self, handle: object, turns: int) -> list[Target]:
        front, spots = self.picture.sight.front, self.picture.spots
        match handle:
            case Ready(worker):
                found = self._for_worker(worker, blocking=turns % 2 == 1)
            case Flying("fighter"):
                found = self._for_fighter()
            case Flying():
                found = self._for_bomber()
            case BombCard(name, "hand"):
                move = propose(self.picture.rules, self.picture.view, name)
                found = [self._crewed("build", spots[owned("built", front)], move)]
            case BombCard(name):
                found = [self._playing("test", spots[zones.COUNTERS], Detonate(name))]
            case Taken(Buy() as move):
                found = [self._playing("buy", spots[owned("cards", front)], move, self.picture.places.front)]
            case Taken(Pick() as move):
                found = [self._playing("pick", spots[hand_zone(front)], move, self.picture.places.front)]
            case Taken(Repair() as move):
                found = [self._playing("repair", spots[at(move.building)], move, self.picture.places.area)]
            case _:
                found = []
        showing = (
            target for target in found if not self.picture.layout.sheet.collidepoint(target.rect.center)
        )
        on_paper = (
            self.picture.places.board if self.picture.plan.opened is None else self.picture.places.offer
        )
        return [replace(t, light=ON_PAPER) if on_paper.contains(t.rect) else t for t in showing]

    def _playing(
        self, name: str, rect: FRect, move: Move, reach: FRect | None = None, tip: str = ""
    ) -> Target:
        rules, view = self.picture.rules, self.picture.view
        if refusal := rules.check(view, move):
            return Target(name, rect, refusal, reach=reach)
        preview = rules.foresee(view, move)
        warning = _("Wins") if preview.wins else ""
        return Target(
            name, rect, Play(move), tip or faces.preview_words(preview), warning=warning, reach=reach
        )

    def _crewed(self, name: str, rect: FRect, move: Crewed | Refusal, *, blocking: bool = False) -> Target:
        """A placement is played at once, unless something about it can still be chosen."""
        if isinstance(move, Refusal):
            return Target(name, rect, move)
        others = alternatives(self.picture.rules, self.picture.view, move)
        if blocking and others.block:
            move, others = others.block, alternatives(self.picture.rules, self.picture.view, others.block)
        target = self._playing(name, rect, move)
        site = self.picture.rules.box.sites.get(name)
        tips = [target.tip]
        if site and blocking and others.block:
            tips.append(_("It only blocks {card}.", card=words.title(site)))
        elif site and not any(site.outputs):
            tips.append(str(words.site_words(site)[-1]))
        target = replace(target, tip=" ".join(filter(None, tips)))
        lone_block = blocking and others.block and len(move.crew) == 1 and len(others.costs) == 1
        if others.has_choice and not lone_block:
            return replace(target, action=Edit(partial(self.picture.plan.propose, move)))
        return target

    def _for_worker(self, worker: Worker, *, blocking: bool) -> list[Target]:
        picture, rules = self.picture, self.picture.rules
        front = picture.sight.front
        hand = [name for name in picture.hand_of(front) if name]
        found = [
            self._crewed(
                name, picture.spots[at(name)], propose(rules, picture.view, name, worker), blocking=blocking
            )
            for name in (*rules.box.sites, *hand)
            if at(name) in picture.spots
        ]
        yards = [name for name, site in rules.box.spaces.items() if site.kind == "construction"]
        if yard := next((target for target in found if target.id in yards and not blocking), None):
            purchases = [self._purchase(yard, slot) for slot in range(len(picture.table.market))]
            if yard.legal and not any(purchase.legal for purchase in purchases):
                found[found.index(yard)] = replace(yard, tip=_("You can afford no building now."))
            found += purchases
        if picture.layout.hides_hand:
            hidden = Refusal("face_down", "Peek at your bombs first: press the eye.")
            found.append(Target("hand", picture.spots[hand_zone(front)], hidden))
        for seat in picture.places.rivals:
            names = [building.name for building in picture.table.players[seat].buildings]
            found += self._opening(seat, [propose(rules, picture.view, name, worker) for name in names])
        if picture.plan.opened is not None:
            back = Edit(partial(picture.plan.open, None), keeps_piece=True)
            found.append(Target("board", picture.spots["board"], back, _("Back to the board")))
        return found

    def _purchase(self, yard: Target, slot: int) -> Target:
        """A worker dropped on a card of the market goes to Construction, and buys it."""
        picture, name = self.picture, self.picture.table.market[slot]
        rect, placing = picture.spots[f"{zones.MARKET}/{slot}"], yard.action
        if not isinstance(placing, Play):
            return replace(yard, id=f"buy/{name}", rect=rect)
        paid = purchase_cost(picture.rules, picture.view, placing.move, slot)
        if isinstance(paid, Refusal):
            return Target(f"buy/{name}", rect, paid)
        tip = _("Build it for {goods}.", goods=words.goods_words(paid)) if paid else _("Build it for free.")
        return Target(f"buy/{name}", rect, Play(placing.move, then=Buy(name)), tip)

    def _opening(self, seat: int, outcomes: list[Crewed | Refusal | None]) -> list[Target]:
        """A rival's small panel opens under a piece that could go to one of its buildings."""
        picture = self.picture
        if seat == picture.plan.opened or not outcomes:
            return []
        refusals = [outcome for outcome in outcomes if isinstance(outcome, Refusal)]
        opening = Edit(partial(picture.plan.open, seat), keeps_piece=True)
        return [
            Target(
                f"rival/{seat}",
                picture.spots[owned("shelf", seat)],
                refusals[0] if len(refusals) == len(outcomes) else opening,
                _("Open {name}’s panel", name=picture.sight.seats[seat].name),
                reach=picture.places.rivals[seat],
            )
        ]

    def _for_fighter(self) -> list[Target]:
        picture, found = self.picture, []
        for seat, panel in picture.places.rivals.items():
            for plane in PLANES:
                counter = picture.spots[owned(plane, seat)]
                tip = _(
                    "Your fighter shoots down {plane} of {name}’s, and is lost.",
                    plane=words.amount_words(plane, 1),
                    name=picture.sight.seats[seat].name,
                )
                rect = centred(counter.center, counter.width - 4, 26)
                found.append(self._playing(f"{plane}/{seat}", rect, Attack(seat, plane), panel, tip))
        return found

    def _for_bomber(self) -> list[Target]:
        picture, players = self.picture, self.picture.table.players
        loads = [
            self._playing(bomb.name, picture.spots[at(bomb.name)], Load(bomb.name))
            for bomb in players[picture.sight.front].bombs
        ]
        raids: list[Target] = []
        for seat in picture.places.rivals:
            names = [building.name for building in players[seat].buildings]
            raids += self._opening(seat, [picture.rules.check(picture.view, Raid(name)) for name in names])
            tip = _("Your bomber does 1 damage, and is lost.")
            raids += [
                self._playing(name, picture.spots[at(name)], Raid(name), tip=tip)
                for name in names
                if at(name) in picture.spots
            ]
        # The first refusal is the one that is told when the piece is dropped on nothing.
        return raids + loads if picture.view.stage == "strike" else loads + raids
