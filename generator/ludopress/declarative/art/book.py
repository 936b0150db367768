"""Sets a designer's rulebook: their Markdown, with the rules that are written from the spec.

What is generated is Markdown too, but every sentence and name goes in as a value, so none of it
can become markup.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ludopress.base.problems import InputError, Place, Problem, Problems, counted, printable
from ludopress.declarative.art.card_figures import CardFigures
from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.legend import SWATCH
from ludopress.declarative.art.scenery import cover, trim
from ludopress.declarative.art.supplies import pawns_of, use_of
from ludopress.declarative.art.track import key_entries
from ludopress.declarative.decks.keywords import defined
from ludopress.declarative.decks.suits import icon_name
from ludopress.declarative.race import wording
from ludopress.declarative.race.model import Result
from ludopress.printing.components.component import Component
from ludopress.printing.components.rulebook import Look, rulebook
from ludopress.printing.layout.colours import mix
from ludopress.printing.layout.scene import Group, Item, Page, place

RULES_TAG = re.compile(r"\s*\{%\s*rules\s*%\}\s*")
_KEYWORDS_TAG = re.compile(r"\s*\{%\s*keywords\s*%\}\s*")
_MARKUP = re.compile(r"(\*+|[ \xa0]|\{[\w-]+\})")


def book(easel: Easel, parts: Sequence[Component]) -> Component:
    spec, data, theme = easel.spec, easel.data, easel.theme
    writer = _Writer(easel)
    pictures: dict[str, Page | Component] = {part.name: part for part in reversed(parts)}
    for name in data.files:
        if name not in (theme.font, theme.text_font) and (art := easel.files.picture(name)):
            scale = 180 / max(art.width, art.height)
            pictures[name] = Page(
                art.width * scale, art.height * scale, [place([art.item], scale=scale)]
            )
    card_figures, faults = CardFigures(easel, parts, pictures), Problems()
    lines: list[str] = []
    origins: list[Place] = []
    for number, line in enumerate(re.split("\r\n|[\r\n]", data.rulebook or writer.whole()), 1):
        written, origin = [line], Place(spec.rulebook, number, printable(line.strip(), 100))
        if spec.rules and RULES_TAG.fullmatch(line):
            # Rules that are at fault have been reported, and the tag is not to blame.
            written = ["", *(writer.rules() if data.race or data.script else ()), ""]
        elif _KEYWORDS_TAG.fullmatch(line):
            written = ["", *writer.glossary(), ""]
        else:
            with faults.catching(origin):
                written = [writer.mentioning(card_figures.shown(line))]
        lines += written
        origins += [origin] * len(written)
    faults.stop_if_failed()

    look = Look(
        font=easel.text_font,
        heading_font=easel.font,
        heading_weight=theme.weight,
        colour=theme.deep,
        accent=mix(theme.gold, theme.deep, 0.3),
        paper=mix(theme.paper, "#ffffff", 0.4),
        banner=cover(easel, (180, 55)),
        cover=cover(easel, (135, 197), "Rules"),
        trim=trim(easel),
        icons=lambda name, colour: writer.icons.get(name) or easel.files.icon(name, colour),
    )
    values = {
        **dict(spec),
        "title": easel.edition.title,
        "players": players(easel),
        "summary": summary(easel),
        "cards": {deck.name: sum(deck.copies) for deck in data.decks},
        "said": writer.said,
    }
    try:
        return rulebook(
            "\n".join(lines),
            easel.printing,
            title=easel.edition.title,
            look=look,
            values=values,
            pictures=pictures,
            parts=parts,
            source=spec.rulebook or "the rulebook",
        )
    except InputError as error:
        raise InputError.of(_traced(problem, origins) for problem in error.problems) from None


def summary(easel: Easel) -> str:
    for_whom = players(easel) and easel.said(f"For {players(easel)}.")
    return f"{easel.spec.description} {for_whom}".strip()


def players(easel: Easel) -> str:
    if not (rules := easel.spec.rules):
        return ""
    fewest, most = rules.players
    return counted(most, "player") if fewest == most else f"{fewest} to {most} players"


def _traced(problem: Problem, origins: list[Place]) -> Problem:
    """With the line of the designer's own file."""
    if problem.place and problem.place.line:
        origin = origins[problem.place.line - 1]
        return replace(problem, place=replace(origin, file=problem.place.file))
    return problem


def _obscure(results: Sequence[Result]) -> list[tuple[str, str]]:
    return [(r.name, wording.sentence(r.effect)) for r in results if r.obscure]


class _Writer:
    def __init__(self, easel: Easel) -> None:
        self._easel = easel
        self.said: dict[str, str] = {}
        self.icons: dict[str, Item] = {}

    def whole(self) -> str:
        """The rulebook of a game that has none of its own."""
        easel = self._easel
        lines = [self._marked(summary(easel)), "## In the box", "{% parts %}", "{% rules %}"]
        if easel.keywords:
            lines += (f"## {self._say('Keywords')}", "{% keywords %}")
        return "\n\n".join(lines + ['![](board "wide")'] * bool(easel.spec.pawns))

    def glossary(self) -> Iterator[str]:
        for name, (_, reminder) in sorted(self._easel.keywords.items(), key=lambda k: k[1]):
            yield "- " + self._marked(defined(name, reminder))

    def mentioning(self, line: str) -> str:
        """The line, with the keywords that it mentions in bold."""
        return self._easel.mentions.replaced(
            line, lambda k, icon, stop: f"{icon}**{self._slot(k.name)}**{stop}"
        )

    def _marked(self, words: str) -> str:
        """Words with a card's markup, as Markdown in which nothing else is markup."""
        stretches = _MARKUP.split(self._easel.keyworded(words).replace("\n", " "))
        return "".join(
            stretch
            if n % 2 and (stretch[0] != "{" or self._easel.is_icon(stretch[1:-1]))
            else stretch and self._slot(stretch)
            for n, stretch in enumerate(stretches)
        )

    def rules(self) -> Iterator[str]:
        return self._race() if self._easel.data.race else self._script()

    def _script(self) -> Iterator[str]:
        from ludopress.rules.wording import Wording, markdown

        script, outfit = self._easel.data.script, self._easel.data.outfit
        assert script
        program = script.program
        words, say = Wording(program), self._say
        sections = words.rulebook()
        # What the parts mean comes before the first step that uses them.
        yield from markdown(sections[:1], say)
        if outfit and outfit.supplies:
            yield from ("", f"## {say('Keeping count')}", "")
            uses: dict[str, list[str]] = {}
            for supply in outfit.supplies:
                self.icons[key := f"sign-{len(self.icons)}"] = self._sign(supply.name)
                icon = f"{{{key}}}\xa0" * (supply.name in outfit.signs)
                name = f"{icon}**{say(wording.titled(supply.name))}**"
                told = use_of(supply, words.bearer(supply.name), pawns=bool(pawns_of(self._easel)))
                uses.setdefault("\n".join(told), []).append(name)
            for use, names in uses.items():
                yield f"- {', '.join(names)}. {' '.join(map(say, use.splitlines()))}"
        yield from markdown(sections[1:], say)
        faces, done = program.material.faces, [key for key in program.texts if key == "effect"]
        for die in dict.fromkeys(face.deck for face in faces.values() if face.sides and done):
            sides = ((f.name, words.card(done[0], n)) for n, f in faces.items() if f.deck == die)
            yield from self._table(wording.titled(wording.die_called(die)), sides)

    def _sign(self, name: str) -> Item:
        return self._easel.files.icon(icon_name(name), self._easel.theme.deep) or Group(())

    def _race(self) -> Iterator[str]:
        easel = self._easel
        race, course, rules = easel.data.race, easel.data.course, easel.spec.rules
        assert race and course and rules
        yield from (f"## {self._say('The aim')}", self._say(wording.aim(race.goal)))
        yield from self._list("Setting up", "1.", wording.setting_up(race, course, rules))
        yield from self._list("On your turn", "1.", wording.taking_a_turn(race, course, rules))
        if entries := key_entries(easel, course):
            yield from self._table_top("The spaces", "Space")
        for name, words, art, _ in entries:
            self.icons[key := f"space-{len(self.icons)}"] = place(art, scale=1 / SWATCH)
            yield f"| {{{key}}}\xa0**{self._say(name)}** | {self._say(words)} |"
        for name, faces in race.dice.items():
            yield from self._table(wording.titled(wording.die_called(name)), _obscure(faces))
        for name, sectors in race.spinners.items():
            yield from self._table(f"The {wording.spoken(name)}", _obscure(sectors))
        yield from self._list("The end", "-", wording.ending(race.goal, rules))
        yield from self._list("Small print", "-", wording.small_print(race, course, rules))

    def _say(self, words: str) -> str:
        return self._slot(self._easel.said(words))

    def _slot(self, words: str) -> str:
        self.said[key := f"s{len(self.said)}"] = words
        return f"{{{{ said.{key} }}}}"

    def _list(self, heading: str, bullet: str, sentences: Iterable[str]) -> list[str]:
        entries = [f"{bullet} {self._say(sentence)}" for sentence in sentences]
        return ["", f"## {self._say(heading)}", *entries] if entries else []

    def _table_top(self, heading: str, first: str) -> list[str]:
        columns = f"| {self._say(first)} | {self._say('What happens')} |"
        return ["", f"## {self._say(heading)}", columns, "|---|---|"]

    def _table(self, heading: str, faces: Iterable[tuple[str, str]]) -> Iterator[str]:
        rows = dict.fromkeys((name, words) for name, words in faces if words)
        if rows:
            yield from self._table_top(heading, "It shows")
            yield from (f"| **{self._say(name)}** | {self._say(words)} |" for name, words in rows)
