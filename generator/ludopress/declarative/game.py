"""The Game behind every designer's spec, and how flags reach that spec."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ludopress.base.problems import Place, Problems
from ludopress.declarative.decks.drawing import draw
from ludopress.declarative.decks.generating import generate
from ludopress.declarative.model import DeckSpec, DesignerData, DesignerSpec
from ludopress.game.model import Game
from ludopress.game.spec import Spec, allowed_folders
from ludopress.spec.files import relative
from ludopress.spec.models import pruned, validate
from ludopress.spec.nodes import Node
from ludopress.spec.options import LoadOptions

GAME = Game(name="", spec=DesignerSpec, data=DesignerData, generate=generate, draw=draw)


def game_for(spec: Mapping[str, Any]) -> Game[Any, Any]:
    """The Game for a spec, as written or as saved. Bare decks load none of the rest."""
    decks = spec.get("decks")
    if (
        isinstance(decks, dict)
        and spec.keys() <= DesignerSpec.model_fields.keys()
        and all(
            isinstance(deck, dict) and deck.keys() <= DeckSpec.model_fields.keys()
            for deck in decks.values()
        )
    ):
        return GAME
    from ludopress.declarative.parts.game import ON_BOARD, PRINTED, RACED, SCRIPTED

    if spec.get("rules") is None:
        return PRINTED
    board = spec["board"] if isinstance(spec.get("board"), dict) else {}
    return ON_BOARD if board.get("cards") else RACED if board.get("spaces") else SCRIPTED


def designer_spec(
    name: str, node: Node, root: Path, options: LoadOptions, problems: Problems
) -> Spec[Any, Any]:
    """The spec with the flags for decks set on each. Keys at fault are reported and left out."""
    if options.lang:
        node = node.with_value(("lang",), Node(options.lang, Place("--lang")))
    allowed, changes = allowed_folders(options), options.for_decks
    for key in ("layout", "back"):
        # A file named on the command line is found from the working folder, and the user's word
        # allows it.
        if os.path.isfile(given := changes.get(key, "")):  # noqa: PTH113
            path = Path(given).resolve()
            changes[key] = relative(path, root.resolve())
            allowed += (path.parent,)

    for deck in node.fields("decks"):
        for key, value in changes.items():
            flag = Node.of(value, Place(f"--{key.replace('_', '-')}"))
            node = node.with_value(("decks", deck, key), flag)
    if (rules := node.get("rules")) and rules.value is None:
        node = node.with_value(("rules",), Node({}, rules.place))  # every rule as usual
    game = game_for(_keys(node))
    node = pruned(game.spec, node, problems)
    spec = Spec(name, validate(game.spec, node), game, node, root, allowed)
    if not spec.values.lang:
        return spec
    from ludopress.declarative.languages.games import in_language

    return in_language(spec, problems)


def _keys(node: Node) -> dict[str, Any]:
    """As much of a spec as ``game_for`` reads."""
    decks = {name: deck.value for name, deck in node.fields("decks").items()}
    return {key: item.value for key, item in node.fields().items()} | {"decks": decks or None}
