"""Takes an SVG file's bytes; returns its tree of elements, and writes such a tree out again.

Names lose their namespace, and what editors add in namespaces of their own is left out.
No external entity or document type is ever opened.
"""

import gzip
import html
import io
import re
import zlib
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from ludopress.base.problems import InputError, quoted
from ludopress.printing.layout.pictures.svg.limits import MAX_DEPTH, Budget, too_deep
from ludopress.spec.files import marked_encoding

XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_SVG = "http://www.w3.org/2000/svg"
_QUALIFIED = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": XML_SPACE,
}
_SAVE_AGAIN = "save it again as plain SVG"


def parse(data: bytes, budget: Budget) -> Element:
    text = _decoded(_unzipped(data, budget))
    reader = _Reader(budget, text.count("&"))
    try:
        root = reader.read(text)
    except expat.ExpatError as error:
        cause = f"{expat.ErrorString(error.code)} on line {error.lineno}"
        raise InputError(f"the SVG is damaged or cut short: {cause}", _SAVE_AGAIN) from None
    for address in reader.sheets[::-1]:
        root.insert(0, Element("style", href=address))
    return root


def written(root: Element) -> bytes:
    outer = Element("svg", {"xmlns": _SVG, **root.attrib})
    outer.extend(root)
    return tostring(outer, encoding="unicode").encode()


def _unzipped(data: bytes, budget: Budget) -> bytes:
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(budget.bytes + 1)
        except (OSError, EOFError, zlib.error):
            raise InputError("the compressed SVG is damaged or cut short", _SAVE_AGAIN) from None
    budget.spend_bytes(len(data))
    return data


def _decoded(data: bytes) -> str:
    declared = re.match(rb"""\s*<\?xml[^>]{0,99}encoding=["']([\w.-]+)""", data)
    encoding = marked_encoding(data) or (declared[1].decode() if declared else "utf-8")
    # A file that was saved again by a text editor often declares an encoding that it has lost.
    for attempt in (encoding, "utf-8", "latin-1"):
        try:
            text = data.decode(attempt).lstrip()
        except (UnicodeError, LookupError):
            continue
        if text.startswith("<"):
            return text
    raise _not_a_picture()


def _not_a_picture() -> InputError:
    return InputError(
        "this is not a picture of a kind that ludopress reads", "save it as PNG, JPEG, WebP or SVG"
    )


class _Reader:
    def __init__(self, budget: Budget, ampersands: int) -> None:
        self.sheets: list[str] = []
        self._budget = budget
        self._ampersands = ampersands
        self._longest_entity = 0
        self._tree = TreeBuilder()
        self._open: list[str | None] = []
        """The tags that are open, with None for those that are left out."""

    def read(self, text: str) -> Element:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.specified_attributes = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._entity
        parser.SkippedEntityHandler = lambda name, _: self._text(html.unescape(f"&{name};"))
        parser.ProcessingInstructionHandler = self._instruction
        parser.Parse(text, True)
        return self._tree.close()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._budget.spend_element()
        space, _, tag = name.rpartition(" ")
        if not self._open and (tag != "svg" or space not in ("", _SVG)):
            raise _not_a_picture()
        if len(self._open) >= MAX_DEPTH:
            raise too_deep()
        if space not in ("", _SVG) or self._open[-1:] == [None]:
            self._open.append(None)
            return
        kept = {_QUALIFIED[key]: value for key, value in attributes.items() if key in _QUALIFIED}
        kept |= {key: value for key, value in attributes.items() if " " not in key}
        self._open.append(tag)
        self._tree.start(tag, kept)

    def _end(self, _: str) -> None:
        if (tag := self._open.pop()) is not None:
            self._tree.end(tag)

    def _text(self, text: str) -> None:
        if self._open and self._open[-1] is not None:
            self._tree.data(text)

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if value is None:
            raise InputError(f"the SVG's entity {quoted(name)} reads another file", _SAVE_AGAIN)
        if is_parameter or re.search(r"&(?!(amp|lt|gt|quot|apos);)", value):
            raise InputError(f"the SVG's entity {quoted(name)} is built of others", _SAVE_AGAIN)
        # Any ampersand could call for the longest entity.
        self._budget.spend_bytes(max(0, len(value) - self._longest_entity) * self._ampersands)
        self._longest_entity = max(self._longest_entity, len(value))

    def _instruction(self, target: str, text: str) -> None:
        if target == "xml-stylesheet" and (found := re.search(r"""href=(["'])(.*?)\1""", text)):
            self.sheets.append(found[2])
