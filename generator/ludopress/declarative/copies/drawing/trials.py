"""Draws the hardest copies that a run could deal, to find its layout's faults before it does."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ludopress.base.problems import InputError, Place, Problem, Problems, listed, quoted
from ludopress.declarative.copies.dealers import dealer_for
from ludopress.declarative.copies.drawing.faces import Faces
from ludopress.declarative.copies.drawing.values import SECRETS, RunValues
from ludopress.declarative.copies.model import Copy, RunData
from ludopress.declarative.copies.samples import NO_CODE
from ludopress.declarative.copies.spec import RunSpec
from ludopress.generators.streams import Stream
from ludopress.printing.layout.fingerprints import Fingerprints
from ludopress.printing.layout.templates.frames import Overflow
from ludopress.printing.layout.templates.patches import Patch, patches

MOVING_COVERS = (
    "the layout's covers are not in the same place on every copy",
    "one stencil must fit all: give a height to what is above them, and no `if` to a cover",
)
_MOST_NUMBERS, _LONGEST_ENTRIES, _MOST_WARNINGS = 200, 30, 10


class Trial(NamedTuple):
    about: str
    """What it was made to show, to begin a message with."""
    copy: Copy
    drawn: bool = True
    """If not, it serves only to find the files that the layout names."""


def trials_of(run: RunSpec, data: RunData) -> Iterator[Trial]:
    """Between them they hold every prize, word and entry."""
    samples = dealer_for(run, data).samples(Stream("trials"), 3)
    first = samples[0]

    def changed(about: object, drawn: bool = True, **values: Any) -> Trial:
        return Trial(f"{quoted(about, 40)}: ", first._replace(values=first.values | values), drawn)

    yield from (Trial("", copy._replace(serial=first.serial)) for copy in samples)
    yield Trial("", first._replace(serial=run.serials[-1]))
    for symbol in data.symbols:
        prize = symbol if run.ticket and symbol in run.ticket.prizes else None
        yield changed(symbol, prize=prize, panels=[symbol] * len(first.values["panels"]))
    for word in data.words:
        rows = first.values["grid"]
        yield changed(word, grid=[[word, *rows[0][1:]], *rows[1:]])
    for name, value in (run.values or {}).items():
        if value.number:
            numbers = range(value.number[0], value.number[1] + 1)
            for n in {*numbers[:_MOST_NUMBERS], numbers[-1]}:
                copy = first._replace(values=first.values | {name: n})
                yield Trial(f"with {name} {n}: ", copy, n in value.number)
        if value.pick:
            ranked = sorted(data.lists[name], key=lambda row: -sum(map(len, row.values())))
            for rank, row in enumerate(ranked):
                others = [other for other in ranked[: value.pick] if other is not row]
                copy = first._replace(values=first.values | {name: [row, *others][: value.pick]})
                about = quoted(next(filter(None, row.values())), 40)
                yield Trial(f"{about}: ", copy, rank < _LONGEST_ENTRIES)


def try_out(faces: Faces, values: RunValues, trials: list[Trial], place: Place) -> Problems:
    problems, layout = Problems(), faces.layout
    if layout.has_covers("back"):
        problems.error("the layout's back has a cover", "put it on the front", place=place)
    if values.run.ticket:
        problems.add(_tells(faces), place)
    with problems.catching(place):
        if not problems.failed:
            problems.add(_drawn(faces, values, [trial for trial in trials if trial.drawn]), place)
    return problems


def _tells(faces: Faces) -> Iterator[Problem]:
    layout = faces.layout
    secrets = {*SECRETS, *map("copy.{}".format, SECRETS)}
    shown = layout.shown("front") | layout.shown("back")
    if exposed := sorted(secrets & layout.exposed()):
        yield Problem(
            f"the layout uses {listed(map(quoted, exposed))} outside a cover, which tells a winner",
            "put `cover: true` on an element around it; a cover's own fill and size are seen",
        )
    elif not secrets & layout.inputs("front"):
        hint = 'add an element such as {grid: "{{ panels }}", cover: true, height: 40mm}'
        yield Problem("the layout never shows what a ticket has won", hint)
    if not {"copy.serial", "copy.code"} <= shown:
        yield Problem(
            "the layout lacks the serial or the code, by which a claim is checked",
            'add {text: "No. {{ copy.serial | pad(6) }}-{{ copy.code }}"}',
            level="warning",
        )


class _Patches:
    def __contains__(self, clip: object) -> bool:
        return type(clip) is Patch


def _drawn(faces: Faces, values: RunValues, trials: list[Trial]) -> Iterator[Problem]:
    usual: set[Problem] = set()
    covered, masks, looks = Fingerprints(ignored=_Patches()), set(), set()
    warned, whole, symbols = 0, Fingerprints(), dict[bytes, str]()
    for about, copy, _ in trials:
        scope = values.of(copy, NO_CODE)
        try:
            (front, found), (back, more) = faces.draw("front", scope), faces.draw("back", scope)
        except InputError as error:
            raise InputError.of(_about(about, problem) for problem in error.problems) from None
        for problem in (*found, *more):
            if problem not in usual and warned < _MOST_WARNINGS:
                warned += 1
                yield _about(about, problem)
        usual.update(() if about else (*found, *more))
        masks.add(tuple(patches(front)))
        if values.run.ticket and copy.serial == trials[0].copy.serial:
            looks.add((covered.of(front), covered.of(back)))
        if values.run.ticket and about and copy.values["prize"]:
            prize = copy.values["prize"]
            if (twin := symbols.setdefault(whole.of(front), prize)) != prize:
                cause = f"{quoted(twin, 40)} and {quoted(prize, 40)} look alike on a ticket"
                yield Problem(cause, "give them different icons, or shorter names")
    if len(looks) > 1:
        hint = "draw all that depends on the prize inside one element with `cover: true`"
        yield Problem("with their covers on, winners and losers do not look alike", hint)
    elif len(masks) > 1:
        yield Problem(*MOVING_COVERS)
    elif values.run.ticket and masks == {()}:
        yield Problem("no cover of the layout's is drawn", "check its `if` and its size")


def _about(about: str, problem: Problem) -> Problem:
    """The hints for a deck name flags that a run does not have."""
    hint = problem.hint
    if isinstance(problem, Overflow):
        hint = "shorten the text, or give the run a larger `size`"
    return replace(problem, message=about + problem.message, hint=hint)
