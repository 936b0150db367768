"""The deck through Typst, which reads the CSV itself."""

from pathlib import Path

import typst

source = Path(__file__).with_name("deck.typ").read_bytes()
typst.compile(source, output="deck.pdf", root=".", font_paths=["."], ignore_system_fonts=True)
