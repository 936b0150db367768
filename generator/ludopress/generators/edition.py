"""The edition: a resolved spec and all that its seed produced, as plain, hashed data."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import Field
from pydantic_core import PydanticSerializationError

from ludopress.base.blobs import Blob
from ludopress.base.problems import InputError, Place, Problems
from ludopress.spec.assets import Assets, asset_key
from ludopress.spec.files import MEGABYTE, read_bytes, read_json, shown
from ludopress.spec.folder import MAX_ASSET_BYTES, Folder
from ludopress.spec.game import GameSpec
from ludopress.spec.models import Model, validate_data
from ludopress.spec.values import Format

MAX_BYTES = 256 * MEGABYTE

S = TypeVar("S", bound=GameSpec)
D = TypeVar("D", bound=Model)


class StoredEdition(Model):
    """The fields of `edition.json`."""

    format: Format
    game: str
    edition: str
    spec: dict[str, Any]
    data: dict[str, Any]
    assets: tuple[str, ...] = ()
    stripped: dict[str, str] = Field(default_factory=dict)
    """For each asset whose metadata was taken out after it was named, the name that its bytes would
    now get. It draws the same, so the edition and its hash stay as they were."""

    def true_hash(self) -> str:
        text = json.dumps([self.game, self.spec, self.data, self.assets], separators=(",", ":"))
        return hashlib.sha256(text.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Edition(Generic[S, D]):
    """One game, fixed: the printer draws it and the simulator plays it."""

    spec: S
    data: D
    assets: Assets = field(repr=False)
    """The pictures and fonts that the data names. They are saved beside `edition.json`."""
    stored: StoredEdition = field(repr=False)
    """As it was first saved. Models may gain fields later; this and its hash stay the same."""
    place: Place | None = field(default=None, repr=False, compare=False)
    """The file that it was read from, unless it was generated."""

    @property
    def game(self) -> str:
        return self.stored.game

    @property
    def hash(self) -> str:
        return self.stored.edition

    @property
    def title(self) -> str:
        return self.spec.title or self.game

    def to_json(self) -> bytes:
        unused = None if self.stored.stripped else {"stripped"}
        return self.stored.model_dump_json(exclude=unused).encode() + b"\n"


def new_edition(
    game: str, spec: S, data: D, assets: Mapping[str, bytes] | None = None
) -> Edition[S, D]:
    kept = Assets(assets)
    draft = StoredEdition(
        format=1,
        game=game,
        edition="",
        spec=spec.model_dump(mode="json"),
        data=data.model_dump(mode="json"),
        assets=tuple(kept),
    )
    return Edition(spec, data, kept, draft.model_copy(update={"edition": draft.true_hash()}))


def with_stripped(edition: Edition[S, D], assets: Mapping[str, bytes]) -> Edition[S, D]:
    """The same edition, with these bytes for some of its assets."""
    keys = {name: asset_key(data, Path(name).suffix) for name, data in assets.items()}
    stored = edition.stored.model_copy(update={"stripped": edition.stored.stripped | keys})
    return replace(edition, assets=Assets({**edition.assets.blobs, **assets}), stored=stored)


def is_saved(path: Path) -> bool:
    """Whether a JSON file is one that ludopress wrote, whole or damaged, and so no card list."""
    if path.stem.lower().startswith("edition"):
        return True
    return bool(re.search(rb'"edition"\s*:\s*"[0-9a-f]{12}"', read_bytes(path, limit=MAX_BYTES)))


def read_stored_edition(path: Path) -> StoredEdition:
    place = Place(shown(path))
    document = read_json(path, limit=MAX_BYTES)
    if not isinstance(document, dict) or not {"edition", "spec"} <= document.keys():
        hint = "name the edition.json that a build wrote, a game.yaml or a card list"
        raise InputError("this JSON file is not an edition", hint, place=place)
    stored = validate_data(StoredEdition, document, place)
    if not _can_be_saved(stored) or stored.true_hash() != stored.edition:
        raise InputError(
            "the edition was changed after it was saved",
            "change the game's spec instead, and build that",
            place=place,
        )
    return stored


def _can_be_saved(stored: StoredEdition) -> bool:
    """JSON can spell what no edition holds: half a character, or lists nested without end."""
    try:
        stored.model_dump_json()
    except PydanticSerializationError:
        return False
    return True


def open_edition(
    stored: StoredEdition,
    path: Path,
    spec: type[S],
    data: type[D],
    held: Mapping[str, bytes] | None = None,
) -> Edition[S, D]:
    """The edition saved at ``path``, read as its game's models. Its assets lie beside it, unless
    they are ``held``."""
    place = Place(shown(path))
    problems = Problems()
    folder = Folder(path.parent, problems)
    assets = Assets()
    for name in stored.assets:
        with problems.catching(place):
            asset = Path(name) if held else folder.find(name)
            saved = held[name] if held else read_bytes(asset, limit=MAX_ASSET_BYTES)
            blob = Blob(saved)
            assets.add(name, blob, None if held else partial(blob.leave_in, asset, saved))
            if asset_key(blob, asset.suffix) not in (name, stored.stripped.get(name)):
                hint = "restore it from a copy, or build the game's spec again"
                problems.error(f"{name} was changed after it was saved", hint, place=place)
    problems.stop_if_failed()
    return Edition(
        validate_data(spec, stored.spec, place),
        validate_data(data, stored.data, place),
        assets,
        stored,
        place,
    )
