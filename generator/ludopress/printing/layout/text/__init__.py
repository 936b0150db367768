"""Takes a string and a style; returns shaped lines, so that no exporter measures anything.

The steps: ``markup`` finds emphasis and icons, ``pieces`` cuts the text where a line may break
and shapes each piece in a font that has its letters, ``blocks`` fills lines, ``lines`` draws
them, and ``paragraphs`` finds the size at which they fit.
"""

from ludopress.printing.layout.text.blocks import Block
from ludopress.printing.layout.text.labels import text, text_box, text_width
from ludopress.printing.layout.text.paragraphs import Paragraphs
from ludopress.printing.layout.text.style import Style

__all__ = ["Block", "Paragraphs", "Style", "text", "text_box", "text_width"]
