"""Takes a rulebook's chosen lines; returns blocks to set. HTML is text like any other."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from ludopress.base.problems import InputError, Place, Problems, did_you_mean, quoted
from ludopress.printing.components.rulebook.look import Look
from ludopress.printing.components.rulebook.passages import PARTS, Source, stop_if_many
from ludopress.printing.layout.flow import blocks
from ludopress.printing.layout.flow.prose import Prose
from ludopress.printing.layout.icons import icon_hint
from ludopress.printing.layout.scene import Page
from ludopress.printing.layout.text import Style, codes, markup
from ludopress.spec.measures import parse_length

if TYPE_CHECKING:
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

_ICON = re.compile(r"\{([^\W_][\w-]{0,60})\}")
# The scripts from Thai on are written without spaces. In the others, such a run is slow to break.
_ENDLESS_WORD = re.compile(r"(?<![!-~¡-\u0dff])[!-~¡-\u0dff]{200}")
_MARKS = {
    "strong_open": codes.BOLD_ON,
    "strong_close": codes.BOLD_OFF,
    "em_open": codes.ITALIC_ON,
    "em_close": codes.ITALIC_OFF,
    "softbreak": " ",
    "hardbreak": "\n",
}
_ALIGNS: dict[object, Any] = {"text-align:center": "centre", "text-align:right": "right"}
_POSITIONS = ("left", "right", "wide")


@dataclass
class Reader:
    source: Source
    look: Look
    pictures: Mapping[str, Page]
    parts: blocks.Block
    """What stands for the list of parts."""
    problems: Problems

    def read(self) -> list[blocks.Block]:
        from markdown_it import MarkdownIt
        from markdown_it.tree import SyntaxTreeNode

        parser = MarkdownIt("commonmark", {"html": False, "typographer": True})
        parser.enable(["table", "smartquotes"]).disable("code")
        return self._within(SyntaxTreeNode(parser.parse("\n".join(self.source.lines))))

    def _within(self, parent: SyntaxTreeNode) -> list[blocks.Block]:
        return [block for node in parent.children for block in self._blocks(node)]

    def _blocks(self, node: SyntaxTreeNode) -> Iterator[blocks.Block]:
        match node.type:
            case "heading":
                yield blocks.Heading(self._text(node), int(node.tag[1]))
            case "paragraph" if node.children[0].content == PARTS:
                yield self.parts
            case "paragraph":
                figures: list[blocks.Block] = []
                words = self._text(node, figures)
                yield from figures
                if words:
                    yield blocks.Paragraph(words)
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield blocks.Listing([self._within(entry) for entry in node.children], start)
            case "blockquote":
                yield blocks.CallOut(self._within(node))
            case "table":
                rows = [row.children for section in node.children for row in section.children]
                aligns = [_ALIGNS.get(cell.attrs.get("style"), "start") for cell in rows[0]]
                yield blocks.Table([list(map(self._text, row)) for row in rows], aligns)
            case "hr":
                yield blocks.Divider(self.look.ornament)
            case "fence":
                with self.problems.catching(self._place(node.map[0] if node.map else 0)):
                    yield blocks.CallOut([blocks.Paragraph(self._plain(node.content))])

    def _text(self, node: SyntaxTreeNode, figures: list[blocks.Block] | None = None) -> str:
        """A node's marked text. Its pictures go to ``figures``, where it may have any."""
        inline = node.children[0]
        line = inline.map[0] if inline.map else 0
        words = ""
        for token in inline.to_tokens()[0].children or []:
            line += token.type.endswith("break")
            stop_if_many(self.problems)
            with self.problems.catching(self._place(line)):
                if token.type != "image":
                    words += self._inline(token)
                elif figures is None:
                    raise InputError("a picture cannot stand here", "give it a paragraph")
                else:
                    figures.append(self._figure(token))
        return re.sub(" +", " ", words).strip(" \n")

    def _place(self, line: int) -> Place:
        return self.source.places[min(line, len(self.source.places) - 1)]

    def _inline(self, token: Token) -> str:
        if token.type in _MARKS:
            return _MARKS[token.type]
        stretches = [token.content] if token.type == "code_inline" else _ICON.split(token.content)
        return "".join(
            self._icon(stretch) if number % 2 else self._plain(stretch)
            for number, stretch in enumerate(stretches)
        )

    def _plain(self, text: str) -> str:
        if PARTS in text:
            raise InputError("{% parts %} is within other text", "put blank lines around it")
        plain = markup.marked(self.source.filled(text), "none", bool)
        if word := _ENDLESS_WORD.search(plain):
            raise InputError(f"{quoted(word[0])} is too long for a word", "put spaces in it")
        if not plain.isascii():
            Prose(plain, Style(font=self.look.font))  # a letter that no font has is named by line
        return plain

    def _icon(self, name: str) -> str:
        if self.look.icon(name, self.look.ink) is None:
            raise InputError(f"there is no icon called {quoted(name)}", icon_hint(name))
        return codes.ICON_START + name + codes.ICON_END

    def _figure(self, token: Token) -> blocks.Figure:
        name = self.source.filled(unquote(str(token.attrs["src"])))
        if name not in self.pictures:
            hint = did_you_mean(name, self.pictures) or "this game draws none for its rules"
            raise InputError(f"there is no picture called {quoted(name)}", hint)
        figure = blocks.Figure(
            self.pictures[name], "".join(map(self._inline, token.children or []))
        )
        for word in str(token.attrs.get("title", "")).split():
            if word in _POSITIONS:
                figure = figure._replace(position=word)  # type: ignore[arg-type]
            elif word[0].isdigit() and parse_length(word) > 0:
                figure = figure._replace(width=parse_length(word))
            else:
                hint = "write left, right or wide, or a width such as 30mm"
                raise InputError(f"a picture cannot be placed {quoted(word)}", hint)
        return figure
