"""Finds bundled icons by name, and prints a catalogue of them."""

from pathlib import Path

from ludopress.base.problems import InputError, quoted
from ludopress.printing.components.component import Component
from ludopress.printing.documents.document import Document, printed
from ludopress.printing.documents.output import Output
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.icons import icon, icon_hint, icon_names
from ludopress.printing.layout.text import Style, text_box
from ludopress.spec.printing import Printing


def find_icons(word: str) -> list[str]:
    names = [name for name in icon_names() if word.lower().replace(" ", "-") in name]
    if not names:
        raise InputError(f"no icon's name holds {quoted(word)}", icon_hint(word))
    return names


def print_icons(names: list[str], folder: Path) -> Path:
    catalogue = Document(name="icons", components=list(map(_specimen, names)))
    with Output(folder, game="icons", edition="") as output:
        output.write_all(printed(catalogue, Printing(marks="none"), title="Icons", edition="1"))
    return folder / "icons.pdf"


def _specimen(name: str) -> Component:
    caption = text_box(name, Box(1, 16, 22, 8), Style(size=7, align="centre"), min_size=5)
    front = [icon(name, 12, 8, 14), caption]
    return Component(name="icons", kind="token", width=24, height=24, front=front)
