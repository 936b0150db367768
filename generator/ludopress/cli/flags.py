"""Makes a click command of a Command. Its model declares, describes and checks every flag."""

from typing import Any, Literal, get_args, get_origin

import click
from pydantic.fields import FieldInfo

from ludopress.cli.terminal import Terminal
from ludopress.game import Command
from ludopress.problems import InputError, quoted
from ludopress.spec.models import flag_of, repeats, validate_flags

BAD_INPUT = 2


def click_command(name: str, summary: str, command: Command[Any]) -> click.Command:
    fields = {field.alias or key: field for key, field in command.options.model_fields.items()}

    def run(**given: Any) -> None:
        terminal = Terminal()
        status = BAD_INPUT
        with terminal.problems.catching():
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
    return click.Command(name, callback=run, params=parameters, help=summary)


def _parameter(key: str, field: FieldInfo, is_argument: bool) -> click.Parameter:
    if is_argument:
        return click.Argument([key], required=field.is_required())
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
        return given
    pairs: dict[str, str] = {}
    for pair in given:
        name, equals, value = pair.partition("=")
        flag = flag_of(key, field)
        if not (name and equals):
            raise InputError(f"{flag}: {quoted(pair)} has no =", f"write {flag} KEY=VALUE")
        if name.strip() in pairs:
            hint = "give it once; where several values are allowed, join them with commas"
            raise InputError(f"{flag}: {quoted(name)} is given twice", hint)
        pairs[name.strip()] = value
    return pairs
