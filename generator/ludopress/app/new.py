"""Takes a folder, and a starter, a built-in game or a card list; starts a project there."""

import json
import os
from pathlib import Path
from typing import Any

from pydantic import Field

from ludopress.app.load import LOADER
from ludopress.base.problems import InputError, Place, did_you_mean, listed, quoted, reporting
from ludopress.base.resources import CONTENT, TEMPLATES
from ludopress.declarative.model import DesignerSpec
from ludopress.game.spec import SPEC_FILE, Spec
from ludopress.games import game_names
from ludopress.generators.streams import Stream
from ludopress.printing.documents.saving import save
from ludopress.spec.files import read_bytes, shown
from ludopress.spec.folder import MAX_ASSET_BYTES, Folder
from ludopress.spec.locales import as_text
from ludopress.spec.models import Model
from ludopress.spec.options import LoadOptions, options_for

_STARTERS = TEMPLATES / "starters"
STARTERS = tuple(sorted(spec.parent.name for spec in _STARTERS.glob(f"*/{SPEC_FILE}")))
"""Each is a folder, copied as it is. Only a `title: TITLE` is filled in."""


class NewOptions(Model):
    folder: str = Field(description="Where to start it. Nothing there is overwritten.")
    starter: str | None = Field(
        None,
        description=f"A small, complete game to start from: {listed(STARTERS, 'or')}. "
        "Default race.",
    )
    source: str | None = Field(
        None,
        alias="from",
        description="In place of a starter, a card list to build it around, or a built-in game "
        "to copy.",
    )


def new(
    folder: str | os.PathLike[str],
    *,
    starter: str | None = None,
    source: str | os.PathLike[str] | None = None,
) -> list[Path]:
    """As ``ludopress new``, with ``source`` for ``--from``. Returns the files that it wrote."""
    given: dict[str, Any] = {"folder": folder, "starter": starter, "from": source}
    return new_with(options_for(NewOptions, given))


def new_with(options: NewOptions) -> list[Path]:
    """It writes over no file: then it raises, and writes nothing."""
    if not options.folder:
        raise InputError("the folder has no name", "for this folder, write: ludopress new .")
    if options.starter is not None and options.source is not None:
        raise InputError("a project has one beginning", "give --starter or --from, not both")
    folder, source = Path(options.folder), options.source
    called = as_text(folder.resolve().name)
    title = _scalar(called.replace("-", " ").replace("_", " ").title()[:60])
    if source is None:
        files = starter_files("race" if options.starter is None else options.starter)
        files[SPEC_FILE] = files[SPEC_FILE].replace(b"title: TITLE", b"title: " + title)
    elif source in game_names():
        files = files_in(CONTENT / source)
    elif source in STARTERS and not os.path.lexists(source):
        raise InputError(f"{quoted(source)} is a starter", f"write --starter {source}")
    else:
        files = _around_cards(source, title, folder)

    if taken := [name for name in files if os.path.lexists(folder / name)]:
        hint = "choose another folder; nothing was written"
        raise InputError(
            f"this would overwrite {listed(taken[:3])}", hint, place=Place(shown(folder))
        )
    written: list[Path] = []
    try:
        for name, data in files.items():
            if not save(folder / name, data):
                raise InputError(f"{name} has just appeared", "choose another folder")
            written.append(folder / name)
    except BaseException:
        for path in written:
            path.unlink(missing_ok=True)
        raise
    return written


def starter_files(name: str) -> dict[str, bytes]:
    if name not in STARTERS:
        hint = did_you_mean(name, STARTERS, otherwise=f"choose {listed(STARTERS, 'or')}")
        raise InputError(f"there is no starter called {quoted(name)}", hint)
    return files_in(_STARTERS / name)


def files_in(folder: Path) -> dict[str, bytes]:
    """Those to edit come before those in its folders, such as pictures."""
    paths = sorted(filter(Path.is_file, folder.rglob("*")), key=lambda p: (len(p.parts), p))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _scalar(text: str) -> bytes:
    """As YAML that reads back the same, whatever the text holds."""
    plain = text.replace(" ", "").replace(".", "").replace("-", "").replace("_", "").isalnum()
    safe = plain and text[0].isalnum() and text.lower() != "null"
    return (text if safe else json.dumps(text, ensure_ascii=False)).encode(errors="replace")


def _around_cards(source: str, title: bytes, target: Path) -> dict[str, bytes]:
    """A spec, with the card list and its pictures unless they are in the folder already."""
    cards = Path(source)
    with reporting() as problems:
        spec = LOADER.load(source, LoadOptions(), problems)
        if not (
            isinstance(spec, Spec)
            and isinstance(spec.values, DesignerSpec)
            and [deck.cards for deck in spec.values.decks.values()] == [as_text(cards.name)]
        ):
            hint = f"give one, or the name of a built-in game: {listed(game_names(), 'or')}"
            raise InputError(f"{quoted(source)} is not a card list", hint)
        folder = Folder(spec.root, problems, spec=spec.node)
        spec.game.generate(spec.values, Stream(spec.values.seed), folder)

    text = (_STARTERS / "deck.yaml").read_bytes().split(b"%")
    deck, file = (_scalar(as_text(name)) for name in (cards.stem, cards.name))
    fills = {b"TITLE": title, b"DECK": deck, b"FILE": file}
    files = {SPEC_FILE: b"".join(fills.get(part, part) for part in text)}
    if (root := spec.root.resolve()) != target.resolve():
        for path in folder.found:
            files[path.relative_to(root).as_posix()] = read_bytes(path, limit=MAX_ASSET_BYTES)
    return files
