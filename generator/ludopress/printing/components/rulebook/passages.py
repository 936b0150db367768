"""Takes a rulebook's source and values; returns the lines that its conditions let through.

A value is not written into the text. A slot stands in for it until the Markdown has been read, so
nothing in a value can become markup.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import BaseModel

from ludopress.base.problems import (
    InputError,
    Place,
    Problems,
    did_you_mean,
    listed,
    printable,
    quoted,
)

# Unicode keeps these three for a program's own use, so no ordinary text holds them.
_SLOT_START, _SLOT_END, PARTS = "\ufdd0", "\ufdd1", "\ufdd2"
_RESERVED = dict.fromkeys(map(ord, _SLOT_START + _SLOT_END + PARTS))
_SLOT = re.compile(f"{_SLOT_START}([0-9]+){_SLOT_END}")
_TAG = re.compile(r"(\{\{[^{}]*\}\}|\{%[^{}]*%\})")
_CONDITION = re.compile(r"if (not )?([\w.-]+)(?: ?(==|!=) ?(.+))?")
_MOST_PROBLEMS = 12
_TAGS = "write {% if name %}, {% else %}, {% endif %} or {% parts %}"


@dataclass
class Source:
    lines: list[str] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    """Where each line stands in the user's file."""
    slots: list[str] = field(default_factory=list)

    def filled(self, text: str) -> str:
        # Markdown's entities can spell a slot's marks, so a slot may be one that we never made.
        return _SLOT.sub(lambda slot: "".join(self.slots[int(slot[1][:9]) :][:1]), text)


@dataclass
class _Passage:
    place: Place
    reached: bool
    """The passages around it are shown."""
    holds: bool = False
    past_else: bool = False


def chosen(markdown: str, values: Mapping[str, object], file: str, problems: Problems) -> Source:
    source = Source()
    passages: list[_Passage] = []
    for number, line in enumerate(re.split("\r\n|[\r\n]", markdown.translate(_RESERVED)), 1):
        place = Place(file, number, printable(line.strip(), 100))
        kept, started_shown = "", _shown(passages)
        for position, part in enumerate(_TAG.split(line)):
            stop_if_many(problems)
            with problems.catching(place):
                if position % 2 and part.startswith("{%"):
                    kept += _obey(" ".join(part[2:-2].split()), passages, values, place)
                elif not _shown(passages):
                    continue
                elif position % 2:
                    source.slots.append(_as_text(part[2:-2].strip(), values))
                    kept += f"{_SLOT_START}{len(source.slots) - 1}{_SLOT_END}"
                elif "{{" in part or "{%" in part:
                    raise InputError("a {{ or {% is not closed", "close it on the same line")
                else:
                    kept += part
        # A line that held only conditions leaves no blank line, which would end a list or a table.
        if kept.strip() or (started_shown and not line.strip()):
            source.lines.append(kept)
            source.places.append(place)
    for passage in passages[:_MOST_PROBLEMS]:
        problems.error("this {% if %} never ends", "add {% endif %}", place=passage.place)
    return source


def stop_if_many(problems: Problems) -> None:
    """Finding a hint is slow, and nobody reads a thousand of them."""
    if len(problems) >= _MOST_PROBLEMS:
        problems.stop_if_failed()


def _shown(passages: list[_Passage]) -> bool:
    if not passages:
        return True
    inner = passages[-1]
    return inner.reached and inner.holds != inner.past_else


def _obey(tag: str, passages: list[_Passage], values: Mapping[str, object], place: Place) -> str:
    """Act on a tag, and return what takes its place."""
    if tag == "parts":
        return PARTS if _shown(passages) else ""
    if tag.partition(" ")[0] == "if":
        passages.append(passage := _Passage(place, _shown(passages)))
        passage.holds = passage.reached and _holds(tag, values)
    elif tag not in ("else", "endif"):
        raise InputError(f"{quoted(tag)} is not a tag", _TAGS)
    elif not passages or (tag == "else" and passages[-1].past_else):
        raise InputError(
            f"this {{% {tag} %}} has no {{% if %}} of its own", "add one, or remove it"
        )
    elif tag == "else":
        passages[-1].past_else = True
    else:
        passages.pop()
    return ""


def _holds(tag: str, values: Mapping[str, object]) -> bool:
    if not (match := _CONDITION.fullmatch(tag)):
        hint = 'write: if name, if not name, or if name == "word"'
        raise InputError(f"{quoted(tag)} is not a condition", hint)
    negated, name, comparison, wanted = match.groups()
    if comparison:
        holds = (_as_text(name, values) == wanted.strip("\"'")) == (comparison == "==")
    else:
        holds = bool(_look_up(name, values))
    return holds != bool(negated)


def _look_up(name: str, values: Mapping[str, object]) -> object:
    if name in values:
        return values[name]
    found: object = values
    for key in name.split("."):
        known = dict(found) if isinstance(found, Mapping | BaseModel) else {}
        known = {str(known_key): value for known_key, value in known.items()}
        if key not in known:
            raise InputError(f"there is no value called {quoted(name)}", did_you_mean(key, known))
        found = known[key]
    return found


def _as_text(name: str, values: Mapping[str, object]) -> str:
    def words(value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, float):
            return f"{value:g}"
        if isinstance(value, list | tuple):
            return listed(map(words, value))
        if isinstance(value, Mapping | BaseModel):
            hint = f"name one of them, as in {name}.{next(iter(dict(value)), 'name')}"
            raise InputError(f"{quoted(name)} holds several values", hint)
        return "none" if value is None else " ".join(str(value).split())

    return words(_look_up(name, values))
