"""Takes a game's parts; writes the files that a print shop takes, and a list of what to order.

``catalogue`` finds each set of parts a product, ``orders`` puts its sides on that product's page,
``preflight`` looks them over, and ``files`` writes them.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from ludopress.base.problems import InputError, Place, Problem, Problems, quoted
from ludopress.printing.components.component import Component
from ludopress.printing.documents.tables import csv_bytes
from ludopress.printing.formats.cmyk import Separation, read_profile
from ludopress.printing.targets.job import Job
from ludopress.printing.targets.sets import backs_of, sets_of, stem, title_of
from ludopress.printing.targets.shops.catalogue import SAME_SIZE, TOLERANCE, Product, Shop
from ludopress.printing.targets.shops.files import Found, write_images, write_pdf
from ludopress.printing.targets.shops.orders import Card, Order
from ludopress.printing.targets.shops.preflight import Finding, preflight
from ludopress.spec.files import shown
from ludopress.spec.measures import format_size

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
    for order in _orders(job, shop):
        findings += preflight(order, shop)
        job.made(card.part for card in order.cards)
        rows += (
            (card.part.name, order.product.name, card.number, card.title, card.part.count, *sides)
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


def _orders(job: Job, shop: Shop) -> Iterator[Order]:
    taken: set[str] = set()
    for parts in sets_of(part for document in job.documents for part in document.components):
        if product := _product(parts, job, shop):
            name = stem(parts[0].name)
            names = (f"{name}-{n}" if n > 1 else name for n in count(1))
            taken.add(free := next(each for each in names if each not in taken))
            backs = zip(parts, backs_of(parts, job.problems), strict=True)
            cards = [Card(n, title_of(part), part, back) for n, (part, back) in enumerate(backs, 1)]
            yield Order(free, product, cards)


def _product(parts: Sequence[Component], job: Job, shop: Shop) -> Product | None:
    """Parts that have none are left out, with the reason."""
    first = parts[0]
    nearest = next(iter(shop.suited(first)), None)
    if nearest is None:
        job.leave_out(parts, f"ludopress knows no product of this kind at {shop.name}")
    elif nearest.misfit(first) > TOLERANCE:
        reason = f"ludopress knows no product of this size at {shop.name}"
        hint = f"the nearest is {quoted(nearest.name)}, {format_size(*nearest.trim)}"
        job.leave_out(parts, reason, hint)
    else:
        if nearest.misfit(first) > SAME_SIZE:
            job.problems.warn(
                f"{quoted(first.name)} is {format_size(*first.size)}, but will be cut as "
                f"{quoted(nearest.name)}, which is {format_size(*nearest.trim)}",
                "give it that size, if its border must be even or it must match other parts",
            )
        if not nearest.confirmed:
            size = " × ".join(map(str, nearest.pixels))
            message = f"{size} pixels for {quoted(nearest.name)} is not confirmed"
            job.problems.warn(message, f"compare it with the template from {shop.name}")
        return nearest
    return None
