"""`ludopress schema`."""

from pydantic import Field

from ludopress.app.schema import json_schema
from ludopress.cli.terminal import print_json
from ludopress.game.model import Command, Console
from ludopress.spec.models import Model


class _Flags(Model):
    kind: str = Field(
        "game", description="game for your own game.yaml, layout, or a built-in game's name."
    )


def _run(flags: _Flags, console: Console) -> int:
    print_json(json_schema(flags.kind))
    return 0


schema = Command(options=_Flags, run=_run, argument="kind")
