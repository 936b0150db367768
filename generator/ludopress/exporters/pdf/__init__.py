"""Writes pages as PDF: vector, with fonts embedded, text searchable and shared art stored once.

reportlab's object layer builds the file. Its canvas is not used, since that would shape and
measure the text a second time, and drops transparency and gradients inside forms.
"""

from collections.abc import Iterable
from typing import Literal

from reportlab.pdfbase import pdfdoc

from ludopress.exporters.pdf.content import Painter
from ludopress.exporters.pdf.inks import Inks
from ludopress.exporters.pdf.objects import Objects
from ludopress.layout.scene import Page
from ludopress.spec.values import POINT

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


def pdf_bytes(
    pages: Iterable[Page],
    *,
    title: str = "",
    duplex: Literal["long-edge", "short-edge"] | None = None,
) -> bytes:
    """Equal pages give equal bytes. Each page's scene is dropped as soon as it is written."""
    objects = Objects()
    painter = Painter(objects, Inks())
    document = objects.document
    for page in pages:
        width, height = page.width / POINT, page.height / POINT
        millimetres = f"{1 / POINT:.8f} 0 0 {-1 / POINT:.8f} 0 {height:.4f} cm"
        content = painter.content(page.scene, millimetres)
        sheet = pdfdoc.PDFPage()
        sheet.MediaBox = f"[0 0 {width:.4f} {height:.4f}]"
        sheet.Contents = objects.stream({}, content.operators)
        sheet.Resources = content.resources
        document.addPage(sheet)
    painter.finish()

    preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX.get(duplex or "", "/Simplex")}
    document.Catalog.ViewerPreferences = pdfdoc.PDFDictionary(preferences)
    info = document.info
    info.title, info.creator, info.producer = title, "ludopress", "ludopress"
    info.author = info.subject = ""
    return bytes(document.GetPDFData(None))
