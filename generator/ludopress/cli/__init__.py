"""The command line: a thin front end on the API. A command's code loads only when it is run."""

import atexit
import gc
import io
import os
import signal
import sys
from importlib import import_module

import click

from ludopress.games import game_commands

# Each module holds a Command of the same name as the command.
_COMMANDS = {
    "build": ("ludopress.cli.build", "Generate a game or a card list, check it, and print it."),
    "check": ("ludopress.cli.check", "List every problem in a game or a card list."),
    "playtest": ("ludopress.cli.playtest", "Have bots play a game, and report what they find."),
    "balance": (
        "ludopress.cli.balance",
        "Find the cards that are too strong or weak, and mend them.",
    ),
    "export": ("ludopress.cli.export", "Export for Tabletop Simulator, a print shop or a cutter."),
    "deal": ("ludopress.cli.deal", "Deal a run of tickets, bingo cards, sheets or packs."),
    "verify": ("ludopress.cli.verify", "Referee a run's cards, or check and redeem one."),
    "audit": ("ludopress.cli.verify", "Test a run for bias, and for leaks of what is hidden."),
    "studio": ("ludopress.cli.studio", "Preview a game in the browser as you edit it."),
    "log": ("ludopress.cli.log", "Report the games played on paper, by printing."),
    "new": ("ludopress.cli.new", "Start a game of your own."),
    "exam": ("ludopress.cli.exam", "Test that a game keeps the promises that every game must."),
    "pull": ("ludopress.cli.pull", "Save a shared Google Sheet as a local file."),
    "calibrate": ("ludopress.cli.calibrate", "Print a sheet that lines up your printer's backs."),
    "icons": ("ludopress.cli.icons", "Find bundled icons by name."),
    "schema": ("ludopress.cli.schema", "Print the JSON Schema of a spec or a layout, for editors."),
}


def commands() -> dict[str, tuple[str, str]]:
    """Each command's module and its line of help."""
    return _COMMANDS | game_commands()


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(commands())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in commands():
            return None
        from ludopress.cli.flags import click_command

        module, summary = commands()[cmd_name]
        return click_command(cmd_name, summary, getattr(import_module(module), cmd_name))

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in commands().items()])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ludopress", prog_name="ludopress")
def ludopress() -> None:
    """Generate, playtest and print tabletop games from YAML and spreadsheets."""


def main() -> None:
    # Scenes are millions of small tuples that never form a cycle. At its default pace the
    # collector would spend a third of a large build looking through them, and more at the exit.
    gc.set_threshold(1_000_000, 50, 100)
    atexit.register(gc.freeze)
    # Or pydantic reads the metadata of every installed package, looking for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a terminal may not show every letter
    # A command that is told to end then clears away what it had staged.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # On Windows click would take --back "*" for a pattern of file names.
    ludopress(prog_name="ludopress", windows_expand_args=False)
