"""Takes the columns of a list; returns each one's role.

The user's word comes first, then the heading, and last what the column holds. A quantity is never
guessed from content: serial numbers and years look just the same.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from ludopress.base.problems import listed, quoted
from ludopress.spec.cardlists.copies import is_whole
from ludopress.spec.cardlists.kinds import kind_of, usual_kind
from ludopress.spec.cardlists.languages import translation_of
from ludopress.spec.cardlists.model import SHARED_ROLES, Role
from ludopress.spec.cardlists.table import Table, tidy
from ludopress.spec.cardlists.vocabulary import LOOSE, Meaning, is_label, is_loose, meanings

Samples = dict[str, list[str]]
"""Each column's first cells, leaving out the empty ones."""


def find_column(given: str, columns: Sequence[str]) -> str | None:
    """The column that a user means by a name, in any case, or by a number from 1."""
    by_name = {column.casefold(): column for column in columns}
    by_number = {str(number): column for number, column in enumerate(columns, 1)}
    key = " ".join(tidy(given).split()).casefold()
    return by_name.get(key) or by_name.get(f"column {key}") or by_number.get(key)


def assign_roles(
    table: Table, samples: Samples, given: dict[str, Role], *, headed: bool
) -> dict[str, Role]:
    roles = _given_roles(table, list(samples), given)
    for column in samples:
        if column.startswith("_") or translation_of(column):
            roles.setdefault(column, "hidden")
    free = {column: cells for column, cells in samples.items() if column not in roles}
    for column, role in _by_heading(free) if headed else ():
        if role not in roles.values():
            roles[column] = role
    guesses = []
    for column, role in _first_as_name(free) if headed else _by_content(free):
        if column not in roles and role not in roles.values():
            roles[column] = role
            guesses.append(f"{quoted(column)} is taken for the {role}")
    if guesses:
        table.notes.append(
            f"From what the cells hold, {listed(guesses)}; --column NAME=ROLE corrects that."
        )
    return {column: roles.get(column, "line") for column in samples}


def _given_roles(table: Table, columns: list[str], given: dict[str, Role]) -> dict[str, Role]:
    roles: dict[str, Role] = {}
    for name, role in given.items():
        column = find_column(name, columns)
        rival = next((other for other in roles if roles[other] == role and other != column), None)
        if column and rival and role not in SHARED_ROLES:
            table.error(
                None,
                f"{quoted(rival)} and {quoted(column)} are both given the role {role}",
                "give one of them another role, such as line",
            )
        elif column:
            roles[column] = role
    return roles


def _by_heading(samples: Samples) -> list[tuple[str, Role]]:
    """Columns with the role that their heading names, the strongest claim first."""
    languages = Counter(found.language for column in samples for found in meanings(column))
    claims: list[tuple[str, Meaning]] = []
    for column, cells in samples.items():
        if options := _possible(column, cells):
            # "Art" is a picture among English headings, and a type among German ones.
            role = max(options, key=lambda option: languages[option.language]).role
            claims.append((column, min(option for option in options if option.role == role)))
    claims.sort(key=lambda claim: (claim[1].rank >= LOOSE, not samples[claim[0]], claim[1].rank))
    return [(column, meaning.role) for column, meaning in claims]


def _possible(column: str, cells: list[str]) -> list[Meaning]:
    """A heading's meanings, without those that the cells rule out."""
    options = list(meanings(column))
    roles, kind = {option.role for option in options}, usual_kind(cells)
    if roles == {"count"} and is_loose(column):
        return options if cells and all(map(is_whole, cells)) else []
    if roles == {"name", "count"}:
        # "Nombre" is a name in Spanish and a quantity in French.
        return [option for option in options if kind == "number" or option.role == "name"]
    if roles <= {"image", "icon"} and is_loose(column) and kind in ("sentence", "number"):
        return []
    if kind == "picture" and "image" in roles:
        return [option for option in options if option.role == "image"]
    if kind == "picture" and roles == {"text"}:
        return [option._replace(role="image", rank=99) for option in options]
    if kind == "number" and roles == {"name"}:
        # "Card" above 1, 2, 3 is a serial number, but a card may well be named 7.
        return [option for option in options if option.rank < 2]
    return options


def _first_as_name(samples: Samples) -> Iterator[tuple[str, Role]]:
    """Designers often head the names with what the cards are: "Spell", "Monster"."""
    for column, cells in samples.items():
        if usual_kind(cells) != "number" and not is_label(column):
            if not meanings(column) and usual_kind(cells) == "words" and _varied(cells):
                yield column, "name"
            return


def _by_content(samples: Samples) -> Iterator[tuple[str, Role]]:
    """Guesses for a list with no header, the better of two for one role first."""
    kinds = {column: usual_kind(cells) for column, cells in samples.items()}
    rows = max(map(len, samples.values()), default=0)
    prose = [column for column in samples if kinds[column] in ("words", "sentence", None)]
    for column in prose:
        cells = samples[column]
        short = kinds[column] != "sentence" and _length(cells) <= 40
        if short and _varied(cells) and 2 * len(cells) > rows:
            yield column, "name"
    for column in sorted(prose, key=lambda column: -_length(samples[column])):
        if 3 * sum(kind_of(cell) == "sentence" for cell in samples[column]) >= len(samples[column]):
            yield column, "text"
    pictures = [column for column in samples if kinds[column] == "picture"]
    # Art is more often a photograph or a painting, and an emblem more often an SVG.
    for column in sorted(pictures, key=lambda column: samples[column][0].lower().endswith(".svg")):
        yield column, "image"
    for column in samples:
        if kinds[column] == "colour":
            yield column, "colour"
    if len(samples) == 1:
        yield next(iter(samples)), "name"


def _varied(cells: list[str]) -> bool:
    return 2 * len(set(cells)) > len(cells)


def _length(cells: list[str]) -> float:
    return sum(map(len, cells)) / max(len(cells), 1)
