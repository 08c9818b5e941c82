"""What the bots think things are worth. The unit is about one good placement on the main board.

`python -m tests.training.manhattan normal` tunes the figures together, so some make up for others.
"""

from pathlib import Path

from msgspec import Struct, json


class Weights(Struct, frozen=True, cache_hash=True):
    # The value of one unit of each good, while it is needed soon.
    money: float
    yellowcake: float
    uranium: float
    plutonium: float
    bomber: float
    fighter: float
    spy: float
    """A spy's value is multiplied by the cycles of placing and retrieving that are left."""
    needed_later: float
    """The share of its worth that money or yellowcake keeps beyond the next cycle's needs."""
    spare_fuel: float
    """The same for fuel that no bomb in the hand needs, while more bombs are wanted."""
    spare_plane: float
    """The value of a plane that is needed neither for defence nor for loading."""
    defence: float
    """The value of having more fighters than a rival, as a share of the harm that its bombers could do."""
    last_fighter: float
    """The value of having any fighter, as a share of the harm that a rival's spare bombers could do."""
    stoppable_raid: float
    """That harm counts this many times if the rival has so few fighters that it is easily kept off."""
    surplus: float
    """The share of its value that a good keeps when nothing needs it."""
    needless_fuel: float
    """The same for fuel, once the hand can reach the goal without it."""
    yellowcake_buffer: float
    """How much yellowcake to keep beyond what one's buildings use in a cycle."""
    pocket_money: float
    """How many dollars to keep for the market, while buildings still pay off."""

    # Workers.
    labour: float
    """The value of having all one's workers ready, which is about the turn that retrieving takes."""
    engineer: float
    scientist: float
    """The value of one's first own worker of the kind, for each cycle left."""
    further_worker: float
    """Each further worker is worth this share of the one before."""
    missing_worker: float
    """The extra value of a worker without whom a building or a bomb stands idle."""
    awaited_specialist: float
    awaited_worker: float
    """The value of a new worker for whom a building waits in this very turn."""

    # Buildings, as shares of what they would yield in all the cycles left.
    mine: float
    factory: float
    university: float
    refinery: float
    """Refineries are reactors and enrichment plants."""
    crowding: float
    """The price of one worker's place on a building, when buildings can just employ everybody."""
    fuel_a_cycle: float
    """The fuel that a player is assumed to make in a cycle, for estimating the cycles left."""
    repair: float
    most_cycles: float
    board_yellowcake: float
    board_money: float
    """What the main board adds in a cycle."""
    saturation: float
    """The higher this is, the sooner more refineries count as making more fuel than is wanted."""
    stockpile: float
    """The share of the goods at hand that count as supply, spread over the cycles left."""
    trainee: float
    """The value of an engineer or scientist from one's first university, beyond the wage saved."""
    plain_fighter: float
    plain_bomber: float
    plain_spy: float
    plain_trainee: float
    plain_wage: float
    """Average values, for rating a building without regard to its owner's needs."""

    # Bombs.
    own_refinery: float
    """The share by which each unit that one's buildings make in a cycle cheapens that fuel."""
    unknown_bombs: float
    """What points cost by bombs not yet drafted, as a multiple of the usual."""
    design: float
    """The share of a draft's gain that is credited to starting it: a rival might have done so."""
    idle_fuel: float
    """The extra value of a draft, for each unit of fuel that no bomb in the hand can use."""
    jammed_fuel: float
    """The extra value of a draft when next cycle's fuel would overflow its track with no bomb to use it."""
    last_card: float
    """The value of the designer's second bomb, while more bombs are wanted."""
    point_to_draft: float
    """The effort of drafting, for each point that must come from a bomb not yet held."""
    draft_effort: float
    worker_effort: float
    """The effort of needing a draft at all, and of each worker of a bomb's crew."""
    build: float
    load: float
    money_before_loading: float
    """How many dollars to keep for fuel, and not spend on loading, while bombs are still to be built."""
    lean_pick: float
    """How much a bomb's points for its fuel count in a draft, besides how it suits the hand."""

    # Rivals.
    harm: float
    """The share of a rival's loss that counts as one's own gain, with one rival."""
    rivals_win: float
    """What a rival's certain win in its next turn costs."""
    leaders_share: float
    others_share: float
    """With several rivals, the parts of `harm` that count for the leader, and for each of the others."""
    alarm: float
    """A raid on a rival who is near the goal, and ahead, counts this many times."""
    cycles_out_of_use: float
    """How long a bombed building is expected to stay damaged."""
    deeper_damage: float
    """Each further point on one building is worth this share of the one before."""
    grounded_bomb: float
    """The value to a rival of the bomber with which they were about to load a bomb."""
    good_strike: float
    """A strike of this value is not given up for a pact that buys no safety."""
    gift: float
    spy_block: float
    """The shares of a gift to the rivals, and of a building that a spy keeps them from, that count."""

    patience: float
    """Retrieve once a turn would yield less than this share of a turn with everybody at home."""

    @property
    def prices(self) -> tuple[float, ...]:
        """The value of each good, in the order of `STOCKS`."""
        return self.money, self.yellowcake, self.uranium, self.plutonium, self.fighter, self.bomber, self.spy


LEARNT = Path(__file__).with_name("learnt")
TUNED = json.decode((LEARNT / "normal.json").read_bytes(), type=Weights)
