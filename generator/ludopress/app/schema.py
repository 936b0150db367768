"""The JSON Schema of a spec or a layout, for editors."""

from typing import Any

from ludopress.base.problems import InputError, did_you_mean, quoted
from ludopress.declarative.parts.model import OwnSpec
from ludopress.games import find_game, game_names
from ludopress.printing.layout.templates.model import Layout
from ludopress.spec.models import Model

_MODELS: dict[str, type[Model]] = {"game": OwnSpec, "layout": Layout}


def json_schema(kind: str) -> dict[str, Any]:
    kinds = [*_MODELS, *game_names()]
    if kind not in kinds:
        raise InputError(f"there is no schema for {quoted(kind)}", did_you_mean(kind, kinds))
    schema = (_MODELS.get(kind) or find_game(kind).spec).model_json_schema()
    if kind not in _MODELS:
        # A spec for a built-in game states only what differs from that game's own.
        for model in (schema, *schema.get("$defs", {}).values()):
            model.pop("required", None)
    _loosen(schema)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _loosen(schema: object) -> None:
    """An editor takes ``7`` or ``No`` for a number or a truth value, where we keep the text."""
    if isinstance(schema, dict):
        if schema.get("type") == "string" and "enum" not in schema:
            schema["type"] = ["string", "number", "boolean"]
        schema = list(schema.values())
    if isinstance(schema, list):
        for item in schema:
            _loosen(item)
