"""A DXF file of Release 2000, in millimetres: polylines in layers, and the tables that it needs.

ezdxf is not used, as importing it scans the computer's fonts and writes to the user's home.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from ludopress.printing.layout.geometry import Point

Tags = list[tuple[int, object]]

_MILLIMETRES = 4
_SPACES = ("*Model_Space", "*Paper_Space")
_SOLID: Tags = [(3, ""), (72, 65), (73, 0), (40, 0.0)]
_TYPEFACE: Tags = [(40, 0.0), (41, 1.0), (50, 0.0), (71, 0), (42, 2.5), (3, "txt"), (4, "")]


class Drawing:
    def __init__(self, size: tuple[float, float]) -> None:
        self._size = size
        self._handles = (f"{number:X}" for number in count(1))
        self._spaces = {name: next(self._handles) for name in _SPACES}
        self._plot_style = next(self._handles)
        self._layers: dict[str, Tags] = {}
        self._entities: Tags = []
        self.layer("0", 7, -3)

    def layer(self, name: str, colour: int, weight: int) -> None:
        """``weight`` is in hundredths of a millimetre."""
        self._layers[name] = [(62, colour), (370, weight)]

    def polyline(self, layer: str, points: Sequence[Point], *, closed: bool) -> None:
        handle, tags = next(self._handles), self._entities
        tags += _entity("POLYLINE", handle, self._spaces[_SPACES[0]], layer)
        # Some cutters' programs do not look up a layer's colour and weight.
        tags += self._layers[layer]
        tags += [(100, "AcDb2dPolyline"), (66, 1), *_point(0, 0), (70, int(closed))]
        for point in points:
            tags += _entity("VERTEX", next(self._handles), handle, layer)
            tags += [(100, "AcDbVertex"), (100, "AcDb2dVertex"), *_point(*point)]
        tags += _entity("SEQEND", next(self._handles), handle, layer)

    def written(self) -> bytes:
        body = {
            "CLASSES": [],
            "TABLES": list(self._tables()),
            "BLOCKS": list(self._blocks()),
            "ENTITIES": self._entities,
            "OBJECTS": self._objects(),
        }
        header: Tags = [
            *((9, "$ACADVER"), (1, "AC1015"), (9, "$DWGCODEPAGE"), (3, "ANSI_1252")),
            *((9, "$HANDSEED"), (5, next(self._handles))),
            *((9, "$INSUNITS"), (70, _MILLIMETRES), (9, "$MEASUREMENT"), (70, 1)),
            *((9, "$EXTMIN"), *_point(0, 0), (9, "$EXTMAX"), *_point(*self._size)),
        ]
        tags: Tags = []
        for name, section in {"HEADER": header, **body}.items():
            tags += [(0, "SECTION"), (2, name), *section, (0, "ENDSEC")]
        return "".join(f"{code:3}\r\n{value}\r\n" for code, value in [*tags, (0, "EOF")]).encode()

    def _tables(self) -> Iterator[tuple[int, object]]:
        layers = {
            name: [colour, (6, "Continuous"), weight, (390, self._plot_style)]
            for name, (colour, weight) in self._layers.items()
        }
        linetypes = dict.fromkeys(("ByBlock", "ByLayer", "Continuous"), _SOLID)
        yield from self._table("VPORT", "Viewport", {})
        yield from self._table("LTYPE", "Linetype", linetypes)
        yield from self._table("LAYER", "Layer", layers)
        yield from self._table("STYLE", "TextStyle", {"Standard": _TYPEFACE})
        yield from self._table("VIEW", "View", {})
        yield from self._table("UCS", "UCS", {})
        yield from self._table("APPID", "RegApp", {"ACAD": []})
        yield from self._table("DIMSTYLE", "DimStyle", {"Standard": []})
        yield from self._table("BLOCK_RECORD", "Block", {name: [] for name in _SPACES})

    def _table(self, kind: str, subclass: str, records: dict[str, Tags]) -> Tags:
        table, is_dimensions = next(self._handles), kind == "DIMSTYLE"
        tags: Tags = [(0, "TABLE"), (2, kind), (5, table), (330, 0), (100, "AcDbSymbolTable")]
        tags += [(70, len(records)), *[(100, "AcDbDimStyleTable")] * is_dimensions]
        for name, fields in records.items():
            handle = self._spaces.get(name) or next(self._handles)
            tags += [(0, kind), (105 if is_dimensions else 5, handle), (330, table)]
            tags += [(100, "AcDbSymbolTableRecord"), (100, f"AcDb{subclass}TableRecord")]
            tags += [(2, name), *[(70, 0)] * (name not in _SPACES), *fields]
        return [*tags, (0, "ENDTAB")]

    def _blocks(self) -> Iterator[tuple[int, object]]:
        for name, record in self._spaces.items():
            yield from _entity("BLOCK", next(self._handles), record, "0")
            yield from ((100, "AcDbBlockBegin"), (2, name), (70, 0), *_point(0, 0))
            yield from ((3, name), (1, ""))
            yield from _entity("ENDBLK", next(self._handles), record, "0")
            yield 100, "AcDbBlockEnd"

    def _objects(self) -> Tags:
        root, groups, styles = (next(self._handles) for _ in range(3))
        named = [("ACAD_GROUP", groups), ("ACAD_PLOTSTYLENAME", styles)]
        return [
            *_dictionary("DICTIONARY", root, "0", named),
            *_dictionary("DICTIONARY", groups, root, []),
            *_dictionary("ACDBDICTIONARYWDFLT", styles, root, [("Normal", self._plot_style)]),
            *((100, "AcDbDictionaryWithDefault"), (340, self._plot_style)),
            *((0, "ACDBPLACEHOLDER"), (5, self._plot_style), (330, styles)),
        ]


def _entity(kind: str, handle: str, owner: str, layer: str) -> Tags:
    return [(0, kind), (5, handle), (330, owner), (100, "AcDbEntity"), (8, layer)]


def _dictionary(kind: str, handle: str, owner: str, entries: Iterable[tuple[str, str]]) -> Tags:
    tags: Tags = [(0, kind), (5, handle), (330, owner), (100, "AcDbDictionary"), (281, 1)]
    return tags + [tag for name, held in entries for tag in ((3, name), (350, held))]


def _point(x: float, y: float) -> Tags:
    return [(10, f"{x:.3f}"), (20, f"{y:.3f}"), (30, "0.0")]
