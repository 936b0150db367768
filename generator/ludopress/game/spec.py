"""A game's checked spec, the changes that flags make to it, and the edition that it generates."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple

from ludopress.base.problems import InputError, Place, Problems, printable, quoted
from ludopress.base.resources import CONTENT
from ludopress.game.model import Game
from ludopress.generators.edition import D, Edition, S, new_edition
from ludopress.generators.streams import Stream
from ludopress.spec.folder import Edits, Folder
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
    edits: Edits = field(default_factory=dict, repr=False)
    earlier: Edition[Any, Any] | None = field(default=None, repr=False)
    """A printing whose reading of the card lists is to be kept."""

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


class Opened(NamedTuple):
    game: Game[Any, Any]
    edition: Edition[Any, Any]
    spec: Spec[Any, Any] | None
    """None for an edition that was saved or passed in."""

    def locating(self, problems: Problems) -> AbstractContextManager[Problems]:
        return self.spec.locating(problems) if self.spec else nullcontext(problems)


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
        folder = Folder(
            spec.root,
            found,
            allowed=spec.allowed,
            spec=spec.node,
            edits=spec.edits,
            earlier=spec.earlier,
        )
        data = spec.game.generate(values, Stream(values.seed), folder)
    return new_edition(spec.name, values, data, folder.assets)
