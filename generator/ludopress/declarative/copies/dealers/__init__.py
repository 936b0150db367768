"""Takes a run's spec; returns the dealer of its kind."""

from ludopress.declarative.copies.dealers.bingo import Bingo, Strips
from ludopress.declarative.copies.dealers.dealer import Dealer
from ludopress.declarative.copies.dealers.packs import Packs
from ludopress.declarative.copies.dealers.tickets import Tickets
from ludopress.declarative.copies.dealers.values import Sheets
from ludopress.declarative.copies.model import RunData
from ludopress.declarative.copies.spec import RunSpec
from ludopress.declarative.parts.model import OwnEdition

_LAST: dict[str, Dealer] = {}


def dealer_for(run: RunSpec, data: RunData) -> Dealer:
    if run.bingo and run.bingo.balls == 90:
        return Strips(run, data)
    kinds = {"ticket": Tickets, "bingo": Bingo, "values": Sheets, "pack": Packs}
    return kinds[run.kind](run, data)


def dealer_of(edition: OwnEdition) -> Dealer:
    """A process keeps its last one, which goes on from where its last part ended."""
    if (dealer := _LAST.get(edition.hash)) is None:
        assert edition.spec.run and edition.data.run
        _LAST.clear()
        dealer = _LAST[edition.hash] = dealer_for(edition.spec.run, edition.data.run)
    return dealer
