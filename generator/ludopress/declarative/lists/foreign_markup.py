"""Takes a card list; warns once of each kind of other tools' markup that will print as typed."""

import re

from ludopress.base.problems import Problems, quoted
from ludopress.spec.cardlists import CardList

# A word that starts like a path is one: C:\new, or \\server\new.
_LINE_BREAK = r"(?<!\S)(?![(\"']?(?:[A-Za-z]:\\|\\\\|\.+\\))\S*?(\\n)"
_FILE_ROLES = ("image", "icon", "back", "hidden")


def hint_at_markup(cards: CardList, markup: str, problems: Problems) -> None:
    signs = {"basic": "<\\", "html": "\\"}.get(markup, "")
    for row in cards.rows:
        whole = "".join(row.cells.values())
        if "<" in whole and "<" in signs:
            from ludopress.printing.layout.text.tags import TAG

            if tag := next(filter(None, map(TAG.search, row.cells.values())), None):
                message = f"HTML such as {quoted(tag[0])} is printed as typed"
                problems.warn(message, "to have it read, use --markup html", place=row.place)
                signs = signs.replace("<", "")
        if "\\n" in whole and "\\" in signs:
            cells = (c for name, c in row.cells.items() if cards.roles[name] not in _FILE_ROLES)
            if any(re.search(_LINE_BREAK, cell) for cell in cells):
                hint = "to have it read as a line break, use --markup escapes"
                problems.warn("\\n is printed as typed", hint, place=row.place)
                signs = signs.replace("\\", "")
