"""The Options form of one project: its fields, its edits to the spec, and each field's errors."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ludopress.base.problems import InputError, Key, Problem, Problems, quoted
from ludopress.game.spec import Spec
from ludopress.generators.edition import Edition
from ludopress.spec.files import MEGABYTE, names_in, read_bytes
from ludopress.spec.models import flag_of
from ludopress.spec.nodes import Node
from ludopress.spec.options import CheckOptions, options_for
from ludopress.spec.printing import Printing
from ludopress.spec.unsaved import standing_in
from ludopress.spec.yamlfile import read_yaml
from ludopress.studio.adding import LAYOUT
from ludopress.studio.field_words import at_field, label_of
from ludopress.studio.forms import Steps, Value, printing_fields, spec_fields
from ludopress.studio.preview import Json
from ludopress.studio.project import Project

_MOST_LAYOUTS = 100


class Options:
    def __init__(self, project: Project, flags: Json) -> None:
        """``flags`` are those of `check`. Each holds until its field is changed."""
        self._project, self._flags = project, dict(flags)
        self._fields: dict[Steps, Json] = {}
        self._spec_fields: dict[Steps, Json] = {}
        self._print_fields = _by_steps(printing_fields(Printing(), None))
        self._unwritten: dict[Steps, Value] = {}
        """What each field shows while the spec does not state it."""
        self._saved = self._written = self._read()
        self._last: Steps | None = None
        self._blamed: dict[str, Steps | None] = {}
        """For each problem, the field whose change brought it."""

    @property
    def flags(self) -> Json:
        return dict(self._flags)

    def checked(self) -> CheckOptions:
        return options_for(CheckOptions, self._flags)

    def change(self, steps: Steps, value: Value) -> None:
        if steps not in self._fields:
            raise InputError(f"the form has no field {quoted('.'.join(steps))}")
        key, flags = _key(steps), self.flags
        if steps[0] == "print" or key == ("seed",):
            flags.pop(steps[1], None)
        if dotted := flags.pop("set", None):
            flags["set"] = {name: v for name, v in dotted.items() if name != ".".join(steps[1:])}
        if self._project.is_edition:  # there is no spec to keep it
            flags |= {} if value == "" else {steps[1]: value}
        else:
            with self._project.drafts.editing(f"Change {label_of(steps)}") as edit:
                is_usual = _at(self._saved, key) is None and value == self._unwritten.get(steps)
                if value != "" and not is_usual:
                    self._project.set_in_spec(edit, {key: value})
                elif removal := self._removal(key):
                    self._project.set_in_spec(edit, {removal: None})
        self._flags, self._last = flags, steps

    def note_spec(
        self, spec: Spec[Any, Any], edition: Edition[Any, Any] | None, *, is_sound: bool
    ) -> None:
        """A value at fault is dropped from the spec, but its field must stay to be mended."""
        if edition or not self._spec_fields:
            sheets, layouts = self._project.sheets, list(self._layouts())
            fields = _by_steps(spec_fields(spec, edition, self._flags, sheets, layouts))
            self._spec_fields = fields if is_sound else self._spec_fields | fields

    def note_printing(self, printing: Printing, spec: Spec[Any, Any] | None) -> None:
        written = spec.node.fields("printing") if spec else {}
        unflagged = {name: node for name, node in written.items() if name not in self._flags}
        node = Node(unflagged, spec.node.place) if spec else None
        self._print_fields = _by_steps(printing_fields(printing, node))

    def settle(self, problems: Problems) -> None:
        """After a build, and while its drafts stand in."""
        self._written = self._read()
        with standing_in({}):
            self._saved = self._read()
        self._blamed = {p.message: self._blamed.get(p.message, self._last) for p in problems}
        self._last = None
        fields = self._spec_fields | self._print_fields
        for steps, field in fields.items():
            key = _key(steps)
            written = _at(self._written, key)
            if written is None and steps[-1] not in self._flags:
                self._unwritten[steps] = field["value"]
            if self._project.is_edition and problems.failed:
                written = self._flags.get(steps[-1])
            changed = written is not None or _at(self._saved, key) is not None
            fields[steps] = field | {"changed": changed and written != _at(self._saved, key)}
            if problems.failed and isinstance(written, str) and field["kind"] != "switch":
                fields[steps]["value"] = written
        self._fields = fields

    def fields(self, problems: list[Problem]) -> list[Json]:
        """Each with the problems that are its own."""
        told: dict[Steps, list[Json]] = {}
        for problem in problems:
            if steps := self.field_of(problem):
                worded = replace(at_field(problem, steps), place=None)
                told.setdefault(steps, []).append(worded.as_json())
        return [field | {"problems": told.get(s, [])[:3]} for s, field in self._fields.items()]

    def field_of(self, problem: Problem) -> Steps | None:
        root, *key = ("print", *problem.key) if self._project.is_edition else ("spec", *problem.key)
        steps = ("print", *key[1:]) if key[:1] == ["printing"] else (root, *key)
        nearest = (tuple(map(str, steps[:end])) for end in range(len(steps), 1, -1))
        found = next((steps for steps in nearest if steps in self._fields), None)
        return found or self._blamed.get(problem.message)

    def flag_names(self) -> list[str]:
        """Of those that change the game or its print, and that no file keeps."""
        fields = CheckOptions.model_fields
        return [flag_of(name, fields[name]) for name, value in self._flags.items() if value != {}]

    def _read(self) -> Any:
        with suppress(InputError):
            if not self._project.is_edition:
                return read_yaml(self._project.root / self._project.spec_name, Problems()).plain()
        return self._project.implied

    def _removal(self, key: Key) -> Key | None:
        """With any mappings that were made only to hold it."""
        with standing_in(self._project.drafts.files):
            written = self._read()
        if _at(written, key) is None and key[0] != "decks":
            return None
        while key[:-1] and _at(self._saved, key[:-1]) is None:
            if len(_at(written, key[:-1]) or ()) != 1 or key[:-2] == ("decks",):
                break
            key = key[:-1]
        return key

    def _layouts(self) -> Iterator[str]:
        """The project's own, beside its spec or in a folder for them."""
        root = self._project.root
        for folder in ("", *(f"{n}/" for n in names_in(root) if n.lower() == "layouts")):
            names = [n for n in names_in(root / folder) if n.lower().endswith((".yaml", ".yml"))]
            for name in names[:_MOST_LAYOUTS]:
                # A look at one does not count as a use of it.
                with suppress(InputError), standing_in(self._project.drafts.files):
                    if name[0] != "." and LAYOUT.search(
                        read_bytes(root / folder / name, limit=MEGABYTE)
                    ):
                        yield folder + name


def _by_steps(fields: list[Json]) -> dict[Steps, Json]:
    return {field["steps"]: field for field in fields}


def _key(steps: Steps) -> Key:
    return ("printing", *steps[1:]) if steps[0] == "print" else steps[1:]


def _at(data: Any, key: Key) -> Any:
    for step in key:
        data = data.get(step) if isinstance(data, dict) else None
    return data
