"""Takes a program; returns its cards' text, its rulebook and its player aid, in plain English.

`lexicon` knows how the game's names are said. One speaker words the tree, in layers: `referents`,
`sets`, `numbers`, `conditions`, `deeds`, `moves`, `sentences` and `structures`. `table`,
`glossary`, `endings` and `rulings` add what the rules only imply.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.program import Phrases, Program, Text
from ludopress.rules.tree import walk
from ludopress.rules.whereabouts import LOOSE
from ludopress.rules.wording import endings, glossary, moves, table
from ludopress.rules.wording.grammar import Clause, lowered, series, stopped
from ludopress.rules.wording.lexicon import Lexicon
from ludopress.rules.wording.outline import Line, Section, markdown
from ludopress.rules.wording.rulings import small_print
from ludopress.rules.wording.structures import Narrator

__all__ = ["Line", "Section", "Wording", "markdown"]

AID_LENGTH = 1300
"""The most characters of rules in a player aid, unless the aim and a turn alone take more."""
_CORE_LENGTH = 800
_LEFT_OUT = {
    "Actions": "the actions",
    "After every step": "what to do after every step",
    "Words": "the glossary",
}
_UNHEADED = ("effect", "effects", "text", "ability", "action", "rules", "lasting")


class Wording:
    def __init__(self, program: Program) -> None:
        self._program, self._lexicon = program, Lexicon(program)
        self._cells: dict[Text, str] = {}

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
        if not (text := phrases.cells.get(face)):
            return ""
        if text not in self._cells:
            self._cells[text] = self._cell(column, phrases, text)
        shown = {
            form: icon for name, icon in (icons or {}).items() for form in self._lexicon.unit(name)
        }
        if not shown:
            return escape(self._cells[text])
        names = "|".join(map(re.escape, sorted(shown, key=len, reverse=True)))
        parts = re.split(rf"(?<=\d) ({names})(?![\w'-]| cards?\b| tokens?\b)", self._cells[text])
        return "".join(
            f"\xa0{shown[part]}" if n % 2 else escape(part) for n, part in enumerate(parts)
        )

    def _cell(self, column: str, phrases: Phrases, text: Text) -> str:
        lexicon = self._lexicon
        speaker = Narrator(lexicon, v.YOU)
        is_die = any(lexicon.material.faces[n].sides for n, t in phrases.cells.items() if t is text)
        faces = (n for n, other in phrases.cells.items() if other is text)
        speaker.it_is = set(map(lexicon.whereabouts.of_face, faces))
        thing = "die" if is_die else "card"
        if speaker.it_is != {LOOSE}:
            thing = lexicon.called(speaker.it_is).one
        speaker.introduce(v.THIS, f"this {thing}")
        speaker.cloud(v.CARD)
        if phrases.another:
            speaker.introduce(v.IT, f"that other {thing}")
        else:
            speaker.same[v.IT] = v.THIS
        if isinstance(text.body, tuple):
            return stopped(*map(speaker.lasting, text.body))
        first, *rest = speaker.prose(text.body)
        if column not in _UNHEADED:
            joint = ":" if ":" not in first else "," if column.startswith("when ") else " –"
            first = f"{glossary.heading(phrases.heading, lexicon)}{joint} {first}"
        return stopped(first, *rest)

    def numbers(self, column: str, face: int) -> set[int]:
        """Those that the cell holds, without their signs."""
        text, found = self._program.texts[column].cells.get(face), set[int]()
        for node in walk(text.body if text else ()):
            match node:
                case v.Const(type=v.NUMBER):
                    found.add(node.value)
                case v.Per():
                    found |= {node.amount, *[node.every] * (node.every > 1)}
                case v.Scale():
                    found |= set(node.steps)
                case v.Throw():
                    found |= {node.dice, node.sides}
        return set(map(abs, found))

    def aim(self) -> str:
        return endings.aim(self._lexicon)

    def bearer(self, name: str) -> str:
        """What a mark is put on, or what a value points to: a `card`, a `space` or a `link`."""
        found = self._lexicon.whereabouts
        kinds = found.marks[name] or found.values[name]
        return self._lexicon.called(kinds).one if kinds - {LOOSE} else "card"

    def rulebook(self) -> list[Section]:
        """From the aim to the small print, with the glossary."""
        lexicon = self._lexicon
        actions, words = self._definitions()
        return _filled(
            Section("The aim", (Line(endings.aim(lexicon)),), "paragraphs"),
            Section("The piles", tuple(table.piles(lexicon))),
            Section("Setting up", tuple(table.setting_up(lexicon)), "steps"),
            self._play(),
            Section("The board", _lines(moves.moving(lexicon))),
            self._always(),
            actions,
            Section("Card text", _lines(glossary.card_text(lexicon))),
            Section("The end", _lines(endings.ending(lexicon)), "paragraphs"),
            words,
            Section("Small print", _lines(small_print(lexicon))),
        )

    def glossary(self) -> list[Section]:
        """The part of the rulebook that defines the actions and terms."""
        return _filled(*self._definitions())

    def aid(self) -> list[Section]:
        """A reminder, short enough for a card or two. It names what it has no room for."""
        lexicon, core = self._lexicon, self._core()
        sections = [Section("To win", (Line(endings.aim(lexicon)),), "paragraphs"), core]
        whole = self._program.by_turns or core.lines == self._play().lines
        left_out = ["the other steps of play"] * (not whole)
        actions = Section("Actions", tuple(glossary.actions(lexicon)), "paragraphs")
        words = (*glossary.terms(lexicon), *glossary.orders(lexicon))
        for section in _filled(actions, self._always(), Section("Words", words, "paragraphs")):
            if sum(part.length for part in (*sections, section)) <= AID_LENGTH:
                sections.append(section)
            else:
                left_out.append(_LEFT_OUT[section.heading])
        if left_out:
            more = Line(stopped(series(left_out)))
            sections.append(Section("See the rulebook for", (more,), "paragraphs"))
        return _filled(*sections)

    def _definitions(self) -> tuple[Section, Section]:
        return (
            Section("Actions", tuple(glossary.actions(self._lexicon)), "paragraphs"),
            Section("Glossary", tuple(glossary.words(self._lexicon)), "paragraphs"),
        )

    def _play(self) -> Section:
        play = self._program.play
        if not (self._program.by_turns and isinstance(play, s.Turns)):
            return _steps("How to play", Narrator(self._lexicon).lines(play))
        lead, turn = (
            "Take turns clockwise, starting with the first player. On your turn",
            self._turn(play),
        )
        if len(turn) == 1:
            return _steps(
                "How to play", [replace(turn[0], text=f"{lead}, {lowered(turn[0].text)}")]
            )
        return _steps("How to play", [Line(f"{lead}:", turn)])

    def _turn(self, turns: s.Turns) -> tuple[Line, ...]:
        speaker, whole = Narrator(self._lexicon), self._program.by_turns
        with speaker.turn(
            turns, Clause("end", "the game") if whole else Clause("stop", "taking turns")
        ):
            return tuple(speaker.lines(turns.body))

    def _core(self) -> Section:
        """All of play if that is short; or else the longest part of it that is, and has choices."""
        play = self._program.play
        if isinstance(play, s.Turns):
            return _steps("On your turn", self._turn(play))
        found = [self._play()]
        for part in walk(play):
            if isinstance(part, s.ForEach) and part.acting:
                part = s.Turns(part.origin, part.pick.among.var, part.body)
            if isinstance(part, s.Turns) and self._lexicon.asks(part):
                found.append(_steps("On your turn", self._turn(part)))
            elif isinstance(part, s.Repeat) and self._lexicon.asks(part):
                found.append(_steps("The main steps", Narrator(self._lexicon).lines(part)))
        short = [part for part in found if part.length <= _CORE_LENGTH]
        return max(short, key=lambda p: p.length) if short else min(found, key=lambda p: p.length)

    def _always(self) -> Section:
        if not self._program.always:
            return Section("", ())
        lines = Narrator(self._lexicon).lines(self._program.always)
        if len(lines) == 1:
            return Section("After every step", tuple(lines), "paragraphs")
        lead = Line("Do these in order, and again until nothing changes:", tuple(lines))
        return Section("After every step", (lead,), "paragraphs")


def _lines(sentences: Iterable[str]) -> tuple[Line, ...]:
    return tuple(map(Line, sentences))


def _steps(heading: str, lines: Sequence[Line]) -> Section:
    return Section(heading, tuple(lines), "steps" if len(lines) > 1 else "paragraphs")


def _filled(*sections: Section) -> list[Section]:
    return [section for section in sections if section.lines]
