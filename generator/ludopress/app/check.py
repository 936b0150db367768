"""Takes a game; returns every problem that building it would meet, and writes nothing."""

from dataclasses import dataclass, replace
from typing import Any

from ludopress.app.build import drawn
from ludopress.base.problems import Problem, Problems
from ludopress.declarative.model import Deck, DesignerData
from ludopress.game.loading import Opened, Source, open_source, options_for
from ludopress.game.playable import UnplayableError, check_playable
from ludopress.spec.folder import Folder
from ludopress.spec.options import CheckOptions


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
        opened = open_source(source, options, problems)
        if isinstance(opened.edition.data, DesignerData):
            decks = opened.edition.data.decks
        drawn(opened, options, problems)
        if not problems.failed:
            _check_translations(opened, options, problems)
        problems.stop_if_failed()
        try:
            check_playable(opened, problems, force=False)
        except UnplayableError as refusal:
            problems.add(reasons := refusal.problems)
        if opened.game.extras and not reasons:
            list(opened.game.extras(opened.edition))
    return Checked(
        ok=not problems.failed, problems=tuple(problems), _decks=decks, _unplayable=bool(reasons)
    )


def _check_translations(opened: Opened, options: CheckOptions, problems: Problems) -> None:
    """Each language is laid out in turn. What is wrong in them all is told only once."""
    _, edition, spec = opened
    if spec is None or not isinstance(edition.data, DesignerData) or edition.spec.lang:
        return
    from ludopress.declarative.languages.games import languages_of

    told = set(problems)
    folder = Folder(spec.root, problems, allowed=spec.allowed)
    for language in languages_of(edition.spec, edition.data, folder):
        found = Problems()
        with found.catching():
            asked = options.model_copy(update={"lang": language})
            drawn(open_source(spec, asked, found), options, found)
        problems.add(
            replace(p, message=f"in {language}: {p.message}") for p in found if p not in told
        )
