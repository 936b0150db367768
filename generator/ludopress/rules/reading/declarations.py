"""Takes the keys that declare piles, counters and names, and the cards; returns the vocabulary."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, get_args

from ludopress.base.problems import InputError, Problems, counted, did_you_mean, listed, quoted
from ludopress.rules.board import EFFECT, LINKS, SPACES, Board
from ludopress.rules.program import (
    MAX_CARDS,
    MAX_NUMBER,
    MAX_PILES,
    Facing,
    Material,
    PileKind,
    Store,
    takes_card,
)
from ludopress.rules.reading.names import Kind, Names, Vocabulary
from ludopress.rules.reading.sheets import Cells, Sheet, key_of
from ludopress.rules.reading.tokens import numeral, spelling
from ludopress.rules.values import CARD, NUMBER, PLAYER, Const, number
from ludopress.spec.nodes import Node

STORES = {"counters": "counter", "shared": "shared", "marks": "mark"}
_RESERVED = frozenset(
    """it its you your they their them card cards die dice player players rival rivals everyone
    others nobody holder partner group number if or and then the a an of in to is not no each every
    all any""".split()  # noqa: SIM905
)
_PILE_WORDS = (*get_args(Facing), "each", "4 piles", "holds …", "refills from …")
_ALSO = {"faceup": "face up", "facedown": "face down"} | dict.fromkeys(
    ("each player", "one each", "per player", "one per player"), "each"
)


def phrases_in(node: Node | None) -> Iterator[str]:
    value = node.value if node else None
    if isinstance(value, str):
        yield value
    for item in (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    ):
        yield from phrases_in(item)


def held_sheets(rules: Node, sheets: Sequence[Sheet]) -> list[Sheet]:
    """Those of which a pile holds something. A deck that is only printed may say anything.

    If a pile's words are at fault, it is all of them, so that the cards' own words are not blamed.
    """
    cells = Cells(sheets)
    cells.facts(())
    names, held, faults, lost = _kinds(cells), set[str](), Problems(), False
    for name, node in rules.fields("piles").items():
        for word in _pile(name, node, faults).held:
            kinds = _kinds_called(word, names, cells)
            held |= {cells.faces[face].deck for kind in kinds for face in cells.kinds[kind].faces}
            lost |= not kinds
    lost |= faults.failed or bool(rules.fields("piles") and not held)
    return [sheet for sheet in sheets if lost or sheet.laid or sheet.name in held]


def _kinds(cells: Cells) -> Names:
    names = Names()
    for key, kind in cells.kinds.items():
        names.add("kind", kind.word, key)
    return names


def _kinds_called(written: str, names: Names, cells: Cells) -> list[str]:
    """A name may itself hold an `and`."""
    parts = [written] if names.called("kind", written) else re.split(r"(?i)\s+and\s+", written)
    return [key for part in parts if (key := names.called("kind", part))]


class Declarations:
    def __init__(
        self,
        rules: Node,
        sheets: Sequence[Sheet],
        table: Material,
        problems: Problems,
        *,
        partial: bool = False,
    ) -> None:
        self._rules, self._problems = rules, problems
        self._holdings = Problems() if partial else problems
        """For faults in what piles hold. With a deck or a pile lost, there would be false ones."""
        self._every_sheet = sheets
        self.refused: set[str] = set()
        """Names that cannot be used."""
        self.cells = cells = Cells(held_sheets(rules, sheets))
        self._fixed = _fixed_piles(table.board)
        self.texts = cells.text_columns(phrases_in(rules), _done_unasked(rules, sheets, table))
        columns = cells.facts(self.texts)
        for pile in self._fixed.values():
            for word in ("spaces", "places") if pile.name == SPACES else ("links",):
                cells.kinds[word] = Kind(word, "", frozenset(pile.holds), is_name=False)
        self._names = names = _kinds(cells)
        for key in cells.headings:
            names.add("text" if key in self.texts else "column", key)
        self._declare()
        material = replace(table, faces=cells.faces, words=tuple(cells.spelt), columns=columns)
        material = replace(material, piles=self._piles(), stores=self._stores(material))
        self._check_size(material)
        self.vocabulary = Vocabulary(material, names, cells.kinds, cells.listing, cells.oddities)

    def _declare(self) -> None:
        taken: dict[str, str] = {}
        groups = STORES | {"piles": "pile", "terms": "term", "actions": "action"}
        for group, category in groups.items():
            for name, node in self._rules.fields(group).items():
                key, words = key_of(name), spelling(name)
                twin = taken.get(f"{key}!" if category == "action" else key)
                if category in ("mark", "term") and self._names.called("column", name):
                    twin = "column"
                if not words or not all(w[0].isalnum() for w in words) or words[0][0].isdigit():
                    fault = "must be plain words, and begin with a letter"
                elif key in _RESERVED or key == "it it" or key in self._fixed:
                    fault = "is a word of the rules language"
                elif twin:
                    fault = f"is also the name of a {twin}"
                else:
                    taken[f"{key}!" if category == "action" else key] = category
                    written = name[:-3] if category == "action" and takes_card(name) else name
                    if category == "action" and self._names.called(category, written):
                        fault = "begins as another action does"
                    else:
                        self._names.add(category, written, name, verb=category == "action")
                        continue
                self._problems.error(f"{quoted(name)} {fault}", "rename it", place=node.place)
                self.refused.add(name[:-3] if takes_card(name) else name)

    def _stores(self, material: Material) -> dict[str, Store]:
        found, refused = {}, set(self.refused)
        for group, kind in STORES.items():
            for name, node in self._rules.fields(group).items():
                start = number(0)
                self.refused.add(name)
                with self._problems.catching(node.place):
                    start = self._start(str(node.value or 0), material)
                    self.refused -= {name} - refused
                found[name] = Store(name, kind, start)  # type: ignore[arg-type]
        return found

    def _start(self, written: str, material: Material) -> Const:
        key = key_of(written)
        if (count := numeral(key)) is not None and abs(count) <= MAX_NUMBER:
            return Const(NUMBER, count)
        if key in ("nobody", "no one", "no player", "no card"):
            return Const(CARD if key == "no card" else PLAYER, 0)
        words = {name: facts for name, facts in material.columns.items() if facts.sort != NUMBER}
        column = self._names.called("column", key.removeprefix("no "))
        if key.startswith("no ") and column in words:
            return Const(words[column].sort, 0)
        for facts in words.values():
            if self.cells.words.get(key) in facts.order:
                return Const(facts.sort, self.cells.words[key])
        starts = ["nobody", "no card", *(f"no {name}" for name in words)]
        hint = f"write a whole number, a word from the cards, or {listed(starts[:6], 'or')}"
        if key in ("true", "false", "yes", "no"):
            hint = "write 1 for yes and 0 for no"
        near = did_you_mean(key, starts, otherwise=hint) if key.startswith(("no ", "nob")) else hint
        raise InputError(f"a value cannot start as {quoted(written)}", near)

    def _piles(self) -> dict[str, PileKind]:
        nodes, cells = self._rules.fields("piles"), self.cells
        piles = {name: _pile(name, node, self._problems) for name, node in nodes.items()}
        claims: dict[int, tuple[bool, str]] = {}
        fixed = {face for pile in self._fixed.values() for face in pile.holds}
        for name, pile in piles.items():
            for word in pile.held:
                with self._holdings.catching(nodes[name].place):
                    self._claim(word, name, claims)
            if pile.refills:
                source = piles.get(self._names.called("pile", pile.refills))
                piles[name] = replace(pile, refills=source.name if source else "")
                with self._problems.catching(nodes[name].place):
                    _check_refill(pile, source, piles)
        claims = {face: claim for face, claim in claims.items() if face not in fixed}
        left = [face for n, face in cells.faces.items() if n not in claims and n not in fixed]
        if left and not (claims or self._problems.failed):
            hint = f"say where they start, as in deck: face down, holds {left[0].deck}"
            place = self._rules.nearest(("piles",)).place
            self._holdings.error("no pile holds the cards or dice", hint, place=place)
        elif left and not self._problems.failed:
            self._holdings.warn(
                f"no pile holds {listed([quoted(face.name) for face in left[:4]])}"
                + f" and {len(left) - 4} more" * (len(left) > 4),
                "such cards are printed but never played: name their kind after `holds`",
                place=left[0].place,
            )
        return self._fixed | {
            name: replace(pile, holds=tuple(sorted(n for n in claims if claims[n][1] == name)))
            for name, pile in piles.items()
            if name not in self._fixed
        }

    def _claim(self, written: str, pile: str, claims: dict[int, tuple[bool, str]]) -> None:
        """A kind has the better claim than the deck that it is in."""
        cells, whole = self.cells, self._names.called("kind", written)
        for word in [written] if whole else re.split(r"(?i)\s+and\s+", written):
            if not (key := self._names.called("kind", word)):
                every = Cells(self._every_sheet)
                every.facts(())
                known = [
                    kind.word
                    for kind in sorted(
                        every.kinds.values(), key=lambda k: (bool(k.column), k.is_name)
                    )
                    if len(kind.word.split()) <= 3 or kind.is_name
                ]
                hint = did_you_mean(word, known) or "add a deck or dice to the game"
                raise InputError(f"there is no deck, die or kind called {quoted(word)}", hint)
            narrow = bool(cells.kinds[key].column)
            for face in cells.kinds[key].faces:
                if face in claims and claims[face][0] == narrow and claims[face][1] != pile:
                    name, other = quoted(cells.faces[face].name), quoted(claims[face][1])
                    hint = "give the cards of each pile a row, and a kind, of their own"
                    raise InputError(f"{name} would start both here and in {other}", hint)
                if face not in claims or narrow:
                    claims[face] = narrow, pile

    def _check_size(self, material: Material) -> None:
        piles, node = material.piles.values(), self._rules.nearest(("piles",))
        cards = sum(
            material.copies_of(pile) * material.faces[face].copies
            for pile in piles
            for face in pile.holds
        )
        sizes = (cards, MAX_CARDS, "card"), (sum(map(material.copies_of, piles)), MAX_PILES, "pile")
        for count, limit, noun in sizes:
            if count > limit:
                message = f"a full table has {counted(count, noun)}; the limit is {limit:,}"
                self._problems.error(message, "use fewer, or fewer players", place=node.place)


def _fixed_piles(board: Board | None) -> dict[str, PileKind]:
    ends = {SPACES: (0, board.spaces), LINKS: (board.spaces, board.cards)} if board else {}
    return {
        name: PileKind(name, "face up", holds=tuple(range(first + 1, last + 1)), fixed=True)
        for name, (first, last) in ends.items()
        if last > first
    }


def _done_unasked(rules: Node, sheets: Sequence[Sheet], table: Material) -> list[str]:
    """The effects of spaces, and of decks that are drawn by their names."""
    piles = rules.fields("piles")
    acting = (sheet for sheet in sheets if sheet.laid or piles_for(sheet.name)[0] in piles)
    has_effects = any(EFFECT in map(key_of, sheet.columns) for sheet in acting)
    return [EFFECT] * bool(table.board and has_effects)


def piles_for(deck: str) -> tuple[str, str]:
    """Of a deck that is drawn by its name."""
    return f"{deck} deck", f"{deck} discards"


def _pile(name: str, node: Node, problems: Problems) -> PileKind:
    found: dict[str, Any] = {"name": name, "held": ()}
    written = node.value if isinstance(node.value, str) else ", ".join(phrases_in(node))
    holding, before = False, len(problems)
    for part in filter(None, map(str.strip, re.split("[,;]", written))):
        key, was_holding, holding = key_of(part).removesuffix(" ."), holding, False
        key, part = _ALSO.get(key, key), part.removesuffix(".")
        if key in get_args(Facing):
            if found.setdefault("facing", key) != key:
                message = f"a pile cannot be both {found['facing']} and {key}"
                problems.error(message, "keep one", place=node.place)
        elif key == "each":
            found["each"] = True
        elif (match := re.fullmatch("([0-9]{1,4}) piles", key)) and int(match[1]) > 1:
            found["several"] = int(match[1])
        elif match := re.fullmatch("refills? from (?:the )?(.+?)( but the top card)?", key):
            found |= {"refills": match[1], "keeps_top": bool(match[2])}
        elif (match := re.fullmatch(r"(?i)holds?\s+(?:the\s+)?(.+)", part)) or (
            was_holding and not re.match("refil|face |resh", key)
        ):
            found["held"] += (match[1] if match else re.sub(r"(?i)^and\s+", "", part),)
            holding = True
        else:
            hint = _pile_hint(key)
            problems.error(f"a pile cannot be {quoted(part)}", hint, place=node.place)
            found.setdefault("facing", "face up")
    if "facing" not in found:
        hint = f"add {listed(get_args(Facing), 'or')}"
        problems.error(f"the pile {quoted(name)} does not say who sees it", hint, place=node.place)
    elif found["facing"] == "private" and not found.get("each") and len(problems) == before:
        hint = "add `each`; or write `face down` for a pile that nobody sees"
        problems.error(f"{quoted(name)} is private, but to nobody", hint, place=node.place)
    return PileKind(facing=found.pop("facing", "face up"), **found)


def _pile_hint(key: str) -> str:
    if re.match(f"({'|'.join(get_args(Facing))}|each) ", key):
        return "put a comma between its parts, as in: each, face down, holds crew"
    if re.fullmatch(r"[0-9]+ cards?", key):
        return "put cards there under `setup`, as in: deal 5 cards to market"
    if key.startswith(("ref", "resh")):
        return "write it like: refills from discards"
    known = f"a pile can be {listed(_PILE_WORDS, 'or')}"
    return did_you_mean(key, _PILE_WORDS, otherwise=known)


def _check_refill(pile: PileKind, source: PileKind | None, piles: dict[str, PileKind]) -> None:
    if source is None:
        message = f"there is no pile called {quoted(pile.refills)}"
        raise InputError(message, did_you_mean(pile.refills, piles))
    if source.name == pile.name or source.several or (source.each and not pile.each):
        hint = "it takes one other pile: the table's, or the same player's"
        raise InputError(f"{quoted(pile.name)} cannot refill from {quoted(source.name)}", hint)
