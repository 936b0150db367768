"""Finds the pictures, icons and fonts that a deck names, and keeps the files in its edition."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ludopress.base.problems import InputError, Place, quoted
from ludopress.declarative.model import decks_of
from ludopress.printing.layout.icons import icon_hint, is_icon
from ludopress.printing.layout.pictures import Art, keep_with_checksum, load_picture
from ludopress.printing.layout.text.families import FONT_SUFFIXES, family_of_files, find_family
from ludopress.spec.cardlists.kinds import page_of
from ludopress.spec.files import read_bytes
from ludopress.spec.folder import MAX_ASSET_BYTES, Folder, MisplacedFileError, MissingFileError

if TYPE_CHECKING:
    from ludopress.printing.layout.pictures.pdf.keeping import PageKeeper

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp")


def is_picture(folder: Folder, beside: Path | None, name: str) -> bool:
    """Whether a cell names a file, with or without its suffix."""
    files = [page[0]] if (page := page_of(name)) else _picture_files(name)
    return any(folder.holds(file, beside=beside) for file in files)


def _picture_files(name: str) -> list[str]:
    return [name] if "." in name else [name + suffix for suffix in _PICTURE_SUFFIXES]


def _pages_in(edition: Any) -> dict[str, str]:
    """The checksum of each page that its decks keep, by its key."""
    return {
        keys[0]: deck.checksums[name]
        for deck in (decks_of(edition) if edition else ())
        for name, keys in deck.files.items()
        if page_of(name) and name in deck.checksums
    }


class NamedFiles:
    def __init__(self, folder: Folder, beside: Sequence[Path]) -> None:
        """A name is looked for from the folder of each file in ``beside``, then the game's."""
        self.problems = folder.problems
        self.kept: dict[str, tuple[str, ...]] = {}
        self.checksums: dict[str, str] = {}
        self.own_icons: set[str] = set()
        self._folder = folder
        self._beside = beside
        self._faults: dict[str, InputError | None] = {}
        self._open: ExitStack | None = None
        self._pages: PageKeeper | None = None

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """Within the block, a PDF is opened once for all its pages."""
        try:
            with ExitStack() as self._open:
                yield
        finally:
            self._open = self._pages = None

    def keep(self, kind: str, name: str, place: Place, *, card: str = "") -> None:
        """A card prints without a picture that is yet to be drawn, so that is only a warning.
        Anything else that is wrong with a file is an error."""
        if name not in self._faults:
            try:
                self._faults[name] = None
                self._font(name) if kind == "font" else self._picture(name, kind == "icon")
            except InputError as error:
                self._faults[name] = error
        fault = self._faults[name]
        if isinstance(fault, MissingFileError) and card:
            cause, hint = fault.problems[0].message, fault.problems[0].hint
            self.problems.warn(f"card {quoted(card)} has no picture: {cause}", hint, place=place)
        elif fault:
            self.problems.add(fault.problems, place)

    def art(self, name: str) -> Art:
        """For a name that has been kept."""
        return load_picture(self._folder.assets.blobs[self.kept[name][0]])

    def _picture(self, name: str, may_be_icon: bool) -> None:
        if may_be_icon and name.lower() in self.own_icons:
            return
        if page := page_of(name):
            self._page(name, *page)
            return
        may_be_icon &= "." not in name
        if may_be_icon and not self._found(_picture_files(name)) and is_icon(name):
            return
        try:
            path = self._find(_picture_files(name))
        except MissingFileError as error:
            if not may_be_icon:
                raise
            cause = f"there is no icon or file called {quoted(name)}"
            misplaced = isinstance(error, MisplacedFileError)
            hint = error.problems[0].hint if misplaced else icon_hint(name)
            raise MissingFileError(cause, hint) from None
        key, self.checksums[name] = keep_with_checksum(path, self._folder)
        self.kept[name] = (key,)

    def _page(self, name: str, file: str, number: int | None) -> None:
        from ludopress.printing.layout.pictures.pdf.keeping import PageKeeper

        with ExitStack() as alone:
            keeper = self._pages or PageKeeper(
                self._folder, self._open or alone, _pages_in(self._folder.earlier)
            )
            self._pages = keeper if self._open else None
            key, self.checksums[name] = keeper.keep(self._find([file]), number)
        self.kept[name] = (key,)

    def _font(self, name: str) -> None:
        if not name.lower().endswith((*FONT_SUFFIXES, ".woff", ".woff2")):
            find_family(name)
            return
        paths = [self._find([file]) for file in name.split(",")]
        files = tuple(read_bytes(path, limit=MAX_ASSET_BYTES) for path in paths)
        family_of_files(files)
        pairs = zip(files, paths, strict=True)
        self.kept[name] = tuple(self._folder.keep(data, path.suffix) for data, path in pairs)
        self.checksums[name] = " ".join(self.kept[name])

    def _found(self, names: Sequence[str]) -> Path | None:
        for name, beside in product(names, self._beside):
            if self._folder.holds(name, beside=beside):
                return self._folder.find(name, beside=beside)
        return None

    def _find(self, names: Sequence[str]) -> Path:
        if path := self._found(names):  # which spares making hints
            return path
        faults = []
        for name in names:
            for beside in self._beside:
                try:
                    return self._folder.find(name, beside=beside)
                except MissingFileError as error:
                    faults.append(error)
        raise next((fault for fault in faults if isinstance(fault, MisplacedFileError)), faults[0])
