"""Takes an SVG's bytes; returns a tree that refers to nothing outside itself.

Every file is reached through the game's ``Folder``. Without one, any link to a file is an error.
In the result an ``href`` is an element's id or a picture that we have checked and embedded.
"""

import binascii
import re
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, SubElement

import tinycss2

from ludopress.base.problems import InputError, quoted
from ludopress.printing.layout.pictures.rasters import raster_kind, read_raster
from ludopress.printing.layout.pictures.svg import markup, styles
from ludopress.printing.layout.pictures.svg.limits import Budget, by_id, check_expansion
from ludopress.printing.layout.pictures.svg.shapes import DRAWN
from ludopress.printing.layout.pictures.svg.values import NeedsPixels
from ludopress.printing.layout.scene import Raster
from ludopress.spec.files import read_bytes
from ludopress.spec.folder import MAX_ASSET_BYTES, Folder

_UNSEEN = {"style", "script", "metadata", "title", "desc"}
_FONT_DATA = re.compile(r"data:(?:font|application)/[\w.+;=-]{1,80},[\w+/=\s]*")
_MAY_HOLD_URL = re.compile(r"url\(|\\", re.IGNORECASE)
_PLAIN_URL = re.compile(r"url\(#([\w.-]+)\)")


class _File(NamedTuple):
    path: Path | None
    """Names are looked up beside it."""
    depth: int = 0


class _Scope(NamedTuple):
    """One SVG's ids, and the parts of other files that it borrows."""

    file: _File
    prefix: str
    borrowed: Element
    prefixes: dict[str, str]


class Linker:
    def __init__(self, folder: Folder | None) -> None:
        self.pictures: dict[str, Raster | Element] = {}
        """What each embedded picture holds, by its new ``href``."""
        self.replaced_fonts: dict[str, str] = {}
        self.unread_colours: list[str] = []
        self._folder = folder
        self._budget = Budget()
        self._sizes: dict[str, tuple[int, int]] = {}
        self._embedded: dict[tuple[str, Path | None], str] = {}
        self._borrowings = 0

    def read(self, data: bytes, path: Path | None) -> Element:
        try:
            root = self._document(data, _File(path))
        except RecursionError:
            raise InputError("the SVG's styles nest too deeply", "save it as plain SVG") from None
        check_expansion(root, self._sizes)
        return root

    def _document(self, data: bytes, file: _File, prefix: str = "") -> Element:
        root = markup.parse(data, self._budget)
        # Checked before the slower work too, so that a refusal is quick.
        check_expansion(root, {})
        styles.apply_styles(root, self._rules(root, file), self.unread_colours)
        scope = _Scope(file, prefix, Element("defs"), {})
        for element in root.iter():
            element[:] = [child for child in element if not _unseen(child, element)]
            self._link(element, scope)
        self._outline_text(root)
        if len(scope.borrowed):
            root.append(scope.borrowed)
        _drop_dangling_filter_images(root)
        return root

    def _outline_text(self, root: Element) -> None:
        if texts := list(root.iter("text")):
            from ludopress.printing.layout.pictures.svg.lettering import Lettering

            self._budget.spend_letters(sum(len(part) for text in texts for part in text.itertext()))
            # Text that is left as it was is drawn by resvg, with a warning.
            with suppress(NeedsPixels):
                Lettering(self.replaced_fonts, root).outline_all(root)

    def _rules(self, root: Element, file: _File) -> list[Any]:
        rules = []
        for sheet in root.iter("style"):
            if "href" in sheet.attrib:
                rules += self._imported(sheet.attrib["href"], file)
            rules += self._sheet("".join(sheet.itertext()), file)
        return rules

    def _sheet(self, css: str, file: _File) -> list[Any]:
        # Embedded fonts are large, and are not used.
        css = _FONT_DATA.sub("data:,", css)
        self._budget.spend_css(len(css))
        rules = []
        for rule in styles.rules_in(css):
            if rule.type == "at-rule" and rule.lower_at_keyword == "import":
                named = [token.value for token in rule.prelude if token.type == "string"]
                for address in named or styles.addresses(rule.prelude):
                    rules += self._imported(address, file)
                continue
            for address in styles.addresses([rule]):
                if (name := address.partition("#")[0]) and not _is_data(name):
                    self._find(name, file)
            rules.append(rule)
        return rules

    def _imported(self, address: str, file: _File) -> list[Any]:
        data, inner = self._fetch(address, file)
        return self._sheet(data.decode("utf-8-sig", "replace"), inner)

    def _link(self, element: Element, scope: _Scope) -> None:
        for name, value in list(element.items()):
            if name == "id":
                element.set(name, _safe_id(scope.prefix + value))
            elif name == "href":
                self._link_href(element, value.strip(), scope)
            elif plain := _PLAIN_URL.fullmatch(value):
                element.set(name, f"url(#{_safe_id(scope.prefix + plain[1])})")
            elif _MAY_HOLD_URL.search(value):
                tokens = tinycss2.parse_component_value_list(value)
                element.set(name, "".join(self._link_token(token, scope) for token in tokens))

    def _link_href(self, element: Element, address: str, scope: _Scope) -> None:
        if element.tag == "a" or not address:
            # A hyperlink brings nothing into the picture, and means nothing on paper.
            del element.attrib["href"]
        elif element.tag == "image" or (element.tag == "feImage" and address[0] != "#"):
            element.set("href", self._embed(address, scope.file))
        else:
            element.set("href", self._local(address, scope))

    def _link_token(self, token: Any, scope: _Scope) -> str:
        if (address := styles.address_of(token)) is not None:
            return f"url({self._local(address, scope)})"
        for nested in styles.addresses([token]):
            self._local(nested, scope)
        # Escapes can spell characters that XML does not allow.
        return re.sub(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", token.serialize())

    def _local(self, address: str, scope: _Scope) -> str:
        """A reference within this SVG to the element that ``address`` names."""
        name, _, fragment = address.partition("#")
        if not name:
            return "#" + _safe_id(scope.prefix + unquote(fragment))
        if name not in scope.prefixes:
            self._borrowings += 1
            prefix = scope.prefixes[name] = f"linked{self._borrowings}-"
            other = self._document(*self._fetch(name, scope.file), prefix)
            SubElement(scope.borrowed, "g", id=prefix).append(other)
        return "#" + _safe_id(scope.prefixes[name] + unquote(fragment))

    def _embed(self, address: str, file: _File) -> str:
        if (address, file.path) not in self._embedded:
            self._embedded[address, file.path] = self._as_data(*self._fetch(address, file))
        else:
            self._budget.spend_bytes(len(self._embedded[address, file.path]))
        return self._embedded[address, file.path]

    def _as_data(self, data: bytes, file: _File) -> str:
        if kind := raster_kind(data):
            raster = read_raster(data, kind)
            href = f"data:image/{raster.format};base64,{b64encode(raster.data).decode()}"
            if file.path:
                self._budget.spend_bytes(len(href))
            self.pictures[href] = raster
            return href
        root = self._document(data, file)
        href = f"data:image/svg+xml;base64,{b64encode(markup.written(root)).decode()}"
        self._sizes[href] = check_expansion(root, self._sizes)
        self.pictures[href] = root
        return href

    def _fetch(self, address: str, file: _File) -> tuple[bytes, _File]:
        self._budget.spend_link(file.depth + 1)
        if _is_data(address):
            return _data_in(address), _File(None, file.depth + 1)
        path = self._find(address, file)
        return read_bytes(path, limit=MAX_ASSET_BYTES), _File(path, file.depth + 1)

    def _find(self, address: str, file: _File) -> Path:
        name = unquote(address.partition("#")[0].partition("?")[0])
        # Inkscape links pictures by file: addresses, which may well lie inside the folder.
        name = re.sub(r"(?i)^file://(?:/(?=[a-z]:)|(?=/))", "", name)
        if re.match(r"(?i)[a-z][a-z0-9+.-]+:|[/\\]{2}", name):
            raise InputError(
                f"the SVG links to {quoted(address)}, and ludopress reads nothing from the network",
                "save that file into the game's folder and link to it there, or remove the link",
            )
        if self._folder is None or file.path is None:
            raise InputError(
                f"an embedded SVG links to the file {quoted(address)}", "embed that file in it too"
            )
        return self._folder.find(name, beside=file.path)


def _unseen(element: Element, parent: Element) -> bool:
    # Within text, what follows an element is held by it.
    if element.tag in _UNSEEN and parent.tag in ("text", "tspan"):
        tail = element.tail
        element.clear()
        element.tag, element.tail = "desc", tail
        return False
    return element.tag in _UNSEEN


def _drop_dangling_filter_images(root: Element) -> None:
    # resvg would try a reference to nothing that it knows as the name of a file.
    known = {f"#{name}" for name, element in by_id(root).items() if element.tag in DRAWN}
    for image in root.iter("feImage"):
        if (href := image.get("href", "")).startswith("#") and href not in known:
            del image.attrib["href"]


def _safe_id(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_.-]", lambda odd: f"_{ord(odd[0]):x}_", name)


def _is_data(address: str) -> bool:
    return address[:5].lower() == "data:"


def _data_in(address: str) -> bytes:
    header, _, body = address.partition(",")
    data = unquote_to_bytes(body)
    try:
        return b64decode(data + b"==") if header.lower().endswith(";base64") else data
    except binascii.Error:
        raise InputError("a picture embedded in the SVG is damaged", "embed it again") from None
