"""Takes a model and its values; returns the form for them, from the model's JSON Schema."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from ludopress.declarative.model import DesignerData
from ludopress.game.spec import Spec
from ludopress.generators.edition import Edition
from ludopress.printing.layout.templates.reading import theme_names
from ludopress.spec.cardlists.model import Reading
from ludopress.spec.measures import CARD_SIZES
from ludopress.spec.nodes import Node
from ludopress.spec.papers import PAPERS, PHOTO_PAPERS
from ludopress.spec.printing import Printing
from ludopress.studio.field_words import without_flags
from ludopress.studio.preview import Json
from ludopress.studio.project import with_own_decks

Steps = tuple[str, ...]
"""The way to a value: ``spec`` or ``print``, then its keys."""

Value = str | bool | list[str]

_NOT_OPTIONS = ("format", "game")
_SCALARS = (str, int, float, bool)
_MOST_FIELDS = 600

_schemas: dict[type[BaseModel], Json] = {}


def model_fields(model: type[BaseModel], root: str, values: Json) -> list[Json]:
    """A field for each of ``values``, which are flags. One that is emptied is not given."""
    fields = _Walk(model).fields(_schema(model), (root,), values, None)
    return [field | {"if_empty": None} for field in fields]


def printing_fields(printing: Printing, written: Node | None) -> list[Json]:
    """Lists of lengths, such as the margins, are written out where a flag has set them."""
    values = printing.model_dump(mode="json")
    fields = model_fields(Printing, "print", values)
    for field in fields:
        if field["steps"][1] == "paper":
            field["suggestions"] = [*PAPERS, *PHOTO_PAPERS]
        if isinstance(value := values[name := field["steps"][1]], list):
            given = name in printing.model_fields_set
            field["value"] = ",".join(f"{_text(length)}mm" for length in value) * given
        if written and (node := written.get(name)) and field["kind"] == "text":
            field["value"] = node.value if isinstance(node.value, str) else field["value"]
    return fields


def spec_fields(
    spec: Spec[Any, Any],
    edition: Edition[Any, Any] | None,
    fixed: Collection[str],
    sheets: Mapping[str, Mapping[str, tuple[str, ...]]],
    layouts: Sequence[str],
) -> list[Json]:
    """``fixed`` names the options that flags have set, which the spec cannot change."""
    model = type(spec.values)
    values = spec.values.model_dump(mode="json", exclude=set(_NOT_OPTIONS))
    written = spec.node
    if sheets:
        values = with_own_decks(values, sheets)
        written = Node.of(with_own_decks(written.plain(), sheets), written.place)
        for sheet in (sheet for own in sheets.values() for sheet in own):
            values["decks"][sheet] |= {"sheets": [sheet], "columns": {}}
    if edition and isinstance(edition.data, DesignerData):
        # The roles that were found stand where the spec could state them, to be corrected.
        for deck in edition.data.decks:
            if name := deck.name if deck.name in values["decks"] else _only(values["decks"]):
                own = (column for column in deck.own_columns() if column not in deck.worded)
                roles = (
                    {column: deck.roles[column] for column in own} if deck.worded else deck.roles
                )
                values["decks"][name]["columns"] |= roles
                # Where a deck names no layout, its game may have chosen one.
                if deck.own_layout[:1] and deck.own_layout[0] in theme_names():
                    values["decks"][name]["layout"] = deck.own_layout[0]
    fields = []
    for field in _Walk(model).fields(_schema(model), ("spec",), values, written):
        steps = field["steps"]
        option = steps[3] if len(steps) > 3 and steps[1] == "decks" else None
        if len(steps) == 4 and option == "layout":
            choices = list(dict.fromkeys([*theme_names(), *layouts, field["value"]]))
            field |= {"kind": "choice", "choices": choices}
        elif len(steps) == 4 and option == "size":
            field["suggestions"] = list(CARD_SIZES)
        if option not in fixed and not (steps == ("spec", "lang") and "lang" in fixed):
            fields.append(field | {"rare": option in (*Reading.model_fields, "cards")})
    return fields[:_MOST_FIELDS]


def _only(names: Collection[str]) -> str | None:
    return next(iter(names)) if len(names) == 1 else None


def _schema(model: type[BaseModel]) -> Json:
    if model not in _schemas:
        _schemas[model] = model.model_json_schema()
    return _schemas[model]


class _Walk:
    def __init__(self, model: type[BaseModel]) -> None:
        self._definitions: Json = _schema(model).get("$defs", {})

    def fields(
        self, schema: Json, steps: Steps, value: Any, written: Node | None
    ) -> Iterator[Json]:
        """Lists of mappings, and parts that the spec lacks, are left to the user's editor."""
        options = self._options(schema)
        if isinstance(value, dict) and written and isinstance(written.value, str | list):
            # It is written in a short form, which has no place for its keys.
            if isinstance(written.value, str):
                about = _help(schema)
                yield {"steps": steps, "help": about, "kind": "text", "value": written.value}
        elif isinstance(value, dict):
            for key, item in value.items():
                if inner := next(filter(None, (_inner(option, key) for option in options)), None):
                    yield from self.fields(inner, (*steps, key), item, written and written.get(key))
        elif control := _control(options, value, written):
            about = _help(schema)
            yield {"steps": steps, "help": about, "if_empty": _if_empty(schema, options)} | control

    def _options(self, schema: Json) -> list[Json]:
        """The plain schemas that a value may follow."""
        if "$ref" in schema:
            return self._options(self._definitions[schema["$ref"].rpartition("/")[2]])
        if members := schema.get("anyOf") or schema.get("oneOf"):
            return [option for member in members for option in self._options(member)]
        return [schema]


def _help(schema: Json) -> str:
    return without_flags(schema.get("description", "")).replace("`", "")


def _inner(schema: Json, key: str) -> Json | None:
    inner = schema.get("properties", {}).get(key) or schema.get("additionalProperties")
    return inner if isinstance(inner, dict) else None


def _if_empty(schema: Json, options: list[Json]) -> str | None:
    """What an emptied field stands for: no value, or else the default, or else no text."""
    if any(option.get("type") == "null" for option in options):
        return None
    return _text(default) if isinstance(default := schema.get("default"), _SCALARS) else ""


def _control(options: list[Json], value: Any, written: Node | None) -> Json | None:
    optional = any(option.get("type") == "null" for option in options)
    options = [option for option in options if option.get("type") != "null"]
    types: set[str] = set()
    for option in options:
        given = option.get("type", ())
        types.update([given] if isinstance(given, str) else given)
    text = written.value if written and isinstance(written.value, str) else None

    if options and all("enum" in option for option in options):
        choices = [""] * optional + [str(name) for option in options for name in option["enum"]]
        return {"kind": "choice", "choices": choices, "value": _text(value)}
    if types == {"boolean"}:
        return {"kind": "switch", "value": bool(value)}
    if types and types <= {"integer", "number"}:
        low, high = options[0].get("minimum"), options[0].get("maximum")
        step = 1 if types == {"integer"} else "any"
        return {"kind": "number", "value": _text(value), "min": low, "max": high, "step": step}
    if not isinstance(value, list):
        return {"kind": "text", "value": text or _text(value)} if "string" in types else None
    if not all(isinstance(item, _SCALARS) for item in value):
        return None
    if "string" in types and (text or all(isinstance(item, float) for item in value)):
        return {"kind": "text", "value": text or ""}  # a size, or lengths, as it was written
    items = [option.get("items", {}) for option in options]
    if any("$ref" in item or item.get("type") in ("object", "array") for item in items):
        return None
    return {"kind": "lines", "value": list(map(_text, value))}


def _text(value: Any) -> str:
    return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)
