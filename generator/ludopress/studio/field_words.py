"""Takes a problem as the command line tells it; returns it in the words of the page's fields."""

import re
from dataclasses import replace

from ludopress.base.problems import Problem
from ludopress.spec.models import flag_of
from ludopress.spec.options import DeckOptions
from ludopress.spec.printing import Printing

_FIELDS = Printing.model_fields | DeckOptions.model_fields
_NAMES = {flag_of(name, field): name for name, field in _FIELDS.items()}
_NAMES |= {f"--{name}": name for name in ("games", "players", "bots", "hand", "seed", "lang")}
_NAMES |= {f"--{name}": name for name in ("count", "cover", "line", "tune", "force")}
_VALUE = r"""'[^']*'|"[^"]*"|[^\s,;`]*[^\s,;.`]"""
_FLAG = re.compile(rf"`?(--[a-z-]+)(?: ({_VALUE}))?`?")
_NO_VALUES = frozenset(("or", "and", "to", "is", "if", "for", "in", "as", "makes", "cannot"))
_SWITCHES = ("force", *(name for name, field in _FIELDS.items() if field.annotation is bool))


def label_of(steps: tuple[str, ...]) -> str:
    return re.sub("[-_]", " ", steps[-1]).strip().capitalize()


def without_flags(text: str) -> str:
    """``use --markup html`` becomes ``use “Markup: html”``. A whole command is left as it is."""

    def said(found: re.Match[str]) -> str:
        if not (name := _NAMES.get(found[1])):
            return found[0]
        label = "What each column is" if name == "columns" else label_of((name,))
        if not (value := found[2]) or value in _NO_VALUES or name in _SWITCHES:
            return f"“{label}”" + f" {value}" * bool(value)
        return f"“{label}”" if value.isupper() else f"“{label}: {value.strip(chr(34) + chr(39))}”"

    return text if re.search(r"ludopress [a-z]+ \S*.*--", text) else _FLAG.sub(said, text)


def reworded(problem: Problem) -> Problem:
    message, hint = without_flags(problem.message), without_flags(problem.hint)
    return replace(problem, message=message, hint=hint)


def at_field(problem: Problem, steps: tuple[str, ...]) -> Problem:
    """It calls its key by the field's label."""
    message = re.sub(rf'^"{re.escape(steps[-1])}"', lambda _: label_of(steps), problem.message)
    return reworded(replace(problem, message=message))
