"""Reads the JSON files that ludopress saved earlier."""

import json
from pathlib import Path
from typing import Any

from ludopress.base.problems import InputError, Place
from ludopress.spec.files import read_bytes, shown


def read_json(path: Path, *, limit: int) -> Any:
    data = read_bytes(path, limit=limit)
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        cause, line = f"this is not valid JSON: {error.msg}", error.lineno
    except (ValueError, RecursionError):
        cause, line = "this is not JSON that ludopress wrote", None
    hint = "the file may be cut short or damaged; restore it from a copy"
    raise InputError(cause, hint, place=Place(shown(path), line))
