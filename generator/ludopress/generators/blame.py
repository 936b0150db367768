"""Ties an error to the value of the spec that led to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ludopress.base.problems import InputError


@contextmanager
def blaming(*key: str | int) -> Iterator[None]:
    """An InputError from the block is shown at this key's line. Its own keys start from there."""
    try:
        yield
    except InputError as error:
        raise InputError.of(replace(p, key=(*key, *p.key)) for p in error.problems) from None
