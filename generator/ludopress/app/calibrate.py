"""Prints the sheet that lines up a printer's backs."""

from pathlib import Path

from ludopress.printing.documents.output import Output
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.imposition.calibration import calibration_pages
from ludopress.spec.printing import Printing


def print_calibration(printing: Printing, folder: Path) -> Path:
    pdf = pdf_bytes(calibration_pages(printing), title="Calibration", duplex=printing.duplex)
    with Output(folder, game="calibration", edition="") as output:
        output.write("calibration.pdf", pdf, role="calibration")
    return folder / "calibration.pdf"
