"""Takes a game with rules; makes the page on which it is played, and finds replays for it."""

from collections.abc import Callable
from typing import Any

from ludopress.base.problems import InputError, Problems, quoted
from ludopress.game.drawing import draw
from ludopress.game.spec import Opened
from ludopress.printing.documents.document import parts_of
from ludopress.printing.documents.output import file_name
from ludopress.printing.targets.job import Job
from ludopress.simulation.engine import CompiledRules, Progress
from ludopress.spec.printing import Printing


def plays_on_screen(opened: Opened) -> bool:
    return isinstance(opened.game.rules, CompiledRules)


def require_rules(opened: Opened) -> None:
    if not plays_on_screen(opened):
        why = "its rules are in Python" if opened.game.rules else "it has no rules"
        raise InputError(
            f"{quoted(opened.edition.title)} cannot be played in a browser, as {why}",
            "write them under `rules` in its game.yaml; or, to move the parts by hand, use "
            "--to tts",
        )


def web_writer(opened: Opened, progress: Progress | None) -> Callable[[Job], None]:
    from ludopress.declarative.screen.page import table_page

    def write(job: Job) -> None:
        page = table_page(opened.edition, list(parts_of(job.documents)), progress)
        job.output.write(f"{file_name(job.game)}.html", page, role="web")

    require_rules(opened)
    return write


def designers_page(opened: Opened, problems: Problems, progress: Progress | None) -> bytes:
    """For the studio. Even a game that bots find unplayable can be looked into there."""
    from ludopress.declarative.screen.page import table_page

    require_rules(opened)
    documents = draw(opened, Printing(bleed=0), problems)
    problems.stop_if_failed()
    return table_page(opened.edition, list(parts_of(documents)), progress, designer=True)


def replay_of(opened: Opened, code: str) -> dict[str, Any]:
    """``code`` is what `--replay` takes: the seed of a playtest's game, or a whole game's moves."""
    from ludopress.declarative.playing import playable_of
    from ludopress.rules.playing.engine import CompiledEngine
    from ludopress.rules.playing.moves import CODE, moves_in, moves_of
    from ludopress.simulation.match import find_game

    assert opened.game.rules
    if found := CODE.fullmatch(code.strip()):
        moves = moves_in(found, playable_of(opened.edition))
        bots = ("",) * moves.players
    else:
        match, number = find_game(opened.game.rules, opened.edition, code.strip())
        assert isinstance(match.engine, CompiledEngine)
        moves, bots = moves_of(match.engine, number), match.bots
    return {"seed": str(moves.seed), "bots": bots, "answers": moves.answers}
