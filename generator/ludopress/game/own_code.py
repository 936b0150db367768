"""Takes a spec that has `code:`, or its saved edition; returns the Game that the code defines.

Nothing is imported without ``allow_code``. An edition keeps the code, zipped, among its assets, so
it reprints anywhere, and a change to the rules makes a new edition.
"""

import importlib
import io
import traceback
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from ludopress.base.problems import (
    InputError,
    Place,
    Problems,
    is_out_of_memory,
    placing,
    printable,
    quoted,
)
from ludopress.game.model import Game
from ludopress.game.outside import package_name
from ludopress.game.spec import Spec, allowed_folders
from ludopress.generators.edition import StoredEdition
from ludopress.generators.streams import Stream
from ludopress.spec.files import MEGABYTE, names_in, read_bytes, shown
from ludopress.spec.folder import MAX_ASSET_BYTES, Folder
from ludopress.spec.models import validate
from ludopress.spec.nodes import Node
from ludopress.spec.options import LoadOptions

MAX_FILES, MAX_FILE_BYTES = 500, 2 * MEGABYTE
_SUFFIX = ".pyz"

_loaded: dict[str, Game[Any, Any]] = {}
"""By the key of their code among an edition's assets."""


def code_in(stored: StoredEdition) -> str | None:
    return next((key for key in stored.assets if key.endswith(_SUFFIX)), None)


def code_spec(name: str, node: Node, root: Path, options: LoadOptions) -> Spec[Any, Any]:
    code = node.nearest(("code",))
    _require(options, code.place)
    allowed, problems = allowed_folders(options), Problems()
    folder = Folder(root, problems, allowed=allowed)
    with problems.catching(code.place):
        entry = folder.find(str(code.plain()))
        if entry.suffix != ".py" or "." in entry.stem:
            raise InputError(
                f"{quoted(entry.name)} is not a Python module", "name one, like game.py"
            )
        archive = _zipped(entry, folder)
    problems.stop_if_failed()
    game = _imported(entry.parent, archive, folder.keep(archive, _SUFFIX))
    return Spec(name, validate(game.spec, node.without(("code",))), game, node, root, allowed)


def saved_game(key: str, path: Path, options: LoadOptions) -> Game[Any, Any]:
    """For the edition saved at ``path``."""
    place = Place(shown(path))
    _require(options, place)
    folder = Folder(path.parent, Problems())
    with placing(place):
        archive = read_bytes(location := folder.find(key), limit=MAX_ASSET_BYTES)
        if folder.keep(archive, _SUFFIX) != key or not zipfile.is_zipfile(location):
            hint = "restore it from a copy, or build the game's spec again"
            raise InputError(f"{key} was changed after it was saved", hint)
    return _imported(location, archive, key)


def loaded_game(key: str) -> Game[Any, Any]:
    """For an edition in memory, whose code was allowed when it was made."""
    if key not in _loaded:
        hint = "give the path of its folder or its edition.json, with allow_code=True"
        raise InputError("this edition's code has not been loaded", hint)
    return _loaded[key]


def _require(options: LoadOptions, place: Place) -> None:
    if not options.allow_code:
        raise InputError(
            "this game has Python code, which could do anything that you can on this computer",
            "if you trust whoever wrote it, add --allow-code",
            place=place,
        )


def _zipped(entry: Path, folder: Folder) -> bytes:
    """The same files always give the same bytes. The comment names the module to import."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = entry.stem.encode()
        for number, name in enumerate(_modules(entry.parent, "")):
            if number == MAX_FILES:
                hint = "keep the game's code in a folder of its own"
                raise InputError(f"there are over {MAX_FILES} Python files beside it", hint)
            member = zipfile.ZipInfo(name)
            member.create_system = 3
            source = read_bytes(folder.find(name, beside=entry), limit=MAX_FILE_BYTES)
            archive.writestr(member, source.replace(b"\r\n", b"\n"))
    return buffer.getvalue()


def _modules(folder: Path, prefix: str) -> Iterator[str]:
    for name in names_in(folder):
        if name.endswith(".py") and not name.startswith("."):
            yield prefix + name
        elif (folder / name / "__init__.py").is_file() and not (folder / name).is_symlink():
            yield from _modules(folder / name, f"{prefix}{name}/")


def _imported(location: Path, archive: bytes, key: str) -> Game[Any, Any]:
    entry = zipfile.ZipFile(io.BytesIO(archive)).comment.decode(errors="replace")
    place = Place(shown(location / f"{entry}.py"))
    importlib.invalidate_caches()
    with _explained(location):
        module = importlib.import_module(f"{package_name(location, Path(key).stem)}.{entry}")
    game = getattr(module, "GAME", None)
    if not isinstance(game, Game):
        hint = "add GAME = Game(…), with Game from ludopress.kit"
        raise InputError("the code defines no GAME", hint, place=place)

    def generate(spec: Any, stream: Stream, folder: Folder) -> Any:
        folder.keep(archive, _SUFFIX)
        with _explained(location):
            data = game.generate(spec, stream, folder)
        if not isinstance(data, game.data):
            hint = f"return a {game.data.__name__}"
            raise InputError(f"generate returned {quoted(data)}", hint, place=place)
        return data

    def draw(*arguments: Any) -> Sequence[Any]:
        with _explained(location):
            documents = list(game.draw(*arguments) or ())
        if not documents:
            raise InputError("draw returned nothing", "return a list of Documents", place=place)
        return documents

    _loaded[key] = replace(game, generate=generate, draw=draw)
    return _loaded[key]


@contextmanager
def _explained(location: Path) -> Iterator[None]:
    """An exception from the game's code becomes an error at the last of its lines that ran."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        if is_out_of_memory(error):
            raise
        lines = [
            Place(shown(Path(frame.filename)), frame.lineno, printable(frame.line or "", 100))
            for frame in traceback.extract_tb(error.__traceback__)
            if Path(frame.filename).is_relative_to(location.resolve())
        ]
        if isinstance(error, SyntaxError) and error.filename:
            lines.append(Place(shown(Path(error.filename)), error.lineno))
        hint = "correct the game's code"
        if isinstance(error, ModuleNotFoundError):
            hint = "install it; or, for a file of the game's own, write: from .rules import turn"
        cause = f"the game's code fails with {type(error).__name__}: {printable(str(error), 300)}"
        raise InputError(cause, hint, place=lines[-1] if lines else None) from error
