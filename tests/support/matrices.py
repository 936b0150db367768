"""Thins a matrix of cases for `make test`, and leaves the rest to `make test-slow`."""

import pytest


def quick(cases, *kept):
    """The cases, all marked slow but those at the ``kept`` places: by default, the first."""
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=() if place in (kept or (0,)) else pytest.mark.slow,
        )
        for place, case in enumerate(cases)
    ]
