"""Takes a game with rules; makes the page on which it is played."""

from collections.abc import Callable

from ludopress.base.problems import InputError, quoted
from ludopress.game.spec import Opened
from ludopress.printing.documents.document import parts_of
from ludopress.printing.documents.output import file_name
from ludopress.printing.targets.job import Job
from ludopress.simulation.engine import CompiledRules, Progress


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
