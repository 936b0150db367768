"""Makes values from a model's JSON Schema, so that keys which no sample uses are tried too."""

from collections.abc import Callable
from functools import cache
from random import Random

from tests.fuzz.words import NUMBERS

Wording = Callable[[Random, str], object]
"""Gives text for a key of that name, since a schema does not know the product's phrases."""


def with_new_key(rng: Random, tree: dict, model, wording: Wording) -> dict:
    """The tree, with one key of the model set anew, at any depth."""
    schema = _schema(model)
    return _Maker(rng, schema.get("$defs", {}), wording).into(tree, schema, "")


@cache
def _schema(model) -> dict:
    return model.model_json_schema()


class _Maker:
    def __init__(self, rng: Random, definitions: dict, wording: Wording) -> None:
        self.rng, self.definitions, self.wording = rng, definitions, wording

    def into(self, tree, schema: dict, name: str):
        rng = self.rng
        wanted = {dict: "object", list: "array"}.get(type(tree))
        fitting = [form for form in self._forms(schema) if form.get("type") == wanted]
        if not (wanted and tree and fitting):
            return self.make(schema, name, 3)
        form = rng.choice(fitting)
        if isinstance(tree, list):
            at = rng.randrange(len(tree))
            return [*tree[:at], self.into(tree[at], form.get("items", {}), name), *tree[at + 1 :]]
        if fields := form.get("properties"):
            deeper = [key for key in fields if isinstance(tree.get(key), dict | list)]
            key = rng.choice(deeper if deeper and rng.random() < 0.6 else list(fields))
            return tree | {key: self.into(tree.get(key), fields[key], key)}
        key = rng.choice(list(tree))
        return tree | {key: self.into(tree[key], _entries(form), name)}

    def make(self, schema: dict, name: str, depth: int):
        rng = self.rng
        forms = self._forms(schema)
        form = rng.choice([form for form in forms if form.get("type") != "null"] or forms)
        kind = form.get("type")
        if "enum" in form or "const" in form:
            return rng.choice(form.get("enum") or [form["const"]])
        if kind == "boolean":
            return rng.random() < 0.5
        if kind in ("integer", "number"):
            return self._number(form)
        if kind == "array" and "prefixItems" in form:
            return [self.make(item, name, depth - 1) for item in form["prefixItems"]]
        several = range(rng.choice([0, 1, 2, 2, 3, 6]) if depth > 0 else 0)
        if kind == "array":
            return [self.make(form.get("items", {}), name, depth - 1) for _ in several]
        if fields := form.get("properties"):
            keys = [*form.get("required", ()), *(rng.choice(list(fields)) for _ in several)]
            return {key: self.make(fields[key], key, depth - 1) for key in keys}
        if kind == "object":
            names = (str(self.wording(rng, "name")) for _ in several)
            return {key: self.make(_entries(form), name, depth - 1) for key in names}
        return self.wording(rng, name)

    def _number(self, form: dict):
        """Mostly at the ends of its range, which is where a bound proves too generous."""
        low = form.get("minimum", form.get("ge", form.get("exclusiveMinimum", 0)))
        high = form.get("maximum", form.get("le", self.rng.choice(NUMBERS)))
        between = low + (high - low) * self.rng.random()
        return self.rng.choice([low, low + 1, high, int(between), int(between)])

    def _forms(self, schema: dict) -> list[dict]:
        if "$ref" in schema:
            return self._forms(self.definitions[schema["$ref"].rpartition("/")[2]])
        choices = schema.get("anyOf") or schema.get("oneOf")
        return [form for choice in choices for form in self._forms(choice)] if choices else [schema]


def _entries(form: dict) -> dict:
    entries = form.get("additionalProperties")
    return entries if isinstance(entries, dict) else {}
