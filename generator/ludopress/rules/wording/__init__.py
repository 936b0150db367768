"""Takes a program; returns its cards' text, its rulebook and its player aid, in plain English."""

from collections.abc import Callable, Mapping

from ludopress.rules import values as v
from ludopress.rules.program import Program
from ludopress.rules.steps import Placed
from ludopress.rules.tree import found_in
from ludopress.rules.wording.outline import Line, Section, markdown

__all__ = ["Line", "Section", "Wording", "markdown"]


class Wording:
    def __init__(self, program: Program) -> None:
        self._program = program

    def card(
        self,
        column: str,
        face: int,
        *,
        icons: Mapping[str, str] | None = None,
        escape: Callable[[str], str] = str,
    ) -> str:
        """A face's cell in a column of ``Program.texts``, led by its heading where that helps.

        ``icons`` has the markup that stands for a counter's name after a number. All else goes
        through ``escape``. A blank cell gives nothing.
        """
        phrases = self._program.texts[column]
        if face not in phrases.cells:
            return ""
        words = phrases.cells[face].origin.words
        words = words if column == "effect" else f"{phrases.heading}: {words}"
        return escape(f"{words[:1].upper()}{words[1:]}.")

    def numbers(self, column: str, face: int) -> set[int]:
        """Those that the cell holds, without their signs."""
        text = self._program.texts[column].cells.get(face)
        found = found_in(text.body, v.Const) if text else []
        return {abs(number.value) for number in found if number.sort == v.NUMBER}

    def rulebook(self) -> list[Section]:
        """From the aim to the small print, with the glossary."""
        parts = {"Setting up": self._program.setup, "How to play": self._program.play}
        return [Section(name, _lines(part), "steps") for name, part in parts.items()]

    def glossary(self) -> list[Section]:
        """The part of the rulebook that defines the actions and terms."""
        actions = self._program.actions.values()
        return [Section("Actions", tuple(Line("", _lines(a.body), title=a.name) for a in actions))]

    def aid(self) -> list[Section]:
        """A reminder, short enough for a card or two."""
        return [Section("To win", (Line(self._program.goal.origin.words),), "paragraphs")]


def _lines(part: object) -> tuple[Line, ...]:
    return tuple(map(Line, dict.fromkeys(step.origin.words for step in found_in(part, Placed))))
