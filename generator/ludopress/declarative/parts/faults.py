"""Lets each part of a spec fail on its own, with its line, while the others are still read."""

from collections.abc import Iterator
from contextlib import contextmanager

from ludopress.base.problems import Problems, blaming


@contextmanager
def under(problems: Problems, *key: str | int) -> Iterator[None]:
    """Record an InputError from the block, whose own keys start from ``key``, and carry on."""
    with problems.catching(), blaming(*key):
        yield
