"""Writes docs/reference.md from the models that declare every flag and key. Run `make docs`."""

import re
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from ludopress.cli import commands
from ludopress.cli.flags import field_help, value_name
from ludopress.declarative.parts.model import OwnSpec
from ludopress.declarative.parts.spec import Faced, Listed, Marked, PieceSet
from ludopress.printing.layout.templates.model import Layout
from ludopress.spec.models import flag_of
from ludopress.spec.options import DeckOptions, LoadOptions, SpecOptions
from ludopress.spec.printing import Printing
from ludopress.spec.values import Length

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
FLAGS: dict[str, type[BaseModel]] = {
    "Printing flags": Printing,
    "Spec flags": SpecOptions,
    "Deck flags": DeckOptions,
    "Edition flags": LoadOptions,
}
KEYS: dict[str, type[BaseModel]] = {
    "Symbol keys": Marked,
    "Face keys": Faced,
    "List keys": Listed,
    "Set keys": PieceSet,
}
LENGTH = get_args(Length)[1]
Fields = dict[str, FieldInfo]


def link(heading: str) -> str:
    anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
    return f"[{heading[0].lower()}{heading[1:]}](#{anchor})"


def row(name: str, text: str) -> str:
    text = text.replace("<", "&lt;").replace("**", "&ast;&ast;")
    return "| {} | {} |".format(*(cell.replace("|", "\\|") for cell in (f"`{name}`", text)))


def within(annotation: object) -> list[object]:
    """A type, and all that it is made of."""
    return [annotation, *(inner for part in get_args(annotation) for inner in within(part))]


def limit(field: FieldInfo) -> str:
    for rule in field.metadata:
        if most := getattr(rule, "max_length", None):
            is_text = field.annotation in (str, str | None)
            return f" Up to {most:,}{' characters' * is_text}."
        if (most := getattr(rule, "le", None)) and field.annotation in (int, int | None):
            return f" Up to {most:,}."
        if most and LENGTH in field.metadata:
            return f" Up to {most:,g}mm."
    return ""


def choices(field: FieldInfo) -> str:
    kinds = [field.annotation, *get_args(field.annotation)]
    words = [str(word) for kind in kinds if get_origin(kind) is Literal for word in get_args(kind)]
    unsaid = len(words) > 1 and not all(word in field_help(field) for word in words)
    return f" One of {', '.join(words)}." if unsaid else ""


class Reference:
    """Describes each flag and each shared key once. A later section links to that one."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._described: dict[tuple[str, str], str] = {}
        self._models: set[type[BaseModel]] = {Printing}  # its keys are listed as flags

    def say(self, *paragraphs: str) -> None:
        self.lines += [line for paragraph in paragraphs for line in (paragraph, "")]

    def table(self, heading: str, fields: Fields, kind: Literal["flag", "key"]) -> None:
        rows: list[str] = []
        elsewhere: dict[str, list[str]] = {}
        for name, field in fields.items():
            written, text = field.alias or name, field_help(field) + limit(field)
            if kind == "flag":
                written = flag_of(written, field)
            if first := self._described.get((name, text)):
                elsewhere.setdefault(first, []).append(f"`{written}`")
                continue
            if kind == "flag" or heading in KEYS:
                self._described[name, text] = heading
            if kind == "key":
                rows.append(row(written, text + choices(field)))
            else:
                value = "" if field.annotation is bool else f" {value_name(field)}"
                rows.append(row(written + value, text))
        if rows:
            self.say("\n".join([f"| {kind} | |", "|---|---|", *rows]))
        if elsewhere and heading not in FLAGS | KEYS:
            shared = (self._mention(names, at, kind) for at, names in elsewhere.items())
            self.say(f"It {'also ' * bool(rows)}takes {'; '.join(shared)}.")

    def _mention(self, names: list[str], heading: str, kind: str) -> str:
        whole = len(names) == list(self._described.values()).count(heading)
        if whole and heading.endswith(f"{kind}s"):
            return f"the {link(heading)}"
        return f"{', '.join(names)} (see {link(heading)})"

    def shared(self, groups: dict[str, type[BaseModel]], kind: Literal["flag", "key"]) -> None:
        self.say(f"## Shared {kind}s")
        for heading, model in groups.items():
            self.say(f"### {heading}")
            self.table(heading, model.model_fields, kind)

    def command(self, name: str, module: str, summary: str) -> None:
        command, heading = getattr(import_module(module), name), f"ludopress {name}"
        fields = dict(command.options.model_fields)
        self.say(f"### {heading}", summary)
        if command.argument:
            self.say(f"`{command.argument.upper()}`: {fields.pop(command.argument).description}")
        self.table(heading, fields, "flag")

    def keys(self, model: type[BaseModel], heading: str, path: str = "", level: int = 2) -> None:
        self._models.add(model)
        model.model_rebuild()
        self.say(f"{'#' * level} {heading}", (model.__doc__ or "").strip().partition("\n")[0])
        self.table(heading, model.model_fields, "key")
        for name, field in model.model_fields.items():
            for inner in within(field.annotation):
                new = isinstance(inner, type) and inner not in self._models
                if new and issubclass(inner, BaseModel):
                    key = f"{path}{field.alias or name}"
                    self.keys(inner, f"`{key}`", f"{key}.", 3)


def reference() -> str:
    page = Reference()
    page.say(
        "# Reference",
        "Every flag of the [commands](#commands), and every key of [game.yaml](#gameyaml) and of "
        "[layouts](#layouts).\n`make docs` generates this page from the program's own models.",
    )
    page.shared(FLAGS, "flag")
    page.say("## Commands")
    for name, (module, summary) in commands().items():
        page.command(name, module, summary)
    page.shared(KEYS, "key")
    page.keys(OwnSpec, "game.yaml")
    page.keys(Layout, "Layouts", "layout: ")
    return "\n".join(page.lines)


if __name__ == "__main__":
    PAGE.write_bytes(reference().encode())
