"""A run: an edition, a secret seed and a range of serials, saved together as `run.json`.

Whatever is dealt for a serial must be a pure function of the edition, the seed and that serial.
It is then never stored: any part of a run can be made again, anywhere, in any order.
"""

from __future__ import annotations

import secrets
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise
from operator import not_
from pathlib import Path
from typing import Any, Generic

from pydantic import Field

from ludopress.base.problems import InputError, Place
from ludopress.generators.edition import MAX_BYTES, D, Edition, S, StoredEdition, open_edition
from ludopress.generators.streams import Stream
from ludopress.spec.files import read_json, shown
from ludopress.spec.models import Model, validate_data
from ludopress.spec.values import Format

MAX_COUNT = 10**12
LAST_SERIAL = 10**8 - 1
"""A card has room for eight figures."""


class _StoredRun(Model):
    format: Format
    seed: str
    start: int = Field(ge=1, le=MAX_COUNT)
    count: int = Field(ge=1, le=MAX_COUNT)
    top_ups: tuple[int, ...] = ()
    settings: dict[str, Any]
    edition: StoredEdition
    assets: dict[str, str] = Field({}, exclude_if=not_)
    """The edition's files in base 64, so that the run needs no other."""


@dataclass(frozen=True, kw_only=True)
class Run(Generic[S, D]):
    edition: Edition[S, D]
    serials: range
    seed: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)
    """Unless given, 128 random bits."""
    settings: dict[str, Any] = field(default_factory=dict)
    """How it is printed, as plain data. Nothing that is dealt may depend on this."""
    top_ups: tuple[int, ...] = ()
    """The first serial of each range that was added later."""

    @property
    def stream(self) -> Stream:
        """The secret source of luck. Fork it by serial."""
        return Stream(self.seed).fork("run")

    @property
    def orders(self) -> list[range]:
        """The serials that were first asked for, and then those of each top-up."""
        later = sorted({n for n in self.top_ups if n in self.serials[1:]})
        return [range(*ends) for ends in pairwise([self.serials.start, *later, self.serials.stop])]

    def parts(self, size: int) -> dict[int, range]:
        """The serials by numbered part. A part ends at each multiple of ``size``; and before each
        top-up, so that a part which may have been printed never changes."""
        first, stop = self.serials.start, self.serials.stop
        spans = range(-(-first // size) * size + 1, stop, size)
        starts = sorted({*spans, *(order.start for order in self.orders)})
        ranges = (range(*ends) for ends in pairwise([*starts, stop]))
        return dict(enumerate(ranges, (first - 1) // size + 1))

    def including(self, serials: range) -> Run[S, D]:
        """This run, topped up if it must be to hold these serials."""
        first, stop = self.serials.start, self.serials.stop
        if not first <= serials.start <= stop:
            raise InputError(
                f"the run has cards {first:,} to {stop - 1:,}, and these do not follow on",
                f"top it up from --start {stop}, or choose another folder with --out",
            )
        if serials.stop <= stop:
            return self
        return replace(self, serials=range(first, serials.stop), top_ups=(*self.top_ups, stop))

    def to_json(self) -> bytes:
        stored = _StoredRun(
            format=1,
            seed=self.seed,
            start=self.serials.start,
            count=len(self.serials),
            top_ups=self.top_ups,
            settings=self.settings,
            edition=self.edition.stored,
            assets={key: b64encode(data).decode() for key, data in self.edition.assets.items()},
        )
        return stored.model_dump_json().encode() + b"\n"

    @staticmethod
    def saved(path: Path, game: str, spec: type[S], data: type[D]) -> Run[S, D] | None:
        """The run that is saved at ``path``, or None if the file is of another kind.

        A ``game`` with no name is a designer's own, whatever that is called.
        """
        document = read_json(path, limit=MAX_BYTES) if path.suffix.lower() == ".json" else None
        if not (isinstance(document, dict) and "seed" in document):
            return None
        place = Place(shown(path))
        stored = validate_data(_StoredRun, document, place)
        if (stored.edition.game if game else stored.edition.spec.get("game") or "") != game:
            cause = f"this is not a run of {game or 'your own'}"
            raise InputError(cause, "name another file", place=place)
        if stored.edition.true_hash() != stored.edition.edition:
            hint = "restore it from a copy"
            raise InputError("the run's edition was changed after it was saved", hint, place=place)
        held = dict.fromkeys(stored.edition.assets, b"")
        for key, text in stored.assets.items():
            with suppress(ValueError):  # it is then reported as changed
                held[key] = b64decode(text)
        return Run(
            edition=open_edition(stored.edition, path, spec, data, held),
            serials=range(stored.start, stored.start + stored.count),
            seed=stored.seed,
            settings=stored.settings,
            top_ups=stored.top_ups,
        )


AnyRun = Run[Any, Any]
