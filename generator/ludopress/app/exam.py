"""The exam for any one game: takes it; returns each test's name with the ways in which it failed.

These are the promises that ludopress makes of every game, so an author can check a new one.
"""

import pickle
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, get_args

from ludopress.app.build import Built, build
from ludopress.app.load import LOADER
from ludopress.base.problems import InputError, Problems, reporting
from ludopress.base.workers import local_workers
from ludopress.game.drawing import drawn
from ludopress.game.spec import Opened
from ludopress.printing.documents.output import checksum
from ludopress.simulation.bots import SearchBot
from ludopress.simulation.exam import examine
from ludopress.simulation.log import replay
from ludopress.simulation.match import Match, bots_of, new_match
from ludopress.simulation.playtest import reasons_not_to_print
from ludopress.simulation.rules import Rules
from ludopress.spec.options import LoadOptions
from ludopress.spec.printing import Printing


def run_exam(source: str, options: LoadOptions) -> Iterator[tuple[str, list[str]]]:
    """Raises InputError if the game cannot even be generated."""
    with reporting() as problems:
        opened = LOADER.open(source, options, problems)
    tests = {
        "it prints on every paper, with every kind of back": _printing_faults(opened),
        "its seed, and its saved edition, give the same bytes": _byte_faults(source, options),
    }
    if rules := opened.game.rules:
        tests |= {
            "every game ends": _ending_faults(rules, opened),
            "the state is plain, and bots neither cheat nor peek": _contract_faults(rules, opened),
            "a game replays alike in another process": replay_faults(opened),
            "the report can map every counted space": map_faults(opened),
        }
    for name, faults in tests.items():
        try:
            yield name, list(dict.fromkeys(faults))
        except InputError as error:
            yield name, [problem.message for problem in error.problems]


def _printing_faults(opened: Opened) -> Iterator[str]:
    every_back = get_args(Printing.model_fields["backs"].annotation)
    for number, (paper, backs) in enumerate(product(("a4", "letter", "a3"), every_back)):
        others = {"ink": "low", "rulebook": "booklet"} if number % 2 else {}
        settings = {"paper": paper, "backs": backs} | others
        problems = Problems()
        with problems.catching():
            drawn(opened, Printing.model_validate(settings), problems)
        flags = " ".join(f"--{flag} {value}" for flag, value in settings.items())
        yield from (f"with {flags}: {p.message}" for p in problems if p.level == "error")


def _byte_faults(source: str, options: LoadOptions) -> Iterator[str]:
    given = options.model_dump(include=set(LoadOptions.model_fields), exclude_unset=True)
    with tempfile.TemporaryDirectory() as folder:
        built = build(source, **given, out=folder, force=True)
        yield from rebuilding_faults(source, options, built)


def rebuilding_faults(source: str, options: LoadOptions, built: Built) -> Iterator[str]:
    """Another process, whose sets are in another order, must make the same edition of the seed,
    and the same files of the saved edition."""
    with local_workers(2) as workers:
        [(edition, again)] = workers.map(partial(_rebuilt, source, options), [built.folder])
    if edition != built.edition.hash:
        yield "the seed gives another edition in another process"
    first = _checksums(built.folder)
    for name in sorted(first.keys() | again.keys()):
        if first.get(name) != again.get(name):
            yield f"{name} differs when another process builds the saved edition"


def _rebuilt(source: str, options: LoadOptions, folder: Path) -> tuple[str, dict[str, str]]:
    with reporting() as problems:
        edition = LOADER.open(source, options, problems).edition
    with tempfile.TemporaryDirectory() as out:
        again = build(folder / "edition.json", allow_code=options.allow_code, out=out, force=True)
        return edition.hash, _checksums(again.folder)


def _checksums(folder: Path) -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix(): checksum(path)
        for path in folder.rglob("*")
        if path.is_file()
    }


def matches(opened: Opened, *bots: str) -> list[Match]:
    """One for each number of players."""
    rules, edition = opened.game.rules, opened.edition
    assert rules
    return [new_match(rules, edition, players, bots) for players in rules.player_counts(edition)]


def _ending_faults(rules: Rules[Any], opened: Opened) -> Iterator[str]:
    for finding in reasons_not_to_print(rules, opened.edition):
        yield f"{finding.message} Replay {finding.seed}."


def _contract_faults(rules: Rules[Any], opened: Opened) -> Iterator[str]:
    for name, bot in bots_of(rules).items():
        if not isinstance(bot, SearchBot):
            for match in matches(opened, name):
                yield from examine(match, range(2 if match.is_usual else 1))


def replay_faults(opened: Opened) -> Iterator[str]:
    match = matches(opened)[-1]
    try:
        parcel = pickle.dumps(match)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        yield f"the rules cannot be sent to a worker ({error}): use functions of a module"
        return
    with local_workers(2) as workers:
        if list(workers.map(_replayed, [parcel])) != [replay(match, 0).lines]:
            yield f"{match.seed(0)} plays differently: sort sets, and take luck only from the table"


def _replayed(parcel: bytes) -> tuple[str, ...]:
    return replay(pickle.loads(parcel), 0).lines


def map_faults(opened: Opened) -> Iterator[str]:
    board_map = opened.game.board_map
    mapped = board_map(opened.edition).spaces if board_map else {}
    for count in matches(opened)[-1].checklist.counts:
        if count.of == "spaces" and (missing := [s for s in count.among if s not in mapped]):
            yield f"the board_map lacks space {missing[0]}, which {count.event} counts"
