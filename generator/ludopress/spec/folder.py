"""The only way that a spec reaches other files: by name, inside its own folder."""

import os
import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from ludopress.base.blobs import Blob
from ludopress.base.problems import InputError, Place, Problems, did_you_mean, printable, quoted
from ludopress.spec.assets import Assets, asset_key
from ludopress.spec.decoding import read_text
from ludopress.spec.files import MEGABYTE, is_file, is_folder, names_in, relative, shown
from ludopress.spec.locales import as_path, as_text
from ludopress.spec.nodes import Node
from ludopress.spec.shell import command_line

MAX_TEXT_BYTES = 2 * MEGABYTE
MAX_ASSET_BYTES = 100 * MEGABYTE
_FOLDERS_SEARCHED = 100
"""For a hint. A card list may lie in a home folder, with a whole disk below it."""

Edits = Mapping[tuple[str, int, str], str]
"""Cells to try in place of those in the card lists, by deck, row from 0, and column."""


class MissingFileError(InputError):
    """The name leads to no file that the spec may read."""


class MisplacedFileError(MissingFileError):
    """A file of that name lies in another folder, which the hint gives."""


class Folder:
    """A spec's folder, any further ones that the user allowed, and the problems found in them."""

    def __init__(
        self,
        root: Path,
        problems: Problems,
        *,
        allowed: Sequence[Path] = (),
        spec: Node | None = None,
        edits: Edits | None = None,
        earlier: Any = None,
    ) -> None:
        self.root = root
        self.spec = spec or Node(None, Place(shown(root)))
        """The spec as it was written, for code that needs the line of a value."""
        self.edits = edits or {}
        self.earlier = earlier
        """The edition of a printing that this one must match."""
        self.problems = problems
        self.assets = Assets()
        """The files that the edition keeps, by the name that they are stored under."""
        self.found: list[Path] = []
        """Every file that was asked for."""
        self._roots = [Path(os.path.realpath(folder)) for folder in (root, *allowed)]
        self._listings: dict[Path, dict[str, str]] = {}
        self._real = cache(lambda path: Path(os.path.realpath(path)))
        self._leads_to = cache(lambda base, name: self._real(self._match(base, _way(name))))

    def find(self, name: str, *, beside: Path | None = None, or_folder: bool = False) -> Path:
        """The file that ``name`` means, whatever its case and whichever way its slashes lean.

        It is looked for from the folder of the file ``beside``, then from the spec's folder, then
        from each allowed one.
        """
        if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]+://", name):
            raise MissingFileError(
                f"{quoted(name)} is an address, and ludopress reads nothing from the network",
                "save the file into the game's folder and give its name",
            )
        bases, tried = self._tried(name, beside)
        inside = list(filter(self._is_inside, tried))
        if not inside:
            written = Path(os.path.normpath(bases[0] / _way(name))).parent
            # Where a link leads is no more told than anything else that lies outside.
            flag = "--allow-folder" if self._is_inside(written) else _allowing(written)
            raise MissingFileError(
                f"{quoted(name)} lies outside the game's folder",
                f"move it inside, or name its folder with {flag}",
            )
        for path in inside:
            if is_file(path):
                self.found.append(path)
                return path
            if or_folder and name.strip() and is_folder(path):
                return path
        raise self._missing(name, inside[0], bases[0])

    def holds(self, name: str, *, beside: Path | None = None) -> bool:
        """Whether ``find`` would find it."""
        return any(map(is_file, filter(self._is_inside, self._tried(name, beside)[1])))

    def _tried(self, name: str, beside: Path | None) -> tuple[list[Path], list[Path]]:
        """The folders to start from, and where the name leads from each."""
        bases = ([self._real(beside.parent)] if beside else []) + self._roots
        return bases, [self._leads_to(base, name) for base in bases]

    def _is_inside(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self._roots))

    def text(self, name: str) -> str:
        return read_text(self.find(name), self.problems, limit=MAX_TEXT_BYTES)

    def keep(self, data: bytes, suffix: str) -> str:
        """Make a file's bytes part of the edition. Returns their key in ``Edition.assets``."""
        key = asset_key(blob := Blob(data), suffix)
        self.assets.add(key, blob)
        return key

    def _missing(self, name: str, path: Path, base: Path) -> MissingFileError:
        cause = f"there is no file {quoted(name)}"
        if found := self._files.get(_folded(path.name)):
            way = found.relative_to(base if found.is_relative_to(base) else self._roots[0])
            hint = f"it is in another folder, so write {quoted(way.as_posix(), 200)}"
            return MisplacedFileError(cause, hint)
        otherwise = f"it was looked for at {printable(shown(path), 200)}"
        # A list is often kept in one folder of a project, and its art in another. No hint may tell
        # what lies outside, so none looks.
        if os.path.isdir(path.parent):  # noqa: PTH112
            otherwise += "; name any other folder with --allow-folder"
        else:
            first = quoted(next(iter(Path(_way(name)).parts), ""))
            otherwise += f"; if {first} lies one folder up, give {_allowing(self._roots[0].parent)}"
        hint = did_you_mean(path.name, names_in(path.parent), otherwise=otherwise)
        return MissingFileError(cause, hint)

    @cached_property
    def _files(self) -> dict[str, Path]:
        """The files in and under the spec's folder, by name. The nearest wins."""
        found: dict[str, Path] = {}
        folders = [self._roots[0]]
        for folder in islice(folders, _FOLDERS_SEARCHED):
            with suppress(OSError), os.scandir(folder) as entries:
                for entry in sorted(entries, key=lambda entry: entry.name):
                    path = Path(entry)
                    if entry.is_file(follow_symlinks=False):
                        found.setdefault(_folded(path.name), path)
                    elif entry.is_dir(follow_symlinks=False) and not entry.name.startswith("."):
                        folders.append(path)
        return found

    def _match(self, base: Path, way: str) -> Path:
        path = Path(os.path.normpath(base / way))
        if os.path.lexists(path) or is_file(path) or not path.is_relative_to(base):
            return path
        found = base
        for part in path.relative_to(base).parts:
            if found not in self._listings:
                self._listings[found] = {_folded(entry): entry for entry in names_in(found)}
            found /= self._listings[found].get(_folded(part), part)
        return found


def _way(name: str) -> str:
    return as_path(name.strip().replace("\\", "/").replace("\0", ""))


def _allowing(folder: Path) -> str:
    way = as_text(relative(folder, Path.cwd()))
    return printable(command_line(["--allow-folder", way]), 300)


def _folded(name: str) -> str:
    # macOS stores accents apart from their letters; spreadsheets do not.
    return unicodedata.normalize("NFC", as_text(name)).casefold()
