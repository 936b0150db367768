"""One record for every error and warning: level, place, message and hint.

Inner code states the cause. Its caller, which knows where the value came from, adds the place.
"""

from __future__ import annotations

import errno
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Literal

Key = tuple[str | int, ...]
"""The way to a value in a spec, such as ``("decks", "omens", "size")``."""


@dataclass(frozen=True, slots=True)
class Place:
    """A file, and where known a line in it (from 1) and what that line says."""

    file: str
    line: int | None = None
    excerpt: str = ""

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong with a user's input, told in the user's terms."""

    message: str
    hint: str = ""
    place: Place | None = None
    level: Literal["error", "warning"] = "error"
    key: Key = ()
    """For code that holds a model but not its file: the loader turns this into a place."""

    def at(self, place: Place | None) -> Problem:
        """Give the problem a place, unless it has a closer one."""
        return self if self.place else replace(self, place=place)

    def as_json(self) -> dict[str, Any]:
        return {
            "level": self.level,
            "file": self.place.file if self.place else None,
            "line": self.place.line if self.place else None,
            "message": self.message,
            "hint": self.hint,
        }

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        lines = [f"{where}{self.level}: {self.message}"]
        if self.place and self.place.excerpt:
            lines.append(f"  {self.place.line} | {self.place.excerpt}")
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(lines)


class InputError(ValueError):
    """Bad input or usage. ``problems`` holds all that was found; commands exit with status 2.

    It is a ValueError so that a model's validator can raise it, hint and all.
    """

    def __init__(
        self, message: str, hint: str = "", *, place: Place | None = None, key: Key = ()
    ) -> None:
        super().__init__(message)
        self.problems: tuple[Problem, ...] = (Problem(message, hint, place, key=key),)

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> InputError:
        error = cls("")
        error.problems = tuple(problems)
        return error

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Problems:
    """Collects problems, each once, so that one run can report them all."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    @property
    def failed(self) -> bool:
        return any(problem.level == "error" for problem in self._found)

    def add(self, problems: Iterable[Problem], place: Place | None = None) -> None:
        for problem in problems:
            self._found[problem.at(place)] = None

    def error(
        self, message: str, hint: str = "", *, place: Place | None = None, key: Key = ()
    ) -> None:
        self.add([Problem(message, hint, place, "error", key)])

    def warn(
        self, message: str, hint: str = "", *, place: Place | None = None, key: Key = ()
    ) -> None:
        self.add([Problem(message, hint, place, "warning", key)])

    @contextmanager
    def catching(self, place: Place | None = None) -> Iterator[None]:
        """Record an InputError raised in the block, and carry on after the block."""
        try:
            yield
        except InputError as error:
            self.add(error.problems, place)

    def stop_if_failed(self) -> None:
        if self.failed:
            raise InputError.of(self)


@contextmanager
def reporting(problems: Problems | None = None) -> Iterator[Problems]:
    """Collects the block's problems, and raises them as one InputError if any is an error."""
    problems = Problems() if problems is None else problems
    with problems.catching():
        yield problems
    problems.stop_if_failed()


OUT_OF_MEMORY = "the computer ran out of memory"
LESS_MEMORY = (
    "close other programs, or ask for less at once: --jobs 1, fewer cards, smaller pictures"
)


@contextmanager
def short_of_memory() -> Iterator[None]:
    """Turns running out of memory into an error for the user, in each form that it takes."""
    try:
        yield
    except (MemoryError, OSError, ImportError, RuntimeError) as error:
        if not is_out_of_memory(error):
            raise
        raise InputError(OUT_OF_MEMORY, LESS_MEMORY) from None


def is_out_of_memory(error: BaseException) -> bool:
    """It is no fault of the file or the game in hand, so nothing may report it as one."""
    # The loader, threads and Pillow's codecs give no more than words.
    words = ("failed to map segment", "can't start new thread", "out of memory")
    return (
        isinstance(error, MemoryError)
        or getattr(error, "errno", None) == errno.ENOMEM
        or (
            isinstance(error, OSError | ImportError | RuntimeError)
            and any(phrase in str(error) for phrase in words)
        )
    )


def did_you_mean(word: str, choices: Iterable[str], *, otherwise: str = "") -> str:
    """A hint that names the nearest choices, or else lists them (or says ``otherwise``)."""
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in _in_order(choices)}
    near = get_close_matches(word.casefold()[:80], by_folded, n=3, cutoff=0.66)
    if near:
        return f"did you mean {listed((quoted(by_folded[name]) for name in near), 'or')}?"
    if otherwise or not by_folded:
        return otherwise
    names = [printable(name, 40) for name in list(by_folded.values())[:24]]
    return f"choose from {listed(names + ['…'] * (len(by_folded) > 24), 'or')}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """``a, b and c``."""
    *first, final = list(_in_order(words)) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def _in_order(words: Iterable[str]) -> Iterable[str]:
    """A set's own order differs from one run to the next."""
    return sorted(words) if isinstance(words, set | frozenset) else words


def quoted(text: object, limit: int = 60) -> str:
    """A user's text for a message: on one line, shortened, and unable to steer a terminal."""
    return f'"{printable(" ".join(str(text).split()), limit)}"'


def printable(text: str, limit: int) -> str:
    """``text`` cut to ``limit`` characters, with control characters made harmless."""
    short = text if len(text) <= limit else text[: limit - 1] + "…"
    return "".join(char if char.isprintable() else " " for char in short)


def counted(number: int, noun: str) -> str:
    """``1 card``, ``1,200 cards``."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


@contextmanager
def placing(place: Place | None) -> Iterator[None]:
    """An InputError from the block is shown at this place, unless it has a closer one."""
    try:
        yield
    except InputError as error:
        raise InputError.of(problem.at(place) for problem in error.problems) from None


@contextmanager
def blaming(*key: str | int) -> Iterator[None]:
    """An InputError from the block is shown at this key's line. Its own keys start from there."""
    try:
        yield
    except InputError as error:
        raise InputError.of(replace(p, key=(*key, *p.key)) for p in error.problems) from None
