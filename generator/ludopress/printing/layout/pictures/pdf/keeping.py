"""Makes the pages that a deck names part of its edition."""

from contextlib import ExitStack
from pathlib import Path

from ludopress.base.blobs import Blob
from ludopress.base.problems import Place, placing
from ludopress.printing.layout.pictures.cache import leave_in_cache
from ludopress.printing.layout.pictures.pdf import DPI
from ludopress.printing.layout.pictures.pdf.splitting import Splitter, checksum
from ludopress.spec import pdffile
from ludopress.spec.assets import asset_key
from ludopress.spec.files import read_bytes, shown
from ludopress.spec.folder import Folder


class PageKeeper:
    """Each file is read once, and stays open until ``files`` is closed."""

    def __init__(self, folder: Folder, files: ExitStack, printed: dict[str, str]) -> None:
        """``printed`` has the checksum of each page among the assets of ``folder.earlier``."""
        self._printed = printed
        self._renewed: dict[str, str] | None = None
        self._folder, self._files = folder, files
        self._open: dict[Path, Splitter] = {}

    def keep(self, path: Path, number: int | None) -> tuple[str, str]:
        """Returns the page's key in ``Edition.assets``, and its checksum."""
        place, problems = Place(shown(path)), self._folder.problems
        with placing(place):
            if path not in self._open:
                data = read_bytes(path, limit=pdffile.MAX_BYTES)
                self._open[path] = self._files.enter_context(Splitter(data))
            page = self._open[path].page(1 if number is None else number)
        if number is None and self._open[path].pages > 1:
            hint = f"name another as {path.name}#2, or build the PDF itself to print them all"
            problems.warn("only the first page is printed", hint, place=place)
        if page.is_pixels:
            cause = f"some pages are printed as pixels, at {DPI} dpi, as they cannot be copied"
            hint = "that is sharp on a card; to keep them vector, export them without hidden layers"
            problems.warn(cause, hint, place=place)
        key = asset_key(blob := Blob(page.data), "pdf")
        self._folder.assets.add(key, blob, lambda: leave_in_cache(blob))
        return key, self._as_printed(page.checksum)

    def _as_printed(self, today: str) -> str:
        """The checksum that an earlier printing gave to a page that shows the same."""
        if today in self._printed.values():
            return today
        if self._renewed is None:
            assets = self._folder.earlier and self._folder.earlier.assets
            self._renewed = {checksum(assets[key]): old for key, old in self._printed.items()}
        return self._renewed.get(today, today)
