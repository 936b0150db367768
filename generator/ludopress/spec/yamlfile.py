"""Reads YAML into nodes, with no guessing of types: ``No``, ``010`` and ``59:01`` stay text.

The tree is built from PyYAML's events, one step below its composer, so that the limits on depth
and aliases hold before any work is done on a file that breaks them.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from ludopress.base.problems import InputError, Place, Problems, printable, quoted
from ludopress.spec.decoding import read_text, unfenced
from ludopress.spec.files import MEGABYTE, shown
from ludopress.spec.nodes import Node

MAX_BYTES = 8 * MEGABYTE
MAX_DEPTH = 48
MAX_VALUES = 200_000
"""Values in a file, with each alias counted as all that it stands for."""
MAX_ALIASED_CHARACTERS = 16 * MEGABYTE

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_QUOTE = "put the whole value in quotes"
_LOST_COLOUR = re.compile(r"\s*(#[0-9a-fA-F]{3,8})(?!\S)")
_LOST_TAIL = re.compile(r" (#[^\s#].*)")


def read_yaml(path: Path, problems: Problems, *, encoding: str | None = None) -> Node:
    """Faults that leave the rest readable go to ``problems``; the others are raised."""
    text = read_text(path, problems, limit=MAX_BYTES, encoding=encoding)
    return parse_yaml(unfenced(text), shown(path), problems)


def parse_yaml(text: str, file: str, problems: Problems) -> Node:
    builder = _Builder(text, file, problems)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket is found at the end of the file, but is best shown where
        # it opens.
        mark = error.problem_mark
        late = mark is None or mark.line >= len(builder.lines) - 1
        if error.context_mark and (late or "simple key" in (error.context or "")):
            mark = error.context_mark
        place = builder.place(mark.line if mark else 0)
        hint = _syntax_hint(builder.line(place), error.problem or "")
        if odd := re.search(r"(?m)^[ -]*([\w ]+:)?\xa0", text):
            place = builder.place(text.count("\n", 0, odd.end()))
            hint = "this line has a no-break space, as copied text may; type an ordinary one"
        raise InputError(f"this is not valid YAML: {error.problem}", hint, place=place) from None
    except (yaml.YAMLError, UnicodeError):
        odd = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
        raise InputError(
            "the file holds a control character, so it is not YAML",
            "save it as plain text",
            place=builder.place(text.count("\n", 0, odd.start() if odd else 0)),
        ) from None


def _syntax_hint(line: str, problem: str) -> str:
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "indent with spaces, not tabs"
    if line.startswith("```"):
        return "remove the lines of backticks that came with the copied text"
    if '"' in line and "\\" in line:
        return "text that holds a backslash goes in single quotes"
    if re.match(r"\s*(-[^\s-]|[–—•*]\s)", line):
        return "begin an item of a list with a plain dash and a space"
    if "expected ':'" in problem:
        return "this line needs a dash before it, or a colon after its key; or indent it further"
    if re.match(r"[^:#'\"{]*: [^:#'\"{]*: ", line):
        return "a value that holds a colon needs quotes; in rules, use a comma for the second colon"
    if "expected '-'" in problem or "expected key" in problem:
        return "check the indentation here and above: keys or dashes of one level must line up"
    return "check the indentation; a value that holds ': ' or starts with a symbol needs quotes"


class _Builder:
    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self.lines = re.split("[\n\x85\u2028\u2029]", text)
        self._file = file
        self._problems = problems
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self._places: dict[int, Place] = {}
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._values = 0
        self._characters = 0
        self._deepest = 0

    def place(self, index: int) -> Place:
        if index not in self._places:
            line = self.lines[index] if index < len(self.lines) else ""
            self._places[index] = Place(self._file, index + 1, printable(line.rstrip(), 100))
        return self._places[index]

    def line(self, place: Place) -> str:
        return "".join(self.lines[(place.line or 1) - 1 : place.line])

    def document(self) -> Node:
        root = Node(None, self.place(0))
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), 0)
                if root.value is None:
                    root = node
                elif node.value is not None:
                    raise InputError(
                        "the file holds a second YAML document",
                        "remove the line of three dashes, or split the file",
                        place=self._place_of(event),
                    )
        return root

    def _place_of(self, event: yaml.Event) -> Place:
        return self.place(event.start_mark.line if event.start_mark else 0)

    def _node(self, event: yaml.Event, depth: int) -> Node:
        place = self._place_of(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), depth, place)
        values, characters, deepest = self._values, self._characters, self._deepest
        self._deepest = 0
        self._count(1, 0, depth, place)
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            self._problems.error("a value cannot start with !", _QUOTE, place=place)
        if isinstance(event, yaml.ScalarEvent):
            self._characters += len(event.value)
            node = Node(self._scalar(event, place), place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node([self._node(item, depth + 1) for item in self._until_end()], place)
        else:
            node = Node(self._mapping(depth + 1), place)
        if anchor := getattr(event, "anchor", None):
            weight = self._values - values, self._characters - characters, self._deepest - depth
            self._anchors[anchor] = (node, *weight)
        self._deepest = max(self._deepest, deepest)
        return node

    def _until_end(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _alias(self, name: str, depth: int, place: Place) -> Node:
        if name not in self._anchors:
            raise InputError(
                f"{quoted('*' + name)} is an alias, but no finished value is marked with that name",
                f"if it is meant as text, {_QUOTE}",
                place=place,
            )
        node, values, characters, height = self._anchors[name]
        self._count(values, characters, depth + height, place)
        return Node(node.value, place)

    def _count(self, values: int, characters: int, depth: int, place: Place) -> None:
        self._values += values
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise InputError(
                f"values are nested more than {MAX_DEPTH} deep", "flatten them", place=place
            )
        if self._values > MAX_VALUES or self._characters > MAX_ALIASED_CHARACTERS:
            raise InputError(
                f"the file passes the limit of {MAX_VALUES:,} values or "
                f"{MAX_ALIASED_CHARACTERS // MEGABYTE} MB of text",
                "keep a long card list as CSV; an alias counts as all that it stands for",
                place=place,
            )

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> str | None:
        end = event.end_mark
        if event.style or end is None or end.line >= len(self.lines):
            return event.value
        line = self.lines[end.line]
        if not event.value:
            if colour := _LOST_COLOUR.match(line, end.column):
                hint = f'write it in quotes: "{colour[1]}"'
                self._problems.error(f"YAML takes {colour[1]} for a comment", hint, place=place)
            return None
        if tail := _LOST_TAIL.match(line, end.column):
            self._problems.warn(
                f"YAML takes {quoted(tail[1])} for a comment",
                f"if it is part of the text, {_QUOTE}; if not, put a space after the #",
                place=place,
            )
        return None if event.value in ("null", "~") else event.value

    def _mapping(self, depth: int) -> dict[str, Node]:
        own: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        for event in self._until_end():
            key = self._node(event, depth)
            item = Node(self._node(next(self._events), depth).value, key.place)
            if not isinstance(key.value, str):
                self._problems.error(
                    "YAML takes a value that starts with { for a mapping", _QUOTE, place=key.place
                )
            elif key.value == "<<":
                for base in item.value if isinstance(item.value, list) else [item]:
                    if isinstance(base.value, dict):
                        inherited = base.value | inherited
                    else:
                        hint = "give it an alias of a mapping"
                        self._problems.error("<< can merge only mappings", hint, place=key.place)
            elif key.value in own:
                self._problems.error(
                    f"{quoted(key.value)} is given twice",
                    f"it is also on line {own[key.value].place.line}; keep one of them",
                    place=key.place,
                )
            else:
                own[key.value] = item
        return inherited | own
