"""Takes PDFs; says which of their pages to read next, until enough cards have been seen.

Nothing is known of which pages hold cards, or how many. So pages are drawn at random in rounds,
and each round learns from those before it how many more it takes.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ludopress.base.problems import counted, quoted
from ludopress.runs.manifest import File

_CARDS_ON_A_SHEET = 4
"""As on SRA3. A PDF that is short by this guess is read whole, and in order."""


@dataclass
class Pdf:
    file: File
    pages: int
    read: int = 0
    """How many of its pages have been drawn."""
    found: int = 0
    """The cards on them."""
    pieces: int = 0
    """Besides each card's first."""
    _seed: int = field(default_factory=lambda: random.SystemRandom().getrandbits(64))

    @property
    def done(self) -> bool:
        return self.read == self.pages

    @property
    def size(self) -> int:
        """Its cards; or, if no manifest says, a guess."""
        return len(self.file.serials) or self.pages

    def draw(self, count: int) -> Sequence[int]:
        """That many pages that have not been drawn before, or all that are left."""
        first, self.read = self.read, min(self.pages, self.read + count)
        if self.read - first == self.pages:
            return range(self.pages)
        order = list(range(self.pages))
        random.Random(self._seed).shuffle(order)
        return sorted(order[first : self.read])


def rounds(pdfs: Sequence[Pdf], wanted: int | None) -> Iterator[dict[int, Sequence[int]]]:
    """Pages by the PDF's index. Add to each one's ``found`` before asking for the next round.

    Every PDF gives its share of the cards that are ``wanted``, and at least one. None is for all.
    """
    cards = sum(len(pdf.file.serials) or _CARDS_ON_A_SHEET * pdf.pages for pdf in pdfs)
    if wanted is None or cards <= wanted:
        yield {n: pdf.draw(pdf.pages) for n, pdf in enumerate(pdfs)}
        return
    # The shares are dealt again if a PDF runs out before it has given its own.
    while (short := wanted - sum(pdf.found for pdf in pdfs)) > 0:
        left = {n: pdf for n, pdf in enumerate(pdfs) if not pdf.done}
        if not (total := sum(pdf.size for pdf in left.values())):
            return
        shares = {n: pdf.found + math.ceil(short * pdf.size / total) for n, pdf in left.items()}
        while behind := [n for n in left if pdfs[n].found < shares[n] and not pdfs[n].done]:
            yield {n: pdfs[n].draw(_pages_for(pdfs[n], shares[n])) for n in behind}


def _pages_for(pdf: Pdf, share: int) -> int:
    """Half of what it should take, as pages beyond the share are time lost."""
    cards_a_page = (pdf.found + pdf.size / pdf.pages) / (pdf.read + 1)
    pages = max(1, int((share - pdf.found) / cards_a_page / 2))
    # With no manifest the first guess may be far out, so it feels its way.
    return pages if pdf.file.serials else min(pages, pdf.read + 1)


def odd_lengths(pdfs: Sequence[Pdf]) -> Iterator[str]:
    """Parts of one run that hold as many cards as each other must have as many pages."""
    alike: dict[tuple[str, int], list[Pdf]] = defaultdict(list)
    files_of_part = Counter(pdf.file.serials for pdf in pdfs)
    for pdf in pdfs:
        # A part with a file for each board does not say how its cards are shared among them.
        if pdf.file.serials and files_of_part[pdf.file.serials] == 1:
            unnumbered = "".join(char for char in pdf.file.name if not char.isdigit())
            alike[unnumbered, pdf.size].append(pdf)
    for group in alike.values():
        tally = Counter(pdf.pages for pdf in group)
        _, usual = max((count, pages) for pages, count in tally.items())
        for pdf in group:
            if pdf.pages != usual:
                yield (
                    f"{quoted(pdf.file.name)} has {counted(pdf.pages, 'page')}, where other parts "
                    f"of {counted(pdf.size, 'card')} have {usual:,}"
                )
