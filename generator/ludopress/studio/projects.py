"""The user's projects: those that were open lately, and the beginning of a new one."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count, islice
from pathlib import Path

from ludopress.app.new import STARTERS, starter_files
from ludopress.base.problems import InputError, Problems
from ludopress.base.resources import TEMPLATES, cache_folder
from ludopress.game.spec import SPEC_FILE
from ludopress.printing.documents.saving import save
from ludopress.spec.files import MEGABYTE, names_in, read_json
from ludopress.spec.locales import storable
from ludopress.spec.options import LoadOptions
from ludopress.spec.yamlfile import read_yaml
from ludopress.studio.adding import Files, add_files, spec_in, unwrapped
from ludopress.studio.drafts import check_name
from ludopress.studio.preview import Json
from ludopress.studio.project import Project

BLANK = "blank-deck"
"""The starter that is only a few cards."""
_MOST_RECENT, _MOST_LOOKED_AT = 12, 500


def starters() -> Iterator[Json]:
    about = "Three cards to write over, and no rules."
    yield {"name": BLANK, "title": "My Deck", "about": about, "picture": None}
    for name in STARTERS:
        spec, picture = _spec_of(name), picture_of(name)
        title, about = spec["title"].replace("TITLE", "My Race"), spec.get("description", "")
        yield {"name": name, "title": title, "about": about, "picture": picture and picture[0]}


def picture_of(starter: str) -> tuple[str, Path] | None:
    """Its cover or else its icon, and which of the two that is."""
    spec = _spec_of(starter) if starter in STARTERS else {}
    drawn = (key for key in ("cover", "icon") if spec.get(key, "").endswith(".svg"))
    return next(((key, TEMPLATES / "starters" / starter / spec[key]) for key in drawn), None)


def recent(home: Path) -> list[Path]:
    """The specs and lists that were opened last; then those of the projects in ``home``."""
    near = (home / name / SPEC_FILE for name in ("", *names_in(home)[:_MOST_LOOKED_AT]))
    groups = (
        islice(filter(os.path.exists, paths), _MOST_RECENT) for paths in (_remembered(), near)
    )
    return list(dict.fromkeys(chain(*groups)))


def remember(source: Path) -> None:
    paths = [*dict.fromkeys((source, *_remembered()))][: 2 * _MOST_RECENT]
    with suppress(InputError):  # the list is only a convenience
        save(_list_file(), json.dumps(list(map(str, paths))).encode(), replace=True)


def folder_for(title: str, home: Path) -> Path:
    """One that is not there yet."""
    if not (name := "-".join(re.findall(r"[^\W_]+", storable(title).lower().replace("'", "")))):
        raise InputError("the name has no letter or digit", "give the project a name")
    check_name(name := name[:40].rstrip("-"))
    folders = (home / (name + f"-{number}" * (number > 1)) for number in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))


def from_starter(name: str, title: str, folder: Path) -> Path:
    """Each of these writes the project, and returns its spec."""
    return from_copy(starter_files(name) if name != BLANK else _blank(), title, folder)


def from_copy(files: Files, title: str, folder: Path) -> Path:
    project = Project(str(folder / SPEC_FILE))
    with project.drafts.editing("Begin") as edit:
        for name, data in files.items():
            edit.write(name, data)
        project.set_in_spec(edit, {("title",): title})
    project.drafts.save()
    return folder / SPEC_FILE


def from_files(files: Files, title: str, folder: Path) -> tuple[Path, list[str]]:
    """With the names that the files were given."""
    files = unwrapped(files)
    spec = spec_in(files)
    project = Project(str(folder / (spec or SPEC_FILE)))
    with project.drafts.editing("Begin") as edit:
        if not spec:
            project.set_in_spec(edit, {("format",): "1", ("title",): title})
        added = add_files(edit, project, LoadOptions(), files)
        if not (spec or "\ndecks:" in edit.text(SPEC_FILE)):
            hint = "add a spreadsheet with a row for each card, or begin with a starter"
            raise InputError("none of these files is a list of cards or a picture of one", hint)
    project.drafts.save()
    return folder / project.spec_name, added


def _spec_of(starter: str) -> Json:
    return dict(read_yaml(TEMPLATES / "starters" / starter / SPEC_FILE, Problems()).plain())


def _blank() -> Files:
    """Its spec has another name on disk, so that it is not offered among the starters."""
    files = (TEMPLATES / "starters" / "blank").iterdir()
    return {file.name.replace("spec", "game"): file.read_bytes() for file in files}


def _list_file() -> Path:
    return cache_folder() / "projects.json"


def _remembered() -> list[Path]:
    with suppress(InputError):
        if isinstance(found := read_json(_list_file(), limit=MEGABYTE), list):
            return [Path(path) for path in found if isinstance(path, str)]
    return []
