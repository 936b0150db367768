"""Exports parts that belong to no game, and reads exports back as another program would."""

import csv
import json
import struct
from pathlib import Path
from unittest import mock

import numpy as np
import pypdf
from PIL import Image

import ludopress
from ludopress.printing.documents.document import Document
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Shape
from tests.support.decks import write_deck


def export_parts(parts, **options):
    """``parts`` are components, or documents."""
    documents = (
        parts if isinstance(parts[0], Document) else [Document(name="kit", components=parts)]
    )
    with mock.patch("ludopress.app.export.draw", return_value=documents):
        return ludopress.export(write_deck([{"name": "A"}], "kit.csv"), **options)


def painted(colour, size, bleed=6):
    return [Shape(rect(-bleed, -bleed, size[0] + 2 * bleed, size[1] + 2 * bleed), colour)]


def marked(colour, size):
    """Painted, with a black square in the top left corner."""
    return [*painted(colour, size), Shape(rect(0, 0, size[0] / 4, size[1] / 4), "#000000")]


def colour_at(image, across=0.5, down=0.5):
    return image.convert("RGB").getpixel((int(image.width * across), int(image.height * down)))


def is_near(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, bytes.fromhex(colour[1:]), strict=True)) <= 5


def manifest(exported):
    return json.loads((exported.folder / "manifest.json").read_bytes())


def picture(path):
    with Image.open(path) as image:
        return image.copy()


def local_file(url):
    path = url.removeprefix("file:///")
    assert path != url
    return Path(path if path[1] == ":" else f"/{path}")


def inks_of(pdf):
    """Each page's art as an array of inks from 0 to 255, and its type's inks from 0 to 1."""
    for page in pypdf.PdfReader(pdf).pages:
        (image,) = (each.get_object() for each in page["/Resources"]["/XObject"].values())
        assert image["/ColorSpace"] == "/DeviceCMYK"
        art = np.frombuffer(image.get_data(), np.uint8).reshape(image["/Height"], -1, 4)
        operations = page.get_contents().operations
        assert {operator for _, operator in operations} <= _PLAIN_OPERATORS
        yield art, [tuple(map(float, inks)) for inks, operator in operations if operator == b"k"]


_PLAIN_OPERATORS = {b"q", b"Q", b"cm", b"Do", b"k", b"BT", b"ET", b"Tm", b"Tf", b"TJ", b"Ts"}


def write_profile(name="press.icc", inks=(250, 240, 230, 200), version=2):
    """A printer's ICC profile that prints every dark colour with ``inks``."""

    def table(inputs, outputs, nodes):
        ramp, identity = bytes(range(256)), (65536, 0, 0, 0, 65536, 0, 0, 0, 65536)
        head = b"mft1" + struct.pack(">4x3Bx9i", inputs, outputs, 2, *identity)
        return head + ramp * inputs + bytes(nodes) + ramp * outputs

    tags = {
        b"desc": b"desc" + struct.pack(">4xI12s80x", 11, b"Test press"),
        b"wtpt": b"XYZ " + struct.pack(">4x3i", 63190, 65536, 54061),
        b"A2B0": table(4, 3, [255, 128, 128] + [0, 128, 128] * 15),
        b"B2A0": table(3, 4, [*inks] * 4 + [0] * 16),
    }
    directory, data = struct.pack(">I", len(tags)), b""
    for signature, body in tags.items():
        directory += signature + struct.pack(">II", 132 + 12 * len(tags) + len(data), len(body))
        data += body
    size = 128 + len(directory) + len(data)
    head = struct.pack(
        ">I4xB3x12s12x4s28x3i48x", size, version, b"prtrCMYKLab ", b"acsp", 63190, 65536, 54061
    )
    Path(name).write_bytes(head + directory + data)
    return name


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
