"""Takes the point at which a phrase stopped making sense; says what is wrong, and what to write."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice

from ludopress.base.problems import InputError, Place, Problem, listed, printable, quoted
from ludopress.rules.program import takes_card
from ludopress.rules.reading import advice
from ludopress.rules.reading.names import Vocabulary
from ludopress.rules.reading.tokens import numeral, spelling

_CALLED = {"shared": "shared value", "text": "column of card text", "kind": "kind of card"}
_USUAL_NAMES = ("hand", "cost", "costs", "bank", "supply", "trash", "discard", "discards", "score")
"""These are in everyday forms too."""
_PREPOSITIONS = ("in", "to", "from", "into", "onto")
_LIKELY = {
    **dict.fromkeys((*_PREPOSITIONS, "shuffle"), "pile"),
    **dict.fromkeys(("set", "gain", "lose", "pay", "most", "fewest", "your", "if"), "counter"),
    **dict.fromkeys(("its", "whose", "total", "highest", "lowest"), "column"),
    **dict.fromkeys(("a", "an", "each", "every", "all", "is", "rival"), "kind"),
}
"""What a word is likely to be, by the word before it."""
_TO_ADD = {
    "pile": "pile goes under piles",
    "counter": "counter goes under counters",
    "column": "column goes in the card list",
    "text": "column of steps goes in the card list",
    "kind": "kind goes in a column of the card list, or under terms",
}
_CATEGORIES = ("action", "counter", "pile", "shared", "mark", "term", "column", "text", "kind")
_MOST_TYPOS = 4


class Objection(Exception):
    """The words fit a form, but make no sense in it. ``lacking`` is a name that the game needs."""

    def __init__(
        self, message: str, hint: str = "", lacking: str = "", place: Place | None = None
    ) -> None:
        self.message, self.hint, self.lacking, self.place = message, hint, lacking, place


class Typo(InputError):
    """A word that is very like a known one."""


class Unknown(InputError):
    """A name that the game lacks. Adding it would mend every phrase that has it."""

    def __init__(self, message: str, hint: str, word: str) -> None:
        super().__init__(message, hint)
        self.word = word


@dataclass
class Stumble:
    """The furthest word that any reading came to, and what could have stood there."""

    at: int = 0
    words: set[str] = field(default_factory=set)
    categories: set[str] = field(default_factory=set)
    whole: bool = False
    """Whether the words before it are a whole phrase."""
    objection: Objection | None = None
    objected_at: int = -1

    def miss(self, at: int, words: Iterable[str] = (), category: str = "") -> None:
        if at > self.at:
            self.at, self.words, self.categories = at, set(), set()
        if at == self.at:
            self.words.update(words)
            self.categories.update([category] * bool(category))

    def object(self, end: int, objection: Objection) -> None:
        """The one that reaches furthest is kept; of those, the first."""
        if end > self.objected_at:
            self.objection, self.objected_at = objection, end


def explain(
    stumble: Stumble,
    rule: str,
    words: Sequence[str],
    text: Callable[[int, int], str],
    vocabulary: Vocabulary,
    grammar: Set[str],
) -> InputError:
    """``grammar`` has every word of the language."""
    phrase = _Phrase(stumble, rule, words, text, vocabulary, grammar)
    error = phrase.first_fault()
    error.problems += tuple(islice(phrase.later_typos(), _MOST_TYPOS))
    return error


@dataclass
class _Phrase:
    stumble: Stumble
    rule: str
    words: Sequence[str]
    text: Callable[[int, int], str]
    vocabulary: Vocabulary
    grammar: Set[str]
    _told: int = 0
    """The words before this one have been blamed."""

    def _is_known(self, word: str) -> bool:
        plain = word in self.grammar or not word[0].isalpha() or numeral(word) is not None
        return plain or self.vocabulary.names.has_word(word)

    def first_fault(self) -> InputError:
        stumble, at, names = self.stumble, self.stumble.at, self.vocabulary.names
        if not self.words:
            return InputError("there are no words here", "write a step, or: nothing")
        word = self.words[at] if at < len(self.words) else ""
        known = not word or self._is_known(word)
        general = ["coins" if names.called("counter", w) else w for w in self.words]
        objected = stumble.objection and stumble.objected_at + known > at
        on_board = objected and self.vocabulary.material.board  # advice knows nothing of boards
        if not on_board and (found := advice.about(self.rule, general, at)):
            start, end, message, hint = found
            return InputError(message.format(quoted(self.text(start, end))), hint)
        if (objection := stumble.objection) and objected:
            if objection.lacking:
                return Unknown(objection.message, objection.hint, objection.lacking)
            return InputError(objection.message, objection.hint, place=objection.place)
        if at and self.words[at - 1] in ("play", "plays") and not names.has_word("play"):
            hint = "add one under actions, as in play it: move it to discards"
            return Unknown("the rules do not say what it is to play a card", hint, "play")
        before, written = quoted(self.text(max(0, at - 4), at)), quoted(self.text(at, at + 1))
        if not word:
            return InputError(f"the phrase stops short after {before}", self._form())
        if typo := self._typo(at, self._offered(), (3, 2) if known else (3, 2, 1), 0.75):
            return Typo(typo.message, typo.hint)
        if not known or (word in _USUAL_NAMES and not names.has_word(word)):
            return self._unknown(word, written)
        if "," in stumble.words and self._is_verb(word) and self.rule == "phrase":
            hint = "put a comma before it; in a list, begin each line with a dash"
            return InputError(f"a new step begins at {written}, with no comma", hint)
        category = names.category_of(word) if word not in self.grammar else ""
        what = f"the {_CALLED.get(category, category)} " * bool(category) + written
        return InputError(
            f"{what} cannot {f'follow {before}' if at else 'come first'}", self._form()
        )

    def _unknown(self, word: str, written: str) -> InputError:
        at, wanted = self.stumble.at, self.stumble.categories
        message, before = f"the rules do not know the word {written}", ["", *self.words][at]
        if "action" in wanted and not self.stumble.whole and before not in _PREPOSITIONS:
            hint = f"for a verb of your own, add it under actions; or {self._first_steps()}"
            return Unknown(message, hint, word)
        likely = _LIKELY.get(before) or ("counter" if numeral(before) is not None else "")
        likely = "text" if "do" in self.words[max(0, at - 2) : at] else likely
        if likely not in wanted:
            return InputError(message, self._form())
        if likely == "text" and not self._names("text"):
            hint = f"its columns are {listed(_some(self._names('column'), 12))}"
            return Unknown(f"the card list has no column {written}", hint, word)
        some = self._names(likely)
        there = f"here it takes {listed(_some(some, 8), 'or')}; " * bool(some)
        return Unknown(message, f"{there}a new {_TO_ADD[likely]}", word)

    def later_typos(self) -> Iterator[Problem]:
        """So that one run finds them all. A name that is being given is no typo."""
        every = [name for category in _CATEGORIES for name in self._names(category)]
        every += (*advice.VERBS, "card", "cards", "player")
        for at in range(max(self._told, self.stumble.at + 1), len(self.words)):
            word = self.words[at]
            new = word not in self.words[:at] and self.words[at - 1] != "as"
            if new and not self._is_known(word) and (typo := self._typo(at, every, (1,), 0.8)):
                yield typo

    def _names(self, category: str) -> list[str]:
        names = self.vocabulary.names.all(category)
        if category == "action":
            return [name[:-3] if takes_card(name) else name for name in names]
        if category != "kind":
            return names
        kinds = (self.vocabulary.kinds[key] for key in names)
        return [kind.word for kind in sorted(kinds, key=lambda k: (not k.column, k.is_name))]

    def _offered(self) -> list[str]:
        names = [name for c in sorted(self.stumble.categories) for name in self._names(c)]
        return names + sorted(word for word in self.stumble.words if word[0].isalpha())

    def _typo(
        self, at: int, choices: Sequence[str], sizes: Iterable[int], likeness: float
    ) -> Problem | None:
        """A name of several words is compared with as many."""
        keys = {" ".join(spelling(choice)): choice for choice in reversed(choices)}
        for size in (size for size in sizes if at + size <= len(self.words)):
            alike = [key for key in keys if key.count(" ") == size - 1]
            written = " ".join(self.words[at : at + size])[:80]
            near = [k for k in alike if sorted(k) == sorted(written) and k[0] in written[:2]]
            near += get_close_matches(written, alike, n=1, cutoff=likeness if size == 1 else 0.8)
            if near and near[0] != written:
                self._told, words = at + size, quoted(self.text(at, at + size))
                message = f"the rules do not know {'the word ' * (size == 1)}{words}"
                return Problem(message, f"did you mean {quoted(keys[near[0]])}?")
        return None

    def _is_verb(self, word: str) -> bool:
        own = self.vocabulary.names.find("action", [word], 0)
        return word in advice.VERBS or word[:-1] in advice.VERBS or any(own)

    def _first_steps(self) -> str:
        own = self._names("action")[:5]
        return f"use {listed([*own, 'gain', 'lose', 'pay', 'draw', 'move', 'set', 'choose'], 'or')}"

    def _form(self) -> str:
        """How the step or the test in which the fault lies is written."""
        at, names = self.stumble.at, self.vocabulary.names
        begins = not at or self.words[at - 1] in (",", ".", ";", "or", "and", "then")
        if begins and "action" in self.stumble.categories and self.rule == "phrase":
            return f"a step begins with a verb: {self._first_steps()}"
        if self.rule == "goals" or (self.rule == "definition" and "," in self.stumble.words):
            return f"write it like: {advice.RULES[self.rule]}"
        for start in range(min(at, len(self.words)) - 1, -1, -1):
            word = self.words[start]
            for name, _ in list(names.find("action", self.words, start))[-1:]:
                if takes_card(name):
                    return f"write it like: {name[:-3]} a card in hand"
                return f"the action {quoted(name)} takes a card only if its name ends in `it`"
            if usage := advice.USAGE.get(word) or advice.USAGE.get(word.removesuffix("s")):
                return f"write it like: {usage}"
        return f"write it like: {advice.RULES.get(self.rule, advice.RULES['phrase'])}"


def _some(names: Sequence[str], most: int) -> list[str]:
    return [printable(name, 40) for name in names[:most]] + ["…"] * (len(names) > most)
