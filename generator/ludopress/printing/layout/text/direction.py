"""Right-to-left text: each character's embedding level, and the order in which runs are seen."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import Protocol, TypeVar

RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff]"

# python-bidi drops or refuses explicit controls, which would put its levels out of step with the
# text. Each is replaced by a mark that takes its neighbour's direction.
_RESOLVED = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON"}


class _Run(Protocol):
    @property
    def level(self) -> int: ...


R = TypeVar("R", bound=_Run)


def reads_from_right(text: str) -> bool:
    """Whether its first word does, or at least half of them. Names and terms such as "HP" are
    often in Latin letters, so the first word alone, which Unicode goes by, would mislead."""
    if text.isascii() or not re.search(RIGHT_TO_LEFT, text):
        return False
    words = [bool(re.search(RIGHT_TO_LEFT, w)) for w in text.split() if any(map(str.isalpha, w))]
    first = next(filter(str.isalpha, text), "")
    return bool(words) and (bool(re.match(RIGHT_TO_LEFT, first)) or 2 * sum(words) >= len(words))


def embedding_levels(paragraph: str, base: int) -> list[int]:
    """Each character's level. ``base`` is 1 if the paragraph reads from the right, or else 0."""
    from bidi import algorithm

    text = "".join(c if unicodedata.bidirectional(c) in _RESOLVED else "\u0300" for c in paragraph)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = base
    storage["base_dir"] = "LR"[base]
    algorithm.get_embedding_levels(text, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [char["level"] for char in storage["chars"]]


def visual_order(runs: Sequence[R]) -> list[R]:
    """A line's runs from left to right (rule L2 of the Unicode bidirectional algorithm)."""
    ordered = list(runs)
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        ordered = _reversed_from(level, ordered)
    return ordered


def _reversed_from(level: int, runs: list[R]) -> list[R]:
    stretches = groupby(runs, lambda run: run.level >= level)
    return [run for deep, stretch in stretches for run in list(stretch)[:: -1 if deep else 1]]
