"""`ludopress scratch`: takes its flags; deals a run, and leaves it in a folder."""

import os
from dataclasses import replace
from itertools import count
from pathlib import Path

from pydantic import Field, ValidationError

from ludopress.games.portalnomicon.art.measures import SERIAL_FIGURES
from ludopress.games.portalnomicon.data import Data, Temple
from ludopress.games.portalnomicon.game import GAME
from ludopress.games.portalnomicon.parts import Part, Settings, make, parts_of
from ludopress.games.portalnomicon.spec import MAX_BOARDS, Difficulty, Spec
from ludopress.games.portalnomicon.uniqueness import MAX_RISK, most_cards, refuse_duplicates
from ludopress.kit import (
    Console,
    Document,
    InputError,
    Output,
    Place,
    Run,
    SpecOptions,
    check_document,
    cores,
    counted,
    edition_of,
    inventory,
    local_workers,
)

LAST_SERIAL = 10**SERIAL_FIGURES - 1
_GUESSABLE = 16
"""A seed of fewer characters could be found by trying them all against one scratched card."""


class ScratchFlags(SpecOptions, Settings):
    source: str | None = Field(
        None,
        description="A spec of your own or a saved edition; or a run.json, to deal that run again. "
        "Unless given, the game as it comes.",
    )
    count: int = Field(10, ge=1, le=LAST_SERIAL, description="How many cards to deal.")
    start: int = Field(1, ge=1, le=LAST_SERIAL, description="The first serial number.")
    seed: str | None = Field(
        None,
        min_length=1,
        max_length=1000,
        description="The secret that deals tablets and spikes. Unless given, 128 random bits.",
    )
    difficulty: Difficulty | None = Field(
        None, description="easy, normal or hard. Unless given, the spec's, which is normal."
    )
    boards: int | None = Field(
        None, ge=1, le=MAX_BOARDS, description="Spread the cards over this many boards."
    )
    board_seed: str | None = Field(
        None, max_length=200, description="Draw other boards, from this public seed."
    )
    jobs: int | None = Field(
        None, ge=1, le=61, description="Processes to use. Unless given, one for each core."
    )
    out: str | None = Field(
        None, description="The folder to write into. Default a new one in output/portalnomicon."
    )


def scratch(flags: ScratchFlags, console: Console) -> int:
    run, settings = _run_of(flags, console)
    _refuse_too_many(run)
    edition, parts = run.edition, parts_of(run, settings)
    first, pages = parts[0], [name for name in ("pdf", "svg") if name in settings.format]
    sample = first.sheets(replace(first, serials=run.serials[:1]).cards())
    tools = Document(name="print/covers", components=first.printer.tools(settings), role="covers")
    for document in (sample, tools) if pages else ():
        check_document(document, settings, title=edition.title)

    folder = Path(flags.out) if flags.out else _new_folder()
    with Output(folder, game=edition.game, edition=edition.hash) as output:
        output.write_seed("private/run.json", run.to_json())
        prints = _write_parts(parts, output, min(flags.jobs or cores(), len(parts)), console)
        refuse_duplicates(prints, run.serials)
        for page_format in ("pdf", "svg"):
            for path, role, data in first.files(tools, page_format) if page_format in pages else ():
                output.write(path, data, role=role)
        output.write("edition.json", edition.to_json(), role="edition")
        output.count(inventory([replace(sample.components[0], count=len(run.serials))]))
        output.count(inventory(tools.components if pages else ()))
        output.details |= _details(run, settings)
        first_file = next(path for path in output.files if path != "private/run.json")

    _report(edition, console)
    if flags.seed and len(flags.seed) < _GUESSABLE:
        hint = "leave out --seed for cards that carry a prize"
        console.problems.warn("a short seed can be guessed, and with it every card", hint)
    console.say(f"{counted(len(run.serials), 'card')} dealt: open {folder / first_file}")
    console.say(f"  {folder / 'private'} holds the seed and the answers: keep it to yourself")
    return 0


def _run_of(flags: ScratchFlags, console: Console) -> tuple[Run[Spec, Data], Settings]:
    given = flags.model_dump(include=set(Settings.model_fields), exclude_unset=True)
    changes = flags.set | flags.model_dump(include={"difficulty", "boards"}, exclude_none=True)
    run = Run.saved(Path(flags.source), GAME.name, Spec, Data) if flags.source else None
    if run is None:
        options = SpecOptions(set=changes, allow_folders=flags.allow_folders)
        edition = edition_of(GAME, flags.source, options, console.problems, seed=flags.board_seed)
        run = Run(edition=edition, serials=range(flags.start, flags.start + flags.count))
        run = replace(run, seed=flags.seed or run.seed)
    elif changes or flags.seed or flags.board_seed is not None:
        hint = "change only --start, --count and how it is printed"
        raise InputError("a saved run's seed and boards cannot be changed", hint)
    start = flags.start if "start" in flags.model_fields_set else run.serials.start
    length = flags.count if "count" in flags.model_fields_set else len(run.serials)
    try:
        settings = Settings.model_validate(run.settings | given)
    except ValidationError:
        hint, place = "restore it from a copy", Place(str(flags.source))
        raise InputError("the run's settings cannot be read", hint, place=place) from None
    serials = range(start, start + length)
    return replace(run, serials=serials, settings=settings.model_dump(mode="json")), settings


def _refuse_too_many(run: Run[Spec, Data]) -> None:
    last, most = run.serials[-1], most_cards(run.edition)
    if last > LAST_SERIAL:
        raise InputError(f"serials end at {LAST_SERIAL:,}", "lower --start or --count")
    if last > most:
        raise InputError(
            f"up to card {last:,}, the chance that two play alike is over {MAX_RISK:.1%}",
            f"stop at card {most:,}, or use more --boards",
        )


def _new_folder() -> Path:
    folders = (Path("output", GAME.name, f"run-{number:03}") for number in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))


def _write_parts(parts: list[Part], output: Output, jobs: int, console: Console) -> bytes:
    """Returns the fingerprints of all their cards."""
    prints = []
    total = sum(len(part.serials) for part in parts)
    with local_workers(jobs) as workers, console.progress(total, "Dealing") as advance:
        for part, made in zip(parts, workers.map(make, parts), strict=True):
            for path, role, data in made.files:
                output.write(path, data, role=role)
            if "svg" in part.settings.format:
                for path, role, data in part.files(part.sheets(part.cards()), "svg"):
                    output.write(path, data, role=role)
            prints.append(made.fingerprints)
            advance(len(part.serials))
    return b"".join(prints)


def _details(run: Run[Spec, Data], settings: Settings) -> dict[str, object]:
    """For the manifest, which is no secret."""
    odds = enumerate(run.edition.data.odds, 1)
    return {
        "start": run.serials.start,
        "count": len(run.serials),
        "difficulty": run.edition.spec.difficulty,
        "cover": settings.cover,
        "boards": [{"board": number, **figures.model_dump()} for number, figures in odds],
    }


def _report(edition: Temple, console: Console) -> None:
    for number, odds in enumerate(edition.data.odds, 1):
        console.say(
            f"Board {number} ({edition.spec.difficulty}): grade {odds.grade:.1%}; "
            f"{odds.accepted:.0%} of shuffles accepted; the best play reaches the top rank on "
            f"about {odds.dealt:.0%} of dealt cards"
        )
