"""Makes a click command of a Command. Its model declares, describes and checks every flag."""

from typing import Annotated, Any, Literal, get_args, get_origin

import click
from pydantic import Field
from pydantic.fields import FieldInfo

from ludopress.base.problems import InputError, listed, quoted, short_of_memory
from ludopress.cli.terminal import Terminal
from ludopress.game.model import Command
from ludopress.spec.locales import as_text
from ludopress.spec.models import Model, flag_of, repeats, validate_flags
from ludopress.spec.options import DeckOptions, LoadOptions
from ludopress.spec.printing import Printing

BAD_INPUT = 2
SOURCE_HELP = (
    "A built-in game's name, or the path of a card list, a folder or PDF of finished faces, a "
    "game's folder, a spec or an edition."
)
AsJson = Annotated[bool, Field(alias="json", description="Print the result as one JSON object.")]
_WORDS = ("seed", "back", "layout", "sheet", "delimiter", "line", "code")
"""Flags that go into a spec. A path must stay just as the system gave it."""
_CARD_LISTS = "Card lists"
_SHARED: dict[str, type[Model]] = {
    "The edition": LoadOptions,
    "Printing": Printing,
    _CARD_LISTS: DeckOptions,
}
"""A flag that two of these have belongs to the later."""


def click_command(name: str, summary: str, command: Command[Any]) -> click.Command:
    fields = {field.alias or key: field for key, field in command.options.model_fields.items()}

    def run(**given: Any) -> None:
        terminal = Terminal()
        status = BAD_INPUT
        with terminal.problems.catching(), short_of_memory():
            flags = {
                key: _value(key, fields[key], value)
                for key, value in given.items()
                if value not in (None, (), False)
            }
            status = command.run(validate_flags(command.options, flags), terminal)
        terminal.show_problems()
        raise click.exceptions.Exit(status)

    parameters = [_parameter(key, field, key == command.argument) for key, field in fields.items()]
    if command.argument:
        summary += f"\n\n{command.argument.upper()}: {fields[command.argument].description}"
    return _Sectioned(command.options, name, callback=run, params=parameters, help=summary)


class _Sectioned(click.Command):
    """Its help gives its own flags first, and then those that it shares with other commands."""

    def __init__(self, options: type[Model], name: str, **settings: Any) -> None:
        super().__init__(name, **settings)
        self._options = options

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        shared = {
            key: title
            for title, model in _SHARED.items()
            if issubclass(self._options, model)
            for key in model.model_fields
        }
        sections: dict[str, list[tuple[str, str]]] = {title: [] for title in ("Options", *_SHARED)}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (record := parameter.get_help_record(ctx)):
                sections[shared.get(parameter.name or "", "Options")].append(record)
        for title, records in sections.items():
            if records:
                with formatter.section(title):
                    self._write(formatter, title, records)

    def _write(
        self, formatter: click.HelpFormatter, title: str, records: list[tuple[str, str]]
    ) -> None:
        if title == _CARD_LISTS and not issubclass(self._options, Printing):
            names = listed(flag.split()[0] for flag, _ in records)
            formatter.write_text(f"{names}, as for build.")
        else:
            formatter.write_dl(records)


def _parameter(key: str, field: FieldInfo, is_argument: bool) -> click.Parameter:
    if is_argument:
        return click.Argument(
            [key], required=field.is_required(), nargs=-1 if repeats(field) else 1
        )
    names, description = [flag_of(key, field), key], field_help(field).replace("`", "")
    if field.annotation is bool:
        return click.Option(names, is_flag=True, help=description)
    return click.Option(names, multiple=repeats(field), metavar=value_name(field), help=description)


def field_help(field: FieldInfo) -> str:
    description = field.description or ""
    shows_default = (
        type(field.default) in (str, int) and field.default != "" and "Default" not in description
    )
    return f"{description} Default {field.default}." if shows_default else description


def value_name(field: FieldInfo) -> str:
    if get_origin(field.annotation) is Literal:
        return "|".join(map(str, get_args(field.annotation)))
    if get_origin(field.annotation) is dict:
        return "KEY=VALUE"
    return "N" if field.annotation in (int, int | None) else "VALUE"


def _value(key: str, field: FieldInfo, given: Any) -> Any:
    if get_origin(field.annotation) is not dict:
        return as_text(given) if key in _WORDS else given
    pairs: dict[str, str] = {}
    for pair in map(as_text, given):
        name, equals, value = pair.partition("=")
        flag = flag_of(key, field)
        if not (name and equals):
            raise InputError(f"{flag}: {quoted(pair)} has no =", f"write {flag} KEY=VALUE")
        if name.strip() in pairs:
            hint = "give it once; where several values are allowed, join them with commas"
            raise InputError(f"{flag}: {quoted(name)} is given twice", hint)
        pairs[name.strip()] = value
    return pairs
