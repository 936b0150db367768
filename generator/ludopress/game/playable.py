"""The short playtest inside `build`: takes an edition, and refuses it if it cannot be played."""

from ludopress.base.problems import Problem, Problems, quoted
from ludopress.game.spec import Opened
from ludopress.spec.shell import command_line


class UnplayableError(Exception):
    """Bots found the edition unplayable. ``problems`` holds the reasons."""

    def __init__(self, problems: tuple[Problem, ...]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        refusal = "Nothing was printed. To print it as it is, add --force."
        return "\n".join([*map(str, self.problems), refusal])


def check_playable(opened: Opened, problems: Problems, *, force: bool) -> None:
    """With ``force``, the reasons are only warnings."""
    if opened.game.rules is None:
        return
    from ludopress.simulation.playtest import reasons_not_to_print

    reasons = tuple(
        Problem(
            f"{quoted(opened.edition.title)} is unplayable. {finding.message}",
            f"{finding.hint} To see it, run playtest on this edition with "
            + command_line(["--replay", finding.seed]),
            level="warning" if force else "error",
        )
        for finding in reasons_not_to_print(opened.game.rules, opened.edition)
    )
    if reasons and not force:
        raise UnplayableError(reasons)
    problems.add(reasons)
