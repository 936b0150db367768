"""The exam for any one game: takes it; returns each test's name with the ways in which it failed.

These are the promises that ludopress makes of every game, so an author can check a new one.
"""

import hashlib
import pickle
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, get_args

from ludopress.api.building import build_with, drawn
from ludopress.api.loading import Opened, open_source, reporting
from ludopress.generators.workers import local_workers
from ludopress.problems import InputError, Problems
from ludopress.simulation.bots import SearchBot
from ludopress.simulation.exam import examine
from ludopress.simulation.log import replay
from ludopress.simulation.match import Match, bots_of, new_match
from ludopress.simulation.playtest import reasons_not_to_print
from ludopress.simulation.rules import Rules
from ludopress.spec.options import BuildOptions, LoadOptions
from ludopress.spec.printing import PAPERS, Printing

_Test = Callable[[], Iterator[str]]


def sit_exam(source: str, options: LoadOptions) -> Iterator[tuple[str, list[str]]]:
    """Raises InputError if the game cannot even be generated."""
    with reporting() as problems:
        opened = open_source(source, options, problems)
    tests: dict[str, _Test] = {
        "it prints on every paper, with every kind of back": partial(_prints, opened),
        "its seed, and its saved edition, give the same bytes": partial(_repeats, source, options),
    }
    if rules := opened.game.rules:
        tests |= {
            "every game ends": partial(_ends, rules, opened),
            "the state is plain, and bots neither cheat nor peek": partial(_fair, rules, opened),
            "a game replays alike in another process": partial(_travels, rules, opened),
            "the report can map every counted space": partial(_maps, rules, opened),
        }
    for name, test in tests.items():
        try:
            yield name, list(dict.fromkeys(test()))
        except InputError as error:
            yield name, [problem.message for problem in error.problems]


def _prints(opened: Opened) -> Iterator[str]:
    every_back = get_args(Printing.model_fields["backs"].annotation)
    for number, (paper, backs) in enumerate(product(PAPERS, every_back)):
        others = {"ink": "low", "rulebook": "booklet"} if number % 2 else {}
        settings = {"paper": paper, "backs": backs} | others
        problems = Problems()
        with problems.catching():
            drawn(opened, Printing.model_validate(settings), problems)
        flags = " ".join(f"--{flag} {value}" for flag, value in settings.items())
        yield from (f"with {flags}: {p.message}" for p in problems if p.level == "error")


def _repeats(source: str, options: LoadOptions) -> Iterator[str]:
    given = options.model_dump(include=set(LoadOptions.model_fields), exclude_unset=True)
    with tempfile.TemporaryDirectory() as scratch, local_workers(2) as workers:
        first, second, third = (Path(scratch, name) for name in "abc")
        built = _checksums((source, given, first))
        saved = str(first / "edition.json"), {"allow_code": options.allow_code}, third
        others = workers.map(_checksums, [(source, given, second), saved])
        for way, again in zip(("in another process", "from its edition"), others, strict=True):
            for name in sorted(built.keys() | again.keys()):
                if built.get(name) != again.get(name):
                    yield f"{name} differs when the game is built {way}"


def _checksums(job: tuple[str, dict[str, Any], Path]) -> dict[str, str]:
    source, given, folder = job
    try:
        build_with(source, BuildOptions(**given, out=str(folder), force=True))
    except InputError as error:
        return {f"the outcome ({error.problems[0].message})": ""}
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "manifest.json")
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in files
    }


def _matches(rules: Rules[Any], opened: Opened, *bots: str) -> list[Match]:
    counts = rules.player_counts(opened.edition)
    return [new_match(rules, opened.edition, players, bots) for players in counts]


def _ends(rules: Rules[Any], opened: Opened) -> Iterator[str]:
    for finding in reasons_not_to_print(rules, opened.edition):
        yield f"{finding.message} Replay {finding.seed}."


def _fair(rules: Rules[Any], opened: Opened) -> Iterator[str]:
    for name, bot in bots_of(rules).items():
        if not isinstance(bot, SearchBot):
            for match in _matches(rules, opened, name):
                yield from examine(match, range(2 if match.is_usual else 1))


def _travels(rules: Rules[Any], opened: Opened) -> Iterator[str]:
    match = _matches(rules, opened)[-1]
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


def _maps(rules: Rules[Any], opened: Opened) -> Iterator[str]:
    board_map = opened.game.board_map
    mapped = board_map(opened.edition).spaces if board_map else {}
    for count in _matches(rules, opened)[-1].checklist.counts:
        if count.of == "spaces" and (missing := [s for s in count.among if s not in mapped]):
            yield f"the board_map lacks space {missing[0]}, which {count.event} counts"
