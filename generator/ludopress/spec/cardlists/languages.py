"""Takes a heading such as ``name@fr``; returns the column that it translates, and the language."""

import re
from typing import Annotated

from pydantic import AfterValidator

from ludopress.base.problems import InputError, quoted

# Codes of three letters are named one by one, so that "damage@max" stays a plain heading.
_CODE = r"(?:[a-z]{2}|ast|fil|gsw|haw|nds|yue)(?:[-_](?:[a-z]{2}|[a-z]{4}|[0-9]{3})){0,2}"
_TRANSLATION = re.compile(rf"(.*[^\s@]) ?@ ?({_CODE})", re.IGNORECASE | re.ASCII)


def translation_of(heading: str) -> tuple[str, str] | None:
    """``@count`` has nothing before its @, and translates nothing."""
    found = _TRANSLATION.fullmatch(heading) if "@" in heading and len(heading) < 200 else None
    return (found[1], _language(found[2])) if found else None


def _language(code: str) -> str:
    if not re.fullmatch(_CODE, code, re.IGNORECASE | re.ASCII):
        raise InputError(f"{quoted(code)} is not a language's code", "write it like fr or pt-BR")
    return code.lower().replace("_", "-")


def dialects(language: str) -> list[str]:
    """``pt-br``, and then the ``pt`` that it falls back on."""
    parts = language.split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]


Language = Annotated[str, AfterValidator(_language)]
