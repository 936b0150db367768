"""What every drawing of a designer's part needs: the theme, the ink, pictures, and own layouts."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from ludopress.base.problems import InputError, Problem, Problems
from ludopress.declarative.decks.drawing import draw
from ludopress.declarative.decks.keywords import Keywords
from ludopress.declarative.decks.suits import icon_name
from ludopress.declarative.languages.strings import DEFAULT_FILE, Phrases
from ludopress.declarative.look.theme import theme_of
from ludopress.declarative.model import LABELS, Deck, DesignerData, DesignerSpec
from ludopress.declarative.parts.faces import plain_faces
from ludopress.declarative.parts.model import OwnEdition
from ludopress.declarative.parts.sides import all_faces
from ludopress.generators.edition import Edition
from ludopress.generators.streams import Stream
from ludopress.printing.components.component import FULL_BLEED, Component, bled
from ludopress.printing.layout import pictures
from ludopress.printing.layout.colours import BLACK, WHITE, standing_out
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.icons import icon, icon_outline
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.pictures.art import coarseness, fitted_box
from ludopress.printing.layout.pictures.edges import carried_on
from ludopress.printing.layout.pictures.held_bleed import held_bleed
from ludopress.printing.layout.scene import Gradient, Group, Item, Shape, Shared
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.frames import Overflow
from ludopress.printing.layout.text import Style, text_box
from ludopress.spec.measures import parse_colour
from ludopress.spec.printing import Printing

ICON_CREDIT = "Icons from game-icons.net by Lorc, Delapouite and others, CC BY 3.0."


class Easel:
    def __init__(self, edition: OwnEdition, printing: Printing, problems: Problems) -> None:
        self.edition, self.printing, self.problems = edition, printing, problems
        self.spec, self.data = edition.spec, edition.data
        self.theme = theme_of(self.spec, self.data.outfit, self.data.decks)
        self.low_ink = printing.low_ink
        self.emblem = self.theme.emblem
        # An icon that a deck's layout defines means the same on every other part.
        icons: dict[str, tuple[str, str | None]] = {}
        named: dict[str, tuple[str, ...]] = {}
        for deck in reversed(self.data.decks):
            for name, given in (deck.layout.get("icons") or {}).items():
                colour = given.get("colour")
                icons[name.lower()] = given["icon"], parse_colour(colour) if colour else None
            shared = {self.theme.font, *(icon for icon, _ in icons.values())}
            named |= {name: keys for name, keys in deck.files.items() if name in shared}
        signs = {**self.spec.icons, **(self.data.outfit.signs if self.data.outfit else {})}
        icons |= {icon_name(name): (sign.icon, sign.colour) for name, sign in signs.items()}
        named |= self.data.files
        self._named = named
        self._icons = {name: {"icon": icon, "colour": tint} for name, (icon, tint) in icons.items()}
        self.files = Files(edition.assets.named(named), icons)
        self.font = self.files.family(self.theme.font)
        self.text_font = self.files.family(self.theme.text_font)
        self.body = Style(font=self.text_font, colour="#1a1a1a", icons=self.files.icon)
        self.display = Style(
            font=self.font,
            weight=self.theme.weight,
            colour=self.theme.deep,
            align="centre",
            leading=1.02,
        )

    def stream(self, *names: str | int) -> Stream:
        """For decoration, which means nothing in play."""
        return Stream(self.spec.seed).fork("art", *names)

    @cached_property
    def scenery(self) -> list[list[Shared]]:
        """The theme's props, from the largest kind to the smallest."""
        theme = self.theme
        return [list(map(Shared, kind())) for kind in (theme.landmarks, theme.plants, theme.litter)]

    @cached_property
    def keywords(self) -> dict[str, tuple[str, str]]:
        """Each with its name and its reminder, in the edition's language."""
        return {
            name: (self.said(name), self.said(words)) for name, words in self.spec.keywords.items()
        }

    @cached_property
    def mentions(self) -> Keywords:
        """Finds the keywords in text."""
        return Keywords(self.keywords, set(map(icon_name, self.spec.icons)))

    def keyworded(self, words: str) -> str:
        """Text with basic markup, with the keywords that it mentions in bold."""
        return self.mentions.on_card(words, reminding=False, marked=True)

    def is_icon(self, name: str) -> bool:
        return bool(self.files.icon(name, BLACK))

    def inked(self, colour: str) -> str:
        """The colour of a large area."""
        return WHITE if self.low_ink else colour

    @property
    def on_gold(self) -> str:
        """For words on an area that is `inked` in the theme's gold."""
        return standing_out(self.theme.deep, self.inked(self.theme.gold), 4.5)

    def flood(self, size: tuple[float, float], fill: str | Gradient) -> list[Item]:
        return [] if self.low_ink else [Shape(bled(*size), fill)]

    def mark(self, name: str, x: float, y: float, size: float, colour: str) -> list[Item]:
        """An icon or a picture about x, y. A name that gives neither has been reported."""
        if art := self.files.picture(name):
            return [
                pictures.fitted(art, Box(x - size / 2, y - size / 2, size, size), fit="contain")
            ]
        return [icon(name, x, y, size, colour)] if icon_outline(name) else []

    def picture(self, name: str, box: Box) -> list[Item]:
        art = self.files.picture(name)
        return [pictures.fitted(art, box)] if art else []

    def filling(self, name: str, size: tuple[float, float], stated: float | None) -> list[Item]:
        """A picture that fills a part and runs on into its bleed. ``stated`` is what it holds."""
        if (art := self.files.picture(name)) is None:
            return []
        across = down = stated or 0.0
        if stated is None and (held := held_bleed(art, size)):
            across, down, guess = held
            self.problems.add([guess])
        trim = Box(0, 0, *size)
        sheet = trim.grown_by(down, across, down, across)
        self.problems.add(coarseness(name, art, sheet, fit="cover"))
        box = fitted_box(art, sheet)
        gaps = [FULL_BLEED + edge for edge in (box.y, box.x, box.y, box.x)]
        return [Group(carried_on(art, box, gaps), clip=rect(*trim.grown(FULL_BLEED)))]

    def words(self, words: str, box: Box, size: float, colour: str | None = None) -> Item:
        """In the theme's typeface, in the middle of the box, as large as fits."""
        if not words:
            return Group(())
        style = self.display.but(size=max(size, 6), colour=colour or self.theme.deep)
        return text_box(self.said(words), box, style, valign="middle", min_size=6)

    def label(self, words: str, box: Box, size: float, colour: str) -> list[Item]:
        """As `words`, for a name that was not written to fit there. It is cut short if need be."""
        said, style = self.said(words), self.display.but(size=max(size, 6), colour=colour)
        for shown in (said, *(f"{said[:n].rstrip()}…" for n in range(min(len(said), 60), 0, -1))):
            with suppress(InputError):
                return [text_box(shown, box, style, valign="middle", min_size=6)]
        return []

    def said(self, words: str) -> str:
        """In the edition's language. The title has been translated already."""
        if not self.spec.lang or words == self.edition.title:
            return words
        return self._phrases.translated(words)

    @cached_property
    def _phrases(self) -> Phrases:
        file = self.spec.strings or DEFAULT_FILE
        return Phrases(self.data.words, self.spec.lang or "", self.problems, file)

    def cards(self, deck: Deck) -> list[Component]:
        return self._laid_out(deck, self.spec, self.printing, self.problems)

    def own_faces(self, *key: str) -> list[Component]:
        """A part's faces as its own layout draws them; or none, if it has no layout."""
        deck = self.data.faces.get(".".join(key))
        return self.drawn_faces(deck) if deck else []

    def faces_of(self, *key: str) -> Deck | None:
        """A set of pieces as a deck, with its own layout or the usual one."""
        name = ".".join(key)
        return self.data.faces.get(name) or self._plain_faces.get(name)

    @cached_property
    def _plain_faces(self) -> dict[str, Deck]:
        decks = {}
        for faces in all_faces(self.spec, self.data, self.theme):
            if faces.usual_layout and faces.rows and ".".join(faces.key) not in self.data.faces:
                deck = plain_faces(self.spec, faces, self.theme, self._icons)
                words = [
                    r in ("name", "text") or LABELS.fullmatch(c) for c, r in deck.roles.items()
                ]
                rows = tuple(
                    tuple(self.said(c) if c and w else c for c, w in zip(row, words, strict=True))
                    for row in deck.rows
                )
                decks[deck.name] = deck.model_copy(update={"rows": rows, "files": self._named})
        return decks

    def drawn_faces(self, deck: Deck, *, ids: bool = False) -> list[Component]:
        """One for each row that has copies. With ``ids``, a labelled printing stamps them."""
        printing = self.printing.model_copy(update={"bleed": FULL_BLEED})
        spec = self.spec.model_copy(update={"stamp": self.spec.stamp and ids})
        found = Problems()
        faces = self._laid_out(deck, spec, printing, found)
        self.problems.add(_of_piece(problem, deck.name) for problem in found)
        return faces

    def _laid_out(
        self, deck: Deck, spec: DesignerSpec, printing: Printing, problems: Problems
    ) -> list[Component]:
        whole, data = self.edition, DesignerData(decks=(deck,))
        edition = Edition(spec, data, whole.assets, whole.stored, whole.place)
        return list(draw(edition, printing, problems)[0].components)


def _of_piece(problem: Problem, way: str) -> Problem:
    """As it was found for a card, but in the words and at the place of the part."""
    if not problem.message.startswith('card "'):
        return problem
    group, _, name = way.partition(".")
    too_long = isinstance(problem, Overflow)
    hint = "shorten the text, or enlarge its size" if too_long else problem.hint
    message = f"in {group}, {problem.message.removeprefix('card ')}"
    return replace(problem, message=message, hint=hint, key=(group, name))
