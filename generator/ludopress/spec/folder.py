"""The only way that a spec reaches other files: by name, inside its own folder."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from ludopress.problems import InputError, Place, Problems, did_you_mean, printable, quoted
from ludopress.spec.decoding import read_text
from ludopress.spec.files import MEGABYTE, names_in, shown
from ludopress.spec.nodes import Node

MAX_TEXT_BYTES = 2 * MEGABYTE
MAX_ASSET_BYTES = 100 * MEGABYTE


class MissingFileError(InputError):
    """The name leads to no file that the spec may read."""


class Folder:
    """A spec's folder, any further ones that the user allowed, and the problems found in them."""

    def __init__(
        self,
        root: Path,
        problems: Problems,
        *,
        allowed: Sequence[Path] = (),
        spec: Node | None = None,
    ) -> None:
        self.root = root
        self.spec = spec or Node(None, Place(shown(root)))
        """The spec as it was written, for code that needs the line of a value."""
        self.problems = problems
        self.assets: dict[str, bytes] = {}
        """The files that the edition keeps, by the name that they are stored under."""
        self._roots = [Path(os.path.realpath(folder)) for folder in (root, *allowed)]
        self._listings: dict[Path, dict[str, str]] = {}

    def find(self, name: str, *, beside: Path | None = None) -> Path:
        """The file that ``name`` means, whatever its case and whichever way its slashes lean.

        It is looked for from the folder of the file ``beside``, then from the spec's folder, then
        from each allowed one.
        """
        if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]+://", name):
            raise MissingFileError(
                f"{quoted(name)} is an address, and ludopress reads nothing from the network",
                "save the file into the game's folder and give its name",
            )
        relative = name.strip().replace("\\", "/").replace("\0", "")
        bases = ([Path(os.path.realpath(beside.parent))] if beside else []) + self._roots
        tried = [Path(os.path.realpath(self._match(base, relative))) for base in bases]
        inside = [path for path in tried if any(map(path.is_relative_to, self._roots))]
        if not inside:
            raise MissingFileError(
                f"{quoted(name)} lies outside the game's folder",
                "move it inside, or name its folder with --allow-folder",
            )
        for path in inside:
            if os.path.isfile(path):  # noqa: PTH113 (Path's raises on a name that is too long)
                return path
        otherwise = f"it was looked for at {printable(shown(inside[0]), 200)}"
        hint = did_you_mean(inside[0].name, names_in(inside[0].parent), otherwise=otherwise)
        raise MissingFileError(f"there is no file {quoted(name)}", hint)

    def text(self, name: str) -> str:
        return read_text(self.find(name), self.problems, limit=MAX_TEXT_BYTES)

    def keep(self, data: bytes, suffix: str) -> str:
        """Make a file's bytes part of the edition. Returns their key in ``Edition.assets``."""
        ending = re.sub("[^a-z0-9]", "", suffix.lower())[:8] or "bin"
        key = f"assets/{hashlib.sha256(data).hexdigest()[:20]}.{ending}"
        self.assets[key] = data
        return key

    def _match(self, base: Path, relative: str) -> Path:
        path = Path(os.path.normpath(base / relative))
        if os.path.lexists(path) or not path.is_relative_to(base):
            return path
        found = base
        for part in path.relative_to(base).parts:
            if found not in self._listings:
                self._listings[found] = {_folded(entry): entry for entry in names_in(found)}
            found /= self._listings[found].get(_folded(part), part)
        return found


def _folded(name: str) -> str:
    # macOS stores accents apart from their letters; spreadsheets do not.
    return unicodedata.normalize("NFC", name).casefold()
