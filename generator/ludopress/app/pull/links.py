"""Takes a link to a Google Sheet, as a browser shows it; returns the address of its export."""

import re
from typing import Literal, NamedTuple
from urllib.parse import SplitResult, unquote_plus, urlencode, urlsplit, urlunsplit

from ludopress.base.problems import InputError, quoted

Kind = Literal["csv", "xlsx"]

_SHEET = re.compile(r"(?:/a/[^/]+)?(?:/u/\d+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)([/&%\\].*)?")
_SHEETS, _DRIVE = "docs.google.com", "drive.google.com"
_COPY = "open the sheet, and copy the whole address from the browser, in quotes"
_COPY_TAB = "copy the whole address from the browser while the tab is on show"
_ENCODED = re.compile(r"%(?:23|3F|26)(gid|sheet|range)(?:=|%3D)", re.IGNORECASE)
_SETTING = re.compile(r"[?#&;](\w+)=(.*?)(?=[#&]|[?;]\w+=|$)")
CELLS = re.compile(r"([A-Z]{0,3})(\d{0,7})(?::([A-Z]{0,3})(\d{0,7}))?", re.IGNORECASE)


class Link(NamedTuple):
    export: str
    kind: Kind
    """Of the file at that address."""
    whole: bool = False
    """It is to a Google Sheet, and names none of its tabs."""
    tab: str = ""
    """The name of the tab that is asked for."""
    cells: str = ""
    """The range that is asked for. The export is cut to it, unless that is a workbook."""


def link_of(url: str, kind: Kind) -> Link:
    """A link to anything but a sheet is taken to be that of the file itself."""
    url = url.strip().strip("<>")
    url = f"https://{url}" if url.startswith((_SHEETS, _DRIVE)) else url
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not url.isprintable():
        raise InputError(f"{quoted(url)} is not a link", _COPY)
    if parts.username is not None:
        raise InputError("the link holds a user's name, and pull never signs in", _COPY)

    given = _settings(parts)
    host, scheme = parts.netloc, parts.scheme
    if parts.hostname in (_SHEETS, _DRIVE):
        host, scheme = _SHEETS, "https"
    if found := _SHEET.fullmatch(parts.path):
        published, key, _ = found.groups()
    elif host == _SHEETS:
        published, key = None, _key_in_other_link(parts.path, given)
    else:
        return Link(urlunsplit(parts._replace(fragment="")), kind)

    gid, tab, cells = _choice(given)
    # Google's export knows a tab only by its number. Its query service knows names, but answers a
    # wrong one with the first tab, and blanks a cell such as "X" in a column of numbers.
    fetched: Kind = "xlsx" if tab else kind
    query: dict[str, str] = {"output" if published else "format": fetched}
    if kind == "csv":
        _check_choice(given, gid, tab)
    if fetched == "csv":
        query |= {"gid": gid, "single": "true" if published and gid else "", "range": cells}
    query |= {"resourcekey": given.get("resourcekey", "")}
    path = f"/spreadsheets/d/e/{key}/pub" if published else f"/spreadsheets/d/{key}/export"
    settings = urlencode({name: value for name, value in query.items() if value})
    whole = not (gid or tab or (cells and not _is_cells(cells)))
    return Link(urlunsplit((scheme, host, path, settings, "")), fetched, whole, tab, cells)


def _settings(parts: SplitResult) -> dict[str, str]:
    """The last of each wins: the tab on show comes after the #, and the query may name another."""
    # Undoes what a shell, a web page's source or an email does to a link.
    text = urlunsplit(parts).replace("\\", "").replace("&amp;", "&")
    text = _ENCODED.sub(r"&\1=", text)
    pairs = ((name.lower(), unquote_plus(value).strip()) for name, value in _SETTING.findall(text))
    given = {name: value for name, value in pairs if value}
    # After the #, one cell or row is only where the cursor was.
    marked = re.fullmatch(r"[A-Z]*(\d+)(:[A-Z]*\1)?", given.get("range", ""))
    if marked and "range=" in parts.fragment:
        del given["range"]
    return given


def _choice(given: dict[str, str]) -> tuple[str, str, str]:
    """The tab's number or else its name, and the range. Each may be empty."""
    gid, tab, cells = (given.get(name, "") for name in ("gid", "sheet", "range"))
    named, _, cells = cells.rpartition("!")
    cells = cells.replace("$", "")
    if named:
        gid, tab = "", re.sub("^'(.*)'$", lambda name: name[1].replace("''", "'"), named)
    if cells and not _is_cells(cells):
        # A named range says which tab it is on.
        return gid, "", cells
    return gid, "" if gid else tab, cells


def _is_cells(text: str) -> bool:
    return bool(CELLS.fullmatch(text)) and not text.isalpha()


def _check_choice(given: dict[str, str], gid: str, tab: str) -> None:
    """Refuses what Google would answer with other rows than the link shows."""
    if gid and not gid.isdecimal():
        raise InputError(f"the link's gid, {quoted(gid, 40)}, is not a tab's number", _COPY_TAB)
    if "rangeid" in given and not (gid or tab):
        raise InputError("the link leads to a named range, and does not say its tab", _COPY_TAB)
    if given.get("tq", "select *").lower() != "select *":
        hint = "take tq= out of the link, and choose cards with --where when you build"
        raise InputError("the link holds a query, which pull does not run", hint)


def _key_in_other_link(path: str, given: dict[str, str]) -> str:
    """Drive's links, and those of sheets made long ago."""
    key = given.get("key") or given.get("id") or ""
    if found := re.match(r"/file(?:/u/\d+)?/d/([\w-]+)", path):
        key = found[1]
    if not re.fullmatch(r"[\w-]+", key):
        raise InputError("this link is not to a spreadsheet", _COPY)
    return key
