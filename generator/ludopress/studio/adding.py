"""Takes files that were dropped or chosen; puts each where the game looks for it.

The game is read as if they were all in place, and asks for what it lacks. So a cell that says
`art/imp.png` gets a dropped `imp.png`, in a place where the command line finds it too.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from ludopress.app.load import LOADER
from ludopress.base.problems import InputError, Problems, listed, quoted
from ludopress.declarative.model import DesignerSpec
from ludopress.game.spec import Spec
from ludopress.spec.files import MEGABYTE, is_folder
from ludopress.spec.options import LoadOptions
from ludopress.spec.suffixes import JSON, PICTURES, SPREADSHEETS
from ludopress.spec.unsaved import standing_in
from ludopress.studio.drafts import Edit, check_name
from ludopress.studio.project import Project

Files = dict[str, bytes]
"""By their paths, with the folders that were dropped."""

MAX_DROP_BYTES = 32 * MEGABYTE

_SPECS = ("game.yaml", "game.yml")
_TEXTS = (".yaml", ".yml", *JSON, ".txt")
_ASIDE = re.compile(r"credits|licen[cs]e|notes|read.?me|strings|rules|rulebook", re.I)
_SPEC = re.compile(rb"(?m)^(\xef\xbb\xbf)?(decks|game):")
LAYOUT = re.compile(rb"(?m)^(\xef\xbb\xbf)?(front|extends):")
_ROUNDS, _MOST_NAMED = 3, 12


def check_path(name: str) -> None:
    for step in name.split("/"):
        check_name(step)
    if name.lower().endswith((".py", ".pyc")):
        raise InputError(f"{quoted(name)} is code, which is never taken in", "copy it yourself")


def unwrapped(files: Files) -> Files:
    """Without the folder round them all, if that is a game's own and not one of its pictures."""
    while len({name.partition("/")[0] for name in files}) == 1:
        inner = {name.partition("/")[2]: data for name, data in files.items()}
        if "" in inner or not (spec_in(inner) or _lists(n for n in inner if "/" not in n)):
            break
        files = inner
    return files


def spec_in(files: Files) -> str | None:
    yamls = [n for n in sorted(files) if "/" not in n and _suffix(n) in (".yaml", ".yml")]
    named = (name for name in yamls if name.lower() in _SPECS)
    return next(named, None) or next((name for name in yamls if _SPEC.search(files[name])), None)


def add_files(edit: Edit, project: Project, options: LoadOptions, files: Files) -> list[str]:
    """Returns their names in the project. A card list that the game lacks becomes a deck."""
    root, files, has_spec = project.root, dict(files), bool(spec_in(files))
    for round_ in range(_ROUNDS):
        trial = {project.drafts.path(name): data for name, data in files.items()}
        spec, asked = _reading(project, options, edit.written | trial)
        wanted = {path.relative_to(root).as_posix() for path in asked if root in path.parents}
        moves = _moves([name for name in files if name not in wanted], wanted, files)
        files = {moves.get(name, name): data for name, data in files.items()}
        decks: dict[str, str] = {}
        if not (round_ or has_spec) and (spec is None or isinstance(spec.values, DesignerSpec)):
            known = spec.values.decks if spec else {}
            is_new = not (spec or "decks:" in edit.text(project.spec_name))
            idle = {name: data for name, data in files.items() if name not in wanted}
            decks = _decks(idle, known, is_new=is_new)
            if is_new and not decks and (faces := _as_faces(idle)):
                decks = {name: name for name in {path.partition("/")[0] for path in faces.values()}}
            else:
                faces = _among_faces(idle, [deck.cards for deck in known.values()], project)
            files = {faces.get(name, name): data for name, data in files.items()}
            if decks:
                project.set_in_spec(edit, {("decks", d, "cards"): n for d, n in decks.items()})
        if not (moves or decks):
            break
    for name, data in files.items():
        edit.write(name, data)
    return list(files)


def unused(added: Iterable[str], project: Project, read: Collection[Path]) -> list[str]:
    """A note of the added files that the game did not read, if there are any."""
    known = {str(path).casefold() for path in read}
    there = project.drafts.files.keys()
    paths = {name: project.root / name for name in added}
    idle = [
        quoted(name)
        for name, path in paths.items()
        if str(path).casefold() not in known and (path in there or path.is_file())
    ]
    if len(idle) > _MOST_NAMED:
        idle[_MOST_NAMED - 1 :] = [f"{len(idle) - _MOST_NAMED + 1:,} more"]
    return [f"Added, but not used: {listed(idle)}."] if idle else []


def _reading(
    project: Project, options: LoadOptions, files: Mapping[Path, bytes]
) -> tuple[Spec[Any, Any] | None, set[Path]]:
    """The game's spec, and every file that it asks for, found or not."""
    loaded, problems = None, Problems()
    with standing_in(project.drafts.files | dict(files)) as unsaved, suppress(InputError):
        LOADER.generate(loaded := LOADER.load(project.source, options, problems), problems)
    return loaded if isinstance(loaded, Spec) else None, unsaved.read


def _moves(idle: list[str], wanted: set[str], files: Files) -> dict[str, str]:
    """Each file goes to the wanted path that ends most like its own, if that is plain."""
    by_name: dict[str, list[str]] = {}
    for path in sorted(wanted - set(files), key=lambda path: (len(path), path)):
        with suppress(InputError):
            check_path(path)
            by_name.setdefault(_steps(path)[0], []).append(path)

    def likeness(name: str, path: str) -> int:
        pairs = zip((*_steps(name), "/"), (*_steps(path), "\\"), strict=False)
        return next(number for number, (one, other) in enumerate(pairs) if one != other)

    moves = {}
    for name in idle:
        paths = by_name.get(_steps(name)[0], [])
        most = max((likeness(name, path) for path in paths), default=0)
        best = [path for path in paths if likeness(name, path) == most]
        # One name is looked for from several folders, and so ends several paths.
        if best and all(path.endswith(best[0]) for path in best):
            moves[name] = best[0]
    takers = Counter(moves.values())
    return {name: path for name, path in moves.items() if takers[path] == 1}


def _decks(idle: Files, known: Collection[str], *, is_new: bool) -> dict[str, str]:
    """The `cards` of each new deck, by its name."""
    lists = _lists(name for name, data in idle.items() if not LAYOUT.search(data[:MEGABYTE]))
    sources = [name for name in lists if _suffix(name) in SPREADSHEETS and not _is_aside(name)]
    if not sources:
        sources = [name for name in idle if _suffix(name) == ".pdf" and not _is_aside(name)]
    if is_new and not sources:
        has_pictures = any(_suffix(name) in PICTURES for name in idle)
        sources = [name for name in lists if not (has_pictures and _is_aside(name))][:1]
    decks: dict[str, str] = {}
    for source in sources:
        name = PurePosixPath(source).stem
        while name in known or name in decks:
            name += " 2"
        decks[name] = source
    return decks


def _as_faces(idle: Files) -> dict[str, str]:
    """With no list, pictures are finished cards. Returns their places, all in one folder."""
    pictures = [name for name in idle if _suffix(name) in PICTURES]
    is_gathered = len({name.partition("/")[0] for name in pictures}) == 1 and "/" in pictures[0]
    return {name: name if is_gathered else f"faces/{name}" for name in pictures}


def _among_faces(idle: Files, sources: Iterable[object], project: Project) -> dict[str, str]:
    """Loose pictures join the game's folder of faces, if that is its only deck."""
    [source, *others] = [*sources] or [None]
    if others or not isinstance(source, str):
        return {}
    with standing_in(project.drafts.files):
        folder = project.root / source
        if not is_folder(folder):
            return {}
    loose = (name for name in idle if "/" not in name and _suffix(name) in PICTURES)
    return {name: (PurePosixPath(source) / name).as_posix() for name in loose}


def _lists(names: Iterable[str]) -> list[str]:
    """With the likeliest first."""
    kinds = (*SPREADSHEETS, *_TEXTS)
    found = (name for name in names if _suffix(name) in kinds)
    return sorted(found, key=lambda name: (_is_aside(name), kinds.index(_suffix(name)), name))


def check_size(name: str, size: int) -> None:
    if size > MAX_DROP_BYTES:
        hint = "copy it into the project's folder yourself"
        raise InputError(f"{quoted(name)} is over {MAX_DROP_BYTES // MEGABYTE} MB", hint)


def _steps(path: str) -> list[str]:
    return path.casefold().split("/")[::-1]


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def _is_aside(name: str) -> bool:
    return bool(_ASIDE.fullmatch(PurePosixPath(name).stem))
