"""Writes docs/reference.md from the models that declare every flag and key. Run `make docs`."""

from importlib import import_module
from pathlib import Path
from typing import get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from ludopress.cli import commands
from ludopress.cli.flags import field_help, value_name
from ludopress.declarative.parts.model import OwnSpec
from ludopress.printing.layout.templates.model import Layout
from ludopress.spec.models import flag_of
from ludopress.spec.options import DeckOptions, SpecOptions
from ludopress.spec.printing import Printing

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
SHARED = {"Printing flags": Printing, "Spec flags": SpecOptions, "Deck flags": DeckOptions}


def table(heading: str, rows: dict[str, str]) -> list[str]:
    cells = [(name.replace("|", "\\|"), text.replace("|", "\\|")) for name, text in rows.items()]
    escaped = [
        f"| `{name}` | {text.replace('<', '&lt;').replace('**', '&ast;&ast;')} |"
        for name, text in cells
    ]
    return [f"| {heading} | |", "|---|---|", *escaped, ""] if rows else []


def flags(fields: dict[str, FieldInfo]) -> list[str]:
    rows = {}
    for name, field in fields.items():
        value = "" if field.annotation is bool else f" {value_name(field)}"
        rows[flag_of(field.alias or name, field) + value] = field_help(field)
    return table("flag", rows)


def command_lines() -> list[str]:
    lines = []
    for name, (module, summary) in commands().items():
        command = getattr(import_module(module), name)
        fields = dict(command.options.model_fields)
        lines += [f"### {name}", "", summary, ""]
        if command.argument:
            lines += [
                f"`{command.argument.upper()}`: {fields.pop(command.argument).description}",
                "",
            ]
        groups = [title for title, model in SHARED.items() if issubclass(command.options, model)]
        for title in groups:
            fields = {
                key: field
                for key, field in fields.items()
                if field.description
                != getattr(SHARED[title].model_fields.get(key), "description", 0)
            }
        lines += flags(fields)
        if groups:
            links = ", ".join(
                f"[{title.lower()}](#{title.lower().replace(' ', '-')})" for title in groups
            )
            lines += [f"It also takes the {links}.", ""]
    for title, model in SHARED.items():
        lines += [f"### {title}", "", *flags(model.model_fields)]
    return lines


def models_in(annotation: object) -> list[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for argument in get_args(annotation) for model in models_in(argument)]


def key_lines(model: type[BaseModel], path: str, seen: set[type[BaseModel]]) -> list[str]:
    seen.add(model)
    model.model_rebuild()
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    lines = [f"### `{path}`", ""] if path else []
    lines += [(model.__doc__ or "").strip().partition("\n")[0], ""]
    lines += table("key", {name: field_help(field) for name, field in fields.items()})
    for name, field in fields.items():
        for inner in models_in(field.annotation):
            if inner not in seen and inner is not Printing:  # its keys are listed as flags
                lines += key_lines(inner, f"{path}.{name}".lstrip("."), seen)
    return lines


def reference() -> str:
    lines = [
        *("# Reference", "", "`make docs` generates this page from the program's own models.", ""),
        *("## Commands", "", *command_lines()),
        *("## game.yaml", "", *key_lines(OwnSpec, "", set())),
        *("## Layouts", "", *key_lines(Layout, "", set())),
    ]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_bytes(reference().encode())
