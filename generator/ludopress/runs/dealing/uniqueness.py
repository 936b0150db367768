"""Keeps any two cards of a run from playing alike: by the odds beforehand, and by a check after.

A duplicate is never dealt again, as one range of serials would then depend on another.
"""

import math
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from pathlib import Path

import numpy as np

from ludopress.base.problems import InputError
from ludopress.runs.kind import AnyKind
from ludopress.runs.run import LAST_SERIAL, AnyRun

_MAX_RISK = 1 / 1000
_PRINT = np.dtype([("head", "<u8"), ("tail", "<u4")])
_AT_ONCE = 1_000_000
"""A longer run is checked in several passes, so that memory stays flat."""


def refuse_too_many(kind: AnyKind, run: AnyRun) -> None:
    """By the birthday bound on a duplicate."""
    last = run.serials[-1]
    chance = kind.chance_alike(run.edition)
    most = max(1, int(math.sqrt(2 * _MAX_RISK / chance))) if chance else LAST_SERIAL
    if last > LAST_SERIAL:
        raise InputError(f"serials end at {LAST_SERIAL:,}", "lower --start or --count")
    if last > most:
        raise InputError(
            f"up to card {last:,}, the chance that two play alike is over {_MAX_RISK:.1%}",
            f"stop at card {most:,}, or {kind.more_cards}",
        )
    if kind.refuse:
        kind.refuse(run)


def fingerprints(likenesses: Iterable[bytes]) -> bytes:
    return b"".join(blake2b(data, digest_size=_PRINT.itemsize).digest() for data in likenesses)


def refuse_duplicates(files: Sequence[Path], serials: range) -> None:
    """The files hold the fingerprints of these serials, in order."""
    total = sum(file.stat().st_size for file in files) // _PRINT.itemsize
    passes, each = -(-total // _AT_ONCE), total // len(serials)
    for share in range(passes):
        prints, indexes, seen = [], [], 0
        for file in files:
            found = np.frombuffer(file.read_bytes(), _PRINT)
            indexes.append(np.flatnonzero(found["head"] % passes == share) + seen)
            prints.append(found[indexes[-1] - seen])
            seen += len(found)
        if twins := _twins(np.concatenate(prints)):
            first, second = (serials[np.concatenate(indexes)[n] // each] for n in twins)
            raise InputError(
                f"by a rare chance, cards {first} and {second} play alike",
                "deal the run again with another seed, into another folder",
            )


def _twins(prints: np.typing.NDArray[np.void]) -> list[int]:
    order = np.lexsort((prints["tail"], prints["head"]))
    alike = np.flatnonzero(prints[order[1:]] == prints[order[:-1]])
    return order[alike[0] : alike[0] + 2].tolist() if len(alike) else []
