"""Lets each part of a spec fail on its own, with its line, while the others are still read."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ludopress.problems import InputError, Problems


@contextmanager
def under(problems: Problems, *key: str | int) -> Iterator[None]:
    """Record an InputError from the block, whose own keys start from ``key``, and carry on."""
    try:
        yield
    except InputError as error:
        problems.add(replace(problem, key=(*key, *problem.key)) for problem in error.problems)
