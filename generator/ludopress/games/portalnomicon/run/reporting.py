"""Takes a finished run; returns what `scratch` says of it."""

from collections.abc import Iterator

from ludopress.games.portalnomicon.data import Data
from ludopress.games.portalnomicon.run.ranks import expected_ranks, table
from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import Run, RunFolder, counted

_OPENED = ("proof", "print", "records", "table")
"""The roles of the files that a user wants to see first."""
_WORTH_A_TABLE = 50
"""For fewer cards, the expected ranks are mostly margin, and are only in the manifest."""


def prospects(run: Run[Spec, Data]) -> Iterator[str]:
    edition = run.edition
    for number, odds in enumerate(edition.data.odds, 1):
        yield (
            f"Board {number} ({edition.spec.difficulty}): grade {odds.grade:.1%}; "
            f"{odds.accepted:.0%} of shuffles accepted; the best play reaches the top rank on "
            f"about {odds.dealt:.0%} of dealt cards"
        )
    if len(run.serials) >= _WORTH_A_TABLE:
        yield from table(expected_ranks(edition, run.serials))


def where_to_look(folder: RunFolder, run: Run[Spec, Data], made: int) -> Iterator[str]:
    """After a top-up it names only the new cards' files, as the others may have been printed."""
    *earlier, latest = run.orders
    first = next(path for role in _OPENED for path in folder.paths(role, start=latest.start))
    kept = len(run.serials) - made
    before = f", {kept:,} of them earlier" if made and kept else " already" * (not made)
    yield f"{counted(len(run.serials), 'card')} dealt{before}: open {first}"
    pdfs = [p.name for p in folder.paths("print", start=latest.start) if p.match("cards*.pdf")]
    if pdfs and (earlier or len(pdfs) > 1):
        files = " to ".join(dict.fromkeys([pdfs[0], pdfs[-1]]))
        tickets = "".join(f", with {path.name}" for path in folder.paths("ticket")[-1:])
        yield f"  for cards {latest[0]:,} to {latest[-1]:,}, print {files}{tickets}"
    yield f"  {folder.run_file.parent} holds the seed and the answers: keep it to yourself"
