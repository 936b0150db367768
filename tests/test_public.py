"""What is offered can never be taken back, so offering more is a deliberate edit of public.txt."""

import inspect
from pathlib import Path

import click

import ludopress
from ludopress import kit
from ludopress.cli import commands
from ludopress.cli import ludopress as command_line

LISTED = Path(__file__).with_name("public.txt")


def offered():
    names = {f"ludopress.{name}" for name in ludopress.__all__}
    names |= {f"kit.{name}" for name in kit.__all__}
    for name in commands():
        command = command_line.get_command(click.Context(command_line), name)
        names.add(f"ludopress {name}")
        names |= {f"ludopress {name} {p.opts[0]}" for p in command.params if p.opts[0][0] == "-"}
    return names


def test_exactly_what_is_listed_is_offered():
    assert offered() == set(LISTED.read_text(encoding="utf-8").splitlines())


def test_every_name_exists_and_is_described():
    for module in (ludopress, kit):
        for name in module.__all__:
            assert getattr(module, name) is not None
    assert all(inspect.getdoc(getattr(ludopress, name)) for name in ludopress.__all__)


def test_the_api_takes_its_options_by_keyword():
    for name in ludopress.__all__:
        if inspect.isfunction(function := getattr(ludopress, name)):
            _, *options = inspect.signature(function).parameters.values()
            assert all(option.kind >= option.KEYWORD_ONLY for option in options), name
