"""The Game behind every designer's spec, and how flags reach that spec."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ludopress.designer.drawing import draw
from ludopress.designer.generating import generate
from ludopress.designer.model import DesignerData, DesignerSpec
from ludopress.game import Game
from ludopress.pipeline import Spec, allowed_folders
from ludopress.problems import Place, Problems
from ludopress.spec.models import pruned, validate
from ludopress.spec.nodes import Node
from ludopress.spec.options import SpecOptions

GAME = Game(name="", spec=DesignerSpec, data=DesignerData, generate=generate, draw=draw)


def designer_spec(
    name: str,
    node: Node,
    root: Path,
    options: SpecOptions,
    deck_options: Mapping[str, Any],
    problems: Problems,
) -> Spec[DesignerSpec, DesignerData]:
    """The spec with ``deck_options`` set on every deck. Keys at fault are reported and left out."""
    allowed = allowed_folders(options)
    changes = dict(deck_options)
    for key in ("layout", "back"):
        # A file named on the command line is found from the working folder, and the user's word
        # allows it.
        if os.path.isfile(given := changes.get(key, "")):  # noqa: PTH113
            path = Path(given).resolve()
            changes[key] = _relative(path, root.resolve())
            allowed += (path.parent,)

    for deck in node.fields("decks"):
        for key, value in changes.items():
            flag = Node.of(value, Place(f"--{key}"))
            node = node.with_value(("decks", deck, key), flag)
    node = pruned(DesignerSpec, node, problems)
    return Spec(name, validate(DesignerSpec, node), GAME, node, root, allowed)


def _relative(path: Path, root: Path) -> str:
    try:
        return Path(os.path.relpath(path, root)).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()
