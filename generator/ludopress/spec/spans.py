"""Where each value of a YAML text lies, and the cuts and splices that change one of them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from ludopress.base.problems import Key

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN = re.compile(r"(?!null$|.*(: | #|[: ]$))(\w|-\w|\.\w|\().*")
_UNPRINTABLE = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_INDENT = 2


@dataclass
class Span:
    start: int
    end: int
    kind: str = "scalar"
    is_flow: bool = False
    """It stands between brackets: its own, or those of a value around it."""
    name: str = ""
    key: Span | None = None
    inner: list[Span] = field(default_factory=list)

    def get(self, step: str | int) -> Span | None:
        if self.kind == "list":
            return self.inner[int(step)] if int(step) < len(self.inner) else None
        return next((each for each in self.inner if each.key and each.key.name == step), None)

    @property
    def first(self) -> int:
        """Where it starts, with its key."""
        return (self.key or self).start


def spans(text: str, key: Key = ()) -> list[Span]:
    """The whole, and then each value on the way to ``key``, for as far as they are written."""
    events = yaml.parse(text, Loader=_LOADER)
    first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
    found = [_span(text, first, events, False) if first else Span(len(text), len(text))]
    for step in key:
        if (inner := found[-1].get(step)) is None:
            break
        found.append(inner)
    return found


def _span(text: str, event: Any, events: Iterator[Any], is_flow: bool) -> Span:
    start = event.start_mark.index
    if not isinstance(event, yaml.CollectionStartEvent):
        end = start + len(text[start : event.end_mark.index].rstrip())
        return Span(start, end, "scalar", is_flow, getattr(event, "value", ""))
    kind = "mapping" if isinstance(event, yaml.MappingStartEvent) else "list"
    span = Span(start, start, kind, bool(event.flow_style))
    while not isinstance(event := next(events), yaml.CollectionEndEvent):
        inner = _span(text, event, events, span.is_flow)
        if kind == "mapping":
            key, inner = inner, _span(text, next(events), events, span.is_flow)
            inner.key = key
            if inner.start == inner.end:  # nothing was written after the key
                inner.start = inner.end = len(text[: inner.end].rstrip())
        span.inner.append(inner)
    # The parser's own mark for a block lies after the comments that follow it.
    span.end = event.end_mark.index if span.is_flow and event.end_mark else span.inner[-1].end
    return span


def inline(value: Any, is_flow: bool = False) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{inline(k, True)}: {inline(v, True)}' for k, v in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(inline(item, True) for item in value)}]"
    if value is None:
        return "null"
    would_end = is_flow and re.search(r"[][{},:?]", value)
    if value.isprintable() and _PLAIN.fullmatch(value) and not would_end:
        return str(value)
    written = json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda odd: f"\\u{ord(odd[0]):04x}", written)


def block(name: str, value: Any, column: int) -> str:
    """An entry as whole lines."""
    head = f"{' ' * column}{inline(name)}:"
    if isinstance(value, dict) and value:
        return f"{head}\n" + "".join(block(*entry, column + _INDENT) for entry in value.items())
    return f"{head} {inline(value)}\n"


def column_of(text: str, index: int) -> int:
    return index - text.rfind("\n", 0, index) - 1


def line_end(text: str, index: int) -> int:
    """Just after the line break."""
    return text.index("\n", index) + 1


def lines_of(text: str, entry: Span, *, is_top: bool = False) -> tuple[int, int]:
    """Those of an entry in a block, with the comment right above it, unless that heads the file."""
    column = column_of(text, entry.first)
    start = entry.first - column
    while start and not is_top:
        above = text.rfind("\n", 0, start - 1) + 1
        if not text.startswith(" " * column + "#", above):
            break
        start = above
    return start, line_end(text, entry.end)


def replaced(text: str, span: Span, value: Any, is_flow: bool) -> str:
    """``is_flow`` is that of the value around it."""
    written = inline(value, is_flow)
    if span.key is None or (span.start < span.end and "\n" not in text[span.first : span.start]):
        return text[: span.start] + written + text[span.end :]
    return f"{text[: span.key.end]}: {written}{text[span.end :]}"


def removed(text: str, parent: Span, entry: Span) -> str:
    if len(parent.inner) == 1:
        return replaced(text, parent, {} if parent.kind == "mapping" else [], parent.is_flow)
    at = parent.inner.index(entry)
    if parent.is_flow and at:
        return text[: parent.inner[at - 1].end] + text[entry.end :]
    lead = text[entry.first - column_of(text, entry.first) : entry.first]
    if parent.is_flow or (entry.key and lead.strip()):
        return text[: entry.first] + text[parent.inner[1].first :]
    start, end = lines_of(text, entry, is_top=not at and not lead)
    return text[:start] + text[end:]
