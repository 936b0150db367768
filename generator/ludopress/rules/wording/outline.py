"""What the wording returns: sections of nested lines, in plain text; and those as Markdown."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

Style = Literal["steps", "bullets", "paragraphs"]


@dataclass(frozen=True)
class Line:
    text: str
    under: tuple[Line, ...] = ()
    style: Style = "steps"
    """Of the lines under it."""
    title: str = ""
    """Set in bold before the text, as is the word that a glossary defines."""

    @property
    def length(self) -> int:
        return len(self.title) + len(self.text) + sum(line.length for line in self.under)


@dataclass(frozen=True)
class Section:
    heading: str
    lines: tuple[Line, ...]
    style: Style = "bullets"

    @property
    def length(self) -> int:
        """In characters."""
        return len(self.heading) + sum(line.length for line in self.lines)


def markdown(sections: Iterable[Section], say: Callable[[str], str]) -> Iterator[str]:
    """``say`` turns plain text into Markdown that shows just that text."""
    for section in sections:
        yield from ("", f"## {say(section.heading)}", "")
        yield from _listed(section.lines, section.style, say)


def _listed(lines: Iterable[Line], style: Style, say: Callable[[str], str]) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        bullet = {"steps": f"{number}. ", "bullets": "- ", "paragraphs": ""}[style]
        title = f"**{say(line.title)}** " if line.title else ""
        yield f"{bullet}{title}{say(line.text) if line.text else ''}".rstrip()
        yield from (" " * len(bullet) + inner for inner in _listed(line.under, line.style, say))
        if style == "paragraphs":
            yield ""
