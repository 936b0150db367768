"""Takes a folder of finished faces; returns its cards, with backs and copies from their names."""

import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ludopress.base.problems import InputError, Place, Problems, listed, quoted
from ludopress.spec.cardlists import limits
from ludopress.spec.cardlists.model import CardList, Role, Row
from ludopress.spec.files import is_file, names_in, shown
from ludopress.spec.locales import as_text
from ludopress.spec.suffixes import PICTURES

ROLES: dict[str, Role] = {"name": "name", "image": "image", "back": "back", "count": "count"}

_BACK = "backs?|backside|reverse|dos|verso|rückseiten?|rueckseiten?|reverso|dorso|retro|achterkant"
_FRONT = "fronts?|faces?|recto|vorderseiten?|anverso|fronte|voorkant"
_SIDE = rf"(?:cards?[ _-]?)?(?:(?P<back>{_BACK})|{_FRONT})"
_APART = r"[ _.-]"
_SIDES = (
    rf"(?P<rest>){_APART}*{_SIDE}{_APART}*",
    rf"(?P<rest>.+?){_APART}*[\[(]{_SIDE}[\])]",
    rf"(?P<rest>.+?)(?:{_APART}+|(?<=\d)|(?-i:(?<=[a-z])(?=[A-Z]))){_SIDE}",
    rf"{_SIDE}(?:{_APART}+|(?=\d))(?P<rest>.+)",
    rf"(?P<rest>.+?){_APART}+{_SIDE}{_APART}*(?P<number>\d+)",
)
# "Imp (2)" is a copy that Windows made, and "imp@2x" and "imp_2x" are sizes.
_COUNTS = (
    rf"(?P<rest>.+?)(?:{_APART}+[x×]|{_APART}*\([x×] ?|{_APART}*\[[x×]?)(?P<count>\d+)[\])]?",
    rf"(?P<count>\d+)[x×]{_APART}+(?P<rest>.+)",
)
_BRACKETED = r"(?i)\[(face|front|back|all), ?(\d+)\]$"
"""As in ``imp[face,3]``."""
_ANY_CARD = r"(?:\d*|cards?|deck|all|common|default|shared|generic)"


class _File(NamedTuple):
    way: str
    """From the folder."""
    name: str
    """Without its side and its count."""
    side: str
    """front, back, or empty."""
    copies: str


def pictures_in(folder: Path) -> list[str]:
    """The way to each, also in such subfolders as `fronts` and `backs`, in natural order."""
    inner = [n for n in names_in(folder) if re.fullmatch(_SIDE, as_text(n), re.I)]
    ways = [*names_in(folder), *(f"{n}/{file}" for n in inner for file in names_in(folder / n))]
    ways = [way for way in ways if not PurePosixPath(way).name.startswith((".", "~"))]
    for suffixes in (PICTURES, (".pdf",)):
        found = [way for way in ways if way.lower().endswith(suffixes)]
        if found := [as_text(way) for way in found if is_file(folder / way)]:
            return sorted(found, key=_natural)
    return []


def read_picture_folder(folder: Path, problems: Problems) -> CardList:
    files = list(map(_parsed, pictures_in(folder)))
    if len(files) > limits.MAX_ROWS:
        raise limits.past_limit(limits.MAX_ROWS, "pictures", Place(shown(folder)))
    fronts = {_key(file.name) for file in files if file.side != "back"}
    backs: dict[str, _File] = {}
    faces = []
    for file in files:
        place = Place(shown(folder / file.way))
        if file.side != "back":
            faces.append(file)
        elif (key := _backed(file, fronts, folder)) is None:
            hint = "if it is the back of every card, call it back; if of one, name it after that"
            problems.warn("no face has this name, so it is printed as a face", hint, place=place)
            faces.append(file._replace(name=PurePosixPath(file.way).stem))
        elif backs.setdefault(key, file) is not file:
            cause = f"this and {quoted(backs[key].way)} are backs for the same cards"
            problems.error(cause, "keep one, or name each after its face", place=place)
    if not faces:
        hint = "put a picture of each card in it, as PNG, JPEG or SVG"
        raise InputError("the folder holds no faces", hint, place=Place(shown(folder)))
    _warn_of_twins(faces, folder, problems)

    rows = []
    for face in sorted(faces, key=lambda face: _natural(face.name)):
        place, back = Place(shown(folder / face.way)), backs.get(_key(face.name)) or backs.get("")
        cells = (face.name or face.way, face.way, back.way if back else "", face.copies)
        copies = int(face.copies or 1)
        if copies > limits.MAX_ROW_COPIES:
            cause = f"the name asks for more copies than the limit of {limits.MAX_ROW_COPIES:,}"
            raise InputError(cause, "rename the file", place=place)
        rows.append(Row(dict(zip(ROLES, cells, strict=True)), copies, place))
    notes = ["Each picture is a card."]
    if "" in backs:
        notes.append(f"{quoted(backs[''].way)} is their back.")
    notes += _passed(folder, {PurePosixPath(file.way).parts[0] for file in files})
    return CardList(
        folder.name, tuple(ROLES), ROLES, tuple(rows), True, tuple(notes), unlisted=True
    )


def _parsed(way: str) -> _File:
    path = PurePosixPath(way)
    name = re.sub(_BRACKETED, r"[\1][\2]", path.stem).replace("[all]", "")
    count = side = ""
    for _ in range(2):  # the count may come before the side, or after it
        if not count and (found := _first(_COUNTS, name)):
            name, count = found["rest"], found["count"]
        if not side and (found := _first(_SIDES, name)):
            name = f"{found['rest']} {found.groupdict().get('number', '')}".strip()
            side = "back" if found["back"] else "front"
    if len(path.parts) > 1 and (found := re.fullmatch(_SIDE, path.parts[0], re.I)):
        side = "back" if found["back"] or (side == "back" and not name) else side or "front"
    return _File(way, name, side, count)


def _first(patterns: tuple[str, ...], name: str) -> re.Match[str] | None:
    return next(filter(None, (re.fullmatch(pattern, name, re.I) for pattern in patterns)), None)


def _backed(back: _File, fronts: set[str], folder: Path) -> str | None:
    """The key of its face; empty if it is for all; None if it is a card, such as "Strike Back"."""
    if (key := _key(back.name)) in fronts and key:
        return key
    general = re.fullmatch(_ANY_CARD, key) or key == _key(as_text(folder.name))
    if general or (len(fronts) > 1 and all(front.startswith(key) for front in fronts)):
        return ""
    return "" if "/" in back.way and re.search(_BACK, back.way.partition("/")[0], re.I) else None


def _key(name: str) -> str:
    return " ".join(word.lstrip("0") or "0" for word in re.findall(r"\d+|[^\W\d_]+", name.lower()))


def _natural(name: str) -> tuple[list[int | str], str]:
    """2 comes before 10."""
    parts = re.split(r"(\d+)", name.casefold())
    return [int(part) if n % 2 else part for n, part in enumerate(parts)], name


def _warn_of_twins(faces: list[_File], folder: Path, problems: Problems) -> None:
    seen: dict[PurePosixPath, _File] = {}
    for face in faces:
        if (first := seen.setdefault(PurePosixPath(face.way).with_suffix(""), face)) is not face:
            cause = f"{quoted(first.way)} and {quoted(face.way)} are both printed"
            hint = "if they are one card, keep each kind of file in a folder of its own"
            problems.warn(cause, hint, place=Place(shown(folder)))
            return


def _passed(folder: Path, read: set[str]) -> list[str]:
    names = [name for name in names_in(folder) if as_text(name) not in read and name[0] not in ".~"]
    others = [
        quoted(as_text(name))
        for name in names
        if not name.endswith(("output", "playtests", ".yaml", ".yml"))
    ]
    others[8:] = [f"{len(others) - 8:,} more"] * (len(others) > 8)
    return [f"Not printed: {listed(others)}."] if others else []
