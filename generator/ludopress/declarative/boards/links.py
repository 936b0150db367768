"""Takes the `links` of a board; returns their list, their ends, and how each kind is drawn."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import cycle
from string import ascii_uppercase
from typing import Any, NamedTuple, get_args

from ludopress.base.problems import InputError, Problems, did_you_mean, listed, quoted
from ludopress.declarative.art.themes import THEMES
from ludopress.declarative.boards.model import LINKS, LONGEST_LINK, MAX_LINKS, LinkKind, Style
from ludopress.declarative.decks.values import ink
from ludopress.declarative.lists.reading import edited
from ludopress.declarative.parts.lists import cells, one_list, with_column
from ludopress.declarative.parts.spec import Listed
from ludopress.declarative.race.effects import singular
from ludopress.declarative.race.spec import BoardSpec
from ludopress.printing.layout.templates.expressions import as_number
from ludopress.spec.cardlists import CardList
from ludopress.spec.cardlists.model import Row
from ludopress.spec.cardlists.roles import find_column
from ludopress.spec.folder import Folder

STYLES: tuple[Style, ...] = get_args(Style)
PLACING = ("from", "to")
_MOST_KINDS, _LONGEST_LABEL = 12, 9
_USUAL: dict[str, tuple[str, str]] = {
    word: look
    for words, look in {
        "road street highway bridge": ("solid", "#9a6a33"),
        "rail railway train tram": ("rail", "#33363d"),
        "river canal ferry sea water": ("wavy", "#1f6fb5"),
        "path trail footpath": ("dotted", "#2b7350"),
        "air flight tunnel": ("dashed", "#6b4392"),
    }.items()
    for word in words.split()
}


class Wish(NamedTuple):
    row: int
    ends: tuple[int, int] | None
    """None leaves them to the seed."""
    length: int


def reading_of(board: BoardSpec, folder: Folder) -> Listed:
    """From and To are too unlike a deck's headings to be found, unless they come first."""
    keys: dict[str, Any] = {"cards": board.links}
    quiet = copy(folder)
    quiet.problems = Problems()
    found = one_list(("board", "links"), Listed.model_construct(**keys), quiet)
    return Listed.model_construct(**keys, header="auto" if found.headed else 1)


def read_links(board: BoardSpec, places: int, folder: Folder) -> CardList:
    """It always has a Length. A number stands for a list of so many links with no ends."""
    if isinstance(board.links, int | None):
        count = min(round(1.6 * places), 2 * places - 3) if board.links is None else board.links
        rows = (Row({}, count, folder.spec.nearest(("board", "links")).place),)
        cards = CardList(LINKS, (), {}, rows, headed=True, unlisted=True)
    else:
        cards = one_list(("board", "links"), reading_of(board, folder), folder)
        cards = edited(cards, LINKS, folder)
    if cards.cards > MAX_LINKS:
        message = f"there are {cards.cards:,} links; the limit is {MAX_LINKS}"
        raise InputError(message, "use fewer", key=("links",))
    length = find_column("length", cards.columns) or "Length"
    cards = with_column(cards, length, "hidden", [r.cells.get(length) or "1" for r in cards.rows])
    own = (find_column(name, cards.columns) for name in (*PLACING, "style"))
    roles: Any = {column: "line" for column, role in cards.roles.items() if role == "cost"}
    return replace(cards, roles=cards.roles | roles | dict.fromkeys(filter(None, own), "hidden"))


def _column(cards: CardList, name: str) -> list[str]:
    column = find_column(name, cards.columns)
    return [row.cells[column] if column else "" for row in cards.rows]


def wishes_of(cards: CardList, names: Sequence[str]) -> list[Wish]:
    """One for each copy of each row."""
    found, problems, pairs = [], Problems(), Counter[frozenset[int]]()
    _check_headings(cards, names)
    columns = (_column(cards, name) for name in (*PLACING, "length"))
    for number, (row, start, end, length) in enumerate(zip(cards.rows, *columns, strict=True)):
        with problems.catching(row.place):
            if as_number(length) not in range(1, LONGEST_LINK + 1):
                hint = f"give a whole number from 1 to {LONGEST_LINK}"
                raise InputError(f"{quoted(length)} is not the length of a link", hint)
            ends = _ends(start, end, names) if row.copies and (start or end) else None
            if ends:
                pairs[frozenset(ends)] += row.copies
                if pairs[frozenset(ends)] > 2:
                    message = f"over two links join {quoted(start)} and {quoted(end)}"
                    raise InputError(message, "remove one")
            found += [Wish(number, ends, int(as_number(length)))] * row.copies
    problems.stop_if_failed()
    return found


def _check_headings(cards: CardList, names: Sequence[str]) -> None:
    """Ends under other headings would be passed over, and others chosen in their place."""
    if any(find_column(heading, cards.columns) for heading in PLACING):
        return
    places = set(map(_folded, names))
    for row in cards.rows:
        if len(named := [cell for cell in row.cells.values() if _folded(cell) in places]) > 1:
            message = f"this link names {listed(map(quoted, named))}, but under no From and To"
            raise InputError(message, "give their columns those headings", place=row.place)


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())


def _ends(start: str, end: str, names: Sequence[str]) -> tuple[int, int]:
    folded = list(map(_folded, names))
    if not (start and end):
        hint = "fill in both From and To; or neither, to have them chosen"
        raise InputError("this link has only one end", hint)
    for name in (start, end):
        if _folded(name) not in folded:
            raise InputError(f"there is no place called {quoted(name)}", did_you_mean(name, names))
        if folded.count(_folded(name)) > 1:
            raise InputError(f"several places are called {quoted(name)}", "give each its own name")
    if _folded(start) == _folded(end):
        raise InputError(f"this link leads from {quoted(start)} to itself", "change one end")
    return folded.index(_folded(start)), folded.index(_folded(end))


def label_radius(label: str) -> float:
    return max(3.4, 1.2 + 0.9 * len(label)) if label else 0


def kinds_and_labels(
    cards: CardList,
) -> tuple[tuple[LinkKind, ...], dict[str, str], dict[int, tuple[int, str]]]:
    """The kinds; what the letters on labels stand for; and by row, its kind and its label.

    A column that is the same throughout each kind goes in the key, and any other on the labels.
    """
    used = [number for number, row in enumerate(cards.rows) if row.copies]
    texts = [c for c in cards.columns if cards.roles[c] == "text" or c.lower().startswith("when ")]
    looks = zip(cells(cards, "type"), cells(cards, "colour"), _column(cards, "style"), strict=True)
    keys = [
        (*look, *(row.cells[column] for column in texts))
        for look, row in zip(looks, cards.rows, strict=True)
    ]
    groups = {keys[n]: [cards.rows[m] for m in used if keys[m] == keys[n]] for n in used}
    if len(groups) > _MOST_KINDS:
        message = f"the links are of {len(groups)} kinds; a key holds {_MOST_KINDS}"
        raise InputError(message, "use fewer types, colours and styles", key=("links",))
    lines = [c for c in cards.columns if cards.roles[c] == "line" and c not in texts]
    varied = [c for c in lines if any(len({r.cells[c] for r in g}) > 1 for g in groups.values())]
    kinds = _kinds(groups, [column for column in lines if column not in varied])
    letters = dict(zip(_letters(varied, {kind.tag for kind in kinds}), varied, strict=True))
    lengths, labels = [f"{as_number(cell):g}" for cell in _column(cards, "length")], {}
    for number in used:
        row, kind = cards.rows[number], list(groups).index(keys[number])
        facts = (f"{letter}{row.cells[c]}" for letter, c in letters.items() if row.cells[c])
        length = lengths[number] * any(lengths[n] != "1" for n in used)
        labels[number] = kind, " ".join(filter(None, (length + kinds[kind].tag, *facts)))
        if len(labels[number][1]) > _LONGEST_LABEL:
            hint = "shorten its cells, or hide a column by beginning its heading with _"
            message = f"{quoted(labels[number][1])} is too long for a link's label"
            raise InputError(message, hint, place=row.place)
    return kinds, letters, labels


def _letters(names: Sequence[str], taken: set[str]) -> list[str]:
    """Each name's initial, where that is free."""
    found: list[str] = []
    for name in names:
        free = (
            c for c in name.upper() + ascii_uppercase if c.isalpha() and c not in {*taken, *found}
        )
        found.append(next(free, "?"))
    return found


def _kinds(groups: dict[tuple[str, ...], list[Row]], alike: Sequence[str]) -> tuple[LinkKind, ...]:
    """No two look the same without colour: they differ in style, or else by a letter."""
    styles: dict[tuple[str, ...], Any] = {}
    for key, rows in groups.items():
        if key[1] and not ink(key[1]):
            hint = "write a word such as red, or a code such as #1f5f99"
            raise InputError(f"{quoted(key[1])} is not a colour", hint, place=rows[0].place)
        if (style := key[2].casefold()) and style not in STYLES:
            hint = did_you_mean(style, STYLES, otherwise=f"write {listed(STYLES, 'or')}")
            raise InputError(f"a link cannot be {quoted(key[2])}", hint, place=rows[0].place)
        styles |= {key: style} if style else {}
    usual = {key: _USUAL.get(singular(key[0].casefold()), ("", "")) for key in groups}
    for key in sorted(groups, key=lambda key: not usual[key][0]):
        taken = Counter(styles.values())
        styles.setdefault(key, min(filter(None, (usual[key][0], *STYLES)), key=taken.__getitem__))
    names = {
        key: " ".join(filter(None, (key[1] * key[1].isalpha(), key[0]))) or f"{styles[key]} link"
        for key in groups
    }
    shared = [key for key in groups if list(styles.values()).count(styles[key]) > 1]
    tags = dict(zip(shared, _letters([names[key] for key in shared], set()), strict=True))
    inks = cycle(THEMES["meadow"].inks if len(groups) > 1 else [""])
    return tuple(
        LinkKind(
            name=names[key] if len(groups) > 1 or key[0] else "link",
            colour=ink(key[1]) or usual[key][1] or next(inks),
            style=styles[key],
            tag=tags.get(key, ""),
            facts=" ".join(f"{c} {rows[0].cells[c]}." for c in alike if rows[0].cells[c]),
        )
        for key, rows in groups.items()
    )
