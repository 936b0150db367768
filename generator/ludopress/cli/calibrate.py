"""`ludopress calibrate`."""

from pathlib import Path

from pydantic import Field

from ludopress.app.calibrate import print_calibration
from ludopress.game.model import Command, Console
from ludopress.spec.printing import Printing


class _Flags(Printing):
    out: str = Field("output/calibration", description="The folder to write into.")


def _run(flags: _Flags, console: Console) -> int:
    console.say(f"open {print_calibration(flags, Path(flags.out))}")
    return 0


calibrate = Command(options=_Flags, run=_run)
