"""`ludopress studio`."""

import math
import os
import signal
import sys
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from urllib.parse import urlencode

from pydantic import Field

from ludopress.app.load import LOADER
from ludopress.base.problems import InputError, listed, quoted
from ludopress.cli.flags import SOURCE_HELP
from ludopress.game.model import Command, Console
from ludopress.spec.models import flag_of
from ludopress.spec.options import CheckOptions, LoadOptions

_PATIENCE = 10
"""Seconds."""


class _Flags(CheckOptions):
    path: str | None = Field(
        None,
        description=f"{SOURCE_HELP} Unless given, the studio opens on your projects, the starters "
        "and the built-in games.",
    )
    port: int | None = Field(
        None, ge=1024, le=65535, description="The port to listen on. Default any that is free."
    )
    replay: str | None = Field(
        None, description="Open the Play view on a game that `playtest` or `balance` has named."
    )
    no_browser: bool = Field(False, description="Print the page's address without opening it.")


def _run(flags: _Flags, console: Console) -> int:
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise InputError(
            "the studio needs FastAPI and uvicorn, which come with the extra called studio",
            'install it from the checkout: pip install ".[studio]"',
        )
    from ludopress.studio.serving import redirect_file, running

    _check_source(flags)
    given = flags.model_dump(include=set(CheckOptions.model_fields), exclude_unset=True)
    query = f"?{urlencode({'replay': flags.replay})}" if flags.replay else ""
    with (
        suppress(KeyboardInterrupt),
        running(flags.path, given, port=flags.port or 0) as (home, workspace),
        redirect_file(address := home + query) as redirect,
    ):
        # Stopped either way, it clears its temporary folders.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        console.say(f"The studio is at {address}\nKeep that address private. Ctrl-C stops it.")
        if not flags.no_browser:
            webbrowser.open(redirect)
        _wait(workspace.unsaved, console)
    return 0


def _wait(unsaved: Callable[[], list[str]], console: Console) -> None:
    """Until Ctrl-C; or, with unsaved edits, until a second one soon after."""
    asked_at = -math.inf
    while True:
        try:
            time.sleep(3600)
        except KeyboardInterrupt:
            if not (titles := unsaved()) or time.monotonic() - asked_at < _PATIENCE:
                return
            asked_at = time.monotonic()
            names = listed([quoted(title) for title in titles])
            console.say(f"\nThere are unsaved edits to {names}. To lose them, press Ctrl-C again.")


def _check_source(flags: _Flags) -> None:
    """Faults in a game that exists are left for the page to show."""
    if flags.path is None:
        if flags.replay:
            raise InputError("--replay is for one game", "give its PATH")
        for name, field in LoadOptions.model_fields.items():
            if name in flags.model_fields_set:
                raise InputError(f"{flag_of(name, field)} is for one game", "give its PATH")
    elif not os.path.lexists(flags.path):
        LOADER.find(flags.path)


studio = Command(options=_Flags, run=_run, argument="path")
