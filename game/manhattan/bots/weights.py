"""What the bots think things are worth. The unit is about one good placement on the main board."""

from msgspec import Struct


class Weights(Struct, frozen=True, cache_hash=True):
    # One of each good, while it is needed soon.
    money: float = 0.2
    yellowcake: float = 0.33
    uranium: float = 2.3
    plutonium: float = 1.8
    bomber: float = 0.45
    fighter: float = 0.25
    spy: float = 0.1
    """For each cycle of placing and retrieving that is left."""
    needed_later: float = 0.6
    """The share of its worth that money or yellowcake keeps beyond the next cycle's needs."""
    spare_fuel: float = 0.5
    """The same for fuel that no bomb in the hand needs, while more bombs are wanted."""
    spare_plane: float = 0.12
    defence: float = 0.3
    """The share of the harm that rivals' bombers could do, for having more fighters than they have."""
    yellowcake_buffer: float = 2.0
    """To have at hand beyond what one's buildings use in a cycle."""
    pocket_money: float = 8.0
    """Dollars to have at hand for the market, while buildings still pay."""

    # Workers.
    labour: float = 0.9
    """A whole supply of workers ready to be placed: about the turn that it takes to retrieve them."""
    engineer: float = 0.18
    scientist: float = 0.22
    """One's first own worker of the kind, for each cycle left."""
    further_worker: float = 0.8
    """Each one is worth this share of the one before."""
    missing_worker: float = 0.5
    """Extra, for one without whom a building or a bomb stands idle."""

    # Buildings, as shares of what they would yield in all the cycles left.
    mine: float = 0.7
    factory: float = 0.6
    university: float = 0.7
    refinery: float = 0.6
    """Reactors and enrichment plants."""
    crowding: float = 0.2
    """The price of one worker's place on a building, when buildings can just employ everybody."""
    fuel_a_cycle: float = 2.2
    """The pace from which the cycles left are estimated."""
    repair: float = 0.6
    most_cycles: float = 7.0
    board_yellowcake: float = 2.5
    board_money: float = 3.0
    """What the main board adds in a cycle."""
    trainee: float = 0.35
    """An engineer or scientist from one's first university, over the wage that they save."""

    # Bombs.
    own_refinery: float = 0.13
    """The share by which each unit that one's buildings make in a cycle cheapens that fuel."""
    unknown_bombs: float = 1.25
    """What points cost by bombs not yet drafted, as a multiple of the usual."""
    design: float = 0.5
    """The share of a draft's gain that is credited to starting it: a rival might have done so."""
    idle_fuel: float = 0.3
    """Extra for a draft, for each unit of fuel that no bomb in the hand can use."""
    build: float = 1.2
    load: float = 0.3
    money_before_loading: float = 3.0
    """Kept for fuel while bombs are still to be built."""
    lean_pick: float = 4.0
    """How much a bomb's points for its fuel count in a draft, besides how it suits the hand."""

    # Rivals.
    harm: float = 0.8
    """The share of a rival's loss that counts as one's own gain, with one rival."""
    gift: float = 0.5
    spy_block: float = 0.3

    patience: float = 0.5
    """Retrieve once a turn would yield less than this share of a turn with everybody at home."""


SOUND = Weights()
