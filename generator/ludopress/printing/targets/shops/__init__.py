"""Takes a game's parts; writes the files that a print shop takes, and a list of what to order.

``matching`` finds each set of parts a product in the ``catalogue``, ``orders`` puts its sides on
that product's page, ``preflight`` looks them over, and ``files`` writes them.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from ludopress.base.problems import InputError, Place, Problem, Problems
from ludopress.printing.components.component import Component
from ludopress.printing.documents.tables import csv_bytes
from ludopress.printing.formats.cmyk import Separation, read_profile
from ludopress.printing.targets.job import Job
from ludopress.printing.targets.sets import sets_of, stem
from ludopress.printing.targets.shops.catalogue import Shop
from ludopress.printing.targets.shops.files import Found, write_images, write_pdf
from ludopress.printing.targets.shops.matching import order_for
from ludopress.printing.targets.shops.orders import Order
from ludopress.printing.targets.shops.preflight import Finding, preflight
from ludopress.spec.files import shown

ORDER = "order.csv"
PREFLIGHT = "preflight.csv"
_INK_LIMIT = 240

Writer = Callable[[Order, Job], Found]


def writer_for(target: str, profile: str | None, problems: Problems) -> Writer:
    """Raises InputError for a profile that cannot be used."""
    if target != "dtc":
        return write_images
    read = read_profile(Path(profile)) if profile else None
    if profile and read and read.version > 2:
        cause = f"this profile is of version {read.version}, and PDF/X-1a takes version 2"
        raise InputError(cause, "use US Web Coated (SWOP) v2", place=Place(shown(Path(profile))))
    if read is None:
        problems.warn(
            "with no ICC profile, colours are approximate, and the PDF is not marked as "
            "PDF/X-1a, which DriveThruCards asks for",
            "add --profile with the file of US Web Coated (SWOP) v2",
        )
    return partial(write_pdf, separation=Separation(limit=_INK_LIMIT, profile=read))


def write_shop(job: Job, shop: Shop, write: Writer) -> list[Problem]:
    """Returns what the preflight found."""
    rows: list[Sequence[object]] = [("set", "product", "number", "name", "copies", "face", "back")]
    findings: list[Finding] = []
    for parts, order in _orders(job, shop):
        findings += preflight(order, shop)
        job.made(parts)
        rows += (
            (card.part.name, order.product.name, card.number, card.title, card.copies, *sides)
            for card, sides in zip(order.cards, write(order, job), strict=True)
        )
    job.output.write(ORDER, csv_bytes(rows), role="order")
    if findings:
        listed = (
            (f.card.part.name, f.card.number, f.card.title, f.side, f.fault) for f in findings
        )
        heading = ("set", "number", "name", "side", "fault")
        job.output.write(PREFLIGHT, csv_bytes([heading, *listed]), role="preflight")
    return [finding.problem() for finding in findings]


def _orders(job: Job, shop: Shop) -> Iterator[tuple[list[Component], Order]]:
    """Each with its parts. Those that the shop cannot make are left out, with the reason."""
    taken: set[str] = set()
    for parts in sets_of(part for document in job.documents for part in document.components):
        try:
            order = order_for(parts, shop, job.problems)
        except InputError as error:
            job.leave_out(
                parts, error.problems[0].message, error.problems[0].hint or _instead(parts[0])
            )
            continue
        name = stem(parts[0].name)
        names = (f"{name}-{n}" if n > 1 else name for n in count(1))
        taken.add(free := next(each for each in names if each not in taken))
        yield parts, replace(order, stem=free)


def _instead(part: Component) -> str:
    stock = {"die": "dice", "standee": "pawns"}.get(part.kind)
    return "print it with `ludopress build`" + (f", or buy plain {stock}" if stock else "")
