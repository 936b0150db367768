"""Takes a game; returns every problem that building it would meet, and writes nothing."""

from dataclasses import dataclass, replace
from typing import Any

from ludopress.app.load import LOADER
from ludopress.base.problems import Problem, Problems
from ludopress.declarative.model import Deck, DesignerData, lists_of
from ludopress.game.drawing import drawn
from ludopress.game.loading import Source
from ludopress.game.playable import UnplayableError, check_playable
from ludopress.game.printout import extras_of
from ludopress.game.spec import Opened
from ludopress.spec.folder import Folder
from ludopress.spec.options import CheckOptions, options_for


@dataclass(frozen=True, kw_only=True)
class Checked:
    ok: bool
    """There are no errors. There may be warnings."""
    problems: tuple[Problem, ...]
    _decks: tuple[Deck, ...] = ()
    _unplayable: bool = False
    """The input is sound, and the errors are those of the playtest before printing."""

    def as_json(self) -> dict[str, Any]:
        """What ``ludopress check --json`` prints."""
        return {
            "ok": self.ok,
            "problems": [problem.as_json() for problem in self.problems],
            "decks": [deck.as_json() for deck in self._decks],
        }


def check(source: Source, **options: Any) -> Checked:
    """The options are the flags of ``ludopress check``, with _ for -."""
    return check_with(source, options_for(CheckOptions, options))


def check_with(source: Source, options: CheckOptions) -> Checked:
    problems = Problems()
    decks: tuple[Deck, ...] = ()
    reasons: tuple[Problem, ...] = ()
    with problems.catching():
        opened = LOADER.open(source, options, problems)
        options = options.over(opened.edition.spec.printing)
        decks = lists_of(opened.edition)
        drawn(opened, options, problems)
        if not problems.failed:
            _check_translations(opened, options, problems)
        problems.stop_if_failed()
        try:
            check_playable(opened, problems, force=False)
        except UnplayableError as refusal:
            problems.add(reasons := refusal.problems)
        if not reasons:
            list(extras_of(opened))
    return Checked(
        ok=not problems.failed, problems=tuple(problems), _decks=decks, _unplayable=bool(reasons)
    )


def has_slow_checks(opened: Opened) -> bool:
    """Whether there is more to check than drawing shows."""
    return bool(opened.game.rules or opened.game.extras or _translations(opened, Problems()))


def _translations(opened: Opened, problems: Problems) -> list[str]:
    _, edition, spec = opened
    if spec is None or not isinstance(edition.data, DesignerData) or edition.spec.lang:
        return []
    from ludopress.declarative.languages.games import languages_of

    folder = Folder(spec.root, problems, allowed=spec.allowed)
    return languages_of(edition.spec, edition.data, folder)


def _check_translations(opened: Opened, options: CheckOptions, problems: Problems) -> None:
    """Each language is laid out in turn. What is wrong in them all is told only once."""
    told = set(problems)
    for language in _translations(opened, problems):
        found = Problems()
        with found.catching():
            asked = options.model_copy(update={"lang": language})
            drawn(LOADER.open(opened.spec or opened.edition, asked, found), options, found)
        problems.add(
            replace(p, message=f"in {language}: {p.message}") for p in found if p not in told
        )
