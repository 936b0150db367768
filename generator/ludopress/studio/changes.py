"""What has been changed on the options form: as keyword arguments for the API, and as flags."""

import json
from collections.abc import Iterator, Mapping

from ludopress.spec.models import flag_of
from ludopress.spec.shell import command_line
from ludopress.studio.forms import Steps
from ludopress.studio.preview import Json

Value = str | bool | list[str]
Changes = Mapping[Steps, Value | None]
"""None takes away the value that a file or a flag gave."""


def as_options(changes: Changes, flags: Json) -> Json:
    options, settings = dict(flags), dict(flags.get("set", {}))
    for (root, *keys), value in changes.items():
        if root == "print" and value is None:
            options.pop(keys[0], None)
        elif root == "print" or keys == ["seed"]:
            options[keys[0]] = value
        elif any("." in key for key in keys):
            # A dot in a deck's or a column's name would be taken for a step.
            inner = settings
            for key in keys[:-1]:
                known = inner.get(key)
                inner[key] = dict(known) if isinstance(known, dict) else {}
                inner = inner[key]
            inner[keys[-1]] = value
        else:
            settings[".".join(keys)] = value
    return options | {"set": settings}


def as_flags(changes: Changes) -> str:
    return command_line([word for change in changes.items() for word in _words(*change)])


def emptied_keys(changes: Changes) -> list[str]:
    """The emptied values that no flag can take out of the spec."""
    gone = (steps for steps, value in changes.items() if value is None)
    return [".".join(keys) for root, *keys in gone if root == "spec"]


def _words(steps: Steps, value: Value | None) -> Iterator[str]:
    root, *keys = steps
    if value is None:
        return
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if root == "spec" and keys != ["seed"]:
        yield from ("--set", f"{'.'.join(keys)}={text}")
    elif value is not False:
        yield from (flag_of(keys[0], None), *([] if value is True else [text]))
