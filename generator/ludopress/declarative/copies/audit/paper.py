"""Takes a run of tickets; looks on its printed sheets for anything that tells a winner."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from functools import cache, partial
from itertools import groupby, islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludopress.base.problems import counted, quoted
from ludopress.declarative.copies.model import Copy
from ludopress.declarative.copies.printed import Prints, Seen, whereabouts
from ludopress.declarative.copies.samples import samples
from ludopress.printing.formats.pixels import rendered
from ludopress.printing.layout.scene import Page, Shape
from ludopress.runs.audit.findings import Check, Finding, exact, strongest, weighed
from ludopress.runs.audit.tallying import Table
from ludopress.runs.manifest import File
from ludopress.runs.verify.printouts import printouts
from ludopress.runs.verify.referee import opened

_PLACES, _TELLS = "winners by place on the sheet", "tells outside the cover"
_EACH = 20
"""Tickets to look at for each prize, and for the losers."""
_AT_ONCE = 40
_NAMED = 3


class _Place(NamedTuple):
    file: File
    page: int
    spot: tuple[int, int]


def on_paper(prints: Prints, prizes: Mapping[int, str], serials: NDArray[np.int64]) -> list[Check]:
    """``prizes`` has the winners among those ``serials``."""
    pdfs = [f for f in prints.source.files if f.holds == "print" and "-backs" not in f.name]
    if not pdfs:
        return [Check(name, None, "not checked", "there is no PDF") for name in (_PLACES, _TELLS)]
    wanted = set(serials.tolist())
    losers = sorted(wanted - prizes.keys())
    chosen = set(losers[:: len(losers) // _EACH + 1])
    for prize in set(prizes.values()):
        winners = [serial for serial, won in prizes.items() if won == prize]
        chosen.update(winners[:: len(winners) // _EACH + 1])
    spots: dict[tuple[int, int], list[int]] = {}
    places = {}
    for serial, place in _places(pdfs):
        if serial in wanted:
            tally = spots.setdefault(place.spot, [0, 0])
            tally[0], tally[1] = tally[0] + 1, tally[1] + (serial in prizes)
        if serial in chosen:
            places[serial] = place
    return [
        weighed(_PLACES, None, len(wanted), _by_spot(spots)),
        _tells(prints, places, sorted(chosen - places.keys())),
    ]


def _places(pdfs: list[File]) -> Iterator[tuple[int, _Place]]:
    """Parts of one length are laid out alike, so one of each is read. `_tells` checks that."""
    plans: dict[int, list[tuple[int, int, tuple[int, int]]]] = {}
    for file in pdfs:
        if len(file.serials) not in plans:
            plan = plans[len(file.serials)] = []
            with opened(file.path) as document:
                for number, page in enumerate(document):
                    with closing(page):
                        found = printouts(page)
                        plan += [(p.serial - file.serials.start, number, p.spot) for p in found]
        for index, number, spot in plans[len(file.serials)]:
            yield file.serials.start + index, _Place(file, number, spot)


def _by_spot(spots: dict[tuple[int, int], list[int]]) -> Iterator[Finding]:
    """Each spot, each row of them and each column."""
    if not spots:
        return
    across, down = np.array(list(spots)).T
    groups = {f"{x} mm across and {y} down": (across == x) & (down == y) for x, y in spots}
    groups |= {f"{x} mm across": across == x for x, _ in spots}
    groups |= {f"{y} mm down": down == y for _, y in spots}
    counts = np.array(list(spots.values()))
    (total, won), within = counts.sum(axis=0), np.array(list(groups.values())) @ counts
    yield strongest(
        Table(int(total), within[:, 0], np.array([won]), within[:, 1:]),
        lambda row, _, rate, rest: f"at {list(groups)[row]}, {rate} win, and elsewhere {rest}",
    )


def _tells(prints: Prints, places: dict[int, _Place], lost: list[int]) -> Check:
    """Outside its cover, each must look just as it would with another outcome."""
    if not prints.drawn_alike:
        return Check(_TELLS, None, "not checked", "another release drew the tickets")
    exposed, faults = cache(partial(_exposed, prints)), []
    stand_ins = [copy.values for copy, _ in samples(prints.run.edition, 2)]
    seen = _seen(prints, places, lost)
    while some := list(islice(seen, _AT_ONCE)):
        others = [one._replace(copy=_otherwise(one.copy, stand_ins)) for one in some]
        for one, pixels in zip(some, prints.compared(others), strict=True):
            if (showing := pixels & exposed(pixels.shape)).any():
                prize = one.copy.values["prize"]
                outcome = f"wins {quoted(prize)}" if prize else "loses"
                tell = f"{outcome}, and shows it {whereabouts(showing)}"
                faults.append(f"ticket {one.copy.serial} {tell}")
    faults += [f"ticket {serial} is not in its place on the sheet" for serial in lost]
    more = [f"and {len(faults) - _NAMED:,} more"] * (len(faults) > _NAMED)
    alike = f"{counted(len(places), 'printed ticket')} would look the same with another outcome"
    return exact(_TELLS, None, faults[:_NAMED] + more, alike)


def _seen(prints: Prints, places: dict[int, _Place], lost: list[int]) -> Iterator[Seen]:
    """Those that are not where they should be are added to ``lost``."""
    for file, serials in groupby(sorted(places), lambda serial: places[serial].file):
        with opened(file.path) as document:
            for serial in serials:
                _, number, spot = places[serial]
                with closing(document[min(number, len(document) - 1)]) as page:
                    found = [p for p in printouts(page) if (p.serial, p.spot) == (serial, spot)]
                    yield from (Seen(prints.copy(serial), 0, p.picture()) for p in found)
                lost += [serial] * (not found)


def _otherwise(copy: Copy, stand_ins: list[dict[str, Any]]) -> Copy:
    """A winner as a loser, and a loser as a winner. A lucky number tells nothing, and may show."""
    values = dict(stand_ins[0 if copy.values["prize"] != stand_ins[0]["prize"] else -1])
    if "lucky" in values:
        own, theirs = copy.values["lucky"], values["lucky"]
        swapped = {own: theirs, theirs: own}
        values |= {"lucky": own, "numbers": [swapped.get(n, n) for n in values["numbers"]]}
    return Copy(copy.serial, values)


def _exposed(prints: Prints, shape: tuple[int, ...]) -> NDArray[np.bool_]:
    """The pixels of a printed ticket that its cover does not hide."""
    mask = Page(*prints.whole.kind.size, [Shape(prints.whole.printer.mask(0), "#000000")])
    (picture,) = rendered([mask], (shape[1], shape[0]))
    return np.asarray(np.asarray(picture.convert("L")) == 255)
