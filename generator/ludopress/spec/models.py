"""The base of every model, and validation that reports pydantic's findings as problems."""

from collections.abc import Iterator, Mapping
from typing import TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from ludopress.base.problems import (
    InputError,
    Key,
    Place,
    Problem,
    Problems,
    did_you_mean,
    listed,
    quoted,
)
from ludopress.spec.nodes import Node


class Model(BaseModel):
    """Frozen data in which an unknown key is an error."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
        serialize_by_alias=True,
        validate_by_name=True,
        # So that a default of 20 is the 20.0 that a saved edition gives back.
        validate_default=True,
    )


M = TypeVar("M", bound=BaseModel)

_PRUNING_ROUNDS, _PRUNED_FAULTS = 4, 200
_PLAIN_TYPES = ("str", "int", "float", "bool")
_WANTED = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "string": "text",
    "list": "a list",
    "tuple": "a list",
    "dict": "a mapping of keys to values",
    "model": "a mapping of keys to values",
}
_BOUNDS = {
    "greater_than": "more than",
    "greater_than_equal": "at least",
    "less_than": "less than",
    "less_than_equal": "at most",
}


def validate(model: type[M], node: Node) -> M:
    """Check a file's nodes against a model. The InputError lists every fault, with its line."""
    try:
        return model.model_validate({} if node.value is None else node.plain())
    except ValidationError as error:
        raise InputError.of(map(node.locate, _problems(model, error))) from None


def pruned(model: type[BaseModel], node: Node, problems: Problems) -> Node:
    """The nodes without the values that the model refuses, whose faults go to ``problems``.

    Later stages can then look for faults of their own. Raises if too little is left.
    """
    for attempt in range(_PRUNING_ROUNDS):
        try:
            validate(model, node)
            return node
        except InputError as error:
            if not attempt:
                problems.add(error.problems)
            for problem in error.problems[:_PRUNED_FAULTS]:
                node = node.without(problem.key)
    raise InputError.of(problems)


def validate_data(model: type[M], data: object, place: Place | None = None) -> M:
    """The same for data with no lines: a JSON file's, or a function's arguments."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError.of(p.at(place) for p in _problems(model, error)) from None


def flag_of(name: str, field: FieldInfo | None = None) -> str:
    """A field's flag. One that may be given several times is named in the singular."""
    return "--" + (name.removesuffix("s") if field and repeats(field) else name).replace("_", "-")


def repeats(field: FieldInfo) -> bool:
    return get_origin(field.annotation) is dict or field.annotation == tuple[str, ...]


def validate_flags(model: type[M], flags: Mapping[str, object]) -> M:
    """The same for a command's flags, which messages then call by their names."""
    try:
        return model.model_validate(flags)
    except ValidationError as error:
        raise InputError.of(_problems(model, error, as_flags=True)) from None


def _problems(
    model: type[BaseModel], error: ValidationError, *, as_flags: bool = False
) -> Iterator[Problem]:
    details = error.errors()
    # A fault deep inside a value also makes it fail as a whole, which tells the user nothing.
    told = {key[:end] for key in map(_key, details) for end in range(len(key))}
    for detail in details:
        key = _key(detail)
        names = [step for step in key if isinstance(step, str)]
        name = quoted(names[-1]) if names else "the file"
        if as_flags and names:
            name = flag_of(names[0], model.model_fields.get(names[0]))
        cause = detail.get("ctx", {}).get("error")
        if isinstance(cause, InputError):
            lead = f"{name}: " if as_flags and names else ""
            for inner in cause.problems:
                yield Problem(lead + inner.message, inner.hint, inner.place, key=key + inner.key)
        elif key not in told:
            told.add(key)
            yield Problem(*_explain(model, detail, name), key=key)


def _key(detail: ErrorDetails) -> Key:
    """Where the fault is, without the names that pydantic gives a union's members."""
    return tuple(
        step
        for step in detail["loc"]
        if isinstance(step, int) or not (step in _PLAIN_TYPES or step.endswith("]"))
    )


def _explain(model: type[BaseModel], detail: ErrorDetails, name: str) -> tuple[str, str]:
    kind, given, context = detail["type"], detail["input"], detail.get("ctx", {})
    if kind == "extra_forbidden" and given is None and (" " in name or name[1].isdigit()):
        return f"unknown key {name}", "between braces a comma ends a value, so put it in quotes"
    if kind == "extra_forbidden":
        *above, word = detail["loc"]
        known = _keys_at(model, tuple(above))
        homes = [key for key in known if word in _keys_at(model, (*above, key))]
        if len(homes) == 1 and not did_you_mean(str(word), known, otherwise=" ").strip():
            return f"unknown key {name}", f"it belongs under {quoted(homes[0])}: indent it there"
        return f"unknown key {name}", did_you_mean(str(detail["loc"][-1]), known)
    if kind == "missing":
        return f"{name} is missing", f"add it {_parent(detail['loc'])}"
    if given is None:
        return f"{name} has no value", "give it one, or remove the line"
    if kind in ("literal_error", "union_tag_invalid"):
        choices = str(context.get("expected") or context["expected_tags"]).split("'")[1::2]
        word = str(context.get("tag", given))
        return f"{name} cannot be {quoted(word)}", did_you_mean(word, choices)
    if kind in _BOUNDS:
        bound = f"{_BOUNDS[kind]} {next(iter(context.values())):,.12g}"
        return f"{name} must be {bound}, not {quoted(given)[1:-1]}", f"make it {bound}"
    if wanted := _WANTED.get(kind.partition("_")[0] if kind.endswith(_MISFITS) else ""):
        found = {"dict": "a mapping", "list": "a list"}.get(type(given).__name__) or quoted(given)
        unquoted = wanted == "text" and isinstance(given, dict | list)
        hint = "put text that starts with { or [ in quotes" if unquoted else f"write {wanted}"
        if kind == "model_type":
            hint = f"its keys include {listed(_keys_at(model, detail['loc'])[::-1][:4])}"
        return f"{name} must be {wanted}, not {found}", hint
    cause = detail["msg"].removeprefix("Value error, ")
    return f"{name}: {cause[:1].lower()}{cause[1:]}", "correct the value"


_MISFITS = ("_type", "_parsing", "_from_float", "_number", "_parsing_size")


def _parent(key: Key) -> str:
    names = [step for step in key[:-1] if isinstance(step, str)]
    return f"under {quoted(names[-1])}" if names else "to the file"


def _keys_at(model: type[BaseModel], key: Key) -> list[str]:
    """The keys that the model, or models, at ``key`` accept."""
    models = [model]
    for step in key:
        fields = [
            field
            for found in models
            for name, field in found.model_fields.items()
            if step in (name, field.alias)
        ]
        # A step that is no field is a list's index or a mapping's key: the models stay the same.
        models = [inner for field in fields for inner in models_in(field.annotation)] or models
    return [field.alias or name for found in models for name, field in found.model_fields.items()]


def models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from models_in(argument)
