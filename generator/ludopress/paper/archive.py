"""The folder of a game's paper playtests, and the printings that it keeps.

A printing is a label and a whole edition. Nothing drawn is stored: to compare two printings, both
are drawn afresh by the same code, so an upgrade of ludopress is never taken for a change.
"""

from pathlib import Path
from typing import Any

from pydantic import ConfigDict

from ludopress.generators.edition import Edition
from ludopress.pipeline import Spec
from ludopress.problems import InputError, Place, did_you_mean, quoted
from ludopress.publishing.output import file_name
from ludopress.publishing.saving import save
from ludopress.resources import CONTENT
from ludopress.spec.files import MEGABYTE, shown
from ludopress.spec.jsonfile import read_json
from ludopress.spec.locales import game_name
from ludopress.spec.models import Model, validate_data
from ludopress.spec.values import Format

FOLDER = "playtests"


class Printed(Model):
    """The fields of `printings/label-NAME.json`."""

    model_config = ConfigDict(extra="ignore")

    format: Format
    label: str
    """With ``@fr`` after it, for a translation."""
    number: int
    """Its place among the game's printings, from 1."""
    edition: str


def home_of(game: str, spec: Spec[Any, Any] | None) -> Path:
    """Beside the spec, where that is the user's; never in the output folder."""
    own = f"{file_name(game)}-{FOLDER}"
    if spec is None or spec.root.is_relative_to(CONTENT):
        return Path(own)
    has_folder = spec.name == game_name(spec.root.resolve().name)
    return spec.root / (FOLDER if has_folder else own)


class Archive:
    def __init__(self, home: Path) -> None:
        self.home = home
        self._store = home / "printings"

    def printings(self) -> list[Printed]:
        """The oldest first."""
        found = [
            validate_data(Printed, read_json(path, limit=MEGABYTE), Place(shown(path)))
            for path in self._store.glob("label-*.json")
        ]
        return sorted(found, key=lambda printed: (printed.number, printed.label))

    def find(self, label: str) -> Printed | None:
        same = (p for p in self.printings() if p.label.casefold() == label.casefold())
        return next(same, None)

    def require(self, label: str) -> Printed:
        if found := self.find(label):
            return found
        labels = [printed.label for printed in self.printings()]
        hint = did_you_mean(label, labels) or "name one first, with build --label"
        message = f"there is no printing called {quoted(label)}"
        raise InputError(message, hint, place=Place(shown(self.home)))

    def edition_file(self, edition: str) -> Path:
        return self._store / f"edition-{file_name(edition)}.json"

    def keep(self, edition: Edition[Any, Any]) -> None:
        # Each is named by its hash, so one that is there already is the same.
        for name, data in edition.assets.items():
            save(self._store / name, data)
        save(self.edition_file(edition.hash), edition.to_json())

    def record(self, label: str, edition: Edition[Any, Any]) -> None:
        """The label is written last, so it never names an edition that is not all there."""
        self.keep(edition)
        number = 1 + max((printed.number for printed in self.printings()), default=0)
        printed = Printed(format=1, label=label, number=number, edition=edition.hash)
        if not save(self._label_file(label), printed.model_dump_json(indent=1).encode() + b"\n"):
            raise self.taken(label)

    def forget(self, label: str) -> None:
        self._label_file(label).unlink(missing_ok=True)

    def taken(self, label: str) -> InputError:
        return InputError(
            f"{quoted(label)} already names a different printing",
            f"choose a new label; or, if nobody played it, delete {shown(self._label_file(label))}",
        )

    def _label_file(self, label: str) -> Path:
        return self._store / f"label-{label.casefold()}.json"
