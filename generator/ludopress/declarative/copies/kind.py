"""A designer's run, as a kind of run."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any

from ludopress.base.problems import InputError, counted, listed
from ludopress.declarative.copies import calls, printer, records
from ludopress.declarative.copies.dealers import dealer_of
from ludopress.declarative.copies.dealers.tickets import Tickets
from ludopress.declarative.copies.model import Copy
from ludopress.declarative.parts.game import PRINTED
from ludopress.declarative.parts.model import OwnData, OwnEdition, OwnSpec
from ludopress.generators.streams import Stream
from ludopress.printing.documents.document import Document, File
from ludopress.printing.formats.svg import svg_bytes
from ludopress.printing.layout.scene import Page
from ludopress.runs.codes import Issuer
from ludopress.runs.kind import RunKind
from ludopress.runs.run import Run

_MOST_ASSETS = 150_000_000
"""They go into run.json, which must stay small enough to be read."""
OwnRun = Run[OwnSpec, OwnData]
OwnKind = RunKind[OwnSpec, OwnData, Copy]


def kind_of(edition: OwnEdition) -> OwnKind:
    run, dealer = edition.spec.run, dealer_of(edition)
    assert run
    return replace(
        ANY_KIND,
        noun=dealer.noun,
        size=printer.size_of(edition),
        covers=printer.covers_of(edition),
        tools="caller" if run.bingo else "covers",
        pieces=1 + run.pack.cards if run.pack else 1,
    )


def _boards(edition: OwnEdition) -> list[str]:
    """What decides the copies, and not how they look. A ticket's prize depends on the count."""
    run, data = edition.stored.spec["run"], edition.stored.data["run"]
    facts = [data[key] for key in ("symbols", "words", "lists", "pools")]
    if ticket := run["ticket"]:
        counts = [prize["count"] for prize in ticket["prizes"].values()]
        facts += [run["start"], run["count"], ticket["play"], counts]
    return [sha256(json.dumps([facts, list(run["values"] or ())]).encode()).hexdigest()[:16]]


def _deal(edition: OwnEdition, stream: Stream, serials: range) -> list[Copy]:
    return dealer_of(edition).deal(_own(edition, stream), serials)


def _own(edition: OwnEdition, stream: Stream) -> Stream:
    """A value keeps its luck when another is added. A raffle that is changed shares none."""
    assert edition.spec.run
    return stream if edition.spec.run.values else stream.fork(*_boards(edition))


def _likeness(edition: OwnEdition, copies: Sequence[Copy]) -> Iterator[bytes]:
    dealer = dealer_of(edition)
    return (part for copy in copies for part in dealer.likenesses(copy))


def _chance_alike(edition: OwnEdition) -> float:
    return dealer_of(edition).chance_alike


def _refuse(run: OwnRun) -> None:
    dealer, last = dealer_of(run.edition), run.serials[-1]
    dealer.refuse(run.serials)
    if (size := sum(blob.size for blob in run.edition.assets.blobs.values())) > _MOST_ASSETS:
        cause = f"the game's pictures and fonts take {size // 10**6:,} MB"
        raise InputError(cause, f"a run keeps at most {_MOST_ASSETS // 10**6} MB: shrink them")
    if not dealer.exact and dealer.variety < 100 * last:
        _deal(run.edition, run.stream, range(last, last + 1))  # only trying can tell


def _winners(run: OwnRun) -> list[tuple[int, str]]:
    if not isinstance(dealer := dealer_of(run.edition), Tickets):
        return []
    winners = dealer.winners(_own(run.edition, run.stream))
    return [winner for winner in winners if winner[0] in run.serials]


def _lists(run: OwnRun, drawer: printer.Printer) -> Iterator[Document | File]:
    if winners := _winners(run):
        codes = Issuer(run.stream, _boards(run.edition))([serial for serial, _ in winners])
        rows = [(n, code, prize) for (n, prize), code in zip(winners, codes, strict=True)]
        yield Document(name="private/winners", components=drawer.winners(rows), role="winners")
        table = records.csv_bytes([("serial", "code", "prize"), *rows])
        yield File("private/winners.csv", "winners", table)


def drawing_key(run: OwnRun) -> str:
    """It changes when a release draws the copies in another way."""
    front = printer.Printer(run.edition, run.settings["cover"], low_ink=False).specimen(0)
    return sha256(svg_bytes(Page(*printer.size_of(run.edition), front))).hexdigest()[:16]


def _details(run: OwnRun) -> dict[str, Any]:
    spec = run.edition.spec.run
    assert spec
    details: dict[str, Any] = {"kind": spec.kind, "cover": run.settings["cover"]}
    details["drawing"] = drawing_key(run)
    if spec.ticket:
        details["prizes"] = {name: prize.count for name, prize in spec.ticket.prizes.items()}
    if spec.bingo:
        details["calls"] = [odds._asdict() for odds in calls.odds(run.edition, len(run.serials))]
    return details


def _summary(run: OwnRun) -> Iterator[str]:
    spec = run.edition.spec.run
    assert spec
    if spec.ticket:
        won = Counter({name: prize.count for name, prize in spec.ticket.prizes.items()})
        yield (
            f"{won.total():,} of {counted(spec.count, 'ticket')} win, or 1 in "
            f"{spec.count / won.total():,.1f}: {listed(f'{n:,} {name}' for name, n in won.items())}"
        )
        if run.serials != spec.serials:
            yield "  that is the whole run, and this folder holds only a part of it"
    if spec.bingo:
        yield from map(str, calls.odds(run.edition, len(run.serials)))


ANY_KIND: OwnKind = RunKind(
    game=PRINTED,
    command="deal",
    noun="card",
    boards=_boards,
    deal=_deal,
    likeness=_likeness,
    chance_alike=_chance_alike,
    more_cards="deal another run",
    refuse=_refuse,
    records=records.jsonl_bytes,
    table=records.table_bytes,
    answer=records.answer,
    details=_details,
    summary=_summary,
    lists=_lists,
    printer=printer.Printer,
    size=(0.0, 0.0),
    logo_size=printer.LOGO_SIZE,
    drift=printer.DRIFT,
    tagged=True,
)
"""Enough to open a saved run, whose edition then says the rest."""
