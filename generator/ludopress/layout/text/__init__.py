"""Takes a string and a style; returns shaped lines, so that no exporter measures anything.

The steps: ``markup`` finds emphasis and icons, ``pieces`` cuts the text where a line may break
and shapes each piece in a font that has its letters, and ``paragraphs`` fills and draws lines.
"""

from ludopress.layout.text.labels import text, text_box, text_width
from ludopress.layout.text.paragraphs import Block, Paragraphs
from ludopress.layout.text.style import Style

__all__ = ["Block", "Paragraphs", "Style", "text", "text_box", "text_width"]
