"""A job for a print shop's press: where its cards lie on the sheet, and its plates as PDF."""

from collections.abc import Collection, Iterable

from ludopress.printing.imposition.press_sheet import PressSheet
from ludopress.printing.layout.scene import Page


class Press(PressSheet):
    """Make each plate's pages with ``page``, in the order of ``stacked``, and then its ``pdf``."""

    ink_limit = 300
    """The most ink in one place, in per cent, as coated paper allows."""

    def pdf(self, pages: Iterable[Page], *, title: str, blacks: Collection[str] = ()) -> bytes:
        """CMYK, with type as outlines. Pure greys, and ``blacks``, take black ink alone."""
        from ludopress.printing.formats.pdf.plates import plates_pdf

        return plates_pdf(
            pages,
            trim=self.block,
            bleed=self.bleed,
            ink_limit=self.ink_limit,
            blacks=blacks,
            title=title,
        )
