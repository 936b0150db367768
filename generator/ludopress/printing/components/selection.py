"""Picks the components that ``--where`` asks for."""

from collections.abc import Mapping, Sequence

from ludopress.base.problems import InputError, did_you_mean, quoted
from ludopress.printing.components.component import Component


def selected(components: Sequence[Component], where: Mapping[str, str]) -> list[Component]:
    """Those that meet every condition, whatever the case. Choosing none is an error."""
    fields = {
        part: {"part": part.name} | {_folded(key): value for key, value in part.fields.items()}
        for part in components
        if part.count
    }
    chosen = list(fields)
    for column, wanted in where.items():
        key = _folded(column)
        if not any(key in known for known in fields.values()):
            hint = did_you_mean(key, {key: None for known in fields.values() for key in known})
            raise InputError(f"--where: there is no column {quoted(column)}", hint)
        present = {_folded(known[key]): known[key] for known in fields.values() if key in known}
        # A comma may be part of a value, as in "Imp, Lesser".
        values = [wanted] if _folded(wanted) in present else wanted.split(",")
        for value in values:
            if _folded(value) not in present:
                hint = did_you_mean(value, filter(None, present.values()))
                raise InputError(f"--where: no card's {column} is {quoted(value)}", hint)
        accepted = set(map(_folded, values))
        chosen = [p for p in chosen if key in fields[p] and _folded(fields[p][key]) in accepted]
    if not chosen:
        raise InputError("--where: no card meets all the conditions", "leave one of them out")
    return chosen


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
