"""`ludopress studio`."""

import os
import signal
import time
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from urllib.parse import urlencode

from pydantic import Field

from ludopress.app.load import LOADER
from ludopress.base.problems import InputError
from ludopress.cli.flags import SOURCE_HELP
from ludopress.game.model import Command, Console
from ludopress.spec.models import flag_of
from ludopress.spec.options import CheckOptions, LoadOptions


class _Flags(CheckOptions):
    path: str | None = Field(
        None,
        description=f"{SOURCE_HELP} Unless given, the studio opens on the built-in games and a "
        "place to drop a spreadsheet.",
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
    from ludopress.studio.serving import redirect_file, serving

    _check_source(flags)
    given = flags.model_dump(include=set(CheckOptions.model_fields), exclude_unset=True)
    query = f"?{urlencode({'replay': flags.replay})}" if flags.replay else ""
    with (
        suppress(KeyboardInterrupt),
        serving(flags.path, given, port=flags.port or 0) as home,
        redirect_file(address := home + query) as redirect,
    ):
        # Stopped either way, it clears its temporary folders.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        console.say(f"The studio is at {address}\nKeep that address private. Ctrl-C stops it.")
        if not flags.no_browser:
            webbrowser.open(redirect)
        while True:
            time.sleep(3600)
    return 0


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
