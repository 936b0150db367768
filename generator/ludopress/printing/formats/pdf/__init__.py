"""Writes pages as PDF: vector, with fonts embedded, text searchable and shared art stored once.

The steps: ``parts`` paints pages into objects, and ``joining`` makes a file of one part or more.
``spreading`` has several processes paint the parts of a long file. ``press`` and ``plates``
are for print shops, in CMYK. ``file`` writes them all.
"""

import io
from collections.abc import Iterable
from typing import Literal

from ludopress.printing.formats.pdf.parts import Writer, painted
from ludopress.printing.layout.scene import Page

Duplex = Literal["long-edge", "short-edge"]


def pdf_bytes(pages: Iterable[Page], *, title: str = "", duplex: Duplex | None = None) -> bytes:
    pdf_writer(pages, title=title, duplex=duplex)(file := io.BytesIO())
    return file.getvalue()


def pdf_writer(pages: Iterable[Page], *, title: str = "", duplex: Duplex | None = None) -> Writer:
    """Equal pages give equal bytes. Each page's scene is dropped as soon as it is painted."""
    from ludopress.printing.formats.pdf.joining import joined  # a worker needs no reportlab

    return joined([painted(pages)], title=title, duplex=duplex)
