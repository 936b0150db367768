"""Takes outlines; returns the files with which a cutting machine cuts them."""

from ludopress.printing.documents.document import File
from ludopress.printing.formats.plotting import Layer, Polyline, layers_dxf, layers_svg
from ludopress.printing.layout.outlines import Outline, rect
from ludopress.printing.targets.cut.paths import chained, segments


def cut_files(name: str, size: tuple[float, float], cuts: Outline) -> list[File]:
    """``name.svg`` and ``name.dxf``. The sheet's edge is in a layer of its own, to line up by."""
    layers = [
        Layer("register", "#00a000", 3, _paths(rect(0, 0, *size)), is_guide=True),
        Layer("cut", "#ff0000", 1, _paths(cuts)),
    ]
    return [
        File(f"{name}.svg", "cut", layers_svg(size, layers)),
        File(f"{name}.dxf", "cut", layers_dxf(size, layers)),
    ]


def _paths(outline: Outline) -> list[Polyline]:
    return chained(segments(outline))
