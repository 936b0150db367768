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
from ludopress.spec.files import is_file
from ludopress.spec.locales import game_name
from ludopress.spec.rewriting import rewritten
from ludopress.studio.drafts import Drafts, Edit


class Project:
    def __init__(self, given: str) -> None:
        self._given = given
        try:
            self._file = LOADER.find(given)
        except InputError:  # the page tells of it, and the user may yet mend it
            self._file = Path(given) / SPEC_FILE if Path(given).is_dir() else Path(given)
        self.drafts = Drafts(self._file.parent)
        self.root = self.drafts.root
        self.is_built_in = self.root.parent == Path(os.path.realpath(CONTENT))
        self._implied = self._implied_spec()
        self.spec_name = self._name_for_spec() if self._implied else self._file.name

    @property
    def source(self) -> str:
        """What to load. Ask while the drafts stand in."""
        spec = self._file.with_name(self.spec_name)
        return str(spec) if self._implied and is_file(spec) else self._given

    def set_in_spec(self, edit: Edit, values: Mapping[Key, Any]) -> None:
        """Only those values are rewritten."""
        text = edit.text(self.spec_name)
        if self._implied and not text:
            spec = {"format": 1, "title": game_name(self._file.stem)} | self._implied
            text = yaml.safe_dump(spec, allow_unicode=True, sort_keys=False, width=1000)
        edit.write_text(self.spec_name, rewritten(text, self.spec_name, values))

    def _implied_spec(self) -> dict[str, Any] | None:
        with suppress(InputError):
            node = spec_node(self._file, Problems())
            if self._file.name in _lists_in(node.plain()):
                return dict(node.plain())
        return None

    def _name_for_spec(self) -> str:
        """Another game may have the usual one."""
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


def _lists_in(spec: Any) -> list[Any]:
    decks = spec.get("decks") if isinstance(spec, dict) else None
    found = decks.values() if isinstance(decks, dict) else ()
    return [deck.get("cards") for deck in found if isinstance(deck, dict)]
