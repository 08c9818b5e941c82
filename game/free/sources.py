"""A table's sources of art, and following each as it changes."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.free import box
from game.free.decks import regrouped
from game.free.designs import Design
from game.free.layout import laid_out
from game.free.places import also_in_set_up, check_limits, map_cards, with_source
from game.free.renaming import new_names, now_illustrations, renamed
from game.free.state import MAX_WIDTH, MIN_WIDTH, ArtSourceRef, FreeCard, FreeState, KnownCard

LEAST_FOR_A_HEX_GRID = 3
"""The hex grid comes on when this many hexagons come to a table that has neither a grid nor a hexagon."""


@also_in_set_up
def add_source(table: FreeState, path: str) -> FreeState:
    source = ArtSourceRef(1 + max((source.id for source in table.sources), default=0), path)
    return replace(table, sources=(*table.sources, source))


@also_in_set_up
def relocate(table: FreeState, old: str, new: str) -> FreeState:
    return replace(table, sources=tuple(replace(s, path=new) if s.path == old else s for s in table.sources))


@also_in_set_up
def remove_source(table: FreeState, source_id: int) -> FreeState:
    """Take a source off the table, with all its cards."""
    table = map_cards(table, lambda card: None if card.source == source_id else card)
    return replace(table, sources=tuple(source for source in table.sources if source.id != source_id))


def cleared(table: FreeState) -> FreeState:
    """Remove all pieces and empty all hands. Following the art then lays it all out afresh."""
    emptied = tuple(ArtSourceRef(source.id, source.path) for source in table.sources)
    seats = tuple(replace(seat, hand=()) for seat in table.seats)
    return replace(table, sources=emptied, seats=seats, pieces=())


@also_in_set_up
def follow(table: FreeState, source_id: int, designs: Sequence[Design]) -> FreeState:
    """Give the table the art's cards, in their numbers. A card whose file has gone stays."""
    table = renamed(table, source_id, new_names(table.source(source_id), designs))
    by_name = {design.name: design for design in designs}
    table = _restyled(table, source_id, by_name)
    source = table.source(source_id)
    known = _known(source, by_name)
    fewer = +Counter({name: was.count - known[name].count for name, was in source.known.items()})
    laid = Counter(source.laid) - fewer
    wanted = Counter({design.name: design.count for design in designs})
    table = with_source(table, replace(source, laid=dict(laid | wanted), known=known))
    if fewer:
        lying = Counter(card.name for card in table.cards() if card.source == source_id)
        table = box.put_away(table, source_id, fewer & (lying - wanted))
    return _with_more(table, source_id, by_name, wanted - laid) if wanted - laid else table


@also_in_set_up
def with_names(table: FreeState, source_id: int, names: Mapping[str, str]) -> FreeState:
    """Rename cards in a table that may be from before its source came."""
    return renamed(table, source_id, names) if any(s.id == source_id for s in table.sources) else table


def _known(source: ArtSourceRef, designs: Mapping[str, Design]) -> dict[str, KnownCard]:
    """A row or a slot that has left a file, which is still read, has the count 0. So has a used sketch."""
    files = {design.file for design in designs.values() if design.count and design.file}
    used = now_illustrations(source.known, designs.values())
    gone = {
        name: replace(was, count=0) if was.file in files or name in used else was
        for name, was in source.known.items()
    }
    return gone | {name: KnownCard(d.count, d.file, d.fingerprints) for name, d in designs.items()}


def _restyled(table: FreeState, source_id: int, designs: Mapping[str, Design]) -> FreeState:
    """A card keeps any change of size that the user has made. One from before true sizes keeps its size."""

    def restyled(card: FreeCard) -> FreeCard:
        design = designs.get(card.name) if card.source == source_id else None
        if design is None:
            return card
        return replace(
            card,
            width=_scaled(card, design.width) if card.art_width not in (0, design.width) else card.width,
            aspect=design.aspect,
            back=design.back,
            deck=design.gathered_as if design.count else card.deck,
            art_width=design.width,
            shape=design.shape,
            span=design.span,
        )

    return regrouped(table, map_cards(table, restyled))


def _scaled(model: FreeCard, width: float) -> float:
    """Return a width from the art, resized as the model has been."""
    return max(MIN_WIDTH, min(MAX_WIDTH, round(width * model.width / model.art_width, 3)))


def _with_more(
    table: FreeState, source_id: int, designs: Mapping[str, Design], more: Counter[str]
) -> FreeState:
    table, lacking = box.bring_back(table, source_id, more)
    table = _restyled(table, source_id, designs)
    check_limits(table)
    # New cards must stack with their deck, whatever size that has been given.
    models = {(card.deck, card.art_width): card for card in table.cards() if card.source == source_id}
    cards = []
    for name, count in lacking.items():
        card = designs[name].card(source_id)
        cards += [replace(card, width=_scaled(models.get((card.deck, card.width), card), card.width))] * count
    has_no_grid = not table.grid and not any(card.is_hexagon for card in table.cards())
    if has_no_grid and sum(card.is_hexagon for card in cards) >= LEAST_FOR_A_HEX_GRID:
        table = replace(table, hex_grid=True)
    return laid_out(table, cards) if cards else table
