"""How a game's own names are said. What the names leave open is learnt from the designer's use."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.board import LINKS, SPACES, Dash
from ludopress.rules.program import Program, takes_card
from ludopress.rules.tree import Node, found_in, walk
from ludopress.rules.whereabouts import LOOSE, Whereabouts
from ludopress.rules.wording.demands import is_by_all, is_just, steps_of
from ludopress.rules.wording.grammar import (
    a,
    capital,
    done,
    is_plural,
    many_of,
    one_of,
    spaced,
    spoken,
)

T = TypeVar("T")

_NOUN_COLUMNS = ("name", "type", "kind", "class", "rank", "suit", "role", "category", "species")
_SURFACES = frozenset(
    """table plate field battlefield board shelf stage bench floor track mat altar tray map
    counter stall ground menu stove road heap raft grill farm beach""".split()  # noqa: SIM905
)
_TEXT_NOUNS = ("effect", "ability", "action", "bonus", "text", "scoring", "power", "reward")
_MOST_SPELT_OUT = 30
"""Nodes."""
_NO_NOUNS = ("discard", "draw", "play", "won", "lost", "kept", "taken", "spent", "sold", "out")


class Forms(NamedTuple):
    one: str
    many: str

    def counted(self, amount: int) -> str:
        return f"{amount:,} {self.one if abs(amount) == 1 else self.many}"


CARDS, DICE = Forms("card", "cards"), Forms("die", "dice")


class Lexicon:
    def __init__(self, program: Program) -> None:
        self.program, self.material = program, program.material
        self.texts = program.different_texts
        self.nodes: list[Node] = list(walk(program.parts))
        self.whereabouts = Whereabouts(program)
        origins = [
            *(node.origin for node in self.all(s.Placed)),
            *(text.origin for text in self.texts),
            *(term.origin for term in program.terms.values()),
            program.goal.origin,
        ]
        self._written = " | ".join(dict.fromkeys(spoken(o.words).casefold() for o in origins))
        self._found: dict[str, bool] = {}
        self._personal: dict[str, bool] = {}
        self._sizes: dict[str, int] = {}
        self.verbs = {deed.verb for deed in self.all(s.Plain)}
        fates = [n for n in self.all(s.Step) if is_just(n, "win") or is_just(n, "drop out")]
        self.is_cooperative = all(map(is_by_all, fates)) and not (
            program.goal.origin.words or "bring everyone back" in self.verbs
        )
        self.taken = [node for node in self.nodes if isinstance(node, v.Pick | v.One)]
        shows = found_in((program.setup, program.play), s.Show)
        self.shown = {name for deed in shows for name in pile_names(deed.card)}
        """The piles of which cards are shown in the course of every game."""

    def all(self, kind: type[T]) -> list[T]:
        """Every such node in the rules and on the cards."""
        return [node for node in self.nodes if isinstance(node, kind)]

    def wrote(self, *phrases: str) -> bool:
        """Whether the designer used any of these words."""
        for phrase in set(phrases) - set(self._found):
            pattern = rf"(?<!\w){re.escape(phrase.casefold())}(?!\w)"
            self._found[phrase] = bool(re.search(pattern, self._written))
        return any(self._found[phrase] for phrase in phrases)

    def unit(self, name: str) -> Forms:
        """`coins` are counted; `gold` is not, unless the designer wrote `golds`."""
        name = spoken(name)
        if self.is_flag(name):
            return Forms(f"{name} token", f"{name} tokens")
        if is_plural(name):
            return Forms(one_of(name), name)
        return Forms(name, many_of(name) if self.wrote(many_of(name)) else name)

    def is_amount(self, name: str) -> bool:
        """Whether one has so much of it, as of coins; or it is at a level, as a bid is."""
        store = self.material.stores[name]
        if store.kind == "shared" or store.start.sort != v.NUMBER:
            return False
        return name in self._changed or is_plural(spoken(name)) or self.is_flag(name)

    def is_flag(self, name: str) -> bool:
        """Whether it is a mark that is only ever 0 or 1, so that a token can stand for it."""
        return name in self._flags

    def may_be_negative(self, name: str) -> bool:
        return name in self._signed

    @cached_property
    def _changed(self) -> set[str]:
        changes = [d for d in self.all(s.Change) if d.verb not in ("add", "subtract")]
        return {deed.target.name for deed in changes} | {d.target.name for d in self.all(s.Steal)}

    @cached_property
    def _flags(self) -> set[str]:
        counted = {deed.target.name for deed in self.all(s.Change)}
        counted |= {
            d.target.name for d in self.all(s.Set) if d.value not in (v.number(0), v.number(1))
        }
        marks = [store for store in self.material.stores.values() if store.kind == "mark"]
        return {mark.name for mark in marks if mark.start == v.number(0)} - counted

    @cached_property
    def _signed(self) -> set[str]:
        found = {store.name for store in self.material.stores.values() if store.start.value < 0}
        changes = self.all(s.Change)
        found |= {deed.target.name for deed in changes if deed.verb == "subtract"}
        given = [(d.target, d.amount) for d in changes if d.verb in ("gain", "add")]
        given += [(deed.target, deed.value) for deed in self.all(s.Set)]
        return found | {to.name for to, value in given if any(map(self._dips, self.within(value)))}

    def _dips(self, node: Node) -> bool:
        match node:
            case v.Const(value=number) | v.Per(amount=number):
                return number < 0
            case v.Scale():
                return min(node.steps) < 0
            case v.Column():
                return any((cell or 0) < 0 for cell in self.material.columns[node.name].cells)
        return isinstance(node, v.Arithmetic) and node.op == "minus"

    def within(self, node: object) -> Iterator[Node]:
        """Its nodes, and those of each term and action that it uses."""
        waiting, seen = [node], set[tuple[type, str]]()
        while waiting:
            for part in walk(waiting.pop()):
                yield part
                if isinstance(part, v.Term | s.Act) and (type(part), part.name) not in seen:
                    seen.add((type(part), part.name))
                    terms, actions = self.program.terms, self.program.actions
                    is_term = isinstance(part, v.Term)
                    waiting.append(terms[part.name].value if is_term else actions[part.name].body)

    def asks(self, node: object) -> bool:
        """Whether a player has anything to decide in it."""
        return any(
            isinstance(part, v.Pick | s.Choice | Dash) and part.chooser
            for part in self.within(node)
        )

    @cached_property
    def rounds(self) -> s.Repeat | None:
        """The one outermost loop of `play`, if it has several steps."""
        loops = [step for step in steps_of(self.program.play) if isinstance(step, s.Repeat)]
        return loops[0] if len(loops) == 1 and len(steps_of(loops[0].body)) > 1 else None

    def column(self, key: str) -> str:
        phrases = self.program.texts.get(key)
        heading = phrases.heading if phrases else self.material.columns[key].heading
        return spoken(heading if heading.isupper() and len(heading) < 4 else heading.lower())

    def text(self, key: str) -> str:
        """What a step calls a column of phrases: `effect`, or `“At dusk” text`."""
        heading = capital(spoken(self.program.texts[key].heading))
        return self.column(key) if key.split()[-1] in _TEXT_NOUNS else f"“{heading}” text"

    def about(self, term: str) -> str:
        """As in its definition; but it is not about you just because a term in it could be."""
        found = self.program.terms[term]
        return "" if found.about == "you" and not self._needs_you(term) else found.about

    def _needs_you(self, term: str) -> bool:
        if term not in self._personal:
            value = self.program.terms[term].value
            spare = [source.first for source in found_in(value, v.Players)]
            spare += [n.you for n in found_in(value, v.Term) if not self._needs_you(n.name)]
            self._personal[term] = found_in(value, v.Var).count(v.YOU) > spare.count(v.YOU)
        return self._personal[term]

    def is_spelt_out(self, term: str) -> bool:
        """A short test that is about nobody is told in full wherever it is used."""
        if term not in self._sizes:
            value = self.program.terms[term].value
            inner = [n.name for n in found_in(value, v.Term) if self.is_spelt_out(n.name)]
            self._sizes[term] = len(list(walk(value))) + sum(self._sizes[name] for name in inner)
        is_test = self.program.terms[term].value.sort == v.TEST
        return is_test and not self.about(term) and self._sizes[term] <= _MOST_SPELT_OUT

    def shared(self, name: str) -> str:
        """With no article: `wanted suit`, `number of raises`, `dealer`."""
        sort, name = self.material.stores[name].start.sort, spoken(name)
        if column := v.column_of(sort):
            column = self.column(column)
            return name if column in name.casefold() else f"{one_of(name)} {column}"
        return f"number of {name}" if sort == v.NUMBER and is_plural(name) else name

    def kind(self, word: str, column: str) -> Forms | None:
        """None if the word may be no noun, so that it needs `card` after it."""
        names = self.material.faces.values()
        if word == "die" and not column:
            return DICE
        if any(face.name == word for face in names):
            return Forms(word, many_of(word))
        one = one_of(word)
        if one != word and column != "suit" and not self.wrote(one):
            return None
        articles = (f"is {article} {one}" for article in ("a", "an", "not a", "not an"))
        used = word in self._nouns or (self.wrote(*articles) and not self.wrote(f"{one} card"))
        return Forms(one, many_of(word)) if used or column in _NOUN_COLUMNS else None

    @cached_property
    def _nouns(self) -> set[str]:
        return {among.noun for among in self.all(v.Select)}

    def is_unique(self, kind: v.IsKind) -> bool:
        """Whether it is the name of a card of which the game has just one."""
        faces = [self.material.faces[number] for number in kind.faces]
        named = len(faces) == 1 and faces[0].name == kind.word and not faces[0].sides
        return named and self.copies(min(kind.faces)) == 1

    def copies(self, face: int) -> int:
        """At the fullest table."""
        piles = [pile for pile in self.material.piles.values() if face in pile.holds]
        return self.material.faces[face].copies * sum(map(self.material.copies_of, piles))

    def pile(self, name: str) -> str:
        name = spoken(name)
        last = name.split()[-1].casefold()
        return f"{name} pile" if last in _NO_NOUNS or re.search("[a-z]{2}[^e]ed$", last) else name

    def verb_for(self, pile: str) -> str:
        """`discard`, for moving a card to the discards; unless the designer has such an action."""
        verb = one_of(spoken(pile).casefold().removesuffix(" pile")) if pile else ""
        taken = any(self.verb(action).casefold() == verb for action in self.program.actions)
        return verb * (verb in ("discard", "trash") and not taken)

    def is_ordered(self, pile: str) -> bool:
        """Whether it matters which card is on top."""
        ends = [n for n in self.taken if n.how in ("top", "bottom") and not n.among.filters]
        drawn = [deed.deck for deed in self.all(s.Draw)]
        return pile == "deck" or any(pile in pile_names(node) for node in (*ends, *drawn))

    def inside(self, pile: str) -> str:
        """`in` or `on`."""
        surface = one_of(self.pile(pile)).split()[-1].casefold() in _SURFACES
        said = (f"card on {whose}{spoken(pile)}" for whose in ("", "the ", "your "))
        return "on" if surface or self.wrote(*said) else "in"

    def things(self, pile: str = "") -> Forms:
        """What lies in that pile; or, with none, what the game is mostly played with."""
        if (board := self.material.board) and pile in (SPACES, LINKS):
            return Forms(noun := board.noun if pile == SPACES else "link", f"{noun}s")
        only_dice = all(face.sides for face in self.material.faces.values())
        return DICE if self.material.faces and (only_dice or pile in self._dice_piles) else CARDS

    def called(self, kinds: Collection[str]) -> Forms:
        """For an answer of `whereabouts`: `space`, `link`, or `space or card`."""
        forms = [self.things(kind) for kind in (SPACES, LINKS, LOOSE) if kind in kinds]
        if len(forms) < 2:
            return forms[0] if forms else self.things()
        return Forms(*(" or ".join(words) for words in zip(*forms, strict=True)))

    def space(self, number: int) -> str:
        """With an article, if the designer gives it one."""
        name = self.material.faces[number].name
        return f"the {name}" if self.wrote(f"the {name}") else name

    @cached_property
    def _dice_piles(self) -> set[str]:
        """Those that dice can reach, and cards cannot."""
        moves = [(pile_names(deed.card), pile_names(deed.to)) for deed in self.all(s.Move)]
        moves += [(pile_names(deed.deck), pile_names(deed.hand)) for deed in self.all(s.Draw)]
        moves += [(pile_names(a.card), [*self._destinations(a.name)]) for a in self.all(s.Act)]
        faces, piles, reached = self.material.faces, self.material.piles.values(), []
        for dice in (True, False):
            found = {p.name for p in piles if any(bool(faces[n].sides) == dice for n in p.holds)}
            for _ in piles:
                found |= {to for starts, ends in moves if found & set(starts) for to in ends}
            reached.append(found)
        return reached[0] - reached[1] - {""}

    @cached_property
    def holder(self) -> str:
        taken = "owner" in (*self.material.stores, *self.material.columns, *self.program.terms)
        return "holder" if taken else "owner"

    def verb(self, action: str) -> str:
        """Without its `it`."""
        verb, _, rest = spoken(action[:-3] if takes_card(action) else action).partition(" ")
        return spaced(verb.lower(), rest)

    def moves_it(self, action: str) -> bool:
        return bool(self._destinations(action))

    def _destinations(self, action: str) -> set[str]:
        found, waiting = set[str](), [action]
        for name in waiting:
            body = self.program.actions[name].body
            for move in found_in(body, s.Move):
                found |= {"", *pile_names(move.to)} if move.card == v.IT else set()
            calls = found_in(body, s.Act)
            waiting += {act.name for act in calls if act.card == v.IT} - set(waiting)
        return found

    def put_there(self, pile: str) -> str:
        """`played`, if the one step that moves cards to that pile is in the action `play it`."""
        moves = [deed for deed in self.all(s.Move) if pile in pile_names(deed.to)]
        actions = [name for name in self.program.actions if pile in self._destinations(name)]
        past = done(self.verb(actions[0])) if actions and len(moves) == 1 else ""
        return past if past.endswith("ed") else ""

    def noun_of(self, action: str) -> str:
        """What the action is done to: `card`, `die`, or the kind that every use of it names."""
        cards = [act.card for act in self.all(s.Act) if act.name == action]
        nouns = {card.among.noun if isinstance(card, v.Pick) else "" for card in cards}
        for test in found_in(tuple(cards), v.IsKind):
            if nouns == {test.word} and (forms := self.kind(test.word, test.column)):
                return forms.one
        if self.whereabouts.actions[action] - {LOOSE}:
            return self.called(self.whereabouts.actions[action]).one
        piles = [name for card in cards for name in pile_names(card)]
        return self.things(piles[0] if piles else "").one

    def title(self, action: str) -> str:
        """`buy it` gives `buy a card`."""
        return spaced(self.verb(action), takes_card(action) and a(self.noun_of(action)))


def pile_names(node: object) -> list[str]:
    """Of the piles that a pile stands for, or from which a card is taken."""
    match node:
        case v.Pile():
            return [node.name]
        case v.Cards():
            return [name for pile in node.piles for name in pile_names(pile)]
        case (
            v.Pick(among=inner)
            | v.One(among=inner)
            | v.Select(source=inner)
            | v.Piles(pile=inner)
            | v.Groups(cards=inner)
        ):
            return pile_names(inner)
    return []
