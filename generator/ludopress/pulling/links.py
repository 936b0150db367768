"""Takes a link to a Google Sheet, as a browser shows it; returns the address of its export."""

import re
from typing import Literal, NamedTuple
from urllib.parse import parse_qs, urlencode, urlsplit, urlunsplit

from ludopress.problems import InputError, quoted

Kind = Literal["csv", "xlsx"]

_SHEET = re.compile(r"(?:/a/[^/]+)?(?:/u/\d+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(?:/.*)?")
_SHEETS, _DRIVE = "docs.google.com", "drive.google.com"
_COPY = "open the sheet, and copy the whole address from the browser, in quotes"


class Link(NamedTuple):
    export: str
    whole: bool
    """It is to a Google Sheet, and names none of its tabs."""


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

    # The tab that is on show is named after the #, and the query may still name another.
    given = {
        key: v[-1] for text in (parts.query, parts.fragment) for key, v in parse_qs(text).items()
    }
    host, scheme = parts.netloc, parts.scheme
    if parts.hostname in (_SHEETS, _DRIVE):
        host, scheme = _SHEETS, "https"
    if found := _SHEET.fullmatch(parts.path):
        published, key = found.groups()
    elif host == _SHEETS:
        published, key = None, _key_in_other_link(parts.path, given)
    else:
        return Link(urlunsplit(parts._replace(fragment="")), whole=False)

    query: dict[str, str] = {"output" if published else "format": kind}
    if kind == "csv" and "gid" in given:
        query |= {"gid": given["gid"]} | ({"single": "true"} if published else {})
    if "resourcekey" in given:
        query |= {"resourcekey": given["resourcekey"]}
    path = f"/spreadsheets/d/e/{key}/pub" if published else f"/spreadsheets/d/{key}/export"
    return Link(urlunsplit((scheme, host, path, urlencode(query), "")), whole="gid" not in given)


def _key_in_other_link(path: str, given: dict[str, str]) -> str:
    """Drive's links, and those of sheets made long ago."""
    key = given.get("key") or given.get("id") or ""
    if found := re.match(r"/file(?:/u/\d+)?/d/([\w-]+)", path):
        key = found[1]
    if not re.fullmatch(r"[\w-]+", key):
        raise InputError("this link is not to a spreadsheet", _COPY)
    return key
