"""Prints parts, and finds in the PDF what a printer would trip over."""

import ctypes
import io
import math
import re
from functools import lru_cache

import numpy as np
import pypdf
import pypdfium2
from pypdfium2 import raw

from ludopress.kit import FULL_BLEED, Box, Document, Printing, Shape, printed, rect

_DPI = 40


def pdfs(parts, *, opening=None, **printing):
    """The files of a document called `kit`, by name."""
    document = Document(name="kit", components=parts, opening=opening)
    files = printed(document, Printing(**printing), title="Trial", edition="e1d1")
    return {file.path: file.data for file in files}


def pdf(parts, **options):
    return pdfs(parts, **options)["kit.pdf"]


def flood(colour, width, height):
    return [Shape(rect(*Box(0, 0, width, height).grown(FULL_BLEED)), colour)]


def mask(image, colour):
    """Where an image has exactly this colour."""
    pixels, (red, green, blue) = np.asarray(image), bytes.fromhex(colour[1:])
    return (pixels[..., 0] == red) & (pixels[..., 1] == green) & (pixels[..., 2] == blue)


@lru_cache(maxsize=1)
def _read(data):
    """Each page's text, its letters under 6 pt, and where it is inked. Opening a page is slow."""
    pages = []
    matrix = raw.FS_MATRIX()
    with pypdfium2.PdfDocument(data) as document:
        for page in document:
            text, small = page.get_textpage(), ""
            for n in range(text.count_chars()):
                raw.FPDFText_GetMatrix(text, n, ctypes.byref(matrix))
                if raw.FPDFText_GetFontSize(text, n) * math.hypot(matrix.c, matrix.d) < 5.98:
                    small += chr(raw.FPDFText_GetUnicode(text, n)).strip()
            ink = np.asarray(page.render(scale=_DPI / 72).to_pil().convert("L")) < 255
            pages.append((" ".join(text.get_text_range().split()), small, ink))
    return pages


def small_type(data):
    """The first of the letters that print smaller than 6 pt, by page."""
    return {number: small[:80] for number, (_, small, _) in enumerate(_read(data), 1) if small}


def loose_fonts(data):
    """The names of fonts that are used but not embedded."""
    reader = pypdf.PdfReader(io.BytesIO(data))
    waiting, seen, loose = list(reader.pages), set(), set()
    while waiting:
        holder = waiting.pop().get_object()
        if id(holder) in seen or "/Resources" not in holder:
            continue
        seen.add(id(holder))
        resources = holder["/Resources"]
        waiting += _entries(resources, "/XObject")
        for font in _entries(resources, "/Font"):
            face = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
            descriptor = face["/FontDescriptor"] if "/FontDescriptor" in face else {}  # noqa: SIM401
            if not any(key.startswith("/FontFile") for key in descriptor):
                loose.add(font["/BaseFont"])
    return loose


def _entries(resources, kind):
    return [entry.get_object() for entry in resources[kind].values()] if kind in resources else []


def pages_inked_in_margin(data, margin):
    edge = int(margin * _DPI / 25.4) - 1
    return [
        number
        for number, (_, _, ink) in enumerate(_read(data), 1)
        if ink.sum() > ink[edge:-edge, edge:-edge].sum()
    ]


def labelling_faults(data, edition):
    """Every page names the edition, and each side's sheets count from 1 up to their total."""
    faults, counted = [], {}
    for number, (text, _, _) in enumerate(_read(data), 1):
        label = re.search(rf"edition {edition} · (back of )?sheet (\d+) of (\d+)", text)
        if label:
            counted.setdefault(label[1], []).append((int(label[2]), int(label[3])))
        else:
            faults.append(f"page {number} has no label")
    for is_back, labels in counted.items():
        # The last sheet of a rulebook may have nothing on its back.
        total = labels[0][1] if is_back else len(labels)
        if labels != [(n + 1, total) for n in range(len(labels))] or total - len(labels) > 1:
            faults.append(f"the sheets are numbered {labels}")
    return faults
