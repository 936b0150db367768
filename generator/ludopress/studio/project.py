"""Takes what the studio was opened on; knows its folder, its unsaved edits and its spec.

A bare card list has no spec. The first option that is set for it begins one beside it, and from
then on the studio opens that in the list's place.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from ludopress.app.load import LOADER
from ludopress.base.problems import InputError, Key, Problems
from ludopress.base.resources import CONTENT
from ludopress.game.loading import spec_node
from ludopress.game.spec import SPEC_FILE
from ludopress.generators.edition import is_saved
from ludopress.spec.cardlists.roles import find_column
from ludopress.spec.files import is_file
from ludopress.spec.locales import as_text, game_name
from ludopress.spec.rewriting import reshaped, rewritten
from ludopress.spec.yamlfile import parse_yaml
from ludopress.studio.drafts import Drafts, Edit


class Project:
    def __init__(self, given: str) -> None:
        self._given = given
        try:
            self._file = LOADER.find(given)
        except InputError:  # the page tells of it, and the user may yet mend it
            self._file = Path(given) / SPEC_FILE if Path(given).is_dir() else Path(given)
        self._is_faces = os.path.isdir(self._file)  # noqa: PTH112 (Path's may raise)
        """A folder of pictures, which is a deck as it stands."""
        self._folder = self._file if self._is_faces else self._file.parent
        self.drafts = Drafts(self._folder)
        self.root = self.drafts.root
        self.is_built_in = self.root.parent == Path(os.path.realpath(CONTENT))
        self.is_edition = False
        with suppress(InputError):
            self.is_edition = self._file.suffix.lower() == ".json" and is_saved(self._file)
        self.sheets: dict[str, dict[str, tuple[str, ...]]] = {}
        """For each deck of the spec that is several, as a workbook's is: their columns, by name."""
        self.implied = None if self.is_edition else self._implied_spec()
        """The spec that a bare list stands for."""
        self.spec_name = self._name_for_spec() if self.implied else self._file.name

    @property
    def file(self) -> Path:
        """The real path of the one that it was opened by."""
        return self.root if self._is_faces else self.root / self._file.name

    def title(self) -> str:
        with suppress(InputError):
            if not self.is_edition:
                title = spec_node(LOADER.find(self.source), Problems()).get("title")
                if title and isinstance(title.value, str) and title.value:
                    return title.value
        return game_name(self.root.name if self.file.stem == "game" else self.file.stem)

    @property
    def source(self) -> str:
        """What to load. Ask while the drafts stand in."""
        spec = self._folder / self.spec_name
        return str(spec) if self.implied and is_file(spec) else self._given

    def set_in_spec(self, edit: Edit, values: Mapping[Key, Any]) -> None:
        """Only those values are rewritten."""
        if self.is_edition:
            raise InputError("an edition is fixed", "open the game's spec instead")
        text = edit.text(self.spec_name)
        if self.implied and not text:
            text = yaml.safe_dump(self.implied, allow_unicode=True, sort_keys=False, width=1000)
        touched = {key[1] for key in values if key[0] == "decks" and key[1:]}
        if split := {key: own for key, own in self.sheets.items() if touched & own.keys()}:
            spec = parse_yaml(text, self.spec_name, Problems()).plain()
            text = reshaped(text, self.spec_name, with_own_decks(spec, split))
        edit.write_text(self.spec_name, rewritten(text, self.spec_name, values))

    def _implied_spec(self) -> dict[str, Any] | None:
        with suppress(InputError):
            node = spec_node(self._file, Problems())
            if self._is_faces or self._file.name in _lists_in(node.plain()):
                title = game_name(self.root.name if self._is_faces else self._file.stem)
                return {"format": 1, "title": title} | dict(node.plain())
        return None

    def _name_for_spec(self) -> str:
        """Another game may have the usual one."""
        if self._is_faces:
            return SPEC_FILE
        usual, own = self._file.with_name(SPEC_FILE), f"{self._file.stem}.{SPEC_FILE}"
        if os.path.lexists(usual.with_name(own)) or os.path.lexists(usual.with_suffix(".yml")):
            return own
        with suppress(InputError):
            if not os.path.lexists(usual):
                return SPEC_FILE
            spec = spec_node(usual, Problems()).plain()
            if _lists_in(spec) == [self._file.name]:
                return SPEC_FILE
        return own


def in_full(path: Path) -> str:
    """As the page shows it: whole, or from the home folder."""
    whole = Path(os.path.realpath(path))
    with suppress(ValueError, RuntimeError):
        whole = whole if os.name == "nt" else "~" / whole.relative_to(Path.home())
    return as_text(str(whole))


def with_own_decks(spec: Any, sheets: Mapping[str, Mapping[str, tuple[str, ...]]]) -> Any:
    """The same spec with a deck for each of those sheets, so that each can have its own options."""
    decks = {}
    for key, deck in spec["decks"].items():
        if key not in sheets or deck.get("sheets") == key:
            decks[key] = deck
            continue
        for name, columns in sheets[key].items():
            decks[name] = deck | {"sheets": name}
            if given := deck.get("columns"):
                own = {c: role for c, role in given.items() if find_column(c, columns)}
                decks[name]["columns"] = own
    return spec | {"decks": decks}


def _lists_in(spec: Any) -> list[Any]:
    decks = spec.get("decks") if isinstance(spec, dict) else None
    found = decks.values() if isinstance(decks, dict) else ()
    return [deck.get("cards") for deck in found if isinstance(deck, dict)]
