"""Sizes of paper: those with names, and any other."""

import re
from functools import lru_cache

from ludopress.base.problems import InputError, did_you_mean, quoted
from ludopress.spec.measures import format_size, parse_size

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
    "half-letter": (139.7, 215.9),
    "a2": (420.0, 594.0),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
    "a6": (105.0, 148.0),
}
PHOTO_PAPERS = ("4x6in", "5x7in", "8x10in", "10x15cm", "13x18cm")
SHORTEST_SIDE, LONGEST_SIDE = 75.0, 1200.0
_SMALL_AND_BARE = re.compile(r"\d\d?([.,]\d+)? *[x×] *\d\d?([.,]\d+)?")


def parse_paper(value: object) -> str:
    """A paper's name or its size, as ``paper_size`` takes it."""
    paper = str(value).strip().lower()
    paper_size(paper)
    return paper


@lru_cache(maxsize=16)
def paper_size(paper: str) -> tuple[float, float]:
    """Its width and height, in millimetres."""
    if paper in PAPERS:
        return PAPERS[paper]
    if not paper[:1].isdigit():
        near = did_you_mean(paper, PAPERS)
        raise InputError(f"{quoted(paper)} is not a paper", f"{near}; or write a size: 4x6in")
    if _SMALL_AND_BARE.fullmatch(paper):
        # 10x15 is centimetres and 11x17 inches, so neither can be taken for granted.
        raise InputError(f"{quoted(paper)} has no unit", f"write {paper}in or {paper}cm")
    size = parse_size(paper)
    if min(size) < SHORTEST_SIDE or max(size) > LONGEST_SIDE:
        cause = f"paper of {format_size(*size)} cannot be used"
        hint = f"each side must be from {SHORTEST_SIDE:g} to {LONGEST_SIDE:,g} mm; check the unit"
        raise InputError(cause, hint)
    return size


def paper_name(paper: str) -> str:
    """As it is written in a sentence."""
    return paper.capitalize() if paper in PAPERS else paper.replace("x", " × ")
