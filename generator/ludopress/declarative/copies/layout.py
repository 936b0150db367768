"""Reads the layout that draws a run's copies, and every file that it names."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from operator import itemgetter

from ludopress.base.problems import InputError, Place, Problems, blaming
from ludopress.base.resources import TEMPLATES
from ludopress.declarative.copies.drawing.faces import Faces
from ludopress.declarative.copies.drawing.panels import panels, sheet_size
from ludopress.declarative.copies.drawing.trials import Trial, trials_of, try_out
from ludopress.declarative.copies.drawing.values import BANNER, VIEW, RunValues
from ludopress.declarative.copies.model import RunData, RunLayout
from ludopress.declarative.copies.samples import NO_CODE
from ludopress.declarative.copies.spec import RunSpec
from ludopress.declarative.decks.named_files import NamedFiles
from ludopress.declarative.decks.suits import icon_name
from ludopress.declarative.decks.unseen import unseen
from ludopress.declarative.look.theme import theme_of
from ludopress.declarative.parts.model import OwnSpec
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.reading import find_layout, read_layout
from ludopress.spec.files import shown
from ludopress.spec.folder import Folder
from ludopress.spec.nodes import Node

BUILT_IN = TEMPLATES / "runs"
_PANELS = ("front", "column", "body", "column", "values", "column")


def with_layout(spec: OwnSpec, data: RunData, folder: Folder) -> RunData:
    """Its faults go to the folder's problems. An InputError's keys start within `run`."""
    assert spec.run
    run, problems = spec.run, folder.problems
    with blaming("layout"):
        path = find_layout(run.layout or _usual_layout(run), folder, themes=BUILT_IN)
        node = read_layout(path, folder, themes=BUILT_IN)
    if not ((front := node.get("front")) and front.value is not None):
        hint = f"give it a `front`, or start from `extends: {_usual_layout(run)}`"
        raise InputError("the layout has no front", hint, place=node.place)
    own = path.parent != BUILT_IN
    place = Place(node.place.file) if own else folder.spec.nearest(("run",)).place
    values = RunValues(spec, data, theme_of(spec))
    node = _with_panels(node, values, spec, place)
    names, faults = [*values.common, *sorted(values.varying)], Problems()
    compiled = CompiledLayout(node, names, faults)
    if run.layout and any(_is_built_in(fault.place) for fault in faults):
        raise InputError(
            "the layout is built on one for another kind of run",
            f"use or extend the layout {_usual_layout(run)}",
            key=("layout",),
        )
    problems.add(faults)
    if faults.failed:
        return data

    size = run.size or compiled.size
    values.common["card.landscape"] = size[0] > size[1]
    trials = list(trials_of(run, data))
    files = NamedFiles(folder, [path] * own + [folder.root / "game.yaml"])
    for name, (target, _) in compiled.icons.items():
        files.keep("icon", target, node.nearest(("icons", name)).place)
    files.own_icons = {*map(str.lower, compiled.icons), *map(icon_name, spec.stated_icons)}
    for name, rows in data.lists.items():
        for column in (c for c, role in data.list_roles[name].items() if role == "icon"):
            for row in filter(itemgetter(column), rows):
                files.keep("icon", row[column], place, card=next(filter(None, row.values())))
    for kind, name, line in _named(compiled, values, trials):
        files.keep(kind, name, place if not line or _is_built_in(line) else line)

    kept = folder.assets.named(files.kept)
    faces = Faces(node.plain(), names, size, spec, kept, {})
    problems.add(try_out(faces, values, trials, place))
    if own and not problems.failed:
        copies = [values.of(trial.copy, NO_CODE) for trial in trials if trial.drawn]
        problems.add(unseen(node, faces.layout, copies, faces.files, size))
    layout = RunLayout(
        elements=node.plain(), size=size, covered=compiled.has_covers(), files=files.kept
    )
    return data.model_copy(update={"layout": layout})


def _is_built_in(place: Place | None) -> bool:
    return place is not None and place.file in map(shown, BUILT_IN.iterdir())


def _usual_layout(run: RunSpec) -> str:
    if run.bingo:
        return {75: "bingo", 90: "strip", None: "words"}[run.bingo.balls]
    return "sheet" if run.values else run.kind


def _with_panels(node: Node, values: RunValues, spec: OwnSpec, place: Place) -> Node:
    """The built-in sheet leaves a place for them, and its size to how many there are."""
    room: Node | None = node
    for step in _PANELS:
        room = room and room.get(step)
    if room is None or room.value != {} or not values.run.values:
        return node
    if (size := node.get("size")) and _is_built_in(size.place):
        wanted = sheet_size(values.run.values, spec.description)
        node = node.with_value(("size",), Node(wanted, place))
    return node.with_value(_PANELS, Node.of(panels(values), place))


def _named(
    layout: CompiledLayout, values: RunValues, trials: list[Trial]
) -> Iterator[tuple[str, str, Place | None]]:
    """Each file's kind, its name and any line. Those that the spec names are kept already."""
    spoken_for = {VIEW, BANNER, values.common["theme.icon"]}
    spoken_for |= {sign.icon for signs in values.signs.values() for sign in signs.values()}
    inputs, seen = sorted(layout.file_inputs), set[Hashable]()
    for trial in trials if values.varying & layout.file_inputs else trials[:1]:
        for low_ink in (False, True):
            scope = values.of(trial.copy, NO_CODE) | {"card.low_ink": low_ink}
            if (key := tuple(map(scope.__getitem__, inputs))) not in seen:
                seen.add(key)
                with suppress(InputError):  # drawing meets the same fault
                    yield from (file for file in layout.files(scope) if file[1] not in spoken_for)
