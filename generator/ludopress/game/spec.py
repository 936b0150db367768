"""The steps from a spec's file to an edition, which the API and games' own commands share."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic

from ludopress.base.problems import InputError, Place, Problems, printable, quoted
from ludopress.base.resources import CONTENT
from ludopress.game.model import Game
from ludopress.generators.edition import (
    D,
    Edition,
    S,
    new_edition,
    open_edition,
    read_stored_edition,
)
from ludopress.generators.streams import Stream
from ludopress.spec.files import shown
from ludopress.spec.folder import Folder
from ludopress.spec.models import validate
from ludopress.spec.nodes import Node
from ludopress.spec.options import SpecOptions
from ludopress.spec.yamlfile import MAX_DEPTH, parse_yaml, read_yaml

SPEC_FILE = "game.yaml"


@dataclass(frozen=True)
class Spec(Generic[S, D]):
    """A game's spec, read and checked. Give it to ``generate``, ``build`` or ``playtest``."""

    name: str
    values: S
    game: Game[S, D] = field(repr=False)
    node: Node = field(repr=False)
    root: Path = field(repr=False)
    allowed: tuple[Path, ...] = field(repr=False)
    """Folders beside its own that it may read."""

    @contextmanager
    def locating(self, problems: Problems) -> Iterator[Problems]:
        """Gives a collector whose problems reach ``problems`` with their lines in this spec."""
        found = Problems()
        try:
            yield found
        except InputError as error:
            raise InputError.of(map(self.node.locate, error.problems)) from None
        finally:
            problems.add(map(self.node.locate, found))


def changed(node: Node, settings: Mapping[str, Any], problems: Problems) -> Node:
    """The spec with each ``--set`` applied. Text that opens a list or a mapping is read as YAML."""
    for key, value in settings.items():
        flag = f"--set {printable(key, 100)}"
        if key.count(".") > MAX_DEPTH:
            raise InputError(f"{flag} is nested over {MAX_DEPTH} deep", "check the key")
        if isinstance(value, str) and value[:1] + value[-1:] in ("[]", "{}"):
            value = parse_yaml(value, flag, problems).plain()
        node = node.with_value(node.key_of(key), Node.of(value, Place(flag)))
    return node


def allowed_folders(options: SpecOptions) -> tuple[Path, ...]:
    folders = tuple(map(Path, options.allow_folders))
    for folder in folders:
        if not folder.is_dir():
            raise InputError(
                f"--allow-folder: there is no folder {quoted(folder)}", "check the path"
            )
    return folders


def built_in_spec(game: Game[S, D], node: Node, root: Path, options: SpecOptions) -> Spec[S, D]:
    """A spec for a built-in game. It need state only what differs from the game's own."""
    home = CONTENT / game.name
    if root != home:
        node = read_yaml(home / SPEC_FILE, Problems()).merged(node)
    values = validate(game.spec, node)
    return Spec(game.name, values, game, node, root, (*allowed_folders(options), home))


def generate(spec: Spec[S, D], problems: Problems, seed: str | None = None) -> Edition[S, D]:
    """Faults that generation can work round go to ``problems``; the caller decides to stop."""
    values = spec.values if seed is None else spec.values.model_copy(update={"seed": seed})
    with spec.locating(problems) as found:
        folder = Folder(spec.root, found, allowed=spec.allowed, spec=spec.node)
        data = spec.game.generate(values, Stream(values.seed), folder)
    return new_edition(spec.name, values, data, folder.assets)


def edition_of(
    game: Game[S, D],
    source: str | None,
    options: SpecOptions,
    problems: Problems,
    *,
    seed: str | None = None,
) -> Edition[S, D]:
    """For a game's own command: the edition of its own spec, of a user's, or a saved one."""
    path = CONTENT / game.name if source is None else Path(source)
    if path.suffix.lower() == ".json":
        refuse_changes(bool(options.set) or seed is not None, path)
        stored = read_stored_edition(path)
        _expect(game, stored.spec.get("game"), Place(shown(path)))
        return open_edition(stored, path, game.spec, game.data)
    path = path / SPEC_FILE if path.is_dir() else path
    node = changed(read_yaml(path, problems), options.set, problems)
    named = node.get("game")
    _expect(game, named.plain() if named else None, node.nearest(("game",)).place)
    spec = built_in_spec(game, node, path.parent, options)
    problems.stop_if_failed()
    edition = generate(spec, problems, seed)
    problems.stop_if_failed()
    return edition


def refuse_changes(asked: bool, path: Path | None = None) -> None:
    if asked:
        raise InputError(
            "an edition is fixed, so its seed and its spec cannot be changed",
            "make the change on the game's spec instead",
            place=Place(shown(path)) if path else None,
        )


def _expect(game: Game[S, D], named: object, place: Place) -> None:
    if named != game.name:
        hint = f"a spec for it has the line: game: {game.name}"
        raise InputError(f"this is not for {game.name}", hint, place=place)
