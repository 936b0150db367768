"""A studio that runs for the length of a test."""

from contextlib import contextmanager

from ludopress.studio.serving import running


@contextmanager
def serving(source, flags):
    """Gives its address."""
    with running(source, flags, port=0) as (address, _):
        yield address
