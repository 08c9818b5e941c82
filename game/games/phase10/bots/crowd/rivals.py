"""Estimates from the public table how likely each rival is to win, and which cards they want."""

from math import exp, log, log1p, sqrt

from game.games.phase10.bots.common import next_rival, passed_over
from game.games.phase10.bots.crowd.weights import Features, score
from game.games.phase10.bots.needs import needs_of
from game.games.phase10.cards import Card, Cards
from game.games.phase10.finder import Want
from game.games.phase10.rules import Phase10
from game.games.phase10.state import Phase10View


def standing(rules: Phase10, view: Phase10View) -> dict[int, Features]:
    """The features of each seat's log odds of winning. A lead counts for more near the end."""
    progress, totals = view.table.progress, rules.standings(view).totals
    nearness = 1 / sqrt(max(1, rules.variant.count - max(progress.done)))
    return {
        seat: {"phases done": nearness * progress.done[seat], "points taken": nearness * totals[seat]}
        for seat in rules.variant.dealt_in(progress)
    }


def threats(rules: Phase10, view: Phase10View) -> dict[int, float]:
    """Each rival's chance of being the winner, if we are not."""
    log_odds = {seat: score(each) for seat, each in standing(rules, view).items() if seat != view.seat}
    best = max(log_odds.values())
    odds = {seat: exp(log_odds[seat] - best) for seat in log_odds}
    return {seat: odds[seat] / sum(odds.values()) for seat in odds}


class Rivals:
    def __init__(self, rules: Phase10, view: Phase10View) -> None:
        self.threat = threats(rules, view)
        self.next = next_rival(rules, view)
        self.laid = {seat for seat in self.threat if view.table.laid[seat]}
        self._rules, self._view = rules, view
        self._unseen = rules.unseen(view)

    def wanted(self, rival: int) -> dict[Card, float]:
        """For each card in our hand, how much of the rival's distance to its phase it may remove."""
        if rival in self.laid:
            return dict.fromkeys(self._view.hand, 0.0)
        wants = RivalWants(self._rules, self._view, rival, self._unseen)
        return {card: wants.for_card(card) for card in self._view.hand}

    def coming_groups(self) -> dict[Card, float]:
        """For each card in our hand, how likely it is to fit a set or a colour that is yet to be laid."""
        collectors = [
            self.wanted(rival)
            for rival in self.threat
            if any(goal.kind != "run" for goal in self._rules.phase(self._view, rival))
        ]
        return {card: sum(wanted[card] for wanted in collectors) for card in self._view.hand}


class RivalWants:
    """Estimates which cards a rival wants who has not laid its phase yet."""

    def __init__(self, rules: Phase10, view: Phase10View, rival: int, unseen: list[Card]) -> None:
        table = view.table
        self._deck = rules.deck
        self._phase = rules.phase(view, rival)
        self._needs = needs_of(rules.deck, self._phase)
        self._taken = self._needs.supply(table.shown[rival])
        self._thrown = table.thrown[rival]
        self._passed_over = passed_over(rules, view, rival)
        self._unseen, self._unseen_count = self._needs.supply(unseen), max(1, len(unseen))
        self._in_deck = self._needs.supply(rules.deck.cards)

    def for_card(self, card: Card) -> float:
        return max((exp(min(0, score(self.clues(want)))) for want in self._needs.wants[card]), default=0)

    def clues(self, want: Want) -> Features:
        """The features of the logarithm of the share of the rival's distance that such a card removes."""
        kinds = " and ".join(sorted({goal.kind for goal in self._phase} - {"colour"}))
        kind = "colour" if isinstance(want, str) else kinds
        thrown, passed_over = self._freshness(want, self._thrown), self._freshness(want, self._passed_over)
        clues = {
            "want: turns taken": log1p(len(self._thrown)),
            "want: thrown": thrown > 0,
            "want: thrown lately": thrown,
            "want: passed over": passed_over > 0,
            "want: passed over lately": passed_over,
        }
        if want in self._taken:
            return clues | {f"want for {kind}: taken": 1}
        # The more copies are unseen, the more the rival holds: good for a set or a colour, but not for a run.
        usual = max(1, self._in_deck[want]) / len(self._deck.cards)
        clues[f"want for {kind}: plenty"] = log((self._unseen[want] + 0.5) / self._unseen_count / usual)
        clues[f"want for {kind}: others taken"] = len(self._taken)
        if kind == "run":
            clues["want for run: in most runs"] = log(self._share_of_runs(int(want)))
        return clues | {f"want for {kind}": 1}

    def _freshness(self, want: Want, refused: Cards) -> float:
        """1 if the latest of these cards meets the want, a half if the one before it does, and so on."""
        ages = (age for age, card in enumerate(reversed(refused), 1) if want in self._needs.wants[card])
        return next((1 / age for age in ages), 0.0)

    def _share_of_runs(self, number: int) -> float:
        """The rough share of the rival's possible runs that include this number."""
        deck = self._deck
        places = deck.highest - deck.lowest + 2 - max(goal.size for goal in self._phase)
        return min(1, (min(number - deck.lowest, deck.highest - number) + 1) / max(1, places))
