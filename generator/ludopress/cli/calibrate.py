"""`ludopress calibrate`."""

from pathlib import Path

from pydantic import Field

from ludopress.game.model import Command, Console
from ludopress.printing.documents.output import Output
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.imposition.calibration import calibration_pages
from ludopress.spec.printing import Printing


class _Flags(Printing):
    out: str = Field("output/calibration", description="The folder to write into.")


def _run(flags: _Flags, console: Console) -> int:
    pdf = pdf_bytes(calibration_pages(flags), title="Calibration", duplex=flags.duplex)
    with Output(Path(flags.out), game="calibration", edition="") as output:
        output.write("calibration.pdf", pdf, role="calibration")
    console.say(f"open {output.folder / 'calibration.pdf'}")
    return 0


calibrate = Command(options=_Flags, run=_run)
