"""Copies from a seed that is no secret: for `build`, for the studio, and for a shop's proofs."""

from ludopress.declarative.copies.dealers import dealer_of
from ludopress.declarative.copies.model import Copy
from ludopress.declarative.parts.model import OwnEdition
from ludopress.generators.streams import Stream

NO_CODE = "0000-0000"


def samples(edition: OwnEdition, count: int) -> list[tuple[Copy, str]]:
    """At most that many, each with a code that no run would take. The first ticket wins."""
    stream = Stream(edition.spec.seed).fork("samples")
    return [(copy, NO_CODE) for copy in dealer_of(edition).samples(stream, count)]
